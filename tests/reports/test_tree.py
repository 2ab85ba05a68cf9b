"""Test the pictures that `tree` draws, in each format."""

import re
from fractions import Fraction
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from generator import IfprintError, Recipe, explain, tree
from generator.recipe_analysis import analysis_of
from generator.strategies import STRATEGIES
from generator.strategies.minimax import SparingSearch
from generator.support.report import percent
from tests import sample_games
from tests.support import COMMAND, ENVIRONMENT, ifprint, need, refusal, run

BOXES = """[...document.querySelectorAll('.card, text')].map((it) => {
    const box = it.getBoundingClientRect();
    return [it.tagName, box.left, box.top, box.right, box.bottom];
})"""


def drawn(recipe=None, **options):
    tree(recipe or Recipe(), "out.svg", **options)
    return ElementTree.parse("out.svg").getroot()


def having(root, name):
    return [it for it in root.iter() if name in it.get("class", "").split()]


def words(root):
    return [it.text for it in root.findall(".//{*}text")]


@pytest.mark.parametrize(
    ("options", "nodes", "choices"),
    [
        ({}, 1 + 9 + 63, 0),
        ({"depth": 0}, 1, 0),
        ({"depth": 99}, 223 + 457, 0),
        ({"full": True, "depth": 2}, 1 + 9 + 72, 9),
        ({"full": True, "depth": 2, "fold": True}, 1 + 3 + 12, 3),
    ],
)
def test_nodes_choices_and_last_moves(options, nodes, choices):
    root = drawn(**options)
    assert len(having(root, "card")) == nodes
    assert len(having(root, "last")) == len(having(root, "edge")) == nodes - 1
    assert len(having(root, "chosen")) == choices


def test_outcomes_scores_and_moves_are_written_out():
    text = words(drawn(moves="1,5,9", full=True, fold=True, depth=1))
    assert text[-6:] == ["2,4,6,8 ✓", "draw", "+0.607", "3,7", "X wins", "+0.970"]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_strategy_can_be_drawn(strategy):
    recipe = Recipe(strategy=strategy, layout="shared")
    assert "O plays 5" in words(drawn(recipe, moves="1", depth=0))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("tic-tac-toe", {}),
        ("tic-tac-toe", {"fold": True, "full": True}),
        ("connect:4,4,3", {"depth": 3}),
        ("hexapawn", {"full": True}),
        ("game.py", {}),
        ("morris", {"moves": "5,1,6,4,7,3"}),
    ],
)
def test_nothing_overlaps_in_a_browser(page, game, options):
    sample_games.write(sample_games.wordy([*sample_games.AWKWARD, "W" * 99]))
    root = drawn(Recipe(game=game), **options)
    page.goto(Path("out.svg").resolve().as_uri())
    boxes = page.evaluate(BOXES)
    for _, left, top, right, bottom in boxes:
        assert 0 <= left <= right <= int(root.get("width"))
        assert 0 <= top <= bottom <= int(root.get("height"))
    for a, b in combinations(boxes, 2):
        apart = a[3] <= b[1] or b[3] <= a[1] or a[4] <= b[2] + 2 or b[4] <= a[2] + 2
        inside = a[1] <= b[1] and b[3] <= a[3] and a[2] <= b[2] and b[4] <= a[4]
        assert apart or (inside and (a[0], b[0]) == ("rect", "text"))


@settings(max_examples=20)
@given(sample_games.tables(sample_games.texts()), sample_games.sides)
def test_any_text_gives_valid_svg_and_dot(table, side):
    recipe = Recipe(game=sample_games.write(table), computer=side)
    cards = len(having(drawn(recipe, full=True), "card"))
    tree(recipe, "out.dot", full=True)
    process = run([need("dot"), "-Tsvg", "out.dot"])
    assert process.returncode == 0
    assert len(having(ElementTree.fromstring(process.stdout), "node")) == cards


