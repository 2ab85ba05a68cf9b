"""What `solve` and `explain` say of a hidden game: what each side knows, and how it plays."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple, cast

from generator.game import Game
from generator.game.positions import find_position
from generator.game.rules import odds_by_outcome
from generator.game.values import CHANCE
from generator.hidden.knowledge import (
    Knowledge,
    Seen,
    events_of_a_move,
    in_words,
    seen_in,
)
from generator.solvers.analysis import Analysis
from generator.support.errors import Unfit, counted
from generator.support.report import (
    NOT_IN_JSON,
    Block,
    Shown,
    Table,
    percent,
    significant,
)

if TYPE_CHECKING:
    # These need numpy.
    from generator.hidden.analysis import HiddenAnalysis
    from generator.hidden.solution import Solution

#: The printed report has at most so many rows for a side.
MOST_ROWS = 60
#: A chance reads as a fraction if its denominator is no larger than this.
SIMPLE = 20


class StrategyRow(NamedTuple):
    """How a side plays in one information set."""

    side: str
    knows: str
    #: This gives the chance of each legal move.
    odds: dict[str, float]


def solution_of(analysis: Analysis) -> Solution:
    """Return the equilibrium of a hidden game."""
    return cast("HiddenAnalysis", analysis).solution


def _row(side: str, knowledge: Knowledge, weights: Sequence[int]) -> StrategyRow:
    seen = knowledge[-1]
    assert isinstance(seen, Seen)
    total = sum(weights)
    odds = {move: weight / total for move, weight in zip(seen.moves, weights)}
    return StrategyRow(side, in_words(knowledge), odds)


def strategy_rows(solution: Solution, game: Game) -> tuple[StrategyRow, ...]:
    """Return a row for all that a side may know if it plays its best, whatever the other does.

    Each row stands below the one that leads to it.
    """
    rows = []
    for side in game.rules.goal.seats:
        strategy = sorted(solution.strategy(side), key=lambda row: _order(row[0]))
        rows += [_row(side, knowledge, weights) for knowledge, weights in strategy]
    return tuple(rows)


def _order(knowledge: Knowledge) -> list[str]:
    return [event[0] for event in knowledge]


def _chance_in_words(chance: float) -> str:
    simple = Fraction(chance).limit_denominator(SIMPLE)
    return str(simple) if float(simple) == chance else percent(chance, 1)


def _odds_in_words(odds: dict[str, float]) -> str:
    """Return the moves that are made, each with its chance unless there is only one."""
    made = {move: chance for move, chance in odds.items() if chance}
    if len(made) == 1:
        return next(iter(made))
    return ", ".join(f"{move} {_chance_in_words(made[move])}" for move in made)


def strategy_blocks(
    rows: Sequence[StrategyRow], game: Game, exploitability: float
) -> Iterator[Block]:
    """Yield a table for each side, and the result of the check."""
    is_alone = game.rules.goal.is_alone
    for side in game.rules.goal.seats:
        own = [row for row in rows if row.side == side]
        name = game.words.name_of(side)
        heads = ("you know", "you play") if is_alone else (f"{name} knows", "and plays")
        yield Table(
            heads, [(row.knows, _odds_in_words(row.odds)) for row in own[:MOST_ROWS]]
        )
        if len(own) > MOST_ROWS:
            yield f"--json has these and {counted(len(own) - MOST_ROWS, 'more row')}."
    if not is_alone:
        gain = significant(exploitability) if exploitability else "nothing"
        yield f"Checked: the best responses to these two strategies gain {gain}."


@dataclass(frozen=True)
class HiddenExplanation(Shown):
    """The row of the strategy for one line of play."""

    #: This is the position as the side to move sees it.
    board: str
    #: This is "X", "O" or "chance", or None when the game is over.
    side: str | None
    #: This is None at a throw, and when the game is over.
    knows: str | None
    #: This gives each move's chance. It is None if the side's best play never comes here.
    odds: dict[str, float] | None = field(hash=False)
    #: This says in a sentence who is to move.
    heading: str = field(metadata=NOT_IN_JSON)

    def blocks(self) -> Iterator[Block]:
        """Yield the board, what the side knows, and how often it makes each move."""
        yield self.board
        yield f"{self.heading}\nIt knows: {self.knows}" if self.knows else self.heading
        if self.odds is None:
            yield "Best play never makes its earlier moves, so it has no row here."
        elif self.odds:
            rows = [(move, _chance_in_words(self.odds[move])) for move in self.odds]
            yield Table(("throw" if self.side == CHANCE else "move", ">chance"), rows)


def explain_hidden(
    analysis: Analysis, moves: str | Sequence[str] | None, board: str | None
) -> HiddenExplanation:
    """Return the row for the side that is to move after these moves and throws."""
    analysis.rules.goal.require("explain")
    if board is not None:
        raise Unfit(
            "in a hidden game a board does not say what each side knows; give the moves"
            " and the throws with --moves"
        )
    game = analysis.game
    state, path = find_position(game, moves, None)
    side = game.rules.mover(state)
    if side is None:
        heading = f"The game is over: {game.ended(state)}."
        return HiddenExplanation(game.show(state), None, None, {}, heading)
    if side == CHANCE:
        weights = odds_by_outcome(game.rules, state)
        total = sum(weights.values())
        odds = {outcome: weight / total for outcome, weight in weights.items()}
        heading = "A throw is next. Add its outcome to --moves."
        return HiddenExplanation("", side, None, odds, heading)
    knowledge = (*_knowledge_after(game, side, path), seen_in(game, state))
    own = dict(solution_of(analysis).strategy(side)).get(knowledge)
    return HiddenExplanation(
        board=game.show(state, side),
        side=side,
        knows=in_words(knowledge),
        odds=_row(side, knowledge, own).odds if own else None,
        heading=f"{game.words.name_of(side)} is to move.",
    )


def _knowledge_after(game: Game, side: str, path: Sequence[str]) -> Knowledge:
    knowledge: Knowledge = ()
    state = game.rules.start
    for move in path:
        knowledge += events_of_a_move(game, side, state, move)
        state = game.rules.moves(state)[move]
    return knowledge
