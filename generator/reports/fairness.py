"""Give the result of `balance` as a table and as plain sentences."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from generator.game.goals import Goal, without_points
from generator.game.values import Shares, Value
from generator.reports.bars import Bar, Row, chart
from generator.reports.pictures.captions import short_name
from generator.support.errors import listed
from generator.support.report import (
    NOT_IN_JSON,
    Block,
    Shown,
    Table,
    as_html,
    in_figures,
    percent,
)

#: A lead of less than this share of the games is called even.
EVEN = 0.05
TO_WIN = "to win"
PERFECT = ("perfect", TO_WIN)
#: Each contest is a stronger player and a weaker one, and the most telling comes first.
CONTESTS = (
    (TO_WIN, "casual"),
    ("perfect", "casual"),
    ("4 ahead", "casual"),
    ("casual", "random"),
)
PLAYERS = {
    "random": "plays any move",
    "casual": "wins at once where it can, avoids losing at once, and else plays any move",
    "2 ahead": "looks two turns ahead",
    "4 ahead": "looks four turns ahead",
    "perfect": "never errs, and where there are points plays for the most",
    TO_WIN: "never errs, and plays only to win",
}


@dataclass(frozen=True)
class Balance(Shown):
    """This is the result of `balance` for one game."""

    game: str
    rows: tuple[Row, ...]
    #: These pairs of players, X's first, would take too long.
    left_out: tuple[tuple[str, str], ...]
    sides: tuple[str, str]
    goal: Goal = field(metadata=NOT_IN_JSON)
    has_dice: bool = field(metadata=NOT_IN_JSON)
    #: This describes the game's start and horizon, in words that follow its name.
    part: str = field(metadata=NOT_IN_JSON)
    uses_hint: bool = field(metadata=NOT_IN_JSON)
    two_ahead_is_casual: bool = field(metadata=NOT_IN_JSON)

    def row(self, x: str, o: str) -> Row | None:
        """Return the row in which these players meet, if there is one."""
        return next((r for r in self.rows if r.x == x and r.o in (o, None)), None)

    @property
    def casual(self) -> Row:
        row = self.row("casual", "casual")
        assert row
        return row

    def _seats(self) -> Sequence[str]:
        return self.sides

    def heads(self) -> list[str]:
        """Return the heads of the columns that `Row.cells` fills."""
        x, o = self.sides

        shares = f">{x} wins", ">draws", f">{o} wins"
        return [*shares, f">{x}'s mean lead", ">moves", "figures"]

    def blocks(self) -> Iterator[Block]:
        yield f"{self.game}{self.part}: how it goes between players of each skill"

        rows = [(row.x, row.o, *row.cells()) for row in self.rows]
        yield Table((*self._seats(), *self.heads()), rows)
        yield "\n".join(self.sentences())

    def sentences(self) -> Iterator[str]:
        """Yield the findings as plain sentences."""
        yield self._usual_play()
        yield from self._best_play()
        yield from self._skill_and_luck()
        if self.uses_hint:
            yield "The players that look ahead rate positions by the game's hint."
        missing = dict.fromkeys(o if x == "casual" else x for x, o in self.left_out)
        if missing:
            yield (
                f"Rows that would take too long are left out, for {listed(missing)}."
                " --games N plays them, where they can be played at all."
            )
        if not self.perfect_play and not self.has_dice:
            yield "`ifprint solve --quick` may find the result of perfect play."

    def _usual_play(self) -> str:
        return f"Between casual players, {self._favour(self.casual)}."

    def _best_play(self) -> Iterator[str]:
        winning = self.row(TO_WIN, TO_WIN)
        if winning:
            yield f"With perfect play to win, {self._winning_play(winning)}."
        points = self._outlook("perfect", self.goal)
        if points:
            yield f"With perfect play{' for the most points' if winning else ''}, {points}."

    def _winning_play(self, row: Row) -> str:
        return self._favour(row)

    @property
    def perfect_play(self) -> str | None:
        """Describe the result of perfect play, preferring play to win over play for points."""
        winning = self._outlook(TO_WIN, without_points(self.goal) or self.goal)
        return winning or self._outlook("perfect", self.goal)

    def _outlook(self, name: str, goal: Goal) -> str | None:
        """Describe the result where the named player meets itself, if that row exists."""
        row = self.row(name, name)
        if not row:
            return None
        worth = (row.lead or 0.0) if goal.has_points else row.edge
        if self.has_dice:
            value = Value(worth, None, Shares(row.x_wins, row.o_wins, row.draws))
        else:
            value = Value(round(worth))
        return goal.reports.outlook(value, self.sides)

    def _favour(self, row: Row) -> str:
        """Say which side a row favours, if its games are enough to tell."""
        (most, side), (least, other) = sorted(
            zip((row.x_wins, row.o_wins), self.sides), reverse=True
        )
        shares = f"{side} wins {most:.0%} of games, and {other} {least:.0%}"
        if most - least >= max(EVEN, 2 * row.margin):
            unit = "percentage points" if self.goal.has_points else "points"
            return f"{side} is favoured by {100 * (most - least):.0f} {unit}: {shares}"
        if row.margin > EVEN:
            return f"these few games do not show who is favoured: {shares}"
        return f"the game is about even: {shares}"

    def skill(self) -> tuple[str, str]:
        """Return a verdict on whether skill pays, and the reason that follows it.

        It rests on the strongest player whose games are enough to tell.
        """
        x, o = self.sides
        for strong, weak in CONTESTS:
            as_x = self.row(strong, weak)
            as_o = self.row(weak, strong)
            usual = self.row(weak, weak)
            if not (as_x and as_o and usual):
                continue
            if strong == TO_WIN:
                who = "one that plays perfectly to win"
            elif "ahead" in strong:
                who = f"one that looks {strong}"
            else:
                who = f"a {strong} player"
            # Over both sides, a player that is no better wins as often as it loses.
            edge = (as_x.edge - as_o.edge) / 2
            doubt = as_x.margin + as_o.margin
            more_wins = as_x.x_wins + as_o.o_wins - usual.x_wins - usual.o_wins
            if edge >= EVEN and more_wins < min(edge, 2 * EVEN):
                verb = "loses"
                shares = as_x.o_wins, as_o.x_wins, usual.o_wins, usual.x_wins
            else:
                verb = "wins"
                shares = as_x.x_wins, as_o.o_wins, usual.x_wins, usual.o_wins
            strong_as_x, strong_as_o, weak_as_x, weak_as_o = shares
            reason = (
                f": against a {weak} player, {who} {verb} {strong_as_x:.0%} as {x} and"
                f" {strong_as_o:.0%} as {o}, where a {weak} one {verb} {weak_as_x:.0%} and"
                f" {weak_as_o:.0%}."
            )
            if edge >= max(EVEN, doubt):
                return "Skill pays", reason
            if doubt <= EVEN:
                return "Skill pays little", reason
        return "Skill shows no gain", " in these few games."

    def _skill_and_luck(self) -> Iterator[str]:
        yield "".join(self.skill())
        best = TO_WIN if self.row(TO_WIN, TO_WIN) else "perfect"
        as_x = self.row("casual", best)
        as_o = self.row(best, "casual")
        if self.has_dice and as_x and as_o:
            share = percent((as_x.x_wins + as_o.o_wins) / 2, 1)
            yield f"Luck: a casual player beats a perfect one in {share} of games."

    def svg(self) -> str:
        """Draw the rows as bars."""
        rows = list(self.rows)
        notes = list(self.sentences())
        two_ahead = [row for row in rows if "2 ahead" in (row.x, row.o)]
        alike = (not r.exact or r.cells() == self.casual.cells() for r in two_ahead)
        if self.two_ahead_is_casual and all(alike):
            rows = [row for row in rows if row not in two_ahead]
            notes.append(
                "Looking two turns ahead does no better here than casual play."
            )
        bars = [Bar((row.x, row.o or ""), row) for row in rows]

        return chart(
            f"The balance of {short_name(self.game)}{self.part}",
            self._players(),
            self.heads(),
            bars,
            [*notes, *who_plays(rows)],
        )

    def _players(self) -> Sequence[str]:
        return [f"{side}'s player" for side in self.sides]

    @staticmethod
    def conclusion(variants: Mapping[str, Balance]) -> str:
        """Say which of several games is the fairest, leaving aside any that nobody wins."""
        casual = {name: variant.casual for name, variant in variants.items()}
        rows = {name: row for name, row in casual.items() if row.x_wins or row.o_wins}
        dead = [name for name in casual if name not in rows]
        rest = f" No casual player wins {' or '.join(dead)}." if dead else ""
        if not rows:
            return rest.strip()
        name = min(rows, key=lambda name: abs(rows[name].edge))
        best = rows.pop(name)
        gap = f"{abs(best.edge):.1%} of games"
        close = [
            other
            for other, row in rows.items()
            if abs(row.edge) - abs(best.edge) <= row.margin + best.margin
        ]
        also = f", and {' and '.join(close)} may be as fair" if close else ""
        return f"The fairest is {name}, where casual players' wins differ by {gap}{also}.{rest}"

    def _repr_html_(self) -> str:
        return self.svg() + as_html(self.blocks())

    def _repr_svg_(self) -> str:
        return self.svg()


class SolitaireBalance(Balance):
    """This is the result of `balance` for a game that is played alone."""

    def _seats(self) -> Sequence[str]:
        return "player", ""

    def _players(self) -> Sequence[str]:
        return self._seats()

    def heads(self) -> list[str]:
        return [">solved", "", "", ">mean score", ">moves", "figures"]

    def _usual_play(self) -> str:
        random, casual = self.rows[:2]
        if random.can_be_won:
            shares = percent(random.x_wins, 1), percent(casual.x_wins, 1)
            return f"A random player solves {shares[0]} of games, and a casual one {shares[1]}."
        scores = in_figures(random.lead or 0), in_figures(casual.lead or 0)
        return f"A random player scores {scores[0]} on average, and a casual one {scores[1]}."

    def _winning_play(self, row: Row) -> str:
        return str(self.perfect_play)

    def skill(self) -> tuple[str, str]:
        return "", ""

    def _skill_and_luck(self) -> Iterator[str]:
        return iter(())

    @staticmethod
    def conclusion(variants: Mapping[str, Balance]) -> str:
        """Say which game is the hardest, among those that some player is seen to solve."""
        games = {name: one for name, one in variants.items() if one.casual.can_be_won}
        shares = {
            name: one.casual.x_wins
            for name, one in games.items()
            if any(row.x_wins for row in one.rows)
        }
        dead = [name for name in games if name not in shares]
        parts = [f"No player solves {' or '.join(dead)}."] if dead else []
        if shares:
            name = min(shares, key=shares.__getitem__)
            share = percent(shares[name], 1)
            parts.insert(
                0, f"The hardest is {name}: a casual player solves {share} of games."
            )
        return " ".join(parts)


def who_plays(rows: Sequence[Row]) -> list[str]:
    """Return a line that describes each player in the rows."""
    names = dict.fromkeys(row.x for row in rows)
    return [f"{name}: {PLAYERS[name]}." for name in names]
