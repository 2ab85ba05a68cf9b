"""Join several games into one, whose first move picks which of them is played."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.game import Game
from generator.game.rules import Moves, Rules, State
from generator.game.values import OTHER, Ending
from generator.game.view import Arrow, Rows, Size, Spot, View
from generator.game.words import Menu, Notation, Spellings, Words
from generator.game.wrappers import Wrapper, ending_of, moves_left, position_of


class MenuEntry(NamedTuple):
    """An entry is one game of a menu, with the words that go with it."""

    game: Game
    #: The person plays this side in the entry's game.
    person: str
    #: The menu lists the entry under this title.
    title: str
    number: int
    #: A page shows this beside each board.
    reminder: str = ""
    #: This gives what is said above the board, in a state of the entry's rules.
    told: Callable[[State], str] = lambda state: ""
    #: This gives what is drawn on the board there.
    arrows: Callable[[State], Sequence[Arrow]] = lambda state: ()
    #: This gives the move to recommend there.
    advice: Callable[[State], str] = lambda state: ""

    @property
    def rules(self) -> Rules:
        return self.game.rules


class At(NamedTuple):
    """This is a state or a position within one entry; the menu itself is None."""

    inside: State
    #: This is the index of the entry.
    place: int
    #: Only a position has the text above the board, and the arrows on it.
    told: str = ""
    arrows: Sequence[Arrow] = ()


class MenuRules(Wrapper):
    """These rules begin with a choice of entry, and then follow that entry's rules."""

    def __init__(self, spec: str, entries: Sequence[MenuEntry], person: str) -> None:
        """Join the entries; the side `person` picks one, and plays the person's part."""
        self.spec = spec
        self.start = None
        self.entries = entries
        self.person = person
        self.inner = self
        self.goal = entries[0].rules.goal
        self.may_throw = any(entry.rules.may_throw for entry in entries)
        # A page asks about one state many times running, through all its wrappers.
        self._position = lru_cache(8)(self._unwrap)
        self._ending = lru_cache(8)(self._end)

    def side(self, place: int, side: str) -> str:
        """Convert a side of the menu to the side of an entry, or back."""
        is_same = self.entries[place].person == self.person
        return side if is_same else OTHER[side]

    def game(self, position: At) -> Game:
        return self.entries[position.place].game

    def _rules(self, state: At) -> Rules:
        return self.entries[state.place].rules

    def wrap(self, state: At, moves: Moves) -> Moves:
        return {move: At(child, state.place) for move, child in moves.items()}

    def turn(self, state: At | None) -> str:
        if not state:
            return self.person
        return self.side(state.place, self._rules(state).turn(state.inside))

    def mover(self, state: At | None) -> str | None:
        if state and not self._rules(state).mover(state.inside):
            return None
        return self.turn(state)

    def moves(self, state: At | None) -> Moves:
        if state:
            return self.wrap(state, self._rules(state).moves(state.inside))
        return {
            str(entry.number): At(entry.rules.start, place)
            for place, entry in enumerate(self.entries)
        }

    def odds(self, state: At) -> tuple[int, ...] | None:
        return self._rules(state).odds(state.inside)

    # A menu has no one inner game to ask, so it answers these from its own moves.
    move_names = Rules.move_names
    width = Rules.width

    def ending(self, state: At) -> Ending:
        return self._ending(state)

    def _end(self, state: At) -> Ending:
        end = ending_of(self._rules(state), state.inside)
        return end._replace(winner=end.winner and self.side(state.place, end.winner))

    def moves_left(self, state: At | None) -> int | None:
        return moves_left(self._rules(state), state.inside) if state else None

    def position(self, state: At | None) -> At | None:
        return state and self._position(state)

    def _unwrap(self, state: At) -> At:
        entry = self.entries[state.place]
        return At(
            position_of(entry.rules, state.inside),
            state.place,
            entry.told(state.inside),
            entry.arrows(state.inside),
        )

    def advice(self, state: At) -> str:
        """Return the move that the entry recommends in a state, if any."""
        return self.entries[state.place].advice(state.inside)


