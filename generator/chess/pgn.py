"""Reading moves and games in PGN. python-chess parses; the messages are ours.

The library passes over any word that it does not know, and would take Sf3 for the pawn's
f3. So every word is looked at first.
"""

from __future__ import annotations

import io
import re
from typing import NamedTuple

import chess

from generator.chess.fen import QUOTES, read_fen
from generator.support.errors import IfprintError, IllegalMove, after, listed

TAG = r'\[\s*(\w+)\s+"((?:[^"\\\n]|\\.)*)"\s*\]'
COMMENT = r"\{[^}]*\}|;[^\n]*|^%[^\n]*"
FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞×–", "KQRBNKQRBNx-", "♙♟\ufe0e\ufe0f")
MOVE = r"(?:[NBKRQ]?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=?[NBRQnbrq])?|O-O|O-O-O)"
STANDARD = ("", "chess", "standard", "from position", "normal")
RESULTS = ("*", "1-0", "0-1", "1/2-1/2", "½-½")


class Score(NamedTuple):
    tags: dict[str, str]
    start: chess.Board
    #: The main line, as the game names its moves, and where it ends.
    moves: list[str]
    board: chess.Board


def san_of(board: chess.Board, move: chess.Move) -> str:
    return board.san(move).rstrip("+#")


def read_move(board: chess.Board, word: str, path: list[str]) -> chess.Move:
    """In SAN or UCI. `path` is the moves so far."""
    cause = "illegal"
    # A bishop is often typed in lower case. A pawn is never typed in capitals.
    for spelling in word, re.sub("^b", "B", word):
        try:
            if move := board.parse_san(spelling):
                return move
        except chess.AmbiguousMoveError:
            cause = "ambiguous"
        except ValueError:
            pass
    legal = sorted(san_of(board, move) for move in board.legal_moves)
    if not legal:
        raise IllegalMove(
            f"{word!r:.60} is played after the end: the game is over {after(path)}"
        )
    if cause == "ambiguous":
        meant = [
            san for san in legal if san[0] == word[0].upper() and san[-2:] == word[-2:]
        ]
        raise IllegalMove(
            f"ambiguous move {word!r} {after(path)}; say {' or '.join(meant)}"
        )
    raise IllegalMove(
        f"illegal move {word!r:.60} {after(path)}; legal moves: {listed(legal):.300}"
    )


def _tidy(word: str) -> str:
    """A word of a game as the library knows it, or nothing for one that is no move."""
    bare = re.sub(r"^\d+(?=[^\d/-])|e\.p\.?$", "", word).strip(".…")
    if word in RESULTS or bare in ("N", "ep") or not re.search(r"[^\W\d]|0-0|--", bare):
        return word if word in ("(", ")") else ""
    bare = re.sub(r"\W+$", "", bare).replace("0", "O")
    lower = bare.lower().replace("o", "O")
    # In bb5 and bc4, the library would take the b for a pawn's file.
    for spelling in re.sub(r"^b(?=[a-h][1-8]$)", "B", bare), lower, lower.capitalize():
        if re.fullmatch(MOVE, spelling) and (spelling[0] != "b" or bare[0] != "B"):
            return spelling
    raise IllegalMove(f"cannot read {word!r:.60} as a move, in English SAN or in UCI")


def _main_line(line: str) -> list[str]:
    # This takes as long to load as the rest of the library.
    from chess.pgn import SKIP, BaseVisitor, SkipType, read_game

    words: list[str] = []

    class Listener(BaseVisitor[list[str]]):
        def begin_variation(self) -> SkipType:
            return SKIP

        def begin_parse_san(self, board: chess.Board, san: str) -> SkipType:
            words.append(san)
            board.push(chess.Move.null())
            return SKIP

        def result(self) -> list[str]:
            return words

    return read_game(io.StringIO(line), Visitor=Listener) or []


def read_game(text: str, start: chess.Board | None = None) -> Score:
    """One game. It begins at its FEN tag, or else at `start`, or else at the opening."""
    tags: dict[str, str] = {}

    def take(found: re.Match[str]) -> str:
        if name := (found[1] or "").lower():
            if name in tags and name in ("event", "fen"):
                raise IfprintError(
                    "that holds several games; give one, or a file of them as --game"
                )
            tags[name] = re.sub(r"\\(.)", r"\1", found[2])
        return " "

    if not re.search(r"\d\.|\[|\s;|;\s", text):
        text = text.replace(";", " ")  # Here it parts moves, and starts no comment.
    moves = re.sub(f"{TAG}|{COMMENT}", take, text, flags=re.M).translate(FIGURINES)
    if tags.get("variant", "").lower() not in STANDARD:
        raise IfprintError(
            f"the game is of {tags['variant']!r:.40}, and not of standard chess"
        )
    start = read_fen(tags["fen"]) if "fen" in tags else start or chess.Board()
    if moves.count("(") != moves.count(")"):
        raise IllegalMove("a variation in brackets is not closed")
    moves = re.sub(r"(?<=\d)[.…]+|\$\d+", " ", re.sub(r"e\.p\.", " ", moves))
    line = " ".join(map(_tidy, re.findall(r"[()]|[^\s,()]+", moves)))
    board, path = start.copy(), list[str]()
    for word in _main_line(line):
        path.append(san_of(board, move := read_move(board, word, path)))
        board.push(move)
    return Score(tags, start, path, board)


def read_position(text: str) -> chess.Board:
    """A FEN, an EPD line, an address, or a game in PGN, after its moves."""
    bare = text.strip().strip(QUOTES)
    return read_game(bare).board if re.match(TAG, bare) else read_fen(text)
