"""Measure how a game goes between players of each skill, for the `balance` command."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from math import inf
from sys import maxsize
from typing import Any

from generator import catalog
from generator.game import Game
from generator.game.cached_rules import CachedRules, OutOfWork
from generator.game.goals import Goal, without_points
from generator.game.rules import Rules, State
from generator.game.sizes import shows_dice
from generator.game.wrappers import horizon_of, playing_for, turns_of
from generator.plan import evaluation_of, guarded, opener_of
from generator.recipe import Recipe
from generator.reports.bars import Row
from generator.reports.fairness import PERFECT, TO_WIN, Balance, SolitaireBalance
from generator.reports.variants import Variants
from generator.solvers.analysis import UNSEARCHABLE, solver_of
from generator.solvers.nodes import NumberedRules
from generator.solvers.plain_graph import PlainGraph, TrialGraph
from generator.solvers.proof.solver import Proof
from generator.strategies.matches import Result, sampled, summed
from generator.strategies.yardsticks import (
    Casual,
    Farsighted,
    Perfect,
    Proving,
    Yardstick,
)
from generator.support import progress
from generator.support.arguments import as_count, as_path
from generator.support.errors import IfprintError, MeetsDice, TooBig, counted, unknown
from generator.support.limits import DEFAULT_LIMITS, PROOF_VISITS, Limits
from generator.support.memory import StateWeigher
from generator.support.output import Output
from generator.support.report import margin

STRONGER = ("2 ahead", "4 ahead", "perfect")
#: Each pair of players gets this share of the work, where the game is sampled.
PAIRINGS = {
    ("random", "random"): 0.1,
    ("casual", "casual"): 0.3,
    **{(name, name): 0.1 for name in STRONGER},
    **{pair: 0.1 for name in STRONGER for pair in ((name, "casual"), ("casual", name))},
}
#: Where the game is sampled, the stronger players' games may be too few. These pairs are
#: enough to show whether skill pays.
WEAKER = {("casual", "random"): 0.1, ("random", "casual"): 0.1}
#: With dice, the most points and the most wins call for other moves. So both are shown.
WINNING = {(TO_WIN, TO_WIN): 0.1, (TO_WIN, "casual"): 0.1, ("casual", TO_WIN): 0.1}
#: The work of sampling a big game is counted in moves made, and shared out from this sum.
WORK = 16_000_000
#: A move counts once more for each so many parts of its state.
PARTS = 64
#: A game is listed, which gives exact figures, if it has at most this many states.
LISTED_STATES = 170_000
#: The attempt to list a game may make this many moves.
LISTED_WORK = 4_000_000
#: The attempt to prove a big game's value may do this much work.
PROVING_WORK = 3_200_000
#: In a game of more states, each row is shown as soon as it is done.
QUICK_STATES = 20_000
#: A sampled row has this many games, if its share of the work allows.
GAMES = 2000
#: A sample of fewer games than this is not shown.
FEWEST_GAMES = 20

#: A pair names X's player, then O's.
Pair = tuple[str, str]
Evaluation = Callable[[State], float] | None


def balance(
    game: Any = "tic-tac-toe",
    output: str | os.PathLike[str] | None = None,
    *,
    start: str | Sequence[str | int] | None = None,
    horizon: int | None = None,
    mate_in: int | None = None,
    goal: str | None = None,
    games: int | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Balance | Variants:
    """Measure how a game goes between players of each skill.

    `output` is an .svg file for the bars. With `games`, every row is sampled. For a list of
    games, the result is a `Variants`.
    """
    recipes = [
        Recipe(game=one, start=start, horizon=horizon, mate_in=mate_in, goal=goal)
        for one in (game if isinstance(game, list | tuple) else [game])
    ]
    if not recipes or any(catalog.is_book(recipe.game) for recipe in recipes):
        raise IfprintError("balance needs a game, and not a book of puzzles")
    games = None if games is None else as_count("--games", games, 1)
    target = None if output is None else Output(as_path("output", output))
    if target and not target.path.lower().endswith(".svg"):
        raise unknown("kind of picture", target.path, [".svg"])
    found: list[Balance] = []
    for recipe in recipes:
        if len(recipes) > 1:
            progress.say(f"{len(found) + 1} of {len(recipes)}: {recipe.game}")
        found.append(guarded(_balance, recipe, limits, games))
        if found[-1].goal.seats != found[0].goal.seats:
            raise IfprintError("a solitaire cannot be set beside a game for two")
    result = Variants(tuple(found)) if isinstance(game, list | tuple) else found[0]
    if target:
        target.write(result.svg())
    return result


def _balance(recipe: Recipe, limits: Limits, games: int | None) -> Balance:
    game = opener_of(recipe)()
    goal = game.rules.goal
    goal.require("balance")
    price = game.rules.price + StateWeigher().weigh(game.rules.start) // PARTS
    rules = CachedRules(game.rules, price)
    evaluation = evaluation_of(recipe, game)
    listed = _listed(rules, limits)
    has_dice = listed.may_throw if listed else shows_dice(game.rules)

    # With nothing to rate positions by, looking two turns ahead is the same as casual play.
    is_casual = not (evaluation or goal.has_points)
    pairs = _pairs(
        goal, has_dice, is_sampled=not listed, skips_two=is_casual and not games
    )
    if listed:
        rating = evaluation and cache(lambda node: evaluation(listed.states[node]))
        results = _results_of_listed_game(listed, pairs, rating, games)
    else:
        results = _results_of_big_game(rules, pairs, evaluation, games, limits)
    rows = {}
    for pair, result in results:
        rows[pair] = _row(*pair, result, goal, has_dice)
        if not listed or len(listed.states) > QUICK_STATES:
            progress.say(rows[pair].in_a_line(game.words.sides))
    report = SolitaireBalance if goal.is_alone else Balance
    return report(
        rules.spec,
        tuple(rows.values()),
        tuple(pair for pair in pairs if pair not in rows),
        game.words.sides,
        goal,
        has_dice,
        _part_of(game),
        uses_hint=bool(evaluation) and any("ahead" in x for x, _ in rows),
        two_ahead_is_casual=is_casual and not (has_dice or goal.is_alone),
    )


def _pairs(
    goal: Goal, has_dice: bool, is_sampled: bool, skips_two: bool
) -> dict[Pair, float]:
    """Return the pairs of players that suit the game, each with its share of the work."""
    pairs = PAIRINGS | WEAKER if is_sampled else PAIRINGS
    if has_dice and goal.has_points and without_points(goal):
        pairs = pairs | WINNING
    left_out = {"2 ahead"} if skips_two and is_sampled else set()
    if has_dice or goal.is_alone:
        left_out = {"2 ahead", "4 ahead"}
    return {
        (x, o): part
        for (x, o), part in pairs.items()
        if left_out.isdisjoint((x, o)) and (x == o or not goal.is_alone)
    }


def _part_of(game: Game) -> str:
    """Describe the game's start and horizon, in words that follow its name."""
    horizon = horizon_of(game.rules)
    turns = turns_of(game.rules)
    start = f", from {game.start_text}" if game.start_text else ""
    if turns:
        return f"{start}, for {counted((turns + 1) // 2, 'turn')}"
    return f"{start}, for {counted(horizon, 'move')}" if horizon else start


