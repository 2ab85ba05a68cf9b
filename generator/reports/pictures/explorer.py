"""The tree as a page whose branches open and close.

The page holds each position once, and makes a branch's elements when it is opened.
Under minimax, it holds a position once for each time that the search comes to it.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.emit.templates import load_template
from generator.games.routes import search
from generator.games.rules import State
from generator.reports.odds import Odds, Tally
from generator.reports.pictures import captions
from generator.reports.pictures.branches import Branches
from generator.reports.ratings import Rating, rate
from generator.solvers.base import Solver
from generator.strategies.minimax_trace import Visit
from generator.support.errors import TooBig, TooLong, amount

MOST_POSITIONS = 25_000
# Where each position takes a search, a page stops sooner unless --depth asks for more.
COMFORTABLE_SEARCHES = 1500
# Win chances off the script's own lines need most of the game collapsed.
MOST_STATES_FOR_ODDS = 1_000_000
BASES = {"decisive": "from the best move", "mean": "the mean of all moves"}


def _opened(
    branches: Branches, top: State, depth: int | None
) -> tuple[set[State], int]:
    """The states whose moves the page lists, and how many levels they make."""
    solver, most = branches.pipeline.solver, 4 * MOST_POSITIONS
    if depth is None and not (solver and solver.complete):
        most = COMFORTABLE_SEARCHES
    opened: set[State] = set()
    level, size, reached = [top], 1, 0
    while level and reached != depth:
        size += sum(map(branches.game.width, level))
        if reached and depth is None and size > most:
            break
        if size > 4 * MOST_POSITIONS or len(opened) + len(level) > MOST_POSITIONS:
            if depth is None and reached:
                break
            raise TooBig(
                f"the page would have over {size:,} nodes, too many to load;"
                f" --depth {reached} fits"
            )
        opened.update(level)
        below = (branch.state for state in level for branch in branches.below(state))
        level = [state for state in dict.fromkeys(below) if state not in opened]
        reached += 1
    return opened, reached if level else len(opened)


def _is_small(solver: Solver) -> bool:
    if solver.has_sums and not solver.game.countable:
        game = solver.game
        with suppress(TooBig):
            return not any(
                search(game.start, game.moves, lambda _: False, most=MOST_POSITIONS)
            )
    return (solver.count_states() or MOST_POSITIONS + 1) <= MOST_POSITIONS


def _describe(branches: Branches, rating: Rating, odds: Odds | None) -> Iterator[str]:
    game, (value, length, score, basis) = branches.game, rating
    if value and basis == "ending":
        yield "Drawn." if value == "draw" else f"{game.name_of(value)} has won."
        return
    if value:
        drawn = f"Draw{f' in {length}' if length else ''}"
        words = f"{drawn if value == 'draw' else game.verdict(value, length)} with best play."
        yield (
            words
            if score is None
            else f"{words} Score {score:+.6f}, {BASES[basis or '']}."
        )
    if odds and branches.computer:
        yield (
            f"{branches.computers_name} wins {round(100 * float(odds.win), 1):g}% against"
            f" random play. {amount(odds.lines)} script lines."
        )


def _notes(
    branches: Branches, states: Sequence[State], both: bool
) -> list[tuple[str, ...]]:
    """For each state: the result of best play, and the lines beside its board."""
    pipeline = branches.pipeline
    odds: Sequence[Odds | None] = [None] * len(states)
    count = (
        pipeline.solver.count_states() if pipeline.solver and pipeline.sums else None
    )
    if pipeline.sums and (not both or (count or 0) <= MOST_STATES_FOR_ODDS):
        with suppress(TooLong):
            tree, replies = pipeline.collapse_from(states)
            odds = list(map(Tally(tree, replies).odds, replies))
    return [
        (rating.value or "draw", *_describe(branches, rating, chances))
        for rating, chances in zip(rate(pipeline, states), odds)
    ]


def render(branches: Branches, state: State, path: list[str], depth: int | None) -> str:
    pipeline, game, computer = branches.pipeline, branches.game, branches.computer
    player, solver = pipeline.player, None if branches.searched else pipeline.solver
    # A small game is held in full, so that the page can switch between the two views.
    both = branches.full or bool(solver and depth is None and _is_small(solver))
    held = Branches(pipeline, full=both, fold=False)
    opened, levels = _opened(held, held.top(state, path).state, depth)

    record = player.trace(state, levels) if player and branches.searched else None
    places: list[tuple[State, Visit | None]] = [(state, record)]
    numbers = {places[0]: 0}
    links: list[list[object] | None] = []
    choices: dict[State, str] = {}
    for current, visit in places:
        moves = game.moves(current)
        if player and game.mover(current) == computer:
            choice = choices.get(current) or player.choose([current])[0][0]
            choices[current], moves = choice, moves if both else {choice: moves[choice]}
        if moves and current not in opened and (both or current not in choices):
            links.append(None)
            continue
        links.append(row := list[object]())
        for move, child in moves.items():
            place = child, visit.below.get(move) if visit else None
            if numbers.setdefault(place, len(places)) == len(places):
                places.append(place)
            row += move, numbers[place]

    states = [state for state, _ in places]
    notes: list[tuple[str, ...]]
    if branches.searched:
        notes = [
            ("draw" if v else "cut", "   ".join(captions.search_lines(v)))
            for _, v in places
        ]
    else:
        notes = _notes(branches, states, both)

    def picture(state: State) -> str:
        return game.marks(state) or game.show(state).translate(captions.VISIBLE)

    shapes: dict[State, int] = {}
    texts: dict[str, int] = {}
    data = {
        "computer": branches.computers_name,
        "sides": game.sides,
        "columns": game.grid.columns if game.grid else 0,
        "pieces": game.grid and game.grid.pieces,
        "before": picture(branches.before(state, path)),
        "positions": [
            [
                picture(s),
                shapes.setdefault(game.canonical(s), len(shapes)),
                int(game.mover(s) == "O"),
                choices.get(s),
                link,
                *[texts.setdefault(text, len(texts)) for text in words],
            ]
            for s, link, words in zip(states, links, notes)
        ],
        "texts": list(texts),
    }
    about = [captions.players(branches), "The last move is boxed."]
    if branches.searched:
        about += captions.SEARCH_KEY
    elif pipeline.sums:
        about.append(f"Scores are averaged, {game.name_of('X')} positive.")
    return load_template("pictures/tree.html.jinja", {}, autoescape=True).render(
        name=captions.clip(game.name, 100),
        about=" ".join(about),
        both=both and bool(computer),
        full=branches.full,
        fold=branches.fold and game.symmetric,
        symmetric=game.symmetric,
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
