"""Measures what a best response gains against the odds that were read from a script."""

from __future__ import annotations

import sys
from functools import reduce
from typing import NamedTuple

import numpy as np

from generator.checks.verify.picks import WholeMemory, memory_at_a_pick
from generator.checks.verify.transcript import Fault, Match
from generator.game import Game
from generator.game.rules import State
from generator.game.values import SIGN
from generator.hidden.knowledge import in_words
from generator.hidden.sequence_form import SequenceForm
from generator.hidden.sequences import Array
from generator.hidden.solution import MOST_GAIN, PLACES, SIDES, Solution
from generator.hidden.weights import plan_with
from generator.support.traversal import search


class Response(NamedTuple):
    """What the best way to play against a script comes to."""

    #: It gains this much a game, on average, over the game's worth.
    gain: float
    fault: Fault | None


def best_response(match: Match, solution: Solution) -> Response | None:
    """Judge the picks that a whole walk has recorded. Return None if any lacks its odds."""
    computer = str(match.computer)
    side = SIDES.index(computer)
    form = solution.form
    picks = _picks_by_set(form, side, match.game.rules.start.memory)
    if not all(memory.has_odds for memory in picks.values()):
        return None
    weights = {number: memory.weights for number, memory in picks.items()}
    plan = plan_with(form.payoffs.sides[side], weights)
    persons_worth = -SIGN[computer] * solution.value.worth
    gain = form.payoffs.best_against(1 - side, plan) - persons_worth
    gain = max(0.0, round(gain, PLACES - 1))
    if gain <= MOST_GAIN * form.largest_payoff:
        return Response(gain, None)
    weakest = _weakest_pick(solution, side, picks, plan)
    cause = (
        f"the computer can be outplayed: a best response gains {gain:.3g} a game over the"
        f" game's worth. It profits where the computer picks"
        f" {weakest.in_words(weakest.weights)} ({in_words(weakest.knowledge):.200})"
    )
    return Response(gain, Fault(_line_to(match.game, weakest), cause))


def _picks_by_set(
    form: SequenceForm, side: int, start: WholeMemory
) -> dict[int, WholeMemory]:
    """Return the computer's memory in each information set that its own picks allow."""
    sequences = form.payoffs.sides[side]
    picks = {}
    played = {0}
    for number, parent in enumerate(sequences.parents.tolist()):
        if parent in played:
            memory = reduce(WholeMemory.after, form.knowledge(side, number), start)
            picks[number] = memory
            first = int(sequences.firsts[number])
            played.update(first + n for n, own in enumerate(memory.weights) if own)
    return picks


def _weakest_pick(
    solution: Solution, side: int, picks: dict[int, WholeMemory], plan: Array
) -> WholeMemory:
    """Return the pick that costs most against the best response.

    Picks that match a known equilibrium are blamed last, since even those have a cost.
    """
    payoffs = solution.form.payoffs
    sequences = payoffs.sides[side]
    response = payoffs.sides[1 - side].best_response(payoffs.gains(1 - side, plan))
    worths = sequences.worths(payoffs.gains(side, response))
    sound = dict(solution.strategy(SIDES[side]))

    def blame(number: int) -> tuple[bool, float]:
        first = sequences.firsts[number]
        moves = slice(first, first + sequences.widths[number])
        regret = float(np.sum(plan[moves] * (worths[moves].max() - worths[moves])))
        memory = picks[number]
        return regret > 0 and sound.get(memory.knowledge) != memory.weights, regret

    return picks[max(picks, key=blame)]


def _line_to(game: Game, pick: WholeMemory) -> tuple[str, ...]:
    """Return a shortest line of play after which the computer has this memory."""
    rules = game.rules

    def is_wanted(state: State) -> bool:
        return memory_at_a_pick(game, state) is pick

    # The game has been solved, so its size needs no further limit.
    _, moves = next(search(rules.start, rules.moves, is_wanted, most=sys.maxsize))
    return tuple(moves)
