"""A grade is the same with and without forks, however often the player is loaded."""

import sys
from pathlib import Path

import pytest

from generator import grade
from generator.players.process import PlayerProcess
from tests.grading.test_class import ALICE
from tests.grading.test_grade import FIRST, player
from tests.support import slow

FLAGS = {"start": "1,5,9,2,8", "computer": "o"}
only_with_forks = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

# A letter is read at each move, so a shared offset runs past the two of one game.
READER = f"{ALICE}\nTAPE = open('tape.txt', 'rb', buffering=0)"
IN_A_FORK = f"{ALICE}\nimport os\nPID = os.getpid()"
PLAYERS = {
    "a fork reads on from another": (
        "if position.board.count('.') == 4: TAPE.seek(0)\n"
        "    return perfect(position) if TAPE.read(1) else position.moves[-1]",
        READER,
    ),
    "only a fork blunders": (
        "return perfect(position) if os.getpid() == PID else position.moves[-1]",
        IN_A_FORK,
    ),
    "a fork hides a blunder": (
        "return position.moves if os.getpid() == PID else perfect(position)",
        IN_A_FORK,
    ),
    "a fork ends its parent": (
        "if os.getpid() != PID: os.kill(PID, 9)\n    return perfect(position)",
        IN_A_FORK,
    ),
}


def forbid_forks(monkeypatch):
    monkeypatch.setattr(PlayerProcess, "every_game", lambda *given: {})


@only_with_forks
@pytest.mark.parametrize(
    "kind", [it if "blunder" in it else slow(it) for it in PLAYERS]
)
def test_a_grade_is_the_same_without_forks(kind, monkeypatch):
    Path("tape.txt").write_text("ab")
    name = player(*PLAYERS[kind])
    forked = grade(name, **FLAGS)
    forbid_forks(monkeypatch)
    assert forked == grade(name, **FLAGS)
    assert forked.perfect == (kind != "a fork hides a blunder")


@only_with_forks
def test_forks_serve_where_warnings_are_errors(monkeypatch):
    """Python 3.15 raises its warning about threads. A stand-in does so on any version."""
    head = """import os, warnings
PID, fork = os.getpid(), os.fork
def warning_fork():
    warnings.warn("this process is multi-threaded", DeprecationWarning)
    return fork()
os.fork = warning_fork"""
    name = player(
        f"if os.getpid() != PID: open('forked', 'w').close()\n    {FIRST}", head
    )
    monkeypatch.setenv("PYTHONWARNINGS", "error")
    assert grade(name, **FLAGS).verdict == "blunders"
    assert Path("forked").exists()


@only_with_forks
def test_a_fork_that_holds_a_lock_does_not_break_the_survey():
    head = """import fcntl, os, time
PID = os.getpid()
def lock():
    file = open("lock", "w")
    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    if os.getpid() != PID:
        os.mkdir("held")
        time.sleep(30)
def wait_for_a_fork():
    while os.getpid() == PID and not os.path.exists("held"): time.sleep(0.01)"""
    body = f"""wait_for_a_fork()
    lock()
    {FIRST}"""
    assert grade(player(body, head), **FLAGS).verdict == "blunders"


def test_a_players_processes_inherit_no_handler_that_would_keep_them_alive():
    head = "from signal import *\nassert getsignal(SIGTERM) == SIG_DFL"
    assert grade(player(FIRST, head), games=1, **FLAGS).verdict == "blunders"


#: What a player holds from its loading on, and a sign that too much of it has piled up.
LEAKS = {
    "a file": ("LOG = open(os.devnull, 'w')", "LOG.fileno() > 20"),
    "a pool": (
        "POOL = concurrent.futures.ThreadPoolExecutor(1); POOL.submit(int).result()",
        "threading.active_count() > 40",
    ),
    "threads that never end": (
        "for _ in 'ab': threading.Thread(target=threading.Event().wait).start()",
        "threading.active_count() > 40",
    ),
    "files that are never closed": (
        "LAST = [os.open(os.devnull, os.O_RDONLY) for _ in 'ab'][-1]",
        "LAST > 50",
    ),
}


@pytest.mark.parametrize("kind", [slow(it) if "never" in it else it for it in LEAKS])
def test_what_a_player_holds_does_not_pile_up(kind):
    held, too_much = LEAKS[kind]
    head = f"import concurrent.futures, os, threading\n{held}\nassert not {too_much}"
    assert grade(player(FIRST, head), games=45, **FLAGS).verdict == "blunders"
