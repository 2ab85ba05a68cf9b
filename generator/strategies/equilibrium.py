"""`equilibrium`: the one strategy for a hidden game.

It has no player, since its picks are throws in the rules of the script. See `hidden/`.
"""

from __future__ import annotations

from typing import NoReturn

from generator.strategies.player import Setup
from generator.support.errors import Unfit

NAME = "equilibrium"


def refuse_an_open_game(setup: Setup) -> NoReturn:
    """Refuse to make a player, which only a game with nothing hidden asks for."""
    raise Unfit(f"{NAME} is for a game that says `hidden = True`; use quickest")
