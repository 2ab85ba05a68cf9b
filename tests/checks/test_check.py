"""Fresh processes write the same bytes, and `check` notices when they do not."""

import hashlib
import io
import os
import sys
from pathlib import Path

import click
import jinja2
import markupsafe
import platformdirs
import pytest

from generator import Recipe, check, generate
from generator.checks.check import formatting
from generator.languages import LANGUAGES
from generator.workers.worker import Died, Worker
from tests import sample_games
from tests.support import MATCHES, ROOT, ifprint, python_of, refusal, run, script, slow


@pytest.mark.parametrize(
    "language",
    [it if it in ("python", "pyz", "html") else slow(it) for it in LANGUAGES],
)
def test_fresh_processes_write_the_bytes_that_generate_writes(language):
    recipe = Recipe(language=language, start="1")
    result = check(recipe, runs=2)
    written = io.BytesIO()
    generate(recipe, written)
    digest = hashlib.sha256(written.getvalue()).hexdigest()
    assert result.ok
    assert [run.sha256 for run in result.runs] == [digest, digest]


def test_a_relative_game_with_any_name_reproduces_in_every_locale(monkeypatch):
    monkeypatch.setattr("generator.checks.check.move_order.SEEDS", 2)
    game = sample_games.write(sample_games.wordy(sample_games.AWKWARD), path="jeu é.py")
    assert "The same bytes in all 5 runs" in ifprint("check", "--game", game)


@pytest.mark.parametrize(
    "source",
    [
        "hash('a')",
        slow("__import__('os').getcwd()"),
        slow("__import__('os').getenv('LC_ALL')"),
    ],
)
def test_a_generator_that_is_not_deterministic_is_caught(source, monkeypatch):
    monkeypatch.setattr("generator.checks.check.move_order.SEEDS", 2)
    Path("game.py").write_text(
        MATCHES.read_text().replace("{state[0]} left", f"{{{source}}}")
    )
    report = ifprint("check", "--game", "game.py", "--runs", "2", status=1)
    assert "--- run 1\n+++ run 2\n@@ -22," in report
    assert "order" not in report


def test_two_archives_that_differ_are_shown_by_their_insides(monkeypatch):
    monkeypatch.setattr("generator.checks.check.move_order.SEEDS", 2)
    Path("game.py").write_text(
        MATCHES.read_text().replace("{state[0]} left", "{state[0]} left, {hash('a')}")
    )
    result = check(Recipe(game="game.py", language="pyz"), runs=2)
    assert result.faults == ("run 2 wrote other bytes than run 1",)
    assert "--- run 1\n+++ run 2\n" in result.diff


def test_moves_from_a_set_are_named_as_the_cause():
    source = MATCHES.read_text().replace("in (1, 2, 3)", 'in map(int, {"1", "2"})')
    Path("game.py").write_text(source)
    report = ifprint("check", "--game", "game.py", "--runs", "2", status=1)
    assert "lists its moves in an order that changes" in report


def test_black_can_fail_a_script():
    Path("out.py").write_text(script().replace('move == "1"', "move=='1'"))
    assert '+if move == "1":' in formatting.black_changes("out.py", True)[1]


@pytest.mark.parametrize("lines", range(40, 50))
def test_black_reads_a_whole_start_of_a_giant(lines, monkeypatch):
    monkeypatch.setattr(formatting, "BLACK_LINES", lines)
    generate(Recipe(layout="shared"), "out.py")
    judged, diff = formatting.black_changes("out.py", True)
    assert lines - 4 < judged <= lines
    assert diff == ""


def test_a_refusal_in_a_run_is_passed_on():
    assert "only 3x3" in refusal("check", "--strategy", "rules", "--game", "nim:3")


@pytest.mark.parametrize("version", ["3.10", slow("3.11"), slow("3.12"), "3.13"])
def test_every_python_writes_the_tracked_bytes(version):
    python = python_of(version)
    for package in click, jinja2, markupsafe, platformdirs:
        os.symlink(Path(package.__file__).parent, package.__name__)
    written = run([python, "-B", "-m", "generator", "generate", "-o", "-"]).stdout
    assert written == (ROOT / "generated" / "tic_tac_toe.py").read_bytes()


def test_a_run_whose_process_dies_gets_a_message(monkeypatch):
    def die(*_):
        raise Died(-9)

    monkeypatch.setattr(Worker, "run_job", die)
    assert refusal("check") == (
        "ifprint: a process of ours ended with status -9; is memory short?\n"
    )


def test_a_notebooks_game_may_use_lru_cache():
    cached = "    @functools.lru_cache(None)\n    def moves"
    cell = MATCHES.read_text().replace("    def moves", cached)
    cell = f"import functools, generator as g\n{cell}"
    cell += "from generator.checks.check import move_order; move_order.SEEDS = 2\n"
    cell += "print(g.check(g.Recipe(game=game), runs=2).ok)"
    assert run([sys.executable, "-c", cell]).stdout == b"True\n"
