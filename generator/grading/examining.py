"""This module grades a player from a user's file, in steps that are fixed by counts.

1. *Survey.* One process plays two games on each side, and is then asked each position once.
2. *Every game* is played to a player that has seen no other, unless they are too many.
   Forks make that quick, and count only if a process without forks bears them out.
3. If the two ever disagree, the *cause* is found: chance, the hash seed, or memory.
4. A player with memory also plays a *series* of games in one process.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from generator.game import Game
from generator.game.wrappers import Line
from generator.grading.asking import NARROW, Asker
from generator.grading.blunders import MOST_LINES, Grading, SideGrade
from generator.players.host import Answer, PlayerFile
from generator.players.process import PlayerProcess, spread
from generator.support.errors import PlayerFault

#: The survey begins with this many games on each side.
SURVEY_GAMES = 2
#: Where a player's games are too many to replay, this many on each side are sampled.
SAMPLED_GAMES = 10
#: A player with memory plays up to this many games on each side in one process.
SERIES_GAMES = 250
#: This many games against the casual player fill the gaps of a sample, on each side.
FILL_IN_GAMES = 20
#: A player that depends on hashes, or draws as it loads, is loaded under this many seeds.
RUN_SEEDS = 8
#: To catch a source of chance that we cannot seed, this many narrow positions are asked again.
CHANCE_POSITIONS = 200
#: Each of those positions is asked this many more times.
CHANCE_ASKINGS = 10
#: Of the games in which forks part from the survey without a blunder, this many are replayed.
PARTING_GAMES = 10

#: This maps the moves so far to the answer that a forked process gave there.
ForkAnswers = dict[tuple[str, ...], Answer]
#: This maps each position to the first answer that the survey got there.
SurveyAnswers = Mapping[Hashable, tuple[str, ...]]


class Findings(NamedTuple):
    """This is what the examination of a player has found on one side."""

    grading: Grading
    #: This is true if the player has shown memory.
    remembers: bool = False
    #: This counts the games that were played to a freshly loaded player, and all games.
    replayed: tuple[int, int] | None = None


class Examiner:
    """This runs players' files in processes of their own, and grades what they do."""

    def __init__(
        self, game: Game, grading: Callable[[str], Grading], games: int | None
    ) -> None:
        self._game = game
        self._grading = grading
        self._games = games
        self._running: set[PlayerProcess] = set()
        self.is_stopped = False

    def stop(self) -> None:
        """Kill every running player, and start no more. Any thread may call this."""
        self.is_stopped = True
        for process in list(self._running):
            process.kill()

    @contextmanager
    def process(
        self, file: PlayerFile, run_seed: int = 0, quiet: bool = True
    ) -> Iterator[PlayerProcess]:
        """Run a player's process, which `stop` can kill, for the length of a `with` block."""
        with closing(PlayerProcess(file, self._game, run_seed, quiet)) as process:
            self._running.add(process)
            try:
                if self.is_stopped:
                    raise PlayerFault("grading was stopped")
                yield process
            finally:
                self._running.remove(process)

    def grade(
        self, file: PlayerFile, sides: Sequence[str]
    ) -> tuple[list[SideGrade], list[str], list[str]]:
        """Return each side's grade, the student's loaded files, and all imported files."""
        with self.process(file, quiet=False) as process:
            survey = Asker(process)
            if self._games:
                grades = [self._seeded_games(survey, side) for side in sides]
            else:
                grades = self._every_step(survey, sides)
            timed = [_timed(grade, survey, self._game) for grade in grades]
            return timed, *process.files()

    def _seeded_games(self, asker: Asker, side: str) -> SideGrade:
        """Grade one side by the number of games that `--games` asks for."""
        grading = self._grading(side)
        for number in range(self._games or 0):
            asker.process.play_afresh([])
            grading.play(asker.pick, number)
        return grading.result()

    def _every_step(self, survey: Asker, sides: Sequence[str]) -> list[SideGrade]:
        """Grade each side in full: the survey, every game afresh, and perhaps a series."""
        file = survey.process.file
        with ExitStack() as cleanup:
            # Step 2 needs nothing from step 1, so it starts at once. It has another hash seed.
            thread = cleanup.enter_context(ThreadPoolExecutor(1))
            forking = cleanup.enter_context(self.process(file, run_seed=1))
            forked = {
                side: thread.submit(forking.every_game, side, MOST_LINES)
                for side in sides
            }
            try:
                surveyed = self._survey(survey, sides)
            except PlayerFault:
                if file.home or survey.process.has_died or self.is_stopped:
                    raise
                # The forks work in the same folder, and may have got in the survey's way.
                forking.kill()
                wait(forked.values())
                survey.process.restart(quiet=True)
                survey.forget()
                surveyed = self._survey(survey, sides)
            found = [
                self._on_one_side(survey, surveyed[side], forked) for side in sides
            ]
        grades = [replace(one.grading.result(), replayed=one.replayed) for one in found]
        if any(one.remembers for one in found):
            return self._series(file, [one.grading for one in found], grades)
        return grades

    def _survey(self, asker: Asker, sides: Sequence[str]) -> dict[str, Grading]:
        """Play a few games on each side, and then ask about each position once."""
        for number in range(SURVEY_GAMES):
            for side in sides:
                self._grading(side).play(asker.pick, number)
        found = {side: self._explore(asker, side) for side in sides}
        if asker.process.looks_back:
            # Games that met before it first read `history` must be kept apart too.
            return {side: self._explore(asker, side) for side in sides}
        return found

    def _explore(
        self, asker: Asker, side: str, grading: Grading | None = None
    ) -> Grading:
        """Follow the player's moves against every reply, in `grading` or in a new one."""
        grading = grading or self._grading(side)
        process = asker.process
        grading.explore(asker.picks, lambda: process.remembers or process.looks_back)
        if grading.has_gaps:
            for number in range(FILL_IN_GAMES):
                grading.play(asker.pick, number)
        grading.sampled |= process.draws
        return grading

    def _on_one_side(
        self,
        survey: Asker,
        surveyed: Grading,
        forked: Mapping[str, Future[ForkAnswers]],
    ) -> Findings:
        """Check the survey against a freshly loaded player, and explain any difference."""
        file = survey.process.file
        side = surveyed.side
        if survey.process.varies:
            return Findings(self._under_every_seed(file, side))
        if survey.process.draws:
            surveyed.sampled = True
            return Findings(surveyed)
        said = {
            survey.key(line): answer.moves for line, answer in reversed(survey.heard)
        }
        games = self._games_as_surveyed(survey, said, side)
        with self.process(file, run_seed=1) as process:
            process.remembers = True
            if games.sampled:
                grading = surveyed
                grading.sampled = True
                sample = spread(games.games)[:SAMPLED_GAMES]
                fresh = _replay_sample(process, sample, side)
                replayed = len(sample), len(games.games)
            else:
                # No fork may be at work in the player's folder while games are replayed.
                wait(forked.values())
                fresh, grading = self._every_game(
                    process, forked[side].result(), survey, said, side
                )
                replayed = len(grading.games), len(grading.games)
            heard = [*fresh.heard, *survey.heard]
            departure = _first_departure(survey, said, heard, side)
            if not departure:
                departure = _first_departure(
                    survey, said, _ask_again(survey, side), side
                )
            if not departure:
                return Findings(grading, replayed=replayed)
            return self._by_its_cause(
                process, departure, None if games.sampled else grading, side
            )

    def _games_as_surveyed(
        self, survey: Asker, said: SurveyAnswers, side: str
    ) -> Grading:
        """Follow every game that the survey's answers lead to, without asking the player."""

        def picks(lines: Sequence[Line]) -> list[list[tuple[str, int]]]:
            answers = [said.get(survey.key(line), ()) for line in lines]
            return [[(move, 0) for move in moves] for moves in answers]

        games = self._grading(side)
        games.explore(picks, remembers=lambda: True)
        return games

    def _every_game(
        self,
        process: PlayerProcess,
        forked: ForkAnswers,
        survey: Asker,
        said: SurveyAnswers,
        side: str,
    ) -> tuple[Asker, Grading]:
        """Grade by the forks' answers if they are borne out, and else without them."""
        if forked:
            # A wrong answer can lead to a game that the player would never have to play.
            with suppress(PlayerFault):
                fresh = Asker(process, forked)
                grading = self._explore(fresh, side)
                games = _games_to_replay(survey, said, fresh, grading)
                if self._bears_out(process.file, forked, games, side):
                    return fresh, grading
            process.restart()
        fresh = Asker(process)
        return fresh, self._explore(fresh, side)

    def _bears_out(
        self, file: PlayerFile, forked: ForkAnswers, games: list[Line], side: str
    ) -> bool:
        """Return whether a fresh process gives the forks' answers in these games."""
        if not games:
            return True
        with self.process(file, run_seed=1) as witness:
            for game in games:
                if _answers_alike(witness, forked, game, side):
                    continue
                if witness.restarts or game is games[0]:
                    return False
                # Loading it again may not have made it forget the games before.
                witness.restarts = True
                if not _answers_alike(witness, forked, game, side):
                    return False
        return True

    def _by_its_cause(
        self, process: PlayerProcess, departure: Line, fresh: Grading | None, side: str
    ) -> Findings:
        """Find out whether chance, hashes or memory changed an answer, and grade to suit.

        `departure` ends in a move that the player does not always make. `fresh` is the
        grading of every game played afresh, if there is one.
        """
        if not process.is_repeatable([departure], side):
            # It may remember outside its modules, as in a file. A new process gets a new one.
            process.restarts = True
            fresh = None
            if not process.is_repeatable([departure], side):
                process.restarts = False
                process.remembers = False
                grading = self._explore(Asker(process, is_unsteady=True), side)
                grading.sampled = True
                return Findings(grading)
        with self.process(process.file, run_seed=0) as other:
            turns = process.turns(departure, side)
            ours = [answer.moves for answer in process.play_afresh(turns)[0]]
            theirs = [answer.moves for answer in other.play_afresh(turns)[0]]
        if ours != theirs:
            return Findings(self._under_every_seed(process.file, side))
        return Findings(fresh or self._explore(Asker(process), side), remembers=True)

    def _under_every_seed(self, file: PlayerFile, side: str) -> Grading:
        """Grade all the moves that the player makes when loaded under several seeds."""
        grading = self._grading(side)
        for run_seed in range(RUN_SEEDS):
            with self.process(file, run_seed) as process:
                self._explore(Asker(process), side, grading)
        grading.sampled = True
        return grading

    def _series(
        self, file: PlayerFile, fresh: list[Grading], grades: list[SideGrade]
    ) -> list[SideGrade]:
        """Play a series of games in one process, and return the grades with what it shows.

        A side that had no blunder gets the first game that it loses here, or errs in.
        """
        found = {grade.side: grade for grade in grades}
        count = (
            SAMPLED_GAMES if any(grade.blunders for grade in grades) else SERIES_GAMES
        )
        rounds = zip_longest(*[spread(one.games)[:count] for one in fresh])
        games = [
            (side, game) for row in rounds for side, game in zip(found, row) if game
        ]
        with self.process(file) as process:
            for number, (side, game) in enumerate(games, 1):
                if any(one.later_game and one.shortest_loss for one in found.values()):
                    break
                grading = self._grading(side)
                grading.play(Asker(process).pick, 0, like=game)
                new = grading.result()
                old = found[side]
                is_worse = (
                    old.later_game and new.shortest_loss and not old.shortest_loss
                )
                if new.blunders and (is_worse or not old.blunders):
                    found[side] = replace(
                        old,
                        blunders=new.blunders,
                        shortest_loss=new.shortest_loss,
                        example=new.example,
                        later_game=number,
                    )
        return list(found.values())


