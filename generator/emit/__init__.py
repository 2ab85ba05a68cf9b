"""From the collapsed tree to the text of a script."""

from __future__ import annotations

from generator.collapse import Reply, Tree
from generator.emit.archive import Archive
from generator.emit.own_template import OwnTemplate
from generator.emit.page import Page
from generator.emit.program import Program
from generator.emit.script import Script
from generator.languages import LANGUAGES, Form
from generator.recipe import Recipe

BACK_ENDS: dict[Form, type[Script]] = {
    Form.PROGRAM: Program,
    Form.PAGE: Page,
    Form.ARCHIVE: Archive,
}


def make_script(
    tree: Tree,
    opening: Reply,
    recipe: Recipe,
    own: OwnTemplate | None = None,
) -> Script:
    return back_end(recipe)(tree, opening, recipe, own)


def back_end(recipe: Recipe) -> type[Script]:
    return BACK_ENDS[LANGUAGES[str(recipe.language)].form]
