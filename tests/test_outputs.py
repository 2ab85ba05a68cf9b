"""No command loses anybody's work."""

import os
import shutil
from pathlib import Path

import pytest

from generator import IfprintError, Recipe, generate, grade, tree
from tests.support import ROOT, refusal, script, slow

LATE = {"start": "1,5,9,2,8"}
FIRST = "def choose(position):\n    return position.moves[0]\n"
WRITERS = {
    "a.py": lambda: generate(Recipe(**LATE), "a.py"),
    "a.html": lambda: generate(Recipe(**LATE), "a.html"),
    "a.svg": lambda: tree(Recipe(**LATE), "a.svg"),
    "notes/rules.txt": lambda: grade("rules", feedback="notes", **LATE),
}


def files():
    return {
        str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("name", WRITERS)
def test_a_line_added_to_a_file_of_ours_is_kept(name):
    WRITERS[name]()
    ours = Path(name).read_bytes()
    Path(name).write_bytes(ours + b"7/10\n")
    for _ in range(2):
        WRITERS[name]()
    assert files() == {name: ours, f"{name}.bak": ours + b"7/10\n"}


def test_a_text_that_begins_as_feedback_does_is_kept():
    Path("a.py").write_text("Nobody is perfect at first.")
    generate(Recipe(**LATE), "a.py")
    assert Path("a.py.bak").read_text() == "Nobody is perfect at first."


def test_a_file_of_ours_that_was_put_somewhere_else_is_kept():
    generate(Recipe(computer="x"), "a.py")
    shutil.copy("a.py", "b.py")
    generate(Recipe(), "b.py")
    assert Path("b.py.bak").read_text() == script(computer="x")


def test_a_template_of_ones_own_leaves_no_copies():
    template = str(ROOT / "docs" / "examples" / "perl.jinja")
    for side in "xox":
        generate(Recipe(template=template, computer=side, **LATE), "a.pl")
    assert os.listdir() == ["a.pl"]


def test_with_no_cache_only_the_same_bytes_need_no_copy(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", os.path.join(os.devnull, "cache"))
    for side in "xxo":
        generate(Recipe(computer=side, **LATE), "a.py")
    assert sorted(os.listdir()) == ["a.py", "a.py.bak"]


@pytest.mark.parametrize("step", ["rename", "replace"])
def test_a_full_disk_leaves_the_file_and_no_part_of_a_copy(step, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    Path("a.py").write_text("mine")
    monkeypatch.setattr(os, step, full)
    with pytest.raises(IfprintError, match="No space"):
        generate(Recipe(**LATE), "a.py")
    assert files() == {"a.py": b"mine"}


@pytest.fixture
def a_class():
    Path("class/carol").mkdir(parents=True)
    Path("class/dan").mkdir()
    Path("class/dan/essay.txt").write_text("I ran out of time.")
    for name in "class/alice.py", "class/carol/player.py":
        Path(name).write_text(FIRST)
    Path("adapter.py").write_text(FIRST.replace("position)", "position, student)"))
    os.symlink("class/carol", "link")


@pytest.mark.parametrize(
    "flags",
    [
        "--csv class/alice.py",
        "--csv class/carol/player.py",
        "--csv class/carol/marks.csv",
        "--csv link/marks.csv",
        "--feedback class/carol",
        "--feedback class/dan",
        "--feedback class/carol/notes",
        "--adapter adapter.py --csv class/alice.py",
    ],
)
def test_an_output_among_the_submissions_is_refused(flags, a_class):
    before = files()
    assert "the submission class" in refusal("grade", "class", *flags.split())
    assert files() == before


@pytest.mark.parametrize("adapter", [slow(None), "adapter.py"])
def test_outputs_beside_the_submissions_never_become_students(adapter, a_class):
    flags = {"csv": "class/marks.csv", "feedback": "class/notes", "adapter": adapter}
    for _ in range(3):
        graded = grade("class", **flags, **LATE)
        assert [one.player for one in graded.players] == ["alice", "carol", "dan"]
        for name in "class/marks.csv", "class/notes/alice.txt":
            Path(name).write_text("student,verdict\nalice,changed by the teacher")
