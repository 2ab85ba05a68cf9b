"""These tests grade players that remember or use chance, and a folder of them."""

import csv
import os
import shutil
from pathlib import Path

import pytest

from generator import IfprintError, Recipe, generate, grade
from tests.grading.test_grade import EXAMPLES, player
from tests.support import (
    as_json,
    giant,
    ifprint,
    need,
    played,
    refusal,
    run,
    script,
    slow,
)

ALICE = (
    (EXAMPLES / "class" / "alice.py").read_text().replace("def choose", "def perfect")
)
LATE = {"start": "1,5,9,2"}


def beats(recipe, side):
    """Return whether `play` loses the game that the grade reports."""
    theirs = side.shortest_loss[::2]
    shown = played(recipe, "\n".join(theirs).encode())[0]
    return shown.endswith(b"wins.\n") and not shown.endswith(
        f"{side.side} wins.\n".encode()
    )


@pytest.mark.parametrize(
    ("calls", "start"),
    [
        ("calls", "1,5"),
        giant("calls", None),
        slow("vars(builtins).setdefault('calls', [])", "1,5,9,2,8"),
    ],
)
def test_a_player_that_errs_on_its_second_call_is_beaten_as_reported(calls, start):
    body = (
        f"{calls}.append(0); return position.moves[-1] if len({calls}) == 2 else"
        " perfect(position)"
    )
    name = player(body, f"{ALICE}\nimport builtins; calls = []")
    [side] = grade(name, computer="o", start=start).sides
    assert side.blunders > 0
    if calls == "calls":
        recipe = Recipe(strategy=name, start=start)
        assert beats(recipe, side)
        generate(recipe, "a.py")
        for answers in b"1\n9\n7\n8\n", b"5\n2\n3\n4\n6\n7\n8\n", b"2\n5\n4\n6\n7\n":
            assert (
                run(["python3", "a.py"], answers).stdout == played(recipe, answers)[0]
            )


@pytest.mark.parametrize(
    ("head", "draw"),
    [
        ("import random", "random.random()"),
        giant("import numpy", "numpy.random.rand()"),
        giant("import random; lucky = random.random()", "lucky"),
        slow("", "__import__('numpy').random.rand()"),
        slow("", "hash(position.text) % 99 / 99"),
    ],
)
def test_chance_is_sampled_with_the_same_result_on_every_run(head, draw, monkeypatch):
    monkeypatch.setattr("generator.grading.examining.RUN_SEEDS", 3)
    name = player(
        f"return position.moves[0] if {draw} < 0.3 else perfect(position)",
        f"{ALICE}\n{head}",
    )
    first, second = (grade(name, computer="x", **LATE) for _ in range(2))
    assert (first.perfect, first.sampled, first) == (False, True, second)
    assert script(strategy=name, **LATE) == script(strategy=name, **LATE)


@pytest.mark.parametrize(
    ("head", "draw"),
    [
        ("import random", "random.Random().random()"),
        slow("import secrets", "secrets.randbelow(99) / 99"),
    ],
)
def test_a_player_that_cannot_be_repeated_is_sampled_and_gets_no_script(head, draw):
    body = f"return position.moves[0] if {draw} < 0.5 else perfect(position)"
    name = player(body, f"{ALICE}\n{head}")
    result = grade(name, computer="o", start="1,5")
    assert (result.perfect, result.sampled) == (False, True)
    with pytest.raises(IfprintError, match="makes other moves"):
        script(strategy=name, start="1,5")


CACHED = """import random
from functools import cache

@cache
def value(position):
    if position.over:
        return {"X": 1, "O": -1, None: 0}[position.winner]
    return (max if position.turn == "X" else min)(
        value(position.after(move)) for move in position.moves
    )

def best(position):
    return [m for m in position.moves if value(position.after(m)) == value(position)]
"""


