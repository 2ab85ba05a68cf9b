"""Choose the round numbers at which a measure is asked."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate, count, pairwise
from math import ceil, floor


def thresholds_between(
    ends: Sequence[Fraction], spans: Sequence[tuple[int, int]]
) -> list[Fraction]:
    """Return a threshold above each of the sorted `ends`, and no higher than the next.

    Each span gives the places of its two ends. Where no span lies across a gap, there is
    room for a round number. Elsewhere the threshold keeps close to the span that begins or
    stops there, so that it rules out as much as it can.
    """
    changes = [0] * len(ends)
    for low, high in spans:
        changes[low] += 1
        changes[high] -= 1
    lows = {low for low, _ in spans}
    step = finest_step(ends)
    thresholds = []
    for place, ((below, above), across) in enumerate(
        zip(pairwise(ends), accumulate(changes))
    ):
        if not across:
            thresholds.append(_roundest(below, above, step))
        elif place + 1 in lows:
            thresholds.append(above)
        else:
            thresholds.append(min(below + step, above))
    return thresholds


def finest_step(numbers: Iterable[Fraction]) -> Fraction:
    """Return the worth of the last decimal place that any of the numbers needs."""
    return Fraction(1, 10 ** max(map(_decimals, numbers), default=0))


def _roundest(below: Fraction, above: Fraction, finest: Fraction) -> Fraction:
    """Return the roundest number in the middle half of a gap, or else the gap's top."""
    margin = (above - below) / 4
    middle = (above + below) / 2
    power = finest
    while power < above - below:
        power *= 10
    while power >= finest:
        for step in (power, power / 2) if power > finest else (power,):
            first = ceil((below + margin) / step)
            last = floor((above - margin) / step)
            if first <= last:
                return step * min(max(round(middle / step), first), last)
        power /= 10
    return above


def _decimals(number: Fraction) -> int:
    """Count the digits that a decimal number needs after its point."""
    most = number.denominator.bit_length()
    return next(n for n in count() if n >= most or 10**n % number.denominator == 0)


def written(number: Fraction) -> str:
    """Return a decimal number in figures, with no exponent."""
    decimals = _decimals(number)
    whole, rest = divmod(round(abs(number) * 10**decimals), 10**decimals)
    sign = "-" if number < 0 else ""
    return f"{sign}{whole}.{rest:0{decimals}}" if decimals else f"{sign}{whole}"
