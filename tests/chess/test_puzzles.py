"""`--puzzle`, and books."""

from pathlib import Path

import pytest
from hypothesis import assume, given

from generator import Recipe, check, diff, explain, generate, solve, tree, verify
from tests import sample_games
from tests.support import ROOT, as_json, ifprint, played, refusal, script

WEEK = ROOT / "docs" / "examples" / "week.pgn"
MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - -"
COOKED = "7k/8/6K1/8/8/8/8/RR6 w - -"
ROWS = [
    [
        "PuzzleId",
        "FEN",
        "Moves",
        "Rating",
        "RatingDeviation",
        "Popularity",
        "NbPlays",
        "Themes",
    ],
    [
        "a1",
        "7k/5ppp/8/8/8/8/8/R3K3 b - - 0 1",
        "h8g8 a1a8",
        "600",
        "9",
        "9",
        "9",
        "mate mateIn1",
    ],
    [
        "b2",
        "r4k2/6pp/8/3N4/8/8/6PP/4K3 b - - 0 1",
        "f8e8 d5c7 e8d7 c7a8",
        "900",
        "9",
        "9",
        "9",
        "fork",
    ],
]


def last_lines(answers, count=2, **recipe):
    shown, status = played(Recipe(**recipe), answers.replace(" ", "\n").encode())
    assert status == 0
    return shown.decode().splitlines()[-count:]


def test_a_wrong_move_is_refuted_by_taking_the_piece_and_the_puzzle_ends():
    problem = {"game": f"chess:{MORPHY}", "mate_in": 2, "puzzle": True}
    lines = last_lines("Rxa7", 11, **problem)
    assert (lines[0] in ("Black plays Kxa7.", "Black plays Bxa7."), lines[-1]) == (
        True,
        "Not solved.",
    )
    assert last_lines("Ra6 b7", **problem) == ["White wins.", "Solved."]
    assert last_lines("Ra6 Kd8", **problem) == ["Out of moves.", "Not solved."]


def test_every_move_that_wins_is_accepted():
    for answer in "Ra8", "Rb8":
        assert last_lines(
            answer, 1, game=f"chess:{COOKED}", mate_in=1, puzzle=True
        ) == ["Solved."]


def test_the_size_grows_with_the_solution():
    evergreen = "chess:1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - -"
    assert generate(Recipe(game=evergreen, mate_in=4, puzzle=True), "a.py").lines < 1000


def test_it_serves_connect_four_and_needs_a_forced_win():
    generate(Recipe(game="connect4", start="4455", horizon=3, puzzle=True), "a.py")
    assert (verify("a.py").fault, " --puzzle" in Path("a.py").read_text()) == (
        None,
        True,
    )
    assert "needs a forced win for X" in refusal("generate", "--puzzle")
    assert "leave --computer out" in refusal(
        "play", "--puzzle", "--start", "1,2", "--computer", "x"
    )


@given(sample_games.tables())
def test_a_puzzle_is_solved_exactly_where_the_win_is_kept(table):
    person = table[0][0]
    assume(table[0][1] and sample_games.value(table) == (1 if person == "X" else -1))
    recipe = Recipe(game=sample_games.write(table), puzzle=True)
    for move, child in table[0][1].items():
        shown = played(recipe, move.encode())[0]
        assert shown.endswith(b"Not solved.\n") == (
            sample_games.value(table, child) != sample_games.value(table)
        )
    generate(recipe, "a.html")
    assert verify("a.html").fault is None


