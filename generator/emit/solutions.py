"""The line that a page shows as the solution of a puzzle."""

from __future__ import annotations

from collections.abc import Sequence

from generator.collapse import Reply, Stop, TreeWithThrows
from generator.game.wrappers import ending_of
from generator.presenting.menu import MenuRules


def solutions(
    tree: TreeWithThrows, prompts: Sequence[Stop]
) -> dict[Stop, tuple[str, Reply]]:
    """A move for each of `prompts`, and for the prompts that follow. It is the author's own
    where that is right, and else one that solves soonest."""
    found, waiting = dict[Stop, tuple[str, Reply]](), list(prompts)
    soonest, rules = _soonest(tree) if waiting else {}, tree.rules
    for prompt in waiting:
        if prompt not in found and prompt in soonest:
            replies, move = dict(tree.branches_of(prompt)), soonest[prompt]
            advice = rules.advice(prompt.state) if isinstance(rules, MenuRules) else ""
            if advice in replies and (
                replies[advice].stop.moves or solved(tree, replies[advice].stop)
            ):
                move = advice
            found[prompt] = move, replies[move]
            waiting += [replies[move].stop] if replies[move].stop.moves else []
    return found


def solved(tree: TreeWithThrows, stop: Stop) -> bool | None:
    """None but at the end of a puzzle, or of a solitaire with no dice."""
    if stop.moves or tree.has_throws:
        return None
    if not (tree.game.is_puzzle or tree.rules.goal.is_alone):
        return None
    return ending_of(tree.rules, stop.state).solved


def _soonest(tree: TreeWithThrows) -> dict[Stop, str]:
    """Backwards from the solved endings, so that no line goes round in a circle."""
    moves, ways_to = dict[Stop, str](), dict[Stop, list[tuple[Stop, str]]]()
    for prompt in tree.prompts.values():
        for move, reply in tree.branches_of(prompt):
            if reply.stop.moves:
                ways_to.setdefault(reply.stop, []).append((prompt, move))
            elif solved(tree, reply.stop):
                moves.setdefault(prompt, move)
    for later in (reached := list(moves)):
        for prompt, move in ways_to.get(later, ()):
            if prompt not in moves:
                moves[prompt] = move
                reached.append(prompt)
    return moves
