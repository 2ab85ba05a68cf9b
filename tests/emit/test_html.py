"""Pages, tapped in a real browser as a finger would: by where a cell is."""

import re
from functools import partial
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given

from generator import IfprintError, Recipe, diff, generate, verify
from tests import sample_games, worth_games
from tests.support import MATCHES, ROOT, script

EXAMPLES = ROOT / "docs" / "examples"
PROBLEM = {"game": "chess:8/5P1k/5K2/8/8/8/8/8 w", "mate_in": 2}
WIDE = {"game": "mnk:15,15,5", "start": "112,1,113,15,114,225", "horizon": 1}


def open_game(page, **recipe):
    generate(Recipe(language="html", **recipe), "game.html")
    page.goto(Path("game.html").resolve().as_uri())
    return page.locator("section:visible")


def settle(page):
    page.evaluate("document.getAnimations().forEach((it) => it.finish())")


def middle(shown, row, column):
    rows, box = shown.locator("tr"), shown.locator(".board").bounding_box()
    size = box["height"] / rows.count()
    return box["x"] + size * (column + 0.5), box["y"] + size * (row + 0.5)


def tap(shown, *spots):
    for spot in spots:
        shown.page.mouse.click(*middle(shown, *spot))
        settle(shown.page)
    return shown.inner_text()


def press(shown, text):
    shown.get_by_text(text).click()
    settle(shown.page)
    return shown.inner_text()


def cells(shown):
    return "".join(it.strip() or "." for it in shown.locator("td").all_inner_texts())


def test_a_game_is_tapped_taken_back_and_played_again(page):
    shown, again = open_game(page), page.get_by_role("link", name="Play again")
    assert not again.is_visible()
    assert re.fullmatch(
        r"(?s)You play 4.\nO plays 7.*3 in a line.\s+O wins.",
        tap(shown, (0, 0), (0, 1), (1, 0)),
    )
    assert (
        cells(shown),
        shown.locator(".won").count(),
        shown.locator("a").count(),
    ) == ("XXOXO6O89", 3, 0)
    mark = shown.locator("u:visible").bounding_box()
    centre = mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2
    assert centre == pytest.approx(middle(shown, 2, 0), abs=1)
    assert again.is_visible()
    page.go_back()
    assert cells(shown) == "XXO4O6789"
    page.get_by_role("link", name="Restart").click()
    assert cells(shown) == "123456789"


@pytest.fixture
def plain(page):
    """A tab with JavaScript off."""
    tab = page.context.browser.new_page(java_script_enabled=False)
    yield tab
    tab.close()


def test_without_javascript_a_double_tap_plays_one_move(plain):
    page = plain
    shown = open_game(page, game="connect:3,3,3", computer="none")
    page.mouse.click(*(place := middle(shown, 0, 2)))
    page.evaluate(
        "document.getAnimations().forEach((it) => { it.pause(); it.currentTime = 150 })"
    )
    page.mouse.click(*place)
    assert cells(shown) == "........X"
    settle(page)
    assert "O plays 3." in tap(shown, (2, 2))


def test_a_man_shows_where_it_may_go_and_a_promotion_asks_which_piece(page):
    shown = open_game(page, **PROBLEM)
    assert (
        "2 moves are left." in tap(shown, (2, 5)),
        shown.locator("a:visible").count(),
    ) == (True, 5)
    tap(shown, (1, 5), (0, 5))
    assert shown.locator("a:visible").all_inner_texts() == [
        "Bishop",
        "Knight",
        "Queen",
        "Rook",
    ]
    shown.get_by_text("Rook").click()
    settle(page)
    assert "Checkmate.\n\nWhite wins." in tap(shown, (0, 5), (0, 7))


def test_the_keyboard_is_enough(page):
    shown = open_game(page, game="hexapawn")
    for key in "Tab", "Enter", "Tab":
        page.keyboard.press(key)
    assert page.get_by_role("link", name="a1a2").evaluate(
        "it => it === document.activeElement"
    )
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert "You play a1a2." in shown.inner_text()


