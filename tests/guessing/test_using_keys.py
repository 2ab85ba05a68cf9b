"""A key asks in words that a person can answer, and says what it cannot tell."""

import random
import re
from itertools import product
from pathlib import Path

import pytest

from tests.guessing.test_truthful_keys import play
from tests.support import as_json, call, ifprint, script


def game_of(text):
    Path("t.csv").write_text(text.replace(" | ", "\n"), "utf-8")
    return "guess:t.csv"


def test_the_question_has_the_unit_and_the_intro_offers_no_answers():
    game = game_of("bird,Length | wren,9-10 cm | crow,47 cm")
    ifprint("generate", "--game", game, "-o", "key.py")
    ifprint("verify", "key.py")
    text = Path("key.py").read_text()
    assert "Is Length under 30 cm?" in text
    assert "It may be: wren, crow." in text


@pytest.mark.parametrize("other, named", [("N", "crow"), ("never", "duck")])
def test_a_letter_counts_unless_another_answer_begins_with_it(other, named, capsys):
    code = script(game=game_of(f"bird,Swims | duck,Yes | crow,No | crow,{other}"))
    typed = iter(["n", "y"])
    try:
        exec(code, {"input": lambda prompt="": next(typed), "__name__": "__main__"})
    except SystemExit as stop:
        assert not stop.code
    assert f"It is {named}." in capsys.readouterr().out


def test_generate_notes_the_names_that_end_together():
    game = game_of("bird,Cap | coot,black | crow,black | wren,brown")
    _, _, notes = call("generate", "--game", game, "-o", "key.py")
    assert "no question tells apart: coot, crow" in notes
    assert "as far as questions can tell" in call("verify", "key.py")[1]


def test_the_greedy_key_drops_questions_that_lead_nowhere(monkeypatch):
    monkeypatch.setattr("generator.guessing.traits.solver.WORK", 0)
    rows = [
        ",".join(["even" if c == d else "odd", a, b, c, d])
        for a, b, c, d in product("pq", repeat=4)
    ]
    game = game_of(" | ".join(["thing,A,B,C,D", *rows]))
    assert as_json("solve", "--game", game)["most"] == 2


def test_an_open_range_is_never_ruled_out_by_a_number_in_it():
    rng = random.Random(1)
    forms = {"<{}": (-9, -0.01), "up to {}": (-9, 0), ">{}": (0.01, 9), "{}+": (0, 9)}
    forms["{}"] = 0, 0
    for _ in range(20):
        rows = [(rng.choice(list(forms)), rng.randint(1, 12) / 2) for _ in range(4)]
        lines = [f"b{n},{form.format(end)}" for n, (form, end) in enumerate(rows)]
        game = game_of(" | ".join(["bird,Span", "swan,3-4", *lines]))
        code = script(game=game)
        for number, (form, end) in enumerate(rows):
            for offset in forms[form]:
                result, _ = play(code, {"Span": end + offset})
                assert f"b{number}" in re.findall(r"b\d", result), lines
