"""OpenSpiel's hidden games, with OpenSpiel as the judge of what our scripts know and do."""

import pytest

from generator import Recipe, solve
from generator.catalog import load_game
from generator.game.rules import odds_by_outcome
from generator.hidden.knowledge import events_of_a_move, seen_in
from generator.plan import plan
from tests.support import ifprint, need_module, refusal

GAMES = [
    "kuhn_poker",
    "leduc_poker(suit_isomorphism=true)",
    "liars_dice(dice_sides=3)",
    "matrix_brps",
    "goofspiel(num_cards=3,imp_info=true)",
    "oshi_zumo(coins=4,size=1,min_bid=1)",
    "dark_hex(num_rows=2,num_cols=2)",
]


def their_game(name):
    return need_module("pyspiel").load_game_as_turn_based(name)


def steps(rules, state, theirs):
    """Pair each of the game's moves with OpenSpiel's action."""
    return zip(rules.moves(state), theirs.legal_actions(), strict=True)


def odds_in_the_script(name, computer):
    """Return the computer's odds by information state, from the tree that is written."""
    start = their_game(name).new_initial_state()
    script = plan(Recipe(game=f"openspiel:{name}", computer=computer)).game.rules
    table = {}
    stack = [(script.start, start)]
    while stack:
        state, theirs = stack.pop()
        if theirs.is_terminal():
            assert script.points(state) == theirs.returns()[0]
            continue
        actions = dict(steps(script.game.rules, state.inside, theirs))
        if theirs.current_player() == "xo".index(computer):
            weights = odds_by_outcome(script, state)
            total = sum(weights.values())
            odds = [(actions[move], weights.get(move, 0) / total) for move in actions]
            assert table.setdefault(theirs.information_state_string(), odds) == odds
        for move, child in script.moves(state).items():
            stack.append((child, theirs.child(actions[move])))
    return table


@pytest.mark.parametrize("name", GAMES)
def test_openspiel_finds_no_way_to_exploit_our_scripts(name):
    pyspiel = need_module("pyspiel")
    game = their_game(name)
    policy = pyspiel.UniformRandomPolicy(game).policy_table()
    assert pyspiel.exploitability(game, policy) > 0.01
    for computer in "xo":
        policy.update(odds_in_the_script(name, computer))
    assert pyspiel.exploitability(game, policy) <= 1e-6 * game.max_utility()


@pytest.mark.parametrize("name", [*GAMES, "leduc_poker", "blotto(coins=3,fields=2)"])
def test_a_side_knows_its_information_state_and_no_more(name):
    start = their_game(name).new_initial_state()
    game = load_game(f"openspiel:{name}")
    pairs = set()
    stack = [(game.rules.start, start, {"X": (), "O": ()})]
    while stack:
        state, theirs, known = stack.pop()
        side = game.rules.mover(state)
        if side in known:
            ours = side, known[side], seen_in(game, state)
            pairs.add((ours, (side, theirs.information_state_string())))
        children = game.rules.moves(state)
        for move, action in steps(game.rules, state, theirs):
            later = {
                one: known[one] + events_of_a_move(game, one, state, move)
                for one in known
            }
            stack.append((children[move], theirs.child(action), later))
    assert len(dict(pairs)) == len({theirs for _, theirs in pairs}) == len(pairs)


def test_kuhn_poker_has_its_published_worth():
    need_module("pyspiel")
    assert solve("openspiel:kuhn_poker").worth == pytest.approx(-1 / 18)


def test_a_return_that_is_not_whole_is_refused_unless_only_the_win_counts():
    need_module("pyspiel")
    game = "openspiel:goofspiel(num_cards=3,returns_type=point_difference)"
    assert "--goal win" in refusal("solve", game)
    script = ifprint("generate", game, "--goal", "win", "-o", "-")
    assert "O wins." in script


def test_a_big_game_is_refused_with_what_would_fit():
    need_module("pyspiel")
    assert "would fit" in refusal("solve", "openspiel:phantom_ttt")


def test_a_game_tells_its_size_without_being_listed():
    need_module("pyspiel")
    assert load_game("openspiel:liars_dice(dice_sides=8)").rules.extent().exceeds(10**6)
    assert not load_game("openspiel:liars_dice").rules.extent().exceeds(10**6)
