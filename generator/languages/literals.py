"""A text as a literal of each language, and what keeps black from wrapping a long one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from unicodedata import ucd_3_2_0

#: Every language but Bash takes these characters between double quotes as they are, except
#: that the line feed is escaped.
PLAIN = bytes(sorted(set(range(32, 127)) - set(b"\"'\\?"))) + b"\n"


def plain(text: str) -> str:
    """Quote a text that is known to hold only PLAIN characters, which is quicker."""
    text = text.replace("\n", "\\n")
    return f'"{text}"'


def _is_visible(char: str) -> bool:
    """Return whether a character is a letter, a number, punctuation or a symbol."""
    # Unicode 3.2 is used because the current table differs between Python versions.
    return ucd_3_2_0.category(char)[0] in "LNPS"


def _escape(
    text: str, special: str, encode: Callable[[str], str], ascii_only: bool = False
) -> str:
    """Return the inside of a string literal.

    Each `special` character gets a backslash. `encode` spells the invisible characters, and
    with `ascii_only` all others outside ASCII too.
    """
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
    """Return a function that spells each UTF-8 byte of a character in a `%` format."""
    return lambda char: "".join([form % byte for byte in char.encode()])


def _code_point(char: str) -> str:
    """Return a character's escape as Python and Go spell it."""
    return f"\\u{ord(char):04x}" if char <= "\uffff" else f"\\U{ord(char):08x}"


def _braced(char: str) -> str:
    """Return a character's escape as Rust and JavaScript spell it."""
    return f"\\u{{{ord(char):x}}}"


def _utf16(char: str) -> str:
    """Return a character's escape as Java spells it."""
    # javac decodes \u before it reads the source, so \u000d would end the line.
    if char < "\x80":
        return f"\\{ord(char):03o}"
    return "\\u" + char.encode("utf-16-be").hex(" ", 2).replace(" ", "\\u")


def python(text: str) -> str:
    """Return a text as a Python literal, in the quotes that black would choose."""
    # black prefers double quotes, unless single ones need fewer escapes.
    mark = "'" if text.count('"') > text.count("'") else '"'
    return mark + _escape(text, mark, _code_point) + mark


def c(text: str) -> str:
    """Return a text as a C literal."""
    # Escapes are octal, since a hex one swallows the digits after it. \? stops trigraphs.
    return '"' + _escape(text, '"?', _bytes("\\%03o")) + '"'


def java(text: str) -> str:
    """Return a text as a Java literal."""
    # It is all ASCII, since javac before 18 reads source in the locale's encoding.
    return '"' + _escape(text, '"', _utf16, ascii_only=True) + '"'


def rust(text: str) -> str:
    """Return a text as a Rust literal, which is also a JavaScript one."""
    return '"' + _escape(text, '"', _braced) + '"'


javascript = rust


def go(text: str) -> str:
    """Return a text as a Go literal."""
    return '"' + _escape(text, '"', _code_point) + '"'


def lua(text: str) -> str:
    """Return a text as a Lua literal."""
    return '"' + _escape(text, '"', _bytes("\\%03d")) + '"'


def bash(text: str) -> str:
    """Return a text as one Bash word, in which nothing is expanded."""
    if text.isascii() and text.replace(" ", "").isalnum():
        return f'"{text}"'
    if text.encode().translate(None, PLAIN):
        return "$'" + _escape(text, "'", _bytes("\\x%02x"), ascii_only=True) + "'"
    return "$'" + text.replace("\n", "\\n") + "'"


@lru_cache(1 << 12)
def html(text: str) -> str:
    """Escape a text for an HTML element, or for an attribute in double quotes."""
    for char in '&<>"\r\n':
        text = text.replace(char, f"&#{ord(char)};")
    return text


# A board stays on one source line, so black judges scripts at this line length.
BLACK_LINE_LENGTH = 400


def keep_long_lines_whole(chunks: Iterable[str]) -> Iterator[str]:
    """Yield a Python script's text, with `# fmt: skip` on each line that black would wrap."""
    unfinished_line = ""
    for chunk in chunks:
        whole, line_end, unfinished_line = (unfinished_line + chunk).rpartition("\n")
        lines = whole.split("\n")
        safe_length = BLACK_LINE_LENGTH if whole.isascii() else BLACK_LINE_LENGTH // 2
        if max(map(len, lines)) > safe_length:
            marked = [
                f"{line}  # fmt: skip" if _is_too_wide(line) else line for line in lines
            ]
            whole = "\n".join(marked)
        yield whole + line_end
    yield unfinished_line


def _is_too_wide(line: str) -> bool:
    # black counts some characters outside ASCII as two.
    width = len(line) if line.isascii() else 2 * len(line)
    return width > BLACK_LINE_LENGTH and not line.startswith("#")
