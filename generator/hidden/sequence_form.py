"""The sequence form of a hidden game: a payoff for each pair of the two sides' sequences.

The tree is unfolded from the table of states a move at a time, with all the nodes of one
depth in arrays. A node holds its state, how likely the dice make it, and what each side
remembers: its last sequence, and the sentences that it has heard since.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from generator.hidden.knowledge import Event, Heard, Knowledge, Played, Seen
from generator.hidden.payoffs import Payoffs
from generator.hidden.sequences import Array, Sequences, ranges
from generator.hidden.states import ENDED, StateTable
from generator.support import progress

#: Two numbers below 2 to this power are packed into one.
HALF_BITS = 32


class PairNumbering:
    """Numbers pairs of whole numbers from 0, with the same number for the same pair."""

    def __init__(self) -> None:
        #: This holds the packed pair that has each number.
        self._pairs = np.zeros(0, np.int64)
        self._order = np.zeros(0, np.int64)

    def __len__(self) -> int:
        return len(self._pairs)

    def number(self, firsts: Array, seconds: Array) -> Array:
        """Return the number of each pair. New pairs get the next numbers."""
        packed = firsts.astype(np.int64) << HALF_BITS | seconds
        different, places = np.unique(packed, return_inverse=True)
        numbers = np.full(len(different), -1)
        if len(self):
            near = np.searchsorted(self._pairs, different, sorter=self._order)
            found = self._order[np.minimum(near, len(self) - 1)]
            numbers = np.where(self._pairs[found] == different, found, -1)
        is_new = numbers < 0
        numbers[is_new] = len(self) + np.arange(is_new.sum())
        self._pairs = np.concatenate([self._pairs, different[is_new]])
        self._order = np.argsort(self._pairs, kind="stable")
        return numbers[places]

    def pairs(self, numbers: Array | int | slice) -> tuple[Array, Array]:
        """Return the first and the second member of the pairs with these numbers."""
        packed = self._pairs[numbers]
        return packed >> HALF_BITS, packed & (1 << HALF_BITS) - 1


class Memories:
    """Numbers all that one side can know, as the tree is unfolded."""

    def __init__(self, table: StateTable) -> None:
        self._views = list(table.views)
        self._sentences = list(table.sentences)
        self._view_widths = np.array([len(seen.moves) for seen in self._views], int)
        #: A *story* is some sentences. Story 0 is empty, and story n + 1 is pair n here: an
        #: earlier story and one more sentence.
        self._stories = PairNumbering()
        #: A *turn* is the story since the side's last move, and the view that it then has.
        self._turns = PairNumbering()
        #: An information set is the side's last sequence and a turn.
        self._sets = PairNumbering()
        self._firsts = np.zeros(0, int)
        self._widths = np.zeros(0, int)
        #: This gives how many moves each sequence has.
        self._lengths = np.zeros(1, int)

    def hear(self, stories: Array, sentences: Array) -> None:
        """Add a sentence to each story, unless it is sentence 0."""
        told = np.flatnonzero(sentences)
        stories[told] = 1 + self._stories.number(stories[told], sentences[told])

    def first_sequences(self, sequences: Array, stories: Array, views: Array) -> Array:
        """Return the first sequence of the information set of each of the side's turns."""
        known = len(self._sets)
        sets = self._sets.number(sequences, self._turns.number(stories, views))
        parents, turns = self._sets.pairs(slice(known, None))
        widths = self._view_widths[self._turns.pairs(turns)[1]]
        firsts = len(self._lengths) + np.cumsum(widths) - widths
        lengths = np.repeat(self._lengths[parents] + 1, widths)
        self._firsts = np.concatenate([self._firsts, firsts])
        self._widths = np.concatenate([self._widths, widths])
        self._lengths = np.concatenate([self._lengths, lengths])
        found: Array = self._firsts[sets]
        return found

    def in_layers(self) -> tuple[Sequences, Array]:
        """Return the sequences in the order of their lengths, and the new number of each."""
        parents = self._sets.pairs(slice(None))[0]
        depths = self._lengths[parents]
        self._order = order = np.argsort(depths, kind="stable")
        numbers = np.zeros(len(self._lengths), int)
        numbers[ranges(self._firsts[order], self._widths[order])] = range(
            1, len(numbers)
        )
        sequences = Sequences(
            numbers[parents[order]], self._widths[order], depths[order]
        )
        return sequences, numbers

    def turn_of(self, information_set: int) -> tuple[list[Heard], Seen]:
        """Return what the side has heard since its last move, and what it sees."""
        turn = self._sets.pairs(self._order[information_set])[1]
        story, view = self._turns.pairs(turn)
        heard = []
        while story:
            story, sentence = self._stories.pairs(story - 1)
            heard.append(Heard(str(self._sentences[sentence])))
        return heard[::-1], self._views[view]


