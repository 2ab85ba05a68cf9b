"""A script's length, layout, literals and templates are as the manual says."""

import ast
import io
import os
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import IfprintError, Limits, Recipe, generate, verify
from generator.checks.check.formatting import black_changes
from generator.languages import LANGUAGES, literals
from tests import sample_games
from tests.support import (
    ROOT,
    compiled,
    ifprint,
    need,
    pipeline_of,
    refusal,
    script,
    slow,
)


@pytest.mark.parametrize(("side", "most"), [("o", 1620), ("x", 250)])
def test_the_default_scripts_are_short_and_black_leaves_them_alone(side, most):
    assert generate(Recipe(computer=side), "out.py").lines <= most
    assert black_changes("out.py", default_length=True)[1] == ""
    text = Path("out.py").read_bytes()
    assert b"\r" not in text
    assert text.count(b"def ") == 1


def test_shortest_as_x_is_200_lines_and_the_prelude():
    assert (
        script(computer="x", strategy="shortest").split("\n\n\n")[-1].count("\n") == 199
    )


@settings(max_examples=120)
@given(
    sample_games.tables(sample_games.texts(nul=False)),
    st.sampled_from(list(LANGUAGES)),
    sample_games.sides,
    sample_games.layouts,
)
def test_predicted_lines_equal_written_lines(table, language, side, layout):
    game = sample_games.write(table)
    recipe = Recipe(game=game, language=language, computer=side, layout=layout)
    assert pipeline_of(recipe).script.lines == generate(recipe, "out").lines


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("layout", ["nested", "shared"])
def test_lines_are_predicted_where_limits_force_functions(language, layout):
    made = compiled("connect:4,4,4", language=language, layout=layout).script
    assert made.lines == made.write(io.BytesIO())[0].lines


@given(
    sample_games.tables(sample_games.texts()),
    sample_games.general_strategies,
    sample_games.sides,
    sample_games.layouts,
    sample_games.texts(),
)
def test_a_script_agrees_with_the_rules_and_with_black(
    table, strategy, side, layout, name
):
    game = sample_games.write(table, name)
    generate(
        Recipe(game=game, strategy=strategy, computer=side, layout=layout), "out.py"
    )
    assert verify("out.py").fault is None
    assert black_changes("out.py", default_length=False)[1] == ""


@settings(max_examples=200)
@given(sample_games.texts())
def test_a_python_literal_is_its_text(text):
    assert ast.literal_eval(literals.python(text)) == text


@pytest.mark.parametrize(
    "table",
    [
        slow(sample_games.thin(2000)),
        sample_games.wide(300),
        sample_games.wordy(["日" * 150, "x" * 999]),
    ],
    ids=["thin", "wide", "long texts"],
)
def test_black_leaves_odd_shapes_alone(table):
    generate(Recipe(game=sample_games.write(table)), "out.py")
    assert black_changes("out.py", default_length=False)[1] == ""


def test_a_shared_position_is_written_once_and_named_after_its_marks():
    text = script(layout="shared")
    assert text.count(r"X | X | O\n4 | O | 6\n7 | 8 | 9") == 1
    assert text.count("at_x1_2_o3_5(") == 3


def test_positions_that_look_alike_get_functions_of_their_own():
    table = [(side, moves, "the same") for side, moves, _ in sample_games.ladder(60)]
    generate(Recipe(game=sample_games.write(table), layout="shared"), "out.py")
    assert verify("out.py").wins == 2**60


def test_memory_does_not_grow_with_the_script():
    peaks = []
    for depth in 11, 15:
        made = pipeline_of(
            Recipe(game=sample_games.write(sample_games.ladder(depth)))
        ).script
        tracemalloc.start()
        size = sum(map(len, made.chunks()))
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 2 * peaks[0] < size / 10


