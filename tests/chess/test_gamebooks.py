"""Lichess's gamebooks, and the notes that tell an author how a lesson is marked."""

from pathlib import Path

import pytest

from generator import Recipe, solve
from tests.support import ifprint, played, refusal

GAMEBOOK = '[ChapterMode "gamebook"]\n'
WHITE = '[Orientation "white"]\n'
FORK = '[FEN "r3k3/6pp/8/3N4/8/8/6PP/4K3 w - - 0 1"]\n'


def book(tags, moves):
    Path("a.pgn").write_text(f'[Event "Lesson"]\n{tags}\n{moves}\n')
    return "a.pgn"


def verdict(game, answers):
    typed = "\n".join(["1", *answers.split(), ""]).encode()
    return played(Recipe(game=game), typed)[0].decode().splitlines()[-1]


def notes(game):
    return ifprint("solve", "--game", game)


@pytest.mark.parametrize(
    ("main", "other"), [("?!", ""), ("??", "!"), ("", "!!"), (" $9", "!?")]
)
def test_only_the_main_line_of_a_gamebook_is_right(main, other):
    game = book(GAMEBOOK, f"1. e4 e5 2. f4{main} (2. d4{other} {{No.}}) exf4 3. Nf3 *")
    assert verdict(game, "e4 f4 Nf3") == "Solved."
    assert verdict(game, "e4 d4") == "Not solved."
    assert ("only the main line" in notes(game)) == (other in ("!", "!!"))


def test_the_tables_add_no_move_to_a_gamebook_but_a_quick_mate_counts():
    pawn = '[FEN "8/8/4k3/8/8/3K4/4P3/8 w - - 0 1"]\n'
    assert solve(book(GAMEBOOK + pawn, "1. Ke4 *")).puzzles[0].keys == ("Ke4",)
    rooks = '[FEN "7k/8/6K1/8/8/8/8/RR6 w - - 0 1"]\n'
    assert solve(book(GAMEBOOK + rooks, "1. Ra8# *")).puzzles[0].keys == ("Ra8", "Rb8")


@pytest.mark.parametrize(
    ("moves", "side"),
    [("1. e4 d5 2. exd5 *", "White"), ("1. f3 e5 2. g4 Qh4#", "Black")],
)
def test_the_coach_is_told_the_side_of_a_gamebook_with_no_orientation(moves, side):
    assert f"no Orientation tag; {side} was taken" in notes(book(GAMEBOOK, moves))
    assert "was taken" not in notes(book(GAMEBOOK + WHITE, moves))


def test_a_misspelt_orientation_is_an_error():
    game = book(GAMEBOOK + '[Orientation "blak"]\n', "1. e4 d5 *")
    assert "line 1: its Orientation is 'blak'" in refusal("solve", "--game", game)
    game = book(GAMEBOOK + '[Orientation " Black"]\n', "1. e4 d5 *")
    assert solve(game).puzzles[0].side == "O"


@pytest.mark.parametrize(
    ("tags", "variation", "is_noted"),
    [
        ("", "1. Nb6 {Well done!}", True),
        ("", "{Also good:} 1. Nb6!?", True),
        ("", "1. Nb6 Kd8 2. Nxa8 {Well done!}", True),
        ("", "1. Nb6! {Well done!}", False),
        ("", "1. Nb6? {No.}", False),
        ("", "1. Nb6 Kd8", False),
        (GAMEBOOK, "1. Nb6 {No.}", False),
    ],
)
def test_a_variation_with_a_comment_and_no_mark_is_noted(tags, variation, is_noted):
    game = book(tags + FORK, f"1. Nc7+ ({variation}) Kd7 2. Nxa8 *")
    assert ("1. Nb6 has a comment and no mark" in notes(game)) == is_noted
