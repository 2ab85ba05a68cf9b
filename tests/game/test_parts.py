"""Test a start position, a horizon, and play between two people."""

from pathlib import Path

import pytest

from generator import (
    IfprintError,
    Limits,
    Recipe,
    check,
    compare,
    explain,
    generate,
    solve,
    tree,
    verify,
)
from generator.catalog import load_game
from generator.game.positions import find_position
from generator.support.traversal import search
from tests import sample_games
from tests.support import MATCHES, as_json, played, refusal, script, slow

LATE = "4,4,4,4,4,4,3,3,3,3,3,3,5,2,2,2,2,2,2,6,6,6,6,6,6,1,1,1"


def test_moves_and_a_board_give_the_same_game_and_the_header_keeps_each():
    by_moves = script(start=" 1 5, 9")
    by_board = script(start="x__/_o_/__x")
    assert "--start 1,5,9 " in by_moves
    assert by_board == by_moves.replace("1,5,9", "X...O...X")
    assert script(start=[1, 5, 9]) == by_moves
    assert "O plays 2." in by_moves.split("\n\n\n")[-1].split("\n")[0]
    assert script(start=".........") == script()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"start": "1,5,5"}, "illegal move '5' after the moves 1, 5"),
        ({"start": "1,4,2,5,3,6"}, "after the end"),
        ({"start": "XX......."}, "wrong count of marks"),
        ({"start": "X...O"}, "5 cells"),
        ({"game": "hexapawn", "start": "a1a3"}, "illegal move 'a1a3'"),
        ({"game": str(MATCHES), "start": "1,4"}, "illegal move '4'"),
        ({"game": str(MATCHES), "start": "3 left"}, "say which with --start"),
        ({"horizon": 0}, "1 or more"),
        ({"horizon": 2, "mate_in": 2}, "not both"),
    ],
)
def test_a_bad_start_or_horizon_is_named(flags, cause):
    with pytest.raises(IfprintError, match=cause):
        script(**flags)


@pytest.mark.parametrize(
    ("game", "start"),
    [
        ("tic-tac-toe", "2"),
        ("tic-tac-toe", "5,1"),
        ("mnk:4,3,3", "1,6,7"),
        ("connect:4,4,3", "1,2,2"),
    ],
)
def test_the_states_from_a_start_that_breaks_the_symmetry_are_counted(game, start):
    rules = load_game(game).rules
    state = find_position(load_game(game), start, None)[0]
    assert solve(game, start=start).states == len(
        list(search(state, rules.moves, lambda _: True))
    )


def test_a_horizon_ends_an_undecided_game_and_is_worth_a_draw():
    assert played(Recipe(horizon=2), b"1\n")[0].endswith(b"9\nOut of moves.\n")
    assert played(Recipe(horizon=6), b"1\n2\n4\n")[0].endswith(b"wins.\n")
    assert [solve("mnk:4,4,3", horizon=n).value for n in (4, 5)] == ["draw", "X"]
    assert Recipe(mate_in=3) == Recipe(horizon=5)


def test_two_person_tic_tac_toe_has_every_game_as_an_ending():
    text = script(computer="none")
    endings = [
        text.count(f'{result}")\n') for result in ("X wins.", "O wins.", "Draw.")
    ]
    assert endings == [131_184, 77_904, 46_080]
    assert sum(endings) == 255_168


def test_two_people_are_told_whose_move_it_is_and_need_no_solver():
    recipe = Recipe(game="mnk:15,15,5", computer="none", horizon=1)
    generate(recipe, "out.py")
    assert b"225\nX to move.\nYour move: " in played(recipe, b"")[0]
    assert verify("out.py").draws == 225
    assert "--strategy" not in Path("out.py").read_text()
    endless = Recipe(game="mnk:15,15,5", computer="none")
    assert b"O to move." in played(endless, b"7\n")[0]
    assert "--horizon" in refusal(
        "generate", "--game", "mnk:15,15,5", "--computer", "none"
    )


def test_a_big_board_compiles_from_a_position():
    position = {"start": "112,1,113,15,114,225", "horizon": 3}
    assert solve("mnk:15,15,5", **position).best_openings == ("111", "115")
    generate(Recipe(game="mnk:15,15,5", computer="x", **position), "out.py")
    result = verify("out.py")
    assert (result.fault, result.wins, result.draws) == (None, 218, 0)
    assert result.recipe.strategy == "quickest"


@pytest.mark.parametrize("flags", [{"start": LATE}, {"start": "4455", "horizon": 4}])
def test_connect_four_compiles_late_or_with_a_horizon_and_needs_no_extra(
    flags, monkeypatch
):
    monkeypatch.setattr("generator.connect4.find_spec", lambda _: None)
    generate(Recipe(game="connect:7,6,4", layout="shared", **flags), "out.py")
    assert verify("out.py").fault is None
    assert solve("connect4", **flags).states is None


def test_a_users_endless_game_is_searched_within_a_horizon(monkeypatch):
    monkeypatch.setattr("generator.solvers.analysis.LISTED_UNDER_A_HORIZON", 10)
    Path("game.py").write_text(
        "TABLE = None\n" + MATCHES.read_text().replace("left - n", "left + n")
    )
    assert (solve("game.py", horizon=8).states, solve("game.py", horizon=1).states) == (
        None,
        4,
    )
    assert "--strategy quickest" in script(game="game.py", horizon=4)
    assert "--strategy shortest" in script(
        game="game.py", horizon=4, strategy="shortest"
    )


def test_a_started_game_that_loops_stays_listed(monkeypatch):
    monkeypatch.setattr("generator.solvers.analysis.limits.PLAIN_STATES", 8)
    tail = [("X", {"on": n + 1}, "") for n in range(3, 20)]
    game = sample_games.write([*sample_games.ROUNDABOUT[:3], *tail, ("O", {}, "")])
    assert solve(game, start="on", limits=Limits(max_states=99)).states == 21


@pytest.mark.parametrize("side", ["o", slow("none")])
def test_every_command_takes_them(side):
    recipe = Recipe(start="1,5", horizon=3, computer=side)
    assert check(recipe, runs=2).ok
    result = explain(recipe, moves="9")
    assert (result.turn, result.line is None) == ("O", False)
    assert explain(recipe, board="X...O...X").moves == result.moves
    assert "for 3 moves" in tree(recipe, "a.html").text
    assert "out of moves" in tree(recipe, depth=3).text
    assert {row.endings for row in compare(start="1,5,9,2", horizon=1).rows} == {5, 1}
    assert as_json("solve", "--start", "1,2", "--mate-in", "3")["value"] == "X"


def test_a_board_is_explained_only_within_the_horizon():
    recipe = Recipe(horizon=2)
    assert explain(recipe, board="X...O....").board.startswith("X | 2")
    with pytest.raises(IfprintError, match="not within the horizon of 2"):
        explain(recipe, board="X...O...X")
