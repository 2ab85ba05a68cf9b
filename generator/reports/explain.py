"""`explain`: each legal move in one position, and why the computer picks its own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from generator.game.goals import WIN, Goal
from generator.game.rules import State, odds_by_outcome
from generator.game.values import CHANCE, Shares, loss_of
from generator.game.wrappers import Line
from generator.plan import guarded, plan
from generator.presenting.coach import Coach
from generator.recipe import Recipe
from generator.reports.odds import Rating, odds_from, rate
from generator.reports.report_pipeline import ReportPipeline
from generator.reports.script_lines import NEVER, InScript, find_place
from generator.solvers.solver import Knowledge
from generator.strategies.minimax_player import Minimax, rating_after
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
    """A field is None where the game's solver, or the strategy, cannot give it."""

    move: str
    #: The result of best play after it: "X", "O" or "draw".
    value: str | None
    #: Counting this move.
    moves_to_end: int | None
    #: The averaged score after it, X positive.
    score: float | None
    #: Where the score comes from: "ending", "decisive" or "mean".
    basis: str | None
    #: The computer's, against uniformly random moves.
    win_chance: Fraction | None
    #: In the nested layout.
    lines: int | None
    chosen: bool
    #: The value in the game's own words.
    verdict: str | None = None
    #: What minimax found out about the move, and the states that it visited to do so.
    rating: str | None = None
    visits: int | None = None
    worth: float | None = None
    #: In a game with dice: the chance of each result after it; and at a throw, its own.
    chances: Shares | None = None
    odds: Fraction | None = None
    #: In a game with points or dice, what it gives away.
    loss: str | None = None


@dataclass(frozen=True)
class PlayedMove:
    """One of the moves so far. The rest is None and empty where no solver can rate it."""

    move: str
    #: "X", "O" or "chance".
    side: str
    gives_away: float | None = None
    best: tuple[str, ...] = ()
    #: What is wrong with it, in words.
    mistake: str | None = None


@dataclass(frozen=True)
class Explanation(Shown):
    board: str
    #: Who moves. None when the game is over.
    turn: str | None
    #: None for two people.
    computer: str | None
    value: str | None
    score: float | None
    moves: tuple[MoveFigures, ...]
    #: The computer's move and the rule that decided it, when it is to move.
    chosen: str | None
    rule: str | None
    #: Where the position stands in the recipe's script, or else why it does not.
    line: int | None
    no_line: str | None
    #: Both sides' best moves to the end, or if `endless`, until a position comes again.
    best_line: tuple[str, ...] = ()
    endless: bool = False
    verdict: str | None = None
    visits: int | None = None
    sides: tuple[str, str] = ("X", "O")
    #: What a report says for a draw, such as "no mate in 2".
    undecided: str = field(default="draw", metadata=NOT_IN_JSON)
    #: Where the script's move cannot be known, and `chosen` is None: one that it might make.
    likely: str | None = None
    worth: float | None = None
    chances: Shares | None = None
    played: tuple[PlayedMove, ...] = ()
    goal: Goal = field(default=WIN, metadata=NOT_IN_JSON)

    def blocks(self) -> Iterator[Block]:
        names = dict(zip("XO", self.sides))
        computer, searched = names.get(self.computer or "", ""), self.visits is not None
        is_timed = self.undecided != "draw"

        yield self.board
        yield from self._review(names)
        if self.turn is None:
            yield f"The game is over: {self.verdict}."
        else:
            role = (
                ("the computer" if self.turn == self.computer else "you")
                if computer
                else ""
            )
            turn = self.goal.reports.to_move(names.get(self.turn, ""), role)
            facts = ["The dice are thrown." if self.turn == CHANCE else turn]
            if self.verdict:
                facts.append(f"Value: {self.verdict}.")
            if searched:
                facts.append(f"Minimax visits {self.visits:,} states.")
            elif self.score is not None:
                facts.append(f"Score: {self.score:+.6f} ({names['X']} positive).")
            yield " ".join(facts)
            heads = [
                "",
                "throw" if self.turn == CHANCE else self.goal.reports.noun(self.turn),
                ">odds",
                "value",
                ">gives away",
                ">to end",
                "rating",
                ">visits",
                ">score",
                "basis",
            ]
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
                    None if searched else if_known("{:+.6f}".format, move.score),
                    None if searched or move.score is None else move.basis,
                    if_known(percent, move.win_chance),
                    if_known(amount, move.lines),
                )
                for move in self.moves
            ]
            yield Table(
                (*heads, f">{computer or names['X']} beats random", ">lines"), rows
            )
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
        yield "\n".join(parts)

    def _review(self, names: Mapping[str, str]) -> Iterator[Block]:
        rows = [
            (
                number,
                None if self.goal.is_alone else names[one.side],
                one.move,
                one.mistake,
                listed(one.best),
            )
            for number, one in enumerate(self.played, 1)
            if one.mistake
        ]
        yield Table((">number", "side", "move", "mistake", "best"), rows)
        if not rows and any(one.best for one in self.played):
            yield "No move so far gave anything away."


