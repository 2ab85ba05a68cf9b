"""What `verify` has found, and how it is told."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.checks.verify.sample_runs import Divergence
from generator.checks.verify.transcript import Fault
from generator.checks.wording import WORDINGS, Wording
from generator.recipe import Recipe
from generator.support.errors import after, amount, counted
from generator.support.report import Block, Shown


@dataclass(frozen=True)
class Verification(Shown):
    """The result of `verify`.

    Lines of play are counted by their result for the computer, or with none, for X.
    """

    recipe: Recipe
    wins: int
    draws: int
    losses: int
    #: Both sides' moves in the shortest line that the computer loses.
    shortest_loss: tuple[str, ...] | None
    #: The first wrong line of play. Nothing below a wrong line is counted.
    fault: Fault | None
    #: Whether play can go on for ever. Then each ending is counted once.
    loops: bool = False
    #: For a player that need not be perfect: the positions in which it gives away the
    #: value, and the first of them. None if the game is too big to tell.
    blunders: int | None = 0
    first_blunder: Fault | None = None
    #: How many lines were run, where the others were only read. None if all were.
    sampled: int | None = None
    sides: tuple[str, str] = ("X", "O")
    #: After a fault against a game file: the command that makes the script again.
    remake: str | None = None
    #: Whether the computer wins every line, which proves the win with no search.
    proved: bool = False
    #: How many puzzles it holds. Then `losses` are the lines that solve one.
    puzzles: int = 0
    #: False if only the play was judged: in an earlier format, or a page not made again.
    words_judged: bool = True
    #: False for a script with dice that could only be run, and not read.
    odds_judged: bool = True
    #: False for a page with dice, whose throw only a browser can run.
    throw_tried: bool = True
    #: Whether the game has something hidden.
    hidden: bool = False
    #: In a hidden game of two sides: what a best response to the script's odds gains over
    #: the game's worth, on average. None if that was not measured.
    exploitability: float | None = None
    wording: Wording = field(default=WORDINGS["win"], repr=False)
    #: Where a run did not do as the script reads.
    divergence: Divergence | None = field(default=None, repr=False)
    #: Why a page of today's format could not be made again, if it could not.
    why_not_remade: str = field(default="", repr=False)
    #: Whether the fault is that a page differs from what its header makes.
    differs_from_remake: bool = field(default=False, repr=False)

    @property
    def ok(self) -> bool:
        """Whether no fault was found."""
        return self.fault is None

    def blocks(self) -> Iterator[Block]:
        """Yield the report, as one block of lines."""
        lines = [self._heading(), *self._tally(), self._blunder_line()]
        lines += self._failure(self.fault) if self.fault else self._success()
        yield "\n".join(filter(None, lines))

    def _heading(self) -> str:
        """Return the line that says what the script is, and how much play it holds."""
        recipe = self.recipe
        game = recipe.game if isinstance(recipe.game, str) else "a game object"
        players = self.wording.players if recipe.computer == "none" else recipe.strategy
        made = f"by {recipe.template}" if recipe.template else f"in {recipe.language}"
        total = self.wins + self.draws + self.losses
        if self.loops:
            size = f"{amount(total)} endings, and play that can go on for ever"
        elif self.ok:
            size = f"{counted(total, 'line')} of play"
        else:
            size = f"{counted(total, 'line')} of play reached an ending"
        return f"{game}, {players}, {made}: {size}"

    def _tally(self) -> Iterator[str]:
        """Yield the lines that say how the lines of play end."""
        computer = self.recipe.computer
        if self.puzzles and computer != "none":
            yield (
                f"{counted(self.puzzles, 'puzzle')}: solved in {counted(self.losses, 'line')},"
                f" and not solved in {amount(self.wins + self.draws)}"
            )
            return
        first, second = self.sides
        side = second if computer == "o" else first
        yield self.wording.tally.format(
            who=side if computer == "none" else f"The computer, {side}",
            wins=amount(self.wins),
            draws=amount(self.draws),
            losses=amount(self.losses),
        )
        if self.shortest_loss is not None:
            yield f"The shortest loss comes {after(self.shortest_loss)}"

    def _blunder_line(self) -> str:
        if self.blunders is None:
            return "The game is too big to look for blunders."
        if not self.first_blunder or self.first_blunder == self.fault:
            return ""
        moves, cause = self.first_blunder
        count = counted(self.blunders, "slip" if self.recipe.beatable else "blunder")
        return f"{count}, first {after(moves)}: {cause}"

    def _failure(self, fault: Fault) -> Iterator[str]:
        """Yield the lines that give the fault, and how it may be mended."""
        if self.differs_from_remake:
            yield f"FAILED: {fault.cause}"
            kinds = [kind for _, kind in self.recipe.files_named()]
        else:
            yield f"FAILED {after(fault.moves)}: {fault.cause}"
            kinds = ["game"]
        if self.remake:
            yield (
                f"The {' or '.join(dict.fromkeys(kinds))} file may have changed since the"
                f" script was made. To make it again:\n{self.remake}"
            )

    def _success(self) -> Iterator[str]:
        """Yield the lines that say what was not judged, and then the verdict."""
        if self.sampled is not None:
            yield f"Every branch was read, and {counted(self.sampled, 'game')} run."
        if self.why_not_remade:
            yield (
                "It could not be made again, so its words and style were not judged:"
                f" {self.why_not_remade}"
            )
        elif not self.words_judged:
            yield "It is of an earlier format, so its words and style were not judged."
        if not self.odds_judged and self.hidden:
            yield "It could not be read, so its odds were tried only by what games print."
        elif not self.odds_judged:
            yield "It could not be read, so only its first throws had their odds tried."
        if not self.throw_tried:
            yield "Its odds were read, but only a browser can run its throw."
        if self.hidden:
            yield from self._hidden_findings()
        if self.proved:
            yield self.wording.proof
        yield self.wording.verified

    def _hidden_findings(self) -> Iterator[str]:
        """Yield the lines that say what was shown of a hidden game's script."""
        yield "It prints what the rules let the person know, and nothing more."
        if self.throw_tried and (self.recipe.template or not self.words_judged):
            yield "Its blank lines were compared only in some trial games."
        if self.recipe.computer == "none":
            return
        if self.exploitability is None:
            yield "The computer picks among the same moves wherever it knows the same."
            yield "Its odds could not be read, so what a best response gains is not known."
            return
        yield "The computer's odds are the same wherever it knows the same."
        gain = f"{self.exploitability:.3g} a game" if self.exploitability else "nothing"
        yield f"A best response gains {gain} over the game's worth."
