"""Runs a job in a fresh process, and blames its death on the user's game."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic
from typing import Any, TypeVar

from generator.support import limits, progress
from generator.support.errors import IfprintError
from generator.support.user_file import Source
from generator.workers import Stream, served
from generator.workers.fresh import Died, Fresh, start

T = TypeVar("T")


def run_job(
    process: Fresh | None,
    game: Source | None,
    limit_memory: bool,
    job: Callable[..., T],
    *arguments: object,
) -> T:
    """In that process, or else in a new one. It ends the process."""
    with (process := process or start()):
        given = list(arguments)
        for place, argument in enumerate(arguments):
            if isinstance(argument, Stream):
                given[place] = served.Borrowed(len(process.lent))
                process.lent.append(argument.file)
        try:
            result: T = process.call(
                _run, limits.CALL_SECONDS, limit_memory, job, *given
            )
        except Died as death:
            if game is None:
                raise
            own = game.own(death.stack())
            where = game.place(own[-1]) if own else game.shown
            who = (
                f"{own[0].function}()"
                if own and own[0].function.isidentifier()
                else "the game"
            )
            cause = f"ended its process (status {death.status})"
            if death.timed_out:
                cause = f"did not return within {limits.CALL_SECONDS} seconds"
            raise IfprintError(f"{where}: {who} {cause}") from None
    return result


def _run(
    seconds: float, limit_memory: bool, job: Callable[..., Any], *arguments: object
) -> Any:
    parent, last = served.Borrowed(0), 0.0

    def pass_on(*report: object) -> None:
        nonlocal last
        if monotonic() > last + served.TICK_SECONDS:
            last = monotonic()
            parent.report(*report)

    progress.listener.set(pass_on)
    progress.note_taker.set(parent.note)
    if limit_memory:
        served.limit_memory()
    served.watch_calls(seconds)
    return job(*arguments)
