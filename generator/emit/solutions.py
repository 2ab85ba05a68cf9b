"""The line that a page shows as the solution of a puzzle."""

from __future__ import annotations

from collections.abc import Sequence

from generator.collapse import Reply, Stop, TreeWithThrows
from generator.game.wrappers import ending_of
from generator.presenting.menu import MenuRules


def solutions(
    tree: TreeWithThrows, prompts: Sequence[Stop]
) -> dict[Stop, tuple[str, Reply]]:
    """Return a solving move and its reply for each of `prompts`, and for those that follow.

    The move is the author's own where that is right, and else one that solves soonest.
    """
    if not prompts:
        return {}
    soonest = _soonest(tree)
    found: dict[Stop, tuple[str, Reply]] = {}
    waiting = list(prompts)
    for prompt in waiting:
        if prompt in found or prompt not in soonest:
            continue
        replies = dict(tree.branches_of(prompt))
        move = soonest[prompt]
        if isinstance(tree.rules, MenuRules):
            authors_move = tree.rules.advice(prompt.state)
            reply = replies.get(authors_move)
            if reply and (reply.stop.moves or solved(tree, reply.stop)):
                move = authors_move
        found[prompt] = move, replies[move]
        if replies[move].stop.moves:
            waiting.append(replies[move].stop)
    return found


def solved(tree: TreeWithThrows, stop: Stop) -> bool | None:
    """Tell whether a stop ends a puzzle, or an open solitaire with no dice, as solved.

    Return None at any other stop.
    """
    if stop.moves or tree.has_throws or tree.game.words.hides_throws:
        return None
    if not (tree.game.is_puzzle or tree.rules.goal.is_alone):
        return None
    return ending_of(tree.rules, stop.state).solved


def _soonest(tree: TreeWithThrows) -> dict[Stop, str]:
    """Return the move that solves soonest, at each prompt that has one.

    The search goes backwards from the solved endings, so no line goes round in a circle.
    """
    moves: dict[Stop, str] = {}
    incoming: dict[Stop, list[tuple[Stop, str]]] = {}
    for prompt in tree.prompts.values():
        for move, reply in tree.branches_of(prompt):
            if reply.stop.moves:
                incoming.setdefault(reply.stop, []).append((prompt, move))
            elif solved(tree, reply.stop):
                moves.setdefault(prompt, move)
    reached = list(moves)
    for later in reached:
        for prompt, move in incoming.get(later, ()):
            if prompt not in moves:
                moves[prompt] = move
                reached.append(prompt)
    return moves