@pytest.mark.parametrize(
    "coin", ["random.random()", slow("__import__('numpy').random.rand()")]
)
def test_a_cache_hides_no_slip_that_comes_one_time_in_four(coin):
    slip = f"'3' if position.board == 'X...O...X' and {coin} < 0.25"
    name = player(f"return {slip} else random.choice(best(position))", CACHED)
    [side] = grade(name, computer="o", start="1,5").sides
    assert (side.blunders, side.shortest_loss[:2], side.sampled) == (
        1,
        ("9", "3"),
        True,
    )


def test_a_cache_is_no_memory():
    name = player("return best(position)[0]", CACHED)
    assert grade(name, **LATE).sampled is False
    looping = player(
        "return first(position)",
        "import functools\nfirst = functools.cache(lambda p: p.moves[0])",
    )
    assert "go_to" in script(
        strategy=looping, game="morris", start="5,1,6,4,7,3", layout="shared"
    )


def test_a_grade_is_sampled_only_past_the_count_of_games(monkeypatch):
    name = player("return best(position)[0]", CACHED)
    [side] = grade(name, computer="o", start="1,5").sides
    assert (side.replayed[0], side.sampled) == (side.replayed[1], False)
    monkeypatch.setattr("generator.grading.blunders.MOST_LINES", 50)
    assert "too many games" in grade(name, computer="o", start="1,5").report()


@pytest.mark.parametrize(
    "body",
    [
        slow(
            "kept.append(1); return (best(position) if len(kept) < 12 else position.moves)[0]"
        ),
        slow(
            "kept.append(position.turn); "
            "return (best(position) if kept[0] == position.turn else position.moves)[0]"
        ),
        "return memo.setdefault(position.board.replace('O', 'X'), best(position)[0])",
    ],
)
def test_what_is_kept_from_an_earlier_game_is_found(body):
    result = grade(player(body, f"{CACHED}\nkept, memo = [], {{}}"), start="1,2")
    assert not (result.perfect or result.sampled)
    assert max(side.later_game or 0 for side in result.sides) > 1
    assert "of a series in one process" in result.report()


def test_a_minimax_that_marks_the_callers_board_is_broken():
    Path("tictactoe.py").write_text(
        "def minimax(board):\n    board[1][1] = 'X'\n    return 1, 1\n"
    )
    assert "changes the board that it is given" in refusal("grade", "tictactoe.py")


def test_a_player_that_first_draws_late_plays_as_it_does_when_freshly_loaded():
    name = player(
        "return position.moves[0] if position.moves[4:] else random.choice(position.moves)",
        "import random",
    )
    recipe = Recipe(strategy=name, start="1,5,9")
    generate(recipe, "a.py")
    for answers in b"8\n3\n7\n4\n6\n", b"8\n7\n6\n4\n3\n":
        assert run(["python3", "a.py"], answers).stdout == played(recipe, answers)[0]


def test_both_sides_at_once_get_the_grades_that_each_gets_alone():
    greedy = EXAMPLES / "greedy.py"
    alone = [grade(greedy, computer=side, **LATE).sides[0] for side in "xo"]
    assert list(grade(greedy, **LATE).sides) == alone


def test_a_random_corner_and_a_fixed_seed_are_no_faults():
    opens = player(
        "return random.choice('1379') if len(position.moves) == 9 else perfect(position)",
        f"{ALICE}\nimport random",
    )
    assert "is perfect at tic-tac-toe, as X, in the games that were sampled" in ifprint(
        "grade", opens, "--computer", "x"
    )
    seeded = player(
        "rng.random(); return perfect(position)",
        f"{ALICE}\nimport random; rng = random.Random(1)",
    )
    result = grade(seeded, **LATE)
    assert (result.perfect, result.sampled) == (True, False)


def test_a_player_that_no_seed_can_hold_is_refused():
    name = player(
        "return position.moves[time.time_ns() // 1000 % len(position.moves)]",
        "import time",
    )
    with pytest.raises(IfprintError, match="not the clock"):
        generate(Recipe(strategy=name), "a.py")


