"""Reading what a script printed against the rules of its game.

The dialogue's wording is spelt out again here, and not taken from the modules that
write it, so that a fault in them cannot hide itself.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.checks.run.runner import Run
from generator.games.rules import LONGEST_MOVE, Game, State
from generator.support.errors import listed

PROMPT = "Your move: "
HINT = "Legal moves: "
# Longer than any move may be.
BAD_ANSWER = "~" * (LONGEST_MOVE + 1) + "0"


class Fault(NamedTuple):
    """A wrong line of play: both sides' moves up to it, and what is wrong."""

    moves: tuple[str, ...]
    cause: str


class Mismatch(Exception):
    """The script printed something that the rules do not allow."""


class Transcript:
    """A cursor in a script's output. Blank lines may stand anywhere."""

    __slots__ = (
        "at",
        "board",
        "computer",
        "game",
        "moves",
        "output",
        "played",
        "state",
    )

    def __init__(
        self, game: Game, computer: str | None, state: State, output: str, at: int = 0
    ) -> None:
        self.game, self.computer, self.output, self.at = game, computer, output, at
        self.state, self.board = state, ""
        #: Both sides' moves that the cursor has passed.
        self.moves: list[str] = []
        #: The computer's: the states before and after, and the length of `moves` then.
        self.played: list[tuple[State, State, int]] = []

    def _line(self) -> str:
        output = self.output
        while output.startswith("\n", self.at):
            self.at += 1
        end = output.find("\n", self.at)
        return output[self.at : end if end >= 0 else None]

    def _mismatch(self, wanted: str) -> Mismatch:
        line = self._line()
        return Mismatch(
            f"expected {wanted}, but got {f'{line!r:.120}' if line else 'nothing'}"
        )

    def _take(self, text: str, what: str) -> None:
        """Whole lines."""
        if self.output.startswith(text + "\n", self.at):
            self.at += len(text) + 1
            return
        for row in filter(None, text.split("\n")):
            if self._line() != row or not self.output.startswith(
                "\n", self.at + len(row)
            ):
                raise self._mismatch(f"{what} {row!r:.120}")
            self.at += len(row) + 1

    def _take_prompt(self) -> None:
        if not self._line().startswith(PROMPT):
            raise self._mismatch(f"the prompt {PROMPT!r}")
        self.at += len(PROMPT)

    def take_opening(self) -> None:
        """One line of greeting may come before the game's own introduction."""
        game, line, start = self.game, self._line(), self.at
        try:
            self._take(game.intro, "")
            self.follow()
            return
        except Mismatch:
            self.at = start if "|" in line else start + len(line)
            self.state, self.moves, self.played = game.start, [], []
        told = re.fullmatch(r".*\. You are (.*)\.", line)
        human = game.sides[self.computer == "X"] if self.computer else None
        if told and not line.endswith(f". You are {human}."):
            raise Mismatch(
                f"the greeting says {line!r:.120}, but you are {human or 'both'}"
            )
        if not (game.former_name and line.startswith(game.former_name)):
            self._take(game.intro, "the introduction's line")
        self.follow()

    def take_computers_move(self) -> None:
        moves, line = self.game.moves(self.state), self._line()
        name = self.game.sides[self.computer == "O"]
        move = line[len(name) + len(" plays ") : -1]
        if line != f"{name} plays {move}." or move not in moves:
            raise self._mismatch(f"a legal move by {name} ({listed(moves):.80})")
        self._take(line, "the move")
        self.moves.append(move)
        self.played.append((self.state, moves[move], len(self.moves)))
        self.state = moves[move]

    def take_computers_moves(self) -> None:
        """As many as the output holds, and then its end."""
        while (
            self._line()
            and self.computer
            and self.game.mover(self.state) == self.computer
        ):
            self.take_computers_move()
        if self._line():
            raise self._mismatch("the board")

    def follow(self) -> bool:
        """Read to the next prompt or the result. True if it is a prompt."""
        game = self.game
        while (mover := game.mover(self.state)) and mover == self.computer:
            self.take_computers_move()
        state = self.state
        self.board = game.show_to(state, "O" if self.computer == "X" else "X")
        self._take(self.board, "the board's line")
        if mover:
            if not self.computer:
                self._take(f"{game.sides[mover == 'O']} to move.", "the line")
            if game.list_moves:
                self._take(HINT + ", ".join(game.moves(state)), "the line")
            self._take_prompt()
            return True
        if ending := game.ending(state):
            self._take(ending, "the closing text")
        if winner := game.winner(state):
            result = f"{game.sides[winner == 'O']} wins."
        else:
            cut_short = game.horizon and game.unlimited.mover(game.split(state)[0])
            result = "Out of moves." if cut_short else "Draw."
        self._take(result, "the result")
        return False

    def answer(self, move: str) -> bool:
        if move not in (legal := self.game.moves(self.state)):
            raise Mismatch("the same function played another move than before")
        self.moves.append(move)
        self.state = legal[move]
        return self.follow()

    def take_hint(self, moves: Collection[str]) -> None:
        """After a bad answer: one line with the legal moves, then the prompt again."""
        line = self._line()
        if line.startswith(HINT):
            found = line == HINT + ", ".join(moves)
        else:
            found = all(move in line for move in moves)
        if not found:
            raise self._mismatch(
                f"the legal moves ({listed(moves):.80}) for a bad answer"
            )
        self.at += len(line)
        self._take_prompt()

    def take_end(self) -> None:
        if self._line():
            raise self._mismatch("no more output")

    def take_run(self, run: Run, answers: Sequence[str | None], opening: bool) -> int:
        """Judge the rest of a run. None stands for a bad answer.

        Gives the cursor's place after the last stop.
        """
        if opening:
            self.take_opening()
        reached = self.at
        for move in answers:
            if move is not None:
                self.answer(move)
                reached = self.at
            elif legal := self.game.moves(self.state):
                self.take_hint(legal)
        self.take_end()
        if cause := fault_in_exit(run, over=not self.game.mover(self.state)):
            raise Mismatch(cause)
        return reached


def fault_in_exit(run: Run, over: bool) -> str | None:
    if over and run.status != 0:
        return f"the game is over, but the exit status is {run.status}"
    if not over and (not run.status or run.status < 0 or "Traceback" in run.errors):
        return "at the end of input the script must stop cleanly, with a status"
    return None


def with_last_words(mismatch: Mismatch, run: Run) -> str:
    crash = run.errors.strip().rpartition("\n")[2].replace("\r", "")
    return f"{mismatch}{f' ({crash:.200})' if crash else ''}"
