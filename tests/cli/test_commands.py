import os
import pty
import re
import select
import signal
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator import Recipe, generate
from generator.cli.arguments import COMMANDS, parse
from generator.emit.script import Script
from generator.strategies import STRATEGIES
from tests import sample_games
from tests.support import (
    COMMAND,
    ENVIRONMENT,
    MATCHES,
    call,
    ifprint,
    need,
    played,
    refusal,
    run,
    script,
    slow,
)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("generat", "did you mean generate? Choices: generate, check"),
        ("generate --strategy shortst", "did you mean shortest? Choices: averaged"),
        ("generate --game tic-tac-to", "did you mean tic-tac-toe?"),
        ("generate --game conect:4,4,4", "did you mean connect:"),
        ("generate --language pyhton", "did you mean python?"),
        ("generate --computer z", "Choices: o, x"),
        ("generate --layuot shared", "did you mean --layout?"),
        *[
            (f"generate --decay {d}", "above 0 and at most 1")
            for d in (0, "nan", 1.5, "-1e-3", "a")
        ],
        ("generate -o .", "it is a folder"),
        ("generate -o new/", "it is a folder"),
        ("generate -o no/such.py", "no folder no"),
        ("generate --game gone.py", "cannot read the game gone.py"),
        ("generate --template gone", "cannot read the template"),
        ("generate --max-lines 0", "1 or more"),
        ("generate --max-states lots", "--max-states"),
        ("generate --max-lines 100e-1", "limit of 10;"),
        ("generate --max-lines 1.5e3", "limit of 1,500;"),
        ("generate --max-lines 2.5", "not a whole number"),
        ("generate --max-lines 1e999999", "not a whole number"),
        *[(f"generate -o {name}.go", "`go run`") for name in ("my_test", "_g", ".g")],
        *[
            (f"{it} --template gone", "cannot read the template")
            for it in ("explain", "play")
        ],
        ("explain --game connect:5,4,4 --strategy minimax", "past its limit"),
        ("generate hexapawn a.py", "name its flag"),
        ("check --runs 1", "from 2"),
        ("verify", "FILE"),
        ("verify .", "directory"),
        ("tree", "-o"),
        ("tree -o a.png", "Choices: .svg, .html, .dot"),
        ("tree -o a.svg --depth -1", "0 or more"),
        ("", "give a command"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(arguments, words):
    assert words in refusal(*arguments.split())
    assert os.listdir() == []


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_and_a_function(command):
    assert f"usage: ifprint {command}" in ifprint(command, "--help")
    assert command in generator.__all__
    assert callable(getattr(generator, command))


@pytest.mark.parametrize("command", COMMANDS)
def test_the_examples_in_each_help_run(command):
    for name in "pawns.py", "old.py", "new.py":
        ifprint("generate", "hexapawn", "-o", name)
    lines = ifprint(command, "--help").splitlines()
    examples = [
        it.split()[1:] for it in lines if it.startswith(f"  ifprint {command} ")
    ]
    assert examples
    for example in examples:
        # With no answers to read, `play` stops with status 1.
        ifprint(*example, status=1 if command == "play" else 0)


@pytest.mark.parametrize("command", sorted(set(COMMANDS) - {"verify", "diff", "grade"}))
def test_the_game_may_be_given_without_its_flag(command):
    rest = ["-o", "a.svg"] if command == "tree" else ["--horizon", "3"]
    flagged = parse([command, "--game", "nim:1,2", *rest])
    assert parse([command, "nim:1,2", *rest]) == flagged
    assert parse([command, *rest, "nim:1,2"]) == flagged
    assert "game" not in parse([command, *rest])[1]


def test_only_balance_takes_a_second_game():
    assert parse(["balance", "a", "b", "--game", "c"])[1] == {"game": ["a", "b", "c"]}
    for words in ["nim", "morris"], ["--game", "nim", "morris"]:
        assert "unexpected 'morris'" in ifprint("solve", *words, status=2)
    assert "--horizon" in ifprint("solve", "nim", "--horizn", "3", status=2)


def test_default_names_keep_recipes_apart():
    ifprint("generate")
    ifprint(
        "GENERATE", "--computer", "X", "--strategy", "Most_Wins", "--language", "JS"
    )
    assert sorted(os.listdir("generated")) == [
        "tic_tac_toe.py",
        "tic_tac_toe_x_most_wins.js",
    ]


def test_the_suffix_picks_the_language_unless_a_flag_does():
    ifprint("generate", "-o", "a.RS")
    ifprint("generate", "-o", "b.rs", "--language", "lua")
    assert Path("a.RS").read_text() == script(language="rust")
    assert Path("b.rs").read_text() == script(language="lua")


def test_the_script_goes_to_standard_output_and_the_summary_does_not():
    process = run([*COMMAND, "generate", "-o", "-"])
    assert process.stdout.decode() == script()
    assert f"{len(process.stdout):,} bytes" in process.stderr.decode()


def test_a_closed_pipe_ends_quietly():
    pipeline = 'set -o pipefail; "$@" generate --game connect:4,4,4 -o - | head -1'
    process = run(["bash", "-c", pipeline, "-", *COMMAND])
    assert (process.returncode, process.stderr) == (0, b"")


def test_tic_tac_toe_loads_no_heavy_library():
    loaded = run([sys.executable, "-X", "importtime", *COMMAND[1:], "generate"]).stderr
    assert b"jinja2" in loaded
    assert b"numpy" not in loaded
    assert b"black" not in loaded


def test_a_failure_half_way_leaves_the_old_file(monkeypatch):
    def chunks(self):
        yield "half"
        raise OSError(28, "No space left on device")

    Path("out.py").write_text("old")
    monkeypatch.setattr(Script, "chunks", chunks)
    with pytest.raises(generator.IfprintError, match="No space"):
        generate(Recipe(), "out.py")
    assert (os.listdir(), Path("out.py").read_text()) == (["out.py"], "old")


def test_a_named_pipe_is_written_into_and_not_replaced():
    os.mkfifo("pipe")
    with subprocess.Popen(["wc", "-l", "pipe"], stdout=subprocess.PIPE) as reader:
        lines = generate(Recipe(), "pipe").lines
        assert int(reader.stdout.read().split()[0]) == lines
    assert Path("pipe").is_fifo()


def test_a_link_is_written_through_and_permissions_are_kept():
    Path("real.py").touch(0o600)
    os.symlink("real.py", "link.py")
    generate(Recipe(), "link.py")
    assert Path("link.py").is_symlink()
    assert stat.S_IMODE(os.stat("real.py").st_mode) == 0o700


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, slow(signal.SIGHUP)])
def test_long_work_shows_progress_on_a_terminal_and_stops_cleanly(stop):
    game = sample_games.write(sample_games.ladder(26))
    Path("out.py").write_text("old")
    screen, terminal = pty.openpty()
    arguments = ["generate", "--game", game, "--max-lines", "1e9", "-o", "out.py"]
    with subprocess.Popen(
        [*COMMAND, *arguments],
        stderr=terminal,
        env=ENVIRONMENT,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown, deadline = b"", time.monotonic() + 30
        while shown.count(b"writing: ") < 2 and time.monotonic() < deadline:
            if select.select([screen], [], [], 1)[0]:
                shown += os.read(screen, 1000)
        process.send_signal(stop)
        assert process.wait(30) == 130
        shown += os.read(screen, 10_000)
    os.close(screen)
    assert b"writing: " in shown
    assert shown.endswith(b" \rifprint: interrupted\r\n")
    assert (sorted(os.listdir()), Path("out.py").read_text()) == (
        [game, "out.py"],
        "old",
    )


def test_the_dialogue():
    process = run([*COMMAND, "play"], b"1\n1\n")
    assert process.returncode == 1
    assert process.stdout.decode() == (
        "Tic-tac-toe. You are X.\n1 | 2 | 3\n4 | 5 | 6\n7 | 8 | 9\nYour move: \n"
        "O plays 5.\nX | 2 | 3\n4 | O | 6\n7 | 8 | 9\nYour move: \n"
        "Legal moves: 2, 3, 4, 6, 7, 8, 9\nYour move: \n"
    )


@pytest.mark.parametrize("strategy", STRATEGIES)
@settings(max_examples=4)
@given(
    sample_games.sides,
    sample_games.layouts,
    st.lists(st.binary(max_size=2), max_size=3),
    st.permutations([b"%d" % n for n in range(10)]),
)
def test_play_and_the_script_print_the_same_game(strategy, side, layout, noise, moves):
    recipe = Recipe(strategy=strategy, computer=side, layout=layout, start="1,5")
    answers = b"\n".join(noise + moves)
    generate(recipe, "out.py")
    process = run([sys.executable, "out.py"], answers)
    assert (process.stdout, process.returncode) == played(recipe, answers)


@pytest.mark.parametrize(
    "command", ["verify bad.py", slow("check --game game.py --runs 2")]
)
def test_a_failed_check_keeps_its_status_when_nobody_reads_the_report(command):
    Path("bad.py").write_text(script().replace("O wins.", "X wins.", 1))
    Path("game.py").write_text(
        MATCHES.read_text().replace("{state[0]} left", "{hash('a')}")
    )
    reader, writer = os.pipe()
    os.close(reader)
    status = subprocess.call(
        [*COMMAND, *command.split()], stdout=writer, env=ENVIRONMENT
    )
    os.close(writer)
    assert status == 1


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP])
def test_stopping_verify_ends_a_script_that_loops_and_leaves_no_file(stop):
    need("cc")
    stuck = f'fclose(fopen("{Path.cwd()}/started", "w")); for (;;);'
    Path("a.c").write_text(
        script(language="c").replace("int main(void) {", f"int main(void) {{\n{stuck}")
    )
    os.mkdir("scratch")
    with subprocess.Popen(
        [*COMMAND, "verify", "a.c", "--timeout", "9999"],
        env={**ENVIRONMENT, "TMPDIR": str(Path("scratch").resolve())},
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    ) as process:
        while not Path("started").exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(stop)
        assert process.wait(60) == 130
    assert os.listdir("scratch") == []
    programs = [
        os.path.realpath(it)
        for it in Path("/proc").glob("[0-9]*/exe")
        if os.access(it, os.R_OK)
    ]
    assert [it for it in programs if it.startswith(str(Path.cwd()))] == []


