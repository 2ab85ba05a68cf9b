"""Finding and loading templates."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
# A wheel carries the templates inside the package. A checkout has them beside it.
FOLDER = os.path.join(_PACKAGE, "templates")
if not os.path.isdir(FOLDER):
    FOLDER = os.path.join(os.path.dirname(_PACKAGE), "templates")

Filters = Mapping[str, Callable[..., Any]]


def make_environment(
    loader: FileSystemLoader, filters: Filters, autoescape: bool = False
) -> Environment:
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
    return environment


def load_template(name: str, filters: Filters, autoescape: bool = False) -> Template:
    """A template of the package."""
    return make_environment(FileSystemLoader(FOLDER), filters, autoescape).get_template(
        name
    )
