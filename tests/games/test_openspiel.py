"""OpenSpiel as a source of games, and as an outside judge of our rules and values."""

import sys

import pytest

from generator import IfprintError, Recipe, generate, solve, verify
from generator.game.values import SIGN
from tests.support import giant, need_module, refusal, slow, solved


def cell(state, action):
    return str(action + 1)


def heap(state, action):
    pile, take = (
        int(part.split(":")[1])
        for part in state.action_to_string(action)[:-1].split(",")
    )
    return f"{'abc'[pile - 1]}{take}"


@pytest.mark.parametrize(
    ("ours", "theirs", "name"),
    [
        ("tic-tac-toe", "tic_tac_toe", cell),
        ("mnk:3,3,3,misere", "misere(game=tic_tac_toe())", cell),
        ("mnk:4,2,3", "mnk(m=4,n=2,k=3)", cell),
        giant("mnk:4,3,3", "mnk(m=4,n=3,k=3)", cell),
        ("connect:4,4,3", "connect_four(rows=4,columns=4,x_in_row=3)", cell),
        giant("connect:4,4,4", "connect_four(rows=4,columns=4)", cell),
        ("nim:3,4,5", "nim(pile_sizes=3;4;5,is_misere=false)", heap),
        ("nim:1,2,3,misere", "nim(pile_sizes=1;2;3,is_misere=true)", heap),
    ],
)
def test_every_state_has_the_same_moves_and_value_there(ours, theirs, name):
    solution = solved(ours)
    values = {}
    game = solution.rules

    def judge(state, other):
        if state not in values:
            moves = game.moves(state)
            actions = {name(other, action): action for action in other.legal_actions()}
            assert set(moves) == set(actions)
            if moves:
                assert game.turn(state) == "XO"[other.current_player()]
                below = [judge(moves[m], other.child(actions[m])) for m in moves]
                values[state] = (min if other.current_player() else max)(below)
            else:
                values[state] = other.returns()[0]
                assert values[state] == SIGN[game.winner(state)]
        return values[state]

    judge(game.start, need_module("pyspiel").load_game(theirs).new_initial_state())
    assert len(values) == solution.count_states()
    assert solution.worths(list(values)) == list(values.values())


def test_its_tic_tac_toe_has_our_figures():
    need_module("pyspiel")
    result = solve("openspiel:tic_tac_toe")
    assert (result.states, result.value) == (5478, "draw")


def test_a_game_with_double_moves_compiles():
    need_module("pyspiel")
    generate(Recipe(game="openspiel:dots_and_boxes(num_rows=1,num_cols=2)"), "out.py")
    assert verify("out.py").ok


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("dark_chess", "not able to say what a side knows"),
        slow("backgammon", "a smaller goal"),
        ("matrix_pd", "not zero-sum"),
        ("catch", "not two-player"),
        ("tic_tac_to", "did you mean tic_tac_toe"),
        ("nim(size=3)", "Unknown parameter"),
    ],
)
def test_other_games_are_refused_with_the_reason(name, reason):
    need_module("pyspiel")
    assert reason in refusal("solve", "--game", f"openspiel:{name}")


def test_without_the_package_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    with pytest.raises(IfprintError, match="pip install open_spiel"):
        solve("openspiel:nim")


def test_states_that_only_look_alike_are_caught_and_can_be_kept_apart():
    pyspiel = need_module("pyspiel")

    class Hidden(pyspiel.State):
        """The first move decides the game, and the text never shows it."""

        def current_player(self):
            return (
                pyspiel.PlayerId.TERMINAL
                if self.is_terminal()
                else len(self.history()) % 2
            )

        def is_terminal(self):
            return len(self.history()) == 4

        def returns(self):
            return [1, -1] if self.history()[0] else [-1, 1]

        def _legal_actions(self, player):
            return [0, 1]

        def _apply_action(self, action):
            pass

        def _action_to_string(self, player, action):
            return str(action)

        def __str__(self):
            return "fog"

    model = pyspiel.load_game("tic_tac_toe").get_type()
    members = ["dynamics", "chance_mode", "information", "utility", "reward_model"]
    kind = pyspiel.GameType(
        "fog",
        "Fog",
        *(getattr(model, it) for it in members),
        2,
        2,
        False,
        False,
        False,
        False,
    )

    class Fog(pyspiel.Game):
        """This game's states hide their first move."""

        def __init__(self, settings=None):
            super().__init__(
                kind, pyspiel.GameInfo(2, 0, 2, -1, 1, 0, 4), settings or {}
            )

        def new_initial_state(self):
            return Hidden(self)

    pyspiel.register_game(kind, Fog)
    with pytest.raises(
        IfprintError, match=r"hides part of its state.*openspiel:fog:apart"
    ):
        solve("openspiel:fog")
    assert solve("openspiel:fog:apart").best_openings == ("1",)


def test_a_big_game_is_searched_up_to_the_limit():
    need_module("pyspiel")
    assert "--max-states" in refusal(
        "solve", "--quick", "--game", "openspiel:connect_four", "--max-states", "999"
    )
