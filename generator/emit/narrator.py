"""What a script says between two stops: the moves that are made, and the coach's lines."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from generator.collapse import Reply, Stop, TreeWithThrows
from generator.game import dialogue
from generator.game.rules import State
from generator.presenting.coach import Advice, AdviceWhenLost

#: Such a function gives the coach's advice in the state of a prompt.
Advise = Callable[[State], Advice]


class Narrator:
    """The words for a tree's moves. They are made on demand, since a giant's would not fit."""

    def __init__(self, tree: TreeWithThrows, advise: Advise | None) -> None:
        self.tree = tree
        self._advise = advise
        self.has_coach = advise is not None
        #: This is whether `told` can return anything but an empty text.
        self.is_talkative = self.has_coach or tree.game.words.has_says

    def said(self, reply: Reply) -> str:
        """Return the lines that announce the computer's moves in a reply."""
        return self.tree.dialogue.announce(reply.state, reply.played)

    def told(self, prompt: Stop, move: str) -> str:
        """Return the lines that come between the person's move and the computer's."""
        sentence = self.tree.game.says(prompt.state, move)
        return dialogue.as_lines([sentence, self.mistake(prompt, move)])

    def mistake(self, prompt: Stop, move: str) -> str:
        """Return what the coach says is wrong with a move, or an empty text."""
        if not self._advise:
            return ""
        best, losses = self._advise(prompt.state)
        return dialogue.mistake(losses.get(move), best)

    def best(self, prompt: Stop) -> str:
        """Return the coach's hint, which names the best moves, or an empty text."""
        if not self._advise:
            return ""
        return dialogue.best(self._advise(prompt.state).best)

    def best_moves(self, prompt: Stop) -> Sequence[str]:
        """Return the moves that the hint names. Without a coach there are none."""
        return self._advise(prompt.state).best if self._advise else ()

    def hint_on_a_page(self, prompt: Stop) -> str:
        """Return the hint, below a line that says if every move loses or all are equal."""
        advice = self._advise(prompt.state) if self._advise else Advice()
        hint = dialogue.best(advice.best)
        if isinstance(advice, AdviceWhenLost):
            return f"{dialogue.ALL_LOSE}\n{hint}"
        if len(advice.best) == len(prompt.moves) > 1:
            return f"{dialogue.ALL_EQUAL}\n{hint}"
        return hint
