"""Every game that a player might play on one side, and the blunders in them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from generator.game import Game
from generator.game.rules import State
from generator.game.values import CHANCE, OTHER
from generator.game.wrappers import Line
from generator.grading.criteria import Blunder, Criterion, Fork
from generator.strategies.matches import Options, both_sides, even_play
from generator.strategies.yardsticks import (
    Casual,
    casual_moves,
    has_won,
    throw,
    winning_moves,
)
from generator.support import progress
from generator.support.errors import TooBig
from generator.support.report import NOT_IN_JSON
from generator.support.traversal import pick_one

MOST_POSITIONS = 4_000_000
# A player that remembers is tried in up to this many games, of up to this length. Past
# that, games that reach one position are taken as one.
MOST_LINES, LONGEST_LINE = 5000, 60
# A sampled game that goes on for longer is called a draw.
LONGEST_GAME = 400
SAMPLED_GAMES = 200

#: For each game so far: each answer that the player gave there, as a move and its seed.
#: A game that was passed over, to keep within the counts, has none.
Picks = Callable[[Sequence[Line]], list[list[tuple[str, int]]]]


@dataclass(frozen=True)
class Turn:
    name: str
    move: str
    #: The board after the move, and after the last move of a game, the result.
    board: str
    result: str
    #: What is wrong with the move, and the moves that would have been right.
    blunder: str | None
    held: tuple[str, ...]
    #: Where a reference would play otherwise: how it rates each move.
    ratings: dict[str, str] = field(default_factory=dict, hash=False)
    #: The board before the move.
    before: str = field(default="", metadata=NOT_IN_JSON)


class Results(NamedTuple):
    """The player's shares of the games."""

    wins: float
    draws: float
    losses: float


@dataclass(frozen=True)
class SideGrade:
    side: str
    #: The positions reached in which the player might blunder.
    blunders: int
    #: Both sides' moves of a shortest game that it loses.
    shortest_loss: tuple[str, ...] | None
    #: The positions in which it might pass over a win in one, and all in which it moves.
    missed_wins: int
    positions: int
    #: A shortest game that a blunder loses, or else the shortest way to a blunder.
    example: tuple[Turn, ...]
    #: The game's name for the side.
    name: str
    #: Whether the player uses chance, or not all of its games were tried.
    sampled: bool = False
    against_casual: Results | None = None
    #: With dice: the points of winning chance, or of the payoff, that it gives up against
    #: perfect play. Its `example` then ends in the move that gives up most.
    given_up: float | None = None
    #: If it blunders only in a series of games in one process: the number of that game.
    later_game: int | None = None
    #: In a solitaire: the most moves that it takes to solve it, and the fewest possible.
    length: int | None = None
    shortest: int | None = None
    #: For a file: how many games were played to a player that had seen no other, out of how
    #: many; and the mean processor time for a move, which depends on the machine.
    replayed: tuple[int, int] | None = None
    seconds_per_move: float | None = field(default=None, compare=False)


