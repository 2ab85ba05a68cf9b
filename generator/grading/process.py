"""The parent's end of a player's process.

A player that keeps nothing between calls is simply asked. Once one is seen to keep
something, it is loaded again, and each game is played to it from the start.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from generator.game import Game
from generator.game.wrappers import Line
from generator.grading import host
from generator.grading.seat import Answer, PlayerFile
from generator.support import progress
from generator.support.errors import PlayerFault
from generator.workers.worker import Died, start

T = TypeVar("T")


class PlayerProcess:
    def __init__(
        self, file: PlayerFile, game: Game, run_seed: int = 0, quiet: bool = False
    ) -> None:
        """`run_seed` decides the hash seed and every random number."""
        self.file, self.game, self.run_seed = file, game, run_seed
        self._quiet, self._seconds = quiet or file.in_class, file.seconds
        #: What the player has been seen to do: draw as it loads, draw as it moves, keep
        #: something between calls, and read the history.
        self.varies = self.draws = self.keeps = self.looks_back = False
        self._start()

    def _start(self) -> None:
        self._fresh = start(self.run_seed, self._quiet)
        self._loaded = False
        #: The calls that the copy now serving has had.
        self._calls: list[tuple[tuple[str, ...], int]] = []

    def close(self) -> None:
        self._fresh.__exit__()

    def kill(self) -> None:
        self._fresh.kill()

    def load(self) -> None:
        if not self._loaded:
            did, self._seconds = self._call([], host.load, self.file, self.run_seed)
            self.varies = did.drew
            self.keeps = self.keeps or did.changed
            self._loaded = True

    def _call(
        self,
        lines: Sequence[Line],
        function: Callable[..., T],
        *given: object,
    ) -> T:
        try:
            return self._fresh.call(function, *given)
        except Died as death:
            source = self.file.source
            cause = f"ends its process (status {death.status})"
            if death.timed_out:
                cause = f"takes over {self._seconds:g} seconds (see --timeout)"
            own, unanswered = source.own(death.stack()), lines[len(self._fresh.told) :]
            place = source.place(own[-1]) if own else source.shown
            where = (
                host.in_position(self.game, unanswered[0].state) if unanswered else ""
            )
            raise PlayerFault(f"{place}: the player {cause}{where}") from None

    def ask(
        self,
        lines: Sequence[Line],
        seed: int = 0,
    ) -> list[Answer]:
        """What the player returns at the end of each of these games."""
        self.load()
        answers: list[Answer] = []
        if not self.keeps:
            asked = [(line.moves, seed) for line in lines]
            self._call(lines, host.answer_each, asked)
            answers = [Answer(*told) for told in self._fresh.told]
            if answers and answers[-1].changed:
                self.keeps = bool(answers.pop())
                self.close()
                self._start()
                self.load()
        for line in lines[len(answers) :]:
            answers.append(self.ask_in_turn(line, seed))
            progress.report("asking the player", len(answers), "moves", len(lines))
        self.draws |= any(answer.drew for answer in answers)
        self.looks_back |= any(answer.looked_back for answer in answers)
        return answers

    def _turns(self, line: Line, side: str) -> list[tuple[Line, int]]:
        """The game so far at each move that `side` has made, and the seed that it had."""
        rules = self.game.rules
        seeds = dict(line.seeds)
        past = Line(self.game.rules.start)
        turns = []
        for count, move in enumerate(line.moves):
            if rules.turn(past.state) == side:
                turns.append((past, seeds.get(count, 0)))
            past = past.then(move, rules.moves(past.state)[move], seeds.get(count, 0))
        return turns

    def ask_in_turn(self, line: Line, seed: int) -> Answer:
        """After the player has been asked for each of its earlier moves, and no other."""
        self.load()
        calls = self._turns(line, self.game.rules.turn(line.state))
        while self._calls != [(past.moves, n) for past, n in calls[: len(self._calls)]]:
            self._call([], host.leave)
            self._calls.pop()
        for past, number in [*calls[len(self._calls) :], (line, seed)]:
            answer = self._call([past], host.branch, past.moves, number)
            self._calls.append((past.moves, number))
        return answer

    def replays(self, game: Line, side: str) -> bool:
        """Whether a player that is freshly loaded makes the moves of `side` in that game."""
        self.load()
        turns = self._turns(game, side)
        self._call(
            [past for past, _ in turns],
            host.replay,
            [(past.moves, n) for past, n in turns],
        )
        return all(
            game.moves[len(past.moves)] in moves
            for (past, _), moves in zip(turns, self._fresh.told)
        )

    def unsteady(self) -> PlayerFault:
        return PlayerFault(
            f"{self.file.source.shown}: the player makes other moves when the same game"
            " is played again; to break ties, use the module random, and not the clock"
            " or a file"
        )

    def files_read(self) -> list[str]:
        return self._call([], host.files_read) if self._loaded else []
