"""Select the part of the game tree that a picture shows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import inf
from typing import NamedTuple

from generator.collapse import computers_turns
from generator.game.positions import find_position
from generator.game.rules import State, odds_by_outcome
from generator.game.values import loss_of
from generator.game.view import Spot
from generator.game.wrappers import horizon_of
from generator.reports.odds import Rating, rate
from generator.reports.pictures.styles import STYLES
from generator.reports.report_pipeline import ReportPipeline
from generator.solvers.solver import Knowledge
from generator.strategies.minimax_player import Minimax, Visit
from generator.strategies.player import Choice
from generator.support.errors import TooBig, amount

#: Counting stops before a level of about this many states, so that a refusal is quick.
COUNTED_STATES = 50_000


class Branch(NamedTuple):
    """A branch is an edge of the tree, with the state that it leads to."""

    #: This is one move or, with folding, all that are symmetric to the first.
    moves: tuple[str, ...]
    #: In the collapsed tree, this is the computer's answer.
    played: tuple[str, ...]
    #: In the full tree, this tells whether the move is the computer's choice.
    chosen: bool
    #: These are the cells of the last move.
    last: Sequence[Spot]
    state: State
    #: This is the state before the computer's answer.
    asked: State = None
    #: If the branch is a throw, this is its chance.
    odds: Fraction | None = None


@dataclass(eq=False)
class Card:
    """A card is one node of a picture, with the branch that leads to it."""

    branch: Branch
    rating: Rating
    children: list[Card] = field(default_factory=list)
    #: In a picture of a search, this is what the search did here.
    visit: Visit | None = None
    #: This is true if the search was cut off, and never came here.
    cut: bool = False
    #: The lookahead sees this many more moves from here.
    left: float = inf
    #: This is what the move to here gives away, in points.
    loss: str | None = None
    #: Where the computer's answer gives worth away, this is the rating before that answer.
    slip: Rating | None = None


class Branches:
    """This finds the branches below each state, in the full or the collapsed tree."""

    def __init__(
        self, pipeline: ReportPipeline, full: bool, fold: bool, memory: bool = True
    ) -> None:
        self.rules = pipeline.game.rules
        self._memory = memory
        self.pipeline = pipeline
        self.full = full
        self.fold = fold
        self.game = pipeline.game
        self.computer = pipeline.computer
        self.style = STYLES[self.rules.goal.name]
        self.computers_name = (
            self.game.words.name_of(self.computer) if self.computer else ""
        )
        self._player = pipeline.player
        #: If true, the picture shows the player's own search, and not the solver's values.
        self.searched = full and isinstance(self._player, Minimax)
        self.is_evaluated = isinstance(self._player, Minimax) and bool(
            self._player.evaluation
        )
        self._below: dict[State, list[Branch]] = {}

    def last(self, path: Sequence[str]) -> Sequence[Spot]:
        """Return the cells of the last move of a game so far."""
        if not path:
            return ()
        state, _ = find_position(self.game, path[:-1], None)
        return self.game.taps(state, path[-1])

    def shows_start(self, path: Sequence[str]) -> bool:
        """Tell whether the top card is a set position, shown before the computer moves."""
        return bool(horizon_of(self.rules) or self.game.start_text) and not path

    def top(self, state: State, path: Sequence[str]) -> Branch:
        """Return the branch that leads to the picture's top card."""
        if self.shows_start(path):
            return Branch((), (), False, (), state)
        return self._branch((), False, self.last(path), state)

    def trace(self, state: State, depth: int) -> Visit | None:
        """Return the record of the player's search, if the picture shows a search."""
        if isinstance(self._player, Minimax) and self.searched:
            return self._player.trace(state, depth, self._memory)
        return None

    def _choice(self, state: State) -> Choice | None:
        if self._player and self.rules.mover(state) == self.computer:
            return self._player.choose([state])[0]
        return None

    def _branch(
        self, moves: tuple[str, ...], chosen: bool, last: Sequence[Spot], state: State
    ) -> Branch:
        """Make the branch to a state, playing the computer's answer in the collapsed tree."""
        choose = self._player.choose if self._player and not self.full else None
        [(played, _)] = computers_turns(self.rules, self.computer, choose, [state], {})
        asked = state
        for move in played:
            last = self.game.taps(state, move)
            state = self.rules.moves(state)[move]
        return Branch(moves, played, chosen, last, state, asked)

    def below(self, state: State) -> list[Branch]:
        """Return the branches below a state, working them out only once."""
        if state not in self._below:
            choice = self._choice(state)
            self._below[state] = self._branches(state, choice and choice[0], None)
        return self._below[state]

    def _branches(
        self, state: State, choice: str | None, visit: Visit | None
    ) -> list[Branch]:
        """Return the branches below a state. A folded branch is drawn as its first move.

        In a search, that is the move which set the rating, and a move that was visited
        is never folded with one that was cut off.
        """
        if choice and not self.full:
            return [self._branch((), False, (), state)]
        legal = self.rules.moves(state)
        shape = self.rules.symmetry.canonical if self.fold else None
        visited = visit.below if visit else {}
        leader = visit.best if visit and visit.best else choice
        groups: dict[object, list[str]] = {}
        for move in dict.fromkeys([*filter(None, [leader]), *visited, *legal]):
            # The computer's choice has a tick, so it cannot hide behind another move.
            stands_alone = move == choice and move != leader
            if shape and not stands_alone:
                key: object = shape(legal[move]), move in visited
            else:
                key = move
            groups.setdefault(key, []).append(move)
        places = {move: place for place, move in enumerate(legal)}
        weights = odds_by_outcome(self.rules, state)
        branches = []
        for moves in sorted(
            groups.values(), key=lambda moves: min(map(places.__getitem__, moves))
        ):
            first = moves[0]
            last = self.game.taps(state, first)
            branch = self._branch(tuple(moves), first == choice, last, legal[first])
            if weights:
                odds = Fraction(
                    sum(weights[move] for move in moves), sum(weights.values())
                )
                branch = branch._replace(odds=odds)
            branches.append(branch)
        return branches

    def _under(self, node: Card) -> list[Branch]:
        """Return the branches below a card, which in a search depend on its visit."""
        state = node.branch.state
        visit = node.visit
        if not self.searched:
            return self.below(state)
        # Nothing was cut off below a state that was remembered, or where the lookahead stops.
        if node.left == 0 or (visit and not visit.number):
            return []
        own = self._choice(state)
        choice = own[0] if own and visit and own[0] in visit.below else None
        return self._branches(state, choice, visit)

    def levels(self, state: State) -> Iterator[Counter[State]]:
        """Yield, for each depth, how often each state stands there."""
        level = Counter([state])
        while level:
            yield level
            following: Counter[State] = Counter()
            for parent, times in level.items():
                for branch in self.below(parent):
                    following[branch.state] += times
            level = following

    def fit_depth(
        self, state: State, depth: int | None, comfortable: int, most: int
    ) -> int:
        """Return the depth to draw, and refuse one that has more than `most` cards.

        If no depth is asked for, it is the deepest with at most `comfortable` cards.
        """
        totals: list[int] = []
        complete = True
        solver = self.pipeline.solver
        is_listed = solver and solver.knows >= Knowledge.EVERY_STATE
        counted = COUNTED_STATES if is_listed else 0
        cards = 0
        for level in self.levels(state):
            cards += level.total()
            totals.append(cards)
            if depth is None and len(totals) > 1 and totals[-1] > comfortable:
                break
            if depth is not None and len(totals) > depth:
                break
            wide = len(level) * self.rules.width(next(iter(level))) > counted
            if totals[-1] > most and (wide or len(totals) > most):
                complete = False
                break
        if depth is None:
            depth = max(1, sum(total <= comfortable for total in totals) - 1)
        count = totals[: depth + 1][-1]
        if count > most:
            fits = sum(total <= most for total in totals) - 1
            raise TooBig(
                f"the picture would have {'' if complete else 'over '}{amount(count)} nodes,"
                f" past the {most:,} that can be read; --depth {fits} fits"
                f" with {totals[fits]:,}, and .html holds more"
            )
        return depth

    def nodes(self, top: Branch, depth: int) -> list[Card]:
        """Return the cards down to `depth`, parents before children."""
        level = [Card(top, self._rate([top])[0])]
        if self.searched:
            level[0].visit = self.trace(top.state, depth)
            level[0].left = self.pipeline.recipe.lookahead or inf
        nodes = list(level)
        while level and depth:
            for parent in level:
                branches = self._under(parent)
                parent.children = list(map(Card, branches, self._rate(branches)))
                for child in parent.children:
                    self._note_losses(parent, child)
                    if self.searched:
                        visits = parent.visit.below if parent.visit else {}
                        child.visit = visits.get(child.branch.moves[0])
                        child.cut = child.visit is None
                        child.left = parent.left - 1
            level = [child for parent in level for child in parent.children]
            nodes += level
            depth -= 1
        return nodes

    def _note_losses(self, parent: Card, child: Card) -> None:
        """Record on a card what the person's move and the computer's answer each give away."""
        rating = child.rating
        if child.branch.played and self.computer and rating.best:
            [rating] = rate(self.pipeline, [child.branch.asked])
            if loss_of(self.computer, rating.worth or 0, child.rating.worth or 0):
                child.slip = rating
        child.loss = parent.rating.loss(
            self.game, parent.branch.state, rating, in_short=True
        )

    def _rate(self, branches: list[Branch]) -> list[Rating]:
        if self.searched:
            return [Rating()] * len(branches)
        return rate(self.pipeline, [branch.state for branch in branches])
