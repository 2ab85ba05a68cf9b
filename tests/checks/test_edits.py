"""No edit that a player would notice gets past `verify` or `diff`."""

import io
import re
import zipfile
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator import Recipe, diff, generate, verify
from tests import sample_games
from tests.support import need, script, slow

SMALL = {"start": "1,5,9,2,8,7", "layout": "shared"}


def assert_verify_fails(path):
    assert verify(path, timeout=2).fault


def assert_diff_fails(sound, broken):
    assert diff(sound, sound).same
    assert not diff(sound, broken, timeout=2).same
    assert not diff(broken, sound, timeout=2).same


def seen(source):
    """What a player gets for many lists of answers, bad ones among them."""
    games = []
    for answers in product(["3", "4", "6", " 4 ", "", "1", "x"], repeat=2):
        typed, status = io.StringIO("\n".join([*answers, "6", ""])), 0
        with redirect_stdout(io.StringIO()) as screen, patch("sys.stdin", typed):
            try:
                exec(source, {"__name__": "__main__", "print": limited(print)})
            except BaseException as error:
                status = bool(error.code) if isinstance(error, SystemExit) else "crash"
        games.append((re.sub("\n+", "\n", screen.getvalue()).lstrip("\n"), status))
    return games


def limited(function):
    calls = iter(range(99))
    return lambda *given: (next(calls), function(*given))[1]


@pytest.mark.filterwarnings("ignore")
@settings(max_examples=20)
@given(st.randoms(use_true_random=True))
def test_a_random_edit_that_a_player_would_see_fails_both_checks(random):
    Path("a.py").write_text(text := script(**SMALL))
    at = random.randrange(text.index("def ask"), len(text))
    new = random.choice(["", "", random.choice("0123456789XO \n"), "\\n", "not ", "#"])
    Path("b.py").write_text(
        edited := text[:at] + new + text[at + random.randrange(3) :]
    )
    assume(seen(edited) != seen(text))
    assert_verify_fails("b.py")
    assert not diff("a.py", "b.py", timeout=2).same


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("python", "return move", "return legal[0]"),
        ("python", "if move in legal", 'if move in list("123456789")'),
        ("python", "if move in legal", "if not move or move in legal"),
        ("python", "You are X", "You Xre O"),
        ("bash", "fi\n", ""),
        ("lua", "end\n", ""),
    ],
)
@pytest.mark.parametrize("game_is_there", [True, False])
def test_a_broken_script_is_never_the_same(language, old, new, game_is_there):
    need(language) if language != "python" else None
    table = [("X", {"1": 1, "2": 2}, "start"), ("O", {}, "one"), ("X", {}, "two")]
    text = script(
        language=language,
        **SMALL if game_is_there else {"game": sample_games.write(table)},
    )
    Path("game.py").unlink(missing_ok=True)
    Path("a").write_text(text)
    Path("b").write_text(new.join(text.rsplit(old, 1)))
    assert_diff_fails("a", "b")
    if game_is_there:
        assert verify("a").ok
        assert_verify_fails("b")
        assert not diff("b", "b", timeout=2).same


def test_verify_counts_a_blank_line():
    Path("b.py").write_text(script(**SMALL).replace("O wins.", "\\nO wins."))
    assert "blank line" in verify("b.py").fault.cause


def test_diff_gives_the_answer_that_shows_a_broken_helper():
    Path("a.py").write_text(script())
    Path("b.py").write_text(script().replace("return move", "return legal[0]"))
    assert diff("a.py", "b.py").answers == ("2",)


@pytest.mark.parametrize(
    "change",
    [
        slow(lambda text: text + "try:\n"),
        slow(lambda text: text + "\n\ndef at_unused(said):\n"),
        lambda text: "(move):".join(text.rsplit("(said):", 1)),
    ],
)
def test_a_part_of_an_archive_that_python_could_not_run_fails(change):
    generate(Recipe(layout="shared", start="1,5,9,2"), "a.pyz")
    with zipfile.ZipFile("a.pyz") as old, zipfile.ZipFile("b.pyz", "w") as new:
        for name in old.namelist():
            new.writestr(
                name,
                (str if name == "__main__.py" else change)(old.read(name).decode()),
            )
    assert_verify_fails("b.pyz")
    assert_diff_fails("a.pyz", "b.pyz")
