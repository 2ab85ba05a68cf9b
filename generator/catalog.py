"""Turns the text after `--game` into a game. This is the one file that names every game."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from generator import connect4
from generator.game import Game
from generator.game.goals import GUESS
from generator.game.positions import with_start
from generator.game.user import loading
from generator.game.user.code import Code
from generator.games import hexapawn, morris, nim, pig, vanishing
from generator.games.board import k_in_a_row
from generator.games.rock_paper_scissors import rock_paper_scissors
from generator.guessing.traits.options import (
    path_and_options,
    read_options,
    tidy_options,
)
from generator.reports.explanation import Explanation
from generator.solvers.analysis import Analysis
from generator.support.errors import IfprintError, amount, unknown
from generator.support.user_file import Source

#: How each family of games is written after `--game`.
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
    "rock-paper-scissors": "rock-paper-scissors",
    "chess": "chess[:FEN]",
    "file": "FILE.py[:ARGUMENTS]",
    "book": "FILE.pgn[:PART] (or .epd, .csv)",
    "openspiel": "openspiel:NAME",
    "mastermind": "mastermind[:PEGS,COLOURS[,unique]]",
    "wordle": "wordle:SECRETS.txt[,GUESSES.txt][,hard]",
    "guess": "guess:TABLE.csv[:OPTIONS]",
}
#: This ends the name of a game of Wordle in hard mode.
HARD_MODE = re.compile(r",\s*hard\s*$", re.IGNORECASE)
#: An example of each family that takes a list of sizes.
EXAMPLES = {"mnk": "mnk:4,4,3", "connect": "connect:4,4,4", "nim": "nim:3,4,5"}
#: No board may have more cells than this.
MOST_CELLS = 10_000


def table_file(spec: object) -> tuple[str, str] | None:
    """Return the path and the options, if `spec` names a table of traits."""
    if not isinstance(spec, str):
        return None
    family, _, rest = spec.partition(":")
    return path_and_options(rest) if family.strip().lower() == "guess" else None


def game_file(spec: object) -> tuple[str, str] | None:
    """Return the path and the arguments, if `spec` names a user's file."""
    if not isinstance(spec, str) or table_file(spec):
        return None
    if spec.lower().endswith(".py"):
        return spec, ""
    at = spec.lower().find(".py:")
    return None if at < 0 else (spec[: at + 3], spec[at + 4 :].strip())


def book_file(spec: object) -> tuple[str, str] | None:
    """Return the path and the part that is asked for, if `spec` names a book."""
    if not isinstance(spec, str) or game_file(spec) or _data_files(spec):
        return None
    found = re.fullmatch(r"(?is)(.*\.(?:pgn|epd|csv)(?:\.zst)?)(?::(.*))?", spec)
    return (found[1], (found[2] or "").strip()) if found else None


def is_book(spec: object) -> bool:
    """Tell whether `spec` names a file of chess puzzles."""
    return bool(book_file(spec))


def named_file(spec: Any) -> tuple[str, str] | None:
    """Return the path and what follows it, if `spec` names a book or a user's file."""
    return book_file(spec) or game_file(spec)


def _data_files(spec: object) -> list[str]:
    """Return the word lists or the table that a guessing game's `spec` names."""
    if not isinstance(spec, str):
        return []
    family, _, rest = spec.partition(":")
    family = family.strip().lower()
    if family == "wordle":
        return [path.strip() for path in HARD_MODE.sub("", rest).split(",", 1)]
    table = table_file(spec)
    return [table[0]] if table else []


def paths_in(spec: object) -> list[str]:
    """Return the path of every file that `spec` names."""
    file = named_file(spec)
    return [file[0]] if file else _data_files(spec)


def with_paths(spec: str, change: Callable[[str], str]) -> str:
    """Return `spec` with `change` applied to each path in it."""
    file = named_file(spec)
    paths = _data_files(spec)
    table = table_file(spec)
    if file:
        return change(file[0]) + spec[len(file[0]) :]
    if table:
        path, options = table
        return f"guess:{change(path)}:{tidy_options(options)}".removesuffix(":")
    if not paths:
        return spec
    mode = ["hard"] if HARD_MODE.search(spec) else []
    return f"{family_of(spec)}:{','.join([*map(change, paths), *mode])}"


def family_of(spec: str) -> str:
    """Return the name before the colon, or "file" for a book or a user's file."""
    return "file" if named_file(spec) else spec.partition(":")[0].strip().lower()


def tidy_spec(spec: str) -> str:
    """Return the one spelling of `spec` that headers use, running none of a user's code."""
    file = named_file(spec)
    if file:
        return ":".join(filter(None, file))
    family = family_of(spec)
    rest = spec.partition(":")[2].strip()
    if family == "chess":
        tidy: str = _chess().tidy_spec(spec) if rest else family
        return tidy
    if family == "mastermind":
        pegs, colours, is_unique = _mastermind_board(spec)
        return f"mastermind:{pegs},{colours}{',unique' if is_unique else ''}"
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
    """Return a tidy `spec` without the parts that change no script."""
    if family_of(spec) != "chess" or spec == "chess":
        return spec
    bare: str = _chess().bare_spec(spec)
    return bare


def load(spec: object, folder: str = "") -> Game | list[Game]:
    """Return the game that `spec` names, or is. A relative file name starts at `folder`."""
    if not isinstance(spec, str):
        return loading.from_object(spec, _own_guessing_game)
    file = game_file(spec)
    if file:
        return loading.from_file(*file, folder, _own_guessing_game)
    table = table_file(spec)
    if table:
        return _key(spec, Source.at(table[0], folder), table[1])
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
    """Return the game that `spec` names, and refuse a list of games."""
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
    """Load a game, and return the part of it from its start to its horizon."""
    return part_of(load_game(spec, folder), start, horizon, mate_in, goal)


