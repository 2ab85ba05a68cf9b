"""Say whose throw is next, as far as a game shows it.

The rules give a throw to chance, and to neither side. So a side is named as the thrower only
where the game's own words name it. Failing that, the page says who moves after the throw.
"""

from __future__ import annotations

import re

from generator.collapse import Stop, TreeWithThrows
from generator.game.values import CHANCE

SIDES = ("X", "O")
THROWS = "(?:throws|rolls|tosses|flips|spins)"
DICE_NEXT = "The dice are next."


def whose_throw(tree: TreeWithThrows, stop: Stop) -> str:
    """Return the sentence that announces the throw at a stop."""
    if tree.rules.goal.is_alone:
        return "Your throw."
    names = {side: tree.game.name_of(side, stop.state) for side in SIDES}
    you = tree.dialogue.viewer if tree.computer else None
    throwers = [side for side in SIDES if _is_said_to_throw(tree, stop, names[side])]
    if len(throwers) == 1:
        [side] = throwers
        return "Your throw." if side == you else f"{names[side]}'s throw."

    movers = set(map(tree.rules.mover, tree.rules.children(stop.state)))
    choosers = [side for side in SIDES if side in movers]
    if len(choosers) != 1:
        return DICE_NEXT
    [side] = choosers
    who = "you" if side == you else names[side]
    if CHANCE in movers or None in movers:
        return f"Throw, then {who} may move."
    return f"Throw, then {who} {'move' if side == you else 'moves'}."


def _is_said_to_throw(tree: TreeWithThrows, stop: Stop, name: str) -> bool:
    """Tell whether the game's own words give a throw to the side of this name.

    Every outcome's sentence must begin as "X throws a 3" does. In a game that has no such
    sentences, the board may end a clause with "X throws" or "X to throw".
    """
    name = re.escape(name)
    sentences = [tree.game.says(stop.state, outcome) or "" for outcome in stop.moves]
    if any(re.search(THROWS, sentence) for sentence in sentences):
        return all(re.match(rf"{name} {THROWS}\b", sentence) for sentence in sentences)
    clause = rf"(?m)(?<!\w){name} (?:{THROWS}|to throw|to roll)(?:\.|$)"
    return bool(re.search(clause, tree.scene(stop).board))
