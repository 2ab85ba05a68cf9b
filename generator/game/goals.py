"""What a game is played for: to win, the most points, to solve, the best score, or to guess.

A goal answers for itself, so that no report has to ask what kind of game it has.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar, Protocol

from generator.game.values import SIGN, Ending, Value, loss_of, value_of
from generator.support.errors import Unfit, counted
from generator.support.report import in_figures, share_in_figures, significant

RESULTS = {1: "a win", 0: "a draw", -1: "a loss"}
REASONS = {1: "the quickest win", 0: "keeps the draw", -1: "the slowest loss"}
NO_OPPONENT = "needs an opponent, and a solitaire has none"
SOME_SOLUTION = "solvable, by a way that may not be the shortest"
FOR_A_SOLITAIRE = "is for a solitaire that is played to be solved"


class Names(Protocol):
    """As much of a game's `Words` as a goal needs."""

    sides: tuple[str, str]

    def verdict(self, value: str, moves: int | None = None) -> str: ...

    def undecided(self, horizon: int) -> str: ...


class Goal:
    """This one is to win. Each other goal says how it differs."""

    #: The verifier looks up its own words by this.
    name = "win"
    seats: tuple[str, ...] = ("X", "O")
    #: The computer's seat, where it has no choice of one.
    computer: str | None = None
    #: Before an answer, and before the list of those that count.
    prompt, legal = "Your move: ", "Legal moves: "
    #: What a report calls each side's moves, and how it tells the computer's.
    nouns: ClassVar[Mapping[str, str]] = {}
    plays = "{} plays {}."
    #: Whether its tree is one to follow by answers, as a key to plants is.
    is_drawn_as_a_key = False
    #: Whether an ending is worth its points, and not just 1, 0 or -1.
    has_points = False
    #: Whether it takes the game's value to word a greeting.
    has_target = False
    #: Whether it is played for a solution, and the shorter the better.
    has_solutions = False
    #: What a loss is counted in, with dice; and how many of those make a worth of 1.
    unit, scale = "points of winning chance", 50
    #: Each flag or command that it cannot serve, and why.
    refusals: ClassVar[Mapping[str, str]] = {"--spare": FOR_A_SOLITAIRE}
    #: For the key of a picture: what its marks mean, and what they do with dice.
    legend: ClassVar[Mapping[str, str]] = {
        "X": "A solid blue border: {x} wins.",
        "O": "A dashed orange border: {o} wins.",
    }
    legend_with_dice: ClassVar[Mapping[str, str]] = {
        "value": "With each board are the chances under best play.",
        "loss": "What a move gives away is in points of winning chance.",
        "X": "A solid blue border: {x} is ahead.",
        "O": "A dashed orange border: {o} is ahead.",
    }

    @property
    def is_alone(self) -> bool:
        return len(self.seats) == 1

    def require(self, wanted: str) -> None:
        if wanted in self.refusals:
            raise Unfit(f"{wanted} {self.refusals[wanted]}")

    def to_win(self) -> Goal | None:
        """The goal of the same game if its points do not count. None if it has only those."""
        return self

    def named(self, name: str) -> Goal:
        """The goal that `--goal` makes of it."""
        goal = self.to_win()
        if name != "win":
            raise Unfit(f"--goal {name} is for a guessing game")
        if not goal:
            raise Unfit("--goal win needs a winner, and this game has only a score")
        return goal

    def noun(self, side: str | None) -> str:
        return self.nouns.get(side or "", "move")

    def to_move(self, name: str, role: str) -> str:
        """For a report. `role` says whether that side is the computer or you, if either."""
        return f"{name} ({role}) to move." if role else f"{name} to move."

    def played(self, name: str | None, move: str) -> str:
        """What a page says of a person's move. With no `name`, the person is "you"."""
        return f"{name} plays {move}." if name else f"You play {move}."

    def reason(self, side: str, best: Value) -> str:
        """Why `quickest` picks its move."""
        if best.is_a_mean:
            return "the best on average"
        return (
            "the most points"
            if self.has_points
            else REASONS[int(best.worth) * SIGN[side]]
        )

    def judged(self, end: Ending) -> Ending:
        """With whether it is solved, where that is the question."""
        return end

    def leader(self, worth: float) -> str:
        """Who wins with best play: "X", "O", or "draw" for nobody."""
        return value_of(worth)

    def shortest(self, value: Value) -> int | None:
        """The moves to the end, where to take more of them is a mistake."""
        return value.length if self.has_solutions else None

    def dead_end(self, is_timed: bool) -> str:
        """Why a puzzle stops though the game could go on."""
        return ""

    def countdown(self, moves: int, usual: str) -> str:
        """For a page. `usual` is in the game's own words."""
        return usual

    def is_worth_playing(self, best: Value) -> bool:
        """False where no move is better than another, since there is no way on at all."""
        return True

    def company(self, person: str | None) -> str:
        """Who plays, for the greeting. `person` is named if there is a computer."""
        return f"You are {person}" if person else "Two players"

    def target(self, best: Value, horizon: int | None) -> str:
        """What the greeting sets before the person."""
        return ""

    def result(self, end: Ending, winner: str) -> list[str]:
        """The last lines of a script."""
        if end.winner:
            return [f"{winner} wins{_margin(end)}.", *_solved(end)]
        if end.over:
            return ["Draw.", *_solved(end)]
        return [*_timed_out(end), *_solved(end)]

    def ending(self, end: Ending, winner: str) -> str:
        """The same in a few words, for a report."""
        if end.winner:
            return f"{winner} won{_margin(end)}"
        return "out of moves" if end.out_of_moves else "drawn"

    def value(self, value: Value, names: Names) -> str:
        """What best play comes to, such as "X wins in 5"."""
        (x, o), chances = names.sides, value.chances
        if not chances:
            return names.verdict(value_of(value.worth), value.length)
        draws = f", draw {share_in_figures(chances.draw)}" if chances.draw else ""
        return f"{x} {share_in_figures(chances.X)}, {o} {share_in_figures(chances.O)}{draws}"

    def outlook(self, value: Value, sides: tuple[str, str]) -> str:
        """The same as a clause, to follow "With perfect play"."""
        (x, o), chances = sides, value.chances
        if chances:
            x_wins = share_in_figures(chances.X, 1)
            o_wins = share_in_figures(chances.O, 1)
            return f"{x} wins {x_wins}, and {o} {o_wins}"
        if not value.worth:
            return "it is a draw"
        return f"{x if value.worth > 0 else o} wins"

    def undecided(self, names: Names, horizon: int) -> str:
        """What a worth of 0 is called, where it may only be a lack of time."""
        return names.undecided(horizon)

    def amount(self, loss: float, in_short: bool = False) -> str:
        """A loss of worth in points. In short, the long unit of a mean is left out."""
        if isinstance(loss, int):
            return counted(loss, "point")
        size = self.scale * loss
        figure = f"{size:,.0f}" if size >= 100 else significant(size)
        return figure if in_short else f"{figure} {self.unit}"

    def is_counted(self, value: Value) -> bool:
        """Whether a move from there loses an amount, and not a win or a draw."""
        return self.has_points or value.is_a_mean

    def loss(self, side: str, before: Value, after: Value) -> str | None:
        """What is wrong with a move of `side` between these. None if nothing is."""
        loss = loss_of(side, before.worth, after.worth)
        if loss and self.is_counted(before):
            return f"gives away {self.amount(loss)}"
        if loss:
            return self._reversal(side, before, after)
        was, now = self.shortest(before), self.shortest(after)
        if was and now and now >= was:
            return f"makes the solution {counted(now + 1 - was, 'move')} longer"
        return None

    def _reversal(self, side: str, before: Value, after: Value) -> str:
        was, now = (RESULTS[SIGN[side] * int(value.worth)] for value in (before, after))
        return f"turns {was} into {now}"


