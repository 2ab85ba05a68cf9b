"""The search's short cuts, each forced on small games and held to a plain search."""

from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from itertools import product
from math import inf, log2
from pathlib import Path
from random import Random

import pytest

from generator import IfprintError, Recipe, generate, solve, verify
from generator.guessing import planner, search, survey
from generator.guessing.pools import EVERY_QUESTION
from generator.recipe_analysis import analysis_of
from tests.support import ifprint, refusal
from tests.wordle_judge import marks


@cache
def is_allowed(word, guess, answer):
    """Return whether hard mode allows the word after this guess and answer."""
    shown = Counter(letter for letter, mark in zip(guess, answer) if mark != ".")
    greens = all(mark != "g" or a == b for a, b, mark in zip(word, guess, answer))
    return greens and not shown - Counter(word)


@cache
def parts_of(secrets, guess):
    parts = defaultdict(tuple)
    for secret in secrets:
        if secret != guess:
            parts[marks(secret, guess)] += (secret,)
    return dict(parts)


@cache
def least_total(secrets, guesses, tries, is_hard):
    if not tries or len(secrets) == 1:
        return 1 if tries else inf
    totals = [inf]
    for guess in guesses:
        total = len(secrets)
        for answer, part in parts_of(secrets, guess).items():
            later = [w for w in guesses if not is_hard or is_allowed(w, guess, answer)]
            is_idle = part == secrets
            total += (
                inf if is_idle else least_total(part, tuple(later), tries - 1, is_hard)
            )
        totals.append(total)
    return min(totals)


def write_lists(seed, secrets=13, others=4):
    """Write lists of words that are much alike, and return them."""
    chance = Random(seed)
    families = ["".join(word) for word in product("abcdefg", "xy", "z")]
    probes = ["".join(word) for word in product("abcdefg", repeat=3)]
    words = chance.sample(families, secrets) + chance.sample(probes, others)
    Path("s.txt").write_text("\n".join(words[:secrets]))
    Path("g.txt").write_text("\n".join(words))
    return tuple(words[:secrets]), tuple(words)


def test_hard_mode_and_tries_match_brute_force():
    costly = 0
    for seed in range(11, 14):
        secrets, guesses = write_lists(seed)
        least = least_total(secrets, guesses, 6, True)
        found = solve("wordle:s.txt,g.txt,HARD")
        assert (found.total, found.proved) == (least, True), seed
        costly += least > least_total(secrets, guesses, 6, False)
        if least_total(secrets, guesses, 3, True) < inf:
            found = solve("wordle:s.txt,g.txt,hard", tries=3)
            assert found.total == least_total(secrets, guesses, 3, True), seed
    assert costly


def test_a_script_of_hard_mode_that_breaks_its_rule_fails():
    Path("s.txt").write_text("bill\nfill\nhill\nmill\nkill\npill\n")
    Path("t.txt").write_text("fhmk\n")
    generate(Recipe(game="wordle:s.txt,t.txt", start="bill,.ggg"), "a.py")
    assert "fhm" in Path("a.py").read_text()
    assert not verify("a.py", game="wordle:s.txt,t.txt,hard").ok
    generate(Recipe(game="wordle:s.txt,t.txt,hard", start="bill,.ggg"), "b.py")
    assert verify("b.py").ok
    assert "leave hard out" in refusal("play", "wordle:s.txt,hard", "--computer", "o")


def test_wordle_keeps_within_six_or_says_how_many_words_do_not():
    Path("s.txt").write_text("\n".join(f"{letter}ill" for letter in "bdfghkmp"))
    assert "2 words take longer" in ifprint("solve", "wordle:s.txt")
    assert "too few" in refusal("solve", "wordle:s.txt", "--tries", 6)


def test_the_quick_search_alone_is_sound_and_nearly_always_best(monkeypatch):
    monkeypatch.setattr(survey, "MANY_QUESTIONS", 4)
    monkeypatch.setattr(survey, "SHORTLIST", 1)
    monkeypatch.setattr(search, "LARGE", 5)
    best = 0
    for seed in range(15):
        write_lists(seed, others=25)
        found = solve("wordle:s.txt,g.txt", quick=True)
        least = solve("wordle:s.txt,g.txt").total
        assert found.total >= least and not found.proved
        best += found.total == least
    assert best >= 13


