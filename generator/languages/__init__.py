"""The facts about each language. Its template is `templates/NAME.jinja`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from generator.languages import literals


class Language(NamedTuple):
    #: The first is given to new files.
    suffixes: tuple[str, ...]
    quote: Callable[[str], str]
    #: Commands for `verify`: {file} is the script, {out} a path to build at and
    #: {python} this interpreter.
    run: str = ""
    build: str = ""
    indent: str = "    "
    #: Whether the game starts at the top level of the file, and not in a function.
    top_level: bool = False
    holds_nul: bool = True
    #: The most branches in one function, and in one class.
    function_size: int | None = None
    class_size: int | None = None
    most_functions: int | None = None
    longest_text: int | None = None
    #: The most calls in progress at once that the default stack is sure to hold.
    most_calls: int = 5_000
    #: The same in levels of `if`, where each one that is entered takes stack too.
    most_ifs: int | None = None


# docs/languages.md gives the reason for each limit.
LANGUAGES = {
    "python": Language(
        (".py",),
        literals.python,
        "{python} -I {file}",
        top_level=True,
        most_calls=10_000,
    ),
    "c": Language(
        (".c",),
        literals.c,
        "{out}",
        "cc -std=c11 -o {out} {file}",
        holds_nul=False,
        function_size=1000,
    ),
    "java": Language(
        (".java",),
        literals.java,
        "java -cp {out} Game",
        "javac -d {out} {file}",
        function_size=1000,
        class_size=7000,
        longest_text=65_534,
    ),
    "rust": Language(
        (".rs",), literals.rust, "{out}", "rustc -o {out} {file}", function_size=1000
    ),
    "javascript": Language(
        (".js", ".cjs"),
        literals.javascript,
        "node {file}",
        indent="  ",
        top_level=True,
        function_size=1000,
    ),
    "go": Language(
        (".go",),
        literals.go,
        "{out}",
        "go build -o {out} {file}",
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
    ),
    "lua": Language(
        (".lua",),
        literals.lua,
        "lua {file}",
        indent="  ",
        function_size=1000,
        most_functions=130_000,
    ),
    "html": Language((".html", ".htm"), literals.html, holds_nul=False),
}


def language_of(path: str) -> str | None:
    """The language that a file's suffix names."""
    names = (
        name for name, it in LANGUAGES.items() if path.lower().endswith(it.suffixes)
    )
    return next(names, None)
