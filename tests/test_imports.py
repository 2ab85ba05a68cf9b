"""The direction of imports: each part uses only those before it."""

import ast
import re
import sys

from generator.support.traversal import DepthFirst
from tests.support import ROOT, run

#: The line that the main job passes through, and what it stands on.
CORE = [
    "support",
    "workers",
    "game",
    "solvers",
    "hidden",
    "presenting",
    "strategies",
    "collapse",
    "languages",
    "emit",
]
SUBJECTS = ["games", "chess", "connect4", "guessing", "players", "grading"]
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


def test_the_core_names_no_subject():
    """Each part of it also imports only from those before it."""
    for name, others in IMPORTS.items():
        if part(name) in CORE:
            allowed = {*CORE[: CORE.index(part(name)) + 1], "recipe"}
            assert {part(other) for other in others} <= allowed, name


def test_only_the_catalog_and_the_plan_name_a_subject():
    outsiders = {
        name
        for name, others in IMPORTS.items()
        for other in others
        if part(other) in SUBJECTS and part(name) not in (part(other), "grading")
    }
    # Connect Four is played on a board, the API offers `grade`, and stored books are chess.
    assert outsiders == {
        "generator.catalog",
        "generator.checks.earlier.book",
        "generator.checks.earlier.pgn_games",
        "generator.checks.earlier.traits",
        "generator.checks.earlier.wordle",
        "generator.plan",
        "generator.connect4",
        "generator",
    }


def test_no_modules_import_each_other():
    assert DepthFirst(IMPORTS, IMPORTS.get).back_edges == []


def test_the_checks_share_nothing_with_what_writes_a_script():
    """Not even by way of another module. A game reads typed moves as the dialogue does."""
    checks = [name for name in IMPORTS if part(name) == "checks"]
    checks.remove("generator.checks.check.command")  # It runs the compiler, twice.
    remake = "generator.checks.verify.remake"  # It makes a page again, to compare.
    checks.remove(remake)
    reached = DepthFirst(checks, lambda name: IMPORTS[name] - {remake}).order
    assert "generator.game.rules" in reached
    assert [
        name for name in reached if part(name) in ("emit", "collapse", "pipeline")
    ] == []
    assert [name for name in checks if "generator.game.dialogue" in IMPORTS[name]] == []


def test_making_a_script_loads_nothing_for_players_or_grading():
    code = (
        "import io, sys, generator as g; g.generate(g.Recipe(), io.BytesIO());"
        "print([m for m in sys.modules if 'grading' in m or 'players' in m])"
    )
    assert run([sys.executable, "-c", code]).stdout.strip() == b"[]"


def test_the_five_files_to_read_first_know_no_way_to_present_a_game():
    architecture = (ROOT / "docs" / "architecture.md").read_text()
    paths = re.findall(r"\(\.\./(generator/\S+)\.py\)", architecture)[:5]
    for name in (path.replace("/", ".") for path in paths):
        assert "presenting" not in map(part, IMPORTS[name]), name
