"""`solve`: a game's states, value and best openings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.game.rules import Moves
from generator.game.values import CHANCE, Shares
from generator.plan import analysis_of, guarded
from generator.presenting.book import Book
from generator.recipe import Recipe
from generator.solvers.analysis import Analysis
from generator.solvers.breadth import shortest_solutions
from generator.solvers.solver import Solver
from generator.support import progress
from generator.support.errors import MeetsDice, amount, counted, listed
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.support.report import NOT_IN_JSON, Block, Shown, Table, line_of_play


class Opening(NamedTuple):
    move: str
    value: str
    #: Both sides' moves, counting this one, under best play. None for a draw.
    moves_to_win: int | None
    worth: float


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
    #: The payoff under best play, or else 1, 0 or -1. With dice, the mean of that.
    worth: float | None = None
    #: With dice: how likely each result is under best play.
    chances: Shares | None = None
    #: In a solitaire: the moves of the shortest solution, and how many are that short.
    length: int | None = None
    solutions: int | None = None
    #: In a guessing game: how many there are, and the sum, the mean and the most of their
    #: counts; whether that is proved the best; how many have each count; and those that no
    #: question tells apart.
    secrets: int | None = None
    total: float | None = None
    mean: float | None = None
    most: int | None = None
    proved: bool | None = None
    counts: dict[int, int] | None = field(default=None, hash=False)
    alike: tuple[tuple[str, ...], ...] = ()
    #: What the solver has to say in place of the table of openings.
    own_blocks: Sequence[Block] = field(default=(), hash=False, metadata=NOT_IN_JSON)
    #: What a report says for a draw, such as "no mate in 2".
    undecided: str = field(default="draw", metadata=NOT_IN_JSON)
    #: Whether there are openings whose value is not known.
    partial: bool = field(default=False, metadata=NOT_IN_JSON)

    def blocks(self) -> Iterator[Block]:
        states = "not counted" if self.states is None else f"{self.states:,}"
        is_timed = self.undecided != "draw"

        parts = [
            f"game: {self.game}",
            f"states: {states}",
            f"value: {self.verdict}",
        ]
        if self.solutions:
            parts.append(f"shortest solutions: {amount(self.solutions)}")
        # Where a draw is only a lack of time, no move is better for reaching it.
        hidden = {o.move for o in self.openings if is_timed and o.value == "draw"}
        if self.best_openings and not hidden.intersection(self.best_openings):
            parts.append(f"best openings: {listed(self.best_openings)}")
        if self.best_line and not hidden.intersection(self.best_openings):
            parts.append(f"best play: {line_of_play(self.best_line, self.endless)}")
        yield "\n".join(parts)
        if self.own_blocks:
            yield from self.own_blocks
            return
        yield Table(
            ("opening", "value"),
            [row for row in self.verdicts.items() if row[0] not in hidden],
        )
        if self.partial:
            yield "Other openings were not searched."
        if hidden and self.value != "draw":
            yield f"After any other opening: {self.undecided}."


class PuzzleFigures(NamedTuple):
    number: int
    name: str
    #: In chess. None where it follows the file's line.
    mate_in: int | None
    #: The first moves that solve it.
    keys: tuple[str, ...]
    #: Who solves: "X", which is White, or "O".
    side: str
    #: In a solitaire: the moves of the shortest solution, and how many are that short.
    length: int | None = None
    solutions: int | None = None


@dataclass(frozen=True)
class Collection(Solved):
    """Of a book."""

    puzzles: tuple[PuzzleFigures, ...] = ()
    #: Each with its `line` in the file and the `reason`.
    left_out: tuple[tuple[int, str], ...] = ()
    #: For each puzzle: the name of the side that solves, and what is asked.
    tasks: tuple[tuple[str, str], ...] = field(default=(), metadata=NOT_IN_JSON)

    def blocks(self) -> Iterator[Block]:
        yield (
            f"{self.game}: {counted(len(self.puzzles), 'puzzle')}, and"
            f" {len(self.left_out)} left out"
        )
        rows = [
            (
                puzzle.number,
                solver or None,
                kind or None,
                puzzle.length,
                puzzle.solutions and amount(puzzle.solutions),
                listed(puzzle.keys),
                puzzle.name or None,
            )
            for puzzle, (solver, kind) in zip(self.puzzles, self.tasks)
        ]
        heads = ">puzzle", "solver", "kind", ">length", ">solutions", "keys", "name"
        yield Table(heads, rows)


def solve(
    game: Any = "tic-tac-toe",
    *,
    start: str | Sequence[str | int] | None = None,
    horizon: int | None = None,
    mate_in: int | None = None,
    goal: str | None = None,
    quick: bool = False,
    limits: Limits = DEFAULT_LIMITS,
) -> Solved:
    """Solve a game, given as for `--game` or as an object.

    With `quick`, it searches for the value and one opening that keeps it.
    """
    recipe = Recipe(game=game, start=start, horizon=horizon, mate_in=mate_in, goal=goal)
    return guarded(_solve, recipe, limits, bool(quick))


def _of_a_book(book: Book) -> Solved:
    puzzles, tasks = [], []
    for name, keys, entry, solver, kind, mate_in, _ in book.chapters:
        figures = (
            entry.number,
            name,
            mate_in,
            keys,
            entry.person,
            *shortest_solutions(solver),
        )
        puzzles.append(PuzzleFigures(*figures))
        tasks.append((kind and entry.game.words.name_of(entry.person), kind))
    return Collection(
        book.rules.spec,
        None,
        "X",
        (),
        (),
        puzzles=tuple(puzzles),
        left_out=tuple(book.left_out),
        tasks=tuple(tasks),
    )


def _solve(recipe: Recipe, limits: Limits, quick: bool) -> Solved:
    try:
        return _report(analysis_of(recipe, limits, quick), quick)
    except MeetsDice:
        if not quick:
            raise
    return _report(analysis_of(recipe, limits), quick=False)


def _openings_to_rate(solver: Solver, quick: bool) -> Moves:
    """Return those that the solver rates, and all that start a shortest solution."""
    rules = solver.rules
    rated = solver.moves_to_rate(rules.start, quick)
    [best] = solver.values([rules.start])
    if not rules.goal.shortest(best):
        return rated
    [(moves, is_best)] = solver.options([rules.start])
    return {move: moves[move] for move in moves if move in rated or is_best(move)}


def _report(analysis: Analysis, quick: bool) -> Solved:
    if isinstance(analysis, Book):
        return _of_a_book(analysis)
    game, rules, solver = analysis.game, analysis.game.rules, analysis.solver
    for remark in analysis.remarks():
        progress.note(remark)
    start, side = rules.start, rules.mover(rules.start)
    moves, [here] = rules.moves(start), solver.values([start])
    known = _openings_to_rate(solver, quick) if moves else {}
    values = dict(zip(known, solver.values(list(known.values()))))
    after = {move: value.a_move_earlier() for move, value in values.items()}
    best, line = [], (tuple[str, ...](), False)
    if side and side != CHANCE and rules.goal.is_worth_playing(here):
        best = [
            move
            for move in known
            if not rules.goal.reports.loss(side, here, values[move])
        ]
        best.sort(key=lambda move: after[move].rank(side), reverse=True)
        line = line if quick else solver.best_line(start)
    figures = solver.figures()
    leader, (length, solutions) = rules.goal.leader, shortest_solutions(solver)
    return Solved(
        rules.spec,
        solver.count_states(),
        leader(here.worth),
        tuple(best),
        tuple(Opening(m, leader(v.worth), v.length, v.worth) for m, v in after.items()),
        *line,
        verdict=game.verdict(start, here),
        verdicts={move: game.verdict(moves[move], after[move]) for move in after},
        worth=here.worth,
        chances=here.chances,
        length=length,
        solutions=solutions,
        undecided=game.undecided(start),
        partial=len(known) < len(moves),
        own_blocks=figures.blocks,
        **figures.fields,
    )
