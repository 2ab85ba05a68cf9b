"""Runs a game that was written for easyAI, unchanged.

--game from_easyai.py:Hexapawn                one that comes with easyAI
--game from_easyai.py:my_game.MyGame          a class in my_game.py, beside this file
--game "from_easyai.py:Nim,piles=(3,4,5)"     with the class's own arguments

The result is what the game's `win()` or `lose()` says. A game that has neither is decided by
the sign of its `scoring()`. If that also rates positions for a search, say from which score
on a game is won, as for easyAI's own solvers:

--game from_easyai.py:my_game.MyGame,win_score=100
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
        return frozenset((key, frozen(item)) for key, item in value.items())
    return (
        frozen(vars(value))
        if hasattr(value, "__dict__") and not callable(value)
        else value
    )


def says_who_won(game):
    return hasattr(game, "win") or hasattr(game, "lose") or not hasattr(game, "scoring")


def result_for_mover(game):
    """1 or -1. easyAI speaks of the player who would move next."""
    if hasattr(game, "win") and game.win():
        return 1
    return -1 if hasattr(game, "lose") and game.lose() else 0


def with_turn_passed(game):
    game = copy.deepcopy(game)
    game.switch_player()
    return game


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

    def __init__(self, name, win_score=None, **arguments):
        self.win_score = win_score
        module, _, self.name = name.rpartition(".")
        kind = getattr(
            importlib.import_module(module or f"easyAI.games.{name}"), self.name
        )
        self.start = State(kind([Human_Player(), Human_Player()], **arguments))

    def turn(self, state):
        return self.sides[state.game.current_player - 1]

    def moves(self, state):
        game = state.game
        if game.is_over():
            return {}
        if self.win_score is None and not says_who_won(game) and game.scoring():
            raise ValueError(
                "scoring() rates a game that is not over, so it may not be the result;"
                " give the game a lose() or a win(), or add ,win_score=N to --game"
            )
        moves = {}
        for move in game.possible_moves():
            after = copy.deepcopy(state.game)
            after.play_move(move)
            moves[str(move)] = State(after)
        return moves

    def winner(self, state):
        game = state.game
        mover, other = game.current_player - 1, game.opponent_index - 1
        if self.win_score is None and says_who_won(game):
            # A game that has only lose() must be asked about each player.
            result = result_for_mover(game) or -result_for_mover(with_turn_passed(game))
        else:
            score = game.scoring()
            result = score if abs(score) >= (self.win_score or 0) else 0
        if not result:
            return None
        return self.sides[mover if result > 0 else other]

    def show(self, state):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            state.game.show()
        return printed.getvalue().strip("\n")


game = FromEasyAI
