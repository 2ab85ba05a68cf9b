"""These tests hold the solver of guessing games to brute force and to published figures."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import inf
from pathlib import Path
from random import Random

import pytest

from generator import IfprintError, solve
from generator.guessing import planner, ranking
from tests.support import ROOT, analysis, slow
from tests.wordle_judge import marks


def random_game(seed):
    """Return a game's weights and answers. Every third game asks for its secrets."""
    chance = Random(seed)
    names = [f"s{n}" for n in range(chance.randint(2, 9))]
    weights = [1] if seed % 2 else [1, 2, 3, 50, Fraction(1, 3)]
    asked = [f"q{n}" for n in range(chance.randint(1, 6))]
    if seed % 3 == 0:
        asked += names
    answers = {
        question: dict(zip(names, chance.choices("abcd"[: chance.randint(2, 4)], k=9)))
        for question in asked
    }
    if seed % 6 == 0 or seed % 12 == 3:
        for name in names:
            answers[name][name] = "hit"
    return {name: chance.choice(weights) for name in names}, answers


def least_totals(weights, answers):
    """Return the least total within each depth from 0, which is `inf` if no tree fits."""
    must_name = weights.keys() <= answers.keys()

    @cache
    def total(left, last, depth):
        ways = []
        for question, given in answers.items():
            parts = {}
            for secret in left:
                parts[given[secret]] = (*parts.get(given[secret], ()), secret)
            if len(parts) > 1:
                ways.append((question, parts.values()))
        if not ways:
            unnamed = sum(weights[s] for s in left if must_name and s != last)
            return inf if unnamed and not depth else unnamed
        if not depth:
            return inf
        return sum(map(weights.get, left)) + min(
            sum(total(part, question, depth - 1) for part in parts)
            for question, parts in ways
        )

    return [total(tuple(weights), None, n) for n in range(len(weights) + 2)]


def brute_force(weights, answers):
    """Return the least total, and the least depth with the least total within it."""
    totals = least_totals(weights, answers)
    return totals[-1], next((n, it) for n, it in enumerate(totals) if it < inf)


def as_object(weights, answers):
    class Game:
        """This is a user's guessing game that looks its answers up."""

        secrets = weights
        questions = tuple(answers)

        def answer(self, secret, question):
            return answers[question][secret]

    return Game()


def test_tries_give_the_least_total_within_them_or_are_refused():
    costly = 0
    refused = 0
    for seed in range(80):
        game = random_game(seed)
        totals = least_totals(*game)
        for tries, least in enumerate(totals[1:5], 1):
            if least == inf:
                refused += 1
                with pytest.raises(IfprintError, match="too few: there is no way"):
                    solve(as_object(*game), tries=tries)
                continue
            costly += least > totals[-1]
            found = solve(as_object(*game), tries=tries)
            assert found.total == pytest.approx(float(least)), (seed, tries)
            assert found.most <= tries
    assert costly > 2
    assert refused > 5


@pytest.mark.parametrize("is_counted", [False, True])
def test_both_goals_match_brute_force(is_counted, monkeypatch):
    if is_counted:
        monkeypatch.setattr(ranking, "COMPARED", 2)
        monkeypatch.setattr(ranking, "FEW_KINDS", 3)
    for seed in range(120):
        least, at_worst = brute_force(*random_game(seed))
        game = as_object(*random_game(seed))
        found = solve(game)
        safe = solve(game, goal="worst")
        assert found.total == pytest.approx(least), seed
        assert (safe.most, safe.total) == pytest.approx(at_worst), seed
        assert found.proved and safe.proved, seed


@pytest.mark.parametrize("work", [0, slow(400_000)])
def test_a_cut_search_claims_no_proof_that_it_lacks(work, monkeypatch):
    monkeypatch.setattr(planner, "LEAST_WORK", 0)
    monkeypatch.setattr(planner, "PROOF_WORK", work + 1)
    monkeypatch.setattr(planner, "LIKELY_PROOF_WORK", work + 1)
    seen = Counter()
    for seed in range(60):
        least, at_worst = brute_force(*random_game(seed))
        game = as_object(*random_game(seed))
        found = solve(game)
        safe = solve(game, goal="worst")
        is_best = found.total == pytest.approx(least)
        assert is_best or not found.proved, seed
        assert (safe.most, safe.total) == pytest.approx(
            at_worst
        ) or not safe.proved, seed
        seen[found.proved] += 1
    assert seen[True] and seen[False]


@pytest.mark.parametrize("goal", [None, "worst"])
@pytest.mark.parametrize("heaviest, proved", [(10**6, True), (10**15, False)])
def test_nothing_is_proved_for_weights_that_were_rounded(heaviest, proved, goal):
    weights = {"ant": heaviest, "bee": 2, "cat": 1}
    answers = {
        "flies": {"ant": "no", "bee": "yes", "cat": "no"},
        "purrs": {"ant": "no", "bee": "no", "cat": "yes"},
    }
    found = solve(as_object(weights, answers), goal=goal)
    assert found.proved == proved
    assert ("is proved" in str(found)) == proved


@pytest.mark.parametrize(
    "game, total, proved",
    [
        ("mastermind:4,4", 905, True),
        ("mastermind:3,6", 854, True),
        ("mastermind:4,5", 2463, True),
        ("mastermind:3,8", 2359, True),
        (f"{ROOT}/docs/examples/think.py", 580, True),
    ],
)
def test_known_totals(game, total, proved):
    found = solve(game)
    assert (found.total, found.proved) == (total, proved)
    assert sum(count * many for count, many in found.counts.items()) == total
    assert ("is proved" in str(found)) == proved


def answers_of(game):
    table = analysis(game).game.rules.table
    for (row, secret), (column, guess) in product(
        enumerate(table.secrets), enumerate(table.questions)
    ):
        yield secret, guess, table.spell(column, int(table.codes[row, column]))


def test_pegs_follow_the_rule():
    for secret, guess, answer in answers_of("mastermind:3,4"):
        black = sum(map(str.__eq__, secret, guess))
        shared = (Counter(secret) & Counter(guess)).total()
        assert answer == f"{black}b{shared - black}w"


@pytest.mark.parametrize("size", [4, 6])
def test_tiles_follow_the_rule_for_a_letter_that_comes_twice(size):
    words = Random(0).sample(list(product("abé", repeat=size)), 70)
    Path(f"{size}.txt").write_text("\n".join(map("".join, words)), "utf-8")
    for secret, guess, answer in answers_of(f"wordle:{size}.txt"):
        assert answer == marks(secret, guess)
