"""`says` and `--coach`, in programs, pages, `play`, `explain` and `verify`."""

import re
from html import unescape
from pathlib import Path
from random import Random

import pytest

from generator import Recipe, diff, explain, generate, verify
from generator.presenting.coach import coach_for
from generator.recipe import FORMAT
from generator.recipe_analysis import analysis_of
from tests.emit.test_languages import TOOLS, build
from tests.support import ROOT, ifprint, played, refusal, run, slow
from tests.worth_games import ending, minimax, random_table, throw, write

#: The person may wait, lose, or throw. One outcome has a sentence, and one move too.
TABLE = [
    ("X", {"wait": 0, "go": 1, "quit": 4}, {}),
    throw(hit=(2, 3), miss=(4, 1)),
    ("O", {"end": 3}, {}),
    ending(1),
    ending(-1),
]
SENTENCES = {"hit": 'A "hit"!', "end": "O gives up."}
SAYS = f"game.says = lambda state, move: {SENTENCES}.get(move)\n"


def talkative(table=TABLE, says=SAYS):
    game = Path(write(table, points=False))
    game.write_text(game.read_text() + says)
    return str(game)


@pytest.fixture
def few_throws(monkeypatch):
    """Let `verify` play few games with dice, since other tests try their fairness."""
    monkeypatch.setattr("generator.checks.verify.throws.GAMES", 20)


@pytest.mark.parametrize(
    "language", [slow(it) if it in ("java", "go", "rust") else it for it in TOOLS]
)
@pytest.mark.usefixtures("few_throws")
def test_every_language_coaches_and_tells_as_play_does(language):
    flags = {"game": talkative(), "coach": True}
    path, command = build(language, **flags)
    answers = b"hint\nwait\ngo\nhint\nhit\n"
    said = run([*command, "--own-dice"], answers).stdout.decode()
    assert [
        line for line in said.split("\n")[1:] if line[:3] not in ("", "at ", "You")
    ] == [
        "Best: go",
        "Legal moves: hit, miss",
        'A "hit"!',
        "O gives up.",
        "X wins.",
    ]
    said = run(command, b"quit\n").stdout
    assert b"Mistake: that gives away 75 points of winning chance. Best: go\n" in said
    assert said == played(Recipe(**flags), b"quit\n")[0]
    assert verify(path).fault is None


@pytest.mark.parametrize("seed", range(12))
def test_hints_and_mistakes_follow_the_exact_worths(seed):
    table = random_table(Random(seed), 10, "XO", [-3, 0, 1, 4], loops=False)
    coach = coach_for(analysis_of(Recipe(game=write(table))))
    states = [0]
    for state in states:
        _, moves, _ = table[state]
        keep = [
            m for m, n in moves.items() if minimax(table, n) == minimax(table, state)
        ]
        assert list(coach.advice(state).best) == keep
        assert set(coach.advice(state).losses) == set(moves) - set(keep)
        states += moves.values()
    layout = "shared" if seed % 2 else "nested"
    for name in "a.py", "a.html":
        generate(Recipe(game="game.py", coach=True, layout=layout), name)
        assert verify(name).fault is None
    assert diff("a.py", "a.html").same


def test_a_longer_way_is_a_mistake_in_a_solitaire():
    table = [("X", {"far": 1, "near": 2}, {}), ("X", {"on": 2}, {}), ending(1)]
    recipe = Recipe(game=write(table, points=False, solitaire=True), coach=True)
    said = played(recipe, b"far\nundo\nnear\n")[0].decode()
    assert "Mistake: that makes the solution 1 move longer. Best: near\n" in said
    assert (said.count("at 0"), said[-8:]) == (2, "Solved.\n")


@pytest.mark.parametrize("suffix", ["py", "html"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Mistake: that turns a draw into a loss. Best: 5", ""),
        ("a loss. Best: 5", "a loss. Best: 9"),
        ('"Best: 5"', '"Best: 5, 9"'),
    ],
)
def test_verify_catches_a_wrong_or_missing_line(suffix, old, new):
    generate(Recipe(start="1", computer="x", coach=True), path := Path(f"a.{suffix}"))
    if suffix == "html":
        old, new = (
            text.replace('"Best', ">Best").replace('"', "<") for text in (old, new)
        )
    path.write_text(path.read_text().replace(old, new, 1))
    assert not verify(path).ok


