"""Each script is built with its language's strict checks, then played."""

import io
import os
import shlex
import signal
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from generator import Recipe, generate, play, verify
from generator.checks.script.read.program import read_program
from generator.languages import LANGUAGES
from tests import sample_games, worth_games
from tests.support import ENVIRONMENT, ROOT, giant, need, pipeline_of, played, run, slow

BRIEF = "-XX:TieredStopAtLevel=1"  # A short run of Java then takes half the time.
#: Commands that must print nothing, and then the command that plays.
TOOLS = {
    "python": ([], f"{shlex.quote(sys.executable)} -W error FILE"),
    "c": (["cc -std=c11 -Wall -Wextra -o built FILE"], "./built"),
    "java": (
        [f"javac -J{BRIEF} -Xlint:all -d built FILE"],
        f"java {BRIEF} -cp built Game",
    ),
    "rust": (["rustc -o built FILE"], "./built"),
    "javascript": ([], "node FILE"),
    "go": (["gofmt -l FILE", "go vet FILE", "go build -o built FILE"], "./built"),
    "bash": (["shellcheck FILE"], "bash FILE"),
    "lua": ([], "lua FILE"),
}
BAD_ANSWERS = [
    *[
        b"",
        b"0",
        b"10",
        b"5 5",
        b"2 3",
        b"1",
        b"5",
        b"\xff\xfe2",
        b"2\0",
        b"2\r3",
        b"*",
    ],
    *[b"02", "２".encode(), b"\xc2\xa02", b"2\x1f", b"$(echo 2)", b"2" * 2**20],
]
DIALOGUES = [
    b"",
    b"1\n2\n4\n",
    b"1\r\n\t2 \v\f\r\n4",
    b"1\n"
    + b"\n".join(BAD_ANSWERS)
    + b"\n"
    + b" " * 2**20
    + b"2"
    + b" " * 5000
    + b"\n4\n",
    b"1\n2\n7\n6\n9\nleft over\n",
    b"1\n \t",
    b"1\n2\0",
]


def need_tools(checks, command):
    for tool in (shlex.split(line)[0] for line in [*checks, command]):
        if tool != "./built":
            need(tool)


@pytest.fixture(params=TOOLS)
def language(request):
    need_tools(*TOOLS[request.param])
    return request.param


def each_language(slow_in, giant_in=()):
    """Return a mark that runs a test in each language, and leaves some out of `make test`."""
    cases = [
        giant(name) if name in giant_in else slow(name) if name in slow_in else name
        for name in TOOLS
    ]
    return pytest.mark.parametrize("language", cases, indirect=True)


#: Each build of Java takes seconds, and one of Go or Rust takes about one.
slow_builds_wait = each_language(slow_in=["go", "rust"], giant_in=["java"])


def build(language, strict=True, **recipe):
    """Write and build a script, and return its path and the command that plays it."""
    checks, command = TOOLS[language]
    checks = [check for check in checks if strict or "built" in check]
    need_tools(checks, command)
    path = "some-game" + LANGUAGES[language].suffixes[0]
    generate(Recipe(language=language, **recipe), path)
    for check in checks:
        process = run(check.replace("FILE", path).split())
        assert (process.returncode, process.stdout + process.stderr) == (0, b"")
    return path, shlex.split(command.replace("FILE", path))


@cache
def usual_game(answers):
    return played(Recipe(), answers)


def assert_plays_as_live(command, answers, **recipe):
    process = run(command, answers, env={**ENVIRONMENT, "LC_ALL": "C"})
    live = played(Recipe(**recipe), answers) if recipe else usual_game(answers)
    assert (process.stdout, process.returncode) == live
    assert process.stderr == b""


@pytest.mark.parametrize(
    ("side", "layout", "ends"),
    [
        ("x", "nested", (72, 4, 0)),
        giant("o", "nested", (378, 79, 0)),
        giant("o", "shared", (378, 79, 0)),
    ],
)
def test_every_line_of_tic_tac_toe(language, side, layout, ends):
    result = verify(build(language, computer=side, layout=layout)[0])
    assert (result.fault, result.wins, result.draws, result.losses) == (None, *ends)


