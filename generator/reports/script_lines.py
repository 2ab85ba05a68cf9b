"""Where a position stands in a recipe's script."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from generator.collapse import Reply, Stop, Tree
from generator.game.rules import State
from generator.game.wrappers import Line
from generator.reports.report_pipeline import ReportPipeline
from generator.support.errors import TooLong

#: A route is the person's moves, and the reply to the last of them.
Route = tuple[list[str], Reply]
NEVER = "the computer's own moves never lead here"


class InScript(NamedTuple):
    """The place of a position in a script."""

    line: int | None
    #: If there is no line, this says why.
    no_line: str | None
    #: The script plays this move there, if the computer is to move.
    move: str | None = None


def find_place(pipeline: ReportPipeline, state: State, path: Sequence[str]) -> InScript:
    """Find a state in the script, given in `path` both sides' moves that lead to it."""
    try:
        pipeline.require_small_script()
        tree = pipeline.tree
        opening = pipeline.opening
    except TooLong as refusal:
        return InScript(None, str(refusal))
    if pipeline.keeps_games_apart:
        state = Line(state, tuple(path))
    route = _follow(tree, opening, state, path) or _first_route(tree, opening, state)
    if not route:
        return InScript(None, NEVER)
    answers, reply = route
    move = dict(zip(tree.states_passed(reply), reply.played)).get(state)
    try:
        line = pipeline.script.line_of(answers, reply.stop.state == state)
    except TooLong as refusal:
        return InScript(None, str(refusal), move)
    return InScript(line, None if line else "its lines are in many modules", move)


def _follow(
    tree: Tree, reply: Reply, state: State, path: Sequence[str]
) -> Route | None:
    """Return the route along `path`, or None if the script does not play that way."""
    answers = []
    coming = list(reply.played)
    for move in path:
        if not coming:
            answers.append(move)
            reply = dict(tree.branches_of(reply.stop))[move]
            coming = list(reply.played)
        elif coming.pop(0) != move:
            return None
    return (answers, reply) if state in tree.states_passed(reply) else None


def _first_route(tree: Tree, opening: Reply, wanted: State) -> Route | None:
    """Return the first route in the script that passes through `wanted`, if any does."""
    parents: dict[Stop, tuple[Stop | None, str]] = {}
    stack: list[tuple[Stop | None, str, Reply]] = [(None, "", opening)]
    while stack:
        parent, move, reply = stack.pop()
        if wanted in tree.states_passed(reply):
            answers = []
            while parent:
                answers.append(move)
                parent, move = parents[parent]
            return answers[::-1], reply
        if reply.stop.moves and reply.stop not in parents:
            parents[reply.stop] = parent, move
            branches = [
                (reply.stop, *branch) for branch in tree.branches_of(reply.stop)
            ]
            stack += reversed(branches)
    return None
