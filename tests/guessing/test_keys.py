"""Hold keys to a brute force that knows only the table's cells."""

import random
from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from math import inf

import pytest

from generator.guessing.rules import Asked
from generator.guessing.traits import solver
from generator.guessing.traits.game import key_game
from generator.guessing.traits.model import Measure, Span, Trait, TraitTable
from generator.guessing.traits.solver import KeySolver
from generator.support.errors import Unfit


def table_of(names, columns, weights=None, asks_yes_no=False, told=None):
    weights = [Fraction(weight) for weight in weights or [1] * len(names)]
    told = told or [""] * len(names)
    return TraitTable("thing", names, weights, columns, told, asks_yes_no)


def random_column(rng, head, rows, vagueness):
    def how_many():
        return rng.choice([0, 2]) if rng.random() < vagueness else 1

    def span():
        low = rng.randrange(3)
        width = rng.random() < vagueness
        return Span(Fraction(7 * low), Fraction(7 * (low + width)))

    if rng.random() < 0.3:
        cells = [tuple(span() for _ in range(how_many())) for _ in range(rows)]
        return Measure(head, cells)
    answers = rng.choice([("yes", "no"), ("red", "blue", "grey")])
    places = range(len(answers))
    cells = [
        tuple(sorted(rng.sample(places, how_many()) or places)) for _ in range(rows)
    ]
    return Trait(head, answers, cells)


def random_table(seed):
    rng = random.Random(seed)
    rows = rng.randint(2, 8)
    vagueness = rng.choice([0, 0.1, 0.4])
    kinds = rng.choice([2, 4, 100])
    return table_of(
        [f"n{rng.randrange(kinds)}" for _ in range(rows)],
        [
            random_column(rng, f"C{n}", rows, vagueness)
            for n in range(rng.randint(1, 4))
        ],
        [rng.choice([1, 1, 2, "0.5", 9]) for _ in range(rows)],
        rng.random() < 0.4,
    )


def values_of(column):
    """List for each row the values that it may have."""
    if isinstance(column, Trait):
        return column.cells
    ends = sorted({end for cell in column.cells for span in cell for end in span}) or [
        0
    ]
    return [
        [n for n, end in enumerate(ends) if any(a <= end <= b for a, b in cell)]
        or range(len(ends))
        for cell in column.cells
    ]


def splits_of(table, place, things):
    """Yield each fair way to part the things by a question about one column."""
    column = table.columns[place]
    values = sorted({own[place] for _, own, _ in things})
    rows = {v: {row for row, own, _ in things if own[place] == v} for v in values}
    if isinstance(column, Measure):
        ways = [v.__ge__ for v, above in pairwise(values) if rows[v] != rows[above]]
    elif table.asks_yes_no and len(column.answers) > 2:
        ways = [v.__eq__ for v in values]
    else:
        ways = [int]
    for way in ways:
        parts = {}
        for thing in things:
            parts.setdefault(way(thing[1][place]), []).append(thing)
        left = {frozenset(row for row, _, _ in part) for part in parts.values()}
        if len(left) > 1 or isinstance(column, Measure):
            yield map(tuple, parts.values())


