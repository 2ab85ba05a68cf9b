"""Number a key's questions as a field guide does, with equal parts written once."""

from __future__ import annotations

from collections import Counter
from string import ascii_lowercase
from typing import NamedTuple

from generator.reports.keys.model import Key, Step

HOW_TO_USE = (
    "Start at 1. Pick the answer that fits, and go to the number beside it, until you"
    " come to a name."
)


class Lead(NamedTuple):
    """A lead is one answer of a couplet, with a label such as 2b."""

    label: str
    answer: str
    step: Step
    #: This is the number of the next couplet, or None if the key ends here.
    goes_to: int | None


class Couplet(NamedTuple):
    """A couplet is a numbered question with its leads, of which there may be many."""

    number: int
    question: str
    #: These are the labels of the leads that go to this couplet.
    sources: list[str]
    leads: list[Lead]


def couplets_of(key: Key) -> list[Couplet]:
    """Return the couplets in order. Every lead goes to a later one."""
    same = _stand_ins(key.steps)
    numbers = {step: n for n, step in enumerate(_in_order(key.steps[0], same), 1)}
    sources: dict[Step, list[str]] = {step: [] for step in numbers}
    couplets = []
    for step, number in numbers.items():
        leads = []
        for place, answer in enumerate(step.answers):
            label = f"{number}{_letters(place)}"
            following = same[answer.step]
            if following.answers:
                sources[following].append(label)
            leads.append(Lead(label, answer.text, following, numbers.get(following)))
        couplets.append(Couplet(number, step.text, sources[step], leads))
    return couplets


def _stand_ins(steps: list[Step]) -> dict[Step, Step]:
    """Map each step to the one that stands for all steps with the same key below them."""
    same: dict[Step, Step] = {}
    by_content: dict[object, Step] = {}
    for step in reversed(steps):
        if step.answers or step.is_result:
            answers = tuple((text, same[below]) for text, below in step.answers)
            same[step] = by_content.setdefault((step.text, step.notes, answers), step)
        else:
            same[step] = step  # What was left out below it may differ.
    return same


def _in_order(top: Step, same: dict[Step, Step]) -> list[Step]:
    """Return the questions depth first, each after all those that lead to it."""
    unwritten_leads = Counter(
        same[answer.step]
        for step, stand_in in same.items()
        if step is stand_in
        for answer in step.answers
    )
    order = []
    ready = [top] if top.answers else []
    while ready:
        step = ready.pop()
        order.append(step)
        for answer in reversed(step.answers):
            following = same[answer.step]
            unwritten_leads[following] -= 1
            if following.answers and not unwritten_leads[following]:
                ready.append(following)
    return order


def _letters(place: int) -> str:
    """Return the letters of a lead, counted from 0: a to z, and then aa, ab and so on."""
    rounds, letter = divmod(place, len(ascii_lowercase))
    return (_letters(rounds - 1) if rounds else "") + ascii_lowercase[letter]
