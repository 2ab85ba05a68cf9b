"""The project as a whole: its packages, its Makefile and its manual."""

import inspect
import os
import re
import sys
from pathlib import Path

import pytest

import generator
from tests.benchmarks import timing
from tests.support import ENVIRONMENT, MATCHES, ROOT, copy_project, ifprint, need, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PIP = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text(), re.M | re.S)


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


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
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
    where = "from generator.emit.templates import FOLDER; print(FOLDER)"
    assert succeed([sys.executable, "-c", where], env=environment).startswith(str(site))
    for arguments in "generate", "verify generated/tic_tac_toe.py", "tree -o a.svg":
        succeed([site / "bin" / "ifprint", *arguments.split()], env=environment)
    same = "import generator as a, ifprint as b; assert a.solve is b.solve; print(b.__file__)"
    assert succeed([sys.executable, "-c", same], env=environment).startswith(str(site))
    assert (site / "ifprint" / "py.typed").exists()
    tracked = Path("generated", "tic_tac_toe.py")
    assert tracked.read_bytes() == (ROOT / tracked).read_bytes()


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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@pytest.mark.skip
def test_every_command_and_program_in_the_docs_runs(page, clone):
    environment = {
        **ENVIRONMENT,
        "PYTHONPATH": str(clone),
        "PATH": f"{ROOT / '.venv' / 'bin'}{os.pathsep}{os.environ['PATH']}",
        # pip installs beside the copy and fetches nothing. For this setting, 0 means yes.
        "PIP_TARGET": str(clone / "site"),
        "PIP_NO_DEPS": "1",
        "PIP_NO_BUILD_ISOLATION": "0",
    }
    answers = b"1\n2\n3\n4\n5\n6\n7\n8\n9\n" * 9
    for line in "".join(blocks(page, "sh")).splitlines():
        if "openspiel:" in line:
            pytest.importorskip("pyspiel")
        for tool in {"cc", "perl", "dot"} & set(re.split("[ ']", line)):
            need(tool)
        # This run is `make test`, and the benchmarks have a test of their own.
        line = re.sub(r"^make (test|giants|bench|lock)", r"make --dry-run \1", line)
        succeed(["bash", "-ec", line], answers=answers, cwd=clone, env=environment)
    for program in blocks(page, "python"):
        succeed(
            [sys.executable, "-c", program], answers=answers, cwd=clone, env=environment
        )
    for link in re.findall(r"\]\(([^)#]+)", page.read_text()):
        assert (page.parent / link).exists()


def test_the_docs_show_what_the_product_prints():
    readme, docs = PAGES[0], ROOT / "docs"
    script = ROOT / "generated" / "tic_tac_toe.py"
    assert blocks(readme, "py")[0] in script.read_text()
    game = succeed([sys.executable, script], answers=b"1\n2\n4\n")
    assert re.sub(r"(?<=move: )\d\n", "", blocks(readme, "text")[0]) == game
    assert blocks(docs / "own-games.md", "python")[0] == MATCHES.read_text()
    for kind, name in ("python", "greedy.py"), ("py", "wrapped.py"):
        assert blocks(docs / "players.md", kind) == [
            (docs / "examples" / name).read_text()
        ]
    assert ifprint("explain", "--moves", "1,5,9") in blocks(
        docs / "commands.md", "text"
    )

    def exact(table):
        """Without the time and the memory, which depend on the machine."""
        rows = [re.split(r"  +", line) for line in table.splitlines()]
        return [row[:8] + row[9::2] for row in rows]

    assert exact(blocks(docs / "strategies.md", "text")[0]) == exact(ifprint("compare"))


@pytest.mark.parametrize("name", sorted(set(generator.__all__) - {"IfprintError"}))
def test_the_manual_gives_each_signature(name):
    [written] = re.findall(
        rf"^\| `{name}(\(.*?\))` ", (ROOT / "docs" / "api.md").read_text(), re.M
    )
    given = inspect.signature(eval(f"lambda {written[1:-1]}: 0")).parameters.values()
    real = inspect.signature(getattr(generator, name)).parameters.values()
    assert [(it.name, it.kind, it.default) for it in given] == [
        (it.name, it.kind, it.default) for it in real if it.name != "limits"
    ]


def test_the_benchmarks_measure_a_process_and_judge_a_ratio():
    [cost] = timing.race([[sys.executable, "-c", "b'x' * 2**28"]], 1)
    assert 256 < cost.megabytes < 4096
    assert timing.row("a", 3, 2, 2).endswith("met")
    assert timing.row("a", 5, 2, 2).endswith("MISSED")
