"""Test the figures, the sentences and the bars that `balance` gives."""

from pathlib import Path
from types import SimpleNamespace
from xml.dom.minidom import parseString

import pytest

from generator import Limits, balance
from tests import sample_games
from tests.support import MATCHES, as_json, ifprint, refusal


def by_players(result):
    return {(row.x, row.o): row for row in result.rows}


def test_tic_tac_toe_has_the_known_figures():
    rows = {
        (row["x"], row["o"]): row for row in as_json("balance", "-o", "a.svg")["rows"]
    }
    for name, figures in {
        "random": (737 / 1260, 8 / 63, 121 / 420, 7.6262),
        "casual": (1177 / 3780, 139 / 270, 73 / 420, 8.2992),
        "2 ahead": (1177 / 3780, 139 / 270, 73 / 420, 8.2992),
        "perfect": (0, 1, 0, 9),
    }.items():
        row = rows[name, name]
        found = [row[key] for key in ("x_wins", "draws", "o_wins", "moves")]
        assert (found, row["exact"]) == (pytest.approx(figures, abs=1e-4), True)
    assert (
        rows["casual", "perfect"]["x_wins"] == rows["perfect", "casual"]["o_wins"] == 0
    )
    assert (
        len(parseString(Path("a.svg").read_text()).getElementsByTagName("rect")) == 25
    )


LOOPING = [
    ("X", {"wait": 1, "try": 2, "slip": 5}, "a"),
    ("O", {"wait": 0, "try": 3}, "b"),
    ("O", {"left": 3, "right": 4}, "c"),
    ("X", {"back": 1, "win": 4, "lose": 5}, "d"),
    ("X", {}, "won"),
    ("O", {}, "lost"),
]


def test_samples_agree_with_the_sums_where_play_can_loop(monkeypatch):
    monkeypatch.setattr("generator.strategies.matches.LONGEST_GAME", 120)
    game = sample_games.write(LOOPING)
    exact = balance(game)
    sampled = by_players(balance(game, games=400))
    for pair, row in by_players(exact).items():
        assert (row.exact, sampled[pair].games) == (True, 400)
        assert sampled[pair].x_wins == pytest.approx(
            row.x_wins, abs=2 * sampled[pair].margin
        )
    assert sampled["random", "random"].moves == pytest.approx(
        exact.rows[0].moves, rel=0.2
    )
    assert "With perfect play, X wins." in exact.report()


def test_a_game_that_is_not_listed_gets_seeded_games():
    first, again = (
        balance("mnk:3,3,3", games=150, limits=Limits(max_states=9)) for _ in "ab"
    )
    casual = by_players(first)["casual", "casual"]
    assert (first, casual.exact) == (again, False)
    assert casual.draws == pytest.approx(139 / 270, abs=casual.margin)
    perfect = by_players(first)["perfect", "casual"]
    assert (perfect.o_wins, perfect.x_wins > 0.6) == (0, True)
    assert "With perfect play, it is a draw." in first.report()


def test_a_game_with_no_work_to_spare_still_gets_a_verdict(monkeypatch):
    monkeypatch.setattr("generator.reports.balance.WORK", 10)
    monkeypatch.setattr("generator.reports.balance.LISTED_WORK", 10)
    monkeypatch.setattr("generator.reports.balance.PROVING_WORK", 10)
    said = ifprint("balance")
    assert "left out, for 4 ahead, perfect." in said
    assert "against a random player, a casual player wins" in said
    assert "random against random: X wins" in said
    assert balance(games=5).left_out == ()


@pytest.mark.parametrize(
    ("game", "sentences"),
    [
        ("tic-tac-toe", ["X is favoured by 14 points", "Skill pays: against a casual"]),
        ("nim:2,2", ["O is favoured", "With perfect play, O wins."]),
        ("nim:1,1,1", ["X is favoured by 100 points", "Skill pays little"]),
    ],
)
def test_the_conclusions_follow_the_figures(game, sentences):
    report = balance(game).report()
    assert [text for text in sentences if text not in report] == []


def test_four_ahead_sees_a_win_that_two_ahead_does_not():
    rows = by_players(balance(str(MATCHES)))
    assert rows["4 ahead", "casual"].x_wins == 1 > rows["2 ahead", "casual"].x_wins


def test_a_game_that_draws_from_random_is_shown_how_to_throw():
    moves = (
        "lambda _, s: {'go': (s[0] - random.randint(1, 6), 'X')} if s[0] > 0 else {}"
    )
    text = f"import random\nMatches.start = 99, 'X'\nMatches.moves = {moves}\n"
    Path("dice.py").write_text(MATCHES.read_text() + text)
    assert 'let turn() give "chance"' in refusal("balance", "--game", "dice.py")


def test_a_game_with_huge_states_gets_fewer_games(monkeypatch):
    monkeypatch.setattr("generator.reports.balance.WORK", 200_000)

    def games(size):
        game = SimpleNamespace(
            start=(bytes(size), 0),
            turn=lambda state: "XO"[state[1] % 2],
            moves=lambda state: {
                str(n): (state[0], 3 * state[1] + n) for n in (1, 2) if state[1] < 10**9
            },
            winner=lambda state: None,
            show=str,
        )
        return balance(game).rows[0].games

    assert games(8) > 2 * games(20_000)
