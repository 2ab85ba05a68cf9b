"""Where a position stands in a recipe's script."""

from __future__ import annotations

from collections.abc import Sequence

from generator.collapse import Reply, Stop, Tree
from generator.games.rules import State
from generator.pipeline import Pipeline

#: The human's moves, and the reply to the last of them.
Route = tuple[list[str], Reply]


def find_line(
    pipeline: Pipeline, state: State, path: Sequence[str]
) -> tuple[int | None, str | None]:
    """The line, or else why there is none. `path` is both sides' moves to `state`."""
    script, tree, opening = pipeline.script, pipeline.tree, pipeline.opening
    if tree.game is not pipeline.game:
        return None, "the player remembers, so the script has it once for each game"
    route = _follow(tree, opening, state, path) or _first_route(tree, opening, state)
    if not route:
        return None, "the computer's own moves never lead here"
    line = script.line_of(route[0], route[1].stop.state == state)
    return line, None if line else "its lines are in many modules"


def _follow(
    tree: Tree, reply: Reply, state: State, path: Sequence[str]
) -> Route | None:
    """The route along `path`, if the script plays that way."""
    answers, coming = [], list(reply.played)
    for move in path:
        if not coming:
            answers.append(move)
            reply = dict(tree.branches_of(reply.stop))[move]
            coming = list(reply.played)
        elif coming.pop(0) != move:
            return None
    return (answers, reply) if state in tree.states_passed(reply) else None


def _first_route(tree: Tree, opening: Reply, wanted: State) -> Route | None:
    """The first line of play in the script that passes through `wanted`."""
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
            stack += [(reply.stop, *it) for it in tree.branches_of(reply.stop)][::-1]
    return None
