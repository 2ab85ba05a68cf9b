"""A hidden game as its script plays it: the person against throws that nobody sees.

The computer's choice becomes a throw, whose odds are its weights. A throw shows nothing, and
says nothing but the game's own sentence. The rest of the compiler then has a game with dice.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from generator.game import Game
from generator.game.rules import Moves, Rules, State
from generator.game.values import CHANCE, OTHER, Ending
from generator.game.words import Notation, Spellings, Words
from generator.game.wrappers import ending_of
from generator.hidden.knowledge import Heard, Played, seen_in
from generator.hidden.memory import NO_MORE_MOVES, Memory
from generator.hidden.view import PersonsView


class Remembering(NamedTuple):
    """A state of the game, with what the computer remembers there."""

    inside: State
    memory: Memory


class ScriptRules(Rules):
    """The game's rules, with a throw in place of each of the computer's turns."""

    may_throw = True

    def __init__(self, game: Game, computer: str | None, memory: Memory) -> None:
        self.game = game
        self.computer = computer
        self.spec = game.rules.spec
        self.goal = game.rules.goal
        self.start = Remembering(game.rules.start, memory)
        self._moves = lru_cache(256)(self._make_moves)

    def is_computers_turn(self, state: Remembering) -> bool:
        """Return whether this throw is the computer's pick, and no throw of the game's."""
        return self.game.rules.turn(state.inside) == self.computer

    def memory_at_its_turn(self, state: Remembering) -> Memory:
        """Return the computer's memory once it has seen its board and its moves."""
        return state.memory.after(seen_in(self.game, state.inside))

    def turn(self, state: Remembering) -> str:
        side = self.game.rules.turn(state.inside)
        return CHANCE if side == self.computer else side

    def mover(self, state: Remembering) -> str | None:
        return self.turn(state) if self.game.rules.mover(state.inside) else None

    def moves(self, state: Remembering) -> Moves:
        return self._moves(state)

    def _make_moves(self, state: Remembering) -> Moves:
        """Return the moves, less any of the computer's that has no weight."""
        moves = self.game.rules.moves(state.inside)
        memories = dict.fromkeys(moves, state.memory)
        if moves and self.is_computers_turn(state):
            memory = self.memory_at_its_turn(state)
            memories = {
                move: memory.after(Played(move, place))
                for place, move in enumerate(moves)
                if memory.weights[place]
            }
        return {
            move: Remembering(moves[move], self._hear(memory, state, move))
            for move, memory in memories.items()
        }

    def _hear(self, memory: Memory, state: Remembering, move: str) -> Memory:
        sentence = self.computer and self.game.says(state.inside, move)
        return memory.after(Heard(sentence)) if sentence else memory

    def odds(self, state: Remembering) -> tuple[int, ...] | None:
        if self.is_computers_turn(state):
            return tuple(filter(None, self.memory_at_its_turn(state).weights))
        return self.game.rules.odds(state.inside)

    def winner(self, state: Remembering) -> str | None:
        return self.game.rules.winner(state.inside)

    def points(self, state: Remembering) -> int | None:
        return self.game.rules.points(state.inside)

    def ending(self, state: Remembering) -> Ending:
        return ending_of(self.game.rules, state.inside)


class PersonsWords(Words):
    """The game's words, as far as the person may know them."""

    has_says = True
    hides_throws = True

    def __init__(self, rules: ScriptRules) -> None:
        self._rules = rules
        self._game = rules.game
        self._person = OTHER[rules.computer or "O"]
        words = rules.game.words
        self.name = words.name
        self.has_name = words.has_name
        self.sides = words.sides
        self.intro = words.intro
        self.list_moves = words.list_moves

    def show(self, position: Remembering, side: str) -> str:
        if self._rules.mover(position) == CHANCE:
            return ""
        return self._game.show(position.inside, self._person)

    def label(self, position: Remembering) -> str:
        return self._game.label(position.inside)

    def says(self, position: Remembering, move: str) -> str | None:
        return self._game.says(position.inside, move)

    def ending(self, position: Remembering) -> str:
        return self._game.ending(position.inside)

    def title(self, start: Remembering, horizon: int | None, task: str = "") -> str:
        return self._game.title()


class PersonsNotation(Notation):
    """The game's own other spellings of the person's moves."""

    def __init__(self, rules: ScriptRules) -> None:
        self._rules = rules
        self.trailing_marks = rules.game.notation.trailing_marks
        self.has_spellings = rules.game.notation.has_spellings

    def spellings(self, position: Remembering) -> Spellings:
        if self._rules.mover(position) == CHANCE:
            return {}
        return self._rules.game.spellings(position.inside)


def script_game(
    game: Game, computer: str | None, memory: Memory = NO_MORE_MOVES
) -> Game:
    """Return the game that a script plays, if the computer starts with this memory."""
    rules = ScriptRules(game, computer, memory)
    view = PersonsView(game, OTHER[computer or "O"])
    return Game(rules, PersonsWords(rules), view, PersonsNotation(rules))