@pytest.mark.parametrize(
    ("flags", "spots", "said"),
    [
        ({"game": "nim:3,4"}, [(1, 1)], "You play b3."),
        ({"game": "morris", "start": "5,1,6,4,7,3"}, [(1, 1), (0, 1)], "You play 5-2."),
        ({"game": f"{EXAMPLES}/chomp.py"}, [(1, 2)], "You play c2."),
        (
            {"game": f"{EXAMPLES}/mancala.py"},
            [(2, 2)],
            "another turn.\nYou move again.",
        ),
        (
            {"game": "chess", "start": "e4", "horizon": 1},
            [(6, 3), (4, 3)],
            "You play e5.",
        ),
        (WIDE, [(7, 5)], "Nobody has won in time.\n\nOut of moves."),
    ],
    ids=lambda it: it["game"][-10:] if isinstance(it, dict) else "",
)
def test_every_game_is_tapped_and_fits_a_small_screen(page, flags, spots, said):
    shown = open_game(page, **flags)
    assert not re.search("Type|Legal moves", page.inner_text("body"))
    for width, height in (320, 568), (720, 340):
        page.set_viewport_size({"width": width, "height": height})
        page.goto(Path("game.html").resolve().as_uri())
        assert said in tap(shown, *spots)
        for part in ".board", ":scope > :last-child":
            box = shown.locator(part).bounding_box()
            assert 0 <= box["x"] <= width - box["width"]
            assert 0 <= box["y"] <= height - box["height"]
        sizes = shown.locator("td").evaluate_all(
            "all => all.flatMap((it) => [it.offsetWidth, it.offsetHeight])"
        )
        assert max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize(
    ("game", "released"),
    [("hexapawn", 3336), ("morris", 168_870), (f"{EXAMPLES}/mancala.py", 16_057)],
)
def test_positions_take_at_most_half_as_much_again_as_they_did_as_text(game, released):
    sections = re.findall("<section.*\n", script(game=game, language="html"))
    assert released / 2 < len("".join(sections).encode()) <= 1.5 * released


def test_a_page_says_how_to_tap_where_that_changes():
    asked = re.findall("Your move: ([^<]*)", script(game="morris", language="html"))
    assert asked[0] == "tap a cell."
    assert set(asked[1:]) == {"tap a piece, then its target."}
    slides = re.findall("<section.*tabindex.*", script(game="morris", language="html"))
    assert len(slides) == len(asked) - 1


def test_a_board_may_shrink_to_nothing():
    members = """
Matches.cells = lambda _, state: [["|"] * state[0]]
Matches.taps = lambda game, state: {m: (0, state[0] - int(m)) for m in game.moves(state)}
"""
    Path("game.py").write_text(MATCHES.read_text() + members)
    generate(Recipe(game="game.py"), "a.html")
    assert verify("a.html").fault is None
    assert not re.search("<[pu] style", Path("a.html").read_text())


def test_a_page_says_how_to_win_and_that_endless_play_is_a_draw():
    assert re.search(
        "to win.*Endless play is a draw", script(game="morris", language="html")
    )
    assert "Endless" not in script(language="html")


def test_a_book_offers_the_move_again_the_solution_and_the_next_puzzle(page):
    shown = open_game(page, game=EXAMPLES / "week.pgn", mate_in=2)
    shown.get_by_text("2. Morphy's problem").click()
    settle(page)
    assert "does not solve it.\n\nNot solved." in tap(shown, (7, 0), (1, 0))
    shown.get_by_text("Try again").click()
    settle(page)
    tap(shown, (7, 0), (7, 1))
    shown.get_by_text("Solution").click()
    settle(page)
    assert shown.locator("td").all_inner_texts().index("♖") == 7 * 8
    assert (
        "The solution: Ra6" in press(shown, "Next move") and "♖" in shown.inner_text()
    )
    assert "bxa6" in press(shown, "Next move") and "♖" not in shown.inner_text()
    assert "Solved" not in shown.inner_text()
    assert "b7" in press(shown, "Next move")
    assert shown.locator("h2").inner_text() == "Solved."
    press(page.locator("footer"), "Restart")
    assert "mate in 2" in shown.inner_text()
    assert "You play Ra6. That is right." in tap(shown, (7, 0), (2, 0))
    assert "White wins. Solved." in tap(shown, (2, 1), (1, 1))
    shown.get_by_text("Next puzzle").click()
    assert "Black to move and mate in 2." in shown.inner_text()
    assert shown.locator("td").all_inner_texts().index("♚") == 2 * 8 + 2


