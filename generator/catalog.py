"""From the text after `--game` to a game. This is the one file that names every game."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from generator import connect4
from generator.game import Game
from generator.game.positions import with_start
from generator.game.user import loading
from generator.game.user.code import Code
from generator.games import hexapawn, morris, nim, pig, vanishing
from generator.games.board import k_in_a_row
from generator.solvers.analysis import Analysis
from generator.support.errors import IfprintError, amount, unknown
from generator.support.user_file import Source

FORMS = {
    "tic-tac-toe": "tic-tac-toe",
    "mnk": "mnk:COLUMNS,ROWS,K[,misere]",
    "connect": "connect:COLUMNS,ROWS,K[,misere]",
    "connect4": "connect4",
    "nim": "nim:HEAP,HEAP,...[,misere]",
    "hexapawn": "hexapawn",
    "vanishing": "vanishing",
    "morris": "morris",
    "pig": "pig[:GOAL]",
    "chess": "chess[:FEN]",
    "file": "FILE.py[:ARGUMENTS]",
    "book": "FILE.pgn[:PART] (or .epd, .csv)",
    "openspiel": "openspiel:NAME",
    "mastermind": "mastermind[:PEGS,COLOURS]",
    "wordle": "wordle:SECRETS.txt[,GUESSES.txt]",
    "guess": "guess:TABLE.csv",
}
EXAMPLES = {"mnk": "mnk:4,4,3", "connect": "connect:4,4,4", "nim": "nim:3,4,5"}
MOST_CELLS = 10_000


def game_file(spec: object) -> tuple[str, str] | None:
    """The path and the arguments, if `spec` names a user's file."""
    if not isinstance(spec, str):
        return None
    if spec.lower().endswith(".py"):
        return spec, ""
    at = spec.lower().find(".py:")
    return None if at < 0 else (spec[: at + 3], spec[at + 4 :].strip())


def book_file(spec: object) -> tuple[str, str] | None:
    """The path and the part that is asked for, if `spec` names a book."""
    if not isinstance(spec, str) or game_file(spec) or _data_files(spec):
        return None
    found = re.fullmatch(r"(?is)(.*\.(?:pgn|epd|csv)(?:\.zst)?)(?::(.*))?", spec)
    return (found[1], (found[2] or "").strip()) if found else None


def is_book(spec: object) -> bool:
    return bool(book_file(spec))


def named_file(spec: Any) -> tuple[str, str] | None:
    return book_file(spec) or game_file(spec)


def _data_files(spec: object) -> list[str]:
    """Those of a guessing game."""
    family, _, rest = spec.partition(":") if isinstance(spec, str) else ("", "", "")
    splits = {"wordle": 1, "guess": 0}.get(family.strip().lower())
    return [] if splits is None else [path.strip() for path in rest.split(",", splits)]


def paths_in(spec: object) -> list[str]:
    """Every file that it names."""
    file = named_file(spec)
    return [file[0]] if file else _data_files(spec)


def with_paths(spec: str, change: Callable[[str], str]) -> str:
    file, paths = named_file(spec), _data_files(spec)
    if file:
        return change(file[0]) + spec[len(file[0]) :]
    return f"{family_of(spec)}:{','.join(map(change, paths))}" if paths else spec


def family_of(spec: str) -> str:
    return "file" if named_file(spec) else spec.partition(":")[0].strip().lower()


def tidy_spec(spec: str) -> str:
    """The one spelling of `spec` that headers use. Runs none of a user's code."""
    file = named_file(spec)
    if file:
        return ":".join(filter(None, file))
    family, rest = family_of(spec), spec.partition(":")[2].strip()
    if family == "chess":
        tidy: str = _chess().tidy_spec(spec) if rest else family
        return tidy
    if family == "mastermind":
        return "mastermind:{},{}".format(*_pegs_and_colours(spec))
    if _data_files(spec):
        if not all(_data_files(spec)):
            raise IfprintError(f"bad game {spec!r}: write {FORMS[family]}")
        return with_paths(spec, str)
    if family != "openspiel":
        return _built_in(spec).rules.spec
    name, bracket, settings = rest.partition("(")
    if not name:
        raise IfprintError("write openspiel:NAME, such as openspiel:tic_tac_toe")
    return f"openspiel:{name.strip().lower().replace('-', '_')}{bracket}{settings}"


def spec_in_a_header(spec: str) -> str:
    """A tidy `spec`, less what changes no script."""
    if family_of(spec) != "chess" or spec == "chess":
        return spec
    bare: str = _chess().bare_spec(spec)
    return bare


def load(spec: object, folder: str = "") -> Game | list[Game]:
    """The game that `spec` names, or is. A relative file name starts at `folder`."""
    if not isinstance(spec, str) or game_file(spec):
        file = game_file(spec)
        return (
            loading.from_file(*file, folder, _own_guessing_game)
            if file
            else loading.from_object(spec, _own_guessing_game)
        )
    if family_of(spec) == "mastermind" or _data_files(spec):
        return _guessing_game(spec, folder)
    if family_of(spec) == "chess":
        game: Game = _chess().chess_game(spec)
        return game
    if family_of(spec) == "openspiel":
        if not find_spec("pyspiel"):
            raise IfprintError(
                "openspiel games need an optional package: pip install open_spiel"
            )
        from generator.games.openspiel import open_spiel

        return open_spiel(tidy_spec(spec).partition(":")[2])
    return _built_in(spec)


