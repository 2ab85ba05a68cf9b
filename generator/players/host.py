"""This module runs inside a player's process, where it loads it and asks it for moves.

It looks at nothing inside the player. It only seeds `random` and numpy by their public calls,
and sees afterwards whether either was drawn from.
"""

from __future__ import annotations

import inspect
import pickle
import random
import signal
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import lru_cache, partial
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NamedTuple
from zlib import crc32

from generator.game import Game
from generator.game.dialogue import understood
from generator.game.rules import State
from generator.game.user.position import Position, in_position
from generator.players import forks, leftovers
from generator.players.files import ASSIGNMENT, file_named, player_in
from generator.support.errors import IfprintError, PlayerFault, listed
from generator.support.user_file import Place, Source, describe, is_users, users_modules
from generator.workers import inside

#: A question is both sides' moves so far, and the number of a seed.
Question = tuple[tuple[str, ...], int]
#: By the clock, a player that sleeps or waits gets this many times its limit.
CLOCK_FACTOR = 5
#: By the clock, a player gets at least this many seconds more than its limit.
CLOCK_MARGIN = 5


class PlayerFile(NamedTuple):
    """This describes a user's player, and what it is to play."""

    #: This is the player's file, or for an adapter, a student's file or folder.
    source: Source
    #: This is a pickled function that returns the game.
    open_game: bytes
    #: One move may take this much processor time.
    seconds: float
    #: One move by CS50's kind of player may take this much processor time.
    cs50_seconds: float
    #: The `choose` of this file plays for the student.
    adapter: Source | None = None
    #: In a class, this folder holds the submission. The player works in a copy of it.
    home: str | None = None
    #: In a file of this name, CS50's `minimax` comes before a `choose`.
    assignment: str = ASSIGNMENT


class Answer(NamedTuple):
    """This holds the moves that a player returned in one position, and how it got them."""

    moves: tuple[str, ...]
    #: This is true if the player drew a random number.
    drew: bool
    #: This is true if the player read `history`.
    looked_back: bool
    processor_seconds: float


class Student:
    """An adapter is given this beside the position, to reach the student's work."""

    def __init__(self, source: Source, assignment: str) -> None:
        self._source = source
        self._assignment = assignment
        #: This is the student's file or folder.
        self.path = Path(source.path)
        self.loaded: dict[Source, ModuleType] = {}

    def load(self, name: str | None = None) -> ModuleType:
        """Import the module `name` from the student's folder, or the student's file."""
        source = self._source
        if self.path.is_dir() and name:
            source = file_named(source, name)
        elif self.path.is_dir():
            source, _ = player_in(source, self._assignment)
        if source not in self.loaded:
            self.loaded[source] = source.run("player")
        return self.loaded[source]


class SeededRandom:
    """This seeds `random` and numpy, and tells afterwards whether a player drew from them.

    Each generator has a twin with the same seed. Their next numbers differ after a draw.
    """

    def __init__(self) -> None:
        self._twin = random.Random()
        self._numpy: Any = None
        self._numpy_twin: Any = None

    def reseed(self, seed: int, numpy_seed: int) -> None:
        """Seed `random`, numpy if it is loaded, and the twin of each."""
        random.seed(seed)
        self._twin.seed(seed)
        self._numpy = sys.modules.get("numpy.random")
        if self._numpy:
            self._numpy_twin = self._numpy_twin or self._numpy.RandomState(0)
            self._numpy.seed(numpy_seed % 2**32)
            self._numpy_twin.seed(numpy_seed % 2**32)

    @property
    def missed_numpy(self) -> bool:
        """Return whether the player has imported numpy too late for the last seeding."""
        return not self._numpy and "numpy.random" in sys.modules

    def drew(self) -> bool:
        """Return whether a random number was drawn since the last seeding."""
        if self._numpy and self._numpy.random() != self._numpy_twin.random():
            return True
        return random.random() != self._twin.random()


class MarkedBoard(Exception):
    """This is raised if `minimax` changes its board, which CS50's runner goes on using."""


def as_cs50(minimax: Callable[[Any], Any]) -> Callable[[Position], object]:
    """Wrap a `minimax` in the form of CS50 AI's assignment as a `choose`.

    It takes rows of "X", "O" and None, and returns (row, column), counted from 0.
    """
    cells = [(row, column) for row in range(3) for column in range(3)]

    def choose(position: Position) -> object:
        marks = [None if mark == "." else mark for mark in position.board]
        board = [marks[first : first + 3] for first in (0, 3, 6)]
        action = minimax(board)
        if board != [marks[first : first + 3] for first in (0, 3, 6)]:
            raise MarkedBoard
        if action is None:
            return None
        pair = tuple(action) if isinstance(action, tuple | list) else action
        return (
            cells.index(pair) + 1 if pair in cells else f"{action!r} for (row, column)"
        )

    return choose


