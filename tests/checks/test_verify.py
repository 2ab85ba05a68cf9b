import codecs
import shutil
from pathlib import Path

import pytest

from generator import IfprintError, Recipe, generate, verify
from generator.checks.script.run.replay import ReplayRunner
from generator.checks.verify.transcript import Transcript
from tests import sample_games
from tests.support import ifprint, need, refusal, script, slow

ENDING = r'print("O plays 7.\nX | X | O\nX | O | 6\nO | 8 | 9\nO wins.")'


def changed(old, new, **recipe):
    text = script(**recipe)
    assert old in text
    Path("out").write_text(text.replace(old, new, 1))
    return "out"


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        (ENDING.replace("plays 7", "plays 8"), "the board's line"),
        (ENDING.replace("plays 7", "plays 1"), "a legal move by O"),
        (ENDING.replace("| 6", "| X"), "the board's line"),
        (ENDING.replace("O wins", "Draw"), "the result 'O wins.'"),
        (ENDING + '; print("more")', "no more output"),
        (ENDING + '; ask("6")', "no more output"),
        (ENDING + "; sys.exit(3)", "exit status is 3"),
        ("1 / 0", "ZeroDivisionError"),
        ("import os; os._exit(9)", "crashed"),
        slow("while True: pass", "hangs"),
        ('while True: print("x" * 9999)', "prints without end"),
    ],
)
def test_one_wrong_ending_is_found_with_the_moves_that_reach_it(new, cause):
    fault = verify(changed(ENDING, new), timeout=2).fault
    assert fault.moves[:5] == ("1", "5", "2", "3", "4")
    assert cause in fault.cause
    assert ("hangs" in fault.cause) == (cause == "hangs")
    assert ("without end" in fault.cause) == ("without end" in cause)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('ask("4 6 7 8 9")', 'ask("4 6 7 8")', "the legal moves"),
        ('ask("4 6 7 8 9")', 'ask("1 4 6 7 8 9")', "the legal moves"),
        ('elif move == "9"', 'elif move == "0"', "got nothing"),
        ("sys.exit(1)", "sys.exit(0)", "end of input"),
        ("except (EOFError, ", "except (", "end of input"),
        ("def ask", "def def", "SyntaxError"),
        (
            'input("Your move: ")',
            '(print("Your move: ", end="") or next(sys.stdin)[:-1])',
            "end of input",
        ),
    ],
)
def test_a_wrong_prompt_is_found(old, new, cause):
    assert cause in verify(changed(old, new), timeout=2).fault.cause


def test_a_prompt_that_is_not_flushed_is_found():
    need("cc")
    fault = verify(
        changed("fflush(stdout);", "", language="c", computer="x"), timeout=2
    ).fault
    assert "not shown before input" in fault.cause


def test_a_legal_move_that_throws_the_game_away_is_found():
    path = changed("--strategy rules", "--strategy averaged", strategy="rules")
    result = verify(path)
    assert "turns a draw into a loss" in result.fault.cause
    assert result.losses == 31


def test_a_shared_function_is_checked_from_each_caller():
    text = script(layout="shared")
    before, call, after = text.rpartition('at_x1_2_o3_5("O plays 3.\\n")')
    for wrong in call + '; print("junk")', call.replace("plays 3", "plays 4"):
        Path("out").write_text(before + wrong + after)
        assert verify("out").fault.moves[:3] == ("2", "5", "1")


@pytest.mark.parametrize(
    ("language", "tool"),
    [
        ("c", "cc"),
        slow("java", "javac"),
        ("javascript", "node"),
        ("lua", "lua"),
        ("html", "sh"),
    ],
)
def test_a_changed_result_is_found_in_other_languages(language, tool):
    need(tool)
    fault = verify(changed("X wins.", "O wins.", language=language, computer="x")).fault
    assert "the result 'X wins.'" in fault.cause


@pytest.mark.parametrize(
    ("language", "tool", "old", "new", "cause"),
    [
        ("c", "cc", "int main", "int int main", "does not build"),
        slow("javascript", "node", 'say("X plays', 'for (;;); say("', "hangs"),
        ("javascript", "node", 'say("X plays', 'for (;;) say("', "without end"),
        slow(
            "java", "javac", 'say("X plays', 'while (move != null) say("', "without end"
        ),
        ("bash", "bash", "say $'X plays", "sleep 99; say $'", "hangs"),
        ("bash", "bash", "say $'X plays", "yes $'", "without end"),
        ("html", "sh", '<td><a href="#', '<td><a href="#no', "leads nowhere"),
    ],
)
def test_a_broken_script_fails_in_other_languages(language, tool, old, new, cause):
    need(tool)
    path = changed(old, new, language=language, computer="x")
    found = verify(path, timeout=1 if cause == "hangs" else 10).fault.cause
    assert cause in found
    assert ("hangs" in found) == (cause == "hangs")


def test_the_command_exits_with_1_and_shows_the_line():
    report = ifprint("verify", changed("O wins.", "X wins."), status=1)
    assert "FAILED after the moves 1, 5, 2, 3, 4, 7" in report


