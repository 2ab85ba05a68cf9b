"""Rate each move in a position, and say why the computer picks its own, for `explain`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator import catalog
from generator.game import Game
from generator.game.goals.report_words import GuessReports
from generator.game.rules import Moves, State, odds_by_outcome
from generator.game.values import loss_of
from generator.game.wrappers import Line
from generator.plan import guarded, plan, with_implied
from generator.presenting.coach import Coach
from generator.recipe import Recipe
from generator.recipe_analysis import analysis_for_a_script
from generator.reports.explanation import Explanation, MoveFigures, PlayedMove
from generator.reports.hidden import HiddenExplanation, explain_hidden
from generator.reports.odds import Rating, odds_from, rate
from generator.reports.report_pipeline import ReportPipeline
from generator.reports.script_lines import NEVER, InScript, find_place
from generator.sides import computers_side
from generator.solvers.solver import Knowledge
from generator.strategies.minimax_player import Minimax, Visit, rating_after
from generator.support.arguments import as_moves
from generator.support.limits import DEFAULT_LIMITS, Limits


class _Decision(NamedTuple):
    """A decision is the computer's move and its reason, or else only a likely move."""

    chosen: str | None = None
    rule: str | None = None
    likely: str | None = None


def _played(pipeline: ReportPipeline, path: Sequence[str]) -> Iterator[PlayedMove]:
    """Yield each move so far, judged by the coach where the solver allows."""
    game = pipeline.game
    solver = pipeline.solver
    coach = Coach(game, solver) if solver and not solver.why_not_every_move else None
    state = game.rules.start
    for move in path:
        side = game.rules.turn(state)
        child = game.rules.moves(state)[move]
        if solver and coach:
            best, losses = coach.advice(state)
            loss = loss_of(side, *solver.worths([state, child])) if best else 0
            yield PlayedMove(move, side, loss, best, losses.get(move))
        else:
            yield PlayedMove(move, side)
        state = child


