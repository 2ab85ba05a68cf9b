"""Games with a payoff, and solitaires."""

import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import Recipe, balance, explain, generate, grade, solve, tree, verify
from generator.catalog import load_game
from generator.solvers.proof.solver import Proof
from generator.support.traversal import search
from tests import worth_games
from tests.support import ROOT, as_json, ifprint, list_states, played, refusal
from tests.worth_games import ending, minimax, random_table, write

POINTS = ROOT / "tests" / "benchmarks" / "points"
PEGS = str(ROOT / "docs" / "examples" / "pegs.py")
randoms = st.randoms(use_true_random=True)
#: X wins by 19 or by 5, whatever O does.
GREED = [
    ("X", {"less": 1, "more": 2}, None),
    ending(5),
    ("O", {"a": 3, "b": 4}, None),
    ending(19),
    ending(30),
]


def scored(random, loops, size=40, movers="XO"):
    return random_table(random, random.randint(2, size), movers, range(-9, 10), loops)


@settings(max_examples=300)
@given(randoms, st.booleans())
def test_listing_search_and_brute_force_agree(random, loops):
    rules = load_game(write(table := scored(random, loops))).rules
    states = [state for state, _ in search(0, rules.moves, lambda _: True)]
    random.shuffle(states)
    expected = [minimax(table, state) for state in states]
    assert list_states(rules).worths(states) == expected
    assert Proof(rules).worths(states) == expected


@settings(max_examples=60)
@given(
    randoms,
    st.sampled_from("xo"),
    st.sampled_from(
        ["averaged", "shortest", "most-wins", "minimax", "quickest", "proof"]
    ),
)
def test_no_strategy_gives_a_point_away(random, side, strategy):
    loops = strategy in ("quickest", "proof") and random.random() < 0.5
    table = scored(random, loops, 12)
    # A computer that could move for ever has no script.
    for n, (mover, moves, odds) in enumerate(table):
        if mover == side.upper():
            table[n] = mover, {m: max(to, n + 1) for m, to in moves.items()}, odds
    generate(Recipe(game=write(table), computer=side, strategy=strategy), "s.html")
    result = verify("s.html")
    assert (result.fault, result.blunders) == (None, 0)


@pytest.mark.parametrize(
    ("game", "worth"),
    [("kalah.py:4,2", 6), ("othello.py:4,4", -8), ("boxes.py:2,2", 2)],
)
def test_known_worths(game, worth):
    assert as_json("solve", "--quick", "--game", POINTS / game)["worth"] == worth


def test_every_report_speaks_of_points():
    recipe = Recipe(game=write(GREED), computer="x")
    assert solve("game.py").verdict == "X wins by 19"
    assert played(recipe, b"b\n")[0].endswith(b"X wins by 30.\n")
    assert [move.loss for move in explain(recipe).moves] == ["14 points", None]
    assert "gives away 14" in tree(recipe, full=True).text
    assert balance("game.py").row("random", "random").lead == 14.75
    Path("first.py").write_text("def choose(position):\n    return position.moves[0]\n")
    assert "gives away 14 points" in grade("first.py", "game.py", computer="x").report()


@pytest.mark.parametrize("file", ["s.py", "s.html"])
def test_verify_catches_a_script_that_wins_by_too_little(file):
    generate(Recipe(game=write([*GREED[:3], ending(4), GREED[4]]), computer="x"), file)
    assert verify(file).ok
    write(GREED)
    assert "gives away 14 points" in verify(file).fault.cause


@pytest.mark.parametrize("payoff", [2.5, "3", None, 10**10])
def test_a_payoff_that_is_no_whole_number_names_the_state(payoff):
    message = refusal("solve", "--game", write([GREED[0], ending(1), ending(payoff)]))
    assert f"gave {payoff!r} for 2, not a whole number" in message


def test_a_payoff_must_agree_with_the_winner():
    path = Path(write(GREED))
    own = "    def winner(self, state):\n        return 'O'\n\n    def payoff"
    path.write_text(path.read_text().replace("    def payoff", own))
    assert "but winner() gave 'O'" in refusal("solve", "--game", path)


