import argparse
import tempfile
from pathlib import Path

from tests.benchmarks import archives, boards, chess_jobs, classes, growth, search

YARDSTICKS = {
    "baseline": "the C solver's source",
    "mate_baseline": "the plain mate search",
    "search_baseline": "the plain alpha-beta",
    "games": "the folder of games too big to list",
    "book": "a PGN file of mates in two",
}


def parts(scratch, options):
    """Each by its name. None runs until it is read."""

    def given(part, *names):
        if absent := [name.upper() for name in names if not getattr(options, name)]:
            return [f"{part.__name__} is left out: give {' and '.join(absent)}"]
        return part(scratch, *(getattr(options, name).resolve() for name in names))

    return {
        "tic-tac-toe": boards.tic_tac_toe(scratch),
        "vanishing": boards.vanishing(scratch),
        "grade": classes.one_player(scratch),
        "class": classes.thirty(scratch),
        "boards": given(boards.big_boards, "baseline"),
        "quick": given(search.quick, "search_baseline", "games"),
        "proofs": given(search.written, "games"),
        "easyai": search.easyai(scratch),
        "problem": given(chess_jobs.problem, "mate_baseline"),
        "book": given(chess_jobs.book, "mate_baseline", "book"),
        "chess": chess_jobs.scripts(scratch),
        "growth": growth.growth(scratch),
        "archive": archives.nested_giant(scratch),
        # Last, since a child's peak memory counts that of this process.
        "emit": boards.emitting(),
    }


def main():
    parser = argparse.ArgumentParser(
        description="Each speed as a ratio to a yardstick."
    )
    for name, about in YARDSTICKS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=Path, help=about)
    parser.add_argument("--archive", type=Path, help="time only the play of this .pyz")
    parser.add_argument("only", nargs="*", help="the parts to run (default: all)")
    options = parser.parse_args()
    for path in vars(options).values():
        if isinstance(path, Path) and not path.exists():
            parser.error(f"there is no file {path}")
    print(f"{'ours / yardstick':50}{'ours':>10}{'yardstick':>10}  ratio  goal  memory")
    with tempfile.TemporaryDirectory() as folder:
        named = parts(Path(folder), options)
        if unknown := set(options.only) - set(named):
            parser.error(f"no part {min(unknown)}; the parts are {', '.join(named)}")
        chosen = [named[name] for name in options.only or named]
        for part in [archives.waits(options.archive)] if options.archive else chosen:
            for line in part:
                print(line, flush=True)


main()
