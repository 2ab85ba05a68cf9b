"""Judges what a program prints by the rules of its game."""

from __future__ import annotations

from collections.abc import Iterable

from generator.checks.script.machine import Broken, Machine, Node
from generator.checks.script.running import Ran, RunningScript
from generator.checks.script.walk import By, Judge, Seen
from generator.checks.verify.transcript import (
    Match,
    Mismatch,
    Transcript,
    prompt_of,
    with_last_words,
)
from generator.game.rules import Moves, State
from generator.game.values import SIGN
from generator.game.wrappers import ending_of
from generator.support.errors import listed


class RulesJudge(Judge):
    """Beside each node is the game's state. This one is for a program that has been read."""

    def __init__(self, match: Match, machine: Machine) -> None:
        self.match, self.game, self.computer = match, match.game, match.computer
        self.machine, self.start = machine, match.game.rules.start
        self._sign = SIGN[match.computer or "X"]

    def answers(self, prompt: Node, beside: State) -> Moves:
        return self.game.rules.moves(beside)

    def read(self, node: Node, beside: State, by: By) -> Seen:
        if self.match.readings and by is By.BRANCH:
            beside = self._likeliest(node, self.match.readings(beside))
        return self._read(node, beside, by)

    def _likeliest(self, node: Node, states: Iterable[State]) -> State:
        """The first that fits all that is printed up to the next stop, or else the first."""
        by, misfits = By.JUNCTION if node.call else By.BRANCH, []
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
        if stop and not stop.call and stop.menu is None:
            end = ending_of(self.game.rules, text.state)
            is_lost = end.solved and self.computer
            result = -1 if is_lost else self._sign * SIGN[end.winner]
            return Seen(None, text.state, text.played, result=result)
        return Seen(stop, text.state, text.played)

    def check(self, text: Transcript, node: Node, by: By) -> Node | None:
        """Move `text` past what `node` prints. Gives the node that the script is then at."""
        counts_lines = self.match.counts_blank_lines
        if node.call and by is By.BRANCH:
            text.output = node.text
            text.take_computers_moves()
            if counts_lines and node.text.count("\n") != text.line_ends:
                raise Mismatch("it prints a blank line too many")
            return node
        printed, node = self.machine.arrive(node)
        text.output = printed if node.menu is None else printed + prompt_of(node)
        if by is By.START:
            text.take_opening()
        else:
            text.follow()
        text.take_end()
        is_exact = counts_lines and self.match.stock and self.machine.typed
        if is_exact and printed.count("\n") != text.line_ends:
            raise Mismatch("it prints a blank line too many, or too few")
        if node.menu is not None:
            self.machine.branches(node)
            self._require_menu(text.state, node)
        return node

    def _require_menu(self, state: State, prompt: Node) -> None:
        menu = prompt.menu
        game, moves = self.game, self.game.rules.moves(state)
        if prompt.odds and prompt.odds != self.match.odds(state):
            raise Mismatch(
                f"expected the odds {self.match.odds(state):.80}, but got {prompt.odds:.80}"
            )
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
        if not self.match.knows_words:
            # It may take fewer spellings than today's scripts do.
            offered = self.machine.offered(prompt)
            if list(offered) == list(moves) and all(
                set(offered[move]) <= set(others.get(move, ())) for move in moves
            ):
                return
        raise Mismatch(
            f"expected the legal moves ({listed(moves):.80}) at the prompt, but it"
            f" takes {menu!r:.120}"
        )


class RunJudge(RulesJudge):
    """For a program that is run. It also judges the hints and the exit status."""

    machine: RunningScript

    def check(self, text: Transcript, node: Node, by: By) -> Node | None:
        if not isinstance(node, Ran):
            return None  # It was not run, since an earlier line got stuck.
        if by is By.JUNCTION:
            return node
        run = node.run
        if run.status is None:
            raise Mismatch(f"the script {run.failure}")
        text.output, text.at = run.output, node.begins
        try:
            if not node.is_steady:
                raise Mismatch("the same answers gave another game than before")
            if by is By.START:
                text.take_opening()
            else:
                text.follow()
            text.take_rest(run, [None, None])
        except Mismatch as mismatch:
            raise Mismatch(with_last_words(mismatch, run)) from None
        if (node.menu is None) == bool(self.game.rules.mover(text.state)):
            raise Mismatch("the prompt does not start a line")
        if by is By.START and node.menu is not None:
            shown = self.machine.as_printed(run.output[: node.ends])
            cause = self.machine.runner.fault_in_a_pipe(shown)
            if cause:
                raise Mismatch(cause)
        return node
