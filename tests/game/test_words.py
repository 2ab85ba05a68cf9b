"""Test a user's game that has its own words, takes arguments, is an object, or has symmetry."""

import shutil
import sys
from pathlib import Path

import pytest

from generator import (
    IfprintError,
    Recipe,
    check,
    compare,
    explain,
    generate,
    solve,
    tree,
    verify,
)
from generator.game.user.loading import parse_arguments
from tests.support import MATCHES, ROOT, as_json, ifprint, played, refusal, run, script

EXAMPLES = ROOT / "docs" / "examples"
CHOMP = str(EXAMPLES / "chomp.py")


def matches_and(members):
    Path("game.py").write_text(
        MATCHES.read_text().replace("    start =", f"    {members}\n    start =")
    )
    return "game.py"


def test_the_dialogue_has_the_games_own_words():
    assert played(Recipe(game=f"{CHOMP}:1,2", computer="Second"), b"B1\n")[
        0
    ].decode() == (
        "Chomp. You are First.\n"
        "Bite a square, and all below it and to its right goes too.\n"
        "The top left square is poison: whoever must bite it loses.\n"
        "A square is named by its column and its row, such as b2.\n"
        "  a b\n1 ! #\nLegal moves: b1\nYour move: \n"
        "  a\n1 !\nOnly the poison is left for Second.\nFirst wins.\n"
    )


@pytest.mark.parametrize("suffix", ["py", "html"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("is poison", "is sweet"),
        ("You are First", "You are Second"),
        ("Second plays", "O plays"),
        ("Only the poison", "All the poison"),
        ("b1", "b9"),
        ("Second wins", "O wins"),
    ],
)
def test_verify_checks_those_words(old, new, suffix):
    shutil.copy(CHOMP, ".")
    generate(Recipe(game="chomp.py:2,3"), path := Path(f"out.{suffix}"))
    assert verify(path).ok
    path.write_text(path.read_text().replace(old, new))
    assert not verify(path).ok


def test_verify_checks_that_letter_case_counts_where_the_script_says_so():
    Path("out.py").write_text(
        script(game="hexapawn").replace("len(alike) == 1", "False")
    )
    assert not verify("out.py").ok


def test_every_report_uses_the_names_and_json_keeps_the_letters():
    game = f"{CHOMP}:2,3"
    for command in "solve", "explain", "compare", "grade quickest":
        assert "First" in ifprint(*command.split(), "--game", game)
    assert as_json("solve", "--game", game)["value"] == "X"
    for name in "a.svg", "a.dot", "a.html":
        assert "First wins" in tree(Recipe(game=game), name).text
    assert "Choices: o, x, none, first, second" in refusal(
        "play", "--game", game, "--computer", "red"
    )


@pytest.mark.parametrize(
    "members",
    [
        "sides = 6",
        "intro = lambda self: 1",
        "list_moves = lambda self, state: []",
        "ending = lambda self, state: state[0] == 0",
        "ending = 'soon'",
        "canonical = lambda self, a, b: a",
    ],
)
def test_an_older_member_of_the_same_name_changes_nothing(members, caplog):
    plain = script(game=matches_and(""))
    assert script(game=matches_and(members)) == plain
    assert "so it is not used" in caplog.text


@pytest.mark.parametrize(
    "sides", ['("A", "a")', '("A", "")', '("A|B", "C")', '("O", "X")', '("A", "none")']
)
def test_names_that_cannot_serve_are_refused(sides):
    assert "bad `sides`" in refusal("solve", "--game", matches_and(f"sides = {sides}"))


@pytest.mark.parametrize(
    ("text", "values", "named"),
    [
        ("4,5", [4, 5], {}),
        ("rows=4, misere = True", [], {"rows": 4, "misere": True}),
        (
            "(1, 2),[3],'a,b',hard,a b,1.5,",
            [(1, 2), [3], "a,b", "hard", "a b", 1.5],
            {},
        ),
        ("x..o,1=2,__import__('os')", ["x..o", "1=2", "__import__('os')"], {}),
    ],
)
def test_an_argument_is_a_literal_or_else_text(text, values, named):
    assert parse_arguments(text) == (values, named)


