"""A player from a user's file, as a strategy."""

from __future__ import annotations

import os
import weakref
from collections.abc import Iterable, Sequence
from contextlib import closing

from generator.game.rules import State
from generator.game.wrappers import Line
from generator.grading.process import PlayerProcess
from generator.grading.seat import PlayerFile
from generator.strategies.player import Choice, Player, Setup
from generator.support.errors import IfprintError, PlayerFault
from generator.support.traversal import search

REPLAYED_GAMES = 8


class UserPlayer(Player):
    def __init__(self, file: PlayerFile, setup: Setup) -> None:
        self.rules = setup.rules
        self._side = setup.side
        self._source = file.source
        try:
            self._source.read("player")
        except IfprintError as error:
            raise PlayerFault(str(error)) from None
        self._process = PlayerProcess(file, setup.analysis.game)
        weakref.finalize(self, self._process.close)
        #: The latest game that has reached each of its turns.
        self._lines: dict[State, Line] = {}
        self._made: list[Line] = []
        self._follow(Line(self.rules.start))

    @property
    def remembers(self) -> bool:  # type: ignore[override]
        return self._process.keeps or self._process.looks_back

    def _follow(self, line: Line) -> None:
        """Note where the other side can take this game."""
        waiting, seen = [line], {line.state}
        for line in waiting:
            if (mover := self.rules.mover(line.state)) == self._side:
                self._lines[line.state] = line
            elif mover:
                moves = self.rules.moves(line.state).items()
                waiting += [line.then(move, to) for move, to in moves if to not in seen]
                seen.update(to for _, to in moves)

    def _line_to(self, state: State) -> Line:
        if state not in self._lines:
            _, moves = next(
                search(self.rules.start, self.rules.moves, lambda other: other == state)
            )
            self._lines[state] = Line(state, tuple(moves))
        return self._lines[state]

    def require_whole_game(self) -> None:
        self._process.load()

    def choose(self, states: Sequence[State]) -> list[Choice]:
        choices = self.choose_along(list(map(self._line_to, states)))
        for _, line in choices:
            self._follow(line)
        return [(move, line.state) for move, line in choices]

    def choose_along(self, lines: Sequence[Line]) -> list[Choice]:
        self.visited += len(lines)
        moves = [answer.moves[0] for answer in self._process.ask(lines)]
        choices = [
            (m, line.then(m, self.rules.moves(line.state)[m]))
            for m, line in zip(moves, lines)
        ]
        self._made += [line for _, line in choices]
        return choices

    def require_steady(self) -> None:
        made, process = self._made, self._process
        with closing(PlayerProcess(process.file, process.game, quiet=True)) as witness:
            games = made[:: -(len(made) // REPLAYED_GAMES + 1)]
            if not all(witness.replays(game, self._side) for game in games):
                raise process.unsteady()

    def decide(self, state: State) -> tuple[str, str]:
        return self.decide_along(self._line_to(state))

    def decide_along(self, line: Line) -> tuple[str, str]:
        [answer] = self._process.ask([line])
        count, name = len(answer.moves), os.path.basename(self._source.shown)
        rule = (
            f"the first of the {count} moves that {name} returns"
            if count > 1
            else f"{name} returns it"
        )
        return answer.moves[0], f"{rule}, under a fixed seed" if answer.drew else rule

    def files_read(self) -> Iterable[str]:
        return self._process.files_read()

    def data(self) -> object:
        return None
