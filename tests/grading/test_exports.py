"""These tests cover the platforms' exports, finding the right file, and grading again."""

import csv
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import grade
from generator.grading.platforms import uploads_in
from generator.support.user_file import Source
from tests.grading.test_submissions import (
    BAD,
    CS50,
    GOOD,
    LATE,
    packed,
    verdicts,
    write,
)
from tests.support import ifprint, refusal, slow

WRONG = CS50.replace("2", "0")
GRADESCOPE = """submission_1:
  :submitters:
  - :name: Zoë Vale
    :sid: 007
  - :name: Bo Reed
    :sid: '8'
  :created_at: 2026-01-01 00:00:00.000000000 Z
"""
EXPORTS = {
    "canvas": (
        {
            "valezoe_7_10_tictactoe.py": WRONG,
            "valezoe_7_11_tictactoe-1.py": "from helper import minimax",
            "valezoe_7_12_helper-2.py": CS50,
            "reedbo_LATE_8_13_work.zip": packed({"tictactoe.py": CS50}),
        },
        [("reedbo", "8", True), ("valezoe", "7", False)],
    ),
    "moodle": (
        {
            "Zoë Vale_7_assignsubmission_file_/tictactoe.py": WRONG,
            "Zoë Vale_7_assignsubmission_file_/tictactoe (1).py": CS50,
            "Zoë Vale_7_assignsubmission_onlinetext_/onlinetext.html": "",
            "Zoë Vale_8_assignsubmission_file_tictactoe.py": CS50,
        },
        [("Zoë Vale (7)", "7", None), ("Zoë Vale (8)", "8", None)],
    ),
    "gradescope": (
        {
            "a_export/submission_metadata.yml": GRADESCOPE,
            "a_export/submission_1/a.py": GOOD,
        },
        [("Bo Reed", "8", None), ("Zoë Vale", "007", None)],
    ),
}


def sheet(encoding="utf-8-sig", separator=","):
    with open("marks.csv", encoding=encoding, newline="") as file:
        return list(csv.reader(file, delimiter=separator))


@pytest.mark.parametrize("name", [slow("class"), "class.zip"])
@pytest.mark.parametrize("platform", EXPORTS)
def test_an_export_has_one_row_for_each_person(platform, name):
    files, people = EXPORTS[platform]
    inside = {f"class/{path}": text for path, text in files.items()}
    write(inside if name == "class" else {name: packed(files)})
    players = grade(name, csv="marks.csv", **LATE).players
    assert [(one.player, one.number, one.late) for one in players] == people
    assert all(one.perfect for one in players)
    assert (
        any("latest" in (one.remark or "") for one in players) or "'007" in sheet()[2]
    )


def test_the_file_is_the_shallowest_of_its_name_and_no_librarys():
    write(
        {
            "class/ann/tictactoe.py": f"from numpy import *\n{CS50}",
            "class/ann/old/tictactoe.py": WRONG,
            "class/ben/tictactoe.py": CS50 + BAD,
            "class/ben/util.py": BAD,
            "class/cid/mine.py": f"{GOOD}def minimax(board, depth): pass",
            "class/cid/env/pyvenv.cfg": "",
            "class/cid/env/lib/tictactoe.py": WRONG,
        }
    )
    assert set(verdicts().values()) == {"perfect"}
    assert verdicts(file="util.py")["ben"] == "blunders"


def test_a_damaged_or_huge_file_in_a_class_zip_costs_one_row(monkeypatch):
    monkeypatch.setattr("generator.players.files.MOST_MEGABYTES", 1)
    data = packed({"ann.py": GOOD, "big/a.py": GOOD + "#" * 2**21, "torn.py": GOOD * 9})
    at = data.index(b"torn.py") + 12
    write({"class.zip": data[:at] + b"\xff\xff" + data[at + 2 :]})
    assert verdicts("class.zip") == {
        "ann": "perfect",
        "big": "broken",
        "torn": "broken",
    }


