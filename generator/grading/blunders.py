"""This module follows every game that a player might play, and finds its blunders."""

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
from generator.grading.criteria import Blunder, Branch, Criterion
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

#: By default, a player that reaches more positions than this is refused.
MOST_POSITIONS = 4_000_000
#: A player that remembers is tried in up to this many games. Past that, games that reach
#: one position are taken as one.
MOST_LINES = 5000
#: Games that reach one position are also taken as one from this many moves on.
LONGEST_LINE = 60
#: A sampled game that goes on for longer than this is called a draw.
LONGEST_GAME = 400
#: This many games against the casual player are sampled if the odds cannot be worked out.
SAMPLED_GAMES = 200

#: Such a function lists, for each game so far, the player's moves there with their seeds.
#: A game that was passed over, to keep within the counts, has none.
Picks = Callable[[Sequence[Line]], list[list[tuple[str, int]]]]


@dataclass(frozen=True)
class Turn:
    """This is one move of a game that a report shows."""

    name: str
    move: str
    #: This is the board after the move.
    board: str
    #: This is the game's result after its last move, and else empty.
    result: str
    #: This says what is wrong with the move, if anything is.
    blunder: str | None
    #: These moves would have been right in place of a blunder.
    held: tuple[str, ...]
    #: Where a reference would play otherwise, this is how it rates each move.
    ratings: dict[str, str] = field(default_factory=dict, hash=False)
    #: This is the board before the move.
    before: str = field(default="", metadata=NOT_IN_JSON)


class Results(NamedTuple):
    """These are the shares of its games that a player wins, draws and loses."""

    wins: float
    draws: float
    losses: float


@dataclass(frozen=True)
class SideGrade:
    """This is the grade of a player on one side of a game."""

    side: str
    #: The player might blunder in this many of the positions that it reaches.
    blunders: int
    #: These are both sides' moves in a shortest game that the player loses.
    shortest_loss: tuple[str, ...] | None
    #: The player might pass over a win in one in this many positions.
    missed_wins: int
    #: The player moves in this many positions.
    positions: int
    #: This is a shortest game that a blunder loses, or else the shortest way to a blunder.
    example: tuple[Turn, ...]
    #: This is the game's name for the side.
    name: str
    #: This is true if the player uses chance, or if not all of its games were tried.
    sampled: bool = False
    against_casual: Results | None = None
    #: With dice, the player gives up this many points of winning chance, or of the payoff,
    #: against perfect play. Its `example` then ends in the move that gives up most.
    given_up: float | None = None
    #: If the player blunders only in a series of games in one process, this game shows it.
    later_game: int | None = None
    #: The player takes at most this many moves to solve a solitaire.
    length: int | None = None
    #: The solitaire's shortest solution takes this many moves.
    shortest: int | None = None
    #: For a file, this counts the games played to a freshly loaded player, and all games.
    replayed: tuple[int, int] | None = None
    #: For a file, this is the mean processor time for a move, which depends on the machine.
    seconds_per_move: float | None = field(default=None, compare=False)


