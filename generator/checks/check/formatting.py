"""Whether black, the formatter, would leave a Python script as it is."""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from generator.checks.check.diffs import short_diff
from generator.checks.script.read.archive import members
from generator.languages.literals import BLACK_LINE_LENGTH
from generator.plan import language_named
from generator.recipe import Recipe
from generator.support import progress

#: black takes far longer than the compiler, so it judges only about this many lines.
BLACK_LINES = 25_000


class BlackVerdict(NamedTuple):
    """How many lines black judged, and a diff of what it would change in them."""

    lines: int = 0
    diff: str = ""

    @property
    def faults(self) -> list[str]:
        """Return the fault to report, if black would change anything."""
        return ["black would change the script"] if self.diff else []


def black_verdict(recipe: Recipe, path: str) -> BlackVerdict:
    """Have black judge the script, if it is Python from the package's own template."""
    language = language_named(recipe.language)
    if not language.judged_by_black or recipe.template:
        return BlackVerdict()
    if language.packs:
        return _judge_archive(path)
    return black_changes(path, _fits_default_length(recipe))


def _fits_default_length(recipe: Recipe) -> bool:
    """Return whether the script's lines must fit black's default line length."""
    if recipe.horizon or recipe.has_levels or recipe.coach:
        return False
    return recipe.game == "tic-tac-toe" and recipe.computer != "none"


def black_changes(path: str, default_length: bool) -> BlackVerdict:
    """Have black judge a Python file, or only the start of a huge one."""
    with open(path, encoding="utf-8", newline="\n") as file:
        lines = list(islice(file, BLACK_LINES))
        if file.readline():
            _drop_unfinished_statements(lines)
    return _judge_lines(lines, default_length)


def _drop_unfinished_statements(lines: list[str]) -> None:
    """Shorten the first lines of a script until they are valid Python by themselves."""
    while re.fullmatch(r"\n|.*:(  # fmt: skip)?\n", lines[-1]):
        lines.pop()
    if "try:\n" in lines:
        del lines[lines.index("try:\n") :]


def _judge_archive(path: str) -> BlackVerdict:
    """Have black judge the first modules of an archive, up to one that it would change."""
    judged = 0
    for _, data in members(path):
        verdict = _judge_lines(_lines_of(data.decode()), default_length=False)
        judged += verdict.lines
        if verdict.diff or judged >= BLACK_LINES:
            return BlackVerdict(judged, verdict.diff)
    return BlackVerdict(judged)


def _judge_lines(lines: list[str], default_length: bool) -> BlackVerdict:
    import black  # It is slow to load, and only Python scripts need it.

    progress.report("running black", len(lines), "lines")
    mode = black.Mode() if default_length else black.Mode(line_length=BLACK_LINE_LENGTH)
    formatted = _lines_of(black.format_str("".join(lines), mode=mode))
    if formatted == lines:
        return BlackVerdict(len(lines))
    return BlackVerdict(len(lines), short_diff(lines, formatted, "script", "black"))


def _lines_of(text: str) -> list[str]:
    """Split a text at line feeds alone, and keep them."""
    return [f"{line}\n" for line in text.split("\n")[:-1]]
