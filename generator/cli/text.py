"""Results as text and as JSON. Each function is named after its command."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from generator.support.errors import after, amount

if TYPE_CHECKING:
    from generator.api.check import Check
    from generator.api.compare import Comparison
    from generator.api.explain import Explanation
    from generator.api.solve import Solved
    from generator.api.verify import Verification

LONGEST_FRACTION = 10**6


def as_json(result: object) -> str:
    import sys

    # An exact chance or a tree size in a deep game can have thousands of digits.
    getattr(sys, "set_int_max_str_digits", int)(0)
    return json.dumps(_plain(result), indent=2)


def _plain(value: Any) -> Any:
    if isinstance(value, Fraction):
        return str(value)
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif hasattr(value, "__dataclass_fields__"):
        value = vars(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A head that starts with ">" has its column set to the right."""
    cells = [[head.lstrip(">") for head in heads], *([str(c) for c in r] for r in rows)]
    widths = [max(map(len, column)) for column in zip(*cells)]
    pads = [str.rjust if head.startswith(">") else str.ljust for head in heads]
    return "\n".join(
        "  ".join(
            pad(cell, width) for pad, cell, width in zip(pads, row, widths)
        ).rstrip()
        for row in cells
    )


def _outcome(value: str) -> str:
    return "draw" if value == "draw" else f"{value} wins"


def _chance(chance: Fraction) -> str:
    return (
        str(chance) if chance.denominator < LONGEST_FRACTION else f"{float(chance):.6f}"
    )


def check(result: Check) -> str:
    rows = [
        (n, *run[:2], f"{run.lines:,}", run.sha256)
        for n, run in enumerate(result.runs, 1)
    ]
    parts = [_table((">run", ">hash seed", "locale", ">lines", "sha256"), rows)]
    if not result.ok:
        parts += [result.diff.rstrip("\n"), *(f"FAILED: {f}" for f in result.faults)]
        return "\n".join(filter(None, parts))
    parts.append(f"The same bytes in all {len(rows)} runs.")
    if result.black_lines:
        part = result.black_lines < result.runs[0].lines
        scope = f" in the first {result.black_lines:,} lines" if part else ""
        parts.append(f"black changes nothing{scope}.")
    return "\n".join(parts)


def verify(result: Verification) -> str:
    recipe, total = result.recipe, result.wins + result.draws + result.losses
    parts = [
        f"{recipe.game}, {recipe.strategy}, in {recipe.language}:"
        f" {amount(total)} lines of play{'' if result.ok else ' reached an ending'}",
        f"The computer, {recipe.computer.upper()}: {amount(result.wins)} wins,"
        f" {amount(result.draws)} draws, {amount(result.losses)} losses",
    ]
    if result.shortest_loss is not None:
        parts.append(f"The shortest loss comes {after(result.shortest_loss)}")
    if result.fault:
        parts.append(f"FAILED {after(result.fault.moves)}: {result.fault.cause}")
    else:
        parts.append("Verified: every board, move and result follows the rules.")
    return "\n".join(parts)


def solve(result: Solved) -> str:
    parts = [
        f"game: {result.game}",
        f"states: {result.states:,}",
        f"value: {_outcome(result.value)}",
    ]
    if result.openings:
        rows = [
            (it.move, _outcome(it.value), it.moves_to_win or "")
            for it in result.openings
        ]
        parts.append(f"best openings: {', '.join(result.best_openings)}\n")
        heads = ("opening", "value", ">in moves")
        parts.append(_table(heads[: 2 + any(row[2] for row in rows)], rows))
    return "\n".join(parts)


def explain(result: Explanation) -> str:
    computer = result.computer
    parts = [result.board, ""]
    if result.turn is None:
        parts.append(f"The game is over: {_outcome(result.value)}.")
    else:
        who = "the computer" if result.turn == computer else "you"
        heads = (
            "",
            "move",
            "value",
            ">to end",
            ">score",
            "basis",
            f">{computer} beats random",
        )
        rows = [
            (
                "*" * it.chosen,
                it.move,
                _outcome(it.value),
                it.moves_to_end,
                f"{it.score:+.6f}",
                it.basis,
                f"{float(it.win_chance):.2%}",
                amount(it.lines),
            )
            for it in result.moves
        ]
        parts += [
            f"{result.turn} ({who}) to move. Value: {_outcome(result.value)}."
            f" Score: {result.score:+.6f} (X positive).\n",
            _table((*heads, ">lines"), rows) + "\n",
        ]
    if result.chosen is not None:
        parts.append(f"* {computer} plays {result.chosen}. Decided by: {result.rule}.")
    elif result.turn:
        parts.append(f"To see a choice here, add --computer {result.turn.lower()}.")
    if result.line:
        parts.append(f"This position is at line {result.line} of the script.")
    else:
        parts.append(f"No line in the script: {result.no_line}.")
    return "\n".join(parts)


def compare(result: Comparison) -> str:
    heads = "strategy,side,>win,>draw,>loss,>lost lines,shortest loss,>lines"
    heads += ",>us/move,>states/move,>bytes,games"
    rows = [
        (
            row.strategy,
            row.side,
            *map(_chance, (row.win, row.draw, row.loss)),
            f"{amount(row.losing_lines)} of {amount(row.endings)}",
            f"{','.join(row.shortest_loss or '-'):.60}",
            amount(row.lines),
            f"{row.seconds_per_move * 1e6:,.1f}",
            f"{row.states_per_move:,.1f}",
            f"{row.memory_bytes:,}",
            row.games,
        )
        for row in result.rows
    ]
    opponents = list(next(iter(result.matches.values()), []))
    matches = [(x, *results.values()) for x, results in result.matches.items()]
    plain = result.search["plain"] or 1
    search = [
        (name, amount(n), f"{1 - n / plain:.2%}") if n else (name, "past the limit", "")
        for name, n in result.search.items()
    ]
    parts = [
        f"{result.game}: chances are against uniformly random moves",
        _table(heads.split(","), rows),
        "\n".join(f"{name}: {cause}" for name, cause in result.refused.items()),
        _table(("X \\ O", *opponents), matches),
        _table(("minimax, first move", ">states visited", ">saved"), search),
    ]
    return "\n\n".join(filter(None, parts))
