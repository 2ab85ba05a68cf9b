"""The command `play` plays a strategy live, with the same dialogue as its script."""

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
from generator.undeclared import check_first_throws, note_peeking
from generator.workers.worker import Lent


def play(
    recipe: Recipe,
    answers: BinaryIO,
    screen: BinaryIO,
    *,
    own_dice: bool = False,
    limits: Limits = DEFAULT_LIMITS,
) -> str | None:
    """Play one game, and return the winner, "X" or "O", or None for a draw.

    With `own_dice` it asks for each throw. Raises EOFError if the answers run out first.
    """
    require_stream("answers", answers, "readline")
    require_stream("screen", screen, "write")
    return guarded(_converse, recipe, limits, Lent(answers), Lent(screen), own_dice)


def _converse(
    recipe: Recipe, limits: Limits, answers: BinaryIO, screen: BinaryIO, own_dice: bool
) -> str | None:
    job = plan(recipe, limits, live=True)
    check_first_throws(job.game)
    pipeline = Pipeline(job)
    is_solved = job.strategy.needs in ("values", "sums")
    note_peeking(job.analysis, [job.computer] if job.computer else [], is_solved)
    return LiveGame(pipeline, answers, screen, own_dice).run()


class LiveGame:
    """One game with a person, who types into `answers` and reads `screen`."""

    def __init__(
        self, pipeline: Pipeline, answers: BinaryIO, screen: BinaryIO, own_dice: bool
    ) -> None:
        self._game = pipeline.game
        self._rules = pipeline.game.rules
        self._computer = pipeline.computer
        self._player = pipeline.player
        self._coach = pipeline.plan.coach
        self._answers = answers
        self._screen = screen
        self._own_dice = own_dice
        #: This is the game so far, which a user's player may look at.
        self._so_far = Line(self._rules.start)
        #: This holds the game as it stood before each of the person's moves, for `undo`.
        self._earlier: list[Line] = []

    def run(self) -> str | None:
        """Play to the end, and return the winner, or None for a draw."""
        rules = self._rules
        words = dialogue.Dialogue(self._game, self._computer)
        choose = self._choose if self._player else None
        self._say(words.welcome)
        while True:
            before = self._so_far.state
            [(played, state)] = computers_turns(
                rules, self._computer, choose, [before], {}
            )
            self._say(words.announce(before, played))
            moves = rules.moves(state)
            is_a_throw = rules.mover(state) == CHANCE
            if not (is_a_throw and self._game.words.hides_throws):
                self._say(words.scene(state, moves).text + "\n")
            if not moves:
                return rules.winner(state)
            if is_a_throw and not self._own_dice:
                choice: Choice | None = self._throw(state)
            else:
                choice = self._ask(state, is_a_throw)
            if not choice:
                self._so_far = self._earlier.pop()
                continue
            if not is_a_throw:
                self._earlier.append(self._so_far)
            self._so_far = self._so_far.then(*choice)

    def _choose(self, _: Sequence[State]) -> list[Choice]:
        """Make the computer's next move in the game so far."""
        assert self._player
        [(move, self._so_far)] = self._player.choose_along([self._so_far])
        return [(move, self._so_far.state)]

    def _throw(self, state: State) -> Choice:
        """Throw the dice, and say what fell."""
        outcome = throw(self._rules, state, SystemRandom())
        usual = None if self._game.words.hides_throws else dialogue.thrown(outcome)
        self._say(dialogue.as_lines([self._game.says(state, outcome) or usual]))
        return outcome, self._rules.moves(state)[outcome]

    def _ask(self, state: State, is_a_throw: bool) -> Choice | None:
        """Ask until the person gives a legal move, or return None if they take one back."""
        game = self._game
        goal = self._rules.goal
        moves = self._rules.moves(state)
        spellings = game.spellings(state)
        marks = game.notation.trailing_marks
        best, losses = self._coach.advice(state) if self._coach else Advice()
        while True:
            answer = self._read(
                dialogue.THROW_PROMPT if is_a_throw else goal.dialogue.prompt
            )
            move = dialogue.understood(answer, moves, spellings, marks)
            if move:
                mistake = dialogue.mistake(losses.get(move), best)
                self._say(dialogue.as_lines([game.says(state, move), mistake]))
                return move, moves[move]
            if self._coach and answer == "undo" and self._earlier:
                return None
            hint = dialogue.best(best) if answer.rstrip(marks) == "hint" else ""
            self._say((hint or dialogue.legal_moves(goal, moves)) + "\n")

    def _read(self, prompt: str) -> str:
        """Show a prompt, and return the line that the person types."""
        self._say(prompt)
        line = self._answers.readline()
        self._say("\n")
        if not line:
            raise EOFError("the input ended before the game did")
        return line.decode(errors="surrogateescape").strip(dialogue.WHITE_SPACE)

    def _say(self, text: str) -> None:
        self._screen.write(text.encode())
        self._screen.flush()
