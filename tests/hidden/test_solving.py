"""The solver of hidden games, held to brute force and to published worths."""

from fractions import Fraction
from hashlib import blake2s
from itertools import product

import numpy as np
import pytest

from generator import IfprintError, Recipe, explain, solve
from generator.hidden.knowledge import Heard, Played
from generator.hidden.weights import whole_weights
from generator.recipe_analysis import analysis_of
from tests.support import ROOT, as_json, played, refusal, script

GAMES = ROOT / "tests" / "benchmarks" / "hidden"


class RandomGame:
    """A random tree, whose states are the moves so far. Boards and sentences tell little."""

    hidden = True
    name = "Random"
    start = ""

    def __init__(self, seed, depth=4, solitaire=False):
        self.seed = seed
        self.depth = depth
        self.solitaire = solitaire

    def _pick(self, what, options):
        digest = blake2s(f"{self.seed} {what}".encode()).hexdigest()
        return options[int(digest, 16) % len(options)]

    def turn(self, state):
        """The sides mostly take turns, but either may move twice, or the dice be thrown."""
        sides = "XX" if self.solitaire else "XO"
        due = sides[(len(state) + self.seed) % 2]
        return self._pick(f"turn {state}", [due] * 9 + [*sides, "chance", "chance"])

    def moves(self, state):
        names = self._pick(f"moves {state}", ["ab"] * 16 + ["a", "abc", ""])
        return {
            n: state + n for n in (names if state else "ab") if len(state) < self.depth
        }

    def odds(self, state):
        return {n: self._pick(f"odds {state}{n}", [1, 2, 5]) for n in self.moves(state)}

    def says(self, state, move):
        return self._pick(
            f"says {state}{move}", [None] * 12 + ["Hm.", f"It is {move}."]
        )

    def payoff(self, state):
        """As in matching pennies, it mostly pays to be hard to foresee."""
        sign = (-1) ** state.count("a")
        return sign * self._pick(f"payoff {state}", range(-1, 5))

    def show(self, state):
        return state

    def show_to(self, state, side):
        return self._pick(f"show {state}{side}", ["dark"] * 12 + ["light"])


def endings(game, state="", chance=1, known=None, choices=()):
    """Yield each ending's payoff times its chance, and the choices on the way to it."""
    known = known or {"X": (), "O": ()}
    moves = game.moves(state)
    if not moves:
        yield chance * game.payoff(state), choices
    side = game.turn(state)
    for move, child in moves.items():
        after = dict(known)
        made = choices
        share = 1
        if side == "chance":
            share = game.odds(state)[move] / sum(game.odds(state).values())
        else:
            knows = (*known[side], (game.show_to(state, side), tuple(moves)))
            made = (*choices, (side, knows, move))
            after[side] = (*knows, move)
        if sentence := game.says(state, move):
            after = {who: (*events, sentence) for who, events in after.items()}
        yield from endings(game, child, chance * share, after, made)


def odds_by_knowledge(solution, side):
    """Return a side's strategy, with what it knows spelt as `endings` spells it."""
    odds = {}
    for knowledge, weights in solution.strategy(side):
        knows = tuple(
            e[0] if isinstance(e, Heard | Played) else tuple(e) for e in knowledge
        )
        for move, weight in zip(knowledge[-1].moves, weights):
            odds[knows, move] = weight / sum(weights)
    return odds


def against_every_pure_strategy(leaves, side, odds):
    """Yield X's mean payoff if `side` plays by `odds`, for each way that the other may play."""
    sets = list(
        {knows: 0 for _, made in leaves for who, knows, _ in made if who != side}
    )
    weighted = []
    for payoff, made in leaves:
        own = [odds.get((knows, move), 0) for who, knows, move in made if who == side]
        others = [(sets.index(knows), move) for who, knows, move in made if who != side]
        weighted.append((payoff * np.prod(own), others))
    for picks in product(*(knows[-1][1] for knows in sets)):
        yield sum(
            payoff
            for payoff, others in weighted
            if all(picks[place] == move for place, move in others)
        )


@pytest.mark.parametrize("few_sequences", [0, 5000], ids=["double oracle", "whole"])
def test_no_pure_strategy_does_better_than_the_worth(few_sequences, monkeypatch):
    monkeypatch.setattr("generator.hidden.equilibrium.FEW_SEQUENCES", few_sequences)
    mixed = 0
    for seed in range(20):
        game = RandomGame(seed)
        leaves = list(endings(game))
        solution = analysis_of(Recipe(game=game)).solution
        for side, worst in ("X", min), ("O", max):
            odds = odds_by_knowledge(solution, side)
            mixed += any(0 < chance < 1 for chance in odds.values())
            found = worst(against_every_pure_strategy(leaves, side, odds))
            assert found == pytest.approx(solution.value.worth, abs=2e-6), seed
    assert mixed >= 4, "the games are too easy to test a mixed strategy"