@each_language(slow_in=["java", "bash"])
def test_every_language_prints_the_same_bytes_and_stops_on_ctrl_c(language):
    path, command = build(language, strict=False)
    for answers in DIALOGUES:
        assert_plays_as_live(command, answers)
    assert os.access(path, os.X_OK) == (
        language in ("python", "javascript", "bash", "lua")
    )

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        command, **pipes, env=ENVIRONMENT, preexec_fn=heed_ctrl_c
    ) as game:
        opening = played(Recipe(), b"")[0].rstrip(b"\n")
        assert game.stdout.read(len(opening)) == opening
        with pytest.raises(subprocess.TimeoutExpired):
            game.wait(0.1)
        game.send_signal(signal.SIGINT)
        assert game.wait(30) != 0
        assert game.stderr.read() == b""


def heed_ctrl_c():
    """Let Ctrl-C stop this process, though a run in the background would ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.giant
def test_connect_four_builds_and_plays(language):
    # shellcheck needs over a gigabyte for this one.
    _, command = build(language, strict=language != "bash", game="connect:4,4,4")
    for answers in b"1\n2\n3\n4\n" * 9, b"4\n4\n2\n3\n1\n" * 9:
        assert_plays_as_live(command, answers, game="connect:4,4,4")


@pytest.mark.parametrize(
    ("table", "layout", "answers"),
    [
        pytest.param(sample_games.thin(600), "nested", b"go\n" * 300, id="thin"),
        pytest.param(sample_games.wide(1100), "nested", b"m0\nm1100\n", id="wide"),
        pytest.param(sample_games.thin(0), "nested", b"", id="over at the start"),
        giant(sample_games.thin(4000), "nested", b"go\n" * 2000, id="very thin"),
        giant(sample_games.ladder(1200), "shared", b"b\n" * 1200, id="deep calls"),
        giant(sample_games.wide(5000), "nested", b"m0\nm5000\n", id="very wide"),
    ],
)
@slow_builds_wait
def test_odd_shapes_build_and_play(language, table, layout, answers):
    game = sample_games.write(table)
    strict = len(table) == 1 or language not in ("bash", "go")
    path, command = build(language, strict, game=game, layout=layout)
    assert_plays_as_live(command, answers, game=game)
    assert read_program(path, language).foreign is None


@pytest.mark.parametrize(
    "game",
    [
        giant("hexapawn"),
        giant(f"{ROOT}/docs/examples/mancala.py"),
        "chess:8/5P1k/5K2/8/8/8/8/8 b",
        giant("nim:2,3,misere"),
        giant("connect:3,3,3"),
        giant("morris"),
    ],
    ids=lambda game: game.rpartition("/ex")[2],
)
@slow_builds_wait
def test_other_games_verify(language, game):
    path = "out" + LANGUAGES[language].suffixes[0]
    generate(Recipe(game=game, language=language, computer="x", layout="shared"), path)
    assert verify(path, game=game).fault is None


@each_language(slow_in=["java"])
def test_text_stays_text(language):
    words = sample_games.texts(nul=LANGUAGES[language].holds_nul)

    @settings(max_examples=1, phases=[Phase.generate])
    @given(st.lists(words, min_size=25, max_size=25).filter(any))
    def holds(texts):
        texts = sample_games.AWKWARD + texts
        game = sample_games.write(
            sample_games.wordy(texts), "".join(texts), "a*\\u ??.py"
        )
        path, command = build(language, game=game, layout="shared")
        assert read_program(path, language).foreign is None
        assert verify(path).fault is None
        answers = "é\\u0041\n".encode() * 2 + b"a\n"
        assert_plays_as_live(command, answers, game=game)

    holds()


def test_java_runs_from_source_whatever_the_file_is_called():
    need("java")
    generate(Recipe(language="java"), "1 odd-name.java")
    assert_plays_as_live(["java", "1 odd-name.java"], b"1\n2\n4\n")


@pytest.mark.giant
def test_java_moves_to_a_new_class_before_the_constant_pool_fills():
    table = [("X", {"a": 1, "b": 2, "c": 3}, "top")]
    table += [
        ("X", {f"{p}{n}": 4 + 6000 * k + n for n in range(6000)}, p)
        for k, p in enumerate("abc")
    ]
    table += [("O", {}, f"at {n}") for n in range(18_000)]
    game = sample_games.write(table)
    _, command = build("java", game=game)
    assert_plays_as_live(command, b"a\na5999\n", game=game)


@pytest.mark.parametrize(
    "first", [[], giant([("X", {"in": 1}, "gate")])], ids=["loop", "gate"]
)
@each_language(slow_in=["go", "rust", "bash", "javascript"], giant_in=["java"])
def test_a_long_loop_runs_on_a_small_stack(language, first):
    moved = [
        (s, {m: n + len(first) for m, n in to.items()}, t)
        for s, to, t in sample_games.ROUNDABOUT
    ]
    game = sample_games.write(first + moved)
    path, command = build(language, game=game)
    turns = 1000 if first else 15_000 if language == "bash" else 100_000
    answers = b"in\n" * len(first) + b"on\n" * turns + b"OUT\n"
    process = run(["bash", "-c", 'ulimit -s 1024; exec "$@"', "-", *command], answers)
    assert (process.returncode, process.stderr) == (0, b"")
    assert process.stdout.count(b"Your move: ") == len(first) + turns + 1
    assert process.stdout.endswith(b"gone\nO wins.\n")
    assert read_program(path, language).foreign is None


@each_language(slow_in=["java", "go", "rust"])
def test_answers_count_as_the_contract_says(language):
    table = [
        ("X", dict.fromkeys(["b1", "bb", "Bb", "é", "a b"], 0) | {"end": 1}, "."),
        ("O", {}, ""),
    ]
    members = """
