import argparse
import tempfile
from pathlib import Path

from tests.benchmarks import (
    archives,
    boards,
    chess_jobs,
    classes,
    growth,
    guessing,
    hidden_games,
    keys,
    search,
    worth,
)


def parts(scratch):
    """Each by its name. None runs until it is read."""
    return {
        "tic-tac-toe": boards.tic_tac_toe(scratch),
        "vanishing": boards.vanishing(scratch),
        "opponents": boards.opponents(scratch),
        "coach": boards.coach(scratch),
        "grade": classes.one_player(scratch),
        "class": classes.thirty(scratch),
        "boards": boards.big_boards(scratch),
        "quick": search.quick(scratch),
        "untuned": search.untuned(scratch),
        "proofs": search.written(scratch),
        "easyai": search.easyai(scratch),
        "points": worth.points(scratch),
        "dice": worth.dice(scratch),
        "solitaires": worth.solitaires(scratch),
        "mastermind": guessing.mastermind(scratch),
        "wordle": guessing.wordle(),
        "keys": keys.keys(scratch),
        "hidden": hidden_games.hidden(scratch),
        "problem": chess_jobs.problem(scratch),
        "book": chess_jobs.book(scratch),
        "study": chess_jobs.study(scratch),
        "collections": chess_jobs.collections(scratch),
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
    parser.add_argument("--archive", type=Path, help="time only the play of this .pyz")
    parser.add_argument("only", nargs="*", help="the parts to run (default: all)")
    options = parser.parse_args()
    if options.archive and not options.archive.exists():
        parser.error(f"there is no file {options.archive}")
    print(f"{'ours / yardstick':50}{'ours':>10}{'yardstick':>10}  ratio  goal  memory")
    with tempfile.TemporaryDirectory() as folder:
        named = parts(Path(folder))
        if unknown := set(options.only) - set(named):
            parser.error(f"no part {min(unknown)}; the parts are {', '.join(named)}")
        chosen = [named[name] for name in options.only or named]
        for part in [archives.waits(options.archive)] if options.archive else chosen:
            for line in part:
                print(line, flush=True)


main()