def test_crlf_and_a_byte_order_mark_still_verify():
    Path("out.py").write_bytes(
        codecs.BOM_UTF8 + script().replace("\n", "\r\n").encode()
    )
    assert "378 wins, 79 draws, 0 losses" in ifprint("verify", "out.py")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "not an ifprint script"),
        (b"\x89PNG\0\xff", "not an ifprint script"),
        ("# ifprint generate --game nim:1".encode("utf-16"), "UTF-16"),
        (b"# ifprint generate --what ever", "cannot read the command"),
        (b"# ifprint generate --game gone.py", "give it with --game"),
    ],
)
def test_a_file_that_is_not_ours_is_refused(content, cause):
    if content is not None:
        Path("out.py").write_bytes(content)
    assert cause in refusal("verify", "out.py")


def test_a_missing_toolchain_is_named(monkeypatch):
    generate(Recipe(language="go"), "out.go")
    monkeypatch.setattr(shutil, "which", lambda _: None)
    with pytest.raises(IfprintError, match="needs `go`"):
        verify("out.go")


def test_shared_functions_are_recognised_under_a_command_or_the_work_is_refused(
    monkeypatch,
):
    need("bash")
    monkeypatch.setattr("generator.checks.script.on_disk.SPARE_RUNS", 0)
    table = sample_games.ladder(12)
    generate(Recipe(game=sample_games.write(table), layout="shared"), "a.sh")
    assert verify("a.sh", run="bash").wins == 2**12
    table = [(side, moves, "the same") for side, moves, _ in table]
    generate(Recipe(game=sample_games.write(table), layout="shared"), "a.sh")
    assert verify("a.sh").wins == 2**12
    with pytest.raises(IfprintError, match="each be replayed"):
        verify("a.sh", run="bash")


def test_a_bash_script_saved_with_crlf_fails():
    need("bash")
    Path("a.sh").write_bytes(script(language="bash").replace("\n", "\r\n").encode())
    assert "CRLF" in verify("a.sh").fault.cause


def test_a_build_that_fails_on_standard_output_gives_its_reason(monkeypatch):
    generate(Recipe(), "a.c")
    Path("cc").write_text("#!/bin/sh\necho 'Error: out of cheese'; exit 1\n")
    Path("cc").chmod(0o700)
    monkeypatch.setenv("PATH", str(Path.cwd()))
    assert "out of cheese" in verify("a.c").fault.cause


def test_a_go_file_that_go_would_not_run_fails():
    need("go")
    Path("a_test.go").write_text(script(language="go"))
    assert "_test.go" in verify("a_test.go").fault.cause


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("        if move ==", "         if move =="),
        ("    move = ask(", "        move = ask("),
        ("    print(", "    # print("),
    ],
)
def test_a_line_out_of_its_place_is_not_read_as_sound(old, new):
    text = script(computer="x")
    start = text.index("\n\n\nprint(")
    Path("a.py").write_text(text[:start] + text[start:].replace(old, new, 1))
    assert not verify("a.py").ok


def test_harmless_code_of_ones_own_is_played_and_passes():
    result = verify(changed(ENDING, f"pass; {ENDING}", layout="shared"))
    assert (result.fault, result.wins, result.draws) == (None, 378, 79)


@pytest.mark.parametrize("language", ["python", "html"])
@pytest.mark.parametrize(
    "shape", [sample_games.thin, sample_games.wide, sample_games.counters]
)
def test_the_work_grows_no_faster_than_the_script(shape, language, monkeypatch):
    steps, begin = [], Transcript.__init__
    monkeypatch.setattr(
        Transcript, "__init__", lambda *given: steps.append(0) or begin(*given)
    )
    typed, run = [], ReplayRunner.run
    monkeypatch.setattr(
        ReplayRunner, "run", lambda it, inputs: typed.extend(inputs) or run(it, inputs)
    )
    game = sample_games.write(shape(40 if shape is sample_games.counters else 1000))
    lines = generate(Recipe(game=game, language=language, layout="shared"), "out").lines
    assert verify("out").ok
    branches = Path("out").read_text().count("<a " if language == "html" else "move ==")
    assert branches / 2 < len(steps) < 4 * branches
    if language == "python":
        assert 0 < sum(answers.count(b"\n") for answers in typed) < 10 * lines


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_faults_the_one_behind_fewer_answers_is_given(order):
    table = [
        ("X", dict([("far", 1), ("near", 2)][::order]), "start"),
        ("X", {"on": 3}, "half way"),
        ("X", {}, "bad and near"),
        ("X", {}, "bad and far"),
    ]
    Path("out").write_text(script(game=sample_games.write(table)).replace("bad", "?"))
    assert verify("out").fault.moves == ("near",)


def test_the_blunder_and_the_loss_that_are_shown_are_the_shortest():
    generate(Recipe(strategy="minimax", lookahead=1), "out.py")
    result = verify("out.py")
    assert result.first_blunder.moves == ("1", "5", "2", "7")
    assert result.shortest_loss == ("1", "5", "2", "7", "3")
