"""A user's game file, wrapped so that each fault gets a message and not a traceback."""

from __future__ import annotations

import inspect
import os
import sys
import traceback
from collections.abc import Mapping
from types import ModuleType
from typing import Any

from generator.games.base import LONGEST_MOVE, Game, State, trace_back
from generator.games.dialogue import WHITE_SPACE
from generator.support.errors import IfprintError, after

METHODS = ("turn", "moves", "winner", "show")


class UserGame(Game):
    def __init__(self, spec: str, folder: str) -> None:
        self.spec = spec
        self._path = os.path.abspath(os.path.join(folder, spec))
        self._came_from: dict[State, tuple[State, str] | None] = {}
        self._good_moves: set[str] = set()
        try:
            self._rules = self._load()
            self._require_members()
            self.start = self._rules.start
            # Through bytes, so that the locale cannot change the name.
            stem = os.fsencode(os.path.basename(spec)[:-3]).decode(errors="replace")
            self.name = str(getattr(self._rules, "name", stem))
        except IfprintError:
            raise
        except (Exception, SystemExit) as error:
            place = self._raised_at(error) or spec
            raise IfprintError(f"{place}: {_describe(error)}") from None
        if not _is_text(self.name):
            raise IfprintError(f"{self.where('name')}: `name` is not valid Unicode")
        try:
            self._came_from[self.start] = None
        except TypeError as error:
            cause = f"`start` is unhashable ({error}); use tuples, not lists"
            raise IfprintError(f"{self.where('start')}: {cause}") from None

    def turn(self, state: State) -> str:
        side = self._call("turn", state)
        if side not in ("X", "O"):
            raise self._fault("turn", state, f'returned {side!r}, not "X" or "O"')
        return "X" if side == "X" else "O"

    def moves(self, state: State) -> dict[str, State]:
        listed = self._call("moves", state)
        if not isinstance(listed, Mapping):
            cause = (
                f"returned a {type(listed).__name__}, not a dict of move: next state"
            )
            raise self._fault("moves", state, cause)
        moves = {}
        for key, child in listed.items():
            move = str(key) if type(key) is int else key
            if move not in self._good_moves:
                self._require_typable(state, move)
            if move in moves:
                raise self._fault("moves", state, f"lists the move {move!r} twice")
            try:
                self._came_from.setdefault(child, (state, move))
            except Exception as error:
                cause = f"gave an unhashable state for the move {move!r} ({error})"
                raise self._fault("moves", state, cause) from None
            moves[move] = child
        return moves

    def winner(self, state: State) -> str | None:
        side = self._call("winner", state)
        if side not in ("X", "O", None):
            cause = f'returned {side!r}, not "X", "O" or None'
            raise self._fault("winner", state, cause)
        return None if side is None else "X" if side == "X" else "O"

    def show(self, state: State) -> str:
        text = self._call("show", state)
        if not isinstance(text, str) or not _is_text(text):
            raise self._fault(
                "show", state, f"returned {text!r:.60}, which is not text"
            )
        return text

    def where(self, method: str) -> str:
        """The line that defines `method`, or failing that the game."""
        import ast

        code = getattr(getattr(self._rules, method, None), "__code__", None)
        if code and code.co_filename == self._path:
            return f"{self.spec}, line {code.co_firstlineno}"
        lines: dict[str, int] = {}
        for node in ast.walk(ast.parse(self._source)):
            if isinstance(node, ast.ClassDef):
                lines[node.name] = node.lineno
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                lines.setdefault(node.id, node.lineno)
        names = (method, type(self._rules).__name__, "game")
        line = next((lines[name] for name in names if name in lines), 1)
        return f"{self.spec}, line {line}"

    def _load(self) -> Any:
        try:
            with open(self._path, "rb") as file:
                self._source = file.read()
        except OSError as error:
            cause = f"cannot read the game {self.spec}: {error.strerror}"
            raise IfprintError(cause) from None
        if b"\0" in self._source:
            raise IfprintError(f"{self.spec} is not UTF-8 text; save it as UTF-8")
        module = ModuleType("ifprint_game")
        module.__file__ = self._path
        # dataclasses look their module up by name; the game may import its neighbours.
        sys.modules[module.__name__] = module
        if os.path.dirname(self._path) not in sys.path:
            sys.path.append(os.path.dirname(self._path))
        exec(compile(self._source, self._path, "exec", dont_inherit=True), vars(module))
        if not hasattr(module, "game"):
            raise IfprintError(
                f"{self.spec} defines no `game`; add `game = YourGame()`"
            )
        return module.game() if inspect.isclass(module.game) else module.game

    def _require_members(self) -> None:
        missing = [] if hasattr(self._rules, "start") else ["`start`"]
        for method in METHODS:
            if not callable(getattr(self._rules, method, None)):
                missing.append(f"the method {method}(state)")
        if missing:
            cause = f"the game lacks {' and '.join(missing)}"
            raise IfprintError(f"{self.where('')}: {cause}")

    def _require_typable(self, state: State, move: object) -> None:
        if not isinstance(move, str) or not _is_text(move):
            why = "a move is text or a whole number"
        elif not move or move != move.strip(WHITE_SPACE) or "\n" in move:
            why = "nobody can type it: a move is one line with no white space around it"
        elif len(move) > LONGEST_MOVE:
            why = f"a move has at most {LONGEST_MOVE} characters"
        else:
            self._good_moves.add(move)
            return
        raise self._fault("moves", state, f"lists the move {move!r:.60} ({why})")

    def _call(self, method: str, state: State) -> Any:
        try:
            return getattr(self._rules, method)(state)
        except (Exception, SystemExit) as error:
            cause = f"raised {_describe(error)}"
            raise self._fault(method, state, cause, self._raised_at(error)) from None

    def _fault(
        self, method: str, state: State, cause: str, place: str | None = None
    ) -> IfprintError:
        moves = trace_back(self._came_from, state)
        place = place or self.where(method)
        return IfprintError(f"{place}: {method}() {cause}, {after(moves)}")

    def _raised_at(self, error: BaseException) -> str | None:
        lines = [
            line
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename == self._path
        ]
        if isinstance(error, SyntaxError) and error.filename == self._path:
            lines.append(error.lineno or 1)
        return f"{self.spec}, line {lines[-1]}" if lines else None


def _describe(error: BaseException) -> str:
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {detail:.200}".removesuffix(": ")


def _is_text(text: str) -> bool:
    """False for a lone surrogate, which no encoding can write."""
    return text.isascii() or not any("\ud800" <= char <= "\udfff" for char in text)
