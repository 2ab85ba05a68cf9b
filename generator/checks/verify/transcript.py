"""Reads what a script printed against the rules of its game."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from generator.checks.earlier import words as earlier
from generator.checks.script.run.runner import Run
from generator.checks.wording import (
    ANY_PROMPT,
    ASKS_FOR_A_HINT,
    HINT,
    PROMPT,
    THROW_PROMPT,
    WORDINGS,
    Wording,
    best_line,
    mistake_line,
)
from generator.game import Game
from generator.game.rules import State, odds_of
from generator.game.values import CHANCE
from generator.game.wrappers import ending_of
from generator.hidden.script_game import ScriptRules
from generator.presenting.coach import Advice, Coach
from generator.support.errors import listed


class Fault(NamedTuple):
    """A wrong line of play: both sides' moves up to it, and what is wrong."""

    moves: tuple[str, ...]
    cause: str


class Mismatch(Exception):
    """The script printed something that the rules do not allow."""


class Match(NamedTuple):
    """What a script's header promises."""

    game: Game
    #: The computer's side. With two people there is none.
    computer: str | None
    #: Whether a template of the package wrote it.
    stock: bool
    #: Whether a blank line too many, or too few, is a fault.
    counts_blank_lines: bool
    #: False where only the play is judged: in a page, and in an earlier format.
    knows_words: bool = True
    #: In a stored book, this gives the states that a move may lead to, the likeliest first.
    readings: Callable[[State], Iterable[State]] | None = None
    coach: Coach | None = None
    #: Whether a page's hint has shown that it passes over a loss too small to show.
    forgives: bool = False

    @property
    def viewer(self) -> str:
        """The side from which boards are shown."""
        return "O" if self.computer == "X" else "X"

    @property
    def wording(self) -> Wording:
        """The words for the game's goal."""
        return WORDINGS[self.game.rules.goal.name]

    def require_greeting(self, line: str) -> None:
        """Raise Mismatch unless the line names the game and who plays it."""
        words = self.game.words
        you = self.wording.you.format(words.name_of(self.viewer))
        who = f". {you if self.computer else self.wording.people}."
        known = " ".join(self.game.title().replace("|", "/").split()) + who
        if self.stock:
            right = line == known or (not words.has_name and line.endswith(who))
        else:
            right = line.endswith(who) or not re.fullmatch(r".*\. You are .*\.", line)
        if not right:
            raise Mismatch(
                f"expected the greeting {known!r:.120}, but got {line!r:.120}"
            )

    def whose_turn(self, state: State) -> str:
        """Return the line that says whose turn it is, or "" if a script prints none."""
        rules = self.game.rules
        if self.computer or rules.goal.is_alone or rules.turn(state) == CHANCE:
            return ""
        return f"{self.game.name_of(rules.turn(state), state)} to move."

    def odds(self, state: State) -> str:
        """Return the odds of a throw as a script spells them, or "" if there is no throw."""
        rules = self.game.rules
        if not rules.may_throw or rules.turn(state) != CHANCE:
            return ""
        return " ".join(map(str, odds_of(rules, state)))

    def sentences(self, state: State, move: str, usual: str) -> list[str]:
        """Return what may be said of a move. An earlier format may lack the game's words."""
        own = self.game.says(state, move)
        return [own or usual] if self.knows_words else [own or usual, usual]

    def with_hint(self, state: State, hint: str) -> Match:
        """Return the match for a page that gives this hint, which its mistakes must fit."""
        if not self.coach:
            return self
        return self._replace(forgives=hint == best_line(self.coach.advice(state).best))

    def _advice(self, state: State) -> Advice:
        """Return the coach's advice. An earlier format calls even the least loss a mistake."""
        if not self.coach:
            return Advice()
        coach = self.coach if self.knows_words or self.forgives else self.coach.strict
        return coach.advice(state)

    def best(self, state: State) -> str:
        """Return the coach's hint, or "" if there is none."""
        return best_line(self._advice(state).best)

    def mistake(self, state: State, move: str) -> str:
        """Return what the coach says of a move, or "" if it is no mistake."""
        best, losses = self._advice(state)
        return mistake_line(losses[move], best) if move in losses else ""

    def boards(self, state: State) -> list[str]:
        """Return the state's board as text, and then any earlier form that is allowed."""
        game = self.game
        present = game.show(state, self.viewer)
        if self.knows_words:
            return [present]
        forms = [
            game.words.formerly(game.position(state)),
            earlier.with_bare_limit(present),
        ]
        return [present, *(form for form in forms if form and form != present)]

    def is_judged(self, state: State) -> bool:
        """Tell whether the rules say that this ending is solved, or that it is not."""
        return ending_of(self.game.rules, state).solved is not None

    def result(self, state: State) -> list[str]:
        """Return the lines that end a game."""
        end = ending_of(self.game.rules, state)
        return self.wording.result(end, self.game.name_of(end.winner or "X", state))


