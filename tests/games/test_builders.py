"""Test the builders of a game's graph, in plain Python and in numpy."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import IfprintError, Limits, Recipe, solve
from generator.catalog import load_game
from generator.games.board.bitboard import BitboardGraph, _distinct
from generator.games.board.rules import Board
from generator.recipe_analysis import analysis_of
from generator.solvers.analysis import analyse
from generator.solvers.plain_graph import PlainGraph
from generator.solvers.solver import Listed
from tests import sample_games
from tests.support import pipeline_of, solved

shapes = st.tuples(st.integers(1, 5), st.integers(1, 4)).filter(
    lambda s: s[0] * s[1] < 11
)


@given(
    st.builds(
        lambda shape, *rest: Board(*shape, *rest),
        shapes,
        st.integers(1, 4),
        st.booleans(),
        st.booleans(),
    ),
    st.sampled_from(["averaged", "shortest", "most-wins"]),
    sample_games.sides,
    sample_games.decays,
    sample_games.layouts,
)
def test_both_builders_give_the_same_bytes(board, strategy, side, decay, layout):
    recipe = Recipe(
        game=board.spec, strategy=strategy, computer=side, decay=decay, layout=layout
    )
    graphs = PlainGraph(board), BitboardGraph(board)
    scripts = []
    for graph in graphs:
        analysis = analysis_of(recipe)
        analysis._solver = Listed(graph)
        scripts.append(pipeline_of(recipe, Limits(), analysis).script)
    assert graphs[0].states == graphs[1].states <= board.extent().most_states
    assert "".join(scripts[0].chunks()) == "".join(scripts[1].chunks())


@pytest.mark.parametrize("spec", ["connect:2,8,3", "connect:2,16,2", "mnk:17,1,1"])
def test_the_builders_agree_on_keys_of_32_to_64_bits(spec):
    game = load_game(spec).rules
    plain, bits = (
        Listed(build(game)).sums(0.99) for build in (PlainGraph, BitboardGraph)
    )
    assert plain.graph.states == bits.graph.states
    states = list(game.moves(game.start).values())
    assert plain.summaries(states) == bits.summaries(states)


@given(st.lists(st.integers(0, 50), min_size=1), st.sampled_from([8, 64]))
def test_distinct_keys_with_and_without_packing(numbers, bits):
    keys, places = _distinct(np.array(numbers, np.uint64), bits)
    assert keys.tolist() == sorted(set(numbers))
    assert keys[places].tolist() == numbers


def test_figures_too_large_for_64_bits_stay_exact():
    graph = solved("connect:4,4,3").sums(1).graph
    figure = graph.sweep(
        dict.fromkeys((1, 0, -1), 10**30),
        lambda _, below, n: sum(n[c] for c in below),
        lambda: 10**40,
    )
    assert figure[0] == 3_409_240 * 10**30


@pytest.mark.parametrize(
    "spec", ["mnk:4,3,3", "connect:4,4,3", "connect:5,4,4", "mnk:4,4,3"]
)
def test_the_estimate_never_refuses_a_game_that_fits(spec):
    states = solved(spec).count_states()
    assert not load_game(spec).rules.extent().exceeds(states)
    assert load_game(spec).rules.extent().exceeds(states // 100)


@pytest.mark.parametrize(
    ("spec", "states"),
    [("tic-tac-toe", 5478), ("mnk:4,3,3", 111_973), ("nim:3,4,5", 232)],
)
def test_the_limit_on_states_is_exact_and_its_advice_fits(spec, states):
    game = load_game(spec)
    assert analyse(game, states).make_listing().count_states() == states
    with pytest.raises(IfprintError, match=r"--max-states \d+ fits") as refusal:
        analyse(game, states - 1).make_listing()
    assert int(str(refusal.value).split()[-2]) >= states


@pytest.mark.parametrize(
    "spec", ["mnk:15,15,5", "connect:8,7,4", "nim:999,999,999,999", "mnk:95,95,5"]
)
def test_giants_are_refused_before_any_state_is_explored(spec, monkeypatch):
    monkeypatch.delattr(PlainGraph, "explore")
    with pytest.raises(
        IfprintError,
        match=r"at most .* --start .* --horizon .* no --max-states would fit",
    ):
        analyse(load_game(spec)).make_listing()


def test_a_board_with_a_million_rows_is_refused_by_its_size():
    with pytest.raises(IfprintError, match="1,000,000,000,000 cells"):
        solve("mnk:1000000,1000000,3")
