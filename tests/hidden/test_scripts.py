"""A hidden game's script prints what `play` prints, and nothing at a silent throw."""

import io
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest

from generator import IfprintError, Recipe, generate, play
from generator.checks.script.read.archive import ReadArchive
from generator.checks.script.read.program import ProgramReader, read_program
from generator.recipe_analysis import analysis_of
from tests.emit.test_languages import TOOLS, build
from tests.support import ROOT, giant, need, pipeline_of, run, slow

#: It has a throw of 101 outcomes, throws that loop, and throws with and without a sentence.
SHELLS = """
class game:
    name = "Shells"
    hidden = True
    solitaire = True
    start = "shuffle", 0

    def turn(self, state):
        return "X" if state[0] in ("guess", "won", "lost") else "chance"

    def moves(self, state):
        stage, pea = state
        if stage == "shuffle":
            return {"slow": ("slide", 0), "fast": ("hide", 0), "both": ("nudge", 1)}
        if stage == "hide":
            return {f"h{n}": ("slide", n % 2) for n in range(101)}
        if stage in ("slide", "nudge", "tap"):
            return {"stay": ("guess", pea), "swap": ("guess", 1 - pea)}
        if stage == "guess":
            lifts = {f"lift{n}": ("won" if n == pea else "lost", 0) for n in (0, 1)}
            return {**lifts, "again": ("shuffle", 0), "tap": ("tap", pea)}
        return {}

    def says(self, state, move):
        sentences = {"again": "Once more.", "tap": "Tap.", "h100": "Oops."}
        return sentences.get(move)

    def payoff(self, state):
        return int(state[0] == "won")

    def show(self, state):
        return state[0] if state[0] in ("won", "lost") else ""
"""
LINES_OF_PLAY = [
    "",
    "slow stay lift0",
    "both swap tap what stay again fast h100 swap again fast h7 stay lift0",
]
KUHN = str(ROOT / "docs/examples/kuhn.py")
PERL = str(ROOT / "docs/examples/perl.jinja")
STYLES = [{"layout": "nested"}, {"layout": "shared", "print": "rows"}]


@pytest.fixture
def shells():
    Path("shells.py").write_text(SHELLS)
    return "shells.py"


def typed(line):
    return "".join(f"{answer}\n" for answer in line.split()).encode()


@cache
def live(game, line):
    screen = io.BytesIO()
    with suppress(EOFError):
        play(Recipe(game=game), io.BytesIO(typed(line)), screen, own_dice=True)
    return screen.getvalue()


def as_read(machine, line):
    text, stop = machine.arrive(machine.start)
    for answer in line.split():
        text += machine.prompt_at(stop) + "\n"
        more, stop = machine.arrive(machine.branches(stop)[answer])
        text += more
    return text.encode()


def assert_plays_as_live(command, game):
    for line in LINES_OF_PLAY:
        process = run([*command, "--own-dice"], typed(line))
        assert (process.stdout, process.stderr) == (live(game, line), b"")
    # The script's own throws differ in number, and only a sentence may show that.
    outputs = {run(command, b"tap\nagain\n").stdout for _ in range(4)}
    seen = live(game, "slow stay tap stay again slow stay").replace(
        b"Your throw: \n", b""
    )
    assert {output.replace(b"Oops.\n", b"") for output in outputs} == {seen}


def assert_reads_as_live(machine, game):
    line = LINES_OF_PLAY[-1].replace("what ", "")
    assert (machine.foreign, machine.hides_throws) == (None, True)
    assert as_read(machine, line) == live(game, line)


@pytest.mark.parametrize("style", [STYLES[0], giant(STYLES[1])])
@pytest.mark.parametrize(
    "language",
    [
        giant(it) if it == "java" else slow(it) if it in ("go", "rust", "bash") else it
        for it in TOOLS
    ],
)
def test_every_language_plays_and_reads_as_live(language, style, shells):
    path, command = build(language, game=shells, **style)
    assert_plays_as_live(command, shells)
    assert_reads_as_live(read_program(path, language), shells)
    assert "The throw is" not in Path(path).read_text()


def test_an_archive_plays_and_reads_as_live(shells):
    generate(Recipe(game=shells, language="pyz"), "shells.pyz")
    assert_plays_as_live([sys.executable, "shells.pyz"], shells)
    assert_reads_as_live(ReadArchive("shells.pyz"), shells)


def test_an_open_games_archive_is_not_taken_for_a_hidden_one():
    generate(
        Recipe(game=str(ROOT / "docs/examples/race.py"), language="pyz"), "race.pyz"
    )
    archive = ReadArchive("race.pyz")
    assert (archive.throws, archive.hides_throws) == (True, False)


@pytest.mark.parametrize("style", STYLES)
def test_the_length_is_known_in_advance(style, shells):
    for game in shells, KUHN:
        analysis = analysis_of(Recipe(game=game))
        for language in [*TOOLS, "pyz"]:
            recipe = Recipe(game=game, language=language, **style)
            script = pipeline_of(recipe, analysis=analysis).script
            assert script.lines == script.write(io.BytesIO())[0].lines


def test_a_line_of_play_is_found_below_a_silent_branch(shells):
    script = pipeline_of(Recipe(game=shells, layout="nested")).script
    lines = "".join(script.chunks()).split("\n")
    number = script.line_of(["both", "swap", "lift0"], at_stop=True)
    assert "won" in lines[number - 1]


def test_the_computers_card_does_not_show():
    path, command = build("python", game=KUHN, computer="o", print="rows")
    deals = ["Queen-Jack", "Queen-King"]
    starts = {run([*command, "--own-dice"], typed(deal)).stdout for deal in deals}
    assert starts == {live(KUHN, deals[0])}
    assert b"You hold the Queen." in starts.pop()
    assert read_program(path, "python").foreign is None


@pytest.mark.parametrize(
    ("old", "new"),
    [(", said)", ")"), (', "1 1")', ', "1 1", "A pea!")'), (', said=""', "")],
)
def test_a_throw_that_would_print_otherwise_is_foreign(old, new, shells):
    source = "".join(pipeline_of(Recipe(game=shells, layout="nested")).script.chunks())
    assert not ProgramReader("python").read(source.split("\n")).foreign
    assert ProgramReader("python").read(source.replace(old, new).split("\n")).foreign


def test_a_users_template_must_say_that_it_can_hide(shells):
    need("perl")
    generate(Recipe(game=shells, template=PERL), "shells.pl")
    process = run(["perl", "shells.pl", "--own-dice"], typed(LINES_OF_PLAY[-1]))
    assert process.stdout == live(shells, LINES_OF_PLAY[-1])

    source = re.sub(".*handles_hidden.*\n", "", Path(PERL).read_text())
    Path("old.jinja").write_text(source)
    with pytest.raises(IfprintError, match="set handles_hidden = true"):
        generate(Recipe(game=shells, template="old.jinja"), "old.pl")
    assert not Path("old.pl").exists()
