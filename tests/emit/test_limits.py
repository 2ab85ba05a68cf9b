"""Each toolchain's limits, just below and just above."""

import re

import pytest

from generator import IfprintError, Recipe, generate
from generator.languages import LANGUAGES
from tests import sample_games
from tests.emit.test_languages import assert_plays_as_live, build
from tests.support import ROOT, script


def blocks_deep(source):
    """Return how deep the blocks nest, where an `else if` is inside the `if` before it."""
    chains = []
    deepest = 0
    for line in source[source.index("static int chose") :].splitlines():
        words = line.strip()
        if words.startswith("} else"):
            chains[-1] += 1
        elif words.endswith("{"):
            chains.append(1)
        elif words == "}":
            chains.pop()
        deepest = max(deepest, sum(chains))
    return deepest


@pytest.mark.parametrize("width", [41, 42, 70, 100, 101, 126, 127, 250])
def test_c_never_nests_past_127_blocks(width):
    moves = [f"m{n}" for n in range(width)]
    table = [("X", {**dict.fromkeys(moves, 3), moves[-1]: n + 1}, "") for n in range(3)]
    source = script(game=sample_games.write([*table, ("O", {}, "")]), language="c")
    assert min(3 * width, 100) // 2 < blocks_deep(source) <= 127
    assert ("static void at" in source or "from_" in source) == (width > 41)


@pytest.mark.giant
@pytest.mark.parametrize("jumps", [False, True])
def test_java_runs_with_hundreds_of_classes(monkeypatch, jumps):
    java = LANGUAGES["java"]._replace(class_size=4, most_calls=9 if jumps else 5000)
    monkeypatch.setitem(LANGUAGES, "java", java)
    game = sample_games.write(sample_games.ladder(300))
    path, command = build("java", game=game, layout="shared")
    with open(path) as file:
        assert len(re.findall("^class ", file.read(), re.M)) > 250
    assert_plays_as_live(command, b"b\n" * 300, game=game)


@pytest.mark.parametrize("more", [0, 1])
def test_node_plays_at_and_past_the_most_calls(more):
    calls = LANGUAGES["javascript"].most_calls + more - 1
    # Each function has as many variables as its nesting allows, which takes most stack.
    table = sample_games.ladder(calls)
    spur = [("X", {"go": len(table) + n + 1}, "") for n in range(30)]
    table = [
        (side, {**moves, "c": len(table)} if moves else {}, text)
        for side, moves, text in table
    ]
    game = sample_games.write([*table, *spur, ("O", {}, "")])
    path, command = build("javascript", game=game, layout="shared")
    with open(path) as file:
        assert ("goTo(" in file.read()) == bool(more)
    assert_plays_as_live(command, b"b\n" * calls, game=game)


def test_bash_plays_a_game_too_long_for_its_stack():
    game = sample_games.write(sample_games.thin(12_000))
    assert_plays_as_live(build("bash", False, game=game)[1], b"go\n" * 6000, game=game)


def test_a_template_that_cannot_jump_is_refused_past_the_stack():
    template = ROOT / "docs" / "examples" / "perl.jinja"
    with open("old.jinja", "w") as file:
        file.write(template.read_text().replace("handles_loops", "other"))
    game = sample_games.write(sample_games.ladder(2001))
    recipe = Recipe(game=game, language="js", layout="shared", template="old.jinja")
    with pytest.raises(IfprintError, match="2,001 calls in progress"):
        generate(recipe, "out")
