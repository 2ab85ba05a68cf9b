"""From the collapsed tree to the text of a script."""

from __future__ import annotations

from generator.collapse import Reply, Tree
from generator.emit.own_template import OwnTemplate
from generator.emit.program import Program
from generator.emit.script import Script
from generator.languages import LANGUAGES, Form
from generator.recipe import Recipe


def make_script(
    tree: Tree, opening: Reply, recipe: Recipe, own: OwnTemplate | None = None
) -> Script:
    return back_end(recipe, own)(tree, opening, recipe, own)


def back_end(recipe: Recipe, own: OwnTemplate | None) -> type[Script]:
    """A program does not wait for the others to load, nor for zipfile."""
    form = LANGUAGES[recipe.language].form
    if form is Form.PROGRAM:
        return Program
    from generator.emit import archive, page, plain_page

    if form is Form.ARCHIVE:
        return archive.Archive
    return plain_page.PlainPage if own and not own.sets("handles_taps") else page.Page
