"""These tests read Wordle's lists as people keep them, in many scripts."""

import random
import unicodedata
from fractions import Fraction
from pathlib import Path

import pytest

from generator import Recipe, generate, solve, verify
from generator.checks.earlier.wordle import stored_wordle
from generator.guessing.wordle import wordle
from generator.support.errors import IfprintError
from generator.support.user_file import Source
from tests.support import played


def saved(text, name="words.txt"):
    Path(name).write_bytes(text.encode())
    return Source.at(name, ".")


def table_of(text):
    return wordle("wordle", False, saved(text)).rules.table


def answer(table, secret, guess):
    table = table.with_guesses([guess])
    row = table.secrets.index(table.tidy(secret))
    column = table.questions.index(table.tidy(guess))
    return table.spell(column, int(table.codes[row, column]))


@pytest.mark.parametrize(
    "small, capitals, marks",
    [
        ("ναος σωμα", "ΝΑΟΣ ΣΩΜΑ", "y..y"),
        ("ναός όσος", "ΝΑΟΣ ΟΣΟΣ", "..gg"),
        ("kitap balık", "KİTAP BALIK", ".y..y"),
        ("ki\u0307tap biber", "KİTAP BİBER", ".g..."),
        ("größe süßes", "GRÖẞE SÜẞES", "..yy."),
        ("école élève", "ÉCOLE ÉLÈVE", "gy..g"),
        ("மரம் பழம்", "மரம் பழம்", "..g"),
        ("नमस्ते कमला", "नमस्ते कमला", ".g."),
        ("사과나무 나무다리", "사과나무 나무다리", "yy.."),
        ("ทำนา นำทา", "ทำนา นำทา", "ygyg"),
    ],
)
def test_a_word_has_the_same_letters_however_it_is_written(small, capitals, marks):
    ways = [small, capitals, unicodedata.normalize("NFD", capitals)]
    for listed in ways:
        table = table_of(listed.replace(" ", "\n"))
        for typed in ways:
            assert answer(table, *typed.split()) == marks


@pytest.mark.parametrize(
    "listed, shown",
    [("KİTAP BALIK", "kitap balık"), ("IRISH", "irish"), ("ΝΑΟΣ Σώμα", "ναος σώμα")],
)
def test_words_are_shown_in_their_own_lower_case(listed, shown):
    assert table_of(listed).secrets == shown.split()


def test_a_guess_is_a_listed_word_or_any_word_of_the_right_length():
    table = table_of("größe\nsüßes")
    assert table.tidy("GRÖSSE") == "größe"
    assert table.with_guesses(["Maßen", "GRÖSSE"]).questions[2:] == ["maßen"]
    for guess in "maße", "maße1", "":
        with pytest.raises(IfprintError, match="not a word of 5 letters"):
            table.with_guesses([guess])


def test_greek_words_that_differ_in_an_accent_end_together():
    saved("πότε\nποτέ\nναός\n")
    assert "πότε, ποτέ" in str(solve("wordle:words.txt"))
    generate(Recipe(game="wordle:words.txt"), "a.py")
    assert verify("a.py").fault is None


def test_a_stored_script_is_judged_by_the_letters_of_its_release():
    table = stored_wordle("wordle", saved("ΝΑΟΣ\nΣΩΜΑ\n")).rules.table
    assert answer(table, "ναος", "σωμα") == "...y"


@pytest.mark.parametrize(
    "text",
    [
        "# my list, of fruit\napple  # the best\n// more\nlemon\nmango",
        "apple,lemon,mango",
        "Apple, Lemon,\r\nMango\r\n",
        "\ufeff'apple' 'lemon' 'mango'",
        "Word\napple\nlemon\nmango",
        "My list of fruit\n\napple\nlemon\nmango",
        '[\n"apple", "LEMON",\n"m\\u0061ngo"]',
    ],
)
def test_a_list_gives_its_words_and_nothing_else(text):
    assert table_of(text).secrets == ["apple", "lemon", "mango"]


@pytest.mark.parametrize(
    "text",
    [
        "word,count\napple,5\nlemon,0.1",
        "words,count\napple,5\nlemon,1/10",
        'sep=;\n"Wort";"Zahl"\n"apple";"5"\n"lemon";"0,1"',
        '{"apple": 5, "lemon": 1e-1}',
    ],
)
def test_weights_are_exact(text):
    table = table_of(text)
    assert (table.secrets, table.weights) == (["apple", "lemon"], [5, Fraction(1, 10)])


def test_a_head_that_could_be_a_word_is_one_and_a_note_says_so(caplog):
    assert table_of("words\napple").secrets == ["words", "apple"]
    assert "'words' is taken as a word" in caplog.text


@pytest.mark.parametrize(
    "text, cause",
    [
        ("aple\nlemon\nmango", "line 1: 'aple' has 4 letters.* put # before it"),
        ("aple 5\nlemon 1\nmango 2", "line 1: 'aple' has 4 letters"),
        ("aple,lemon,mango\npeach", "line 1: 'aple' has 4 letters"),
        ("Fruit names\napple\nlemon", "line 1: .* put # before it"),
        ("fruit,count\napple,5", "line 1: .* put # before it"),
        ("apple\nlem0n", "line 2: 'lem0n' is not a word"),
        ("word,count\nice cream,2\napple,5", "line 2: .* is not one word"),
        ("apple\t#N/A\nlemon\t2", "line 1: the weight '#N/A' is not a number"),
        ("count,word\n5,apple", "line 2: a line must begin with its word"),
        ("# nothing", "holds no word"),
        ('["apple",\n', "line 2: it is not valid JSON"),
        ('["apple", null]', "entry 2: JSON must be an array of words"),
        ('{"apple": 1, "apple": 2}', "entry 2: 'apple' is on entry 1 too"),
        ('{"apple": 0}', "entry 1: the weight '0' is not a number above 0"),
    ],
)
def test_a_bad_or_ambiguous_list_is_refused(text, cause):
    with pytest.raises(IfprintError, match=cause):
        table_of(text)


def marked_as_told(secret, guess):
    marks = ["g" if mine == yours else "." for mine, yours in zip(guess, secret)]
    unused = [letter for letter, mark in zip(secret, marks) if mark != "g"]
    for place, letter in enumerate(guess):
        if marks[place] != "g" and letter in unused:
            unused.remove(letter)
            marks[place] = "y"
    return "".join(marks)


def test_following_the_instructions_gives_the_answer_that_is_taken():
    pick = random.Random(1)
    words = sorted({"".join(pick.choices("abc", k=5)) for _ in range(40)})
    table = table_of("\n".join(words))
    for row, secret in enumerate(words):
        for column, guess in enumerate(words):
            taken = table.spell(column, int(table.codes[row, column]))
            assert taken == marked_as_told(secret, guess)
    said = played(Recipe(game="wordle:words.txt"), b"")[0].decode()
    assert "from left to right" in said
    assert "no green or earlier yellow has used up" in said


@pytest.mark.parametrize(
    "text, mode, remark",
    [
        ("apple lemon", ",hard", "In hard mode I keep each green"),
        ("ναός σώμα", "", "Accents make no difference, and ς is σ."),
        ("மரம் பழம்", "", "The letters of மரம் are ம ர ம்."),
    ],
)
def test_the_instructions_say_what_is_special(text, mode, remark):
    saved(text)
    assert remark in played(Recipe(game=f"wordle:words.txt{mode}"), b"")[0].decode()
