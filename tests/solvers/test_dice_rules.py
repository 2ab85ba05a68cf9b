"""What holds for every game with dice: its scale, its cost, and that the computer gets on."""

from random import Random

import pytest

from generator import Recipe, balance, explain, solve
from generator.catalog import load_game
from generator.game.values import loss_of
from generator.recipe_analysis import analysis_of
from generator.solvers.dice.arena import arena_of
from generator.solvers.dice.elimination import eliminate
from generator.solvers.dice.solver import solve_arena
from generator.strategies.player import Setup
from generator.strategies.quickest import Quickest
from generator.strategies.slips import Habit, Slips
from generator.support.traversal import DepthFirst
from tests.support import ifprint, refusal
from tests.worth_games import (
    ending,
    guaranteed,
    plans,
    random_table,
    throw,
    write,
)


@pytest.fixture
def only_sweeps(monkeypatch):
    """Fail if the solver needs elimination, whose cost grows much faster than the game."""
    monkeypatch.setattr("generator.solvers.dice.solver.FEW_NODES", 0)
    monkeypatch.setattr("generator.solvers.dice.solver.eliminate", None)


def tangle(seed, payoffs, size=200):
    """Return a random game in which sides can wait, and some play never ends."""
    random = Random(seed)
    table = []
    for state in range(size):
        mover = random.choice(["X", "O", "chance"])
        moves = {move: random.randrange(size) for move in "ab"}
        kind = random.random() if state else 1
        if kind < 0.02:
            moves = {"a": state}
        elif kind < 0.2 and mover != "chance":
            moves["wait"] = state
        row = mover, moves, dict.fromkeys(moves, 1)
        table.append(ending(random.choice(payoffs)) if 0.2 < kind < 0.3 else row)
    table[0] = throw(**{f"t{state}": (state, 1) for state in range(1, 9)})
    return table


def outlook(table):
    """Return each state's worth and best moves, and the moves that give something away."""
    solver = analysis_of(Recipe(game=write(table))).solver
    states = list(solver.listed_states())
    worths = dict(zip(states, solver.worths(states)))
    choosing = [state for state in states if table[state][0] in ("X", "O")]
    best = [list(filter(is_best, moves)) for moves, is_best in solver.options(choosing)]
    blunders = [
        (state, move)
        for state in choosing
        for move, child in table[state][1].items()
        if loss_of(table[state][0], worths[state], worths[child])
    ]
    assert not {(s, moves[0]) for s, moves in zip(choosing, best)} & set(blunders)
    return list(worths.values()), best, blunders


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.usefixtures("only_sweeps")
def test_scaling_the_payoffs_scales_the_worths_and_nothing_else(seed):
    payoffs = [[1, -1], [9973, -10_000, 17, -1]][seed % 2]
    factor = Random(seed).randrange(1000, 100_000)
    worths, *moves = outlook(tangle(seed, payoffs))
    scaled, *same = outlook(tangle(seed, [factor * payoff for payoff in payoffs]))
    assert scaled == pytest.approx([factor * worth for worth in worths], rel=1e-9)
    assert same == moves


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.usefixtures("only_sweeps")
def test_sweeps_alone_solve_a_game_in_which_some_play_never_ends(seed):
    table = tangle(seed, [[1, -1], [100_000, -99_999]][seed % 2], size=100)
    signs = {"X": 1, "O": -1, "chance": 0}
    numbers = [signs[mover] if mover else payoff for mover, _, payoff in table]
    arena = arena_of(numbers, [list(moves.values()) for _, moves, _ in table], {})
    swept = solve_arena(arena)
    exact = eliminate(arena, swept, 10**8)
    assert (abs(swept.worths - exact.worths) <= 1e-8 * swept.scales).all()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.usefixtures("only_sweeps")
def test_sweeps_alone_give_the_balance_of_such_a_game(seed):
    game = write(tangle(seed, [1, -1], size=60), points=False)
    report = balance(game)
    perfect = report.row("perfect", "perfect")
    assert all(row.exact for row in report.rows)
    assert perfect.x_wins - perfect.o_wins == pytest.approx(solve(game).worth, abs=1e-6)


def test_the_computer_stops_rather_than_wait_and_throw():
    table = [("X", {"wait": 1, "stop": 2}, None), throw(a=(0, 1), b=(0, 1)), ending(0)]
    recipe = Recipe(game=write(table, points=False), computer="x")
    assert explain(recipe).chosen == "stop"


def is_sure_to_stop(table, plan):
    """Tell whether X's plan is sure to lead from the start to an ending, or to O's turn."""

    def children(state):
        mover, moves, _ = table[state]
        return {"X": [plan.get(state)], "chance": moves.values()}.get(mover, ())

    def reached(state):
        return DepthFirst([state], children).order

    return all(
        any(not children(later) for later in reached(state)) for state in reached(0)
    )


def idle_games(payoffs):
    """Yield random games in which X can wait and throw, each with its computer."""
    for seed in range(150):
        movers = ["X", "X", "chance", "chance"]
        table = random_table(Random(seed), 7, movers, payoffs, loops=True, width=2)
        table[0] = throw(begin=(1, 1))
        game = load_game(write(table, points=False), "")
        analysis = analysis_of(Recipe(game="game.py"))
        own = [s for s in analysis.solver.listed_states() if table[s][0] == "X"]
        computer = Quickest(Setup(analysis, "X", "quickest", 1, None, None, 1000))
        yield table, own, computer, Slips(game, "X", computer, analysis.solver)


def test_among_moves_of_equal_worth_the_computer_takes_one_that_gets_on():
    tried = 0
    for table, own, computer, _ in idle_games([0, 0, 1, -1]):
        for held in None, {n for n, row in enumerate(table) if row[0] == "chance"}:
            plan = dict(zip(own, [child for _, child in computer.choose(own, held)]))
            if not is_sure_to_stop(table, plan):
                worth = guaranteed(table, plan)
                stopping = [p for p in plans(table, "X") if is_sure_to_stop(table, p)]
                assert all(
                    guaranteed(table, other) < worth for other in stopping
                ), table
                tried += 1
    assert tried


def test_no_slip_makes_the_computer_throw_for_ever():
    for table, own, _, slips in idle_games([0, 1]):
        stops = []
        for habit in Habit(0), Habit(0.5), Habit(3):
            plan = dict(zip(own, [child for _, child in slips.choose(own, habit)]))
            stops.append(is_sure_to_stop(table, plan))
        assert all(stops) or not stops[0], table


def test_a_script_that_would_throw_for_ever_is_refused():
    table = [("X", {"wait": 1, "stop": 2}, {}), throw(a=(0, 1), b=(0, 1)), ending(-1)]
    flags = "generate", "--game", write(table), "--computer", "x", "-o", "s.py"
    assert "throwing for ever" in refusal(*flags)
    ifprint(*flags, "--horizon", 4)
