"""What a page shows, how it words it, and that it fits a small screen and its budget."""

import re
from pathlib import Path

import pytest

from generator import Recipe, diff, generate, verify
from generator.support.templates import inlined
from tests.support import ROOT, script
from tests.worth_games import ending, throw, write

EXAMPLES = ROOT / "docs" / "examples"
MORPHY = "chess:kbK5/pp6/1P6/8/8/8/8/R7_w_-_-"

# This shows each position that matches a selector, and returns the text of every part that is
# off the screen or covered, and of every button that is too small for a finger.
FAULTS = """(selector) => {
  const faults = new Set();
  for (const edge of document.querySelectorAll(selector)) {
    location.replace(`#${edge.id}`);
    const section = edge.closest("section");
    const parts = section.querySelectorAll(".board, p, h2, nav a, .back, summary");
    for (const part of [...parts, ...document.querySelectorAll("#undo, #restart")]) {
      const box = part.getBoundingClientRect();
      if (!box.height) continue;
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const isCovered = !part.contains(top) && !part.matches(".board");
      const room = Math.min(box.x, box.y, innerWidth - box.right, innerHeight - box.bottom);
      const side = Math.min(box.width, box.height);
      const isSmall = part.matches("a, button, summary") && side < 44;
      if (isCovered || room < 0 || isSmall) faults.add(part.textContent);
    }
  }
  return [...faults];
}"""


@pytest.mark.parametrize(
    ("recipe", "selector"),
    [
        ({"game": EXAMPLES / "week.pgn", "mate_in": 2}, "section:has(h2)"),
        ({"start": "1,5,9,2", "coach": True}, "section:has(> :first-child .back)"),
    ],
)
def test_the_board_the_reason_and_the_buttons_are_in_view(page, recipe, selector):
    generate(Recipe(**recipe), "game.html")
    page.goto(Path("game.html").resolve().as_uri())
    assert page.locator(selector).count()
    for width, height in (320, 568), (720, 340):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(FAULTS, selector) == []


@pytest.mark.parametrize(
    ("recipe", "bytes_with_no_comforts"),
    [
        ({}, 94_064),
        ({"beatable": [0.5, 0.2, 0]}, 444_450),
        ({"beatable": [0.3], "coach": True}, 164_523),
        ({"game": MORPHY, "horizon": 3}, 106_017),
    ],
)
def test_the_script_and_the_look_add_at_most_8_kb(recipe, bytes_with_no_comforts):
    size = len(script(language="html", **recipe).encode())
    assert size <= bytes_with_no_comforts + 8192


def test_a_style_is_inlined_without_comments_and_with_its_texts_intact():
    style = inlined("page/style/list.css")
    assert 'nav a.solved::after{content:"✓ solved";' in style
    assert "/*" not in style


def asked_before_throws(game, **recipe):
    text = script(game=game, language="html", **recipe)
    return {
        it.replace("&#39;", "'") for it in re.findall("([^>]*)<nav class=dice", text)
    }


def test_each_throw_of_pig_goes_to_the_side_that_has_chosen_to_roll():
    text = script(game="pig:6", language="html")
    found = re.findall("([XO]) rolls: [^<]*</pre><p>([^<]*)<nav class=dice", text)
    assert len(found) == text.count("<nav class=dice")
    assert set(found) == {("X", "Your throw."), ("O", "O's throw.")}
    assert asked_before_throws("pig:6", computer="none") == {"X's throw.", "O's throw."}


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("X", "X", "Throw, then you move."),
        ("O", "O", "Throw, then O moves."),
        ("O", None, "Throw, then O may move."),
        ("X", "O", "The dice are next."),
    ],
)
def test_no_thrower_is_named_where_the_game_names_none(first, second, words):
    choices = [
        (side, {"end": 3}, {}) if side else ending(0) for side in (first, second)
    ]
    table = [throw(low=(1, 1), high=(2, 1)), *choices, ending(1)]
    assert asked_before_throws(write(table)) == {words}


def test_try_again_takes_back_the_failed_move_wherever_it_was_made():
    table = [
        ("X", {"left": 1, "right": 2}, {}),
        ("X", {"fall": 3, "climb": 4}, {}),
        ("X", {"fall": 3, "swim": 4}, {}),
        ending(0),
        ending(1),
    ]
    game = Path(write(table, points=False, solitaire=True))
    game.write_text(game.read_text() + "game = [Table(), Table()]\n")
    text = script(game=str(game), language="html")
    falls = re.findall('<section id="([^"]*)".*"#([^"]*)">fall<', text)
    assert len(falls) == 4
    for prompt, failure in falls:
        assert re.search(f'id="{failure}".*"#{prompt}">Try again<', text)


LABELLED = """
Table.cells = lambda _, state: [["+1", "2"], ["7", "7"]]
Table.taps = lambda game, state: {it: [divmod(int(it) - 1, 2)] for it in game.moves(state)}
"""


def test_a_hint_names_the_cells_as_they_are_labelled(page):
    table = [("X", {"1": 1, "2": 1, "3": 1, "4": 2}, {}), ending(1), ending(2)]
    game = Path(write(table, points=False))
    game.write_text(game.read_text() + LABELLED)
    for name in "a.html", "a.py":
        generate(Recipe(game=str(game), coach=True), name)
    assert verify("a.html").ok
    assert diff("a.html", "a.py").same

    page.goto(Path("a.html").resolve().as_uri())
    page.get_by_text("Hint").click()
    labels = "Best: “+1”, 2, “7” (row 2, column 1)"
    assert page.inner_text(".hint").endswith(labels)
    page.locator("a.best").first.wait_for()
    assert page.locator("a.best").all_inner_texts() == ["+1", "2", "7"]
    page.get_by_role("link", name="4").click()
    assert labels in page.locator("section:visible").inner_text()