Table.trailing_marks = "!?"
Table.spellings = lambda *_: {"b1": ["one", "B2"], "end": ["e"]}
"""
    typed = (
        "b1|B1|BB|bb|Bb|bB|É|é|A B|one|ONE|b2|b1!?|b1 !|!|b1/one|/|one/B2|\u212a|b1"
        + "!" * 999
    )
    answers = typed.replace("|", "\n").encode() + b"\nb1\0\n\xff\nE?\nEND\n"
    for extra in "", members:
        game = sample_games.write(table)
        Path(game).write_text(Path(game).read_text() + extra)
        path, command = build(language, game=game, computer="none")
        assert_plays_as_live(command, answers, game=game, computer="none")
        assert read_program(path, language).foreign is None
    shown = played(Recipe(game=game, computer="none"), answers)[0]
    assert shown.count(b"Legal moves") == 11


@pytest.mark.parametrize(
    "flags",
    [
        giant(
            {"game": "chess:kbK5/pp6/1P6/8/8/8/8/R7 w", "mate_in": 2, "puzzle": True}
        ),
        {
            "game": f"{ROOT}/docs/examples/mancala.py:2,2",
            "computer": "x",
            "layout": "shared",
        },
        giant({"game": "game.py"}),
    ],
    ids=["puzzle", "calls", "loop"],
)
@slow_builds_wait
def test_print_rows_gives_each_printed_line_a_source_line(language, flags):
    sample_games.write(sample_games.ROUNDABOUT)
    path, _ = build(
        language, strict=language in ("go", "python"), print="rows", **flags
    )
    stop = (outline := read_program(path, language)).arrive(outline.start)[0]
    assert (outline.foreign, verify(path, game=flags["game"]).fault) == (None, None)
    source = Path(path).read_text()
    assert " --print rows" in source
    assert not [row for row in stop.split("\n")[1:-1] if f"{row}\\n" in source]
    assert pipeline_of(
        Recipe(language=language, print="rows", **flags)
    ).script.lines == source.count("\n")


@each_language(slow_in=["java", "go", "rust", "bash", "javascript"])
def test_dice_are_fair_and_new_on_each_run_or_the_players_own(language):
    """The game throws until a rare outcome falls."""
    unit = 2**33  # No weight fits in 32 bits.
    faces = {"one": (0, 50 * unit), "two heads": (0, 150 * unit + 1), "Stop": (1, unit)}
    game = worth_games.write([worth_games.throw(**faces), worth_games.ending(3)])
    path, command = build(language, game=game)
    runs = []
    while sum(map(len, runs)) < 40_000 or len(runs) < 3:
        process = run(command)
        assert process.stdout.endswith(b"The throw is Stop.\nat 1\nX wins by 3.\n")
        runs.append(process.stdout)
    assert len(set(runs)) > 1
    ones, twos = (b"".join(runs).count(face) for face in (b"is one.", b"is two heads."))
    assert ones / (ones + twos) == pytest.approx(0.25, abs=0.04)

    answers = b"one\nthree\nTWO HEADS\nstop\n"
    screen = io.BytesIO()
    play(Recipe(game=game), io.BytesIO(answers), screen, own_dice=True)
    assert run([*command, "--own-dice"], answers).stdout == screen.getvalue()
    assert screen.getvalue().count(b"Your throw: ") == 4

    Path(path).write_text(Path(path).read_text().replace(f'{unit}"', f'{unit + 1}"'))
    assert f"expected the odds {50 * unit} " in verify(path).fault.cause
