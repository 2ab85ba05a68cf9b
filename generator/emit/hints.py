"""The coach's hints in a program."""

from dataclasses import dataclass

from generator.collapse import Stop
from generator.emit.answers import with_more
from generator.emit.throws import ProgramWithThrows


@dataclass
class ProgramWithHints(ProgramWithThrows):
    """A program whose prompts can carry the line that the answer `hint` gets."""

    has_hints: bool

    def _menu(self, prompt: Stop) -> str:
        menu = super()._menu(prompt)
        if self.has_hints:
            return with_more(menu, self.texts.narrator.best(prompt))
        return menu
