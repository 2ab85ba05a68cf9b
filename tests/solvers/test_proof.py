"""The search for a proof, held to the solver that lists every state."""

import signal
import threading
import time
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import (
    IfprintError,
    Recipe,
    check,
    explain,
    generate,
    grade,
    solve,
    tree,
    verify,
)
from generator.catalog import load_game, open_game
from generator.solvers.proof import search as turns
from generator.solvers.proof import table
from generator.solvers.proof.solver import Proof
from generator.support import progress
from generator.support.stack import call_with_depth
from generator.support.traversal import search
from tests import sample_games
from tests.support import (
    ROOT,
    as_json,
    ifprint,
    list_states,
    played,
    refusal,
    script,
    slow,
    solved,
)

EXAMPLES = ROOT / "docs" / "examples"
MANCALA = f"{EXAMPLES}/mancala.py:4,3"


def tangle(random, loops):
    """Return a game with draws and double moves, and many ways to each state."""
    size = random.randint(2, 60)
    rows = []
    for n in range(size):
        ends = n == size - 1 or random.random() < 0.2
        targets = [
            random.randint(max(0, n - 6) if loops else n + 1, min(n + 9, size - 1))
            for _ in range(0 if ends else random.randint(1, 4))
        ]
        rows.append(
            (
                random.choice(["X", "O", *[None] * ends]),
                dict(zip("abcd", targets)),
                f"at {n}",
            )
        )
    return rows


@settings(max_examples=400)
@given(
    st.randoms(use_true_random=True),
    st.booleans(),
    st.sampled_from([(True, 1000), (True, 1), (False, 1000)]),
    st.booleans(),
)
def test_it_agrees_with_the_listing_on_random_games(random, loops, lead, hinted):
    rules = load_game(sample_games.write(tangle(random, loops))).rules
    if hinted:
        rules.guide = rules.guide._replace(
            hint=lambda state: Random(state).uniform(-9, 9)
        )
    states = [state for state, _ in search(0, rules.moves, lambda _: True)]
    random.shuffle(states)
    with pytest.MonkeyPatch.context() as patch:
        # Short turns, so that each way takes up what the other left.
        patch.setattr(table, "VISITS_PER_CHECK", 4)
        patch.setattr(turns, "FIRST_TURN", 4)
        patch.setattr(turns, "GROWTH", 20)
        patch.setattr(turns, "MOST_OVERLAP", 1 if lead[0] else -1)
        patch.setattr(turns, "LEAD", lead[1])
        found = Proof(rules, 500_000).worths(states)
    assert found == list_states(rules, None).worths(states)


@settings(max_examples=100)
@given(st.randoms(use_true_random=True), st.booleans(), sample_games.sides)
def test_its_script_never_gives_value_away_nor_wanders(random, loops, side):
    game = sample_games.write(tangle(random, loops))
    try:
        generate(
            Recipe(game=game, strategy="proof", computer=side, layout="shared"),
            "out.html",
        )
    except IfprintError as error:
        assert "would move for ever" in str(error)
        with pytest.raises(IfprintError, match="would move for ever"):
            script(game=game, strategy="quickest", computer=side, layout="shared")
    else:
        assert verify("out.html").fault is None


@pytest.mark.parametrize(
    ("game", "value"),
    [
        ("tic-tac-toe", "draw"),
        ("morris", "X"),
        slow("vanishing", "X"),
        ("hexapawn", "O"),
        ("mnk:4,4,3", "X"),
        (f"{EXAMPLES}/chomp.py:4,5", "X"),
    ],
)
def test_quick_gives_the_value_and_an_opening_that_keeps_it(game, value):
    quick = as_json("solve", "--quick", "--game", game)
    whole = solve(game)
    assert (quick["value"], quick["states"]) == (value, None)
    assert set() < set(quick["best_openings"]) <= set(whole.best_openings)
    assert {(it["move"], it["value"]) for it in quick["openings"]} <= {
        it[:2] for it in whole.openings
    }


def test_a_game_past_the_limit_is_searched_and_proof_is_its_default():
    flags = "--game", MANCALA, "--max-states", "30000"
    assert "too big to list, so it is searched for a proof; solve --quick" in ifprint(
        "solve", *flags
    )
    ifprint("generate", *flags, "--computer", "x", "-o", "a.py")
    assert Path("a.py").read_text() == script(
        game=MANCALA, computer="x", strategy="proof"
    )
    assert "the win is proved" in ifprint("verify", "a.py", "--game", MANCALA)


def test_every_command_takes_it():
    recipe = Recipe(game=f"{EXAMPLES}/mancala.py", strategy="proof", computer="x")
    assert b"South sows" in played(recipe, b"")[0]
    assert explain(recipe).rule == "the smallest proof of a win"
    assert "South wins" in tree(recipe, depth=1).text
    assert grade("proof").perfect


def test_the_bytes_depend_on_no_hash_seed():
    assert check(Recipe(game="mnk:4,4,3", strategy="proof", computer="x"), runs=2).ok


def test_a_built_in_board_past_the_listing_is_solved():
    assert solve("mnk:5,5,3").value == "X"


