"""Adapt games from the optional `open_spiel` package."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from math import comb, isqrt
from random import Random
from threading import Lock
from typing import Any

import pyspiel

from generator.game import Game
from generator.game.rules import Extent, Rules, whole_odds
from generator.game.values import CHANCE
from generator.game.words import Words
from generator.games.openspiel_hidden import HiddenSpiel
from generator.games.openspiel_words import words_for
from generator.support.errors import IfprintError, after, nearest

#: The number of states is estimated from random games at these depths.
SAMPLE_DEPTHS = (6, 12, 24)
#: With this after a game's name, states with different histories are never merged.
APART = ":apart"
#: States that look alike are played on side by side, in every way for this many steps.
THOROUGH_STEPS = 40_000
#: One pair of such states is followed for at most this many steps.
STEPS_PER_PAIR = 400
#: After the thorough steps, one pair in this many is followed, along one random game.
SAMPLE = 8


@dataclass(frozen=True, slots=True)
class SpielState:
    """OpenSpiel's states are unhashable, so they are compared by a key."""

    key: tuple[object, ...]
    inner: Any = field(compare=False)


_one_at_a_time = Lock()
_odds = cache(whole_odds)


def _actions(inner: Any) -> list[int]:
    """Return the legal actions, without the outcomes of chance that can never come."""
    if inner.is_chance_node():
        return sorted(
            action for action, chance in inner.chance_outcomes() if chance > 0
        )
    return list(inner.legal_actions())


def _looks(inner: Any, has_dice: bool) -> tuple[object, ...]:
    """Return all that can be seen of an OpenSpiel state, as a key to merge states by."""
    # The move number counts because many of these games end at a move limit. With dice that
    # limit is only there to cut endless play short, and OpenSpiel's own solver ignores it.
    rest = inner.returns() if inner.is_terminal() else inner.legal_actions()
    return (
        str(inner),
        inner.current_player(),
        0 if has_dice else inner.move_number(),
        *rest,
    )


def open_spiel(name: str) -> Game:
    """Return the OpenSpiel game with this name, which may have parameters."""
    game = _load(name.removesuffix(APART))
    kind = game.get_type()
    if (
        kind.dynamics == pyspiel.GameType.Dynamics.SEQUENTIAL
        and kind.information == pyspiel.GameType.Information.PERFECT_INFORMATION
    ):
        return Game(OpenSpiel(name, game), SpielWords(kind.long_name))
    return Game(HiddenSpiel(f"openspiel:{name}", game), words_for(game))


class SpielWords(Words):
    """These words show a position as OpenSpiel's own text for it."""

    def __init__(self, name: str) -> None:
        self.name = name

    def show(self, position: SpielState, side: str) -> str:
        return str(position.inner).strip("\n")


