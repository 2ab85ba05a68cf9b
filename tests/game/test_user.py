"""Test how a user's game is loaded, and how its faults are reported."""

import codecs
import itertools
import runpy
import sys
import time
from pathlib import Path

import pytest

from generator import IfprintError, Limits, Recipe, generate, solve, verify
from generator.support import limits
from tests import sample_games
from tests.support import COMMAND, MATCHES, ifprint, refusal, run, script, slow

MOVES = "return {str(n): (left - n, other) for n in (1, 2, 3) if n <= left}"


def matches_with(old, new):
    source = MATCHES.read_text()
    assert old in source
    Path("game.py").write_text(source.replace(old, new))
    return "game.py"


def test_the_example_in_the_docs_compiles_and_never_loses_as_x():
    Path("matches.py").write_bytes(MATCHES.read_bytes())
    generate(Recipe(game="matches.py", computer="x"), "out.py")
    result = verify("out.py")
    assert (result.ok, result.wins, result.losses) == (True, 3, 0)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("(left - n, other)", "[left - n, other]", ["unhashable", "line 8", "start"]),
        ('(7, "X")', '[7, "X"]', ["unhashable", "line 3"]),
        ("def winner", "def victor", ["lacks the method winner", "line 1"]),
        (
            "(left - n,",
            "(left - n + 0 // (left - 5),",
            ["ZeroDiv", "line 11", "the move 2"],
        ),
        (
            "{state[0]} left",
            "{1 // (state[0] - 6) and 0}{[0][state[0]]}",
            ["show()", "line 17"],
        ),
        ("return state[1]", "return 1", ['not "X", "O" or "chance"', "line 5"]),
        ('return "O" if', 'return "draw" if', ["'draw'", "line 13", "after the moves"]),
        (MOVES, "return [1, 2]", ["list, not a dict", "line 8"]),
        ("str(n):", '" " + str(n):', ["nobody can type it"]),
        ("str(n):", "(n, n):", ["a move is text"]),
        ("game = Matches()", "", ["defines no `game`"]),
        ("game = Matches()", "game = Matches(", ["SyntaxError", "line 20"]),
        ("game = Matches()", "raise SystemExit(3)", ["SystemExit", "line 20"]),
        ("game = Matches()", "import no_such", ["no_such", "line 20"]),
        ("{state[0]} left", "\\ud800", ["not text"]),
    ],
)
def test_a_fault_is_named_with_its_line_and_moves(old, new, words):
    message = refusal("generate", "--game", matches_with(old, new), "-o", "out.py")
    assert [word for word in words if word not in message] == []
    assert not Path("out.py").exists()


def test_states_that_do_not_compare_by_value_are_named():
    game = matches_with("left, player = state", "left, player, *_ = state")
    source = Path(game).read_text().replace("n, other)", "n, other, object())")
    Path(game).write_text(source)
    assert "compare equal by value" in refusal("generate", "--game", game, "-o", "-")


def test_a_game_saved_on_windows_gives_the_same_script():
    source = MATCHES.read_bytes()
    Path("matches.py").write_bytes(codecs.BOM_UTF8 + source.replace(b"\n", b"\r\n"))
    assert script(game="matches.py") == script(game=str(MATCHES))


def test_whole_numbers_serve_as_moves():
    assert 'ask("1 2 3")' in script(game=matches_with("str(n):", "n:"))


def test_a_print_in_the_game_stays_out_of_the_script():
    game = matches_with("left, player = state", "left, player = state; print('noise')")
    process = run([*COMMAND, "generate", "--game", game, "-o", "-"])
    assert b"noise" in process.stderr
    assert b"noise" not in process.stdout


def test_the_script_never_replaces_its_own_game():
    game = sample_games.write(sample_games.thin(2))
    assert "it is the game" in refusal("generate", "--game", game, "-o", "./" + game)


def test_a_game_with_an_awkward_file_name_is_found_again_from_the_header():
    name = sample_games.write(sample_games.thin(2), path="é '--> \\u000a\n*?.py")
    generate(Recipe(game=name), "out.py")
    assert verify("out.py").recipe.game == name
    header = (
        Path("out.py").read_text().splitlines()[2].removeprefix("# Made by: ifprint")
    )
    again = run(["bash", "-c", f'"$@" {header} -o -', "-", *COMMAND])
    assert again.stdout == Path("out.py").read_bytes()


def test_a_header_holds_no_absolute_path():
    assert "--game matches.py " in script(game=str(MATCHES))


def test_an_endless_game_is_refused_by_a_count():
    game = runpy.run_path(matches_with("left - n", "left + n"))["game"]
    with pytest.raises(IfprintError, match=r"5,000 states.*--horizon.*--max-states"):
        solve(game, limits=Limits(max_states=5000))


