"""ifprint compiles a small game into one script of nested `if` and `print`.

Each function does what the command of the same name does, and raises `IfprintError`
where the command would exit with status 2.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.checks.reproducibility import check
    from generator.checks.verification import verify
    from generator.errors import IfprintError
    from generator.generation import generate
    from generator.limits import Limits
    from generator.live import play
    from generator.recipe import Recipe
    from generator.reports.comparison import compare
    from generator.reports.explanation import explain
    from generator.reports.pictures import tree
    from generator.reports.solving import solve

__all__ = [
    "IfprintError",
    "Limits",
    "Recipe",
    "check",
    "compare",
    "explain",
    "generate",
    "play",
    "solve",
    "tree",
    "verify",
]

# Each is imported on first use, so that no command pays for another's imports.
_HOMES = {
    "IfprintError": "errors",
    "Limits": "limits",
    "Recipe": "recipe",
    "check": "checks.reproducibility",
    "compare": "reports.comparison",
    "explain": "reports.explanation",
    "generate": "generation",
    "play": "live",
    "solve": "reports.solving",
    "tree": "reports.pictures",
    "verify": "checks.verification",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
