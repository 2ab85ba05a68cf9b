"""Call a user's game so that each fault gets a message, and not a traceback."""

from __future__ import annotations

import ast
from collections import defaultdict
from contextlib import suppress
from numbers import Real
from typing import Any

from generator.game.rules import State
from generator.game.user import members
from generator.support import progress
from generator.support.errors import NO_CHANCE, IfprintError, after
from generator.support.traversal import search
from generator.support.user_file import Place, Source, describe
from generator.workers.inside import watched

#: These are all that a user's code can raise, but for Ctrl-C.
FAULTS = (Exception, SystemExit)
#: A message searches this many states for the moves that lead to its own.
SEARCHED_STATES = 200_000
#: This many first calls of a method are repeated, to show up any use of chance.
REPEATED_CALLS = 40
#: The very first call is repeated this often, and each later one half as often.
MOST_REPEATS = 32
#: After the first calls, one call in this many is checked.
SAMPLE = 256


def repeats(calls: int) -> int:
    """Return how often to repeat a call, after so many earlier ones."""
    return max(MOST_REPEATS >> calls, 1)


def _differ(one: object, other: object) -> bool:
    """Tell whether two answers differ, where they can be compared by value.

    Other checks refuse or pass over the answers that cannot.
    """
    is_plain = isinstance(one, str | Real | tuple | list | dict | None)
    with suppress(*FAULTS):
        return is_plain and one != other and repr(one) != repr(other)
    return False


class Code:
    """This holds a user's game object, calls its methods, and words its faults."""

    def __init__(self, game: Any, source: Source) -> None:
        self.game = game
        self.source = source
        #: These are the optional members that the game has, by name.
        self.has: dict[str, Any] = {}
        self._calls: dict[str, int] = defaultdict(int)
        for name, (wanted, fits) in members.OPTIONAL.items():
            value = getattr(game, name, None)
            if value is not None and fits(value):
                self.has[name] = value
            elif value is not None:
                self.pass_over(name, wanted)

    def pass_over(self, name: str, wanted: str) -> None:
        """Stop using an optional member, with a note that it is not what is `wanted`."""
        self.has.pop(name, None)
        progress.note(
            f"{self.where(name)}: `{name}` is not {wanted}, so it is not used"
        )

    @watched
    def call(self, method: str, state: State, *more: str) -> Any:
        """Call a method of the game, repeating some calls to show up any use of chance."""
        try:
            answer = getattr(self.game, method)(state, *more)
        except FAULTS as error:
            raise self.raised(method, state, error) from None
        calls = self._calls[method]
        self._calls[method] = calls + 1
        if calls < REPEATED_CALLS or not calls % SAMPLE:
            for _ in range(repeats(calls)):
                again = self.call_once(method, state, *more)
                if _differ(answer, again):
                    raise self.uses_chance(method, state)
        return answer

    def uses_chance(self, method: str, state: State) -> IfprintError:
        """Return the error for a method that gave two answers for one state."""
        return self.fault(method, state, f"gave two different answers ({NO_CHANCE})")

    @watched
    def call_once(self, method: str, state: State, *more: str) -> Any:
        """Call a method of the game, turning any exception into a message."""
        try:
            return getattr(self.game, method)(state, *more)
        except FAULTS as error:
            raise self.raised(method, state, error) from None

    def raised(self, method: str, state: State, error: BaseException) -> IfprintError:
        """Return the error for a method that raised an exception."""
        cause = f"raised {describe(error)}"
        return self.fault(method, state, cause, self.source.raised_at(error))

    def fault(
        self, method: str, state: State, cause: str, place: str | None = None
    ) -> IfprintError:
        """Return an error that names a method, its line, and the moves to the state."""
        return IfprintError(
            f"{place or self.where(method)}: {method}() {cause}, {self.route(state)}"
        )

    def bad(self, member: str, cause: str) -> IfprintError:
        """Return an error that points to the line of one of the game's members."""
        return IfprintError(f"{self.where(member)}: {cause}")

    def where(self, member: str) -> str:
        """Return the file and line that define `member`, or failing that the game."""
        source = self.source
        if not source.path:
            return source.shown
        code = getattr(getattr(self.game, member, None), "__code__", None)
        if code:
            own = source.own([Place(code.co_filename, code.co_firstlineno)])
            if own:
                return source.place(own[0])
        lines: dict[str, int] = {}
        for node in ast.walk(ast.parse(source.read("game"))):
            if isinstance(node, ast.ClassDef):
                lines[node.name] = node.lineno
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                lines.setdefault(node.id, node.lineno)
        names = (member, type(self.game).__name__, "game")
        line = next((lines[name] for name in names if name in lines), 1)
        return source.place(Place(source.path, line))

    def route(self, state: State) -> str:
        """Describe the moves that reach a state, for a message.

        They are searched for only now, since keeping the way to every state would be slow.
        """
        with suppress(*FAULTS):
            start = self.game.start
            moves = self._moves_if_any
            found = search(
                start, moves, lambda other: other == state, most=SEARCHED_STATES
            )
            for _, way in found:
                return after(way)
        return f"in the state {state!r:.120}"

    @watched
    def _moves_if_any(self, state: State) -> dict[str, State]:
        with suppress(*FAULTS):
            moves = {str(move): child for move, child in self.game.moves(state).items()}
            hash(tuple(moves.values()))
            return moves
        return {}
