"""How many steps of each kind a program has, and a sample of each kind.

Together they give a script's exact length without a walk through it.
"""

from collections import Counter

from generator.emit.answers import Answers
from generator.emit.large_program import LargeProgram
from generator.emit.program import Step

#: Steps of these kinds are the branch for one move.
BRANCH_KINDS = ("prompt", "silent_branch", "ending", "call")
#: Steps of these kinds name a function.
NAMED_KINDS = (
    "call",
    "function",
    "silent_function",
    "more",
    "else",
    "declare",
    "enter",
)


def count_steps(program: LargeProgram) -> Counter[str]:
    """Count the steps of each kind, from the shapes that the layout has measured."""
    layout = program.layout
    counts = Counter({"enter" if program.is_entered else "main": 1})
    counts["function"] = len(layout.functions)
    if layout.functions and not program.is_entered:
        counts["function"] -= 1  # That one is `main`.
    counts["declare"] = len(layout.heads)
    counts["loop"] = layout.jumps
    counts["class"] = len(program.classes.starts)
    for pages, times in Counter(layout.functions.values()).items():
        counts["more"] += times * (len(pages) - 1)
        for page in pages:
            counts["prompt"] += times * (page.prompts - 1)
            counts["close"] += times * page.prompts
            counts["call"] += times * page.calls
            counts["ending"] += times * (page.branches - page.prompts - page.calls)
    counts["else"] = counts["more"]
    counts["end"] = counts["function"] + counts["more"]
    if not program.language.top_level:
        counts["end"] += 1
    if program.hides:
        _count_silent_steps(program, counts)
    return counts


def _count_silent_steps(program: LargeProgram, counts: Counter[str]) -> None:
    """Move a hidden game's silent steps to their own kinds, and count their throws.

    Any other throw is counted with the step before it, in place of a question.
    """
    counts["silent_branch"] = program.count_silent_branches()
    counts["prompt"] -= counts["silent_branch"]
    counts["silent_function"] = program.count_silent_functions()
    counts["function"] -= counts["silent_function"]
    counts["throw"] = counts["silent_branch"] + counts["silent_function"]


def sample_step(program: LargeProgram, kind: str) -> Step:
    """Return a step that takes as many lines as any other of its kind."""
    if kind == "main":
        # A throw takes as many lines as a question, so the sample always asks.
        stop = program.opening.stop
        return program.head(stop)._replace(moves=Answers("1" if stop.moves else ""))
    return Step(
        kind,
        first=True,
        move="1" if kind in BRANCH_KINDS else "",
        text="1",
        moves=Answers("1" if kind in ("prompt", "function") else ""),
        name="at" if kind in NAMED_KINDS else "",
    )
