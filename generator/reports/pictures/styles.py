"""How a picture of a tree depends on the game's goal: its title, its cards and its key."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class PictureStyle(NamedTuple):
    """A style holds what sets the pictures of one goal apart."""

    #: These give the words of the key by mark, for a game without dice and with them.
    legend: Mapping[str, str]
    legend_with_dice: Mapping[str, str]
    #: If there is a title, it stands in place of "Full tree" or "Collapsed tree".
    title: str = ""
    #: If there is a width, all texts are folded at so many characters.
    text_width: int | None = None
    #: By default a picture has as many levels as fit in so many cards.
    usual_cards: int = 100
    #: This follows a value in the explorer.
    after_a_value: str = " with best play"


_WINS = {
    "X": "A solid blue border: {x} wins.",
    "O": "A dashed orange border: {o} wins.",
}
_LEADS = {
    "X": "A solid blue border: {x} is ahead.",
    "O": "A dashed orange border: {o} is ahead.",
}
_SOLVES = {"X": "A solid blue border: it can be solved."}
_MEAN_LOSS = "What a move gives away is in points on average."

#: This gives the style by the name of the goal.
STYLES = {
    "win": PictureStyle(
        legend=_WINS,
        legend_with_dice={
            **_LEADS,
            "value": "With each board are the chances under best play.",
            "loss": "What a move gives away is in points of winning chance.",
        },
    ),
    "points": PictureStyle(
        legend=_WINS,
        legend_with_dice={
            **_LEADS,
            "value": "With each board is the mean lead under best play.",
            "loss": _MEAN_LOSS,
        },
    ),
    "solve": PictureStyle(
        legend=_SOLVES,
        legend_with_dice={
            **_SOLVES,
            "value": "With each board is how often best play solves it.",
            "loss": "What a move gives away is in points of that chance.",
        },
    ),
    "score": PictureStyle(
        legend={},
        legend_with_dice={
            "value": "With each board is the mean score under best play.",
            "loss": _MEAN_LOSS,
        },
    ),
    "guess": PictureStyle(
        legend={
            "players": "Start at the top, and follow your answers.",
            "collapsed": "",
            "ending": "A grey card: the secret is found.",
            "value": (
                "Under a question: how many are asked in all, on average, when it is"
                " reached."
            ),
        },
        legend_with_dice={},
        title="Decision tree",
        # Narrow cards fit on a sheet of paper, and a tree that stops short is of little use.
        text_width=16,
        usual_cards=1000,
        after_a_value="",
    ),
}
