"""Judges what a program prints by the rules of its game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable

from generator.checks.earlier.words import offers_the_moves
from generator.checks.script.machine import UNKNOWN_ODDS, Broken, Machine, Node
from generator.checks.script.running import RunningScript, RunNode
from generator.checks.script.walk import By, Judge, Seen
from generator.checks.verify.picks import memory_at_a_pick, take_pick
from generator.checks.verify.transcript import (
    Match,
    Mismatch,
    Transcript,
    with_last_words,
)
from generator.checks.wording import ASKS_FOR_A_HINT
from generator.game.rules import State
from generator.game.values import SIGN
from generator.game.wrappers import ending_of
from generator.support.errors import listed


class Answered(NamedTuple):
    """A move of the person's, with the states before and after it."""

    before: State
    move: str
    state: State


@runtime_checkable
class FromData(Protocol):
    """Rules that were worked out from a user's data, and can be held to it, as a key's can."""

    def fault_at(self, state: State) -> str:
        """Return how the rules fail their data in a state, or else ""."""


class RulesJudge(Judge):
    """A judge of a program that has been read. It keeps the game's state beside each node."""

    def __init__(self, match: Match, machine: Machine) -> None:
        self.match = match
        self.game = match.game
        self.computer = match.computer
        self.machine = machine
        self.start = match.game.rules.start
        self._sign = SIGN[match.computer or "X"]
        #: The answer that leads to the node that is being read, if one does.
        self._answered: Answered | None = None
        rules = match.game.rules
        self._from_data = rules if isinstance(rules, FromData) else None

    def answers(self, prompt: Node, beside: State) -> Mapping[str, Answered]:
        """Return each legal move, with the states before and after it."""
        moves = self.game.rules.moves(beside)
        return {move: Answered(beside, move, state) for move, state in moves.items()}

    def read(self, node: Node, beside: Any, by: By) -> Seen:
        """Judge what a node prints, given the state or the answer that leads to it."""
        self._answered = beside if by is By.BRANCH else None
        state = beside.state if by is By.BRANCH else beside
        if self.match.readings and by is By.BRANCH:
            state = self._likeliest(node, self.match.readings(state))
        return self._read(node, state, by)

    def take_pick(self, state: State, offered: Sequence[str], odds: str) -> bool:
        """Record the odds of a stop, and return True, if the computer picks a move there.

        That happens only in a hidden game. Call this before asking the rules for the state's
        moves, which are from then on just those that the script gives any weight.
        """
        memory = memory_at_a_pick(self.game, state)
        if memory:
            take_pick(memory, offered, odds)
        return bool(memory)

    def _take_comments(self, text: Transcript) -> None:
        if self._answered:
            text.take_comments(self._answered.before, self._answered.move)

    def _likeliest(self, node: Node, states: Iterable[State]) -> State:
        """Return the first state that fits what the node prints, or else the first of all."""
        by = By.JUNCTION if node.call else By.BRANCH
        misfits = []
        for state in states:
            if not self._read(node, state, by).fault:
                return state
            misfits.append(state)
        return misfits[0]

    def _read(self, node: Node, beside: State, by: By) -> Seen:
        text = Transcript(self.match, beside, "")
        try:
            stop = self.check(text, node, by)
        except (Mismatch, Broken) as error:
            return Seen(None, text.state, text.played, str(error))
        fault = self._from_data.fault_at(text.state) if self._from_data else ""
        if fault:
            return Seen(None, text.state, text.played, fault)
        if stop and not stop.call and stop.menu is None:
            end = ending_of(self.game.rules, text.state)
            is_lost = end.solved and self.computer
            result = -1 if is_lost else self._sign * SIGN[end.winner]
            return Seen(None, text.state, text.played, result=result)
        return Seen(stop, text.state, text.played)

    def check(self, text: Transcript, node: Node, by: By) -> Node | None:
        """Move `text` past what `node` prints, and return the node that the script is at."""
        counts_lines = self.match.counts_blank_lines
        if node.call and by is By.BRANCH:
            text.output = node.text
            if self.game.words.has_says:
                stop = self.machine.function(node.call)
                text.following = stop.text + self.machine.prompt_at(stop)
            self._take_comments(text)
            text.take_computers_moves()
            if counts_lines and not text.has_blank_lines_of(node.text):
                raise Mismatch("it prints a blank line too many")
            return node
        printed, node = self.machine.arrive(node)
        text.output = (
            printed if node.menu is None else printed + self.machine.prompt_at(node)
        )
        if by is By.START:
            text.take_opening()
        else:
            self._take_comments(text)
            text.follow()
        text.take_end()
        is_exact = counts_lines and self.match.stock and self.machine.typed
        if is_exact and not text.has_blank_lines_of(printed):
            raise Mismatch("it prints a blank line too many, or too few")
        if node.menu is not None:
            self.machine.branches(node)
            self._require_menu(text.state, node)
        return node

    def _require_hint_and_announcements(self, state: State, prompt: Node) -> None:
        """Check the coach's hint, and which outcomes a throw leaves its branches to tell."""
        wanted = self.match.best(state)
        found = self.machine.hint_at(prompt)
        is_a_move = self.match.coach and ASKS_FOR_A_HINT in self.game.rules.moves(state)
        if found != wanted and not is_a_move:
            raise Mismatch(f"expected the hint {wanted!r:.120}, but got {found!r:.120}")
        words = self.game.words
        if (
            prompt.odds
            and self.match.stock
            and self.match.knows_words
            and words.has_says
            and not words.hides_throws
        ):
            moves = self.game.rules.moves(state)
            says = (self.game.says(state, move) for move in moves)
            told = "".join("y" if own else "n" for own in says)
            if prompt.more != told and prompt.odds != UNKNOWN_ODDS:
                raise Mismatch("the wrong outcomes of the throw are announced")

    def _require_menu(self, state: State, prompt: Node) -> None:
        """Check the answers that a prompt takes, with their spellings, odds and hint."""
        menu = prompt.menu
        game = self.game
        if self.take_pick(state, list(self.machine.offered(prompt)), prompt.odds):
            self._require_hint_and_announcements(state, prompt)
            return
        moves = game.rules.moves(state)
        if prompt.odds and prompt.odds != self.match.odds(state):
            raise Mismatch(
                f"expected the odds {self.match.odds(state):.80}, but got {prompt.odds:.80}"
            )
        self._require_hint_and_announcements(state, prompt)
        is_spelt = (
            game.notation.has_spellings and self.machine.typed and self.match.stock
        )
        if not is_spelt and (menu == " ".join(moves) or menu == "\n".join(moves)):
            return
        others = game.spellings(state)
        for mark in "/\t":
            entries = [mark.join((move, *others.get(move, ()))) for move in moves]
            if menu == " ".join(entries) or menu == "\n".join(entries):
                return
        if not self.match.knows_words and offers_the_moves(
            self.machine.offered(prompt), moves, others
        ):
            return
        raise Mismatch(
            f"expected the legal moves ({listed(moves):.80}) at the prompt, but it"
            f" takes {menu!r:.120}"
        )


