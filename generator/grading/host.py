"""Loading a player and calling it. The parent process calls the functions at the end."""

from __future__ import annotations

import builtins
import faulthandler
import io
import os
import pickle
import signal
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import lru_cache
from types import FrameType
from typing import Any, NoReturn
from zlib import crc32

from generator.game import Game
from generator.game.dialogue import understood
from generator.game.rules import State
from generator.game.user.position import Position
from generator.grading.chance import Dice
from generator.grading.memory import Memory
from generator.grading.seat import Answer, PlayerFile
from generator.grading.students import Student, as_cs50
from generator.support.errors import IfprintError, PlayerFault, listed
from generator.support.user_file import Place, describe, users_modules
from generator.workers import inside as served

MOST_PRINTED = 20_000
LEFT = 77
_exit = os._exit


class Printed(io.TextIOBase):
    """Passes on the start of what a player prints, to standard error."""

    room = MOST_PRINTED

    def write(self, text: str) -> int:
        if self.room > 0:
            more = "\n(the player prints more)\n" if len(text) >= self.room else ""
            os.write(2, (text[: self.room] + more).encode(errors="replace"))
        self.room -= len(text)
        return len(text)


def in_position(game: Game, state: State) -> str:
    shown = game.marks(state) or f"{game.show(state)!r:.200}"
    return (
        f", in the position {shown} with {game.name_of(game.rules.turn(state), state)}"
        " to move"
    )


class Host:
    def __init__(self, file: PlayerFile, run_seed: int) -> None:
        self._file, self._run_seed, self.seconds = file, run_seed, file.seconds
        self._game: Game = pickle.loads(file.open_game)()
        self._moves = lru_cache(1 << 14)(self._game.rules.moves)
        self._asked: list[State] = []
        # The game keeps its helpers, and leaves their names free for the player's.
        for name in users_modules().keys() - {"ifprint_game"}:
            del sys.modules[name]
        sys.stdout = sys.stderr = Printed()
        builtins.input = lambda *_: self._fail("calls input(), but nobody can answer")
        os._exit = lambda status: sys.exit(status)
        self.dice = Dice()
        self._memory, self._modules = Memory(), 0
        #: Whether each call gets its seed. That can wait until the player is seen to draw.
        self.seeded = False
        self._student = Student(file.source, self._watch)

    def _watch(self) -> None:
        self._memory.ignore([self._student, *self.dice.twins])
        self._memory.watch(
            sys.modules[name] for name in users_modules() if name != "ifprint_game"
        )
        self._modules = len(sys.modules)

    def load(self) -> Answer:
        file, student = self._file, self._student
        if file.in_class:
            os.chdir(student.path if student.path.is_dir() else student.path.parent)
        self.dice.throw(self._run_seed << 48)
        if adapter := file.adapter:
            module = self._call(adapter.run, "adapter", "ifprint_adapter")
        else:
            module = self._call(student.load)
        self._choose: Any = getattr(module, "choose", None)
        if adapter:
            if not callable(choose := self._choose):
                raise IfprintError(
                    f"{adapter.shown} defines no `choose(position, student)`"
                )
            self._choose = lambda position: choose(position, student)
        elif not callable(self._choose):
            if (
                not callable(minimax := getattr(module, "minimax", None))
                or self._game.rules.spec != "tic-tac-toe"
            ):
                self._fail("defines no `choose`; add `def choose(position):`")
            self._choose = as_cs50(minimax)
            self.seconds = file.cs50_seconds
        self._watch()
        # With a fixed seed, Python's own generator is one more thing that the player keeps.
        self._memory.opaque |= self.dice.shared not in self.dice.twins
        drew = self.dice.drew()
        self.dice.throw(0)  # It may have imported numpy.
        return Answer((), drew, self._memory.opaque)

    def answer(self, moves: tuple[str, ...], seed: int) -> Answer:
        state, looked = self._game.rules.start, []
        for move in moves:
            state = self._moves(state)[move]

        def history() -> tuple[str, ...]:
            looked.append(True)
            return moves

        self._asked, legal = [state], self._moves(state)
        position = Position(self._game, state, history, after=legal)
        if self.seeded:
            # By the position, so that a player that keeps nothing has one move for each.
            self.dice.throw((seed + 1) << 32 | crc32(position.text.encode()))
        given = self._call(self._ask, position)
        named = [
            (
                item
                if type(item) is str and item in legal
                else self._meant(item, state, position)
            )
            for item in given
        ]
        if type(given) is not list:
            named = [move for move in legal if move in named]
        drew = self.dice.drew()
        # What it has just imported, such as numpy, had none of our seeds.
        if unseeded := len(sys.modules) != self._modules:
            known = self._memory.size
            self._watch()
            self._memory.opaque |= self._memory.size > known
        changed = self._memory.changed()
        if (unseeded or (drew and not self.seeded)) and not changed:
            self.seeded |= drew
            self.dice.throw(0)
            return self.answer(moves, seed)
        return Answer(tuple(dict.fromkeys(named)), drew, changed, bool(looked))

    def _ask(self, position: Position) -> list[object] | Set[object]:
        given = self._choose(position)
        if type(given) is list:
            return given or [None]
        if isinstance(given, (str, bytes)) or not isinstance(given, Iterable):
            return [given]
        several = given if isinstance(given, set | frozenset) else list(given)
        return [given] if isinstance(given, Mapping) else several or [None]

    def _meant(self, item: object, state: State, position: Position) -> str:
        legal, marks = self._moves(state), self._game.notation.trailing_marks
        move = understood(str(item).strip(), legal, self._game.spellings(state), marks)
        if move is None:
            what = "nothing" if item is None else f"{item!r:.60}, which is not legal"
            self._fail(
                f"returns {what} (legal moves: {listed(legal):.200})",
                self._line_of_return(position),
            )
        return move

    def _call(self, function: Callable[..., Any], *given: object) -> Any:
        served.set_alarm(self.seconds)
        try:
            return function(*given)
        except IfprintError:
            raise
        except BaseException as error:
            cause = (
                "calls exit()"
                if isinstance(error, SystemExit)
                else f"raises {describe(error)}"
            )
            self._fail(cause, self._file.source.raised_at(error))
        finally:
            served.set_alarm(0)

    def _line_of_return(self, position: Position) -> str | None:
        """Ask again, and watch where the player leaves its file."""
        places, source = list[Place](), self._file.source

        def watch(frame: FrameType, event: str, _: object) -> None:
            if event == "return":
                places[:] = (
                    source.own([Place(frame.f_code.co_filename, frame.f_lineno)])
                    or places
                )

        sys.setprofile(watch)
        self._call(self._ask, position)
        sys.setprofile(None)
        return source.place(places[0]) if places else None

    def _fail(self, cause: str, place: str | None = None) -> NoReturn:
        source = self._file.source
        frame: FrameType | None = sys._getframe()
        while frame and not place:
            for own in source.own([Place(frame.f_code.co_filename, frame.f_lineno)]):
                place = source.place(own)
            frame = frame.f_back
        where = "".join(in_position(self._game, state) for state in self._asked)
        served.fail(PlayerFault(f"{place or source.shown}: the player {cause}{where}"))


