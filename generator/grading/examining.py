"""Grades a player from a user's file, so that each verdict is true of a real game."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial

from generator.game import Game
from generator.game.wrappers import Line
from generator.grading.blunders import Grading, SideGrade, explore
from generator.grading.process import Process
from generator.grading.seat import Seat

# A player that depends on hashes, or draws as it loads, is loaded under this many seeds.
WORLDS = 8
# Where a player draws, it gets this many seeds, and this many more for each move seen.
SEEDS, SEEDS_PER_MOVE, MOST_SEEDS = 6, 8, 200


def _picks(
    process: Process, lines: Sequence[Line], meanwhile: Callable[[], object]
) -> list[dict[str, int]]:
    answers, width = process.ask(lines, 0, meanwhile), process.game.rules.width
    found = [dict.fromkeys(it.moves, 0) for it in answers]
    waiting = [n for n, it in enumerate(answers) if it.drew]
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


def _confirm(gradings: list[Grading], process: Process, witness: Process) -> list[bool]:
    explore(
        gradings, partial(_picks, process), lambda: process.keeps or process.looks_back
    )
    for it in gradings:
        it.sampled |= process.draws
    return [all(witness.replays(game, it.side) for game in it.games) for it in gradings]


class Examiner:
    def __init__(self, game: Game, grading: Callable[[str], Grading]) -> None:
        self._game, self._grading = game, grading
        self._running: set[Process] = set()

    def stop(self) -> None:
        """From any thread."""
        for process in list(self._running):
            process.kill()

    @contextmanager
    def _process(self, seat: Seat, world: int, quiet: bool = True) -> Iterator[Process]:
        with closing(process := Process(seat, self._game, world, quiet)):
            self._running.add(process)
            yield process
        self._running.remove(process)

    def grade(self, seat: Seat, sides: Sequence[str]) -> tuple[SideGrade, ...]:
        """What one process finds must happen again in a fresh one, under other hashes."""
        gradings = list(map(self._grading, sides))
        with self._process(seat, 0, False) as first, self._process(seat, 1) as witness:
            held = _confirm(gradings, first, witness)
        return tuple(
            (
                it.result()
                if holds and not first.varies
                else self._in_every_world(seat, it.side)
            )
            for it, holds in zip(gradings, held)
        )

    def _in_every_world(self, seat: Seat, side: str) -> SideGrade:
        # The second time, it is taken to remember in some way that cannot be seen.
        for keeps in False, True:
            grading = self._grading(side)
            for world in range(WORLDS):
                with (
                    self._process(seat, world) as process,
                    self._process(seat, world) as witness,
                ):
                    process.keeps = keeps
                    if not all(_confirm([grading], process, witness)):
                        break
            else:
                grading.sampled = True
                return grading.result()
        raise process.unsteady()
