"""A script written as a `.pyz` archive plays as the plain one does."""

import io
import sys
import zipfile
from pathlib import Path

import pytest

from generator import IfprintError, Limits, Recipe, check, generate, verify
from generator.checks.script import walk
from generator.collapse import giant as giant_tree
from generator.emit import archive
from tests import sample_games
from tests.support import COMMAND, played, python_of, refusal, run, script, slow

CONNECT = {"game": "connect:4,4,3", "layout": "shared"}


@pytest.fixture(autouse=True)
def small_modules(monkeypatch):
    monkeypatch.setattr(archive, "PART_BRANCHES", 20)


def rewritten(name, change):
    with zipfile.ZipFile("a.pyz") as old, zipfile.ZipFile("b.pyz", "w") as new:
        for member in old.namelist():
            text = old.read(member).decode()
            if (text := change(text) if member == name else text) is not None:
                new.writestr(member, text)
    return "b.pyz"


@pytest.mark.parametrize(
    ("flags", "answers"),
    [
        ({}, b"1\nx\n2\n4\n"),
        ({"layout": "shared", "computer": "x"}, b"1\n2\n3\n4\n"),
        (
            {"game": "morris"},
            b"1\n2\n3\n4\n6\n" + b"1-4\n4-1\n2-1\n1-2\n4-7\n7-4\n" * 50,
        ),
        ({"game": "chess", "horizon": 2, "computer": "none"}, b"g1f3\nD5+\n"),
        ({"game": "nim:150"}, b"A149\n"),
        ({"game": "nim:0"}, b""),
    ],
)
def test_it_plays_as_the_plain_script_zipped_or_not(flags, answers):
    lines = generate(Recipe(**flags), "a.pyz").lines
    with zipfile.ZipFile("a.pyz") as packed:
        packed.extractall("folder")
    assert lines == sum(it.read_text().count("\n") for it in Path("folder").iterdir())
    for target in "a.pyz", "folder":
        process = run([sys.executable, "-I", "-S", target], answers)
        assert (process.stdout, process.returncode) == played(Recipe(**flags), answers)
        assert process.stderr == b""


@pytest.mark.parametrize("version", ["3.10", slow("3.13")])
def test_a_loop_takes_100_000_moves_in_every_python(version):
    generate(Recipe(game=sample_games.write(sample_games.ROUNDABOUT)), "a.pyz")
    process = run([python_of(version), "a.pyz"], b"on\n" * 100_000 + b"out\n")
    assert (process.returncode, process.stdout[-8:]) == (0, b"O wins.\n")


def test_the_bytes_are_the_same_on_every_run_and_through_a_pipe(monkeypatch):
    monkeypatch.undo()
    generate(Recipe(language="pyz"), written := io.BytesIO())
    assert (
        run([*COMMAND, "generate", "--language", "pyz", "-o", "-"]).stdout
        == written.getvalue()
    )
    with zipfile.ZipFile(written) as packed:
        assert {
            (it.date_time[0], it.external_attr >> 16) for it in packed.infolist()
        } == {(1980, 0o100644)}
    result = check(Recipe(language="pyz"), runs=2)
    assert (result.ok, len(result.contents), result.black_lines > 1000) == (
        True,
        64,
        True,
    )


def test_a_tree_that_keeps_no_replies_writes_the_same_bytes(monkeypatch):
    expected = script(**CONNECT), script(game="morris")
    monkeypatch.setattr(giant_tree, "KEPT_BRANCHES", 10)
    monkeypatch.setattr(giant_tree, "BATCH_BRANCHES", 7)
    assert (script(**CONNECT), script(game="morris")) == expected


@pytest.mark.parametrize("game", [slow("tic-tac-toe"), slow("morris"), "game.py"])
def test_workers_find_what_the_plain_script_gives(game, monkeypatch):
    monkeypatch.setattr("generator.checks.verify.sample_runs.ARCHIVE_LINES", 3)
    sample_games.write(sample_games.counters(16))
    results = []
    for name in "a.py", "a.pyz":
        generate(Recipe(game=game, layout="shared"), name)
        found = verify(name)
        results.append(
            (
                found.fault,
                found.wins,
                found.draws,
                found.losses,
                len(found.shortest_loss or ()),
            )
        )
    assert len(zipfile.ZipFile("a.pyz").namelist()) > walk.MANY_PARTS
    assert results[0] == results[1] == (None, *results[0][1:])


def test_one_changed_branch_is_caught_in_any_module():
    generate(Recipe(**CONNECT), "a.pyz")
    names = zipfile.ZipFile("a.pyz").namelist()
    changes = [
        lambda text: "plays 9".join(text.rsplit("plays ", 1)),
        lambda text: "if move == 'z' or move ==".join(text.rsplit("if move ==", 1)),
        lambda text: text + 'print("more")\n',
        lambda text: None,
    ]
    for number, name in enumerate(names[1:]):
        assert not verify(rewritten(name, changes[number % 4])).ok
    assert not verify(
        rewritten("__main__.py", lambda text: text.replace("in legal", "in moves[1:]"))
    ).ok


def test_a_damaged_archive_is_named():
    generate(Recipe(), "a.pyz")
    Path("a.pyz").write_bytes(Path("a.pyz").read_bytes()[:-99])
    assert "damaged archive" in refusal("verify", "a.pyz")


def test_what_no_python_could_open_is_refused_and_the_old_file_stays(monkeypatch):
    Path("a.pyz").write_text("old")
    with monkeypatch.context() as patch, pytest.raises(IfprintError, match="modules"):
        patch.setattr(archive, "MOST_MEMBERS", 5)
        generate(Recipe(**CONNECT), "a.pyz")
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 5000)
    with pytest.raises(IfprintError, match="2 GB"):
        generate(Recipe(**CONNECT), "a.pyz")
    assert [it.read_text() for it in Path().iterdir()] == ["old"]


def test_a_full_disk_loses_nothing():
    Path("a.pyz").write_text("old")
    limited = ["bash", "-c", 'ulimit -f 8; exec "$@"', "-", *COMMAND]
    process = run([*limited, "generate", "--game", "connect:4,4,4", "-o", "a.pyz"])
    assert (process.returncode, process.stderr) == (
        2,
        b"ifprint: cannot write a.pyz: File too large\n",
    )
    assert [it.read_text() for it in Path().iterdir()] == ["old"]


def test_it_holds_only_python_and_has_a_limit_of_its_own():
    assert "only python" in refusal("generate", "--language", "c", "-o", "a.pyz")
    assert "takes no --template" in refusal(
        "generate", "--template", __file__, "-o", "a.pyz"
    )
    with pytest.raises(IfprintError, match="limit of 100;"):
        generate(Recipe(language="python"), "a.pyz", limits=Limits(max_lines=100))
