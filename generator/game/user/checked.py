"""Adapt the rules of a user's game, checking the answers that it gives."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from itertools import repeat
from numbers import Real
from typing import Any

from generator.game.goals import goal_of, hidden
from generator.game.rules import (
    Guide,
    Rules,
    State,
    Symmetry,
    exactly_as_fraction,
    odds_of,
    whole_odds,
)
from generator.game.user import members
from generator.game.user.code import FAULTS, REPEATED_CALLS, SAMPLE, Code, repeats
from generator.game.values import CHANCE, value_of
from generator.support.errors import IfprintError, amount, listed
from generator.workers.inside import watched

#: The costly checks run on this many first calls, and then on one call in SAMPLE.
EARLY_CALLS = 300
#: States that `canonical` merges are all compared, until this many children are checked.
EARLY_CHILDREN = 20_000
#: A payoff is at most this far from 0.
MOST_POINTS = 10**9
#: One state is kept, to compare others with, for each of this many canonical forms.
KEPT_SHAPES = 200_000


def _in_short(number: object) -> str:
    """Write a number briefly, even one with too many digits for Python to print."""
    if isinstance(number, int) and abs(number) >= 10**15:
        return amount(abs(number)).replace(" ", " -" if number < 0 else " ")
    return f"{number!r:.60}"


class UserRules(Rules):
    """These rules call a user's game, and turn each wrong answer into a message."""

    def __init__(self, code: Code, spec: str, sides: tuple[str, str]) -> None:
        self._code = code
        self.spec = spec
        self.start = code.game.start

        self._has_turn = callable(getattr(code.game, "turn", None))
        self.may_throw = self._has_turn
        self._has_winner = callable(getattr(code.game, "winner", None))
        self._has_payoff = "payoff" in code.has
        is_alone = code.has.get("solitaire", False)
        self.goal = goal_of(is_alone, self._has_payoff, self._has_winner)
        if code.has.get("hidden"):
            self.goal = hidden(self.goal)
        self._moves = code.game.moves
        self._turn = code.game.turn if self._has_turn else lambda state: "X"
        try:
            hash(self.start)
        except TypeError as error:
            cause = (
                f"`start` is unhashable ({error}); {members.how_to_hash(self.start)}"
            )
            raise code.bad("start", cause) from None
        self._sides = dict(zip((*sides, "X", "O"), "XOXO"))
        #: This maps each name that `turn` may give to its side.
        self._movers = {
            name: side
            for name, side in {**self._sides, CHANCE: CHANCE}.items()
            if side != "O" or not self.goal.is_alone
        }
        self._odds: dict[object, tuple[int, ...]] = {}
        self._good_moves: set[str] = set()
        self._latest_options: tuple[State, Mapping[str, State]] | None = None
        self._latest: tuple[State, dict[str, State]] | None = None
        self._latest_keys: tuple[State, dict[str, Any]] | None = None
        #: This is called for each throw whose odds are asked for, and may refuse the game.
        self.check_throw: Callable[[State], None] | None = None
        self._shapes: dict[State, State] = {}
        self._calls = 0
        self._merges = 0
        self._children_checked = 0
        self.guide = Guide(self._hint if "hint" in code.has else None, self._options)
        if "canonical" in code.has:
            self.symmetry = Symmetry(
                self._checked_canonical, self._checked_canonical, images=None
            )

    @watched
    def turn(self, state: State) -> str:
        try:
            return self._movers[self._turn(state)]
        except FAULTS:
            return self.side("turn", state, self._code.call("turn", state))

    def winner(self, state: State) -> str | None:
        if self.goal.is_alone:
            is_solved = self._has_winner and self._named_winner(state) == "X"
            return "X" if is_solved else None
        if not self._has_payoff:
            return self._named_winner(state)
        points = self.points(state)
        return value_of(points) if points else None

    def _named_winner(self, state: State) -> str | None:
        side = self._code.call("winner", state)
        return None if side is None else self.side("winner", state, side)

    def points(self, state: State) -> int | None:
        if not self._has_payoff:
            return None
        points = self._code.call("payoff", state)
        if type(points) is not int or abs(points) > MOST_POINTS:
            points = self._whole(state, points)
        if self._has_winner and not self.goal.is_alone:
            winner = self._named_winner(state)
            if value_of(points) != (winner or "draw"):
                cause = f"gave {points} for {state!r:.80}, but winner() gave {winner!r}"
                raise self._code.fault("payoff", state, cause)
        return points

    def _whole(self, state: State, points: Any) -> int:
        """Return a payoff as an int, or refuse one that is not whole or is too large."""
        exact = exactly_as_fraction(points)
        if exact is not None and exact.denominator == 1 and abs(exact) <= MOST_POINTS:
            return int(exact)
        cause = (
            f"gave {_in_short(points)} for {state!r:.80}, not a whole number of up to"
            f" {MOST_POINTS:,} either way"
        )
        raise self._code.fault("payoff", state, cause)

    def odds(self, state: State) -> tuple[int, ...] | None:
        if self.check_throw:
            self.check_throw(state)
        if "odds" not in self._code.has:
            return None
        latest = self._latest_options
        given = self._code.call("odds", state)
        outcomes = latest[1] if latest and latest[0] is state else self.moves(state)
        try:
            key = *outcomes, *given.items()
            return self._odds[key]
        except KeyError:
            return self._odds.setdefault(key, self._checked_odds(state, given))
        except FAULTS:
            return self._checked_odds(state, given)

    def _checked_odds(self, state: State, given: object) -> tuple[int, ...]:
        """Check what the game's `odds` gave, and return it as whole numbers."""
        outcomes = list(self.moves(state))
        where = f"for {state!r:.80}"
        if not isinstance(given, Mapping):
            cause = f"gave {given!r:.60} {where}, not a dict of outcome: weight"
            raise self._code.fault("odds", state, cause)
        weights = {str(outcome): weight for outcome, weight in given.items()}
        if len(weights) < len(given):
            twice = Counter(map(str, given)).most_common(1)[0][0]
            raise self._code.fault("odds", state, f"weighs {twice} twice {where}")
        if sorted(weights) != sorted(outcomes):
            cause = (
                f"weighs {listed(weights):.80} {where}, but the outcomes in moves() are"
                f" {listed(outcomes):.80}"
            )
            raise self._code.fault("odds", state, cause)
        for outcome, weight in weights.items():
            exact = exactly_as_fraction(weight)
            if exact is None or exact <= 0:
                wanted = "a finite number" if exact is None else "above 0"
                given = _in_short(weight)
                cause = f"weighs {outcome} at {given} {where}, which is not {wanted}"
                raise self._code.fault("odds", state, cause)
        try:
            return whole_odds([weights[outcome] for outcome in outcomes])
        except IfprintError as error:
            raise self._code.fault("odds", state, f"{where}: {error}") from None

    def side(self, method: str, state: State, side: object) -> str:
        """Return the side that the game's `method` named, or refuse an unknown name."""
        sides = self._movers if method == "turn" else self._sides
        for name, letter in sides.items():
            if side == name:
                return letter
        allowed = [f'"{name}"' for name in sides]
        if method != "turn":
            allowed.append("None")
        *names, last = allowed
        cause = f"returned {side!r:.60}, not {', '.join(names)} or {last}"
        if method == "turn" and isinstance(side, str | int) and not self.goal.is_alone:
            cause += f" ({members.TWO_SIDES})"
        raise self._code.fault(method, state, cause)

    @watched
    def children(self, state: State) -> Collection[State]:
        children = self._options(state).values()
        try:
            hash(tuple(children))
        except FAULTS as error:
            self._checked_moves(state)
            raise self._code.raised("moves", state, error) from None
        return children

    def unchecked_children(self, state: State) -> Collection[State]:
        options = self._options(state)
        self._latest_options = state, options
        return options.values()

    @watched
    def _options(self, state: State) -> Mapping[str, State]:
        """Return the moves quickly, checking only a sample of the calls.

        Whatever goes wrong here, `_checked_moves` finds again and names.
        """
        self._calls = calls = self._calls + 1
        if calls > EARLY_CALLS and calls % SAMPLE:
            try:
                return {**self._moves(state)}
            except FAULTS as error:
                self._checked_moves(state)
                raise self._code.raised("moves", state, error) from None
        self._fully_checked_moves(state)
        return dict(self._code.call_once("moves", state))

    def _hint(self, state: State) -> float:
        hint = self._code.call("hint", state) if "hint" in self._code.has else 0
        if not isinstance(hint, Real):
            self._code.pass_over("hint", "a method that returns a number")
            return 0
        # Infinity is a usual way to mark an ending, and would drown every other hint.
        rating: Any = hint
        return float(rating) if abs(rating) < 10**100 else 0

    def moves(self, state: State) -> dict[str, State]:
        latest = self._latest
        if not latest or latest[0] is not state:
            self._calls = calls = self._calls + 1
            usual = calls > EARLY_CALLS and calls % SAMPLE
            ask = self._checked_moves if usual else self._fully_checked_moves
            self._latest = latest = state, ask(state)
        return latest[1]

    def own_keys(self, state: State) -> dict[str, Any]:
        """Map each move to the key that the game gave for it, which may be a number."""
        keys = self._latest_keys
        if not keys or keys[0] is not state:
            latest = self._latest_options
            is_known = latest and latest[0] is state
            given = latest[1] if latest and is_known else self._options(state)
            keys = state, {str(key): key for key in given}
            self._latest_keys = keys
        return keys[1]

    def _repeatable_moves(self, state: State) -> dict[str, State]:
        """Return the moves, repeating the first calls to show up any use of chance."""
        moves = self._checked_moves(state)
        if self._calls > REPEATED_CALLS:
            return moves
        if moves and self._has_turn:
            self._code.call("turn", state)
        for _ in range(repeats(self._calls - 1)):
            again = self._checked_moves(state)
            # A state of a class with no __eq__ never equals its copy.
            if again != moves and self._as_shown(again) != self._as_shown(moves):
                raise self._code.uses_chance("moves", state)
        return moves

    def _as_shown(self, moves: Mapping[str, State]) -> dict[str, list[object]]:
        return {move: self._snapshot(child)[1:] for move, child in moves.items()}

    def _fully_checked_moves(self, state: State) -> dict[str, State]:
        """Return the moves, and refuse a game whose `moves` changes the state it is given."""
        if not members.can_change(state):
            return self._repeatable_moves(state)
        before = self._snapshot(state)
        moves = self._checked_moves(state)
        now = self._snapshot(state)
        # If the state changes again with no call between, the change is not from `moves`.
        if before != now and now == self._snapshot(state):
            raise self._code.bad(
                "moves",
                "moves() changed the state that it was given; copy the state, and"
                " change the copy",
            )
        return self._repeatable_moves(state) if self._calls <= REPEATED_CALLS else moves

    @watched
    def _snapshot(self, state: State) -> list[object]:
        """Return a state's hash, text and turn.

        The hash alone would miss a change to a plain object.
        """
        looks: list[object] = []
        for method in hash, self._code.game.show, self._turn:
            try:
                looks.append(str(method(state)))
            except FAULTS:
                looks.append(None)
        return looks

    def _checked_moves(self, state: State) -> dict[str, State]:
        """Return the moves, refusing any that cannot be typed or whose state has no hash."""
        code = self._code
        given = self._code.call_once("moves", state)
        if type(given) is not dict and not isinstance(given, Mapping):
            cause = f"returned a {type(given).__name__}, not a dict of move: next state"
            raise code.fault("moves", state, cause)
        moves = {}
        for key, child in given.items():
            move = str(key) if type(key) is int else key
            if move not in self._good_moves:
                self.require_typable("moves", state, move)
            if move in moves:
                raise code.fault("moves", state, f"lists the move {move!r} twice")
            try:
                hash(child)
            except Exception as error:
                cause = (
                    f"gave an unhashable state for the move {move!r} ({error});"
                    f" {members.how_to_hash(child)}"
                )
                raise code.fault("moves", state, cause) from None
            moves[move] = child
        self._latest_options = state, dict(given)
        return moves

    def require_typable(self, method: str, state: State, move: Any) -> None:
        """Refuse a move that a person could not type."""
        why = members.fault_in_move(move, self._code.has.get("trailing_marks", ""))
        if why:
            raise self._code.fault(
                method, state, f"lists the move {move!r:.60} ({why})"
            )
        self._good_moves.add(move)

    def _canonical(self, state: State) -> State:
        shape = self._code.call("canonical", state)
        try:
            hash(shape)
        except TypeError as error:
            cause = f"gave an unhashable value ({error}); {members.how_to_hash(shape)}"
            raise self._code.fault("canonical", state, cause) from None
        return shape

    def _checked_canonical(self, state: State) -> State:
        """Return a state's canonical form, checking a sample of the states that it merges."""
        shape = self._canonical(state)
        shapes = self._shapes
        keep = shapes.setdefault if len(shapes) < KEPT_SHAPES else shapes.get
        first = keep(shape, state)
        if first != state:
            self._merges += 1
            if self._children_checked < EARLY_CHILDREN or not self._merges % SAMPLE:
                self._require_alike(first, state)
        return shape

    def _require_alike(self, *pair: State) -> None:
        """Refuse two states that share a canonical form but do not play alike."""
        first, second = (self._signature(state) for state in pair)
        differences = [what for what in first if first[what] != second.get(what)]
        if differences:
            names = " and ".join(f"{s!r:.120} ({self._code.route(s)})" for s in pair)
            raise self._code.bad(
                "canonical",
                f"canonical() gives one value for {names}, but they are not alike:"
                f" they differ in {differences[0]}",
            )

    def _signature(self, state: State) -> dict[str, object]:
        """Return what symmetric states must share, keyed by its name in a message."""
        children = self.moves(state).values()
        self._children_checked += 1 + len(children)
        if not children:
            return {
                "whether the game is over": True,
                "the winner": self.winner(state),
                "the payoff": self.points(state),
            }
        is_a_throw = self.turn(state) == CHANCE
        odds = odds_of(self, state) if is_a_throw else repeat(1)
        return {
            "whether the game is over": False,
            "whose turn it is": self.turn(state),
            "where their moves lead": Counter(
                zip(map(self._canonical, children), odds)
            ),
        }
