"""The few forms of line that make up a script's body, in each language.

They are spelt out here, and not taken from the templates, so that a fault in a template
cannot hide itself. In a form, TEXT is a string literal, NAME is a position's name, and ODDS
is a literal that holds weights. A question or a throw may have one more literal at its end.
A "relay" is a hidden throw that starts a function, and first prints its caller's text.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

_QUOTED = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_SINGLY = _QUOTED.replace('"', "'")
_NAME = r"(?:from_\d+_)?at(?:_\w+)?"


class Syntax(NamedTuple):
    """The forms that the lines of a script take in one language."""

    #: These are the forms of each kind of line. An "idle" line runs the functions in turn.
    forms: Mapping[str, tuple[str, ...]]
    comment: str
    #: This matches what lets a comment, or a line of the helper, change what other lines
    #: mean.
    spills: str
    literal: str = _QUOTED
    #: This matches what may stand before a function's name.
    scope: str = ""
    #: An escape that is only digits is a number in this base.
    base: int = 8
    #: This is true if indentation alone closes a block, as in Python.
    indented: bool = False
    #: A function's first line is indented this far.
    margin: int = 0
    #: Only a helper that takes either letter case has this code.
    loose: str = "lower("


def _braced(test: str, **forms: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    """Return these forms, with those of an `if` on `test` in a language with braces."""
    chain = {"if": (f"if {test} {{",), "elif": (f"}} else if {test} {{",)}
    return {**chain, "else": ("} else {",), "close": ("}",), **forms}


SYNTAXES = {
    "python": Syntax(
        {
            "if": ("if move == TEXT:",),
            "elif": ("elif move == TEXT:",),
            "else": ("else:",),
            "say": ("print(TEXT)",),
            "show": ("print(said + TEXT)",),
            "ask": ("move = ask(TEXT)",),
            "look up": ("move = ask(SPELLINGS[TEXT])",),
            "main": ("def play():",),
            "throw": ("move = throw(TEXT, ODDS)",),
            "relay": ("move = throw(TEXT, ODDS, said)",),
            "call": ("NAME(TEXT)", "go_to(NAME, TEXT)"),
            "onward": ("NAME(move)",),
            "function": ("def NAME(said):",),
            "more": ("def NAME(move):",),
            "idle": (
                "try:",
                "while pending:",
                "position, said = pending.pop()",
                "position(said)",
                "load(PARTS[bisect.bisect(PARTS, position) - 1])[position](said)",
                "except KeyboardInterrupt:",
                "sys.exit(1)",
            ),
        },
        "#",
        r"\"{3}|'{3}|\\$|^@|^#(?! Made by: ).*coding[:=]",
        f"{_QUOTED}|{_SINGLY}",
        indented=True,
    ),
    "c": Syntax(
        _braced(
            "(chose(TEXT))",
            say=("puts(TEXT);",),
            show=(r'printf("%s%s\n", said, TEXT);',),
            ask=("ask(TEXT);",),
            throw=("throw(TEXT, ODDS);",),
            relay=("throw(TEXT, ODDS, said);",),
            call=("NAME(TEXT);", "go_to(NAME, TEXT);"),
            function=("static void NAME(const char *said) {",),
            more=("static void NAME(void) {",),
            main=("int main(void) {", "int main(int count, char **words) {"),
            setup=('has_own_dice = count > 1 && strcmp(words[1], "--own-dice") == 0;',),
            idle=(
                "for (void (*now)(const char *); (now = next); now(next_said)) next = NULL;",
            ),
            onward=("NAME();",),
        ),
        "//",
        r"/\*|\\$|\?\?/|^(?:#|%:)(?!include <)",
        # With a question mark that is not escaped, it might hold a trigraph.
        r'"[^"\\?]*(?:\\[^x][^"\\?]*)*"',
        loose="is_spelt(",
    ),
    "java": Syntax(
        _braced(
            "(move.equals(TEXT))",
            say=("say(TEXT);",),
            show=("say(said + TEXT);",),
            ask=("move = ask(TEXT);", "String move = ask(TEXT);"),
            throw=(
                "move = throwDice(TEXT, ODDS);",
                "String move = throwDice(TEXT, ODDS);",
            ),
            relay=("String move = throwDice(TEXT, ODDS, said);",),
            call=("NAME(TEXT);", "goTo(NAME, TEXT);"),
            function=("static void NAME(String said) throws IOException {",),
            more=("static void NAME(String move) throws IOException {",),
            main=("static void play() throws IOException {",),
            idle=(
                "class CLASS extends CLASS {",
                "for (Position now; (now = next) != null; now.play(nextSaid)) next = null;",
            ),
            onward=("NAME(move);",),
        ),
        "//",
        r'/\*|\\u|"{3}',
        # An escape of an ASCII character is replaced before the literal is read.
        r'"[^"\\]*(?:\\(?!u00[0-7]).[^"\\]*)*"',
        scope=r"(?:(?:Game|Part\d+)(?:\.|::))?",
        margin=4,
    ),
    "rust": Syntax(
        _braced(
            "choice == TEXT",
            say=("say(TEXT);",),
            show=("say(&[said, TEXT].concat());",),
            ask=("let choice = ask(TEXT);",),
            throw=("let choice = throw(TEXT, ODDS);",),
            relay=("let choice = throw(TEXT, ODDS, said);",),
            call=("NAME(TEXT);", "go_to(NAME, TEXT);"),
            function=("fn NAME(said: &str) {",),
            more=("fn NAME(choice: &str) {",),
            main=("fn main() {",),
            idle=("play();",),
            onward=("NAME(choice);",),
        ),
        "//",
        r"/\*|^#",
        loose="eq_ignore_ascii_case(",
    ),
    "javascript": Syntax(
        _braced(
            "(move === TEXT)",
            say=("say(TEXT);",),
            show=("say(said + TEXT);",),
            ask=("const move = ask(TEXT);",),
            throw=("const move = throwDice(TEXT, ODDS);",),
            relay=("const move = throwDice(TEXT, ODDS, said);",),
            call=("NAME(TEXT);", "goTo(NAME, TEXT);"),
            function=("function NAME(said) {",),
            more=("function NAME(move) {",),
            idle=("while (pending.length) pending.pop()();",),
            onward=("NAME(move);",),
        ),
        "//",
        r"/\*|`|\\$",
    ),
    "go": Syntax(
        _braced(
            "move == TEXT",
            say=("say(TEXT)",),
            show=("say(said + TEXT)",),
            ask=("move = ask(TEXT)", "move := ask(TEXT)"),
            throw=("move = throw(TEXT, ODDS)", "move := throw(TEXT, ODDS)"),
            relay=("move := throw(TEXT, ODDS, said)",),
            call=("NAME(TEXT)", "goTo(NAME, TEXT)"),
            function=("func NAME(said string) {",),
            more=("func NAME(move string) {",),
            main=("func main() {",),
            idle=("play()",),
            onward=("NAME(move)",),
        ),
        "//",
        r"/\*|`|^//go:",
    ),
    "bash": Syntax(
        {
            "if": ("if [[ $move == TEXT ]]; then",),
            "elif": ("elif [[ $move == TEXT ]]; then",),
            "else": ("else",),
            "close": ("fi", "}"),
            "say": ("say TEXT",),
            "show": ("printf '%s%s\\n' \"$1\" TEXT",),
            "ask": ("ask TEXT",),
            "throw": ("throw TEXT ODDS",),
            "relay": ('throw TEXT ODDS "$1"',),
            "call": ("NAME TEXT", "go_to NAME TEXT"),
            "onward": ("NAME",),
            "function": ("NAME() {",),
            "idle": (
                'while [[ -n $next ]]; do now=$next && next= && "$now" "$said"; done',
            ),
        },
        "#",
        r"<<|`|\\$",
        rf'"[A-Za-z0-9 ]*"|\${_SINGLY}',
        loose="find_move()",
    ),
    "lua": Syntax(
        {
            "if": ("if move == TEXT then",),
            "elif": ("elseif move == TEXT then",),
            "else": ("else",),
            "close": ("end",),
            "say": ("print(TEXT)",),
            "show": ("print(said .. TEXT)",),
            "ask": ("move = ask(TEXT)", "local move = ask(TEXT)"),
            "throw": ("move = throw(TEXT, ODDS)", "local move = throw(TEXT, ODDS)"),
            "relay": ("local move = throw(TEXT, ODDS, said)",),
            "call": ("game.NAME(TEXT)", "return game.NAME(TEXT)"),
            "onward": ("game.NAME(move)", "return game.NAME(move)"),
            "function": ("function game.NAME(said)",),
            "more": ("function game.NAME(move)",),
            "main": ("function game.play()",),
            "idle": ("if not pcall(game.play) then os.exit(130) end",),
        },
        "--",
        r"\[=*\[|\\z?$",
        base=10,
    ),
}

_PYTHON = SYNTAXES["python"]
# A module of an archive knows no other's functions, and runs nothing as it loads.
SYNTAXES["pyz"] = _PYTHON._replace(
    spills=r"\\$",
    forms={
        **_PYTHON.forms,
        "call": ('go_to("NAME", TEXT)',),
        "look up": (),
        "main": (),
    },
)
SYNTAXES["part"] = _PYTHON._replace(forms={**SYNTAXES["pyz"].forms, "idle": ()})

#: A Python script whose game is a function goes on with its helper, from this line.
HELPER_FOLLOWS = "import (?:sys|random)"
#: Only the helper of a hidden game has this code, with which a throw takes a text to print.
HIDES_THROWS = r"throw(?:Dice)?\([^)]*\bsaid\b|said=\$3"
#: This matches a line of a Python helper that gives the spellings of a prompt's moves.
SPELLING = rf"SPELLINGS\[({_PYTHON.literal})\] = ({_PYTHON.literal})(?:  # fmt: skip)?"

#: Some compiler takes each of these for the end of a line.
_LINE_ENDS = "[\0\r\f\v\x85\u2028\u2029]"


def spills_over(line: str, syntax: Syntax) -> bool:
    """Return whether a comment or a line of the helper may affect the lines around it."""
    if re.search(_LINE_ENDS, line):
        return True
    if line.startswith(syntax.comment):
        # One that holds a quote may close a literal that the helper has opened.
        return bool(re.search(f'{syntax.spills}|"', line))
    bare = re.sub(r'"(?:[^"\\]|\\[^u])+"', "TEXT", line)
    return bool(re.search(syntax.spills, bare))


#: This holds a form's kind, and then the numbers of three groups in the pattern: the form's
#: name or odds, its text, and its last literal. Group 0 stands for one that it lacks.
Meaning = tuple[str, int, int, int]


@cache
def matcher(language: str) -> tuple[re.Pattern[str], dict[int, Meaning]]:
    """Return one pattern for all of a language's forms, and each form's meaning by group."""
    syntax = SYNTAXES[language]
    patterns = []
    meanings = {}
    group = 1
    for kind, forms in syntax.forms.items():
        for form in forms:
            if kind in ("ask", "throw"):
                form = re.sub(r"(?=\)?;?$)", "MORE", form, count=1)
            parts = re.findall("NAME|TEXT|ODDS|MORE", form)
            groups = {part: group + n for n, part in enumerate(parts, 1)}
            name_group = groups.get("NAME") or groups.get("ODDS", 0)
            text_group = groups.get("TEXT", 0)
            meanings[group] = kind, name_group, text_group, groups.get("MORE", 0)
            patterns.append(_pattern_of(form, syntax))
            group += len(parts) + 1
    ending = "(?:  # fmt: skip)?" if syntax.indented else ""
    return re.compile(f"(?:{'|'.join(patterns)}){ending}", re.ASCII), meanings


def _pattern_of(form: str, syntax: Syntax) -> str:
    """Return a form as a pattern, with a group for the whole and one for each blank."""
    gap = ", " if "(" in form else " "
    pattern = re.escape(form).replace("CLASS", r"(?:Game|Part\d+)")
    pattern = pattern.replace("ODDS", '"([0-9]+(?: [0-9]+)*)"')
    pattern = pattern.replace("NAME", f"{syntax.scope}({_NAME})")
    pattern = pattern.replace("MORE", f"(?:{gap}TEXT)?")
    pattern = pattern.replace("TEXT", f"({syntax.literal})")
    return f"({pattern})"


#: This matches an escape. Groups 1 and 2 hold a byte, groups 3 to 5 a code point, and group 6
#: a single character.
_ESCAPE = re.compile(
    rb"\\(?:(\d{3})|x([0-9a-f]{2})|(?:u\{([0-9a-f]+)\}|u([0-9a-f]{4})|U([0-9a-f]{8}))|(.))"
)


def decode(literal: str, base: int) -> str:
    """Return the text of a literal, or raise ValueError on an escape that no script has."""
    body = literal.removeprefix("$")[1:-1]
    text = body.replace("\\n", "\n")
    if "\\" not in text:
        return text

    def unescape(found: re.Match[bytes]) -> bytes:
        kind = found.lastindex or 0
        if kind <= 2:
            return bytes([int(found[kind], base if kind == 1 else 16)])
        if kind <= 5:
            return chr(int(found[kind], 16)).encode(errors="surrogatepass")
        if found[kind] not in b"n\\\"'?":
            raise ValueError(literal)
        return found[kind].replace(b"n", b"\n")

    # Java spells some characters as two surrogates, which a trip through UTF-16 joins.
    halves = _ESCAPE.sub(unescape, body.encode()).decode(errors="surrogatepass")
    return halves.encode("utf-16", "surrogatepass").decode("utf-16")