def _own(module: ModuleType, name: str) -> Any:
    """Return a module's function, or None if it is missing or is a library's.

    For example, `from numpy import *` brings in a `choose` that is no player.
    """
    function = getattr(module, name, None)
    home = sys.modules.get(getattr(function, "__module__", None) or "")
    is_its_own = getattr(home, getattr(function, "__name__", ""), None) is function
    if is_its_own and not is_users(getattr(home, "__file__", None) or "<"):
        return None
    return function


def _takes_a_board(function: Any) -> bool:
    try:
        inspect.signature(function).bind([])
    except (TypeError, ValueError):
        return False
    return True


class Host:
    """This holds the game and the loaded player, inside the player's process."""

    def __init__(self, file: PlayerFile, run_seed: int) -> None:
        self._file = file
        self._run_seed = run_seed
        self.seconds = file.seconds
        self.game: Game = pickle.loads(file.open_game)()
        self._moves = lru_cache(1 << 14)(self.game.rules.moves)
        self._random = SeededRandom()
        #: This says, for a message, which position is being asked about.
        self._where: Callable[[], str] = str
        self.student = Student(file.source, file.assignment)
        self._choose: Any = None
        #: This is what the process held when a player was first unloaded.
        self._first_holdings: leftovers.Holdings | None = None

    def _forget(self) -> None:
        """Drop all that refers to the player and its modules."""
        # The game keeps its helpers, and leaves their names free for the player's.
        for name in users_modules().keys() - {"ifprint_game"}:
            del sys.modules[name]
        self._choose = None
        self._where = str
        self.student = Student(self._file.source, self._file.assignment)

    def unload(self) -> bool:
        """Free what the player holds, and return whether the process can take another."""
        self._forget()
        self._call(leftovers.free_garbage)
        held = leftovers.holdings()
        self._first_holdings = self._first_holdings or held
        return not held.has_outgrown(self._first_holdings)

    def load(self) -> bool:
        """Load the user's modules afresh, and return whether that drew a random number."""
        self._forget()
        file = self._file
        student = self.student
        self._limit(self.seconds)
        self._random.reseed((self._run_seed << 48) + 1, self._run_seed)
        if file.adapter:
            module = self._call(file.adapter.run, "adapter", "ifprint_adapter")
        else:
            module = self._call(student.load)
        if self._random.missed_numpy:
            return self.load()
        drew = self._random.drew()
        choose = _own(module, "choose")
        minimax = _own(module, "minimax")
        is_cs50s = self.game.rules.spec == "tic-tac-toe" and _takes_a_board(minimax)
        is_assigned = Path(file.source.path).name.lower() == file.assignment.lower()
        self._choose = choose
        if file.adapter:
            if not callable(choose):
                raise IfprintError(
                    f"{file.adapter.shown} defines no `choose(position, student)`"
                )
            self._choose = lambda position: choose(position, student)
        elif is_cs50s and (is_assigned or not callable(choose)):
            self._choose = as_cs50(minimax)
            self._limit(file.cs50_seconds)
        elif not callable(choose):
            raise self._fault("defines no `choose`; add `def choose(position):`")
        return drew

    def _limit(self, seconds: float) -> None:
        """Limit each call of the player to this much processor time, and by the clock."""
        self.seconds = seconds
        self.clock_seconds = max(CLOCK_FACTOR * seconds, seconds + CLOCK_MARGIN)
        inside.limit_calls(seconds, self.clock_seconds)

    def answer(self, moves: tuple[str, ...], seed: int) -> Answer:
        """Ask the player for its move after these moves, under the seed of that number."""
        state = self.game.rules.start
        looked_back = False
        for move in moves:
            state = self._moves(state)[move]

        def history() -> tuple[str, ...]:
            nonlocal looked_back
            looked_back = True
            return moves

        legal = self._moves(state)
        self._where = partial(in_position, self.game, state)
        position = Position(self.game, state, history, after=legal)
        # The seed comes from the position, so that a player that keeps nothing has one
        # move for each.
        code = crc32(position.text.encode())
        self._random.reseed(((seed + 1) << 32 | code) + 1, code + 7919 * seed)
        began = inside.processor_time()
        given = self._call(self._ask, position)
        seconds = inside.processor_time() - began
        if self._random.missed_numpy:
            return self.answer(moves, seed)
        drew = self._random.drew()
        named = []
        for item in given:
            if type(item) is str and item in legal:
                named.append(item)
            else:
                named.append(self._meant(item, state, position))
        # A set has no order of its own, so its moves are put in the game's order.
        if type(given) is not list:
            named = [move for move in legal if move in named]
        return Answer(tuple(dict.fromkeys(named)), drew, looked_back, seconds)

    def _ask(self, position: Position) -> list[object] | Set[object]:
        """Call the player, and return what it gives as a list or a set that is not empty."""
        given = self._choose(position)
        if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
            return [given]
        if isinstance(given, set | frozenset):
            return given or [None]
        return list(given) or [None]

    def _meant(self, item: object, state: State, position: Position) -> str:
        """Return the legal move that a returned value spells, or raise `PlayerFault`."""
        legal = self._moves(state)
        marks = self.game.notation.trailing_marks
        move = understood(str(item).strip(), legal, self.game.spellings(state), marks)
        if move is None:
            what = "nothing" if item is None else f"{item!r:.60}, which is not legal"
            cause = f"returns {what} (legal moves: {listed(legal):.200})"
            raise self._fault(cause, self._line_of_return(position))
        return move

    @inside.watched
    def _call(self, function: Callable[..., Any], *given: object) -> Any:
        """Call the user's code within its limits, and report an exception as its fault."""
        try:
            return function(*given)
        except IfprintError:
            raise
        except BaseException as error:
            cause = f"raises {describe(error)}"
            if isinstance(error, MarkedBoard):
                cause = (
                    "changes the board that it is given, and must change only a copy"
                )
            elif isinstance(error, SystemExit):
                cause = "calls exit()"
            elif isinstance(error, EOFError) and "reading a line" in str(error):
                cause = "calls input(), but nobody can answer"
            raise self._fault(cause, self._file.source.raised_at(error)) from None

    def _line_of_return(self, position: Position) -> str | None:
        """Ask again, and return the file and line from which the player returns."""
        places: list[Place] = []
        source = self._file.source

        def watch(frame: FrameType, event: str, _: object) -> None:
            if event == "return":
                places.extend(
                    source.own([Place(frame.f_code.co_filename, frame.f_lineno)])
                )
                del places[:-1]

        sys.setprofile(watch)
        try:
            self._call(self._ask, position)
        finally:
            sys.setprofile(None)
        return source.place(places[0]) if places else None

    def _fault(self, cause: str, place: str | None = None) -> PlayerFault:
        place = place or self._file.source.shown
        return PlayerFault(f"{place}: the player {cause}{self._where()}")


