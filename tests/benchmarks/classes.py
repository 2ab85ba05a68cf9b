"""A class of thirty, graded as a folder and one by one."""

import shutil

from tests.benchmarks.timing import IFPRINT, ROOT, race, row


def thirty(scratch):
    (folder := scratch / "class").mkdir()
    files = [
        shutil.copy(ROOT / "docs/examples/class/alice.py", folder / f"s{n}.py")
        for n in range(30)
    ]
    ours, *alone = race(
        [[*IFPRINT, "grade", it] for it in [folder, *files]], 3, scratch
    )
    yield row(
        "grade thirty as a folder / one by one",
        ours.seconds,
        sum(it.seconds for it in alone),
        0.65,
    )
