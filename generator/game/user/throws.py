"""Refuse a throw that keeps a secret, in a game that does not say it is hidden.

A solver of open games would play as if everyone knew how such a throw fell.
"""

from __future__ import annotations

from contextlib import suppress

from generator.game.dialogue import thrown
from generator.game.rules import State
from generator.game.user.checked import UserRules
from generator.game.user.code import SEARCHED_STATES, Code
from generator.game.user.shown import UserWords
from generator.game.values import CHANCE
from generator.support.errors import IfprintError, TooBig, after
from generator.support.traversal import search

#: This many throws are remembered, so that they are not checked again.
KEPT_THROWS = 500_000


class ThrowCheck:
    """This checks that a game's sentences and boards show how each throw fell."""

    def __init__(self, code: Code, rules: UserRules, words: UserWords) -> None:
        self._code = code
        self._rules = rules
        self._words = words
        self._viewers = "X" if rules.goal.is_alone else "XO"
        self._checked: set[State] = set()

    def __call__(self, state: State) -> None:
        """Refuse the game if two outcomes of this throw differ but print the same."""
        if state in self._checked:
            return
        if self._outcomes_alike(state):
            raise self._refusal(state)
        if len(self._checked) < KEPT_THROWS:
            self._checked.add(state)

    def _outcomes_alike(self, state: State) -> tuple[str, str] | None:
        """Return two outcomes that lead to different states and print the same, if any do."""
        by_sentence: dict[str, list[str]] = {}
        for outcome, key in self._rules.own_keys(state).items():
            sentence = self._words.sentence_for(state, key) or thrown(outcome)
            by_sentence.setdefault(sentence, []).append(outcome)
        for outcomes in by_sentence.values():
            if len(outcomes) > 1 and (pair := self._boards_alike(state, outcomes)):
                return pair
        return None

    def _boards_alike(
        self, state: State, outcomes: list[str]
    ) -> tuple[str, str] | None:
        """Return two of these outcomes that a side cannot tell apart by what follows."""
        rules = self._rules
        children = rules.moves(state)
        first_with: dict[tuple[str, str, str], str] = {}
        for outcome in outcomes:
            child = children[outcome]
            mover = rules.mover(child)
            if not mover:
                continue  # A finished game has nothing left to hide.
            for viewer in self._viewers:
                look = viewer, mover, self._words.show(child, viewer)
                first = first_with.setdefault(look, outcome)
                if not self._are_one_state(children[first], child):
                    return first, outcome
        return None

    def _are_one_state(self, one: State, other: State) -> bool:
        if one is other or one == other:
            return True
        canonical = self._rules.symmetry.canonical
        return bool(canonical and canonical(one) == canonical(other))

    def _keeps_a_secret(self, state: State) -> bool:
        return self._rules.mover(state) == CHANCE and bool(self._outcomes_alike(state))

    def _refusal(self, state: State) -> IfprintError:
        """Return the error for the earliest such throw, whichever one a command has met."""
        start = self._code.game.start
        found = search(
            start, self._rules.moves, self._keeps_a_secret, most=SEARCHED_STATES
        )
        place = f"in the state {state!r:.120}"
        with suppress(TooBig, StopIteration):
            state, moves = next(found)
            place = after(moves)
        pair = self._outcomes_alike(state)
        if not pair:
            return self._code.uses_chance("says", state)
        return self._code.bad(
            "says",
            f"the outcomes {pair[0]} and {pair[1]} of the throw {place} lead to different"
            " states but print the same, so the game would be solved as if a secret were"
            " known; add `hidden = True`, or let says() or the board tell them apart",
        )
