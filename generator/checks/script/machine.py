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

    #: The body prints this. A function prints its caller's text first.
    text: str = ""
    #: It then asks for one of these answers, given as the script spells them.
    menu: str | None = None
    branches: dict[str, Node] | None = None
    #: This names the function that takes over from it.
    call: str = ""
    #: This names the function in which its chain of `if` goes on, if that is too long.
    rest: str = ""
    #: At a throw, these are the weights of the outcomes, with spaces between.
    odds: str = ""
    #: At a prompt, this is the coach's hint. At a throw, it has a "y" for each outcome that
    #: the helper does not announce.
    more: str = ""


#: This stands for the odds of a throw in a script that is run, which does not show them.
UNKNOWN_ODDS = "?"
#: This stands for the code at which a running script has stopped, if that is in doubt.
UNKNOWN_CODE = "?"


class Broken(Exception):
    """The script cannot be followed any further."""


@dataclass
class Machine:
    """The outline of a script: its start, its functions, and how it takes answers."""

    start: Node = field(default_factory=Node)
    functions: dict[str, Node] = field(default_factory=dict)
    #: This is the first line that ifprint would not write. If there is one, the outline is
    #: only a guide.
    foreign: str | None = None
    #: This is true if the script says that it takes answers in either letter case.
    loose: bool = False
    #: This is true for a program, which takes typed answers, and false for a page.
    typed: bool = True
    #: Only a real run can judge these lines, such as those that read an answer.
    helper: list[str] = field(default_factory=list)
    #: A user's template asks for a move with this, if not in the usual words.
    own_prompt: str = ""
    #: This is true if the script is known to come to a throw of the dice.
    throws: bool = False
    #: This is true if the script's text shows that its helper announces no throw.
    hides_throws: bool = False

    #: Of this wording, only the prompt and the list of answers are known to be the script's.
    wording: Wording = WORDINGS["win"]

    def prompt_at(self, node: Node) -> str:
        """Return the words with which the script asks for an answer at a node."""
        return THROW_PROMPT if node.odds else self.wording.prompt

    def in_usual_words(self, output: str) -> str:
        """Return a script's output with the usual prompt in place of its own."""
        if not self.own_prompt:
            return output
        return re.sub(f"(?m)^{re.escape(self.own_prompt)}", PROMPT, output)

    def junction(self, stop: Node) -> Hashable | None:
        """Return a key for the code at `stop`, if other lines of play may lead there."""
        return stop.call or None

    def entry(self, stop: Node) -> Node:
        """Return what is left to do at a junction, whichever line has led there."""
        return Node(call=stop.call)

    def answer(self, prompt: Node, answers: Iterable[str]) -> Mapping[str, Node]:
        """Return the branches of a prompt, including those that these answers lead to."""
        return self.branches(prompt)

    def hint_at(self, prompt: Node) -> str:
        """Return the reply to the answer `hint`, or "" if it is just the legal moves."""
        return "" if prompt.odds else prompt.more

    def function(self, name: str) -> Node:
        """Return the body of a function, or raise Broken if there is none."""
        if name not in self.functions:
            raise Broken(f"it leads nowhere: there is no {name:.80}")
        return self.functions[name]

    def part_of(self, name: str) -> str:
        """Return the module of an archive that holds a function, or "" in other scripts."""
        return ""

    @property
    def part_count(self) -> int:
        """Return the number of modules in an archive, or 0 for any other script."""
        return 0

    def arrive(self, node: Node) -> tuple[str, Node]:
        """Return all that is printed from `node` to the next stop, and that stop."""
        if not node.call:
            return node.text, node
        target = self.function(node.call)
        if target.call:
            raise Broken(f"{node.call} shows no position")
        return node.text + target.text, target

    def next_stop(self, prompt: Node | None, answer: str) -> Node | None:
        """Return the prompt that an answer leads to, or None if that is in doubt.

        An empty answer leads to the first prompt of the script.
        """
        try:
            branch = self.branches(prompt).get(answer) if prompt else None
            node = branch if answer else self.start
            if node is None:
                return None
            _, stop = self.arrive(node)
        except Broken:
            return None
        return stop if stop.menu is not None else None

    def branches(self, prompt: Node) -> Mapping[str, Node]:
        """Return a prompt's branches by answer, gathered from every function of its chain."""
        while prompt.rest:
            continuation = self.function(prompt.rest)
            prompt.branches = prompt.branches or {}
            for move, node in (continuation.branches or {}).items():
                prompt.branches.setdefault(move, node)
            prompt.rest = continuation.rest
            continuation.rest = ""
        return prompt.branches or {}

    def offered(self, prompt: Node) -> dict[str, list[str]]:
        """Return each move that a prompt takes, with its other spellings."""
        menu = prompt.menu or ""
        branches = self.branches(prompt)
        by_line = "\n" in menu or any(" " in move for move in branches)
        spellings: dict[str, list[str]] = {}
        for entry in menu.split("\n" if by_line else " "):
            if entry in branches:
                spellings[entry] = []
            else:
                move, *others = entry.split("\t" if "\t" in entry else "/")
                spellings[move] = others
        return spellings
