"""Makes a page again from its header, and compares the two.

That judges the words, the style and the links that are no moves. No other part of `verify`
or `diff` uses the compiler, so the play is judged independently of it.
"""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any, TextIO

from generator.checks.differences import around_difference
from generator.checks.script.on_disk import ScriptFile
from generator.checks.script.read.header import COMMAND, folders_near
from generator.checks.script.read.sections import open_page
from generator.game import Game
from generator.recipe import Recipe
from generator.support import progress
from generator.support.errors import IfprintError
from generator.support.limits import Limits
from generator.support.user_file import is_player_file
from generator.write_script import generate


class CannotRemake(Exception):
    """A page cannot be made again. The message says why."""


def difference_from_remake(
    page: ScriptFile, recipe: Recipe, game: Game, limits: Limits
) -> str | None:
    """Describe the first difference between a page and what its recipe makes, if any.

    Raise CannotRemake if there is nothing to compare the page with.
    """
    if _is_renamed(page, recipe, game):
        raise CannotRemake("the game had another name")
    recipe = _with_files_found(recipe, page.path)
    with tempfile.TemporaryDirectory(prefix="ifprint-") as folder:
        remade = os.path.join(folder, "page.html")
        _generate_quietly(recipe, remade, limits)
        return _first_difference(page.path, remade)


def _is_renamed(page: ScriptFile, recipe: Recipe, game: Game) -> bool:
    """Tell whether a game that is named after its file or class was given under another."""
    if game.words.has_name or page.flags.get("game") == recipe.game:
        return False
    title = " ".join(game.title().replace("|", "/").split())
    return not page.outline.start.text.startswith(f"{title}. ")


def _with_files_found(recipe: Recipe, page: str) -> Recipe:
    """Return the recipe with the full paths of its template, player and evaluation."""
    names = {"template": recipe.template, "evaluate": recipe.evaluate}
    if is_player_file(recipe.strategy):
        names["strategy"] = recipe.strategy
    folders = [recipe.folder, *folders_near(page)]
    found: dict[str, Any] = {}
    for flag, name in names.items():
        if not name:
            continue
        paths = (os.path.abspath(os.path.join(folder, name)) for folder in folders)
        found[flag] = next(filter(os.path.isfile, paths), None)
        if not found[flag]:
            raise CannotRemake(f"{name} is not here or beside it")
    return replace(recipe, **found)


def _generate_quietly(recipe: Recipe, path: str, limits: Limits) -> None:
    """Write the recipe's page, without the notes that are meant for its author."""
    token = progress.note_taker.set(lambda note: None)
    try:
        with open(path, "wb") as file:
            generate(recipe, file, limits=limits)
    except IfprintError as error:
        raise CannotRemake(f"{error!s:.200}") from None
    finally:
        progress.note_taker.reset(token)


def _first_difference(path: str, remade: str) -> str | None:
    with open_page(path) as found_file, open_page(remade) as wanted_file:
        pairs = zip_longest(_lines(found_file), _lines(wanted_file), fillvalue=(0, ""))
        for (number, found), (_, wanted) in pairs:
            if found != wanted:
                wanted, found = around_difference(wanted, found)
                where = f"in line {number:,}" if number else "at the end"
                return (
                    f"its words, style, arrows or links are not what its header makes: {where},"
                    f" expected {wanted!r}, but got {found!r}"
                )
    return None


def _lines(file: TextIO) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, with its number.

    The header's command is left out, since a file that it names may have moved.
    """
    has_passed_header = False
    for number, line in enumerate(file, 1):
        if not has_passed_header:
            line, count = re.subn(COMMAND, "", line, count=1)
            has_passed_header = bool(count)
        if line != "\n":
            yield number, line.rstrip("\n")