def test_a_puzzle_has_an_address_and_the_list_keeps_the_place(page):
    Path("a.epd").write_text("6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8;\n" * 60)
    shown = open_game(page, game="a.epd")
    page.goto(f"{page.url}#41")
    settle(page)
    assert "Not solved." in tap(shown, (7, 0), (6, 0))
    assert "Puzzle 42." in press(shown, "Next puzzle")
    press(shown, "All the puzzles")
    top = page.locator("#list-42").bounding_box()["y"]
    assert 0 < top < page.viewport_size["height"] - 40


def test_a_finger_off_centre_puts_a_man_down_and_no_pick_survives(page):
    phone = page.context.browser.new_context(
        viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True
    )
    shown = open_game(page := phone.new_page(), game=EXAMPLES / "week.pgn", mate_in=2)
    press(shown, "1. The back rank")
    device = phone.new_cdp_session(page)

    def touch(row, column, across=0, down=0):
        x, y = middle(shown, row, column)
        finger = {"x": x + across, "y": y + down, "radiusX": 14, "radiusY": 14}
        for kind, points in ("touchStart", [finger]), ("touchEnd", []):
            device.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}
            )
        page.wait_for_timeout(60)
        settle(page)
        return shown.locator("td a:visible").count()

    for off in product((-13, 0, 13), repeat=2):
        assert (touch(7, 0, *off), touch(7, 0, *off), page.url[-2:]) == (10, 0, "#1")
    for back in partial(press, shown, "Try again"), page.go_back:
        touch(7, 0)
        touch(6, 0)
        assert "Not solved." in shown.inner_text()
        back()
        settle(page)
        assert (page.url[-2:], shown.locator("td a:visible").count()) == ("#1", 0)
    phone.close()


def test_a_screen_reader_hears_each_move_and_restart_is_in_sight(page):
    shown = open_game(page, game="nim:3,4")
    page.set_viewport_size({"width": 720, "height": 340})
    assert page.get_by_role("link", name="b4", exact=True).count() == 1
    assert "b4 takes 4 from heap b" in tap(shown, (1, 3))
    assert page.get_by_role("link", name="Restart").bounding_box()["y"] < 290


def test_text_stays_text_in_the_browser(page):
    table = sample_games.wordy(["\n\nlow", *sample_games.AWKWARD])
    shown = open_game(page, game=sample_games.write(table, "</title><b>"))
    assert shown.locator("pre").text_content() == table[0][2]
    assert shown.locator("a").all_text_contents() == list(table[0][1])
    shown.get_by_role("link", name="</script>").click()
    assert shown.locator("p:visible").first.inner_text().endswith("O plays </script>.")
    assert page.locator("b").count() == 0


@pytest.mark.parametrize(
    "game",
    [
        "mnk:3,3,3,misere",
        "connect:4,3,3",
        "hexapawn",
        "nim:2,3",
        f"{EXAMPLES}/mancala.py",
    ],
)
def test_every_tap_is_right(game):
    results = []
    for name in "a.html", "a.py":
        generate(Recipe(game=game), name)
        result = verify(name, game=game)
        results.append((result.fault, result.wins, result.draws, result.losses))
    assert results[0] == (None, *results[1][1:])


@given(sample_games.tables(sample_games.texts(nul=False)), sample_games.sides)
def test_random_games_verify(table, side):
    generate(Recipe(game=sample_games.write(table), computer=side), "out.html")
    assert verify("out.html").fault is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r'<a href="#[^"]*"', '<a href=""'),
        (r'(<a href="[^"]*")[^>]*>[^<]*', r"\1>"),
        ("<a href", '<a href="#start" href'),
        ("<section ", "<section hidden "),
        ("<section ", '<section style="display: none" '),
        ('(<section id="[^"]*")', r"\1></section>\1"),
        ("section:target,[^}]*}", ""),
        ("You are X", "You Xre O"),
    ],
)
def test_a_broken_page_fails_both_checks(old, new):
    generate(Recipe(game="hexapawn"), "a.html")
    Path("b.html").write_text(re.sub(old, new, Path("a.html").read_text(), count=1))
    assert (
        verify("a.html").ok,
        verify("b.html").ok,
        diff("a.html", "b.html").same,
    ) == (True, False, False)


@pytest.mark.parametrize(
    "old",
    ["style=--i:3></a>", "<p style=--i:3", "<u style=--i:3", "<td class=X>"],
)
def test_a_tap_or_a_mark_in_the_wrong_place_is_found(old):
    text = script(game="hexapawn", language="html")
    Path("b.html").write_text(
        text.replace(old, old.replace("i:3", "i:0").replace("X", "O"), 1)
    )
    assert not verify("b.html").ok


