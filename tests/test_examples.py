"""The games in docs/examples tell their play, and offer choices that matter."""

from random import Random

from generator import Recipe, explain
from generator.catalog import load
from tests.support import ROOT

EXAMPLES = ROOT / "docs" / "examples"


def example(name):
    return load(f"{EXAMPLES}/{name}", "")


def test_both_mancalas_tell_captures_and_extra_turns_alike():
    games = [example(f"{name}.py:4,3") for name in ("mancala", "shop_mancala")]
    random = Random(1)
    told = set()
    for _ in range(30):
        plain, shop = (game.rules.start for game in games)
        while moves := games[1].rules.moves(shop):
            move = random.choice(list(moves))
            sentence = games[1].says(shop, move)
            if games[1].rules.moves(moves[move]):
                assert games[0].says(plain, move) == sentence
            told.add(sentence)
            plain = games[0].rules.moves(plain)[move]
            shop = moves[move]
    assert "South sows 3 from pit 2, and earns another turn." in told
    assert any(", and captures 5." in sentence for sentence in told)


def test_it_pays_to_hold_in_risky_pig():
    recipe = Recipe(game=f"{EXAMPLES}/risky_pig.py", computer="none")
    played = explain(recipe, moves="6,roll,6,hold").played
    assert [played[1].best, played[3].best] == [("roll",), ("hold",)]


def test_sokoban_shows_what_stands_on_a_goal(tmp_path):
    (tmp_path / "sokoban.py").write_bytes((EXAMPLES / "sokoban.py").read_bytes())
    (tmp_path / "sokoban.txt").write_text("#######\n#+*$  #\n#     #\n#######\n")
    [level] = load(str(tmp_path / "sokoban.py"), "")
    row = level.drawn(level.rules.start, "X").rows[1]
    assert [cell.text for cell in row[1:4]] == ["(@)", "(■)", "■"]
