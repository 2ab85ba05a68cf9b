"""Finding the moves that lead to a state."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from generator.support.errors import TooBig

MOST_STATES = 1_000_000

#: A state, and both sides' moves in a game that reaches it.
Reached = tuple[Any, list[str]]
CameFrom = dict[Any, tuple[Any, str] | None]


def trace_back(came_from: CameFrom, state: Any) -> list[str]:
    """The moves from the start to `state`, given each state's parent and move."""
    moves = []
    while step := came_from.get(state):
        state, move = step
        moves.append(move)
    return moves[::-1]


def search(
    start: Any,
    moves: Callable[[Any], Mapping[str, Any]],
    wanted: Callable[[Any], bool],
    deep_first: bool = False,
    most: int = MOST_STATES,
) -> Iterator[Reached]:
    """Each wanted state, with a shortest way there unless `deep_first`."""
    came_from: CameFrom = {start: None}
    waiting = deque([start])
    while waiting:
        state = waiting.pop() if deep_first else waiting.popleft()
        if wanted(state):
            yield state, trace_back(came_from, state)
        for move, child in moves(state).items():
            if child not in came_from:
                came_from[child] = state, move
                waiting.append(child)
        if len(came_from) > most:
            raise TooBig(
                f"looking for that position took over {most:,} states;"
                " give the moves that lead to it"
            )
