"""Judges one script by another, with no game to go by."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Hashable, Mapping, Sequence
from hashlib import blake2s
from typing import NamedTuple

from generator.checks.differences import around_difference
from generator.checks.script.machine import UNKNOWN_ODDS, Broken, Machine, Node
from generator.checks.script.read.edges import ReadEdge
from generator.checks.script.running import position_in
from generator.checks.script.walk import By, Judge, Seen
from generator.checks.wording import ASKS_FOR_A_HINT, HINT, without_blank_lines


def _digest(text: str) -> str:
    """Return the digest that a page holds of a text that a program would print."""
    tidy = without_blank_lines(text)
    digest = blake2s(tidy.encode(errors="surrogatepass")).digest()
    return b64encode(digest, b"__").decode()[:5]


class Screen(NamedTuple):
    """What a script shows where it stops."""

    #: All that it printed since the last answer, without blank lines.
    text: str
    #: The answers that it then takes, and the node that takes them.
    moves: Sequence[str] = ()
    stop: Node | None = None
    #: A page draws its boards, so it holds a digest of the text that a program prints.
    says: str = ""
    #: For a page with taps, this is all that decides how it looks here.
    markup: str = ""
    #: At a throw, the weight of each outcome, where the script shows that.
    odds: str = ""
    #: What the coach answers to `hint`.
    best: str = ""
    #: What stands before the list of answers.
    legal: str = HINT

    def shows_as(self, other: Screen) -> bool:
        """Tell whether a person would see the same on both screens."""
        if self.odds and other.odds and self.odds != other.odds:
            return False
        if bool(self.says) != bool(other.says):
            return (self.says or _digest(self.text)) == (
                other.says or _digest(other.text)
            )
        if self.markup and other.markup and self.markup != other.markup:
            return False
        return (self.text, self.says) == (other.text, other.says)

    def beside(self, other: Screen) -> tuple[str, str]:
        """Return the texts of two screens that differ, so that the difference can be seen."""
        if _as_seen(self.text) != _as_seen(other.text):
            return self.text, other.text
        if self.odds != other.odds:
            return (
                f"{self.text}\n(odds {self.odds})",
                f"{other.text}\n(odds {other.odds})",
            )
        one, two = around_difference(
            *(f"{screen.text}{screen.says}{screen.markup}" for screen in (self, other))
        )
        return f"{self.text}\n({one!a})", f"{other.text}\n({two!a})"

    def after_a_bad_answer(self, answer: str) -> Screen:
        """Return the screen that follows an answer that is no move."""
        best = self.best if answer == ASKS_FOR_A_HINT else ""
        return self._replace(text=best or self.legal + ", ".join(self.moves), says="")


def _as_seen(text: str) -> list[str]:
    """Return the words of a text, without what leaves no mark on a screen."""
    return "".join(char if char.isprintable() else " " for char in text).split()


def _screen(machine: Machine, node: Node) -> Screen:
    """Return what a script shows from a node to its next stop."""
    try:
        text, stop = machine.arrive(node)
        moves = () if stop.menu is None else tuple(machine.offered(stop))
    except Broken as error:
        return Screen(f"({error})")
    odds = "" if stop.odds == UNKNOWN_ODDS else stop.odds
    best = machine.hint_at(stop) if moves else ""
    if not isinstance(stop, ReadEdge):
        text += machine.prompt_at(stop) if moves else ""
        return Screen(
            without_blank_lines(text),
            moves,
            stop,
            odds=odds,
            best=best,
            legal=machine.wording.legal,
        )
    markup = ""
    if stop.position.markup:
        markup = f"{stop.position.markup} {stop.own} {stop.marks} {stop.changed}"
    return Screen(without_blank_lines(text), moves, stop, stop.says, markup, odds, best)


class Both(NamedTuple):
    """Where the two scripts stand, alike so far; and on a branch, the answer given there."""

    ours: Screen
    theirs: Screen
    #: This is equal for two places from which the other script plays alike.
    key: Hashable
    answer: str = ""


class ScriptJudge(Judge):
    """A judge that holds one script to another, and notes where they part."""

    start = None

    def __init__(self, machine: Machine, other: Machine) -> None:
        self.machine = machine
        self._other = other
        #: What each prints where they part, by the name that the fault has among the places.
        self.partings: dict[str, tuple[str, str]] = {}

    def read(self, node: Node, beside: Both | None, by: By) -> Seen:
        """Compare what a node shows with what the other script shows after that answer."""
        if beside and by is By.JUNCTION:
            return Seen(beside.ours.stop, beside)
        other = self._other
        shown = ""
        theirs_node = other.start
        key = other.junction(other.start) or ()
        if beside and beside.theirs.stop:
            answer = beside.answer
            shown = position_in(beside.ours.text)
            theirs_node = other.branches(beside.theirs.stop).get(answer) or Node()
            key = other.junction(theirs_node) or (beside.key, answer)
        ours = _screen(self.machine, node)
        theirs = _screen(other, theirs_node)
        if beside and beside.answer not in beside.ours.moves:
            ours = beside.ours.after_a_bad_answer(beside.answer)
        if beside and beside.answer not in beside.theirs.moves:
            theirs = beside.theirs.after_a_bad_answer(beside.answer)
        if not ours.shows_as(theirs):
            name = str(hash((shown, beside and beside.answer, ours.text, theirs.text)))
            self.partings.setdefault(name, ours.beside(theirs))
            return Seen(None, beside, fault=name)
        goes_on = ours.moves and (not beside or beside.answer in beside.ours.moves)
        return Seen(node if goes_on else None, Both(ours, theirs, key))

    def answers(self, prompt: Node, beside: Both) -> Mapping[str, Both]:
        """Return the moves of either script, and any other answer that may part them."""
        ours = beside.ours
        theirs = beside.theirs
        answers = list(dict.fromkeys([*ours.moves, *theirs.moves]))
        is_reordered = ours.moves != theirs.moves and set(ours.moves) == set(
            theirs.moves
        )
        if is_reordered and not (ours.says or theirs.says):
            # Only the reply to a bad answer shows the order.
            answers.append("?" * (1 + max(map(len, answers))))
        if ours.best != theirs.best:
            answers.append(ASKS_FOR_A_HINT)
        if theirs.stop and theirs.moves:
            self._other.answer(theirs.stop, theirs.moves)
        return {answer: beside._replace(answer=answer) for answer in answers}

    def key(self, beside: Both) -> Hashable:
        """Return a key for where the other script stands."""
        return beside.key
