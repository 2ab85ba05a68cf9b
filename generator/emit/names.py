"""Names for positions. No counter goes in, so a small change makes a small diff."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from generator.collapse import Stop
from generator.games.base import Game

LONGEST = 48


def slug(text: str) -> str:
    return "_".join(re.findall("[A-Za-z0-9]+", text)).lower()[:LONGEST].strip("_")


def digest(text: str) -> str:
    from hashlib import blake2s

    return blake2s(text.encode(), digest_size=8).hexdigest()


def name_stops(
    game: Game, stops: Iterable[Stop], prompts: Sequence[Stop]
) -> dict[Stop, str]:
    """A distinct identifier for each of `stops`. `prompts` is all of them, root last."""
    names = {stop: f"at_{slug(game.label(stop.state))}".rstrip("_") for stop in stops}
    uses = Counter(names.values())
    if len(uses) == len(names):
        return names
    # Positions that look alike are told apart by one line of play that reaches each.
    routes = {prompts[-1]: digest("")}
    for prompt in reversed(prompts):
        for move, reply in prompt.replies.items():
            if reply.stop not in routes:
                routes[reply.stop] = digest(routes[prompt] + move)
    return {
        stop: name if uses[name] == 1 else f"{name}_{routes[stop]}"
        for stop, name in names.items()
    }
