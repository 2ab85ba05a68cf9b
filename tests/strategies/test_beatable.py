"""`--beatable`, judged by playing the script itself against a casual player."""

import re
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from generator import Recipe, check, diff, explain, generate, tree, verify
from generator.game.values import OTHER
from generator.pipeline import Pipeline
from generator.plan import plan
from generator.strategies.slips import Slips
from generator.strategies.yardsticks import casual_moves
from generator.support.errors import TooBig
from tests.support import ROOT, ifprint, played, refusal, script, slow

MANCALA = str(ROOT / "docs" / "examples" / "mancala.py")


def wins_by_opening(**flags):
    """Return the casual chance after each first move, and whether all slips are casual."""
    pipeline = Pipeline(plan(Recipe(**flags)))
    rules = pipeline.game.rules
    choices = pipeline.tree.choices(pipeline.opening)

    @cache
    def chance(state):
        if state in choices:
            return chance(choices[state][1])
        if not rules.mover(state):
            return rules.winner(state) == OTHER[pipeline.computer]
        children = [rules.moves(state)[move] for move in casual_moves(rules, state)]
        return sum(map(chance, children)) / len(children)

    is_human = all(move in casual_moves(rules, s) for s, (move, _) in choices.items())
    start = pipeline.opening.stop.state
    firsts = [rules.moves(start)[move] for move in casual_moves(rules, start)]
    return list(map(chance, firsts)), is_human


@pytest.mark.parametrize(
    ("game", "share"),
    [
        *[("tic-tac-toe", n / 10) for n in range(1, 7)],
        slow("connect:4,4,4", 0.4),
        (MANCALA, 0.3),
    ],
)
def test_a_casual_person_wins_that_share_from_several_openings(game, share):
    chances, is_human = wins_by_opening(game=game, beatable=share)
    assert sum(chances) / len(chances) == pytest.approx(share, abs=0.03)
    assert is_human or game == MANCALA
    assert max(chances) <= 0.6 * sum(chances) or game == MANCALA


def test_it_is_tuned_for_the_side_that_the_person_has():
    chances, _ = wins_by_opening(computer="x", beatable=0.2)
    assert sum(chances) / len(chances) == pytest.approx(0.2, abs=0.03)


def test_generate_says_what_it_reached_or_the_nearest():
    said = ifprint("generate", "--game", "morris", "--beatable", "30%", "-o", "a.html")
    assert 27 <= float(re.search(r"wins ([\d.]+)% of games \(exact\)", said)[1]) <= 33
    said = ifprint("generate", "--game", "mnk:2,2,3", "--beatable", "0.3", "-o", "b.py")
    assert "0.0% of games (exact), which is the nearest to 30%" in said


def test_a_big_script_is_sampled_and_called_so(monkeypatch):
    monkeypatch.setattr("generator.strategies.beatable.SUMMED_STATES", 10)
    player = Pipeline(plan(Recipe(beatable=0.3))).player
    assert "sampled in 2,000 games" in next(player.remarks())
    chances, _ = wins_by_opening(beatable=0.3)
    assert sum(chances) / 9 == pytest.approx(0.3, abs=0.04)


@pytest.mark.parametrize("answers", [0, 100])
def test_a_search_that_is_refused_in_a_sampled_game_ends_the_tuning(
    answers, monkeypatch
):
    choose = Slips.choose
    calls = count()

    def refuse_once(*given):
        if next(calls) == answers:
            raise TooBig("the search is too long")
        return choose(*given)

    monkeypatch.setattr("generator.strategies.beatable.SUMMED_STATES", 0)
    monkeypatch.setattr(Slips, "choose", refuse_once)
    assert "the search is too long" in refusal("generate", "--beatable", 0.3)


@pytest.mark.parametrize(
    ("game", "side"), [("connect:3,3,2", "x"), slow("tic-tac-toe", "o")]
)
def test_levels_serve_the_commands_that_check_a_script(game, side):
    recipe = Recipe(game=game, computer=side, beatable=(0.5, 0, 0.2))
    for name in "a.py", "a.html":
        generate(recipe, name)
        result = verify(name)
        assert (result.fault, f"{result.blunders} slips" in result.report()) == (
            None,
            True,
        )
    assert (diff("a.py", "a.html").same, check(recipe, runs=2).ok) == (True, True)


def test_levels_are_played_explained_and_drawn():
    recipe = Recipe(beatable=(0.5, 0, 0.2))
    shown = played(recipe, b"2\n1\n")[0].decode()
    assert "1. Easy\n2. Hard\n3. Medium\n" in shown and "O plays 5." in shown
    rules = (explain(recipe, moves=f"1,{n}").rule for n in range(1, 10))
    assert any(rule.startswith("a slip") for rule in rules)
    assert "with slips" in tree(recipe, depth=2).text


def test_a_slip_in_the_level_that_allows_none_fails():
    text = script(beatable="1,0", start="1,5,9,2,8")
    easy, hard = re.split('(?m)^elif move == "2":', text)
    careless = script(beatable="0,1", start="1,5,9,2,8").partition(
        '\nelif move == "2":'
    )[2]
    Path("a.py").write_text(f'{easy}elif move == "2":{careless}')
    assert hard != careless and "turns a draw into a loss" in verify("a.py").fault.cause


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("30", "from 0 to 1"),
        ("0.2,0.2", "must differ"),
        ("nan", "from 0 to 1"),
        ("0.3 --computer none", "two people"),
    ],
)
def test_bad_shares_are_named(flags, cause):
    assert cause in refusal("generate", "--beatable", *flags.split())


def test_levels_that_play_alike_are_offered_once():
    said = ifprint("generate", "--beatable", "1,0.99,0", "-o", "levels.py")
    assert "the levels 0.99 and 1 play alike" in said
    assert verify("levels.py").recipe.beatable == (0.99, 0)
