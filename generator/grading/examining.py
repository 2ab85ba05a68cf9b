"""Grades a player from a user's file, so that each verdict is true of a real game."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial

from generator.game import Game
from generator.game.wrappers import Line
from generator.grading.blunders import Grading, SideGrade
from generator.grading.process import PlayerProcess
from generator.grading.seat import PlayerFile

# A player that depends on hashes, or draws as it loads, is loaded under this many seeds.
RUN_SEEDS = 8
# Where a player draws, it gets this many seeds, and this many more for each move seen.
SEEDS, SEEDS_PER_MOVE, MOST_SEEDS = 6, 8, 200


def _picks(process: PlayerProcess, lines: Sequence[Line]) -> list[dict[str, int]]:
    answers, width = process.ask(lines), process.game.rules.width
    found = [dict.fromkeys(answer.moves, 0) for answer in answers]
    waiting = [n for n, answer in enumerate(answers) if answer.drew]
    for seed in range(1, MOST_SEEDS):
        # Each answer of a player that remembers costs a process.
        tried = seed * (3 if process.keeps else 1)
        waiting = [
            n
            for n in waiting
            if tried < SEEDS + SEEDS_PER_MOVE * len(found[n])
            and len(found[n]) < width(lines[n].state)
        ]
        if not waiting:
            break
        for n, answer in zip(waiting, process.ask([lines[n] for n in waiting], seed)):
            found[n] = {**dict.fromkeys(answer.moves, seed), **found[n]}
    return found


def _confirm(
    gradings: list[Grading], process: PlayerProcess, witness: PlayerProcess
) -> list[bool]:
    for grading in gradings:
        grading.explore(
            partial(_picks, process), lambda: process.keeps or process.looks_back
        )
    for grading in gradings:
        grading.sampled |= process.draws
    return [
        all(witness.replays(game, grading.side) for game in grading.games)
        for grading in gradings
    ]


class Examiner:
    def __init__(self, game: Game, grading: Callable[[str], Grading]) -> None:
        self._game, self._grading = game, grading
        self._running: set[PlayerProcess] = set()

    def stop(self) -> None:
        """From any thread."""
        for process in list(self._running):
            process.kill()

    @contextmanager
    def _process(
        self, file: PlayerFile, run_seed: int, quiet: bool = True
    ) -> Iterator[PlayerProcess]:
        with closing(process := PlayerProcess(file, self._game, run_seed, quiet)):
            self._running.add(process)
            yield process
        self._running.remove(process)

    def grade(self, file: PlayerFile, sides: Sequence[str]) -> tuple[SideGrade, ...]:
        """What one process finds must happen again in a fresh one, under other hashes."""
        gradings = list(map(self._grading, sides))
        with self._process(file, 0, False) as first, self._process(file, 1) as witness:
            held = _confirm(gradings, first, witness)
        return tuple(
            (
                grading.result()
                if holds and not first.varies
                else self._under_every_seed(file, grading.side)
            )
            for grading, holds in zip(gradings, held)
        )

    def _under_every_seed(self, file: PlayerFile, side: str) -> SideGrade:
        # The second time, it is taken to remember in some way that cannot be seen.
        for keeps in False, True:
            grading = self._grading(side)
            for run_seed in range(RUN_SEEDS):
                with (
                    self._process(file, run_seed) as process,
                    self._process(file, run_seed) as witness,
                ):
                    process.keeps = keeps
                    if not all(_confirm([grading], process, witness)):
                        break
            else:
                grading.sampled = True
                return grading.result()
        raise process.unsteady()
