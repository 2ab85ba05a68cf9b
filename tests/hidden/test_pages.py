"""A hidden game's page shows the person their own turns and the ending, and nothing else."""

import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from tests.support import ROOT, ifprint, refusal

EXAMPLES = ROOT / "docs" / "examples"
POKER = ROOT / "generated" / "kuhn.html"

CUPS = """
class game:
    name = "Cups"
    hidden = solitaire = True
    start = 0, 0  # These are the cup with the pea, and the cup that is lifted.

    def turn(self, state):
        return "X" if state[0] else "chance"

    def moves(self, state):
        pea, lifted = state
        if lifted:
            return {}
        return {cup: (pea, cup) if pea else (cup, 0) for cup in (1, 2, 3)}

    def winner(self, state):
        return "X" if state[0] == state[1] else None

    def show(self, state):
        return f"It was under cup {state[0]}." if state[1] else "Three cups."

    def cells(self, state):
        pea, lifted = state
        return [["o" if cup == pea and lifted else "?" for cup in (1, 2, 3)]]

    def taps(self, state):
        return {cup: [(0, cup - 1)] for cup in self.moves(state)}
"""


def write(game, *flags):
    """Write a game's page, and return what `generate` said."""
    return ifprint("generate", "--game", game, "-o", "game.html", *flags)


def visit(page, path="game.html"):
    page.goto(Path(path).resolve().as_uri())


def deal(page, *draws):
    """Start again, with these numbers in place of the next random ones."""
    page.evaluate("draws => { Math.random = () => draws.shift() ?? 0; }", list(draws))
    page.locator("footer a").dispatch_event("click")


def play(page, *moves):
    """Follow the links of these moves, without the wait that a finger needs."""
    for move in moves:
        link = page.locator("main").get_by_role("link", name=move, exact=True)
        link.dispatch_event("click")


def lines(page):
    return [line.strip() for line in page.inner_text("main").split("\n") if line]


def test_deals_that_look_alike_leave_the_same_page_and_address(page):
    visit(page, POKER)
    address = page.url
    entries = page.evaluate("history.length")
    seen = []
    for draw in 0.1, 0.2:  # The person has the Jack, against the Queen or the King.
        deal(page, draw, 0.999)
        assert lines(page) == ["You hold the Jack.", "Your move:", "check", "bet"]
        seen.append(page.inner_html("main"))
    assert seen[0] == seen[1]
    assert not re.search("Queen|King", seen[0])

    page.get_by_role("link", name="check").click()
    assert lines(page)[:3] == ["X checks.", "O bets.", "You hold the Jack."]
    page.get_by_role("link", name="fold").click()
    assert lines(page) == [
        "X checks. O bets.",
        "X folds.",
        "You hold the Jack.",
        "O wins by 1.",
    ]
    assert not re.search("own dice|Back|Throw|Solution", page.inner_text("body"))

    page.get_by_role("link", name="Play again").click()
    assert lines(page) == ["You hold the Jack.", "Your move:", "check", "bet"]
    assert page.url == address
    assert page.evaluate("history.length") == entries


def test_the_computer_picks_by_its_odds(page):
    visit(page, POKER)
    answers = Counter()
    for draw in 0.1, 0.3, 0.4, 0.6, 0.7, 0.9:
        deal(page, 0.1, draw)  # The computer has the Queen.
        play(page, "bet")
        answers[lines(page)[1]] += 1
    assert answers == {"O folds.": 4, "O calls.": 2}


def test_a_double_tap_plays_one_move(page):
    write("mastermind:2,2", "--computer", "o")
    visit(page)
    deal(page, 0.99)
    page.get_by_role("link", name="11").dblclick()
    assert page.inner_text("main").count("You play") == 1


def test_a_solitaire_is_played_to_its_end(page):
    write(EXAMPLES / "monty_hall.py")
    visit(page)
    deal(page, 0.9)
    play(page, "1")
    assert lines(page)[:2] == ["You play 1.", "The host opens door 2: a goat."]
    play(page, "switch")
    assert lines(page)[-2:] == ["You open door 3. The car is behind door 3.", "Solved."]


