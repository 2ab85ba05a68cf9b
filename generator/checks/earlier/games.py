"""Opens a guessing game as the release that made a script read its files."""

from __future__ import annotations

from generator.catalog import family_of, paths_in
from generator.game import Game
from generator.recipe import Recipe
from generator.support.user_file import Source

#: Up to this format, each cell of a table was one answer, and each character one letter.
LAST_PLAIN_FORMAT = 6


def stored_game(recipe: Recipe, format_number: int) -> Game | None:
    """Return the game as that format had it, or None if it is read the same today."""
    if format_number > LAST_PLAIN_FORMAT or not isinstance(recipe.game, str):
        return None
    sources = [Source.at(path, recipe.folder) for path in paths_in(recipe.game)]
    if family_of(recipe.game) == "guess":
        from generator.checks.earlier.traits import stored_key  # It needs numpy.

        return stored_key(recipe.game, *sources)
    if family_of(recipe.game) == "wordle":
        from generator.checks.earlier.wordle import stored_wordle  # It needs numpy.

        return stored_wordle(recipe.game, *sources)
    return None
