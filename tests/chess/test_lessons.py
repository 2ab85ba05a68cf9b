"""Books as their authors meant them."""

import re
from pathlib import Path

import pytest
import pyzstd

from generator import Recipe, generate, solve, verify
from generator.chess.marking import NOT_THE_BOOKS
from tests.support import ifprint, played, refusal, script

FORK = "r3k3/6pp/8/3N4/8/8/6PP/4K3 w - - 0 1"
BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
BLUNDER = "3r2k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1"
PAWN = "8/8/4k3/8/8/3K4/4P3/8 w - - 0 1"


def book(fen, moves, name="Lesson"):
    Path("a.pgn").write_text(f'[Event "{name}"]\n[FEN "{fen}"]\n\n{moves}\n')
    return "a.pgn"


def words(game, answers):
    """All that is said after the list, but for the boards."""
    shown = played(Recipe(game=game), "\n".join(["1", *answers.split(), ""]).encode())[
        0
    ]
    lines = (
        shown.decode()
        .partition("Your move: ")[2]
        .replace("Your move: ", "")
        .split("\n")
    )
    return [line for line in lines if line and not re.match("[1-8 ] ", line)]


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        (
            "Nc7 Nxa8",
            [
                "Black plays Kd7.",
                "1. Nc7+ A fork.",
                "1... Kd7 Forced.",
                "2. Nxa8 Done.",
                "Solved.",
            ],
        ),
        ("Nb6 Nxa8", ["Black plays Kd8.", "Solved."]),
        (
            "Nf6",
            [
                "Black plays gxf6.",
                "1. Nf6+?? Hasty.",
                "1... gxf6 2. g4 and a man down",
                "Not solved.",
            ],
        ),
        ("Kd2", ["Slow. 1. Kd2", "Not solved."]),
        ("h3", [NOT_THE_BOOKS, "Not solved."]),
    ],
)
def test_variations_go_by_their_marks_and_no_reply_is_invented(answers, said):
    moves = (
        "1. Nc7+ {A fork.} (1. Nb6 $1 Kd8 2. Nxa8) (1. Nf6+?? {Hasty.} gxf6 2. g4 {and a man"
        " down}) ({Slow.} 1. Kd2 -- 2. Nc7+) Kd7 {Forced.} 2. Nxa8 {Done.} *"
    )
    assert words(book(FORK, moves), answers)[1:] == said


def test_with_three_men_the_tables_decide():
    game = book(PAWN, "1. Ke4! (1. Kd4? Kd6 {Wrong.}) (1. e4? Ke5) Kd6 2. Kf5 *")
    assert solve(game).puzzles[0].keys == ("Kd4", "Ke4")
    assert words(game, "Kd4")[1:] == [
        "That keeps the result. The book plays Ke4.",
        "The book marks that as bad, but it is proved right: 1. Kd4? 1... Kd6 Wrong.",
        "Solved.",
    ]


@pytest.mark.parametrize(
    "moves",
    ["1... Rd2 2. Ra8+ Rd8 3. Rxd8# *", "1... Rd2? 2. Ra8+ *", "1... Rd2 2. Ra8+ 1-0"],
)
def test_the_opponents_blunder_is_played_first(moves):
    task = "mate in 2" if "#" in moves else "find the book's move"
    assert words(book(BLUNDER, moves), "")[:2] == [
        "Black plays Rd2.",
        f"Puzzle 1. Lesson: White to move and {task}.",
    ]


def test_a_quicker_mate_does_not_make_the_authors_wrong():
    game = book("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1", "1. Ra6 Kg7 2. Rb7+ Kg8 3. Ra8# *")
    assert words(game, "Ra6 Rb7 Ra8")[-1] == words(game, "Ra7 Rb8")[-1] == "Solved."


def test_a_mate_off_the_books_line_is_accepted():
    game = book("6k1/5ppp/8/8/8/8/1n6/R3K3 w - - 0 1", "1. Rb1 Nd3+ 2. Ke2 *")
    assert words(game, "Ra8")[-2:] == ["White wins.", "Solved."]


