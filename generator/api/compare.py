"""`compare`: the strategies side by side. Every figure is computed or measured afresh."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from time import perf_counter

from generator.games.base import Game
from generator.graph.figures import Solution
from generator.pipeline import Pipeline
from generator.recipe import Recipe
from generator.reports.memory import bytes_held
from generator.reports.odds import Tally
from generator.strategies import STRATEGIES
from generator.strategies.minimax import SparingSearch
from generator.strategies.player import Player
from generator.support.errors import IfprintError
from generator.support.limits import DEFAULT_LIMITS, PLAIN_STATES, Limits
from generator.support.stack import call_with_depth

TIMED_MOVES = 1000


@dataclass(frozen=True)
class Row:
    """One strategy on one side. Chances are against uniformly random moves."""

    strategy: str
    side: str
    win: Fraction
    draw: Fraction
    loss: Fraction
    endings: int
    losing_lines: int
    shortest_loss: tuple[str, ...] | None
    #: Of the nested script, without the header and the input helper.
    lines: int
    seconds_per_move: float
    states_per_move: float
    memory_bytes: int
    games: str


@dataclass(frozen=True)
class Comparison:
    game: str
    rows: tuple[Row, ...]
    #: Why a strategy is missing, by "strategy" or "strategy as side".
    refused: dict[str, str]
    #: X's strategy, then O's, to the result: "X", "O" or "draw".
    matches: dict[str, dict[str, str]]
    #: States that minimax visits for the first move. None is past the limit.
    search: dict[str, int | None]


def compare(
    game: str = "tic-tac-toe", *, decay: float = 0.99, limits: Limits = DEFAULT_LIMITS
) -> Comparison:
    base = Recipe(game=game, decay=decay)
    solution = Pipeline(base, limits).solution
    rows, refused = [], {}
    players: dict[str, dict[str, Player]] = {"X": {}, "O": {}}
    for strategy in STRATEGIES:
        causes = {}
        for side in "XO":
            recipe = replace(base, strategy=strategy, computer=side)
            pipeline = Pipeline(recipe, limits, solution)
            try:
                rows.append(_measure(pipeline))
                players[side][strategy] = pipeline.player
            except IfprintError as error:
                causes[f"{strategy} as {side}"] = str(error)
        same = len(causes) == 2 and len(set(causes.values())) == 1
        refused.update({strategy: causes.popitem()[1]} if same else causes)
    if not rows:
        raise IfprintError(next(iter(refused.values())))
    matches = {
        x: {
            o: _match(solution.game, first, second)
            for o, second in players["O"].items()
        }
        for x, first in players["X"].items()
    }
    return Comparison(base.game, tuple(rows), refused, matches, _savings(solution))


def _measure(pipeline: Pipeline) -> Row:
    tree, opening, player = pipeline.tree, pipeline.opening, pipeline.player
    tally = Tally(tree, pipeline.solution.graph, [opening])
    odds = tally.odds(opening)

    # One move at a time, as in live play, over the states in which the script moves.
    states = list(tree.choices)
    states = states[:: len(states) // TIMED_MOVES + 1]
    player.visited, started = 0, perf_counter()
    for state in states:
        player.choose([state])
    seconds, moves = perf_counter() - started, max(1, len(states))

    strategy = pipeline.recipe.strategy
    return Row(
        strategy=strategy,
        side=pipeline.computer,
        win=odds.win,
        draw=odds.draw,
        loss=odds.loss,
        endings=odds.endings,
        losing_lines=odds.lost_endings,
        shortest_loss=tally.shortest_loss(opening),
        lines=odds.lines,
        seconds_per_move=seconds / moves,
        states_per_move=player.visited / moves,
        memory_bytes=bytes_held(player.data()),
        games=STRATEGIES[strategy],
    )


def _match(game: Game, x: Player, o: Player) -> str:
    state = game.start
    x.visited = o.visited = 0
    while mover := game.mover(state):
        [(_, state)] = (x if mover == "X" else o).choose([state])
    return game.winner(state) or "draw"


def _savings(solution: Solution) -> dict[str, int | None]:
    game, graph = solution.game, solution.graph
    # Plain search visits the whole tree, and with memory each state once. Those two
    # are sums over the graph; what pruning saves can only be found by searching.
    visits: dict[str, int | None] = {
        "plain": solution.look_up(solution.tree_sizes, [game.start])[0],
        "remembering": graph.states,
    }
    for name, remember in ("alpha-beta", False), ("both", True):
        search = SparingSearch(game, PLAIN_STATES, remember=remember)
        try:
            call_with_depth(graph.depth, partial(search.rate, game.start))
            visits[name] = search.visited
        except IfprintError:
            visits[name] = None
    return visits
