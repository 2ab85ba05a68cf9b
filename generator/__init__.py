"""ifprint compiles a game into one script of nested `if` and `print`.

Each function does what the command of the same name does, and raises `IfprintError`
where the command would exit with status 2.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from generator.support.errors import IfprintError

__all__ = [
    "IfprintError",
    "Limits",
    "Recipe",
    "check",
    "compare",
    "diff",
    "explain",
    "generate",
    "grade",
    "play",
    "solve",
    "tree",
    "verify",
]

if TYPE_CHECKING:
    from generator.api.check import check
    from generator.api.compare import compare
    from generator.api.diff import diff
    from generator.api.explain import explain
    from generator.api.generate import generate
    from generator.api.grade import grade
    from generator.api.play import play
    from generator.api.solve import solve
    from generator.api.tree import tree
    from generator.api.verify import verify
    from generator.recipe import Recipe
    from generator.support.limits import Limits
else:

    def __getattr__(name: str) -> object:
        """Import a name on first use, so that no command pays for another."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = {"Recipe": "recipe", "Limits": "support.limits"}.get(name, f"api.{name}")
        return getattr(import_module(f"{__name__}.{home}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
