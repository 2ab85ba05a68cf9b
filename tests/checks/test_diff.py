import shutil
from pathlib import Path

import pytest
from hypothesis import given

from generator import Recipe, diff, generate, verify
from tests import sample_games
from tests.support import ROOT, as_json, ifprint, need, played, refusal, script, slow


def written(path, **recipe):
    generate(Recipe(**recipe), path)
    return path


@pytest.mark.parametrize(
    "suffix", ["c", "java", "rs", "js", "go", "sh", "lua", "html", "pyz"]
)
def test_language_and_layout_make_no_difference_and_need_no_toolchain(
    suffix, monkeypatch
):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    result = diff(
        written("a.py", start="1"), written(f"b.{suffix}", start="1", layout="shared")
    )
    assert (result.same, result.answers, result.places) == (True, None, 0)
    assert set(result.options) == {"language", "layout"}


def test_the_shortest_answers_and_both_replies_are_shown():
    old, new = written("a.py"), written("b.lua", strategy="rules")
    data = as_json("diff", old, new, status=1)
    assert (data["same"], data["answers"]) == (False, ["1", "8"])
    report = ifprint("diff", old, new, status=1)
    assert "--strategy  averaged  rules" in report
    assert [
        line.count("O plays") for line in report.splitlines() if "plays" in line
    ] == [2]
    assert as_json("diff", old, old)["answers"] is None


def test_the_count_of_places_does_not_depend_on_the_layout():
    counts = {
        diff(
            written("a.py", layout=a), written("b.py", layout=b, strategy="rules")
        ).places
        for a in ("nested", "shared")
        for b in ("nested", "shared")
    }
    assert len(counts) == 1


@pytest.mark.parametrize("foreign", ["", "; pass"])
def test_it_ends_on_loops_and_needs_no_game_file(foreign):
    table = list(sample_games.ROUNDABOUT)
    old = written("a.py", game=sample_games.write(table))
    same = written("b.py", game="game.py", layout="shared")
    table[2] = ("X", {"on": 0, "out": 3, "up": 3}, "south")
    new = written("c.py", game=sample_games.write(table))
    Path("game.py").unlink()
    Path(old).write_text(
        Path(old).read_text().replace('ask("on out")', f'ask("on out"){foreign}')
    )
    assert diff(old, same).same
    result = diff(old, new)
    assert (result.answers, result.places) == (("on", "up"), 1)
    assert result.replies == ("Legal moves: on, out", "gone\nO wins.")


@pytest.mark.parametrize(
    ("old", "new", "answers"),
    [
        ('O wins.")', 'O wins."); print("!")', ("1", "2", "4")),
        ('"Your move: "', '"Go: "', ()),
    ],
)
def test_a_change_by_hand_is_found_by_running(old, new, answers):
    Path("b.py").write_text(script().replace(old, new, 1))
    assert diff(written("a.py"), "b.py").answers == answers


def test_a_template_of_ones_own_needs_its_command():
    need("perl")
    template = str(ROOT / "docs" / "examples" / "perl.jinja")
    old = written("a.py", game="hexapawn")
    new = written("b.pl", game="hexapawn", template=template)
    assert "--run" in refusal("diff", old, new)
    assert diff(old, new, run="perl").same


def every_game(recipe):
    """What is printed after each list of answers that the game takes."""
    games, waiting = {}, [b""]
    for answers in waiting:
        games[answers], unfinished = played(recipe, answers + b"?\n")
        moves = (
            games[answers].splitlines()[-2].removeprefix(b"Legal moves: ").split(b", ")
        )
        waiting += [answers + move + b"\n" for move in moves if unfinished]
    return games


