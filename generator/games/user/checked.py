"""A user's game, wrapped so that each fault gets a message and not a traceback."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from string import punctuation
from typing import Any

from generator.games.routes import CameFrom, trace_back
from generator.games.rules import Game, State
from generator.games.user import members
from generator.games.user.code import FAULTS, UserCode
from generator.support import progress
from generator.support.errors import IfprintError, TooBig, after
from generator.support.user_file import describe
from generator.support.watchdog import Overrun

METHODS = ("turn", "moves", "winner", "show")
# The way to a state is kept for messages, but not without bound.
KEPT_ROUTES = 2_000_000
# The costly checks run on all of the first calls, and then on one call in this many.
EARLY_CALLS, EARLY_CHILDREN, SAMPLE = 300, 20_000, 64
KEPT_SHAPES = 200_000


class UserGame(Game):
    def __init__(self, rules: Any, code: UserCode, spec: str, name: str) -> None:
        self._rules, self._code, self.spec = rules, code, spec
        missing = [] if code.call(hasattr, rules, "start") else ["`start`"]
        for method in METHODS:
            if not callable(getattr(rules, method, None)):
                missing.append(f"the method {method}(state)")
        if missing:
            raise self._bad("", f"the game lacks {' and '.join(missing)}")
        self.start = self._origin = code.call(getattr, rules, "start")
        self.name = str(code.call(getattr, rules, "name", name))
        if not members.is_text(self.name):
            raise self._bad("name", "`name` is not valid Unicode")
        try:
            self._came_from: CameFrom = {self.start: None}
        except TypeError as error:
            cause = (
                f"`start` is unhashable ({error}); {members.how_to_hash(self.start)}"
            )
            raise self._bad("start", cause) from None
        self._read_optional_members()
        self._good_moves: set[str] = set()
        self._latest: tuple[State, dict[str, State]] | None = None
        self._shapes: dict[State, State] = {}
        self._calls = self._merges = self._children_checked = 0

    def _read_optional_members(self) -> None:
        self._has: dict[str, Any] = {}
        for name, (wanted, fits) in members.OPTIONAL.items():
            value = self._code.call(getattr, self._rules, name, None)
            if value is not None and fits(value):
                self._has[name] = value
            elif value is not None:
                self._pass_over(name, wanted)
        self.sides = tuple(self._has.get("sides", self.sides))
        if cause := members.fault_in_sides(self.sides):
            raise self._bad("sides", f"bad `sides` {self.sides!r:.80}: {cause}")
        self._side_named = dict(zip((*self.sides, "X", "O"), "XOXO"))
        self.intro = self._has.get("intro", "").strip("\n")
        self.list_moves = self._has.get("list_moves", False)
        self.trailing_marks = self._has.get("trailing_marks", "")
        if not set(self.trailing_marks) <= set(punctuation):
            raise self._bad(
                "trailing_marks", "`trailing_marks` takes ASCII punctuation"
            )
        self.has_spellings = "spellings" in self._has
        self.symmetric = "canonical" in self._has
        self.countable = not self.symmetric

    def _pass_over(self, name: str, wanted: str) -> None:
        self._has.pop(name, None)
        progress.note(
            f"{self.where(name)}: `{name}` is not {wanted}, so it is not used"
        )

    def turn(self, state: State) -> str:
        return self._side("turn", state, self._call("turn", state))

    def winner(self, state: State) -> str | None:
        side = self._call("winner", state)
        return None if side is None else self._side("winner", state, side)

    def _side(self, method: str, state: State, side: object) -> str:
        for name, letter in self._side_named.items():
            if side == name:
                return letter
        *names, last = [f'"{name}"' for name in self._side_named] + ["None"] * (
            method == "winner"
        )
        cause = f"returned {side!r:.60}, not {', '.join(names)} or {last}"
        raise self._fault(method, state, cause)

    def moves(self, state: State) -> dict[str, State]:
        if (latest := self._latest) and latest[0] is state:
            return latest[1]
        self._calls += 1
        sampled = self._calls <= EARLY_CALLS or not self._calls % SAMPLE
        sampled = sampled and members.can_change(state)
        looks = self._looks(state) if sampled else None
        listed = self._call("moves", state)
        # If it changes again with no call between, the change is not from `moves`.
        if (
            sampled
            and looks != (now := self._looks(state))
            and now == self._looks(state)
        ):
            raise self._changed("moves")
        if not isinstance(listed, Mapping):
            cause = (
                f"returned a {type(listed).__name__}, not a dict of move: next state"
            )
            raise self._fault("moves", state, cause)
        moves, came_from = {}, self._came_from
        keep = came_from.setdefault if len(came_from) < KEPT_ROUTES else came_from.get
        for key, child in listed.items():
            move = str(key) if type(key) is int else key
            if move not in self._good_moves:
                self._require_typable("moves", state, move)
            if move in moves:
                raise self._fault("moves", state, f"lists the move {move!r} twice")
            try:
                keep(child, (state, move))
            except Exception as error:
                cause = (
                    f"gave an unhashable state for the move {move!r} ({error});"
                    f" {members.how_to_hash(child)}"
                )
                raise self._fault("moves", state, cause) from None
            moves[move] = child
        self._latest = state, moves
        return moves

    def _looks(self, state: State) -> list[str]:
        """What shows of a state. Its hash alone would miss a change to a plain object."""
        looks = []
        for method in self._rules.show, self._rules.turn:
            try:
                looks.append(str(self._code.call(method, state)))
            except (Exception, SystemExit):
                looks.append("")
            except Overrun as error:
                raise self._raised(method.__name__, state, error) from None
        return looks

    def show(self, state: State) -> str:
        return self._text("show", state, self._call("show", state))

    def show_to(self, state: State, side: str) -> str:
        if "show_to" not in self._has:
            return self.show(state)
        return self._text("show_to", state, self._call("show_to", state, side))

    def ending(self, state: State) -> str:
        text = self._call("ending", state) if "ending" in self._has else None
        if text is not None and not isinstance(text, str):
            self._pass_over("ending", "a method that returns text")
            return ""
        return self._text("ending", state, text or "").strip("\n")

    def _text(self, method: str, state: State, text: Any) -> str:
        if not members.is_text(text):
            raise self._fault(
                method, state, f"returned {text!r:.60}, which is not text"
            )
        return str.__str__(text)

    def spellings(self, state: State) -> Mapping[str, Sequence[str]]:
        if "spellings" not in self._has:
            return {}
        given, moves = self._call("spellings", state), self.moves(state)
        if not isinstance(given, Mapping) or not all(
            isinstance(others, list | tuple) for others in given.values()
        ):
            cause = "did not return a dict of move: list of other spellings"
            raise self._fault("spellings", state, cause)
        found = {str(m): others for m, others in given.items() if str(m) in moves}
        typed = set(moves)
        for other in (other for others in found.values() for other in others):
            self._require_typable("spellings", state, other)
            if other in typed:
                raise self._fault(
                    "spellings", state, f"gives {other!r} a second meaning"
                )
            typed.add(other)
        return found

    def canonical(self, state: State) -> State:
        if not self.symmetric:
            return state
        shape = self._call("canonical", state)
        try:
            hash(shape)
        except TypeError as error:
            cause = f"gave an unhashable value ({error}); {members.how_to_hash(shape)}"
            raise self._fault("canonical", state, cause) from None
        return shape

    def fold(self, state: State) -> State:
        if not self.symmetric:
            return state
        shape, shapes = self.canonical(state), self._shapes
        keep = shapes.setdefault if len(shapes) < KEPT_SHAPES else shapes.get
        if (first := keep(shape, state)) != state:
            self._merges += 1
            if self._children_checked < EARLY_CHILDREN or not self._merges % SAMPLE:
                self._require_alike(first, state)
        return shape

    def _require_alike(self, *pair: State) -> None:
        first, second = (self._signature(state) for state in pair)
        if differences := [what for what in first if first[what] != second.get(what)]:
            names = " and ".join(f"{s!r:.120} ({self._route(s)})" for s in pair)
            raise self._bad(
                "canonical",
                f"canonical() gives one value for {names}, but they are not alike:"
                f" they differ in {differences[0]}",
            )

    def _signature(self, state: State) -> dict[str, object]:
        children = self.moves(state).values()
        self._children_checked += 1 + len(children)
        if not children:
            return {"whether the game is over": True, "the winner": self.winner(state)}
        return {
            "whether the game is over": False,
            "whose turn it is": self.turn(state),
            "where their moves lead": Counter(map(self.canonical, children)),
        }

    def where(self, method: str) -> str:
        return self._code.where(self._rules, method)

    def pack(self, state: State) -> list[str]:
        """A user's classes cannot be pickled, so a state travels as the way to it."""
        if state not in self._came_from:
            raise TooBig(f"{self.spec} has over {KEPT_ROUTES:,} states to hand on")
        return trace_back(self._came_from, state)

    def unpack(self, packed: list[str]) -> State:
        state = self._origin
        for move in packed:
            state = self.moves(state)[move]
        return state

    def files_read(self) -> Iterable[str]:
        return self._code.files_read

    def _require_typable(self, method: str, state: State, move: Any) -> None:
        if why := members.fault_in_move(move, self.trailing_marks):
            raise self._fault(method, state, f"lists the move {move!r:.60} ({why})")
        self._good_moves.add(move)

    def _call(self, method: str, state: State, *more: str) -> Any:
        before = hash(state)
        try:
            answer = self._code.call(getattr(self._rules, method), state, *more)
        except FAULTS as error:
            raise self._raised(method, state, error) from None
        try:
            if hash(state) == before:
                return answer
        except TypeError:
            pass
        raise self._changed(method)

    def _changed(self, method: str) -> IfprintError:
        return self._bad(
            method,
            f"{method}() changed the state that it was given; copy the state, and"
            " change the copy",
        )

    def _raised(self, method: str, state: State, error: BaseException) -> IfprintError:
        cause = (
            str(error) if isinstance(error, Overrun) else f"raised {describe(error)}"
        )
        return self._fault(method, state, cause, self._code.raised_at(error))

    def _fault(
        self, method: str, state: State, cause: str, place: str | None = None
    ) -> IfprintError:
        place = place or self.where(method)
        return IfprintError(f"{place}: {method}() {cause}, {self._route(state)}")

    def _bad(self, member: str, cause: str) -> IfprintError:
        return IfprintError(f"{self.where(member)}: {cause}")

    def _route(self, state: State) -> str:
        if state not in self._came_from:
            return f"in the state {state!r:.120}"
        return after(trace_back(self._came_from, state))
