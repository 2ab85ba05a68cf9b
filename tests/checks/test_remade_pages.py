"""A page's play is judged by the rules, and its words by making it again."""

import re
from pathlib import Path

import pytest

from generator import Limits, Recipe, diff, generate, verify
from generator.recipe import FORMAT
from tests.support import MATCHES, script


def of_an_earlier_format(text):
    return text.replace(f"format {FORMAT}", f"format {FORMAT - 1}")


def verified(text):
    Path("a.html").write_text(text, encoding="utf-8")
    return verify("a.html")


def test_a_changed_word_is_reported_with_its_line():
    text = script(game="hexapawn", language="html")
    line = text.count("\n", 0, text.index("Play again")) + 1
    cause = verified(text.replace("Play again", "Give up")).fault.cause
    assert re.search(f"line {line}, expected .*Play again.* but got .*Give up", cause)


def test_new_sentences_and_buttons_are_no_concern_of_the_judge_of_play():
    text = script(game="hexapawn", language="html")
    text = text.replace("<br>O plays", "<br>A bold try.<br>O plays")
    text = text.replace("</section>", "<p>Well?<button>Undo</button></section>")
    assert "not what its header makes" in verified(text).fault.cause
    assert verified(of_an_earlier_format(text)).ok


@pytest.mark.parametrize(
    ("flags", "old", "new", "cause"),
    [
        ({"game": "hexapawn"}, r"O plays \w+", "O plays a3a1", "a legal reply"),
        ({"game": "hexapawn"}, "style=--i:3></a>", "style=--i:0></a>", "the taps"),
        ({"game": "hexapawn"}, "<u style=--i:3", "<u style=--i:0", "a mark on"),
        ({"game": "hexapawn"}, "O wins", "X wins", "the result"),
        ({"game": "pig:4"}, "data-odds=1", "data-odds=2", "the odds"),
        ({"game": "nim:1,2", "coach": True}, ">Best: ", ">Best: a1, ", "the hint"),
        ({"game": "nim:1,2", "puzzle": True}, '"#s-', '"#t-', "leads nowhere"),
        ({"game": "nim:1,2", "puzzle": True}, r"solution: \w+", "a1", "the solution"),
    ],
)
def test_the_play_is_judged_without_the_compiler(flags, old, new, cause):
    text = of_an_earlier_format(script(language="html", **flags))
    assert cause in verified(re.sub(old, new, text, count=1)).fault.cause


def test_a_page_from_an_object_is_made_again_from_the_object():
    names = {}
    exec(MATCHES.read_text(), names)
    game = names["game"]
    generate(Recipe(game=game), page := Path("a.html"))
    assert verify(page, game=game).words_judged
    page.write_text(page.read_text().replace("Play again", "Give up"))
    assert not verify(page, game=game).ok


def test_a_page_too_big_to_make_again_says_so(monkeypatch):
    generate(Recipe(game="hexapawn"), "a.html")
    monkeypatch.setattr(
        "generator.checks.script.on_disk.ScriptFile.require_within", lambda *_: None
    )
    result = verify("a.html", limits=Limits(max_lines=5))
    assert (result.ok, result.words_judged) == (True, False)
    assert "could not be made again" in result.report()


def test_diff_needs_no_game_to_see_that_the_style_has_changed():
    Path("gone.py").write_text(MATCHES.read_text())
    generate(Recipe(game="gone.py"), "a.html")
    Path("gone.py").unlink()
    text = Path("a.html").read_text()
    Path("b.html").write_text(text.replace("</style>", "h2 { display: none }</style>"))
    assert "h2 { display: none }" in diff("a.html", "b.html").replies[1]


def test_a_page_is_made_again_only_while_its_player_is_there_and_steady():
    player = Path("player.py")
    player.write_text("def choose(position):\n    return position.moves[0]\n")
    generate(Recipe(strategy="player.py"), page := Path("a.html"))
    assert verify(page).words_judged

    player.write_text(
        "import secrets\n\ndef choose(position):\n    return secrets.choice(position.moves)\n"
    )
    result = verify(page)
    assert (result.ok, result.words_judged) == (True, False)

    player.unlink()
    assert "player.py is not here" in verify(page).report()