class MenuWords(Words):
    """These words list the entries, and then pass each question to the one picked."""

    def __init__(self, rules: MenuRules, menu: Menu) -> None:
        every = [entry.game.words for entry in rules.entries]
        self._rules = rules
        self._menu = menu
        words = every[0]
        self.name = words.name
        self.has_name = words.has_name
        self.sides = words.sides
        self.intro = words.intro if len({own.intro for own in every}) == 1 else ""
        self.list_moves = any(own.list_moves for own in every)
        self.has_says = any(own.has_says for own in every)

    def _words(self, position: At) -> Words:
        return self._rules.game(position).words

    def task(self, position: At | None) -> str:
        """Return the text that a page shows beside the board."""
        if not position:
            return ""
        reminder = self._rules.entries[position.place].reminder
        told = position.told
        return told if told.startswith(reminder) else f"{reminder}\n{told}".strip()

    def show(self, position: At | None, side: str) -> str:
        if not position:
            return "\n".join(
                filter(None, [self._menu.heading, *self._menu.buttons.values()])
            )
        inside, place, told, _ = position
        board = self._words(position).show(
            inside, self._rules.side(place, self._rules.person)
        )
        return f"{told}\n{board}" if told else board

    def label(self, position: At | None) -> str:
        if not position:
            return "the list"
        number = self._rules.entries[position.place].number
        return f"{number} {self._words(position).label(position.inside)}"

    def says(self, position: At | None, move: str) -> str | None:
        return self._words(position).says(position.inside, move) if position else None

    def formerly(self, position: At | None) -> str | None:
        board = position and self._words(position).formerly(position.inside)
        return board or None

    def ending(self, position: At) -> str:
        return self._words(position).ending(position.inside)

    def name_of(self, side: str, position: At | None = None) -> str:
        if not position:
            return super().name_of(side)
        return self._words(position).name_of(self._rules.side(position.place, side))

    def undecided(self, horizon: int) -> str:
        return self._rules.entries[0].game.words.undecided(horizon)


class MenuNotation(Notation):
    """This notation accepts the spellings of whichever entry is being played."""

    def __init__(self, rules: MenuRules) -> None:
        self._rules = rules
        every = [entry.game.notation for entry in rules.entries]
        self.trailing_marks = min([own.trailing_marks for own in every], key=len)
        self.has_spellings = any(own.has_spellings for own in every)

    def spellings(self, position: At | None) -> Spellings:
        if not position:
            return {}
        return self._rules.game(position).notation.spellings(position.inside)


class MenuView(View):
    """This view draws the board of the entry being played, from the person's side."""

    def __init__(self, rules: MenuRules) -> None:
        self._rules = rules
        view = rules.entries[0].game.view
        self.look = view.look
        self.click = view.click
        self.prompt = view.prompt

    def _view(self, position: At) -> View:
        return self._rules.game(position).view

    def _viewer(self, position: At) -> str:
        return self._rules.entries[position.place].person

    def cells(self, position: At | None, side: str) -> Rows:
        if not position:
            return ()
        return self._view(position).cells(position.inside, self._viewer(position))

    def taps(self, position: At | None, move: str, side: str) -> Sequence[Spot]:
        if not position:
            return ()
        return self._view(position).taps(position.inside, move, self._viewer(position))

    def choice(self, move: str) -> str:
        return self._rules.entries[0].game.view.choice(move)

    def coordinates(
        self, position: At, size: Size, side: str
    ) -> tuple[Sequence[str], Sequence[str]]:
        return self._view(position).coordinates(
            position.inside, size, self._viewer(position)
        )

    def line(self, position: At) -> Sequence[Spot]:
        return self._view(position).line(position.inside)

    def arrows(self, position: At) -> Sequence[Arrow]:
        return position.arrows


def menu_of(rules: MenuRules, kind: Menu) -> Game:
    """Return the menu as a game, in which every entry has the captions of the first."""
    game = rules.entries[0].game
    buttons = {
        str(entry.number): f"{entry.number}. {entry.title}" for entry in rules.entries
    }
    menu = kind._replace(buttons=buttons)
    words = MenuWords(rules, menu)
    captions = game.captions._replace(
        reason=lambda position: game.captions.reason(position.inside),
        remark=lambda position: (
            game.captions.remark(position.inside) if position else ""
        ),
        task=words.task,
        menu=lambda position: None if position else menu,
    )
    view = MenuView(rules)
    notation = MenuNotation(rules)
    return Game(rules, words, view, notation, captions, person_first=True)
