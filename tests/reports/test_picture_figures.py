"""Test that a picture's numbers can be worked out again from the picture."""

import re
from fractions import Fraction
from random import Random

import pytest

from generator import Recipe, tree
from generator.plan import plan
from generator.reports.pictures import captions
from generator.reports.pictures.branches import Branches
from generator.reports.report_pipeline import ReportPipeline
from tests.support import ROOT, choices
from tests.worth_games import ending, random_table, throw, write


def cards(recipe, full, depth=6, moves=()):
    branches = Branches(ReportPipeline(plan(recipe, live=True)), full, fold=False)
    state = branches.rules.start
    for move in moves:
        state = branches.rules.moves(state)[move]
    return branches, branches.nodes(branches.top(state, moves), depth)


def lead_in(text):
    side, size = re.search(
        r"(?:([XO]) (?:wins |won )?by ([\d.]+))|level|draw", text
    ).groups()
    return {"X": 1, "O": -1, None: 0}[side] * float(size or 0)


@pytest.mark.parametrize("seed", range(20))
def test_a_throw_is_the_mean_of_what_stands_below_it(seed):
    table = random_table(
        Random(seed), 12, ["X", "O", "O", "chance"], [-5, 0, 2, 7], False
    )
    table[0] = "chance", *table[0][1:]
    branches, nodes = cards(Recipe(game=write(table), beatable=0.9), full=False)
    for node in nodes:
        if node.children and node.children[0].branch.odds:
            mean = 0
            for child in node.children:
                [label, *_] = captions.edge_label(child.branch, branches)
                odds = Fraction(re.search(r"\((.*)\)", label)[1])
                lines = captions.footer(branches, child)
                mean += odds * lead_in(
                    next((s for s in lines if "slips" in s), lines[0])
                )
            assert lead_in(captions.footer(branches, node)[0]) == pytest.approx(
                mean, abs=0.011
            )


@pytest.mark.parametrize("points", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_a_first_child_inherits_its_parents_bounds(seed, points):
    worths = [-4, 0, 3, 5] if points else [1, 0, -1]
    table = random_table(Random(seed), 14, "XO", worths, loops=False)
    recipe = Recipe(game=write(table, points), computer="x", strategy="minimax")
    branches, nodes = cards(recipe, full=True, depth=9)
    for node in nodes:
        if node.children and node.visit and node.children[0].visit:
            own, first = (
                captions.footer(branches, n)[2] for n in (node, node.children[0])
            )
            assert own == first and len(own) < 16


def test_a_tick_is_only_for_what_the_script_plays():
    evaluate = str(ROOT / "docs" / "examples" / "open_lines.py")
    branches, nodes = cards(Recipe(lookahead=2, evaluate=evaluate), full=True, depth=2)
    script = choices(branches.pipeline)
    for node in nodes:
        for child in node.children:
            assert (
                not child.branch.chosen
                or script[node.branch.state][0] in child.branch.moves
            )


def test_the_explorer_adds_up_folded_odds_and_shows_a_draw(page, tmp_path):
    table = [throw(a=(1, 1), b=(2, 1), c=(3, 1)), ending(1), ending(0), ending(1)]
    game = tmp_path / write(table, points=False)
    game.write_text(
        f"{game.read_text()}game.canonical = lambda n: 1 if n == 3 else n\n"
    )
    tree(Recipe(game=game), "t.html", fold=True)
    page.goto((tmp_path / "t.html").as_uri())
    shown = page.inner_text("main")
    assert re.findall(r"\((\d) in 3\)", shown) == ["2", "1"]
    assert "draw 33.33%" in shown and page.locator(".card.throw").count() == 1


def test_the_explorer_of_a_problem_shows_every_defence(page, tmp_path):
    tree(Recipe(game="chess:kbK5/pp6/1P6/8/8/8/8/R7 w", mate_in=2), "t.html")
    page.goto((tmp_path / "t.html").as_uri() + "#move=Ra6")
    assert page.inner_text("main").count("Black plays") == 7
