"""Grades a player from a user's file, so that each verdict is true of a real game.

1. It is asked about each position once; where it draws a random number, under more seeds.
2. Whole games are played to it, freshly loaded. If it moves otherwise there, it either
   remembers or cannot be repeated, and it is graded again as such.
3. The games that the report rests on are played in a new process.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace

from generator.game import Game
from generator.game.wrappers import Line
from generator.grading.blunders import Grading, SideGrade
from generator.grading.host import PlayerFile
from generator.grading.process import PlayerProcess, spread
from generator.support.errors import PlayerFault

# A player that depends on hashes, or draws as it loads, is loaded under this many seeds.
RUN_SEEDS = 8
SEEDS = 32
# The budgets, in seconds of the player's processor time. Where it uses chance or remembers,
# it gets the first for the positions of one move number, and then the second for more seeds.
PLY_SECONDS, SEED_SECONDS = 1.5, 3.0
LEAST_POSITIONS = 20
#: For step 2: this, or half of what step 1 took.
REPLAY_SECONDS = 2.0
#: Against the casual player, where step 1 had to pass over some positions.
FILL_IN_GAMES = 20


class Asker:
    """Puts a grading's questions to one process."""

    def __init__(self, process: PlayerProcess, is_unsteady: bool = False) -> None:
        self.process, self._is_unsteady = process, is_unsteady
        self._is_slow, self._game = False, -1
        #: The processor time of each first answer.
        self.seconds: list[float] = []

    def picks(self, lines: Sequence[Line]) -> list[list[tuple[str, int]]]:
        process, width = self.process, self.process.game.rules.width
        found: dict[Line, list[tuple[str, int]]] = {line: [] for line in lines}
        # Any that are passed over must be a fair sample.
        order = spread(lines) if process.draws or process.remembers else list(lines)
        budget = PLY_SECONDS * (4 if process.remembers else 1)
        answers = process.ask(order, 0, budget, LEAST_POSITIONS)
        self._is_slow |= len(answers) < len(order)
        self.seconds += [answer.processor_seconds for answer in answers]
        budget = 0 if self._is_slow else SEED_SECONDS
        for seed in range(SEEDS):
            waiting = []
            for line, answer in zip(order, answers):
                found[line] += [(move, seed) for move in answer.moves]
                budget -= answer.processor_seconds
                if (answer.drew or self._is_unsteady) and width(line.state) > 1:
                    waiting.append(line)
            if not waiting or budget <= 0 or seed + 1 == SEEDS:
                break
            order, answers = waiting, process.ask(waiting, seed + 1, budget)
        return list(found.values())

    def pick(self, line: Line, game: int) -> Sequence[str]:
        """In one of a number of games, each of which meets a freshly loaded player."""
        if game != self._game:
            self._game = game
            self.process.play_afresh([])
        answer = self.process.ask_on(line, game)
        self.seconds.append(answer.processor_seconds)
        return answer.moves


class Examiner:
    def __init__(
        self, game: Game, grading: Callable[[str], Grading], games: int | None
    ) -> None:
        self._game, self._grading, self._games = game, grading, games
        self._running: set[PlayerProcess] = set()
        self._is_stopped = False

    def stop(self) -> None:
        """From any thread."""
        self._is_stopped = True
        for process in list(self._running):
            process.kill()

    @contextmanager
    def process(
        self, file: PlayerFile, run_seed: int = 0, quiet: bool = True
    ) -> Iterator[PlayerProcess]:
        with closing(process := PlayerProcess(file, self._game, run_seed, quiet)):
            self._running.add(process)
            try:
                if self._is_stopped:
                    raise PlayerFault("grading was stopped")
                yield process
            finally:
                self._running.remove(process)

    def grade(
        self, file: PlayerFile, sides: Sequence[str]
    ) -> tuple[list[SideGrade], list[str]]:
        """Each side's grade, and the student's files that were loaded."""
        grades, files = [], list[str]()
        for side in sides:
            # A process for each side, so that neither gains from what the other has cached.
            with self.process(file, quiet=False) as process:
                grades.append(self._grade_side(process, side))
                files += process.files()[0]
        return grades, list(dict.fromkeys(files))

    def _grade_side(self, process: PlayerProcess, side: str) -> SideGrade:
        asker = Asker(process)
        grading = self._ask(asker, side)
        budget = max(REPLAY_SECONDS, sum(asker.seconds) / 2)
        games = [] if self._games else spread(grading.games)
        replayed = process.replay(games, side, budget)
        suspects = games[:3]
        found: Grading | None = grading
        if replayed.departure:
            suspects.insert(0, replayed.departure)
            process.remembers = process.is_repeatable(suspects, side)
            found = self._ask(Asker(process), side) if process.remembers else None
        if found and (process.varies or not self._holds(found, process, run_seed=1)):
            suspects[:0] = found.evidence
            found = self._under_every_seed(process, side)
        grading = found or self._by_samples(process, side, suspects)
        seconds = asker.seconds
        return replace(
            grading.result(),
            seconds_per_move=sum(seconds) / len(seconds) if seconds else None,
            replayed=(
                None
                if replayed.departure or not games
                else (replayed.games, len(games))
            ),
        )

    def _ask(self, asker: Asker, side: str, grading: Grading | None = None) -> Grading:
        grading, process = grading or self._grading(side), asker.process
        if self._games:
            grading.play(asker.pick, self._games)
        else:
            grading.explore(
                asker.picks, lambda: process.remembers or process.looks_back
            )
        if grading.has_gaps:
            grading.play(Asker(process).pick, FILL_IN_GAMES)
        grading.sampled |= process.draws
        return grading

    def _holds(
        self,
        grading: Grading,
        process: PlayerProcess,
        run_seed: int,
        known: Sequence[Line] = (),
    ) -> bool:
        """Whether the games that the report rests on happen again, each in a new process."""
        games = [game for game in grading.evidence if game not in known]
        # The way to a blunder is often the start of the lost game.
        if len(games) == 2 and games[0].moves[: len(games[1].moves)] == games[1].moves:
            del games[1]
        for game in games or spread(grading.games)[:1]:
            with self.process(process.file, run_seed) as witness:
                if witness.replay([game], grading.side).departure:
                    return False
        return True

    def _under_every_seed(self, first: PlayerProcess, side: str) -> Grading | None:
        """None if it cannot be repeated even under one seed."""
        grading = self._grading(side)
        for run_seed in range(RUN_SEEDS):
            with self.process(first.file, run_seed) as process:
                process.remembers, known = first.remembers, grading.evidence
                self._ask(Asker(process), side, grading)
                if not self._holds(grading, process, run_seed, known):
                    return None
        grading.sampled = True
        return grading

    def _by_samples(
        self, process: PlayerProcess, side: str, suspects: list[Line]
    ) -> Grading:
        """For a player that loading again does not repeat. A new process may."""
        process.restarts = True
        process.restarts = process.remembers = process.is_repeatable(suspects, side)
        grading = self._ask(Asker(process, is_unsteady=not process.restarts), side)
        grading.sampled = True
        return grading
