import re
from pathlib import Path

import pytest
from hypothesis import given

from generator import Recipe, generate, verify
from tests import sample_games
from tests.support import ROOT


def open_game(page, **recipe):
    generate(Recipe(language="html", **recipe), "game.html")
    page.goto(Path("game.html").resolve().as_uri())
    return page.locator("section:visible")


def cells(section):
    return "".join(section.locator("td").all_inner_texts())


def test_a_game_is_clicked_taken_back_and_played_again(page):
    shown = open_game(page)
    assert "<script" not in Path("game.html").read_text()
    for move in "124":
        shown.get_by_role("link", name=move).click()
    assert cells(shown) == "XXOXO6O89"
    assert "O wins." in shown.inner_text()
    assert shown.get_by_role("link").count() == 0
    page.go_back()
    assert cells(shown) == "XXO4O6789"
    page.get_by_role("link", name="Play again").click()
    assert cells(shown) == "123456789"


def test_the_keyboard_is_enough(page):
    shown = open_game(page)
    for board in "X234O6789", "XXO4O6789":
        page.keyboard.press("Tab")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert cells(shown) == board


@pytest.mark.parametrize(
    "game", ["tic-tac-toe", "mnk:4,3,3", "connect:4,4,3", "nim:3,4"]
)
def test_it_fits_a_phone_and_a_finger(page, game):
    shown = open_game(page, game=game)
    for link in shown.locator("a").all():
        box = link.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= 360


def test_a_click_anywhere_in_a_column_drops_a_mark(page):
    shown = open_game(page, game="connect:3,3,3")
    shown.locator("td").nth(2).click()
    assert cells(shown)[8] == "X"


def test_text_stays_text_in_the_browser(page):
    table = sample_games.wordy(sample_games.AWKWARD)
    shown = open_game(page, game=sample_games.write(table, "</title><b>"))
    assert shown.locator("pre").text_content() == table[0][2]
    assert shown.locator("a").all_text_contents() == list(table[0][1])
    shown.get_by_role("link", name="</script>").click()
    assert shown.locator(".said").text_content() == "O plays </script>.\n"
    assert page.locator("b").count() == 0


@pytest.mark.parametrize(
    "game", ["tic-tac-toe", "mnk:4,3,3", "connect:4,4,3", "hexapawn"]
)
def test_every_link_is_right(game):
    results = []
    for language in "html", "python":
        generate(Recipe(game=game, language=language), "out")
        result = verify("out")
        results.append((result.fault, result.wins, result.draws, result.losses))
    assert results[0] == (None, *results[1][1:])


@given(sample_games.tables(sample_games.texts(nul=False)), sample_games.sides)
def test_random_games_verify(table, side):
    generate(
        Recipe(game=sample_games.write(table), computer=side, language="html"), "out"
    )
    assert verify("out").fault is None


def test_a_board_keeps_its_first_line_end(page):
    table = [("X", {"go": 1}, "\n\nlow"), ("O", {}, "")]
    shown = open_game(page, game=sample_games.write(table))
    assert shown.locator("pre").text_content() == "\n\nlow"


def test_the_column_numbers_do_not_look_like_a_row(page):
    cells = open_game(page, game="connect:3,3,3").locator("td")
    border = "it => getComputedStyle(it).borderBottomWidth"
    assert (cells.first.evaluate(border), cells.last.evaluate(border)) == ("2px", "0px")


def test_a_page_template_that_knows_no_intro_still_shows_it():
    source = (ROOT / "templates" / "html.jinja").read_text()
    older = re.sub(r"{% if intro.*?{% endif %}", "", source, flags=re.S)
    Path("old.jinja").write_text(older)
    generate(Recipe(game="nim:2,2", template="old.jinja"), "out.html")
    assert "a1 takes 1 from heap a" in Path("out.html").read_text()
    assert verify("out.html").ok
