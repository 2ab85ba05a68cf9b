"""The facts about each language. Its template is `templates/NAME.jinja`."""

import os
from collections.abc import Callable, Iterable
from enum import Enum
from typing import NamedTuple

from generator.languages import literals
from generator.languages.literals import keep_long_lines_whole
from generator.support import limits


class Form(Enum):
    """How a script is written, and read back."""

    PROGRAM, PAGE, ARCHIVE = range(3)


class Language(NamedTuple):
    #: The first is given to new files.
    suffixes: tuple[str, ...]
    quote: Callable[[str], str]
    #: Commands for `verify`: {file} is the script, {out} a path to build at and
    #: {python} this interpreter.
    run: str = ""
    build: str = ""
    #: For a language that is slow to start: the command, and its replayer's file.
    replayer: tuple[str, str] | None = None
    form: Form = Form.PROGRAM
    #: The statement that prints a line, for `--print rows`.
    say: str = ""
    #: For an archive, the language inside.
    packs: str = ""
    #: The last step in making the text of the package's own template.
    finish: Callable[[Iterable[str]], Iterable[str]] = iter
    judged_by_black: bool = False
    #: Why the toolchain would not take a file of this name, if it would not.
    objection: Callable[[str], str | None] = lambda _: None
    indent: str = "    "
    #: Whether the game starts at the top level of the file, and not in a function.
    top_level: bool = False
    holds_nul: bool = True
    most_lines: int = limits.LINES
    #: For a script that is compiled whole at each start: the memory that a line takes.
    bytes_to_start_a_line: int = 0
    #: The fewest lines that a branch takes.
    branch_lines: int = 2
    #: The most branches in one function, and in one class.
    function_size: int | None = None
    class_size: int | None = None
    #: The most blocks inside each other, where each `else if` is inside the one before.
    most_blocks: int | None = None
    most_functions: int | None = None
    longest_text: int | None = None
    #: The most calls in progress at once that the default stack is sure to hold.
    most_calls: int = 5_000
    #: The same in levels of `if`, where each one that is entered takes stack too.
    most_ifs: int | None = None


def _go_objection(path: str) -> str | None:
    name = os.path.basename(path)
    if name.endswith("_test.go"):
        return "`go run` takes a file that ends in _test.go for a test"
    if name.endswith(".go") and name.startswith(("_", ".")):
        return f"`go run` passes over a file that starts with {name[0]}"
    return None


_PYTHON = Language(
    (".py",),
    literals.python,
    "{python} -I {file}",
    replayer=("{python} -I", "python.py"),
    say="print({})",
    finish=keep_long_lines_whole,
    judged_by_black=True,
    top_level=True,
    most_calls=10_000,
    bytes_to_start_a_line=2400,
)
# docs/languages.md gives the reason for each limit.
LANGUAGES = {
    "python": _PYTHON,
    "c": Language(
        (".c",),
        literals.c,
        "{out}",
        "cc -std=c11 -o {out} {file}",
        holds_nul=False,
        function_size=1000,
        most_blocks=127,
        say="puts({});",
    ),
    "java": Language(
        (".java",),
        literals.java,
        "java -cp {out} Game",
        "javac -d {out} {file}",
        ("java -cp {out}", "Replay.java"),
        function_size=1000,
        class_size=7000,
        say="say({});",
        longest_text=65_534,
    ),
    "rust": Language(
        (".rs",),
        literals.rust,
        "{out}",
        "rustc -o {out} {file}",
        function_size=1000,
        say="say({});",
    ),
    "javascript": Language(
        (".js", ".cjs"),
        literals.javascript,
        "node {file}",
        replayer=("node", "javascript.cjs"),
        indent="  ",
        top_level=True,
        function_size=1000,
        most_calls=2_000,
        say="say({});",
    ),
    "go": Language(
        (".go",),
        literals.go,
        "{out}",
        "go build -o {out} {file}",
        objection=_go_objection,
        say="say({})",
        indent="\t",
        function_size=1000,
    ),
    "bash": Language(
        (".sh", ".bash"),
        literals.bash,
        "bash {file}",
        indent="  ",
        top_level=True,
        holds_nul=False,
        most_ifs=25_000,
        say="say {}",
    ),
    "lua": Language(
        (".lua",),
        literals.lua,
        "lua {file}",
        indent="  ",
        function_size=1000,
        most_functions=130_000,
        say="print({})",
    ),
    "html": Language(
        (".html", ".htm"),
        literals.html,
        form=Form.PAGE,
        holds_nul=False,
        branch_lines=1,
    ),
    "pyz": _PYTHON._replace(
        suffixes=(".pyz",),
        replayer=None,
        bytes_to_start_a_line=0,
        form=Form.ARCHIVE,
        packs="python",
        most_lines=limits.ARCHIVE_LINES,
        function_size=1000,
    ),
}


def language_of(path: str) -> str | None:
    """The language that a file's suffix names."""
    names = (
        name
        for name, language in LANGUAGES.items()
        if path.lower().endswith(language.suffixes)
    )
    return next(names, None)
