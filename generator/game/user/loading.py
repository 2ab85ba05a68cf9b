"""Make a game from a user's file, or from a program's object."""

from __future__ import annotations

import ast
import inspect
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from generator.game import Game
from generator.game.user import members
from generator.game.user.checked import UserRules
from generator.game.user.code import FAULTS, Code
from generator.game.user.draws import load_without_chance
from generator.game.user.shown import UserNotation, UserView, UserWords
from generator.game.user.throws import ThrowCheck
from generator.support.errors import IfprintError
from generator.support.limits import MOST_PUZZLES
from generator.support.user_file import Source, describe
from generator.workers.inside import watched

#: Each of these methods may be left out by a game that has the member beside it.
STANDS_IN_FOR = {"turn": "solitaire", "winner": "payoff"}
METHODS = ("turn", "moves", "winner", "show")
#: This matches a quoted string, or else any one character.
_PIECE = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|.""", re.S)


#: Such a function makes a guessing game from a file's code, its spec and its name.
Guessing = Callable[[Code, str, str], Game]


def from_file(
    path: str, arguments: str, folder: str, guessing: Guessing
) -> Game | list[Game]:
    """Load the game in a user's file, or the list of games that makes a book."""
    source = Source.at(path, folder)
    with _loading(source):
        # The name goes through bytes, so that the locale cannot change it.
        stem = os.fsencode(os.path.basename(path)[:-3]).decode(errors="replace")
        spec = f"{path}:{arguments}" if arguments else path
        made = load_without_chance(lambda: _make(source, arguments), source)
        if _is_a_list(made):
            return [_game_with_moves(one, source, spec, stem) for one in made]
        return _game(made, source, spec, stem, guessing)


def _make(source: Source, arguments: str) -> Any:
    """Run a user's file, and return its game object or its list of them."""
    path = source.shown
    module = _run(source)
    if not hasattr(module, "game"):
        raise IfprintError(f"{path} defines no `game`; add `game = YourGame()`")
    made = _build(path, module.game, arguments)
    if not _is_a_list(made):
        return made
    if not 0 < len(made) <= MOST_PUZZLES:
        raise IfprintError(f"{path} must list from 1 to {MOST_PUZZLES:,} games")
    return [_build(path, one, "") for one in made]


def _is_a_list(made: object) -> bool:
    return isinstance(made, list | tuple) and not hasattr(made, "moves")


@watched
def _run(source: Source) -> ModuleType:
    return source.run("game", "ifprint_game")


def from_object(game: Any, guessing: Guessing) -> Game:
    """Make a game from an object, a class or a function that a program passes."""
    name = getattr(game, "__name__", type(game).__name__)
    source = Source(name)
    with _loading(source):
        made = load_without_chance(lambda: _build(name, game, ""), source)
        return _game(made, source, name, name, guessing)


@contextmanager
def _loading(source: Source) -> Iterator[None]:
    """Turn any exception from the user's code into a message that names its line."""
    try:
        yield
    except IfprintError:
        raise
    except FAULTS as error:
        raise IfprintError(
            f"{source.raised_at(error) or source.shown}: {describe(error)}"
        ) from None


def _game(game: Any, source: Source, spec: str, stem: str, guessing: Guessing) -> Game:
    """Make a guessing game if the object has `secrets`, and else a game with moves."""
    if hasattr(game, "secrets") and not hasattr(game, "moves"):
        return guessing(Code(game, source), spec, stem)
    return _game_with_moves(game, source, spec, stem)


@watched
def _game_with_moves(game: Any, source: Source, spec: str, stem: str) -> Game:
    """Check that the object has the required members, and adapt it as a `Game`."""
    code = Code(game, source)
    missing = [] if hasattr(game, "start") else ["`start`"]
    missing += [
        f"the method {method}(state)"
        for method in METHODS
        if not callable(getattr(game, method, None))
        and not code.has.get(STANDS_IN_FOR.get(method, ""))
    ]
    if missing:
        raise code.bad("", f"the game lacks {' and '.join(missing)}")
    sides = tuple(code.has.get("sides", "XO"))
    cause = members.fault_in_sides(sides)
    if cause:
        raise code.bad("sides", f"bad `sides` {sides!r:.80}: {cause}")
    rules = UserRules(code, spec, sides)
    words = UserWords(code, rules, sides, stem)
    # The usual sentence names the outcome, so only a game's own can keep it secret.
    if words.has_says and rules.may_throw and not rules.goal.is_hidden:
        rules.check_throw = ThrowCheck(code, rules, words)
    return Game(rules, words, UserView(code, rules), UserNotation(code, rules))


@watched
def _build(shown: str, game: Any, arguments: str) -> Any:
    """Return `game` itself or, if it is a class or a function, what it makes."""
    if not inspect.isclass(game) and (hasattr(game, "moves") or not callable(game)):
        if arguments:
            raise IfprintError(
                f"{shown} takes no arguments, since its `game` is made already;"
                " write `game = YourGame`, without the brackets"
            )
        return game
    values, named = parse_arguments(arguments)
    try:
        signature = inspect.signature(game)
        signature.bind(*values, **named)
    except TypeError as error:
        bare = signature.replace(return_annotation=signature.empty)
        raise IfprintError(
            f"{shown}: {error}; its arguments are {bare}, as in FILE.py:4,5"
        ) from None
    except ValueError:
        pass  # It has no signature to check.
    return game(*values, **named)


def parse_arguments(text: str) -> tuple[list[Any], dict[str, Any]]:
    """Return the positional and named arguments, each a Python literal or else text."""
    values = []
    named = {}
    for word in _split_at_commas(text):
        name, equals, rest = (part.strip() for part in word.partition("="))
        if not equals or not name.isidentifier():
            values.append(_literal(word.strip()))
        elif name in named:
            raise IfprintError(f"the argument {name} is given twice in {text!r:.80}")
        else:
            named[name] = _literal(rest)
    return values, named


def _split_at_commas(text: str) -> list[str]:
    """Split at the commas outside quotes and brackets, allowing one at the end."""
    words = [""]
    depth = 0
    for piece in _PIECE.findall(text):
        if piece in "([{":
            depth += 1
        elif piece in ")]}":
            depth -= 1
        if piece == "," and depth <= 0:
            words.append("")
        else:
            words[-1] += piece
    if not words[-1].strip():
        words.pop()
    return words


def _literal(word: str) -> Any:
    try:
        return ast.literal_eval(word)
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return word