# The parent process calls these.

_host: Host


def load(file: PlayerFile, run_seed: int) -> tuple[bool, float]:
    """Load the player, and return whether that drew a number, and a move's time limit."""
    global _host
    inside.limit_memory()
    # A player's pool ends its processes by this signal, which they can miss if they have
    # inherited the worker's handler.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _host = Host(file, run_seed)
    return _host.load(), _host.seconds


def answer_each(questions: Sequence[Question]) -> None:
    """Send the parent process each answer as soon as it is known."""
    for question in questions:
        inside.tell(tuple(_host.answer(*question)))


def play_afresh(questions: Sequence[Question], load_again: bool) -> float | None:
    """Tell the player's answers in one game, and return the processor time.

    Return None, and play nothing, if earlier players have left too much in this process.
    """
    began = inside.processor_time()
    if load_again:
        if not _host.unload():
            return None
        _host.load()
    answer_each(questions)
    return inside.processor_time() - began


def play_every_game(side: str, most: int) -> dict[tuple[str, ...], Answer]:
    """Return the player's answers in every game, each under the moves so far.

    Where the process cannot be forked, some or all are missing.
    """

    def ask(moves: tuple[str, ...]) -> tuple[Answer, Sequence[str]]:
        with forks.time_limit(_host.seconds, _host.clock_seconds):
            answer = _host.answer(moves, 0)
        return answer, () if answer.drew else answer.moves

    return forks.every_game(_host.game.rules, side, ask, most)


def files() -> tuple[list[str], list[str]]:
    """Return the student's loaded files, as shown, and every file that was imported."""
    loaded = [source.shown for source in _host.student.loaded]
    imported = list(users_modules().values())
    return loaded, imported