class OpenSpiel(Rules):
    """These rules ask an OpenSpiel game for its moves, odds and results."""

    price = 20

    def __init__(self, name: str, game: Any) -> None:
        self.spec = f"openspiel:{name}"
        self._apart = name.endswith(APART)
        mode = game.get_type().chance_mode
        self.may_throw = mode != pyspiel.GameType.ChanceMode.DETERMINISTIC
        self._known: dict[tuple[object, ...], SpielState] = {}
        self._compared: set[int] = set()
        self._random = Random(0)
        self._steps = 0
        self.start = self._position(game.new_initial_state())
        self._x = max(self.start.inner.current_player(), 0)

    def _position(self, inner: Any) -> SpielState:
        """Return our state for OpenSpiel's, which is the first that looked the same."""
        history = tuple(inner.history())
        key = history if self._apart else _looks(inner, self.may_throw)
        first = self._known.setdefault(key, SpielState(key, inner))
        if first.inner is not inner and hash(history) not in self._compared:
            self._require_alike(first.inner, inner)
        self._compared.add(hash(history))
        return first

    def _require_alike(self, first: Any, second: Any) -> None:
        """Refuse the game if two states that look alike play on differently.

        A state's text may hide what decides the game, such as a score or a ko.
        """
        thorough = self._steps < THOROUGH_STEPS
        if not thorough and len(self._compared) % SAMPLE:
            return
        stack = [(first, second)]
        last = self._steps + STEPS_PER_PAIR
        while stack and self._steps < last:
            one, other = stack.pop()
            self._steps += 1
            if _looks(one, self.may_throw) != _looks(other, self.may_throw):
                ways = (after(list(map(str, s.history()))) for s in (first, second))
                raise IfprintError(
                    f"{self.spec} hides part of its state: the positions"
                    f" {' and '.join(ways)} (by number) look alike but play on"
                    f" differently; {self.spec}{APART} merges no positions"
                )
            actions = one.legal_actions()
            self._random.shuffle(actions)
            actions = actions if thorough else actions[:1]
            stack += [(one.child(action), other.child(action)) for action in actions]

    def turn(self, state: SpielState) -> str:
        if state.inner.is_chance_node():
            return CHANCE
        return "X" if state.inner.current_player() == self._x else "O"

    def mover(self, state: SpielState) -> str | None:
        return None if state.inner.is_terminal() else self.turn(state)

    def moves(self, state: SpielState) -> dict[str, SpielState]:
        inner = state.inner
        actions = _actions(inner)
        names = [" ".join(inner.action_to_string(action).split()) for action in actions]
        if "" in names or len(set(names)) < len(names):
            names = [str(action) for action in actions]
        return {name: self._position(inner.child(a)) for name, a in zip(names, actions)}

    def odds(self, state: SpielState) -> tuple[int, ...]:
        chances = dict(state.inner.chance_outcomes())
        return _odds(tuple(chances[action] for action in _actions(state.inner)))

    def winner(self, state: SpielState) -> str | None:
        returns = state.inner.returns()
        lead = returns[self._x] - returns[1 - self._x]
        if lead > 0:
            return "X"
        return "O" if lead < 0 else None

    def extent(self) -> Extent:
        return Extent(self._exceeds)

    def _exceeds(self, states: int, horizon: int | None) -> bool:
        """Return whether the game clearly has more than this many states.

        This is the birthday test: among few states, random games must often meet.
        """
        random = Random(0)
        depths = [min(depth, horizon or depth) for depth in SAMPLE_DEPTHS]
        met: dict[int, Counter[str]] = {depth: Counter() for depth in depths}
        for _ in range(min(6 * isqrt(states), 10_000)):
            inner = self.start.inner.clone()
            for depth in range(1, depths[-1] + 1):
                if inner.is_terminal():
                    break
                inner.apply_action(random.choice(inner.legal_actions()))
                if depth in met:
                    met[depth][str(inner)] += 1
        return any(
            comb(seen.total(), 2)
            > states * (10 + sum(comb(n, 2) for n in seen.values()))
            for seen in met.values()
        )


def _load(name: str) -> Any:
    """Load an OpenSpiel game, and refuse one of a kind that cannot be compiled."""
    short = name.partition("(")[0]
    if short not in pyspiel.registered_names():
        raise IfprintError(
            f"OpenSpiel has no game {short!r}{nearest(short, pyspiel.registered_names())}"
            " pyspiel.registered_names() lists its games"
        )
    try:
        with _one_at_a_time, _silence():
            game = pyspiel.load_game(name)
            game.new_initial_state()
    except Exception as error:
        cause = " ".join(str(error).split())
        raise IfprintError(f"OpenSpiel cannot load {name}: {cause:.300}") from None
    kind = game.get_type()
    kinds = pyspiel.GameType
    opposed = (kinds.Utility.ZERO_SUM, kinds.Utility.CONSTANT_SUM)
    needs = {
        "two-player": game.num_players() == 2,
        "open about its odds": kind.chance_mode != kinds.ChanceMode.SAMPLED_STOCHASTIC,
        "able to say what a side knows": (
            kind.information != kinds.Information.IMPERFECT_INFORMATION
            or kind.provides_information_state_string
        ),
        "zero-sum": kind.utility in opposed,
    }
    unmet = [need for need, holds in needs.items() if not holds]
    if unmet:
        reasons = " and not ".join(unmet)
        raise IfprintError(f"openspiel:{name} cannot be compiled: it is not {reasons}")
    return game


@contextmanager
def _silence() -> Iterator[None]:
    """Discard standard error, to which OpenSpiel's C++ writes each error as well."""
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
