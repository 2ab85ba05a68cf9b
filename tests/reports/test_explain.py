"""Test what `explain` says of a position and its moves."""

import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import IfprintError, Limits, Recipe, explain
from generator.catalog import load_game
from generator.game.positions import find_position
from generator.languages import LANGUAGES
from generator.strategies import STRATEGIES
from tests import sample_games
from tests.support import MATCHES, ifprint, pipeline_of, script, slow


def position(game="tic-tac-toe", moves=None, board=None):
    return find_position(load_game(game), moves, board)[0]


def test_opposite_corners_must_be_answered_on_an_edge():
    data = json.loads(ifprint("explain", "--board", "X...O...X", "--json"))
    figures = {
        m["move"]: (m["value"], m["score"], m["moves_to_end"]) for m in data["moves"]
    }
    assert figures == {
        **dict.fromkeys("2468", ("draw", 0.60725, 6)),
        **dict.fromkeys("37", ("X", 0.970299, 4)),
    }
    assert [m["move"] for m in data["moves"] if m["chosen"]] == ["2"]


@pytest.mark.parametrize(
    ("recipe", "moves", "rule"),
    [
        (Recipe(), "1", "keeps the exact value"),
        (Recipe(computer="x"), "", "the best averaged score"),
        (Recipe(decay=1), "1,2,3,5,7", "the quicker win"),
        (Recipe(strategy="shortest"), "2", "the fewest lines"),
        (Recipe(strategy="most-wins"), "2", "the best chance"),
        (Recipe(strategy="table"), "1", "entry 6,561"),
        (Recipe(), "1,5,9", "first move of 4 that tie"),
    ],
)
def test_the_deciding_rule_is_named(recipe, moves, rule):
    assert rule in explain(recipe, moves=moves).rule


def test_the_openings_add_up_to_the_whole_script():
    moves = explain(Recipe()).moves
    assert sum(move.win_chance for move in moves) / 9 == Fraction(866, 945)
    assert sum(move.lines for move in moves) + 3 == 1583


def test_a_score_is_a_mean_when_no_move_is_decisive():
    moves = explain(Recipe(), moves="1,5,9,2,8,7").moves
    assert [move.basis for move in moves] == ["mean", "decisive", "decisive"]


@settings(max_examples=16)
@given(
    st.sampled_from(list(STRATEGIES)),
    st.sampled_from([name for name in LANGUAGES if name not in ("html", "pyz")]),
    sample_games.sides,
    sample_games.layouts,
    st.randoms(),
)
def test_the_line_number_shows_the_position(strategy, language, side, layout, random):
    flags = {
        "strategy": strategy,
        "language": language,
        "computer": side,
        "layout": layout,
        "start": "1,5",
    }
    pipeline = pipeline_of(Recipe(**flags))
    reply = pipeline.opening
    moves = list(reply.played)
    while reply.stop.moves and random.random() < 0.8:
        move, reply = random.choice(list(pipeline.tree.branches_of(reply.stop)))
        moves += [move, *reply.played]
    lines = script(**flags).split("\n")
    result = explain(Recipe(**flags), moves=moves)
    assert result.board.replace("\n", "\\n") in lines[result.line - 1]
    if reply.played:
        before = explain(Recipe(**flags), moves=moves[:-1])
        assert f"plays {before.chosen}." in lines[before.line - 1]


def test_the_line_number_follows_the_order_of_the_moves():
    first, second = (explain(Recipe(), moves=m).line for m in ("1,5,2,3", "2,5,1,3"))
    assert first < second
    assert explain(Recipe(), moves="1,3,2,5").line == first


def test_line_numbers_in_pages_and_in_wide_games():
    line = explain(Recipe(language="html"), moves="1,5").line
    assert "You play 1.<br>O plays 5." in script(language="html").split("\n")[line - 1]
    game = sample_games.write(sample_games.wide(250))
    line = explain(Recipe(game=game), moves="m150").line
    assert "at 150" in script(game=game).split("\n")[line - 1]


