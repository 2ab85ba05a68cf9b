"""Takes a script from a file on disk to a verdict.

The play is judged by the game's rules and the exact values, with no help from the compiler.
Only a page's words and style are judged by making it again.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from generator.catalog import (
    book_file,
    is_book,
    named_file,
    paths_in,
    require_chess,
    table_file,
)
from generator.checks.earlier.games import stored_game
from generator.checks.script.machine import Broken, Machine
from generator.checks.script.on_disk import ScriptFile
from generator.checks.script.places import Places
from generator.checks.script.read.header import folders_near, read_header
from generator.checks.script.read.page import TappedPage
from generator.checks.script.run.runner import BuildError, Runner
from generator.checks.script.run_walk import walk
from generator.checks.script.running import RunningScript
from generator.checks.verify.blunders import BlunderFinder
from generator.checks.verify.judges import RulesJudge, RunJudge
from generator.checks.verify.page_judge import PageJudge
from generator.checks.verify.picks import WholeMemory
from generator.checks.verify.remake import CannotRemake, difference_from_remake
from generator.checks.verify.sample_runs import SampleRuns
from generator.checks.verify.throws import HiddenThrowTrials, ThrowTrials
from generator.checks.verify.transcript import Fault, Match
from generator.checks.verify.verification import Verification
from generator.game import Game
from generator.hidden.script_game import script_game
from generator.languages import Form
from generator.plan import USUAL, guarded
from generator.presenting.coach import coach_for
from generator.recipe import Recipe
from generator.recipe_analysis import analysis_of, analysis_of_a_stored_game
from generator.solvers.analysis import Analysis
from generator.strategies import STRATEGIES
from generator.support.arguments import as_path, as_seconds, require
from generator.support.errors import IfprintError, TooBig
from generator.support.limits import DEFAULT_LIMITS, Limits, require_limits
from generator.support.user_file import Source
from generator.undeclared import note_peeking


class Scope(NamedTuple):
    """What to look at in a script. `verify` looks at everything, and `diff` at less."""

    blunders: bool = True
    blank_lines: bool = True
    running: bool = True
    #: Whether a page from a user's template is held to that template as it is now.
    templates: bool = True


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
    """Verify the script at `path` against a recipe, in this process."""
    with ExitStack() as cleanup:
        script = ScriptFile(path, run, seconds, cleanup)
        script.require_within(limits)
        result = _examine(script, recipe, limits, scope)
    files = (
        recipe.files_named() if result.differs_from_remake else paths_in(recipe.game)
    )
    if result.fault and files:
        return replace(result, remake=recipe.remake(path))
    return result


def _examine(
    script: ScriptFile, recipe: Recipe, limits: Limits, scope: Scope
) -> Verification:
    result = Verification(recipe, 0, 0, 0, None, None, words_judged=script.is_present)
    try:
        match, analysis = _match_of(script, recipe, limits, scope)
        game = match.game
        result = replace(result, sides=game.words.sides, puzzles=_puzzles_in(game))
        result = _judge(script, match, analysis, result, scope)
        is_comparable = script.is_present and (script.stock or scope.templates)
        if result.ok and is_comparable and script.language.form is Form.PAGE:
            return _with_words_judged(result, script, recipe, game, limits)
        return result
    except BuildError as error:
        return replace(
            result, fault=Fault((), f"the script does not build: {error!s:.300}")
        )
    except Broken as error:
        return replace(result, fault=Fault((), str(error)))


def _puzzles_in(game: Game) -> int:
    if not game.is_puzzle:
        return 0
    start = game.rules.start
    return game.rules.width(start) if game.menu(start) else 1


def _with_words_judged(
    result: Verification, page: ScriptFile, recipe: Recipe, game: Game, limits: Limits
) -> Verification:
    """Add to the result what is learnt by making the page again."""
    try:
        difference = difference_from_remake(page, recipe, game, limits)
    except CannotRemake as cause:
        return replace(result, words_judged=False, why_not_remade=str(cause))
    if not difference:
        return result
    fault = Fault((), difference)
    return replace(result, fault=fault, proved=False, differs_from_remake=True)


def _match_of(
    script: ScriptFile, recipe: Recipe, limits: Limits, scope: Scope
) -> tuple[Match, Analysis | None]:
    """Open the script's game, and return what the script must do and the game's analysis.

    A book of an earlier format has no analysis: its release decided how each puzzle goes.
    """
    analysis = None
    readings = None
    if is_book(recipe.game) and not script.is_present:
        machine = script.machine()
        numbers = list(machine.offered(machine.arrive(machine.start)[1]))
        require_chess("pyzstd")
        from generator.checks.earlier.book import stored_book  # It needs python-chess.

        path, part = book_file(recipe.game) or (recipe.game, "")
        source = Source.at(path, recipe.folder)
        game, readings = stored_book(source, part, recipe.horizon, numbers)
    elif stored := stored_game(recipe, read_header(script.path).format):
        analysis = analysis_of_a_stored_game(recipe, limits, stored)
        game = analysis.game
    else:
        analysis = analysis_of(
            recipe,
            limits,
            for_a_script=script.is_present,
            for_an_earlier_format=not script.is_present,
        )
        game = analysis.game
    computer = game.side_named(str(recipe.computer))
    if analysis and computer and scope.blunders:
        note_peeking(analysis, [computer], is_solved=False)
    is_hidden = game.rules.goal.is_hidden
    if analysis and is_hidden:
        computer = None if game.rules.goal.is_alone else computer
        game = _hidden_game(analysis, computer)
    match = Match(
        game,
        computer=computer,
        stock=script.stock,
        counts_blank_lines=(scope.blank_lines or is_hidden) and script.is_present,
        knows_words=script.is_present and script.language.form is not Form.PAGE,
        readings=readings,
        coach=coach_for(analysis) if analysis and recipe.coach else None,
    )
    return match, analysis


def _hidden_game(analysis: Analysis, computer: str | None) -> Game:
    """Return a hidden game as its script must play it, with the computer's odds left open."""
    if computer:
        return script_game(analysis.game, computer, WholeMemory())
    if not analysis.rules.goal.is_alone:
        raise Broken("the game is hidden, so two people cannot play it on one screen")
    return analysis.as_played_by(None).game


