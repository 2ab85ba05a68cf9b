"""A text as a literal of each language, and what keeps black from wrapping a long one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from unicodedata import ucd_3_2_0

# What every language but Bash takes between double quotes as it is, and the line end.
PLAIN = bytes(sorted(set(range(32, 127)) - set(b"\"'\\?"))) + b"\n"


def plain(text: str) -> str:
    """The quick way, for a text known to hold only PLAIN characters."""
    text = text.replace("\n", "\\n")
    return f'"{text}"'


def _is_visible(char: str) -> bool:
    # The frozen 3.2 table, because the current one differs between Python versions.
    return ucd_3_2_0.category(char)[0] in "LNPS"


def _escape(
    text: str, special: str, encode: Callable[[str], str], ascii_only: bool = False
) -> str:
    if text.isascii() and not text.encode().translate(None, PLAIN):
        return text.replace("\n", "\\n")
    parts = []
    for char in text:
        if char == "\n":
            parts.append("\\n")
        elif char == "\\" or char in special:
            parts.append("\\" + char)
        elif " " <= char <= "~" or (not ascii_only and _is_visible(char)):
            parts.append(char)
        else:
            parts.append(encode(char))
    return "".join(parts)


def _bytes(form: str) -> Callable[[str], str]:
    return lambda char: "".join([form % byte for byte in char.encode()])


def _code_point(char: str) -> str:
    return f"\\u{ord(char):04x}" if char <= "\uffff" else f"\\U{ord(char):08x}"


def _braced(char: str) -> str:
    return f"\\u{{{ord(char):x}}}"


def _utf16(char: str) -> str:
    # javac decodes \u before it reads the source, so \u000d would end the line.
    if char < "\x80":
        return f"\\{ord(char):03o}"
    return "\\u" + char.encode("utf-16-be").hex(" ", 2).replace(" ", "\\u")


def python(text: str) -> str:
    # black's choice: double quotes, unless single ones need fewer escapes.
    mark = "'" if text.count('"') > text.count("'") else '"'
    return mark + _escape(text, mark, _code_point) + mark


def c(text: str) -> str:
    # Octal, since a hex escape swallows the digits after it. \? stops trigraphs.
    return '"' + _escape(text, '"?', _bytes("\\%03o")) + '"'


def java(text: str) -> str:
    # ASCII, since javac before 18 reads source in the locale's encoding.
    return '"' + _escape(text, '"', _utf16, ascii_only=True) + '"'


def rust(text: str) -> str:
    return '"' + _escape(text, '"', _braced) + '"'


javascript = rust


def go(text: str) -> str:
    return '"' + _escape(text, '"', _code_point) + '"'


def lua(text: str) -> str:
    return '"' + _escape(text, '"', _bytes("\\%03d")) + '"'


def bash(text: str) -> str:
    if text.isascii() and text.replace(" ", "").isalnum():
        return f'"{text}"'
    if text.encode().translate(None, PLAIN):
        return "$'" + _escape(text, "'", _bytes("\\x%02x"), ascii_only=True) + "'"
    return "$'" + text.replace("\n", "\\n") + "'"


@lru_cache(1 << 12)
def html(text: str) -> str:
    for char in '&<>"\r\n':
        text = text.replace(char, f"&#{ord(char)};")
    return text


# A board stays on one source line, so black judges scripts at this line length.
BLACK_LINE_LENGTH = 400


def keep_long_lines_whole(chunks: Iterable[str]) -> Iterator[str]:
    """Mark the lines that black would wrap."""
    rest = ""
    for chunk in chunks:
        whole, end, rest = (rest + chunk).rpartition("\n")
        lines = whole.split("\n")
        if max(map(len, lines)) > BLACK_LINE_LENGTH // (1 if whole.isascii() else 2):
            whole = "\n".join(
                [
                    f"{line}  # fmt: skip" if _is_too_wide(line) else line
                    for line in lines
                ]
            )
        yield whole + end
    yield rest


def _is_too_wide(line: str) -> bool:
    # black counts some characters outside ASCII as two.
    width = len(line) if line.isascii() else 2 * len(line)
    return width > BLACK_LINE_LENGTH and not line.startswith("#")