def _replay_sample(process: PlayerProcess, sample: list[Line], side: str) -> Asker:
    """Play each game to a freshly loaded player, and return an asker with its answers."""
    fresh = Asker(process)
    for game in sample:
        turns = process.turns(game, side)
        answers, _ = process.play_afresh(turns)
        fresh.heard += zip([line for line, _ in turns], answers)
    return fresh


def _ask_again(survey: Asker, side: str) -> Iterator[tuple[Line, Answer]]:
    """Ask again and again about positions with few moves, and yield each answer."""
    rules = survey.process.game.rules
    lines = {survey.key(line): line for line, _ in survey.heard}.values()
    own = [line for line in lines if rules.turn(line.state) == side]
    narrow = [line for line in own if 1 < rules.width(line.state) <= NARROW]
    for _ in range(CHANCE_ASKINGS):
        yield from zip(narrow, survey.process.ask(narrow[:CHANCE_POSITIONS]))


def _games_to_replay(
    survey: Asker, said: SurveyAnswers, fresh: Asker, grading: Grading
) -> list[Line]:
    """Return the games in which a process without forks must bear the forks out.

    They are the games that the report may show, each blunder that only forks made, and some
    of the other games in which the forks part from the survey.
    """
    rules = survey.process.game.rules
    parting = [
        line.then(move, rules.moves(line.state)[move])
        for line, answer in fresh.heard
        if set(answer.moves) != set(said.get(survey.key(line), ()))
        for move in answer.moves
    ]
    unseen = {game.moves for game in parting}
    blunders = [game for game in grading.blunder_games if game.moves in unseen]
    games = [*grading.shown_games, *blunders, *spread(parting)[:PARTING_GAMES]]
    return list({game.moves: game for game in games}.values())


