"""A page plays in Firefox too, with JavaScript and without."""

from pathlib import Path

import pytest

from generator import Recipe, generate
from tests.support import ROOT, need_module

# Firefox takes several seconds to start.
pytestmark = pytest.mark.slow


def visit(firefox, **recipe):
    generate(Recipe(**recipe), "game.html")
    firefox.get(Path("game.html").resolve().as_uri())


def find(firefox, selector):
    found = firefox.find_elements("css selector", selector)
    return next(element for element in found if element.is_displayed())


def wait_for(firefox, words):
    waiting = need_module("selenium.webdriver.support.wait")
    wait = waiting.WebDriverWait(firefox, 10, poll_frequency=0.05)
    wait.until(lambda _: words in find(firefox, "main").text)


def actions(firefox):
    return need_module("selenium.webdriver").ActionChains(firefox, duration=0)


def test_moves_are_typed_tapped_once_and_taken_back(firefox):
    visit(firefox, game="connect:3,2,3", computer="none")
    actions(firefox).send_keys("1").perform()
    wait_for(firefox, "X plays 1.")
    actions(firefox).double_click(find(firefox, "td:nth-child(2) a")).perform()
    wait_for(firefox, "O plays 2.")
    find(firefox, "#undo").click()
    wait_for(firefox, "X plays 1.")
    firefox.forward()
    wait_for(firefox, "O plays 2.")


def test_a_hidden_game_is_played(firefox):
    visit(firefox, game=ROOT / "docs" / "examples" / "monty_hall.py")
    actions(firefox).send_keys("2switch").perform()
    wait_for(firefox, "The car is behind")


def test_the_links_play_in_a_frame_that_runs_no_script(firefox):
    generate(Recipe(game="mnk:2,2,2", computer="none"), "game.html")
    frame = "<iframe sandbox=allow-same-origin height=600 src=game.html></iframe>"
    Path("outer.html").write_text(frame)
    firefox.get(Path("outer.html").resolve().as_uri())
    firefox.switch_to.frame(0)
    find(firefox, "td a").click()
    wait_for(firefox, "X plays 1.")
    assert not firefox.find_element("id", "undo").is_displayed()
