"""python-chess judges the moves and their names, and Stockfish the mates."""

import os
import shlex
import shutil
import sys
from pathlib import Path

import chess
import chess.engine
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import IfprintError, Recipe, explain, generate, solve, tree, verify
from generator.catalog import load_game
from generator.chess.mates import MateSearch
from generator.recipe_analysis import analysis_of
from generator.solvers.search import Search
from tests.support import (
    ROOT,
    as_json,
    call,
    giant,
    ifprint,
    list_states,
    missing,
    need_wheel,
    played,
    refusal,
    run,
    script,
)

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - -"
ROOK = "8/8/8/4k3/8/8/8/R3K3 w - -"
QUEEN = "8/8/8/4k3/8/8/8/3QK3 w - -"
PAWN = "4k3/8/8/8/8/8/4P3/4K3 w - -"
PROBLEMS = [
    (MORPHY, 2, "Ra6"),
    ("8/5P1k/5K2/8/8/8/8/8 w - -", 2, "f8=R"),
    ("8/2R2p1p/4k1p1/6P1/5PKP/r7/8/8 b - -", 3, "h5"),
    ("r1b1k1nr/p2p1ppp/n2B4/1p1NPN1P/6P1/3P1Q2/P1P1K3/q5b1 w kq -", 3, "Nxg7"),
    ("1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - -", 4, "Qxd7"),
]
BUSY = [
    chess.STARTING_FEN,
    "r3k2r/pP4P1/8/2pP4/4p3/8/Pp1P1PpP/R3K2R w KQkq c6",
    "7k/8/Q1Q5/8/Q1N1N3/8/2N5/K7 b - -",
    "8/8/8/K2pP2r/8/8/8/7k w - d6",
    "8/2b1k3/8/3n4/8/4B3/2K5/8 w - -",
]


@pytest.fixture(scope="module")
def stockfish():
    path = shutil.which("stockfish", path=f"{os.environ['PATH']}:/usr/games")
    with chess.engine.SimpleEngine.popen_uci(path or missing("stockfish")) as engine:
        yield engine


@settings(max_examples=40)
@given(st.sampled_from(BUSY), st.randoms(use_true_random=True))
def test_moves_names_and_endings_are_python_chesss(fen, random):
    game = load_game(f"chess:{fen}").rules
    judge = chess.Board(fen)
    state = game.start
    for _ in range(60):
        assert game.epd(state) == judge.epd()
        assert game.state_of(judge.epd()) == state
        if (
            judge.is_checkmate()
            or judge.is_stalemate()
            or judge.is_insufficient_material()
        ):
            assert (game.moves(state), game.mover(state)) == ({}, None)
            assert game.winner(state) == (
                "XO"[judge.turn] if judge.is_checkmate() else None
            )
            return
        named = {judge.san(move).rstrip("+#"): move for move in judge.legal_moves}
        assert list(game.moves(state)) == sorted(named)
        assert {it.san: it.uci for it in game.named(state)} == {
            m: it.uci() for m, it in named.items()
        }
        move = random.choice(sorted(named))
        judge.push(named[move])
        state = game.moves(state)[move]


def test_the_published_counts_of_openings():
    game = load_game("chess").rules
    ways = {game.start: 1}
    counts = []
    for depth in range(5):
        counts.append(sum(times * game.width(state) for state, times in ways.items()))
        before = ways
        ways = {}
        for state in before if depth < 4 else ():
            for child in game.children(state):
                ways[child] = ways.get(child, 0) + before[state]
    assert counts == [20, 400, 8_902, 197_281, 4_865_609]


@pytest.mark.giant
def test_the_joke_has_every_opening_and_the_eight_quickest_mates():
    text = script(game="chess", computer="none", horizon=4)
    assert (text.count('Black wins.")'), text.count('Out of moves.")')) == (
        8,
        197_281 - 8,
    )


@pytest.mark.parametrize(("fen", "moves", "key"), PROBLEMS)
def test_a_problem_has_its_one_key_and_a_proof_in_which_every_line_mates(
    fen, moves, key
):
    assert (
        solve(f"chess:{fen}", mate_in=moves - 1).value
        != solve(f"chess:{fen}", mate_in=moves).value
    )
    assert solve(f"chess:{fen}", mate_in=moves).best_openings == (key,)
    attacker = "white" if " w " in fen else "black"
    generate(Recipe(game=f"chess:{fen}", mate_in=moves, computer=attacker), "out.py")
    result = verify("out.py")
    assert (result.fault, result.draws, result.losses) == (None, 0, 0)


