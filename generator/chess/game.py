"""Chess. python-chess reads and plays it; cozy-chess, where installed, plays it faster."""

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


class Spec(str):
    """A tidy `--game`. It has no counters, so the one that a note needs comes beside it."""

    clock = 0


def tidy_spec(spec: str) -> Spec:
    if isinstance(spec, Spec):
        return spec
    position = spec.partition(":")[2]
    board = read_position(position) if position.strip() else chess.Board()
    tidy = Spec(
        "chess"
        if board.epd() == chess.Board().epd()
        else f"chess:{word_of(board.epd())}"
    )
    tidy.clock = board.halfmove_clock
    return tidy


def chess_rules(spec: str = "chess") -> Chess:
    epd = spec.partition(":")[2].replace("_", " ") or chess.Board().epd()
    if not find_spec("cozy_chess"):
        return PlainChess(spec, epd)
    from generator.chess.fast import FastChess

    return FastChess(spec, epd)


def chess_game(spec: str) -> Game:
    rules = chess_rules(str(tidy := tidy_spec(spec)))
    return Game(
        rules,
        ChessWords(rules),
        ChessView(rules),
        ChessNotation(rules, tidy.clock),
        chess_captions(rules),
        solved_by=ChessAnalysis,
        person_first=True,
    )
