"""Read the numbers and ranges in a table, with a decimal point or a decimal comma."""

from __future__ import annotations

import re
from collections.abc import Iterable
from fractions import Fraction

#: For each decimal mark, this is the way to write a number, perhaps with grouped digits.
_STYLES = {
    style: re.compile(
        rf"([+-]?)(?=[{mark}]?\d)([1-9]\d{{0,2}}(?:[{group} '’]\d{{3}}){{1,20}}|\d{{0,60}})"
        rf"(?:[{mark}](\d{{0,60}}))?(?:[eE]([+-]?\d{{1,3}}))?"
    )
    for style, mark, group in [("point", ".", ","), ("comma", ",", ".")]
}
_RANGE = re.compile(r"(.*?\d) ?(?:[-–—]|\.\.|to) ?(.+)")
#: Such a number is a thousand times as big with one decimal mark as with the other.
_AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}(?:[eE].*)?")


def _match(text: str, style: str = "") -> re.Match[str] | None:
    """Match a number in the given style, or else in whichever fits."""
    text = text.replace("−", "-")
    if style:
        return _STYLES[style].fullmatch(text)
    return _STYLES["point"].fullmatch(text) or _STYLES["comma"].fullmatch(text)


def is_number(text: str) -> bool:
    """Tell whether the text is one number."""
    return bool(_match(text))


def ends_of(text: str) -> tuple[str, ...]:
    """Return the one number in a text or the two ends of its range, or else nothing."""
    if is_number(text):
        return (text,)
    found = _RANGE.fullmatch(text) if len(text) < 200 else None
    return found.groups() if found and all(map(is_number, found.groups())) else ()


def is_ambiguous(number: str) -> bool:
    """Tell whether a number, such as 1.000, depends on which mark is the decimal one."""
    return bool(_AMBIGUOUS.fullmatch(number.replace("−", "-")))


def style_of(numbers: Iterable[str]) -> str:
    """Return "point" or "comma" if only that can be the decimal mark of all the numbers."""
    marked = [number for number in numbers if "." in number or "," in number]
    fitting = [
        style for style in _STYLES if all(_match(number, style) for number in marked)
    ]
    return fitting[0] if len(fitting) == 1 else ""


def value_of(number: str, style: str) -> Fraction:
    """Return the value of a number. The style counts where the number can be read in it."""
    found = _match(number, style) or _match(number)
    assert found
    sign, whole, decimals, exponent = found.groups("")
    if not whole.isdecimal():
        whole = re.sub(r"\D", "", whole)
    digits = int(sign + whole + decimals)
    power = int(exponent or 0) - len(decimals)
    return Fraction(digits * 10**power) if power >= 0 else Fraction(digits, 10**-power)