def _odds_as_read(stop: RunNode) -> str:
    """Return the odds of a stop in a run, from the script's text if that can be read there."""
    read = stop.as_read
    if stop.odds and read and len(read.odds.split()) == len(stop.moves):
        return read.odds
    return stop.odds


class RunJudge(RulesJudge):
    """A judge of a program that is run. It also judges bad answers and the exit status."""

    machine: RunningScript

    def check(self, text: Transcript, node: Node, by: By) -> Node | None:
        """Move `text` past what a run printed, and return the node if play goes on."""
        if not isinstance(node, RunNode):
            return None  # It was not run, since an earlier line got stuck.
        if by is By.JUNCTION:
            return node
        run = node.run
        if run.status is None:
            raise Mismatch(f"the script {run.failure}")
        text.output = run.output
        text.at = node.begins
        try:
            if not node.is_steady:
                raise Mismatch("the same answers gave another game than before")
            if by is By.START:
                text.take_opening()
            else:
                self._take_comments(text)
                text.follow()
            if node.menu is not None:
                self.take_pick(text.state, node.moves, _odds_as_read(node))
            text.take_rest(run, [None, None])
        except Mismatch as mismatch:
            raise Mismatch(with_last_words(mismatch, run)) from None
        if (node.menu is None) == bool(self.game.rules.mover(text.state)):
            raise Mismatch("the prompt does not start a line")
        self._require_no_telling_blank_lines(text, node, by)
        if node.menu is not None:
            self._require_hint_and_announcements(text.state, node)
        if by is By.START and node.menu is not None:
            shown = self.machine.as_printed(run.output[: node.ends])
            cause = self.machine.runner.fault_in_a_pipe(shown)
            if cause:
                raise Mismatch(cause)
        return node

    def _require_no_telling_blank_lines(
        self, text: Transcript, node: RunNode, by: By
    ) -> None:
        """Require the dialogue's own blank lines in a hidden game, if its template is ours."""
        match = self.match
        if match.game.rules.goal.is_hidden and match.stock and match.counts_blank_lines:
            # The line of the last prompt is ended once the answer has been read.
            printed = node.text if by is By.START else node.text.removeprefix("\n")
            if not text.has_blank_lines_of(printed):
                raise Mismatch("it prints a blank line too many, or too few")
