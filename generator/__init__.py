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
    "balance",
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
    from generator.checks.check.command import check
    from generator.checks.diff.command import diff
    from generator.checks.verify.command import verify
    from generator.grading.grade import grade
    from generator.play_live import play
    from generator.recipe import Recipe
    from generator.reports.balance import balance
    from generator.reports.compare import compare
    from generator.reports.explain import explain
    from generator.reports.solve import solve
    from generator.reports.tree import tree
    from generator.support.limits import Limits
    from generator.write_script import generate
else:
    #: This gives the module that defines each public name.
    _HOMES = {
        "Limits": "generator.support.limits",
        "Recipe": "generator.recipe",
        "balance": "generator.reports.balance",
        "check": "generator.checks.check.command",
        "compare": "generator.reports.compare",
        "diff": "generator.checks.diff.command",
        "explain": "generator.reports.explain",
        "generate": "generator.write_script",
        "grade": "generator.grading.grade",
        "play": "generator.play_live",
        "solve": "generator.reports.solve",
        "tree": "generator.reports.tree",
        "verify": "generator.checks.verify.command",
    }

    def __getattr__(name: str) -> object:
        """Import a name on first use, so that no command pays for another."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
