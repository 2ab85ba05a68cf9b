"""From the text after `--game` to a game."""

from __future__ import annotations

import re

from generator.games.base import Game
from generator.games.board import Board
from generator.support.errors import IfprintError, amount, unknown

FORMS = {
    "tic-tac-toe": "tic-tac-toe",
    "mnk": "mnk:COLUMNS,ROWS,K[,misere]",
    "connect": "connect:COLUMNS,ROWS,K[,misere]",
    "nim": "nim:HEAP,HEAP,...[,misere]",
    "hexapawn": "hexapawn",
    "file": "FILE.py",
    "openspiel": "openspiel:NAME",
}
EXAMPLES = {"mnk": "mnk:4,4,3", "connect": "connect:4,4,4", "nim": "nim:3,4,5"}
MOST_CELLS = 10_000
MOST_HEAPS = 26
LARGEST_HEAP = 10_000


def is_file(spec: str) -> bool:
    return spec.lower().endswith(".py")


def tidy_spec(spec: str) -> str:
    """The one spelling of `spec` that headers use. Runs none of a user's code."""
    if is_file(spec):
        return spec
    family, _, rest = (part.strip() for part in spec.partition(":"))
    if family.lower() != "openspiel":
        return _built_in(spec).spec
    name, bracket, settings = rest.partition("(")
    if not name:
        raise IfprintError("write openspiel:NAME, such as openspiel:tic_tac_toe")
    return f"openspiel:{name.strip().lower().replace('-', '_')}{bracket}{settings}"


def load_game(spec: str, folder: str = "") -> Game:
    """The game that `spec` names. A relative file name starts at `folder`."""
    if is_file(spec):
        from generator.games.user import UserGame

        return UserGame(spec, folder)
    if (spec := tidy_spec(spec)).startswith("openspiel:"):
        from generator.games.openspiel import OpenSpiel

        return OpenSpiel(spec.partition(":")[2])
    return _built_in(spec)


def _built_in(spec: str) -> Game:
    family, _, rest = (part.strip() for part in spec.lower().partition(":"))
    if not rest and re.sub("[-_ ]", "", family) == "tictactoe":
        return Board(3, 3, 3)
    if not rest and family == "hexapawn":
        from generator.games.hexapawn import Hexapawn

        return Hexapawn()
    if family not in EXAMPLES:
        raise unknown("game", spec, FORMS.values())

    *words, last = re.split(r"\s*[,x×]\s*|\s+", rest)
    misere = last in ("misere", "misère")
    if not misere:
        words.append(last)
    sizes = [int(word) for word in words if word.isdecimal() and len(word) < 100]
    well_formed = bool(sizes) and len(sizes) == len(words)
    if family == "nim" and well_formed:
        return _nim(sizes, misere)
    if well_formed and len(sizes) == 3 and all(sizes):
        columns, rows, k = sizes
        if columns * rows > MOST_CELLS:
            raise IfprintError(
                f"{spec} has {amount(columns * rows)} cells, past the limit of"
                f" {MOST_CELLS:,} that no --max-states lifts; try {EXAMPLES[family]}"
            )
        return Board(columns, rows, k, family == "connect", misere)
    raise IfprintError(
        f"bad game {spec!r}: write {FORMS[family]} with whole numbers from"
        f" {int(family != 'nim')} up, such as {EXAMPLES[family]}"
    )


def _nim(heaps: list[int], misere: bool) -> Game:
    from generator.games.nim import Nim

    if len(heaps) > MOST_HEAPS or max(heaps) > LARGEST_HEAP:
        raise IfprintError(
            f"nim takes at most {MOST_HEAPS} heaps of at most {LARGEST_HEAP:,};"
            f" try {EXAMPLES['nim']}"
        )
    return Nim(tuple(heaps), misere)
