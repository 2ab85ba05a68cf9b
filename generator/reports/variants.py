"""Set the balance of several games side by side."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from generator.reports.bars import Bar, chart
from generator.reports.fairness import Balance, who_plays
from generator.reports.pictures.captions import short_name
from generator.support.report import Block, Shown, Table, as_html


@dataclass(frozen=True)
class Variants(Shown):
    """This is the result of `balance` for a list of games."""

    variants: tuple[Balance, ...]

    @property
    def _title(self) -> str:
        part = self.variants[0].part
        return f"Variants{part}: the shares and the moves are those of casual players"

    def _skill(self, variant: Balance) -> str | None:
        return variant.skill()[0].removeprefix("Skill ") or None

    def blocks(self) -> Iterator[Block]:
        rows = [
            (v.game, v.perfect_play or "not known", *v.casual.cells(), self._skill(v))
            for v in self.variants
        ]
        yield self._title
        yield Table(("game", "perfect play", *self.variants[0].heads(), "skill"), rows)
        yield self._conclusion([variant.game for variant in self.variants])

    def _conclusion(self, names: list[str]) -> str:
        return self.variants[0].conclusion(dict(zip(names, self.variants)))

    def svg(self) -> str:
        """Draw casual play in each game as a bar."""
        names = [short_name(variant.game) for variant in self.variants]
        if len(set(names)) < len(names):
            names = [variant.game for variant in self.variants]
        bars = [
            Bar((name, variant.perfect_play or "not known"), variant.casual)
            for name, variant in zip(names, self.variants)
        ]
        skills = [
            f"In {name}, skill {self._skill(variant)}."
            for name, variant in zip(names, self.variants)
            if self._skill(variant)
        ]
        notes = [self._conclusion(names), *skills, *who_plays([bars[0].row])]
        heads = self.variants[0].heads()
        return chart(self._title, ["game", "perfect play"], heads, bars, notes)

    def _repr_html_(self) -> str:
        return self.svg() + as_html(self.blocks())

    def _repr_svg_(self) -> str:
        return self.svg()