@pytest.mark.parametrize(
    ("encoding", "separator"),
    [slow("utf-8", ","), ("utf-8-sig", ";"), slow("utf-8", "\t")],
)
def test_grading_again_keeps_every_other_row_and_column(encoding, separator):
    write({"class/007.py": GOOD, "class/Zoë.py": BAD, "late/Zoë.py": GOOD})
    write({"late/new.py": GOOD})
    verdicts(csv="marks.csv")
    rows = [[mark, *row] for mark, row in zip(["mark", "très bien", "3,5"], sheet())]
    with open("marks.csv", "w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=separator).writerows([["Week 3"], [], *rows])
    verdicts("late", csv="marks.csv")
    after = sheet("utf-8-sig", separator)
    assert [row[:3] for row in after] == [
        ["Week 3"],
        [],
        ["mark", "student", "verdict"],
        ["très bien", "'007", "perfect"],
        ["3,5", "Zoë", "perfect"],
        ["", "new", "perfect"],
    ]


def test_only_what_has_changed_is_run_again():
    adapter = "from side import pick\nchoose = lambda p, s: pick(s.load().choose(p))"
    write({"class/ann.py": GOOD, "class/ben.py": GOOD, "adapter.py": adapter})
    write({"side.py": "pick = str"})

    def reused(**flags):
        players = grade("class", adapter="adapter.py", **LATE, **flags).players
        return [one.is_reused for one in players]

    assert (reused(), reused()) == ([False, False], [True, True])
    write({"class/ben.py": BAD})
    assert (reused(), reused(games=2)) == ([True, False], [False, False])
    write({"side.py": "pick = int"})
    assert reused() == [False, False]
    assert "is a module" in refusal("grade", "class", "--csv", "side.py")


def test_feedback_holds_no_path_and_tells_a_broken_student_what_was_expected():
    write({"class/ann/a.py": "open(__file__ + '.data')", "class/ben.py": BAD})
    grade(os.path.abspath("class"), feedback="notes", **LATE)
    ann, ben = (Path(f"notes/{name}.txt").read_text() for name in ("ann", "ben"))
    assert os.sep not in ann + ben
    assert "a.py, line 1" in ann and '["X", "X", None]' in ann
    assert "not its other functions" in ben


def test_what_a_teacher_typed_stays_and_changes_are_named():
    write(
        {
            "class/Ann_11_assignsubmission_file/tictactoe.py": GOOD,
            "class/Bo_12_assignsubmission_file/tictactoe.py": GOOD,
        }
    )
    Path("marks.csv").write_text(
        "student,verdict,remark,late,number\n"
        "Ann,broken,Good effort,2 days,5001\nCy,perfect,,,\n"
    )
    said = ifprint(
        "grade",
        "class",
        "--start",
        LATE["start"],
        "--computer",
        LATE["computer"],
        "--csv",
        "marks.csv",
    )
    assert [row[:5] for row in sheet()[1:]] == [
        ["Ann", "perfect", "Good effort", "2 days", "5001"],
        ["Cy", "perfect", "", "", ""],
        ["Bo", "perfect", "", "", "12"],
    ]
    for words in (
        "Ann was broken, and is now perfect",
        "no row matched Bo",
        "the rows of Cy",
    ):
        assert words in said


@pytest.mark.parametrize(
    "data", [b"name,mark\nAnn,7\n", "student,verdict\nŁ,x\n".encode("cp1250")]
)
def test_a_sheet_that_cannot_be_brought_up_to_date_is_refused_first(data):
    write({"class/ann.py": "open('../ran', 'w')"})
    Path("marks.csv").write_bytes(data)
    assert "marks.csv" in refusal("grade", "class", "--csv", "marks.csv")
    assert Path("marks.csv").read_bytes() == data


@pytest.mark.parametrize(
    ("file", "person", "late"),
    [
        ("red_team_4101_501_tictactoe.py", ("red_team", "4101"), False),
        ("group_1_LATE_4101_501_tictactoe-2.py", ("group_1", "4101"), True),
        ("group_1_4101_501_tictactoe.py", ("group_1", "4101"), False),
        ("section_101_54321_9876543_tictactoe.py", ("section_101", "54321"), False),
        ("LATE_anon_Zk81q_503_tictactoe.py", ("anon_Zk81q", "Zk81q"), True),
        (
            "doe_41_50_tictactoe-3f2b8c1e-7a4d-4e0b-9c55-0d1e2f3a4b5c.py",
            ("doe", "41"),
            False,
        ),
        (
            "Default group_assignsubmission_file_tictactoe.py",
            ("Default group", ""),
            None,
        ),
    ],
)
def test_a_files_name_gives_its_person(file, person, late):
    write({file: GOOD})
    [upload] = uploads_in([Source.at(file, "")])
    assert (upload.person[:2], upload.name, upload.late) == (
        person,
        "tictactoe.py",
        late,
    )


@settings(max_examples=100)
@given(
    name=st.sampled_from(["doejane", "red_team", "team7", "group_1", "group_12"]),
    late=st.sampled_from(["", "LATE_"]),
    number=st.integers(1000, 10**9).map(str),
    upload=st.integers(1000, 10**9),
    parts=st.lists(st.sampled_from(["hw", "3", "20261012", "153000", "late"])),
)
def test_no_number_in_a_files_own_name_is_taken_for_canvass(
    name, late, number, upload, parts
):
    own = "_".join([*parts[:5], "final.py"])
    file = f"{name}_{late}{number}_{upload}_{own}"
    write({file: GOOD})
    [found] = uploads_in([Source.at(file, "")])
    assert (found.person[:2], found.name) == ((name, number), own)
    assert (found.version, found.late) == ((upload,), bool(late))


def test_the_other_uploads_tell_a_groups_number_from_a_date():
    people = {
        "doe_41_98761_20261012_final.py": ("doe", "41"),
        "class_2026_42_98762_tictactoe.py": ("class_2026", "42"),
        "roe_43_98763_tictactoe.py": ("roe", "43"),
    }
    write(dict.fromkeys(people, GOOD))
    uploads = uploads_in([Source.at(file, "") for file in people])
    assert [upload.person[:2] for upload in uploads] == list(people.values())


def test_numbered_data_files_are_two_files():
    write(files := {"a_41_50_table-1.txt": "", "a_41_51_table-2.txt": ""})
    uploads = uploads_in([Source.at(file, "") for file in files])
    assert [upload.name for upload in uploads] == ["table-1.txt", "table-2.txt"]


def test_a_late_namesake_with_no_number_gets_a_row_and_a_file_of_their_own():
    for folder, player in ("first", GOOD), ("second", BAD):
        people = (
            f"s1: {{':submitters': [{{':name': Ann, ':email': {folder}@example.org}}]}}"
        )
        write(
            {
                f"{folder}/s1/tictactoe.py": player,
                f"{folder}/submission_metadata.yml": people,
            }
        )
        verdicts(folder, csv="marks.csv", feedback="notes")
    assert [row[1] for row in sheet()[1:]] == ["perfect", "blunders"]
    assert sorted(os.listdir("notes")) == ["Ann (second@example.org).txt", "Ann.txt"]