class Points(Goal):
    """Two sides play for the greatest lead."""

    name, has_points = "points", True
    unit, scale = "points on average", 1
    legend_with_dice: ClassVar[Mapping[str, str]] = {
        **Goal.legend_with_dice,
        "value": "With each board is the mean lead under best play.",
        "loss": "What a move gives away is in points on average.",
    }

    def to_win(self) -> Goal:
        return WIN

    def value(self, value: Value, names: Names) -> str:
        if not value.worth:
            return "level on average" if value.is_a_mean else "draw"
        return self._lead(value, names.sides)

    def outlook(self, value: Value, sides: tuple[str, str]) -> str:
        if value.worth and not value.chances:
            return self._lead(value, sides)
        return super().outlook(value, sides)

    def _lead(self, value: Value, sides: tuple[str, str]) -> str:
        name, lead = sides[value.worth < 0], abs(value.worth)
        if value.is_a_mean:
            return f"{name} by {in_figures(lead)} on average"
        return f"{name} wins by {lead}"


class Solve(Goal):
    """X plays alone, to reach an ending that solves the game."""

    name, seats, scale = "solve", ("X",), 100
    has_target = has_solutions = True
    refusals: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ["--computer", "--beatable", "compare"], NO_OPPONENT
    )
    legend: ClassVar[Mapping[str, str]] = {
        "X": "A solid blue border: it can be solved."
    }
    legend_with_dice: ClassVar[Mapping[str, str]] = {
        **legend,
        "value": "With each board is how often best play solves it.",
        "loss": "What a move gives away is in points of that chance.",
    }

    def judged(self, end: Ending) -> Ending:
        return end._replace(solved=end.winner == "X")

    def is_worth_playing(self, best: Value) -> bool:
        return self.has_points or best.worth > 0

    def company(self, person: str | None) -> str:
        return "One player"

    def to_move(self, name: str, role: str) -> str:
        return "You are to move."

    def target(self, best: Value, horizon: int | None) -> str:
        within = f" in {counted(horizon, 'move')}" if horizon else ""
        if best.chances:
            return (
                f"best play solves {share_in_figures(best.chances.X)} of games{within}"
            )
        if not best.worth:
            return f"it has no solution{within}"
        if horizon:
            return f"solve it{within}"
        if best.length:
            return f"the shortest solution takes {counted(best.length, 'move')}"
        return "it can be solved, and its shortest solution is not known"

    def result(self, end: Ending, winner: str) -> list[str]:
        score = [] if end.points is None else [f"Score: {end.points}."]
        return [*score, *_timed_out(end), *_solved(end)]

    def ending(self, end: Ending, winner: str) -> str:
        parts = [line[:-1].lower() for line in self.result(end, winner)]
        return ", ".join(parts).replace("score:", "score")

    def value(self, value: Value, names: Names) -> str:
        if value.chances:
            return f"solved {share_in_figures(value.chances.X)}"
        if not value.worth:
            return "no solution"
        length = value.length
        if length == 0:
            return "solved"
        return f"solved in {counted(length, 'move')}" if length else SOME_SOLUTION

    def outlook(self, value: Value, sides: tuple[str, str]) -> str:
        if value.chances:
            return f"it is solved in {share_in_figures(value.chances.X, 1)} of games"
        return "it is solved" if value.worth else "it is not solved"

    def undecided(self, names: Names, horizon: int) -> str:
        return f"no solution within {counted(horizon, 'move')}"

    def dead_end(self, is_timed: bool) -> str:
        return f"That leaves no solution{' in time' if is_timed else ''}."

    def countdown(self, moves: int, usual: str) -> str:
        return f"{moves} moves are left." if moves > 1 else "One move is left."

    def _reversal(self, side: str, before: Value, after: Value) -> str:
        return "leaves no solution"


