"""Read a table of traits: give each column its role, and say how the table was read."""

from __future__ import annotations

import re
from fractions import Fraction

from generator.game.user.members import fault_in_move
from generator.guessing.traits.cells import CellReader, folded
from generator.guessing.traits.model import Measure, Trait, TraitTable
from generator.guessing.traits.numerals import is_number
from generator.guessing.traits.options import Options
from generator.guessing.traits.sheet import Column, read_columns
from generator.support import progress
from generator.support.errors import IfprintError, counted, listed
from generator.support.user_file import Source

#: The head of a column of ids is such a word, once it is folded.
_ID_HEAD = re.compile(r"(?:.*[ _])?id|no\.?|nr\.?|#|index|row|rowid|unnamed: 0|")
#: A message lists up to this many heads.
MOST_HEADS = 8
#: This maps the number of a column to the option that gives it its role.
Roles = dict[int, str]


def read_table(source: Source, options: Options) -> TraitTable:
    """Return the table in a file, and leave a note of how it was read."""
    columns = read_columns(source, options)
    roles = _roles(columns, options)
    by_role = {roles.get(column.number): column for column in columns}
    asked = [
        column
        for column in columns
        if roles.get(column.number) in (None, "measure", "text")
    ]
    _require_sound_heads(asked)
    reader = CellReader(options)
    names = _names(by_role["name"])
    questions = [
        (
            reader.as_text(column)
            if roles.get(column.number) == "text"
            else reader.question(column, roles.get(column.number) == "measure")
        )
        for column in asked
    ]
    table = TraitTable(
        subject=by_role["name"].head if options.header != "no" else "",
        names=names,
        weights=(
            reader.weights(by_role["weight"])
            if "weight" in by_role
            else [Fraction(1)] * len(names)
        ),
        columns=list(filter(_is_ever_known, questions)),
        told=by_role["tell"].cells if "tell" in by_role else [""] * len(names),
        asks_yes_no=bool(options.ask),
    )
    if not table.columns:
        raise IfprintError(f"{source.shown} has no column for a question")
    progress.note(f"{source.shown}: {_account(table, by_role, reader.remarks)}")
    return table


def _is_ever_known(question: Trait | Measure) -> bool:
    return any(question.cells)


def _roles(columns: list[Column], options: Options) -> Roles:
    """Return the role of each column that is not simply asked about."""
    weight = "" if folded(options.weight) == "none" else options.weight
    given = {
        "name": [options.name],
        "weight": [weight],
        "tell": [options.tell],
        "skip": options.skip,
        "measure": options.measure,
        "text": options.text,
    }
    roles: Roles = {}
    for option, heads in given.items():
        for head in filter(None, heads):
            number = _column_named(columns, option, head).number
            if roles.setdefault(number, option) != option:
                raise IfprintError(
                    f"{roles[number]}= and {option}= both name the column {head!r:.60}"
                )
    free = [column for column in columns if column.number not in roles]
    if not options.name:
        if not free:
            raise IfprintError("the options leave no column to name the secrets")
        first = free.pop(0)
        _require_names(first, free)
        roles[first.number] = "name"
    elif 1 not in roles and _is_ids(columns[0]):
        roles[1] = "id"
    weights = [column for column in free if folded(column.head) == "weight"]
    if weights and not options.weight:
        _require_sound_heads(weights)
        roles[weights[0].number] = "weight"
    return roles


def _column_named(columns: list[Column], option: str, typed: str) -> Column:
    """Return the column with this head, or else with its letters, or else its number."""
    wanted = folded(typed)
    letters = _letters(wanted)
    found = (
        [column for column in columns if folded(column.head) == wanted]
        or [
            column for column in columns if letters and _letters(column.head) == letters
        ]
        or [column for column in columns if str(column.number) == wanted]
    )
    if len(found) == 1:
        return found[0]
    shown = columns[0].source.shown
    if found:
        raise IfprintError(
            f"{option}={typed:.60} fits several columns of {shown}; give the number of"
            f" one, as in {option}={found[0].number}"
        )
    heads = listed([column.head[:60] for column in columns[:50]])
    advice = f"; give {option}= once for each column" if "," in typed else ""
    raise IfprintError(
        f"{option}={typed:.60} names no column of {shown}, which has {heads}{advice}"
    )


