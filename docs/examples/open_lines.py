"""The textbook's evaluation: the lines still open to X, less those still open to O.

It suits any mnk or connect board whose lines are as long as its shorter side:

    ifprint explain --lookahead 2 --evaluate open_lines.py --computer x
"""

from functools import cache


@cache
def lines(columns, rows):
    length = min(columns, rows)
    found = []
    for row in range(rows):
        for column in range(columns):
            for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
                cells = [(row + n * down, column + n * right) for n in range(length)]
                if all(r < rows and 0 <= c < columns for r, c in cells):
                    found.append([r * columns + c for r, c in cells])
    return found


def evaluate(position):
    board = position.board
    columns = position.text.partition("\n")[0].count("|") + 1
    marks = [
        {board[cell] for cell in line} for line in lines(columns, len(board) // columns)
    ]
    return sum("O" not in line for line in marks) - sum(
        "X" not in line for line in marks
    )
