"""Throws of the dice in a program.

A throw is a prompt that asks the person nothing. A step of the kind `throw` picks an outcome,
and the usual chain of branches follows.

In a hidden game a throw has no board. So the step before it prints only the game's sentences,
and is of a silent kind if it has none of its own.
"""

from dataclasses import dataclass
from functools import cache

from generator.collapse import Stop
from generator.emit.answers import with_more
from generator.emit.program import Branch, Program, Step


@dataclass
class ProgramWithThrows(Program):
    """A program that throws the dice where its tree has a throw."""

    #: This is true if each throw says which of its outcomes are told by their branches.
    tells: bool
    #: This is true if the person sees nothing of a throw but the game's own sentence.
    hides: bool

    def head(self, prompt: Stop) -> Step:
        head = super().head(prompt)
        if self._starts_a_silent_function(prompt):
            return head._replace(kind="silent_function")
        return _without_a_board(head) if self._is_hidden(prompt) else head

    def count_silent_functions(self) -> int:
        """Count the functions that start with a hidden throw."""
        return sum(map(self._starts_a_silent_function, self.layout.functions))

    def count_silent_branches(self) -> int:
        """Count the branches that print nothing, with one look at each prompt."""

        @cache
        def nested_in(prompt: Stop) -> int:
            return sum(
                (step.kind == "silent_branch") + nested_in(nested)
                for step, nested in self._branches(prompt, "")
                if nested
            )

        return sum(map(nested_in, self.layout.functions))

    def _is_hidden(self, stop: Stop | None) -> bool:
        return self.hides and stop in self.texts.tree.odds

    def _starts_a_silent_function(self, prompt: Stop) -> bool:
        is_main = prompt is self.opening.stop and not self.is_entered
        return (
            self._is_hidden(prompt) and prompt in self.layout.functions and not is_main
        )

    def _menu(self, prompt: Stop) -> str:
        return "" if prompt in self.texts.tree.odds else super()._menu(prompt)

    def _branches(self, prompt: Stop, pad: str) -> list[Branch]:
        """Return a prompt's branches, and before them the step that throws, if it has one."""
        branches = super()._branches(prompt, pad)
        if self.hides:
            branches = [
                (_without_a_board(step) if self._is_hidden(nested) else step, nested)
                for step, nested in branches
            ]
        if prompt in self.texts.tree.odds:
            branches.insert(0, (self._throw(prompt, pad), None))
        return branches

    def _throw(self, prompt: Stop, pad: str) -> Step:
        """Return the step that picks one of the outcomes, by their weights."""
        weights = " ".join(map(str, self.texts.tree.odds[prompt]))
        outcomes = self.texts.menu(prompt)
        if self.tells:
            outcomes = with_more(outcomes, self._told_flags(prompt))
        starts_a_function = prompt in self.layout.functions
        name = self.name(prompt) if self._starts_a_silent_function(prompt) else ""
        return Step(
            "throw", pad, starts_a_function, text=weights, moves=outcomes, name=name
        )

    def _told_flags(self, prompt: Stop) -> str:
        """Return a letter for each outcome of a throw, which says who announces it.

        With "y" the outcome's branch has a sentence for it, so the throw prints nothing.
        With "n" the throw prints the outcome itself.
        """
        says = self.texts.tree.game.says
        return "".join(
            "y" if says(prompt.state, move) else "n" for move in prompt.moves
        )


def _without_a_board(step: Step) -> Step:
    """Return the step before a hidden throw, so that it leaves no line for a board."""
    if not step.text:
        return step._replace(kind="silent_branch")
    # The statement that prints a text ends its last line.
    return step._replace(text=step.text.removesuffix("\n"))
