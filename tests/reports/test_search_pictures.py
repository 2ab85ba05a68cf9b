"""Test what a picture of a search says, and what its key explains."""

import re
from pathlib import Path

import pytest

from generator import Recipe, tree
from generator.pipeline import Pipeline
from generator.plan import plan
from generator.reports.explain import explain
from generator.reports.pictures.branches import Branches
from tests.support import ROOT

OPEN_LINES = str(ROOT / "docs" / "examples" / "open_lines.py")


def words(recipe, **flags):
    return " ".join(re.findall("<text[^>]*>([^<]*)", tree(recipe, **flags).text))


def nodes(recipe, depth, fold, moves=()):
    branches = Branches(Pipeline(plan(recipe, live=True)), full=True, fold=fold)
    state = branches.rules.start
    for move in moves:
        state = branches.rules.moves(state)[move]
    return branches.nodes(branches.top(state, list(moves)), depth)


def test_where_the_lookahead_stops_is_no_draw_and_has_nothing_below():
    shown = words(Recipe(lookahead=1, computer="x"), full=True, depth=3)
    assert (shown.count("≈ 0"), "cut off" in shown, "a draw" in shown) == (
        9,
        False,
        False,
    )
    assert "≈ +4" in words(
        Recipe(lookahead=1, computer="x", evaluate=OPEN_LINES), full=True
    )


def test_folding_keeps_what_was_cut_off_apart_and_no_tick_is_on_it():
    recipe = Recipe(lookahead=3, computer="x", evaluate=OPEN_LINES)
    folded = nodes(recipe, 3, fold=True)
    for parent in (node for node in folded if node.visit):
        for child in parent.children:
            assert {move not in parent.visit.below for move in child.branch.moves} == {
                child.cut
            }
    assert any(node.cut for node in folded)
    assert not any(
        node.cut and node.branch.chosen for node in nodes(recipe, 3, fold=False)
    )


def test_a_key_explains_just_the_marks_that_are_there():
    marks = "Symmetric", "blue border", "orange border", "numbered", "maximises", "Grey"
    plain = words(Recipe(), depth=1)
    folded = words(Recipe(), moves="1", full=True, fold=True, depth=1)
    assert [mark for mark in marks if mark in plain] == ["numbered"]
    assert [mark for mark in marks if mark in folded] == [
        "Symmetric",
        "blue border",
        "numbered",
    ]


def test_a_problem_starts_at_its_own_position():
    problem = Recipe(
        game="chess:kbK5/pp6/1P6/8/8/8/8/R7 w", mate_in=2, computer="white"
    )
    assert "White plays Ra6" in words(problem, depth=1)
    assert words(problem, depth=0).count("♖") == 1 and "Ra6" not in words(
        problem, depth=0
    )


def test_back_steps_through_what_was_opened_and_a_lost_position_is_named(page):
    tree(Recipe(), "a.html", full=True)
    page.goto(Path("a.html").resolve().as_uri())
    page.get_by_text("You play 1", exact=True).click()
    page.get_by_text("O plays 2", exact=True).click()
    page.get_by_label("Full tree").click()
    assert "leaves out the move 2" in page.get_by_role("status").inner_text()
    page.go_back()
    page.go_back()
    assert page.url.endswith("a.html#full=1&fold=0&move=1")


def test_the_explorer_ticks_the_scripts_move(page):
    recipe = Recipe(lookahead=2, evaluate=OPEN_LINES)
    tree(recipe, "a.html", full=True, moves="1,5")
    page.goto(Path("a.html").resolve().as_uri() + "#move=7")
    assert page.locator(".chosen .move").all_inner_texts() == [
        f"O plays {explain(recipe, moves='1,5,7').chosen} ✓ the computer's choice"
    ]


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("tic-tac-toe", "1,5,9,2,8,7"),
        ("morris", "1,5,9,2"),
        ("hexapawn", ""),
        ("pig:4", ""),
    ],
)
@pytest.mark.parametrize("full", [False, True])
def test_every_style_that_is_drawn_is_in_the_key(game, moves, full):
    text = tree(Recipe(game=game), moves=moves, full=full, depth=2).text
    drawn = set(" ".join(re.findall('<(?:rect|path) class="([^"]*)"', text)).split())
    said = " ".join(re.findall("<text[^>]*>([^<]*)", text))
    plain = {
        "paper",
        "edge",
        "card",
        "grid",
        "mark",
        "draw",
        "mean",
        "decisive",
        "X",
        "O",
    }
    words = {
        "throw": "is a throw",
        "won": "Green",
        "ending": "grey card",
        "last": "boxed",
        "chosen": "✓ marks",
    }
    assert drawn - plain == {style for style, word in words.items() if word in said}


def test_the_explorer_of_a_wide_mate_in_two_reaches_the_mates():
    fen = "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w"
    assert "White won." in tree(Recipe(game=f"chess:{fen}", mate_in=2), "a.html").text


def test_after_back_the_marked_row_is_on_the_screen(page):
    tree(Recipe(), "a.html", full=True)
    page.goto(Path("a.html").resolve().as_uri() + "#move=9&move=8&move=7")
    page.get_by_text("You play 1", exact=True).first.click()
    page.go_back()
    page.wait_for_timeout(200)
    assert 0 <= page.locator(".here").bounding_box()["y"] < 640


@pytest.mark.parametrize("moves", [[], ["1"], ["5"], ["2", "8"]])
@pytest.mark.parametrize("lookahead", [2, 3, 4])
def test_folding_shows_the_visit_that_set_each_rating(moves, lookahead):
    computer = "o" if len(moves) % 2 == lookahead % 2 else "x"
    recipe = Recipe(lookahead=lookahead, computer=computer, evaluate=OPEN_LINES)
    for card in nodes(recipe, lookahead, fold=True, moves=moves):
        if card.visit and card.children:
            assert card.visit.best in [kid.branch.moves[0] for kid in card.children]


class TwoCoins:
    """Two coins are tossed, in an order that does not matter, and then O moves."""

    start = ""

    def turn(self, state):
        return "O" if state else "chance"

    def moves(self, state):
        if not state:
            return {coins: coins for coins in ("hh", "ht", "th", "tt")}
        return {} if "!" in state else {"stop": state + "!"}

    def winner(self, state):
        return "X"

    def show(self, state):
        return state

    def canonical(self, state):
        return "".join(sorted(state))


def test_a_folded_throw_keeps_its_odds_when_the_computer_replies():
    text = tree(Recipe(game=TwoCoins()), "a.dot", fold=True, depth=1).text
    assert re.findall(r"\d/\d", text) == ["1/4", "1/2", "1/4"]
