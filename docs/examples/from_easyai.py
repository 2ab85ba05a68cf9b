"""Runs a game that was written for easyAI, unchanged.

--game from_easyai.py:Hexapawn                one that comes with easyAI
--game from_easyai.py:my_game.MyGame          a class in my_game.py, beside this file
--game "from_easyai.py:Nim,piles=(3,4,5)"     with the class's own arguments
"""

import contextlib
import copy
import importlib
import io

from easyAI import Human_Player


def frozen(value):
    """A hashable value that is equal for two objects that hold the same."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return tuple(map(frozen, value))
    if isinstance(value, set):
        return frozenset(value)
    if isinstance(value, dict):
        return frozenset((key, frozen(it)) for key, it in value.items())
    return (
        frozen(vars(value))
        if hasattr(value, "__dict__") and not callable(value)
        else value
    )


class State:
    """An easyAI game changes in place, so each state holds a copy that is left alone."""

    def __init__(self, game):
        self.game, self.key = game, frozen(game)
        self.hash = hash(self.key)

    def __hash__(self):
        return self.hash

    def __eq__(self, other):
        return self.key == other.key


class FromEasyAI:
    sides = ("Player 1", "Player 2")
    list_moves = True

    def __init__(self, name, **arguments):
        module, _, self.name = name.rpartition(".")
        kind = getattr(
            importlib.import_module(module or f"easyAI.games.{name}"), self.name
        )
        self.start = State(kind([Human_Player(), Human_Player()], **arguments))

    def turn(self, state):
        return self.sides[state.game.current_player - 1]

    def moves(self, state):
        moves = {}
        for move in [] if state.game.is_over() else state.game.possible_moves():
            after = copy.deepcopy(state.game)
            after.play_move(move)
            moves[str(move)] = State(after)
        return moves

    def winner(self, state):
        """easyAI scores a game for the player who would move next."""
        game = state.game
        if hasattr(game, "scoring"):
            score = game.scoring()
        else:
            score = int(getattr(game, "win", bool)()) - int(
                getattr(game, "lose", bool)()
            )
        return self.sides[(game.current_player == 1) == (score < 0)] if score else None

    def show(self, state):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            state.game.show()
        return printed.getvalue().strip("\n")


game = FromEasyAI
