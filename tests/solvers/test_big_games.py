"""What is chosen by counts in a big game: whether to list it, and which search leads."""

import ast
from pathlib import Path
from runpy import run_path

import pytest

from generator import solve
from generator.catalog import load_game
from generator.game.sizes import count_at_least
from generator.solvers import proof
from generator.solvers.proof.solver import Proof
from tests.support import ROOT

GAMES = ROOT / "tests" / "benchmarks" / "games"


@pytest.mark.parametrize(
    ("game", "states"),
    [("tic-tac-toe", 5478), ("morris", 5390), ("vanishing", 128_170)],
)
def test_the_estimate_is_near_the_count_and_not_far_above(game, states):
    rules = load_game(game).rules
    rules.symmetry = type(rules.symmetry)()
    assert 0.3 * states < count_at_least(rules) < 1.3 * states


def test_a_hopeless_listing_is_skipped_and_a_long_one_is_announced(caplog, monkeypatch):
    stages = []
    monkeypatch.setattr(
        "generator.support.progress.report", lambda *said: stages.append(said)
    )
    kalah = run_path(str(GAMES / "kalah.py"))["game"]
    assert solve(kalah(5, 4)).value == "X"
    assert max(done for stage, done, *_ in stages if stage == "exploring") < 30_000
    solve("vanishing")
    assert "which may take a while; solve --quick" in caplog.text


@pytest.mark.parametrize(
    ("game", "numbers_lead"),
    [("kalah.py:4,4", True), ("cram.py:3,7", False)],
)
def test_the_way_that_does_better_gets_most_visits(game, numbers_lead):
    rules = load_game(str(GAMES / game)).rules
    (solver := Proof(rules)).worths([rules.start])
    search = solver.search
    assert (
        search.spent[search.numbers] > search.spent[search.alpha_beta]
    ) == numbers_lead


def test_no_mathematics_library_reaches_a_choice():
    for path in Path(proof.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            assert not isinstance(node, ast.Pow)
            if isinstance(node, ast.ImportFrom) and node.module == "math":
                assert {name.name for name in node.names} <= {"fsum", "inf", "isqrt"}
