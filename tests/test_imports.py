"""The direction of imports: each part uses only those before it."""

import ast

from generator.support.traversal import DepthFirst
from tests.support import ROOT

ORDER = [
    *[
        "support",
        "guard",
        "games",
        "host",
        "graph",
        "solvers",
        "books",
        "strategies",
        "collapse",
        "languages",
    ],
    *[
        "recipe",
        "subject",
        "plan",
        "emit",
        "pipeline",
        "checks",
        "reports",
        "api",
        "cli",
    ],
]
PATHS = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(
        ".__init__"
    ): path
    for path in (ROOT / "generator").rglob("*.py")
    if "alias" not in path.parts
}


def imported(node):
    """The package's modules that it imports, late ones and those for types too."""
    if isinstance(node, ast.ImportFrom):
        names = (f"{node.module}.{it.name}" for it in node.names)
        yield from (name if name in PATHS else node.module for name in names)
    elif isinstance(node, ast.Import):
        yield from (it.name for it in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imported(child)


IMPORTS = {
    name: {it for it in imported(ast.parse(path.read_text())) if it in PATHS}
    for name, path in PATHS.items()
}


def part(module):
    return [*module.split("."), ""][1]


def test_each_part_imports_only_from_those_before_it():
    assert {part(name) for name in PATHS} == {*ORDER, "", "__main__"}
    against = [
        (name, other)
        for name, others in IMPORTS.items()
        for other in others
        if part(name) in ORDER
        and ORDER.index(part(other) or "api") > ORDER.index(part(name))
    ]
    assert against == []


def test_no_modules_import_each_other():
    assert DepthFirst(IMPORTS, IMPORTS.get).back_edges == []


def test_the_checks_share_nothing_with_what_writes_a_script():
    """Not even by way of another module. A game reads typed moves as the dialogue does."""
    checks = [name for name in IMPORTS if part(name) == "checks"]
    reached = DepthFirst(checks, IMPORTS.get).order
    assert "generator.games.rules" in reached
    assert [
        name for name in reached if part(name) in ("emit", "collapse", "pipeline")
    ] == []
    assert [
        name for name in checks if "generator.games.dialogue" in IMPORTS[name]
    ] == []