def test_an_archive_has_no_line_numbers():
    result = explain(Recipe(language="pyz"), moves="1,5")
    assert (result.line, result.no_line) == (None, "its lines are in many modules")


def test_a_position_outside_the_script_is_still_explained():
    result = explain(Recipe(), moves="1,2,5")
    assert (result.line, result.chosen) == (None, "9")
    result = explain(Recipe(), moves="1", limits=Limits(max_lines=10))
    assert (result.chosen, "--max-lines" in result.no_line) == ("5", True)


@pytest.mark.parametrize(
    "board",
    [
        "X...O...X",
        "x__/_o_/__x",
        "X-- -O- --X",
        "X   O   X",
        "X234O678X",
        "x . .\n. o .\n. . x\n",
        "X | 2 | 3\r\n4 | O | 6\r\n7 | 8 | X",
        "Your move: 9\nO plays 5.\nX | 2 | 3\n4 | O | 6\n7 | 8 | X\nYour move: ",
        "X | 2 | 3 4 | O | 6 7 | 8 | X",
        r"X | 2 | 3\n4 | O | 6\n7 | 8 | X",
        " X |   |  \n---+---+---\n   | O |  \n---+---+---\n   |   | X",
        "X..|.O.|..X",
    ],
)
def test_a_board_can_be_typed_in_many_ways(board):
    assert (
        position(board=board) == position(moves="1,5,9") == position(moves=" 1 5, 9,")
    )


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("mnk:4,3,3", "2 12"),
        ("connect:4,4,3", "2,2,3"),
        ("hexapawn", "B1B2"),
        (str(MATCHES), "1"),
    ],
)
def test_any_games_own_board_can_be_pasted(game, moves):
    state = position(game, moves)
    assert position(game, board=load_game(game).show(state)) == state


def test_a_board_may_start_with_a_dash():
    assert "O plays 1." in ifprint("explain", "--board", "----X----")


def test_moves_that_hold_commas_and_spaces():
    game = sample_games.write(sample_games.wordy(["x(0,1)", "a b", "a"]))
    assert position(game, "x(0,1),x(0,1)") == 2
    assert position(game, "a b a b") == 4


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"board": "XX......."}, "wrong count of marks"),
        ({"board": "XXXOOO..."}, "two winners"),
        ({"board": "XXXOO.O.."}, "play after the end"),
        ({"board": "X...O"}, "5 cells"),
        ({"board": "X...0...X"}, "the letter O"),
        ({"moves": "1,1"}, "illegal move '1' after the move 1"),
        ({"moves": "1,10"}, "illegal move '10'"),
        ({"moves": "1,4,2,5,3,6"}, "after the end"),
        ({"moves": "1", "board": "X........"}, "not both"),
        ({"game": "connect:3,2,3", "board": "X....."}, "floats"),
        ({"game": "connect:3,2,3", "board": "X..O.."}, "no order"),
        ({"game": str(MATCHES), "board": "3 left"}, "say which with --moves"),
        ({"game": str(MATCHES), "board": "9 left"}, "no game"),
    ],
)
def test_a_position_that_cannot_arise_gets_the_reason(given, cause):
    with pytest.raises(IfprintError, match=cause):
        position(**given)


@pytest.mark.parametrize("game", ["tic-tac-toe", slow("mnk:4,3,3")])
def test_under_proof_it_names_the_move_that_the_script_plays(game):
    recipe = Recipe(game=game, strategy="proof", computer="x")
    pipeline = pipeline_of(recipe)
    opening = pipeline.opening
    for move, reply in pipeline.tree.branches_of(opening.stop):
        assert explain(recipe, moves=[*opening.played, move]).chosen == reply.played[0]


def test_where_the_script_is_out_of_reach_no_move_is_claimed(monkeypatch):
    monkeypatch.setattr("generator.script_limits.PROVED_BRANCHES", 5)
    result = explain(Recipe(strategy="proof"), moves="5")
    assert (result.chosen, result.likely in list("1379")) == (None, True)
    assert not any(move.chosen for move in result.moves)
    assert "The script's move is not known here." in result.report()
