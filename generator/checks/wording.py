"""The dialogue's words, as the checks expect them.

They are spelt out again here, and not taken from the modules that write them, so that a fault
in those cannot hide itself.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.game.rules import LONGEST_MOVE
from generator.game.values import Ending

PROMPT = "Your move: "
THROW_PROMPT = "Your throw: "
ANSWER_PROMPT = "Your answer: "
ANY_PROMPT = "Your (?:move|throw|answer): "
HINT = "Legal moves: "
# Longer than any move may be.
BAD_ANSWER = "~" * (LONGEST_MOVE + 1) + "0"


def without_blank_lines(text: str) -> str:
    return "\n".join(filter(None, text.split("\n")))


def _contest(end: Ending, winner: str) -> str:
    if end.winner and end.points:
        return f"{winner} wins by {abs(end.points)}."
    return f"{winner} wins." if end.winner else "Draw."


def _score(end: Ending, winner: str) -> str:
    return "" if end.points is None else f"Score: {end.points}."


class Wording(NamedTuple):
    """Of one goal."""

    #: The line for a game that is over, from its ending and its winner's name.
    over: Callable[[Ending, str], str] = _contest
    #: Who plays, with a computer and without: in the greeting, and then in `verify`'s report.
    you: str = "You are {}"
    people: str = "Two players"
    players: str = "two people"
    #: How `verify` counts the lines of play.
    tally: str = "{who}: {wins} wins, {draws} draws, {losses} losses"

    #: What it adds where the computer wins every line.
    proof: str = "The computer wins every line, so the win is proved."
    verified: str = "Verified: every board, move and result follows the rules."
    #: Before an answer, and before the list of those that count.
    prompt: str = PROMPT
    legal: str = HINT
    #: What a page says of the move of "you".
    played: str = "You play {}."

    def result(self, end: Ending, winner: str) -> list[str]:
        """The lines that end a game."""
        lines = [self.over(end, winner) if end.over else ""]
        if end.out_of_moves:
            lines.append("Out of moves.")
        if end.solved is not None:
            lines.append("Solved." if end.solved else "Not solved.")
        return [line for line in lines if line]


_ALONE = Wording(_score, people="One player", players="one player")
#: By the name of the goal.
WORDINGS = {
    "win": Wording(),
    "points": Wording(),
    "solve": _ALONE._replace(tally="Solved: {wins}. Not solved: {draws}."),
    "score": _ALONE._replace(tally=""),
    "guess": Wording(
        lambda end, winner: f"It is {' or '.join(end.found)}.",
        you="Answer my questions",
        tally="",
        proof="",
        verified="Verified: every secret is found, whatever it is.",
        prompt=ANSWER_PROMPT,
        legal="Possible answers: ",
        played="So far:",
    ),
}
#: Format 5 adds one of these to a score.
FORMER_VERDICTS = ("Solved.", "Not solved.")
OWN_DICE = "--own-dice"
ASKS_FOR_A_HINT = "hint"
DICE_NEXT, TAKEN_BACK = "The dice are next.", "The move is taken back."


def best_line(moves: Sequence[str]) -> str:
    return "Best: " + ", ".join(moves) if moves else ""


def mistake_line(loss: str, moves: Sequence[str]) -> str:
    return f"Mistake: that {loss}. {best_line(moves)}"


def wording_in(text: str) -> Wording:
    """By the prompt in a script's helper or output, where its game is not known."""
    return WORDINGS["guess" if ANSWER_PROMPT.strip() in text else "win"]
