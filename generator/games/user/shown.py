"""The words of a user's game."""

from __future__ import annotations

from collections.abc import Mapping
from string import punctuation
from typing import Any

from generator.games.rules import State
from generator.games.user import members
from generator.games.user.checked import UserRules
from generator.games.user.code import Code
from generator.games.words import Spellings, Words


class UserWords(Words):
    def __init__(
        self, code: Code, rules: UserRules, sides: tuple[str, str], stem: str
    ) -> None:
        self._code, self._rules, self.sides = code, rules, sides
        self.name = str(getattr(code.game, "name", stem))
        self.has_name = hasattr(code.game, "name")
        if not members.is_text(self.name):
            raise code.bad("name", "`name` is not valid Unicode")
        self.intro = code.has.get("intro", "").strip("\n")
        self.list_moves = code.has.get("list_moves", False)
        self.trailing_marks = code.has.get("trailing_marks", "")
        if not set(self.trailing_marks) <= set(punctuation):
            raise code.bad("trailing_marks", "`trailing_marks` takes ASCII punctuation")
        self.has_spellings = "spellings" in code.has

    def _text(self, method: str, position: State, text: Any) -> str:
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

    def ending(self, position: State) -> str:
        text = (
            self._code.call("ending", position) if "ending" in self._code.has else None
        )
        if text is not None and not isinstance(text, str):
            self._code.pass_over("ending", "a method that returns text")
            return ""
        return self._text("ending", position, text or "").strip("\n")

    def spellings(self, position: State) -> Spellings:
        if "spellings" not in self._code.has:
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
