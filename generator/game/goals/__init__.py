"""What a game is played for: to win, the most points, to solve, the best score, or to guess.

A `Goal` holds the facts that solvers and the plan read. Its words for a script are in
`script_words`, its words for a report in `report_words`, and what it refuses in `refusals`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from generator.game.goals import refusals, report_words, script_words
from generator.game.values import Ending, Value, value_of
from generator.support.errors import Unfit


@dataclass(frozen=True, eq=False)
class Goal:
    """What a game is played for."""

    #: The verifier and the pictures look up their own words by this name.
    name: str
    dialogue: script_words.ScriptWords
    reports: report_words.ReportWords
    #: This gives each flag or command that the goal cannot serve, and the reason.
    refusals: Mapping[str, str]
    seats: tuple[str, ...] = ("X", "O")
    #: This is the computer's seat, where it has no choice of one.
    computer: str | None = None
    #: If this is true, an ending is worth its points, and not just 1, 0 or -1.
    has_points: bool = False
    #: If this is true, the game is played for a solution, and the shorter the better.
    has_solutions: bool = False
    #: If this is true, every ending is either solved or not solved.
    can_be_solved: bool = False
    #: If this is true, the sign of a worth says who is ahead.
    has_leader: bool = True
    #: If this is true, a guessing game aims at the fewest questions at worst.
    is_for_the_worst: bool = False
    #: If this is true, a side knows only what a script would print to it.
    is_hidden: bool = False
    #: If this is true, it is a guessing game that `--computer o` has turned round.
    is_turned: bool = False
    #: Where the goal refuses `--strategy`, it still takes this one, which headers name.
    strategy: str = "quickest"

    @property
    def is_alone(self) -> bool:
        return len(self.seats) == 1

    def require(self, wanted: str) -> None:
        """Refuse a flag or a command that this goal cannot serve."""
        if wanted in self.refusals:
            raise Unfit(f"{wanted} {self.refusals[wanted]}")

    def judged(self, end: Ending) -> Ending:
        """Add to an ending whether it is solved, where that is the question."""
        return end._replace(solved=end.winner == "X") if self.can_be_solved else end

    def leader(self, worth: float) -> str:
        """Return who wins with best play: "X", "O", or "draw" for nobody."""
        return value_of(worth) if self.has_leader else "draw"

    def shortest(self, value: Value) -> int | None:
        """Return the moves to the end, where to take more of them is a mistake."""
        return value.length if self.has_solutions else None

    def is_worth_playing(self, best: Value) -> bool:
        """Return False where there is no solution, so that no move is better than another."""
        return not self.has_solutions or best.worth > 0


WIN = Goal(
    name="win",
    dialogue=script_words.ContestWords(),
    reports=report_words.WinReports(),
    refusals=refusals.IN_A_CONTEST,
)
POINTS = Goal(
    name="points",
    dialogue=script_words.ContestWords(),
    reports=report_words.PointsReports(),
    refusals=refusals.IN_A_CONTEST,
    has_points=True,
)
SOLVE = Goal(
    name="solve",
    dialogue=script_words.SolitaireWords(),
    reports=report_words.SolveReports(),
    refusals=refusals.IN_A_SOLITAIRE,
    seats=("X",),
    has_solutions=True,
    can_be_solved=True,
)
SCORE = Goal(
    name="score",
    dialogue=script_words.ScoreWords(),
    reports=report_words.ScoreReports(),
    refusals=refusals.FOR_A_SCORE,
    seats=("X",),
    has_points=True,
    has_leader=False,
)
#: A solitaire with a `winner` as well as a payoff says at its end whether it is solved.
SCORE_AND_SOLVE = replace(SCORE, can_be_solved=True)
#: X finds a secret of O's in as few questions as it can. The worth is minus their mean.
GUESS = Goal(
    name="guess",
    dialogue=script_words.GuessWords(),
    reports=report_words.GuessReports(aim="on average"),
    refusals=refusals.IN_A_GUESSING_GAME,
    computer="X",
    has_leader=False,
)
GUESS_AT_WORST = replace(
    GUESS, reports=report_words.GuessReports(aim="at worst"), is_for_the_worst=True
)


def hidden(goal: Goal) -> Goal:
    """Return the same goal in a game with something hidden."""
    refused = {**refusals.IN_A_HIDDEN_GAME, **goal.refusals}
    return replace(goal, is_hidden=True, strategy="equilibrium", refusals=refused)


#: A throw draws the secret of a guessing game, and the person asks until they name it.
YOU_GUESS = replace(
    hidden(SOLVE),
    dialogue=script_words.YouGuessWords(),
    refusals=refusals.WHERE_YOU_GUESS,
    is_turned=True,
)


def goal_of(is_alone: bool, has_payoff: bool, has_winner: bool) -> Goal:
    """Return the goal of a user's game, from the members that it has."""
    if not is_alone:
        return POINTS if has_payoff else WIN
    if not has_payoff:
        return SOLVE
    return SCORE_AND_SOLVE if has_winner else SCORE


def without_points(goal: Goal) -> Goal | None:
    """Return the goal of the same game if its points do not count, or None if only they do."""
    if not goal.has_points:
        return goal
    if goal.is_alone and not goal.can_be_solved:
        return None
    plain = SOLVE if goal.is_alone else WIN
    return hidden(plain) if goal.is_hidden else plain


def goal_named(name: str, own: Goal) -> Goal:
    """Return the goal that `--goal NAME` makes of a game's own goal."""
    is_guessing = own.name == GUESS.name
    if name == "worst":
        if not is_guessing:
            raise Unfit("--goal worst is for a guessing game")
        return GUESS_AT_WORST
    if is_guessing:
        raise Unfit(
            f"--goal {name} is not for a guessing game, which takes --goal worst"
        )
    goal = without_points(own)
    if not goal:
        raise Unfit("--goal win needs a winner, and this game has only a score")
    return goal
