"""Shortest solutions, `--spare`, and books of levels."""

import runpy
import sys
from contextvars import copy_context
from itertools import accumulate, product
from pathlib import Path
from random import Random

import pytest

from generator import Recipe, check, diff, generate, grade, solve, verify
from generator.game.goals import POINTS, SOLVE
from generator.game.values import Shares, Value
from generator.plan import plan
from generator.recipe_analysis import analysis_of
from generator.solvers.plain_graph import PlainGraph
from generator.support import progress
from generator.support.report import in_figures
from tests.support import ROOT, as_json, ifprint, played, refusal, run
from tests.worth_games import ending, random_table, write

SOKOBAN = ROOT / "docs" / "examples" / "sokoban.py"
#: It has no end of states. It is solved at 9 or -9.
COUNTING = """class Counting:
    solitaire, start = True, (0, ())
    def moves(self, s):
        steps = {} if abs(s[0]) == 9 else {"a": 1, "b": 2, "c": -3}
        return {m: (s[0] + n, (*s[1], m)) for m, n in steps.items()}
    def winner(self, s): return "X"
    def show(self, s): return str(s)
game = Counting()
"""


def solutions(table, most):
    """Find every solution of up to so many moves, by trying all lines."""
    lines = [(0, ())]
    for state, line in lines:
        if len(line) < most:
            lines += [(n, (*line, move)) for move, n in table[state][1].items()]
    return [line for state, line in lines if table[state] == ending(1)]


@pytest.mark.parametrize("seed", range(30))
def test_listing_and_breadth_first_agree_with_trying_every_line(seed):
    table = random_table(Random(seed), 14, "X", [0, 1], loops=True)
    game = write(table, points=False, solitaire=True)
    every = solutions(table, 7)
    shortest = [line for line in every if len(line) == len(every[0])]
    for found in solve(game), solve(game, quick=True):
        if every:
            assert (found.length, found.solutions) == (len(every[0]), len(shortest))
            assert set(found.best_openings) == {line[0] for line in shortest}
        else:
            assert found.solutions == 0 or found.length > 7
    if every:
        timed = solve(game, horizon=7, quick=True)
        assert set(timed.best_openings) == {line[0] for line in shortest}
        assert {o.move for o in timed.openings if o.worth} <= {
            line[0] for line in every
        }
        generate(Recipe(game=game, spare=2, puzzle=True), "a.html")
        allowed = solutions(table, len(every[0]) + 2)
        assert verify("a.html").wins == len(allowed)


def test_a_game_with_no_end_of_states_is_solved_and_compiled():
    Path("g.py").write_text(COUNTING)
    found = as_json("solve", "--game", "g.py", "--max-states", 1000)
    assert (found["length"], found["solutions"], found["states"]) == (3, 1, None)
    ifprint(
        "generate",
        "--game",
        "g.py",
        "--spare",
        2,
        "--puzzle",
        "-o",
        "s.py",
        "--max-states",
        1000,
    )
    assert "solve it in at most 5 moves" in Path("s.py").read_text()
    sums = [
        list(accumulate(line))
        for n in (3, 4, 5)
        for line in product((1, 2, -3), repeat=n)
    ]
    assert verify("s.py").wins == sum(
        list(map(abs, s)).count(9) == 1 and abs(s[-1]) == 9 for s in sums
    )
    ifprint("generate", "--game", "g.py", "--max-states", 1000, "-o", "s.py")
    said = run([sys.executable, "s.py"], b"a\na\na\n").stdout
    assert said.endswith(b"Out of moves.\nNot solved.\n")


def test_spare_is_only_for_a_solitaire():
    assert "is for a solitaire" in refusal("generate", "--spare", 1)


def test_a_longer_solution_is_not_perfect():
    table = [("X", {"far": 1, "near": 2}, {}), ("X", {"on": 2}, {}), ending(1)]
    Path("p.py").write_text("def choose(position):\n    return position.moves[0]\n")
    result = grade("p.py", write(table, points=False, solitaire=True))
    assert "It takes 2 moves, where the shortest solution takes 1." in result.report()
    assert not result.perfect and "loss" not in result.report()


def test_a_level_with_no_solution_leaves_a_gap(monkeypatch):
    monkeypatch.setattr("generator.checks.check.move_order.SEEDS", 2)
    Path("sokoban.py").write_text(SOKOBAN.read_text(encoding="utf-8"), encoding="utf-8")
    Path("sokoban.txt").write_text(
        "#####\n#$@.#\n#####\n\nEasy\n######\n# @$.#\n######\n"
    )
    book = as_json("solve", "--game", "sokoban.py")
    [level] = book["puzzles"]
    assert (level["number"], level["length"], level["keys"]) == (2, 1, ["right"])
    assert "no solution" in book["left_out"][0]["reason"]
    for name in "a.py", "a.html":
        generate(Recipe(game="sokoban.py", spare=1, coach=True), name)
    assert diff("a.py", "a.html").same and check(Recipe(game="sokoban.py"), runs=2).ok
    said = played(Recipe(game="sokoban.py", spare=1), b"2\nleft\n")[0].decode()
    assert said.endswith("That leaves no solution in time.\nNot solved.\n")
    assert "is a book" in refusal("balance", "--game", "sokoban.py")


def test_a_list_may_hold_puzzles_for_two():
    matches = (ROOT / "docs" / "examples" / "matches.py").read_text()
    starts = (
        "game[0].start, game[1].start, game[2].start = (5, 'O'), (4, 'X'), (6, 'X')"
    )
    Path("m.py").write_text(f"{matches}game = [Matches() for _ in 'abc']\n{starts}\n")
    found = [(p.number, p.side, p.keys) for p in solve("m.py").puzzles]
    assert found == [(1, "O", ("1",)), (3, "X", ("2",))]
    for name in "a.py", "a.html":
        generate(Recipe(game="m.py"), name)
        assert verify(name).fault is None


