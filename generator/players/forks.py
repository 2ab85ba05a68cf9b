"""This module plays every game to a player, by forking its process where games part.

Each game then meets a player that has seen just that game, and games pay only once for the
moves that they share. It stops at anything unusual. The caller plays the rest one by one.
Forks still share what the system holds, such as a file's offset, so the caller must check
their answers too.
"""

from __future__ import annotations

import faulthandler
import os
import pickle
import signal
import sys
import tempfile
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from generator.game.rules import Rules
from generator.game.wrappers import Line
from generator.players.leftovers import may_have_programs

T = TypeVar("T")

#: Forks follow a game for up to this many moves.
LONGEST_GAME = 60
#: A worker has this many threads of its own: the main one, and the one that watches it.
OWN_THREADS = 2


@contextmanager
def time_limit(processor_seconds: float, clock_seconds: float) -> Iterator[None]:
    """End the process if the block takes too long, since no thread watches a fork."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, processor_seconds)
        signal.setitimer(signal.ITIMER_REAL, clock_seconds)
        yield
        signal.setitimer(signal.ITIMER_REAL, 0)


def _can_fork(threads: int) -> bool:
    """Return whether this process can be forked without changing what a player does.

    A fork would lack a player's threads, and share the programs that it has started.
    """
    if sys.platform != "linux" or threading.active_count() > threads:
        return False
    return not may_have_programs()


def _in_a_fork(work: Callable[[Line], bool], line: Line) -> bool:
    """Call `work` in a forked process, wait for it, and return whether it succeeded."""
    assert sys.platform != "win32"
    with warnings.catch_warnings():
        # Python warns of the worker's own threads, which a fork does not need.
        warnings.simplefilter("ignore", DeprecationWarning)
        child = os.fork()
    if not child:
        faulthandler.disable()
        is_done = False
        try:
            is_done = work(line)
        finally:
            os._exit(0 if is_done else 1)
    return os.waitpid(child, 0)[1] == 0


def _turns_after(rules: Rules, side: str, lines: list[Line], most: int) -> list[Line]:
    """Continue these games in every way, up to where `side` is next to move."""
    turns = []
    waiting = list(lines)
    for line in waiting:
        if rules.mover(line.state) == side:
            turns.append(line)
        elif len(line.moves) < LONGEST_GAME and len(waiting) < most:
            moves = rules.moves(line.state)
            waiting += [line.then(move, child) for move, child in moves.items()]
    return turns


def every_game(
    rules: Rules,
    side: str,
    ask: Callable[[tuple[str, ...]], tuple[T, Sequence[str]]],
    most: int,
) -> dict[tuple[str, ...], T]:
    """Return up to `most` of the player's answers, each under the moves that led to it.

    `ask` takes the moves so far, and returns an answer and the moves to go on with.
    """
    with tempfile.TemporaryFile(buffering=0) as log, tempfile.TemporaryFile() as tally:

        def play(line: Line) -> bool:
            """Log the answer here and in all later turns, and return whether that went well."""
            answer, picked = ask(line.moves)
            log.write(pickle.dumps((line.moves, answer)))
            # Forks share a file's offset, so moving it on by one counts all their answers.
            count = os.lseek(tally.fileno(), 1, os.SEEK_CUR)
            moves = rules.moves(line.state)
            if not picked or count >= most or len(line.moves) >= LONGEST_GAME:
                return False
            longer = [line.then(move, moves[move]) for move in picked]
            turns = _turns_after(rules, side, longer, most)
            if len(turns) > 1 and not _can_fork(1):
                return False
            if not all(_in_a_fork(play, turn) for turn in turns[:-1]):
                return False
            # The last needs no fork, since nothing else is left for this process to do.
            return play(turns[-1]) if turns else True

        if _can_fork(OWN_THREADS):
            for turn in _turns_after(rules, side, [Line(rules.start)], most):
                if not _in_a_fork(play, turn):
                    break
        answers = []
        log.seek(0)
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                answers.append(pickle.load(log))
        return dict(answers)
