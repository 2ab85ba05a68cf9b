"""What a Python script needs, beyond its template, for black to leave it alone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

# A board stays on one source line, so black judges scripts at this line length.
BLACK_LINE_LENGTH = 400


def keep_long_lines_whole(chunks: Iterable[str]) -> Iterator[str]:
    """Mark the lines that black would wrap."""
    rest = ""
    for chunk in chunks:
        whole, end, rest = (rest + chunk).rpartition("\n")
        lines = whole.split("\n")
        if max(map(len, lines)) > BLACK_LINE_LENGTH // (1 if whole.isascii() else 2):
            whole = "\n".join([s + "  # fmt: skip" * _is_too_wide(s) for s in lines])
        yield whole + end
    yield rest


def _is_too_wide(line: str) -> bool:
    # black counts some characters outside ASCII as two.
    width = len(line) if line.isascii() else 2 * len(line)
    return width > BLACK_LINE_LENGTH and not line.startswith("#")
