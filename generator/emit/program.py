"""The one walk from the collapsed tree to a program, in any language.

Each move at a prompt becomes a branch of an `if` chain. The branch prints the computer's reply,
and then ends the game, asks again in a nested chain, or calls a function. The walk gives these
as a flat stream of steps, and a language's template writes a line or two for each step.
docs/templates.md lists the kinds of step.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from generator.collapse import Reply, Stop
from generator.emit.layout import Layout
from generator.emit.texts import Texts
from generator.game.rules import State
from generator.languages import Language


class Step(NamedTuple):
    """One piece of a program, such as a branch or the head of a function."""

    kind: str
    #: The step's lines start with this indentation.
    pad: str = ""
    #: This is true for the branch that starts a chain: an `if`, and not an `elif`.
    first: bool = False
    #: This move of the person's leads into the branch.
    move: str = ""
    #: The program prints this text.
    text: str = ""
    #: The program then asks for one of these moves.
    moves: str = ""
    #: The step defines or calls the function of this name.
    name: str = ""


#: A branch is a step, and the prompt that is nested in it if there is one.
Branch = tuple[Step, Stop | None]


@lru_cache(256)
def bare_step(kind: str, pad: str = "", name: str = "") -> Step:
    """Return a step that prints nothing and asks nothing."""
    return Step(kind, pad, name=name)


@dataclass
class Program:
    """The steps of a program, whose layout says which prompts are functions."""

    texts: Texts
    opening: Reply
    layout: Layout
    language: Language
    #: This holds the name of each function, by the state of its prompt.
    names: dict[State, str]
    #: This is true if the opening prompt is a function like any other, and not `main`.
    is_entered: bool

    def steps(self) -> Iterator[Step]:
        """Return all the steps of the program, in the order in which they are written."""
        first = [
            bare_step("declare", "", self.name(head)) for head in self.layout.heads
        ]
        if not self.layout.functions:
            first.append(self.head(self.opening.stop))  # The game is over at once.
        return chain(first, self.functions(self.layout.functions), self.last_steps())

    def functions(self, prompts: Iterable[Stop]) -> Iterator[Step]:
        """Return the steps of the functions for these prompts."""
        return chain.from_iterable(map(self._function, prompts))

    def last_steps(self) -> Iterator[Step]:
        """Yield the steps that follow the functions, and set the game going."""
        if self.is_entered:
            name = self.name(self.opening.stop)
            yield Step("enter", self._main_pad(), text=self._welcome(), name=name)
        if self.layout.jumps:
            yield bare_step("loop", self._main_pad())
        if not self.language.top_level:
            yield bare_step("end")

    def head(self, prompt: Stop) -> Step:
        """Return the step that opens a function, shows its board and asks for a move."""
        kind = "function"
        pad = self.language.indent
        text = self.texts.of(prompt)
        if prompt is self.opening.stop and not self.is_entered:
            kind = "main"
            pad = self._main_pad()
            text = self._welcome() + text
        return Step(
            kind, pad, text=text, moves=self._menu(prompt), name=self.name(prompt)
        )

    def name(self, prompt: Stop) -> str:
        """Return the name of a prompt's function."""
        return self.names.get(prompt.state, "")

    def _function(self, prompt: Stop) -> Iterator[Step]:
        head = self.head(prompt)
        return self._walk(head, self._branches(prompt, head.pad))

    def _walk(self, head: Step, outermost: list[Branch]) -> Iterator[Step]:
        """Yield one function: its head, then each branch followed by all that it holds."""
        yield head
        indent = self.language.indent
        # The stack holds the chains that are open, each with the branches that it has left.
        stack = [(iter(outermost), head.pad)]
        while stack:
            branches, pad = stack[-1]
            for step, nested in branches:
                yield step
                if nested:
                    pad += indent
                    stack.append((iter(self._branches(nested, pad)), pad))
                    break
            else:
                stack.pop()
                yield bare_step("close", pad)
        if head.kind != "main":
            yield bare_step("end")

    def _branches(self, prompt: Stop, pad: str) -> list[Branch]:
        """Return the branch for each of a prompt's moves."""
        texts = self.texts
        narrator = texts.narrator
        branches: list[Branch] = []
        for move, reply in texts.tree.branches_of(prompt):
            first = not branches
            stop = reply.stop
            text = narrator.said(reply)
            if narrator.is_talkative:
                text = narrator.told(prompt, move) + text
            if not stop.moves:
                step = Step("ending", pad, first, move, text + texts.of(stop))
                branches.append((step, None))
            elif stop in self.layout.functions:
                step = Step("call", pad, first, move, text, "", self.names[stop.state])
                branches.append((step, None))
            else:
                text += texts.of(stop)
                step = Step("prompt", pad, first, move, text, self._menu(stop))
                branches.append((step, stop))
        return branches

    def _menu(self, prompt: Stop) -> str:
        return self.texts.menu(prompt)

    def _welcome(self) -> str:
        """Return what is printed before the first board."""
        return self.texts.tree.dialogue.welcome + self.texts.narrator.said(self.opening)

    def _main_pad(self) -> str:
        return "" if self.language.top_level else self.language.indent
