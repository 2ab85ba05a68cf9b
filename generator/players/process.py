"""This module starts a player's process and talks to it, from the parent's side.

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
#: This much of what a player prints is passed on.
MOST_PRINTED = 20_000
#: To tell memory from chance, a game is played again this many times.
REPEATS = 24


class Replayed(NamedTuple):
    """This says how many games were played again, and whether one went otherwise."""

    games: int
    #: In this game, if in any, the player made another move than before.
    departure: Line | None


class PlayerProcess:
    """This runs a user's player in a worker process, and notes how it behaves."""

    def __init__(
        self, file: PlayerFile, game: Game, run_seed: int = 0, quiet: bool = False
    ) -> None:
        """Start the process, in which `run_seed` seeds hashes and any draws while loading."""
        self.file = file
        self.game = game
        self.run_seed = run_seed
        self._is_quiet = quiet or bool(file.home)
        self._seconds = file.seconds
        #: This is set if the player draws a random number as it loads.
        self.varies = False
        #: This is set once the player has drawn a random number for a move.
        self.draws = False
        #: This is set once the player has read the history.
        self.looks_back = False
        #: This is set once the player is known to remember. Each game is then played to it
        #: from the start.
        self.remembers = False
        #: This is set if the player remembers outside its modules, as in a file. Each game
        #: then gets a new process.
        self.restarts = False
        #: This is set once the player has ended its process, or run out of time.
        self.has_died = False
        self._start()

    def _start(self) -> None:
        """Start a worker, which for a student in a class works in a copy of the submission."""
        file = self.file
        self._copy = None
        folder = None
        if file.home:
            self._copy = tempfile.mkdtemp(dir=os.path.dirname(file.home))
            shutil.copytree(file.home, self._copy, dirs_exist_ok=True)
            inside = os.path.relpath(file.source.path, file.home)
            path = os.path.normpath(os.path.join(self._copy, inside))
            file = file._replace(source=file.source._replace(path=path))
            folder = path if os.path.isdir(path) else os.path.dirname(path)
        self._as_run = file
        self._is_loaded = False
        printed = 0 if self._is_quiet else MOST_PRINTED
        self._worker = Worker({"PYTHONHASHSEED": str(self.run_seed)}, folder, printed)

    def restart(self, quiet: bool = False) -> None:
        """Replace the process with a new one, in which nothing is loaded yet."""
        self._is_quiet |= quiet
        self.close()
        self._start()

    def close(self) -> None:
        """End the process, and delete its copy of the submission."""
        self._worker.kill()
        self._worker.close()
        if self._copy:
            shutil.rmtree(self._copy, ignore_errors=True)

    def kill(self) -> None:
        self._worker.kill()

    def load(self) -> None:
        """Load the player, unless it is loaded already."""
        if not self._is_loaded:
            self.varies, self._seconds = self._call(
                [], host.load, self._as_run, self.run_seed
            )
            self._is_loaded = True

    def _call(
        self, lines: Sequence[Line], function: Callable[..., T], *given: object
    ) -> T:
        """Call a function in the worker, and turn the worker's death into a `PlayerFault`.

        `lines` are the games that are asked about, so that a message can name the position.
        """
        try:
            return self._worker.call(function, *given)
        except Died as death:
            self.has_died = True
            source = self._as_run.source
            cause = f"ends its process (status {death.status})"
            if death.timed_out:
                cause = f"takes over {self._seconds:g} seconds (see --timeout)"
            own = source.own(death.stack())
            unanswered = lines[len(self._worker.told) :]
            place = source.place(own[-1]) if own else source.shown
            where = in_position(self.game, unanswered[0].state) if unanswered else ""
            raise PlayerFault(f"{place}: the player {cause}{where}") from None
        except PlayerFault as fault:
            # The copy is gone by the time that anybody reads this.
            copy = os.path.join(self._copy or "\0", "")
            raise PlayerFault(str(fault).replace(copy, "")) from None

    def _answers(self) -> list[Answer]:
        """Return the answers of the latest call, and note any use of chance or history."""
        answers = [Answer(*told) for told in self._worker.told]
        self.draws |= any(answer.drew for answer in answers)
        self.looks_back |= any(answer.looked_back for answer in answers)
        return answers

    def ask(self, lines: Sequence[Line], seed: int = 0) -> list[Answer]:
        """Return the player's answer at the end of each of these games."""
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
        """Return as many of `ask_afresh`'s answers as forks give, under the moves so far."""
        try:
            self.load()
            return self._call([], host.play_every_game, side, most)
        except (PlayerFault, OSError):
            # A fault that is the player's own will show again without forks.
            return {}

    def turns(self, line: Line, side: str) -> list[tuple[Line, int]]:
        """Return the game so far at each move that `side` made, with that move's seed."""
        rules = self.game.rules
        seeds = dict(line.seeds)
        past = Line(rules.start)
        turns = []
        for count, move in enumerate(line.moves):
            if rules.turn(past.state) == side:
                turns.append((past, seeds.get(count, 0)))
            past = past.then(move, rules.moves(past.state)[move], seeds.get(count, 0))
        return turns

    def play_afresh(self, turns: list[tuple[Line, int]]) -> tuple[list[Answer], float]:
        """Return a freshly loaded player's answers, and the processor time that they took."""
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
        """Return the answer of a player that has seen this game's earlier turns alone."""
        turns = self.turns(line, self.game.rules.turn(line.state))
        return self.play_afresh([*turns, (line, seed)])[0][-1]

    def replay(self, games: Sequence[Line], side: str, budget: float = inf) -> Replayed:
        """Play these games again, each to a freshly loaded player.

        Stop once it makes another move than it did, or has used `budget` seconds of
        processor time.
        """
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
        """Return whether the player answers alike each time these games are played afresh."""

        def moves_in(game: Line) -> list[tuple[str, ...]]:
            return [
                answer.moves for answer in self.play_afresh(self.turns(game, side))[0]
            ]

        for game in games:
            first = moves_in(game)
            repeats = REPEATS if game is games[0] else 2
            if any(moves_in(game) != first for _ in range(repeats)):
                return False
        return True

    def files(self) -> tuple[list[str], list[str]]:
        """Return the student's loaded files, as shown, and every file that was imported."""
        return self._call([], host.files) if self._is_loaded else ([], [])


def spread(games: Sequence[Line]) -> list[Line]:
    """Return the games in a fixed shuffle, so that any first few are a fair sample."""
    return Random(0).sample(games, len(games))