class Transcript:
    """A cursor in a script's output. Blank lines may stand anywhere."""

    def __init__(self, match: Match, state: State, output: str, at: int = 0) -> None:
        self.match = match
        self.game = match.game
        self.computer = match.computer
        self.rules = match.game.rules
        self.output = output
        #: The offset in `output` of what is still to be read.
        self.at = at
        #: The lines that the dialogue has had so far, with no blank line added.
        self.dialogue: list[str] = []
        self.state = state
        #: Both sides' moves that the cursor has passed.
        self.moves: list[str] = []
        #: The computer's moves, each with the states before and after it.
        self.played: list[tuple[str, State, State]] = []
        #: If the script throws for itself, this lists the state and outcome of each throw.
        self.throws: list[tuple[State, str]] | None = None
        #: What is printed after `output`, if that ends in a call.
        self.following = ""

    def _line(self) -> str:
        """Skip blank lines, and return the next line without reading past it."""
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
        """Read these whole lines, or raise a Mismatch that calls them `what`."""
        self.dialogue.append(text)
        if self.output.startswith(text + "\n", self.at):
            self.at += len(text) + 1
            return
        for row in filter(None, text.split("\n")):
            found = self._line() == row
            if not found or not self.output.startswith("\n", self.at + len(row)):
                raise self._mismatch(f"{what} {row!r:.120}")
            self.at += len(row) + 1

    def _take_prompt(self) -> None:
        prompt = self.match.wording.prompt
        if self.rules.turn(self.state) == CHANCE:
            prompt = THROW_PROMPT
        elif not self.match.stock and self._line().startswith(PROMPT):
            prompt = PROMPT  # A template's own prompt has been put into these words.
        if not self._line().startswith(prompt):
            raise self._mismatch(f"the prompt {prompt!r}")
        self.at += len(prompt)

    def take_opening(self) -> None:
        """Read the greeting, the introduction, and the play up to the first stop."""
        if not self.match.knows_words:
            self._follow_after_any_words()
            return
        intro = self.game.words.intro
        line = self._line()
        if not self.match.stock:
            # A user's template may leave the greeting out.
            with suppress(Mismatch):
                self._take(intro, "")
                self.follow()
                return
            self._begin_again(0)
        self.match.require_greeting(line)
        self._take("" if "|" in line else line, "the greeting")
        if intro:
            self._take(intro, "the introduction's line")
        self.follow()

    def _begin_again(self, at: int) -> None:
        """Forget what has been read, and expect the start of the game at this offset."""
        self.at = at
        self.state = self.rules.start
        self.moves = []
        self.played = []
        self.throws = None if self.throws is None else []

    def _follow_after_any_words(self) -> None:
        """Read from the first line at which play begins, whatever stands above it.

        If there is none, raise the fault of the attempt that read the most.
        """
        faults = []
        # In a hidden game, play may begin with the prompt itself.
        opening = re.split(f"(?<=\n){ANY_PROMPT}", self.output)[0]
        for line in re.finditer("(?m)^", opening):
            self._begin_again(line.start())
            try:
                self.follow()
                return
            except Mismatch as fault:
                faults.append((self.at - line.start(), fault))
        raise max(faults, key=itemgetter(0))[1]

    def _move_told(self, usual: str, what: str) -> str:
        """Read the next line, and return the move that it tells of.

        `usual` is the form of such a line, with {} for the move.
        """
        moves = self.rules.moves(self.state)
        line = self._line()
        before, _, after = usual.rpartition("{}")
        named = line[len(before) : -len(after)]
        tried: Collection[str] = moves
        if not self.game.words.has_says:
            tried = [named] if named in moves else []
        fits = [
            m
            for m in tried
            if line in self.match.sentences(self.state, m, before + m + after)
        ]
        if not fits:
            raise self._mismatch(f"{what} ({listed(moves):.80})")
        self._take(line, "the line")
        if len(fits) > 1:
            # Several moves have one sentence, so what follows must tell which it was.
            return next(
                (move for move in fits if self._goes_on_from(moves[move])), fits[0]
            )
        return fits[0]

    def _goes_on_from(self, state: State) -> bool:
        """Tell whether the output that follows fits this state."""
        ahead = Transcript(self.match, state, self.output + self.following, self.at)
        ahead.throws = None if self.throws is None else []
        try:
            ahead._take_scene()
        except Mismatch:
            return False
        return True

    def take_computers_move(self) -> None:
        """Read one move of the computer's, and play it."""
        name = self.game.name_of(self.computer or "", self.state)
        if self.game.words.announces:
            move = self._move_told(f"{name} plays {{}}.", f"a legal move by {name}")
        else:
            move = self.game.words.move_shown(self._line()) or ""
            if not move:
                raise self._mismatch("a question")
        self.add_computers_move(move, self.state, self.rules.moves(self.state)[move])

    def add_computers_move(self, move: str, before: State, after: State) -> None:
        """Record a move of the computer's, and go on to the state after it."""
        self.moves.append(move)
        self.played.append((move, before, after))
        self.state = after

    def take_comments(self, before: State, move: str) -> None:
        """Read what is said of the person's move, before any reply to it."""
        own = self.game.says(before, move)
        if own and (self.match.knows_words or self._line() == own):
            self._take(own, "the sentence")
        mistake = self.match.mistake(before, move)
        if mistake and not self.match.knows_words:
            line = self._line()
            if earlier.is_mistake_line(line, self.match.best(before)):
                mistake = line
        if mistake:
            self._take(mistake, "the coach's line")

    def take_computers_moves(self) -> None:
        """Read the computer's moves up to the end of the output, which holds nothing else."""
        while (
            self._line()
            and self.computer
            and self.rules.mover(self.state) == self.computer
        ):
            self.take_computers_move()
        if self._line():
            raise self._mismatch("the board")

    def _take_throw(self) -> None:
        """Read a throw that the script made for itself, and play it."""
        assert self.throws is not None
        state = self.state
        outcomes = self.rules.moves(state)
        named = self._line().removeprefix("The throw is ")[:-1]
        if not self.match.stock and named in outcomes and self.game.says(state, named):
            # A user's template may announce every throw, before the game's own sentence.
            self._take(f"The throw is {named}.", "the throw")
            self.take_comments(state, named)
            outcome = named
        else:
            outcome = self._move_told("The throw is {}.", "a throw")
        self.throws.append((state, outcome))
        self.moves.append(outcome)
        self.state = outcomes[outcome]

    def follow(self) -> None:
        """Read to the next prompt or the result."""
        while self._take_scene():
            self._take_throw()

    def _take_scene(self) -> bool:
        """Read the computer's moves, the board and what follows it.

        Return True if the script then throws for itself.
        """
        while self.computer and self.rules.mover(self.state) == self.computer:
            self.take_computers_move()
        if not self.match.knows_words and self.game.menu(self.state):
            self.at = earlier.end_of_menu(self.output, self.at)
            self._take_prompt()
            return False
        mover = self.rules.mover(self.state)
        board = self._expected_board()
        if not self.match.knows_words and self.game.menu(self.rules.start):
            self.at = earlier.start_of_board(self.output, self.at, board)
        is_unseen = mover == CHANCE and self.game.words.hides_throws
        if board or (mover and not is_unseen):
            self._take(board, "the board's line")
        if mover == CHANCE and self.throws is not None:
            return True
        if mover:
            self._take_question(mover)
        else:
            self._take_ending()
        return False

    def _expected_board(self) -> str:
        """Return the board as it is drawn today, unless the output has an earlier form."""
        present, *former = self.match.boards(self.state)
        for board in former:
            if board in self.output[self.at :]:
                return board
        return present

    def _take_question(self, mover: str) -> None:
        """Read whose turn it is, the list of moves and the prompt."""
        turn = self.match.whose_turn(self.state)
        if turn:
            self._take(turn, "the line")
        if self.game.words.list_moves and mover != CHANCE:
            self._take(HINT + ", ".join(self.rules.moves(self.state)), "the line")
        self._take_prompt()

    def _take_ending(self) -> None:
        """Read the game's closing text and the result."""
        knows_words = self.match.knows_words
        ending = self.game.ending(self.state)
        result = "\n".join(self.match.result(self.state))
        if ending and knows_words:
            self._take(ending, "the closing text")
        elif ending:
            self.at = earlier.start_of_result(self.output, self.at, result)
        self._take(result, "the result")
        if knows_words or self.match.is_judged(self.state):
            return
        if self._line() in earlier.FORMER_VERDICTS:
            self._take(self._line(), "")

    def answer(self, move: str) -> None:
        """Play the person's move, and read on to the next prompt or the result."""
        legal = self.rules.moves(self.state)
        if move not in legal:
            raise Mismatch("the same function played another move than before")
        self.moves.append(move)
        self.take_comments(self.state, move)
        self.state = legal[move]
        self.follow()

    def take_hint(self, moves: Collection[str]) -> None:
        """Read the reply to a bad answer: a line with the legal moves, then the prompt."""
        line = self._line()
        legal = self.match.wording.legal
        if line and line == self.match.best(self.state):
            found = True
        elif line.startswith(legal) and not self._is_a_pick():
            found = line == legal + ", ".join(moves)
        else:
            found = all(move in line for move in moves)
        if not found:
            raise self._mismatch(
                f"the legal moves ({listed(moves):.80}) for a bad answer"
            )
        self.at += len(line)
        self._take_prompt()

    def _is_a_pick(self) -> bool:
        """Tell whether the computer picks in a hidden game, whose script orders the moves."""
        rules = self.rules
        return isinstance(rules, ScriptRules) and rules.is_computers_turn(self.state)

    def take_end(self) -> None:
        """Require that nothing more was printed."""
        if self._line():
            raise self._mismatch("no more output")

    def has_blank_lines_of(self, printed: str) -> bool:
        """Tell whether a text, whose words have been read, has the dialogue's blank lines.

        Their count will do, except in a hidden game, where their places could tell a secret.
        """
        dialogue = "".join(f"{text}\n" for text in self.dialogue)
        if self.rules.goal.is_hidden:
            return printed == dialogue
        return printed.count("\n") == dialogue.count("\n")

    def take_any_answers(self, run: Run, typed: Sequence[str]) -> None:
        """Judge the rest of a run, whose answers were typed blind."""
        for answer in typed:
            legal = self.rules.moves(self.state)
            others = self.game.spellings(self.state).values() if legal else ()
            spelt = {word.lower() for word in chain(legal, *others)}
            if answer in legal:
                self.answer(answer)
            elif answer.lower() in spelt or answer == ASKS_FOR_A_HINT:
                return  # Other trials judge what such an answer counts as.
            elif legal:
                self.take_hint(legal)
        self.take_rest(run, [])

    def take_rest(self, run: Run, answers: Sequence[str | None]) -> None:
        """Judge the rest of a run, from a stop on. None stands for a bad answer."""
        for move in answers:
            if move is not None:
                self.answer(move)
            elif legal := self.rules.moves(self.state):
                self.take_hint(legal)
        self.take_end()
        cause = fault_in_exit(run, over=not self.rules.mover(self.state))
        if cause:
            raise Mismatch(cause)


def fault_in_exit(run: Run, over: bool) -> str | None:
    """Return what is wrong with how a run ended, given whether its game was over."""
    if over and run.status != 0:
        return f"the game is over, but the exit status is {run.status}"
    if not over and (not run.status or run.status < 0 or "Traceback" in run.errors):
        return "at the end of input the script must stop cleanly, with a status"
    return None


def with_last_words(mismatch: Mismatch, run: Run) -> str:
    """Return the mismatch's message, with the last line of the run's errors if any."""
    crash = run.errors.strip().rpartition("\n")[2].replace("\r", "")
    return f"{mismatch}{f' ({crash:.200})' if crash else ''}"
