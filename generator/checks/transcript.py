"""Reading what a script printed against the rules of its game.

The dialogue's wording is spelt out again here, and not taken from the modules that
write it, so that a fault in them cannot hide itself.
"""

from __future__ import annotations

from collections.abc import Collection

from generator.games.base import Game, State

PROMPT = b"Your move: "
HINT = b"Legal moves: "
RESULTS = {"X": b"X wins.", "O": b"O wins.", None: b"Draw."}


class Mismatch(Exception):
    """The script printed something that the rules do not allow."""


class Transcript:
    """A cursor in a script's output. Blank lines may stand anywhere."""

    def __init__(self, game: Game, computer: str, output: bytes, at: int) -> None:
        self.game, self.computer, self.output, self.at = game, computer, output, at
        #: The computer's moves: the state before, the move and the state after.
        self.played: list[tuple[State, str, State]] = []

    def _skip_blank_lines(self) -> None:
        while self.output.startswith(b"\n", self.at):
            self.at += 1

    def _line(self) -> bytes:
        self._skip_blank_lines()
        end = self.output.find(b"\n", self.at)
        return self.output[self.at : end if end >= 0 else None]

    def _mismatch(self, wanted: str) -> Mismatch:
        line = self._line().decode(errors="replace")
        return Mismatch(
            f"expected {wanted}, but got {f'{line!r:.120}' if line else 'nothing'}"
        )

    def _take(self, text: bytes, what: str) -> None:
        self._skip_blank_lines()
        if not self.output.startswith(text, self.at):
            shown = text.decode().removesuffix("\n")
            raise self._mismatch(f"{what} {shown!r:.120}")
        self.at += len(text)

    def _take_board(self, board: str) -> None:
        for row in board.encode().split(b"\n"):
            if row:
                self._take(row + b"\n", "the board's line")

    def skip_greeting(self) -> None:
        """One line may come before the game."""
        line, start = self._line(), self.at
        try:
            self.follow(self.game.start)
            self.at = start
        except Mismatch:
            self.at = start if b"|" in line else start + len(line)
        self.played.clear()

    def follow(self, state: State) -> tuple[State, str]:
        """Read from `state` to the next prompt or the result. Gives the state and board."""
        game = self.game
        while (mover := game.mover(state)) == self.computer:
            moves, line = game.moves(state), self._line().decode(errors="replace")
            move = line[len("O plays ") : -1]
            if line != f"{mover} plays {move}." or move not in moves:
                raise self._mismatch(
                    f"a legal move by {mover} ({', '.join(moves):.80})"
                )
            self._take(f"{line}\n".encode(), "the move")
            self.played.append((state, move, moves[move]))
            state = moves[move]
        self._take_board(board := game.show(state))
        if mover:
            self._take(PROMPT, "the prompt")
        else:
            self._take(RESULTS[game.winner(state)] + b"\n", "the result")
        return state, board

    def take_hint(self, moves: Collection[str]) -> None:
        """After a bad answer: one line with the legal moves, then the prompt again."""
        line = self._line()
        if line.startswith(HINT):
            listed = line == HINT + ", ".join(moves).encode()
        else:
            listed = all(move.encode() in line for move in moves)
        if not listed:
            raise self._mismatch(
                f"the legal moves ({', '.join(moves):.80}) for a bad answer"
            )
        self.at += len(line)
        self._take(PROMPT, "the prompt")

    def take_end(self) -> None:
        if self._line():
            raise self._mismatch("no more output")
