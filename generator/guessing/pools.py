"""Which questions the search needs to try, after the questions and answers so far."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


class Pool:
    """This pool holds every question. A game may have a kind of its own that holds fewer."""

    #: If the rules forbid some questions, this says which. A set of secrets may then take
    #: more questions in one pool than in another.
    restriction: Hashable = None

    @property
    def questions(self) -> Array | None:
        """The places of its questions in ascending order, or None for all of them."""
        return None

    def after(self, question: int, answer: int) -> Pool:
        """Return the pool for the next question."""
        return self


EVERY_QUESTION = Pool()