def _judge_for(match: Match, machine: Machine) -> RulesJudge:
    kinds = {RunningScript: RunJudge, TappedPage: PageJudge}
    return kinds.get(type(machine), RulesJudge)(match, machine)


def _judge_again(recipe: Recipe, path: str, scope: Scope) -> RulesJudge:
    """Make the same judge again, for a worker that follows a part of an archive."""
    script = ScriptFile(path, None, 0, ExitStack())
    match, _ = _match_of(script, recipe, DEFAULT_LIMITS, scope)
    return _judge_for(match, script.outline)


def recipe_of(path: str, game: Any = None) -> Recipe:
    """Return the recipe in a script's header, with `game` in place of its own if given."""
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
        new = named_file(given) or table_file(given)
        old = named_file(flags.get("game")) or table_file(flags.get("game"))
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
    for folder in folders_near(path):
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
    """Follow every line of play, run the script, and fill in the result."""
    recipe = result.recipe
    runner = _runner_for(script, scope)
    machine = script.machine()
    follow = partial(_follow, script, machine, match, recipe, scope)
    is_hidden = match.game.rules.goal.is_hidden
    has_values = scope.blunders and not is_hidden
    reached, blunders = _follow_with_values(
        follow, script.outline, match, analysis if has_values else None, recipe
    )
    loss = reached.nearest("loss")
    result = replace(
        result,
        recipe=replace(recipe, computer=(match.computer or "none").lower()),
        wins=reached.wins,
        draws=reached.draws,
        losses=reached.losses,
        shortest_loss=loss.moves if loss else None,
        fault=_first_fault(reached, recipe),
        loops=bool(reached.loop_heads),
        blunders=blunders,
        first_blunder=reached.nearest("blunder"),
        odds_judged=not (machine.throws and script.outline.foreign),
        throw_tried=bool(runner) or not machine.throws,
        wording=match.wording,
        hidden=is_hidden,
    )
    if analysis and is_hidden and match.computer and scope.blunders and result.ok:
        result = _with_best_response(result, match, analysis)
    if runner and result.ok and not script.outline.foreign:
        result = _with_sample_runs(result, script, match, runner)
    if runner and result.ok and machine.throws:
        trials = HiddenThrowTrials if is_hidden else ThrowTrials
        fault = trials(match, machine).fault(*script.throwing_runners())
        result = replace(result, fault=fault)
    proved = match.computer and result.ok and reached.all_won and match.wording.proof
    return replace(result, proved=bool(proved))