def test_text_stays_text_in_svg_and_dot():
    texts = ['</text>"&amp;', "\\N\\", "{a|b}<c>"]
    recipe = Recipe(game=sample_games.write(sample_games.wordy(texts)))
    assert set(texts) <= set(words(drawn(recipe)))
    tree(recipe, "out.dot")
    laid_out = run([need("dot"), "-Tsvg", "out.dot"]).stdout
    assert set(texts) <= set(words(ElementTree.fromstring(laid_out)))


@pytest.mark.parametrize("name", ["a.svg", "a.dot", "a.html"])
def test_pictures_are_the_same_bytes_on_every_run(name):
    pictures = set()
    for seed in "12":
        command = [*COMMAND, "tree", "--game", "hexapawn", "--full", "-o", name]
        run(command, env={**ENVIRONMENT, "PYTHONHASHSEED": seed}, check=True)
        pictures.add(Path(name).read_bytes())
    assert len(pictures) == 1


def test_a_picture_too_large_to_read_is_refused_with_a_depth_that_fits():
    message = refusal("tree", "--full", "--depth", "9", "-o", "out.svg")
    assert "549,946 nodes" in message
    assert "--depth 3 fits" in message
    with pytest.raises(IfprintError, match="--depth 4 fits"):
        tree(Recipe(game="mnk:4,4,3"), "out.html", full=True, depth=9)


def open_explorer(page, recipe, **options):
    tree(recipe, "out.html", **options)
    page.goto(Path("out.html").resolve().as_uri())
    page.wait_for_selector(".below")


def descend(page, *labels):
    branch = page.locator("#tree > details")
    for label in labels:
        branch = branch.locator(f"xpath=div/details[summary//div[text()='{label}']]")
        branch.locator("> summary").click(position={"x": 5, "y": 5})
    return branch


def test_the_explorer_opens_and_closes_through_both_trees(page):
    open_explorer(page, Recipe())
    assert Path("out.html").stat().st_size < 1_000_000
    assert "91.6% against random play. 1,583 script lines" in page.inner_text("summary")
    branch = descend(page, "You play 1, then O plays 5", "You play 2, then O plays 3")
    ending = branch.get_by_text("You play 4, then O plays 7")
    ending.wait_for()
    branch.locator("> summary").click(position={"x": 5, "y": 5})
    assert not ending.is_visible()

    page.goto(page.url.partition("#")[0] + "#full=1")
    branch = descend(page, "You play 1", "O plays 2", "You play 4", "O plays 3")
    branch.get_by_text("X won.").wait_for()
    assert page.locator(".chosen").count() == 2

    page.check("#fold")
    page.get_by_text("Symmetric, so not shown: 3, 7, 9.").wait_for()


def test_the_explorer_holds_the_whole_collapsed_tree(page):
    open_explorer(page, Recipe())
    while page.locator("details:not(:has(> .below))").count():
        page.evaluate(
            "document.querySelectorAll('details').forEach((d) => d.open = true)"
        )
    assert page.locator(".row").count() == 223 + 457


def test_the_explorer_stops_short_in_a_big_game(page):
    open_explorer(page, Recipe(game="connect:4,4,4", computer="x"), depth=1)
    assert page.get_by_text("The page stops here").count() == 4


def test_text_stays_text_in_the_explorer(page):
    texts = ["</script><b>", "<!--", "&amp;"]
    game = sample_games.write(sample_games.wordy(texts), "</title><b>")
    open_explorer(page, Recipe(game=game))
    assert page.locator("pre").first.text_content() == "\n".join(texts)
    assert page.locator("b").count() == 0


def test_the_explorer_says_where_each_score_comes_from(page):
    open_explorer(page, Recipe(), moves="1,5,9,2,8,7", full=True)
    assert [
        it.rpartition(", ")[2]
        for it in page.get_by_text("Score ").all_inner_texts()[1:4]
    ] == ["the mean of all moves.", "the mean of all moves.", "from the best move."]


