"""The words of a game, shared by every script and by `play`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.game import Game
from generator.game.goals import Goal
from generator.game.rules import State
from generator.game.values import CHANCE, OTHER
from generator.game.wrappers import position_of

THROW_PROMPT = "Your throw: "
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
        lines = [self.board, *filter(None, self[1:])]
        return "\n".join(lines[1:] if self.result and not self.board else lines)


class Dialogue:
    """A game's words, with the computer on one side or, for two people, None."""

    def __init__(self, game: Game, computer: str | None) -> None:
        self.game, self.computer, words = game, computer, game.words
        #: The side that sees the board the right way up. With two people it is X.
        self.viewer = OTHER[computer] if computer else "X"
        # One line without a bar, so that no reader takes it for part of a board.
        title = " ".join(game.title().replace("|", "/").split())
        person = words.name_of(self.viewer) if computer else None
        self.greeting = f"{title}. {game.rules.goal.dialogue.company(person)}."
        self.welcome = "".join(f"{s}\n" for s in (self.greeting, words.intro) if s)

    def announce(self, state: State, moves: tuple[str, ...]) -> str:
        """The computer's moves from `state` on."""
        if not moves or not self.game.words.announces:
            return ""
        game, lines = self.game, []
        name = game.name_of(OTHER[self.viewer], state)
        if not game.words.has_says:
            return _announce(name, moves)
        for count, move in enumerate(moves, 1):
            lines.append(game.says(state, move) or f"{name} plays {move}.")
            state = game.rules.moves(state)[move] if count < len(moves) else None
        return as_lines(lines)

    def scene(self, state: State, moves: Collection[str]) -> Scene:
        rules, words = self.game.rules, self.game.words
        board = words.show(position_of(rules, state), self.viewer)
        if not moves:
            result = "\n".join(self.game.result(state))
            return Scene(board, self.game.ending(state), result)
        if rules.may_throw and rules.turn(state) == CHANCE:
            return Scene(board)
        is_shared = not (self.computer or rules.goal.is_alone)
        turn = f"{words.name_of(rules.turn(state))} to move." if is_shared else ""
        return Scene(
            board,
            "",
            "",
            turn,
            legal_moves(rules.goal, moves) if words.list_moves else "",
        )


@lru_cache(1 << 16)
def _announce(name: str, moves: tuple[str, ...]) -> str:
    return "".join([f"{name} plays {move}.\n" for move in moves])


def thrown(outcome: str) -> str:
    return f"The throw is {outcome}."


def legal_moves(goal: Goal, moves: Iterable[str]) -> str:
    return goal.dialogue.legal + ", ".join(moves)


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


def as_lines(lines: Iterable[str | None]) -> str:
    return "".join([f"{line}\n" for line in lines if line])


def best(moves: Collection[str]) -> str:
    """The coach's answer to `hint`. With no moves it has none."""
    return f"Best: {', '.join(moves)}" if moves else ""


def mistake(loss: str | None, moves: Collection[str]) -> str:
    return f"Mistake: that {loss}. {best(moves)}" if loss else ""
