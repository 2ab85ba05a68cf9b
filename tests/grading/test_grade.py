"""These tests grade a user's player, and use it as a strategy in every command."""

import re
import shutil
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from generator import (
    IfprintError,
    Limits,
    Recipe,
    compare,
    explain,
    generate,
    grade,
    tree,
    verify,
)
from tests import sample_games
from tests.support import (
    COMMAND,
    MATCHES,
    ROOT,
    as_json,
    ifprint,
    played,
    refusal,
    run,
    script,
    slow,
)

EXAMPLES = ROOT / "docs" / "examples"
FIRST = "return position.moves[0]"


def player(body, head="", name="mine.py"):
    Path(name).write_text(f"{head}\ndef choose(position):\n    {body}\n")
    return name


def figures(result):
    return [(side.blunders, len(side.shortest_loss or ())) for side in result.sides]


@pytest.mark.parametrize(
    ("file", "side", "expected"),
    [
        slow(EXAMPLES / "greedy.py", None, [(580, 6), (707, 5)], id="greedy"),
        slow(None, None, [(27, 6), (65, 5)], id="first"),
        pytest.param(None, "x", [(27, 6)], id="first as X"),
    ],
)
def test_the_figures_of_a_separate_grader(file, side, expected):
    assert figures(grade(file or player(FIRST), computer=side)) == expected


def test_the_report_shows_the_blunder_and_what_would_have_held():
    report = ifprint("grade", "rules", "--computer", "o", status=1)
    assert report.startswith("rules is not perfect at tic-tac-toe: it blunders as O.\n")
    assert (
        "4. O plays 2.  <-- blunder: it turns a draw into a loss; 4, 6, 7, 9 would"
        in report
    )
    [side] = as_json("grade", "rules", "--computer", "o", status=1)["sides"]
    assert (side["side"], side["shortest_loss"][::2]) == ("O", ["1", "8", "7", "4"])
    assert "is perfect" in ifprint("grade", "averaged").splitlines()[0]


def test_wins_in_one_that_are_passed_over_are_counted():
    result = grade(
        player("return position.moves[-1]"), start="1,4,2,5", horizon=1, computer="x"
    )
    assert (result.sides[0].missed_wins, result.sides[0].shortest_loss) == (1, None)
    assert result.sides[0].example[0].held == ("3",)


@pytest.mark.parametrize(
    "game",
    [
        "tic-tac-toe",
        "mnk:3,3,3,misere",
        slow("connect:4,4,3"),
        "nim:3,4,5",
        "hexapawn",
        slow("morris"),
    ],
)
def test_the_solvers_strategies_never_blunder(game):
    names = [
        "quickest",
        *["averaged", "shortest", "most-wins", "minimax"] * (game != "morris"),
    ]
    assert [figures(it)[n][0] for it in grade(names, game).players for n in (0, 1)] == [
        0,
        0,
    ] * len(names)


def test_a_win_that_is_never_taken_is_a_blunder(monkeypatch):
    monkeypatch.setattr("generator.grading.blunders.LONGEST_GAME", 20)
    game = sample_games.write(
        [("X", {"go": 1}, ""), ("O", {"back": 0, "win": 2}, ""), ("O", {}, "")]
    )
    for body, blunders in (FIRST, 1), ("return position.moves", 1), ("return 'win'", 0):
        assert figures(grade(player(body), game, computer="o")) == [(blunders, 0)]


def test_several_files_give_one_table_and_a_broken_one_stops_nothing():
    files = (
        player("1 / 0", name="a.py"),
        player(FIRST, name="b.py"),
        "gone.py",
        "quickest",
    )
    lines = ifprint("grade", *files, "--start", "1,5,9,2", status=2).splitlines()
    assert [line.split()[1] for line in lines[1:5]] == [
        "broken",
        "blunders",
        "broken",
        "perfect",
    ]
    assert "a.py, line 3: the player raises ZeroDivisionError" in lines[6]


@pytest.mark.parametrize(
    "body",
    [
        "return int(position.moves[0])",
        slow("return f' {position.moves[0]} '"),
        slow("return set(position.moves[:1])"),
        "yield position.moves[0]",
        "print('noise'); os.system('echo noise'); return position.moves[0]",
        slow(
            "return position.board.index('.') + 1"
            " if {position: 1}[copy.deepcopy(position)] else 0"
        ),
        slow("random.Random(1).random(); return position.moves[0]"),
    ],
)
def test_a_move_may_come_back_in_many_ways(body):
    name = player(body, "import copy, os, random")
    [side] = grade(name, start="5,9,2", computer="o").sides
    assert side.shortest_loss == ("1", "8")