def test_a_solitaire_is_worth_its_best_pure_strategy():
    for seed in range(15):
        game = RandomGame(seed, solitaire=True)
        best = max(against_every_pure_strategy(list(endings(game)), "O", {}))
        assert solve(game).worth == pytest.approx(best)


@pytest.mark.parametrize(
    "game",
    [f"{GAMES}/leduc.py", f"{GAMES}/liars_dice.py:4", f"{GAMES}/goofspiel.py:3"]
    + [RandomGame(seed, depth=7 + seed) for seed in range(3)],
    ids=lambda game: str(getattr(game, "seed", game)).rpartition("/")[2],
)
def test_the_bytes_do_not_depend_on_the_method(game, monkeypatch):
    scripts = set()
    for method, few_sequences in ("simplex", 5000), ("ipm", 5000), ("simplex", 0):
        monkeypatch.setattr("generator.hidden.program.METHOD", method)
        monkeypatch.setattr("generator.hidden.equilibrium.FEW_SEQUENCES", few_sequences)
        scripts.add(script(game=game))
    assert len(scripts) == 1


@pytest.mark.parametrize(
    ("game", "worth"),
    [("leduc.py", -0.085606424), ("liars_dice.py:4,2,1", Fraction(345, 1696))],
)
def test_the_published_worths_are_found(game, worth):
    found = as_json("solve", GAMES / game)
    assert found["worth"] == pytest.approx(float(worth), abs=1e-8)
    assert 0 <= found["exploitability"] < 1e-6


class Doors:
    """Both of X's doors are safe against best play, but only one punishes a slip of O's."""

    hidden = True
    start = ""

    def __init__(self, trap):
        self.trap = trap

    def turn(self, state):
        return "XO"[len(state) % 2]

    def moves(self, state):
        return {door: state + door for door in "ab" if len(state) < 2}

    def payoff(self, state):
        return int(state == self.trap + "b")

    def show(self, state):
        return "Pick a door."


@pytest.mark.parametrize("trap", "ab")
def test_of_two_equilibria_the_one_that_beats_a_random_person_is_taken(trap):
    assert solve(Doors(trap)).best_openings == (trap,)


def test_a_worth_that_fails_its_check_is_not_given(monkeypatch):
    always_rock = np.array([1.0, 1, 0, 0])
    monkeypatch.setattr(
        "generator.hidden.equilibrium.Equilibrium.plan", lambda *_: always_rock
    )
    assert "failed its check" in refusal("solve", "rock-paper-scissors")


def test_weights_are_small_where_that_is_exact():
    assert whole_weights([0.1 + 1e-13, 1e-12, 0.2], 10**6) == (1, 0, 2)
    assert whole_weights([2**-0.5, 1 - 2**-0.5], 10**6) == (707107, 292893)


def test_explain_gives_the_row_of_one_line_of_play():
    row = explain(Recipe(game="rock-paper-scissors"), moves="rock")
    assert (row.side, row.odds) == ("O", dict.fromkeys(row.odds, 1 / 3))
    assert "[rock]" not in row.knows


def test_a_move_of_weight_0_gets_no_branch_and_no_pick_is_announced():
    screen, status = played(Recipe(game=Doors("b"), computer="x"), b"b\n")
    assert (status, b"plays" in screen, b"throw" in screen) == (0, False, False)
    assert 'throw("b", "1"' in script(game=Doors("b"), computer="x")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("generate --computer none", "one screen"),
        ("generate --strategy minimax", "peek"),
        ("generate --lookahead 1", "peek"),
        ("generate --coach", "cannot see"),
        ("generate --beatable 0.3", "cannot see"),
        ("generate --beatable 0.3,0", "cannot see"),
        ("generate --puzzle", "on average"),
        ("generate --mate-in 1", "on average"),
        ("solve --start rock", "secrets away"),
        ("explain --board x", "--moves"),
        ("tree -o a.svg", "has none"),
        ("compare", "whole state"),
        ("balance", "whole state"),
        ("grade minimax", "whole state"),
    ],
)
def test_what_would_peek_is_refused_with_the_reason(command, cause):
    assert cause in refusal(*command.split(), "--game", "rock-paper-scissors")


def test_an_open_game_has_no_equilibrium_to_play():
    assert "hidden = True" in refusal("generate", "--strategy", "equilibrium")


class Replayed(Doors):
    """It begins again whenever both pick the same door."""

    def moves(self, state):
        moves = super().moves(state)
        return {door: "" if to == door * 2 else to for door, to in moves.items()}


def test_a_game_that_repeats_is_refused_and_fits_with_a_horizon():
    with pytest.raises(IfprintError, match=r"repeat a position.*--horizon"):
        solve(Replayed("a"))
    assert solve(Replayed("a"), horizon=4).worth == 0


def test_a_vast_game_is_refused_without_being_listed():
    assert "too many nodes" in refusal("solve", GAMES / "goofspiel.py:13")
