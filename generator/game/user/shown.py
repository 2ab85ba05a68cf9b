"""Adapt the words, the notation and the view of a user's game."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from string import punctuation
from typing import Any

from generator.game.rules import State
from generator.game.user import members
from generator.game.user.checked import UserRules
from generator.game.user.code import Code
from generator.game.values import CHANCE
from generator.game.view import Cell, Rows, Size, Spot, View, letters, numbers
from generator.game.words import Notation, Spellings, Words
from generator.support.errors import IfprintError
from generator.support.traversal import search


@lru_cache(4096)
def _on_one_line(sentence: str) -> str | None:
    return " ".join(sentence.split()) or None


class UserWords(Words):
    """These words come from a user's game, and are checked to be text."""

    def __init__(
        self, code: Code, rules: UserRules, sides: tuple[str, str], stem: str
    ) -> None:
        self._code = code
        self._rules = rules
        self.sides = sides
        self.name = str(getattr(code.game, "name", stem))
        self.has_name = hasattr(code.game, "name")
        if not members.is_text(self.name):
            raise code.bad("name", "`name` is not valid Unicode")
        self.intro = code.has.get("intro", "").strip("\n")
        self.list_moves = code.has.get("list_moves", False)
        self.has_says = "says" in code.has

    def _text(self, method: str, position: State, text: Any) -> str:
        if type(text) is str and text.isascii():
            return text
        if not members.is_text(text):
            raise self._code.fault(
                method, position, f"returned {text!r:.60}, which is not text"
            )
        return str.__str__(text)

    def show(self, position: State, side: str) -> str:
        if "show_to" in self._code.has:
            return self._text(
                "show_to", position, self._code.call("show_to", position, side)
            )
        return self.label(position)

    def label(self, position: State) -> str:
        return self._text("show", position, self._code.call("show", position))

    def says(self, position: State, move: str) -> str | None:
        """Return the game's sentence for a move, passing it the game's own key for it."""
        may_be_a_number = move[-1:].isdecimal()
        key = (
            self._rules.own_keys(position).get(move, move) if may_be_a_number else move
        )
        return self.sentence_for(position, key)

    def sentence_for(self, position: State, key: Any) -> str | None:
        """Return the game's sentence for one of the keys that its `moves` gave."""
        text = self._code.call("says", position, key)
        if text is None:
            return None
        return _on_one_line(self._text("says", position, text))

    def ending(self, position: State) -> str:
        if "ending" not in self._code.has:
            return ""
        text = self._code.call("ending", position)
        if text is not None and not isinstance(text, str):
            self._code.pass_over("ending", "a method that returns text")
            return ""
        return self._text("ending", position, text or "").strip("\n")


class UserNotation(Notation):
    """This notation comes from the `spellings` and `trailing_marks` of a user's game."""

    def __init__(self, code: Code, rules: UserRules) -> None:
        self._code = code
        self._rules = rules
        self.trailing_marks = code.has.get("trailing_marks", "")
        if not set(self.trailing_marks) <= set(punctuation):
            raise code.bad("trailing_marks", "`trailing_marks` takes ASCII punctuation")
        self.has_spellings = "spellings" in code.has

    def spellings(self, position: State) -> Spellings:
        if "spellings" not in self._code.has or self._rules.mover(position) == CHANCE:
            return {}
        given = self._code.call("spellings", position)
        moves = self._rules.moves(position)
        if not (isinstance(given, Mapping) and members.are_lists(given.values())):
            cause = "did not return a dict of move: list of other spellings"
            raise self._code.fault("spellings", position, cause)
        found = {str(m): others for m, others in given.items() if str(m) in moves}
        typed = set(moves)
        for other in (other for others in found.values() for other in others):
            self._rules.require_typable("spellings", position, other)
            if other in typed:
                raise self._code.fault(
                    "spellings", position, f"gives {other!r} a second meaning"
                )
            typed.add(other)
        return found


#: The text of a cell has at most this many characters.
LONGEST_CELL = 12
#: The coordinates are inferred from the taps in this many positions.
SAMPLED_POSITIONS = 200


