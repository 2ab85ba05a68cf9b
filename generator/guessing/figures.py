"""Sum up a decision tree for `solve`, in the same words for every guessing game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction

from generator.solvers.solver import Figures
from generator.support.errors import Unfit, counted, listed
from generator.support.report import Block, Table

PROVED = "That is proved to be the best."
NOT_PROVED = "That is the best that was found, but it is not proved to be the best."
#: The report lists up to this many groups of secrets that end together.
MOST_GROUPS = 30


def tree_figures(
    counts: Collection[int],
    total: Fraction,
    weight: Fraction,
    alike: Sequence[tuple[str, ...]],
    is_proved: bool,
) -> Figures:
    """Return the totals of a decision tree, as fields and as a report.

    `counts` has the questions that each secret takes, `total` is their sum by the weights,
    and `weight` is the sum of the weights. `alike` lists the secrets that end together.
    """
    spread = dict(sorted(Counter(counts).items()))
    shown = int(total) if total.denominator == 1 else float(total)
    fields = {
        "secrets": len(counts),
        "total": shown,
        "mean": float(total / weight),
        "most": max(spread),
        "proved": is_proved,
        "counts": spread,
        "alike": tuple(alike),
    }
    # Weights that are shares, and not numbers of games, give a total that counts nothing.
    if total.denominator == weight.denominator == 1 and weight >= len(counts):
        questions = f"{counted(int(total), 'question')} in all"
        if weight != len(counts):
            questions += " by their weights"
    else:
        questions = f"{float(total / weight):.3f} questions on average"
    groups = [
        f"No question tells apart: {listed(group):.300}."
        for group in alike[:MOST_GROUPS]
    ]
    if len(alike) > MOST_GROUPS:
        groups.append(f"--json lists all {len(alike):,} such groups.")
    blocks: list[Block] = [
        f"{counted(len(counts), 'secret')}: {questions}, and at most {max(spread)}"
        f" for one.\n{PROVED if is_proved else NOT_PROVED}",
        Table(
            (">questions", ">secrets"), [(n, f"{many:,}") for n, many in spread.items()]
        ),
        "\n".join(groups),
    ]
    return Figures(fields, blocks)


def too_few_tries(
    spec: str, tries: int | None, most: int, is_proved: bool, is_under_way: bool
) -> Unfit:
    """Return the refusal of `--tries`, where a tree of `most` questions is known."""
    verdict = "there is no way" if is_proved else "no way was found"
    secrets = "that is left after these moves" if is_under_way else f"of {spec}"
    return Unfit(
        f"--tries {tries} is too few: {verdict} to get every secret {secrets} so soon;"
        f" --tries {most} fits, and --goal worst without --tries finds"
        " whether fewer do"
    )
