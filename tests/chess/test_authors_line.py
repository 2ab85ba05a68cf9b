"""The rules of a lesson, held over random annotated books."""

import re
from pathlib import Path

import chess
import chess.pgn
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator import IfprintError, Recipe, generate, solve, verify
from generator.recipe_analysis import analysis_of
from tests.support import refusal

POSITIONS = [
    "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1",
    "r3k3/6pp/8/3N4/8/8/6PP/4K3 w - - 0 7",
    "3r2k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1",
    "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1",
    "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1",
    "8/8/4k3/8/8/3K4/4P3/8 w - - 0 1",
    "8/8/8/3k4/8/8/1P4P1/4K3 b - - 0 30",
]
GOOD = {1, 3}
BAD = {2, 4, 6}
randoms = st.randoms(use_true_random=True)


def random_game(random):
    """Each comment is a word of its own. Some first ones also hold a move."""
    game = chess.pgn.Game()
    game.setup(random.choice(POSITIONS))
    game.headers["Result"] = random.choice(["*", "*", "1-0", "0-1"])
    if random.random() < 0.4:
        game.headers["Orientation"] = random.choice(["white", "black"])
    nodes = [game]
    for node in nodes:
        board = node.board()
        moves = sorted(board.legal_moves, key=lambda _: random.random())
        moves.sort(key=lambda m: board.gives_check(m) * random.random(), reverse=True)
        room = len(board.move_stack) < 5 and not board.is_insufficient_material()
        width = random.choice([0, 1, 1, 1, 2, 3] if node.parent else [1, 2, 3])
        for move in moves[: width * room]:
            nags = random.choice([[], [], [], [1], [2], [3], [5], [6]])
            nodes.append(node.add_variation(move, nags=nags))
    for number, node in enumerate(nodes):
        node.comment = f"word{number}word" * (random.random() < 0.7)
    if random.random() < 0.5:
        board = game.board()
        move = game.variations[0].move
        spelt = random.choice([board.san(move), board.lan(move), move.uci()])
        game.comment = f"wordfirstword {spelt}"
    for node in nodes:
        node.comments = [node.comment] if node.comment else []
    return game, nodes


def solver_of(game):
    board = game.board()
    first = game.variations[0]
    end = game.end().board()
    other = 0
    node = game
    while right_moves(game)[0] is not first and node and right_moves(node):
        node = right_moves(node)[0].next()
        other += 2 if node else 1
    is_punished = first.nags & BAD and first.variations and other <= len(end.move_stack)
    facts = [
        {"white": True, "black": False}.get(game.headers.get("Orientation")),
        not end.turn if end.is_checkmate() else None,
        not board.turn if is_punished else None,
        {"1-0": True, "0-1": False}.get(game.headers["Result"]),
        board.turn,
    ]
    return next(fact for fact in facts if fact is not None)


def right_moves(node):
    sound = [child for child in node.variations if not child.nags & BAD]
    sound = sound or node.variations[:1]
    return [child for child in sound if child is sound[0] or child.nags & GOOD]


def lesson_of(random):
    """Return a random game, the pupil's first node, and the rules with their state there."""
    game, nodes = random_game(random)
    Path("a.pgn").write_text(f"{game}\n")
    root = game if solver_of(game) == game.board().turn else game.variations[0]
    try:
        book = analysis_of(Recipe(game="a.pgn", mate_in=2)).game
    except IfprintError:
        assert not right_moves(root)
        assume(False)
    return nodes, root, book, answered(book, book.rules.start, "1")


def answered(book, state, move):
    """After the pupil's move, and the reply if there is one."""
    state = book.rules.moves(state)[move]
    if book.rules.mover(state) == "O":
        [state] = book.rules.children(state)
    return state


def is_solved(book, state):
    return None if book.rules.mover(state) else book.rules.ending(state).solved


def name(node):
    return node.san().rstrip("+#")


def every_stop(book, state):
    stops = [state]
    for stop in stops:
        stops += [answered(book, stop, move) for move in book.rules.moves(stop)]
    return stops


@settings(max_examples=40)
@given(randoms)
def test_the_files_line_solves_for_the_side_that_the_facts_give(random):
    nodes, root, book, start = lesson_of(random)
    assert solve("a.pgn", mate_in=2).puzzles[0].side == "OX"[solver_of(nodes[0])]
    waiting = [(root, start)]
    for node, state in waiting:
        for own in right_moves(node):
            after = answered(book, state, name(own))
            if own.variations and right_moves(own.variations[0]):
                waiting.append((own.variations[0], after))
            else:
                assert is_solved(book, after)


def mates_within(board, count):
    """After a move of the attacker's, by trying everything."""
    if board.is_checkmate() or not count or board.is_game_over():
        return board.is_checkmate()
    return all(
        any(mates_within(end, count - 1) for end in children(reply))
        for reply in children(board)
    )


