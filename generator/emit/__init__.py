"""The emitter turns the collapsed tree into the text of a script. Start with `program.py`."""

from __future__ import annotations

from generator.collapse import Reply, TreeWithThrows
from generator.emit.archive import Archive
from generator.emit.guess_page import GuessPage
from generator.emit.narrator import Advise, Narrator
from generator.emit.own_template import OwnTemplate
from generator.emit.page import Page
from generator.emit.program_script import ProgramScript
from generator.emit.script import Script
from generator.game.asking import AskingWords
from generator.languages import LANGUAGES, Form
from generator.recipe import Recipe

BACK_ENDS: dict[Form, type[Script]] = {
    Form.PROGRAM: ProgramScript,
    Form.PAGE: Page,
    Form.ARCHIVE: Archive,
}


def make_script(
    tree: TreeWithThrows,
    opening: Reply,
    recipe: Recipe,
    own: OwnTemplate | None = None,
    advise: Advise | None = None,
) -> Script:
    """Return the script of a tree, with a user's template and a coach's advice if given."""
    kind = back_end(recipe)
    if kind is Page and isinstance(tree.game.words, AskingWords):
        kind = GuessPage
    return kind(Narrator(tree, advise), opening, recipe, own)


def back_end(recipe: Recipe) -> type[Script]:
    """Return the class of script that writes the recipe's language."""
    return BACK_ENDS[LANGUAGES[str(recipe.language)].form]
