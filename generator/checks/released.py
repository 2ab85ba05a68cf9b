"""Words that the scripts of earlier releases hold. Such scripts must go on verifying."""

from __future__ import annotations

from generator.game import Game
from generator.game.rules import State
from generator.game.words import Spellings, Words
from generator.game.wrappers import horizon_of


def former_name(game: Game) -> str:
    """What the greeting said in place of both the name and the introduction, if anything."""
    spec = game.rules.spec
    if not game.words.has_name:
        return ""
    if spec == "hexapawn":
        return "Hexapawn: a1a2 moves the pawn on a1 to a2"
    if spec.startswith("nim:"):
        last = "loses" if spec.endswith("misere") else "wins"
        return f"Nim: a1 takes 1 from heap a, and the last take {last}"
    return ""


def former_titles(game: Game) -> list[str]:
    """A chess problem was once greeted as any other game with a horizon is."""
    plain = Words.title(
        game.words, game.position(game.rules.start), horizon_of(game.rules)
    )
    return [plain, former_game(game).title(), *filter(None, [former_name(game)])]


def former_game(game: Game) -> Game:
    """A puzzle's page once counted the moves left as any other does."""
    return game._replace(task=None)


def former_spellings(game: Game, state: State) -> Spellings:
    """Chess once took only UCI, and zeros for castling. Those come first in today's lists."""
    spellings = game.spellings(state)
    if game.rules.spec.partition(":")[0] != "chess":
        return spellings
    return {
        move: others[:2] if move.startswith("O-O") else others[:1]
        for move, others in spellings.items()
    }
