"""From a user's file, or a program's object, to a game."""

from __future__ import annotations

import ast
import inspect
import os
import re
from typing import Any

from generator.games.user.checked import UserGame
from generator.games.user.code import CodeInFile, UserCode
from generator.support.errors import IfprintError

_PIECE = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|.""", re.S)


def from_file(path: str, arguments: str, folder: str) -> UserGame:
    code = CodeInFile(path, folder)
    with code.loading():
        code.call(code.file.execute)
        if not hasattr(code.file.module, "game"):
            raise IfprintError(f"{path} defines no `game`; add `game = YourGame()`")
        rules = _build(code, code.file.module.game, arguments)
        # Through bytes, so that the locale cannot change the name.
        stem = os.fsencode(os.path.basename(path)[:-3]).decode(errors="replace")
        return UserGame(rules, code, path + f":{arguments}" * bool(arguments), stem)


def from_object(game: Any) -> UserGame:
    name = getattr(game, "__name__", type(game).__name__)
    code = UserCode(name)
    with code.loading():
        return UserGame(_build(code, game, ""), code, name, name)


def _build(code: UserCode, game: Any, arguments: str) -> Any:
    """`game` itself, or if it is a class or a function, what it makes."""
    if not inspect.isclass(game) and (hasattr(game, "moves") or not callable(game)):
        if arguments:
            raise IfprintError(
                f"{code.shown} takes no arguments, since its `game` is made already;"
                " write `game = YourGame`, without the brackets"
            )
        return game
    values, named = parse_arguments(arguments)
    try:
        (signature := inspect.signature(game)).bind(*values, **named)
    except TypeError as error:
        bare = signature.replace(return_annotation=signature.empty)
        raise IfprintError(
            f"{code.shown}: {error}; its arguments are {bare}, as in FILE.py:4,5"
        ) from None
    except ValueError:
        pass  # It has no signature to check.
    return code.call(lambda: game(*values, **named))


def parse_arguments(text: str) -> tuple[list[Any], dict[str, Any]]:
    """Each is a Python literal, or else text."""
    words, depth = [""], 0
    for piece in _PIECE.findall(text):
        depth += (piece in "([{") - (piece in ")]}")
        if piece == "," and depth <= 0:
            words.append("")
        else:
            words[-1] += piece
    values, named = [], {}
    for word in words[: None if words[-1].strip() else -1]:
        name, equals, rest = (part.strip() for part in word.partition("="))
        if not equals or not name.isidentifier():
            values.append(_literal(word.strip()))
        elif name in named:
            raise IfprintError(f"the argument {name} is given twice in {text!r:.80}")
        else:
            named[name] = _literal(rest)
    return values, named


def _literal(word: str) -> Any:
    try:
        return ast.literal_eval(word)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return word
