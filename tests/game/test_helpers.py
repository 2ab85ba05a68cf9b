"""Test a game's helper modules, and the files that a run must not replace."""

import importlib
import os
import sys
from pathlib import Path

import pytest

from generator import IfprintError, Recipe, generate, solve, tree, verify
from generator.languages import LANGUAGES
from tests.support import MATCHES, ifprint, refusal, slow

WAYS_TO_IMPORT = {
    "at the top": ("from rules import N", "N"),
    "in a method": ("", "__import__('rules').N"),
    "by name": ("import importlib", "importlib.import_module('rules').N"),
    "from a package": ("from kit.deep import N", "N"),
    "from another folder": (
        "import os, sys; sys.path.append(os.path.dirname(__file__) + '/kit')\n"
        "from deep import N",
        "N",
    ),
}


def write_game(folder, count, way="at the top"):
    """Write a game in which X wins unless `count` is a multiple of four."""
    head, value = WAYS_TO_IMPORT[way]
    source = MATCHES.read_text().replace('start = (7, "X")', "")
    source = source.replace(
        "game = ", f"Matches.start = property(lambda _: ({value}, 'X'))\ngame = "
    )
    Path(folder, "kit").mkdir(parents=True, exist_ok=True)
    Path(folder, "g.py").write_text(f"{head}\n{source}")
    for helper in "rules.py", "kit/deep.py":
        Path(folder, helper).write_text(f"N = {count}\n")
    return f"{folder}/g.py"


@pytest.mark.parametrize(
    "way", [it if it == "at the top" else slow(it) for it in WAYS_TO_IMPORT]
)
def test_each_game_has_its_own_helpers_and_sees_their_edits(way):
    a = write_game("a", 7, way)
    b = write_game("b", 8, way)
    path = list(sys.path)
    assert [solve(game).value for game in (a, b, a)] == ["X", "O", "X"]
    assert solve(write_game("a", 8, way)).value == "O"
    assert sys.path == path
    assert not {"rules", "kit", "deep"} & set(sys.modules)


def test_verify_does_not_pass_a_script_of_another_games_helper():
    generate(Recipe(game=write_game("a", 7)), "out.py")
    assert not verify("out.py", game=write_game("b", 8)).ok


def test_the_callers_own_module_of_that_name_is_neither_used_nor_lost(monkeypatch):
    write_game("a", 7)
    monkeypatch.syspath_prepend("a")
    own = importlib.import_module("rules")
    try:
        assert solve(write_game("b", 8)).value == "O"
        assert sys.modules["rules"] is own
    finally:
        del sys.modules["rules"]


def test_a_helper_beside_the_game_comes_before_one_in_the_current_folder():
    Path("rules.py").write_text("N = 7\n")
    assert "O wins" in ifprint("solve", "--game", write_game("b", 8)).splitlines()[2]


def test_a_fault_in_a_helper_is_named_with_its_line():
    game = write_game("a", "7\n1 / 0")
    assert "a/rules.py, line 2: ZeroDivisionError" in refusal("solve", "--game", game)


@pytest.mark.parametrize("link", [None, os.link, os.symlink])
@pytest.mark.parametrize("way", ["at the top", "in a method"])
def test_a_helper_is_never_replaced(way, link):
    game = write_game(".", 7, way)
    target = "rules.py"
    if link:
        link("rules.py", target := "link.py")
    with pytest.raises(IfprintError, match="a file that the game reads"):
        generate(Recipe(game=game), target)
    assert Path("rules.py").read_text() == "N = 7\n"


@pytest.mark.parametrize("write", [generate, tree])
def test_a_data_file_that_is_read_late_is_kept(write):
    Path("g.py").write_text(
        MATCHES.read_text().replace("{state[0]} left", "{open('art.svg').read()}")
    )
    Path("art.svg").write_text("mine")
    write(Recipe(game="g.py"), "art.svg")
    assert Path("art.svg.bak").read_text() == "mine"


def test_a_template_that_another_includes_is_never_replaced():
    Path("a.jinja").write_text('{% include "b.txt" %}')
    Path("b.txt").write_text("mine")
    assert "the template" in refusal("generate", "--template", "a.jinja", "-o", "b.txt")


def test_a_file_that_we_did_not_write_is_kept_and_never_over_an_older_copy():
    theirs = [
        b"game, n = Matches(), 1",
        "game = Matches()".encode("utf-16"),
        b"SQLite format 3\0",
        b"# Run: ifprint generate --game a.py --computer o\nfrom b import (game)",
    ]
    for content in theirs:
        Path("a.py").write_bytes(content)
        assert "is kept as a.py.bak" in ifprint("generate", "-o", "a.py")
    assert [it.read_bytes() for it in sorted(Path().glob("a.py.bak*"))] == theirs


@pytest.mark.parametrize(
    "name",
    [*(f"a{it.suffixes[0]}" for it in LANGUAGES.values()), "b.svg", "b.dot", "b.html"],
)
def test_an_empty_file_and_one_of_ours_are_just_replaced(name):
    Path(name).touch()
    for side in "xo":
        (generate if name[0] == "a" else tree)(
            Recipe(game="nim:2,2", computer=side), name
        )
    assert os.listdir() == [name]