def test_minimax_plays_a_game_that_is_too_big_to_list():
    process = run([*COMMAND, "play", "--game", "mnk:5,5,4", "--strategy", "minimax"])
    assert (process.returncode, process.stderr) == (1, b"")
    assert process.stdout.endswith(b"25\nYour move: \n")


@pytest.mark.parametrize(
    ("name", "size"), [("a.py", "1,606 lines"), ("a.html", "391 links")]
)
def test_a_giants_size_is_announced_before_it_is_written(name, size, monkeypatch):
    monkeypatch.setattr("generator.write_script.GIANT_BRANCHES", 100)
    monkeypatch.setattr("generator.write_script.GIANT_LINES", 1000)
    first = call("generate", "-o", name)[2].splitlines()[0]
    assert first == f"ifprint: note: this is a giant of {size}; writing it now"


def test_a_value_may_start_with_a_dash():
    assert "1 | 2 | 3\n4 | X | 6" in ifprint("explain", "--board", "----X----")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--computer none --print rows", "a giant of"),
        slow("--game chess --computer none --horizon 4 --print rows", "GB of memory"),
    ],
)
def test_a_script_that_python_could_hardly_start_is_announced(
    flags, words, monkeypatch
):
    monkeypatch.setattr(Script, "chunks", lambda _: [])
    said = call("generate", *flags.split(), "-o", "a.py")[2]
    assert words in said
    assert "-o FILE.pyz" in said


def test_long_work_says_how_far_it_is_through_a_pipe(monkeypatch):
    monkeypatch.setattr("generator.cli.terminal.FIRST_LINE_SECONDS", 0)
    monkeypatch.setattr("generator.cli.terminal.LAST_LINE_SECONDS", 0.01)
    said = call("solve", "--game", "vanishing")[2]
    assert re.search(r"still working after \d+ s: exploring, [\d,]+ states\n", said)


@pytest.mark.parametrize("command", ["generate", "solve", "verify a.py", "grade rules"])
def test_a_second_game_is_refused(command):
    games = "--game", "morris", "--game", "hexapawn"
    assert "--game is given twice" in refusal(*command.split(), *games)


def test_a_user_with_no_home_folder_can_generate(monkeypatch):
    def homeless(name):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.setattr("generator.support.output.user_cache_path", homeless)
    ifprint("generate", "-o", "a.py")
    assert "kept as a.py.bak" in ifprint("generate", "--computer", "x", "-o", "a.py")