def _with_best_response(
    result: Verification, match: Match, analysis: Analysis
) -> Verification:
    """Add to the result what can be gained against the computer's odds in a hidden game."""
    from generator.checks.verify.best_response import best_response  # It needs numpy.
    from generator.hidden.analysis import HiddenAnalysis

    assert isinstance(analysis, HiddenAnalysis)
    response = best_response(match, analysis.solution)
    if not response:
        return result
    return replace(result, exploitability=response.gain, fault=response.fault)


def _runner_for(script: ScriptFile, scope: Scope) -> Runner | None:
    """Return what runs the script. Only `diff` may do without the language's tools."""
    if script.outline.foreign or scope == Scope():
        return script.runner
    return script.runner_if_any if scope.running else None


def _follow(
    script: ScriptFile,
    machine: Machine,
    match: Match,
    recipe: Recipe,
    scope: Scope,
    finder: BlunderFinder | None,
) -> Places:
    """Walk through every branch, and show the computer's moves to the finder, if any."""
    judge_again = None
    # What the computer remembers in a hidden game cannot pass between processes.
    is_hidden = match.game.rules.goal.is_hidden
    if isinstance(recipe.game, str) and not (recipe.game_source or is_hidden):
        judge_again = partial(_judge_again, recipe, script.path, scope)
    on_moves = finder.note_moves if finder else None
    return walk(_judge_for(match, machine), on_moves, judge_again)


def _follow_with_values(
    follow: Callable[[BlunderFinder | None], Places],
    outline: Machine,
    match: Match,
    analysis: Analysis | None,
    recipe: Recipe,
) -> tuple[Places, int | None]:
    """Follow the play, solving the game only if the computer may have blundered.

    Return the places reached and the count of blunders, or None if the game is too big.
    """
    if not analysis or not match.computer:
        return follow(None), 0

    # A script that wins every line has given nothing away, so it needs no solver, unless it
    # is played for points. One with dice seldom does, so it is followed only once.
    goal = match.game.rules.goal
    needs_values = goal.has_points or outline.throws
    is_slow_to_follow = outline.foreign and not goal.computer
    reached = None
    if not needs_values and not is_slow_to_follow:
        reached = follow(None)
        if reached.nearest("fault") or reached.all_won:
            return reached, 0

    try:
        finder = BlunderFinder(analysis, match.computer, _sound_levels(recipe))
        reached = follow(finder)
        finder.note_loops(reached)
    except TooBig:
        if _must_not_blunder(recipe):
            raise
        return reached or follow(None), None
    return reached, len(reached.blunders)


def _has_perfect_strategy(recipe: Recipe) -> bool:
    strategy = STRATEGIES.get(str(recipe.strategy))
    return bool(strategy and strategy.perfect and not recipe.lookahead)


def _must_not_blunder(recipe: Recipe) -> bool:
    """Tell whether the computer is meant to play perfectly throughout the script."""
    return _has_perfect_strategy(recipe) and not any(recipe.beatable or ())


def _sound_levels(recipe: Recipe) -> set[int]:
    """Return the places in the menu of the levels that are meant to play perfectly."""
    if not (recipe.has_levels and _has_perfect_strategy(recipe)):
        return set()
    return {place for place, share in enumerate(recipe.beatable) if not share}


def _first_fault(reached: Places, recipe: Recipe) -> Fault | None:
    """Return the nearest fault. A blunder is one, if the computer must be perfect."""
    fault = reached.nearest("fault")
    blunder = reached.nearest("blunder")
    if not blunder or not _must_not_blunder(recipe):
        return fault
    if fault and len(fault.moves) <= len(blunder.moves):
        return fault
    return blunder


def _with_sample_runs(
    result: Verification, script: ScriptFile, match: Match, runner: Runner
) -> Verification:
    """Add to the result whether the script runs as it reads."""
    trials = SampleRuns(match, script.outline, runner)
    fault = trials.perform(script.size)
    if fault and script.has_crlf():
        fault = Fault(fault.moves, f"{fault.cause}; the file has CRLF line ends")
    sampled = None if trials.whole else trials.runs
    return replace(result, fault=fault, sampled=sampled, divergence=trials.divergence)
