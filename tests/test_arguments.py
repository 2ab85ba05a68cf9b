"""The API does as the commands do, and answers a wrong kind of argument in words."""

import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

import generator as api
from generator import IfprintError, Limits, Recipe, generate
from generator.plan import plan
from tests.support import MATCHES, need_module, script


def test_the_suffix_picks_the_language_unless_the_recipe_does():
    generate(replace(Recipe(), computer="x"), Path("a.c"))
    generate(Recipe(language="python"), "b.c")
    assert Path("a.c").read_text() == script(language="c", computer="x")
    assert Path("b.c").read_text() == script()


def test_none_leaves_a_choice_to_the_plan():
    recipe = Recipe(game="morris")
    assert (recipe.computer, recipe.strategy, recipe.language, recipe.layout) == (
        None,
    ) * 4
    assert Limits() == Limits(max_states=None, max_lines=None, timeout=None)
    settled = plan(recipe)
    assert settled.recipe == Recipe(
        game="morris",
        computer="o",
        strategy="quickest",
        language="python",
        layout="nested",
    )
    assert settled.max_lines == 5_000_000
    assert repr(recipe) != repr(replace(recipe, strategy="averaged"))


def test_equal_recipes_give_equal_bytes_and_a_plan_changes_nothing():
    left_out = Recipe(game="chess", start="e4", horizon=1)
    named, before = replace(left_out, computer="o"), dict(vars(left_out))
    assert (plan(left_out).computer, plan(named).computer) == ("X", "O")
    assert left_out != named
    assert vars(left_out) == before
    again = Recipe(game="CHESS", start="e4", mate_in=1)
    assert (again, hash(again), plan(again).recipe) == (
        left_out,
        hash(left_out),
        plan(left_out).recipe,
    )


def test_every_function_is_safe_from_threads():
    need_module("bitbully")
    starts = ["4455", "44553", "3344", "112233", "4444", "5656"]
    calls = [partial(api.solve, "connect4", start=it) for it in starts]
    calls += [partial(api.solve, game) for game in ("nim:3,4", str(MATCHES))]
    calls += [
        partial(script, game="hexapawn"),
        partial(api.grade, "rules"),
        partial(api.explain, Recipe(), moves="1"),
    ]
    alone = [call() for call in calls]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(lambda call: call(), calls * 2)) == alone * 2


@pytest.mark.parametrize(
    "call",
    [
        "Recipe(game=3)",
        "Recipe(game=None)",
        "Recipe(game='a\\0.py')",
        "Recipe(computer=1)",
        "Recipe(strategy=3)",
        "Recipe(print=None)",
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
