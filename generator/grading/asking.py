"""Puts a grading's questions to a player's process. Counts alone decide what is asked."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence

from generator.game.wrappers import Line
from generator.players.host import Answer
from generator.players.process import PlayerProcess, spread

#: A search from a position with no more moves than this is short, so it is asked more often.
NARROW = 5
#: Where a player uses chance: the seeds for such a position, and for a wider one.
SEEDS, FEW_SEEDS = 32, 12
#: For one move number, such a player is asked about so many positions, and so often in all.
PLY_POSITIONS, PLY_QUESTIONS = 1000, 8000


class Asker:
    def __init__(
        self,
        process: PlayerProcess,
        known: Mapping[tuple[str, ...], Answer] = {},
        is_unsteady: bool = False,
    ) -> None:
        """`known` are answers that need not be asked for, by the moves so far."""
        self.process, self._known, self._is_unsteady = process, dict(known), is_unsteady
        #: Each game so far in which it was asked, with its first answer.
        self.heard: list[tuple[Line, Answer]] = []

    def forget(self) -> None:
        """Drop every answer, so that each is asked for again."""
        self._known.clear()
        self.heard.clear()

    def picks(self, lines: Sequence[Line]) -> list[list[tuple[str, int]]]:
        """For each game, the moves that it gives, each with its seed."""
        process, found = self.process, {line: list[tuple[str, int]]() for line in lines}
        order = list(lines)
        if process.draws or self._is_unsteady:
            order = spread(lines)[:PLY_POSITIONS]
        new = [line for line in order if line.moves not in self._known]
        self._known.update(zip([line.moves for line in new], process.ask(new)))
        answers = [self._known[line.moves] for line in order]
        self.heard += zip(order, answers)
        for seed in range(min(SEEDS, max(PLY_QUESTIONS // len(order), 1))):
            answers = process.ask(order, seed) if seed else answers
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
        width = self.process.game.rules.width(line.state)
        return width > 1 and (width <= NARROW or times < FEW_SEEDS)

    def pick(self, line: Line, game: int) -> Sequence[str]:
        """As the next move of the game that it is playing, whose number is its seed."""
        [answer] = self.process.ask([line], game)
        self.heard.append((line, answer))
        if not answer.drew:
            self._known.setdefault(line.moves, answer)
        return answer.moves

    def key(self, line: Line) -> Hashable:
        """All that an answer may depend on, in a player that remembers nothing."""
        key: Hashable = line.moves if self.process.looks_back else line.state
        return key
