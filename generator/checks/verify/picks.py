"""Learns the computer's strategy in a hidden game from the odds that its script gives.

The script is judged against a game in which the computer forgets nothing. The first pick
that a judge meets with some knowledge sets the odds there, and every other pick with the same
knowledge must agree. So the odds are the file's own, and they depend on nothing hidden.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import gcd

from generator.checks.script.machine import UNKNOWN_ODDS
from generator.checks.verify.transcript import Mismatch
from generator.game import Game
from generator.game.rules import State
from generator.hidden.knowledge import Event, Knowledge, Seen, in_words
from generator.hidden.script_game import ScriptRules
from generator.support.errors import listed


@dataclass(eq=False, slots=True)
class WholeMemory:
    """All that the computer knows, with the weights that the script gives its moves there."""

    before: WholeMemory | None = None
    event: Event | None = None
    #: These are in their lowest terms. Until a pick has been met, every move has weight 1.
    weights: tuple[int, ...] = ()
    #: This is true once a pick has shown which moves have any weight.
    has_moves: bool = False
    #: This is true once a pick has shown their odds too, which a run does not.
    has_odds: bool = False
    following: dict[Event, WholeMemory] = field(default_factory=dict)

    def after(self, event: Event) -> WholeMemory:
        """Return the memory that holds this event too."""
        if event not in self.following:
            weights = (1,) * len(event.moves) if isinstance(event, Seen) else ()
            self.following[event] = WholeMemory(self, event, weights)
        return self.following[event]

    @property
    def knowledge(self) -> Knowledge:
        """The events that it holds, in order."""
        events = []
        memory = self
        while memory.before and memory.event:
            events.append(memory.event)
            memory = memory.before
        return tuple(reversed(events))

    def in_words(self, weights: Sequence[int], with_odds: bool = True) -> str:
        """Return how the computer picks here, if its moves have these weights."""
        assert isinstance(self.event, Seen)
        picked = {move: own for move, own in zip(self.event.moves, weights) if own}
        if len(picked) == 1:
            return f"always {listed(picked)}"
        odds = f" at {':'.join(map(str, picked.values()))}" if with_odds else ""
        return f"{' or '.join(picked):.120}{odds:.80}"


def memory_at_a_pick(game: Game, state: State) -> WholeMemory | None:
    """Return what the computer knows if it is to pick a move in a hidden game, or else None."""
    rules = game.rules
    if not isinstance(rules, ScriptRules):
        return None
    if not (rules.mover(state) and rules.is_computers_turn(state)):
        return None
    memory = rules.memory_at_its_turn(state)
    assert isinstance(memory, WholeMemory)
    return memory


def take_pick(memory: WholeMemory, offered: Sequence[str], odds: str) -> None:
    """Record the moves and odds of a pick, or raise Mismatch if they cannot be right."""
    weights = _weights_of(memory, offered, odds)
    has_odds = odds != UNKNOWN_ODDS or len(offered) == 1
    if has_odds and memory.has_odds:
        agrees = weights == memory.weights
    else:
        agrees = list(map(bool, weights)) == list(map(bool, memory.weights))
    if memory.has_moves and not agrees:
        raise Mismatch(
            f"the computer peeks: it picks {memory.in_words(weights, has_odds)} here, but"
            f" {memory.in_words(memory.weights, memory.has_odds)} on another line where"
            f" it knows the same ({in_words(memory.knowledge):.200})"
        )
    if not memory.has_odds:
        memory.weights = weights
        memory.has_moves = True
        memory.has_odds = has_odds


def _weights_of(
    memory: WholeMemory, offered: Sequence[str], odds: str
) -> tuple[int, ...]:
    """Return the weight that a pick gives each legal move, in the lowest terms."""
    assert isinstance(memory.event, Seen)
    legal = memory.event.moves
    if not odds or not set(offered) <= set(legal):
        raise Mismatch(
            f"expected the computer to pick among its legal moves ({listed(legal):.80}),"
            f" but the script {'throws' if odds else 'asks'} for {listed(offered):.80}"
        )
    numbers = ["1"] * len(offered) if odds == UNKNOWN_ODDS else odds.split()
    is_whole = len(numbers) == len(offered) and all(map(str.isdecimal, numbers))
    if not is_whole or not any(map(int, numbers)):
        raise Mismatch(
            f"expected a whole weight for each of {listed(offered):.80}, but got {odds:.80}"
        )
    weights = dict(zip(offered, map(int, numbers)))
    divisor = gcd(*weights.values())
    return tuple(weights.get(move, 0) // divisor for move in legal)