class Score(Solve):
    """X plays alone for the most points, and nobody wins."""

    name, has_points, has_solutions = "score", True, False
    unit, scale = "points on average", 1
    refusals: ClassVar[Mapping[str, str]] = {
        **Solve.refusals,
        "--spare": FOR_A_SOLITAIRE,
        "--puzzle": "needs a win to find, and this game is played for a score",
    }
    legend: ClassVar[Mapping[str, str]] = {}
    legend_with_dice: ClassVar[Mapping[str, str]] = {
        "value": "With each board is the mean score under best play.",
        "loss": "What a move gives away is in points on average.",
    }

    def __init__(self, can_be_solved: bool) -> None:
        """A game that has a `winner` as well says at its end whether it is solved."""
        self._can_be_solved = can_be_solved

    def to_win(self) -> Goal | None:
        return SOLVE if self._can_be_solved else None

    def judged(self, end: Ending) -> Ending:
        return super().judged(end) if self._can_be_solved else end

    def leader(self, worth: float) -> str:
        return "draw"

    def target(self, best: Value, horizon: int | None) -> str:
        within = f" in {counted(horizon, 'move')}" if horizon else ""
        return f"best play scores {_score(best)}{within}"

    def value(self, value: Value, names: Names) -> str:
        if value.is_a_mean:
            return f"a mean score of {in_figures(value.worth)}"
        return f"a score of {value.worth}"

    def outlook(self, value: Value, sides: tuple[str, str]) -> str:
        return f"it scores {_score(value)}"

    def undecided(self, names: Names, horizon: int) -> str:
        return "draw"


