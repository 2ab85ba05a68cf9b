"""A process with other surroundings, and a recipe that means the same in it."""

from __future__ import annotations

import os
import pickle
from dataclasses import fields
from typing import Any

from generator.guard import sendable
from generator.guard.fresh import Fresh
from generator.recipe import Recipe
from generator.support.arguments import is_default

LOCALES = ("C.UTF-8", "C", "en_US.UTF-8", "tr_TR.UTF-8", "de_DE.ISO-8859-1")
PATHS = ("game", "strategy", "template", "folder")


class Portable:
    def __init__(self, recipe: Recipe) -> None:
        given = {it.name: getattr(recipe, it.name) for it in fields(recipe) if it.init}
        given["folder"] = recipe.locate(".")
        self._object = (
            None if isinstance(recipe.game, str) else sendable(given.pop("game"))
        )
        # A path travels as its bytes, since each locale spells it in its own way.
        self._given = {
            name: os.fsencode(value) if name in PATHS and value else value
            for name, value in given.items()
            if not is_default(value)
        }

    def restored(self) -> Recipe:
        given: dict[str, Any] = {
            name: os.fsdecode(value) if isinstance(value, bytes) else value
            for name, value in self._given.items()
        }
        if self._object:
            given["game"] = pickle.loads(self._object)
        return Recipe(**given)


def locale_of(seed: int) -> str:
    return LOCALES[seed % len(LOCALES)]


def elsewhere(seed: int, folder: str) -> Fresh:
    surroundings = {
        "PYTHONHASHSEED": str(seed),
        "LC_ALL": locale_of(seed),
        # Or Python would use UTF-8 whatever the locale says.
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "TMPDIR": folder,
    }
    return Fresh(surroundings, folder, quiet=True)
