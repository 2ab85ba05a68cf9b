"""Throws of the dice in a program.

A throw is a prompt that asks the person nothing. A step of the kind `throw` picks an outcome,
and the usual chain of branches follows.
"""

from dataclasses import dataclass

from generator.collapse import Stop
from generator.emit.answers import with_more
from generator.emit.program import Branch, Program, Step


@dataclass
class ProgramWithThrows(Program):
    """A program that throws the dice where its tree has a throw."""

    #: This is true if each throw says which of its outcomes are told by their branches.
    tells: bool

    def _menu(self, prompt: Stop) -> str:
        return "" if prompt in self.texts.tree.odds else super()._menu(prompt)

    def _branches(self, prompt: Stop, pad: str) -> list[Branch]:
        """Return a prompt's branches, and before them the step that throws, if it has one."""
        branches = super()._branches(prompt, pad)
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
        return Step("throw", pad, starts_a_function, text=weights, moves=outcomes)

    def _told_flags(self, prompt: Stop) -> str:
        """Return a letter for each outcome of a throw, which says who announces it.

        With "y" the outcome's branch has a sentence for it, so the throw prints nothing.
        With "n" the throw prints the outcome itself.
        """
        if self.texts.tree.game.words.hides_throws:
            return "y" * len(prompt.moves)
        says = self.texts.tree.game.says
        return "".join(
            "y" if says(prompt.state, move) else "n" for move in prompt.moves
        )
