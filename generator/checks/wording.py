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
#: This pattern matches each of the three prompts.
ANY_PROMPT = "Your (?:move|throw|answer): "
#: The list of moves that follows a bad answer begins with this.
HINT = "Legal moves: "
NOT_SOLVED = "Not solved."
#: This answer is longer than any move may be, so no script takes it.
BAD_ANSWER = "~" * (LONGEST_MOVE + 1) + "0"


def without_blank_lines(text: str) -> str:
    """Return the text with its empty lines removed."""
    return "\n".join(filter(None, text.split("\n")))


def _contest(end: Ending, winner: str) -> str:
    """Return the last line of a game between two sides."""
    if end.winner and end.points:
        return f"{winner} wins by {abs(end.points)}."
    return f"{winner} wins." if end.winner else "Draw."


def _score(end: Ending, winner: str) -> str:
    """Return the last line of a solitaire, which is empty if it has no score."""
    return "" if end.points is None else f"Score: {end.points}."


class Wording(NamedTuple):
    """The words that scripts, and the reports of `verify`, use for one goal."""

    #: This makes the line for a game that is over, from its ending and its winner's name.
    over: Callable[[Ending, str], str] = _contest
    #: The greeting says this of a person who plays the computer.
    you: str = "You are {}"
    #: The greeting says this where there is no computer.
    people: str = "Two players"
    #: The report says this where there is no computer.
    players: str = "two people"
    #: The report counts the lines of play in this form.
    tally: str = "{who}: {wins} wins, {draws} draws, {losses} losses"

    #: The report adds this where the computer wins every line.
    proof: str = "The computer wins every line, so the win is proved."
    verified: str = "Verified: every board, move and result follows the rules."
    #: A script asks for an answer with this.
    prompt: str = PROMPT
    #: The list of the answers that count begins with this.
    legal: str = HINT

    def result(self, end: Ending, winner: str) -> list[str]:
        """Return the lines that end a game."""
        lines = [self.over(end, winner) if end.over else ""]
        if end.out_of_moves:
            lines.append("Out of moves.")
        if end.solved is not None:
            lines.append("Solved." if end.solved else NOT_SOLVED)
        return [line for line in lines if line]


_ALONE = Wording(_score, people="One player", players="one player")
#: The wording for each goal, by the goal's name.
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
        verified="Verified: every secret is found, as far as questions can tell it apart.",
        prompt=ANSWER_PROMPT,
        legal="Possible answers: ",
    ),
}
#: With this argument, a script asks for each throw and does not make it.
OWN_DICE = "--own-dice"
#: The answer that asks the coach for the best moves.
ASKS_FOR_A_HINT = "hint"


def best_line(moves: Sequence[str]) -> str:
    """Return the coach's hint, or "" if there are no moves to name."""
    return "Best: " + ", ".join(moves) if moves else ""


def mistake_line(loss: str, moves: Sequence[str]) -> str:
    """Return what the coach says of a mistake, given its cost and the best moves."""
    return f"Mistake: that {loss}. {best_line(moves)}"


def wording_in(text: str) -> Wording:
    """Tell a script's wording from the prompt in its text, where its game is not known."""
    return WORDINGS["guess" if ANSWER_PROMPT.strip() in text else "win"]
