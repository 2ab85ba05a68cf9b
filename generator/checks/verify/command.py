"""`verify`: from a file on disk to a verdict.

It trusts the game's rules and the file. Of the compiler it uses only the table that
says how each language is run, and the exact values.
"""

from __future__ import annotations

import os
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from generator.catalog import book_file, is_book, named_file, paths_in, require_chess
from generator.checks.script.machine import Broken, Machine
from generator.checks.script.on_disk import ScriptFile
from generator.checks.script.places import Places
from generator.checks.script.read.header import read_header
from generator.checks.script.read.page import TappedPage
from generator.checks.script.run.runner import BuildError
from generator.checks.script.run_walk import walk
from generator.checks.script.running import RunningScript
from generator.checks.verify.blunders import BlunderFinder
from generator.checks.verify.judges import RulesJudge, RunJudge
from generator.checks.verify.page_judges import PageJudge
from generator.checks.verify.sample_runs import SampleRuns
from generator.checks.verify.throws import ThrowTrials
from generator.checks.verify.transcript import Fault, Match
from generator.checks.verify.verification import Verification
from generator.plan import USUAL, analysis_of, guarded
from generator.presenting.coach import coach_for
from generator.recipe import Recipe
from generator.solvers.analysis import Analysis
from generator.strategies import STRATEGIES
from generator.support.arguments import as_path, as_seconds, require
from generator.support.errors import IfprintError, TooBig
from generator.support.limits import DEFAULT_LIMITS, Limits, require_limits
from generator.support.user_file import Source


class Scope(NamedTuple):
    """What to look at. `verify` looks at all, and `diff` at less."""

    blunders: bool = True
    blank_lines: bool = True
    running: bool = True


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
    seconds = as_seconds("timeout", timeout)
    return guarded(examine, recipe_of(path, game), limits, path, run, seconds, Scope())


def examine(
    recipe: Recipe,
    limits: Limits,
    path: str,
    run: str | None,
    seconds: float,
    scope: Scope,
) -> Verification:
    with ExitStack() as cleanup:
        script = ScriptFile(path, run, seconds, cleanup)
        script.require_within(limits)
        result = _examine(script, recipe, limits, scope)
    if result.fault and paths_in(recipe.game):
        return replace(result, remake=recipe.remake(path))
    return result


def _examine(
    script: ScriptFile, recipe: Recipe, limits: Limits, scope: Scope
) -> Verification:
    result = Verification(recipe, 0, 0, 0, None, None, words_judged=script.is_present)
    try:
        match, analysis = _match_of(script, recipe, limits, scope)
        game = match.game
        result = replace(result, sides=game.words.sides)
        if game.is_puzzle:
            is_menu = game.menu(game.rules.start)
            result = replace(
                result, puzzles=game.rules.width(game.rules.start) if is_menu else 1
            )
        return _judge(script, match, analysis, result, scope)
    except BuildError as error:
        return replace(
            result, fault=Fault((), f"the script does not build: {error!s:.300}")
        )
    except Broken as error:
        return replace(result, fault=Fault((), str(error)))


def _match_of(
    script: ScriptFile, recipe: Recipe, limits: Limits, scope: Scope
) -> tuple[Match, Analysis | None]:
    """A book of an earlier format has no solver: its release decided how each puzzle goes."""
    analysis, readings = None, None
    if is_book(recipe.game) and not script.is_present:
        machine = script.machine()
        numbers = list(machine.offered(machine.arrive(machine.start)[1]))
        require_chess("pyzstd")
        from generator.checks.earlier.book import stored_book  # It needs python-chess.

        path, part = book_file(recipe.game) or (recipe.game, "")
        source = Source.at(path, recipe.folder)
        game, readings = stored_book(source, part, recipe.horizon, numbers)
    else:
        analysis = analysis_of(recipe, limits, for_a_script=script.is_present)
        game = analysis.game
    match = Match(
        game,
        computer=game.side_named(str(recipe.computer)),
        stock=script.stock,
        counts_blank_lines=scope.blank_lines and script.is_present,
        knows_words=script.is_present,
        readings=readings,
        coach=coach_for(analysis) if analysis and recipe.coach else None,
    )
    return match, analysis


def _judge_for(match: Match, machine: Machine) -> RulesJudge:
    kinds = {RunningScript: RunJudge, TappedPage: PageJudge}
    return kinds.get(type(machine), RulesJudge)(match, machine)


