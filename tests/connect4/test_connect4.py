"""7x6 Connect Four by the outside solver."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import IfprintError, Recipe, explain, generate, solve, verify
from generator.catalog import load_game
from generator.games.board.solving import LineSearch
from tests.support import (
    as_json,
    choices,
    giant,
    need_module,
    pipeline_of,
    played,
    refusal,
)

WON = {"x": "632213171336245321", "o": "314651725743461413"}
SYMMETRIC = "3157315732561375"


@pytest.fixture(autouse=True)
def bitbully():
    need_module("bitbully")


def test_x_wins_with_its_21st_mark_by_the_centre_alone():
    data = as_json("solve", "--game", "connect4")
    assert [it["value"] for it in data["openings"]] == [
        "O",
        "O",
        "draw",
        "X",
        "draw",
        "O",
        "O",
    ]
    assert (data["best_openings"], data["openings"][3]["moves_to_win"]) == (["4"], 41)
    assert (data["states"], len(data["best_line"])) == (None, 41)


@settings(max_examples=60)
@given(st.randoms(use_true_random=True), st.integers(0, 32))
def test_it_agrees_with_our_own_search(random, marks):
    game = load_game("connect4").rules
    state = game.start
    while state.bit_count() < marks:
        quiet = [
            s
            for s in game.children(state)
            if game.mover(s) and all(map(game.mover, game.children(s)))
        ]
        if not quiet:
            break
        state = random.choice(quiet)
    left = game.free_cells(state)
    left = left if left <= 14 else 6
    from generator.connect4.solver import ConnectFour

    theirs = ConnectFour(game)
    ours = LineSearch(game, None)
    assert theirs.find(state, left) == ours.find(state, left)
    for sign in 1, -1:
        assert [theirs.forces(state, sign, n) for n in range(left)] == [
            ours.forces(state, sign, n) for n in range(left)
        ]


def test_play_and_explain_answer_on_either_side_with_no_plan():
    assert b"X plays 4." in played(Recipe(game="connect4", computer="x"), b"")[0]
    result = explain(Recipe(game="connect4"), moves="1")
    assert (result.value, result.likely, result.line) == ("O", "2", None)


@pytest.mark.parametrize("side", ["x", giant("o")])
def test_the_default_script_wins_every_line_and_is_shorter_than_the_quickest(
    side, monkeypatch
):
    recipe = Recipe(game="connect4", computer=side, start=WON[side])
    lines = generate(recipe, "a.pyz").lines
    assert 1000 < lines < generate(replace(recipe, strategy="quickest"), "b.pyz").lines
    pipeline = pipeline_of(recipe)
    game = pipeline.game.rules
    for state, (_, child) in choices(pipeline).items():
        assert all(map(game.mover, game.children(state))) or not game.mover(child)

    monkeypatch.delattr("generator.connect4.solver.ConnectFour.find")
    monkeypatch.setattr("generator.checks.verify.sample_runs.ARCHIVE_LINES", 3)
    result = verify("a.pyz")
    assert (result.fault, result.draws, result.losses) == (None, 0, 0)
    assert (result.recipe.strategy, result.recipe.layout) == ("shortest", "shared")


def test_a_symmetric_start_gives_the_same_bytes_on_one_core(monkeypatch):
    recipe = Recipe(game="connect4", computer="x", start=SYMMETRIC)
    generate(recipe, "a.py")
    monkeypatch.setattr("generator.workers.worker.cores", lambda: 1)
    generate(recipe, "b.py")
    assert Path("a.py").read_bytes() == Path("b.py").read_bytes()
    result = verify("a.py")
    assert (result.fault, result.draws, result.losses) == (None, 0, 0)


@pytest.mark.parametrize(
    "flags",
    [["-o", "a.pyz"], ["--start", "3", "-o", "a.pyz"], ["--strategy", "quickest"]],
)
def test_a_game_that_is_not_won_is_refused_at_once(flags):
    message = refusal("generate", "--game", "connect4", *flags)
    assert "ifprint play" in message
    assert "--start" in message


def test_a_plain_script_of_the_whole_game_is_pointed_to_an_archive():
    assert ".pyz" in refusal("generate", "--game", "connect4", "--computer", "x")


def test_without_the_extra_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setattr("generator.connect4.find_spec", lambda _: None)
    with pytest.raises(IfprintError, match=r"--start.*--horizon.*ifprint\[connect4\]"):
        solve("connect4")
