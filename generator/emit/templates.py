"""Finding and loading templates."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from generator.support.errors import IfprintError

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
# A wheel carries the templates inside the package. A checkout has them beside it.
FOLDER = os.path.join(_PACKAGE, "templates")
if not os.path.isdir(FOLDER):
    FOLDER = os.path.join(os.path.dirname(_PACKAGE), "templates")


def load_template(
    path: str, filters: Mapping[str, Callable[..., Any]], autoescape: bool = False
) -> Template:
    """A template of the package, or at an absolute path, a user's."""
    folder, name = os.path.split(os.path.join(FOLDER, path))
    environment = Environment(
        loader=FileSystemLoader([folder, FOLDER], encoding="utf-8-sig"),
        autoescape=autoescape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        optimized=False,
    )
    environment.filters.update(filters)
    return environment.get_template(name)


@contextmanager
def blamed_on(path: str | None, shown: str | None) -> Iterator[None]:
    """Turn a fault in a user's template into a message that names its line."""
    if path is None:
        yield
        return
    if not os.path.isfile(path):
        raise IfprintError(f"cannot read the template {shown}: there is no such file")
    try:
        yield
    except IfprintError:
        raise
    except UnicodeDecodeError:
        raise IfprintError(f"{shown} is not UTF-8 text; save it as UTF-8") from None
    except Exception as error:
        from traceback import walk_tb

        frames = walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == path]
        place = f"{shown}, line {lines[-1]}" if lines else shown
        cause = str(error).partition("\n")[0]
        raise IfprintError(f"{place}: {type(error).__name__}: {cause}") from None
