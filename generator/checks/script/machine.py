"""A script as a machine: it prints, waits for an answer, and goes on by a branch.

This one is filled in by reading a script's text. `running` learns the same by running it.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field

from generator.checks.wording import PROMPT, THROW_PROMPT, WORDINGS, Wording


@dataclass(eq=False, slots=True)
class Node:
    """The body of a function or of a branch."""

    #: What it prints. A function prints its caller's text first.
    text: str = ""
    #: The answers that it then asks for, as the script spells them.
    menu: str | None = None
    branches: dict[str, Node] | None = None
    #: The function that takes over from it, and the one in which its chain goes on.
    call: str = ""
    rest: str = ""
    #: Where the dice answer: the weight of each outcome, with spaces between.
    odds: str = ""
    #: The coach's hint. At a throw, a "y" for each outcome that the helper does not announce.
    more: str = ""


#: For a throw of a script that is run, which does not show them.
UNKNOWN_ODDS = "?"
#: Where a script that is run has stopped, if that cannot be told.
UNKNOWN_CODE = "?"


class Broken(Exception):
    """The script cannot be followed any further."""


@dataclass
class Machine:
    start: Node = field(default_factory=Node)
    functions: dict[str, Node] = field(default_factory=dict)
    #: The first line that is none of ours. With one, the outline is only a guide.
    foreign: str | None = None
    #: Whether the script says that it takes answers in either letter case.
    loose: bool = False
    #: Whether it is a program, which takes typed answers.
    typed: bool = True
    #: The lines that only a real run can judge, such as those that read an answer.
    helper: list[str] = field(default_factory=list)
    #: What a user's template asks for a move with, if not in the usual words.
    own_prompt: str = ""
    #: Whether it is known to come to a throw.
    throws: bool = False

    #: Only its prompt and its list of answers are known to be the script's.
    wording: Wording = WORDINGS["win"]

    def prompt_at(self, node: Node) -> str:
        return THROW_PROMPT if node.odds else self.wording.prompt

    def in_usual_words(self, output: str) -> str:
        if not self.own_prompt:
            return output
        return re.sub(f"(?m)^{re.escape(self.own_prompt)}", PROMPT, output)

    def junction(self, stop: Node) -> Hashable | None:
        """If other lines of play may lead to the same code as `stop`, a key for that code."""
        return stop.call or None

    def entry(self, stop: Node) -> Node:
        """What is left to do at a junction, whichever line has led there."""
        return Node(call=stop.call)

    def answer(self, prompt: Node, answers: Iterable[str]) -> Mapping[str, Node]:
        """Where these answers lead."""
        return self.branches(prompt)

    def hint_at(self, prompt: Node) -> str:
        """What the answer `hint` gets, unless that is just the legal moves."""
        return "" if prompt.odds else prompt.more

    def function(self, name: str) -> Node:
        if name not in self.functions:
            raise Broken(f"it leads nowhere: there is no {name:.80}")
        return self.functions[name]

    def part_of(self, name: str) -> str:
        """Functions of one part are cheapest to read together."""
        return ""

    @property
    def part_count(self) -> int:
        """The modules of an archive. Any other script has none."""
        return 0

    def arrive(self, node: Node) -> tuple[str, Node]:
        """All that is printed from `node` to the next stop, and that stop."""
        if not node.call:
            return node.text, node
        target = self.function(node.call)
        if target.call:
            raise Broken(f"{node.call} shows no position")
        return node.text + target.text, target

    def next_stop(self, prompt: Node | None, answer: str) -> Node | None:
        """The prompt that an answer leads to, or with none the first. None if in doubt."""
        try:
            node = self.branches(prompt).get(answer) if prompt else None
            node = node if answer else self.start
            stop = node and self.arrive(node)[1]
        except Broken:
            return None
        return stop if stop and stop.menu is not None else None

    def branches(self, prompt: Node) -> Mapping[str, Node]:
        while prompt.rest:
            page = self.function(prompt.rest)
            prompt.branches = prompt.branches or {}
            for move, node in (page.branches or {}).items():
                prompt.branches.setdefault(move, node)
            prompt.rest, page.rest = page.rest, ""
        return prompt.branches or {}

    def offered(self, prompt: Node) -> dict[str, list[str]]:
        """Each move that a prompt takes, and its other spellings."""
        menu, branches = prompt.menu or "", self.branches(prompt)
        by_line = "\n" in menu or any(" " in move for move in branches)
        entries = menu.split("\n" if by_line else " ")
        words = (
            (
                [entry]
                if entry in branches
                else entry.split("\t" if "\t" in entry else "/")
            )
            for entry in entries
        )
        return {move: others for move, *others in words}
