"""Put the game of chess together.

python-chess reads and plays it, and cozy-chess, where it is installed, plays it faster.
"""

from __future__ import annotations

from importlib.util import find_spec

import chess

from generator.chess.fen import word_of
from generator.chess.pgn import read_position
from generator.chess.plain import PlainChess
from generator.chess.rules import Chess
from generator.chess.shown import ChessNotation, ChessView, ChessWords, chess_captions
from generator.chess.solving import ChessAnalysis
from generator.game import Game


def _board_of(spec: str) -> chess.Board:
    position = spec.partition(":")[2]
    return read_position(position) if position.strip() else chess.Board()


def bare_spec(spec: str) -> str:
    """Return the game's spec without the FEN's counters, as a script's header gives it."""
    epd = _board_of(spec).epd()
    return "chess" if epd == chess.Board().epd() else f"chess:{word_of(epd)}"


def tidy_spec(spec: str) -> str:
    """Return the game's spec in its standard form.

    It keeps the halfmove clock, which the note about the fifty-move rule needs.
    """
    bare = bare_spec(spec)
    clock = _board_of(spec).halfmove_clock
    return f"{bare}_{clock}" if clock and bare != "chess" else bare


def chess_rules(spec: str = "chess") -> Chess:
    """Return the rules for a bare spec, on the fastest library that is installed."""
    epd = spec.partition(":")[2].replace("_", " ") or chess.Board().epd()
    if not find_spec("cozy_chess"):
        return PlainChess(spec, epd)
    from generator.chess.fast import FastChess

    return FastChess(spec, epd)


def chess_game(spec: str) -> Game:
    """Return the game of chess that starts at the spec's position."""
    rules = chess_rules(bare_spec(spec))
    return Game(
        rules,
        ChessWords(rules),
        ChessView(rules),
        ChessNotation(rules, _board_of(spec).halfmove_clock),
        chess_captions(rules),
        solved_by=ChessAnalysis,
        person_first=True,
    )
