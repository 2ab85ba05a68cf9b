"""`explain` advises in the middle of a guessing game, and reviews the game so far."""

from functools import cache
from itertools import product
from pathlib import Path

import pytest

from generator import IfprintError, Recipe, explain, generate, solve, verify
from generator.guessing import review
from generator.guessing.solver import GuessingSolver
from tests.support import as_json, ifprint

WORDS = [
    "batch",
    "catch",
    "hatch",
    "latch",
    "match",
    "patch",
    "watch",
    "crane",
    "slate",
    "blimp",
]
CODES = ["".join(code) for code in product("123", repeat=3)]


@pytest.fixture
def wordle(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\n".join(WORDS), "utf-8")
    return f"wordle:{path}"


def questions(advice):
    return [played for played in advice.played if played.side == "X"]


def pegs(secret, guess):
    black = sum(a == b for a, b in zip(secret, guess))
    shared = sum(min(secret.count(c), guess.count(c)) for c in "123")
    return f"{black}b{shared - black}w"


def total_after(guess, secrets):
    """Count the guesses for all these codes, by trying every guess after this one."""
    parts = {}
    for secret in secrets:
        if secret != guess:
            parts.setdefault(pegs(secret, guess), []).append(secret)
    return len(secrets) + sum(least_total(tuple(part)) for part in parts.values())


@cache
def least_total(secrets):
    return min(
        total_after(guess, secrets)
        for guess in CODES
        if guess in secrets or len({pegs(secret, guess) for secret in secrets}) > 1
    )


def test_the_means_and_the_costs_are_those_of_trying_everything():
    found = as_json("explain", "mastermind:3,3", "--moves", "111,1b0w")
    left = tuple(code for code in CODES if pegs(code, "111") == "1b0w")
    assert len(found["moves"]) >= 5
    for move in found["moves"]:
        mean = 1 + total_after(move["move"], left) / len(left)
        assert move["worth"] == pytest.approx(-mean)
        assert move["could_be_secret"] == (move["move"] in left)
    assert found["worth"] == pytest.approx(-1 - least_total(left) / len(left))
    cost = (total_after("111", CODES) - least_total(tuple(CODES))) / len(CODES)
    assert found["played"][0]["gives_away"] == pytest.approx(cost)
    assert found["played"][0]["left"] == len(left)


@pytest.mark.parametrize(
    "answer",
    [
        "y.y..",
        "YBYBB",
        "🟨⬜🟨⬜⬜",
        "🟨⬛\ufe0f🟨⬛\ufe0f⬛\ufe0f",
        "🟦⬛🟦⬛⬛",
    ],
)
def test_an_answer_is_read_as_it_is_typed_or_pasted(wordle, answer):
    advice = explain(Recipe(game=wordle), moves=f"CRANE {answer}")
    assert advice.secrets == ("batch", "hatch", "latch", "match", "patch", "watch")


@pytest.mark.parametrize("last", ["slate", "slate,ggggg", "slate,🟧🟧🟧🟧🟧"])
def test_a_finished_game_is_reviewed_with_its_wasted_guesses(wordle, last):
    advice = explain(Recipe(game=wordle), moves=f"crane,..g.g,blimp,.g...,{last}")
    assert (advice.finished, advice.moves, advice.worth) == (True, (), -3)
    rows = [(p.gives_away, p.left, p.best) for p in questions(advice)[1:]]
    assert rows == [(1, 1, ("slate",)), (0, 1, ("slate",))]
    assert "It is slate. It was found with guess 3." in advice.report()


def test_a_guess_need_not_be_in_the_list(wordle, tmp_path):
    moves = "whelp,.y...,zzzzz,....."
    advice = explain(Recipe(game=wordle), moves=moves)
    assert advice.secrets == ("batch", "catch", "hatch", "match")
    assert questions(advice)[1].gives_away == pytest.approx(1)
    generate(Recipe(game=wordle, start=moves), tmp_path / "rest.py")
    assert verify(tmp_path / "rest.py").ok


@pytest.mark.parametrize(
    "mode, moves, cause",
    [
        ("", "crane,gggg.", "an answer has slipped, or the word is not in the list"),
        ("", "crane,..g.g,slate,gggg.", "an answer has slipped"),
        ("", "crane,..g", "give 5 marks"),
        ("", "cranes", "5 letters"),
        ("", "crane,ggggg,slate", "after the secret was found"),
        (",hard", "crane,y.y..,blimp", "'blimp' breaks the rule of hard mode"),
    ],
)
def test_a_game_that_cannot_be_is_refused_with_the_cause(wordle, mode, moves, cause):
    with pytest.raises(IfprintError, match=cause):
        explain(Recipe(game=wordle + mode), moves=moves)
    with pytest.raises(IfprintError, match=cause):
        solve(wordle + mode, start=moves)


def test_the_last_word_is_named_with_no_long_search(wordle, monkeypatch):
    monkeypatch.setattr(review, "LAST_WORD_CELLS", 0)
    monkeypatch.setattr(GuessingSolver, "_plan", None)
    advice = explain(Recipe(game=wordle), moves="crane,..g.g")
    assert (advice.chosen, advice.worth) == ("slate", -2)
    assert questions(advice)[0].gives_away is None
    assert "A cost is left out" in advice.report()


def test_a_game_past_the_sixth_guess_still_gets_advice(wordle):
    advice = explain(Recipe(game=wordle), moves="crane,y.y..," * 7)
    assert advice.worth < -8 and len(advice.secrets) == 6


def test_a_lucky_guess_is_judged_under_tries():
    advice = explain(Recipe(game="mastermind:2,3", tries=3), moves="11,2b0w")
    assert questions(advice)[0].gives_away > 0


def test_a_key_is_reviewed_too():
    table = Path(__file__).parents[2] / "docs/examples/trees.csv"
    recipe = Recipe(game=f"guess:{table}")
    best, *_, worst = explain(recipe).moves
    [played] = questions(explain(recipe, moves=[worst.move, "yes"]))
    assert played.gives_away == pytest.approx(best.worth - worst.worth)
    assert (played.best, played.left) == ((best.move,), 4)


def test_answers_are_no_openings(wordle):
    assert solve(wordle, start="crane").best_openings == ()
    assert solve(wordle, start="crane,y.y..").best_openings


def test_weights_that_are_shares_give_a_mean_and_no_total(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("crane 0.003\nslate 0.001\n", "utf-8")
    report = ifprint("solve", f"wordle:{path}")
    assert "2 secrets: 1.250 questions on average, and at most 2" in report
