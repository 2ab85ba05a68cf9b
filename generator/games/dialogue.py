"""The words of a game, shared by every script and by `play`."""

from __future__ import annotations

from collections.abc import Iterable

PROMPT = "Your move: "
HINT = "Legal moves: "
# ASCII only, because that is the set on which every target language agrees.
WHITE_SPACE = " \t\n\r\v\f"


def greeting(name: str, human: str) -> str:
    # One line without a bar, so that no reader takes it for part of a board.
    title = " ".join(name.replace("|", "/").split())
    return f"{title}. You are {human}.\n"


def announce(computer: str, moves: Iterable[str]) -> str:
    return "".join([f"{computer} plays {move}.\n" for move in moves])


def result(winner: str | None) -> str:
    return "Draw." if winner is None else "X wins." if winner == "X" else "O wins."
