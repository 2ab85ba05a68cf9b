"""This module writes a grade as a text that can be sent to its student as it is."""

from __future__ import annotations

import os
import re
from dataclasses import replace

from generator.grading.grades import Grade
from generator.grading.submissions import Submission

#: This matches the folders in front of a file's name, in a path from the root or from a drive.
FOLDERS = r"""(?<![\w.])(?:[A-Za-z]:)?[\\/]+(?:[^\\/'"()\n:]+[\\/]+)+"""


def is_for_a_namesake(path: str, submission: Submission) -> bool:
    """Return whether the file at `path` is feedback for another student of this name."""
    if (
        not (submission.number and os.path.isfile(path))
        or submission.has_a_local_number
    ):
        return False
    with open(path, encoding="utf-8", errors="replace") as file:
        first = file.readline()
    return first.startswith("For ") and f"({submission.number})" not in first


def feedback_for(submission: Submission, grade: Grade, teachers: list[str]) -> str:
    """Return the text for a student, with no path of the teacher's left in it.

    `teachers` are the paths that the teacher has typed.
    """
    shown = submission.source.shown

    def own(text: str | None) -> str | None:
        if text is None:
            return None
        text = text.replace(shown + os.sep, "").replace(" (see --timeout)", "")
        for path in sorted([shown, *teachers], key=len, reverse=True):
            text = text.replace(path, os.path.basename(path))
        return re.sub(FOLDERS, "", text)

    grade = replace(
        grade,
        player=own(grade.player) or "",
        game=own(grade.game) or "",
        file=own(grade.file),
        remark=own(grade.remark),
        against=own(grade.against),
    )
    name = submission.name.removesuffix(f" ({submission.number})")
    parts = [submission.number and f"For {name} ({submission.number})"]
    if grade.error:
        parts += [
            f"This could not be graded: {own(grade.error)}",
            grade.remark,
            grade.expected,
        ]
    else:
        parts.append(grade.report())
    return "\n\n".join(filter(None, parts)) + "\n"
