"""These tests grade a class as it is handed in: each student alone, and no file guessed."""

import csv
import io
import zipfile
from pathlib import Path

import pytest

from generator import grade
from generator.grading.grade import ClassRows
from tests.support import call, slow

LATE = {"start": "1,5,9,2,8,7,3", "computer": "o"}
GOOD = "def choose(position):\n    return '6'\n"
BAD = "def choose(position):\n    return '4'\n"
CS50 = "def minimax(board):\n    return (1, 2)\n"
RUNNER = "import pygame\nfrom tictactoe import minimax\n"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


def packed(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def verdicts(name="class", **flags):
    return {one.player: one.verdict for one in grade(name, **LATE, **flags).players}


@pytest.mark.parametrize(
    "form", ["zip", "zips", slow("deep"), "deep zip", slow("zip in a folder")]
)
def test_every_kind_of_export_gives_the_same_grades(form):
    ann = {"tictactoe.py": CS50, "runner.py": RUNNER}
    ben = {"work/player.py": BAD}
    files = {f"ann/{name}": text for name, text in ann.items()}
    files |= {f"ben/{name}": text for name, text in ben.items()}
    files["__MACOSX/ann/._tictactoe.py"] = "junk"
    deep = {f"export/week 3/{name}": text for name, text in files.items()}
    write(
        {
            "zip": {"class.zip": packed(files)},
            "zips": {"class/ann.zip": packed(ann), "class/ben.ZIP": packed(ben)},
            "deep": {f"class/{name}": text for name, text in deep.items()},
            "deep zip": {"class.zip": packed(deep)},
            "zip in a folder": {
                "class/ann/a.zip": packed(ann),
                "class/ben/b.zip": packed(ben),
            },
        }[form]
    )
    name = "class.zip" if Path("class.zip").exists() else "class"
    assert verdicts(name) == {"ann": "perfect", "ben": "blunders"}


def test_the_assignments_runner_is_no_student_and_is_not_passed_over_in_silence():
    write(
        {
            "class/ann.py": GOOD,
            "class/runner.py": "import pygame",
            "class/notes.txt": "",
        }
    )
    _, report, said = call(
        "grade", "class", "--start", LATE["start"], "--computer", "o"
    )
    assert "runner" not in report
    assert ("class/runner.py" in said, "class/notes.txt" in said) == (True, True)
    assert "1 of 1, ann: perfect" in said


def test_where_two_files_could_be_the_player_the_report_says_so():
    write(
        {
            "class/ann/first_try.py": CS50.replace("2", "0"),
            "class/ann/tictactoe.py": CS50,
        }
    )
    write({"class/ben/a.py": GOOD, "class/ben/b.py": BAD})
    ann, ben = grade("class", csv="marks.csv", **LATE).players
    assert (ann.verdict, ann.file) == ("perfect", "class/ann/tictactoe.py")
    assert "not class/ann/first_try.py" in ann.remark
    assert "more than one player: a.py, b.py" in ben.error
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        row = next(csv.DictReader(file))
    assert (row["file"], row["remark"]) == (ann.file, ann.remark)
    assert (row["draws vs casual"], float(row["ms per move"]) < 1000) == ("1.000", True)


def test_a_student_meets_no_classmates_file_and_the_folder_stays_as_it_is():
    keeps = """import pathlib
cache = pathlib.Path("cache.txt")
cache.exists() or cache.write_text("{}")
def choose(position):
    return cache.read_text()
"""
    write({"class/ann.py": keeps.format(6), "class/zed.py": keeps.format(4)})
    write({"class/copycat.py": "from ann import choose"})
    before = sorted(Path().rglob("*"))
    assert verdicts() == {"ann": "perfect", "copycat": "broken", "zed": "blunders"}
    assert sorted(Path().rglob("*")) == before


def test_an_adapter_loads_each_students_own_file():
    adapter = (
        "choose = lambda position, student: student.load('player').choose(position)"
    )
    write({"class/player.py": GOOD, "class/bob.py": BAD, "adapter.py": adapter})
    assert verdicts(adapter="adapter.py") == {"bob": "blunders", "player": "perfect"}


def test_no_file_is_graded_for_two_students():
    write({"class/ann.py": GOOD, "class/cid/notes.txt": ""})
    Path("class/ben.py").symlink_to("ann.py")
    Path("class/cid/mine.py").symlink_to("../ann.py")
    assert verdicts() == {"ann": "perfect", "ben": "broken", "cid": "broken"}


def test_a_bad_zip_costs_only_its_own_row_and_stays_in_its_folder(monkeypatch):
    monkeypatch.setattr("generator.players.files.MOST_MEGABYTES", 1)
    outside = Path("outside.py").resolve()
    write(
        {
            "class/big.zip": packed({"a.py": GOOD + "#" * 2**21}),
            "class/climbs.zip": packed({f"../../../..{outside}": GOOD}),
            "class/torn.zip": packed({"a.py": GOOD})[:30],
        }
    )
    big, climbs, torn = grade("class", **LATE).players
    assert ("over 1 MB" in big.error, "cannot unpack" in torn.error) == (True, True)
    assert (climbs.verdict, outside.exists()) == ("perfect", False)


def test_ctrl_c_keeps_every_row(monkeypatch):
    write({"class/ann.py": GOOD, "class/ben.py": GOOD})
    verdicts(csv="marks.csv")
    whole = Path("marks.csv").read_text()
    add = ClassRows.add
    write({"class/ben.py": "while True: pass"})

    def add_and_stop(*given):
        add(*given)
        raise KeyboardInterrupt

    monkeypatch.setattr(ClassRows, "add", add_and_stop)
    with pytest.raises(KeyboardInterrupt):
        verdicts(csv="marks.csv", feedback="notes")
    assert Path("marks.csv").read_text() == whole
    assert [path.name for path in Path("notes").iterdir()] == ["ann.txt"]
