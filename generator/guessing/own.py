"""This module turns a user's file that has `secrets` into a guessing game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from itertools import islice
from typing import Any

from generator.game import Game
from generator.game.rules import exactly_as_fraction
from generator.game.user import members
from generator.game.user.code import FAULTS, Code
from generator.guessing.games import guessing_game
from generator.guessing.table import require_room, tabulate
from generator.support import progress
from generator.support.errors import NO_CHANCE, IfprintError
from generator.support.user_file import describe
from generator.workers.inside import watched

#: A game may list up to this many secrets, and as many questions.
MOST_ITEMS = 1_000_000
#: Each question is put twice to this many secrets, to catch a game that uses chance.
ASKED_TWICE = 8


def own_game(code: Code, spec: str, stem: str) -> Game:
    """Ask the user's game for every answer, and return the guessing game that they make."""
    game = code.game
    if not callable(getattr(game, "answer", None)):
        raise code.bad("", "the game lacks the method answer(secret, question)")
    secrets = _items(code, "secrets")
    questions = secrets
    if getattr(game, "questions", None) is not None:
        questions = _items(code, "questions")
    require_room(spec, len(secrets), len(questions))
    weights = {name: _weight(code, secret) for name, secret in secrets.items()}
    hidden = list(secrets.values())
    asked = list(questions.values())
    spelt: set[str] = set()

    def answers_to(place: int) -> list[str]:
        progress.report("asking", place, "questions", len(asked))
        answers = [_answer(code, secret, asked[place]) for secret in hidden]
        again = [_answer(code, secret, asked[place]) for secret in hidden[:ASKED_TWICE]]
        if answers[:ASKED_TWICE] != again:
            raise code.bad(
                "answer", f"answer() gave two different answers ({NO_CHANCE})"
            )
        for answer in sorted(set(answers) - spelt):
            cause = members.fault_in_move(answer, "")
            if cause:
                raise code.bad("answer", f"answer() gave {answer!r:.60} ({cause})")
            spelt.add(answer)
        return answers

    table = tabulate(weights, list(questions), answers_to)
    asks = None
    if callable(getattr(game, "asks", None)):
        asks = _lines(code, questions).__getitem__
    name = str(getattr(game, "name", stem))
    intro = code.has.get("intro", "").strip("\n")
    made = guessing_game(spec, table, name, intro, asks=asks)
    made.words.has_name = hasattr(game, "name")
    return made


def _items(code: Code, member: str) -> dict[str, Any]:
    """Return the game's `secrets` or its `questions`, each under its text."""
    given = getattr(code.game, member)
    if isinstance(given, Set | str) or not isinstance(given, Iterable):
        raise code.bad(
            member, f"`{member}` must be a list, a range or a dict, in a fixed order"
        )
    items = list(islice(given, MOST_ITEMS + 1))
    if not 0 < len(items) <= MOST_ITEMS:
        raise code.bad(member, f"`{member}` must hold from 1 to {MOST_ITEMS:,}")
    texts = [str(item) if type(item) is int else item for item in items]
    for text in texts:
        if members.fault_in_move(text, ""):
            cause = "which is not a whole number or one short line of text"
            raise code.bad(member, f"`{member}` holds {text!r:.60}, {cause}")
    [(text, times)] = Counter(texts).most_common(1)
    if times > 1:
        raise code.bad(member, f"`{member}` holds {text!r:.60} twice")
    return dict(zip(texts, items))


def _weight(code: Code, secret: Any) -> Fraction:
    secrets = code.game.secrets
    weight = exactly_as_fraction(secrets[secret] if isinstance(secrets, Mapping) else 1)
    if weight is None or weight <= 0:
        raise code.bad(
            "secrets", f"the weight of {secret!r:.60} is not a number above 0"
        )
    return weight


@watched
def _answer(code: Code, secret: Any, question: Any) -> str:
    """Return the user's answer to a question about a secret, as text."""
    try:
        answer = code.game.answer(secret, question)
    except FAULTS as error:
        raise _raised(
            code, f"answer({secret!r:.60}, {question!r:.60})", error
        ) from None
    if not isinstance(answer, str | int):
        call = f"answer({secret!r:.60}, {question!r:.60})"
        raise code.bad(
            "answer", f"{call} gave {answer!r:.60}, not text or a whole number"
        )
    return str(answer)


def _lines(code: Code, questions: Mapping[str, Any]) -> dict[str, str]:
    """Map each question to the line that asks it, and refuse two that read alike."""
    lines = {name: _line(code, question) for name, question in questions.items()}
    [(line, times)] = Counter(lines.values()).most_common(1)
    if times > 1:
        raise code.bad("asks", f"asks() gives {line!r:.80} for {times} questions")
    return lines


@watched
def _line(code: Code, question: Any) -> str:
    """Return the line that the user's `asks` gives for a question."""
    try:
        line = code.game.asks(question)
    except FAULTS as error:
        raise _raised(code, f"asks({question!r:.60})", error) from None
    if not members.is_text(line) or not line.strip():
        raise code.bad(
            "asks", f"asks({question!r:.60}) gave {line!r:.60}, which is no text"
        )
    return " ".join(line.split())


def _raised(code: Code, call: str, error: BaseException) -> IfprintError:
    """Return an error that says where a call into the user's game raised an exception."""
    place = code.source.raised_at(error) or code.source.shown
    return IfprintError(f"{place}: {call} raised {describe(error)}")