@pytest.mark.parametrize(
    ("fen", "moves"), [it[:2] for it in PROBLEMS] + [("8/8/8/8/8/k7/8/K6Q w - -", 4)]
)
def test_stockfish_finds_the_same_mate(stockfish, fen, moves):
    found = stockfish.analyse(
        chess.Board(fen), chess.engine.Limit(mate=moves, nodes=10**7)
    )
    result = solve(f"chess:{fen}", horizon=None if "K6Q" in fen else 2 * moves - 1)
    assert result.verdict.endswith(f"mate in {abs(found['score'].relative.mate())}")
    board = chess.Board(fen)
    for move in result.best_line:
        board.push_san(move)
    assert board.is_checkmate()


def test_solve_shows_a_cook():
    assert solve("chess:7k/8/6K1/8/8/8/8/RR6 w", mate_in=1).best_openings == (
        "Ra8",
        "Rb8",
    )


@pytest.mark.parametrize(
    ("fen", "length"), [giant(QUEEN, 13), (ROOK, 27), giant(PAWN, 43)]
)
def test_the_tablebases_lengths_and_a_script_that_mates_that_soon(fen, length):
    for position in fen, chess.Board(fen).mirror().fen():
        assert len(solve(f"chess:{position}").best_line) == length
    generate(Recipe(game=f"chess:{fen}", computer="white"), "out.py")
    result = verify("out.py")
    assert (result.fault, result.draws, result.losses, result.loops) == (
        None,
        0,
        0,
        False,
    )


def test_the_rook_endings_states_and_the_longest_mates():

    from generator.chess.endgame import NO_WIN, table

    assert solve("chess:8/8/8/4k3/8/8/8/R3K3 w").states == 402_676
    wins = [table(man).lengths[0] for man in (chess.QUEEN, chess.ROOK)]
    assert [(int(it[it < NO_WIN].max()) + 1) // 2 for it in wins] == [10, 16]


@pytest.mark.giant
@pytest.mark.parametrize("fen", [ROOK, "4k3/8/8/8/8/8/8/4K2R b K -", PAWN])
def test_the_tables_agree_with_the_graph_of_the_whole_ending(fen):
    from generator.support.traversal import search

    analysis = analysis_of(Recipe(game=f"chess:{fen}"))
    game = analysis.game.rules
    listed = list_states(analysis.game.rules, 10**7)
    states = [state for state, _ in search(game.start, game.moves, lambda _: True)]
    assert analysis.solver.count_states() == len(states)
    assert analysis.solver.values(states) == listed.values(states)
    assert fen != ROOK or sum(map(game.width, states)) == 4_469_120


@given(
    st.sampled_from(
        [ROOK, QUEEN, PAWN, "8/8/8/8/8/8/8/R3K1k1 w Q -", "8/8/8/8/8/5K2/p6k/8 b - -"]
    ),
    st.randoms(use_true_random=True),
)
def test_the_tables_the_mate_search_and_the_plain_search_agree(fen, random):
    tables = analysis_of(Recipe(game=f"chess:{fen}")).solver
    game = tables.rules
    state = game.start
    while (length := tables.values([state])[0].length or 0) > 4 or (
        game.mover(state) and random.random() < 0.3
    ):
        [(moves, is_best)] = tables.options([state])
        state = moves[random.choice([m for m in moves if is_best(m) or not length])]
    within = tables.values([state])[0] if length <= 4 else (0, None)
    assert [it(game, None).find(state, 4) for it in (MateSearch, Search)] == [
        within
    ] * 2


def test_a_person_can_practise_against_the_longest_defence():
    recipe = Recipe(game=f"chess:{QUEEN}")
    line = solve(recipe.game).best_line
    shown, status = played(recipe, "\n".join(line[::2]).encode())
    assert (shown.count(b"Black plays"), status) == (6, 0)
    assert played(recipe, b"Qd4\n")[0].endswith(b"Draw.\n")


@pytest.mark.parametrize(
    ("fen", "answers", "row", "end"),
    [
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", "0-0", "1 R . . . . R K .", "Out of moves."),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", "e1c1!?", "1 . . K R . . . R", "Out of moves."),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", "5 . . . . . . . .", "Out of moves."),
        ("8/5P1k/5K2/8/8/8/8/8 w", "F7F8R", "8 . . . . . R . .", "Out of moves."),
        ("8/5P1k/5K2/8/8/8/8/8 w", "f8=Q+", "8 . . . . . Q . .", "Draw."),
        ("8/5P1k/5K2/8/8/8/8/8 w", "f8=n", "8 . . . . . N . .", "Draw."),
        ("7k/8/6K1/8/8/8/8/R7 w", "Ra8#", "8 R . . . . . . k", "White wins."),
    ],
    ids=[
        "short",
        "long",
        "en passant",
        "to a rook",
        "stalemate",
        "a lone knight",
        "mate",
    ],
)
def test_the_special_moves_and_endings_in_a_played_script(fen, answers, row, end):
    generate(Recipe(game=f"chess:{fen}", horizon=1), "out.py")
    process = run([sys.executable, "out.py"], answers.encode())
    *board, result = process.stdout.decode().split("Your move: \n")[1].splitlines()
    assert (row in board, result, process.returncode) == (True, end, 0)


