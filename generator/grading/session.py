"""This module grades each of a list of players, several at a time."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from generator.game.rules import Rules, State
from generator.game.sizes import count_at_least
from generator.game.wrappers import Line
from generator.grading.asking import Asker
from generator.grading.blunders import Grading, SideGrade
from generator.grading.criteria import Criterion, PerfectPlay, Reference
from generator.grading.examining import Examiner
from generator.grading.grades import Grade
from generator.grading.saved_grades import SavedGrade
from generator.grading.submissions import Submission, stage
from generator.plan import language_named, lines_allowed, opener_of, plan
from generator.players.files import player_in
from generator.players.host import PlayerFile
from generator.players.process import PlayerProcess
from generator.players.strategy import player_file
from generator.recipe import Recipe
from generator.recipe_analysis import analysis_of
from generator.solvers.graph import PART_OF_IT
from generator.solvers.solver import Solver
from generator.strategies.minimax_player import Minimax, in_words
from generator.strategies.player import Player
from generator.support import progress
from generator.support.errors import IfprintError, PlayerFault, TooBig, TooLong, Unfit
from generator.support.limits import BITBOARD_STATES, PLAIN_STATES, Limits
from generator.support.user_file import Source, is_player_file, users_modules
from generator.workers import cores
from generator.workers.inside import TICK_SECONDS


class Request(NamedTuple):
    """This says whom to grade, and how."""

    submissions: list[Submission]
    #: If this is true, a broken player gets a row, and does not end the command.
    several: bool
    computer: str | None
    against: str | None
    games: int | None
    adapter: str | None
    #: This is the name of the file to grade in each submission.
    assignment: str
    #: The copies of the students' files go into this folder.
    scratch: str


def grade_each(base: Recipe, limits: Limits, request: Request, rows: Any) -> None:
    """Grade every submission, and pass each index and grade to `rows.add` at once."""
    with ExitStack() as cleanup:
        session = Session(base, limits, request, cleanup)
        files = {}
        for number, submission in enumerate(request.submissions):
            if session.is_file(submission) and request.several:
                files[number] = submission
            else:
                rows.add(number, session.grade(submission))
        threads = ThreadPoolExecutor(cores())
        cleanup.callback(threads.shutdown, cancel_futures=True)
        cleanup.callback(session.examiner.stop)
        jobs = {
            threads.submit(session.grade, one): number for number, one in files.items()
        }
        while jobs:
            names = ", ".join(files[n].name for job, n in jobs.items() if job.running())
            done = len(files) - len(jobs)
            progress.report(f"grading {names}", done, "students", len(files))
            for job in wait(jobs, TICK_SECONDS, FIRST_COMPLETED).done:
                rows.add(jobs.pop(job), job.result())


class Session:
    """This holds what all players of one run share: the game, its sides and a criterion."""

    def __init__(
        self, base: Recipe, limits: Limits, request: Request, cleanup: ExitStack
    ) -> None:
        self._base = base
        self._limits = limits
        self._request = request
        self._analysis = analysis_of(base, limits)
        game = self._analysis.game
        self._game = game
        game.rules.goal.require("grade")
        computer = request.computer
        self._sides = list(game.rules.goal.seats)
        if computer is not None and len(self._sides) > 1:
            self._sides = [game.side_named(computer.strip().lower()) or ""]
        if not request.submissions or not self._sides[0]:
            raise IfprintError("grade needs a player, and a side for it to play")
        self._adapter = Source.at(request.adapter, "") if request.adapter else None
        if self._adapter:
            self._adapter.read("adapter")
        names = [one.name for one in request.submissions if not one.in_class]
        lookers = [request.against] if request.against else names
        if base.lookahead and "minimax" not in map(_tidy, lookers):
            meant = request.against or request.submissions[0].name
            raise IfprintError(f"--lookahead is for minimax, not for {meant}")
        self.examiner = Examiner(game, self._grading, request.games)
        self._reference: PlayerProcess | None = None
        self._criterion = self._criterion_for(request.against, cleanup)

    def is_file(self, submission: Submission) -> bool:
        """Return whether a submission is a user's file, and not the name of a strategy."""
        path = submission.source.path
        is_adapted = self._adapter and os.path.exists(path)
        return bool(submission.in_class or is_player_file(path) or is_adapted)

    def _file_at(self, name: str) -> PlayerFile:
        base = self._base
        return player_file(Source.at(name, base.folder), opener_of(base), self._limits)

    def _grading(self, side: str) -> Grading:
        return Grading(self._game, side, self._criterion, self._limits.max_states)

    def _recipe(self, strategy: str, looks_ahead: bool) -> Recipe:
        """Return the recipe for a strategy. Only minimax may keep the lookahead's options."""
        if looks_ahead and _tidy(strategy) == "minimax":
            return replace(self._base, strategy=strategy)
        return replace(self._base, strategy=strategy, lookahead=None, evaluate=None)

    def _players(self, recipe: Recipe) -> dict[str, Player]:
        """Return a built-in strategy's player for each side that is graded."""

        def player(side: str) -> Player:
            if self._game.rules.goal.is_alone:
                raise Unfit("no strategy plays a solitaire; give a player's file")
            job = plan(
                replace(recipe, computer=side), self._limits, self._analysis, live=True
            )
            return job.make_player(side)

        return {side: player(side) for side in self._sides}

    def _criterion_for(self, against: str | None, cleanup: ExitStack) -> Criterion:
        """Return the criterion that `--against` names, or else perfect play."""
        rules = self._game.rules
        if not against:
            return PerfectPlay(self._solver())
        if not (self._request.games or self._limits.max_states) and _is_too_big(rules):
            raise self._too_many_games()
        if is_player_file(against):
            file = self._file_at(str(against))
            file.source.read("reference")
            asker = Asker(cleanup.enter_context(self.examiner.process(file)))
            self._reference = asker.process

            def its_moves(line: Line) -> list[str]:
                try:
                    return list(dict(asker.picks([line])[0]))
                except PlayerFault as fault:
                    raise IfprintError(f"the reference is broken: {fault}") from None

            return Reference(rules, against, its_moves)
        recipe = self._recipe(against, looks_ahead=True)
        players = self._players(recipe)

        def moves(line: Line) -> list[str]:
            player = players[rules.turn(line.state)]
            if isinstance(player, Minimax):
                return player.best_moves(line.state)
            return [player.decide(line.state)[0]]

        def ratings(state: State) -> dict[str, str]:
            player = players[rules.turn(state)]
            rated = player.ratings(state) if isinstance(player, Minimax) else {}
            return {
                move: in_words(self._game, rating) for move, rating in rated.items()
            }

        return Reference(rules, _name_of(recipe), moves, ratings)

    def _solver(self) -> Solver:
        """Return the game's solver, but refuse a game with too many games to play all."""
        solver = self._analysis.solver
        most_lines = lines_allowed(self._limits, language_named(None))
        if self._request.games:
            return solver
        try:
            for side in self._sides:
                solver.require_script(side, most_lines)
        except TooLong:
            raise self._too_many_games() from None
        return solver

    def _too_many_games(self) -> TooBig:
        return TooBig(
            f"{self._game.rules.spec} has too many games to grade; --games plays some,"
            f" and {PART_OF_IT}"
        )

    def grade(self, submission: Submission) -> Grade:
        """Return a submission's grade, from an earlier run if nothing has changed."""
        graded = Grade(
            submission.name,
            self._game.rules.spec,
            perfect=False,
            sides=(),
            against=self._criterion.name,
            unit=self._game.rules.goal.reports.unit,
            is_alone=self._game.rules.goal.is_alone,
        )
        saved = None
        imported: list[str] = []
        try:
            if submission.fault:
                raise PlayerFault(submission.fault)
            saved = self._saved_grade_of(submission)
            earlier = saved and saved.read()
            if earlier:
                return _of_the_person(replace(earlier, is_reused=True), submission)
            if not self.is_file(submission):
                name, sides = self._grade_strategy(submission.name)
                graded = replace(graded, player=name)
            else:
                file, remark = self._file_of(submission)
                graded = replace(graded, file=file.source.shown, remark=remark)
                sides, loaded, imported = self.examiner.grade(file, self._sides)
                graded = replace(graded, file=", ".join(loaded) or graded.file)
            is_perfect = not any(side.blunders for side in sides)
            graded = replace(graded, perfect=is_perfect, sides=tuple(sides))
        except (PlayerFault, Unfit) as error:
            if not self._request.several:
                raise
            graded = replace(graded, error=str(error), expected=self._expected())
        # With an adapter, a fault may lie in a helper of the teacher's.
        is_sure = not (self.examiner.is_stopped or (graded.error and self._adapter))
        if saved and is_sure:
            saved.write(graded, self._teachers_files(imported))
        return _of_the_person(graded, submission)

    def _saved_grade_of(self, submission: Submission) -> SavedGrade | None:
        """Return the place for a saved grade, or None if this one cannot be saved.

        Only a student in a class is known to use no other file.
        """
        if not submission.in_class or not isinstance(self._base.game, str):
            return None
        options = self._request._replace(submissions=[], scratch="")
        return SavedGrade(submission, (self._base, self._limits, options))

    def _teachers_files(self, imported: list[str]) -> list[str]:
        """Return the files of the game, evaluation, adapter and reference, with modules."""
        files = [path for path, _ in self._base.files_named()] + imported
        if self._base.code:
            files += users_modules().values()
        if self._reference:
            with self._criterion.lock:
                files += [self._reference.file.source.path, *self._reference.files()[1]]
        return [path for path in files if not path.startswith(self._request.scratch)]

    def _expected(self) -> str | None:
        """Say what a student's file must hold. With an adapter, only the teacher knows."""
        game = self._game
        rules = self._game.rules
        if self._adapter:
            return None
        moves = rules.move_names(rules.start)
        text = (
            "A player is a function `choose(position)` that returns one of"
            f" `position.moves`. At the start, `position.text` is\n\n{game.show(rules.start)}"
            f"\n\nand `position.moves` is {list(moves)!s:.200}."
        )
        if rules.spec != "tic-tac-toe":
            return text
        return (
            f"The file {self._request.assignment} must define `minimax(board)`, which"
            ' returns (row, column), each from 0 to 2. The board is three lists of "X", "O"'
            " or None. For this board, the answer (0, 2) wins:\n\n"
            '[["X", "X", None],\n ["O", "O", None],\n [None, None, None]]\n\n'
            f"Another form serves too. {text}"
        )

    def _file_of(self, submission: Submission) -> tuple[PlayerFile, str | None]:
        """Return the player's file to run, and a remark if it could have been another."""
        source = submission.source
        home = None
        remark = None
        if not os.path.exists(source.path):
            raise PlayerFault(
                f"cannot read the player {source.shown}: there is no such file"
            )
        if submission.in_class:
            home = tempfile.mkdtemp(dir=self._request.scratch)
            source = stage(submission, home)
            if os.path.isdir(source.path) and not self._adapter:
                source, remark = player_in(source, self._request.assignment)
        file = self._file_at(source.shown)
        file = file._replace(source=source, adapter=self._adapter, home=home)
        return file._replace(assignment=self._request.assignment), remark

    def _grade_strategy(self, name: str) -> tuple[str, list[SideGrade]]:
        """Return a built-in strategy's full name, and its grade on each side."""
        try:
            recipe = self._recipe(name, looks_ahead=not self._request.against)
        except IfprintError as error:
            raise PlayerFault(str(error)) from None
        grades = []
        for side, player in self._players(recipe).items():
            grading = self._grading(side)
            games = self._request.games
            for number in range(games or 0):
                grading.play(partial(_one_move, player), number)
            if not games:
                grading.explore(partial(_each_move, player))
            grades.append(grading.result())
        return _name_of(recipe), grades


