"""A game that begins at a position of the user's choice."""

from __future__ import annotations

from collections.abc import Sequence

from generator.games.game import Game
from generator.games.positions import read_start


def with_start(
    game: Game, start: str | Sequence[str | int] | None
) -> tuple[Game, str | None]:
    """The game, and its start as a header gives it."""
    state, text = read_start(game, start) if start else (game.rules.start, None)
    if state == game.rules.start:
        return game, None
    return game._replace(rules=game.rules.starting_at(state)), text