class UserView(View):
    """This view comes from the `cells` and `taps` of a user's game."""

    def __init__(self, code: Code, rules: UserRules) -> None:
        self._code = code
        self._rules = rules
        self._tried = False
        self._rows = lru_cache(64)(self._ask_rows)
        self._taps = lru_cache(64)(self._ask_taps)
        self._names = lru_cache(64)(self._find_names)

    def _has(self, member: str) -> bool:
        """Tell whether the game has both usable `cells` and the given member."""
        if not self._tried and "cells" in self._code.has:
            # The game may have a method named `cells` for a purpose of its own.
            self._tried = True
            try:
                self._rows(self._code.game.start)
            except IfprintError:
                if "taps" in self._code.has:
                    raise
                self._code.pass_over("cells", "a method that returns rows of cells")
        return "cells" in self._code.has and member in self._code.has

    def cells(self, position: State, side: str) -> Rows:
        return self._rows(position) if self._has("cells") else ()

    def taps(self, position: State, move: str, side: str) -> Sequence[Spot]:
        return self._taps(position).get(move, ()) if self._has("taps") else ()

    def coordinates(
        self, position: State, size: Size, side: str
    ) -> tuple[Sequence[str], Sequence[str]]:
        return self._names(size)

    def _find_names(self, size: Size) -> tuple[Sequence[str], Sequence[str]]:
        """Return coordinates that agree with the moves, such as b2 or a move per column."""
        taps = self._some_taps
        columns = range(size.columns)
        if not taps:
            return (), ()
        by_column = {spots[0][1]: move for move, spots in taps}
        names_columns = 2 * len(by_column) > size.columns and all(
            len(spots) == 1 and len(move) <= 2 and by_column[spots[0][1]] == move
            for move, spots in taps
        )
        if names_columns and all(map(str.isalnum, by_column.values())):
            return [by_column.get(column, " ") for column in columns], ()
        for across in letters(size.columns), [s.upper() for s in letters(size.columns)]:
            for down in numbers(size.rows), numbers(size.rows)[::-1]:
                if all(
                    row < size.rows
                    and column < size.columns
                    and re.search(f"{across[column]}{down[row]}(?![0-9])", move)
                    for move, spots in taps
                    for row, column in spots[-1:]
                ):
                    return across, down
        return (), ()

    @cached_property
    def _some_taps(self) -> list[tuple[str, tuple[Spot, ...]]]:
        """Return each move with its taps, in the first positions of the game."""
        if not self._has("taps"):
            return []
        rules = self._rules
        states = search(self._code.game.start, rules.moves, lambda state: True)
        found = (
            (move, tuple(spots))
            for state, _ in islice(states, SAMPLED_POSITIONS)
            if rules.mover(state)
            for move, spots in self._taps(state).items()
            if spots
        )
        return list(dict.fromkeys(found))

    def _ask_rows(self, position: State) -> Rows:
        """Return the game's cells, checked, with short rows filled out by gaps."""
        rows = self._code.call("cells", position)
        if not (isinstance(rows, list | tuple) and members.are_lists(rows)):
            raise self._code.fault(
                "cells", position, "did not return a list of rows, each a list of cells"
            )
        width = max(map(len, rows), default=0)
        return [
            [self._cell(position, cell) for cell in row] + [None] * (width - len(row))
            for row in rows
            if width
        ]

    def _cell(self, position: State, given: Any) -> Cell | None:
        if given is None:
            return None
        is_pair = isinstance(given, list | tuple) and len(given) == 2
        text, side = given if is_pair else (given, None)
        text = str(text) if type(text) is int else text
        if (
            not members.is_text(text)
            or len(text) > LONGEST_CELL
            or set(text) & set("\0\n\r")
        ):
            cause = (
                f"gave the cell {given!r:.60}, not None, a line of up to {LONGEST_CELL}"
                " characters, or (text, side)"
            )
            raise self._code.fault("cells", position, cause)
        return Cell(
            text, "" if side is None else self._rules.side("cells", position, side)
        )

    def _ask_taps(self, position: State) -> dict[str, Sequence[Spot]]:
        """Return the game's taps for each move, checked against the board."""
        if self._rules.mover(position) == CHANCE:
            return {}
        given = self._code.call("taps", position)
        rows = self._rows(position)
        found = {}
        if not isinstance(given, Mapping):
            raise self._code.fault(
                "taps", position, "did not return a dict of move: cells"
            )
        spots = [
            (r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell
        ]
        for move, taps in given.items():
            if isinstance(taps, list | tuple):
                pairs = [tuple(tap) if isinstance(tap, list) else tap for tap in taps]
            else:
                pairs = [taps]
            if tuple(pairs) in spots:
                # A single (row, column) was given without a list around it.
                pairs = [tuple(pairs)]
            if len(pairs) > 2 or any(tap not in spots for tap in pairs):
                cause = (
                    f"gave {taps!r:.60} for {move!r:.60}, not one or two (row, column)"
                    " of cells on the board, from 0"
                )
                raise self._code.fault("taps", position, cause)
            found[str(move)] = [spots[spots.index(tap)] for tap in pairs]
        return dict(found)