def test_a_game_is_listed_however_long_that_takes(monkeypatch):
    game = runpy.run_path(sample_games.write(sample_games.thin(9000)))["game"]
    hours = itertools.count(step=3600)
    for module in [
        time,
        *(m for name, m in sys.modules.items() if "generator." in name),
    ]:
        if hasattr(module, "monotonic"):
            monkeypatch.setattr(module, "monotonic", lambda: next(hours))
    assert solve(game).states == 9001


def test_a_game_of_heavy_states_is_searched(monkeypatch):
    class Heavy:
        start = (0,)
        turn = staticmethod(lambda state: "XO"[len(state) % 2])
        winner = staticmethod(lambda state: "X")
        show = staticmethod(str)

        def moves(self, state):
            return {"on": (*state, 0)} if len(state) < 500 else {}

    assert solve(Heavy()).states == 500
    monkeypatch.setattr(limits, "PLAIN_WEIGHT", 50_000)
    assert (solve(Heavy()).states, solve(Heavy()).value) == (None, "X")


@pytest.mark.parametrize(
    ("size", "lowered", "said"),
    [
        (10**5, {"PLAIN_WEIGHT": 1_000_000, "SEARCH_MEGABYTES": 50}, "50 MB"),
        slow(10**7, {}, "1,400 MB"),
    ],
)
def test_an_endless_game_with_growing_states_is_refused_by_memory(size, lowered, said):
    game = matches_with(MOVES, f'return {{"go": ((left, player * {size}), other)}}')
    # The game runs in a worker, which no patch of this process reaches.
    with open(game, "a") as file:
        file.write(
            f"from generator.support import limits\nvars(limits).update({lowered})\n"
        )
    assert said in ifprint("solve", "--game", game, status=2)


PILE = """\
from dataclasses import dataclass

{decorator}
class Pile:
    left: int = 5
    turn: str = "X"

class Game:
    start = Pile()
    turn = staticmethod(lambda pile: pile.turn)
    winner = staticmethod(lambda pile: pile.turn)
    show = staticmethod(lambda pile: str(pile.left))

    def moves(self, pile):
        if not pile.left:
            return {{}}
        {body}

game = Game()
"""
IN_PLACE = 'pile.left -= 1; return {"take": pile}'
COPIED = 'return {"take": Pile(pile.left - 1, "XO"[pile.turn == "X"])}'


@pytest.mark.parametrize(
    ("decorator", "body", "words"),
    [
        (
            "@dataclass(unsafe_hash=True)",
            IN_PLACE,
            "line 14: moves() changed .* copy the state",
        ),
        (
            "@dataclass(eq=False)",
            IN_PLACE,
            "line 14: moves() changed .* copy the state",
        ),
        ("@dataclass", COPIED, "declare Pile with @dataclass(frozen=True)"),
    ],
)
def test_a_state_of_the_wrong_kind_is_told_what_to_change(decorator, body, words):
    Path("game.py").write_text(PILE.format(decorator=decorator, body=body))
    with pytest.raises(
        IfprintError, match=words.replace("(", r"\(").replace(")", r"\)")
    ):
        solve("game.py")


def test_a_frozen_dataclass_serves_and_may_pass_to_itself():
    body = COPIED.replace("{", '{"pass": pile, ')
    Path("game.py").write_text(
        PILE.format(decorator="@dataclass(frozen=True)", body=body)
    )
    assert (solve("game.py").states, solve("game.py").value) == (6, "draw")


@pytest.mark.parametrize(
    "stuck",
    [
        "while True: pass",
        slow("__import__('time').sleep(999)"),
        slow("while True:\n            try: int()\n            except Exception: pass"),
        "sum(__import__('itertools').count())",
    ],
)
def test_a_moves_that_never_returns_is_stopped_at_its_line(stuck, monkeypatch):
    monkeypatch.setattr(limits, "CALL_SECONDS", 0.6)
    with pytest.raises(IfprintError, match=r"line 1[123]: moves\(\) did not return"):
        solve(matches_with(MOVES, stuck))


def test_a_game_that_makes_cycles_is_collected_under_the_command():
    game = matches_with(MOVES, f"assert __import__('gc').isenabled(); {MOVES}")
    assert "X wins" in ifprint("solve", "--game", game)


def test_a_file_beside_a_bare_name_is_offered():
    Path("chomp.py").touch()
    assert "did you mean chomp.py:4,5?" in refusal("solve", "--game", "chomp:4,5")


@pytest.mark.parametrize(
    "member",
    [
        "winner = lambda _, state: random.choice('XO')",
        "turn = lambda _, state: random.choice('XO')",
        "show = lambda _, state: random.choice('ab')",
        "ending = lambda _, state: random.choice('ab')",
        "start = random.randint(1, 99), 'X'",
    ],
)
def test_chance_is_refused_in_any_member(member):
    Path("coin.py").write_text(f"{MATCHES.read_text()}import random\nMatches.{member}")
    message = refusal("generate", "--game", "coin.py", "-o", "a.py")
    assert member.split()[0] in message and "differ" in message
