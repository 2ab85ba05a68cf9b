"""What a page's script adds to its links, in Chromium."""

import html
import time
from pathlib import Path

import pytest

from generator import Recipe, generate
from tests.support import ROOT, slow

EXAMPLES = ROOT / "docs" / "examples"
BOOK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8;\n6k1/5ppp/8/8/8/8/8/1R2K3 w - - bm Rb8;\n"

#: In this game any of some moves is made three times, and the board lists them.
WALK = """
class game:
    name = "Walk"
    start = ()
    solitaire = True

    def moves(self, state):
        return {{move: (*state, move) for move in {moves!r} if len(state) < 3}}

    def winner(self, state):
        return "X"

    def show(self, state):
        return "Path: " + " ".join(state)
"""


def visit(page, name="game.html", **recipe):
    generate(Recipe(**recipe), name)
    page.goto("about:blank")
    page.goto(Path(name).resolve().as_uri())
    return page.locator("section:visible")


def walk(page, *moves):
    Path("walk.py").write_text(WALK.format(moves=moves))
    return visit(page, game="walk.py").locator("pre")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def cells(shown):
    return "".join(it.strip() or "." for it in shown.locator("td").all_inner_texts())


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def undo(frame):
    before = frame.evaluate("location.hash")
    frame.get_by_role("button", name="Undo").press("Enter")
    frame.wait_for_function("before => location.hash != before", arg=before)


@pytest.fixture
def phone(page):
    """A touch screen, on a processor that is slowed four times."""
    size = {"width": 360, "height": 640}
    browser = page.context.browser
    with browser.new_context(viewport=size, has_touch=True, is_mobile=True) as context:
        tab = context.new_page()
        tab.device = context.new_cdp_session(tab)
        tab.device.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        yield tab


def touch(phone, *strokes, gap):
    """Make each stroke through its points, timed as a screen would however busy we are."""
    start = time.time()
    for count, points in enumerate(strokes):
        moment = start + count * gap
        time.sleep(max(0, moment - time.time()))
        kinds = ["touchStart"] + ["touchMove"] * (len(points) - 1)
        events = [(kind, [{"x": x, "y": y}]) for kind, (x, y) in zip(kinds, points)]
        for kind, fingers in *events, ("touchEnd", []):
            event = {"type": kind, "touchPoints": fingers, "timestamp": moment}
            phone.device.send("Input.dispatchTouchEvent", event)
    phone.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")


def test_undo_agrees_with_back_forward_and_a_reload(page):
    shown = visit(page, game="mnk:2,2,2", computer="none")
    assert page.locator("#undo").is_disabled()
    press(page, "1", "2", "3")
    undo(page)
    assert cells(shown) == "XO34"
    page.go_forward()
    page.reload()
    undo(page)
    page.go_back()
    assert cells(shown) == "X234"
    undo(page)
    assert cells(shown) == "1234"
    assert page.locator("#undo").is_disabled()


@pytest.mark.parametrize("history", ["", slow("history.go = () => {}")])
def test_undo_takes_throws_back_too_in_a_sandbox_that_refuses_storage(page, history):
    generate(Recipe(game="pig:6"), "game.html")
    text = html.escape(Path("game.html").read_text("utf-8"))
    frame = f'<iframe sandbox=allow-scripts height=600 srcdoc="{text}"></iframe>'
    Path("outer.html").write_text(f"<meta charset=utf-8>{frame}", "utf-8")
    page.goto(Path("outer.html").resolve().as_uri())
    inner = page.frames[1]
    inner.evaluate(f"Math.random = () => 0.2; {history}; null")
    shown = inner.locator("section:visible")
    start = shown.inner_text()
    inner.get_by_role("link", name="roll").click()
    inner.get_by_role("button", name="Throw").press("Enter")
    assert "2" in shown.inner_text()
    undo(inner)
    assert shown.inner_text() == start


def test_a_file_plays_in_a_sandbox_that_refuses_its_links(page):
    generate(Recipe(game="mnk:2,2,2", computer="none"), "game.html")
    Path("outer.html").write_text(
        "<iframe sandbox=allow-scripts src=game.html></iframe>"
    )
    page.goto(Path("outer.html").resolve().as_uri())
    inner = page.frames[1]
    inner.get_by_role("link", name="1").press("Enter")
    inner.locator("p:focus").get_by_text("X plays 1.").wait_for()
    undo(inner)
    assert cells(inner.locator("section:visible")) == "1234"


@pytest.mark.slow
def test_undo_counts_the_rounds_of_a_game_that_repeats(page):
    visit(page, game="pig:6")
    page.evaluate("Math.random = () => 0; null")
    press(page, *[*"roll", "Enter", "Enter"] * 2)
    page.evaluate("history.go(-3)")
    page.wait_for_function("history.state.length == 4")
    undo(page)
    assert page.locator("#undo").is_disabled()


