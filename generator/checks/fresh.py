"""Starting the compiler in a fresh process with other surroundings.

The process reads two pickles: a function of the package, and then its arguments.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from generator.support import progress
from generator.support.errors import IfprintError
from generator.support.processes import python_calling

LOCALES = ("C.UTF-8", "C", "en_US.UTF-8", "tr_TR.UTF-8", "de_DE.ISO-8859-1")


def locale_of(seed: int) -> str:
    return LOCALES[seed % len(LOCALES)]


def call_afresh(job: Callable[..., Any], given: bytes, seed: int, folder: str) -> Any:
    """Call `job`, a function of the package, with the pickled arguments `given`."""
    environment = {
        **os.environ,
        "PYTHONHASHSEED": str(seed),
        "LC_ALL": locale_of(seed),
        # Or Python would use UTF-8 whatever the locale says.
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "TMPDIR": folder,
    }
    process = subprocess.run(
        python_calling(__name__),
        input=pickle.dumps(job) + given,
        cwd=folder,
        env=environment,
        capture_output=True,
        check=False,
    )
    if process.returncode or not process.stdout:
        said = process.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise IfprintError(said or f"exit status {process.returncode}")
    result, error = pickle.loads(process.stdout)
    if error:
        raise error
    return result


def main() -> None:
    with open(os.dup(1), "wb") as answer, redirect_stdout(sys.stderr):
        os.dup2(2, 1)
        progress.note_taker.set(lambda _: None)
        job, given = pickle.load(sys.stdin.buffer), pickle.load(sys.stdin.buffer)
        try:
            pickle.dump((job(*given), None), answer)
        except IfprintError as error:
            pickle.dump((None, error), answer)
