"""Write the tree as a page whose branches open and close.

The page holds each position once, and makes a branch's elements when it is opened. Under
minimax, it holds a position once for each time that the search comes to it.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from math import inf
from typing import Any, NamedTuple

from generator.game.rules import State, odds_of
from generator.game.values import CHANCE
from generator.game.wrappers import horizon_of, moves_left
from generator.reports.odds import Odds, Rating, odds_from, rate
from generator.reports.pictures import captions, key
from generator.reports.pictures.branches import Branch, Branches, Card
from generator.solvers.solver import Knowledge, Solver
from generator.strategies.minimax_player import Visit
from generator.support.errors import TooBig, amount
from generator.support.report import percent
from generator.support.templates import load_template
from generator.support.traversal import search

#: A page lists the moves of at most this many positions.
MOST_POSITIONS = 25_000
#: A position this near a horizon takes next to no search.
NEAR = 2
#: Where each position takes a search, a page stops at this many unless --depth asks for more.
COMFORTABLE_SEARCHES = 1500
#: Win chances off the script's own lines need most of the game collapsed, so they are given
#: only in a game of up to this many states.
MOST_STATES_FOR_ODDS = 1_000_000
#: A board is stored with a character for each cell, and those count up from this one.
FIRST_CELL = ord("]")
#: The page knows whose turn it is by these numbers.
TURNS: dict[str | None, int] = {"X": 0, "O": 1, CHANCE: 2}
#: These words tell where a score comes from.
BASES = {"decisive": "from the best move", "mean": "the mean of all moves"}

#: These replace the key's words for the marks that the page draws otherwise, or not at all.
OWN_WORDS = {
    "ending": "",
    "reordered": "At the top it tries the best-looking moves first.",
}


def _opened(
    branches: Branches, top: State, depth: int | None
) -> tuple[set[State], int]:
    """Return the states whose moves the page lists, and how many levels they make."""
    solver = branches.pipeline.solver
    rules = branches.rules
    is_listed = solver and solver.knows >= Knowledge.EVERY_STATE
    opened: set[State] = set()
    level = [top]
    size = 1
    searches = 0
    reached = 0
    while level and reached != depth:
        size += sum(map(rules.width, level))
        if not is_listed:
            far = (s for s in level if (moves_left(rules, s) or inf) > NEAR + 1)
            searches += sum(map(rules.width, far))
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
    """Tell whether the whole game fits on a page."""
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
    """Yield the sentences that stand beside a position's board."""
    length = rating.moves_to_end
    score = rating.score
    basis = rating.basis
    if rating.value:
        verdict = captions.verdict(branches.game, state, rating, length)
        if length and verdict == "draw":
            verdict += f" in {length}"
        verdict = verdict[0].upper() + verdict[1:]
        if basis == "ending":
            yield f"{verdict}."
            return
        words = f"{verdict} with best play."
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
    """Return, for each state, the result of best play and the lines beside its board."""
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
    """Return a dict that gives each new key the next number, so the page holds it once."""
    numbers: dict[Any, int] = defaultdict(lambda: len(numbers))
    return numbers


class _Place(NamedTuple):
    """A place is a state as the page holds it, which under minimax is once for each visit."""

    state: State
    visit: Visit | None
    #: A lookahead sees this many more moves from here.
    left: float


class _Page:
    """This gathers the places of a page, and the tables that they refer to by number."""

    def __init__(
        self, branches: Branches, top: _Place, opened: set[State], both: bool
    ) -> None:
        """Gather the places below `top`; with `both`, hold the computer's other moves too."""
        self._branches = branches
        self._opened = opened
        self._both = both
        self._players_move = cache(self._ask_player)
        self.places = [top]
        self._numbers = {top: 0}
        #: For each place, this is the computer's move there, if it has one.
        self._choices: list[str | None] = []
        #: For each place, these are the numbers of each move's name and of where it leads.
        #: A place that the page does not open has None.
        self._links: list[list[int] | None] = []
        self.names = _numbering()
        self.texts = _numbering()
        self.cells = _numbering()
        self.frames = _numbering()
        self._shapes = _numbering()
        # The list grows as this goes through it.
        for place in self.places:
            self._follow(place)

    def _ask_player(self, state: State) -> str:
        player = self._branches.pipeline.player
        assert player
        [(move, _)] = player.choose([state])
        return move

    def _follow(self, place: _Place) -> None:
        """Record the choice and the links of a place, adding any new place that it leads to."""
        branches = self._branches
        rules = branches.rules
        state, visit, left = place
        is_leaf = not left or (visit and not visit.number)
        moves = {} if is_leaf else rules.moves(state)
        choice = None
        if (
            moves
            and branches.pipeline.player
            and rules.turn(state) == branches.computer
        ):
            if visit or not branches.searched:
                choice = self._players_move(state)
            if choice and not self._both:
                moves = {choice: moves[choice]}
        self._choices.append(choice)
        if moves and state not in self._opened and (self._both or not choice):
            self._links.append(None)
            return
        links = []
        for move, child in moves.items():
            below = _Place(child, visit.below.get(move) if visit else None, left - 1)
            if below not in self._numbers:
                self._numbers[below] = len(self.places)
                self.places.append(below)
            taps = tuple(branches.game.taps(state, move))
            links += [self.names[move, taps], self._numbers[below]]
        self._links.append(links)

    def _board(self, state: State) -> tuple[int, str]:
        """Return a board's frame and a character for each cell, or -1 and its plain text."""
        game = self._branches.game
        drawn = game.drawn(state)
        if not drawn:
            return -1, game.show(state).translate(captions.VISIBLE)
        characters = []
        for row, cells in enumerate(drawn.rows):
            for column, cell in enumerate(cells):
                if not cell:
                    look = "gap", ""
                elif (row, column) in drawn.line:
                    look = f"{cell.style} won", cell.text
                else:
                    look = cell.style, cell.text
                characters.append(chr(FIRST_CELL + self.cells[look]))
        frame = *drawn.size, tuple(drawn.column_names), tuple(drawn.row_names)
        return self.frames[frame], "".join(characters)

    def positions(
        self, ratings: Sequence[Rating], notes: Sequence[tuple[str, ...]]
    ) -> Iterator[dict[str, object]]:
        """Yield what the page stores for each place, filling in the tables on the way."""
        rules = self._branches.rules
        canonical = rules.symmetry.canonical
        for (state, visit, _), links, choice, rating, texts in zip(
            self.places, self._links, self._choices, ratings, notes
        ):
            mover = rules.mover(state)
            yield {
                "board": self._board(state),
                "shape": self._shapes[canonical(state)] if canonical else 0,
                "turn": TURNS.get(mover, 0),
                "odds": odds_of(rules, state) if mover == CHANCE else 0,
                # From this the page tells what each move gives away.
                "worth": rating.best and rules.goal.reports.scale * rating.best.worth,
                "choice": choice,
                "leader": visit.best if visit and visit.best else choice,
                "links": links,
                "notes": [self.texts[text] for text in texts],
            }


