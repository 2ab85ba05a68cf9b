"""This module asks a player's process for moves. Counts, not time, decide what is asked."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence

from generator.game.wrappers import Line
from generator.players.host import Answer
from generator.players.process import PlayerProcess, spread

#: A search from a position with no more moves than this is short, so it is asked more often.
NARROW = 5
#: A player that uses chance is asked about a narrow position under this many seeds.
SEEDS = 32
#: It is asked about a wider position under this many seeds.
FEW_SEEDS = 12
#: For one move number, a player that uses chance is asked about up to this many positions.
PLY_POSITIONS = 1000
#: For one move number, it is asked about this many questions in all.
PLY_QUESTIONS = 8000


class Asker:
    """This asks a player for its moves, remembers them, and samples any that use chance."""

    def __init__(
        self,
        process: PlayerProcess,
        known: Mapping[tuple[str, ...], Answer] = {},
        is_unsteady: bool = False,
    ) -> None:
        """Start from `known`, which maps the moves so far to an answer that is not asked for.

        An unsteady player may change its answer without drawing a seeded random number.
        """
        self.process = process
        self._known = dict(known)
        self._is_unsteady = is_unsteady
        #: This lists each game so far in which the player was asked, with its first answer.
        self.heard: list[tuple[Line, Answer]] = []

    def forget(self) -> None:
        """Drop every answer, so that each is asked for again."""
        self._known.clear()
        self.heard.clear()

    def picks(self, lines: Sequence[Line]) -> list[list[tuple[str, int]]]:
        """Return, for each game so far, the moves that the player gives, each with its seed."""
        process = self.process
        found: dict[Line, list[tuple[str, int]]] = {line: [] for line in lines}
        order = list(lines)
        if process.draws or self._is_unsteady:
            order = spread(lines)[:PLY_POSITIONS]
        new = [line for line in order if line.moves not in self._known]
        self._known.update(zip([line.moves for line in new], process.ask(new)))
        answers = [self._known[line.moves] for line in order]
        self.heard += zip(order, answers)
        for seed in range(min(SEEDS, max(PLY_QUESTIONS // len(order), 1))):
            if seed > 0:
                answers = process.ask(order, seed)
            for line, answer in zip(order, answers):
                found[line] += [(move, seed) for move in answer.moves]
            order = [
                line
                for line, answer in zip(order, answers)
                if (answer.drew or self._is_unsteady)
                and self._asks_again(line, seed + 1)
            ]
            if not order:
                break
        return list(found.values())

    def _asks_again(self, line: Line, times: int) -> bool:
        """Return whether to try another seed in a position that was asked `times` times."""
        width = self.process.game.rules.width(line.state)
        return width > 1 and (width <= NARROW or times < FEW_SEEDS)

    def pick(self, line: Line, game: int) -> Sequence[str]:
        """Return the player's next moves in the game numbered `game`, which is its seed."""
        [answer] = self.process.ask([line], game)
        self.heard.append((line, answer))
        if not answer.drew:
            self._known.setdefault(line.moves, answer)
        return answer.moves

    def key(self, line: Line) -> Hashable:
        """Return all that an answer may depend on, in a player that remembers nothing."""
        key: Hashable = line.moves if self.process.looks_back else line.state
        return key