def test_arrows_are_named_by_a_program_and_drawn_on_a_page(page):
    game = book(FORK, "{[%csl Ra8,Re8][%cal Gd5c7] Look.} 1. Nc7+ Kd7 2. Nxa8 *")
    assert "Red squares: a8, e8. Green arrow: d5 to c7." in words(game, "")
    generate(Recipe(game=game), "a.html")
    page.goto(Path("a.html").resolve().as_uri() + "#1")
    cells = page.locator("section:visible td")
    arrow = page.locator("s:visible")
    tail, head, box = (
        it.bounding_box() for it in (cells.nth(27), cells.nth(10), arrow)
    )
    assert head["y"] < box["y"] + head["height"] / 2 < box["y"] + box["height"]
    assert head["x"] < box["x"] + box["width"] / 2 < tail["x"] + tail["width"]
    assert page.locator("mark:visible").count() == 2
    text = Path("a.html").read_text()
    Path("a.html").write_text(text.replace("--down:-2", "--down:2"))
    assert "arrows" in verify("a.html").fault.cause


@pytest.mark.parametrize("packed", [False, True])
def test_a_download_that_is_cut_short_gives_the_rows_that_it_has(packed):
    rows = [f"p{n},{BLUNDER},d8d2 a1a8 d2d8 a8d8,{n},9,9,9,x\n" for n in range(9000)]
    data = "".join(rows).encode()
    cut = pyzstd.compress(data)[:-9] if packed else data[: data.rindex(b" d2d8")]
    Path(name := "a.csv.zst" if packed else "a.csv").write_bytes(cut)
    assert len(solve(f"{name}:1-2,8999-").puzzles) == (2 if packed else 3)


def test_a_whole_game_begins_at_its_diagram_and_en_passant_shows_its_cause():
    Path("a.pgn").write_text('[Event "Fool"]\n\n1. f3 e5 2. g4 {[#]} Qh4# 0-1\n')
    assert words("a.pgn", "Qh4")[::3] == ["White plays g4.", "Solved."]
    Path("a.epd").write_text("4k3/8/8/3pP3/8/8/8/4K3 w - d6 bm exd6;")
    assert words("a.epd", "")[0] == "Black plays d5."


@pytest.mark.parametrize(
    ("fen", "moves", "length"),
    [
        (
            "3k4/7R/8/3K4/8/8/8/8 b - - 0 1",
            "1... Kc8 2. Kc6 Kb8 3. Kb6 Kc8 4. Rd7 Kb8 5. Rd8# *",
            4,
        ),
        ("5k2/7R/8/5K2/8/8/8/8 w - - 0 1", "{White mates in five.} 1. Ke6 *", 5),
        ("6k1/r4ppp/8/3n4/8/7P/5PP1/3R2K1 w - - 0 1", "1. Rxd5 Ra2 2. Rd8# *", None),
        (FORK, "{Black threatens mate in two.} 1. Nc7+ *", None),
    ],
)
def test_a_mate_is_sought_as_far_as_the_file_goes(fen, moves, length, caplog):
    assert solve(book(fen, moves)).puzzles[0].mate_in == length
    assert "mate in 2" not in caplog.text or "Rxd5" in moves


def test_nothing_shown_first_gives_the_answer_away():
    Path("a.epd").write_text(
        f'{FORK[:-4]} bm Nc7+; c0 "Nc7+=10, Nb6=4"; id "Try d5c7";'
    )
    assert words("a.epd", "") == ["Puzzle 1. White to move and find the book's move."]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Таль", "cp1251"),
        ("Mate à 2", "cp1252"),
        ("Мат в один ход", "cp1251"),
        ("España", "cp1252"),
        ("Art 👩‍🎨 ✅", "utf-8"),
        ('A "big" cup', "ascii"),
    ],
)
def test_a_name_is_read_right_wherever_it_stands_in_joined_files(name, encoding):
    entry = '[Event "%s"]\n[FEN "' + BACK_RANK + '"]\n\n1. Ra8# *'
    Path("a.pgn").write_bytes(
        (entry % "Plain" * 150 + entry % name + entry % "Plain" * 150).encode(encoding)
    )
    assert solve(f"a.pgn:151,encoding={encoding}").puzzles[0].name == name


def test_a_csv_is_lichess_by_its_columns_and_an_open_quote_is_named():
    Path("a.csv").write_text(f"Name,FEN,Moves\nMine,{FORK},d5c7 e8d7\n")
    assert solve("a.csv").puzzles[0].keys == ("Nc7",)
    Path("a.csv").write_text(f'Name,FEN\n"One,{BACK_RANK}\nTwo,{BACK_RANK}\n')
    assert "line 2: a quote is left open" in refusal("solve", "--game", "a.csv")


