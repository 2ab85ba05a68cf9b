import json
from fractions import Fraction

from generator import compare
from tests.support import ifprint


def test_tic_tac_toe_side_by_side():
    data = json.loads(ifprint("compare", "--json"))
    rows = {(row["strategy"], row["side"]): row for row in data["rows"]}
    assert len(rows) == 12
    for key, row in rows.items():
        assert sum(Fraction(row[result]) for result in ("win", "draw", "loss")) == 1
        assert row["losing_lines"] == (31 if key == ("rules", "O") else 0)
        assert row["seconds_per_move"] > 0
    assert rows["averaged", "O"]["win"] == "866/945"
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
