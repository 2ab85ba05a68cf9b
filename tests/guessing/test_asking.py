"""These tests put guessing games through every command, with files as people save them."""

import re
from pathlib import Path

import pytest

from generator import Recipe, diff, explain, generate, solve, verify
from tests.emit.test_languages import TOOLS, build
from tests.support import ifprint, played, refusal, run

PETS = """\
pet,Does it swim?,"Legs, in all?",weight
cat,no,4,1
dog,No,4,1
duck,Yes,2,1
fish,yes,0,5
hen,no,2,1
"""


def pets(text=PETS):
    Path("pets.csv").write_bytes(text.encode())
    return "guess:pets.csv"


@pytest.mark.parametrize("language", TOOLS)
def test_every_language_asks_and_corrects_as_play_does(language):
    path, command = build(language, game=pets())
    said = run(command, b"3\n4\n").stdout
    assert said.decode().split("\n")[2:] == [
        "Legs, in all?",
        "Your answer: ",
        "Possible answers: 0, 2, 4",
        "Your answer: ",
        "It is cat or dog.",
        "",
    ]
    assert (said, 0) == played(Recipe(game=pets()), b"3\n4\n")
    assert verify(path).fault is None


@pytest.mark.parametrize("name", ["a.py", "a.html"])
@pytest.mark.parametrize(
    "old, new", [("It is duck.", "It is hen."), ("Does it swim?", "Does it fly?")]
)
def test_verify_and_diff_see_a_wrong_word(name, old, new):
    generate(Recipe(game=pets()), name)
    assert verify(name).fault is None
    Path(f"b{name}").write_text(
        Path(name).read_text("utf-8").replace(old, new), "utf-8"
    )
    assert verify(f"b{name}").fault
    assert not diff(name, f"b{name}").same


def test_solve_weighs_and_names_what_is_alike():
    found = solve(pets())
    assert (found.secrets, found.total, found.most) == (5, 11, 2)
    assert found.mean == pytest.approx(11 / 9)
    assert "No question tells apart: cat, dog." in str(found)


def test_explain_takes_questions_that_the_computer_would_not_ask():
    found = explain(Recipe(game=pets()), moves="Does it swim?, yes")
    assert (found.board, found.chosen) == ("2 are left: duck, fish", "Legs, in all?")
    later = explain(Recipe(game=pets()), moves="Legs, in all?,2")
    assert later.secrets == ("duck", "hen")


def test_no_text_speaks_of_sides_or_of_winning():
    game = ["--game", pets()]
    texts = []
    for name in "a.py", "a.svg", "a.dot":
        ifprint("generate" if name == "a.py" else "tree", *game, "-o", name)
        texts.append(
            re.sub(r"(?s)<style>.*</style>|<.*?>", "", Path(name).read_text("utf-8"))
        )
    texts += [ifprint(command, *game) for command in ("solve", "explain")]
    texts.append(ifprint("verify", "a.py"))
    assert not re.findall(r"\b(?:plays|wins|draw|X|O)\b", "".join(texts))


@pytest.mark.parametrize(
    "words, reason",
    [
        ("balance", "you only answer"),
        ("compare", "you only answer"),
        ("generate --coach -o a.py", "you only answer"),
        ("generate --horizon 2 -o a.py", "before its secret is found"),
        ("tree --full -o a.svg", "every question"),
        ("explain --board 12", "--moves"),
        ("solve --start 11,0b1w", "possible answers: 0b0w, 1b0w, 2b0w"),
    ],
)
def test_what_does_not_fit_is_refused(words, reason):
    assert reason in refusal(*words.split(), "--game", "mastermind:2,3")


def test_a_table_cannot_be_turned_round():
    words = ["generate", "--computer", "o", "-o", "a.py", "--game"]
    assert "every secret must be a question" in refusal(*words, pets())


def test_a_table_past_the_limit_is_refused():
    assert "200,000,000" in refusal("solve", "--game", "mastermind:9,9")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PETS.replace("\n", "\r\n"),
        "My pets\n\n" + PETS.replace("\n", ",,\n\n"),
        re.sub(",(?! )", ";", PETS),
        re.sub(",(?! )", "\t", PETS).replace("weight", "Weight"),
    ],
)
def test_a_table_as_people_save_it(text):
    assert solve(pets(text)) == solve(pets())


@pytest.mark.parametrize(
    "row, cause",
    [
        (",no,4,1", "under 'pet'"),
        ("eel,yes", "under 'Legs, in all?'"),
        ("eel,,0,1", "under 'Does it swim?'"),
        ("eel,yes,0,0", "not a number above 0"),
        ("eel,yes,0,1,wet", "5 cells"),
    ],
)
def test_a_bad_row_is_named(row, cause):
    message = refusal("solve", "--game", pets(PETS + row))
    assert "line 7" in message and cause in message


@pytest.mark.parametrize(
    "line, cause",
    [("CAT", "on line 1 too"), ("duck", "4 letters"), ("hen -1", "above 0")],
)
def test_a_bad_word_is_named(line, cause):
    Path("words.txt").write_text(f"cat\n\ndog\n{line}\n")
    message = refusal("solve", "--game", "wordle:words.txt")
    assert "line 4" in message and cause in message


def test_a_table_named_without_its_kind_is_told_how():
    bare = pets().removeprefix("guess:")
    assert "guess:TABLE.csv" in refusal("solve", "--game", bare)
