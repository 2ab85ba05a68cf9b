"""Build the graph of a big board a ply at a time in numpy, with symmetric states folded.

A ply is a sorted array of keys. A key is the least of a state's symmetric images.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from generator.game.rules import State
from generator.games.board.rules import Board
from generator.solvers.graph import Figure, Graph, Number, Rule, too_many_states
from generator.support import limits, progress

Array: TypeAlias = NDArray[Any]

#: A symmetry is applied by looking up this many bits of a key at a time.
TABLE_BITS = 11
#: A batch has at most this many nodes, so that its arrays stay in the processor's cache.
BATCH = 1 << 14


class Batch(NamedTuple):
    """A batch is nodes of one ply with equally many moves, and a row of children per move."""

    ply: int
    nodes: Array
    children: Array


class BitboardGraph(Graph):
    """This graph holds every state of k in a row in numpy arrays, ply by ply."""

    def __init__(self, rules: Board, max_states: int | None = None) -> None:
        self.rules = self._board = rules
        limit = max_states or limits.BITBOARD_STATES
        if rules.extent().exceeds(limit):
            raise too_many_states(rules, limit)
        self._key_type = np.uint32 if rules.size <= 16 else np.uint64
        # This says where each symmetry sends each bit of a state.
        self._bits = np.array(
            [
                [1 << side + cell for side in (0, rules.size) for cell in symmetry]
                for symmetry in rules.symmetries
            ],
            self._key_type,
        )
        self._tables = [self._image_tables(bits) for bits in self._bits[1:]]
        # A ply is numbered by its marks, so those before the start are empty.
        skipped = rules.start.bit_count()
        self._plies: list[Array] = [np.zeros(0, self._key_type)] * skipped
        self._firsts = [0] * (skipped + 1)
        self._batches: list[Batch] = []
        self.states = 0
        results = []
        keys: Array = np.array([rules.start], self._key_type)
        while len(keys):
            ply = len(self._plies)
            self._plies.append(keys)
            self._firsts.append(self._firsts[-1] + len(keys))
            images = self._images(keys)
            same = (images == keys).sum(axis=0, dtype=np.uint8)
            self.states += int((len(images) // same).sum(dtype=np.int64))
            if self.states > limit:
                raise too_many_states(rules, limit)
            progress.report("exploring", self.states, "states")
            lined = self._has_line(keys & rules.full if ply % 2 else keys >> rules.size)
            results.append(lined * np.int8(1 if ply % 2 != rules.misere else -1))
            keys = self._expand(ply, images, lined)
        self._results = np.concatenate(results)

    @property
    def depth(self) -> int:
        return len(self._plies) - 1

    def _image_tables(self, bits: Array) -> list[Array]:
        """Return one symmetry's lookup tables, each for TABLE_BITS bits of a key."""
        tables = []
        for first in range(0, len(bits), TABLE_BITS):
            table: Array = np.zeros(1, self._key_type)
            for bit in bits[first : first + TABLE_BITS]:
                table = np.concatenate([table, table | bit])
            tables.append(table)
        return tables

    def _images(self, keys: Array) -> Array:
        """Return the images of the keys, with a row for each symmetry."""
        images = np.zeros((len(self._bits), len(keys)), self._key_type)
        images[0] = keys
        for n, shift in enumerate(range(0, 2 * self._board.size, TABLE_BITS)):
            part = (keys >> shift & (1 << TABLE_BITS) - 1).astype(np.intp)
            for image, tables in zip(images[1:], self._tables):
                image |= tables[n].take(part)
        return images

    def _has_line(self, marks: Array) -> Array:
        marks = marks.astype(np.uint32)
        found = np.zeros_like(marks)
        for step, starts in self._board.directions:
            run = marks & starts
            for distance in range(1, self._board.k):
                run &= marks >> distance * step
            found |= run
        lined: Array = found != 0
        return lined

    def _expand(self, ply: int, images: Array, lined: Array) -> Array:
        """Record the moves out of a ply, and give the next ply."""
        board = self._board
        keys = images[0]
        taken = ((keys | keys >> board.size) & board.full).astype(np.uint32)
        free = taken ^ board.full
        if board.falls:
            free &= taken >> board.columns | board.bottom
        free[lined] = 0
        widths = np.bitwise_count(free)
        targets = np.empty(int(widths.sum(dtype=np.int64)), self._key_type)
        bits = self._bits[:, board.size * (ply % 2) :]
        groups = []
        done = 0
        for width in range(1, int(widths.max()) + 1):
            alike = np.flatnonzero(widths == width)
            for first in range(0, len(alike), BATCH):
                parents = alike[first : first + BATCH]
                span = slice(done, done + width * len(parents))
                out = targets[span].reshape(width, -1)
                _fill_children(out, images.take(parents, axis=1), free[parents], bits)
                groups.append((parents, span))
                done = span.stop
        if not done:
            return targets
        following, children = _distinct(targets, 2 * board.size)
        children += self._firsts[ply + 1]
        for parents, span in groups:
            nodes = (parents + self._firsts[ply]).astype(np.int32)
            rows = children[span].reshape(-1, len(nodes))
            self._batches.append(Batch(ply, nodes, rows))
        return following

    def nodes(self, states: Sequence[State]) -> list[int]:
        keys = self._images(np.array(states, self._key_type)).min(axis=0)
        plies = np.bitwise_count(keys)
        nodes = np.empty(len(keys), np.int64)
        for ply in np.flatnonzero(np.bincount(plies)):
            chosen = plies == ply
            found = self._plies[ply].searchsorted(keys[chosen])
            nodes[chosen] = found + self._firsts[ply]
        listed: list[int] = nodes.tolist()
        return listed

    def read(self, key: Callable[[Number], Number], nodes: Sequence[int]) -> list[int]:
        listed: list[int] = key(np.array(nodes, np.intp)).tolist()
        return listed

    def sweep(
        self, endings: Mapping[int, int], rule: Rule, largest: Callable[[], int]
    ) -> Figure:
        most = largest()
        kind: Any = object
        if most < 2**63:
            kind = np.int32 if most < 2**31 else np.int64
        figure = np.array([endings[0], endings[1], endings[-1]], kind)[self._results]
        for ply, nodes, children in reversed(self._batches):
            rows = list(children.astype(np.intp))
            figure[nodes] = rule(_sign(ply), rows, figure)
            progress.report("scoring", self.depth - ply, "plies", self.depth)
        return figure

    def widths(self) -> Iterable[tuple[int, int, int]]:
        return {(ply, _sign(ply), len(children)) for ply, _, children in self._batches}

    def maximum(self, numbers: Sequence[Number]) -> Number:
        return reduce(np.maximum, numbers)

    def best(self, rows: Sequence[Sequence[Number]]) -> Sequence[Number]:
        top = rows[0]
        for row in rows[1:]:
            better = False
            for new, old in zip(reversed(row), reversed(top)):
                better = (new > old) | (new == old) & better
            top = [np.where(better, new, old) for new, old in zip(row, top)]
        return top

    def where(self, condition: Number, yes: Number, no: Number) -> Number:
        return np.where(condition, yes, no)


