"""A recipe in a process with other surroundings: a hash seed, a locale and a folder."""

from __future__ import annotations

import os
from dataclasses import fields
from typing import Any

from generator.recipe import Recipe
from generator.workers.process import temporary_files_in
from generator.workers.worker import Worker

LOCALES = ("C.UTF-8", "C", "en_US.UTF-8", "tr_TR.UTF-8", "de_DE.ISO-8859-1")
#: These fields of a recipe may hold a path.
PATHS = ("game", "strategy", "evaluate", "template", "folder")


class PortableRecipe:
    """A recipe that means the same in a process with another locale and folder."""

    def __init__(self, recipe: Recipe) -> None:
        self._fields: dict[str, Any] = {
            field.name: getattr(recipe, field.name)
            for field in fields(recipe)
            if field.init
        }
        self._fields["folder"] = recipe.locate(".")
        # A path travels as its bytes, since each locale spells it in its own way.
        for name in PATHS:
            if isinstance(self._fields.get(name), str):
                self._fields[name] = os.fsencode(self._fields[name])

    def restored(self) -> Recipe:
        """Return the recipe, with its paths spelt as this process spells them."""
        given: dict[str, Any] = {
            name: os.fsdecode(value) if isinstance(value, bytes) else value
            for name, value in self._fields.items()
        }
        return Recipe(**given)


def locale_of(seed: int) -> str:
    """Return the locale of the run that has this hash seed."""
    return LOCALES[seed % len(LOCALES)]


def worker_in(seed: int, folder: str) -> Worker:
    """Start a silent worker in a folder, with a hash seed and that seed's locale."""
    surroundings = {
        "PYTHONHASHSEED": str(seed),
        "LC_ALL": locale_of(seed),
        # Without these two, Python would use UTF-8 whatever the locale says.
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        **temporary_files_in(folder),
    }
    return Worker(surroundings, folder, most_printed=0)
