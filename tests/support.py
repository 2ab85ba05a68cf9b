"""Helpers that many tests share. Every test runs in an empty folder of its own."""

import importlib
import io
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest

from generator import Limits, Recipe, generate, play
from generator.pipeline import Pipeline
from generator.reports.odds import Tally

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


def run(command, answers=b"", **options):
    options.setdefault("env", ENVIRONMENT)
    command = [str(word) for word in command]
    return subprocess.run(
        command, input=answers, capture_output=True, timeout=600, **options
    )


def ifprint(*arguments, status=0):
    """What the command printed, on both streams."""
    process = run([*COMMAND, *arguments])
    printed = (process.stdout + process.stderr).decode()
    assert process.returncode == status, printed
    assert "Traceback" not in printed
    return printed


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
def solved(game, decay=0.99):
    return Pipeline(Recipe(game=game, decay=decay)).solution


def compiled(game="tic-tac-toe", decay=0.99, **recipe):
    """For built-in games, which can share one solution between tests."""
    recipe = Recipe(game=game, decay=decay, **recipe)
    return Pipeline(recipe, Limits(), solved(game, decay))


def odds(pipeline):
    opening = pipeline.opening
    return Tally(pipeline.tree, pipeline.solution.graph, [opening]).odds(opening)


def copy_project(to):
    junk = shutil.ignore_patterns(".git", ".venv", ".*cache", "__pycache__", ".hypo*")
    return Path(shutil.copytree(ROOT, to, ignore=junk))
