"""Finding the position that a text shows, by going through the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.games.board_text import read_cells
from generator.games.routes import Reached, search
from generator.support.errors import IfprintError

if TYPE_CHECKING:
    from generator.games.rules import Game, State


class Ambiguous(IfprintError):
    """Several positions look like the one that was given."""


def find_shown(game: Game, text: str, flag: str) -> Reached:
    if game.grid:
        wanted, draw = read_cells(text, *game.grid[:2]), game.marks
    else:
        wanted = " ".join(text.split())

        def draw(state: State) -> str:
            return " ".join(game.show(state).split())

    lower = wanted.lower()
    alike = list(search(game.start, game.moves, lambda s: draw(s).lower() == lower))
    matches = [found for found in alike if draw(found[0]) == wanted] or alike
    if not matches:
        raise IfprintError(f"no game of {game.spec} reaches the position {text!r:.80}")
    if len(matches) > 1:
        routes = [f"{flag} {','.join(path)!r}" for _, path in matches[:2]]
        raise Ambiguous(
            f"{len(matches)} positions look like that, such as with either side to"
            f" move; say which with {routes[0]} or {routes[1]}"
        )
    return matches[0]
