"""Finding and loading templates."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from glob import escape, glob
from importlib.util import cache_from_source
from pickle import UnpicklingError
from typing import Any

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from jinja2.bccache import Bucket, FileSystemBytecodeCache

from generator.support.short_script import shortened

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
# A wheel carries the templates inside the package. A checkout has them beside it.
FOLDER = os.path.join(_PACKAGE, "templates")
if not os.path.isdir(FOLDER):
    FOLDER = os.path.join(os.path.dirname(_PACKAGE), "templates")

Filters = Mapping[str, Callable[..., Any]]

_COMMENT_IN_STYLE = re.compile(r"^ */\*[\s\S]*?\*/$", re.MULTILINE)
#: This finds the space that a style does not need, and passes over text in quotes.
_SPACE_IN_STYLE = re.compile(r'("[^"]*")|(?:\s+(?=[{}>~/]))?([{}>~;:,/])\s*')


@cache
def inlined(pattern: str) -> str:
    """Return the package's scripts or styles that match a pattern, in the order of their names.

    They are shortened on the way. In a style, a comment must have its lines to itself.
    """
    texts = []
    for path in sorted(glob(os.path.join(escape(FOLDER), pattern))):
        with open(path, encoding="utf-8") as file:
            texts.append(file.read())
    text = "".join(texts)
    if pattern.endswith(".js"):
        return shortened(text)
    text = _SPACE_IN_STYLE.sub(r"\1\2", _COMMENT_IN_STYLE.sub("", text))
    return text.replace(";}", "}").strip()


def make_environment(
    loader: FileSystemLoader, filters: Filters, autoescape: bool = False
) -> Environment:
    """Return a Jinja environment with the settings that every template relies on."""
    environment = Environment(
        loader=loader,
        autoescape=autoescape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        optimized=False,
    )
    environment.filters.update(filters)
    environment.globals["inlined"] = inlined
    return environment


class Bytecode(FileSystemBytecodeCache):
    """A cache of compiled templates, kept where and when Python keeps compiled modules."""

    def __init__(self) -> None:
        folder = os.path.dirname(cache_from_source(__file__))
        super().__init__(folder, f"jinja-{jinja2.__version__}-%s")

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            # A user's file turns bytecode off for its own sake, so the flag is asked.
            if not sys.flags.dont_write_bytecode:
                super().dump_bytecode(bucket)


def load_template(name: str, filters: Filters, autoescape: bool = False) -> Template:
    """Return one of the package's own templates."""
    environment = make_environment(FileSystemLoader(FOLDER), filters, autoescape)
    environment.bytecode_cache = Bytecode()
    return environment.get_template(name)
