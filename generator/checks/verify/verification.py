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
    """Lines of play are counted by their result for the computer, or with none, for X."""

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
    #: False for a script of an earlier format, of which only the play is judged.
    words_judged: bool = True
    #: False for a script with dice that could only be run, and not read.
    odds_judged: bool = True
    #: False for a page with dice, whose throw only a browser can run.
    throw_tried: bool = True
    wording: Wording = field(default=WORDINGS["win"], repr=False)
    #: Where a run did not do as the script reads.
    divergence: Divergence | None = field(default=None, repr=False)

    @property
    def ok(self) -> bool:
        return self.fault is None

    def blocks(self) -> Iterator[Block]:
        recipe, total = self.recipe, self.wins + self.draws + self.losses
        game = recipe.game if isinstance(recipe.game, str) else "a game object"
        people, (x, o) = recipe.computer == "none", self.sides
        size = (
            f"{counted(total, 'line')} of play{'' if self.ok else ' reached an ending'}"
        )
        if self.loops:
            size = f"{amount(total)} endings, and play that can go on for ever"
        made = f"by {recipe.template}" if recipe.template else f"in {recipe.language}"
        who = x if people else f"The computer, {o if recipe.computer == 'o' else x}"
        players = self.wording.players if people else recipe.strategy
        wins, draws, losses = map(amount, (self.wins, self.draws, self.losses))
        parts = [
            f"{game}, {players}, {made}: {size}",
            self.wording.tally.format(who=who, wins=wins, draws=draws, losses=losses),
        ]
        if self.puzzles and not people:
            parts[1] = (
                f"{counted(self.puzzles, 'puzzle')}: solved in {counted(self.losses, 'line')},"
                f" and not solved in {amount(self.wins + self.draws)}"
            )
        elif self.shortest_loss is not None:
            parts.append(f"The shortest loss comes {after(self.shortest_loss)}")
        if self.blunders is None:
            parts.append("The game is too big to look for blunders.")
        elif self.first_blunder and self.first_blunder != self.fault:
            moves, cause = self.first_blunder
            count = counted(self.blunders, "slip" if recipe.beatable else "blunder")
            parts.append(f"{count}, first {after(moves)}: {cause}")
        if self.fault:
            parts.append(f"FAILED {after(self.fault.moves)}: {self.fault.cause}")
            if self.remake:
                parts.append(
                    "The game file may have changed since the script was made. To make it"
                    f" again:\n{self.remake}"
                )
        else:
            if self.sampled is not None:
                parts.append(
                    f"Every branch was read, and {counted(self.sampled, 'game')} run."
                )
            if not self.words_judged:
                parts.append(
                    "It is of an earlier format, so its words and style were not judged."
                )
            elif recipe.template and recipe.language == "html":
                parts.append(
                    "The style, and all that is outside the sections, is your template's"
                    " and was not judged."
                )
            if not self.odds_judged:
                parts.append(
                    "It could not be read, so only its first throws had their odds tried."
                )
            if not self.throw_tried:
                parts.append(
                    "Its odds were read, but only a browser can run its throw."
                )
            if self.proved:
                parts.append(self.wording.proof)
            parts.append(self.wording.verified)
        yield "\n".join(filter(None, parts))
