"""Report a game's states, value and best openings, for the `solve` command."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.game.goals import Goal
from generator.game.rules import Moves
from generator.game.values import Shares, Value
from generator.plan import guarded
from generator.presenting.book import Book
from generator.recipe import Recipe
from generator.recipe_analysis import analysis_of
from generator.reports.hidden import (
    StrategyRow,
    solution_of,
    strategy_blocks,
    strategy_rows,
)
from generator.solvers.analysis import Analysis
from generator.solvers.breadth import shortest_solutions
from generator.solvers.solver import Solver
from generator.support import progress
from generator.support.errors import MeetsDice, amount, counted, listed
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.support.report import NOT_IN_JSON, Block, Shown, Table, line_of_play
from generator.undeclared import note_peeking


class Opening(NamedTuple):
    """An opening is a first move, with the result of best play after it."""

    move: str
    value: str
    #: This counts both sides' moves under best play, with this one. A draw has None.
    moves_to_win: int | None
    worth: float


@dataclass(frozen=True)
class Solved(Shown):
    """This is the result of `solve`."""

    game: str
    #: This counts all reachable states, symmetric ones too, or is None if they were not
    #: listed.
    states: int | None
    #: The value is "X", "O" or "draw".
    value: str
    #: These first moves keep the value. The quickest wins or slowest losses come first.
    best_openings: tuple[str, ...]
    openings: tuple[Opening, ...]
    #: These are the best moves to the end or, if `endless`, until a position comes again.
    best_line: tuple[str, ...] = ()
    endless: bool = False
    #: These give the value in the game's own words, at the start and after each opening.
    verdict: str = ""
    verdicts: dict[str, str] = field(default_factory=dict, hash=False)
    #: This is the payoff under best play, or else 1, 0 or -1. With dice, it is the mean.
    worth: float | None = None
    #: With dice, this tells how likely each result is under best play.
    chances: Shares | None = None
    #: In a solitaire, these tell how long the shortest solutions are, and how many there are.
    length: int | None = None
    solutions: int | None = None
    #: A guessing game has this many secrets.
    secrets: int | None = None
    #: These are the sum, the mean and the most of the questions that the secrets take.
    total: float | None = None
    mean: float | None = None
    most: int | None = None
    #: This tells whether the questions are proved to be the best.
    proved: bool | None = None
    #: This maps each number of questions to how many secrets take that many.
    counts: dict[int, int] | None = field(default=None, hash=False)
    #: No question tells apart the secrets within each of these groups.
    alike: tuple[tuple[str, ...], ...] = ()
    #: In a hidden game, the two best responses to `strategy` gain this much together.
    exploitability: float | None = None
    #: In a hidden game, this has a row for all that each side may know under its best play.
    strategy: tuple[StrategyRow, ...] | None = field(default=None, hash=False)
    #: The solver may give these to show in place of the table of openings.
    own_blocks: Sequence[Block] = field(default=(), hash=False, metadata=NOT_IN_JSON)
    #: A report says this for a draw, such as "no mate in 2".
    undecided: str = field(default="draw", metadata=NOT_IN_JSON)
    #: This is true if there are openings whose value is not known.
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
    """These figures describe one puzzle of a book."""

    number: int
    name: str
    #: A chess puzzle is a mate in so many, or has None if it follows the file's line.
    mate_in: int | None
    #: The keys are the first moves that solve the puzzle.
    keys: tuple[str, ...]
    #: The side that solves is "X", which in chess is White, or "O".
    side: str
    #: In a solitaire, these tell how long the shortest solutions are, and how many there are.
    length: int | None = None
    solutions: int | None = None


@dataclass(frozen=True)
class Collection(Solved):
    """This is the result of `solve` for a book of puzzles."""

    puzzles: tuple[PuzzleFigures, ...] = ()
    #: Each entry that was left out has its `line` in the file, and the `reason`.
    left_out: tuple[tuple[int, str], ...] = ()
    #: For each puzzle, this gives the name of the side that solves, and what is asked.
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
    tries: int | None = None,
    quick: bool = False,
    limits: Limits = DEFAULT_LIMITS,
) -> Solved:
    """Solve a game, given as for `--game` or as an object.

    With `quick`, it searches for the value and one opening that keeps it.
    """
    recipe = Recipe(
        game=game, start=start, horizon=horizon, mate_in=mate_in, goal=goal, tries=tries
    )
    return guarded(_solve, recipe, limits, bool(quick))


def _report_book(book: Book) -> Solved:
    puzzles = []
    tasks = []
    for name, keys, entry, solver, kind, mate_in, _ in book.chapters:
        length, solutions = shortest_solutions(solver)
        puzzles.append(
            PuzzleFigures(
                entry.number, name, mate_in, keys, entry.person, length, solutions
            )
        )
        solvers_name = entry.game.words.name_of(entry.person) if kind else ""
        tasks.append((solvers_name, kind))
    return Collection(
        game=book.rules.spec,
        states=None,
        value="X",
        best_openings=(),
        openings=(),
        puzzles=tuple(puzzles),
        left_out=tuple(book.left_out),
        tasks=tuple(tasks),
    )


def _solve(recipe: Recipe, limits: Limits, quick: bool) -> Solved:
    """Solve the game, starting again without `quick` if the search meets dice."""
    try:
        return _report(analysis_of(recipe, limits, quick), quick)
    except MeetsDice:
        if not quick:
            raise
    return _report(analysis_of(recipe, limits), quick=False)


def _openings_to_rate(solver: Solver, quick: bool) -> Moves:
    """Return the openings that the solver rates, and all that start a shortest solution."""
    rules = solver.rules
    rated = solver.moves_to_rate(rules.start, quick)
    [best] = solver.values([rules.start])
    if not rules.goal.shortest(best):
        return rated
    [(moves, is_best)] = solver.options([rules.start])
    return {move: moves[move] for move in moves if move in rated or is_best(move)}


def _best_openings(
    goal: Goal, side: str, here: Value, values: Mapping[str, Value]
) -> list[str]:
    """Return the moves that give nothing away, the quickest wins or slowest losses first."""
    best = [move for move in values if not goal.reports.loss(side, here, values[move])]
    best.sort(key=lambda move: values[move].a_move_earlier().rank(side), reverse=True)
    return best


def _report(analysis: Analysis, quick: bool) -> Solved:
    if isinstance(analysis, Book):
        return _report_book(analysis)
    if analysis.rules.goal.is_hidden:
        return _report_hidden(analysis)
    return _report_game(analysis, quick)


def _report_hidden(analysis: Analysis) -> Solved:
    game = analysis.game
    rules = game.rules
    solution = solution_of(analysis)
    value = solution.value
    rows = strategy_rows(solution, game)
    # Where a side begins, its first row is the one for the start.
    own_rows = (row for row in rows if row.side == rules.mover(rules.start))
    opening_odds = next((row.odds for row in own_rows), {})
    return Solved(
        game=rules.spec,
        states=len(solution.form.table.states),
        value=rules.goal.leader(value.worth),
        best_openings=tuple(move for move in opening_odds if opening_odds[move]),
        openings=(),
        verdict=rules.goal.reports.value(value, game.words),
        worth=value.worth,
        chances=value.chances,
        exploitability=solution.exploitability,
        strategy=rows,
        own_blocks=tuple(strategy_blocks(rows, game, solution.exploitability)),
    )


def _report_game(analysis: Analysis, quick: bool) -> Solved:
    game = analysis.game
    rules = analysis.game.rules
    solver = analysis.solver
    for remark in analysis.remarks():
        progress.note(remark)
    start = rules.start
    side = rules.mover(rules.start)
    moves = rules.moves(start)
    [here] = solver.values([start])
    note_peeking(analysis, ["X", "O"], is_solved=True)
    known = _openings_to_rate(solver, quick) if moves else {}
    values = dict(zip(known, solver.values(list(known.values()))))
    after = {move: value.a_move_earlier() for move, value in values.items()}
    best = []
    best_line: tuple[str, ...] = ()
    endless = False
    if side and rules.goal.reports.chooses(side) and rules.goal.is_worth_playing(here):
        best = _best_openings(rules.goal, side, here, values)
        if not quick:
            best_line, endless = solver.best_line(start)
    figures = solver.figures()
    leader = rules.goal.leader
    length, solutions = shortest_solutions(solver)
    return Solved(
        game=rules.spec,
        states=solver.count_states(),
        value=leader(here.worth),
        best_openings=tuple(best),
        openings=tuple(
            Opening(move, leader(value.worth), value.length, value.worth)
            for move, value in after.items()
        ),
        best_line=best_line,
        endless=endless,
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
