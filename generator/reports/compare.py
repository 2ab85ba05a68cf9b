"""Measure the strategies side by side, for the `compare` command."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from time import perf_counter
from types import FunctionType, ModuleType
from typing import Any

from generator.game.rules import Rules
from generator.plan import guarded, plan
from generator.recipe import Recipe
from generator.recipe_analysis import analysis_of
from generator.reports.odds import Tally
from generator.reports.report_pipeline import ReportPipeline
from generator.solvers.solver import Solver
from generator.solvers.sums import Sums
from generator.strategies import STRATEGIES
from generator.strategies.minimax import SparingSearch
from generator.strategies.player import Player
from generator.support.arguments import as_paths
from generator.support.errors import IfprintError, TooBig, Unfit, amount, listed
from generator.support.limits import DEFAULT_LIMITS, PLAIN_STATES, Limits
from generator.support.report import Block, Shown, Table, exactly, if_known
from generator.support.stack import call_with_depth
from generator.support.user_file import is_player_file

#: About this many of a strategy's moves are timed, at most.
TIMED_MOVES = 1000


@dataclass(frozen=True)
class StrategyRow:
    """A row measures one strategy on one side, against uniformly random moves.

    The chances and the sizes are None if the script loops.
    """

    strategy: str
    side: str
    win: Fraction | None
    draw: Fraction | None
    loss: Fraction | None
    endings: int | None
    losing_lines: int | None
    shortest_loss: tuple[str, ...] | None
    #: This counts the nested script's lines, without the header and the input helper.
    lines: int | None
    seconds_per_move: float
    states_per_move: float
    #: This is 0 for a user's player, whose memory is in another process.
    memory_bytes: int
    games: str


@dataclass(frozen=True)
class Comparison(Shown):
    """This is the result of `compare`."""

    game: str
    rows: tuple[StrategyRow, ...]
    #: This tells why a strategy is missing, by "strategy" or "strategy as side".
    refused: dict[str, str]
    #: This maps X's strategy, and then O's, to the result: "X", "O" or "draw".
    matches: dict[str, dict[str, str]]
    #: Each kind of minimax visits so many states for the first move, or None past the limit.
    search: dict[str, int | None]
    sides: tuple[str, str] = ("X", "O")

    def blocks(self) -> Iterator[Block]:
        names = {**dict(zip("XO", self.sides)), "draw": "draw"}
        heads = "strategy,side,>win,>draw,>loss,>lost lines,shortest loss,>lines"
        heads += ",>us/move,>states/move,>bytes,games"
        rows = [
            (
                row.strategy,
                names[row.side],
                *(
                    if_known(exactly, chance)
                    for chance in (row.win, row.draw, row.loss)
                ),
                row.endings
                and f"{amount(row.losing_lines or 0)} of {amount(row.endings)}",
                f"{listed(row.shortest_loss or '-', ','):.60}",
                "it loops" if row.lines is None else amount(row.lines),
                f"{row.seconds_per_move * 1e6:,.1f}",
                f"{row.states_per_move:,.1f}",
                f"{row.memory_bytes:,}" if row.memory_bytes else None,
                row.games,
            )
            for row in self.rows
        ]
        yield f"{self.game}: chances are against uniformly random moves"
        yield Table(heads.split(","), rows)
        yield "\n".join(f"{name}: {cause}" for name, cause in self.refused.items())
        opponents = list(next(iter(self.matches.values()), []))
        matches = [(x, *map(names.get, to.values())) for x, to in self.matches.items()]
        yield Table((" \\ ".join(self.sides), *opponents), matches)
        plain = self.search.get("plain") or 1
        search = []
        for name, visits in self.search.items():
            if visits:
                search.append((name, amount(visits), f"{1 - visits / plain:.2%}"))
            else:
                search.append((name, "past the limit", ""))
        yield Table(("minimax, first move", ">states visited", ">saved"), search)


def compare(
    game: Any = "tic-tac-toe",
    *,
    start: str | Sequence[str | int] | None = None,
    horizon: int | None = None,
    mate_in: int | None = None,
    goal: str | None = None,
    players: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] = (),
    lookahead: int | None = None,
    decay: float = 0.99,
    limits: Limits = DEFAULT_LIMITS,
) -> Comparison:
    """Measure every built-in strategy, and then each file in `players`.

    `lookahead` applies to minimax.
    """
    base = Recipe(
        game=game,
        start=start,
        horizon=horizon,
        mate_in=mate_in,
        goal=goal,
        decay=decay,
        layout="nested",
    )
    files = as_paths("players", players)
    for name in files:
        if not is_player_file(name):
            raise IfprintError(
                f"compare shows every built-in strategy, so {name!r} needs no --strategy;"
                " that flag adds a player's FILE.py"
            )
    return guarded(_compare, base, limits, files, lookahead)


def _compare(
    base: Recipe, limits: Limits, files: list[str], lookahead: int | None
) -> Comparison:
    analysis = analysis_of(base, limits)
    rules = analysis.game.rules
    words = analysis.game.words
    rules.goal.require("compare")
    if analysis.solver.has_dice:
        raise Unfit(
            "only one strategy can play a game with dice, so there is nothing to compare;"
            " `ifprint grade` rates a player of your own"
        )
    sums = analysis.solver.sums(base.decay)
    rows = []
    refused = {}
    seated: dict[str, dict[str, Player]] = {"X": {}, "O": {}}
    for strategy in dict.fromkeys([*STRATEGIES, *files]):
        ahead = lookahead if strategy == "minimax" else None
        causes = {}
        for side in "XO":
            recipe = replace(base, strategy=strategy, computer=side, lookahead=ahead)
            try:
                pipeline = ReportPipeline(plan(recipe, limits, analysis))
                row, seated[side][strategy] = _measure(pipeline)
                rows.append(row)
            except (TooBig, Unfit) as error:
                causes[f"{strategy} as {words.name_of(side)}"] = str(error)
        if len(causes) == 2 and len(set(causes.values())) == 1:
            # Both sides are refused for one reason, so it is given once.
            causes = {strategy: causes.popitem()[1]}
        refused.update(causes)
    if not rows:
        raise TooBig(refused.get("quickest") or next(iter(refused.values())))
    matches = {
        x: {o: _match(rules, first, second) for o, second in seated["O"].items()}
        for x, first in seated["X"].items()
    }
    visits = _visits_by_search(rules, analysis.solver, sums) if sums else {}
    return Comparison(rules.spec, tuple(rows), refused, matches, visits, words.sides)


def _visits_by_search(
    rules: Rules, solver: Solver, sums: Sums
) -> dict[str, int | None]:
    """Count the states that each kind of minimax visits for the first move."""
    # Plain search visits the whole tree, and with memory each state once. Those two
    # are sums over the graph; what pruning saves can only be found by searching.
    visits: dict[str, int | None] = {"plain": sums.tree_size()}
    states = solver.count_states()
    if states:
        visits["remembering"] = states
    visits["alpha-beta"] = _visits(rules, sums.graph.depth, remember=False)
    visits["both"] = _visits(rules, sums.graph.depth, remember=True)
    return visits


def _measure(pipeline: ReportPipeline) -> tuple[StrategyRow, Player]:
    """Return a strategy's row of figures, and its player."""
    tree = pipeline.tree
    opening = pipeline.opening
    player = pipeline.player
    assert player and pipeline.computer
    tally = Tally(tree, [opening])
    win, draw, loss, endings, lost, lines = tally.odds(opening) or [None] * 6

    # Time one move at a time, as in live play, over the states in which the script moves.
    states = list(tree.choices(opening))
    choose = player.choose_along if pipeline.keeps_games_apart else player.choose
    states = states[:: len(states) // TIMED_MOVES + 1]
    player.forget()
    started = perf_counter()
    for state in states:
        choose([state])
    seconds = perf_counter() - started
    moves = max(1, len(states))

    data = player.data()
    row = StrategyRow(
        strategy=str(pipeline.recipe.strategy),
        side=pipeline.computer,
        win=win,
        draw=draw,
        loss=loss,
        endings=endings,
        losing_lines=lost,
        shortest_loss=tally.shortest_loss(opening),
        lines=lines,
        seconds_per_move=seconds / moves,
        states_per_move=player.visited / moves,
        memory_bytes=0 if data is None else bytes_held(data),
        games=pipeline.plan.strategy.games,
    )
    return row, player


def _match(rules: Rules, x: Player, o: Player) -> str:
    """Play one game between two players, and return "X", "O" or "draw"."""
    state = rules.start
    seen = set()
    x.visited = 0
    o.visited = 0
    while mover := rules.mover(state):
        if state in seen:
            return "draw"
        seen.add(state)
        [(_, state)] = (x if mover == "X" else o).choose([state])
    return rules.winner(state) or "draw"


def _visits(rules: Rules, depth: int, remember: bool) -> int | None:
    """Count the states that alpha-beta visits for the first move, or None past the limit."""
    search = SparingSearch(rules, PLAIN_STATES, remember=remember)
    try:
        call_with_depth(depth, partial(search.rate, rules.start))
    except TooBig:
        return None
    return search.visited


def bytes_held(root: object) -> int:
    """Return the size of `root` and all that it holds, apart from code and the rules."""
    total = 0
    seen = set()
    stack = [root]
    while stack:
        item = stack.pop()
        if id(item) in seen or isinstance(item, type | ModuleType | Rules):
            continue
        seen.add(id(item))
        if isinstance(item, FunctionType):
            stack += item.__closure__ or ()
            continue
        total += sys.getsizeof(item)
        stack += gc.get_referents(item)
        # A numpy view does not count the array that it looks into.
        if hasattr(item, "__array_interface__"):
            stack.append(getattr(item, "base", None))
    return total
