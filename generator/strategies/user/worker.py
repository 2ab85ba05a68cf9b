"""The process in which a user's player runs.

It reads pickles: a `Job`, then batches of packed states. It writes a line of JSON for
the loading and for each state: a list of moves, or a fault, after which it ends. When
a move takes too long or crashes Python, the last thing written is Python's own dump of
the stack.
"""

from __future__ import annotations

import builtins
import faulthandler
import io
import json
import os
import pickle
import signal
import sys
from collections.abc import Callable, Hashable, Iterable, Mapping, Set
from contextlib import suppress
from functools import lru_cache
from types import FrameType
from typing import Any, BinaryIO, NoReturn

from generator.games import load_game
from generator.games.dialogue import understood
from generator.games.rules import Game, State
from generator.games.wrappers.horizon import Horizon
from generator.strategies.user.chance import ChanceWatch
from generator.strategies.user.job import ALL_ITS_CHOICES, Job
from generator.strategies.user.position import Position
from generator.support import progress
from generator.support.errors import IfprintError, listed
from generator.support.user_file import UserFile, describe

MOST_PRINTED = 20_000


class Printed(io.TextIOBase):
    """Passes on the start of what a player prints, to standard error."""

    room = MOST_PRINTED

    def write(self, text: str) -> int:
        if self.room > 0:
            more = "\n(the player prints more)\n" * (len(text) >= self.room)
            os.write(2, (text[: self.room] + more).encode(errors="replace"))
        self.room -= len(text)
        return len(text)


class Worker:
    def __init__(self, job: Job, replies: io.TextIOWrapper) -> None:
        self._job, self._replies = job, replies
        spec = job.game if isinstance(job.game, str) else pickle.loads(job.game)
        game = load_game(spec, job.folder)
        self._game: Game = Horizon(game, job.horizon) if job.horizon else game
        self._file = UserFile("player", job.player, job.folder)
        self._told: set[str] = set()
        self._chance = ChanceWatch(self._uses_chance)
        builtins.input = lambda *_: self._fail("calls input(), but nobody can answer")
        os._exit = lambda status: sys.exit(status)

    def serve(self, requests: BinaryIO) -> None:
        self._file.call(self._load)
        while True:
            self._file.call(self._answer_all, pickle.load(requests))

    def _answer_all(self, batch: list[Any]) -> None:
        for packed in batch:
            self._answer(packed)
        _set_alarm(0)

    def _load(self) -> None:
        self._call(self._file.execute)
        _set_alarm(0)
        self._chance.loading = False
        self._choose: Any = getattr(self._file.module, "choose", None)
        if not callable(self._choose):
            self._fail("defines no `choose`; add `def choose(position):`")
        self._reply(moves=())

    def _answer(self, packed: Any) -> None:
        state = self._game.unpack(packed)
        legal = self._game.moves(state)
        given = self._call(self._ask, Position(self._game, state, after=legal))
        moves = [
            it if type(it) is str and it in legal else self._meant(it, state, legal)
            for it in given
        ]
        if type(given) is not list:
            moves = [move for move in legal if move in moves]
        self._reply(moves=tuple(dict.fromkeys(moves)))

    def _meant(self, item: object, state: State, legal: Mapping[str, State]) -> str:
        spellings, marks = self._game.spellings(state), self._game.trailing_marks
        move = understood(str(item).strip(), legal, spellings, marks)
        if move is None:
            what = "nothing" if item is None else f"{item!r:.60}, which is not legal"
            cause = f"returns {what} (legal moves: {listed(legal):.200})"
            self._fail(cause, self._line_of_return(state))
        return move

    def _ask(self, position: Position) -> list[object] | Set[object]:
        given = self._choose(position)
        if type(given) is list:
            return given or [None]
        if isinstance(given, (str, bytes)) or not isinstance(given, Iterable):
            return [given]
        several = given if isinstance(given, set | frozenset) else list(given)
        return [given] if isinstance(given, Mapping) else several or [None]

    def _call(self, function: Callable[..., Any], *given: object) -> Any:
        _set_alarm(self._job.seconds)
        try:
            result = function(*given)
        except IfprintError as error:
            self._reply(game_fault=str(error))
            _end()
        except BaseException as error:
            exits = isinstance(error, SystemExit)
            cause = "calls exit()" if exits else f"raises {describe(error)}"
            self._fail(cause, self._file.raised_at(error))
        self._chance.look_at_numpy()
        return result

    def _line_of_return(self, state: State) -> str | None:
        """Ask again, and watch where the player leaves its file."""
        places = []

        def watch(frame: FrameType, event: str, _: object) -> None:
            if event == "return" and frame.f_code.co_filename == self._file.path:
                places.append(self._file.place(self._file.path, frame.f_lineno))

        sys.setprofile(watch)
        self._call(self._ask, Position(self._game, state))
        sys.setprofile(None)
        return places[-1] if places else None

    def _uses_chance(self, name: str) -> NoReturn:
        self._fail(f"uses {name}, so one run says nothing of the next", None, True)

    def _fail(
        self, cause: str, place: str | None = None, chance: bool = False
    ) -> NoReturn:
        """End here, where no `except` of the player's can stop it."""
        frame: FrameType | None = sys._getframe()
        while frame and not place:
            if self._file.holds(frame.f_code.co_filename):
                place = self._file.place(frame.f_code.co_filename, frame.f_lineno)
            frame = frame.f_back
        self._reply(fault=cause, place=place, advice=ALL_ITS_CHOICES * chance)
        _end()

    def _reply(self, **fields: Hashable) -> None:
        if len(self._told) < len(self._file.files_read):
            fields["read"] = tuple(sorted(self._file.files_read - self._told))
            self._told |= self._file.files_read
        self._replies.write(_line(**fields))
        self._replies.flush()


@lru_cache(1 << 12)
def _line(**fields: Hashable) -> str:
    return json.dumps(fields) + "\n"


def _set_alarm(seconds: float) -> None:
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_REAL, seconds)


def _end(leave: Callable[[int], NoReturn] = os._exit) -> NoReturn:
    leave(0)


def main() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "w") as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr = Printed()
        progress.note_taker.set(lambda _: None)
        faulthandler.enable(replies, all_threads=False)
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            faulthandler.register(
                signal.SIGALRM, replies, all_threads=False, chain=True
            )
        with suppress(EOFError, BrokenPipeError):
            try:
                Worker(pickle.load(requests), replies).serve(requests)
            except IfprintError as error:
                print(json.dumps({"game_fault": str(error)}), file=replies, flush=True)
        _end()
