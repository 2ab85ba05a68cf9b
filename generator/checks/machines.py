"""A script as something that answers, for when there is no game to judge it by."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from contextlib import closing
from typing import Any, NamedTuple

from generator.checks.opened import Opened
from generator.checks.read.frames import around_difference
from generator.checks.read.outline import Broken, Node, Outline
from generator.checks.read.page import PageOutline, Way
from generator.checks.run.runner import Run, Runner
from generator.checks.tapping import gist
from generator.checks.transcript import BAD_ANSWER, HINT, PROMPT


class Stand(NamedTuple):
    """Where a script stops."""

    #: All that it printed since the last answer, without blank lines.
    text: str
    #: The answers that it then takes. After the end there are none.
    moves: Sequence[str] = ()
    #: Equal for two stands from which the script plays alike.
    key: Hashable = None
    #: What its machine needs in order to go on.
    way: Any = None
    #: A page draws its boards, so it holds a digest of the text that a program prints.
    says: str = ""
    #: Of a page with taps, all that decides how it looks here.
    markup: str = ""

    def shows_as(self, other: Stand) -> bool:
        if bool(self.says) != bool(other.says):
            return (self.says or gist(self.text)) == (other.says or gist(other.text))
        if self.markup and other.markup and self.markup != other.markup:
            return False
        return (self.text, self.says) == (other.text, other.says)

    def beside(self, other: Stand) -> tuple[str, str]:
        """What to show of two that differ, so that the difference can be seen."""
        if _as_seen(self.text) != _as_seen(other.text):
            return self.text, other.text
        one, two = around_difference(
            *(f"{stand.text}{stand.says}{stand.markup}" for stand in (self, other))
        )
        return f"{self.text}\n({one!a})", f"{other.text}\n({two!a})"

    @property
    def position(self) -> str:
        """The text without the computer's moves that led here."""
        return re.sub(r"\A(?:.* plays .*\.\n)*", "", self.text)


def _as_seen(text: str) -> list[str]:
    """Without what leaves no mark on a screen."""
    return "".join(char if char.isprintable() else " " for char in text).split()


def _tidy(text: str) -> str:
    return "\n".join(filter(None, text.split("\n")))


class Machine(ABC):
    @abstractmethod
    def start(self) -> Stand: ...

    @abstractmethod
    def answer(self, asked: Sequence[tuple[Stand, str]]) -> list[Stand]:
        """Where each legal answer leads."""


class Dead(Machine):
    """A script that does not get as far as its greeting."""

    def __init__(self, cause: str) -> None:
        self._cause = cause

    def start(self) -> Stand:
        return Stand(self._cause)

    def answer(self, asked: Sequence[tuple[Stand, str]]) -> list[Stand]:
        return []


class Read(Machine):
    """Follows a script's outline."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline

    def _stand(self, node: Node, key: Hashable) -> Stand:
        try:
            text, stop = self._outline.arrive(node)
            moves = () if stop.menu is None else tuple(self._outline.offered(stop))
        except Broken as error:
            return Stand(f"({error})")
        # By name, since an archive's nodes come and go.
        says = stop.says if isinstance(stop, Way) else ""
        return Stand(
            _tidy(text + PROMPT * bool(moves and not says)),
            moves,
            node.call or key,
            stop,
            says,
            self._markup(stop),
        )

    def _markup(self, stop: Node) -> str:
        outline = self._outline
        if not (isinstance(outline, PageOutline) and isinstance(stop, Way)):
            return ""
        if not (frame := outline.frame):
            return ""
        around = frame.look, frame.click, stop.position.shape, stop.own, stop.marks
        return f"{stop.position.markup} {around}"

    def start(self) -> Stand:
        return self._stand(self._outline.start, "")

    def answer(self, asked: Sequence[tuple[Stand, str]]) -> list[Stand]:
        branches = self._outline.branches
        return [
            self._stand(branches(stand.way).get(move) or Node(), (stand.key, move))
            for stand, move in asked
        ]


class SoFar(NamedTuple):
    """How far a run has come."""

    answers: tuple[str, ...] = ()
    #: The length of its output.
    printed: int = 0
    #: Where the outline, such as it is, puts it.
    node: Node | None = None


class Running(Machine):
    """Runs a script from the top for each answer, and learns its moves from its hint."""

    def __init__(self, runner: Runner, guide: Outline) -> None:
        self._runner, self._guide = runner, guide

    def start(self) -> Stand:
        return self.answer([(Stand("", way=SoFar()), "")])[0]

    def answer(self, asked: Sequence[tuple[Stand, str]]) -> list[Stand]:
        lines = [(*stand.way.answers, move) if move else () for stand, move in asked]
        inputs = ["\n".join([*line, BAD_ANSWER, ""]).encode() for line in lines]
        with closing(self._runner.run(inputs)) as runs:
            stands = [self._stand(*it[0], *it[1:]) for it in zip(asked, lines, runs)]
        stuck = Stand("(the script was stopped)")
        return stands + [stuck] * (len(asked) - len(stands))

    def _stand(
        self, before: Stand, move: str, line: tuple[str, ...], run: Run
    ) -> Stand:
        if run.status is None:
            return Stand(f"(the script {run.failure})")
        _, printed, node = before.way
        text, hint, rest = run.output[printed:].rpartition(f"\n{HINT}")
        if not hint or not run.status:
            crash = run.errors.strip().rpartition("\n")[2]
            status = f"\n(exit status {run.status}) {crash}" if run.status else ""
            return Stand(_tidy(run.output[printed:] + status))
        legal, node = rest.partition("\n")[0], self._guide.next_stop(node, move)
        moves = tuple(self._guide.offered(node)) if node else ()
        if ", ".join(moves) != legal:
            moves = tuple(legal.split(", "))
        stand = Stand(_tidy(text), moves, node, SoFar(line, printed + len(text), node))
        # With no outline, positions that show alike are taken to play alike.
        return stand if node else stand._replace(key=(stand.position, moves))


def machine_for(script: Opened) -> Machine:
    outline = script.outline
    if not outline.foreign:
        return Read(outline)
    assert script.runner, "a page is never foreign"
    running = Running(script.runner, outline)
    if (
        script.custom
        and not running.start().moves
        and "(exit status" in running.start().text
    ):
        raise Broken("it has a template of its own; say how to run it with --run")
    return running