def _of_the_person(graded: Grade, submission: Submission) -> Grade:
    """Return the grade with the number, lateness and remark from a platform's export."""
    remarks = submission.remark, graded.remark
    return replace(
        graded,
        number=submission.number,
        late=submission.late,
        remark=" ".join(filter(None, remarks)) or None,
    )


def _is_too_big(rules: Rules) -> bool:
    """Return whether a game has too many states to grade in full against a reference."""
    extent = rules.extent()
    if extent.most_states:
        return extent.exceeds(BITBOARD_STATES)
    return extent.exceeds(BITBOARD_STATES) or count_at_least(rules) > 2 * PLAIN_STATES


def _one_move(player: Player, line: Line, game: int) -> list[str]:
    """Return a strategy's move in one game, in the form that `Grading.play` takes."""
    return [player.choose([line.state])[0][0]]


def _each_move(player: Player, lines: Sequence[Line]) -> list[list[tuple[str, int]]]:
    """Return a strategy's move in each game, in the form that `Grading.explore` takes."""
    return [[(move, 0)] for move, _ in player.choose([line.state for line in lines])]


def _tidy(strategy: str) -> str:
    return strategy.strip().lower()


def _name_of(recipe: Recipe) -> str:
    name = str(recipe.strategy)
    return f"{name} --lookahead {recipe.lookahead}" if recipe.lookahead else name
