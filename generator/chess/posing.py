"""Turn an entry into its question: who solves, from where, and what is said first."""

from __future__ import annotations

from typing import NamedTuple

import chess

from generator.chess.entries import Entry
from generator.chess.plies import BAD, Ply, after_plies
from generator.support.errors import IfprintError

COLOURS = {chess.WHITE: "White", chess.BLACK: "Black"}
ORIENTATIONS = {"white": chess.WHITE, "black": chess.BLACK}


class Posed(NamedTuple):
    """A posed puzzle is an entry for which it is settled who solves, and from where."""

    #: The solver is to move.
    board: chess.Board
    root: Ply
    #: This is the board before the opponent's last move, and that move, if it is known.
    lead: tuple[chess.Board, str] | None
    #: The comments and arrows of these moves belong above the first board.
    opening: list[Ply]
    #: Whatever else is said before the puzzle is shown at the end.
    earlier: list[str]
    #: These notes tell the author where the file leaves open who solves.
    doubts: list[str]


def pose(entry: Entry) -> Posed:
    """Settle who solves an entry, and play its moves up to that side's first turn."""
    if entry.orientation and entry.orientation.lower() not in ORIENTATIONS:
        raise IfprintError(
            f'its Orientation is {entry.orientation!r:.40}; write "white" or "black"'
        )
    for ply in [entry.root, *entry.root.main_line()]:
        ply.is_gamebook = entry.is_gamebook
    before = _up_to_the_diagram(entry) if entry.is_whole_game else []
    board = after_plies(entry.board, before)
    root = [entry.root, *before][-1]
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
        if parent not in opening:
            earlier.append(parent.said)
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
    """Return the side that solves, by the first sign of it in the entry, or else None.

    The root must have at least one move.
    """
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
    """Return the moves of a whole game up to its first diagram, where the puzzle begins."""
    line = entry.root.main_line()
    for count, ply in enumerate(line[:-1], 1):
        if ply.has_diagram:
            return line[:count]
    raise IfprintError(
        "it has no FEN tag and no diagram mark, so it is a whole game and no puzzle"
    )


def double_step(board: chess.Board) -> tuple[chess.Board, str] | None:
    """Return the board before a pawn's double step, and that move, if the FEN implies it.

    It does so where the pawn can be taken en passant.
    """
    if board.ep_square is None or not board.has_legal_en_passant():
        return None
    before = board.copy(stack=False)
    step = 8 if board.turn == chess.WHITE else -8
    pawn = before.remove_piece_at(board.ep_square - step)
    before.set_piece_at(board.ep_square + step, pawn)
    before.turn = not board.turn
    before.ep_square = None
    if before.was_into_check() or len(before.checkers()) > 2:
        return None
    return before, chess.square_name(board.ep_square - step)
