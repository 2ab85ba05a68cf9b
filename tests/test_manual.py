"""The manual: its commands run, print what it shows, and its links lead somewhere.

A `console` block shows commands after "$ ", each with its output, in which "..." stands for
any text. An `sh` block shows commands alone. Each must end with status 0, unless the next
one is `echo $?`. A Python block that starts with "# NAME.py" is saved under that name for the
commands below it, and one that starts with "# NAME.py, continued" is added to that file.
"""

import inspect
import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import generator
from generator.cli.arguments import parse
from tests.support import (
    ENVIRONMENT,
    MATCHES,
    ROOT,
    call,
    ifprint,
    need,
    need_wheel,
    run,
    slow,
)

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
ANSWERS = b"1\n2\n3\n4\n5\n6\n7\n8\n9\n" * 9
#: A command with this remark is only read here. `make giants` runs it.
SLOW = "# takes a while"
SHELL = {
    **ENVIRONMENT,
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
}
#: The commands of each of these pages take several seconds, so `make slow` runs them.
SLOW_PAGES = "players.md", "class.md", "hidden.md", "dice.md", "search.md"
each_page = pytest.mark.parametrize(
    "page",
    [slow(page) if page.name in SLOW_PAGES else page for page in PAGES],
    ids=lambda page: page.name,
)


def blocks(page, kind):
    return re.findall(rf"^```(?:{kind})\n(.*?)^```", page.read_text(), re.M | re.S)


def commands(page):
    """Yield each command with the output that is shown for it, and save the files between."""
    saved = r"(?:py|python)(?=\n# \w+\.py)"
    for block in blocks(page, f"sh|console|{saved}"):
        if file := re.match(r"# (\w+\.py)(, continued)?\n", block):
            with open(file[1], "a" if file[2] else "w") as stream:
                stream.write(block)
        elif block.startswith("$ "):
            yield from (it.split("\n", 1) for it in re.split(r"(?m)^\$ ", block)[1:])
        else:
            yield from ((line, None) for line in block.splitlines())


def execute(line):
    words = shlex.split(line, comments=True)
    if words[0] == "make":
        # Other tests run the targets that are quick.
        words.insert(1, "--dry-run")
        line = shlex.join(words)
    elif words[0] == "pip":
        extras = re.findall(r"(?m)^([\w-]+) = \[", Path("pyproject.toml").read_text())
        return int(words[-1] not in [".", *(f".[{it}]" for it in extras)]), ""
    elif words[0] == "ifprint" and words[1] != "play" and not {"|", "&&"} & set(words):
        status, output, errors = call(*words[1:])
        return status, errors + output
    process = run(["bash", "-c", f"set -o pipefail; {line}"], ANSWERS, env=SHELL)
    return process.returncode, (process.stderr + process.stdout).decode()


def follow(page, in_full):
    for name in "docs", "generated", "templates", ".locks":
        shutil.copytree(ROOT / name, name)
    for name in "Makefile", "pyproject.toml":
        shutil.copy(ROOT / name, name)
    status, failed = 0, ""
    for line, shown in commands(page):
        for word, module in ("openspiel:", "pyspiel"), ("connect4", "bitbully"):
            if word in line:
                need_wheel(module)
        for tool in {"cc", "perl", "make"} & set(re.split("[ ']", line)):
            need(tool)
        if line == "echo $?":
            status, printed = 0, f"{status}\n"
        elif SLOW in line and not in_full:
            assert not line.startswith("ifprint") or parse(
                shlex.split(line, comments=True)[1:]
            )
            continue
        else:
            assert status == 0, failed
            status, printed = execute(line)
            failed = f"{line}\n{printed}"
        if shown is not None:
            pattern = re.escape(re.sub(r"\d+\.\d\d s\b", "... s", shown))
            pattern = pattern.replace(re.escape("\n...\n"), "\n.*").replace(
                re.escape("..."), ".*"
            )
            assert re.fullmatch(pattern, printed, re.S), failed
    assert status == 0, failed


@each_page
def test_every_command_and_program_runs_and_prints_what_is_shown(page):
    follow(page, in_full=False)
    for program in blocks(page, "python"):
        process = run([sys.executable, "-c", program], ANSWERS)
        assert process.returncode == 0, process.stderr


@pytest.mark.giant
@pytest.mark.parametrize(
    "page", [it for it in PAGES if SLOW in it.read_text()], ids=str
)
def test_the_slow_commands_run_too(page):
    follow(page, in_full=True)


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "tests/benchmarks/README.md"], ids=lambda page: page.name
)
def test_every_link_leads_to_a_file_and_to_a_heading_of_it(page):
    prose = re.sub(r"(?ms)^```.*?^```|`[^`]*`", "", page.read_text())
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall("(?m)^#+ (.*)", target.read_text())
            assert anchor in [
                re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings
            ]


def test_the_sources_that_it_quotes_are_the_real_ones():
    script, rows, tree = blocks(PAGES[0], "py")
    assert tree.removeprefix('print("') in ifprint(
        "generate", "--game", "mastermind:4,4", "-o", "-"
    )
    assert script in (ROOT / "generated" / "tic_tac_toe.py").read_text()
    assert rows in (ROOT / "generated" / "chess_in_ifs.py").read_text()
    assert blocks(DOCS / "own-games.md", "python")[0] == MATCHES.read_text()
    for kind, name in ("python", "greedy.py"), ("py", "wrapped.py"):
        assert blocks(DOCS / "players.md", kind) == [
            (DOCS / "examples" / name).read_text()
        ]


def test_its_table_of_strategies_is_what_compare_prints():
    def exact(table):
        """Without the time and the memory, which depend on the machine."""
        rows = [re.split(r"  +", line) for line in table.splitlines()]
        return [row[:8] + row[9::2] for row in rows]

    assert exact(blocks(DOCS / "strategies.md", "text")[0]) == exact(ifprint("compare"))


@pytest.mark.parametrize("name", sorted(set(generator.__all__) - {"IfprintError"}))
def test_the_manual_gives_each_signature(name):
    [written] = re.findall(
        rf"^\| `{name}(\(.*?\))` ", (DOCS / "api.md").read_text(), re.M
    )
    given = inspect.signature(eval(f"lambda {written[1:-1]}: 0")).parameters.values()
    real = inspect.signature(getattr(generator, name)).parameters.values()
    assert [(it.name, it.kind, it.default) for it in given] == [
        (it.name, it.kind, it.default) for it in real if it.name != "limits"
    ]
