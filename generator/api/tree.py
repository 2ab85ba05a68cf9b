"""`tree`: a picture of the game tree, collapsed or full."""

from __future__ import annotations

import os
from collections.abc import Sequence

from generator.api.generate import require_safe_output
from generator.games.positions import find_position
from generator.pipeline import Pipeline
from generator.recipe import Recipe
from generator.reports.pictures import dot, explorer, svg
from generator.reports.pictures.branches import Branches
from generator.support.errors import IfprintError, unknown
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.support.output import replacing

SUFFIXES = (".svg", ".html", ".dot")
COMFORTABLE_NODES = 100
MOST_NODES = 1000


def tree(
    recipe: Recipe,
    output: str | os.PathLike[str],
    *,
    moves: str | Sequence[str] | None = None,
    board: str | None = None,
    depth: int | None = None,
    full: bool = False,
    fold: bool = False,
    limits: Limits = DEFAULT_LIMITS,
) -> None:
    """Draw the tree below a position. The suffix of `output` picks the format."""
    path = os.fspath(output)
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in SUFFIXES:
        raise unknown("kind of picture", suffix or path, SUFFIXES)
    if depth is not None and depth < 0:
        raise IfprintError(f"--depth must be 0 or more, not {depth}")
    require_safe_output(recipe, path)
    branches = Branches(Pipeline(recipe, limits), full, fold)
    graph = branches.pipeline.solution.graph
    state, played = find_position(graph.game, moves, board)
    if suffix == ".html":
        text = explorer.render(branches, state, played, depth)
    else:
        top = branches.top(state, played)
        depth = branches.fit_depth(top.state, depth, COMFORTABLE_NODES, MOST_NODES)
        render = svg.render if suffix == ".svg" else dot.render
        text = render(branches, branches.nodes(top, depth))
    with replacing(path) as file:
        file.write(text.encode())
