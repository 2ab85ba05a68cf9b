"""The ranked strategies, held to figures from a separate solver in exact fractions."""

from fractions import Fraction

import pytest
from hypothesis import given

from generator import Recipe, explain, generate, verify
from generator.collapse import walk_prompts
from generator.game.values import SIGN
from tests import sample_games
from tests.support import choices, compiled, odds, pipeline_of, played, slow

DECAYS = [0.000001, 0.001, 0.1, 0.5, 0.8, 0.99, 1]


def chance(figure):
    if isinstance(figure, float):
        return pytest.approx(figure, abs=0.5 * 10 ** -len(str(figure)[2:]))
    return Fraction(figure)


@pytest.mark.parametrize(
    ("game", "side", "prompts", "endings", "lines", "wins", "fewest", "most"),
    [
        ("tic-tac-toe", "o", 223, 457, 1583, "866/945", 1583, "866/945"),
        ("tic-tac-toe", "x", 21, 76, 215, "95/96", 200, "191/192"),
        ("mnk:3,3,3,misere", "o", 611, 853, 3539, "944/945", 3539, "944/945"),
        ("mnk:3,3,3,misere", "x", 225, 360, 1395, "29/48", 1395, "29/48"),
        ("connect:4,4,3", "o", 285, 446, 1747, 0.9559, 609, 0.982585),
        ("connect:4,4,3", "x", 12, 36, 108, 1, 108, 1),
        ("connect:4,4,4", "o", 4583, 3164, 20_077, 0.93, 11_339, 0.966393),
        ("connect:4,4,4", "x", 1630, 1480, 7850, 0.8825, 2916, 0.927757),
    ],
)
def test_collapsed_trees(game, side, prompts, endings, lines, wins, fewest, most):
    averaged = odds(compiled(game, computer=side))
    assert (averaged.endings, averaged.lines) == (endings, lines)
    written = "".join(compiled(game, computer=side).script.chunks())
    assert written.count("move = ask(") == prompts
    assert averaged.win == chance(wins)
    assert odds(compiled(game, computer=side, strategy="shortest")).lines == fewest
    assert odds(compiled(game, computer=side, strategy="most-wins")).win == chance(most)


@pytest.mark.parametrize(
    ("game", "side", "averaged", "fewest"),
    [
        ("connect:5,4,4", "o", 153_101, 143_577),
        ("connect:5,4,4", "x", 196_364, 44_361),
        ("mnk:4,4,3", "o", 16_867, 6_099),
        ("mnk:4,4,3", "x", 438, 438),
        ("mnk:4,4,4", "o", 8_687_627, 1_718_235),
        ("mnk:4,4,4", "x", 908_480, 174_142),
    ],
)
def test_lines_on_big_boards(game, side, averaged, fewest):
    for strategy, lines in ("averaged", averaged), ("shortest", fewest):
        player = compiled(game, computer=side, strategy=strategy).player
        assert player.sums.graph.look_up(player.lines, [0]) == [lines]


@pytest.mark.parametrize("decay", DECAYS)
def test_a_win_in_one_is_taken_before_a_later_win(decay):
    assert explain(Recipe(decay=decay), board="XOX.O.X..").chosen == "8"


@pytest.mark.parametrize("decay", DECAYS)
@pytest.mark.parametrize("side", "xo")
def test_no_decay_loses_or_misjudges_a_finished_board(decay, side):
    pipeline = compiled(decay=decay, computer=side)
    assert odds(pipeline).loss == 0
    tree = pipeline.tree
    results = set()
    for stop in (r.stop for p in tree.prompts.values() for r in tree.replies(p)):
        cells = "".join(pipeline.game.marks(stop.state))
        lines = [cells[n : n + 3] for n in (0, 3, 6)] + [cells[n::3] for n in range(3)]
        lines += [cells[::4], cells[2:7:2]]
        winner = next((side for side in "XO" if side * 3 in lines), None)
        assert bool(stop.moves) == ("." in cells and not winner)
        if not stop.moves:
            assert tree.scene(stop).result == (f"{winner} wins." if winner else "Draw.")
            results.add(winner)
    assert results == {side.upper(), None}


def test_a_script_calls_a_line_on_a_full_board_a_win():
    answers = b"1\n2\n3\n4\n5\n6\n8\n7\n9\n"
    assert played(Recipe(computer="none"), answers)[0].endswith(b"O | X | X\nX wins.\n")


@pytest.mark.parametrize("decay", DECAYS)
def test_a_win_on_the_last_free_cell_is_a_win(decay):
    [move] = explain(Recipe(decay=decay, computer="x"), board="XOXOXOOX.").moves
    assert (move.value, move.score) == ("X", 1)


@pytest.mark.parametrize("decay", [0.99, 1])
@pytest.mark.parametrize("game", ["connect:4,4,3", "mnk:4,3,3", "nim:3,5,7"])
def test_a_lost_game_is_made_to_last(game, decay):
    pipeline = compiled(game, decay)
    solution = pipeline.solver
    lost = 0
    for state, (_, chosen) in choices(pipeline).items():
        if solution.worths([state]) == [1]:
            options = [chosen, *pipeline.game.rules.moves(state).values()]
            lengths = [outcome.length for outcome in solution.values(options)]
            assert lengths[0] == max(lengths)
            lost += len(set(lengths)) > 1
    assert lost


@given(
    sample_games.tables(),
    sample_games.general_strategies,
    sample_games.sides,
    sample_games.decays,
    sample_games.layouts,
)
def test_the_collapsed_tree_keeps_the_exact_value(table, strategy, side, decay, layout):
    game = sample_games.write(table)
    recipe = Recipe(
        game=game, strategy=strategy, computer=side, decay=decay, layout=layout
    )
    pipeline = pipeline_of(recipe)
    opening = pipeline.opening
    tree = pipeline.tree
    below = [r for p in walk_prompts([opening]).order for r in tree.replies(p)]
    for reply in opening, *below:
        before, after = (
            sample_games.value(table, s.state) for s in (reply, reply.stop)
        )
        assert before == after


@given(sample_games.tables(), sample_games.sides)
def test_shortest_and_most_wins_are_the_best_of_all_sound_scripts(table, side):
    def reachable(state):
        """Return every (lines, chance) that some choice of value-keeping moves gives."""
        mover, moves, _ = table[state]
        if not moves:
            return {(2, Fraction(SIGN[mover] == SIGN[side.upper()]))}
        if mover == side.upper():
            value = sample_games.value(table, state)
            sound = [n for n in moves.values() if sample_games.value(table, n) == value]
            return set().union(*map(reachable, sound))
        sums = {(3, 0)}
        for below in map(reachable, moves.values()):
            sums = {(a + b, p + q / len(moves)) for a, p in sums for b, q in below}
        return sums

    lines, chances = zip(*reachable(0))
    game = sample_games.write(table)
    shortest, most = (
        odds(pipeline_of(Recipe(game=game, computer=side, strategy=strategy)))
        for strategy in ("shortest", "most-wins")
    )
    assert (shortest.lines, most.win) == (min(lines), max(chances))


@pytest.mark.parametrize(
    ("game", "goal"),
    [
        ("tic-tac-toe", 1150),
        slow("connect:4,4,4", 5500),
        pytest.param("mnk:4,4,4", 600_000, marks=pytest.mark.giant),
    ],
)
def test_shortest_shares_positions_and_still_verifies(game, goal):
    summary = generate(
        Recipe(game=game, strategy="shortest", layout="shared"), "out.py"
    )
    assert summary.lines < goal
    result = verify("out.py")
    assert (result.fault, result.losses) == (None, 0)
