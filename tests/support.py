"""Helpers that many tests share. Every test runs in an empty folder of its own."""

import importlib
import io
import json
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest

from generator import Recipe, generate, play
from generator.cli.main import main
from generator.plan import analysis_of, plan
from generator.reports.odds import Tally
from generator.reports.report_pipeline import ReportPipeline
from generator.solvers.plain_graph import PlainGraph
from generator.solvers.solver import Listed
from generator.support.limits import DEFAULT_LIMITS

ROOT = Path(__file__).parent.parent
MATCHES = ROOT / "docs" / "examples" / "matches.py"
COMMAND = [sys.executable, "-m", "generator"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT)}
ENVIRONMENT.pop("PYTHONUNBUFFERED", None)


def missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def need(tool):
    return shutil.which(tool) or missing(tool)


def need_module(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        return missing(name)


def need_wheel(name):
    """A compiled package, which the newest Python may not have yet."""
    return pytest.importorskip(name)


def python_of(version):
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    found = [
        *pyenv.glob(f"versions/{version}.*/bin/python"),
        shutil.which(f"python{version}"),
    ]
    working = (p for p in found if p and run([p, "-V"]).returncode == 0)
    return next(working, None) or pytest.skip(f"Python {version} is not installed")


def run(command, answers=b"", **options):
    options.setdefault("env", ENVIRONMENT)
    command = [str(word) for word in command]
    return subprocess.run(
        command, input=answers, capture_output=True, timeout=600, **options
    )


def call(*arguments):
    """The command in this process: its status, standard output and standard error."""
    streams = [
        io.TextIOWrapper(io.BytesIO(), "utf-8", "backslashreplace", write_through=True)
        for _ in range(3)
    ]
    with (
        redirect_stdout(streams[0]),
        redirect_stderr(streams[1]),
        patch("sys.stdin", streams[2]),
    ):
        status = main([str(word) for word in arguments])
    return status, *(it.buffer.getvalue().decode() for it in streams[:2])


def ifprint(*arguments, status=0):
    """What the command printed, on both streams."""
    found, output, errors = call(*arguments)
    assert found == status, output + errors
    return output + errors


def as_json(*arguments, status=0):
    found, output, errors = call(*arguments, "--json")
    assert found == status, errors
    return json.loads(output)


def refusal(*arguments):
    message = ifprint(*arguments, status=2)
    assert message.count("\n") == 1, message
    return message


def script(**recipe):
    generate(Recipe(**recipe), written := io.BytesIO())
    return written.getvalue().decode()


def played(recipe, answers):
    """What `play` prints for these answers, and the status that a script would give."""
    screen, status = io.BytesIO(), 1
    with suppress(EOFError):
        play(recipe, io.BytesIO(answers), screen)
        status = 0
    return screen.getvalue(), status


@cache
def analysis(game):
    """For built-in games, which can share one solver between tests."""
    return analysis_of(Recipe(game=game))


def solved(game):
    return analysis(game).solver


def pipeline_of(recipe, limits=DEFAULT_LIMITS, analysis=None):
    return ReportPipeline(plan(recipe, limits, analysis))


def compiled(game="tic-tac-toe", decay=0.99, **recipe):
    return pipeline_of(
        Recipe(game=game, decay=decay, **recipe), analysis=analysis(game)
    )


def choices(pipeline):
    return pipeline.tree.choices(pipeline.opening)


def odds(pipeline):
    return Tally(pipeline.tree, [pipeline.opening]).odds(pipeline.opening)


def copy_project(to):
    junk = shutil.ignore_patterns(".git", ".venv", ".*cache", "__pycache__", ".hypo*")
    return Path(shutil.copytree(ROOT, to, ignore=junk))


def giant(*values, **options):
    """A case of a test that only `make giants` runs."""
    return pytest.param(*values, marks=pytest.mark.giant, **options)


def list_states(rules, max_states=None):
    return Listed(PlainGraph(rules, max_states))
