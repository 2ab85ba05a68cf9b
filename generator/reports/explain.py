"""Rate each move in a position, and say why the computer picks its own, for `explain`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from generator.game import Game
from generator.game.goals import WIN, Goal
from generator.game.rules import Moves, State, odds_by_outcome
from generator.game.values import CHANCE, Shares, loss_of
from generator.game.wrappers import Line
from generator.plan import guarded, plan, with_implied
from generator.presenting.coach import Coach
from generator.recipe import Recipe
from generator.recipe_analysis import analysis_for_a_script
from generator.reports.hidden import HiddenExplanation, explain_hidden
from generator.reports.odds import Rating, odds_from, rate
from generator.reports.report_pipeline import ReportPipeline
from generator.reports.script_lines import NEVER, InScript, find_place
from generator.sides import computers_side
from generator.solvers.solver import Knowledge
from generator.strategies.minimax_player import Minimax, Visit, rating_after
from generator.support.arguments import as_moves
from generator.support.errors import amount, listed
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.support.report import (
    NOT_IN_JSON,
    Block,
    Shown,
    Table,
    exactly,
    if_known,
    line_of_play,
    percent,
)


@dataclass(frozen=True)
class MoveFigures:
    """These figures rate one move; any that the solver or strategy cannot give is None."""

    move: str
    #: This is the result of best play after the move: "X", "O" or "draw".
    value: str | None
    #: The count includes this move.
    moves_to_end: int | None
    #: This is the averaged score after the move, positive for X.
    score: float | None
    #: This tells where the score comes from: "ending", "decisive" or "mean".
    basis: str | None
    #: This is the computer's chance to win against uniformly random moves.
    win_chance: Fraction | None
    #: This counts the script's lines below the move, in the nested layout.
    lines: int | None
    chosen: bool
    #: This is the value in the game's own words.
    verdict: str | None = None
    #: These tell what minimax found out about the move, and how many states that took.
    rating: str | None = None
    visits: int | None = None
    worth: float | None = None
    #: In a game with dice, these are the chances of each result after the move.
    chances: Shares | None = None
    #: At a throw, this is the chance of the outcome itself.
    odds: Fraction | None = None
    #: In a game with points or dice, this is what the move gives away.
    loss: str | None = None


@dataclass(frozen=True)
class PlayedMove:
    """This is one of the moves so far, with a judgement of it if a solver can give one."""

    move: str
    #: The side is "X", "O" or "chance".
    side: str
    gives_away: float | None = None
    best: tuple[str, ...] = ()
    #: This says in words what is wrong with the move.
    mistake: str | None = None


@dataclass(frozen=True)
class Explanation(Shown):
    """This is the result of `explain`."""

    board: str
    #: This is the side to move, or None when the game is over.
    turn: str | None
    #: This is the computer's side, or None for two people.
    computer: str | None
    value: str | None
    score: float | None
    moves: tuple[MoveFigures, ...]
    #: When the computer is to move, these are its move and the rule that decided it.
    chosen: str | None
    rule: str | None
    #: These give the position's line in the recipe's script, or else why it has none.
    line: int | None
    no_line: str | None
    #: These are the best moves to the end or, if `endless`, until a position comes again.
    best_line: tuple[str, ...] = ()
    endless: bool = False
    verdict: str | None = None
    visits: int | None = None
    sides: tuple[str, str] = ("X", "O")
    #: A report says this for a draw, such as "no mate in 2".
    undecided: str = field(default="draw", metadata=NOT_IN_JSON)
    #: Where the script's move cannot be known, this is one that it might make.
    likely: str | None = None
    worth: float | None = None
    chances: Shares | None = None
    played: tuple[PlayedMove, ...] = ()
    goal: Goal = field(default=WIN, metadata=NOT_IN_JSON)

    @property
    def _names(self) -> Mapping[str, str]:
        return dict(zip("XO", self.sides))

    @property
    def _computers_name(self) -> str:
        return self._names[self.computer] if self.computer else ""

    def blocks(self) -> Iterator[Block]:
        yield self.board
        yield from self._review()
        if self.turn is None:
            yield f"The game is over: {self.verdict}."
        else:
            yield self._summary(self.turn)
            yield self._table_of_moves(self.turn)
        yield self._conclusion()

    def _review(self) -> Iterator[Block]:
        """Yield the table of the mistakes among the moves so far."""
        rows = [
            (
                number,
                None if self.goal.is_alone else self._names[played.side],
                played.move,
                played.mistake,
                listed(played.best),
            )
            for number, played in enumerate(self.played, 1)
            if played.mistake
        ]
        yield Table((">number", "side", "move", "mistake", "best"), rows)
        if not rows and any(played.best for played in self.played):
            yield "No move so far gave anything away."

    def _summary(self, turn: str) -> str:
        """Say who is to move, and what the position is worth."""
        role = ""
        if self.computer:
            role = "the computer" if turn == self.computer else "you"
        if turn == CHANCE:
            facts = ["The dice are thrown."]
        else:
            facts = [self.goal.reports.to_move(self._names[turn], role)]
        if self.verdict:
            facts.append(f"Value: {self.verdict}.")
        if self.visits is not None:
            facts.append(f"Minimax visits {self.visits:,} states.")
        elif self.score is not None:
            facts.append(f"Score: {self.score:+.6f} ({self._names['X']} positive).")
        return " ".join(facts)

    def _table_of_moves(self, turn: str) -> Table:
        is_searched = self.visits is not None
        is_timed = self.undecided != "draw"
        heads = (
            "",
            "throw" if turn == CHANCE else self.goal.reports.noun(turn),
            ">odds",
            "value",
            ">gives away",
            ">to end",
            "rating",
            ">visits",
            ">score",
            "basis",
            f">{self._computers_name or self._names['X']} beats random",
            ">lines",
        )
        rows = [
            (
                "*" if move.chosen else "",
                move.move,
                if_known(exactly, move.odds),
                "" if is_timed and move.value == "draw" else move.verdict,
                move.loss,
                None if move.score is None else move.moves_to_end,
                move.rating,
                if_known(amount, move.visits),
                None if is_searched else if_known("{:+.6f}".format, move.score),
                None if is_searched or move.score is None else move.basis,
                if_known(percent, move.win_chance),
                if_known(amount, move.lines),
            )
            for move in self.moves
        ]
        return Table(heads, rows)

    def _conclusion(self) -> str:
        """Give the computer's choice, the best line, and the place in the script."""
        computer = self._computers_name
        parts = []
        if self.chosen is not None:
            plays = self.goal.reports.plays.format(computer, self.chosen)
            parts.append(f"* {plays} Decided by: {self.rule}.")
        elif self.likely is not None:
            parts.append(
                f"The script's move is not known here. {computer} might play {self.likely}."
            )
        elif self.turn in ("X", "O") and not (self.goal.is_alone or self.goal.computer):
            parts.append(f"To see a choice here, add --computer {self.turn.lower()}.")
        if self.best_line:
            parts.append(f"Best play: {line_of_play(self.best_line, self.endless)}.")
        if self.line:
            parts.append(f"This position is at line {self.line} of the script.")
        else:
            parts.append(f"No line in the script: {self.no_line}.")
        return "\n".join(parts)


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
