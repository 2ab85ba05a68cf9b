"""The name of a script for which no -o is given."""

from __future__ import annotations

import os
from pathlib import Path

from generator.catalog import is_book, named_file, with_paths
from generator.plan import USUAL, language_named
from generator.recipe import Recipe
from generator.support.names import LONGEST, digest, slug


def default_name(recipe: Recipe) -> str:
    """A file name that says how the recipe differs from the default one."""
    usual, flags = USUAL.flags(), recipe.flags()
    words = [with_paths(flags["game"], lambda path: Path(path).stem)]
    file = named_file(recipe.game)
    if file:
        words = [
            os.path.basename(file[0]).removesuffix(".zst").rpartition(".")[0],
            *filter(None, file[1:]),
        ]
    for flag in (
        "goal",
        "start",
        "horizon",
        "mate_in",
        "spare",
        "computer",
        "strategy",
        "lookahead",
        "evaluate",
        "beatable",
        "decay",
        "layout",
        "print",
    ):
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
    # A name keeps neither the case of a FEN nor all of a long word.
    apart = [w for w in words if "/" in w or len(slug(w)) >= LONGEST - 1]
    stem = "_".join(slug(word) or "game" for word in words)
    if apart:
        stem += f"_{digest(' '.join(apart))[:6]}"
    language = language_named(recipe.language)
    name = stem + language.suffixes[0]
    return f"{stem}_game{language.suffixes[0]}" if language.objection(name) else name
