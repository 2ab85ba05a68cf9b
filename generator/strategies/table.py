"""Program 1 of Rich and Knight's *Artificial Intelligence*: look the move up.

The board is a row of digits: 0 for blank, 1 for X, 2 for O. To move:

1. Read the board as a ternary number.
2. Use that number as an index into the move table.
3. The entry there is the board after the move.

The textbook leaves someone to type the table in. Here the solver fills it.
"""

from __future__ import annotations

from generator.game import Game
from generator.game.rules import State
from generator.strategies.player import Player, Setup
from generator.strategies.ranked import averaged
from generator.support.errors import TooBig, Unfit, amount

MOST_CELLS = 12
DIGITS = str.maketrans(".XO", "012")


class MoveTable(Player):
    """A player that looks its move up in a table of all boards."""

    def __init__(self, setup: Setup) -> None:
        self.rules = rules = setup.rules
        self._marks = setup.analysis.game.marks
        # Boards that cannot arise, and finished ones, have no move.
        self.movetable: list[str | None] = [None] * 3 ** len(self.digits(rules.start))
        solvers = {side: averaged(setup._replace(side=side)) for side in "XO"}
        ply = [rules.start]
        while True:
            ply = [state for state in ply if rules.mover(state)]
            if not ply:
                break
            choices = solvers[rules.turn(ply[0])].choose(ply)
            for state, (_, following) in zip(ply, choices):
                self.movetable[int(self.digits(state), 3)] = self.digits(following)
            ply = sorted({new for old in ply for new in rules.children(old)})

    def digits(self, state: State) -> str:
        """Return a state's board as a row of ternary digits."""
        return self._marks(state).translate(DIGITS)

    def decide(self, state: State) -> tuple[str, str]:
        board = self.digits(state)
        index = int(board, 3)
        new_board = self.movetable[index]

        self.visited += 1
        moves = self.rules.moves(state).items()
        move = next(move for move, child in moves if self.digits(child) == new_board)
        return move, f"entry {index:,} of the move table is {new_board}"

    def data(self) -> object:
        return self.movetable


def require_small_board(game: Game) -> None:
    """Refuse a game whose boards cannot all be held in a move table."""
    size = game.view.size
    if not size or not game.rules.spec.startswith(("tic-tac-toe", "mnk:", "connect:")):
        raise Unfit(
            "table needs a board whose marks say whose turn it is, as in mnk and"
            " connect; minimax plays any game"
        )
    cells = size.columns * size.rows
    if cells > MOST_CELLS:
        raise TooBig(
            f"table on {size.columns}x{size.rows} would need {amount(3**cells)}"
            f" entries; its limit is {MOST_CELLS} cells, or {3**MOST_CELLS:,} entries"
        )
