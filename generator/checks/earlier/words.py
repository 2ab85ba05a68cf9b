"""How the dialogue of an earlier format may differ from today's.

Each function that finds a place in a script's output starts at the offset `at`, and returns
that offset if it finds nothing.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence

from generator.checks.wording import PROMPT

#: Format 5 adds one of these to a score.
FORMER_VERDICTS = ("Solved.", "Not solved.")


def without_verdict(result: str) -> str:
    """Return a page's result without the verdict that format 5 adds to a score."""
    for verdict in FORMER_VERDICTS:
        result = result.removesuffix(f" {verdict}")
    return result


def with_bare_limit(text: str) -> str:
    """Return a text with its first limit on moves as format 6 words it, without "at most"."""
    return re.sub(r" in at most (?=[\d,]+ moves?\b)", " in ", text, count=1)


def answer_in_emoji(look: str, move: str) -> str:
    """Return what format 6 writes on the button for an answer of Wordle or Mastermind."""
    if look == "tiles":
        return move.translate(str.maketrans(".yg", "⬜🟨🟩"))
    if look == "pegs":
        black, white = map(int, re.findall(r"\d+", move))
        return "⚫\ufe0f" * black + "⚪\ufe0f" * white
    return ""


def end_of_menu(output: str, at: int) -> int:
    """Find the prompt below a menu, however the menu is worded."""
    return max(output.find(f"\n{PROMPT}", at), at)


def start_of_board(output: str, at: int, board: str) -> int:
    """Find the board below whatever an entry of a menu says first."""
    return max(f"\n{output}".find(f"\n{board}\n", at), at)


def start_of_result(output: str, at: int, result: str) -> int:
    """Find the result below a game's closing text, however that is worded."""
    return max(output.rfind(f"\n{result}\n", at), at)


def is_mistake_line(line: str, hint: str) -> bool:
    """Tell whether a line of the coach's gives this hint, however it words the loss."""
    return line.startswith("Mistake: ") and line.endswith(hint)


def offers_the_moves(
    offered: Mapping[str, Sequence[str]],
    moves: Collection[str],
    spellings: Mapping[str, Collection[str]],
) -> bool:
    """Tell whether a prompt takes just these moves, perhaps in fewer spellings than today."""
    return list(offered) == list(moves) and all(
        set(offered[move]) <= set(spellings.get(move, ())) for move in moves
    )