def with_asker(whole: Game, computer: str | None, tries: int | None) -> Game:
    """Return a guessing game as `--computer` and `--tries` make it, and any other as it is."""
    if tries:
        whole.rules.goal.require("--tries")
    if whole.rules.goal is not GUESS:
        return whole
    from generator.guessing.rules import GuessingRules  # It needs numpy.
    from generator.guessing.traits.rules import KeyRules

    assert isinstance(whole.rules, GuessingRules | KeyRules)
    if computer != "o":
        return whole._replace(rules=whole.rules.within(tries))
    assert isinstance(whole.rules, GuessingRules)  # `analysis_of` refuses a table.
    from generator.guessing.turned import turned

    return turned(whole, whole.rules.table, tries)


def advice_for_guessing(
    analysis: Analysis, moves: str | Sequence[str] | None, board: str | None
) -> Explanation:
    """Return what `explain` says of a guessing game after these questions and answers."""
    from generator.guessing.advice import advise  # It needs numpy.

    return advise(analysis, moves, board)


def part_of(
    whole: Game,
    start: str | Sequence[str | int] | None,
    horizon: int | None,
    mate_in: int | None,
    goal: str | None,
) -> Game:
    """Return the game from its start to its horizon."""
    if horizon or mate_in:
        whole.rules.goal.require("--horizon")
    if goal:
        whole.rules.goal.require("--goal")
    if start:
        whole.rules.goal.require("--start")
    if mate_in:
        whole.rules.goal.require("--mate-in")
    if start and whole.rules.goal is GUESS:
        from generator.guessing.history import started_after  # It needs numpy.

        game = started_after(whole.with_goal(goal), start)
    else:
        game = with_start(whole.with_goal(goal), start)
    return game.with_horizon(horizon).with_turns(mate_in)


def open_book(
    spec: str, folder: str, horizon: int | None, max_states: int | None
) -> Analysis:
    """Read a file of chess puzzles, and return the analysis of the book."""
    require_chess("pyzstd")
    from generator.chess.book import chess_book  # It needs python-chess.

    path, part = book_file(spec) or (spec, "")
    return chess_book(Source.at(path, folder), part, horizon, max_states)


def takes_turns(spec: object) -> bool:
    """Tell whether it is known that no side moves twice running."""
    if not isinstance(spec, str) or game_file(spec):
        return False
    return family_of(spec) not in ("openspiel", "pig", "rock-paper-scissors")


def has_own_side_names(spec: object) -> bool:
    """Tell whether the game may call its sides something other than X and O."""
    return not isinstance(spec, str) or family_of(spec) in ("file", "chess")


def _mastermind_board(spec: str) -> tuple[int, int, bool]:
    """Return the pegs, the colours, and whether no colour may come twice."""
    rest = spec.partition(":")[2].strip().lower()
    sizes = re.sub(r"[,\s]*unique$", "", rest)
    is_unique = sizes != rest
    found = re.fullmatch(r"([1-9]\d?)\s*[,x× ]\s*([1-9]|10)", sizes or "4,6")
    if not found or int(found[1]) > 13:
        raise IfprintError(
            f"bad game {spec!r}: write {FORMS['mastermind']}, with up to 13 pegs and 10"
            " colours"
        )
    pegs, colours = map(int, found.groups())
    if is_unique and pegs > colours:
        raise IfprintError(f"bad game {spec!r}: unique needs a colour for each peg")
    return pegs, colours, is_unique


def _guessing_game(spec: str, folder: str) -> Game:
    # These need numpy.
    from generator.guessing.mastermind import mastermind
    from generator.guessing.wordle import wordle

    if family_of(spec) == "mastermind":
        return mastermind(spec, *_mastermind_board(spec))
    sources = [Source.at(path, folder) for path in _data_files(spec)]
    return wordle(spec, bool(HARD_MODE.search(spec)), *sources)


def _key(spec: str, source: Source, options: str) -> Game:
    from generator.guessing.traits.game import key_game  # It needs numpy.
    from generator.guessing.traits.reading import read_table

    return key_game(spec, read_table(source, read_options(options)))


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
    """Return the small built-in game that `spec` names."""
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
        "rockpaperscissors": rock_paper_scissors,
    }
    if name in named:
        return named[name]()
    if family == "pig":
        if not re.fullmatch("[1-9][0-9]{0,5}|", rest):
            raise IfprintError(f"bad game {spec!r}: write pig, or with a goal pig:20")
        return pig.pig(int(rest or pig.USUAL_GOAL))
    if family not in EXAMPLES:
        raise _unknown_game(spec)
    return _sized_game(spec, family, rest)


def _unknown_game(spec: str) -> IfprintError:
    """Return the error for a name that is no game, with a guess at what was meant."""
    stem, colon, arguments = spec.partition(":")
    if os.path.isfile(f"{stem}.py"):
        meant = f"{stem}.py{colon}{arguments}"
        return IfprintError(f"unknown game {spec!r}; did you mean {meant}?")
    if spec.count("/") >= 7:
        return IfprintError(
            f"unknown game {spec!r:.120}; for chess, put chess: before it"
        )
    return unknown("game", spec, FORMS.values())


def _sized_game(spec: str, family: str, rest: str) -> Game:
    """Return a game of Nim or of k in a row. `rest` is the list of sizes after the colon."""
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
    least = 0 if family == "nim" else 1
    raise IfprintError(
        f"bad game {spec!r}: write {FORMS[family]} with whole numbers from"
        f" {least} up, such as {EXAMPLES[family]}"
    )