def _sign(ply: int) -> int:
    return -1 if ply % 2 else 1


def _fill_children(out: Array, images: Array, free: Array, bits: Array) -> None:
    """Write the children's keys into `out`, with a row for each free cell in turn.

    A child's images are its parent's, each with one more bit.
    """
    for row in out:
        lowest = free & -free
        free ^= lowest
        cell = np.bitwise_count(lowest - 1).astype(np.intp)
        np.bitwise_or(images[0], bits[0].take(cell), out=row)
        for image, moved in zip(images[1:], bits[1:]):
            np.minimum(row, image | moved.take(cell), out=row)


def _distinct(keys: Array, key_bits: int) -> tuple[Array, Array]:
    """Return the sorted distinct keys, and where each key stands among them."""
    index_bits = len(keys).bit_length()
    if key_bits + index_bits > 64:
        distinct, inverse = np.unique(keys, return_inverse=True)
        return distinct, inverse.astype(np.int32)
    # Sorting keys with their indexes packed in is several times faster than argsort.
    packed = keys.astype(np.uint64)
    packed <<= index_bits
    packed |= np.arange(len(keys), dtype=np.uint32)
    packed.sort()
    ordered = (packed >> index_bits).astype(keys.dtype, copy=False)
    new = np.empty(len(keys), np.bool_)
    new[0] = False
    np.not_equal(ordered[1:], ordered[:-1], out=new[1:])
    packed &= (1 << index_bits) - 1
    places = np.empty(len(keys), np.int32)
    places[packed.view(np.int64)] = new.cumsum(dtype=np.int32)
    new[0] = True
    return ordered[new], places
