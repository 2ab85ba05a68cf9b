"""Games with dice, held to exact fractions."""

import sys
from pathlib import Path
from random import Random
from unittest.mock import Mock

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import Recipe, balance, explain, generate, grade, solve, tree, verify
from generator.catalog import load_game
from generator.recipe_analysis import analysis_of
from generator.solvers.dice.arena import arena_of
from generator.solvers.dice.bounds import is_within
from generator.solvers.dice.solver import solve_arena
from generator.solvers.dice.sweeps import groups_of
from generator.solvers.plain_graph import PlainGraph
from generator.support.errors import IfprintError
from tests.support import ROOT, as_json, ifprint, need_wheel, refusal, script
from tests.worth_games import (
    ending,
    expectiminimax,
    guaranteed,
    random_table,
    throw,
    write,
)

UR = ROOT / "docs" / "examples" / "ur.py"
#: X may wait for ever, which keeps its worth, or throw for a win three times in four.
WAITING = [
    ("X", {"wait": 1, "go": 2}, None),
    ("O", {"wait": 0}, None),
    throw(win=(3, 3), lose=(4, 1)),
    ending(1),
    ending(-1),
]


def hard_table(random, points):
    """Return a random game with rare ways out of loops, and payoffs of mixed sizes."""
    worths = [*range(-9, 10), 10**9, -(10**9)] if points else [-1, 0, 1]
    movers = ["X", "O", "chance", "chance"]
    table = random_table(random, random.randint(3, 9), movers, worths, loops=True)
    table[0] = "chance", *table[0][1:]
    for side, moves, odds in table:
        if side and random.random() < 0.4:
            odds[random.choice(list(moves))] = random.choice([10**4, 10**8, 10**12])
    return table


#: What to set so that each method gives the answer, if it can show that it is right.
METHODS = {
    "elimination": {},
    "sweeps": {"FEW_NODES": 0},
    "leaps": {"FEW_STEPS": 0, "STEPS_PER_EDGE": 0, "LEAPS": 2},
}


@settings(max_examples=150)
@given(st.randoms(use_true_random=True), st.booleans(), st.sampled_from(list(METHODS)))
def test_the_worth_is_exact_and_the_moves_attain_it(random, points, method):
    table = hard_table(random, points)
    with pytest.MonkeyPatch.context() as patch:
        for name, value in METHODS[method].items():
            patch.setattr(f"generator.solvers.dice.solver.{name}", value)
        solver = analysis_of(Recipe(game=write(table, points))).solver
    exact = expectiminimax(table)
    [worth] = solver.worths([0])
    error = max(1e-6 * worth.scale, 1e-15 * abs(exact))
    assert worth == pytest.approx(exact, abs=error)
    assert worth.scale <= max(abs(row[2]) for row in [*table, ending(1)] if not row[1])
    plan = {
        n: next(iter(row[1].values())) for n, row in enumerate(table) if row[0] == "X"
    }
    reached = [n for n in plan if n in solver.data()[0].node_of]
    for n, (moves, is_best) in zip(reached, solver.options(reached)):
        plan[n] = moves[next(filter(is_best, moves))]
    assert guaranteed(table, plan) == pytest.approx(exact, abs=error)


@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_the_bounds_pass_no_wrong_guess(random):
    graph = PlainGraph(
        load_game(write(hard_table(random, points=False), False), "").rules
    )
    arena = arena_of(graph.signs, graph.children, graph.odds)
    right = solve_arena(arena)
    groups = list(groups_of(arena))
    wrong = right.worths.copy()
    wrong[np.flatnonzero(arena.widths)[: random.choice([1, 9])]] += random.choice(
        [-1e-5, 1e-5]
    )
    assert not is_within(arena, groups, right._replace(worths=wrong), 1e-6)


@pytest.mark.parametrize("heads", [16, 130])
def test_a_rare_way_out_for_each_side_is_found_in_a_big_game(heads):
    """Make a big game in which X needs so many heads running, and O one more tails."""
    x = 2 * heads
    o = 2 * heads + 1
    after_heads = [n + 1 for n in range(heads - 1)] + [x]
    table = [throw(h=(n, 1), t=(heads, 1), other=(0, 4)) for n in after_heads]
    table += [throw(h=(1, 1), t=(n + 1, 1), other=(0, 4)) for n in range(heads, x - 1)]
    table += [
        throw(h=(1, 1), t=(o, 1), other=(0, 4)),
        ending(1),
        ("O", {"end": o + 1}, {}),
    ]
    table += [("O", {"on": n + 1}, {}) for n in range(o + 1, o + 1100)] + [ending(-1)]
    assert solve(write(table, points=False)).chances == pytest.approx((6 / 7, 1 / 7, 0))