def _listed(rules: CachedRules, limits: Limits) -> NumberedRules | None:
    """List the game's states, or return None if there are too many."""
    most = limits.max_states or LISTED_STATES
    if rules.inner.extent().exceeds(most):
        return None
    allowed = min(LISTED_WORK * rules.price, WORK // 2)
    rules.work_left = inf if limits.max_states else allowed
    graph = TrialGraph(rules, maxsize)
    with suppress(OutOfWork):
        return NumberedRules(graph) if graph.explore(most) else None
    return None


def _as_seen_by(name: str, rules: Rules) -> Rules:
    """Return the rules with the goal that the named player plays for."""
    goal = without_points(rules.goal)
    return playing_for(rules, goal) if goal and name == TO_WIN else rules


def _player(name: str, rules: Rules, evaluation: Evaluation) -> Yardstick:
    if name in PERFECT:
        return Perfect(solver_of(PlainGraph(_as_seen_by(name, rules), maxsize)))
    if name.endswith("ahead"):
        return Farsighted(rules, int(name[0]), evaluation)
    return Casual(rules) if name == "casual" else Yardstick(rules)


def _play(
    rules: Rules, players: Mapping[str, Yardstick], pair: Pair, games: int
) -> Result | None:
    """Sample so many games between a pair, or as many as the work allows."""
    x, o = pair
    plays = {"X": players[x].play, "O": players[o].play}
    return sampled(
        rules, plays, games, f"{x} against {o}", (OutOfWork, TooBig, MeetsDice)
    )


def _results_of_listed_game(
    rules: NumberedRules,
    pairs: Mapping[Pair, float],
    evaluation: Evaluation,
    games: int | None,
) -> Iterator[tuple[Pair, Result]]:
    """Yield each pair's result, summed exactly where it can be and else sampled."""
    players = {
        name: _player(name, rules, evaluation)
        for name in dict.fromkeys(x for x, _ in pairs)
    }
    options = {name: cache(player.options) for name, player in players.items()}
    for x, o in pairs:
        exact = None if games else summed(rules, {"X": options[x], "O": options[o]})
        result = exact or _play(rules, players, (x, o), games or GAMES)
        assert result
        yield (x, o), result


def _results_of_big_game(
    rules: CachedRules,
    pairs: Mapping[Pair, float],
    evaluation: Evaluation,
    games: int | None,
    limits: Limits,
) -> Iterator[tuple[Pair, Result]]:
    """Yield each pair's sampled result, but skip a stronger pair with too few games."""
    solved: dict[str, Yardstick | None] = {}

    def play(pair: Pair, part: float) -> Result | None:
        if any(name in PERFECT and not solved[name] for name in pair):
            return None
        players = {
            name: solved.get(name) or _player(name, rules, evaluation) for name in pair
        }
        rules.work_left = inf if games else part * WORK
        result = _play(rules, players, pair, games or GAMES)
        if games or (result and result.games >= FEWEST_GAMES):
            return result
        if set(pair) & {*STRONGER, TO_WIN}:
            return None
        rules.work_left = inf
        return _play(rules, players, pair, FEWEST_GAMES)

    for pair, part in pairs.items():
        if pair[0] in PERFECT and pair[0] not in solved:
            rules.work_left = inf if games or limits.max_states else PROVING_WORK
            solved[pair[0]] = _prover(pair[0], rules, limits)
        result = play(pair, part)
        if result:
            yield pair, result


def _prover(name: str, rules: CachedRules, limits: Limits) -> Yardstick | None:
    """Return a perfect player, if the game can be proved or, with dice, listed."""
    if shows_dice(rules.inner):
        with suppress(TooBig):
            graph = PlainGraph(_as_seen_by(name, rules.inner), limits.max_states)
            return Perfect(solver_of(graph))
        return None
    if not rules.inner.extent().exceeds(UNSEARCHABLE):
        proof = Proof(rules, max(limits.max_states or 0, PROOF_VISITS))
        with suppress(OutOfWork, TooBig, MeetsDice):
            proof.worths([rules.start])
            return Proving(proof)
    return None


def _row(x: str, o: str, result: Result, goal: Goal, has_dice: bool) -> Row:
    (x_wins, draws, o_wins, steps, lead), games, stopped = result
    # With no dice, perfect play gives the same result in every game.
    is_certain = not games or (x == o == "perfect" and not (has_dice or stopped))
    return Row(
        x=x,
        o=None if goal.is_alone else o,
        x_wins=float(x_wins),
        draws=float(draws),
        o_wins=float(o_wins),
        moves=None if steps is None else float(steps),
        exact=not games,
        games=games or None,
        margin=0 if is_certain else margin(games),
        stopped=stopped,
        lead=float(lead) if goal.has_points else None,
        can_be_won=bool(without_points(goal)),
    )
