"""These tests play the pages of guessing games in a browser, by their words and roles."""

from pathlib import Path

import pytest

from generator import Recipe, diff, generate, verify

WORDS = "cat cot cut dog dig hen pig"
PETS = "pet,Does it swim?,Legs?\ncat,no,4\nhen,no,2\nduck,yes,2\notter,yes,4\n"


def wordle(words=WORDS):
    Path("words.txt").write_text("\n".join(words.split()), "utf-8")
    return "wordle:words.txt"


def pets():
    Path("pets.csv").write_text(PETS, "utf-8")
    return "guess:pets.csv"


def visit(page, game, **options):
    generate(Recipe(game=game, **options), "a.html")
    page.goto(Path("a.html").resolve().as_uri())


def shown(page, selector):
    return page.locator(f"section:visible {selector}")


def marks(tiles):
    return "".join(tiles.evaluate_all("all => all.map(tile => tile.dataset.mark)"))


def test_tiles_are_tapped_sent_and_changed(page):
    visit(page, wordle())
    assert page.get_by_text("Your word must be in my list of 7.").is_visible()
    tiles = shown(page, "button")
    guess = "".join(tiles.all_text_contents())
    assert shown(page, "pre").inner_text() == f"Is it {guess}?"
    tiles.nth(0).click()
    assert page.get_by_role("button", name=f"{guess[0]} yellow").is_visible()
    tiles.nth(0).click()
    tiles.nth(1).dblclick()
    tiles.nth(2).dblclick()
    page.get_by_role("button", name="Send").click()
    assert shown(page, "h2").inner_text() == f"It is {guess}."
    assert marks(shown(page, "a i")) == "ggg"

    shown(page, "a").dispatch_event("click")
    tiles.first.wait_for()
    assert marks(tiles) == "ggg"


def test_keys_colour_tiles_and_an_answer_that_fits_none_is_explained(page):
    visit(page, wordle())
    why = page.get_by_text("No word in my list fits that.")
    assert not why.is_visible()
    page.keyboard.type("gGy")
    page.keyboard.press("Enter")
    assert why.is_visible()
    page.keyboard.type("b.y")
    page.keyboard.press("Backspace")
    assert marks(shown(page, "button")) == "..."
    page.keyboard.press("Enter")
    assert not why.is_visible()
    assert marks(shown(page, "a i")) == "..."


def test_a_reload_draws_the_same_rows(page):
    visit(page, wordle())
    page.keyboard.type("...\n")
    letters = shown(page, "[data-mark]").all_text_contents()
    assert len(letters) == 6
    page.reload()
    assert shown(page, "[data-mark]").all_text_contents() == letters


@pytest.mark.parametrize("way", ["undo", "address"])
def test_the_tiles_follow_a_change_of_address_that_no_link_made(page, way):
    visit(page, wordle())
    first = shown(page, "button").all_text_contents()
    page.keyboard.type("...\n")
    if way == "undo":
        page.get_by_role("button", name="Undo").click()
    else:
        page.evaluate("() => { location.hash = 'start' }")
    page.locator("#start button").first.wait_for(timeout=3000)
    assert shown(page, "button").all_text_contents() == first


def test_a_letter_of_several_characters_is_one_tile(page):
    visit(page, wordle("கடல் மரம் பழம்"))
    letters = shown(page, "button").all_text_contents()
    assert len(letters) == 3 and letters[2] in ("ல்", "ம்")
    page.keyboard.type("ggg\n")
    assert shown(page, "a i").all_text_contents() == letters


def test_pegs_show_their_numbers_and_a_wrong_ending_leads_back(page):
    visit(page, "mastermind:3,3")
    page.get_by_role("link", name="no pegs").click()
    assert shown(page, "h2").inner_text() == "It is 333."
    earlier = shown(page, "a")
    earlier.locator("i").first.wait_for()
    assert earlier.locator("i").all_inner_texts() == ["1", "1", "2"]
    page.get_by_role("button", name="No, that is wrong").click()
    assert page.get_by_text("Nothing else in my list fits.").is_visible()
    earlier.dispatch_event("click")
    assert page.get_by_role("link", name="1 black, 1 white").is_visible()


def test_a_key_shows_the_answers_so_far_above_the_next_question(page):
    visit(page, pets(), start="Legs?,2")
    page.get_by_role("link", name="yes").click()
    rows = shown(page, ".asked > *")
    rows.first.wait_for()
    assert rows.all_text_contents() == ["Legs? 2", "Does it swim? yes"]
    assert rows.last.bounding_box()["y"] < shown(page, "h2").bounding_box()["y"]
    # The answer that `--start` gave cannot be changed.
    shown(page, "a[href]").dispatch_event("click")
    assert shown(page, "pre").inner_text() == "Does it swim?"


def test_with_no_script_the_links_play_and_lead_back(tab):
    context = tab.context.browser.new_context(java_script_enabled=False)
    page = context.new_page()
    visit(page, wordle())
    question = shown(page, "pre").inner_text()
    assert not page.get_by_role("button", name="Send").is_visible()
    page.get_by_role("link", name="ggg").click()
    page.get_by_role("button", name="No, that is wrong").press("Enter")
    assert page.get_by_text("Nothing else in my list fits").is_visible()
    shown(page, "a").press("Enter")
    assert shown(page, "pre").inner_text() == question
    context.close()


@pytest.mark.parametrize("game", [wordle, pets, lambda: "mastermind:3,3"])
def test_a_page_plays_as_its_program(game):
    for name in "a.html", "a.py":
        generate(Recipe(game=game()), name)
    assert verify("a.html").fault is None
    assert diff("a.html", "a.py").same


def test_verify_sees_an_earlier_answer_that_leads_nowhere():
    generate(Recipe(game=wordle()), "a.html")
    text = Path("a.html").read_text("utf-8")
    broken = text.replace('asked><a href="#start"', 'asked><a href="#lost"')
    Path("a.html").write_text(broken, "utf-8")
    assert "leads nowhere" in verify("a.html").fault.cause


def test_many_guesses_scroll_below_the_reply(page):
    visit(page, "mastermind:2,8", computer="o")
    last = page.get_by_role("link", name="88")
    last.scroll_into_view_if_needed()
    assert shown(page, "nav").evaluate("box => box.scrollTop") > 0
    assert page.evaluate("scrollY") == 0
