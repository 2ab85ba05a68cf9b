"""Test that a game with a secret is not solved in silence as if it were open."""

import io
import random
from pathlib import Path

import pytest

from generator import IfprintError, Recipe, catalog, generate, play, solve, verify
from generator.recipe import FORMAT
from tests.support import refusal


class Cups:
    """After some waiting, a ball goes under one of two cups, and X picks one."""

    def __init__(self, waits=0):
        self.start = waits, None, None

    def turn(self, state):
        return "X" if state[0] or state[1] else "chance"

    def moves(self, state):
        waits, ball, pick = state
        if waits:
            return {"wait": (waits - 1, None, None)}
        if not ball:
            return {cup: (0, cup, None) for cup in (1, 2)}
        return {} if pick else {cup: (0, ball, cup) for cup in (1, 2)}

    def winner(self, state):
        return "X" if state[1] == state[2] else "O"

    def says(self, state, move):
        return "The ball is hidden." if self.turn(state) == "chance" else None

    def show(self, state):
        return f"{state[0]} to wait"


class Pennies:
    """X lays a coin, and O wins by matching it."""

    start = ""

    def turn(self, state):
        return "XO"[len(state) % 2]

    def moves(self, state):
        return {face: state + face for face in "ht" if len(state) < 2}

    def winner(self, state):
        return "O" if state[0] == state[1] else "X"

    def show(self, state):
        return "Two coins."


def changed(game, **members):
    return type(game.__name__, (game,), members)


def write(game, before="", after=""):
    source = Path(__file__).read_text().split("\n\n\n")
    [text] = [part for part in source if part.startswith(f"class {game.__name__}:")]
    Path("game.py").write_text(f"{before}\n{text}\ngame = {game.__name__}\n{after}\n")
    return "game.py"


def run(command, game, **flags):
    if command is solve:
        return solve(game, horizon=flags.get("horizon"))
    recipe = Recipe(game=game, **flags)
    if command is play:
        return play(recipe, io.BytesIO(b"h\n1\n"), io.BytesIO())
    return generate(recipe, io.BytesIO())


@pytest.mark.parametrize("command", [solve, generate, play])
@pytest.mark.parametrize("computer", ["o", "none"])
def test_a_secret_throw_is_refused_alike_by_each_command(command, computer):
    words = "outcomes 1 and 2 of the throw after the moves wait, wait .*hidden = True"
    with pytest.raises(IfprintError, match=words):
        run(command, Cups(2), computer=computer)


def test_a_secret_throw_is_found_however_deep_it_lies():
    with pytest.raises(IfprintError, match="outcomes 1 and 2"):
        run(solve, Cups(12_000))


def test_a_throw_that_one_side_cannot_see_is_refused():
    game = changed(Cups, show_to=lambda _, state, side: str(side == "X" and state))
    with pytest.raises(IfprintError, match="outcomes 1 and 2"):
        run(solve, game)


@pytest.mark.parametrize(
    "members",
    [
        {"show": lambda _, state: str(state)},
        {"says": lambda _, state, move: f"Cup {move + 1}."},
        {"canonical": lambda _, s: (s[0], bool(s[1]), s[2] and s[1] == s[2])},
    ],
)
def test_a_throw_that_is_shown_or_changes_nothing_is_solved(members):
    assert run(solve, changed(Cups, **members)).worth == 1


def test_an_earlier_script_of_a_game_with_a_secret_throw_is_verified():
    merged = "game.canonical = lambda _, state: tuple(map(bool, state))"
    sure = "game.winner = lambda _, state: 'X'"
    generate(Recipe(game=write(Cups, after=f"{sure}\n{merged}")), "cups.py")
    write(Cups, after=sure)
    assert "hidden = True" in refusal("verify", "cups.py")
    text = Path("cups.py").read_text()
    Path("cups.py").write_text(text.replace(f"format {FORMAT}", f"format {FORMAT - 1}"))
    assert verify("cups.py").fault is None


@pytest.mark.parametrize("command", [solve, generate, play])
def test_a_computer_that_peeks_is_noted_once(command, caplog):
    run(command, Pennies)
    [note] = caplog.messages
    assert "after the move h as after the move t" in note
    assert "hidden = True" in note


def test_a_computer_that_needs_only_its_board_gets_no_note(caplog):
    run(generate, Pennies, computer="x")
    run(solve, changed(Pennies, show=lambda _, state: state))
    assert not caplog.messages


def test_neither_the_turn_nor_a_horizon_is_a_secret(caplog):
    class Matches:
        start = 12, "X"

        def turn(self, state):
            return state[1]

        def moves(self, state):
            left, side = state
            other = "O" if side == "X" else "X"
            return {n: (left - n, other) for n in (1, 2, 3) if n <= left}

        def winner(self, state):
            return "X"

        def show(self, state):
            return str(state[0])

    for horizon in None, 4, 5, 6:
        run(solve, Matches, horizon=horizon)
    assert not caplog.messages


@pytest.mark.parametrize(
    "draw",
    [
        "secret = random.randint(1, 2)",
        "secret = random.Random().randint(1, 2); game.hidden = True",
        "random.seed(); secret = random.random()",
        "from helper import secret",
    ],
)
def test_a_draw_while_loading_is_refused(draw):
    Path("helper.py").write_text("import random\nsecret = random.random()\n")
    message = refusal("solve", write(Pennies, "import random", draw))
    assert "draws from `random`" in message
    assert "throw" in message


@pytest.mark.parametrize(
    "draw",
    [
        "random.Random(1).random(); own = random.Random(); own.seed(1); own.random()",
        "random.seed(1); import library; random.random()",
        "import library",
    ],
)
def test_a_seed_or_a_library_is_not_blamed(draw, tmp_path_factory):
    folder = tmp_path_factory.mktemp("libraries")
    (folder / "library.py").write_text("import random\nrandom.random()\n")
    before = f"import random, sys\nsys.path.append({str(folder)!r})"
    assert run(solve, write(Pennies, before, draw)).value == "O"


def test_a_class_that_draws_as_it_is_made_is_refused():
    game = changed(Pennies, __init__=lambda self: random.shuffle([1, 2, 3]))
    with pytest.raises(IfprintError, match="draws from `random`"):
        run(solve, game)


def test_a_third_side_is_refused_plainly(caplog):
    with pytest.raises(IfprintError, match="at most two sides"):
        run(solve, changed(Pennies, turn=lambda _, state: "XZZ"[len(state)]))
    run(solve, changed(Pennies, sides=("Red", "Green", "Blue")))
    assert "at most two sides" in caplog.messages[0]


@pytest.mark.parametrize("hidden", [["a card"], lambda self, state: True])
def test_a_member_named_hidden_of_another_kind_is_passed_over(hidden, caplog):
    assert run(solve, changed(Pennies, hidden=hidden)).worth == -1
    assert "`hidden` is not True or False" in caplog.messages[0]


def test_sentences_get_the_games_own_keys_with_no_more_calls_of_moves():
    calls = []

    def moves(self, state):
        calls.append(state)
        return {1: "a", "2": "b"}

    def says(self, state, move):
        return repr(move)

    game = catalog.load_game(changed(Pennies, moves=moves, says=says))
    legal = game.rules.moves("")
    calls.clear()
    assert [game.says("", move) for move in legal] == ["1", "'2'"]
    assert not calls
