"""A step's list of moves, with one more text for the function that asks or throws."""


class Answers(str):
    """A step's `moves`, which a template can also ask for `moves.more`."""

    #: At a prompt this is the coach's hint, and at a throw it flags the outcomes.
    more = ""


def with_more(moves: str, more: str) -> Answers:
    """Return the text `moves`, carrying `more` along."""
    answers = Answers(moves)
    answers.more = more
    return answers
