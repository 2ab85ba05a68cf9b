"""Draw the game tree, collapsed or full, or a guessing game's key, for `tree`."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import NamedTuple

from generator.game.goals import GUESS
from generator.plan import guarded, plan, with_implied
from generator.recipe import Recipe
from generator.recipe_analysis import analysis_for_a_script
from generator.reports.keys.formats import KEY_FORMATS
from generator.reports.keys.model import gather
from generator.reports.pictures import dot, explorer, svg
from generator.reports.pictures.branches import Branches
from generator.reports.report_pipeline import ReportPipeline
from generator.strategies.minimax_player import Minimax
from generator.support import progress
from generator.support.arguments import as_count, as_moves, as_path
from generator.support.errors import Unfit, unknown
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.support.output import Output

SUFFIXES = (".svg", ".html", ".dot", ".txt")
#: A notebook shows the explorer's page inside this frame.
FRAME = (
    '<iframe sandbox="allow-scripts" width="100%" height="600" srcdoc="{}"></iframe>'
)
#: A still picture of more cards than this cannot be read.
MOST_NODES = 1000
#: By default a picture has as many levels as fit in this many cards.
USUAL_NODES = 100


@dataclass(frozen=True)
class Picture:
    """A picture is the text of a file from `tree`. A notebook shows SVG and HTML."""

    suffix: str
    text: str = field(repr=False)

    def _repr_svg_(self) -> str | None:
        return self.text if self.suffix == ".svg" else None

    def _repr_html_(self) -> str | None:
        return FRAME.format(escape(self.text)) if self.suffix == ".html" else None


class PictureRequest(NamedTuple):
    """A request holds the arguments of `tree` that say what to draw."""

    suffix: str
    moves: str | Sequence[str] | None
    board: str | None
    depth: int | None
    full: bool
    fold: bool
    memory: bool


def tree(
    recipe: Recipe,
    output: str | os.PathLike[str] | None = None,
    *,
    moves: str | Sequence[str] | None = None,
    board: str | None = None,
    depth: int | None = None,
    full: bool = False,
    fold: bool = False,
    memory: bool = True,
    limits: Limits = DEFAULT_LIMITS,
) -> Picture:
    """Draw the tree below a position. The suffix of `output` picks the format.

    With no `output`, nothing is written and the picture is SVG. Without `memory`, minimax
    is drawn as it searches when it remembers no state.
    """
    path = "tree.svg" if output is None else as_path("output", output)
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in SUFFIXES:
        raise unknown("kind of picture", suffix or path, SUFFIXES)
    depth = None if depth is None else as_count("--depth", depth, 0)
    target = None if output is None else Output(path)
    asked = PictureRequest(
        suffix, as_moves(moves), board, depth, bool(full), bool(fold), bool(memory)
    )
    text, files_read = guarded(_draw, recipe, limits, asked)
    if target:
        target.spare([*recipe.files_named(), *files_read])
        target.write(text)
    return Picture(suffix, text)


def _draw(
    recipe: Recipe, limits: Limits, asked: PictureRequest
) -> tuple[str, list[tuple[str, str]]]:
    """Return the text of the picture, and the files that were read to make it."""
    recipe = with_implied(recipe)
    analysis = analysis_for_a_script(recipe, limits)
    analysis.rules.goal.require("tree")
    is_guessing = analysis.rules.goal.name == GUESS.name
    if asked.suffix == ".txt" and not is_guessing:
        raise Unfit(
            f".txt is for the questions of a guessing game, and {analysis.rules.spec} is not"
            " one; draw it as .svg, .html or .dot"
        )
    if asked.full:
        analysis.rules.goal.require("--full")
    pipeline = ReportPipeline(plan(recipe, limits, analysis, live=True))
    if asked.fold and not pipeline.game.rules.symmetry.canonical:
        progress.note(
            f"--fold can do nothing: {pipeline.game.rules.spec} has no canonical(state) to say"
            " which positions are symmetric"
        )
    if not asked.memory and not (asked.full and isinstance(pipeline.player, Minimax)):
        progress.note(
            "--no-memory is for --strategy minimax --full, so it has no effect"
        )
    text = _key(pipeline, asked) if is_guessing else _game_tree(pipeline, asked)
    if pipeline.player:
        pipeline.player.require_steady()
    if pipeline.player and pipeline.player.remembers and pipeline.keeps_games_apart:
        raise Unfit(
            f"{recipe.strategy} answers one position in several ways, which a picture cannot"
            " show; `ifprint explain --moves` gives its move in one game"
        )
    return text, list(pipeline.files_read())


def _key(pipeline: ReportPipeline, asked: PictureRequest) -> str:
    """Return the text of a guessing game's key."""
    render, most = KEY_FORMATS[asked.suffix]
    state, played = pipeline.find_position(asked.moves, asked.board)
    return render(gather(pipeline, state, played, asked.depth, most))


def _game_tree(pipeline: ReportPipeline, asked: PictureRequest) -> str:
    """Return the text of the picture of any other game."""
    branches = Branches(pipeline, asked.full, asked.fold, asked.memory)
    state, played = pipeline.find_position(asked.moves, asked.board)
    if asked.suffix == ".html":
        return explorer.render(branches, state, played, asked.depth)
    top = branches.top(state, played)
    depth = branches.fit_depth(top.state, asked.depth, USUAL_NODES, MOST_NODES)
    render = svg.render if asked.suffix == ".svg" else dot.render
    return render(branches, branches.nodes(top, depth))
