"""Write a key as numbered couplets in plain text."""

from __future__ import annotations

from collections.abc import Iterator

from generator.reports.keys.couplets import HOW_TO_USE, Couplet, Lead, couplets_of
from generator.reports.keys.folding import columns, fold
from generator.reports.keys.model import Key

#: A line has at most this many columns, which a sheet of A4 holds at 10 points.
WIDTH = 78
#: A leader is at least this long, with the space at each of its ends.
SHORTEST_LEADER = 5
#: A note, or a leader on a line of its own, is set in by at least this much.
INSET = 4


def render(key: Key) -> str:
    """Return the key as the text of a file."""
    couplets = couplets_of(key)
    title = fold(key.title, WIDTH)
    paragraphs = [[*title, "=" * max(map(columns, title))]]
    paragraphs += [fold(remark, WIDTH) for remark in key.remarks]
    if couplets:
        paragraphs.append(fold(HOW_TO_USE, WIDTH))
        indent = 2 + max(len(couplet.leads[-1].label) for couplet in couplets)
        paragraphs += [list(_couplet_lines(couplet, indent)) for couplet in couplets]
    else:
        top = key.steps[0]
        paragraphs += [fold(text, WIDTH) for text in (top.text, *top.notes)]
    return "\n\n".join("\n".join(lines) for lines in paragraphs) + "\n"


def _couplet_lines(couplet: Couplet, indent: int) -> Iterator[str]:
    """Yield a couplet's question and leads, with their labels in the margin."""
    room = WIDTH - indent
    origin = f" (from {', '.join(couplet.sources)})" if couplet.sources else ""
    blocks = [(f"{couplet.number}.", fold(couplet.question + origin, room))]
    blocks += [(lead.label, _lead_lines(lead, room)) for lead in couplet.leads]
    for label, (first, *others) in blocks:
        yield label.ljust(indent) + first
        yield from (" " * indent + line for line in others)


def _lead_lines(lead: Lead, room: int) -> list[str]:
    """Return an answer, with dots up to the number or the name at the right margin."""
    # An answer's own dots, such as Wordle's grey tiles, must not run into the leader.
    answer = (
        f'"{lead.answer}"'
        if "." in (lead.answer[:1], lead.answer[-1:])
        else lead.answer
    )
    target = str(lead.goes_to or lead.step.text)
    first, *others = fold(target, room - INSET - SHORTEST_LEADER)
    *lines, last = fold(answer, room)
    if columns(last + first) + SHORTEST_LEADER > room:
        lines.append(last)
        last = " " * (INSET - 1)
    dots = "." * (room - columns(last + first) - 2)
    lines.append(f"{last} {dots} {first}")
    for note in lead.step.notes:
        others += fold(note, room - INSET)
    return lines + [" " * (room - columns(line)) + line for line in others]