def test_a_template_of_ones_own_gets_the_same_sections():
    text = (ROOT / "templates" / "html.jinja").read_text()
    Path("mine.jinja").write_text(text.replace("<h2>", '<h2 class="mine">'))
    generate(Recipe(game="hexapawn", template="mine.jinja"), "a.html")
    generate(Recipe(game="hexapawn"), "b.html")
    assert (verify("a.html").fault, diff("a.html", "b.html").same) == (None, True)
    assert verify("a.html").words_judged

    Path("mine.jinja").write_text(text.replace("<h2>", '<h2 class="new">'))
    assert "The template file may have changed" in verify("a.html").report()
    assert diff("a.html", "b.html").same

    Path("mine.jinja").unlink()
    result = verify("a.html")
    assert (result.ok, result.words_judged) == (True, False)
    assert "not judged: mine.jinja is not here" in result.report()


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ("cells = lambda *_: [[1.5]]; taps = lambda *_: {}", "gave the cell 1.5"),
        (
            "cells = lambda *_: [['a']]; taps = lambda *_: {1: [(0, 1)]}",
            "cells on the board",
        ),
        ("cells = lambda *_: [[('a', 'Z')]]; taps = lambda *_: {}", "returned 'Z'"),
    ],
)
def test_bad_cells_and_taps_are_named(members, cause):
    Path("g.py").write_text(
        MATCHES.read_text().replace("    start =", f"    {members}\n    start =")
    )
    with pytest.raises(IfprintError, match=cause):
        generate(Recipe(game="g.py"), "a.html")


def test_a_button_throws_by_the_odds_and_without_javascript_you_tap_your_own(page):
    table = [
        worth_games.throw(low=(1, 1), high=(2, 3)),
        *map(worth_games.ending, (1, 2)),
    ]
    shown = open_game(page, game=worth_games.write(table))
    assert verify("game.html").ok
    for drawn, outcome in (0.24, "low"), (0.26, "high"):
        page.evaluate(f"Math.random = () => {drawn}; location.hash = 'start'")
        settle(page)
        page.wait_for_timeout(
            300
        )  # A tap that came sooner would be half of a double tap.
        assert not shown.get_by_text("low").is_visible()
        shown.get_by_role("button").click()
        page.get_by_text(f"The throw is {outcome}.").wait_for()
    plain = page.context.browser.new_page(java_script_enabled=False)
    plain.goto(page.url.partition("#")[0])
    assert not plain.get_by_role("button").is_visible()
    plain.get_by_role("link", name="high").click()
    assert "X wins by 2." in plain.locator("section:visible").inner_text()
    plain.close()


def test_a_page_that_has_not_loaded_says_so_and_takes_no_tap(plain):
    page = plain
    shown = open_game(page, beatable=[0.5, 0])
    assert not page.get_by_text("is loading").is_visible()
    text = Path("game.html").read_text()
    Path("game.html").write_text(
        text[: text.index("<section", text.index("</section>"))]
    )
    page.reload()
    box = shown.get_by_text("Easy").bounding_box()
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    assert (page.get_by_text("is loading").is_visible(), "#" in page.url) == (
        True,
        False,
    )


def test_a_level_stands_apart_and_a_double_tap_on_the_way_back_picks_none(plain):
    shown = open_game(plain, beatable=[0.5, 0])
    assert re.match(r"(?s)A new game.*\nLevel: Easy\n", press(shown, "Easy"))
    shown.get_by_text("All the levels").click()
    assert plain.evaluate("document.getAnimations().length") == 1


def test_play_again_is_on_the_smallest_screen(page):
    page.set_viewport_size({"width": 320, "height": 568})
    open_game(page, game=f"{EXAMPLES}/chomp.py:3,3")
    page.evaluate("location.hash = document.querySelector('section:has(h2)').id")
    box = page.get_by_role("link", name="Play again").bounding_box()
    assert box["y"] + box["height"] <= 568


@pytest.mark.parametrize(
    ("game", "labels"), [("chomp.py", "a\\a b"), ("mancala.py", ""), ("pegs.py:4", "")]
)
def test_a_users_board_is_labelled_only_as_its_moves_are_named(game, labels):
    text = script(game=str(EXAMPLES / game), language="html")
    assert re.search(r'section::after { content: "([^"]*)"', text)[1][:5] == labels
