"""The three textbook programs: the move table, the rules and minimax."""

import pytest
from hypothesis import given

from generator import IfprintError, Limits, Recipe, explain, generate
from generator.catalog import load_game
from generator.strategies import STRATEGIES
from generator.strategies.minimax import PlainSearch, SparingSearch
from generator.strategies.rules import O, Program2, X
from generator.support import limits
from tests import sample_games
from tests.support import choices, compiled, ifprint, odds, pipeline_of, played, script


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("side", "XO")
@pytest.mark.parametrize("layout", ["nested", "shared"])
def test_every_strategy_takes_a_win_in_one(strategy, side, layout):
    pipeline = compiled(strategy=strategy, computer=side, layout=layout)
    game = pipeline.game.rules
    chances = 0
    for state, (_, chosen) in choices(pipeline).items():
        if any(game.winner(child) == side for child in game.moves(state).values()):
            assert game.winner(chosen) == side
            chances += 1
    assert chances > 20


def test_the_table_is_indexed_by_the_board_read_as_ternary():
    table = compiled(strategy="table").player.movetable
    assert len(table) == 19_683
    assert table[3**8] == "100020000"
    assert sum(entry is not None for entry in table) == 4520


@pytest.mark.parametrize("game", ["tic-tac-toe", "connect:3,3,3", "mnk:4,2,3,misere"])
def test_the_table_plays_as_the_solver_that_filled_it(game):
    assert choices(compiled(game, strategy="table")) == choices(compiled(game))


def test_posswin_and_make2():
    program = Program2("XX.OO....")
    assert (program.posswin(X), program.posswin(O), program.make2()) == (3, 6, 6)
    assert Program2("X........").posswin(X) == 0


@pytest.mark.parametrize(
    ("side", "prompts", "endings", "lost"), [("x", 30, 95, 0), ("o", 344, 553, 31)]
)
def test_rules_keeps_the_textbooks_flaw(side, prompts, endings, lost):
    found = odds(compiled(strategy="rules", computer=side))
    assert (found.endings, found.lost_endings) == (endings, lost)
    assert script(strategy="rules", computer=side).count("move = ask(") == prompts


def test_rules_loses_to_1_8_7_4():
    assert played(Recipe(strategy="rules"), b"1\n8\n7\n4\n")[0].endswith(b"X wins.\n")


def test_rules_takes_any_blank_when_centre_and_edges_are_gone():
    result = explain(Recipe(strategy="rules"), board=".X.OOX.X.")
    assert (result.chosen, result.rule) == ("1", "turn 6: any blank")


def test_a_loss_by_rules_is_a_warning_and_a_finding():
    assert "can be beaten" in ifprint("generate", "--strategy", "rules", "-o", "out.py")
    report = ifprint("verify", "out.py")
    assert "31 losses" in report
    assert "shortest loss comes after the moves 1, 5, 8" in report


@pytest.mark.parametrize(
    ("strategy", "game", "reason"),
    [
        ("table", "mnk:4,4,4", "43,046,721 entries"),
        ("table", "nim:1,2", "needs a board"),
        ("rules", "mnk:4,4,4", "only 3x3"),
        ("rules", "mnk:3,3,3,misere", "only 3x3"),
        ("minimax", "mnk:4,4,4", "--max-states"),
    ],
)
def test_a_strategy_says_why_it_cannot_play(strategy, game, reason):
    with pytest.raises(IfprintError, match=reason):
        generate(Recipe(game=game, strategy=strategy), "out.py")


def test_plain_minimax_visits_the_whole_tree_and_memory_each_state_once():
    game = load_game("tic-tac-toe").rules
    searches = PlainSearch(game, 10**6), SparingSearch(game, 10**6, prune=False)
    assert [search.rate(game.start) for search in searches] == [0, 0]
    assert [search.visited for search in searches] == [549_946, 5_478]


@given(sample_games.tables())
def test_no_saving_changes_a_rating(table):
    game = load_game(sample_games.write(table)).rules
    plain = PlainSearch(game, 10**6).rate(0)
    for prune in True, False:
        for remember in True, False:
            assert SparingSearch(game, 10**6, 0, prune, remember).rate(0) == plain


@pytest.mark.parametrize("game", ["tic-tac-toe", "connect:4,4,3", "nim:2,3,4,misere"])
def test_minimax_plays_the_first_of_the_quickest_wins(game):
    pipeline = compiled(game, strategy="minimax")
    solution = pipeline.solver
    for state, (move, _) in choices(pipeline).items():
        moves = pipeline.game.rules.moves(state)
        outcomes = [it.rank("O") for it in solution.values(list(moves.values()))]
        assert move == list(moves)[outcomes.index(max(outcomes))]


def test_minimax_searches_a_game_thousands_of_moves_deep():
    game = sample_games.write(sample_games.ladder(5000))
    player = pipeline_of(Recipe(game=game, strategy="minimax", computer="x")).player
    assert player.choose([0]) == [("a", 1)]
    assert player.visited == 5001


def test_minimax_stops_at_its_budget_which_max_states_raises(monkeypatch):
    monkeypatch.setattr(limits, "MINIMAX_VISITS", 1000)
    with pytest.raises(IfprintError, match="visited 1,000 states"):
        generate(Recipe(strategy="minimax"), "out.py")
    assert generate(
        Recipe(strategy="minimax"), "out.py", limits=Limits(max_states=10**6)
    )
