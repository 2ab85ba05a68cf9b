"""Test the rules and the values of the games that come with ifprint."""

from functools import reduce
from operator import xor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import IfprintError, Recipe, solve
from generator.catalog import load_game
from generator.game.positions import find_position


def shown(spec, moves):
    game = load_game(spec)
    return game.show(find_position(game, moves, None)[0])


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("mnk:4x4x3", "mnk:4,4,3"),
        ("MNK: 4, 4, 3", "mnk:4,4,3"),
        ("mnk:3,3,3", "tic-tac-toe"),
        ("Tic Tac Toe", "tic-tac-toe"),
        ("Connect:4X4X4, Misère", "connect:4,4,4,misere"),
        ("nim: 3 4 5", "nim:3,4,5"),
        ("OpenSpiel:Tic_Tac_Toe", "openspiel:tic_tac_toe"),
    ],
)
def test_a_game_has_one_spelling_in_headers(typed, tidy):
    assert Recipe(game=typed).game == tidy


@pytest.mark.parametrize(
    "spec", ["mnk:0,3,3", "mnk:3,3", "mnk", "mnk:-1,3,3", "mnk:3,3,3,x", "mnk:3.5,3,3"]
)
def test_nonsense_is_shown_the_right_form(spec):
    with pytest.raises(IfprintError, match="write mnk:COLUMNS,ROWS,K"):
        Recipe(game=spec)


@pytest.mark.parametrize("spec", ["nim:", "nim:misere", "nim:a,b"])
def test_nim_needs_heaps(spec):
    with pytest.raises(IfprintError, match="such as nim:3,4,5"):
        Recipe(game=spec)


def test_cells_count_row_by_row_and_line_up():
    assert shown("mnk:4,3,3", "2,12") == (
        " 1 |  X |  3 |  4\n 5 |  6 |  7 |  8\n 9 | 10 | 11 |  O"
    )


def test_marks_fall_in_connect():
    assert shown("connect:3,2,3", "2,2,3") == ". | O | .\n. | X | X\n1 | 2 | 3"


@given(st.lists(st.integers(0, 6), min_size=1, max_size=4), st.booleans())
def test_nim_follows_boutons_rule(heaps, misere):
    first_wins = reduce(xor, heaps) != 0
    if misere and max(heaps) <= 1:
        first_wins = not first_wins
    spec = "nim:" + ",".join(map(str, heaps)) + ",misere" * misere
    assert solve(spec).value == ("X" if first_wins else "O")


def test_hexapawn_is_a_win_for_the_second_player():
    assert solve("hexapawn").value == "O"
