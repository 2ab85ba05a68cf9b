"""Word what a side knows in a hidden OpenSpiel game, and nothing more.

Any game can show its information state. Those that we know show the same facts more plainly.
"""

from __future__ import annotations

import re
from typing import Any

import pyspiel

from generator.game.words import Words
from generator.games.openspiel_hidden import SIDES, History, action_name

RANKS = ("Jack", "Queen", "King")
SUITS = ("spades", "hearts")


class InformationWords(Words):
    """These words show a side its information state, as OpenSpiel writes it."""

    list_moves = True

    def __init__(self, game: Any) -> None:
        self.name = game.get_type().long_name

    def show(self, position: History, side: str) -> str:
        if position.inner.is_chance_node():
            return "A throw is next."
        text = position.inner.information_state_string(SIDES.index(side))
        return self.reword(text)

    def reword(self, text: str) -> str:
        """Return the board for an information state."""
        return text.strip("\n")


class OpenBetWords(InformationWords):
    """These words announce each move, for a game in which only the deal is hidden."""

    has_says = True
    #: The game's other parameters must have their defaults, since they may change the text.
    free_parameters: tuple[str, ...] = ()

    def says(self, position: History, move: str) -> str | None:
        if position.inner.is_chance_node():
            return None
        return f"{SIDES[position.player]} says {move}."


class KuhnWords(OpenBetWords):
    """These words name the card with which an information state such as `1pb` starts."""

    intro = "Pass is to check or to fold, and Bet is to bet or to call."

    def reword(self, text: str) -> str:
        return f"You hold the {RANKS[int(text[0])]}."


class LeducWords(OpenBetWords):
    """These words name the cards in an information state, and give the pot."""

    free_parameters = ("suit_isomorphism", "starting_player")

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self._has_suits = not game.get_parameters().get("suit_isomorphism")

    def reword(self, text: str) -> str:
        fields = dict(re.findall(r"\[(\w+): (\d+)\]", text))
        sentences = [f"You hold the {self._card(fields['Private'])}."]
        if "Public" in fields:
            sentences.append(f"The table shows the {self._card(fields['Public'])}.")
        if fields["Pot"] != "0":
            sentences.append(f"The pot is {fields['Pot']}.")
        return " ".join(sentences)

    def _card(self, number: str) -> str:
        if not self._has_suits:
            return RANKS[int(number)]
        rank, suit = divmod(int(number), len(SUITS))
        return f"{RANKS[rank]} of {SUITS[suit]}"


class LiarsDiceWords(OpenBetWords):
    """These words give the dice with which an information state such as `14 2-4` starts."""

    free_parameters = ("numdice", "numdice0", "numdice1", "dice_sides", "bidding_rule")

    def reword(self, text: str) -> str:
        return f"Your dice: {text.split()[0]}."


class SimultaneousWords(InformationWords):
    """These words show everything, for a game that hides only the move being made."""

    has_says = True

    def show(self, position: History, side: str) -> str:
        return "\n".join(map(str.rstrip, str(position.inner).strip("\n").split("\n")))

    def says(self, position: History, move: str) -> str | None:
        if position.inner.is_chance_node():
            return f"The throw is {move}."
        if not position.inner.is_simultaneous_node():
            return f"{SIDES[position.player]} plays {move}."
        if not position.is_half_made:
            return None
        x_move = _name_or_number(position.inner, 0, position.actions[-1])
        return f"X plays {x_move}, and O plays {move}."


class OneShotWords(InformationWords):
    """These words are for a game in which each side makes one move, both at once."""

    def show(self, position: History, side: str) -> str:
        if not position.inner.is_terminal():
            return "Both sides pick at once."
        start = position.inner.get_game().new_initial_state()
        x_move = _name_or_number(start, 0, position.actions[0])
        o_move = _name_or_number(start, 1, position.actions[1])
        return f"X plays {x_move}, and O plays {o_move}."


def _name_or_number(inner: Any, player: int, action: int) -> str:
    """Return an action's name, or its number if the name does not tell it from the others."""
    name = action_name(inner, player, action)
    names = [action_name(inner, player, other) for other in inner.legal_actions(player)]
    return name if name and names.count(name) == 1 else str(action)


PLAINER: dict[str, type[OpenBetWords]] = {
    "kuhn_poker": KuhnWords,
    "leduc_poker": LeducWords,
    "liars_dice": LiarsDiceWords,
}


def words_for(game: Any) -> Words:
    """Return the plainest words that tell a side just what it knows in this game."""
    kind = game.get_type()
    if kind.information == pyspiel.GameType.Information.ONE_SHOT:
        return OneShotWords(game)
    if kind.information == pyspiel.GameType.Information.PERFECT_INFORMATION:
        return SimultaneousWords(game)
    plainer = PLAINER.get(kind.short_name)
    if plainer and all(
        name in plainer.free_parameters
        or value == kind.parameter_specification.get(name)
        for name, value in game.get_parameters().items()
    ):
        return plainer(game)
    return InformationWords(game)
