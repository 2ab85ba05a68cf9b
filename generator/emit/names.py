"""Names for positions. No counter goes in, so a small change makes a small diff."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from generator.collapse import Stop, Tree
from generator.game.rules import State
from generator.support.names import digest, slug


def name_states(
    tree: Tree, states: Iterable[State], prompts: Sequence[Stop]
) -> dict[State, str]:
    """Return a distinct identifier for each of `states`.

    `prompts` holds all the prompts of the script, with the opening last.
    """
    label = tree.game.label
    names = {state: f"at_{slug(label(state))}".rstrip("_") for state in states}
    if len(set(names.values())) == len(names):
        return names
    # Positions that look alike are told apart by one line of play that reaches each.
    uses = Counter(names.values())
    routes = {prompts[-1].state: digest("")}
    for prompt in reversed(prompts):
        for move, reply in tree.branches_of(prompt):
            state = reply.stop.state
            if state not in routes and (reply.stop.moves or state in names):
                routes[state] = digest(routes[prompt.state] + move)
    return {
        state: name if uses[name] == 1 else f"{name}_{routes[state]}"
        for state, name in names.items()
    }
