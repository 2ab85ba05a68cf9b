"""Test the figures that `compare` gives for each strategy."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from generator import IfprintError, Recipe, compare
from tests import sample_games
from tests.support import ifprint, played, refusal


def chances_by_playing(recipe):
    """Return O's wins, draws and losses against random moves, from the dialogue alone."""
    totals = dict.fromkeys((b"O wins.", b"Draw.", b"X wins."), Fraction(0))
    games = [(b"", Fraction(1))]
    for answers, chance in games:
        last = played(recipe, answers + b"?\n")[0].splitlines()
        if last[-1] in totals:
            totals[last[-1]] += chance
        else:
            moves = last[-2].removeprefix(b"Legal moves: ").split(b", ")
            games += [(answers + move + b"\n", chance / len(moves)) for move in moves]
    return list(map(str, totals.values()))


def test_tic_tac_toe_side_by_side():
    data = json.loads(ifprint("compare", "--json"))
    rows = {(row["strategy"], row["side"]): row for row in data["rows"]}
    assert len(rows) == 16
    for key, row in rows.items():
        assert row["losing_lines"] == (31 if key == ("rules", "O") else 0)
        assert row["seconds_per_move"] > 0
    chances = {
        key: [row[it] for it in ("win", "draw", "loss")] for key, row in rows.items()
    }
    assert chances["averaged", "O"] == ["866/945", "79/945", "0"]
    assert chances["rules", "O"] == chances_by_playing(Recipe(strategy="rules"))
    assert rows["shortest", "X"]["lines"] == 200
    assert rows["most-wins", "X"]["win"] == "191/192"
    assert rows["rules", "O"]["shortest_loss"][::2] == ["1", "8", "7", "4"]
    assert (
        rows["table", "O"]["memory_bytes"]
        > 8 * 19_683
        > rows["rules", "O"]["memory_bytes"]
    )
    assert (
        rows["minimax", "O"]["states_per_move"] > rows["table", "O"]["states_per_move"]
    )
    search = data["search"]
    assert search["plain"] == 549_946 > search["alpha-beta"] > search["both"]
    assert search["remembering"] == 5478
    assert data["matches"]["minimax"]["table"] == "draw"


def test_strategies_that_cannot_play_are_listed_with_the_reason():
    result = compare("hexapawn")
    assert set(result.refused) == {"table", "rules"}
    assert {r for row in result.matches.values() for r in row.values()} == {"O"}
    assert "rules: rules knows only 3x3" in ifprint("compare", "--game", "hexapawn")


def test_a_game_that_is_over_at_the_start():
    assert {row.endings for row in compare("nim:0").rows} == {1}


def test_solve_as_json():
    data = json.loads(ifprint("solve", "--game", "nim:3,4,5", "--json"))
    assert (data["states"], data["value"], data["best_openings"]) == (232, "X", ["a2"])


def test_a_fault_in_the_game_is_not_passed_off_as_a_refusal():
    sample_games.write(sample_games.ladder(3))
    # It gets through the solver, and breaks while a strategy is measured.
    source = (
        Path("game.py")
        .read_text()
        .replace("TABLE[state][1]", "SPENT.pop() or TABLE[state][1]")
    )
    Path("game.py").write_text(source + "SPENT = [0] * 9\n")
    with pytest.raises(IfprintError, match="IndexError"):
        compare("game.py")


def test_moves_that_hold_commas_stay_apart():
    table = [("X", {"a,b": 1}, ""), ("O", {"c,d": 2}, ""), ("X", {}, "")]
    assert "'a,b','c,d'" in ifprint("compare", "--game", sample_games.write(table))


def test_a_built_in_name_gets_no_misleading_guess():
    message = refusal("compare", "--strategy", "minimax")
    assert "every built-in strategy" in message
    assert "solve takes no --strategy" in refusal("solve", "--strategy", "minimax")