def test_a_page_of_a_solitaire_offers_its_solution(page):
    table = [("X", {"bad": 1, "good": 2}, {}), ending(0), ending(1)]
    generate(
        Recipe(game=write(table, points=False, solitaire=True)), path := Path("a.html")
    )
    page.goto(path.resolve().as_uri())
    for words in "bad", "Solution", "Next move":
        page.locator("a:visible", has_text=words).press("Enter")
    page.get_by_text("The solution: good.").wait_for()
    assert page.locator("h2:visible").inner_text() == "Solved."
    path.write_text(
        path.read_text().replace('"#s0-start">Solution', '"#start">Solution')
    )
    assert not verify(path).ok


def test_a_search_to_a_horizon_names_every_best_opening():
    Path("g.py").write_text(COUNTING.replace("== 9", "== 5"))
    found = as_json(
        "solve", "--game", "g.py", "--quick", "--horizon", 12, "--max-states", 5000
    )
    assert found["best_openings"] == ["a", "b", "c"]


def pack(text):
    """Save the example beside these levels, and return its name."""
    Path("sokoban.py").write_bytes(SOKOBAN.read_bytes())
    Path("sokoban.txt").write_text(text)
    return "sokoban.py"


def levels(text):
    return runpy.run_path(pack(text))["game"]()


@pytest.mark.parametrize(
    "rows", ["8#\n#@3-$.#\n8#", "8#|#@3_$.#|8#", "4(2#)|#@ -_$.#|\n2(2(##))"]
)
def test_sokoban_reads_each_spelling_of_a_level(rows):
    [level] = levels(rows)
    assert level.rows == ["########", "#@   $.#", "########"]


@pytest.mark.parametrize(
    "form",
    [
        "; {name}\n{rows}\n\n",
        "; {name}\n\n{rows}\n\n",
        "{name}\n{rows}\n",
        "{rows}\nTitle: {name}\nAuthor: Us\n\n",
        "{rows}\nTitle: {name}\nAuthor: Us\n",
        "; 7\n\n{rows}\nAuthor: Us\nTitle: {name}\n\n",
    ],
)
def test_sokoban_gives_each_level_its_own_title(form):
    names = ["1", "2 Named #2", "Last"]
    text = "".join(form.format(name=name, rows="5#|#@$.#|5#") for name in names)
    assert [level.name for level in levels(text)] == names


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("#@$x#", "line 4: 'x'"),
        ("# $.#", "line 3: A needs one @"),
        ("#@$ #", "line 3: A needs as many boxes"),
        ("#@$.", "line 3: A has a gap"),
    ],
)
def test_sokoban_names_the_line_of_a_malformed_level(row, cause):
    with pytest.raises(ValueError, match=f"sokoban.txt, {cause}"):
        levels(f"A\n\n#####\n{row}\n#####\n")


def test_sokoban_ends_once_a_box_can_reach_no_goal():
    [level] = levels("6#|#4-#|#-$.-#|#-@2-#|6#")
    stuck = level.moves(level.start)["up"]
    assert level.live == {(2, 2), (2, 3)}
    assert not level.moves(stuck) and "stuck" in level.ending(stuck)


def test_a_slow_level_is_named_in_its_progress_and_its_limit():
    stages = set()
    context = copy_context()
    context.run(progress.listener.set, lambda stage, *how_far: stages.add(stage))
    book = context.run(analysis_of, Recipe(game=str(SOKOBAN)))
    assert "game 4 (Three in a row): exploring" in stages
    assert "proving" in stages
    assert book.chapters[3].solver.rules.spec.startswith("game 4 (Three in a row) of ")


def test_strategy_proof_lists_no_level(monkeypatch):
    game = pack("7#|#-@-$.#|7#\n\n7#|#.$-@-#|7#")
    with monkeypatch.context() as patch:
        patch.delattr(PlainGraph, "explore")
        recipe = Recipe(game=game, strategy="proof")
        assert analysis_of(recipe, quick=True, for_a_script=True).spare == 0
    generate(recipe, "a.py")
    assert "--spare 0" in Path("a.py").read_text() and verify("a.py").ok


@pytest.mark.parametrize(
    ("worth", "text"),
    [
        (-1 / 59, "-0.0169"),
        (0.5, "0.500"),
        (0.9996, "1.00"),
        (12.345, "12.35"),
        (-0.0, "0.00"),
    ],
)
def test_a_worth_has_three_significant_digits(worth, text):
    assert in_figures(worth) == text


def test_each_goal_words_a_small_worth_to_three_digits():
    chances = Shares(1 / 1296, 0, 1295 / 1296)
    assert SOLVE.reports.value(Value(1 / 1296, None, chances), None) == "solved 0.0772%"
    assert (
        POINTS.reports.outlook(Value(-1 / 59), ("X", "O")) == "O by 0.0169 on average"
    )


def test_a_level_that_makes_a_script_big_is_named(monkeypatch):
    monkeypatch.setattr("generator.presenting.game_list.BIG_LEVEL", 5)
    game = pack("Tiny\n5#|#@$.#|5#\n\nLong\n12#|#@7-$.#|12#")
    notes = []
    context = copy_context()
    context.run(progress.note_taker.set, notes.append)
    context.run(plan, Recipe(game=game))
    [note] = notes
    assert note.startswith("game 2 (Long) of sokoban.py has over 5 positions")