def test_the_humans_side_is_at_the_bottom():
    shown = played(Recipe(game="chess", start="1. e4", horizon=1), b"")[0].decode()
    assert "You are Black.\n1 R N B K Q B N R\n" in shown
    assert "8 r n b k q b n r\n  h g f e d c b a\n" in shown


@pytest.mark.parametrize(
    "typed",
    [
        f"chess:{MORPHY} 7 41",
        "CHESS: 'kbK5/pp6/1P6/8/8/8/8/R7  w' ",
        'chess:"kbK5 / pp6/1P6/8/8/8/8/R7 w - e6 0 1"',
        f'chess:{MORPHY} bm Ra6; id "Morphy";',
        "chess:https://lichess.org/analysis/standard/kbK5/pp6/1P6/8/8/8/8/R7_w_-_-_0_1?color=white#0",
        "chess:lichess.org/analysis/kbK5/pp6/1P6/8/8/8/8/R7%20w%20-%20-%200%201",
        f'chess:[FEN "{MORPHY} 0 1"]',
    ],
)
def test_a_position_has_one_form_that_a_shell_leaves_alone(typed):
    tidy = Recipe(game=typed).flags()["game"]
    assert tidy == shlex.quote(tidy) == "chess:kbK5/pp6/1P6/8/8/8/8/R7_w_-_-"


@pytest.mark.parametrize(
    "start",
    ["1. e4 e5 2. Nf3", "e2e4 e7e5 g1f3", "1.e4 {best} 1...e5 2.nf3!? *", "e4,e5,Nf3+"],
)
def test_a_start_may_be_in_any_notation(start):
    assert "--start e4,e5,Nf3 --horizon 1 --computer x " in script(
        game="chess", start=start, horizon=1
    )


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("8/8/8/8/8/8/8/K7 w", "Black has no king"),
        ("kk6/8/8/8/8/8/8/K7 w", "Black has 2 kings"),
        ("k7/8/8/8/8/8/8/RK6 w", "Black is in check, but it is White's move"),
        ("kK6/8/8/8/8/8/8/8 w", "in check"),
        ("k6P/8/8/8/8/8/8/K7 w", "a pawn stands on h8"),
        ("k7/8/7/8/8/8/8/K7 w", "rank 6 has 7 squares"),
        ("k7/8/8/8/8/8/K7 w", "8 ranks"),
        ("k7/8/8/3x4/8/8/8/K7 w", "'x', which is no piece"),
        (
            "4k3/8/8/8/8/8/8/R3K3 w KQ -",
            "castling right K needs a white king on e1 and rook on h1",
        ),
        ("k7/8/8/8/8/8/8/K7 x", "side to move"),
        ("k7/8/8/8/8/8/8/K7 w - e5", "rank 3 or 6"),
    ],
)
def test_an_impossible_position_gets_its_cause(fen, cause):
    with pytest.raises(IfprintError, match=cause):
        Recipe(game=f"chess:{fen}")


def test_four_men_with_no_horizon_are_refused_with_what_fits():
    assert "--mate-in 2" in refusal("solve", "--game", "chess:k7/8/8/8/8/8/8/KRR5 w")


def test_without_the_extra_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setattr("generator.catalog.find_spec", lambda _: None)
    with pytest.raises(IfprintError, match=r"ifprint\[chess\]"):
        solve("chess", horizon=1)