@pytest.mark.parametrize("name", ["a.py", "a.html"])
def test_moves_that_share_a_sentence_are_told_apart(name):
    table = [
        ("X", {"go": 1}, {}),
        ("O", {"bad": 2, "good": 3}, {}),
        ending(1),
        throw(a=(2, 1), b=(4, 4), c=(4, 1)),
        ending(-1),
    ]
    generate(Recipe(game=talkative(table, 'game.says = lambda s, m: "Hm."\n')), name)
    assert verify(name).fault is None


@pytest.mark.usefixtures("few_throws")
def test_a_template_that_knows_nothing_of_sentences_still_serves():
    perl = str(ROOT / "docs" / "examples" / "perl.jinja")
    generate(Recipe(game=talkative(TABLE[1:2] * 2 + TABLE[2:]), template=perl), "a.pl")
    assert verify("a.pl", run="perl {file}").fault is None
    assert "cannot give hints" in refusal("generate", "--coach", "--template", perl)


def test_a_proof_cannot_coach():
    assert "every move" in refusal("generate", "--coach", "--strategy", "proof")


def test_explain_reviews_a_finished_game():
    moves = explain(Recipe(), moves="1,2,4,7,5,6,9").played
    assert [(m.move, m.side, m.gives_away, m.best) for m in moves if m.gives_away] == [
        ("2", "O", 1, ("5",))
    ]


def test_explain_finds_a_board_among_the_listed_states(monkeypatch):
    monkeypatch.setattr("generator.reports.report_pipeline.QUICKLY_SEARCHED", 0)
    assert (
        explain(Recipe(game="pig:8"), board="X 2, O 3. O to move: 4 at stake.").turn
        == "O"
    )
    assert "X to move: 0 at stake" in refusal(
        "explain", "--game", "pig:8", "--board", "2 3"
    )


def test_a_page_hints_and_takes_a_mistake_back(page):
    generate(Recipe(coach=True), "a.html")
    page.goto(Path("a.html").resolve().as_uri())
    for cell in "1", "9":
        page.locator("td a:visible", has_text=cell).click()
    board = page.inner_text(".board:visible")
    page.locator("summary:visible").click()
    best = page.inner_text("details:visible").split("Best: ")[1]
    wrong = page.locator("td a:visible").filter(has_not_text=best)
    wrong.first.click()
    assert f"a loss. Best: {best}" in page.inner_text("main")
    page.locator(".back:visible").click()
    assert page.inner_text(".board:visible") == board


def test_a_page_takes_your_own_dice_and_one_throw_for_a_double_tap(page):
    generate(
        Recipe(game=write([throw(again=(0, 10**9), stop=(1, 1)), ending(1)])), "a.html"
    )
    page.goto(Path("a.html").resolve().as_uri())
    page.add_style_tag(
        content="::after { display: none }"
    )  # As on a phone that is late.
    page.evaluate("throws = 0; Math.random = () => (throws++, 0.5); null")
    page.locator(".dice button:visible").click()
    page.wait_for_timeout(350)
    page.locator(".dice button:visible").dblclick()
    assert page.evaluate("throws") == 2
    page.check("#own")
    assert page.locator(".dice a:visible").all_inner_texts() == ["again", "stop"]


#: It is solved at once, or by a longer way, or never, by a way that has no end.
DETOUR = [
    ("X", {"near": 3, "far": 1, "lost": 2}, {}),
    ("X", {"on": 3}, {}),
    ("X", {"wait": 2}, {}),
    ending(1),
]
TOO_LATE = "makes the solution 1 move longer, so the moves run out"


@pytest.mark.parametrize(
    "flags", [{"spare": 0}, {"horizon": 1}, {"spare": 0, "strategy": "proof"}]
)
@pytest.mark.parametrize("is_a_book", [False, True])
def test_the_coach_tells_a_dead_end_from_a_lack_of_moves(flags, is_a_book):
    game = Path(write(DETOUR, points=False, solitaire=True))
    game.write_text(game.read_text() + "\ngame = [game]\n" * is_a_book)
    analysis = analysis_of(Recipe(game=str(game), **flags))
    start = analysis.rules.start
    state = analysis.rules.moves(start)["1"] if is_a_book else start
    losses = coach_for(analysis).advice(state).losses
    assert losses == {"far": TOO_LATE, "lost": "leaves no solution"}