def _played(pipeline: ReportPipeline, path: Sequence[str]) -> Iterator[PlayedMove]:
    game, solver = pipeline.game, pipeline.solver
    coach = Coach(game, solver) if solver and not solver.why_not_every_move else None
    state = game.rules.start
    for move in path:
        side, child = game.rules.turn(state), game.rules.moves(state)[move]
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
) -> Explanation:
    """Explain the position after both sides' `moves`, or on `board`, or at the start."""
    return guarded(_explain, recipe, limits, as_moves(moves), board)


def _is_sure(
    pipeline: ReportPipeline, state: State, place: InScript, by_moves: bool
) -> bool:
    """Whether the player's move stands, where it could not be read from the script."""
    player, solver = pipeline.player, pipeline.solver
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


def _explain(
    recipe: Recipe, limits: Limits, moves: str | Sequence[str] | None, board: str | None
) -> Explanation:
    pipeline = ReportPipeline(plan(recipe, limits, live=True))
    game, player = pipeline.game, pipeline.player
    if player:
        player.require_whole_game()
    state, path = pipeline.find_position(moves, board)
    legal, turn = game.rules.moves(state), game.rules.mover(state)
    # The script comes first, since other questions could sway what a search proves.
    place = find_place(pipeline, state, path)
    chosen = rule = likely = None
    if player and turn == pipeline.computer:
        game_so_far = Line(state, tuple(path))
        chosen, rule = player.decide_along(game_so_far)
        if place.move and place.move != chosen:
            chosen = place.move
            rule = "the game by which the script reaches this position"
        elif not place.move and not _is_sure(pipeline, state, place, board is None):
            chosen, rule, likely = None, None, chosen
    search = player.trace(state, 1) if isinstance(player, Minimax) and turn else None
    legal = pipeline.solver.moves_to_explain(state) if pipeline.solver else legal
    here, *ratings = rate(pipeline, [state, *legal.values()])
    best = pipeline.solver.best_line(state) if pipeline.solver else ((), False)

    def verdict(at: State, rating: Rating, more: int) -> str | None:
        # Next to a score, the length has a column of its own.
        length = rating.moves_to_end if rating.score is None else None
        return rating.in_words(game, at, None if length is None else length + more)

    weights = odds_by_outcome(game.rules, state)
    figures = []
    all_odds = odds_from(pipeline, list(legal.values()))
    for move, rating, odds in zip(legal, ratings, all_odds):
        visit = search.below.get(move) if search else None
        figures.append(
            MoveFigures(
                move=move,
                value=rating.value,
                moves_to_end=(
                    None if rating.moves_to_end is None else rating.moves_to_end + 1
                ),
                score=rating.score,
                basis=rating.basis,
                win_chance=odds.win if odds else None,
                lines=odds.lines if odds else None,
                chosen=move == chosen,
                verdict=verdict(legal[move], rating, 1),
                rating=(
                    rating_after(game, visit, not recipe.lookahead) if visit else None
                ),
                visits=visit.visits if visit else None,
                worth=rating.worth,
                chances=rating.chances,
                odds=(
                    Fraction(weights[move], sum(weights.values())) if weights else None
                ),
                loss=here.loss(game, state, rating),
            )
        )
    return Explanation(
        board=game.show(state, "O" if pipeline.computer == "X" else "X"),
        turn=turn,
        computer=pipeline.computer,
        value=here.value,
        score=here.score,
        moves=tuple(figures),
        chosen=chosen,
        rule=rule,
        line=place.line,
        no_line=place.no_line,
        likely=likely,
        best_line=best[0],
        endless=best[1],
        verdict=verdict(state, here, 0) if turn else game.ended(state),
        visits=search.visits if search else None,
        sides=game.words.sides,
        undecided=game.undecided(state),
        worth=here.worth,
        chances=here.chances,
        played=tuple(_played(pipeline, path if board is None else ())),
        goal=game.rules.goal,
    )