def test_reports_draw_chess_and_speak_it():
    recipe = Recipe(game=f"chess:{MORPHY}", mate_in=2)
    assert explain(recipe).verdict == "White, mate in 2"
    for name in "a.svg", "a.html":
        text = tree(recipe, name).text
        assert "White, mate in 2" in text
        assert "♖" in text or "\\u2656" in text


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        ("e4 e6 Nc3 a6 d4 Bb4 Nge2", "e4,e6,Nc3,a6,d4,Bb4,Ne2"),
        ("1 e4 e5", "e4,e5"),
        ("1. f3 e5 (1... e6) 2. g4", "f3,e5,g4"),
        ("1. f3 e5 2. g4 ∓", "f3,e5,g4"),
        ("1. f3 ; weak\n1... e5", "f3,e5"),
        (f'[FEN "{MORPHY} 0 1"]', "kbK5/pp6/1P6/8/8/8/8/R7_w_-_-"),
        (
            f'[Event "?"]\n[FEN "{MORPHY} 0 1"]\n\n1. Ra6 *',
            "kbK5/pp6/RP6/8/8/8/8/8_b_-_-",
        ),
        (f"{MORPHY} ;D1 20;", "kbK5/pp6/1P6/8/8/8/8/R7_w_-_-"),
    ],
)
def test_a_start_is_read_as_people_write_it(start, moves):
    assert (
        analysis_of(Recipe(game="chess", start=start, horizon=1)).game.start_text
        == moves
    )


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ('[FEN ""]', "it is empty"),
        ("https://lichess.org/abcd1234", "holds no FEN"),
        ("https://www.chess.com/game/live/123", "holds no FEN"),
        (f"https://lichess.org/analysis/atomic?fen={MORPHY}", "atomic"),
        (f"{MORPHY} bm Ra6;\n{ROOK} bm Ra4;", "several positions"),
        ("Nf3 a6 d3 a5 Nd2", "ambiguous move 'Nd2'.*Nbd2 or Nfd2"),
        (
            "1. e4 e5 2. Bb5 c6 3. b4 Nf6 4. Ba4 a6 5. b5 a5 6. Bxc6",
            "illegal move 'Bxc6'",
        ),
        ("1. Sf3", "cannot read 'Sf3'"),
    ],
)
def test_a_start_is_never_misread(start, cause):
    with pytest.raises(IfprintError, match=cause):
        solve("chess", start=start, horizon=1)


def test_a_script_takes_the_longer_spellings():
    generate(Recipe(game="chess:7k/8/6K1/8/8/8/8/R7 w", mate_in=1), "out.py")
    for answer in b"Ra1a8", b"Ra1-a8", b"Raa8", b"R1a8#":
        assert run([sys.executable, "out.py"], answer).stdout.endswith(b"White wins.\n")


def test_a_problem_with_no_solution_says_so_once():
    flags = "--game", "chess:8/8/8/3k4/8/8/8/RR2K3 w", "--mate-in", "2"
    report = call("solve", *flags)[1]
    assert (report.count("no mate in 2"), "draw" in report) == (1, False)
    assert "draw" not in ifprint("explain", *flags)
    assert as_json("solve", *flags)["value"] == "draw"
    assert "has no solution" in ifprint("generate", *flags, "-o", "a.py")


def test_a_board_is_explained_if_play_from_the_start_can_reach_it():
    recipe = Recipe(game="chess:7k/8/6K1/8/8/8/8/R7 w", horizon=3)
    result = explain(recipe, board="7k/8/6K1/8/8/8/R7/8 b")
    assert (result.best_line, result.line) == (
        ("Kg8", "Ra8"),
        explain(recipe, moves="Ra2").line,
    )
    with pytest.raises(IfprintError, match="no game from this start reaches"):
        explain(recipe, board="7k/8/6K1/8/8/8/R7/R7 b")


def test_a_problem_has_one_heading_and_a_note_on_the_fifty_move_rule():
    for flags in ("--game", f"chess:{ROOK} 90 99"), (
        "--game",
        "chess",
        "--start",
        f"{MORPHY} 99 70",
        "--mate-in",
        "2",
    ):
        assert "fifty-move" in ifprint("solve", *flags)
    assert "fifty-move" not in ifprint("solve", "--game", f"chess:{ROOK} 9 99")
    assert "White has 2 moves to give mate" in script(
        game="chess", start=MORPHY, mate_in=2
    )


@pytest.mark.parametrize(
    "flags",
    [
        {"game": f"chess:{MORPHY}", "mate_in": 2},
        {"game": f"chess:{BUSY[1]}", "horizon": 2, "computer": "none"},
        {"game": f"chess:{QUEEN}", "computer": "white"},
        {
            "game": str(ROOT / "docs/examples/week.pgn"),
            "mate_in": 2,
            "language": "html",
        },
    ],
)
def test_both_libraries_give_the_same_bytes(flags, monkeypatch):
    need_wheel("cozy_chess")
    fast = script(**flags)
    monkeypatch.setattr("generator.chess.game.find_spec", lambda _: None)
    assert type(load_game("chess").rules).__name__ == "PlainChess"
    assert script(**flags) == fast


def test_the_joke_opens_with_the_game_and_takes_every_spelling():
    joke = ROOT / "generated" / "chess_in_ifs.py"
    first_screen = joke.read_text().split("\n")[3:24]
    assert '    if move == "Na3":' in first_screen
    assert max(map(len, first_screen)) < 100
    answers = b"Ng1-f3!\nE7E5\n"
    recipe = Recipe(game="chess", computer="none", horizon=2)
    assert (run([sys.executable, joke], answers).stdout, 0) == played(recipe, answers)
    Path("changed.py").write_text(joke.read_text().replace("/g1f3", ""))
    assert "expected the legal moves" in verify("changed.py").fault.cause