def test_a_huge_payoff_that_is_never_chosen_changes_nothing():
    walk = [throw(on=(n + 1, 1)) for n in range(2, 1200)]
    table = [("X", {"jump": 1, "walk": 2}, {}), ending(-(10**9)), *walk, ending(2)]
    assert solve(write(table)).worth == pytest.approx(2, abs=1e-7)


@pytest.mark.parametrize("odds", [10**4, 10**14])
def test_balance_is_exact_however_seldom_a_game_ends(odds):
    table = [throw(again=(0, 4 * odds), x=(1, 3), o=(2, 1)), ending(1), ending(-1)]
    for row in balance(write(table, points=False)).rows:
        assert (row.x_wins, row.o_wins, row.exact) == (
            pytest.approx(0.75),
            pytest.approx(0.25),
            True,
        )
        assert row.moves == pytest.approx(odds + 1)


@pytest.mark.parametrize(
    ("game", "states", "worth"),
    [
        ("pig:10", 1386, 0.418848645),
        ("pig:20", 13_186, 0.2311171),
        (f"{UR}:1", 2014, 0.060099679),
    ],
)
def test_known_worths(game, states, worth):
    found = as_json("solve", "--game", game)
    assert (found["states"], found["worth"]) == (states, pytest.approx(worth, abs=2e-9))
    assert found["chances"]["X"] == pytest.approx((1 + worth) / 2)


@pytest.mark.parametrize("size", [1, 1500])
def test_a_game_that_seldom_ends_comes_out_right(size):
    ring = [
        throw(on=((n + 1) % size, 39_996), x=(size, 3), o=(size + 1, 1))
        for n in range(size)
    ]
    found = solve(write([*ring, ending(1), ending(-1)], points=False))
    assert (round(found.worth, 9), round(found.chances.X, 9)) == (0.5, 0.75)


def test_the_computer_gets_on_and_verify_sees_one_that_only_waits():
    recipe = Recipe(game=write(WAITING, points=False), computer="x")
    assert explain(recipe).chosen == "go"
    write([*WAITING[:2], throw(win=(3, 1), lose=(4, 3)), *WAITING[3:]], points=False)
    generate(recipe, "waits.py")
    assert verify("waits.py").ok
    write(WAITING, points=False)
    assert "wait for ever" in verify("waits.py").fault.cause


@pytest.mark.parametrize(
    ("odds", "words"),
    [
        ({"a": 1, "b": 0}, "weighs b at 0 for 0"),
        ({"a": 1, "b": "2"}, "weighs b at '2' for 0, which is not a finite number"),
        ({"a": 1, "b": 10**400}, "too rare"),
        ({"a": 1, "b": 1, 1: 1, "1": 2}, "weighs 1 twice"),
        ({"a": 1}, "weighs a for 0, but the outcomes"),
        ([1, 2], "for 0, not a dict"),
    ],
)
def test_bad_odds_name_the_state(odds, words):
    game = write([("chance", {"a": 1, "b": 2}, odds), ending(1), ending(0)])
    assert words in refusal("solve", "--game", game)


def test_a_game_that_is_too_big_is_refused_and_still_has_a_balance():
    assert "a smaller goal" in refusal("solve", "--game", "pig:500")
    rows = balance("pig:500", games=3).rows
    assert [(row.x, row.exact) for row in rows[:2]] == [
        ("random", False),
        ("casual", False),
    ]


@pytest.mark.parametrize(
    "command",
    [
        "compare",
        "generate --puzzle",
        "generate --strategy minimax",
        "generate --strategy proof",
        "generate --strategy averaged",
        "generate --lookahead 2",
        "solve --mate-in 2",
    ],
)
def test_what_cannot_serve_dice_says_so(command):
    assert "dice" in refusal(*command.split(), "--game", "pig:6")


def test_the_reports_give_chances():
    recipe = Recipe(game=write(WAITING, points=False), computer="x")
    assert [move.chances.X for move in explain(recipe, moves="go").moves] == [1, 0]
    assert "win (3/4)" in tree(recipe, full=True).text
    assert "Luck: a casual player beats a perfect one in" in balance("pig:6").report()


