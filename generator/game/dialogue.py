"""Compose the dialogue of a game, which every script and `play` share."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.game import Game
from generator.game.goals import Goal
from generator.game.rules import State
from generator.game.values import CHANCE, OTHER
from generator.game.wrappers import position_of

THROW_PROMPT = "Your throw: "
#: On a page, a hint may begin with one of these two lines.
ALL_LOSE = "Every move loses."
ALL_EQUAL = "All moves are equal."
#: White space is ASCII only, because every target language agrees on that set.
WHITE_SPACE = " \t\n\r\v\f"


class Scene(NamedTuple):
    """A scene is what a script shows where it stops; only the board is always there."""

    board: str
    #: This is the game's closing text.
    ending: str = ""
    result: str = ""
    #: With two people, this says whose turn it is.
    turn: str = ""
    legal: str = ""

    @property
    def text(self) -> str:
        lines = [line for line in self[1:] if line]
        if self.board or not self.result:
            lines.insert(0, self.board)
        return "\n".join(lines)


class Dialogue:
    """This composes a game's lines, for the computer on one side or for two people."""

    def __init__(self, game: Game, computer: str | None) -> None:
        self.game = game
        self.computer = computer
        words = game.words
        #: This side sees the board the right way up. With two people it is X.
        self.viewer = OTHER[computer] if computer else "X"
        # The title is one line with no bar, so that no reader takes it for part of a board.
        title = " ".join(game.title().replace("|", "/").split())
        person = words.name_of(self.viewer) if computer else None
        self.greeting = f"{title}. {game.rules.goal.dialogue.company(person)}."
        self.welcome = as_lines([self.greeting, words.intro])

    def announce(self, state: State, moves: tuple[str, ...]) -> str:
        """Return the lines that announce the computer's moves from `state` on."""
        if not moves or not self.game.words.announces:
            return ""
        game = self.game
        lines = []
        name = game.name_of(OTHER[self.viewer], state)
        if not game.words.has_says:
            return _announce(name, moves)
        for count, move in enumerate(moves, 1):
            lines.append(game.says(state, move) or f"{name} plays {move}.")
            state = game.rules.moves(state)[move] if count < len(moves) else None
        return as_lines(lines)

    def scene(self, state: State, moves: Collection[str]) -> Scene:
        """Return what is shown in a state that has these legal moves."""
        rules = self.game.rules
        words = self.game.words
        board = words.show(position_of(rules, state), self.viewer)
        if not moves:
            result = "\n".join(self.game.result(state))
            return Scene(board, self.game.ending(state), result)
        if rules.may_throw and rules.turn(state) == CHANCE:
            return Scene(board)
        is_shared = not (self.computer or rules.goal.is_alone)
        turn = f"{words.name_of(rules.turn(state))} to move." if is_shared else ""
        legal = legal_moves(rules.goal, moves) if words.list_moves else ""
        return Scene(board, turn=turn, legal=legal)


@lru_cache(1 << 16)
def _announce(name: str, moves: tuple[str, ...]) -> str:
    return "".join([f"{name} plays {move}.\n" for move in moves])


def thrown(outcome: str) -> str:
    """Return the line that announces the outcome of a throw."""
    return f"The throw is {outcome}."


def legal_moves(goal: Goal, moves: Iterable[str]) -> str:
    """Return the line that lists the legal moves."""
    return goal.dialogue.legal + ", ".join(moves)


def understood(
    answer: str,
    moves: Collection[str],
    spellings: Mapping[str, Sequence[str]],
    trailing_marks: str,
) -> str | None:
    """Return the move that an answer counts as, or None if it names no single move."""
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
    """Encode text with its ASCII letters, and no others, in lower case."""
    return text.encode(errors="surrogatepass").lower()


def as_lines(lines: Iterable[str | None]) -> str:
    """Join the lines that are not empty, ending each with a newline."""
    return "".join([f"{line}\n" for line in lines if line])


def best(moves: Collection[str]) -> str:
    """Return the coach's answer to `hint`, which is empty if there are no moves."""
    return f"Best: {', '.join(moves)}" if moves else ""


def mistake(loss: str | None, moves: Collection[str]) -> str:
    """Return the coach's remark on a move, which is empty if the move lost nothing."""
    return f"Mistake: that {loss}. {best(moves)}" if loss else ""