class Guess(Goal):
    """X finds a secret of O's in as few questions as it can. Worth is minus their mean."""

    name, computer, plays = "guess", "X", '{} asks "{}".'
    is_drawn_as_a_key = True
    nouns: ClassVar[Mapping[str, str]] = {"X": "question", "O": "answer"}
    prompt, legal = "Your answer: ", "Possible answers: "
    refusals: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(
            [
                "--computer",
                "--beatable",
                "--puzzle",
                "--coach",
                "compare",
                "balance",
                "grade",
            ],
            "is for a game of moves, and in a guessing game you only answer the computer",
        ),
        "--strategy": "has no use in a guessing game; --goal says what its questions aim at",
        "--full": "would draw every question that could be asked, at every step",
        "--horizon": "would stop a guessing game before its secret is found",
        "--spare": FOR_A_SOLITAIRE,
    }
    legend: ClassVar[Mapping[str, str]] = {
        "players": "Start at the top, and follow your answers.",
        "collapsed": "",
        "ending": "A grey card: the secret is found.",
        "value": "Under a question: how many are asked in all, on average, when it is reached.",
    }

    def __init__(self, is_for_the_worst: bool) -> None:
        self.is_for_the_worst = is_for_the_worst

    def named(self, name: str) -> Goal:
        if name != "worst":
            raise Unfit(
                f"--goal {name} is not for a guessing game, which takes --goal worst"
            )
        return Guess(is_for_the_worst=True)

    def to_move(self, name: str, role: str) -> str:
        return "You answer next." if role == "you" else "The computer asks next."

    def played(self, name: str | None, move: str) -> str:
        return "So far:"

    def reason(self, side: str, best: Value) -> str:
        aim = "at worst" if self.is_for_the_worst else "on average"
        return f"the fewest questions {aim} that it found"

    def leader(self, worth: float) -> str:
        return "draw"

    def company(self, person: str | None) -> str:
        return "Answer my questions"

    def result(self, end: Ending, winner: str) -> list[str]:
        return [f"It is {' or '.join(end.found)}."]

    def ending(self, end: Ending, winner: str) -> str:
        return f"it is {' or '.join(end.found)}"

    def value(self, value: Value, names: Names) -> str:
        return f"{-value.worth:.3f} questions on average"

    def is_counted(self, value: Value) -> bool:
        return False

    def loss(self, side: str, before: Value, after: Value) -> str | None:
        return None


WIN, POINTS, SOLVE = Goal(), Points(), Solve()


def goal_of(is_alone: bool, has_payoff: bool, has_winner: bool) -> Goal:
    if is_alone:
        return Score(can_be_solved=has_winner) if has_payoff else SOLVE
    return POINTS if has_payoff else WIN


def _margin(end: Ending) -> str:
    return f" by {abs(end.points)}" if end.points else ""


def _timed_out(end: Ending) -> list[str]:
    return ["Out of moves."] if end.out_of_moves else []


def _solved(end: Ending) -> list[str]:
    if end.solved is None:
        return []
    return ["Solved." if end.solved else "Not solved."]


def _score(value: Value) -> str:
    return (
        f"{in_figures(value.worth)} on average" if value.is_a_mean else f"{value.worth}"
    )
