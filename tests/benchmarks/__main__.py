import argparse
import tempfile
from pathlib import Path

from tests.benchmarks import archives, boards, chess_jobs, connect4, growth


def parts(scratch, options):
    """Each by its name. None runs until it is read."""
    return {
        "tic-tac-toe": boards.tic_tac_toe(scratch),
        "small": boards.small_jobs(scratch),
        "boards": (
            boards.big_boards(scratch, options.baseline.resolve())
            if options.baseline
            else [
                "big boards left out: give the C solver with make bench BASELINE=FILE.c"
            ]
        ),
        "problem": (
            chess_jobs.problem(scratch, options.mate_baseline.resolve())
            if options.mate_baseline
            else ["the mate left out: give the plain search with MATE_BASELINE=FILE.py"]
        ),
        "chess": chess_jobs.scripts(scratch),
        "growth": growth.growth(scratch),
        "archive": archives.nested_giant(scratch),
        "costs": connect4.costs(),
        # Last, since a child's peak memory counts that of this process.
        "emit": boards.emitting(),
    }


def main():
    parser = argparse.ArgumentParser(
        description="Each speed as a ratio to a yardstick."
    )
    parser.add_argument("--baseline", type=Path, help="the C solver's source")
    parser.add_argument("--mate-baseline", type=Path, help="the plain mate search")
    parser.add_argument("--archive", type=Path, help="time only the play of this .pyz")
    parser.add_argument(
        "only", nargs="*", help="the parts to run (default: all but costs)"
    )
    options = parser.parse_args()
    for path in options.baseline, options.mate_baseline, options.archive:
        if path and not path.is_file():
            parser.error(f"there is no file {path}")
    print(f"{'ours / yardstick':50}{'ours':>10}{'yardstick':>10}  ratio  goal  memory")
    with tempfile.TemporaryDirectory() as folder:
        named = parts(Path(folder), options)
        if unknown := set(options.only) - set(named):
            parser.error(f"no part {min(unknown)}; the parts are {', '.join(named)}")
        chosen = [
            named[name]
            for name in options.only or named
            if options.only or name != "costs"
        ]
        for part in [archives.waits(options.archive)] if options.archive else chosen:
            for line in part:
                print(line, flush=True)


main()
