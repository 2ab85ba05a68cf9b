"""Starting the compiler in a fresh process with other surroundings."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Sequence

LOCALES = ("C.UTF-8", "C", "en_US.UTF-8", "tr_TR.UTF-8", "de_DE.ISO-8859-1")
PACKAGE_PARENT = os.path.dirname(
    os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
)


def locale_of(seed: int) -> str:
    return LOCALES[seed % len(LOCALES)]


def run_module(
    module: str, arguments: Sequence[str], seed: int, folder: str
) -> subprocess.CompletedProcess[bytes]:
    inherited = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(
            [PACKAGE_PARENT, *map(os.path.abspath, inherited)]
        ),
        "PYTHONHASHSEED": str(seed),
        "LC_ALL": locale_of(seed),
        # Or Python would use UTF-8 whatever the locale says.
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
    }
    return subprocess.run(
        [sys.executable, "-m", module, *arguments],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
