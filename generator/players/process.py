"""The parent's end of a player's process.

A player is judged by what it does. It is first asked about each position in turn. Whole
games are then played to it, freshly loaded, to see whether it gives the same answers.
"""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Callable, Sequence
from math import inf
from random import Random
from typing import NamedTuple, TypeVar

from generator.game import Game
from generator.game.user.position import in_position
from generator.game.wrappers import Line
from generator.players import host
from generator.players.host import Answer, PlayerFile, Question
from generator.support import progress
from generator.support.errors import PlayerFault
from generator.workers.worker import Died, Worker

T = TypeVar("T")
MOST_PRINTED = 20_000
#: To tell memory from a coin, a game is played again so many times.
REPEATS = 24


class Replayed(NamedTuple):
    games: int
    #: A game in which the player made another move than before.
    departure: Line | None


class PlayerProcess:
    def __init__(
        self, file: PlayerFile, game: Game, run_seed: int = 0, quiet: bool = False
    ) -> None:
        """`run_seed` decides the hash seed, and the random numbers while it loads."""
        self.file, self.game, self.run_seed = file, game, run_seed
        self._is_quiet, self._seconds = quiet or bool(file.home), file.seconds
        #: What it has been seen to do: draw as it loads, draw as it moves, read the history.
        self.varies = self.draws = self.looks_back = False
        #: Set once it is known to remember. Each game is then played to it from the start.
        self.remembers = False
        #: Set if it remembers outside its modules, as in a file. Each game then gets a new
        #: process.
        self.restarts = False
        #: Set once it has ended its process, or run out of time.
        self.has_died = False
        self._start()

    def _start(self) -> None:
        file = self.file
        self._copy = folder = None
        if file.home:
            self._copy = tempfile.mkdtemp(dir=os.path.dirname(file.home))
            shutil.copytree(file.home, self._copy, dirs_exist_ok=True)
            inside = os.path.relpath(file.source.path, file.home)
            path = os.path.normpath(os.path.join(self._copy, inside))
            file = file._replace(source=file.source._replace(path=path))
            folder = path if os.path.isdir(path) else os.path.dirname(path)
        self._as_run, self._is_loaded = file, False
        printed = 0 if self._is_quiet else MOST_PRINTED
        self._worker = Worker({"PYTHONHASHSEED": str(self.run_seed)}, folder, printed)

    def restart(self, quiet: bool = False) -> None:
        """Replace the process with a new one, in which nothing is loaded yet."""
        self._is_quiet |= quiet
        self.close()
        self._start()

    def close(self) -> None:
        self._worker.kill()
        self._worker.close()
        if self._copy:
            shutil.rmtree(self._copy, ignore_errors=True)

    def kill(self) -> None:
        self._worker.kill()

    def load(self) -> None:
        if not self._is_loaded:
            self.varies, self._seconds = self._call(
                [], host.load, self._as_run, self.run_seed
            )
            self._is_loaded = True

    def _call(
        self, lines: Sequence[Line], function: Callable[..., T], *given: object
    ) -> T:
        try:
            return self._worker.call(function, *given)
        except Died as death:
            self.has_died = True
            source = self._as_run.source
            cause = f"ends its process (status {death.status})"
            if death.timed_out:
                cause = f"takes over {self._seconds:g} seconds (see --timeout)"
            own, unanswered = source.own(death.stack()), lines[len(self._worker.told) :]
            place = source.place(own[-1]) if own else source.shown
            where = in_position(self.game, unanswered[0].state) if unanswered else ""
            raise PlayerFault(f"{place}: the player {cause}{where}") from None
        except PlayerFault as fault:
            # The copy is gone by the time that anybody reads this.
            copy = os.path.join(self._copy or "\0", "")
            raise PlayerFault(str(fault).replace(copy, "")) from None

    def _answers(self) -> list[Answer]:
        answers = [Answer(*told) for told in self._worker.told]
        self.draws |= any(answer.drew for answer in answers)
        self.looks_back |= any(answer.looked_back for answer in answers)
        return answers

    def ask(self, lines: Sequence[Line], seed: int = 0) -> list[Answer]:
        """What the player returns at the end of each of these games."""
        if not self.remembers:
            self.load()
            self._call(lines, host.answer_each, [(line.moves, seed) for line in lines])
            return self._answers()
        answers: list[Answer] = []
        for line in lines:
            answers.append(self.ask_afresh(line, seed))
            progress.report("asking the player", len(answers), "moves", len(lines))
        return answers

    def every_game(self, side: str, most: int) -> dict[tuple[str, ...], Answer]:
        """By the moves so far: as many of `ask_afresh`'s answers as can be had cheaply."""
        try:
            self.load()
            return self._call([], host.play_every_game, side, most)
        except (PlayerFault, OSError):
            # A fault that is the player's own will show again without forks.
            return {}

    def turns(self, line: Line, side: str) -> list[tuple[Line, int]]:
        """The game so far at each move that `side` has made, and the seed that it had."""
        rules, seeds = self.game.rules, dict(line.seeds)
        past, turns = Line(rules.start), []
        for count, move in enumerate(line.moves):
            if rules.turn(past.state) == side:
                turns.append((past, seeds.get(count, 0)))
            past = past.then(move, rules.moves(past.state)[move], seeds.get(count, 0))
        return turns

    def play_afresh(self, turns: list[tuple[Line, int]]) -> tuple[list[Answer], float]:
        """The answers of a freshly loaded player, and the processor time that all that took."""
        if self.restarts:
            self.restart()
        is_new = not self._is_loaded
        self.load()
        questions: list[Question] = [(past.moves, seed) for past, seed in turns]
        lines = [past for past, _ in turns]
        seconds = self._call(lines, host.play_afresh, questions, not is_new)
        if seconds is None:
            self.restart()
            return self.play_afresh(turns)
        return self._answers(), seconds

    def ask_afresh(self, line: Line, seed: int = 0) -> Answer:
        """After the player has been asked for each of its earlier moves, and no other."""
        turns = self.turns(line, self.game.rules.turn(line.state))
        return self.play_afresh([*turns, (line, seed)])[0][-1]

    def replay(self, games: Sequence[Line], side: str, budget: float = inf) -> Replayed:
        """Play these games to a freshly loaded player, until it makes another move than it
        did, or has used `budget` seconds of processor time."""
        for count, game in enumerate(games):
            if budget < 0:
                return Replayed(count, None)
            turns = self.turns(game, side)
            answers, seconds = self.play_afresh(turns)
            budget -= seconds
            made = [game.moves[len(past.moves)] for past, _ in turns]
            if any(move not in answer.moves for move, answer in zip(made, answers)):
                return Replayed(count + 1, game)
        return Replayed(len(games), None)

    def is_repeatable(self, games: Sequence[Line], side: str) -> bool:
        """Whether it gives the same answers each time that these games are played afresh."""

        def moves_in(game: Line) -> list[tuple[str, ...]]:
            return [
                answer.moves for answer in self.play_afresh(self.turns(game, side))[0]
            ]

        for game in games:
            first, repeats = moves_in(game), REPEATS if game is games[0] else 2
            if any(moves_in(game) != first for _ in range(repeats)):
                return False
        return True

    def files(self) -> tuple[list[str], list[str]]:
        """The student's files that were loaded, as shown; and every file that was imported."""
        return self._call([], host.files) if self._is_loaded else ([], [])


def spread(games: Sequence[Line]) -> list[Line]:
    """In a fixed order in which any first few are a fair sample."""
    return Random(0).sample(games, len(games))
