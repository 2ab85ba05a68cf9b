"""The whole of Connect Four, planned under each cost that was tried."""

from time import perf_counter


def costs():
    import numpy as np

    from generator.strategies.connect4 import boards
    from generator.strategies.connect4.costs import HASTY, Weights, own_lines
    from generator.strategies.connect4.plan import FUNCTION_LINES, Method, Planner

    methods = {
        "the quicker win": Method((HASTY._replace(replies=(0,) * 8),), 0, 0),
        "the quicker win and few replies": Method((HASTY,), 0, 0),
        "an estimate of the size below": Method((Weights(),), 0, 0),
        "looking ahead in the opening": Method((Weights(),), rounds=0),
        "picking again by the known sizes": Method((Weights(),)),
        "the best of three drafts": Method(),
    }
    empty = np.zeros(1, np.uint64)
    for name, method in methods.items():
        started, planner = perf_counter(), Planner("X", True, 10**9, method)
        plies, lines = planner.plan(boards.key_of(empty, empty)), 0
        for before, ply in zip([None, *plies], plies):
            ways = planner.replies(before.prompts)[2] if before else [0]
            is_function = np.bincount(ply.reached[ways]) > 1
            images = 1 + (ply.prompts != boards.mirrored(ply.prompts))
            lines += int(
                (images * (own_lines(ply.prompts) + FUNCTION_LINES * is_function)).sum()
            )
        yield f"{name:50}{lines / 1e6:6.1f} million lines{perf_counter() - started:6.0f} s"
