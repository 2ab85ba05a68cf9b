"""Grades a player from a user's file, so that each verdict is true of a real game.

1. It is asked about each position once; where it draws a random number, under more seeds.
2. Every game, in every order of moves, is played to it freshly loaded, if the budget allows.
   If it moves otherwise there, it either remembers or cannot be repeated, and it is graded
   again as such.
3. It is asked about each position again and again, which shows a coin of its own.
4. The games that the report rests on are played in a new process.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import accumulate

from generator.game import Game
from generator.game.rules import State
from generator.game.wrappers import Line
from generator.grading.blunders import Grading, SideGrade
from generator.players.host import Answer, PlayerFile
from generator.players.process import PlayerProcess, spread
from generator.support.errors import PlayerFault

# A player that depends on hashes, or draws as it loads, is loaded under this many seeds.
RUN_SEEDS = 8
SEEDS = 32
# The budgets, in seconds of the player's processor time. Where it uses chance or remembers,
# it gets the first for the positions of one move number, and then the second for more seeds.
PLY_SECONDS, SEED_SECONDS = 1.5, 3.0
LEAST_POSITIONS = 20
#: Step 2 plays every game if that takes no longer than this. Else it gets a part of what step 1
#: took, or the least that is worth having, and so does step 3.
REPLAY_SECONDS, PART, LEAST_SECONDS = 12.0, 0.15, 0.3
#: How often step 3 asks, and the time that it has where step 2 was whole.
ASKINGS, ASKING_SECONDS = 40, 3.0
#: Against the casual player, where step 1 had to pass over some positions.
FILL_IN_GAMES = 20


class Asker:
    """Puts a grading's questions to one process."""

    def __init__(self, process: PlayerProcess, is_unsteady: bool = False) -> None:
        self.process, self._is_unsteady = process, is_unsteady
        self._is_slow, self._game = False, -1
        #: The processor time of each first answer.
        self.seconds: list[float] = []
        #: By position: a game that reaches it, its first answer, and each move with its seed.
        self.firsts: dict[State, tuple[Line, Answer]] = {}
        self.known: dict[State, list[tuple[str, int]]] = {}

    def picks(self, lines: Sequence[Line]) -> list[list[tuple[str, int]]]:
        process, width = self.process, self.process.game.rules.width
        found: dict[Line, list[tuple[str, int]]] = {line: [] for line in lines}
        # Any that are passed over must be a fair sample.
        order = spread(lines) if process.draws or process.remembers else list(lines)
        budget = PLY_SECONDS * (4 if process.remembers else 1)
        answers = process.ask(order, 0, budget, LEAST_POSITIONS)
        self._is_slow |= len(answers) < len(order)
        self.seconds += [answer.processor_seconds for answer in answers]
        for line, answer in zip(order, answers):
            self.firsts.setdefault(line.state, (line, answer))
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
        self.known.update({line.state: given for line, given in found.items()})
        return list(found.values())

    def seconds_for(self, game: Line, side: str) -> float:
        """What playing it afresh may take, going by the first answers."""
        states = [past.state for past, _ in self.process.turns(game, side)]
        firsts = [self.firsts[state][1] for state in states if state in self.firsts]
        return sum(answer.processor_seconds for answer in firsts)

    def ask_again(self, budget: float) -> Line | None:
        """A game that ends in a move that it did not make the first time. The positions
        that it answers quickest are asked most."""
        firsts = [first for first in self.firsts.values() if not first[1].drew]
        firsts.sort(key=lambda first: first[1].processor_seconds)
        rules, left = self.process.game.rules, budget
        firsts = [first for first in firsts if rules.width(first[0].state) > 1]
        for _ in range(ASKINGS):
            share = max(left / 4, 0)
            costs = accumulate(first.processor_seconds for _, first in firsts)
            asked = [first for first, cost in zip(firsts, costs) if cost <= share]
            answers = self.process.ask([line for line, _ in asked], 0, left)
            for (line, first), answer in zip(asked, answers):
                left -= answer.processor_seconds
                for move in set(answer.moves) - set(first.moves):
                    return line.then(move, rules.moves(line.state)[move])
        return None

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
        self.is_stopped = False

    def stop(self) -> None:
        """From any thread."""
        self.is_stopped = True
        for process in list(self._running):
            process.kill()

    @contextmanager
    def process(
        self, file: PlayerFile, run_seed: int = 0, quiet: bool = True
    ) -> Iterator[PlayerProcess]:
        with closing(process := PlayerProcess(file, self._game, run_seed, quiet)):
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
        """Each side's grade, the student's files that were loaded, and all imported ones."""
        grades, files, imported = [], list[str](), list[str]()
        for side in sides:
            # A process for each side, so that neither gains from what the other has cached.
            with self.process(file, quiet=False) as process:
                grades.append(self._grade_side(process, side))
                own, modules = process.files()
                files, imported = files + own, imported + modules
        return grades, list(dict.fromkeys(files)), imported

    def _grade_side(self, process: PlayerProcess, side: str) -> SideGrade:
        asker = Asker(process)
        grading = self._ask(asker, side)
        if process.looks_back and not self._games:
            # Games that met before it first read `history` must be kept apart too.
            grading = self._ask(Asker(process), side)
        games, are_all = self._every_game(grading, asker)
        costs = {game: asker.seconds_for(game, side) for game in games}
        are_all = are_all and sum(costs.values()) <= REPLAY_SECONDS
        spare = max(PART * sum(asker.seconds), LEAST_SECONDS)
        cheap = [game for game in games if are_all or costs[game] <= 2 * spare]
        played, departure = process.replay(
            cheap, side, REPLAY_SECONDS if are_all else spare
        )
        is_whole = are_all and played == len(games)
        found: Grading | None = grading
        suspects = cheap[:3]
        if departure:
            suspects.insert(0, departure)
            process.remembers = process.is_repeatable(suspects, side)
            found = self._ask(Asker(process), side) if process.remembers else None
        elif not self._games:
            changed = asker.ask_again(ASKING_SECONDS if is_whole else spare)
            grading.sampled |= not is_whole or bool(changed)
            if changed and not process.is_repeatable([changed], side):
                suspects, found = [changed], None
        is_graded_anew = found and (found is not grading or self._games)
        others = spread(found.games)[:1] if found and is_graded_anew else cheap[:1]
        if found and (process.varies or not self._holds(found, process, 1, others)):
            suspects[:0] = found.evidence
            found = self._under_every_seed(process, side)
        grading = found or self._by_samples(process, side, suspects)
        seconds = asker.seconds
        return replace(
            grading.result(),
            seconds_per_move=sum(seconds) / len(seconds) if seconds else None,
            replayed=None if departure or not games else (played, len(games)),
        )

    def _every_game(self, grading: Grading, asker: Asker) -> tuple[list[Line], bool]:
        """By the answers that it has given; and whether those are all of its games."""
        if self._games:
            return [], False
        if not asker.process.looks_back:
            grading = self._grading(grading.side)
            grading.explore(
                lambda lines: [asker.known.get(line.state, []) for line in lines],
                remembers=lambda: True,
            )
        return spread(grading.games), not (grading.sampled or asker.process.draws)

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
        others: Sequence[Line],
        known: Sequence[Line] = (),
    ) -> bool:
        """Whether the games that the report rests on happen again, each in a new process.
        With none, `others` are played."""
        games = [game for game in grading.evidence if game not in known]
        # The way to a blunder is often the start of the lost game.
        if len(games) == 2 and games[0].moves[: len(games[1].moves)] == games[1].moves:
            del games[1]
        for game in games or others:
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
                if not self._holds(
                    grading, process, run_seed, spread(grading.games)[:1], known
                ):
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