def test_the_switches_keep_the_place_and_back_restores_them(page):
    open_explorer(page, Recipe())
    descend(page, "You play 3, then O plays 5", "You play 2, then O plays 1")
    for switch in "#full", "#fold":
        page.check(switch)
        assert "O plays 1" in page.inner_text(".here")
    link = page.locator(".here a").evaluate("it => it.href")
    page.go_back()
    assert (page.is_checked("#full"), page.is_checked("#fold")) == (True, False)
    page.goto("about:blank")
    page.goto(link)
    assert page.locator(".here .board").inner_text().split() == list("OXX4O6789")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_folded_reply_is_given_for_one_move_alone():
    text = words(drawn(fold=True, depth=1))
    assert text[text.index("1 (like 3,7,9)") + 1] == "O plays 5"


def test_the_explorer_holds_every_defence_and_every_mate_of_a_problem(page):
    problem = Recipe(
        game="chess:kbK5/pp6/1P6/8/8/8/8/R7 w", mate_in=2, computer="white"
    )
    open_explorer(page, problem)
    assert page.locator(".move").first.inner_text() == "Start"
    page.get_by_text("White plays Ra6").click()
    page.get_by_text("White won.").first.wait_for()
    assert page.get_by_text("White won.").count() == 7
    assert "".join(page.locator(".across").first.inner_text().split()) == "abcdefgh"


def test_out_of_moves_is_no_draw_and_only_a_certainty_is_100_percent():
    text = tree(Recipe(horizon=2), "out.html").text
    assert ("Out of moves." in text, "Drawn." in text) == (True, False)
    assert [percent(Fraction(n, 11340), 1) for n in (0, 1, 11339, 11340)] == [
        "0.0%",
        "0.01%",
        "99.99%",
        "100.0%",
    ]


def test_a_remembered_state_is_not_cut_off_and_the_memory_can_be_turned_off():
    recipe = Recipe(strategy="minimax")
    options = {"moves": "1,5,9,2,8", "full": True, "depth": 9}
    with_memory, without = (
        words(drawn(recipe, memory=it, **options)) for it in (True, False)
    )
    assert ("known" in with_memory, "known" in without) == (True, False)
    assert with_memory.count("cut off") <= without.count("cut off")
    rules = analysis_of(Recipe(start=options["moves"])).game.rules
    textbook = SparingSearch(rules, 999, remember=False)
    textbook.rate(rules.start)
    assert sum(bool(re.fullmatch(r"#\d+", it)) for it in without) == textbook.visited


def test_the_picture_of_minimax_numbers_its_visits_and_greys_what_was_cut_off():
    recipe = Recipe(strategy="minimax")
    position = {"moves": "1,5,9,2,8"}
    root = drawn(recipe, full=True, depth=9, **position)
    nodes = having(root, "node")
    numbers = [
        int(text[1:]) for it in nodes for text in words(it) if text.startswith("#")
    ]
    result = explain(recipe, **position)
    assert sorted(numbers) == list(range(1, result.visits + 1))
    assert sum(move.visits for move in result.moves) == result.visits - 1
    assert words(nodes[0]) == ["#1", "= 0", "[−∞, +∞]"]
    assert words(nodes[2]) == ["4", "#12", "≥ X2", "[−∞, X2]"]
    cut = [it for it in nodes if "cut" in it.get("class")]
    assert cut == [it for it in nodes if "cut off" in words(it)] != []
    assert "cut off" in tree(recipe, "a.dot", full=True, depth=9, **position).text


def test_explain_under_minimax_shows_its_ratings_and_no_scores():
    report = ifprint("explain", "--strategy", "minimax", "--moves", "1")
    assert "draw, or better for X" in report
    assert "core" not in report


def test_the_explorer_shows_the_search_too(page):
    open_explorer(page, Recipe(strategy="minimax"), moves="1,5,9,2,8", full=True)
    assert "#1 " in page.inner_text("summary")
    while page.locator("details:not(:has(> .below))").count():
        page.evaluate(
            "document.querySelectorAll('details').forEach((d) => d.open = true)"
        )
    assert (
        page.locator(".cut").count()
        == page.get_by_text("cut off", exact=True).count()
        > 0
    )
