"""A user's own template is loaded here, asked what it can do, and blamed for its faults."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from jinja2 import Environment, FileSystemLoader, Template, nodes
from jinja2.meta import find_referenced_templates

from generator.support.errors import IfprintError
from generator.support.templates import FOLDER, Filters, make_environment
from generator.support.user_file import stack_of

N = TypeVar("N", bound=nodes.Node)

# Jinja drops the line end after a tag only if no space comes between. These lines
# print nothing else, so the space can only be an editor's.
_TAG = r"(?:\{%(?:(?!%\}).)*%\}|\{#(?:(?!#\}).)*#\})"
_SPACE_AFTER_TAGS = (
    rf"(?m)^([ \t]*{_TAG}+|.*\{{%-? *end(?:macro|set) *%\}})[ \t]+(?=\r?$)"
)


class OwnTemplate(FileSystemLoader):
    """A user's template, and those that it includes."""

    def __init__(self, path: str, shown: str) -> None:
        folder, self._name = os.path.split(path)
        super().__init__([folder, FOLDER], encoding="utf-8-sig")
        self._path = path
        self.shown = shown
        self.files_read: set[str] = set()

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        """Return a template's text without stray spaces after tags, and note the file."""
        source, path, is_current = super().get_source(environment, template)
        self.files_read.add(path)
        return re.sub(_SPACE_AFTER_TAGS, r"\1", source), path, is_current

    def load_with(self, filters: Filters) -> Template:
        """Compile the template, with these filters for it to use."""
        with self.blamed():
            return make_environment(self, filters).get_template(self._name)

    def require_sound(self, filters: Filters) -> None:
        """Compile the template once, so that a fault shows before any work is done."""
        self.load_with({**filters, "quote": str})

    def sets(self, name: str) -> bool:
        """Tell whether the template has `{% set NAME = true %}`."""
        for assignment in self._find_all(nodes.Assign):
            if getattr(assignment.target, "name", "") == name:
                return bool(getattr(assignment.node, "value", False))
        return False

    def mentions(self, name: str) -> bool:
        """Tell whether the template uses a variable or a field of this name."""
        variables = [node.name for node in self._find_all(nodes.Name)]
        fields = [node.attr for node in self._find_all(nodes.Getattr)]
        return name in variables + fields

    def _find_all(self, kind: type[N]) -> Iterator[N]:
        """Yield each node of this kind in the template, and in those that it includes."""
        environment = make_environment(self, {})
        files = [self._name]
        for file in files:
            with self.blamed():
                tree = environment.parse(self.get_source(environment, file)[0])
            yield from tree.find_all(kind)
            files += [
                other
                for other in find_referenced_templates(tree)
                if other and other not in files and self._exists(other)
            ]

    def _exists(self, name: str) -> bool:
        return any(
            os.path.isfile(os.path.join(folder, name)) for folder in self.searchpath
        )

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turn a fault in the template into a message that names its line."""
        shown = self.shown
        if not os.path.isfile(self._path):
            raise IfprintError(
                f"cannot read the template {shown}: there is no such file"
            )
        try:
            yield
        except IfprintError:
            raise
        except UnicodeDecodeError:
            raise IfprintError(f"{shown} is not UTF-8 text; save it as UTF-8") from None
        except Exception as error:
            lines = [
                place.line for place in stack_of(error) if place.path == self._path
            ]
            place = f"{shown}, line {lines[-1]}" if lines else shown
            cause = str(error).partition("\n")[0]
            raise IfprintError(f"{place}: {type(error).__name__}: {cause}") from None
