"""How a picture of a tree depends on the game's goal: the words of its key."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class PictureStyle(NamedTuple):
    """A style holds what sets the pictures of one goal apart."""

    #: These give the words of the key by mark, for a game without dice and with them.
    legend: Mapping[str, str]
    legend_with_dice: Mapping[str, str]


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
}