@given(sample_games.tables(), sample_games.general_strategies, sample_games.sides)
def test_the_answers_part_the_games_and_no_fewer_do(table, strategy, side):
    flags = {"game": sample_games.write(table), "computer": side}
    recipes = Recipe(**flags), Recipe(**flags, strategy=strategy)
    result = diff(
        written("a.html", **flags), written("b.html", **flags, strategy=strategy)
    )

    def alike(answers):
        typed = "".join(f"{answer}\n" for answer in answers).encode()
        return played(recipes[0], typed) == played(recipes[1], typed)

    if result.same:
        assert every_game(recipes[0]) == every_game(recipes[1])
    else:
        assert not alike(result.answers)
        assert not result.answers or alike(result.answers[:-1])


def test_the_same_moves_in_another_order_show_in_the_hint():
    old = written("a.py", game=sample_games.write(sample_games.ROUNDABOUT))
    table = [("X", {"out": 3, "on": 1}, "north"), *sample_games.ROUNDABOUT[1:]]
    result = diff(old, written("b.py", game=sample_games.write(table)))
    assert result.replies == ("Legal moves: on, out", "Legal moves: out, on")
    assert (len(result.answers), result.places) == (1, 1)


def test_the_command_is_only_for_the_script_from_a_template():
    Path("b.py").write_text(script().replace('O wins.")', 'O wins."); pass', 1))
    assert diff(written("a.py"), "b.py", run="false").same


@pytest.mark.parametrize(
    ("old", "new"),
    [("O wins.", "\\nO wins."), ("            print()", "            print('\\n')")],
)
@pytest.mark.parametrize("other", ["a.py", slow("a.html")])
def test_blank_lines_do_not_count(old, new, other):
    assert old in script()
    Path("b.py").write_text(script().replace(old, new, 1))
    assert diff(written(other), "b.py").same


def test_a_difference_that_leaves_no_mark_is_spelt_out():
    Path("b.py").write_text(script().replace("O wins.", "O wins. ", 1))
    old, new = diff(written("a.py"), "b.py").replies
    assert (old.endswith("O wins.')"), new.endswith("O wins. ')")) == (True, True)


@pytest.mark.parametrize("flags", [{"decay": 0.98}, {"layout": "shared"}])
def test_giants_that_read_answers_alike_are_not_run(flags, monkeypatch):
    monkeypatch.setattr("generator.checks.diff.command.GIANT_LINES", 100)
    monkeypatch.setattr("generator.checks.script.on_disk.ReplayRunner", None)
    old, new = written("a.py"), written("b.py", **flags)
    assert diff(old, new).same
    for name in old, new:
        Path(name).write_text(Path(name).read_text().replace("O wins", "X wins"))
    assert "the result 'O wins.'" in diff(old, new).broken


def test_a_giant_that_reads_answers_otherwise_is_run(monkeypatch):
    monkeypatch.setattr("generator.checks.diff.command.GIANT_LINES", 100)
    Path("b.py").write_text(script().replace("return move", "return legal[0]"))
    assert diff(written("a.py"), "b.py").answers == ("2",)


@pytest.mark.parametrize("prompt", [slow("Go on: "), "\\nYour turn!\\n> "])
def test_a_template_with_another_prompt_is_verified_compared_and_set_in_rows(prompt):
    stock = (ROOT / "templates" / "python.jinja").read_text()
    own = """{% set prompt = "PROMPT" %}\n""".replace("PROMPT", prompt)
    Path("my.jinja").write_text(own + stock)
    recipe = {"game": "mnk:2,2,2", "template": "my.jinja"}
    generate(Recipe(**recipe), "mine.py")
    generate(Recipe(**recipe, print="rows"), "rows.py")
    generate(Recipe(game="mnk:2,2,2"), "ours.py")
    assert verify("mine.py").ok and verify("rows.py").ok
    assert diff("mine.py", "rows.py").same
    assert diff("mine.py", "ours.py").replies[1] == "Your move: "
    Path("mine.py").write_text(Path("mine.py").read_text().replace("X wins", "O wins"))
    assert "expected the result" in verify("mine.py").fault.cause
