"""The board that a hidden game's page draws, which shows no more than the person's text."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import cached_property

from generator.game import Game
from generator.game.rules import State
from generator.game.view import Rows, Size, Spot, View
from generator.support import progress
from generator.support.traversal import DepthFirst


class PersonsView(View):
    """The game's own cells and taps if they give nothing away, and else no board.

    A position here is the script's, and has a state of the game `inside`.
    """

    def __init__(self, game: Game, person: str) -> None:
        self._game = game
        self._person = person

    def cells(self, position: State, side: str) -> Rows:
        return self._cells(position.inside) if self._is_drawn(position.inside) else ()

    def taps(self, position: State, move: str, side: str) -> Sequence[Spot]:
        if not self._is_drawn(position.inside):
            return ()
        return self._game.taps(position.inside, move, self._person)

    def coordinates(
        self, position: State, size: Size, side: str
    ) -> tuple[Sequence[str], Sequence[str]]:
        game = self._game
        return game.view.coordinates(game.position(position.inside), size, self._person)

    def _cells(self, state: State) -> Rows:
        return self._game.view.cells(self._game.position(state), self._person)

    def _is_drawn(self, state: State) -> bool:
        return self._is_shown(state) and self._keeps_secrets

    def _is_shown(self, state: State) -> bool:
        """Tell whether a state is the person's turn or an ending."""
        return self._game.rules.mover(state) in (self._person, None)

    @cached_property
    def _keeps_secrets(self) -> bool:
        """Whether all the states that read alike to the person are drawn and tapped alike.

        Any play of the computer's counts, so that `verify` finds the same whatever its odds.
        """
        rules = self._game.rules
        states = DepthFirst([rules.start], rules.children).order
        drawings: dict[Hashable, object] = {}
        for state in filter(self._is_shown, states):
            drawing = self._drawing(state)
            if drawings.setdefault(self._reading(state), drawing) != drawing:
                progress.note(
                    f"the cells or taps of {rules.spec} show more than the person's text"
                    " does, so the page shows that text"
                )
                return False
        return True

    def _reading(self, state: State) -> Hashable:
        """Return all that a program prints of a state, with its moves."""
        game = self._game
        text = game.show(state, self._person)
        moves = tuple(game.rules.moves(state))
        if moves:
            return text, moves
        return text, game.ending(state), tuple(game.result(state))

    def _drawing(self, state: State) -> object:
        """Return the game's own cells for a state, and the taps of each move."""
        game = self._game
        moves = game.rules.moves(state)
        taps = [tuple(game.taps(state, move, self._person)) for move in moves]
        return self._cells(state), taps
