"""`verify`: from a file on disk to a verdict.

It trusts the game's rules and the file. Of the compiler it uses only the table that
says how each language is run, and the exact values.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import Any

from generator.checks.judge.ledger import Ledger, Values
from generator.checks.judge.playing import Playing
from generator.checks.judge.reading import Reading
from generator.checks.judge.rehearsal import Rehearsal
from generator.checks.judge.transcript import Fault
from generator.checks.opened import Opened
from generator.checks.read.outline import Broken
from generator.checks.run.runner import BuildError
from generator.games import game_file
from generator.recipe import Recipe
from generator.strategies import strategy_named
from generator.subject import Subject
from generator.support.arguments import as_path, as_seconds, require
from generator.support.errors import IfprintError, TooBig
from generator.support.limits import DEFAULT_LIMITS, Limits, require_limits

# A script needs about one run for each of its lines. Many more means that its shared
# functions were not recognised, and that the runs may grow without bound.
SPARE_RUNS = 200_000


@dataclass(frozen=True)
class Verification:
    """Lines of play are counted by their result for the computer, or with none, for X."""

    recipe: Recipe
    wins: int
    draws: int
    losses: int
    #: Both sides' moves in the shortest line that the computer loses.
    shortest_loss: tuple[str, ...] | None
    #: The first wrong line of play. Nothing below a wrong line is counted.
    fault: Fault | None
    #: Whether play can go on for ever. Then each ending is counted once.
    loops: bool = False
    #: For a player that need not be perfect: the positions in which it gives away the
    #: value, and the first of them. None if the game is too big to tell.
    blunders: int | None = 0
    first_blunder: Fault | None = None
    #: How many lines were run, where the others were only read. None if all were.
    sampled: int | None = None
    sides: tuple[str, str] = ("X", "O")
    #: After a fault against a game file: the command that makes the script again.
    remake: str | None = None

    @property
    def ok(self) -> bool:
        return self.fault is None


def verify(
    path: str | os.PathLike[str],
    *,
    game: Any = None,
    run: str | None = None,
    timeout: float = 10,
    limits: Limits = DEFAULT_LIMITS,
) -> Verification:
    """Check every line of the script at `path`. This runs the script, and its game file.

    `game`, a name or an object, overrides the header's. `run` is a command in which
    {file} is the script. `timeout` is the seconds that one line of play may take.
    """
    require("run", run, str | None, "a command, such as 'perl {file}'")
    require_limits(limits)
    path = as_path("path", path)
    with ExitStack() as cleanup:
        script = Opened(path, run, as_seconds("timeout", timeout), cleanup)
        recipe = _recipe(script, game)
        script.require_within(limits.max_lines)
        subject = Subject(recipe, limits)
        result = Verification(recipe, 0, 0, 0, None, None, sides=subject.game.sides)
        try:
            result = _examine(script, subject, result)
        except BuildError as error:
            cause = f"the script does not build: {error!s:.300}"
            return replace(result, fault=Fault((), cause))
        except Broken as error:
            return replace(result, fault=Fault((), str(error)))
    if result.fault and game_file(recipe.game):
        return replace(result, remake=recipe.remake(path))
    return result


def _recipe(script: Opened, game: Any) -> Recipe:
    flags, path = script.flags, script.path
    if game is not None and game != "":
        given = Recipe(game=game).game
        # The file may have moved. The arguments that it was built with have not.
        new, old = game_file(given), game_file(flags.get("game"))
        if new and old and old[1] and not new[1]:
            given = f"{given}:{old[1]}"
        return Recipe(**{**flags, "game": given})
    if "game" not in flags:
        raise IfprintError(
            f"{path} was made from a game object; give the object as verify(path,"
            " game=...), or a file that defines it with --game"
        )
    if not (file := game_file(flags["game"])):
        return Recipe(**flags)
    beside = os.path.dirname(os.path.abspath(path))
    for folder in "", beside, os.path.dirname(beside):
        found = os.path.join(folder, file[0])
        if os.path.isfile(found) and not os.path.samefile(found, path):
            return Recipe(**flags, folder=folder)
    raise IfprintError(
        f"cannot find the game {file[0]} here or beside {path}; give it with --game"
    )


def _examine(script: Opened, subject: Subject, result: Verification) -> Verification:
    game, recipe, runner = subject.game, result.recipe, script.runner
    side = game.side_named(recipe.computer)
    computer = None if side == "NONE" else side
    result = replace(result, recipe=replace(recipe, computer=side.lower()))
    perfect = strategy_named(recipe.strategy).perfect and not recipe.lookahead
    outline = script.outline

    def values(states: Any) -> list[int]:
        return subject.solver.values(states)

    examine: Callable[[Values | None], Ledger]
    if outline.foreign and runner:
        most_runs = SPARE_RUNS + 2 * script.lines

        def examine(values: Values | None) -> Ledger:
            return Playing(game, computer, outline, runner, values, most_runs).examine()

        ledger = None
    else:

        def examine(values: Values | None) -> Ledger:
            return Reading(game, computer, outline, values).examine()

        ledger = examine(None)

    # A script that wins every line has given nothing away, so it needs no solver.
    blunders: int | None = 0
    if computer and not (ledger and (ledger.nearest("fault") or ledger.all_won)):
        try:
            values([])
            ledger = examine(values)
            ledger.note_wandering(values, computer)
            blunders = len(ledger.blunders)
        except TooBig:
            if perfect:
                raise
            blunders = None
    ledger = ledger or examine(None)

    fault, blunder, sampled = ledger.nearest("fault"), ledger.nearest("blunder"), None
    if perfect and blunder and (not fault or len(blunder.moves) < len(fault.moves)):
        fault = blunder
    if runner and not fault and not outline.foreign:
        rehearsal = Rehearsal(game, computer, outline, runner)
        fault = rehearsal.perform(script.size)
        if fault and script.has_crlf():
            fault = Fault(fault.moves, f"{fault.cause}; the file has CRLF line ends")
        sampled = None if rehearsal.whole else rehearsal.runs
    loss = ledger.nearest("loss")
    return replace(
        result,
        wins=ledger.wins,
        draws=ledger.draws,
        losses=ledger.losses,
        shortest_loss=loss.moves if loss else None,
        fault=fault,
        loops=bool(ledger.loop_heads),
        blunders=blunders,
        first_blunder=blunder,
        sampled=sampled,
    )
