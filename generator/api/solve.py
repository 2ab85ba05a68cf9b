"""`solve`: a game's states, value and best openings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.games.rules import VALUE_NAME
from generator.recipe import Recipe
from generator.reports.blocks import Block, Table
from generator.reports.ratings import best_line, note_remarks
from generator.reports.shown import NOT_IN_JSON, Shown
from generator.reports.wording import (
    line_of_play,
)
from generator.subject import Subject, guarded
from generator.support.errors import listed
from generator.support.limits import DEFAULT_LIMITS, Limits


class Opening(NamedTuple):
    move: str
    value: str
    #: Both sides' moves, counting this one, under best play. None for a draw.
    moves_to_win: int | None


@dataclass(frozen=True)
class Solved(Shown):
    game: str
    #: All reachable states, symmetric ones counted apart. None if they were not listed.
    states: int | None
    #: "X", "O" or "draw".
    value: str
    #: The first moves that keep the value; the quickest wins or slowest losses first.
    best_openings: tuple[str, ...]
    openings: tuple[Opening, ...]
    #: Both sides' best moves to the end, or if `endless`, until a position comes again.
    best_line: tuple[str, ...] = ()
    endless: bool = False
    #: The value in the game's own words, and the same after each opening.
    verdict: str = ""
    verdicts: dict[str, str] = field(default_factory=dict, hash=False)
    #: What a report says for a draw, such as "no mate in 2".
    undecided: str = field(default="draw", metadata=NOT_IN_JSON)

    def blocks(self) -> Iterator[Block]:
        states = "not counted" if self.states is None else f"{self.states:,}"
        parts = [
            f"game: {self.game}",
            f"states: {states}",
            f"value: {self.undecided if self.value == 'draw' else self.verdict}",
        ]
        # Where a draw is only a lack of time, no move is better for reaching it.
        hidden = {
            m for m, value, _ in self.openings if value == "draw" != self.undecided
        }
        if self.openings and not hidden.intersection(self.best_openings):
            parts.append(f"best openings: {listed(self.best_openings)}")
            parts.append(f"best play: {line_of_play(self.best_line, self.endless)}")
        yield "\n".join(parts)
        yield Table(
            ("opening", "value"),
            [it for it in self.verdicts.items() if it[0] not in hidden],
        )
        if hidden and self.value != "draw":
            yield f"After any other opening: {self.undecided}."


def solve(
    game: Any = "tic-tac-toe",
    *,
    start: str | Sequence[str | int] | None = None,
    horizon: int | None = None,
    mate_in: int | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Solved:
    """Solve a game, given as for `--game` or as an object."""
    recipe = Recipe(game=game, start=start, horizon=horizon, mate_in=mate_in)
    return guarded(_solve, recipe, limits)


def _solve(recipe: Recipe, limits: Limits) -> Solved:
    subject = Subject(recipe, limits)
    game, rules, solver = subject.game, subject.game.rules, subject.solver
    note_remarks(game, solver)
    moves = rules.moves(rules.start)
    here, *below = solver.outcomes([rules.start, *moves.values()])
    outcomes = dict(zip(moves, below))
    best = [move for move in moves if outcomes[move].value == here.value]
    best.sort(
        key=lambda move: outcomes[move].rank(rules.turn(rules.start)), reverse=True
    )
    openings = tuple(
        Opening(move, VALUE_NAME[value], None if length is None else length + 1)
        for move, (value, length) in outcomes.items()
    )
    return Solved(
        rules.spec,
        solver.count_states(),
        VALUE_NAME[here.value],
        tuple(best),
        openings,
        *best_line(solver, rules.start),
        verdict=game.words.verdict(VALUE_NAME[here.value], here.length),
        verdicts={
            move: game.words.verdict(value, length) for move, value, length in openings
        },
        undecided=game.verdict(rules.start, "draw"),
    )