class Nodes(NamedTuple):
    """Some nodes of the tree. The last two have a row for X and a row for O."""

    states: Array
    chances: Array
    sequences: Array
    stories: Array

    def at(self, places: Array) -> Nodes:
        """Return the nodes at these places."""
        return Nodes(*(np.take(array, places, axis=-1) for array in self))


class SequenceForm:
    """A game as each side's sequences, and the endings that each pair of them allows."""

    def __init__(self, table: StateTable) -> None:
        self.table = table
        self._movers = np.array(table.movers, np.int8)
        self._widths = np.array(table.widths)
        self._first_moves = np.cumsum(self._widths) - self._widths
        self._contents = np.array(table.contents)
        self._children = np.array(table.children, np.int32)
        self._chances = np.array(table.chances)
        self._sentences = np.array(table.sentence_numbers, np.int32)
        self._memories = [Memories(table), Memories(table)]

        endings = list(self._unfold())
        #: These give each ending's state, how likely the dice make it, and its worth to X.
        self.ending_states = np.concatenate([nodes.states for nodes in endings])
        self.ending_chances = np.concatenate([nodes.chances for nodes in endings])
        worths = self._contents[self.ending_states]
        self.largest_payoff = max(int(np.abs(worths).max()), 1)
        sides = []
        pairs = []
        for side, memories in enumerate(self._memories):
            sequences, numbers = memories.in_layers()
            last = np.concatenate([nodes.sequences[side] for nodes in endings])
            sides.append(sequences)
            pairs.append(numbers[last])
        #: It has an entry for each ending, in the same order.
        self.payoffs = Payoffs(sides, pairs, self.ending_chances * worths)

    def _unfold(self) -> Iterator[Nodes]:
        """Go down the tree a depth at a time, and yield the endings of each depth."""
        blank = np.zeros((2, 1), np.int32)
        nodes = Nodes(np.zeros(1, np.int32), np.ones(1), blank, blank.copy())
        sentences = np.zeros(1, np.int32)
        count = 0
        while len(nodes.states):
            count += len(nodes.states)
            progress.report("unfolding", count, "nodes", self.table.nodes)
            is_over = self._movers[nodes.states] == ENDED
            yield nodes.at(np.flatnonzero(is_over))
            going_on = np.flatnonzero(~is_over)
            nodes = nodes.at(going_on)
            for memories, stories in zip(self._memories, nodes.stories):
                memories.hear(stories, sentences[going_on])
            nodes, sentences = self._children_of(nodes)

    def _children_of(self, nodes: Nodes) -> tuple[Nodes, Array]:
        """Return the nodes one move further down, and the sentence for each of those moves."""
        movers = self._movers[nodes.states]
        for side, memories in enumerate(self._memories):
            own = np.flatnonzero(movers == side)
            nodes.sequences[side, own] = memories.first_sequences(
                nodes.sequences[side, own],
                nodes.stories[side, own],
                self._contents[nodes.states[own]],
            )
            nodes.stories[side, own] = 0
        widths = self._widths[nodes.states]
        moves = ranges(self._first_moves[nodes.states], widths)
        below = nodes.at(np.repeat(np.arange(len(widths)), widths))
        places = moves - self._first_moves[below.states]
        for side in range(2):
            below.sequences[side] += places * np.repeat(movers == side, widths)
        chances = below.chances * self._chances[moves]
        children = below._replace(states=self._children[moves], chances=chances)
        return children, self._sentences[moves]

    def knowledge(self, side: int, information_set: int) -> Knowledge:
        """Return all that a side knows in an information set, ending with what it sees."""
        known = self._known[side]
        sequences = self.payoffs.sides[side]
        unknown = []
        current = information_set
        while current >= 0 and current not in known:
            unknown.append(current)
            current = int(sequences.sets[sequences.parents[current]])
        for child in reversed(unknown):
            events: list[Event] = []
            if current >= 0:
                place = int(sequences.parents[child] - sequences.firsts[current])
                *_, seen = known[current]
                assert isinstance(seen, Seen)
                events += [*known[current], Played(seen.moves[place], place)]
            heard, seen = self._memories[side].turn_of(child)
            known[child] = (*events, *heard, seen)
            current = child
        return known[information_set]

    @cached_property
    def _known(self) -> list[dict[int, Knowledge]]:
        return [{}, {}]
