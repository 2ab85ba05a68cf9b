"""Averaged scores and other sums, held to figures from a separate solver in exact fractions."""

from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given

from generator import Recipe
from generator.game.positions import find_position
from generator.game.values import SIGN, value_of
from generator.reports.odds import rate
from generator.solvers.scores import ONE
from tests import sample_games
from tests.support import compiled, pipeline_of, solved


@pytest.mark.parametrize(
    ("game", "states", "games", "value"),
    [
        ("tic-tac-toe", 5_478, 255_168, "draw"),
        ("connect:4,4,3", 41_750, 3_409_240, "X"),
        ("mnk:4,3,3", 111_973, 151_188_768, "X"),
        ("connect:4,4,4", 161_029, 47_982_540, "draw"),
        ("connect:5,4,4", 3_945_711, None, "draw"),
        ("mnk:4,4,3", 6_036_001, None, "X"),
        ("mnk:4,4,4", 9_722_011, None, "draw"),
    ],
)
def test_states_games_and_value(game, states, games, value):
    solution = solved(game)
    start = [solution.rules.start]
    assert solution.count_states() == states
    assert value_of(solution.worths(start)[0]) == value
    if games:
        graph = solution.sums(1).graph
        counts = graph.sweep(
            dict.fromkeys((1, 0, -1), 1),
            lambda _, below, n: sum(n[c] for c in below),
            lambda: 2**40,
        )
        assert graph.look_up(counts, start) == [games]


@pytest.mark.parametrize(
    ("board", "score", "value"),
    [
        (".........", 0.775175, "draw"),
        ("X........", 0.589214, "draw"),
        (".X.......", -0.621377, "draw"),
        ("....X....", 0.783006, "draw"),
        ("X...O....", 0.595165, "draw"),
        ("XO.......", 0.950990, "X"),
        ("XO..O...X", 0.607250, "draw"),
        ("X.O.O...X", 0.970299, "X"),
    ],
)
def test_averaged_scores_of_tic_tac_toe(board, score, value):
    pipeline = compiled()
    [rating] = rate(pipeline, [find_position(pipeline.game, None, board)[0]])
    assert (rating.score, rating.value) == (score, value)


@given(sample_games.tables())
def test_fixed_point_scores_agree_with_exact_fractions(table):
    @cache
    def score(state):
        side, moves, _ = table[state]
        if not moves:
            return SIGN[side]
        below = [score(child) for child in moves.values()]
        best = max(below) if side == "X" else min(below)
        mean = Fraction(sum(below), len(below))
        return Fraction(4, 5) * (best if 2 * abs(best) >= 1 else mean)

    pipeline = pipeline_of(Recipe(game=sample_games.write(table), decay=0.8))
    solution = pipeline.solver
    sums = pipeline.sums
    assert sums.graph.look_up(sums.scores, [0])[0] / ONE == pytest.approx(
        score(0), abs=1e-9
    )
    assert solution.worths([0]) == [sample_games.value(table)]
