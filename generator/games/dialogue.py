"""The words of a game, shared by every script and by `play`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.games.rules import OTHER, Game, State

PROMPT = "Your move: "
HINT = "Legal moves: "
# ASCII only, because that is the set on which every target language agrees.
WHITE_SPACE = " \t\n\r\v\f"


class Scene(NamedTuple):
    """What a script shows where it stops. Only the board is always there."""

    board: str
    #: The game's closing text.
    ending: str = ""
    result: str = ""
    #: With two people, whose turn it is.
    turn: str = ""
    legal: str = ""

    @property
    def text(self) -> str:
        return "\n".join([self.board, *filter(None, self[1:])])


class Dialogue:
    """A game's words, with the computer on one side or, for two people, None."""

    def __init__(self, game: Game, computer: str | None) -> None:
        self.game, self.computer = game, computer
        #: The side that sees the board the right way up.
        self.viewer = OTHER[computer or "O"]
        # One line without a bar, so that no reader takes it for part of a board.
        title = " ".join(game.name.replace("|", "/").split())
        who = f"You are {game.name_of(self.viewer)}" if computer else "Two players"
        self.greeting = f"{title}. {who}."
        self.welcome = "".join(f"{s}\n" for s in (self.greeting, game.intro) if s)

    def announce(self, moves: Iterable[str]) -> str:
        name = self.game.name_of(OTHER[self.viewer])
        return "".join([f"{name} plays {move}.\n" for move in moves])

    def scene(self, state: State, moves: Collection[str]) -> Scene:
        game = self.game
        board = game.show_to(state, self.viewer)
        if not moves:
            return Scene(board, *game.closing(state))
        turn = "" if self.computer else f"{game.name_of(game.turn(state))} to move."
        return Scene(board, "", "", turn, hint(moves) if game.list_moves else "")


def hint(moves: Iterable[str]) -> str:
    return HINT + ", ".join(moves)


def understood(
    answer: str,
    moves: Collection[str],
    spellings: Mapping[str, Sequence[str]],
    trailing_marks: str,
) -> str | None:
    """The move that an answer counts as."""
    answer = answer.rstrip(trailing_marks)
    if answer in moves:
        return answer
    for fold in str, _lower:
        wanted = fold(answer)
        alike = [m for m in moves if wanted in map(fold, [m, *spellings.get(m, ())])]
        if alike:
            return alike[0] if len(alike) == 1 else None
    return None


def _lower(text: str) -> bytes:
    """Only ASCII letters change."""
    return text.encode(errors="surrogatepass").lower()
