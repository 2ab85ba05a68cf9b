"""A typo of one character stays in its own entry, or the file is refused with its line."""

import random
import re
from functools import cache
from pathlib import Path

import pytest

from generator import IfprintError, Recipe, generate, solve, verify
from generator.chess.pgn import read_game
from generator.chess.pgn_games import games_of
from generator.chess.pgn_tokens import Typo
from generator.recipe import FORMAT
from tests.support import refusal

FORK = '[FEN "r3k3/6pp/8/3N4/8/8/6PP/4K3 w - - 0 1"]'
RANK = '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]'
ENTRIES = [
    f'[Event "The back rank"]\n{RANK}\n\n1. Ra8# *',
    f'[Event "A fork"]\n[White "A"]\n[Black "B"]\n{FORK}\n[SetUp "1"]\n\n1. Nc7+ Kd7 1-0',
    f'[Event "Words"]\n{FORK}\n\n{{Look. [%cal Gd5c7]}} 1. Nc7+ (1. h3? {{Slow.}})\nKd7 *',
    f'[Event "Long"]\n{FORK}\n1. Nc7+ {{A comment\n\nin two parts.}} Kd7 ; forced\n2. Nxa8',
    f'[Termination "mate in 1"]\n[Event "No moves"]\n{RANK}\n\n *',
    f'[Event "No result"]\n{RANK}',
    f"{RANK}\n\n1. Ra8# *",
    '[Event "Lesson"]\n[ChapterMode "gamebook"]\n\n{ Begin. } 1. e4 e5 2. f4?! *',
]
CHARACTERS = '[]{}()";%\\*\n .-1aeNx'


@cache
def content(text):
    try:
        score = read_game(text)
    except IfprintError as error:
        return str(error)
    return score.tags, score.root.comment, score.root.sequel()


def contents(text):
    return [content(game) for _, game in games_of(text.splitlines(keepends=True))]


def check_a_random_edit(seed):
    chance = random.Random(seed)
    entries = [f"{entry}\n\n" for entry in chance.choices(ENTRIES, k=4)]
    title = chance.choice(["", "Week 3\n\n"])
    expected = contents(title + "".join(entries))
    assert expected == [content(entry) for entry in entries]

    edited = chance.randrange(len(entries))
    entry = entries[edited]
    place = chance.randrange(len(entry))
    typed = chance.choice(CHARACTERS)
    new, removed = chance.choice([(typed, 0), (typed, 1), ("", 1)])
    entries[edited] = entry[:place] + new + entry[place + removed :]
    line = (title + "".join(entries[:edited]) + entry[:place]).count("\n") + 1
    text = title + "".join(entries)
    try:
        found = contents(text)
    except Typo as error:
        # A line end that is typed or lost is a typo of the lines on both sides of it.
        is_a_line_end = "\n" in new + entry[place : place + removed]
        lines = {line, line + 1} if is_a_line_end else {line}
        named = {int(number) for number in re.findall(r"line (\d+)", str(error))}
        if re.search("one entry or two|repeats the tag", str(error)):
            # Two places disagree, and the typo may be anywhere from one to the other.
            named = set(range(min(named), max(named) + 1))
        assert lines & named, (line, str(error), text)
    else:
        assert len(found) == len(expected), text
        if removed and place == len(entry) - 1 and new in (";", "%"):
            # The character now begins the first line of the next entry.
            edited = min(edited + 1, len(entries) - 1)
        del found[edited], expected[edited]
        assert found == expected, text


def test_an_edit_of_one_character_changes_no_other_entry_or_is_refused_with_its_line():
    for seed in range(1200):
        check_a_random_edit(seed)


def write_book(tags):
    moves = f"\n{FORK}\n\n{{Look.}} 1. Nc7+ *\n\n"
    Path("a.pgn").write_text(moves.join(['[Event "A"]', tags, '[Event "C"]', ""]))


@pytest.mark.parametrize(
    "tags", ['[Event "B"]]', '[[Event "B"]', '[Event "B"]\n', f'[Event "B"]\n;{RANK}']
)
def test_a_doubled_bracket_a_gap_or_a_disabled_tag_does_no_harm(tags):
    write_book(tags)
    puzzles = solve("a.pgn").puzzles
    assert [(one.number, one.name) for one in puzzles] == list(enumerate("ABC", 1))


@pytest.mark.parametrize(
    "tags", ['{Event "B"]', 'x[Event "B"]', '}[Event "B"]', '[White "B"]\n[White "NN"]']
)
def test_a_refusal_names_the_file_and_the_line(tags):
    write_book(tags)
    line = 6 + tags.count("\n")
    assert f"a.pgn, line {line}: " in refusal("solve", "--game", "a.pgn")


@pytest.mark.parametrize("tags", ['[White "B"]\n[White "NN"]', '[Orientation "wite"]'])
def test_a_stored_script_verifies_though_its_book_now_needs_mending(tags):
    write_book('[Event "B"]')
    generate(Recipe(game="a.pgn"), "a.py")
    script = Path("a.py")
    script.write_bytes(script.read_bytes().replace(b"format %d" % FORMAT, b"format 6"))
    write_book(tags)
    assert verify("a.py").fault is None


@pytest.mark.parametrize(
    "lay_out",
    [
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("]\n", "] "),
        lambda text: text.replace("\n", "\n  "),
    ],
)
def test_the_layout_of_a_file_does_not_change_its_entries(lay_out):
    text = "\n\n".join([*ENTRIES[:3], ENTRIES[5], ENTRIES[5], ENTRIES[0]])
    assert contents(lay_out(text)) == contents(text)


def test_an_orientation_that_is_added_below_a_gap_belongs_to_its_entry():
    tags = '[Event "A"]\n[FEN "k7/8/1K6/8/8/8/8/7R w"]\n\n[Orientation "white"]\n'
    Path("a.pgn").write_text(f"{tags}\n1. Rh8# *\n")
    assert [puzzle.keys for puzzle in solve("a.pgn").puzzles] == [("Rh8",)]
