"""From the collapsed tree to the text of a script."""

from __future__ import annotations

from generator.collapse import Reply, Tree
from generator.emit.archive import Archive
from generator.emit.own_template import OwnTemplate
from generator.emit.page import Page
from generator.emit.plain_page import PlainPage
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
    tree: Tree, opening: Reply, recipe: Recipe, own: OwnTemplate | None = None
) -> Script:
    form = LANGUAGES[recipe.language].form
    plain = form is Form.PAGE and own and not own.sets("handles_taps")
    return (PlainPage if plain else BACK_ENDS[form])(tree, opening, recipe, own)
