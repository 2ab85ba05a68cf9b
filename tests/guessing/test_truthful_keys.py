"""A truthful answer never rules out the true secret: in scripts, `explain` and `verify`."""

import random
import re

import pytest

from generator.guessing.traits import columns, sieve
from tests.benchmarks.keys import greedy_total, mushrooms
from tests.support import as_json, call, ifprint, script

COLOURS = ["red", "blue", "grey"]
HEADS = ["bird", "Cap", "Tail", "Span"]


def write(folder, rows, options=""):
    path = folder / "birds.csv"
    path.write_text("".join(",".join(row) + "\n" for row in rows))
    return f"guess:{path}{options}"


def random_rows(rng):
    def colour():
        return rng.choice([*COLOURS, *COLOURS, "?", "/".join(rng.sample(COLOURS, 2))])

    def span():
        low = rng.randrange(1, 40)
        return rng.choice([str(low), str(low), "?", f"{low}-{low + rng.randint(1, 9)}"])

    names = ["crow", "duck", "lark", "owl", "wren"]
    known = [[name, own, own, "10-14"] for name, own in zip(names, COLOURS)]
    return known + [[rng.choice(names), colour(), colour(), span()] for _ in range(5)]


def a_bird_like(row, rng):
    """Return one real bird that a row describes."""
    bird = {
        head: rng.choice(COLOURS if cell == "?" else cell.split("/"))
        for head, cell in zip(HEADS[1:3], row[1:3])
    }
    ends = [int(end) for end in row[3].replace("?", "0-60").split("-")]
    bird["Span"] = rng.randint(2 * ends[0], 2 * ends[-1]) / 2
    return bird


def answer_for(bird, line):
    if under := re.fullmatch(r"Is Span under (.*)\?", line):
        return "yes" if bird["Span"] < float(under[1]) else "no"
    if one := re.fullmatch(r"(.*): is it (.*)\?", line):
        return "yes" if bird[one[1]] == one[2] else "no"
    return bird[line]


def play(code, bird):
    """Run a script for a bird, and return its last line with the questions and answers."""
    lines = []
    moves = []

    def answer(prompt=""):
        assert lines[-1] not in moves[::2]
        moves.extend([lines[-1], answer_for(bird, lines[-1])])
        return moves[-1]

    def note(text="", **_):
        lines.extend(filter(None, text.splitlines()))

    try:
        exec(code, {"input": answer, "print": note, "__name__": "__main__"})
    except SystemExit as stop:
        assert not stop.code
    return lines[-1], moves


@pytest.mark.parametrize("options", ["", ":ask=yes-no"])
def test_every_bird_is_named_by_the_script_and_kept_by_explain(tmp_path, options):
    for seed in range(4):
        rng = random.Random(seed)
        rows = random_rows(rng)
        game = write(tmp_path, [HEADS, *rows], options)
        code = compile(script(game=game), "key", "exec")
        for row in rows * 5:
            result, moves = play(code, a_bird_like(row, rng))
            assert row[0] in result, seed
        for done in range(0, len(moves), 2):
            start = ["--moves", ",".join(moves[:done])] if done else []
            assert row[0] in as_json("explain", "--game", game, *start)["board"], seed


def test_verify_finds_rules_that_drop_a_row(tmp_path, monkeypatch):
    game = write(tmp_path, [HEADS, *random_rows(random.Random(1))])
    path = tmp_path / "key.py"
    ifprint("generate", "--game", game, "-o", path)
    ifprint("verify", path)
    # The script and the rules now share a fault: a range counts as its lowest number.
    monkeypatch.setattr(
        columns, "_covered", lambda spans: sum(1 << a for a, _ in spans)
    )
    ifprint("generate", "--game", game, "-o", path)
    status, output, _ = call("verify", path)
    assert status == 1
    assert "may give these answers, but is not named" in output


def test_a_key_asks_no_more_than_greedy_splitting(tmp_path, monkeypatch):
    rows = mushrooms(300, 0.3)
    game = write(tmp_path, [["thing", *[f"T{n}" for n in range(22)]], *rows])
    monkeypatch.setattr("generator.guessing.traits.solver.WORK", 0)
    assert as_json("solve", "--game", game)["total"] == greedy_total(rows)
    monkeypatch.setattr("generator.guessing.traits.solver.WORK", 500_000)
    assert as_json("solve", "--game", game)["total"] < greedy_total(rows)


def test_a_table_past_a_limit_is_refused(tmp_path, monkeypatch):
    rng = random.Random(1)
    rows = [[f"bird {n}", *rng.choices([*COLOURS, *"????"], k=20)] for n in range(40)]
    game = write(tmp_path, [["bird", *[f"T{n}" for n in range(20)]], *rows])
    monkeypatch.setattr("generator.guessing.traits.search.GREEDY_WORK", 100_000)
    assert "cells are unknown" in ifprint("solve", "--game", game, status=2)
    monkeypatch.setattr(sieve, "MOST_CELLS", 799)
    assert "800 cells" in ifprint("solve", "--game", game, status=2)
