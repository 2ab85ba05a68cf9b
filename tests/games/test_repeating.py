"""Games in which a position can come again."""

import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings

from generator import IfprintError, Recipe, generate, verify
from generator.checks.check.formatting import black_changes
from generator.game.positions import find_position
from generator.support.traversal import DepthFirst, search
from tests import sample_games
from tests.support import (
    ROOT,
    analysis,
    choices,
    compiled,
    giant,
    ifprint,
    need,
    refusal,
    script,
    slow,
    solved,
)

PERL = ROOT / "docs" / "examples" / "perl.jinja"


@pytest.mark.parametrize(
    ("game", "states", "counts", "length", "openings"),
    [
        slow("vanishing", 128_170, [54_853, 60_124, 13_193], 13, "dXdXdXdXd"),
        ("morris", 5_390, [2_038, 2_144, 1_208], 9, "dOdOXOdOd"),
    ],
)
def test_the_figures_of_a_separate_solver(game, states, counts, length, openings):
    solver = solved(game)
    rules = solver.rules
    every = [state for state, _ in search(rules.start, rules.moves, lambda _: True)]
    values = Counter(solver.worths(every))
    assert (solver.count_states(), [values[1], values[-1], values[0]]) == (
        states,
        counts,
    )
    assert solver.values([rules.start]) == [(1, length, None)]
    firsts = solver.worths(list(rules.children(rules.start)))
    assert "".join("dXO"[value] for value in firsts) == openings


def test_the_oldest_mark_shows_in_lower_case_and_is_no_move():
    game = analysis("vanishing").game
    state = find_position(game, "1,2,6,4,8", None)[0]
    assert game.show(state) == "x | O | 3\nO | 5 | X\n7 | X | 9"
    state = game.rules.moves(state)["3"]
    assert list(game.rules.moves(state)) == ["5", "7", "9"]
    assert game.show(game.rules.moves(state)["9"]) == "1 | o | O\nO | 5 | x\n7 | X | X"


def test_as_x_vanishing_always_wins_within_13_moves():
    tree = (pipeline := compiled("vanishing", computer="x")).tree

    def longest(reply):
        below = [1 + longest(it) for it in tree.replies(reply.stop)]
        assert below or tree.game.rules.winner(reply.stop.state) == "X"
        return len(reply.played) + max(below, default=0)

    assert longest(pipeline.opening) == 13


@pytest.mark.parametrize("layout", ["nested", "shared"])
def test_as_o_vanishing_holds_every_draw_and_brings_every_win_nearer(layout):
    made = choices(compiled("vanishing", layout=layout))
    before = solved("vanishing").values(list(made))
    after = solved("vanishing").values([child for _, child in made.values()])
    assert {value.worth for value in before} == {1, 0, -1}
    assert after == [it._replace(length=it.length and it.length - 1) for it in before]


def test_sharing_breaks_ties_towards_what_the_script_holds():
    nested, shared = (
        compiled("vanishing", layout=it).tree for it in ("nested", "shared")
    )
    assert len(shared.prompts) < len(nested.prompts)


@pytest.mark.parametrize("side", ["x", "o", giant("none")])
@pytest.mark.parametrize("suffix", ["py", "html"])
def test_morris_verifies(side, suffix):
    generate(Recipe(game="morris", computer=side), f"out.{suffix}")
    result = verify(f"out.{suffix}")
    assert (result.fault, result.loops) == (None, side != "x")
    assert ("--strategy quickest" in Path(f"out.{suffix}").read_text()) == (
        side != "none"
    )


def test_under_nested_every_function_is_needed_to_cut_a_loop():
    made = compiled("morris").script
    functions = set(made.layout.functions) - {made.opening.stop}

    def below(prompt):
        return [it for it in prompt.below if it and it not in functions]

    for head in functions:
        reached = DepthFirst([head], below).order
        assert any(head in prompt.below for prompt in reached)
    assert len(functions) > 10


@settings(max_examples=40)
@given(sample_games.tables(loops=True), sample_games.sides, sample_games.layouts)
def test_random_games_that_repeat_verify(table, side, layout):
    try:
        generate(
            Recipe(game=sample_games.write(table), computer=side, layout=layout),
            "out.py",
        )
    except IfprintError as error:
        assert "would move for ever" in str(error)
    else:
        assert verify("out.py").fault is None
        assert black_changes("out.py", default_length=False)[1] == ""


def test_the_computer_gives_up_the_turn_where_it_could_keep_it_for_ever():
    table = [
        ("O", {"stay": 0, "on": 1}, "a"),
        ("O", {"back": 0, "on": 2}, "b"),
        ("X", {"z": 0}, "c"),
    ]
    assert r"O plays on.\nO plays on.\n" in script(game=sample_games.write(table))
    sample_games.write([("O", {"stay": 0, "lose": 1}, "a"), ("X", {}, "b")])
    for command in "generate", "play", "tree -o a.svg":
        assert "would move for ever" in ifprint(
            *command.split(), "--game", "game.py", status=2
        )


@pytest.mark.parametrize("foreign", ["", "; pass"])
def test_verify_catches_a_script_that_wanders_in_a_won_position(foreign):
    table = [("X", {"go": 1}, "here"), ("O", {"back": 0}, "there"), ("O", {}, "won")]
    generate(Recipe(game=sample_games.write(table)), "out.py")
    source = Path("out.py").read_text()
    Path("out.py").write_text(source.replace('ask("go")', f'ask("go"){foreign}'))
    assert verify("out.py").ok
    table[1][1]["win"] = 2
    sample_games.write(table)
    assert "round in a circle" in verify("out.py").fault.cause


@pytest.mark.parametrize("strategy", ["averaged", "shortest", "most-wins", "minimax"])
def test_a_strategy_that_cannot_serve_names_the_ways_out(strategy):
    message = refusal("generate", "--game", "morris", "--strategy", strategy)
    assert re.search("quickest.*--horizon", message)
    assert f"--strategy {strategy}" in script(
        game="morris", strategy=strategy, horizon=5
    )


def test_a_template_must_say_that_it_can_loop():
    need("perl")
    Path("old.jinja").write_text(PERL.read_text().replace("handles_loops", "other"))
    game = sample_games.write(sample_games.ROUNDABOUT)
    assert "handles_loops" in refusal(
        "generate", "--game", game, "--template", "old.jinja"
    )
    for game_name, template in ("hexapawn", "old.jinja"), (game, str(PERL)):
        generate(Recipe(game=game_name, template=template), "a.pl")
        assert verify("a.pl", run="perl").fault is None


def test_a_first_choice_that_gives_up_the_turn_in_the_end_is_kept():
    table = [
        ("O", {"round": 1, "straight": 2}, "a"),
        ("O", {"on": 2}, "b"),
        ("X", {"z": 0}, "c"),
    ]
    assert r"O plays round.\nO plays on.\n" in script(game=sample_games.write(table))


@pytest.mark.parametrize(("layout", "move"), [("nested", "away"), ("shared", "home")])
def test_sharing_counts_the_start_as_held(layout, move):
    table = [
        ("X", {"go": 1}, "a"),
        ("O", {"away": 2, "home": 0}, "b"),
        ("X", {"go": 1}, "c"),
    ]
    assert f"O plays {move}." in script(game=sample_games.write(table), layout=layout)
