"""The tree as a page whose branches open and close.

The page holds each position once, and makes a branch's elements when it is opened.
"""

from __future__ import annotations

import json

from generator.collapse import Tree
from generator.emit.templates import load_template
from generator.games.base import State
from generator.games.positions import find_position
from generator.reports.odds import Tally
from generator.reports.pictures import captions
from generator.reports.pictures.branches import Branches
from generator.reports.ratings import rate
from generator.support.errors import IfprintError, amount

MOST_POSITIONS = 25_000
# Win chances off the script's own lines need most of the game collapsed.
MOST_STATES_FOR_ODDS = 1_000_000


def _opened(branches: Branches, top: State, depth: int | None) -> set[State]:
    """The states whose moves the page lists."""
    opened: set[State] = set()
    level, size, reached = [top], 1, 0
    while level and reached != depth:
        size += sum(len(branches.game.moves(state)) for state in level)
        if size > 4 * MOST_POSITIONS or len(opened) + len(level) > MOST_POSITIONS:
            if depth is None and reached:
                break
            raise IfprintError(
                f"the page would have over {size:,} nodes, too many to load;"
                f" --depth {reached} fits"
            )
        opened.update(level)
        below = (branch.state for state in level for branch in branches.below(state))
        level = [state for state in dict.fromkeys(below) if state not in opened]
        reached += 1
    return opened


def render(branches: Branches, state: State, path: list[str], depth: int | None) -> str:
    pipeline, game, computer = branches.pipeline, branches.game, branches.computer
    solution, player = pipeline.solution, pipeline.player
    # A small game is held in full, so that the page can switch between the two views.
    both = branches.full or (depth is None and solution.graph.states <= MOST_POSITIONS)
    held = Branches(pipeline, full=both, fold=False)
    opened = _opened(held, held.top(state, path).state, depth)

    before, _ = find_position(game, path[:-1], None)
    states, numbers = [state], {state: 0}
    links: list[list[object] | None] = []
    choices: list[str | None] = []
    for current in states:
        moves, choice = game.moves(current), None
        if game.mover(current) == computer:
            [(choice, following)] = player.choose([current])
            if not both:
                moves = {choice: following}
        choices.append(choice)
        if moves and current not in opened and (both or choice is None):
            links.append(None)
            continue
        for child in moves.values():
            if numbers.setdefault(child, len(states)) == len(states):
                states.append(child)
        links.append(
            [x for move, child in moves.items() for x in (move, numbers[child])]
        )

    odds: list[list[object]] = [[] for _ in states]
    if not both or solution.graph.states <= MOST_STATES_FOR_ODDS:
        tree = Tree(game, player, computer)
        replies = tree.grow(states)
        tallied = map(Tally(tree, solution.graph, replies).odds, replies)
        odds = [[round(100 * float(it.win), 1), amount(it.lines)] for it in tallied]

    def picture(state: State) -> str:
        rows = game.marks(state)
        return "".join(rows) if rows else game.show(state).translate(captions.VISIBLE)

    symmetric: dict[int, int] = {}
    rows = game.marks(state)
    data = {
        "computer": computer,
        "columns": len(rows[0]) if rows else 0,
        "before": picture(before),
        "positions": [
            [
                picture(s),
                symmetric.setdefault(node, len(symmetric)),
                choice,
                link,
                *rating,
                *more,
            ]
            for s, node, choice, link, rating, more in zip(
                states,
                solution.graph.nodes(states),
                choices,
                links,
                rate(solution, states),
                odds,
            )
        ],
    }
    return load_template("pictures/tree.html.jinja", {}, autoescape=True).render(
        name=captions.clip(game.name, 100),
        strategy=pipeline.recipe.strategy,
        computer=computer,
        both=both,
        full=branches.full,
        fold=branches.fold,
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
