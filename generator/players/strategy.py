"""This module lets a player from a user's file serve as a strategy."""

from __future__ import annotations

import os
import weakref
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing

from generator.game import Game
from generator.game.rules import State
from generator.game.wrappers import Line
from generator.players.host import PlayerFile
from generator.players.process import PlayerProcess, spread
from generator.strategies.player import Choice, Player, Setup
from generator.support.errors import IfprintError, PlayerFault
from generator.support.limits import CS50_SECONDS, PLAYER_SECONDS, Limits
from generator.support.traversal import search
from generator.support.user_file import Source
from generator.workers.inside import sendable

#: The script's games are played again for up to this many seconds of processor time.
REPLAY_SECONDS = 10
#: A second process must make the same moves in this many games.
WITNESSED_GAMES = 2


def player_file(
    source: Source, open_game: Callable[[], Game], limits: Limits
) -> PlayerFile:
    """Describe a user's player, whose process opens the game by calling `open_game`."""
    return PlayerFile(
        source=source,
        open_game=sendable(open_game),
        seconds=limits.timeout or PLAYER_SECONDS,
        cs50_seconds=limits.timeout or CS50_SECONDS,
    )


class UserPlayer(Player):
    """This strategy asks a user's file for each move."""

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
        #: Each state in which the player moves maps to the latest game that reached it.
        self._lines: dict[State, Line] = {}
        #: Each of these games ends in a move that the player has made.
        self._made: list[Line] = []
        self._follow(Line(self.rules.start))

    @property
    def remembers(self) -> bool:  # type: ignore[override]
        return self._process.remembers or self._process.looks_back

    def _follow(self, line: Line) -> None:
        """Note where the other side can take this game."""
        waiting = [line]
        seen = {line.state}
        for line in waiting:
            mover = self.rules.mover(line.state)
            if mover == self._side:
                self._lines[line.state] = line
            elif mover:
                moves = self.rules.moves(line.state).items()
                waiting += [line.then(move, to) for move, to in moves if to not in seen]
                seen.update(to for _, to in moves)

    def _line_to(self, state: State) -> Line:
        """Return a game that reaches this state, and search for one if none is known."""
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
            (move, line.then(move, self.rules.moves(line.state)[move]))
            for move, line in zip(moves, lines)
        ]
        self._made += [line for _, line in choices]
        return choices

    def require_steady(self) -> None:
        """Find out whether it remembers, and refuse it if it cannot be repeated."""
        process = self._process
        side = self._side
        begun = {
            line.moves[:count]
            for line in self._made
            for count in range(len(line.moves))
        }
        games = spread([line for line in self._made if line.moves not in begun])
        count, departure = process.replay(games, side, REPLAY_SECONDS)
        if count < len(games) and not departure:
            departure = self._departure_in_reverse()
        if departure:
            if process.remembers or not process.is_repeatable(
                [departure, *games[:8]], side
            ):
                raise self._unsteady()
            process.remembers = True
            self._made = []
            return
        with closing(PlayerProcess(process.file, process.game, quiet=True)) as witness:
            if witness.replay(games[:WITNESSED_GAMES], side).departure:
                raise self._unsteady()

    def _departure_in_reverse(self) -> Line | None:
        """Ask for every move again in reverse order, and return a game that changes.

        A player that keeps count, say, gives other answers when asked in another order.
        """
        made = self._made[::-1]
        turns = [self._process.turns(line, self._side)[-1] for line in made]
        answers, _ = self._process.play_afresh(turns)
        changed = (
            line
            for line, answer in zip(made, answers)
            if answer.moves[0] != line.moves[-1]
        )
        return None if self._process.remembers else next(changed, None)

    def _unsteady(self) -> PlayerFault:
        return PlayerFault(
            f"{self._source.shown}: the player makes other moves when the same game is played"
            " again, so no script can hold it; to break ties, call random.choice or"
            " numpy.random.choice, and not the clock, a file or a generator of its own"
        )

    def decide(self, state: State) -> tuple[str, str]:
        return self.decide_along(self._line_to(state))

    def decide_along(self, line: Line) -> tuple[str, str]:
        answer = self._process.ask_afresh(line)
        count = len(answer.moves)
        name = os.path.basename(self._source.shown)
        rule = (
            f"the first of the {count} moves that {name} returns"
            if count > 1
            else f"{name} returns it"
        )
        return answer.moves[0], f"{rule}, under a fixed seed" if answer.drew else rule

    def files_read(self) -> Iterable[str]:
        return self._process.files()[1]

    def data(self) -> object:
        return None