def _letters(head: str) -> str:
    """Return a head without its letter case, spaces and punctuation."""
    return "".join(filter(str.isalnum, folded(head)))


def _all_differ(column: Column) -> bool:
    return len(set(column.cells)) == len(column.cells)


def _is_ids(column: Column) -> bool:
    """Tell whether the head is a word such as `id`, and each row has its own number."""
    return (
        bool(_ID_HEAD.fullmatch(folded(column.head)))
        and all(cell[-1:].isdecimal() for cell in column.cells)
        and _all_differ(column)
    )


def _numbers_the_rows(column: Column) -> bool:
    """Tell whether the column holds ids, or whole numbers that leave no gap."""
    if not all(cell.isdecimal() and len(cell) < 20 for cell in column.cells):
        return _is_ids(column)
    numbers = list(map(int, column.cells))
    has_no_gap = max(numbers) - min(numbers) == len(numbers) - 1
    return _is_ids(column) or (has_no_gap and _all_differ(column))


def _require_names(first: Column, others: list[Column]) -> None:
    """Refuse to take the first column as the names if it holds ids or measures."""
    shown = first.source.shown
    if _numbers_the_rows(first):
        for other in others:
            if _all_differ(other) and not all(map(is_number, other.cells)):
                raise IfprintError(
                    f"the first column of {shown} only numbers the rows; give the option"
                    f" name={other.label}, or name={first.label} if the numbers are the secrets"
                )
    cells = set(first.cells)
    numbers = list(filter(is_number, cells))
    has_decimals = any("." in number or "," in number for number in numbers)
    is_repeated = len(cells) < len(first.cells)
    if has_decimals and is_repeated and 2 * len(numbers) > len(cells):
        raise IfprintError(
            f"the first column of {shown} holds measures; say which column names the"
            " secrets with the option name=COLUMN"
        )


def _require_sound_heads(asked: list[Column]) -> None:
    """Refuse a question that is empty, repeated or unfit to be a move."""
    seen = set()
    for column in asked:
        unfit = fault_in_move(column.head, "")
        if not column.head:
            cause = "is empty"
        elif column.head.casefold() in seen:
            cause = f"repeats {column.head!r:.80}"
        elif unfit:
            cause = f"cannot be used ({unfit})"
        else:
            seen.add(column.head.casefold())
            continue
        raise IfprintError(
            f"{column.source.shown}: the head of column {column.number} {cause}; mend it,"
            f" or give the option skip={column.number}"
        )


def _names(column: Column) -> list[str]:
    """Return the name on each row, in the letter case in which it first comes."""
    firsts: dict[str, str] = {}
    usual = {}
    for cell in dict.fromkeys(column.cells):
        unfit = fault_in_move(cell, "")
        if unfit:
            cause = f"cannot be a name ({unfit})" if cell else "is empty; type its name"
            raise column.fault(cell, cause)
        usual[cell] = firsts.setdefault(cell.casefold(), cell)
    return list(map(usual.__getitem__, column.cells))


def _shown(column: Column) -> str:
    return f"{column.head!r:.60}" if column.head else f"column {column.number}"


def _account(
    table: TraitTable, by_role: dict[str | None, Column], remarks: dict[str, list[str]]
) -> str:
    """Return the line that says how a table was read."""
    secrets = len(set(table.names))
    rows = f" on {len(table.names):,} rows" if secrets < len(table.names) else ""
    named = by_role["name"]
    clauses = [
        f"{counted(secrets, 'secret')}{rows}, named by {_shown(named)}",
        counted(len(table.columns), "question"),
    ]
    if _is_ids(named):
        clauses[0] += " (name=COLUMN picks another column)"
    for remark, heads in remarks.items():
        more = f" and {len(heads) - MOST_HEADS} more" if heads[MOST_HEADS:] else ""
        clauses.append(f"{remark} {', '.join(map(repr, heads[:MOST_HEADS]))}{more}")
    endings = {
        "weight": "is taken as how often a row comes (weight=none asks about it)",
        "tell": "is told with the result",
        "id": "only numbers the rows, and is left out",
    }
    for role, ending in endings.items():
        if role in by_role:
            clauses.append(f"{_shown(by_role[role])} {ending}")
    return "; ".join(clauses)