def test_a_tree_within_the_tries_is_found_by_splitting_the_trouble(monkeypatch):
    monkeypatch.setattr(planner, "passes_for", lambda *_: [search.Pass(1, 1)])
    found = Counter()
    for failures, seed in product((1, 8), range(20)):
        monkeypatch.setattr(search, "LEAST_FAILURES", failures)
        write_lists(seed, others=3)
        with suppress(IfprintError):
            assert solve("wordle:s.txt,g.txt,hard", quick=True, tries=4).most <= 4
            found[failures] += 1
    assert found[8] > found[1]


@pytest.mark.parametrize("board", ["3,4", "2,6", "4,3", "3,5,unique"])
def test_symmetry_loses_no_tree(board):
    with_symmetry = solve(f"mastermind:{board}")
    analysis = analysis_of(Recipe(game=f"mastermind:{board}"))
    object.__setattr__(analysis.rules.table, "pool", EVERY_QUESTION)
    plain = analysis.solver.figures().fields
    assert (with_symmetry.total, with_symmetry.proved) == (plain["total"], True)
    assert plain["proved"]


def test_the_first_guesses_are_one_of_each_pattern():
    table = analysis_of(Recipe(game="mastermind:4,6")).rules.table
    firsts = [table.questions[place] for place in table.pool.questions]
    assert firsts == ["1111", "1112", "1122", "1123", "1234"]


def test_the_tenth_colour_is_0_and_unique_codes_repeat_none():
    secrets = analysis_of(Recipe(game="Mastermind:2,10, Unique")).rules.table.secrets
    assert (len(secrets), "10" in secrets, "11" in secrets) == (90, True, False)
    assert "a colour for each peg" in refusal("solve", "mastermind:4,3,unique")


class Number:
    def __init__(self, weights):
        self.secrets = weights

    def answer(self, secret, question):
        return (
            "higher" if secret > question else "lower" if secret < question else "yes"
        )


def greedy_total(weights):
    """Return the total of always asking the number whose answer has most entropy."""

    def sides(question):
        lower = {n: weight for n, weight in weights.items() if n < question}
        higher = {n: weight for n, weight in weights.items() if n > question}
        return [side for side in (lower, higher) if side]

    def left(question):
        parts = [weights[question], *(sum(side.values()) for side in sides(question))]
        return sum(part * log2(part) for part in parts)

    best = min(weights, key=left)
    return sum(weights.values()) + sum(map(greedy_total, sides(best)))


def test_no_weighted_tree_is_worse_than_the_greedy_one_by_entropy(monkeypatch):
    monkeypatch.setattr(planner, "LEAST_WORK", 0)
    for seed in range(8):
        chance = Random(seed)
        weights = {n: int(chance.paretovariate(0.7) * 100) for n in range(40)}
        assert solve(Number(weights), quick=True).total <= greedy_total(weights), seed


def test_advice_says_when_the_guesses_have_run_out():
    Path("s.txt").write_text("\n".join(f"{letter}ill" for letter in "bdfghkmp"))
    moves = [f"{letter}ill,.ggg" for letter in "bdfghk"]
    advice = "explain", "wordle:s.txt", "--moves"
    assert "past the 6 guesses" in ifprint(*advice, ",".join(moves))
    assert "past the" not in ifprint(*advice, ",".join(moves[:5]))
    assert "after these moves" in refusal(*advice, moves[0], "--tries", 3)


def test_an_answer_in_another_notation_is_not_called_a_slip():
    assert "as in 1b2w" in refusal("explain", "mastermind:2,3", "--moves", "12,1b1c")


def test_a_very_likely_word_is_guessed_first_though_it_tells_little(monkeypatch):
    monkeypatch.setattr(planner, "passes_for", lambda *_: [search.Pass(2, 2)])
    others = ["".join(word) for word in product("abc", "def", "gh")]
    Path("s.txt").write_text("\n".join(["xyz 1000", *others]))
    assert solve("wordle:s.txt", quick=True).best_openings == ("xyz",)


def test_skewed_numbers_reach_the_optimal_search_tree():
    weights = {number: 100000 // number for number in range(1, 101)}
    assert solve(Number(weights), quick=True).total == 2_424_644