@pytest.mark.giant
def test_the_nested_giant_is_refused_with_its_size_and_flags_that_fit():
    said = ifprint("generate", "--game", "mnk:4,4,4", "-o", "out.py", status=2)
    message = said.splitlines()[-1]
    assert "8,687,650 lines" in message
    assert "--layout shared" in message
    assert os.listdir() == []


@pytest.mark.parametrize("recipe", [Recipe(language="c"), Recipe(strategy="rules")])
def test_the_suggested_limit_on_lines_fits(recipe):
    with pytest.raises(IfprintError) as error:
        generate(recipe, "out", limits=Limits(max_lines=100))
    enough = int(str(error.value).split("--max-lines ")[1].split()[0])
    assert generate(recipe, "out", limits=Limits(max_lines=enough)).lines <= enough


def test_an_astronomical_size_is_still_one_short_line():
    table = [("X", dict.fromkeys("abcdefgh", n + 1), "") for n in range(30)]
    game = sample_games.write([*table, ("O", {}, "")])
    assert "about 10^27 lines" in refusal("generate", "--game", game, "-o", "-")


def test_the_summary_says_when_a_script_is_slow_to_start():
    game = sample_games.write(sample_games.ladder(15))
    summary = ifprint("generate", "--game", game, "-o", "a.py")
    assert "slow to start" in summary
    assert ".pyz" in summary
    assert "slow" not in ifprint("generate", "-o", "a.py")
    assert "slow" not in ifprint("generate", "--game", game, "-o", "a.c")


@pytest.mark.parametrize(
    ("language", "table", "reason"),
    [
        ("java", sample_games.wordy(["é" * 40_000]), "bytes in one text"),
        ("c", sample_games.wordy(["a\0b"]), "NUL"),
        slow("bash", sample_games.wide(26_000), "levels of stack"),
    ],
)
def test_a_script_that_cannot_fit_its_language_is_refused(language, table, reason):
    recipe = Recipe(game=sample_games.write(table), language=language, layout="shared")
    with pytest.raises(IfprintError, match=reason):
        generate(recipe, "out")
    assert not Path("out").exists()


@pytest.mark.parametrize(
    "table", [sample_games.wordy(sample_games.AWKWARD), sample_games.wide(150)]
)
def test_a_users_template_adds_a_language(table):
    need("perl")
    template = str(ROOT / "docs" / "examples" / "perl.jinja")
    generate(
        Recipe(game=sample_games.write(table), template=template, layout="shared"),
        "a.pl",
    )
    assert verify("a.pl", run="perl {file}").fault is None


@pytest.mark.parametrize(
    "text", ["\n{% for %}", "\n{{ no_such_name }}", "\n{{ 1 // 0 }}"]
)
def test_a_fault_in_a_template_is_named_with_its_line(text):
    Path("mine.jinja").write_text(text)
    assert "mine.jinja, line 2: " in refusal(
        "generate", "--template", "mine.jinja", "-o", "-"
    )


@pytest.mark.parametrize("layout", ["nested", "shared"])
@pytest.mark.parametrize("language", ["c", "python"])
def test_the_size_in_a_refusal_is_the_size_that_is_written(language, layout):
    recipe = Recipe(game="nim:4,5,6", language=language, layout=layout)
    lines = generate(recipe, "out").lines
    with pytest.raises(IfprintError, match=f"would have {lines:,} lines"):
        generate(recipe, "out", limits=Limits(max_lines=lines - 1))


def test_functions_that_a_language_forces_can_bring_a_script_within_the_limit():
    assert generate(Recipe(game="nim:5,6,7,8"), "a.c").lines < 300_000


@pytest.mark.parametrize("end", ["  ", "\t", " \r"])
def test_space_after_a_templates_tags_changes_nothing(end):
    source = (ROOT / "docs" / "examples" / "perl.jinja").read_text()
    Path("a.jinja").write_text(source)
    plain = script(template="a.jinja")
    Path("a.jinja").write_bytes(source.replace("%}\n", f"%}}{end}\n").encode())
    assert script(template="a.jinja") == plain
    assert plain.startswith("#!")