def test_a_players_output_stays_out_of_ours():
    name = player(
        f"print('noise'); os.write(1, b'noise'); {FIRST}", "import os; print('noise')"
    )
    late = "--start", "1,5,9,2,8,7,3", "--computer", "o"
    assert as_json("grade", name, *late, status=1)["sides"][0]["blunders"] == 1
    process = run([*COMMAND, "generate", "--strategy", name, *late, "-o", "-"])
    assert (b"noise" in process.stdout, b"noise" in process.stderr) == (False, True)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return [][0]", "raises IndexError"),
        ("return 0", "returns 0, which is not legal"),
        ("pass", "returns nothing"),
        slow("return []", "returns nothing"),
        slow("return position.after(10)", "10 is not a legal move"),
        ("return input()", "calls input"),
        ("exit()", "calls exit"),
        ("os.abort()", "ends its process"),
        ("while True: pass", "takes over 0.5 seconds"),
        slow("return sum(iter(int, 1))", "takes over 0.5 seconds"),
        ("return choose(position)", "RecursionError"),
    ],
)
def test_a_fault_is_named_with_its_position_and_line(body, cause):
    with pytest.raises(IfprintError, match=cause) as error:
        grade(player(body, "import os"), computer="x", limits=Limits(timeout=0.5))
    assert str(error.value).startswith("mine.py, line 3: ")
    assert "in the position ......... with X to move" in str(error.value)


def test_a_players_file_is_a_strategy_everywhere():
    recipe = Recipe(strategy=player("return position.moves"))
    generate(recipe, "out.py")
    assert b"O plays 1." in played(recipe, b"5\n")[0]
    assert (
        "first of the 8 moves that mine.py returns" in explain(recipe, moves="5").rule
    )
    assert "plays mine.py" in tree(replace(recipe, start="1,5,9,2")).text
    assert [
        row.side
        for row in compare(players="mine.py", start="1,5,9,2").rows
        if row.strategy == "mine.py"
    ] == ["X", "O"]
    assert "The same bytes" in ifprint(
        "check", "--strategy", "mine.py", "--start", "1,5,9,2", "--runs", "2"
    )
    Path("mine.py").unlink()
    result = verify("out.py")
    assert (result.ok, result.blunders) == (True, 65)
    assert "65 blunders, first after" in ifprint("verify", "out.py")


def test_a_script_answers_one_position_in_two_ways_if_the_player_does():
    name = player(
        "return position.moves[-1 if position.history[::2] == ['2', '3'] else 0]"
    )
    recipe = Recipe(strategy=name, horizon=4)
    generate(recipe, "a.py")
    assert verify("a.py").fault is None
    one, other = (run([sys.executable, "a.py"], it) for it in (b"2\n3\n", b"3\n2\n"))
    assert (b"O plays 9." in one.stdout, b"O plays 4." in other.stdout) == (True, True)
    for moves, answer in ("2,1,3", "9"), ("3,1,2", "4"):
        found = explain(recipe, moves=moves)
        assert found.chosen == answer
        assert (
            f"O plays {answer}." in Path("a.py").read_text().split("\n")[found.line - 1]
        )
    assert "several ways" in refusal(
        "tree", "--strategy", name, "--horizon", 4, "-o", "a.svg"
    )


def test_a_player_that_remembers_gets_an_exact_script_or_none(monkeypatch):
    name = player("return position.moves[0 if len(position.history) < 8 else -1]")
    flags = "generate", "--strategy", name, "--layout", "shared", "-o", "a.py"
    assert "give a --horizon" in refusal(*flags, "--game", "morris")
    monkeypatch.setattr("generator.pipeline.REMEMBERED_BRANCHES", 50)
    assert "over 50 branches" in refusal(*flags)
    assert not Path("a.py").exists()
    shown = played(Recipe(game="vanishing", strategy=name), b"5\n8\n3\n7\n9\n")[0]
    assert re.findall(rb"O plays (.)", shown)[4] == b"8"


