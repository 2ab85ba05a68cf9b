"""Estimate the lines below a prompt, in integers so that every machine agrees.

Most of the script is endgames, which are small where many orders of moves meet again.
They do when the computer keeps answering on top of the last mark, and holds the rows
that its zugzwang needs.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from generator.connect4.boards import (
    BOTTOM,
    Array,
    cells_of,
    count,
    playable,
    safe_moves,
    threats,
)

#: X's own rows are 1, 3 and 5, and O's are 2, 4 and 6.
OWN_ROWS = {"X": BOTTOM * 0b010101, "O": BOTTOM * 0b101010}
CENTRE = sum(63 << 9 * column for column in (2, 3, 4))
#: Costs are in parts of a line, this many to one.
LINE = 256
#: Entry n is LINE * 2 ** (n / 16), rounded.
STEPS = np.array(
    [256, 267, 279, 292, 304, 318, 332, 347, 362, 378, 395, 412, 431, 450, 470, 490]
)
#: The logarithm of an estimate is at most this, in sixteenths of a doubling.
LARGEST = 24 * 16


class Weights(NamedTuple):
    """Each feature adds its weight to the estimate's logarithm, in 16ths of a doubling."""

    #: This counts for each move that the computer still needs.
    distance: int = 7
    #: One of these counts, by the number of the human's moves that do not lose at once.
    replies: tuple[int, ...] = (0, 4, 3, 5, 6, 7, 8, 9)
    #: This counts for each column that is not full.
    open_column: int = 3
    #: This counts for each column whose next cell is on one of the computer's own rows.
    own_row_next: int = 0
    #: These four count for each of the computer's marks that is so placed.
    on_a_human_mark: int = 5
    on_its_own_row: int = 7
    on_top: int = -5
    central: int = -2
    #: These three count for each cell that would complete a line.
    threat: int = -2
    threat_on_its_own_row: int = -2
    human_threat: int = -5


#: A plan is drafted with each of these weights, since each is best in different positions.
DRAFTS = Weights(), Weights(distance=9, own_row_next=2), Weights(on_top=-7, central=-4)
#: These weights care only for a quick win that leaves the human few replies.
HASTY = Weights(
    distance=32,
    replies=(0, 0, 12, 18, 24, 28, 30, 32),
    open_column=0,
    own_row_next=0,
    on_a_human_mark=0,
    on_its_own_row=0,
    on_top=0,
    central=0,
    threat=0,
    threat_on_its_own_row=0,
    human_threat=0,
)


def own_lines(prompts: Array) -> Array:
    """Return the lines that each prompt itself takes: two for each branch, and one to ask."""
    lines: Array = 2 * count(playable(cells_of(prompts)[0])) + 1
    return lines


def estimate(prompts: Array, distances: Array, side: str, weights: Weights) -> Array:
    """Return the estimated cost of each prompt and all below it, for prompts of one ply."""
    taken, own = cells_of(prompts)
    other = taken ^ own
    wins = threats(taken, own)
    shape = (
        weights.on_a_human_mark * count(own & other << 1)
        + weights.on_its_own_row * count(own & OWN_ROWS[side])
        + weights.own_row_next * count(playable(taken) & OWN_ROWS[side])
        + weights.on_top * count(own & ~(taken >> 1))
        + weights.central * count(own & CENTRE)
        + weights.threat * count(wins)
        + weights.threat_on_its_own_row * count(wins & OWN_ROWS[side])
        + weights.human_threat * count(threats(taken, other))
    )
    power = np.clip(
        3 * 16
        + weights.distance * (distances - 1)
        + np.array(weights.replies)[count(safe_moves(taken, own))]
        + weights.open_column * (count(playable(taken)) - 5)
        + shape
        - int(shape.sum()) // len(shape),
        0,
        LARGEST,
    )
    below = np.where(distances > 1, STEPS[power % 16] << power // 16, 0)
    lines: Array = LINE * own_lines(prompts) + below
    return lines