def children(board):
    for move in board.legal_moves:
        child = board.copy(stack=False)
        child.push(move)
        yield child


@settings(max_examples=40)
@given(randoms)
def test_every_quick_mate_counts_and_only_a_proof_or_a_mark_calls_a_move_wrong(random):
    _, root, book, start = lesson_of(random)
    board = root.board()
    mate_in = solve("a.pgn", mate_in=2).puzzles[0].mate_in
    marked = {
        name(child) for child in root.variations if child.nags & BAD or child.comment
    }
    for move, child in zip(board.legal_moves, children(board)):
        san = board.san(move).rstrip("+#")
        after = answered(book, start, san)
        if mates_within(child, (mate_in or 1) - 1):
            assert is_solved(book, after) is not False
        elif is_solved(book, after) is False and not mate_in and san not in marked:
            verdict = "may be good|By the tables"
            if any(end.is_checkmate() for end in children(child)):
                verdict = "allows mate in one"
            assert re.search(verdict, book.show(after))


@settings(max_examples=60)
@given(randoms)
def test_every_comment_is_shown_beside_its_move_and_no_key_beforehand(random):
    nodes, _, book, start = lesson_of(random)
    said = "\n".join(book.show(stop) for stop in every_stop(book, start))
    for node in nodes[1:]:
        dots = "." if node.parent.turn() else "..."
        move = re.escape(f"{node.parent.board().fullmove_number}{dots} {node.san()}")
        assert not node.comment or re.search(f"{move}[!?]* {node.comment}", said)
    assert nodes[0].comment in said
    first = nodes[0].variations[0]
    if "first" in nodes[0].comment and first in right_moves(nodes[0]):
        is_the_pupils = solver_of(nodes[0]) == nodes[0].turn()
        assert not is_the_pupils or "first" not in book.show(start)


@settings(max_examples=12)
@given(randoms)
def test_its_page_verifies(random):
    lesson_of(random)
    generate(Recipe(game="a.pgn", mate_in=2), "a.html")
    assert verify("a.html").fault is None


@given(st.lists(st.booleans(), min_size=1, max_size=6).filter(any))
def test_a_puzzles_number_is_its_place(sound):
    lines = [f"{POSITIONS[1]} bm {'Nc7' if ok else 'Qa1'};" for ok in sound]
    Path("a.epd").write_text("\n".join(lines))
    numbers = [number for number, ok in enumerate(sound, 1) if ok]
    assert [puzzle.number for puzzle in solve("a.epd").puzzles] == numbers
    generate(Recipe(game="a.epd"), "a.html")
    assert verify("a.html").fault is None
    assert f'<section id="{numbers[-1]}"' in Path("a.html").read_text()


@given(
    st.sampled_from([("Déjà vu", "cp1252"), ("Białe", "cp1250"), ("Таль", "cp1251")]),
    st.sampled_from(
        ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"]
    ),
    st.integers(0, 9),
)
def test_unicode_is_read_and_a_code_page_must_be_named(named, unicode, gap):
    title, page = named
    text = "\n" * gap + f'[Event "{title}"]\n[FEN "{POSITIONS[1]}"]\n\n7. Nc7+ *'
    Path("a.pgn").write_bytes(text.encode(unicode))
    assert solve("a.pgn").puzzles[0].name == title
    Path("a.pgn").write_bytes(text.encode(page))
    message = refusal("solve", "--game", "a.pgn")
    assert f"line {gap + 1}," in message
    assert f'"{title.split()[0]}" in {page}' in message
    assert solve(f"a.pgn:encoding={page}").puzzles[0].name == title


@pytest.mark.parametrize(
    "text",
    [
        "{tags}\n7. Nc7+ (7. Nc7+ Kf8 8. Ne6+) Kd7 8. Nxa8 *",
        "{tags}\n7. Nc7+ Kd7 8. Nxa8 -- 9. Nb6+ *",
        '[Site "?"]\n; checked\n{tags}\n7. Nc7+ Kd7 8. Nxa8 *',
        '{tags}\n7. Nc7+ {{ from\n[Source "club"] }} Kd7 8. Nxa8 *',
        "My puzzles\n\n{tags}\n\n7. Nc7+\n\nKd7 8. Nxa8 *",
    ],
)
@pytest.mark.parametrize("gap", ["", "\n", "\n\n\n"])
def test_no_entry_is_lost_or_split(text, gap):
    entry = text.format(tags=f'[Event "Fork"]\n[FEN "{POSITIONS[1]}"]\n')
    Path("a.pgn").write_text(entry + gap + entry.removeprefix("My puzzles"))
    book = analysis_of(Recipe(game="a.pgn")).game
    for state in book.rules.children(book.rules.start):
        assert is_solved(book, answered(book, answered(book, state, "Nc7"), "Nxa8"))
    assert book.rules.width(book.rules.start) == 2