def test_positions_are_equal_however_they_are_reached():
    body = """if position.history: return position.moves
    one, other = (position.after(a).after(5).after(b) for a, b in ("19", "91"))
    assert {one: 1}[other] and one != position and str(one) == one.text
    return 1"""
    assert explain(Recipe(strategy=player(body), computer="x", horizon=3)).chosen == "1"


@pytest.mark.parametrize(("side", "loss"), [("x", 0), slow("o", 7)])
def test_the_wrapper_in_the_docs_is_graded_and_its_helper_is_spared(side, loss):
    for name in "wrapped.py", "my_ai.py":
        shutil.copy(EXAMPLES / name, ".")
    [graded] = grade("wrapped.py", computer=side).sides
    assert len(graded.shortest_loss or ()) == loss
    assert "the player reads" in refusal(
        "generate", "--strategy", "wrapped.py", "--start", "1,5,9,2", "-o", "my_ai.py"
    )


@pytest.mark.parametrize(
    ("game", "horizon"),
    [
        (str(MATCHES), None),
        slow(f"{EXAMPLES}/mancala.py:2,2", None),
        ("chess:7k/8/5K2/8/8/8/8/6Q1 w", 1),
    ],
)
def test_a_player_sees_any_game(game, horizon):
    name = player("assert position.text and not position.over; return position.moves")
    assert any(side.blunders for side in grade(name, game, horizon=horizon).sides)


def test_lookahead_one_wins_and_two_blocks():
    def move(lookahead, moves):
        return explain(Recipe(lookahead=lookahead), moves=moves).chosen

    assert (move(1, "1,4,2,5,9"), move(1, "1,5,3")) == ("6", "8")
    assert (move(2, "1,5,3"), move(1, "1")) == ("2", "5")


def test_the_least_lookahead_that_is_perfect_and_what_the_header_says():
    perfect = [grade("minimax", lookahead=n).perfect for n in range(1, 7)]
    assert perfect == [False] * 3 + [True] * 3
    assert "sees only 2 moves ahead, so it can be beaten" in script(
        strategy="minimax", lookahead=2
    )
    assert "never beaten" in script(lookahead=6)
    assert "--lookahead is for minimax" in refusal(
        "play", "--strategy", "rules", "--lookahead", "2"
    )


def test_a_lookahead_plays_games_that_nothing_solves():
    assert b"O plays 4." in played(Recipe(game="connect4", lookahead=4), b"1\n")[0]
    generate(Recipe(game="morris", lookahead=2, layout="shared"), "out.py")
    assert verify("out.py").blunders > 0


def test_a_slower_win_would_have_held_too():
    table = [
        ("X", {"lose": 1, "slow": 2, "quick": 3}, "start"),
        ("O", {}, "lost"),
        ("O", {"on": 3}, "wait"),
        ("X", {}, "won"),
    ]
    [side] = grade(player(FIRST), game=sample_games.write(table), computer="x").sides
    assert side.example[0].held == ("slow", "quick")


@pytest.mark.parametrize(
    ("head", "work"),
    [
        (
            "import concurrent.futures as f; pool = f.ThreadPoolExecutor(2)",
            "pool.submit(int).result()",
        ),
        ("import sys; sys.stdout.reconfigure(encoding='utf-8')", "print('é')"),
        slow(
            "import multiprocessing as m\ndef twice(n): return 2 * n",
            "m.get_context('spawn').Pool(1).map(twice, [1])",
        ),
        (
            "import os, time",
            "os.path.exists('slept') or time.sleep(0.7) or os.mkdir('slept')",
        ),
    ],
)
def test_a_player_may_do_what_any_program_does(head, work):
    name = player(f"{work}; {FIRST}", head)
    flags = {"start": "1,5,9,2,8,7,3", "computer": "o", "limits": Limits(timeout=0.5)}
    assert grade(name, **flags).sides[0].blunders == 1


@pytest.mark.parametrize(
    "helper", [slow("queue"), slow("test"), slow("chess"), "generator", "random"]
)
def test_a_players_own_helper_comes_before_a_librarys(helper):
    Path(f"{helper}.py").write_text("def pick(moves):\n    return moves[0]\n")
    Path("game.py").write_text(
        f"from {helper} import pick\n{MATCHES.read_text()}".replace(
            "(7,", "(pick([7]),"
        )
    )
    name = player(
        f"return {helper}.pick(position.moves)",
        f"import concurrent.futures.thread, {helper}",
    )
    assert grade(name, "game.py", computer="x").sides[0].blunders == 3


