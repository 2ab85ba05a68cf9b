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

    PROGRAM = 0
    PAGE = 1
    ARCHIVE = 2


class Language(NamedTuple):
    """How a script in one language is named, written and run, and how large it may be."""

    #: A script's name ends in one of these. The first is given to new files.
    suffixes: tuple[str, ...]
    #: This turns a text into a string literal.
    quote: Callable[[str], str]
    #: `verify` runs a script with this command. In it, {file} is the script, {out} is a path
    #: to build at, and {python} is this interpreter.
    run: str = ""
    #: This command, of the same form, compiles the script first.
    build: str = ""
    #: A language that is slow to start has a replayer, which plays many games in one process.
    #: These are its command and its file.
    replayer: tuple[str, str] | None = None
    form: Form = Form.PROGRAM
    #: This statement prints a line, for `--print rows`.
    say: str = ""
    #: For an archive, this names the language of the files inside.
    packs: str = ""
    #: The text from the package's own template passes through this last.
    finish: Callable[[Iterable[str]], Iterable[str]] = iter
    judged_by_black: bool = False
    #: Given a path, this says why the toolchain would refuse that name, if it would.
    objection: Callable[[str], str | None] = lambda _: None
    indent: str = "    "
    #: This is true if the game starts at the top level of the file, and not in a function.
    top_level: bool = False
    #: This is true if a text may contain the character NUL.
    holds_nul: bool = True
    most_lines: int = limits.LINES
    #: If a script is compiled whole at each start, a line takes this much memory.
    bytes_to_start_a_line: int = 0
    #: A branch takes at least this many lines.
    branch_lines: int = 2
    #: One function may hold this many branches.
    function_size: int | None = None
    #: One class may hold this many branches.
    class_size: int | None = None
    #: Blocks may nest this deep, where each `else if` is inside the one before.
    most_blocks: int | None = None
    most_functions: int | None = None
    longest_text: int | None = None
    #: The default stack is sure to hold this many calls at once.
    most_calls: int = 5_000
    #: Where each `if` that is entered takes stack too, the stack holds this many of them.
    most_ifs: int | None = None


def _go_objection(path: str) -> str | None:
    """Return why `go run` would not run a file of this name, or None if it would."""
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
    """Return the name of the language that a file's suffix stands for, if there is one."""
    for name, language in LANGUAGES.items():
        if path.lower().endswith(language.suffixes):
            return name
    return None
