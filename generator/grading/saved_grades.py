"""This module saves grades, so that a submission that has not changed is not run again.

They are kept in the user's cache folder, under a digest of all that decides them.
"""

from __future__ import annotations

import os
import pickle
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from generator.grading.grades import Grade
from generator.grading.submissions import Submission
from generator.players.files import require_size
from generator.support.output import NO_CACHE, cache_folder, digest_of
from generator.support.user_file import PACKAGE


@cache
def _release() -> list[str]:
    """Return the digests of ifprint's own source files."""
    return [digest_of(str(path)) for path in sorted(Path(PACKAGE).rglob("*.py"))]


def _digests(paths: Iterable[str]) -> dict[str, str]:
    return {path: digest_of(path) for path in paths if os.path.isfile(path)}


class SavedGrade:
    """This is the place in the cache for one submission's grade, under these options."""

    def __init__(self, submission: Submission, options: object) -> None:
        files = submission.files()
        self._key = ""
        with suppress(OSError):
            sizes = [os.path.getsize(file.path) for _, file in files]
            require_size(submission.source.shown, sizes)
            handed_in = [(name, digest_of(file.path)) for name, file in files]
            where = os.getcwd(), submission.source.shown
            facts = sys.version, _release(), options, where, handed_in
            self._key = sha256(ascii(facts).encode()).hexdigest()

    def read(self) -> Grade | None:
        """Return the saved grade, or None if there is none or the teacher's files changed."""
        with suppress(*NO_CACHE, EOFError, pickle.UnpicklingError):
            kept = (cache_folder() / "graded" / self._key).read_bytes()
            grade: Grade
            grade, digests = pickle.loads(kept)
            return grade if _digests(digests) == digests else None
        return None

    def write(self, grade: Grade, teachers_files: Iterable[str]) -> None:
        """Save a grade, which holds for as long as the teacher's files stay as they are."""
        # A package that was missing may be installed before the next run.
        if self._key and "ModuleNotFoundError" not in (grade.error or ""):
            with suppress(*NO_CACHE):
                folder = cache_folder() / "graded"
                folder.mkdir(parents=True, exist_ok=True)
                kept = grade, _digests(teachers_files)
                (folder / self._key).write_bytes(pickle.dumps(kept))
