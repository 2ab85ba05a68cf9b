"""`compare`: the strategies side by side. Every figure is computed or measured afresh."""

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
from generator.plan import analysis_of, guarded, plan
from generator.recipe import Recipe
from generator.reports.odds import Tally
from generator.reports.report_pipeline import ReportPipeline
from generator.strategies import STRATEGIES
from generator.strategies.minimax import SparingSearch
from generator.strategies.player import Player
from generator.support.arguments import as_paths
from generator.support.errors import IfprintError, TooBig, Unfit, amount, listed
from generator.support.limits import DEFAULT_LIMITS, PLAIN_STATES, Limits
from generator.support.report import Block, Shown, Table, exactly, if_known
from generator.support.stack import call_with_depth
from generator.support.user_file import is_player_file

TIMED_MOVES = 1000


@dataclass(frozen=True)
class StrategyRow:
    """One strategy on one side. Chances are against uniformly random moves.

    They and the sizes are None if the script loops.
    """

    strategy: str
    side: str
    win: Fraction | None
    draw: Fraction | None
    loss: Fraction | None
    endings: int | None
    losing_lines: int | None
    shortest_loss: tuple[str, ...] | None
    #: Of the nested script, without the header and the input helper.
    lines: int | None
    seconds_per_move: float
    states_per_move: float
    #: 0 for a user's player, whose memory is in another process.
    memory_bytes: int
    games: str


@dataclass(frozen=True)
class Comparison(Shown):
    game: str
    rows: tuple[StrategyRow, ...]
    #: Why a strategy is missing, by "strategy" or "strategy as side".
    refused: dict[str, str]
    #: X's strategy, then O's, to the result: "X", "O" or "draw".
    matches: dict[str, dict[str, str]]
    #: States that minimax visits for the first move. None is past the limit.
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
        search = [
            (
                (name, amount(n), f"{1 - n / plain:.2%}")
                if n
                else (name, "past the limit", "")
            )
            for name, n in self.search.items()
        ]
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
    """Every built-in strategy, then each file in `players`. `lookahead` is for minimax."""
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
    rows, refused = [], {}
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
        same = len(causes) == 2 and len(set(causes.values())) == 1
        refused.update({strategy: causes.popitem()[1]} if same else causes)
    if not rows:
        raise TooBig(refused.get("quickest") or next(iter(refused.values())))
    matches = {
        x: {o: _match(rules, first, second) for o, second in seated["O"].items()}
        for x, first in seated["X"].items()
    }
    # Plain search visits the whole tree, and with memory each state once. Those two
    # are sums over the graph; what pruning saves can only be found by searching.
    visits: dict[str, int | None] = {}
    if sums:
        visits["plain"] = sums.tree_size()
        states = analysis.solver.count_states()
        if states:
            visits["remembering"] = states
        for name, remember in ("alpha-beta", False), ("both", True):
            visits[name] = _visits(rules, sums.graph.depth, remember)
    return Comparison(rules.spec, tuple(rows), refused, matches, visits, words.sides)


def _measure(pipeline: ReportPipeline) -> tuple[StrategyRow, Player]:
    tree, opening, player = pipeline.tree, pipeline.opening, pipeline.player
    assert player and pipeline.computer
    tally = Tally(tree, [opening])
    win, draw, loss, endings, lost, lines = tally.odds(opening) or [None] * 6

    # One move at a time, as in live play, over the states in which the script moves.
    states = list(tree.choices(opening))
    choose = player.choose_along if pipeline.keeps_games_apart else player.choose
    states = states[:: len(states) // TIMED_MOVES + 1]
    player.forget()
    started = perf_counter()
    for state in states:
        choose([state])
    seconds, moves = perf_counter() - started, max(1, len(states))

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
    state, seen = rules.start, set()
    x.visited = o.visited = 0
    while mover := rules.mover(state):
        if state in seen:
            return "draw"
        seen.add(state)
        [(_, state)] = (x if mover == "X" else o).choose([state])
    return rules.winner(state) or "draw"


def _visits(rules: Rules, depth: int, remember: bool) -> int | None:
    search = SparingSearch(rules, PLAIN_STATES, remember=remember)
    try:
        call_with_depth(depth, partial(search.rate, rules.start))
    except TooBig:
        return None
    return search.visited


def bytes_held(root: object) -> int:
    """The size of `root` and all that it holds, apart from code and the game's rules."""
    total, seen, stack = 0, set(), [root]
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
