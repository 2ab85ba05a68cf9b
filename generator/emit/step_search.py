"""The search for the step of a program that a line of play leads to."""

from collections.abc import Iterator, Sequence

from generator.emit.large_program import LargeProgram
from generator.emit.layout import PAGE
from generator.emit.program import Step
from generator.emit.step_counts import BRANCH_KINDS


def steps_up_to(
    program: LargeProgram, moves: Sequence[str], at_stop: bool
) -> Iterator[Step]:
    """Yield the program's steps, as far as the one that follows the person's `moves`.

    That is the step that shows the board if `at_stop`, and else the one that holds the
    computer's reply.
    """
    head, wanted = _last_function(program, moves, at_stop)
    is_inside = False
    # These moves lead from the function's head to the chain that is being written.
    trail: list[str] = []
    for step in program.steps():
        yield step
        is_inside = is_inside or step == head
        if not is_inside:
            continue
        if not wanted or (step.kind in BRANCH_KINDS and [*trail, step.move] == wanted):
            return
        if step.kind in ("prompt", "silent_branch"):
            trail.append(step.move)
        elif step.kind == "close":
            trail.pop()


def _last_function(
    program: LargeProgram, moves: Sequence[str], at_stop: bool
) -> tuple[Step, list[str]]:
    """Return the head of the last function that `moves` enter, and the moves made in it."""
    functions = program.layout.functions
    stop = program.opening.stop
    function = stop
    inside: list[str] = []
    for move in moves:
        if stop in functions:
            function = stop
            inside = []
        inside.append(move)
        stop = program.texts.tree.replies(stop)[stop.moves.index(move)].stop
    if at_stop and stop in functions:
        function = stop
        inside = []
    page = function.moves.index(inside[0]) // PAGE if inside else 0
    return program.page_head(function, page), inside