@pytest.mark.parametrize(
    ("part", "names"),
    [
        ("3-4", "p3 p4"),
        ("2,2999-", "p2 p2999 p3000"),
        ("Theme=FORK, rating=1200-1400,first=2", "p201 p204"),
        ("rating=1207", "p207"),
    ],
)
def test_a_part_of_a_big_collection_is_taken(part, names):
    rows = [
        f"p{n},{BLUNDER},d8d2 a1a8,{1000 + n},9,9,9,short {'forkless' if n % 3 else 'fork'}\n"
        for n in range(1, 3001)
    ]
    Path("a.csv.zst").write_bytes(pyzstd.compress("".join(rows).encode()))
    assert [
        puzzle.name for puzzle in solve(f"a.csv.zst:{part}").puzzles
    ] == names.split()
    generate(Recipe(game=f"a.csv.zst:{part}"), "a.html")
    assert f"{len(names.split())} puzzle" in verify("a.html").report()


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ("0", "cannot read"),
        ("5-2", "cannot read"),
        ("level=2", "cannot read"),
        ("9", "none of the 1"),
        ("theme=pin", "no column of themes"),
    ],
)
def test_a_bad_part_is_named(part, cause):
    assert cause in refusal("solve", "--game", f"{book(FORK, '1. Nc7+ *')}:{part}")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The solution: Nc7.", "The solution: Nb6."),
        ("<b style=--i:27></b>", ""),
        ("#list-1", "#start"),
        (" That is right.", ""),
    ],
)
def test_a_changed_lesson_fails(old, new):
    text = script(game=book(FORK, "1. Nc7+ Kd7 2. Nxa8 *"), language="html")
    for changed, ok in (text, True), (text.replace(old, new, 1), False):
        Path("a.html").write_text(changed)
        assert verify("a.html").ok == ok


def test_a_puzzle_of_any_game_says_its_task():
    page = script(
        game="connect4", start="4455", mate_in=2, puzzle=True, language="html"
    )
    assert re.search(
        "(?s)Connect 4 on 7x6: win in 2 moves.*Win in 2 moves.*Win in 1 move", page
    )


def test_a_gamebook_is_a_lesson_from_the_opening_and_a_gambit_goes_on():
    Path("a.pgn").write_text(
        '[Event "Mate in 2 or more: Why not?"]\n[StudyName "Mate in 2 or more"]\n'
        '[ChapterMode "gamebook"]\n[Orientation "white"]\n\n1. e4 e5 2. f4?! exf4 3. Nf3 *\n'
    )
    assert words("a.pgn", "e4 f4 Nf3")[-1] == "Solved."
    said = ifprint("solve", "--game", "a.pgn")
    assert "Why not?" in said and "note" not in said


def test_the_coach_is_told_where_the_side_is_ambiguous():
    said = ifprint("solve", "--game", book(FORK, "1. Nc7+ Kd7 *"))
    assert 'White was taken, and the tag [Orientation "black"]' in said


def test_a_worst_move_gives_way_and_an_arrow_is_held_back_with_its_key():
    game = book(FORK, "{ Try Nc7. [%cal Gd5c7] } 1. h4 $9 (1. Nc7+ Kd7 2. Nxa8) Kd7 *")
    assert not any("arrow" in line for line in words(game, ""))
    assert words(game, "Nc7 Nxa8")[-2:] == ["Green arrow: d5 to c7.", "Solved."]


@pytest.mark.parametrize(
    "tag", ['[Event "B]', "[Event “B”]", "[Event B]", 'Event "B"]', '[Event "B"']
)
def test_a_typo_in_a_tag_costs_no_entry(tag):
    entries = [
        f'{one}\n[FEN "{FORK}"]\n\n1. Nc7+ *\n\n'
        for one in ('[Event "A"]', tag, '[Event "C"]')
    ]
    Path("a.pgn").write_text("".join(entries), encoding="utf-8")
    assert [(p.number, p.name) for p in solve("a.pgn").puzzles] == list(
        enumerate("ABC", 1)
    )
