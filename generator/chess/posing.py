"""From an entry to its question: who solves, from where, and what is said first."""

from __future__ import annotations

from typing import NamedTuple

import chess

from generator.chess.entries import Entry
from generator.chess.plies import BAD, Ply, after_plies
from generator.support.errors import IfprintError

COLOURS = {chess.WHITE: "White", chess.BLACK: "Black"}
ORIENTATIONS = {"white": chess.WHITE, "black": chess.BLACK}


class Posed(NamedTuple):
    #: The solver is to move.
    board: chess.Board
    root: Ply
    #: The opponent's last move, where it is known, and the board before it.
    lead: tuple[chess.Board, str] | None
    #: The moves whose comments and arrows belong above the first board.
    opening: list[Ply]
    #: What else is said before the puzzle. It is shown at the end.
    earlier: list[str]
    #: For the author, where the file leaves open who solves.
    doubts: list[str]


def pose(entry: Entry) -> Posed:
    if entry.orientation and entry.orientation.lower() not in ORIENTATIONS:
        raise IfprintError(
            f'its Orientation is {entry.orientation!r:.40}; write "white" or "black"'
        )
    for ply in [entry.root, *entry.root.main_line()]:
        ply.is_gamebook = entry.is_gamebook
    before = _up_to_the_diagram(entry) if entry.is_whole_game else []
    board, root = after_plies(entry.board, before), [entry.root, *before][-1]
    opening = [root]
    known = who_solves(entry, board, root) if root.main else board.turn
    doubts = _doubts(entry, root, known, board.turn)
    if root.main and known == (not board.turn):
        before.append(root.main)
        opening.append(root.main)
    lead = double_step(board)
    if before:
        lead = after_plies(entry.board, before[:-1]), before[-1].san
    earlier = []
    for parent, ply in zip([entry.root, *before], before):
        earlier += [] if parent in opening else [parent.said]
        earlier += parent.kept_for_the_end([ply])
    board = after_plies(entry.board, before)
    return Posed(board, opening[-1], lead, opening, list(filter(None, earlier)), doubts)


def _doubts(
    entry: Entry, root: Ply, known: chess.Color | None, to_move: chess.Color
) -> list[str]:
    """Return a note on which side was taken, if the author may have meant the other."""
    solver = to_move if known is None else known
    other = COLOURS[not solver]
    if entry.is_gamebook and root.main and not entry.orientation:
        cause = "the gamebook has no Orientation tag"
    elif known is None and not len(root.solution()) % 2:
        cause = f"{other} ends the line"
    else:
        return []
    return [
        f"who solves is ambiguous, since {cause}; {COLOURS[solver]} was taken, and"
        f' the tag [Orientation "{other.lower()}"] would say otherwise'
    ]


def who_solves(entry: Entry, board: chess.Board, root: Ply) -> chess.Color | None:
    """By the first fact that applies, if any does. There is at least one move."""
    line = root.main_line()
    if entry.is_lichess:
        if len(line) % 2:
            raise IfprintError(
                "a Lichess row has the opponent's move first, and so an even number of moves"
            )
        return not board.turn
    if entry.orientation:
        return ORIENTATIONS[entry.orientation.lower()]
    end = after_plies(board, line)
    if end.is_checkmate():
        return not end.turn
    # A bad first move is punished, unless the author has more to show in its place.
    in_its_place = root.solution() if root.right_moves()[0] is not line[0] else []
    if line[0].mark in BAD and len(line) > 1 and len(in_its_place) <= len(line):
        return not board.turn
    return entry.winner


def _up_to_the_diagram(entry: Entry) -> list[Ply]:
    line = entry.root.main_line()
    for count, ply in enumerate(line[:-1], 1):
        if ply.has_diagram:
            return line[:count]
    raise IfprintError(
        "it has no FEN tag and no diagram mark, so it is a whole game and no puzzle"
    )


def double_step(board: chess.Board) -> tuple[chess.Board, str] | None:
    """Where a pawn can be taken en passant, the last move follows from the FEN."""
    if board.ep_square is None or not board.has_legal_en_passant():
        return None
    before, step = board.copy(stack=False), 8 if board.turn == chess.WHITE else -8
    pawn = before.remove_piece_at(board.ep_square - step)
    before.set_piece_at(board.ep_square + step, pawn)
    before.turn, before.ep_square = not board.turn, None
    if before.was_into_check() or len(before.checkers()) > 2:
        return None
    return before, chess.square_name(board.ep_square - step)