@settings(max_examples=60)
@given(randoms)
def test_a_solitaire_is_solved_by_its_shortest_way(random):
    table = random_table(random, random.randint(2, 25), "X", [0, 0, 1], loops=True)
    ways = search(0, lambda n: table[n][1], lambda n: table[n] == ending(1))
    shortest = next((len(moves) for _, moves in ways), None)
    found = solve(worth_games.write(table, points=False, solitaire=True))
    assert (len(found.best_line) if found.worth else None) == shortest
    assert (found.verdict == "no solution") == (shortest is None)


def test_no_text_of_a_solitaire_speaks_of_an_opponent_or_a_draw():
    shutil.copy(PEGS, "pegs.py")
    game = "--game", "pegs.py:4,2"
    texts = [ifprint(command, *game) for command in ("solve", "explain", "balance")]
    for command, file in [
        *[("generate", name) for name in ("s.py", "s.html")],
        *[("tree", name) for name in ("t.svg", "t.dot")],
    ]:
        ifprint(command, *game, "-o", file)
        texts += [ifprint("verify", file)] if command == "generate" else []
        texts.append(
            re.sub(r"(?s)<style.*</style>|<[^>]*>", "", Path(file).read_text())
        )
    assert "the shortest solution takes 8 moves" in Path("s.py").read_text()
    for word in " O ", "O wins", "X wins", "Draw", "draw":
        assert not [text for text in texts if word in text], word


def test_a_solitaire_puzzle_ends_once_it_cannot_be_solved():
    table = [("X", {"a": 1, "b": 2}, None), ending(1), ("X", {"c": 3}, None), ending(0)]
    game = write(table, points=False, solitaire=True)
    assert played(Recipe(game=game), b"b\n")[1] == 1
    assert played(Recipe(game=game, puzzle=True), b"b\n")[0].endswith(
        b"2\nThat leaves no solution.\nNot solved.\n"
    )
    assert played(Recipe(game=game, puzzle=True), b"a\n")[0].endswith(b"1\nSolved.\n")
    assert b"in at most 1 move" in played(Recipe(game=game, strategy="proof"), b"")[0]
    assert "needs an opponent" in refusal("generate", "--game", game, "--beatable", 0.3)


@settings(max_examples=30)
@given(randoms)
def test_cutting_a_turn_into_two_moves_changes_no_casual_figure(random):
    """Cut each turn in two: the mover picks a group of moves, and then one of the group."""
    whole = random_table(random, random.randint(3, 14), "X", [-1, 0, 1], False, width=4)
    size = len(whole)
    whole = [
        (
            side and "XO"[is_o],
            {m: to + size * (not is_o) for m, to in moves.items()},
            odds,
        )
        for is_o in (False, True)
        for side, moves, odds in whole
    ]
    cut = list(whole)
    for n, (side, moves, odds) in enumerate(whole):
        groups = [
            dict(part) for part in ([*moves.items()][:1], [*moves.items()][1:]) if part
        ]
        cut[n] = side, {str(k): len(cut) + k for k in range(len(groups))}, odds
        cut += [(side, group, None) for group in groups]

    def figures(table):
        game = write(table, points=False)
        casual = balance(game).casual
        shares = casual.x_wins, casual.o_wins
        return shares, [solve(game, mate_in=turns).value for turns in (1, 2)]

    assert figures(cut) == figures(whole)


def test_variants_stand_side_by_side():
    games = [word for spec in ("nim:1,2", "nim:2,2") for word in ("--game", spec)]
    found = as_json("balance", *games)["variants"]
    assert [(it["game"], it["rows"]) for it in found] == [
        (spec, as_json("balance", "--game", spec)["rows"]) for spec in games[1::2]
    ]
    text = ifprint("balance", *games, "-o", "both.svg")
    assert "The fairest is nim:" in text
    assert all(spec in Path("both.svg").read_text() for spec in games[1::2])
