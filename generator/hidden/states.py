"""Lists the states of a hidden game, with all that each one shows and says.

The game's tree has far more nodes than the game has states. So the game's own code is
asked about each state once, here, and the tree is then unfolded from these tables.
"""

from __future__ import annotations

from functools import cached_property

from generator.game import Game
from generator.game.rules import State, odds_of
from generator.game.sizes import estimate_states
from generator.game.values import CHANCE, SIGN
from generator.hidden.knowledge import Seen
from generator.support import progress
from generator.support.errors import TooBig, TooMany, Unfit, amount
from generator.support.traversal import DepthFirst

#: This gives the number that stands for each mover. An ending has ENDED.
MOVERS = {"X": 0, "O": 1, CHANCE: 2}
ENDED = 3
#: A game is refused unlisted if random play puts its tree at this many times the limit.
HOPELESS = 30
#: So many states of such a game are listed all the same.
GLANCE = 10_000
#: A random game is followed for at most so many moves.
LONGEST_PLAYOUT = 1000
WHAT_FITS = (
    "fewer cards, faces or rounds would fit, or a short --horizon; --max-states lifts"
    " this limit"
)


class Repeats(Unfit):
    """A position can come again, so that what a side knows has no end."""


class StateTable:
    """Every state of a game, numbered from 0 for the start, and every move."""

    def __init__(self, game: Game, most_states: int) -> None:
        self.game = game
        self.states: list[State] = [game.rules.start]
        # These have an item for each state.
        self.movers: list[int] = []
        self.widths: list[int] = []
        #: This is what its mover sees, as a place in `views`; or at an ending its worth.
        self.contents: list[int] = []
        # These have an item for each move, and those of one state stand together.
        self.children: list[int] = []
        self.chances: list[float] = []
        self.sentence_numbers: list[int] = []
        #: These number each different view and sentence. Number 0 is no sentence at all.
        self.views: dict[Seen, int] = {}
        self.sentences: dict[str | None, int] = {None: 0}
        self._numbers = {game.rules.start: 0}
        for done, state in enumerate(self.states):
            self._add(state)
            if len(self.states) > most_states:
                raise _too_many_states(game, most_states)
            if not done % 1024:
                progress.report("exploring", len(self.states), "states")

    def _add(self, state: State) -> None:
        """Add the rows of one state, and queue those of its children that are new."""
        game = self.game
        moves = game.rules.moves(state)
        self.widths.append(len(moves))
        if not moves:
            self.movers.append(ENDED)
            self.contents.append(game.rules.worth(state))
            return
        mover = game.rules.turn(state)
        self.movers.append(MOVERS[mover])
        if mover == CHANCE:
            odds = odds_of(game.rules, state)
            total = sum(odds)
            self.chances += [weight / total for weight in odds]
            self.contents.append(0)
        else:
            seen = Seen(game.show(state, mover), tuple(moves))
            self.chances += [1.0] * len(moves)
            self.contents.append(self.views.setdefault(seen, len(self.views)))
        for move, child in moves.items():
            number = self._numbers.setdefault(child, len(self.states))
            if number == len(self.states):
                self.states.append(child)
            self.children.append(number)
            sentence = game.says(state, move)
            self.sentence_numbers.append(
                self.sentences.setdefault(sentence, len(self.sentences))
            )

    def winner_sign(self, number: int) -> int:
        """Return 1 if X has won in the ending of this number, -1 if O has, and else 0."""
        return SIGN[self.game.rules.winner(self.states[number])]

    @cached_property
    def nodes(self) -> int:
        """The size of the game's tree. Asking raises `Repeats` if that has no end."""
        below = []
        first = 0
        for width in self.widths:
            below.append(self.children[first : first + width])
            first += width
        walk = DepthFirst([0], below.__getitem__)
        if walk.back_edges:
            raise Repeats(
                f"{self.game.rules.spec} is hidden and can repeat a position, so what a"
                " side remembers has no end; count the rounds in the state and stop after"
                " a few, or give a --horizon"
            )
        sizes = [1] * len(below)
        for number in walk.order:
            if below[number]:
                sizes[number] += sum(map(sizes.__getitem__, below[number]))
        return sizes[0]


def list_to_solve(game: Game, most_states: int, most_nodes: int) -> StateTable:
    """List a game whose tree is to be unfolded, or refuse it as quickly as can be."""
    estimate = estimate_states(game.rules, lambda state, played: 1, LONGEST_PLAYOUT)
    is_too_wide = game.rules.extent().exceeds(most_states)
    is_hopeless = is_too_wide or estimate > HOPELESS * most_nodes
    try:
        # A game that is small, or that repeats, is still listed, to give the true cause.
        table = StateTable(game, GLANCE if is_hopeless else most_states)
    except TooMany:
        if is_too_wide:
            raise _too_many_states(game, most_states) from None
        if is_hopeless:
            raise _too_big(game, "too many", most_nodes) from None
        raise
    if table.nodes > most_nodes:
        raise _too_big(game, amount(table.nodes), most_nodes)
    return table


def _too_many_states(game: Game, most_states: int) -> TooMany:
    return TooMany(
        f"{game.rules.spec} is hidden, so it must be listed, and it has over"
        f" {most_states:,} states; {WHAT_FITS}"
    )


def _too_big(game: Game, nodes: str, most_nodes: int) -> TooBig:
    return TooBig(
        f"{game.rules.spec} is hidden, so its whole tree is solved, and that has {nodes}"
        f" nodes, past the limit of {most_nodes:,}; {WHAT_FITS}"
    )