def _judge_again(recipe: Recipe, path: str, scope: Scope) -> RulesJudge:
    """In another process."""
    script = ScriptFile(path, None, 0, ExitStack())
    match, _ = _match_of(script, recipe, DEFAULT_LIMITS, scope)
    return _judge_for(match, script.outline)


def recipe_of(path: str, game: Any = None) -> Recipe:
    # A header that was written by hand may leave a flag out.
    flags = {
        "computer": USUAL.computer,
        "language": USUAL.language,
        **read_header(path).flags,
    }
    if flags["computer"] != "none":
        flags.setdefault("strategy", USUAL.strategy)
    if game is not None and game != "":
        given = Recipe(game=game).game
        # The file may have moved. The arguments that it was built with have not.
        new, old = named_file(given), named_file(flags.get("game"))
        if new and old and old[1] and not new[1]:
            given = f"{given}:{old[1]}"
        return Recipe(**{**flags, "game": given})
    if "game" not in flags:
        raise IfprintError(
            f"{path} was made from a game object; give the object as verify(path,"
            " game=...), or a file that defines it with --game"
        )
    files = paths_in(flags["game"])
    if not files:
        return Recipe(**flags)
    beside = os.path.dirname(os.path.abspath(path))
    for folder in "", beside, os.path.dirname(beside):
        found = os.path.join(folder, files[0])
        if os.path.isfile(found) and not os.path.samefile(found, path):
            return Recipe(**flags, folder=folder)
    raise IfprintError(
        f"cannot find the game {files[0]} here or beside {path}; give it with --game"
    )


def _judge(
    script: ScriptFile,
    match: Match,
    analysis: Analysis | None,
    result: Verification,
    scope: Scope,
) -> Verification:
    recipe, outline, computer = result.recipe, script.outline, match.computer
    runner = None
    if outline.foreign or scope == Scope():
        runner = script.runner
    elif scope.running:
        runner = script.runner_if_any
    result = replace(
        result, recipe=replace(recipe, computer=(computer or "none").lower())
    )
    strategy = STRATEGIES.get(str(recipe.strategy))
    perfect = bool(strategy and strategy.perfect and not recipe.lookahead)
    shares, goal = recipe.beatable or (0,), match.game.rules.goal

    machine = script.machine()

    def follow(finder: BlunderFinder | None = None) -> Places:
        again = None
        if isinstance(recipe.game, str) and not recipe.game_source:
            again = partial(_judge_again, recipe, script.path, scope)
        judge = _judge_for(match, machine)
        return walk(judge, finder.note_moves if finder else None, again)

    # A script that wins every line has given nothing away, so it needs no solver, unless it
    # is played for points. One with dice seldom does, so it is followed only once.
    needs_values = goal.has_points or outline.throws
    reached = (
        None if needs_values or (outline.foreign and not goal.computer) else follow()
    )
    blunders: int | None = 0
    if (
        scope.blunders
        and analysis
        and computer
        and not (reached and (reached.nearest("fault") or reached.all_won))
    ):
        sound_levels = set()
        if perfect and recipe.has_levels:
            sound_levels = {place for place, share in enumerate(shares) if not share}
        try:
            finder = BlunderFinder(analysis, computer, sound_levels)
            reached = follow(finder)
            finder.note_loops(reached)
            blunders = len(reached.blunders)
        except TooBig:
            if perfect and not any(shares):
                raise
            blunders = None
    reached = reached or follow()

    fault, blunder = reached.nearest("fault"), reached.nearest("blunder")
    if (
        perfect
        and not any(shares)
        and blunder
        and (not fault or len(blunder.moves) < len(fault.moves))
    ):
        fault = blunder

    if runner and not fault and not outline.foreign:
        trials = SampleRuns(match, outline, runner)
        fault = trials.perform(script.size)
        if fault and script.has_crlf():
            fault = Fault(fault.moves, f"{fault.cause}; the file has CRLF line ends")
        result = replace(
            result,
            sampled=None if trials.whole else trials.runs,
            divergence=trials.divergence,
        )
    if runner and machine.throws and not fault:
        fault = ThrowTrials(match, machine).fault(*script.throwing_runners())

    loss = reached.nearest("loss")
    return replace(
        result,
        wins=reached.wins,
        draws=reached.draws,
        losses=reached.losses,
        shortest_loss=loss.moves if loss else None,
        fault=fault,
        loops=bool(reached.loop_heads),
        blunders=blunders,
        first_blunder=blunder,
        odds_judged=not (machine.throws and outline.foreign),
        throw_tried=bool(runner) or not machine.throws,
        wording=match.wording,
        proved=bool(computer and not fault and reached.all_won and match.wording.proof),
    )
