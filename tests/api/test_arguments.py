"""The API does as the commands do, and answers a wrong kind of argument in words."""

import io
from dataclasses import replace
from pathlib import Path

import pytest

import generator as api
from generator import IfprintError, Limits, Recipe, generate
from tests.support import script


def test_the_suffix_picks_the_language_unless_the_recipe_does():
    generate(replace(Recipe(), computer="x"), Path("a.c"))
    generate(Recipe(language="python"), "b.c")
    assert Path("a.c").read_text() == script(language="c", computer="x")
    assert Path("b.c").read_text() == script()


def test_a_recipe_reads_as_its_usual_defaults():
    usual = Recipe(
        computer="o", strategy="averaged", language="python", layout="nested"
    )
    assert (Recipe(), hash(Recipe())) == (usual, hash(usual))
    assert Limits().max_lines == 5_000_000


@pytest.mark.parametrize(
    "call",
    [
        "Recipe(game=3)",
        "Recipe(game=None)",
        "Recipe(game='a\\0.py')",
        "Recipe(computer=1)",
        "Recipe(strategy=None)",
        "Recipe(language=b'c')",
        "Recipe(layout=['shared'])",
        "Recipe(decay=None)",
        "Recipe(template=3)",
        "Recipe(folder=3)",
        "Recipe(start=5)",
        "Recipe(horizon='3')",
        "Recipe(horizon=2.5)",
        "Recipe(mate_in=True)",
        "Limits(max_lines='9')",
        "Limits(max_lines=None)",
        "Limits(max_states=[])",
        "Limits(timeout='1')",
        "generate('tic-tac-toe', 'a.py')",
        "generate(Recipe(), None)",
        "generate(Recipe(), io.StringIO())",
        "generate(Recipe(), 'a.py', limits=5)",
        "check(None)",
        "check(Recipe(), runs='2')",
        "check(Recipe(), limits=None)",
        "verify(3)",
        "verify('a.py', run=['perl'])",
        "verify('a.py', timeout='1')",
        "diff('a.py', None)",
        "solve(Recipe())",
        "solve(limits={})",
        "explain('hexapawn')",
        "explain(Recipe(), moves=5)",
        "explain(Recipe(), board=['X'])",
        "tree(Recipe(), 5)",
        "tree(Recipe(), 'a.svg', depth='2')",
        "compare(decay=[])",
        "compare(players=3)",
        "grade(None)",
        "grade('rules', computer=1)",
        "play(Recipe(), io.StringIO(), io.BytesIO())",
        "play(Recipe(), io.BytesIO(), None)",
    ],
)
def test_a_wrong_kind_of_argument_is_named(call):
    names = {name: getattr(api, name) for name in api.__all__}
    with pytest.raises(IfprintError, match=r"must be|bad "):
        eval(call, {**names, "io": io})
