"""`verify` judges a throw by what it does."""

from itertools import cycle
from pathlib import Path
from random import Random

import pytest

from generator import Recipe, generate, verify
from generator.checks.verify.throws import PROOF, Evidence
from generator.recipe import FORMAT
from tests.support import need, run
from tests.worth_games import ending, throw, write

TABLE = [("X", {"go": 1}, {}), throw(a=(2, 1), b=(3, 2)), ending(1), ending(-1)]
SECOND = (
    'def throw(outcomes, odds, real=throw):\n    return real(outcomes, "1 1")\n\n\n'
)
SPOILT = {
    "NameError": lambda text: text.replace("import random\n", ""),
    "same throws": lambda text: text.replace(
        "import sys\n", "import sys\nrandom.seed(1)\n"
    ),
    "do not follow": lambda text: text.replace("map(int, odds.split())", "[1, 1]"),
    "follow their odds": lambda text: text.replace(
        'print("Test', SECOND + 'print("Test'
    ),
    "a throw (a, b)": lambda text: text.replace("The throw is", "It is"),
}


@pytest.mark.parametrize(
    ("cause", "form"), list(zip(SPOILT, cycle(["format 4", f"format {FORMAT}"])))
)
def test_a_spoilt_throw_fails_in_any_format(cause, form):
    generate(Recipe(game=write(TABLE)), script := Path("s.py"))
    spoilt = SPOILT[cause](script.read_text())
    script.write_text(spoilt.replace(f"format {FORMAT}", form))
    assert cause in verify(script).fault.cause


def test_a_game_may_speak_of_own_dice_and_have_none():
    generate(Recipe(game=write([("X", {"--own-dice": 1}, {}), ending(1)])), "s.py")
    assert verify("s.py").ok


def test_a_page_says_that_its_throw_was_not_run():
    generate(Recipe(game=write(TABLE)), "s.html")
    assert "only a browser can run its throw" in verify("s.html").report()


def test_fair_dice_give_next_to_no_evidence():
    for seed in range(50):
        random, evidence = Random(seed), Evidence()
        for place in random.choices(range(3), (1, 5, 999), k=2000):
            evidence.add((1, 5, 999), place)
            assert evidence.weight < PROOF / 3


def test_lua_throws_anew_where_addresses_are_not_randomised():
    fixed = [need("setarch"), "-R", need("lua")]
    if run([*fixed, "-v"]).returncode:
        pytest.skip("This system does not let a process fix its addresses")
    faces = {str(face): (1, 1) for face in range(1000)}
    generate(Recipe(game=write([throw(**faces), ending(1)])), "s.lua")
    assert len({run([*fixed, "s.lua"]).stdout for _ in range(8)}) > 4


def test_outcomes_that_share_a_sentence_are_as_likely_as_all_of_them_together():
    table = [throw(a=(1, 5), b=(1, 5), c=(1, 1), d=(2, 11)), ending(1), ending(-1)]
    game = Path(write(table))
    says = 'Table.says = lambda _, state, move: "Miss." if move == "d" else "Hit."\n'
    game.write_text(game.read_text() + says)
    generate(Recipe(game=game), "s.py")
    assert verify("s.py").fault is None
