"""From the collapsed tree to the text of a script."""

from __future__ import annotations

from importlib import import_module

from generator.collapse import Reply, Tree
from generator.emit.script import Script
from generator.languages import LANGUAGES
from generator.recipe import Recipe

#: For each name that `Language.back_end` may give, the class in the module of that name.
BACK_ENDS = {"program": "Program", "page": "Page", "archive": "Archive"}


def make_script(tree: Tree, opening: Reply, recipe: Recipe) -> Script:
    name = LANGUAGES[recipe.language].back_end
    back_end = getattr(import_module(f"{__name__}.{name}"), BACK_ENDS[name])
    script: Script = back_end(tree, opening, recipe)
    return script
