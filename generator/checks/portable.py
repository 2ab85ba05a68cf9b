"""A recipe that means the same in a process with another folder and locale."""

from __future__ import annotations

import os
import pickle
from dataclasses import fields
from typing import Any

from generator.recipe import Recipe
from generator.support.arguments import is_default
from generator.support.processes import sendable

PATHS = ("game", "strategy", "template", "folder")


class Portable:
    def __init__(self, recipe: Recipe) -> None:
        given = {it.name: getattr(recipe, it.name) for it in fields(recipe)}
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

    def pickled(self, *more: object) -> bytes:
        return pickle.dumps((self, *more))

    def restored(self) -> Recipe:
        given: dict[str, Any] = {
            name: os.fsdecode(value) if isinstance(value, bytes) else value
            for name, value in self._given.items()
        }
        if self._object:
            given["game"] = pickle.loads(self._object)
        return Recipe(**given)