class Grading:
    """What has been found so far. Each call of `explore` or `play` adds to it."""

    def __init__(
        self, game: Game, side: str, criterion: Criterion, most: int | None
    ) -> None:
        self.game = game
        self.rules = game.rules
        self.side = side
        self._criterion = criterion
        self._most = most or MOST_POSITIONS
        #: For each position with a blunder: those moves, and what is wrong with each.
        self._blunders: dict[State, dict[str, str]] = {}
        #: For each position in which the player moves: its moves, as often as it gave them.
        self._made: dict[State, list[str]] = {}
        self._first_blunders: dict[State, Line] = {}
        self._missed: set[State] = set()
        #: The shortest game that it loses, and the shortest that ends in a blunder.
        self._lost: Line | None = None
        self._erred: Line | None = None
        self.sampled = False
        #: Whether some positions were passed over, to keep within the counts.
        self.has_gaps = False
        #: The winners of the games that were played one by one.
        self._played = Counter[str | None]()
        #: The games of the latest call: those that ended, and those that met another.
        self.games: list[Line] = []

    @property
    def _results(self) -> Results | None:
        count, sides = self._played.total(), (self.side, None, OTHER[self.side])
        return (
            Results(*(self._played[side] / count for side in sides)) if count else None
        )

    @property
    def blunder_games(self) -> list[Line]:
        """Return, for each position with a blunder, a game that ends in it."""
        return list(self._first_blunders.values())

    @property
    def shown_games(self) -> list[Line]:
        """Return the shortest loss and the shortest way to a blunder, if there are any."""
        return [game for game in (self._lost, self._erred) if game]

    def explore(self, picks: Picks, remembers: Callable[[], bool] = bool) -> None:
        """Against every move of the other side."""
        rules, ply = self.rules, [Line(self.rules.start)]
        reached, count, passed = {rules.start}, 0, list[Fork]()
        self.games = []
        while ply:
            forks, ply = self._forks(ply, picks), []
            apart = remembers()
            passed += forks if self._criterion.minds_circles else ()
            for line, moves, seeds in forks:
                for move in seeds or moves:
                    count += 1
                    longer = line.then(move, moves[move], seeds.get(move, 0))
                    has_room = count < MOST_LINES and len(longer.moves) < LONGEST_LINE
                    if longer.state not in reached or (apart and has_room):
                        reached.add(longer.state)
                        ply.append(longer)
                    else:
                        self.sampled |= apart
                        if seeds:
                            self.games.append(longer)
            progress.report("grading", len(reached), "positions")
            if len(reached) > self._most:
                raise TooBig(
                    f"the player reaches over {self._most:,} positions of {rules.spec}; try"
                    " --games, a later --start or a short --horizon, or raise --max-states"
                )
        with self._criterion.lock:
            self._note(self._criterion.circles(self.side, passed))

    def play(
        self,
        picks: Callable[[Line, int], Sequence[str]],
        number: int,
        like: Line | None = None,
    ) -> None:
        """The seeded game of that number, against the casual player. With `like`, the other
        side follows that game for as long as the player does, and then plays its best.
        """
        rules, random, line = self.rules, Random(number), Line(self.rules.start)
        self.sampled = True
        while (mover := rules.mover(line.state)) and len(line.moves) < LONGEST_GAME:
            moves, seed, count = rules.moves(line.state), 0, len(line.moves)
            if mover == self.side:
                options, seed = picks(line, number), number
                self._judge([Fork(line, moves, dict.fromkeys(options, seed))])
                self._made.setdefault(line.state, []).extend(options)
            elif like and like.moves[:count] == line.moves and like.moves[count:]:
                options = [like.moves[count]]
            elif mover == CHANCE:
                options = [throw(rules, line.state, random)]
            else:
                options = (like and self._criterion.best(line)) or casual_moves(
                    rules, line.state
                )
            move = pick_one(random, options)
            line = line.then(move, moves[move], seed)
        self._end(line)
        self._played[None if mover else rules.winner(line.state)] += 1
        progress.report("playing", number + 1, "games")

    def _forks(self, ply: list[Line], picks: Picks) -> list[Fork]:
        rules, forks = self.rules, []
        movers = [rules.mover(line.state) for line in ply]
        own = [line for line, mover in zip(ply, movers) if mover == self.side]
        answers = iter(picks(own) if own else ())
        for line, mover in zip(ply, movers):
            if not mover:
                self._end(line)
            elif mover != self.side:
                forks.append(Fork(line, rules.moves(line.state), {}))
            elif given := next(answers):
                seeds: dict[str, int] = {}
                for move, seed in given:
                    seeds.setdefault(move, seed)
                self._made.setdefault(line.state, []).extend(move for move, _ in given)
                forks.append(Fork(line, rules.moves(line.state), seeds))
            else:
                self.sampled = self.has_gaps = True
        self._judge([fork for fork in forks if fork.seeds])
        return forks

    def _end(self, line: Line) -> None:
        self.games.append(line)
        is_lost = has_won(self.rules, OTHER[self.side], line.state)
        if is_lost and (not self._lost or len(line.moves) < len(self._lost.moves)):
            self._lost = line

    def _judge(self, forks: list[Fork]) -> None:
        with self._criterion.lock:
            self._note(self._criterion.blunders(forks))
        for line, moves, seeds in forks:
            wins = winning_moves(self.rules, self.side, moves)
            if wins and not seeds.keys() <= wins.keys():
                self._missed.add(line.state)

    def _note(self, blunders: list[Blunder]) -> None:
        for (line, moves, seeds), move, cause in blunders:
            self._blunders.setdefault(line.state, {})[move] = cause
            erred = line.then(move, moves[move], seeds[move])
            self._first_blunders.setdefault(line.state, erred)
            if not self._erred or len(erred.moves) < len(self._erred.moves):
                self._erred = erred

    def _against_casual(self) -> Results:
        """From the moves that the player was seen to make, without asking it again."""
        rules, made = self.rules, self._made

        def own(state: State) -> list[State]:
            moves = rules.moves(state)
            return [moves[move] for move in made[state]]

        options: dict[str, Options] = {
            self.side: own,
            OTHER[self.side]: Casual(rules).options,
        }
        chances = even_play(rules, both_sides(rules, options)).at(rules.start)
        if chances:
            return Results(*map(float, chances.for_side(self.side)))
        looping = Grading(self.game, self.side, self._criterion, self._most)
        for number in range(SAMPLED_GAMES):
            looping.play(lambda line, _: made[line.state], number)
        assert looping._results
        return looping._results

    def result(self) -> SideGrade:
        results = self._results or self._against_casual()
        with self._criterion.lock:
            # Against a reference, what matters is the first place where the two part.
            example = () if self._criterion.name else self._turns(self._lost)
            if not any(turn.blunder for turn in example):
                example = self._turns(self._erred)
            shortest = self._criterion.shortest()
            losses = self._criterion.losses(self.side, self._made)
            if losses and self._blunders:
                costliest = max(self._blunders, key=losses.by_state.__getitem__)
                example = self._turns(self._first_blunders[costliest])
        solved = [len(g.moves) for g in self.games if has_won(self.rules, "X", g.state)]
        given_up = None
        # Where it was not asked about every position, the rest would count as perfect.
        if losses and not self._results:
            given_up = round(self.rules.goal.reports.scale * losses.in_all, 6)
        return SideGrade(
            side=self.side,
            # With dice, one that only waits may give worth up by no single move.
            blunders=len(self._blunders) or int(bool(given_up)),
            shortest_loss=self._lost and self._lost.moves,
            missed_wins=len(self._missed),
            positions=len(self._made),
            example=example,
            name=self.game.words.name_of(self.side),
            sampled=self.sampled,
            against_casual=results,
            given_up=given_up,
            length=max(solved, default=None) if shortest else None,
            shortest=shortest,
        )

    def _turns(self, whole: Line | None) -> tuple[Turn, ...]:
        game, rules, line, turns = self.game, self.rules, Line(self.rules.start), []
        for move in whole.moves if whole else ():
            state, child = line.state, rules.moves(line.state)[move]
            side = rules.turn(state)
            blunder, result = self._blunders.get(state, {}).get(move), ""
            if not rules.mover(child):
                result = "\n".join(game.result(child))
            turns.append(
                Turn(
                    name=CHANCE if side == CHANCE else game.name_of(side, state),
                    move=move,
                    board=game.show(child, self.side),
                    result=result,
                    blunder=blunder,
                    held=self._criterion.better(line, move) if blunder else (),
                    ratings=self._criterion.ratings(state) if blunder else {},
                    before=game.show(state, self.side),
                )
            )
            line = line.then(move, child)
        return tuple(turns)
