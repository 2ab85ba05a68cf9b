"""Ten times the game should cost about ten times as much, and not a hundred."""

from tests import sample_games
from tests.benchmarks.timing import IFPRINT, race, row

GOAL = 15
SHAPES = {
    "two counters": (sample_games.counters, 63, 200),
    "a long game": (sample_games.thin, 2000, 20_000),
    "a wide game": (sample_games.wide, 2000, 20_000),
}


def growth(scratch):
    for name, (shape, *sizes) in SHAPES.items():
        games = [
            sample_games.write(shape(n), path=scratch / f"game{n}.py") for n in sizes
        ]
        for suffix in "py", "html":
            outputs = [f"out{n}.{suffix}" for n in sizes]
            generate = [
                [
                    *IFPRINT,
                    "generate",
                    "--layout",
                    "shared",
                    "--game",
                    game,
                    "-o",
                    output,
                ]
                for game, output in zip(games, outputs)
            ]
            verify = [[*IFPRINT, "verify", output] for output in outputs]
            for job, commands in ("generate", generate), ("verify", verify):
                small, big = race(commands, 1, scratch)
                label = f"{job} {name}, .{suffix}: 10 times / once"
                note = f"{big.megabytes:.0f} MB"
                yield row(label, big.seconds, small.seconds, GOAL, note)
