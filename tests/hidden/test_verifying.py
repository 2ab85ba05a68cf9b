"""`verify` judges a hidden game's script by the odds in the file, and `diff` compares them."""

import re
from pathlib import Path

import pytest

from generator import Recipe, check, diff, generate, verify
from generator.checks.verify.throws import HiddenThrowTrials
from tests.support import ROOT

EXAMPLES = ROOT / "docs" / "examples"
#: X hides a coin, and O guesses it. Any O that guesses heads a third to two thirds of the
#: time is sound, since X does better to pass.
COIN = """\
TABLE = {True: -3, False: 3}

class game:
    hidden = True
    start = ()

    def turn(self, moves):
        return "O" if moves else "X"

    def moves(self, moves):
        names = ("heads", "tails") if moves else ("heads", "tails", "pass")
        is_over = len(moves) == 2 or "pass" in moves
        return {} if is_over else {name: (*moves, name) for name in names}

    def payoff(self, moves):
        return 1 if "pass" in moves else TABLE[moves[0] == moves[1]]

    def show(self, moves):
        return " and ".join(moves) if len(moves) == 2 else "A coin."
"""
SOUND = """\
print("{greeting}\\nA coin.")
move = ask("heads tails pass")
if move == "heads":
    move = throw("{moves}", "{first}")
    if move == "heads":
        print("heads and heads\\nO wins by 3.")
    elif move == "tails":
        print("heads and tails\\nX wins by 3.")
elif move == "tails":
    move = throw("heads tails", "{second}")
    if move == "heads":
        print("tails and heads\\nX wins by 3.")
    elif move == "tails":
        print("tails and tails\\nO wins by 3.")
elif move == "pass":
    print("A coin.\\nX wins by 1.")
"""
#: With this line, a script can no longer be read, and so is run.
FOREIGN = "pass\n"


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(HiddenThrowTrials, "most_games", 200)


def coin_script(first, second, moves="heads tails", name="s.py"):
    """Write the coin's script with these odds after X's heads, and after its tails."""
    Path("coin.py").write_text(COIN)
    generate(Recipe(game="coin.py"), name)
    head, body = Path(name).read_text().split('\nprint("', 1)
    greeting = body.split("\\n")[0]
    body = SOUND.format(greeting=greeting, moves=moves, first=first, second=second)
    Path(name).write_text(f"{head}\n{body}")
    return name


def verify_example(name, *edits):
    """Verify an example's script, with the first match of each pattern replaced."""
    game = EXAMPLES / f"{name}.py"
    path = Path("s.py")
    generate(Recipe(game=game), path)
    for pattern, new in edits:
        text, count = re.subn(pattern, new, path.read_text(), count=1)
        assert count
        path.write_text(text)
    return verify(path, game=game)


def test_the_report_says_all_three_things():
    result = verify_example("kuhn")
    assert (result.fault, result.exploitability) == (None, 0)
    for claim in "nothing more", "the same wherever it knows the same", "gains nothing":
        assert claim in result.report()


@pytest.mark.parametrize(
    "odds", [("2 1", "2 1"), ("3 4", "6 8"), ("2 1", "1 2", "tails heads")]
)
def test_any_equilibrium_passes(odds):
    result = verify(coin_script(*odds))
    assert (result.fault, result.exploitability) == (None, 0)


@pytest.mark.parametrize(("odds", "gain"), [("3 1", 0.5), ("1 0", 2)])
def test_odds_that_can_be_outplayed_fail_with_the_gain(odds, gain):
    result = verify(coin_script(odds, odds))
    assert result.exploitability == pytest.approx(gain)
    assert result.fault.moves == ("heads",)
    assert "can be outplayed" in result.fault.cause


@pytest.mark.parametrize(
    ("odds", "is_sound"), [("2000001 1000000", True), ("200001 100000", False)]
)
def test_a_millionth_of_the_largest_payoff_is_allowed(odds, is_sound):
    result = verify(coin_script(odds, odds))
    assert result.exploitability > 0
    assert result.ok == is_sound


@pytest.mark.parametrize("last_line", ["", FOREIGN])
def test_a_computer_that_peeks_fails(last_line):
    path = Path(coin_script("2 1", "1 2"))
    path.write_text(path.read_text() + last_line)
    moves, cause = verify(path).fault
    assert moves == ("tails",)
    assert "peeks: it picks heads or tails at 1:2 here" in cause


def test_odds_that_cannot_be_read_are_not_vouched_for():
    result = verify(coin_script('1 " + "1', '1 " + "1'))
    assert (result.fault, result.exploitability) == (None, None)
    assert "what a best response gains is not known" in result.report()


@pytest.mark.parametrize("last_line", ["", FOREIGN])
@pytest.mark.parametrize(
    ("leak", "cause"),
    [(r"\\nDoor 1.", "Door 1."), (r"\\n", "blank line")],
    ids=["words", "blank line"],
)
def test_a_leak_fails(leak, cause, last_line):
    first_board = r'(if move == "1":\n +print\(".*)"\)'
    edits = (first_board, rf'\1{leak}")'), (r"\Z", last_line)
    fault = verify_example("monty_hall", *edits).fault
    assert fault.moves == ("1",)
    assert cause in fault.cause


DRAW = r"( +)(\[outcome\] = .*\n)"


@pytest.mark.parametrize(
    ("pattern", "new", "cause"),
    [
        ("import sys\n", "import sys\nrandom.seed(1)\n", "same throws"),
        (
            r"map\(int, odds.split\(\)\)",
            "[9**n for n in range(len(odds.split()))]",
            "throws",
        ),
        (DRAW, r"\1\2\1print(outcome)\n", "expected"),
        (DRAW, r"\1\2\1print(end='\\n' * (outcome == '1'))\n", "blank lines differ"),
        (DRAW, r"\1\2\1print(outcome, file=sys.stderr)\n", "standard error differs"),
    ],
    ids=["stuck", "unfair", "telling", "blank lines", "standard error"],
)
def test_silent_dice_are_judged_by_what_runs_print(pattern, new, cause):
    fault = verify_example("monty_hall", (pattern, new)).fault
    assert fault.cause.startswith("when it throws for itself")
    assert cause in fault.cause


def test_a_solitaire_is_verified_without_solving(monkeypatch):
    generate(Recipe(game="mastermind:2,2", computer="o", tries=2), "s.py")
    monkeypatch.setattr("generator.hidden.analysis.HiddenAnalysis.solution", None)
    result = verify("s.py")
    assert (result.fault, result.exploitability) == (None, None)


def test_diff_tells_other_odds_and_a_shared_fault():
    even = coin_script("1 1", "1 1", name="even.py")
    peeking = coin_script("2 1", "1 2", name="peeking.py")
    assert diff(even, even).same
    assert diff(even, peeking).answers == ("heads",)
    assert "peeks" in diff(peeking, peeking).broken


def test_check_serves_a_hidden_game(monkeypatch):
    monkeypatch.setattr("generator.checks.check.move_order.SEEDS", 2)
    assert check(Recipe(game=EXAMPLES / "kuhn.py"), runs=2).ok
