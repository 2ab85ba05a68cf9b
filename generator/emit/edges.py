"""An incoming edge of a page says the last moves in words, and marks their cells."""

from __future__ import annotations

from generator.collapse import Reply, Stop
from generator.emit.labels import label_of
from generator.emit.narrator import Narrator
from generator.emit.sections import IncomingEdge
from generator.game.dialogue import best, thrown
from generator.game.rules import State
from generator.game.view import Cell, Spot


def _names(sentence: str, move: str) -> bool:
    """Tell whether a sentence names a move, as "X bets." names "bet".

    A move of one or two characters is too easily found in a sentence by accident.
    """
    return len(move) > 2 and move in sentence


class Edges:
    """This makes the incoming edges of one page."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._tree = narrator.tree
        self._game = narrator.tree.game
        self._viewer = narrator.tree.dialogue.viewer

    def of(self, prompt: Stop | None, move: str, reply: Reply) -> IncomingEdge:
        """Return the edge for a move and its reply, or with no `prompt`, for the opening."""
        if self._game.words.hides_throws:
            # A mark, or a word on who moves next, would show whether a throw came between.
            return IncomingEdge(self._heard(prompt, move) if prompt else (), None, ())
        game = self._game
        rules = self._tree.rules
        played: list[Spot] = []
        said = self._said_of_the_move(prompt, move, reply) if prompt else []
        states = (
            self._tree.states_passed(reply) if len(reply.played) > 1 else [reply.state]
        )
        announced = reply.played if game.words.announces else ()
        for count, (state, answer) in enumerate(zip(states, announced)):
            name = game.name_of(rules.turn(state), state)
            if count:
                said.append(f"{name} moves again.")
            said.append(game.says(state, answer) or f"{name} plays {answer}.")
            played += game.taps(state, answer, self._viewer)
        taps = game.taps(prompt.state, move, self._viewer) if prompt else ()
        own = taps[-1] if taps else None
        return IncomingEdge(
            tuple(said), None if own in played else own, tuple(dict.fromkeys(played))
        )

    def _heard(self, prompt: Stop, move: str) -> tuple[str, ...]:
        """Return the sentences about a move or a throw of a hidden game.

        Nothing that the person types stays on a page, so their own move is always named.
        """
        sentence = self._game.says(prompt.state, move)
        heard = (sentence,) if sentence else ()
        if prompt in self._tree.odds or _names(sentence or "", move):
            return heard
        return self._tree.rules.goal.dialogue.played(None, move), *heard

    def _said_of_the_move(self, prompt: Stop, move: str, reply: Reply) -> list[str]:
        """Return the sentences about the person's move, or about a throw."""
        game = self._game
        rules = self._tree.rules
        before = prompt.state
        menu = game.menu(before)
        if menu:
            return [menu.opens]
        if prompt in self._tree.odds:
            return [game.says(before, move) or thrown(move)]
        side = rules.turn(before)
        is_alone = rules.goal.is_alone
        is_you = self._tree.computer or is_alone
        who = "You" if is_you else game.name_of(side, before)
        said = [
            game.says(before, move)
            or rules.goal.dialogue.played(None if is_you else who, move)
        ]
        mistake = self._narrator.mistake(prompt, move)
        if mistake:
            said.append(self.as_seen(prompt, mistake))
        elif game.is_puzzle and reply.stop.moves and not is_alone:
            said[0] += " That is right."
        if rules.mover(reply.state) == side and not is_alone:
            said.append("You move again." if is_you else f"{who} moves again.")
        return said

    def changes(self, before: State, after: State) -> tuple[tuple[Spot, Cell], ...]:
        """Return each cell that differs between two boards, as it is on the later one."""
        view = self._game.view
        position = self._game.position
        old = view.cells(position(before), self._viewer)
        new = view.cells(position(after), self._viewer)
        return tuple(
            ((row, column), cell)
            for row, cells in enumerate(new)
            if cells != old[row]
            for column, cell in enumerate(cells)
            if cell and cell != old[row][column]
        )

    def as_seen(self, prompt: Stop, words: str) -> str:
        """Return words of the coach's, with the best moves named as the page shows them."""
        moves = self._narrator.best_moves(prompt)
        labels = [label_of(self._game, prompt.state, it, self._viewer) for it in moves]
        return words.replace(best(moves), best(labels))
