"""Rank the questions of a key by information gain, in whole numbers.

A float's logarithm may differ in its last digit from one machine to another, and so break
a tie another way.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Context
from functools import cache, lru_cache

from generator.guessing.traits.columns import Choice, Column, Scale, Stretch
from generator.guessing.traits.sieve import Left, Sieve

#: Logarithms have this many binary places.
PLACES = 40
#: They are worked out for numbers of this many bits, and interpolated for longer ones.
EXACT_BITS = 11
#: To look at a column, or to rate a question, is as much work as to read this many cells.
OVERHEAD = 12
#: To weigh one name under one value is as much work as to read this many cells.
WEIGHING = 3

#: This maps the place of each name to its share of the weight.
Shares = dict[int, int]


@cache
def _short_log(number: int) -> int:
    """Return the binary logarithm of a small number, in fixed point."""
    context = Context(prec=20)
    log = context.divide(context.ln(number), context.ln(2))
    return int(context.multiply(log, 1 << PLACES))


@lru_cache(1 << 16)
def _times_log(number: int) -> int:
    """Return a number times its binary logarithm, in fixed point."""
    if not number:
        return 0
    shift = max(number.bit_length() - EXACT_BITS, 0)
    top, rest = divmod(number, 1 << shift)
    log = _short_log(top) + (shift << PLACES)
    if rest:
        log += (_short_log(top + 1) - _short_log(top)) * rest >> shift
    return number * log


def _doubt(shares: Shares) -> int:
    """Return the entropy of the names, times their weight."""
    return _times_log(sum(shares.values())) - sum(map(_times_log, shares.values()))


def _doubts_as_moved(totals: Shares, steps: Iterable[Shares]) -> Iterator[int]:
    """Move shares from no to yes, step by step, and yield the doubt left after each."""
    weight = sum(totals.values())
    within = sum(map(_times_log, totals.values()))
    moved: Shares = {}
    yes = 0
    for step in steps:
        for name, share in step.items():
            before = moved.get(name, 0)
            after = before + share
            moved[name] = after
            within += _times_log(after) + _times_log(totals[name] - after)
            within -= _times_log(before) + _times_log(totals[name] - before)
            yes += share
        yield _times_log(yes) + _times_log(weight - yes) - within


def _doubt_if_parted(totals: Shares, doubt: int, part: Shares) -> int:
    """Return the doubt left when one part is told from the rest, given the doubt before."""
    weight = sum(totals.values())
    doubt += _doubt(part) + _times_log(weight - sum(part.values())) - _times_log(weight)
    for name, share in part.items():
        doubt += _times_log(totals[name]) - _times_log(totals[name] - share)
    return doubt


def _rate(
    column: Column, stretches: Sequence[Stretch], shares: list[Shares], totals: Shares
) -> list[tuple[int, int]]:
    """Return the doubt that each useful question of a column leaves, with the question.

    `shares` has those of each stretch, and `totals` their sums.
    """
    if isinstance(column, Choice):
        return [(sum(map(_doubt, shares)), 0)]
    useful = list(column.useful(stretches))
    if isinstance(column, Scale):
        rated = []
        waiting = useful[::-1]
        for above, doubt in zip(stretches[1:], _doubts_as_moved(totals, shares)):
            if waiting and waiting[-1] < above.first:
                rated.append((doubt, waiting.pop()))
        return rated
    before = _doubt(totals)
    by_value = {stretch.first: own for stretch, own in zip(stretches, shares)}
    # Of two values, to ask for either comes to the same.
    asked = useful[:1] if len(stretches) == 2 else useful
    return [(_doubt_if_parted(totals, before, by_value[n]), n) for n in asked]


def ranked(sieve: Sieve, left: Left) -> tuple[list[int], int]:
    """Return the useful questions, the most telling first, and the work that this took."""
    names = [sieve.names[row] for row in left.rows]
    totals: Shares = {}
    for name, share in zip(names, left.shares):
        totals[name] = totals.get(name, 0) + share
    rated: list[tuple[int, int]] = []
    work = 0
    for place, column in enumerate(sieve.columns):
        cells = sieve.cells_of(left, place)
        by_cell: dict[int, Shares] = {cell: {} for cell in dict.fromkeys(cells)}
        work += len(cells) + OVERHEAD
        if len(by_cell) == 1:
            continue
        for cell, name, share in zip(cells, names, left.shares):
            own = by_cell[cell]
            own[name] = own.get(name, 0) + share
        stretches = column.stretches(by_cell)
        shares = [_spread(by_cell, stretch) for stretch in stretches]
        doubts = _rate(column, stretches, shares, totals)
        rated += [(doubt, sieve.firsts[place] + question) for doubt, question in doubts]
        work += OVERHEAD * (len(doubts) + 2)
        work += WEIGHING * sum([len(own.cells) for own in stretches])
        work += WEIGHING * sum(map(len, shares))
    return [question for _, question in sorted(rated)], work


def _spread(by_cell: Mapping[int, Shares], stretch: Stretch) -> Shares:
    """Return the shares that fall to one stretch, from the cells that hold it."""
    first, last, cells = stretch
    width = last - first + 1
    if len(cells) == 1 and cells[0].bit_count() == width:
        return by_cell[cells[0]]
    shares: Shares = {}
    for cell in cells:
        size = cell.bit_count()
        for name, share in by_cell[cell].items():
            shares[name] = shares.get(name, 0) + share * width // size
    return shares
