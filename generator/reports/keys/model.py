"""Gather a guessing game's questions, answers and results into a tree for any format."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.catalog import family_of
from generator.collapse import computers_turns
from generator.game import Game
from generator.game.rules import State
from generator.game.wrappers import ending_of
from generator.reports.pictures.captions import VISIBLE
from generator.reports.report_pipeline import ReportPipeline
from generator.support import progress
from generator.support.errors import TooBig, listed

#: A picture holds this many questions and results, and a key in couplets this many.
MOST_IN_A_PICTURE = 1000
MOST_IN_COUPLETS = 50_000


@dataclass(eq=False)
class Step:
    """A step is a question with its answers, or a result."""

    #: This is the question, or the name of what was found.
    text: str
    is_result: bool
    #: These lines are told with a result, as a remedy is.
    notes: tuple[str, ...] = ()
    #: A question has none of these if it lies at the depth where the key is cut off.
    answers: list[Answer] = field(default_factory=list)


class Answer(NamedTuple):
    """An answer leads to the next step."""

    text: str
    step: Step


class Key(NamedTuple):
    """A key holds all that is printed, whatever the format."""

    title: str
    #: These paragraphs stand under the title.
    remarks: list[str]
    #: The first step is the top, and each comes before those that it leads to.
    steps: list[Step]
    #: This is the look of the game's view, such as "tiles".
    look: str


def gather(
    pipeline: ReportPipeline,
    top: State,
    played: Sequence[str],
    depth: int | None,
    most: int,
) -> Key:
    """Return the key below `top`, and refuse one that has more than `most` steps.

    If no depth is asked for, the key goes as deep as fits, and at least one level.
    """
    game = pipeline.game
    level = _steps_at(pipeline, [top])
    steps = [step for step, _ in level]
    levels = 0
    while level and levels != depth:
        edges = [
            (step, answer, following)
            for step, state in level
            for answer, following in game.rules.moves(state).items()
        ]
        if len(steps) + len(edges) > most:
            if depth is not None or not levels:
                raise _too_big(most, levels, len(steps))
            progress.note(
                f"the key stops at --depth {levels}, since this format holds {most:,}"
                f" questions and results; {_ways_out(most)}"
            )
            break
        level = _steps_at(pipeline, [following for _, _, following in edges])
        for (parent, answer, _), (step, _) in zip(edges, level):
            parent.answers.append(Answer(_plain(answer), step))
            steps.append(step)
        levels += 1
    unanswered = [step for step, _ in level if not step.is_result]
    for step in unanswered:
        step.text += " …"
    remarks = _remarks(game, played, bool(unanswered))
    return Key(_plain(game.title()), remarks, steps, game.view.look)


def _remarks(game: Game, played: Sequence[str], is_cut_off: bool) -> list[str]:
    """Return the paragraphs that say how to answer, and which part of the key this is."""
    # A table's intro only lists the names, which the key itself shows.
    remarks = [] if family_of(game.rules.spec) == "guess" else [game.words.intro]
    if played:
        remarks.append(f"This part of the key comes after: {listed(played)}.")
    if is_cut_off:
        remarks.append("A question that ends in … has its answers left out.")
    return [_plain(remark) for remark in remarks if remark]


def _steps_at(
    pipeline: ReportPipeline, states: Sequence[State]
) -> list[tuple[Step, State]]:
    """Let the computer ask in each state, and return each step with its new state."""
    game = pipeline.game
    choose = pipeline.player.choose if pipeline.player else None
    turns = computers_turns(game.rules, pipeline.computer, choose, states, {})
    return [(_step(game, state), state) for _, state in turns]


def _step(game: Game, state: State) -> Step:
    """Return the question that waits in a state, or the result if the game is over."""
    if game.rules.mover(state):
        return Step(_plain(game.show(state)), is_result=False)
    name = " or ".join(ending_of(game.rules, state).found)
    notes = filter(None, map(_plain, game.ending(state).splitlines()))
    return Step(_plain(name), is_result=True, notes=tuple(notes))


def _plain(text: str) -> str:
    """Return text on one line, with any control character made visible."""
    return " ".join(text.split()).translate(VISIBLE)


def _too_big(most: int, depth: int, steps: int) -> TooBig:
    """Return the refusal of a key that fits only down to `depth`."""
    return TooBig(
        f"the key has over {most:,} questions and results, which is more than this format"
        f" holds; --depth {depth} fits with {steps:,}, {_ways_out(most)}"
    )


def _ways_out(most: int) -> str:
    """Say how to see what lies beyond a format's limit."""
    others = ", and .html and .txt hold more" if most < MOST_IN_COUPLETS else ""
    return f"--moves picks a part{others}"
