"""Every solver gives the same values, lengths and scripts."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import IfprintError, Limits, Recipe, solve
from generator.game.values import Value
from generator.game.wrappers import unwrapped
from generator.games.board.solving import LineSearch
from generator.recipe_analysis import analysis_of
from generator.solvers.search import Search
from generator.solvers.solver import HorizonSolver
from generator.support import limits
from generator.support.traversal import search as reachable
from tests import sample_games
from tests.support import list_states, pipeline_of, refusal


def text_of(recipe, solver):
    analysis = analysis_of(recipe)
    analysis._solver = solver(analysis.game.rules, None)
    return "".join(pipeline_of(recipe, Limits(), analysis).script.chunks())


def assert_agree(search, **flags):
    recipe = Recipe(strategy="quickest", **flags)
    game = analysis_of(recipe).game.rules
    states = [state for state, _ in reachable(game.start, game.moves, lambda _: True)]
    assert search(game, None).values(states) == list_states(game, None).values(states)
    assert text_of(recipe, search) == text_of(recipe, list_states)


@settings(max_examples=80)
@given(
    sample_games.tables(),
    st.none() | st.integers(1, 6),
    sample_games.sides,
    sample_games.layouts,
)
def test_search_and_graph_agree_on_random_games(table, horizon, side, layout):
    game = sample_games.write(table)
    assert_agree(Search, game=game, horizon=horizon, computer=side, layout=layout)


@given(sample_games.tables(loops=True), st.integers(1, 20), sample_games.sides)
def test_they_agree_where_positions_repeat_within_a_horizon(table, horizon, side):
    game = sample_games.write(table)
    assert_agree(Search, game=game, horizon=horizon, computer=side, layout="shared")


@given(sample_games.tables(loops=True), st.integers(1, 20), sample_games.sides)
def test_the_whole_games_values_serve_under_a_horizon(table, horizon, side):
    def capped(rules, most):
        return HorizonSolver(rules, list_states(unwrapped(rules), most))

    game = sample_games.write(table)
    assert_agree(capped, game=game, horizon=horizon, computer=side, layout="shared")


@settings(max_examples=100)
@given(sample_games.tables(loops=True))
def test_working_back_from_the_endings_is_minimax_with_no_end(table):
    game = analysis_of(Recipe(game=sample_games.write(table))).game.rules
    states = [state for state, _ in reachable(0, game.moves, lambda _: True)]
    expected = [
        Value(*sample_games.outcome(table, state, len(table))) for state in states
    ]
    assert list_states(game, None).values(states) == expected


@given(
    st.sampled_from(
        [
            "mnk:4,4,3",
            "mnk:4,4,4",
            "mnk:5,3,3",
            "mnk:6,2,2",
            "mnk:3,3,1",
            "connect:5,4,3",
            "connect:4,4,4",
        ]
    ),
    st.none() | st.integers(1, 6),
    sample_games.sides,
    st.randoms(),
)
def test_the_search_by_lines_leaves_out_nothing_that_matters(
    spec, horizon, side, random
):
    game = analysis_of(Recipe(game=spec)).game.rules
    state = game.start
    moves = []
    while game.free_cells(state) > 7:
        going_on = [it for it in game.moves(state).items() if game.mover(it[1])]
        if not going_on:
            horizon = min(horizon or 3, 3)
            break
        move, state = random.choice(going_on)
        moves.append(move)
    assert_agree(LineSearch, game=spec, start=moves, horizon=horizon, computer=side)


def test_a_search_knows_that_a_win_in_three_is_a_win_in_five():
    game = analysis_of(Recipe(game="mnk:4,4,3")).game.rules
    search = Search(game, None)
    assert (search.forces(0, 1, 4), search.forces(0, 1, 5)) == (False, True)
    visited = search.visited
    assert (search.forces(0, 1, 9), search.forces(0, 1, 3)) == (True, False)
    assert search.visited == visited


def test_a_search_goes_thousands_of_moves_deep():
    game = analysis_of(
        Recipe(game=sample_games.write(sample_games.ladder(3000)))
    ).game.rules
    assert Search(game, None).values([0]) == [Value(-1, 3000)]


def test_a_search_stops_at_its_limit_which_max_states_lifts(monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_VISITS", 100)
    position = {"game": "connect:9,9,4", "horizon": 7, "start": "4,4,5"}
    with pytest.raises(IfprintError, match=r"visited 100 states.*--max-states"):
        solve(**position)
    assert solve(**position, limits=Limits(max_states=10**6)).states is None


def test_forgetting_changes_no_answer(monkeypatch):
    position = {"game": "connect:9,9,4", "horizon": 6, "start": "4,4,5"}
    expected = solve(**position)
    monkeypatch.setattr("generator.solvers.search.REMEMBERED", 10)
    assert solve(**position) == expected


@pytest.mark.parametrize("start", [[], ["--start", "113"]])
@pytest.mark.parametrize("strategy", ["quickest", "minimax", "averaged"])
def test_a_hopeless_game_is_refused_with_the_ways_out(start, strategy):
    message = refusal(
        "generate", "--game", "mnk:15,15,5", "--strategy", strategy, *start
    )
    assert "--start" in message
    assert "--horizon" in message
