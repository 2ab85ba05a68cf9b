"""Peg solitaire on a triangle. `pegs.py:6,5` has six rows, and starts with hole 5 empty."""

DIRECTIONS = (0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1)


class Pegs:
    name = "Peg solitaire"
    intro = (
        "Jump a peg over its neighbour into an empty hole, and take the neighbour away.\n"
        "Leave only one peg. A peg is •, and the move 4-1 jumps from hole 4 to hole 1."
    )
    solitaire = True
    list_moves = True

    def __init__(self, rows=5, empty=1):
        self.rows = rows
        places = [(row, place) for row in range(rows) for place in range(row + 1)]
        holes = {place: hole for hole, place in enumerate(places, 1)}
        # Each row is set in by half a hole, so a hole is every second cell.
        self.spots = {hole: (r, rows - 1 - r + 2 * p) for (r, p), hole in holes.items()}
        self.jumps = {
            f"{hole}-{target}": (hole, holes[r + down, p + right], target)
            for (r, p), hole in holes.items()
            for down, right in DIRECTIONS
            if (target := holes.get((r + 2 * down, p + 2 * right)))
        }
        self.start = frozenset(holes.values()) - {empty}

    def moves(self, pegs):
        return {
            move: pegs ^ {hole, over, target}
            for move, (hole, over, target) in self.jumps.items()
            if hole in pegs and over in pegs and target not in pegs
        }

    def winner(self, pegs):
        return "X" if len(pegs) == 1 else None

    def _grid(self, draw, gap):
        grid = [[gap] * (2 * self.rows - 1) for _ in range(self.rows)]
        for hole, (row, column) in self.spots.items():
            grid[row][column] = draw(hole)
        return grid

    def show(self, pegs):
        grid = self._grid(lambda hole: f"•{hole}" if hole in pegs else hole, "")
        return "\n".join("".join(f"{s:>4}" for s in row).rstrip() for row in grid)

    def cells(self, pegs):
        def cell(hole):
            return (f"•{hole}", "X") if hole in pegs else str(hole)

        return self._grid(cell, None)

    def taps(self, pegs):
        jumps = {move: self.jumps[move] for move in self.moves(pegs)}
        return {
            move: [self.spots[a], self.spots[b]] for move, (a, _, b) in jumps.items()
        }


game = Pegs
