"""The command line. Nothing else in the package prints or exits."""

from __future__ import annotations

import re
import sys
from typing import NoReturn

from generator.guard import collect_seldom


def run() -> NoReturn:
    """Python's collector is put off first, since it slows every import too."""
    collect_seldom()
    if re.search(r"--game[ =]\S*\.py\b", " ".join(sys.argv)):
        from generator.guard.job import start_ahead

        start_ahead("generator.subject, generator.games.user.loading")
    from generator.cli.main import run_and_exit

    run_and_exit()
