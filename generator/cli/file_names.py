"""A script for which no -o is given is named after its recipe."""

from __future__ import annotations

import os
from pathlib import Path

from generator.catalog import is_book, named_file, with_paths
from generator.plan import USUAL, language_named
from generator.recipe import Recipe
from generator.support.names import LONGEST, digest, slug

#: These flags show in a name, in this order, where they differ from the default.
_NAMED_FLAGS = (
    "goal",
    "start",
    "horizon",
    "mate_in",
    "spare",
    "tries",
    "computer",
    "strategy",
    "lookahead",
    "evaluate",
    "beatable",
    "decay",
    "layout",
    "print",
)


def default_name(recipe: Recipe) -> str:
    """Return a file name that says how the recipe differs from the default one."""
    words = _words_for_game(recipe) + _words_for_flags(recipe)
    stem = "_".join(slug(word) or "game" for word in words)
    # A slug keeps neither the case of a FEN nor all of a long word, so a digest of such
    # words keeps different recipes apart.
    blurred = [word for word in words if "/" in word or len(slug(word)) >= LONGEST - 1]
    if blurred:
        stem += f"_{digest(' '.join(blurred))[:6]}"
    language = language_named(recipe.language)
    suffix = language.suffixes[0]
    if language.objection(stem + suffix):
        stem += "_game"
    return stem + suffix


def _words_for_game(recipe: Recipe) -> list[str]:
    """Return the game's name and arguments, without folders or suffixes."""
    file = named_file(recipe.game)
    if not file:
        return [with_paths(recipe.flags()["game"], lambda path: Path(path).stem)]
    stem = os.path.basename(file[0]).removesuffix(".zst").rpartition(".")[0]
    return [stem, *filter(None, file[1:])]


def _words_for_flags(recipe: Recipe) -> list[str]:
    """Return a word for each flag that differs from the default."""
    usual = USUAL.flags()
    flags = recipe.flags()
    words = []
    for flag in _NAMED_FLAGS:
        if flag in flags and flags[flag] != usual.get(flag):
            word = flags[flag]
            if flag in ("strategy", "evaluate"):
                word = os.path.basename(word).removesuffix(".py")
            words.append(word if flag in usual else f"{flag} {word}")
    if recipe.puzzle and not is_book(recipe.game):
        words.append("puzzle")
    if recipe.coach:
        words.append("coach")
    if recipe.template:
        words.append(os.path.basename(recipe.template).partition(".")[0])
    return words
