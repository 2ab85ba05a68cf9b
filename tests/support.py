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
from generator.plan import plan
from generator.recipe_analysis import analysis_of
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
    """Skip the test for lack of a tool, or fail it in CI, where all should be there."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed")


def need(tool):
    """Return the path of a program that the test cannot do without."""
    return shutil.which(tool) or missing(tool)


def need_module(name):
    """Import a module that the test cannot do without."""
    try:
        return importlib.import_module(name)
    except ImportError:
        return missing(name)


def need_wheel(name):
    """Import a compiled package, or skip the test if this Python has none yet."""
    return pytest.importorskip(name)


def python_of(version):
    """Return the path of a working Python of this version, or skip the test."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    found = [
        *pyenv.glob(f"versions/{version}.*/bin/python"),
        shutil.which(f"python{version}"),
    ]
    working = (p for p in found if p and run([p, "-V"]).returncode == 0)
    return next(working, None) or pytest.skip(f"Python {version} is not installed")


def run(command, answers=b"", **options):
    """Run a command in a new process, with `answers` as its input."""
    options.setdefault("env", ENVIRONMENT)
    command = [str(word) for word in command]
    return subprocess.run(
        command, input=answers, capture_output=True, timeout=600, **options
    )


def call(*arguments):
    """Run ifprint in this process, and return its status, output and errors."""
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
    return status, *(stream.buffer.getvalue().decode() for stream in streams[:2])


def ifprint(*arguments, status=0):
    """Run ifprint, check its status, and return what it printed on both streams."""
    found, output, errors = call(*arguments)
    assert found == status, output + errors
    return output + errors


def as_json(*arguments, status=0):
    """Run ifprint with `--json`, and return what it printed as data."""
    found, output, errors = call(*arguments, "--json")
    assert found == status, errors
    return json.loads(output)


def refusal(*arguments):
    """Run a command that must be refused, and return its one line of message."""
    message = ifprint(*arguments, status=2)
    assert message.count("\n") == 1, message
    return message


def script(**recipe):
    """Return the text of the script for these flags."""
    written = io.BytesIO()
    generate(Recipe(**recipe), written)
    return written.getvalue().decode()


def played(recipe, answers):
    """Return what `play` prints for these answers, and the status that a script would give."""
    screen = io.BytesIO()
    status = 1
    with suppress(EOFError):
        play(recipe, io.BytesIO(answers), screen)
        status = 0
    return screen.getvalue(), status


@cache
def analysis(game):
    """Return the analysis of a built-in game, which all tests share."""
    return analysis_of(Recipe(game=game))


def solved(game):
    return analysis(game).solver


def pipeline_of(recipe, limits=DEFAULT_LIMITS, analysis=None):
    return ReportPipeline(plan(recipe, limits, analysis))


def compiled(game="tic-tac-toe", decay=0.99, **recipe):
    """Return the pipeline for a built-in game, on its shared analysis."""
    return pipeline_of(
        Recipe(game=game, decay=decay, **recipe), analysis=analysis(game)
    )


def choices(pipeline):
    """Return the computer's choice in each state of a pipeline's script."""
    return pipeline.tree.choices(pipeline.opening)


def odds(pipeline):
    """Return the odds at the start of a pipeline's script."""
    return Tally(pipeline.tree, [pipeline.opening]).odds(pipeline.opening)


def copy_project(to):
    """Copy the project without its caches, and return the new folder."""
    junk = shutil.ignore_patterns(".git", ".venv", ".*cache", "__pycache__", ".hypo*")
    return Path(shutil.copytree(ROOT, to, ignore=junk))


def slow(*values, **options):
    """Return a case of a test that `make slow` runs, and `make test` does not."""
    return pytest.param(*values, marks=pytest.mark.slow, **options)


def giant(*values, **options):
    """Return a case of a test that only `make giants` runs."""
    return pytest.param(*values, marks=pytest.mark.giant, **options)


def list_states(rules, max_states=None):
    """Return a solver that has listed every state of these rules."""
    return Listed(PlainGraph(rules, max_states))