def test_nothing_that_a_player_starts_outlives_the_command():
    start = (
        "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)']).pid"
    )
    name = player(
        f"print({start}, file=open('pids', 'a')); {FIRST}", "import subprocess, sys"
    )
    grade(name, start="1,5,9,2,8,7,3", computer="o")
    started = [int(pid) for pid in Path("pids").read_text().split()]
    assert started
    for pid in filter(psutil.pid_exists, started):
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(pid)
            assert (
                process.status() == psutil.STATUS_ZOMBIE
                or not psutil.wait_procs([process], 5)[1]
            )


def test_a_player_sees_the_state_of_a_users_game():
    name = player("return position.state[0] % 4 or 1")
    assert grade(name, str(MATCHES), computer="x").perfect
    assert "only a game of your own has a state" in refusal("grade", name)


def test_the_results_against_the_casual_player_are_exact():
    casual = """def wins(position, side):
    return [m for m in position.moves if position.after(m).winner == side]"""
    body = """me, other = position.turn, "XO"[position.turn == "X"]
    safe = [m for m in position.moves if not wins(position.after(m), other)]
    return wins(position, me) or safe or position.moves"""
    [side] = grade(player(body, casual), computer="x").sides
    assert side.against_casual == pytest.approx((1177 / 3780, 139 / 270, 73 / 420))


def test_games_are_seeded_and_make_a_sampled_grade():
    name = player("return random.choice(position.moves)", "import random")
    first, second = (grade(name, "connect:4,4,4", games=5) for _ in range(2))
    assert (first, first.sampled, first.perfect) == (second, True, False)
    assert all(side.positions <= 5 * 8 for side in first.sides)
    assert grade("averaged", games=3).sides[0].against_casual.losses == 0


TWO_AHEAD = """from open_lines import evaluate

def rate(position, left):
    if position.over:
        return {"X": 99, "O": -99, None: 0}[position.winner]
    if not left:
        return SIGN * evaluate(position)
    ratings = [rate(position.after(move), left - 1) for move in position.moves]
    return max(ratings) if position.turn == "X" else min(ratings)
"""


@pytest.mark.parametrize("sign", [slow(1), -1])
def test_a_class_is_held_to_minimax_with_an_evaluation(sign):
    shutil.copy(EXAMPLES / "open_lines.py", ".")
    body = "return max(position.moves, key=lambda move: rate(position.after(move), 1))"
    name = player(body, f"SIGN = {sign}\n{TWO_AHEAD}")
    result = grade(
        name, computer="x", against="minimax", lookahead=2, evaluate="open_lines.py"
    )
    assert result.perfect == (sign == 1)
    if sign == -1:
        [turn] = result.sides[0].example
        # The textbook's figure: a corner is worth -1, an edge -2 and the centre 1.
        assert (turn.held, [turn.ratings[move] for move in "125"]) == (
            ("5",),
            ["-1", "-2", "+1"],
        )
        assert "its rating, X positive" in result.report()


def test_a_file_can_be_the_reference():
    either = player("return position.moves[:2]", name="either.py")
    assert grade(player(FIRST), against=either, start="1,5,9,2").perfect
    assert not grade(
        player("return position.moves[-1]"), against=either, start="1,5,9,2"
    ).perfect
    broken = player("1 / 0", name="broken.py")
    assert "the reference is broken" in refusal(
        "grade", either, either, "--against", broken, "--start", "1,5,9,2"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "defines no `evaluate"),
        ("def evaluate(position):\n    return 'good'", "returned 'good', not a number"),
        ("def evaluate(position):\n    return 1 / 0", "line 2: ZeroDivisionError"),
    ],
)
def test_a_fault_in_an_evaluation_is_named(text, cause):
    Path("rate.py").write_text(text)
    assert cause in refusal(
        "explain", "--lookahead", 1, "--evaluate", "rate.py", "--moves", 1
    )


def test_a_win_outweighs_any_evaluation():
    Path("rate.py").write_text("def evaluate(position):\n    return float('-inf')")
    recipe = Recipe(lookahead=1, evaluate="rate.py")
    assert explain(recipe, moves="1,4,2,5,9").chosen == "6"
