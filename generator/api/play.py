"""Playing a strategy live, with the same dialogue as its script."""

from __future__ import annotations

from collections.abc import Collection
from typing import BinaryIO

from generator.games import dialogue
from generator.games.base import OTHER
from generator.pipeline import Pipeline
from generator.recipe import Recipe
from generator.support.limits import DEFAULT_LIMITS, Limits


def play(
    recipe: Recipe,
    answers: BinaryIO,
    screen: BinaryIO,
    *,
    limits: Limits = DEFAULT_LIMITS,
) -> str | None:
    """Play one game. Gives the winner, "X" or "O", or None for a draw.

    Raises EOFError if the answers run out first.
    """
    return converse(Pipeline(recipe, limits), answers, screen)


def converse(pipeline: Pipeline, answers: BinaryIO, screen: BinaryIO) -> str | None:
    game, player, computer = pipeline.game, pipeline.player, pipeline.computer

    def say(text: str) -> None:
        screen.write(text.encode())
        screen.flush()

    def ask(moves: Collection[str]) -> str:
        while True:
            say(dialogue.PROMPT)
            line = answers.readline()
            say("\n")
            if not line:
                raise EOFError("the input ended before the game did")
            answer = line.decode(errors="surrogateescape").strip(dialogue.WHITE_SPACE)
            if answer in moves:
                return answer
            say(f"{dialogue.HINT}{', '.join(moves)}\n")

    say(dialogue.greeting(game.name, OTHER[computer]))
    state = game.start
    while moves := game.moves(state):
        if game.turn(state) == computer:
            [(move, state)] = player.choose([state])
            say(dialogue.announce(computer, [move]))
        else:
            say(game.show(state) + "\n")
            state = moves[ask(moves)]
    winner = game.winner(state)
    say(f"{game.show(state)}\n{dialogue.result(winner)}\n")
    return winner