def test_the_header_records_the_arguments_and_wrong_ones_are_named():
    assert "--game chomp.py:2,columns=3 " in script(game=f"{CHOMP}:2,columns=3")
    assert "(rows=3, columns=4)" in refusal("solve", "--game", f"{CHOMP}:size=3")
    assert "takes no arguments" in refusal("solve", "--game", f"{MATCHES}:3")


def test_a_changed_game_file_gets_the_command_that_remakes_the_script():
    for name in "mancala.py", "sowing.py":
        shutil.copy(EXAMPLES / name, ".")
    generate(Recipe(game="mancala.py:3,seeds=1"), "my out.py")
    Path("sowing.py").write_text(
        Path("sowing.py").read_text().replace("pit == store", "False")
    )
    report = ifprint("verify", "my out.py", status=1)
    assert "may have changed" in report
    remake = report.splitlines()[-1].replace("ifprint", '"$0" -m generator', 1)
    assert run(["bash", "-c", remake, sys.executable]).returncode == 0
    assert verify("my out.py").ok


def make_pile(size):
    class Pile:
        name = "<Pile>"
        start = (size, "X")

        def turn(self, state):
            return state[1]

        def moves(self, state):
            other = "XO"[state[1] == "X"]
            return {f"<{n}>": (state[0] - n, other) for n in (1, 2) if n <= state[0]}

        def winner(self, state):
            return "XO"[state[1] == "X"]

        def show(self, state):
            return "|" * state[0]

    return Pile()


def test_an_object_serves_wherever_a_name_does(monkeypatch):
    monkeypatch.setattr("generator.checks.check.move_order.SEEDS", 2)
    assert "".join(solve(make_pile(size)).value for size in range(7)) == "OXXOXXO"
    recipe = Recipe(game=(pile := make_pile(5)), computer="x")
    generate(recipe, "out.py")
    assert "no command remakes it" in Path("out.py").read_text()
    assert verify("out.py", game=pile).wins == 2
    assert not verify("out.py", game=make_pile(6)).ok
    assert "made from a game object" in refusal("verify", "out.py")
    assert check(recipe, runs=2).ok
    assert len(compare(pile).rows) == 12


def test_a_notebook_shows_tables_and_pictures():
    pile = make_pile(4)
    for result in solve(pile), explain(Recipe(game=pile)):
        assert "<table>" in result._repr_html_()
        assert "<td>&lt;2&gt;" in result._repr_html_()
    assert tree(Recipe(game=pile))._repr_svg_().startswith("<svg")
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("layout", ["nested", "shared"])
@pytest.mark.parametrize("strategy", ["averaged", "shortest", "most-wins", "quickest"])
def test_canonical_changes_no_byte(strategy, layout):
    Path("chomp.py").write_text(Path(CHOMP).read_text().replace("canonical", "unused"))
    flags = {"strategy": strategy, "layout": layout}
    assert script(game="chomp.py:4,4", **flags) == script(game=f"{CHOMP}:4,4", **flags)


def test_canonical_folds_the_solver_and_the_picture():
    assert solve(f"{CHOMP}:3,3").states is None
    assert "b1 (like a2)" in tree(Recipe(game=f"{CHOMP}:3,3"), fold=True, depth=1).text
    assert "--fold can do nothing" in ifprint(
        "tree", "--game", MATCHES, "--fold", "-o", "a.svg"
    )


@pytest.mark.parametrize(
    ("shape", "words"),
    [
        (
            "state[0]",
            r"\(5, 'O'\) \(after the move 2\) and \(5, 'X'\).*whose turn it is",
        ),
        (
            "(state[0] // 2, state[1])",
            r"\(5, 'O'\).* and \(4, 'O'\).*where their moves lead",
        ),
        ("[state]", "unhashable"),
    ],
)
def test_states_that_are_not_alike_are_named(shape, words):
    with pytest.raises(IfprintError, match=words):
        solve(matches_and(f"canonical = lambda self, state: {shape}"))


def test_the_line_of_best_play_goes_to_the_end():
    assert solve(f"{CHOMP}:2,2").best_line == ("b2", "b1", "a2")
    assert "Best play: 2, 8, 7, 3, 6, 4." in ifprint("explain", "--moves", "1,5,9")
    assert "round again for ever" in ifprint(
        "solve", "--game", "morris", "--start", "1"
    )