class Grading:
    """This gathers a player's blunders on one side. `explore` and `play` add to it."""

    def __init__(
        self, game: Game, side: str, criterion: Criterion, most: int | None
    ) -> None:
        self.game = game
        self.rules = game.rules
        self.side = side
        self._criterion = criterion
        self._most = most or MOST_POSITIONS
        #: Each position with a blunder maps its wrong moves to what is wrong with them.
        self._blunders: dict[State, dict[str, str]] = {}
        #: Each position maps to the player's moves there, as often as it gave them.
        self._made: dict[State, list[str]] = {}
        self._first_blunders: dict[State, Line] = {}
        self._missed: set[State] = set()
        #: This is the shortest game that the player loses.
        self._lost: Line | None = None
        #: This is the shortest game that ends in a blunder.
        self._erred: Line | None = None
        self.sampled = False
        #: This is true if some positions were passed over, to keep within the counts.
        self.has_gaps = False
        #: This counts the winners of the games that were played one by one.
        self._played: Counter[str | None] = Counter()
        #: These games of the latest call have ended, or have run into another game.
        self.games: list[Line] = []

    @property
    def _results(self) -> Results | None:
        """Return the results of the games that were played one by one, if there were any."""
        count = self._played.total()
        sides = (self.side, None, OTHER[self.side])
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
        """Follow the player's moves against every move of the other side, ply by ply.

        While `remembers` returns True, games that reach one position are kept apart.
        """
        rules = self.rules
        ply = [Line(self.rules.start)]
        reached = {rules.start}
        count = 0
        passed: list[Branch] = []
        self.games = []
        while ply:
            branches = self._branches(ply, picks)
            ply = []
            apart = remembers()
            if self._criterion.minds_cycles:
                passed += branches
            for line, moves, seeds in branches:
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
            self._note(self._criterion.cycle_blunders(self.side, passed))

    def play(
        self,
        picks: Callable[[Line, int], Sequence[str]],
        number: int,
        like: Line | None = None,
    ) -> None:
        """Play the seeded game of that number against the casual player.

        With `like`, the other side follows that game for as long as the player does, and
        then plays its best.
        """
        rules = self.rules
        random = Random(number)
        line = Line(self.rules.start)
        self.sampled = True
        while True:
            mover = rules.mover(line.state)
            if not mover or len(line.moves) >= LONGEST_GAME:
                break
            moves = rules.moves(line.state)
            seed = 0
            count = len(line.moves)
            if mover == self.side:
                options = picks(line, number)
                seed = number
                self._judge([Branch(line, moves, dict.fromkeys(options, seed))])
                self._made.setdefault(line.state, []).extend(options)
            elif like and like.moves[:count] == line.moves and like.moves[count:]:
                options = [like.moves[count]]
            elif mover == CHANCE:
                options = [throw(rules, line.state, random)]
            else:
                punishing = self._criterion.best(line) if like else []
                options = punishing or casual_moves(rules, line.state)
            move = pick_one(random, options)
            line = line.then(move, moves[move], seed)
        self._end(line)
        self._played[None if mover else rules.winner(line.state)] += 1
        progress.report("playing", number + 1, "games")

    def _branches(self, ply: list[Line], picks: Picks) -> list[Branch]:
        """Ask for and judge the player's moves in one ply, and return the games that go on."""
        rules = self.rules
        branches = []
        movers = [rules.mover(line.state) for line in ply]
        own = [line for line, mover in zip(ply, movers) if mover == self.side]
        answers = iter(picks(own) if own else ())
        for line, mover in zip(ply, movers):
            if not mover:
                self._end(line)
            elif mover != self.side:
                branches.append(Branch(line, rules.moves(line.state), {}))
            elif given := next(answers):
                seeds: dict[str, int] = {}
                for move, seed in given:
                    seeds.setdefault(move, seed)
                self._made.setdefault(line.state, []).extend(move for move, _ in given)
                branches.append(Branch(line, rules.moves(line.state), seeds))
            else:
                self.sampled = True
                self.has_gaps = True
        self._judge([branch for branch in branches if branch.seeds])
        return branches

    def _end(self, line: Line) -> None:
        """Record a game that has ended, and keep it if it is the shortest loss."""
        self.games.append(line)
        is_lost = has_won(self.rules, OTHER[self.side], line.state)
        if is_lost and (not self._lost or len(line.moves) < len(self._lost.moves)):
            self._lost = line

    def _judge(self, branches: list[Branch]) -> None:
        """Record the blunders and the missed wins among the player's moves."""
        with self._criterion.lock:
            self._note(self._criterion.blunders(branches))
        for line, moves, seeds in branches:
            wins = winning_moves(self.rules, self.side, moves)
            if wins and not seeds.keys() <= wins.keys():
                self._missed.add(line.state)

    def _note(self, blunders: list[Blunder]) -> None:
        """Record these blunders, and keep the shortest game that ends in one."""
        for (line, moves, seeds), move, cause in blunders:
            self._blunders.setdefault(line.state, {})[move] = cause
            erred = line.then(move, moves[move], seeds[move])
            self._first_blunders.setdefault(line.state, erred)
            if not self._erred or len(erred.moves) < len(self._erred.moves):
                self._erred = erred

    def _against_casual(self) -> Results:
        """Return the results against the casual player, from the moves already seen."""
        rules = self.rules
        made = self._made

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
        """Return the grade for all that has been found so far."""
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
        # Where the player was not asked about every position, the rest would count as perfect.
        if losses and not self._results:
            given_up = round(self.rules.goal.reports.scale * losses.in_all, 6)
        blunders = len(self._blunders)
        # With dice, a player that only waits can give up points with no single wrong move.
        if given_up and not blunders:
            blunders = 1
        return SideGrade(
            side=self.side,
            blunders=blunders,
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
        """Describe each move of a game for a report."""
        if whole is None:
            return ()
        game = self.game
        rules = self.rules
        line = Line(self.rules.start)
        turns = []
        for move in whole.moves:
            state = line.state
            child = rules.moves(line.state)[move]
            side = rules.turn(state)
            blunder = self._blunders.get(state, {}).get(move)
            result = ""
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
