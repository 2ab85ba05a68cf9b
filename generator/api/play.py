"""`play`: a strategy live, with the same dialogue as its script."""

from __future__ import annotations

from typing import BinaryIO

from generator.collapse import endless_turn
from generator.games import dialogue
from generator.games.rules import State
from generator.pipeline import Pipeline
from generator.recipe import Recipe
from generator.support.arguments import require_stream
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
    require_stream("answers", answers, "readline")
    require_stream("screen", screen, "write")
    return converse(Pipeline(recipe, limits, for_script=False), answers, screen)


def converse(pipeline: Pipeline, answers: BinaryIO, screen: BinaryIO) -> str | None:
    game, player = pipeline.game, pipeline.player
    words = dialogue.Dialogue(game, pipeline.computer)

    def say(text: str) -> None:
        screen.write(text.encode())
        screen.flush()

    def ask(state: State) -> State:
        moves, spellings = game.moves(state), game.spellings(state)
        while True:
            say(dialogue.PROMPT)
            line = answers.readline()
            say("\n")
            if not line:
                raise EOFError("the input ended before the game did")
            answer = line.decode(errors="surrogateescape").strip(dialogue.WHITE_SPACE)
            if move := dialogue.understood(
                answer, moves, spellings, game.trailing_marks
            ):
                return moves[move]
            say(dialogue.hint(moves) + "\n")

    say(words.welcome)
    state = game.start
    while True:
        turn: dict[State, str] = {}
        while player and game.mover(state) == pipeline.computer:
            if state in turn:
                raise endless_turn(game, list(turn.values()))
            [(move, following)] = player.choose([state])
            say(words.announce([move]))
            turn[state], state = move, following
        moves = game.moves(state)
        say(words.scene(state, moves).text + "\n")
        if not moves:
            return game.winner(state)
        state = ask(state)
