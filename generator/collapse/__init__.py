"""The collapse leaves out the computer's turns, so that only the person's choices remain.

`tree.py` holds the idea. `giant.py` fits it to trees of millions of branches, and `throws.py`
adds dice. The compiler uses `TreeWithThrows`, which has all three.
"""

from generator.collapse.giant import LARGE_BRANCHES, Outgrown
from generator.collapse.throws import TreeWithThrows
from generator.collapse.tree import Reply, Stop, Tree, computers_turns, walk_prompts

__all__ = [
    "LARGE_BRANCHES",
    "Outgrown",
    "Reply",
    "Stop",
    "Tree",
    "TreeWithThrows",
    "computers_turns",
    "walk_prompts",
]
