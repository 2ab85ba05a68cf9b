"""The command line. Nothing else in the package prints or exits."""

from __future__ import annotations

import re
import sys
from typing import NoReturn

from generator.workers import collect_seldom

#: Commands that will need a fresh process, and what that will need.
AHEAD = {
    r".*--game[ =]\S*\.py\b": "generator.subject, generator.game.user.loading",
    r"grade \S*\.py\b": "generator.grading.host",
}


def run() -> NoReturn:
    """What makes the imports quicker comes before them."""
    collect_seldom()
    if found := [it for it in AHEAD if re.match(it, " ".join(sys.argv[1:]))]:
        from generator.workers.fresh import start_ahead

        start_ahead(AHEAD[found[0]])
    from generator.cli.main import run_and_exit

    run_and_exit()
