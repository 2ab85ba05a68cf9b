"""Follows a run in which a hidden game's script throws for itself, and tells no outcome.

The script has been judged with every throw typed in. A run with its own throws must print
the same as one of those lines of play, less the questions for the throws. An onlooker keeps
the chance of each line that fits the output so far, and so knows the odds of the next line
of text. Those lines then stand in for the throws in the trials of the dice.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.checks.script.machine import Machine, Node
from generator.checks.script.run.runner import Run
from generator.checks.script.running import PROMPTS
from generator.checks.verify.picks import memory_at_a_pick
from generator.checks.verify.transcript import Match, Mismatch, fault_in_exit
from generator.game.rules import State, odds_by_outcome

#: This stands for the end of the output, among its lines.
END = "\n"
#: Silent throws that go round in a loop are followed until they are this unlikely.
NEGLIGIBLE = 1e-30
#: Odds are rounded to so many digits, so that equal odds can be counted together.
DIGITS = 12

#: This gives the odds of all that might have come, and the place of what came among them.
Observation = tuple[tuple[float, ...], int]


class Possibility(NamedTuple):
    """A point that the script may have come to."""

    #: It has yet to print these lines before it comes to `stop`.
    lines: tuple[str, ...]
    stop: Node
    state: State
    #: It has read this many answers.
    answers: int


class Belief:
    """The points that the script may be at, after some lines of output."""

    def __init__(self, has_odds: bool) -> None:
        #: By the line that comes next, this gives the points and their chances.
        self.by_line: dict[str, dict[Possibility, float]] = {}
        #: This is false after a pick whose odds could not be read.
        self.has_odds = has_odds
        #: This is false if the answer may be another spelling, which other trials judge.
        self.is_clear = True
        self.odds: tuple[float, ...] = ()
        self.following: dict[str, Belief] = {}
        #: This many blank lines came before each next line, when it was first seen.
        self.gaps: dict[str, int] = {}
        #: The first run that ended here wrote this to the standard error.
        self.errors: str | None = None


def _lines_in(text: str) -> list[str]:
    """Return the lines of a text, with each prompt on a line of its own."""
    return PROMPTS.sub("\\g<0>\n", text).split("\n")


class Onlooker:
    """A reader of the runs that are given one list of answers."""

    def __init__(self, match: Match, machine: Machine, typed: Sequence[str]) -> None:
        self._match = match
        self._rules = match.game.rules
        self._machine = machine
        self._typed = typed
        start = self._arrive(machine.start, self._rules.start, 0)
        #: This gives a line of play that leads to each point.
        self._ways: dict[Possibility, tuple[str, ...]] = {start._replace(lines=()): ()}
        self._first = self._belief({start: 1.0}, has_odds=True)
        #: This line of play fits as much of the last run as was read.
        self.moves: tuple[str, ...] = ()

    def observe(self, run: Run) -> list[Observation]:
        """Judge a run, and return each of its lines that was left to chance."""
        observations = []
        self.moves = ()
        belief = self._first
        gap = 0
        for printed in [*_lines_in(self._machine.in_usual_words(run.output)), END]:
            if not printed:
                gap += 1
                continue
            if not belief.is_clear:
                break
            line = self._expected_line(belief, printed)
            point = next(iter(belief.by_line[line]))
            self.moves = self._ways[point._replace(lines=())]
            if belief.gaps.setdefault(line, gap) != gap:
                raise Mismatch("its blank lines differ between games that read alike")
            gap = 0
            if belief.has_odds and len(belief.odds) > 1:
                observations.append((belief.odds, list(belief.by_line).index(line)))
            if line == END:
                self._require_exit(belief, run, is_over=point.stop.menu is None)
            else:
                belief = self._after(belief, line)
        return observations

    def _expected_line(self, belief: Belief, printed: str) -> str:
        """Return the line that the belief allows for what was printed, or raise Mismatch."""
        if printed in belief.by_line:
            return printed
        legal = self._machine.wording.legal
        if not (self._match.stock or printed.startswith(legal)):
            # A user's template may list the legal moves in its own words.
            lists = [line for line in belief.by_line if line.startswith(legal)]
            for line in sorted(lists, key=len, reverse=True):
                if all(move in printed for move in line[len(legal) :].split(", ")):
                    return line
        wanted, found = (
            "no more output" if line == END else f"{line!r:.120}"
            for line in (next(iter(belief.by_line)), printed)
        )
        such = "a line such as " if len(belief.by_line) > 1 else ""
        raise Mismatch(f"expected {such}{wanted}, but got {found}")

    def _require_exit(self, belief: Belief, run: Run, is_over: bool) -> None:
        """Require a clean exit, and errors that tell no more than the output does."""
        cause = fault_in_exit(run, is_over)
        if cause:
            raise Mismatch(cause)
        if belief.errors is None:
            belief.errors = run.errors
        if belief.errors != run.errors:
            raise Mismatch("its standard error differs between games that read alike")

    def _after(self, belief: Belief, line: str) -> Belief:
        """Return the belief once this line has been printed."""
        if line not in belief.following:
            points = belief.by_line[line]
            total = sum(points.values())
            chances = {
                point._replace(lines=point.lines[1:]): chance / total
                for point, chance in points.items()
            }
            belief.following[line] = self._belief(chances, belief.has_odds)
        return belief.following[line]

    def _belief(self, chances: dict[Possibility, float], has_odds: bool) -> Belief:
        """Play on from each point until it has a line to print, and return the belief."""
        belief = Belief(has_odds)
        while sum(chances.values()) > NEGLIGIBLE:
            later: dict[Possibility, float] = defaultdict(float)
            for point, chance in chances.items():
                if point.lines:
                    points = belief.by_line.setdefault(point.lines[0], {})
                    points[point] = points.get(point, 0) + chance
                else:
                    for following, share in self._steps(point, belief):
                        later[following] += chance * share
            chances = later
        totals = (sum(points.values()) for points in belief.by_line.values())
        belief.odds = tuple(float(f"{total:.{DIGITS}g}") for total in totals)
        belief.is_clear = belief.is_clear and bool(belief.by_line)
        return belief

    def _steps(
        self, point: Possibility, belief: Belief
    ) -> Iterator[tuple[Possibility, float]]:
        """Yield each point that may follow a stop, with its chance."""
        if point.stop.odds:
            pick = memory_at_a_pick(self._match.game, point.state)
            if pick and not pick.has_odds:
                belief.has_odds = False
            odds = odds_by_outcome(self._rules, point.state)
            total = sum(odds.values())
            self._machine.answer(point.stop, odds)
            for outcome, weight in odds.items():
                yield self._play(point, outcome, point.answers), weight / total
        elif point.stop.menu is None or point.answers == len(self._typed):
            yield point._replace(lines=(END,)), 1
        elif self._typed[point.answers] in self._rules.moves(point.state):
            yield self._play(point, self._typed[point.answers], point.answers + 1), 1
        elif self._may_be_a_move(self._typed[point.answers], point.state):
            belief.is_clear = False
        else:
            yield self._refuse(point), 1

    def _may_be_a_move(self, answer: str, state: State) -> bool:
        """Tell whether an answer that is no legal move may still count as one."""
        game = self._match.game
        others = game.spellings(state)
        marks = game.notation.trailing_marks
        return any(
            word.lower().rstrip(marks) == answer.lower().rstrip(marks)
            for move in self._rules.moves(state)
            for word in (move, *others.get(move, ()))
        )

    def _play(self, point: Possibility, move: str, answers: int) -> Possibility:
        """Return the point after a move or an outcome."""
        node = self._machine.answer(point.stop, [move]).get(move) or Node()
        after = self._arrive(node, self._rules.moves(point.state)[move], answers)
        self._ways.setdefault(after._replace(lines=()), (*self._ways[point], move))
        return after

    def _refuse(self, point: Possibility) -> Possibility:
        """Return the point after a bad answer."""
        machine = self._machine
        listing = machine.wording.legal + ", ".join(machine.offered(point.stop))
        after = point._replace(answers=point.answers + 1)
        self._ways.setdefault(after, self._ways[point])
        return after._replace(lines=(listing, machine.prompt_at(point.stop)))

    def _arrive(self, node: Node, state: State, answers: int) -> Possibility:
        """Return the point at which the script is about to print a node's text."""
        text, stop = self._machine.arrive(node)
        if stop.menu is not None and not stop.odds:
            text += self._machine.prompt_at(stop)
        return Possibility(tuple(filter(None, _lines_in(text))), stop, state, answers)
