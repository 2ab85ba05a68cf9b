"""Check every goal, with dice and without, through every command, against exact fractions."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from generator import Recipe, balance, solve
from tests.support import as_json, ifprint, played, refusal
from tests.worth_games import (
    ending,
    expectiminimax,
    random_table,
    throw,
    worth_of_play,
    write,
)

#: Each goal has its sides, the worths of its endings, and the options for its game's file.
GOALS = {
    "win": ("XO", [1, 0, -1], {"points": False}),
    "points": ("XO", [-7, -1, 0, 3], {}),
    "solve": ("X", [1, 0], {"points": False, "solitaire": True}),
    "score": ("X", [-4, 0, 2, 9], {"solitaire": True}),
}


def with_endings(table, worth):
    """Return the table with the function `worth` applied to each ending."""
    return [row if row[1] else ending(worth(row[2])) for row in table]


def at_random(table):
    """Return the table with every choice turned into an even throw."""
    return [
        (
            row
            if row[0] in ("chance", None)
            else ("chance", row[1], dict.fromkeys(row[1], 1))
        )
        for row in table
    ]


def from_state(table, state):
    """Return the same game, begun at another state."""
    moved = [
        (side, {move: child + 1 for move, child in moves.items()}, rest)
        for side, moves, rest in table
    ]
    return [throw(only=(state + 1, 1)), *moved]


def near(exact):
    return pytest.approx(float(exact), abs=1e-7)


def check_solve_and_explain(goal, dice, table, game):
    worth = expectiminimax(table)
    after = {m: expectiminimax(from_state(table, n)) for m, n in table[0][1].items()}
    solved = as_json("solve", *game)
    assert solved["worth"] == near(worth)
    assert {o["move"]: o["worth"] for o in solved["openings"]} == pytest.approx(after)
    leader = "draw"
    if worth:
        leader = "X" if worth > 0 else "O"
    assert solved["value"] == ("draw" if goal == "score" else leader)
    if goal == "points" and worth:
        assert solved["verdict"].startswith(leader)
    explained = as_json("explain", *game)
    assert {m["move"]: m["worth"] for m in explained["moves"]} == pytest.approx(after)
    assert explained["chances"] == solved["chances"]
    assert bool(solved["chances"]) == dice
    return solved["chances"]


def check_balance(goal, chances, table, game):
    seats = GOALS[goal][0]
    rows = {(row["x"], row["o"]): row for row in as_json("balance", *game)["rows"]}
    row = rows["random", "random" if "O" in seats else None]
    wins = {
        sign: worth_of_play(
            with_endings(at_random(table), lambda n, s=sign: s * n > 0), {}
        )
        for sign in (1, -1)
    }
    if goal == "score":
        wins = {1: 0, -1: 0}
    shares = wins[1], 1 - wins[1] - wins[-1], wins[-1]
    assert (row["x_wins"], row["draws"], row["o_wins"]) == tuple(map(near, shares))
    if goal in ("points", "score"):
        assert row["lead"] == near(worth_of_play(at_random(table), {}))
    if chances:
        best = rows["perfect", row["o"] and "perfect"]
        assert sum(chances.values()) == near(1)
        assert "O" in seats or chances["O"] == 0
        if goal in ("win", "solve"):
            worth = expectiminimax(table)
            assert chances["X"] - chances["O"] == near(worth)
            assert best["x_wins"] - best["o_wins"] == near(worth)


def check_no_words_of_another_goal(goal, game, script):
    texts = [ifprint(command, *game) for command in ("solve", "explain", "balance")]
    ifprint("generate", *game, "-o", script)
    # A page's JavaScript is the same for every goal, and nobody sees its words.
    shown = re.sub("(?s)<script>.*?</script>", "", Path(script).read_text())
    texts += [ifprint("verify", script), shown]
    ifprint("tree", *game, "-o", "t.svg")
    texts.append(Path("t.svg").read_text())
    seats = GOALS[goal][0]
    unfit = ["One player"] if "O" in seats else ["wins", "two people"]
    if goal != "solve":
        unfit.append("olved")
    assert [word for word in unfit for text in texts if word in text] == []


@pytest.mark.parametrize("dice", [False, True])
@pytest.mark.parametrize("goal", GOALS)
def test_every_command_gives_the_exact_figures(goal, dice):
    seats, worths, form = GOALS[goal]
    for seed in range(4):
        movers = [*seats, "chance"] if dice else seats
        table = random_table(Random(f"{goal} {seed}"), 7, movers, worths, loops=False)
        if dice:
            table[0] = ("chance", *table[0][1:])
        game = "--game", write(table, **form)
        chances = check_solve_and_explain(goal, dice, table, game)
        check_balance(goal, chances, table, game)
        check_no_words_of_another_goal(goal, game, "s.html" if seed % 2 else "s.py")


@pytest.mark.parametrize(
    ("form", "chances", "verdict"),
    [
        ({"points": False}, (1 / 6, 2 / 6, 3 / 6), "X 16.67%, O 33.33%, draw 50.00%"),
        ({}, (1 / 6, 2 / 6, 3 / 6), "O by 0.167 on average"),
        ({"points": False, "solitaire": True}, (1 / 6, 0, 5 / 6), "solved 16.67%"),
        ({"solitaire": True}, (0, 0, 1), "a mean score of -0.167"),
    ],
)
def test_one_throw_under_each_goal(form, chances, verdict):
    table = [throw(a=(1, 1), b=(2, 2), c=(3, 3)), ending(1), ending(-1), ending(0)]
    solved = solve(write(table, **form))
    assert (solved.chances, solved.verdict) == (pytest.approx(chances), verdict)


#: X picks a sure point, or a gamble that leads by more on average and mostly loses.
GAMBLE = [
    ("X", {"safe": 1, "bold": 2}, {}),
    ending(1),
    throw(hit=(3, 1), miss=(4, 3)),
    ending(20),
    ending(-1),
]


def test_the_goal_win_plays_a_game_with_points_only_to_win():
    game = write(GAMBLE)
    assert solve(game).best_openings == ("bold",)
    assert solve(game, goal="WIN").best_openings == ("safe",)
    ifprint(
        "generate", "--game", game, "--goal", "win", "--computer", "x", "-o", "s.py"
    )
    assert "X plays safe.\\nat 1\\nX wins by 1." in Path("s.py").read_text()
    assert "Verified" in ifprint("verify", "s.py")
    report = balance(game).report()
    assert "With perfect play to win, X is favoured by 100 percentage points" in report
    assert "With perfect play for the most points, X wins 25.0%, and O 75.0%." in report


def test_a_score_is_neither_solved_nor_won():
    game = write([("X", {"a": 1, "b": 2}, {}), ending(5), ending(-2)], solitaire=True)
    assert played(Recipe(game=game), b"a\n")[0].endswith(b"at 1\nScore: 5.\n")
    assert "has only a score" in refusal("solve", "--game", game, "--goal", "win")
    ifprint("generate", "--game", game, "-o", "s.py")
    text = Path("s.py").read_text().replace("Score: 5.", "Score: 5.\\nSolved.")
    Path("s.py").write_text(text)
    ifprint("verify", "s.py", status=1)
    Path("s.py").write_text(re.sub(r"format \d+", "format 5", text))
    ifprint("verify", "s.py")


def test_a_horizon_is_named_where_it_is_why_there_is_no_solution():
    table = [("X", {"a": 1}, {}), ("X", {"a": 2}, {}), ending(1)]
    game = write(table, points=False, solitaire=True)
    assert solve(game, horizon=1).verdict == "no solution within 1 move"


def test_a_small_lead_and_a_small_loss_are_not_lost_in_big_numbers():
    table = [throw(a=(1, 1), b=(2, 999)), ending(-1), ending(0)]
    assert solve(write(table)).verdict == "O by 0.00100 on average"
    table = [
        ("X", {"a": 1, "b": 2}, {}),
        throw(a=(3, 1)),
        ending(10**9 - 2),
        ending(10**9),
    ]
    assert solve(write(table)).best_openings == ("a",)


def test_no_dead_game_is_called_the_fairest_or_the_hardest():
    assert "fairest is tic-tac-toe" in balance(["mnk:2,2,3", "tic-tac-toe"]).report()
    for name, worth in ("dead.py", 0), ("live.py", 1):
        table = [("X", {"a": 1, "b": 2}, {}), ending(worth), ending(0)]
        Path(write(table, points=False, solitaire=True)).rename(name)
    assert "hardest is live.py" in balance(["dead.py", "live.py"]).report()


def test_skill_is_shown_by_the_figure_that_it_changes():
    """Make the weak player win as often as the strong one, but lose more."""
    report = balance()
    shares = {
        "casual casual": (0.17, 0.17),
        "perfect casual": (0.17, 0),
        "casual perfect": (0, 0.17),
    }
    rows = [
        replace(report.row(*pair.split()), x_wins=x, o_wins=o)
        for pair, (x, o) in shares.items()
    ]
    verdict, reason = replace(report, rows=tuple(rows)).skill()
    assert verdict == "Skill pays"
    assert "loses 0% as X and 0% as O, where a casual one loses 17% and 17%" in reason