def test_earlier_guesses_stay_in_view_until_the_next_deal(page):
    write("mastermind:2,2", "--computer", "o", "--tries", "3")
    visit(page)
    deal(page, 0.99)
    play(page, "11", "11", "12")
    assert lines(page) == [
        "You play 11. 0b0w",
        "You play 11. 0b0w",
        "You play 12.",
        "1b0w",
        "It was 22.",
        "Not solved.",
    ]
    deal(page)
    assert lines(page)[0] == "Your move:"


def test_without_javascript_the_page_says_so_and_shows_no_deal(page):
    browser = page.context.browser
    with browser.new_context(java_script_enabled=False) as context:
        tab = context.new_page()
        tab.goto(POKER.as_uri())
        text = tab.inner_text("body")
    assert "needs JavaScript" in text
    assert "Jack-Queen" not in text
    assert "You hold" not in text


def test_cells_that_keep_the_secret_are_tapped(page):
    Path("cups.py").write_text(CUPS)
    assert "show more" not in write("cups.py")
    visit(page)
    deal(page, 0.5)
    page.locator(".board td").nth(1).click()
    assert page.locator(".board td").all_inner_texts() == ["?", "o", "?"]
    assert page.inner_text("h2") == "Solved."


@pytest.mark.parametrize(
    "old, new",
    [
        ("cup == pea and lifted", "cup == pea"),
        ("in self.moves(state)}", "in self.moves(state) if cup != state[0]}"),
        ('f"It was under cup {state[0]}."', '"It is over."'),
    ],
)
def test_cells_or_taps_that_show_more_than_the_text_are_left_out(old, new):
    Path("cups.py").write_text(CUPS.replace(old, new))
    assert "show more than the person's text" in write("cups.py")
    assert "<table" not in Path("game.html").read_text("utf-8")


def test_a_template_is_refused_only_if_it_cannot_hide(page):
    stock = (ROOT / "templates" / "html.jinja").read_text("utf-8")
    Path("copy.jinja").write_text(stock.replace(" and not hides", ""), "utf-8")
    write(EXAMPLES / "monty_hall.py", "--template", "copy.jinja")
    visit(page)
    assert lines(page) == ["[1] [2] [3]", "Your move:", "1", "2", "3"]

    Path("bare.jinja").write_text(
        "{% for s in steps %}{{ s.buttons[0].odds }}{% endfor %}"
    )
    flags = "--template", "bare.jinja", "-o", "bare.html"
    message = refusal("generate", "--game", EXAMPLES / "monty_hall.py", *flags)
    assert "would show its secrets" in message


def test_a_page_is_verified_and_plays_as_its_program_does():
    game = shutil.copy(EXAMPLES / "kuhn.py", "kuhn.py")
    write(game)
    assert "A best response gains nothing" in ifprint("verify", "game.html")
    ifprint("generate", "--game", game, "-o", "game.py")
    assert "same" in ifprint("diff", "game.html", "game.py")


@pytest.mark.parametrize(
    "old, new, fault",
    [
        ("data-odds=2>fold", "data-odds=3>fold", "the computer peeks"),
        ("<p><pre>You hold", "<p>O has the King.<pre>You hold", "the sentences"),
        ("data-odds=1>Jack-Queen", "data-odds=2>Jack-Queen", "the odds"),
        ("<main hidden>", "<main>", "not what its header makes"),
    ],
)
def test_verify_finds_a_page_that_leaks_or_cheats(old, new, fault):
    write(shutil.copy(EXAMPLES / "kuhn.py", "kuhn.py"))
    text = Path("game.html").read_text("utf-8")
    assert old in text
    Path("game.html").write_text(text.replace(old, new, 1), "utf-8")
    assert fault in ifprint("verify", "game.html", status=1)