_host: Host


def load(file: PlayerFile, run_seed: int) -> tuple[Answer, float]:
    """What loading did, and the seconds that a move may take."""
    global _host
    served.limit_memory()
    _host = Host(file, run_seed)
    return _host.load(), _host.seconds


def answer_each(asked: Sequence[tuple[tuple[str, ...], int]]) -> None:
    """Tell the answer to each game so far, under its seed, until the player has changed."""
    for moves, seed in asked:
        served.tell(tuple(answer := _host.answer(moves, seed)))
        if answer.changed:
            return


def _copy() -> bool:
    """True in a copy of this process. The original waits until the copy has left."""
    if not hasattr(os, "fork"):
        raise PlayerFault(
            "playing a game from a freshly loaded player needs Linux or macOS"
        )
    state = _host.dice.shared.getstate()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Only the player can have started a thread.
        child = os.fork()
    if not child:
        _host.seeded = True  # It may remember, so it cannot be asked twice.
        _host.dice.shared.setstate(state)  # Python seeds it anew in a copy.
    elif (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != LEFT:
        faulthandler.disable()
        faulthandler.unregister(signal.SIGALRM)
        os.kill(os.getpid(), -status) if status < 0 else _exit(status)
    return not child


def branch(moves: tuple[str, ...], seed: int) -> Answer:
    """A copy of this process answers, and serves until it is told to `leave`.

    So every game meets the player just as that game's own earlier moves have left it.
    """
    return _host.answer(moves, seed) if _copy() else Answer()


def replay(asked: Sequence[tuple[tuple[str, ...], int]]) -> None:
    """A copy of this process tells its moves at each turn of one game."""
    if _copy():
        for moves, seed in asked:
            served.tell(_host.answer(moves, seed).moves)
        leave()


def leave() -> NoReturn:
    _exit(LEFT)


def files_read() -> list[str]:
    return list(users_modules().values())