def _answers_alike(
    witness: PlayerProcess, forked: ForkAnswers, game: Line, side: str
) -> bool:
    """Play the game afresh, and return whether each answer is the one that a fork gave."""
    turns = witness.turns(game, side)
    answers, _ = witness.play_afresh(turns)
    return all(
        set(forked[line.moves].moves) == set(answer.moves)
        for (line, _), answer in zip(turns, answers)
        if line.moves in forked
    )


def _first_departure(
    survey: Asker,
    said: SurveyAnswers,
    heard: Iterable[tuple[Line, Answer]],
    side: str,
) -> Line | None:
    """Return a game that ends in another answer than the survey's first, if any does."""
    rules = survey.process.game.rules
    for line, answer in heard:
        first = said.get(survey.key(line), answer.moves)
        if set(first) != set(answer.moves) and rules.turn(line.state) == side:
            return line.then(answer.moves[0], rules.moves(line.state)[answer.moves[0]])
    return None


def _timed(grade: SideGrade, asker: Asker, game: Game) -> SideGrade:
    """Return the grade with the player's mean processor time for a move."""
    turn = game.rules.turn
    seconds = [
        answer.processor_seconds
        for line, answer in asker.heard
        if turn(line.state) == grade.side
    ]
    return replace(
        grade, seconds_per_move=sum(seconds) / len(seconds) if seconds else None
    )