def brute_force(table, depth):
    """Return the least total, over every thing that each row may stand for."""
    columns = [values_of(column) for column in table.columns]
    everything = []
    for row, weight in enumerate(table.weights):
        ways = list(product(*[column[row] for column in columns]))
        everything += [(row, way, int(weight * 2 * 12**4) // len(ways)) for way in ways]

    @cache
    def least(things, depth):
        names = {}
        for row, own, _ in things:
            names.setdefault(own, set()).add(table.names[row])
        if len(set(map(frozenset, names.values()))) == 1:
            return 0
        if not depth:
            return inf
        return sum(share for _, _, share in things) + min(
            sum(least(part, depth - 1) for part in parts)
            for place in range(len(columns))
            for parts in splits_of(table, place, things)
        )

    return least(tuple(everything), depth) / (2 * 12**4)


def figures_of(table, goal=None, tries=None):
    rules = key_game("test", table).with_goal(goal).rules
    return KeySolver(rules.within(tries)).figures().fields


def test_small_tables_are_solved_as_brute_force_solves_them():
    for seed in range(120):
        table = random_table(seed)
        found = figures_of(table)
        assert found["proved"], seed
        assert found["total"] == pytest.approx(brute_force(table, inf)), seed


def test_the_worst_case_and_tries_agree_with_brute_force():
    for seed in range(200, 260):
        table = random_table(seed)
        found = figures_of(table, "worst")
        most = found["most"]
        assert found["proved"], seed
        assert found["total"] == pytest.approx(brute_force(table, most)), seed
        if most > 1:
            assert brute_force(table, most - 1) == inf, seed
            assert figures_of(table, tries=most)["total"] == found["total"], seed
            with pytest.raises(Unfit, match="there is no way"):
                figures_of(table, tries=most - 1)


def one_trait_each(rows):
    columns = [
        Trait(f"T{n}?", ("yes", "no"), [(int(row != n),) for row in range(rows)])
        for n in range(rows)
    ]
    return table_of([f"a{row}" for row in range(rows)], columns)


@pytest.mark.parametrize(("rows", "total"), [(20, 209), (40, 819)])
@pytest.mark.parametrize("goal", [None, "worst"])
def test_rows_with_a_trait_each_are_proved_with_no_search(
    monkeypatch, rows, total, goal
):
    monkeypatch.setattr(solver, "WORK", 0)
    found = figures_of(one_trait_each(rows), goal)
    assert (found["total"], found["proved"]) == (total, True)


def test_a_search_that_runs_out_of_work_claims_no_proof(monkeypatch):
    monkeypatch.setattr(solver, "WORK", 2000)
    proofs = []
    for seed in range(60):
        table = random_table(seed)
        found = figures_of(table)
        proofs.append(found["proved"])
        if found["proved"]:
            assert found["total"] == pytest.approx(brute_force(table, inf)), seed
    assert set(proofs) == {False, True}


def test_names_that_only_two_questions_tell_apart_are_told_apart():
    first = Trait("A", ("yes", "no"), [(0,), (0,), (1,), (1,)])
    second = Trait("B", ("yes", "no"), [(0,), (1,), (0,), (1,)])
    found = figures_of(table_of(["even", "odd", "odd", "even"], [first, second]))
    assert (found["secrets"], found["total"], found["alike"]) == (2, 8, ())


def test_names_that_answer_alike_end_together_with_what_is_told():
    colour = Trait("Colour", ("red", "blue"), [(0,), (1,), (0, 1)])
    game = key_game("test", table_of(["a", "a", "b"], [colour], told=["x", "x", "y"]))
    assert game.result(Asked()) == ["It is a or b."]
    assert game.ending(Asked()) == "a: x\nb: y"


@pytest.mark.parametrize(
    ("first", "second", "threshold"),
    [("14", "47", "30"), ("3", "4", "4"), ("0.12", "0.19", "0.15"), ("-9", "-2", "-5")],
)
def test_a_threshold_is_round_where_there_is_room(first, second, threshold):
    cells = [(Span(Fraction(text), Fraction(text)),) for text in (first, second)]
    rules = key_game("test", table_of(["a", "b"], [Measure("Size", cells)])).rules
    assert list(rules.moves(rules.start)) == [f"Is Size under {threshold}?"]


def test_explain_rates_the_best_five_questions():
    table = one_trait_each(8)._replace(weights=[Fraction(n) for n in range(1, 9)])
    found = KeySolver(key_game("test", table).rules)
    moves = found.moves_to_explain(Asked())
    worths = found.worths(list(moves.values()))
    assert list(moves) == ["T7?", "T6?", "T5?", "T4?", "T3?"]
    assert worths == sorted(set(worths), reverse=True)
