"""A file names its format. Of an earlier one, the play alone is judged."""

import re
import shutil
from pathlib import Path

import pytest

from generator import Recipe, diff, generate, verify
from generator.recipe import FORMAT
from tests.support import ROOT, need, refusal, script, slow

RELEASED = ROOT / "tests" / "released"
STORED = sorted([*RELEASED.rglob("*.html.txt"), *RELEASED.rglob("*.py.txt")])
each_stored = pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)


def unpacked(stored):
    for book in [*RELEASED.rglob("*.csv.txt"), *RELEASED.rglob("*.pgn.txt")]:
        shutil.copy(book, book.stem)
    return Path(shutil.copy(stored, stored.stem))


@each_stored
def test_a_stored_file_verifies_and_says_what_was_not_judged(stored):
    result = verify(unpacked(stored))
    assert result.fault is None
    assert "words and style were not judged" in result.report()


@each_stored
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"(?:(?:[XO]|White) wins|Draw|solved|Out of moves|It is wren)\.", "loses."),
        (
            r"(?<=<td>)(?=<td)|(?<=<td class=X>)X|(?<=>)[♔X](?=<)"
            r"|(?<=\\n\d )\.|a: | \| |at stake|(?<=<pre>)Colour|Swims(?=\?.\))",
            "O",
        ),
    ],
    ids=["result", "board"],
)
def test_a_stored_file_fails_if_its_play_is_changed(stored, old, new):
    path = unpacked(stored)
    text = path.read_text()
    last = list(re.finditer(old, text))[-1]
    path.write_text(text[: last.start()] + new + text[last.end() :])
    assert not verify(path).ok


@pytest.mark.parametrize("name", ["key_6.py", "key_6.html"])
def test_a_stored_key_is_held_to_its_table_as_its_release_read_it(name):
    path = unpacked(RELEASED / "keys" / f"{name}.txt")
    assert verify(path).fault is None
    table = Path("key_6.csv")
    table.write_text(table.read_text().replace("brown/red", "red/brown"))
    assert not verify(path).ok


def test_new_words_or_a_new_style_need_no_copy_of_the_old(monkeypatch):
    text = script(game="hexapawn", language="html").replace("Hexapawn", "Three pawns")
    text = text.replace("</style>", "h2 { color: red }</style>")
    Path("a.html").write_text(re.sub('(?<=class="intro">)[^<]*', "Run!", text))
    assert not verify("a.html").ok
    monkeypatch.setattr("generator.checks.script.read.header.FORMAT", FORMAT + 1)
    assert verify("a.html").ok


def test_a_later_format_is_refused():
    text = script(game="hexapawn").replace(f"format {FORMAT}", f"format {FORMAT + 1}")
    Path("a.py").write_text(text)
    assert "install a later one" in refusal("verify", "a.py")


@pytest.mark.parametrize(
    ("suffix", "tool", "before", "after"),
    [
        ("lua", "lua", "--[[\n", "--]]\n"),
        ("c", "cc", "// \\\n", ""),
        slow("java", "javac", "// \\u000a /*\n", "// */\n"),
        ("js", "node", "// \u2028 /*\n", "// */\n"),
    ],
)
def test_a_line_that_a_comment_swallows_is_not_read(
    suffix, tool, before, after, monkeypatch
):
    need(tool)
    # As in a big script, of which few lines of play are run.
    monkeypatch.setattr(
        "generator.checks.verify.sample_runs.SampleRuns.perform", lambda *_: None
    )
    generate(Recipe(game="nim:2"), f"a.{suffix}")
    text = Path(f"a.{suffix}").read_text()
    line = re.search(r"(?m)^.*wins\..*\n", text)[0]
    Path(f"b.{suffix}").write_text(text.replace(line, before + line + after, 1))
    assert not verify(f"b.{suffix}").ok
    assert not diff(f"a.{suffix}", f"b.{suffix}").same


EXAMPLES = ROOT / "docs" / "examples"
KINDS = {
    "two sides": {"game": "hexapawn", "computer": "x", "coach": True},
    "two people": {"game": "nim:2,2", "computer": "none"},
    "levels": {"game": "connect:3,3,2", "computer": "x", "beatable": "0.5,0"},
    "dice": {"game": "pig:6", "coach": True},
    "own sentences": {"game": f"{EXAMPLES}/mancala.py:3,1", "computer": "x"},
    "coached points": {"game": f"{EXAMPLES}/mancala.py:2,2", "coach": True},
    "solitaires": {"game": f"{EXAMPLES}/sokoban.py", "spare": 0, "coach": True},
    "puzzle": {"game": "nim:1,2", "puzzle": True},
    "book": {"game": f"{EXAMPLES}/week.pgn:1"},
    "guessing": {"game": "mastermind:2,3"},
    "key": {"game": f"guess:{EXAMPLES}/trees.csv"},
    "key with measures": {"game": f"guess:{EXAMPLES}/birds.csv:ask=yes-no"},
    "hidden": {"game": f"{EXAMPLES}/kuhn.py"},
    "hidden solitaire": {"game": f"{EXAMPLES}/monty_hall.py"},
    "you guess": {"game": "mastermind:2,2", "computer": "o", "tries": 2},
}


@pytest.mark.parametrize("suffix", ["py", "pyz", "html"])
@pytest.mark.parametrize(
    "kind", [slow(kind) if kind == "key with measures" else kind for kind in KINDS]
)
def test_the_next_format_still_verifies_every_kind_of_file(kind, suffix, monkeypatch):
    recipe = Recipe(**KINDS[kind])
    generate(recipe, f"a.{suffix}")
    monkeypatch.setattr("generator.checks.script.read.header.FORMAT", FORMAT + 1)
    # Running a script does not depend on its format, and takes most of the time.
    monkeypatch.setattr("generator.checks.script.on_disk.ScriptFile.runner", None)
    result = verify(f"a.{suffix}", game=recipe.game)
    assert (result.fault, result.words_judged) == (None, False)


def test_a_stored_wordle_keeps_the_letters_that_it_had():
    """Its list has a final sigma, which was then a letter of its own."""
    shutil.copy(RELEASED / "words" / "words_6.list", "words_6.txt")
    shutil.copy(RELEASED / "words" / "words_6.script", "words_6.py")
    assert verify("words_6.py").fault is None


def test_format_6_words_a_limit_on_moves_without_at_most():
    for name in "sokoban.py", "sokoban.txt":
        shutil.copy(ROOT / "docs" / "examples" / name, name)
    generate(Recipe(game="sokoban.py", spare=0), "a.py")
    text = Path("a.py").read_text("utf-8")
    assert " in at most 6 moves" in text
    text = text.replace(f"(format {FORMAT})", "(format 6)").replace(" at most ", " ")
    Path("a.py").write_text(text, "utf-8")
    assert verify("a.py").fault is None
    Path("a.py").write_text(text.replace(" in 6 moves", " in 5 moves"), "utf-8")
    assert "6 moves" in verify("a.py").fault.cause
