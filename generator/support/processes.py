"""Work in other processes."""

from __future__ import annotations

import os
import sys

from generator.support.errors import IfprintError

_PACKAGE_PARENT = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))


def python_calling(module: str) -> list[str]:
    """A command that runs a module's `main`, with the imports that this process has."""
    path = [os.path.abspath(folder) for folder in [*sys.path, _PACKAGE_PARENT]]
    program = f"import sys; sys.path[:] = {path!a}; from {module} import main; main()"
    return [sys.executable, *["-B"] * sys.dont_write_bytecode, "-c", program]


def sendable(game: object) -> bytes:
    """A game object as a pickle, even if its class was defined in a notebook."""
    import cloudpickle

    try:
        pickled: bytes = cloudpickle.dumps(game)
    except Exception as error:
        raise IfprintError(
            f"the game object cannot be sent to another process ({error!s:.200});"
            " put the game in a file"
        ) from None
    return pickled