def explain(
    recipe: Recipe,
    *,
    moves: str | Sequence[str] | None = None,
    board: str | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Explanation | HiddenExplanation:
    """Explain the position after both sides' `moves`, or on `board`, or at the start."""
    return guarded(_explain, recipe, limits, as_moves(moves), board)


def _is_sure(
    pipeline: ReportPipeline, state: State, place: InScript, by_moves: bool
) -> bool:
    """Tell whether the script surely makes the player's move, without reading the script."""
    player = pipeline.player
    solver = pipeline.solver
    if pipeline.player_is_the_scripts or pipeline.game.rules.width(state) == 1:
        return True
    if player and player.remembers:
        # A board does not say which game has led to it.
        return by_moves
    if place.no_line == NEVER or not solver:
        return place.no_line == NEVER
    if pipeline.recipe.strategy == "quickest" and not pipeline.plan.stands_in:
        [(moves, is_best)] = solver.options([state])
        return sum(map(is_best, moves)) == 1
    if solver.knows < Knowledge.LENGTHS:
        return False
    value, *after = solver.worths([state, *pipeline.game.rules.children(state)])
    return after.count(value) == 1


def _decide(
    pipeline: ReportPipeline, so_far: Line, place: InScript, by_moves: bool
) -> _Decision:
    """Return the move that the script makes after a game so far, if the computer is to move."""
    player = pipeline.player
    if not player or pipeline.game.rules.mover(so_far.state) != pipeline.computer:
        return _Decision()
    chosen, rule = player.decide_along(so_far)
    if place.move and place.move != chosen:
        return _Decision(
            place.move, "the game by which the script reaches this position"
        )
    if not place.move and not _is_sure(pipeline, so_far.state, place, by_moves):
        return _Decision(likely=chosen)
    return _Decision(chosen, rule)


def _verdict(game: Game, state: State, rating: Rating, extra_moves: int) -> str | None:
    """Word a state's value, counting the `extra_moves` that lead to it in its length."""
    # Next to a score, the length has a column of its own.
    if rating.score is not None or rating.moves_to_end is None:
        return rating.in_words(game, state, None)
    return rating.in_words(game, state, rating.moves_to_end + extra_moves)


def _figures_of_moves(
    pipeline: ReportPipeline,
    state: State,
    legal: Moves,
    ratings: Sequence[Rating],
    search: Visit | None,
    chosen: str | None,
) -> Iterator[MoveFigures]:
    """Yield each move's figures, given the rating of `state` and then those of its moves."""
    game = pipeline.game
    is_exact = not pipeline.recipe.lookahead
    here, *after = ratings
    weights = odds_by_outcome(game.rules, state)
    all_odds = odds_from(pipeline, list(legal.values()))
    for move, rating, odds in zip(legal, after, all_odds):
        visit = search.below.get(move) if search else None
        length = rating.moves_to_end
        yield MoveFigures(
            move=move,
            value=rating.value,
            moves_to_end=None if length is None else length + 1,
            score=rating.score,
            basis=rating.basis,
            win_chance=odds.win if odds else None,
            lines=odds.lines if odds else None,
            chosen=move == chosen,
            verdict=_verdict(game, legal[move], rating, 1),
            rating=rating_after(game, visit, is_exact) if visit else None,
            visits=visit.visits if visit else None,
            worth=rating.worth,
            chances=rating.chances,
            odds=Fraction(weights[move], sum(weights.values())) if weights else None,
            loss=here.loss(game, state, rating),
        )


def _explain(
    recipe: Recipe, limits: Limits, moves: str | Sequence[str] | None, board: str | None
) -> Explanation | HiddenExplanation:
    recipe = with_implied(recipe)
    analysis = analysis_for_a_script(recipe, limits)
    if analysis.rules.goal.is_hidden:
        computers_side(recipe, analysis.game)  # It refuses the flags that would peek.
        return explain_hidden(analysis, moves, board)
    if isinstance(analysis.rules.goal.reports, GuessReports):
        computers_side(recipe, analysis.game)  # It refuses the flags for two players.
        return catalog.advice_for_guessing(analysis, moves, board)
    pipeline = ReportPipeline(plan(recipe, limits, analysis, live=True))
    return _explain_position(pipeline, moves, board)


def _explain_position(
    pipeline: ReportPipeline, moves: str | Sequence[str] | None, board: str | None
) -> Explanation:
    game = pipeline.game
    player = pipeline.player
    if player:
        player.require_whole_game()
    state, path = pipeline.find_position(moves, board)
    turn = game.rules.mover(state)
    # The script comes first, since other questions could sway what a search proves.
    place = find_place(pipeline, state, path)
    chosen, rule, likely = _decide(
        pipeline, Line(state, tuple(path)), place, board is None
    )
    search = player.trace(state, 1) if isinstance(player, Minimax) and turn else None
    solver = pipeline.solver
    legal = solver.moves_to_explain(state) if solver else game.rules.moves(state)
    ratings = rate(pipeline, [state, *legal.values()])
    here = ratings[0]
    best_line, endless = solver.best_line(state) if solver else ((), False)
    return Explanation(
        board=game.show(state, "O" if pipeline.computer == "X" else "X"),
        turn=turn,
        computer=pipeline.computer,
        value=here.value,
        score=here.score,
        moves=tuple(_figures_of_moves(pipeline, state, legal, ratings, search, chosen)),
        chosen=chosen,
        rule=rule,
        line=place.line,
        no_line=place.no_line,
        likely=likely,
        best_line=best_line,
        endless=endless,
        verdict=_verdict(game, state, here, 0) if turn else game.ended(state),
        visits=search.visits if search else None,
        sides=game.words.sides,
        undecided=game.undecided(state),
        worth=here.worth,
        chances=here.chances,
        played=tuple(_played(pipeline, path if board is None else ())),
        goal=game.rules.goal,
    )
