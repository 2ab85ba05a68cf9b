"""Keys from seeded tables of traits, against their goals in seconds and in memory."""

import csv
import json
import random
import sys
from collections import Counter
from math import log2

from tests.benchmarks.timing import IFPRINT, measure, row

#: Each trait of the seeded mushrooms has this many answers.
ANSWERS = (6, 4, 10, 2, 9, 2, 2, 2, 12, 2, 5, 4, 4, 9, 9, 2, 4, 3, 5, 9, 6, 7)
SPECIES = 23
MOST_MEGABYTES = 500


def mushrooms(count, noise):
    """Return rows that vary within their species, with a share of the names drawn at random."""
    rng = random.Random(1)
    species = [
        [
            rng.sample(range(answers), min(rng.randint(1, 4), answers))
            for answers in ANSWERS
        ]
        for _ in range(SPECIES)
    ]
    rows = []
    for _ in range(count):
        kind = rng.randrange(SPECIES)
        is_toxic = rng.random() < 0.5 if rng.random() < noise else kind % 2
        cells = ["abcdefghijkl"[rng.choice(usual)] for usual in species[kind]]
        rows.append(["toxic" if is_toxic else "safe", *cells])
    return rows


def greedy_total(rows):
    """Return the questions that plain rows take, if each split gains the most information."""

    def parts_by(place):
        parts = {}
        for own in rows:
            parts.setdefault(own[place], []).append(own)
        return list(parts.values())

    def doubt(part):
        counts = Counter(own[0] for own in part).values()
        return sum(count * log2(len(part) / count) for count in counts)

    if len({own[0] for own in rows}) == 1:
        return 0
    splits = [
        parts for parts in map(parts_by, range(1, len(rows[0]))) if len(parts) > 1
    ]
    if not splits:
        return 0
    best = min(splits, key=lambda parts: round(sum(map(doubt, parts)), 9))
    return len(rows) + sum(map(greedy_total, best))


def _game(rows, scratch):
    """Write the rows as a table, and return the flag that names it."""
    heads = ["thing", *[f"Trait {n}" for n in range(1, len(rows[0]))]]
    with (scratch / "key.csv").open("w", newline="") as file:
        csv.writer(file).writerows([heads, *rows])
    return ["--game", "guess:key.csv"]


def _timed(name, cost, seconds):
    if cost.megabytes > MOST_MEGABYTES:
        sys.exit(f"{name} took {cost.megabytes:.0f} MB")
    name = f"{name} / {seconds} s"
    return row(name, cost.seconds, seconds, 1, f"{cost.megabytes:.0f} MB")


def _one_trait_each(count, scratch):
    rows = [
        [f"a{own}", *["yes" if own == n else "no" for n in range(count)]]
        for own in range(count)
    ]
    cost = measure([*IFPRINT, "solve", "--json", *_game(rows, scratch)], scratch)
    if not json.loads(cost.output)["proved"]:
        sys.exit(f"the key for {count} rows with a trait each is not proved")
    return _timed(f"{count} rows with a trait each, proved", cost, 1)


def _mushrooms(name, noise, scratch):
    rows = mushrooms(8000, noise)
    game = _game(rows, scratch)
    generate = [*IFPRINT, "generate", *game, "-o", "key.py"]
    total = json.loads(measure([*IFPRINT, "solve", "--json", *game], scratch).output)[
        "total"
    ]
    greedy = greedy_total(rows)
    if total > greedy:
        sys.exit(f"{name}: {total:,} questions is worse than the greedy {greedy:,}")
    small = measure(generate, scratch)
    yield _timed(f"{name}: {total:,}, greedy {greedy:,}", small, 10)
    yield _timed("verify it", measure([*IFPRINT, "verify", "key.py"], scratch), 10)
    _game(mushrooms(80_000, noise), scratch)
    big = measure(generate, scratch)
    memory = f"{big.megabytes:.0f} MB"
    yield row("ten times the rows / those", big.seconds, small.seconds, 15, memory)


def keys(scratch):
    for count in 20, 40:
        yield _one_trait_each(count, scratch)
    yield from _mushrooms("mushrooms", 0, scratch)
    yield from _mushrooms("random names", 1, scratch)