def _holds_both_views(branches: Branches, depth: int | None) -> bool:
    """Tell whether the page holds the full tree, and so can switch between the two views."""
    if branches.full:
        return True
    solver = branches.pipeline.solver
    if not solver or depth is not None or "--full" in branches.rules.goal.refusals:
        return False
    return (horizon_of(branches.rules) or inf) <= NEAR + 1 or _is_small(solver)


def _rate_places(
    branches: Branches, places: Sequence[_Place], both: bool
) -> tuple[Sequence[Rating], Sequence[tuple[str, ...]]]:
    """Return the rating and the notes of each place; a search has only notes."""
    if not branches.searched:
        states = [place.state for place in places]
        ratings = rate(branches.pipeline, states)
        return ratings, _notes(branches, states, ratings, both)
    notes = []
    for place in places:
        lines = captions.search_lines(branches.game, place.visit)
        notes.append(("draw" if place.visit else "cut", "   ".join(lines)))
    return [Rating()] * len(places), notes


def _key_of(branches: Branches, page: _Page, ratings: Sequence[Rating]) -> str:
    """Return the sentences that explain the marks on the page."""
    marks = {"last"} if any(taps for _, taps in page.names) else set()
    for (state, visit, _), rating in zip(page.places, ratings):
        branch = Branch(moves=(), played=(), chosen=False, last=(), state=state)
        is_cut = branches.searched and not visit
        marks |= key.marks_of(branches, Card(branch, rating, visit=visit, cut=is_cut))
    return " ".join(key.sentences(branches, marks, OWN_WORDS))


def _as_json(
    branches: Branches,
    page: _Page,
    path: Sequence[str],
    ratings: Sequence[Rating],
    notes: Sequence[tuple[str, ...]],
) -> str:
    """Return the page's data as JSON that is safe inside a script element."""
    game = branches.game
    goal = branches.rules.goal
    positions = list(page.positions(ratings, notes))
    top_value = ratings[0].best
    data = {
        "computer": branches.computers_name,
        "sides": game.words.sides,
        "alone": goal.is_alone,
        "announces": game.words.announces,
        "counted": bool(top_value and goal.reports.is_counted(top_value)),
        "last": branches.last(path),
        "showsStart": branches.shows_start(path),
        "fields": list(positions[0]),
        "rows": [list(position.values()) for position in positions],
        "names": list(page.names),
        "texts": list(page.texts),
        "cells": list(page.cells),
        "frames": list(page.frames),
    }
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def render(branches: Branches, state: State, path: list[str], depth: int | None) -> str:
    """Return the page for the tree below `state`, which the moves in `path` reach."""
    game = branches.game
    rules = branches.rules
    computer = branches.computer
    both = _holds_both_views(branches, depth)
    held = Branches(branches.pipeline, full=both, fold=False)
    opened, levels = _opened(held, held.top(state, path).state, depth)
    lookahead = branches.pipeline.recipe.lookahead if branches.searched else None
    top = _Place(state, branches.trace(state, levels), lookahead or inf)
    page = _Page(branches, top, opened, both)
    ratings, notes = _rate_places(branches, page.places, both)
    defends_a_problem = (
        game.person_first
        and bool(horizon_of(rules))
        and computer != rules.mover(rules.start)
    )
    return load_template("pictures/tree.html.jinja", {}, autoescape=True).render(
        data=_as_json(branches, page, path, ratings, notes),
        name=captions.clip(game.title(), 100),
        about=_key_of(branches, page, ratings),
        look=game.view.look,
        first_cell=FIRST_CELL,
        both=both and bool(computer),
        # A problem is about every defence, and not just the one that the script plays.
        full=branches.full or (both and defends_a_problem),
        has_more=bool(computer) and not both and "--full" not in rules.goal.refusals,
        fold=branches.fold and bool(rules.symmetry.canonical),
        symmetric=bool(rules.symmetry.canonical),
    )