def test_a_player_gets_a_figure_for_the_chance_that_it_gives_up():
    table = [
        ("X", {"bad": 1, "good": 2}, None),
        throw(win=(3, 1), lose=(4, 1)),
        *WAITING[2:],
    ]
    Path("first.py").write_text("def choose(position):\n    return position.moves[0]\n")
    found = grade("first.py", write(table, points=False), computer="x")
    assert found.sides[0].given_up == pytest.approx(25)
    assert "25 points of winning chance" in found.report()


def test_a_beatable_computer_is_beaten_as_often_as_was_asked():
    said = ifprint("generate", "--game", "pig:10", "--beatable", 0.5, "-o", "easy.html")
    assert abs(float(said.split("player wins ")[1].split("%")[0]) - 50) <= 3
    assert verify("easy.html").blunders
    assert explain(Recipe(game="pig:6", beatable=[0.4, 0.1]), moves="1,roll,1").chosen


def test_openspiels_pig_agrees_with_its_own_value_iteration(monkeypatch):
    pyspiel = need_wheel("pyspiel")
    monkeypatch.setitem(sys.modules, "cvxpy", Mock())  # Only other games need it.
    from open_spiel.python.algorithms.value_iteration import value_iteration

    name = "pig(winscore=5)"
    game = pyspiel.load_game(name)
    worths = value_iteration(game, -1, 1e-10, cyclic_game=True)
    theirs = worths[str(game.new_initial_state())]
    assert solve(f"openspiel:{name}").worth == pytest.approx(theirs, abs=1e-6)


def test_an_ending_that_takes_sixty_heads_in_a_row_still_comes(monkeypatch):
    monkeypatch.setattr("generator.solvers.dice.solver.FEW_NODES", 0)
    table = [throw(heads=(n + 1, 1), tails=(0, 1)) for n in range(60)]
    assert solve(write([*table, ending(1)], points=False)).worth == pytest.approx(1)


def test_leaping_sweeps_settle_a_long_and_tangled_game_as_elimination_does(monkeypatch):
    random = Random(0)
    size = 60
    table = [
        throw(
            a=(random.randrange(size), 5000),
            b=(random.randrange(size), 4999),
            end=(size + n % 3 // 2, 1),
        )
        for n in range(size)
    ]
    game = write([*table, ending(1), ending(-1)])
    exact = solve(game).worth
    for name in "FEW_NODES", "FEW_STEPS", "STEPS_PER_EDGE", "MOST_STEPS":
        monkeypatch.setattr(f"generator.solvers.dice.solver.{name}", 0)
    assert analysis_of(Recipe(game=game)).solver.worths([0]) == [
        pytest.approx(exact, abs=1e-8)
    ]


def test_a_big_game_within_the_limit_is_not_refused_on_a_guess(monkeypatch):
    monkeypatch.setattr("generator.support.limits.DICE_STATES", 30_000)
    assert solve("pig:25").states > 25_000


def test_the_whole_of_pig_is_refused_before_it_is_listed(monkeypatch):
    monkeypatch.setattr("generator.solvers.analysis.PlainGraph", None)
    assert "FILE.pyz" in refusal("generate", "--game", "pig", "-o", "pig.py")


def test_an_outcome_that_never_comes_has_no_weight():
    need_wheel("pyspiel")
    Path("zero.efg").write_text(
        'EFG 2 R "zero" { "A" "B" } ""\n'
        'c "" 1 "" { "sure" 1 "never" 0 } 0\n'
        't "" 1 "" { 1 -1 }\nt "" 2 "" { -1 1 }\n'
    )
    assert solve("openspiel:efg_game(filename=zero.efg)").chances.X == 1


@settings(max_examples=30)
@given(st.randoms(use_true_random=True))
def test_a_game_that_compiles_can_be_made_beatable(random):
    table = random_table(
        random, 10, ["X", "X", "X", "O", "chance"], [1, 0, -1], loops=True
    )
    recipe = {
        "game": write(table, points=False),
        "computer": "x",
        "strategy": "quickest",
    }
    try:
        script(**recipe)
    except IfprintError:
        return
    assert "--beatable 0.9" in script(**recipe, beatable=0.9)
