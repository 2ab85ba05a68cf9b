"""Each command's result in words and tables."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, TypeVar

from generator.reports.blocks import Block, Table
from generator.support.errors import after, amount, listed

if TYPE_CHECKING:
    from generator.api.check import Check
    from generator.api.compare import Comparison
    from generator.api.diff import Difference
    from generator.api.explain import Explanation
    from generator.api.grade import Grade, Grades
    from generator.api.solve import Solved
    from generator.api.verify import Verification
    from generator.reports.grading import SideGrade

T = TypeVar("T")

LONGEST_FRACTION = 10**6
LONGEST_LINE_OF_PLAY = 200


def _if_known(show: Callable[[T], str], value: T | None) -> str | None:
    return None if value is None else show(value)


def _chance(chance: Fraction) -> str:
    return (
        str(chance) if chance.denominator < LONGEST_FRACTION else f"{float(chance):.6f}"
    )


def _count(number: int, thing: str) -> str:
    return f"{amount(number)} {thing}{'s' * (number != 1)}"


def _line_of_play(moves: Sequence[str], endless: bool) -> str:
    more = len(moves) - LONGEST_LINE_OF_PLAY
    tail = (
        f", and {more:,} more" if more > 0 else ", and round again for ever" * endless
    )
    return listed(moves[:LONGEST_LINE_OF_PLAY]) + tail


def _side_by_side(left: str, right: str) -> str:
    width = max(map(len, left.split("\n")))
    pairs = zip_longest(left.split("\n"), right.split("\n"), fillvalue="")
    return "\n".join(f"{a:{width}}    {b}".rstrip() for a, b in pairs)


def check(result: Check) -> Iterator[Block]:
    rows = [
        (n, *run[:2], f"{run.lines:,}", run.sha256)
        for n, run in enumerate(result.runs, 1)
    ]
    parts = [str(Table((">run", ">hash seed", "locale", ">lines", "sha256"), rows))]
    if result.contents:
        parts.append(f"What is inside, whatever the build of zlib: {result.contents}")
    if not result.ok:
        parts += [result.diff.rstrip("\n"), *(f"FAILED: {f}" for f in result.faults)]
    else:
        parts.append(f"The same bytes in all {len(rows)} runs.")
    if result.ok and result.black_lines:
        part = result.black_lines < result.runs[0].lines
        scope = f" in the first {result.black_lines:,} lines" if part else ""
        parts.append(f"black changes nothing{scope}.")
    yield "\n".join(filter(None, parts))


def verify(result: Verification) -> Iterator[Block]:
    recipe, total = result.recipe, result.wins + result.draws + result.losses
    game = recipe.game if isinstance(recipe.game, str) else "a game object"
    people, (x, o) = recipe.computer == "none", result.sides
    size = f"{amount(total)} lines of play{'' if result.ok else ' reached an ending'}"
    if result.loops:
        size = f"{amount(total)} endings, and play that can go on for ever"
    who = x if people else f"The computer, {o if recipe.computer == 'o' else x}"
    parts = [
        f"{game}, {'two people' if people else recipe.strategy}, in {recipe.language}: {size}",
        f"{who}: {amount(result.wins)} wins, {amount(result.draws)} draws,"
        f" {amount(result.losses)} losses",
    ]
    if result.shortest_loss is not None:
        parts.append(f"The shortest loss comes {after(result.shortest_loss)}")
    if result.blunders is None:
        parts.append("The game is too big to look for blunders.")
    elif result.first_blunder and result.first_blunder != result.fault:
        moves, cause = result.first_blunder
        parts.append(
            f"{_count(result.blunders, 'blunder')}, first {after(moves)}: {cause}"
        )
    if result.fault:
        parts.append(f"FAILED {after(result.fault.moves)}: {result.fault.cause}")
        if result.remake:
            parts.append(
                "The game file may have changed since the script was made. To make it"
                f" again:\n{result.remake}"
            )
    else:
        if result.sampled is not None:
            parts.append(
                f"Every branch was read, and {_count(result.sampled, 'game')} run."
            )
        parts.append("Verified: every board, move and result follows the rules.")
    yield "\n".join(parts)


def solve(result: Solved) -> Iterator[Block]:
    states = "not counted" if result.states is None else f"{result.states:,}"
    parts = [f"game: {result.game}", f"states: {states}", f"value: {result.verdict}"]
    if result.openings:
        parts.append(f"best openings: {listed(result.best_openings)}")
        parts.append(f"best play: {_line_of_play(result.best_line, result.endless)}")
    yield "\n".join(parts)
    yield Table(("opening", "value"), list(result.verdicts.items()))


def explain(result: Explanation) -> Iterator[Block]:
    names = dict(zip("XO", result.sides))
    computer, searched = names.get(result.computer or "", ""), result.visits is not None
    yield result.board
    if result.turn is None:
        yield f"The game is over: {result.verdict}."
    else:
        who = " (the computer)" if result.turn == result.computer else " (you)"
        facts = [f"{names[result.turn]}{who * bool(computer)} to move."]
        if result.verdict:
            facts.append(f"Value: {result.verdict}.")
        if searched:
            facts.append(f"Minimax visits {result.visits:,} states.")
        elif result.score is not None:
            facts.append(f"Score: {result.score:+.6f} ({names['X']} positive).")
        yield " ".join(facts)
        heads = "", "move", "value", ">to end", "rating", ">visits", ">score", "basis"
        rows = [
            (
                "*" * it.chosen,
                it.move,
                it.verdict,
                None if it.score is None else it.moves_to_end,
                it.rating,
                _if_known(amount, it.visits),
                None if searched else _if_known("{:+.6f}".format, it.score),
                None if searched or it.score is None else it.basis,
                _if_known(lambda chance: f"{float(chance):.2%}", it.win_chance),
                _if_known(amount, it.lines),
            )
            for it in result.moves
        ]
        yield Table((*heads, f">{computer or names['X']} beats random", ">lines"), rows)
    parts = []
    if result.chosen is not None:
        parts.append(f"* {computer} plays {result.chosen}. Decided by: {result.rule}.")
    elif result.turn:
        parts.append(f"To see a choice here, add --computer {result.turn.lower()}.")
    if result.best_line:
        parts.append(f"Best play: {_line_of_play(result.best_line, result.endless)}.")
    if result.line:
        parts.append(f"This position is at line {result.line} of the script.")
    else:
        parts.append(f"No line in the script: {result.no_line}.")
    yield "\n".join(parts)


def compare(result: Comparison) -> Iterator[Block]:
    names = {**dict(zip("XO", result.sides)), "draw": "draw"}
    heads = "strategy,side,>win,>draw,>loss,>lost lines,shortest loss,>lines"
    heads += ",>us/move,>states/move,>bytes,games"
    rows = [
        (
            row.strategy,
            names[row.side],
            *(_if_known(_chance, chance) for chance in (row.win, row.draw, row.loss)),
            row.endings and f"{amount(row.losing_lines or 0)} of {amount(row.endings)}",
            f"{listed(row.shortest_loss or '-', ','):.60}",
            "it loops" if row.lines is None else amount(row.lines),
            f"{row.seconds_per_move * 1e6:,.1f}",
            f"{row.states_per_move:,.1f}",
            f"{row.memory_bytes:,}" if row.memory_bytes else None,
            row.games,
        )
        for row in result.rows
    ]
    yield f"{result.game}: chances are against uniformly random moves"
    yield Table(heads.split(","), rows)
    yield "\n".join(f"{name}: {cause}" for name, cause in result.refused.items())
    opponents = list(next(iter(result.matches.values()), []))
    matches = [(x, *map(names.get, to.values())) for x, to in result.matches.items()]
    yield Table((" \\ ".join(result.sides), *opponents), matches)
    plain = result.search.get("plain") or 1
    search = [
        (name, amount(n), f"{1 - n / plain:.2%}") if n else (name, "past the limit", "")
        for name, n in result.search.items()
    ]
    yield Table(("minimax, first move", ">states visited", ">saved"), search)


def diff(result: Difference) -> Iterator[Block]:
    options = [
        (f"--{flag}", a or "-", b or "-") for flag, (a, b) in result.options.items()
    ]
    yield Table(("option", "old", "new"), options)
    if result.answers is None or result.replies is None:
        yield "The two scripts play the same."
        return
    answers = (
        f"after the answer{'s' * (len(result.answers) > 1)} {listed(result.answers)}"
    )
    yield f"They part {answers if result.answers else 'before the first answer'}:"
    old, new = result.replies
    yield _side_by_side(f"old\n{old}", f"new\n{new}")
    yield f"They part in {_count(result.places, 'place')}."


def _example(side: SideGrade) -> Iterator[Block]:
    beaten = side.shortest_loss == tuple(turn.move for turn in side.example)
    what = "game that beats it" if beaten else "way to a blunder"
    yield f"The shortest {what} as {side.name}:"
    for number, turn in enumerate(side.example, 1):
        remark = (
            f"  <-- blunder: {turn.blunder}; {listed(turn.held):.200} would have held"
        )
        head = f"{number}. {turn.name} plays {turn.move}.{remark * bool(turn.blunder)}"
        yield "\n".join(filter(None, [head, turn.board, turn.result]))


def _grade_rows(result: Grade) -> list[tuple[object, ...]]:
    return [
        (
            side.name,
            f"{side.positions:,}",
            f"{side.blunders:,}",
            f"{side.missed_wins:,}",
            (
                "none"
                if side.shortest_loss is None
                else f"{listed(side.shortest_loss):.100}"
            ),
        )
        for side in result.sides
    ]


def grade(result: Grade) -> Iterator[Block]:
    as_ = " and as ".join(s.name for s in result.sides if result.perfect or s.blunders)
    if result.perfect:
        yield f"{result.player} is perfect at {result.game}, as {as_}."
    else:
        yield f"{result.player} is not perfect at {result.game}: it blunders as {as_}."
        shown = [side for side in result.sides if side.blunders]
        yield from _example(
            min(shown, key=lambda s: (not s.shortest_loss, len(s.example)))
        )
    heads = (
        "side",
        ">positions",
        ">blunders",
        ">wins in one passed over",
        "shortest loss",
    )
    yield Table(heads, _grade_rows(result))


def grades(result: Grades) -> Iterator[Block]:
    names = list(dict.fromkeys(side.name for it in result.players for side in it.sides))
    rows = []
    for it in result.players:
        losses = [len(s.shortest_loss) for s in it.sides if s.shortest_loss is not None]
        figures = [
            *(f"{side.blunders:,}" for side in it.sides),
            f"{sum(side.missed_wins for side in it.sides):,}",
            _count(min(losses), "move") if losses else "none",
        ]
        verdict = "broken" if it.error else "perfect" if it.perfect else "not perfect"
        rows.append(
            (it.player, verdict, *([None] * (len(names) + 2) if it.error else figures))
        )
    heads = [f">blunders as {name}" for name in names]
    yield Table(
        ("player", "verdict", *heads, ">wins passed over", ">shortest loss"), rows
    )
    yield "\n".join(it.error for it in result.players if it.error)


_BY_RESULT: dict[str, Callable[[Any], Iterator[Block]]] = {
    "Check": check,
    "Comparison": compare,
    "Difference": diff,
    "Explanation": explain,
    "Grade": grade,
    "Grades": grades,
    "Solved": solve,
    "Verification": verify,
}


def blocks_of(result: object) -> Iterator[Block]:
    return _BY_RESULT[type(result).__name__](result)
