"""Every byte of a page is judged by the rules, or held to what its header makes."""

import re
from pathlib import Path
from random import Random

import pytest

from generator import Recipe, diff, generate, verify
from tests.support import MATCHES, script


def assert_caught(text, old, new):
    changed = re.sub(old, new, text, count=1)
    assert changed != text
    Path("a.html").write_text(text)
    Path("b.html").write_text(changed)
    assert not verify("b.html").ok
    result = diff("a.html", "b.html")
    assert not result.same
    assert result.broken or result.replies[0].split() != result.replies[1].split()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("</style>", "h2 { display: none }\n</style>"),
        ("</style>", "a{display:none}</style>"),
        ("</main>", "</main><p>Cheat!</p>"),
        ("Play again", "Give up"),
        ("<main>\n", "<main>\n<p>Cheat!</p>\n"),
        ("</section>", "<p>Cheat!</section>"),
        ("To play: open", "To play: burn"),
    ],
)
def test_a_changed_frame_is_caught(old, new):
    text = script(game="hexapawn", language="html")
    assert_caught(text, old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r'"3\\a 2\\a 1"', r'"1\\a 2\\a 3"'),
        ("--w: 3", "--w: 4"),
        ("--n: 1", "--n: 9"),
        ("<span tabindex=0 title=a1", "<span tabindex=0 title=c3"),
        ("tap a piece, then its target", "close your eyes"),
        ("to win.</p>", "to win.&#10;Endless play is a draw.</p>"),
        ("</h2>", '</h2><nav class=onward><a href="#start">Next puzzle</a></nav>'),
        ('(<section id=")[^"]*(".*\n)(?=</main>)', r"\g<0>\1extra\2"),
    ],
)
def test_a_page_that_shows_something_else_is_caught(old, new):
    assert_caught(script(game="hexapawn", language="html"), old, new)


def test_diff_needs_no_game_to_see_that_labels_have_changed():
    members = (
        "Matches.cells = lambda _, state: [[state[0], '-', '-']]\n"
        "Matches.taps = lambda it, s: {m: [(0, int(m) - 1)] for m in it.moves(s)}"
    )
    Path("gone.py").write_text(MATCHES.read_text() + members)
    generate(Recipe(game="gone.py"), "a.html")
    Path("gone.py").unlink()
    text = Path("a.html").read_text()
    Path("b.html").write_text(text.replace(r'"1\a 2', r'"2\a 1'))
    assert diff("a.html", "a.html").same
    assert not diff("a.html", "b.html").same


@pytest.mark.parametrize("game", ["hexapawn", "nim:1,2"])
def test_a_page_that_lacks_any_one_tag_or_has_it_twice_fails(game):
    text = script(game=game, language="html")
    tags = list(re.finditer("<[^!>]*>", text))
    for tag in Random(0).sample(tags, 12):
        for new in "", tag[0] * 2:
            Path("b.html").write_text(text[: tag.start()] + new + text[tag.end() :])
            assert not verify("b.html").ok, (tag, new)
