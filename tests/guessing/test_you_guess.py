"""These tests turn guessing games round with `--computer o`, and limit them with `--tries`."""

import io
import re
import sys
from pathlib import Path

import pytest

from generator import Recipe, diff, generate, play, verify
from generator.game.rules import odds_by_outcome
from generator.recipe_analysis import analysis_of
from tests.emit.test_languages import TOOLS, build
from tests.support import ifprint, refusal, run, script

NUMBER = """\
class game:
    name = "Think of a number"
    intro = "Say higher, lower or yes."
    secrets = {1: 1, 2: 0.5, 3: 2}
    questions = [1, 2, 3, "odd"]

    def answer(self, secret, question):
        if question == "odd":
            return "odd" if secret % 2 else "even"
        return "higher" if secret > question else "lower" if secret < question else "yes"
"""
SMALL = "mastermind:2,2"


def number():
    Path("number.py").write_text(NUMBER)
    return "number.py"


def live(answers, **recipe):
    """Return what `play` prints, where the first answer is the secret."""
    screen = io.BytesIO()
    play(Recipe(computer="o", **recipe), io.BytesIO(answers), screen, own_dice=True)
    return screen.getvalue()


def replies(said):
    """Return the lines after the first question, without prompts and empty lines."""
    lines = said.decode().partition("Your move: ")[2].splitlines()
    return [line for line in lines if line not in ("", "Your move: ")]


@pytest.mark.parametrize(
    "tries, answers, expected",
    [
        (None, b"2\n1\n3\nodd\n2\n", ["higher", "lower", "even", "yes", "Solved."]),
        (2, b"2\n1\n2\n", ["higher", "yes", "Solved."]),
        (2, b"3\n1\n1\n", ["higher", "higher", "It was 3.", "Not solved."]),
        (1, b"3\n9\n3\n", ["Legal moves: 1, 2, 3, odd", "yes", "Solved."]),
    ],
)
def test_the_script_answers_until_the_secret_is_named(tries, answers, expected):
    generate(Recipe(game=number(), computer="o", tries=tries), "a.py")
    said = run([sys.executable, "a.py", "--own-dice"], answers).stdout
    assert replies(said) == expected
    assert said == live(answers, game=number(), tries=tries)
    assert said.startswith(b"Guess a number. One player.\nI have picked the secret.")


@pytest.mark.parametrize("language", TOOLS)
def test_every_language_answers_as_play_does(language):
    _, command = build(language, game=SMALL, computer="o")
    answers = b"12\n" + b"21\n" * 2000 + b"12\n"
    said = run([*command, "--own-dice"], answers).stdout
    assert replies(said)[-3:] == ["0b2w", "2b0w", "Solved."]
    assert said == live(answers, game=SMALL)


def test_the_secret_is_drawn_by_the_weights():
    rules = analysis_of(Recipe(game=number(), computer="o")).rules
    assert odds_by_outcome(rules, rules.start) == {"1": 2, "2": 1, "3": 4}


@pytest.mark.parametrize("name", ["a.py", "a.html"])
@pytest.mark.parametrize("tries", [None, 2])
def test_the_header_remakes_the_script_and_verify_sees_a_wrong_answer(name, tries):
    generate(Recipe(game=SMALL, computer="o", tries=tries), name)
    text = Path(name).read_text("utf-8")
    flags = re.search(r"ifprint generate (.*--layout \w+)", text)[1].split()
    assert "note" not in ifprint("generate", *flags, "-o", f"b{name}")
    assert Path(f"b{name}").read_text("utf-8") == text
    verdict = verify(name)
    assert verdict.fault is None
    assert verdict.words_judged
    Path(name).write_text(text.replace("0b2w", "1b0w"), "utf-8")
    assert verify(name).fault


def test_diff_names_the_tries():
    for tries in 1, 2:
        generate(Recipe(game=SMALL, computer="o", tries=tries), f"{tries}.py")
    difference = diff("1.py", "2.py")
    assert not difference.same
    assert difference.options == {"tries": ("1", "2")}


def test_a_script_has_one_prompt_for_each_secret_and_try():
    text = script(game="mastermind:2,3", computer="o", tries=4)
    assert text.count("move = ask(") == 9 * 4


def test_too_long_a_script_is_refused_but_can_be_played():
    flags = "--computer", "o", "-o", "a.py"
    assert "some 1,500 secrets would fit" in refusal(
        "generate", "mastermind:4,7", *flags
    )
    message = refusal("generate", "mastermind", "--tries", "10", *flags)
    assert "it would fit without --tries" in message
    said = live(b"1127\n1172\n1127\n", game="mastermind:4,7")
    assert replies(said) == ["2b2w", "4b0w", "Solved."]


def test_a_secret_that_is_no_question_is_named():
    Path("a.py").write_text(NUMBER.replace('3, "odd"', '"odd"'))
    assert "'3' is not one" in refusal("play", "a.py", "--computer", "o")


@pytest.mark.parametrize(
    "command, cause",
    [
        (f"play {SMALL} --computer o --goal worst", "only answers your guesses"),
        (f"play {SMALL} --computer o --horizon 3", "--tries limits your guesses"),
        (f"play {SMALL} --computer o --start 11", "give the secret away"),
        (f"play {SMALL} --computer o --coach", "what you cannot see"),
        (f"tree {SMALL} --computer o -o a.svg", "leave --computer o out"),
        (f"explain {SMALL} --computer o", "leave --computer o out"),
        (f"play {SMALL} --computer none", "or o, which lets you guess"),
        (f"play {SMALL} --tries 2", "--tries 3 fits"),
        (f"solve {SMALL} --start 11,0b0w --tries 1", "--tries 2 fits"),
        (f"solve {SMALL} --tries 0", "1 or more"),
        ("solve hexapawn --tries 3", "is for a guessing game"),
        ("generate rock-paper-scissors --tries 3", "is for a guessing game"),
    ],
)
def test_what_cannot_be_served_is_refused_with_the_reason(command, cause):
    assert cause in refusal(*command.split())
