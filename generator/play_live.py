"""`play`: a strategy live, with the same dialogue as its script."""

from __future__ import annotations

from collections.abc import Sequence
from random import SystemRandom
from typing import BinaryIO

from generator.collapse import computers_turns
from generator.game import dialogue
from generator.game.rules import State
from generator.game.values import CHANCE
from generator.game.wrappers import Line
from generator.pipeline import Pipeline
from generator.plan import guarded, plan
from generator.presenting.coach import Advice
from generator.recipe import Recipe
from generator.strategies.player import Choice
from generator.strategies.yardsticks import throw
from generator.support.arguments import require_stream
from generator.support.limits import DEFAULT_LIMITS, Limits
from generator.workers.worker import Lent


def play(
    recipe: Recipe,
    answers: BinaryIO,
    screen: BinaryIO,
    *,
    own_dice: bool = False,
    limits: Limits = DEFAULT_LIMITS,
) -> str | None:
    """Play one game. Gives the winner, "X" or "O", or None for a draw.

    With `own_dice` it asks for each throw. Raises EOFError if the answers run out first.
    """
    require_stream("answers", answers, "readline")
    require_stream("screen", screen, "write")
    return guarded(_converse, recipe, limits, Lent(answers), Lent(screen), own_dice)


def _converse(
    recipe: Recipe, limits: Limits, answers: BinaryIO, screen: BinaryIO, own_dice: bool
) -> str | None:
    pipeline = Pipeline(plan(recipe, limits, live=True))
    game, rules, player = pipeline.game, pipeline.game.rules, pipeline.player
    words, coach = dialogue.Dialogue(game, pipeline.computer), pipeline.plan.coach
    #: The game so far at each of the person's moves.
    earlier: list[Line] = []

    def say(text: str) -> None:
        screen.write(text.encode())
        screen.flush()

    def ask(state: State) -> Choice | None:
        """None takes a move back."""
        moves, spellings = rules.moves(state), game.spellings(state)
        is_a_throw = rules.turn(state) == CHANCE
        if is_a_throw and not own_dice:
            outcome = throw(rules, state, SystemRandom())
            say((game.says(state, outcome) or dialogue.thrown(outcome)) + "\n")
            return outcome, moves[outcome]
        best, losses = coach.advice(state) if coach else Advice()
        while True:
            say(dialogue.THROW_PROMPT if is_a_throw else rules.goal.dialogue.prompt)
            line = answers.readline()
            say("\n")
            if not line:
                raise EOFError("the input ended before the game did")
            answer = line.decode(errors="surrogateescape").strip(dialogue.WHITE_SPACE)
            marks = game.notation.trailing_marks
            move = dialogue.understood(answer, moves, spellings, marks)
            if move:
                mistake = dialogue.mistake(losses.get(move), best)
                say(dialogue.as_lines([game.says(state, move), mistake]))
                return move, moves[move]
            if coach and answer == "undo" and earlier:
                return None
            hint = dialogue.best(best) if answer.rstrip(marks) == "hint" else ""
            say((hint or dialogue.legal_moves(rules.goal, moves)) + "\n")

    # A user's player may look at the game so far.
    so_far = Line(rules.start)

    def choose(_: Sequence[State]) -> list[Choice]:
        nonlocal so_far
        assert player
        [(move, so_far)] = player.choose_along([so_far])
        return [(move, so_far.state)]

    say(words.welcome)
    while True:
        before = so_far.state
        [(played, state)] = computers_turns(
            rules, pipeline.computer, choose if player else None, [before], {}
        )
        say(words.announce(before, played))
        moves = rules.moves(state)
        say(words.scene(state, moves).text + "\n")
        if not moves:
            return rules.winner(state)
        choice = ask(state)
        if choice and rules.turn(state) != CHANCE:
            earlier.append(so_far)
        so_far = so_far.then(*choice) if choice else earlier.pop()