def test_a_typed_move_waits_if_it_is_the_start_of_another(page):
    path = walk(page, "1", "12", "go on")
    press(page, "1")
    assert (path.inner_text(), page.inner_text("output")) == ("Path: ", "1")
    press(page, "Escape", "Control+1", "G", "x", "Backspace", *"o on", "1", "Enter")
    assert (path.inner_text(), page.inner_text("output")) == ("Path: go on 1", "")
    assert "You play 1." in page.locator(":focus:not([style])").inner_text()
    press(page, "1")
    page.get_by_text("Path: go on 1 1", exact=True).wait_for()


@pytest.mark.parametrize(
    ("typed", "played"),
    [slow("bxc3", "bxc3"), ("Bxc3", "Bxc3"), ("kf2", "Kf2"), ("Nb3", None)],
)
def test_chess_is_typed_in_either_case(page, typed, played):
    game = "chess:7k/8/8/8/8/2p5/1P1B4/4K3 w"
    shown = visit(page, game=game, computer="none", horizon=1)
    press(page, *typed)
    text = shown.inner_text()
    assert f"plays {played}" in text if played else "plays" not in text


@pytest.mark.parametrize(
    ("moves", "played"),
    [
        (("up", "left", "wait"), "up left"),
        slow(("North", "West"), "North West"),
        (("n", "w"), "n w"),
        slow(("u", "l", "d"), "u l"),
        (("n", "w", "a"), ""),
    ],
)
def test_arrow_keys_play_directions(page, moves, played):
    path = walk(page, *moves)
    press(page, "ArrowUp", "ArrowRight", "ArrowLeft")
    assert path.inner_text() == f"Path: {played}"


@pytest.mark.slow
def test_a_swipe_plays_and_a_button_may_be_tapped_again(phone):
    path = walk(phone, "left", "right")
    x, y = middle(path)
    touch(phone, [(x, y), (x - 40, y), (x - 80, y)], gap=0)
    button = middle(phone.get_by_role("link", name="right"))
    touch(phone, [button], [button], [button], gap=0.15)
    assert path.inner_text() == "Path: left right right"


def test_quick_taps_count_and_a_double_tap_plays_once(phone):
    shown = visit(phone, game="connect:3,2,3", computer="none")
    first, second, third = ([middle(shown.locator("td").nth(n))] for n in range(3))
    touch(phone, first, second, third, third, gap=0.05)
    assert cells(shown) == "...XOX"


@pytest.mark.slow
def test_a_double_tap_on_a_level_plays_no_move(phone):
    shown = visit(phone, start="1,5", beatable=[0.5, 0])
    touch(phone, [middle(shown.get_by_text("Easy"))], gap=0)
    start = cells(shown)
    cell = [middle(shown.get_by_role("link", name="3"))]
    phone.go_back()
    # The level's button is put where that cell will be.
    place = "position: fixed; translate: -50% -50%; left: {}px; top: {}px"
    phone.add_style_tag(content=f"nav a[id] {{ {place.format(*cell[0])} }}")
    touch(phone, cell, cell, gap=0.4)
    assert cells(shown) == start
    phone.wait_for_timeout(600)
    touch(phone, cell, gap=0)
    assert cells(shown) != start
    phone.get_by_role("link", name="Restart").press("Enter")
    assert cells(shown) == start


def test_a_list_remembers_what_was_solved_and_not_what_was_watched(page):
    Path("a.epd").write_text(BOOK)
    shown = visit(page, game="a.epd")
    press(page, "1", *"ra7")
    shown.get_by_role("link", name="Solution").press("Enter")
    shown.get_by_role("link", name="Next move").press("Enter")
    assert "Solved." in shown.inner_text()
    shown.get_by_role("link", name="Next puzzle").press("Enter")
    press(page, *"rb8")
    page.reload()
    assert [it.get_attribute("id") for it in page.locator(".solved").all()] == [
        "list-2"
    ]
    visit(page, "other.html", game="a.epd")
    assert page.locator(".solved").count() == 0


@pytest.mark.slow
def test_own_dice_are_remembered_and_typed(page):
    shown = visit(page, game="pig:6")
    press(page, *"roll")
    page.get_by_label("Use my own dice").check()
    visit(page, game="pig:6")
    press(page, *"roll3")
    assert page.get_by_label("Use my own dice").is_checked()
    assert "3" in shown.locator("p:visible").first.inner_text()


def test_a_hint_marks_its_moves_until_the_next_move(page):
    shown = visit(page, coach=True, start="1,5,2,3")
    shown.get_by_text("Hint").click()
    assert page.locator(".best").inner_text() == "7"
    press(page, "7")
    undo(page)
    assert page.locator(".best, [open]").count() == 0


def test_a_hidden_game_is_typed(page):
    shown = visit(page, game=EXAMPLES / "monty_hall.py")
    press(page, "2", *"switch")
    assert shown.locator("h2").count() == 1
    assert "#" not in page.url
