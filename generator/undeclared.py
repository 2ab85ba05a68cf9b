"""Look through the first states of a user's game for secrets that it has not declared."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from generator.game import Game
from generator.game.rules import Rules, State
from generator.game.user.checked import UserRules
from generator.game.values import CHANCE, SIGN
from generator.game.wrappers import Wrapper, unwrapped
from generator.presenting.levels import Levels
from generator.solvers.analysis import Analysis
from generator.solvers.solver import Knowledge, Solver
from generator.support import progress
from generator.support.errors import IfprintError, after
from generator.support.traversal import CameFrom, trace_back

#: The states nearest the start are looked at, until they have this many moves in all.
MOST_MOVES = 10_000
#: A move whose worth is within this share of the best is as good, since dice are rounded.
TOLERANCE = 1e-6


class FirstStates(NamedTuple):
    """The states nearest the start of a game."""

    #: This gives the legal moves of each of them in which the game goes on.
    moves: dict[State, dict[str, State]]
    came_from: CameFrom
    is_whole_game: bool


def first_states(rules: Rules) -> FirstStates:
    """Return the states nearest the start, with the shortest way to each."""
    found: dict[State, dict[str, State]] = {}
    came_from: CameFrom = {rules.start: None}
    queue = [rules.start]
    count = 0
    for state in queue:
        if count > MOST_MOVES:
            return FirstStates(found, came_from, is_whole_game=False)
        moves = dict(rules.moves(state))
        count += len(moves)
        if moves:
            found[state] = moves
        for move, child in moves.items():
            if child not in came_from:
                came_from[child] = state, move
                queue.append(child)
    return FirstStates(found, came_from, is_whole_game=True)


def check_first_throws(game: Game) -> None:
    """Refuse a throw that keeps a secret before play begins, and not when it is reached."""
    rules = game.rules
    own = unwrapped(rules)
    if isinstance(own, UserRules) and own.check_throw:
        for state in first_states(rules).moves:
            if rules.turn(state) == CHANCE:
                own.check_throw(game.position(state))


def note_peeking(analysis: Analysis, sides: Sequence[str], is_solved: bool) -> None:
    """Say so if the best move of one of these sides depends on what it is not shown.

    Unless the command solves the game anyway, only a small game is solved for this.
    """
    whole = analysis.whole if isinstance(analysis, Levels) else analysis
    rules = whole.rules
    is_users = isinstance(unwrapped(rules), UserRules)
    if not (sides and is_users) or rules.goal.is_hidden or rules.goal.is_alone:
        return
    # A fault in the game is for the command itself to report, if it comes to it.
    with suppress(IfprintError):
        first = first_states(rules)
        groups = _lookalikes(whole.game, first, sides)
        if groups and (first.is_whole_game or (is_solved and _is_listed(whole))):
            for group in groups:
                pair = _with_no_best_move_in_common(whole.solver, first, group)
                if pair:
                    progress.note(_remark(whole.game, first, pair))
                    return


def _is_listed(analysis: Analysis) -> bool:
    return analysis.solver.knows >= Knowledge.EVERY_STATE


def _lookalikes(
    game: Game, first: FirstStates, sides: Sequence[str]
) -> list[list[State]]:
    """Return the groups of states that look the same to the side to move."""
    groups: dict[object, list[State]] = {}
    for state, moves in first.moves.items():
        side = game.rules.turn(state)
        if side in sides:
            board = game.show(state, side)
            look = side, board, frozenset(moves), _counters(game.rules, state)
            groups.setdefault(look, []).append(state)
    return [group for group in groups.values() if len(group) > 1]


def _counters(rules: Rules, state: State) -> tuple[object, ...]:
    """Return what the wrappers add to a position, such as the moves left to a horizon."""
    if isinstance(rules, Wrapper):
        return *state[1:], *_counters(rules.inner, state[0])
    return ()


def _with_no_best_move_in_common(
    solver: Solver, first: FirstStates, states: Iterable[State]
) -> tuple[State, State] | None:
    """Return two of the states in which no one move keeps the worth, if there are two."""
    first_with: dict[frozenset[str], State] = {}
    for state in states:
        first_with.setdefault(_best_moves(solver, state, first.moves[state]), state)
    for one, other in combinations(first_with, 2):
        if one.isdisjoint(other):
            return first_with[one], first_with[other]
    return None


def _best_moves(
    solver: Solver, state: State, moves: dict[str, State]
) -> frozenset[str]:
    """Return the moves that keep the worth, however long they take."""
    sign = SIGN[solver.rules.turn(state)]
    worths = [sign * worth for worth in solver.worths(list(moves.values()))]
    best = max(worths)
    least = best - TOLERANCE * max(1, abs(best)) if solver.has_dice else best
    return frozenset(move for move, worth in zip(moves, worths) if worth >= least)


def _remark(game: Game, first: FirstStates, pair: tuple[State, State]) -> str:
    name = game.name_of(game.rules.turn(pair[0]), pair[0])
    one, other = (after(trace_back(first.came_from, state)) for state in pair)
    return (
        f"{name} sees the same board {one} as {other}, but no move is best in both, so the"
        " computer uses what its board does not show; if that is a secret, add"
        " `hidden = True`"
    )
