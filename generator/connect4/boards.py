"""Work on arrays of 7x6 positions, in the outside solver's layout of nine bits to a column.

A *key* is one number for a position: the computer's marks, with a bit set above the top
of each column. `own` is always the computer's.
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from generator.connect4.solver import COLUMNS, ROWS

Array: TypeAlias = NDArray[Any]

#: This is the bitboard of the bottom row.
BOTTOM = sum(1 << 9 * column for column in range(COLUMNS))
#: This is the bitboard of all the cells.
FULL = BOTTOM * ((1 << ROWS) - 1)
COLUMN_MASKS = np.array([63 << 9 * column for column in range(COLUMNS)], np.uint64)


def count(cells: Array) -> Array:
    """Return the number of cells in each bitboard."""
    counted: Array = np.bitwise_count(cells).astype(np.int64)
    return counted


def key_of(taken: Array, own: Array) -> Array:
    """Return the key of each position, given its taken cells and the computer's."""
    keys: Array = taken + own + BOTTOM
    return keys


def cells_of(keys: Array) -> tuple[Array, Array]:
    """Return the taken cells and the computer's cells for each key."""
    below = keys.copy()
    for _ in range(ROWS):
        below |= below >> 1 & FULL
    taken = below >> 1 & FULL
    return taken, keys & taken


def mirrored(keys: Array) -> Array:
    """Return the key of each position's mirror image."""
    images = np.zeros_like(keys)
    for column in range(COLUMNS):
        images |= (keys >> 9 * column & 511) << 9 * (COLUMNS - 1 - column)
    return images


def playable(taken: Array) -> Array:
    """Return the lowest free cell of each column that is not full."""
    cells: Array = taken + BOTTOM & FULL
    return cells


def threats(taken: Array, marks: Array) -> Array:
    """Return the free cells that would give `marks` four in a line."""
    found = marks << 1 & marks << 2 & marks << 3
    for step in 8, 9, 10:
        left = marks << step
        right = marks >> step
        found |= left & marks << 2 * step & (marks << 3 * step | right)
        found |= right & marks >> 2 * step & (marks >> 3 * step | left)
    free: Array = found & FULL & ~taken
    return free


def safe_moves(taken: Array, opponent: Array) -> Array:
    """Return the playable cells after which `opponent` has no win in one."""
    danger = threats(taken, opponent)
    cells = playable(taken)
    urgent = cells & danger
    cells = np.where(urgent, np.where(count(urgent) == 1, urgent, 0), cells)
    safe: Array = cells & ~(danger >> 1)
    return safe


def each_move(cells: Array) -> tuple[Array, Array, Array]:
    """Return the bitboard's index, the column and the bit for each cell of each bitboard."""
    by_column = cells[:, None] & COLUMN_MASKS
    index, column = np.nonzero(by_column)
    return index, column.astype(np.int8), by_column[index, column]


def ply_of(keys: Array) -> int:
    """Return the number of marks on the board, which must be the same for all the keys."""
    return int(cells_of(keys[:1])[0][0]).bit_count()