@pytest.mark.giant
def test_a_game_that_is_slow_only_to_list_is_quick():
    assert solve("nim:10000").best_openings == ("a10000",)
    assert solve("morris", horizon=10**9).best_openings == ("5",)


def test_a_search_goes_thousands_of_moves_deep():
    assert solve(sample_games.write(sample_games.ladder(3000)), quick=True).value == "O"


def test_a_refusal_names_what_would_work():
    message = refusal("solve", "--quick", "--game", "mnk:4,4,4", "--max-states", "999")
    assert all(
        it in message for it in ("--start", "--horizon", "--lookahead", "--max-states")
    )


def test_a_good_hint_saves_visits_and_a_wrong_one_only_costs_them():
    rules = load_game("mnk:4,3,3").rules
    visits = []
    listed = solved("mnk:4,3,3")
    for sign in 1, -1:
        rules.guide = rules.guide._replace(
            hint=lambda state, sign=sign: sign * listed.worths([state])[0]
        )
        solver = Proof(rules)
        assert solver.worths([0]) == [1]
        visits.append(len(solver.data()))
    assert visits[0] < visits[1]


@pytest.mark.parametrize(
    ("name", "ours"),
    [("Hexapawn,size=(3,3)", "hexapawn"), ("Nim,piles=(1,2,3)", "nim:1,2,3,misere")],
)
def test_the_adapter_runs_easyais_games_unchanged(name, ours):
    game = f"{EXAMPLES}/from_easyai.py:{name}"
    theirs, own = (
        sorted(it[1:] for it in solve(each).openings) for each in (game, ours)
    )
    assert theirs == own
    generate(Recipe(game=game), "a.py")
    assert verify("a.py", game=game).fault is None


def test_the_shops_mancala_plays_as_the_plain_example():
    plain, shop = (solve(f"{EXAMPLES}/{it}mancala.py:3,2") for it in ("", "shop_"))
    assert [it[:2] for it in shop.openings] == [it[:2] for it in plain.openings]


def test_a_search_goes_on_where_memory_was_freed_in_a_pause(monkeypatch):
    rules = load_game(f"{EXAMPLES}/shop_mancala.py:4,3").rules
    [value] = Proof(rules).worths([rules.start])
    monkeypatch.setattr(turns, "GROWTH", 20)
    monkeypatch.setattr(turns, "FIRST_TURN", 64)
    monkeypatch.setattr("generator.solvers.proof.proof_numbers.KEPT_WORK", 200)
    assert Proof(rules).worths([rules.start]) == [value]


def test_it_gives_up_the_turn_where_it_could_wait_for_ever():
    game = sample_games.write(
        [
            ("O", {"wait": 1, "go": 2}, "a"),
            ("O", {"on": 0}, "b"),
            ("X", {"back": 0}, "c"),
        ]
    )
    assert b"O plays go." in played(Recipe(game=game, strategy="proof"), b"")[0]


@pytest.mark.parametrize(
    "game", [slow("nim:" + ",".join(["10000"] * 26)), "mnk:100,100,5"]
)
def test_a_hopeless_wide_game_is_refused_at_its_first_state(game, monkeypatch):
    opened = []
    open_ = table.TranspositionTable.expand
    monkeypatch.setattr(
        table.TranspositionTable,
        "expand",
        lambda *given: opened.append(0) or open_(*given),
    )
    assert "--horizon" in refusal("solve", "--game", game)
    assert len(opened) == 1


HEURISTIC = """from easyAI.games import TicTacToe

class Centre(TicTacToe):
    def scoring(self):
        return -100 if self.lose() else {0: 0, self.current_player: 3}.get(self.board[4], -3)

class OnlyScores:
    __init__, possible_moves = TicTacToe.__init__, TicTacToe.possible_moves
    make_move, show, play_move = TicTacToe.make_move, TicTacToe.show, TicTacToe.play_move
    switch_player, opponent_index = TicTacToe.switch_player, TicTacToe.opponent_index

    def is_over(self):
        return TicTacToe.lose(self) or not self.possible_moves()

    def scoring(self):
        return -100 if TicTacToe.lose(self) else self.board[4]
"""


def test_the_adapter_takes_no_heuristic_for_a_result():
    Path("theirs.py").write_text(HEURISTIC)
    Path("adapter.py").write_text((EXAMPLES / "from_easyai.py").read_text())
    for game in "Centre", "OnlyScores,win_score=100":
        assert solve(f"adapter.py:theirs.{game}", start="5,1").value == "draw"
    assert "win_score" in refusal("solve", "--game", "adapter.py:theirs.OnlyScores")


def test_a_horizon_keeps_what_the_game_tells_a_search():
    game = open_game("tic-tac-toe", "", "1,4,2,5", 3)
    assert list(game.rules.guide.options(game.rules.start)) == ["3"]


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="needs POSIX signals")
def test_ctrl_c_stops_a_deep_search_before_its_caller_goes_on():
    stopped = []

    def slow_search():
        try:
            time.sleep(0.05)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            for visits in range(300):
                time.sleep(0.01)
                progress.report("proving", visits, "states")
        except KeyboardInterrupt:
            stopped.append(True)

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            call_with_depth(1000, slow_search)
    finally:
        signal.signal(signal.SIGINT, usual)
    assert stopped
