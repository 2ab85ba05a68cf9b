"""The tree as a page whose branches open and close.

The page holds each position once, and makes a branch's elements when it is opened.
Under minimax, it holds a position once for each time that the search comes to it.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from math import inf
from typing import Any

from generator.game.rules import State, odds_of
from generator.game.values import CHANCE
from generator.game.wrappers import horizon_of, moves_left
from generator.reports.odds import Odds, Rating, odds_from, rate
from generator.reports.pictures import captions, key
from generator.reports.pictures.branches import Branch, Branches, Card
from generator.solvers.solver import Knowledge, Solver
from generator.support.errors import TooBig, amount
from generator.support.report import percent
from generator.support.templates import load_template
from generator.support.traversal import search

MOST_POSITIONS = 25_000
# Where each position takes a search, a page stops sooner unless --depth asks for more. One
# that is this near a horizon takes next to none.
NEAR = 2
COMFORTABLE_SEARCHES = 1500
# Win chances off the script's own lines need most of the game collapsed.
MOST_STATES_FOR_ODDS = 1_000_000
FIRST_CELL = ord("]")
TURNS: dict[str | None, int] = {"X": 0, "O": 1, CHANCE: 2}
BASES = {"decisive": "from the best move", "mean": "the mean of all moves"}

OWN_WORDS = {
    "ending": "",
    "reordered": "At the top it tries the best-looking moves first.",
}


def _opened(
    branches: Branches, top: State, depth: int | None
) -> tuple[set[State], int]:
    """The states whose moves the page lists, and how many levels they make."""
    solver, rules = branches.pipeline.solver, branches.rules
    is_listed = solver and solver.knows >= Knowledge.EVERY_STATE
    opened: set[State] = set()
    level, size, searches, reached = [top], 1, 0, 0
    while level and reached != depth:
        size += sum(map(rules.width, level))
        far = (s for s in level if (moves_left(rules, s) or inf) > NEAR + 1)
        searches += 0 if is_listed else sum(map(rules.width, far))
        if reached and depth is None and searches > COMFORTABLE_SEARCHES:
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
        level = [s for s in dict.fromkeys(below) if s not in opened and rules.mover(s)]
        reached += 1
    return opened, reached if level else len(opened)


def _is_small(solver: Solver) -> bool:
    if solver.knows == Knowledge.SUMS and not solver.rules.symmetry.images:
        rules = solver.rules
        with suppress(TooBig):
            return not any(
                search(rules.start, rules.moves, lambda _: False, most=MOST_POSITIONS)
            )
    return (solver.count_states() or MOST_POSITIONS + 1) <= MOST_POSITIONS


def _describe(
    branches: Branches, state: State, rating: Rating, odds: Odds | None
) -> Iterator[str]:
    length, score, basis = rating.moves_to_end, rating.score, rating.basis
    if rating.value:
        verdict = captions.verdict(branches.game, state, rating, length)
        verdict += f" in {length}" if length and verdict == "draw" else ""
        verdict = verdict[0].upper() + verdict[1:]
        if basis == "ending":
            yield f"{verdict}."
            return
        words = f"{verdict}{branches.style.after_a_value}."
        yield (
            words
            if score is None
            else f"{words} Score {score:+.6f}, {BASES[basis or '']}."
        )
    if odds and branches.computer:
        yield (
            f"{branches.computers_name} wins {percent(odds.win, 1)} against"
            f" random play. {amount(odds.lines)} script lines."
        )


def _notes(
    branches: Branches, states: Sequence[State], ratings: Sequence[Rating], both: bool
) -> list[tuple[str, ...]]:
    """For each state: the result of best play, and the lines beside its board."""
    pipeline = branches.pipeline
    odds: Sequence[Odds | None] = [None] * len(states)
    count = (
        pipeline.solver.count_states() if pipeline.solver and pipeline.sums else None
    )
    if pipeline.sums and (not both or (count or 0) <= MOST_STATES_FOR_ODDS):
        odds = odds_from(pipeline, states)
    return [
        (rating.value or "draw", *_describe(branches, state, rating, chances))
        for state, rating, chances in zip(states, ratings, odds)
    ]


def _numbering() -> dict[Any, int]:
    """Gives each new key the next number, so that the page holds it once."""
    numbers: dict[Any, int] = defaultdict(lambda: len(numbers))
    return numbers


def render(branches: Branches, state: State, path: list[str], depth: int | None) -> str:
    pipeline = branches.pipeline
    game = branches.game
    rules = branches.rules
    computer = branches.computer
    player, solver = pipeline.player, None if branches.searched else pipeline.solver
    # A small game is held in full, so that the page can switch between the two views.
    horizon = horizon_of(rules) or inf
    is_small = solver and depth is None and (horizon <= NEAR + 1 or _is_small(solver))
    both = branches.full or bool(is_small and "--full" not in rules.goal.refusals)
    held = Branches(pipeline, full=both, fold=False)
    defends_a_problem = (
        game.person_first and horizon < inf and computer != rules.mover(rules.start)
    )
    opened, levels = _opened(held, held.top(state, path).state, depth)
    # A place is a state, its visit, and how many more moves a lookahead sees.
    ahead = branches.searched and pipeline.recipe.lookahead
    places = [(state, branches.trace(state, levels), ahead or inf)]
    numbers, choices = {places[0]: 0}, list[str | None]()
    names, texts, cells, frames, shapes = (_numbering() for _ in range(5))
    links: list[list[int] | None] = []

    @cache
    def players_move(state: State) -> str:
        assert player
        return player.choose([state])[0][0]

    for current, visit, left in places:
        moves = {} if not left or (visit and not visit.number) else rules.moves(current)
        choice = None
        if moves and player and rules.turn(current) == computer:
            choice = players_move(current) if visit or not branches.searched else None
            moves = {choice: moves[choice]} if choice and not both else moves
        choices.append(choice)
        if moves and current not in opened and (both or not choice):
            links.append(None)
            continue
        links.append(row := list[int]())
        for move, child in moves.items():
            place = child, visit.below.get(move) if visit else None, left - 1
            if numbers.setdefault(place, len(places)) == len(places):
                places.append(place)
            row += names[move, tuple(game.taps(current, move))], numbers[place]

    states = [state for state, _, _ in places]
    ratings = [Rating()] * len(states) if branches.searched else rate(pipeline, states)
    notes: list[tuple[str, ...]]
    if branches.searched:
        notes = [
            ("draw" if v else "cut", "   ".join(captions.search_lines(game, v)))
            for _, v, _ in places
        ]
    else:
        notes = _notes(branches, states, ratings, both)

    def picture(state: State) -> tuple[int, str]:
        """Its frame, and a character for each cell. Frame -1 is for plain text."""
        drawn = game.drawn(state)
        if not drawn:
            return -1, game.show(state).translate(captions.VISIBLE)
        looks = [
            (
                (f"{cell.style} won" if (r, c) in drawn.line else cell.style, cell.text)
                if cell
                else ("gap", "")
            )
            for r, row in enumerate(drawn.rows)
            for c, cell in enumerate(row)
        ]
        frame = *drawn.size, tuple(drawn.column_names), tuple(drawn.row_names)
        return frames[frame], "".join([chr(FIRST_CELL + cells[look]) for look in looks])

    # The page says where the computer slips, and what a move gives away in points.
    worths = [r.best and rules.goal.reports.scale * r.best.worth for r in ratings]
    canonical = rules.symmetry.canonical
    positions = [
        {
            "board": picture(s),
            "shape": shapes[canonical(s)] if canonical else 0,
            "turn": TURNS.get(rules.mover(s), 0),
            "odds": odds_of(rules, s) if rules.mover(s) == CHANCE else 0,
            "worth": worth,
            "choice": choice,
            "leader": visit.best if visit and visit.best else choice,
            "links": link,
            "notes": [texts[text] for text in words],
        }
        for (s, visit, _), link, choice, words, worth in zip(
            places, links, choices, notes, worths
        )
    ]
    data = {
        "computer": branches.computers_name,
        "sides": game.words.sides,
        "alone": rules.goal.is_alone,
        "announces": game.words.announces,
        "counted": bool(
            ratings[0].best and rules.goal.reports.is_counted(ratings[0].best)
        ),
        "last": branches.last(path),
        "showsStart": branches.shows_start(path),
        "fields": list(positions[0]),
        "rows": [list(position.values()) for position in positions],
        "names": list(names),
        "texts": list(texts),
        "cells": list(cells),
        "frames": list(frames),
    }
    marks = {"last"} if any(taps for _, taps in names) else set()
    for (current, visit, _), rating in zip(places, ratings):
        branch = Branch((), (), False, (), current)
        is_cut = branches.searched and not visit
        marks |= key.marks_of(branches, Card(branch, rating, visit=visit, cut=is_cut))
    about = key.sentences(branches, marks, OWN_WORDS)
    return load_template("pictures/tree.html.jinja", {}, autoescape=True).render(
        name=captions.clip(game.title(), 100),
        about=" ".join(about),
        look=game.view.look,
        first_cell=FIRST_CELL,
        both=both and bool(computer),
        # A problem is about every defence, and not just the one that the script plays.
        full=branches.full or (both and defends_a_problem),
        has_more=bool(computer) and not both and "--full" not in rules.goal.refusals,
        fold=branches.fold and bool(rules.symmetry.canonical),
        symmetric=bool(rules.symmetry.canonical),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
