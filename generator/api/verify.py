"""`verify`: from a file on disk to a verdict.

It trusts the game's rules and the file. Of the compiler it uses only the table that
says how each language is run, and the exact values.
"""

from __future__ import annotations

import codecs
import os
import re
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import Any

from generator.checks.lines_of_play import Examiner, Fault
from generator.checks.page_runner import PageRunner
from generator.checks.process_runner import ProcessRunner, require_tools
from generator.checks.replay import REPLAYERS, ReplayRunner
from generator.checks.runner import BuildError, Runner
from generator.games import is_file, load_game
from generator.graph import build_graph
from generator.graph.figures import Solution
from generator.languages import LANGUAGES
from generator.recipe import PROGRAM, Recipe, parse_command
from generator.strategies import BEATABLE
from generator.support.errors import IfprintError
from generator.support.limits import DEFAULT_LIMITS, Limits

HEADER_BYTES = 1 << 14
HEADER = re.compile(rb"%s --[ -~]*" % PROGRAM.encode())
# A script needs about one run for each of its lines. Many more means that its shared
# functions were not recognised, and that the runs may grow without bound.
SPARE_RUNS = 200_000


@dataclass(frozen=True)
class Verification:
    """Lines of play are counted by their result for the computer."""

    recipe: Recipe
    wins: int
    draws: int
    losses: int
    #: Both sides' moves in the shortest line that the computer loses.
    shortest_loss: tuple[str, ...] | None
    #: The first wrong line of play. Nothing below a wrong line is counted.
    fault: Fault | None

    @property
    def ok(self) -> bool:
        return self.fault is None


def verify(
    path: str | os.PathLike[str],
    *,
    game: str | None = None,
    run: str | None = None,
    timeout: float = 10,
    limits: Limits = DEFAULT_LIMITS,
) -> Verification:
    """Play every line of the script at `path`. This runs the script, and its game file.

    `game` overrides the header's. `run` is a command in which {file} is the script.
    `timeout` is the seconds that one line of play may take.
    """
    if not 0 < timeout < 1e6:
        raise IfprintError(f"bad timeout {timeout}: give a number of seconds above 0")
    path = os.fspath(path)
    source, recipe = _read(path)
    recipe = replace(recipe, game=game) if game else _find_game(recipe, path)
    lines = source.count(b"\n")
    if lines > limits.max_lines:
        raise IfprintError(
            f"{path} has {lines:,} lines, past the limit of {limits.max_lines:,};"
            f" --max-lines {lines} fits, if there is the memory to run it"
        )
    rules = load_game(recipe.game, recipe.folder)
    values = None
    if recipe.strategy not in BEATABLE:
        values = Solution(build_graph(rules, limits.max_states), recipe.decay).values

    with ExitStack() as cleanup:
        folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="ifprint-"))
        suffix = (
            os.path.splitext(path)[1] if run else LANGUAGES[recipe.language].suffixes[0]
        )
        with open(copy := os.path.join(folder, "game" + suffix), "wb") as file:
            file.write(source)
        os.chmod(copy, 0o700)
        try:
            runner = _runner(copy, recipe, run, timeout, cleanup)
            computer = recipe.computer.upper()
            examiner = Examiner(rules, computer, runner, values, SPARE_RUNS + 2 * lines)
            counts = examiner.examine()
        except BuildError as error:
            fault = Fault((), f"the script does not build: {error!s:.300}")
            return Verification(recipe, 0, 0, 0, None, fault)
    loss, first_fault = examiner.shortest_loss, examiner.fault
    return Verification(recipe, counts[1], counts[0], counts[-1], loss, first_fault)


def _read(path: str) -> tuple[bytes, Recipe]:
    """The script with LF line ends and no byte-order mark, and its header's recipe."""
    try:
        with open(path, "rb") as file:
            start = file.read(HEADER_BYTES)
            if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                raise IfprintError(
                    f"{path} is UTF-16, which will not run; save it as UTF-8"
                )
            header = HEADER.search(start)
            if not header:
                raise IfprintError(
                    f"{path} is not an ifprint script: its header has no"
                    f" `{PROGRAM} ...` line"
                )
            source = start + file.read()
    except OSError as error:
        raise IfprintError(f"cannot read {path}: {error.strerror}") from None
    flags: dict[str, Any] = parse_command(header[0].decode())
    return source.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n"), Recipe(**flags)


def _find_game(recipe: Recipe, script: str) -> Recipe:
    if not is_file(recipe.game):
        return recipe
    beside = os.path.dirname(os.path.abspath(script))
    for folder in "", beside, os.path.dirname(beside):
        found = os.path.join(folder, recipe.game)
        if os.path.isfile(found) and not os.path.samefile(found, script):
            return replace(recipe, folder=folder)
    raise IfprintError(
        f"cannot find the game {recipe.game} here or beside {script}; give it with --game"
    )


def _runner(
    path: str, recipe: Recipe, run: str | None, seconds: float, cleanup: ExitStack
) -> Runner:
    if run:
        require_tools("this script", run)
        return ProcessRunner(
            path, run if "{file}" in run else run + " {file}", "", seconds
        )
    language = recipe.language
    if language == "html":
        return PageRunner(path)
    facts = LANGUAGES[language]
    require_tools(language, facts.build, facts.run)
    # A replayer stands in for the streams that the package's own templates use.
    if language in REPLAYERS and not recipe.template:
        return ReplayRunner(path, language, seconds, cleanup)
    return ProcessRunner(path, facts.run, facts.build, seconds)