def test_the_coach_claims_no_dead_end_in_a_game_too_big_to_tell(monkeypatch):
    monkeypatch.setattr("generator.presenting.untimed.MOST_STATES", 2)
    game = write(DETOUR, points=False, solitaire=True)
    analysis = analysis_of(Recipe(game=game, spare=0))
    losses = coach_for(analysis).advice(analysis.rules.start).losses
    assert losses["far"] == "leaves no way to solve it in the moves that are left"


def test_only_an_earlier_format_may_call_a_late_move_a_dead_end():
    game = write(DETOUR, points=False, solitaire=True)
    generate(Recipe(game=game, spare=0, coach=True), path := Path("a.py"))
    text = path.read_text()
    assert TOO_LATE in text and verify(path).ok
    path.write_text(text.replace(TOO_LATE, "leaves no solution"))
    assert not verify(path).ok
    for script in text, path.read_text():
        path.write_text(script.replace(f"format {FORMAT}", "format 6"))
        assert verify(path).ok


def hints_of(path):
    found = re.findall("Hint</summary>(.*?)</details>", Path(path).read_text())
    return {unescape(hint) for hint in found}


def test_a_page_says_when_every_move_loses_or_all_are_equal():
    table = [
        ("X", {"a": 1, "b": 2, "c": 3}, {}),
        ("X", {"d": 4, "e": 4}, {}),
        ("X", {"f": 5, "g": 5}, {}),
        ("X", {"h": 4}, {}),
        ending(1),
        ending(-1),
    ]
    for name in "a.py", "a.html":
        generate(Recipe(game=write(table, points=False), coach=True), name)
        assert verify(name).ok
    assert hints_of("a.html") == {
        "Best: a, c",
        "All moves are equal.\nBest: d, e",
        "Every move loses.\nBest: f, g",
        "Best: h",
    }
    assert diff("a.py", "a.html").same


#: Beside "top", "near" gives away 0.0025 points of winning chance, and "far" 0.025.
CLOSE_CALL = [
    ("X", {"top": 1, "near": 2, "far": 3}, {}),
    throw(win=(4, 1), lose=(5, 1)),
    throw(win=(4, 10_000), lose=(5, 10_001)),
    throw(win=(4, 1000), lose=(5, 1001)),
    ending(1),
    ending(-1),
]


def test_a_loss_too_small_to_show_is_no_mistake():
    recipe = Recipe(game=write(CLOSE_CALL, points=False), coach=True)
    said = played(recipe, b"hint\nnear\n")[0].decode()
    assert "Best: top, near\n" in said and "Mistake" not in said
    said = played(recipe, b"far\n")[0].decode()
    assert "0.025 points of winning chance. Best: top, near\n" in said


@pytest.mark.parametrize("name", ["a.py", "a.html"])
@pytest.mark.usefixtures("few_throws")
def test_only_an_earlier_format_may_call_a_tiny_loss_a_mistake(name):
    recipe = Recipe(game=write(CLOSE_CALL, points=False), coach=True)
    generate(recipe, path := Path(name))
    assert verify(path).ok
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.game.goals.report_words.LEAST_SHOWN", 0)
        patch.setattr(
            "generator.write_script.guarded", lambda f, r, m, lent: f(r, m, lent.value)
        )
        generate(recipe, path)
    assert "0.0025 points" in path.read_text() and not verify(path).ok
    path.write_text(path.read_text().replace(f"format {FORMAT}", "format 6"))
    assert verify(path).ok


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        ("pig:8", "since roll is best wherever the choice matters"),
        ("nim:1,1", "since no move that you can make is a mistake"),
        ("tic-tac-toe", None),
    ],
)
def test_a_game_with_nothing_to_teach_gets_a_note(game, reason):
    said = ifprint("generate", game, "--coach", "-o", "a.py")
    assert reason in said if reason else "nothing to teach" not in said