def test_a_book_is_a_game_for_every_command():
    recipe = Recipe(game=str(WEEK), mate_in=2)
    Path("week.pgn").write_bytes(WEEK.read_bytes())
    for name in "a.py", "a.html":
        generate(recipe, name)
        assert verify(name).fault is None
    assert (diff("a.py", "a.html").same, check(recipe, runs=2).ok) == (True, True)
    assert explain(recipe, moves="2,Ra6").chosen == "bxa6"
    assert "♖" in tree(recipe, depth=1).text
    assert last_lines("3 f1=R Rh1", game=WEEK, mate_in=2) == ["Black wins.", "Solved."]
    assert last_lines("4 Nc7 Nxa8", game=WEEK, mate_in=2) == [
        "  a b c d e f g h",
        "Solved.",
    ]
    assert last_lines("4 Nc7 g3", 1, game=WEEK, mate_in=2) == ["Not solved."]


def test_lengths_are_found_and_a_bad_entry_is_named_with_its_line():
    Path("a.epd").write_text(
        f'My problems\n{MORPHY} bm #3; id "slow";\n\n{COOKED} dm 1;\n8/8/8/8/8/8/8/K7 w - -\n'
        f"{MORPHY} bm Ra6;\n{MORPHY}\n8/8/8/4k3/8/8/8/R3K3 w - - dm 2;\n{MORPHY} bm Qg6;\n"
    )
    data = as_json("solve", "--game", "a.epd", "--mate-in", "3")
    assert [(it["mate_in"], it["keys"]) for it in data["puzzles"]] == [
        (2, ["Ra6"]),
        (1, ["Ra8", "Rb8"]),
        (2, ["Ra6"]),
        (2, ["Ra6"]),
    ]
    assert [it["line"] for it in data["left_out"]] == [5, 8, 9]
    notes = ifprint("generate", "--game", "a.epd", "--mate-in", "3")
    for words in (
        "says mate in 3, but it is a mate in 2",
        "2 keys",
        "line 5, is left out",
        "no king",
        "illegal move 'Qg6'",
    ):
        assert words in notes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16"])
def test_a_pgn_is_read_as_people_have_it_and_its_title_stays_text(encoding):
    games = (
        f'[Event "Réti <b>|"]\r\n[FEN "{MORPHY} 0 0"]\r\n\r\n0. Ra6! {{best}} (0. Rxa7'
        f' Bxa7) bxa6 1. b7# 1-0\r\n[FEN "{COOKED} 0 1"]\r\n[Event "?"]\r\n\r\n[Event'
        ' "A game"]\r\n\r\n1. e4 *\r\n'
    )
    Path("a.PGN").write_bytes(games.encode(encoding))
    result = solve(
        name := "a.PGN:encoding=cp1252" if encoding == "latin-1" else "a.PGN"
    )
    assert [it[1:3] for it in result.puzzles] == [("Réti <b>/", 2), ("", 1)]
    assert [it.line for it in result.left_out] == [8]
    assert "<b>" not in script(game=name, language="html")


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(map(",".join, ROWS[1:])),
        "Week 3\n\n" + "\r\n".join(map(";".join, ROWS)) + "\r\n;;;\r\n",
        "\ufeff"
        + "\n".join("\t".join(["x", *row]).replace("FEN", "fen") for row in ROWS),
        "\n".join(",".join(f'"{it}"' for it in [*row, "a, b"]) for row in ROWS),
    ],
)
def test_a_lichess_file_starts_after_the_opponents_move_however_it_was_saved(text):
    Path("a.csv").write_text(text)
    result = solve("a.csv")
    assert ([p[:5] for p in result.puzzles], result.left_out) == (
        [(1, "a1", 1, ("Ra8",), "X"), (2, "b2", None, ("Nc7",), "X")],
        (),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no puzzle"),
        ("a/b/c/d\n", "line 1: bad chess"),
        (f"{MORPHY}\n" * 2001, "over 2,000"),
    ],
    ids=range(3),
)
def test_a_file_with_nothing_usable_or_too_much_is_refused(text, cause):
    Path("a.epd").write_text(text)
    assert cause in refusal("generate", "--game", "a.epd")


def test_a_book_is_never_replaced_by_its_script():
    Path("a.epd").write_text(MORPHY)
    assert "it is the game" in refusal("generate", "--game", "a.epd", "-o", "a.epd")
