"""`explain`: each legal move in one position, and why the computer picks its own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from generator.collapse import Reply, Stop, Tree
from generator.games.base import State
from generator.games.positions import find_position
from generator.pipeline import Pipeline
from generator.recipe import Recipe
from generator.reports.odds import Tally
from generator.reports.ratings import rate
from generator.support.errors import IfprintError
from generator.support.limits import DEFAULT_LIMITS, Limits


@dataclass(frozen=True)
class MoveFigures:
    move: str
    #: The result of best play after it: "X", "O" or "draw".
    value: str
    #: Counting this move.
    moves_to_end: int
    #: The averaged score after it, X positive.
    score: float
    #: Where the score comes from: "ending", "decisive" or "mean".
    basis: str
    #: The computer's, against uniformly random moves.
    win_chance: Fraction
    #: In the nested layout.
    lines: int
    chosen: bool


@dataclass(frozen=True)
class Explanation:
    board: str
    #: Who moves. None when the game is over.
    turn: str | None
    computer: str
    value: str
    score: float
    moves: tuple[MoveFigures, ...]
    #: The computer's move and the rule that decided it, when it is to move.
    chosen: str | None
    rule: str | None
    #: Where the position stands in the recipe's script, or else why it does not.
    line: int | None
    no_line: str | None


def explain(
    recipe: Recipe,
    *,
    moves: str | Sequence[str] | None = None,
    board: str | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Explanation:
    """Explain the position after both sides' `moves`, or on `board`, or at the start."""
    pipeline = Pipeline(recipe, limits)
    game, computer, solution = (
        pipeline.game,
        pipeline.computer,
        pipeline.solution,
    )
    state, path = find_position(game, moves, board)
    player, line = pipeline.player, None
    try:
        script, tree = pipeline.script, pipeline.tree
    except IfprintError as refusal:
        tree, no_line = Tree(game, player, computer), str(refusal)
    else:
        no_line = "the computer's own moves never lead here"
        if route := _follow(tree, path) or _first_route(tree, state):
            answers, reply = route
            line, no_line = script.line_of(answers, reply.stop.state == state), ""

    legal, turn = game.moves(state), game.mover(state)
    chosen, rule = player.decide(state) if turn == computer else (None, None)
    replies = tree.grow(list(legal.values()))
    tally = Tally(tree, solution.graph, replies)
    here, *ratings = rate(solution, [state, *legal.values()])
    figures = tuple(
        MoveFigures(
            move=move,
            value=rating.value,
            moves_to_end=rating.moves_to_end + 1,
            score=rating.score,
            basis=rating.basis,
            win_chance=odds.win,
            lines=odds.lines,
            chosen=move == chosen,
        )
        for move, rating, odds in zip(legal, ratings, map(tally.odds, replies))
    )
    return Explanation(
        board=game.show(state),
        turn=turn,
        computer=computer,
        value=here.value,
        score=here.score,
        moves=figures,
        chosen=chosen,
        rule=rule,
        line=line,
        no_line=no_line or None,
    )


def _follow(tree: Tree, path: Sequence[str]) -> tuple[list[str], Reply] | None:
    """The human's moves along `path` and the last reply, if the script plays that way."""
    state, answers = tree.game.start, []
    reply = tree.opening
    for move in path:
        if tree.game.turn(state) != tree.computer:
            answers.append(move)
            reply = reply.stop.replies[move]
        elif tree.choices[state][0] != move:
            return None
        state = tree.game.moves(state)[move]
    return answers, reply


def _first_route(tree: Tree, wanted: State) -> tuple[list[str], Reply] | None:
    """The same for the first line of play in the script that passes through `wanted`."""
    seen: set[Stop] = set()
    stack: list[tuple[list[str], Reply]] = [([], tree.opening)]
    while stack:
        answers, reply = stack.pop()
        state = reply.state
        while state != wanted and state in tree.choices:
            state = tree.choices[state][1]
        if state == wanted:
            return answers, reply
        if reply.stop not in seen:
            seen.add(reply.stop)
            below = reversed(reply.stop.replies.items())
            stack += [([*answers, move], following) for move, following in below]
    return None
