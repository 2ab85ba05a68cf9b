"""The project as a whole: its packages and its Makefile."""

import sys
from pathlib import Path

import pytest

from tests.benchmarks import timing
from tests.support import ENVIRONMENT, ROOT, copy_project, giant, need, run

PIP = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]


def succeed(command, **options):
    process = run(command, **options)
    assert process.returncode == 0, (command, process.stdout + process.stderr)
    return process.stdout.decode()


@pytest.fixture
def clone():
    """A copy of the project that borrows this one's prepared .venv."""
    need("make")
    if not (ROOT / ".venv" / "run").exists():
        pytest.skip("make has not prepared .venv")
    project = copy_project("clone").resolve()
    (project / ".venv").symlink_to(ROOT / ".venv")
    return project


@pytest.mark.parametrize("kind", [giant("wheel"), "sdist", giant("git")])
def test_an_installed_copy_carries_its_templates_and_writes_where_it_runs(kind):
    project = copy_project("project").resolve()
    if kind == "git":
        git = [need("git"), "-C", project, "-c", "user.name=t", "-c", "user.email=t@t"]
        for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "all"]:
            succeed(git + step)
        source = "git+" + project.as_uri()
    else:
        succeed(
            [sys.executable, "-m", "build", "-n", f"--{kind}", "-o", "dist", project]
        )
        [source] = Path("dist").iterdir()
    site = Path("site").resolve()
    succeed([*PIP, "--target", site, source])
    project.rename("gone")

    environment = {**ENVIRONMENT, "PYTHONPATH": str(site)}
    where = "from generator.support.templates import FOLDER; print(FOLDER)"
    assert succeed([sys.executable, "-c", where], env=environment).startswith(str(site))
    for arguments in "generate", "verify generated/tic_tac_toe.py", "tree -o a.svg":
        succeed([site / "bin" / "ifprint", *arguments.split()], env=environment)
    same = "import generator as a, ifprint as b; assert a.solve is b.solve; print(b.__file__)"
    assert succeed([sys.executable, "-c", same], env=environment).startswith(str(site))
    assert (site / "ifprint" / "py.typed").exists()
    tracked = Path("generated", "tic_tac_toe.py")
    assert tracked.read_bytes() == (ROOT / tracked).read_bytes()


@pytest.mark.giant
def test_make_check_fails_with_a_diff_when_a_tracked_file_is_stale(clone):
    stale = clone / "generated" / "tic_tac_toe.lua"
    stale.write_text(stale.read_text().replace("O wins.", "X wins.", 1))
    process = run(["make", "check"], cwd=clone)
    assert process.returncode != 0
    assert b"tic_tac_toe.lua is stale" in process.stdout
    assert b'X wins.")\n+' in process.stdout


def test_check_fails_when_a_template_leaves_blacks_form(clone):
    template = clone / "templates" / "python.jinja"
    template.write_text(template.read_text().replace("legal = ", "legal="))
    environment = {**ENVIRONMENT, "PYTHONPATH": str(clone)}
    process = run([sys.executable, "-m", "generator", "check"], env=environment)
    assert process.returncode == 1
    assert b"FAILED: black would change" in process.stdout


def test_the_benchmarks_measure_a_process_and_judge_a_ratio():
    [cost] = timing.race([[sys.executable, "-c", "b'x' * 2**28"]], 1)
    assert 256 < cost.megabytes < 4096
    assert timing.row("a", 3, 2, 2).endswith("met")
    assert timing.row("a", 5, 2, 2).endswith("MISSED")
