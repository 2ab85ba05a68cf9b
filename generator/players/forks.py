"""Plays every game to a player at once, by forking its process wherever games part.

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

LONGEST_GAME = 60
#: The worker's own: the main one, and the one that watches it.
OWN_THREADS = 2


@contextmanager
def time_limit(processor_seconds: float, clock_seconds: float) -> Iterator[None]:
    """In a fork, which has no thread to watch it. Either signal ends the process."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, processor_seconds)
        signal.setitimer(signal.ITIMER_REAL, clock_seconds)
        yield
        signal.setitimer(signal.ITIMER_REAL, 0)


def _can_fork(threads: int) -> bool:
    """A fork would lack a player's threads, and share the programs that it has started."""
    if sys.platform != "linux" or threading.active_count() > threads:
        return False
    return not may_have_programs()


def _in_a_fork(work: Callable[[Line], bool], line: Line) -> bool:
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
            os._exit(not is_done)
    return os.waitpid(child, 0)[1] == 0


def every_game(
    rules: Rules,
    side: str,
    ask: Callable[[tuple[str, ...]], tuple[T, Sequence[str]]],
    most: int,
) -> dict[tuple[str, ...], T]:
    """Up to `most` answers. `ask` gives one, and the moves in it to go on with."""
    with tempfile.TemporaryFile(buffering=0) as log, tempfile.TemporaryFile() as tally:

        def turns_after(lines: list[Line]) -> list[Line]:
            """Where the player is next asked."""
            turns = []
            for line in lines:
                if rules.mover(line.state) == side:
                    turns.append(line)
                elif len(line.moves) < LONGEST_GAME and len(lines) < most:
                    lines += [
                        line.then(*step) for step in rules.moves(line.state).items()
                    ]
            return turns

        def play(line: Line) -> bool:
            """Forks share a file's offset, which so counts their answers."""
            answer, picked = ask(line.moves)
            log.write(pickle.dumps((line.moves, answer)))
            count, moves = os.lseek(tally.fileno(), 1, os.SEEK_CUR), rules.moves(
                line.state
            )
            if not picked or count >= most or len(line.moves) >= LONGEST_GAME:
                return False
            turns = turns_after([line.then(move, moves[move]) for move in picked])
            if len(turns) > 1 and not _can_fork(1):
                return False
            # The last needs no fork, since nothing else is left for this process to do.
            return all(_in_a_fork(play, turn) for turn in turns[:-1]) and all(
                map(play, turns[-1:])
            )

        if _can_fork(OWN_THREADS):
            all(_in_a_fork(play, turn) for turn in turns_after([Line(rules.start)]))
        answers = []
        log.seek(0)
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                answers.append(pickle.load(log))
        return dict(answers)
