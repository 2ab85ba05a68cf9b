from dataclasses import dataclass

from sowing import sow


@dataclass(frozen=True)
class Board:
    #: South's pits and store, then North's.
    holes: tuple[int, ...]
    turn: str = "South"


class Mancala:
    name = "Mancala"
    sides = ("South", "North")
    intro = (
        "Pick one of your pits, and its seeds are sown one by one, anticlockwise.\n"
        "End in your store to move again.\n"
        "End in an empty pit of yours to capture that seed and any that lie opposite.\n"
        "When either side is empty, each keeps the rest, and the fuller store wins.\n"
        "In a terminal, 1:2 is pit 1 with 2 seeds, and [0] is a store."
    )
    list_moves = True

    def __init__(self, pits=3, seeds=2):
        self.pits = pits
        self.start = Board(((seeds,) * pits + (0,)) * 2)

    def halves(self, board):
        return board.holes[: self.pits + 1], board.holes[self.pits + 1 :]

    def turn(self, board):
        return board.turn

    def moves(self, board):
        south, north = self.halves(board)
        if not any(south[:-1]) or not any(north[:-1]):
            return {}
        own, other = (south, north) if board.turn == "South" else (north, south)
        waiting = "North" if board.turn == "South" else "South"
        moves = {}
        for pit in range(self.pits):
            if own[pit]:
                mine, theirs, again, _ = sow(own, other, pit)
                holes = mine + theirs if board.turn == "South" else theirs + mine
                moves[pit + 1] = Board(holes, board.turn if again else waiting)
        return moves

    def winner(self, board):
        south, north = map(sum, self.halves(board))
        return "South" if south > north else "North" if north > south else None

    def ending(self, board):
        south, north = map(sum, self.halves(board))
        return f"South has {south} seed{'' if south == 1 else 's'}, and North {north}."

    def says(self, board, pit):
        south, north = self.halves(board)
        own, other = (south, north) if board.turn == "South" else (north, south)
        sown = sow(own, other, pit - 1)
        sentence = f"{board.turn} sows {own[pit - 1]} from pit {pit}"
        if sown.captured:
            return f"{sentence}, and captures {sown.captured}."
        if sown.again and self.moves(self.moves(board)[pit]):
            return f"{sentence}, and earns another turn."
        return f"{sentence}."

    def cells(self, board):
        """North's pits run leftwards to its store, and South's rightwards to its own."""
        south, north = self.halves(board)
        if not self.moves(board):  # Each side has put the rest in its store.
            south, north = ((0,) * self.pits + (sum(half),) for half in (south, north))
        top = [(str(seeds), "North") for seeds in reversed(north)]
        bottom = [(str(seeds), "South") for seeds in south]
        names = [f"pit {n + 1}" for n in range(self.pits)]
        return [
            ["North", *reversed(names), None],
            [*top, None],
            [None, *bottom],
            [None, *names, "South"],
        ]

    def taps(self, board):
        if board.turn == "South":
            return {pit: [(2, pit)] for pit in self.moves(board)}
        return {pit: [(1, self.pits + 1 - pit)] for pit in self.moves(board)}

    def show(self, board):
        south, north = self.halves(board)
        top = "  ".join(f"{n + 1}:{north[n]}" for n in reversed(range(self.pits)))
        bottom = "  ".join(f"{n + 1}:{south[n]}" for n in range(self.pits))
        return f"North [{north[-1]}]\n  {top}\n  {bottom}\nSouth [{south[-1]}]"


game = Mancala
