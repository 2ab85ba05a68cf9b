"""These tests check that a verdict says just what was shown."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator import IfprintError, Limits, grade
from generator.catalog import open_game
from generator.grading.asking import NARROW
from generator.solvers.analysis import analyse
from tests.grading.test_class import CACHED
from tests.grading.test_grade import player
from tests.support import ifprint, refusal, slow

START = "1,5"
GAME = open_game("tic-tac-toe", "", START, None)
SOLVER = analyse(GAME).solver
CONDITIONS = {
    "position": "True",
    "order": "position.history == {line}",
    "memory": "seen == {boards}",
    "chance": "random.random() < 0.3",
    "a coin of its own": "coin.random() < 0.4",
}


def chances_to_err():
    """Yield each game in which the perfect O could blunder, with the boards it has seen."""
    rules = GAME.rules
    games = [(GAME.rules.start, [], [])]
    for state, line, boards in games:
        moves = rules.moves(state)
        if rules.mover(state) == "O":
            boards = [*boards, GAME.marks(state)]
            [value] = SOLVER.worths([state])
            keeps = [move for move in moves if SOLVER.worths([moves[move]]) == [value]]
            yield from ((line, boards, move) for move in moves if move not in keeps)
            moves = {keeps[0]: moves[keeps[0]]}
        games += [(to, [*line, move], boards) for move, to in moves.items()]


@pytest.mark.parametrize(
    "kind",
    ["position", slow("order"), slow("memory"), "chance", slow("a coin of its own")],
)
@settings(max_examples=2)
@given(st.sampled_from(list(chances_to_err())[::-1]))
def test_a_planted_mistake_is_found(kind, chance):
    line, boards, move = chance
    condition = CONDITIONS[kind].format(line=line, boards=boards)
    name = player(
        f"seen.append(position.board); return {move} if position.board == {boards[-1]!r}"
        f" and {condition} else best(position)[0]",
        f"{CACHED}\nseen, coin = [], random.Random()",
    )
    assume("coin" not in condition or boards[-1].count(".") <= NARROW)
    assert grade(name, computer="o", start=START).sides[0].blunders == 1


def test_the_time_of_a_program_that_the_player_starts_counts():
    busy = "import time\\nwhile time.process_time() < 2.5: pass"
    name = player(
        f"subprocess.run([sys.executable, '-c', '{busy}']); return 6",
        "import subprocess, sys",
    )
    with pytest.raises(IfprintError, match=r"takes over 0\.5 seconds"):
        grade(name, computer="o", start="1,5,9,2,8,7,3", limits=Limits(timeout=0.5))


def test_one_disagreement_shows_one_board():
    report = ifprint(
        "grade", "rules", "--computer", "o", "--against", "minimax", status=1
    )
    assert report.count(" | ") == 6 and "where minimax would play" in report


def test_a_game_too_big_to_go_through_names_games():
    flags = "--against", "minimax", "--lookahead", "2", "--game", "connect4"
    assert "--games" in refusal("grade", player("return 1"), *flags)
