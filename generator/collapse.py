"""Collapse the computer's turns, so that only the human's choices are left.

The result knows no language, and holds each position once however many lines of play
reach it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from generator.games import dialogue
from generator.games.base import OTHER, Game, State
from generator.strategies.player import Choice, Player
from generator.support import progress


# These are many, and not frozen because frozen classes are slow to make.
@dataclass(eq=False, slots=True)
class Stop:
    """A position that a script shows: a prompt, or with no replies, an ending."""

    state: State
    #: The board, and under an ending the result.
    text: str
    replies: dict[str, Reply]


@dataclass(eq=False, slots=True)
class Reply:
    """All that happens from `state`, just after the human's move, to the next stop."""

    state: State
    played: tuple[str, ...]
    #: A line for each move in `played`.
    said: str
    stop: Stop


class Tree:
    """The collapsed tree of a game."""

    def __init__(self, game: Game, player: Player, computer: str) -> None:
        self.game, self.player, self.computer = game, player, computer
        self.greeting = dialogue.greeting(game.name, OTHER[computer])
        self.stops: dict[State, Stop] = {}
        self.replies: dict[State, Reply] = {}
        self.choices: dict[State, Choice] = {}
        self._announce = cache(lambda played: dialogue.announce(computer, played))

    @property
    def opening(self) -> Reply:
        """The reply to the start, once the tree has grown from there."""
        return self.replies[self.game.start]

    def grow(self, starts: Sequence[State]) -> list[Reply]:
        """Collapse everything below `starts`, and give the reply to each.

        It goes a round at a time, so that the player can choose many moves at once.
        """
        waiting = self._reply_to(starts)
        while waiting:
            options = [self.game.moves(stop.state) for stop in waiting]
            following = self._reply_to(s for moves in options for s in moves.values())
            replies = self.replies
            for stop, moves in zip(waiting, options):
                stop.replies = {move: replies[state] for move, state in moves.items()}
            waiting = following
        return [self.replies[state] for state in starts]

    def _reply_to(self, states: Iterable[State]) -> list[Stop]:
        """Make the replies that are new, and give the prompts that are."""
        game, choices, stops = self.game, self.choices, self.stops
        new = [state for state in dict.fromkeys(states) if state not in self.replies]
        turns = new
        while turns := [
            state
            for state in turns
            if state not in choices and game.mover(state) == self.computer
        ]:
            chosen = self.player.choose(turns)
            choices.update(zip(turns, chosen))
            turns = list(dict.fromkeys([state for _, state in chosen]))

        prompts = []
        for start in new:
            state, moves = start, []
            while choice := choices.get(state):
                moves.append(choice[0])
                state = choice[1]
            stop = stops.get(state)
            if stop is None:
                stop = stops[state] = Stop(state, game.show(state), {})
                if game.mover(state):
                    prompts.append(stop)
                else:
                    stop.text += "\n" + dialogue.result(game.winner(state))
                if not len(stops) % 1024:
                    progress.report("collapsing", len(stops), "positions")
            played = tuple(moves)
            self.replies[start] = Reply(start, played, self._announce(played), stop)
        return prompts


def prompts_below(replies: Iterable[Reply]) -> list[Stop]:
    """Each prompt that `replies` lead to, once, and after all the prompts below it."""
    done: dict[Stop, None] = {}
    stack: list[tuple[Stop | None, Iterator[Reply]]] = [(None, iter(replies))]
    while stack:
        for reply in stack[-1][1]:
            stop = reply.stop
            if stop.replies and stop not in done:
                stack.append((stop, iter(stop.replies.values())))
                break
        else:
            if finished := stack.pop()[0]:
                done[finished] = None
    return list(done)