@pytest.mark.parametrize("given", [("ann/p.py", "ben/p.py"), slow(("ann", "ben"))])
def test_namesakes_each_keep_their_row_and_their_feedback(given):
    for folder, move in ("ann", 0), ("ben", -1):
        Path(folder).mkdir()
        player(f"return position.moves[{move}]", name=f"{folder}/p.py")
    graded = grade(given, feedback="notes", **LATE)
    assert [it.player for it in graded.players] == ["ann/p.py", "ben/p.py"]
    reports = {it.name: it.read_text() for it in Path("notes").iterdir()}
    assert sorted(reports) == ["ann_p.py.txt", "ben_p.py.txt"]
    assert len(set(reports.values())) == 2


def test_a_folder_gives_a_row_a_report_and_a_line_of_csv_for_each_student():
    shutil.copytree(EXAMPLES / "class", "class")
    player("while True: pass", name="class/=1+1.py")
    Path("class/notes.txt").touch()
    Path("class/empty").mkdir()
    flags = (
        "--csv",
        "marks.csv",
        "--feedback",
        "notes",
        "--timeout",
        "1",
        "--start",
        "1,5",
    )
    for _ in range(2):
        players = as_json("grade", "class", *flags, status=1)["players"]
    assert [(it["player"], "sides" in it, "error" in it) for it in players] == [
        ("=1+1", False, True),
        ("alice", True, False),
        ("bob", False, True),
        ("carol", True, False),
        ("empty", False, True),
    ]
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        assert [row[:2] for row in csv.reader(file)][:5] == [
            ["student", "verdict"],
            ["'=1+1", "broken"],
            ["alice", "perfect"],
            ["bob", "broken"],
            ["carol", "blunders"],
        ]
    assert Path("notes/alice.txt").read_text().startswith("alice.py is perfect")
    assert "still win, only later" in Path("notes/alice.txt").read_text()
    assert list(Path().rglob("*.bak")) == list(Path().rglob("*.pyc")) == []


def test_cs50s_form_is_graded_unchanged():
    theirs = grade(EXAMPLES / "class" / "carol" / "tictactoe.py", start="1,2,9")
    ours = player("return 5 if '5' in position.moves else position.moves[0]")
    assert theirs.sides == grade(ours, start="1,2,9").sides


def graded_through(adapter, **flags):
    return [
        it.error or it.verdict
        for it in grade(
            "class", adapter=EXAMPLES / "adapters" / adapter, **flags
        ).players
    ]


def test_the_adapter_for_easyai_players():
    os.mkdir("class")
    for name, depth in ("deep", 6), ("shallow", 1):
        Path(f"class/{name}.py").write_text(
            f"from easyAI import Negamax\nai = Negamax({depth})"
        )
    assert graded_through("easyai_player.py", start="1,5,9") == ["perfect", "blunders"]


def test_the_adapter_for_compiled_programs():
    os.mkdir("class")
    Path("a.c").write_text(
        "#include <stdio.h>\nint main(void) { int n = 1; while (getchar() != 46) n++;"
        ' printf("%d", n); }'
    )
    assert run([need("cc"), "-o", "class/first", "a.c"]).returncode == 0
    flags = {"computer": "o", "start": "5,9,2"}
    [graded] = grade(
        "class", adapter=EXAMPLES / "adapters" / "program.py", **flags
    ).players
    assert graded.sides[0].shortest_loss == ("1", "8")


@pytest.mark.parametrize("horizon", [2, slow(4)])
def test_the_adapter_for_a_console_game(horizon):
    os.mkdir("class")
    Path("class/game.py").write_text(
        "free = list('123456789')\nwhile True:\n free.remove(input())\n print('I play',"
        " free.pop(0))"
    )
    [side] = (
        grade(
            "class",
            adapter=EXAMPLES / "adapters" / "console.py",
            computer="o",
            horizon=horizon,
        )
        .players[0]
        .sides
    )
    assert (
        side.positions
        == grade(player("return position.moves[0]"), computer="o", horizon=horizon)
        .sides[0]
        .positions
    )