def load_game(spec: object, folder: str = "") -> Game:
    game = load(spec, folder)
    if isinstance(game, list):
        raise IfprintError(f"this needs one game, and {spec} is a book of {len(game)}")
    return game


def open_game(
    spec: object,
    folder: str,
    start: str | Sequence[str | int] | None,
    horizon: int | None,
    mate_in: int | None = None,
    goal: str | None = None,
) -> Game:
    return part_of(load_game(spec, folder), start, horizon, mate_in, goal)


def part_of(
    whole: Game,
    start: str | Sequence[str | int] | None,
    horizon: int | None,
    mate_in: int | None,
    goal: str | None,
) -> Game:
    """The game from its start to its horizon."""
    if horizon or mate_in:
        whole.rules.goal.require("--horizon")
    game = with_start(whole.with_goal(goal), start)
    return game.with_horizon(horizon).with_turns(mate_in)


def open_book(
    spec: str, folder: str, horizon: int | None, max_states: int | None
) -> Analysis:
    require_chess("pyzstd")
    from generator.chess.book import chess_book  # It needs python-chess.

    path, part = book_file(spec) or (spec, "")
    return chess_book(Source.at(path, folder), part, horizon, max_states)


def takes_turns(spec: object) -> bool:
    """Whether it is known that no side moves twice running."""
    if not isinstance(spec, str) or game_file(spec):
        return False
    return family_of(spec) not in ("openspiel", "pig")


def has_own_side_names(spec: object) -> bool:
    return not isinstance(spec, str) or family_of(spec) in ("file", "chess")


def _pegs_and_colours(spec: str) -> tuple[int, int]:
    found = re.fullmatch(
        r"([1-9]\d?)\s*[,x× ]\s*([1-9])", spec.partition(":")[2].strip() or "4,6"
    )
    if not found or int(found[1]) > 13:
        raise IfprintError(
            f"bad game {spec!r}: write {FORMS['mastermind']}, with up to 13 pegs and 9 colours"
        )
    return int(found[1]), int(found[2])


def _guessing_game(spec: str, folder: str) -> Game:
    from generator.guessing import games  # It needs numpy.

    sources = [Source.at(path, folder) for path in _data_files(spec)]
    if family_of(spec) == "mastermind":
        return games.mastermind(spec, *_pegs_and_colours(spec))
    return (
        games.wordle(spec, *sources)
        if family_of(spec) == "wordle"
        else games.traits(spec, sources[0])
    )


def _own_guessing_game(code: Code, spec: str, stem: str) -> Game:
    from generator.guessing.own import own_game  # It needs numpy.

    return own_game(code, spec, stem)


def require_chess(*more: str) -> None:
    """Refuse to go on unless python-chess, and the other modules named, are installed."""
    if not all(map(find_spec, ["chess", *more])):
        raise IfprintError(
            'chess needs the extra ifprint[chess]: pip install ".[chess]"'
        )


def _chess() -> ModuleType:
    """Import the module that makes games of chess."""
    require_chess()
    from generator.chess import game  # python-chess is optional, and slow to load.

    return game


def _board(
    columns: int, rows: int, k: int, falls: bool = False, misere: bool = False
) -> Game:
    game = k_in_a_row(columns, rows, k, falls, misere)
    if game.rules.spec == connect4.SPEC:
        return game._replace(solved_by=connect4.ConnectFourAnalysis)
    return game


def _built_in(spec: str) -> Game:
    family, _, rest = (part.strip() for part in spec.lower().partition(":"))
    name = "" if rest else re.sub("[-_ ]", "", family)
    if name == "tictactoe":
        return _board(3, 3, 3)
    if name in ("connect4", "connectfour"):
        return _board(7, 6, 4, falls=True)
    named = {
        "vanishing": vanishing.vanishing,
        "morris": morris.morris,
        "hexapawn": hexapawn.hexapawn,
    }
    if name in named:
        return named[name]()
    if family == "pig":
        if not re.fullmatch("[1-9][0-9]{0,5}|", rest):
            raise IfprintError(f"bad game {spec!r}: write pig, or with a goal pig:20")
        return pig.pig(int(rest or pig.USUAL_GOAL))
    if family not in EXAMPLES:
        stem, colon, arguments = spec.partition(":")
        if os.path.isfile(f"{stem}.py"):
            meant = f"{stem}.py{colon}{arguments}"
            raise IfprintError(f"unknown game {spec!r}; did you mean {meant}?")
        if spec.count("/") >= 7:
            raise IfprintError(
                f"unknown game {spec!r:.120}; for chess, put chess: before it"
            )
        raise unknown("game", spec, FORMS.values())

    *words, last = re.split(r"\s*[,x×]\s*|\s+", rest)
    misere = last in ("misere", "misère")
    if not misere:
        words.append(last)
    sizes = [int(word) for word in words if word.isdecimal() and len(word) < 100]
    well_formed = bool(sizes) and len(sizes) == len(words)
    if family == "nim" and well_formed:
        return nim.nim(tuple(sizes), misere)
    if well_formed and len(sizes) == 3 and all(sizes):
        columns, rows, k = sizes
        if columns * rows > MOST_CELLS:
            raise IfprintError(
                f"{spec} has {amount(columns * rows)} cells, past the limit of"
                f" {MOST_CELLS:,} that no --max-states lifts; try {EXAMPLES[family]}"
            )
        return _board(columns, rows, k, family == "connect", misere)
    raise IfprintError(
        f"bad game {spec!r}: write {FORMS[family]} with whole numbers from"
        f" {int(family != 'nim')} up, such as {EXAMPLES[family]}"
    )
