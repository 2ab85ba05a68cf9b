"""Read moves and games in PGN, with python-chess as the parser.

The library passes over any word that it does not know, and would take Sf3 for the pawn's
f3. So every word is looked at first.
"""

from __future__ import annotations

import io
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import chess
import chess.pgn
from chess.pgn import SKIP, BaseVisitor, SkipType

from generator.chess.fen import QUOTES, read_fen
from generator.chess.plies import Ply, after_plies
from generator.support.errors import IfprintError, IllegalMove, after, listed

# People leave the quotes inside a tag's value unescaped.
TAG = r'\[\s*(\w+)\s+"((?:[^\\\n]|\\.)*?)"\s*\]'
COMMENT = r"\{[^}]*\}|;[^\n]*|^%[^\n]*"
FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞×–", "KQRBNKQRBNx-", "♙♟\ufe0e\ufe0f")
MOVE = r"(?:[NBKRQ]?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=?[NBRQnbrq])?|O-O|O-O-O)"
STANDARD = ("", "chess", "standard", "from position", "normal")
RESULTS = ("*", "1-0", "0-1", "1/2-1/2", "½-½")
NULL_MOVES = ("--", "Z0", "0000", "@@@@")


class ParsedGame(NamedTuple):
    """A game that was read from PGN has its tags, its start and its tree of moves."""

    tags: dict[str, str]
    start: chess.Board
    #: The root's variations are the first moves.
    root: Ply
    #: Each of these notes tells of a variation that was cut short at an illegal move.
    faults: list[str]

    @property
    def moves(self) -> list[str]:
        """Return the names of the moves of the main line."""
        return [ply.san for ply in self.root.main_line()]

    @property
    def board(self) -> chess.Board:
        """Return the board at the end of the main line."""
        return after_plies(self.start, self.root.main_line())


def san_of(board: chess.Board, move: chess.Move) -> str:
    """Return a move's name in SAN, without a sign of check or mate."""
    return board.san(move).rstrip("+#")


def read_move(board: chess.Board, word: str, path: list[str]) -> chess.Move:
    """Return the legal move that a word gives in SAN or UCI, or raise IllegalMove.

    `path` is the moves so far, which the message quotes.
    """
    cause = "illegal"
    # A bishop is often typed in lower case. A pawn is never typed in capitals.
    for spelling in word, re.sub("^b", "B", word):
        try:
            move = board.parse_san(spelling)
            if move:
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
    """Return a word of a game as the library spells it, or nothing if it is not needed."""
    if word in ("(", ")") or re.fullmatch(r"\$\d{1,9}|[!?]{1,2}", word):
        return word
    if word in NULL_MOVES:
        return "--"
    bare = re.sub(r"^\d+(?=[^\d/-])|e\.p\.?$", "", word).strip(".…")
    if word in RESULTS or bare in ("N", "ep") or not re.search(r"[^\W\d]|0-0|--", bare):
        return ""
    mark = "".join(re.findall("[!?]", bare)[:2])
    bare = re.sub(r"\W+$", "", bare).replace("0", "O")
    lower = bare.lower().replace("o", "O")
    # In bb5 and bc4, the library would take the b for a pawn's file.
    for spelling in re.sub(r"^b(?=[a-h][1-8]$)", "B", bare), lower, lower.capitalize():
        if re.fullmatch(MOVE, spelling) and (spelling[0] != "b" or bare[0] != "B"):
            return f"{spelling} {mark}"
    raise IllegalMove(f"cannot read {word!r:.60} as a move, in English SAN or in UCI")


def moves_named(board: chess.Board, text: str) -> set[str]:
    """Return the legal moves that a comment holds, in any spelling that is read as a move."""
    found = set()
    for word in re.findall(
        r"(?i)(?<![a-z])(?:[NBKRQ]?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=?[NBRQ])?|[O0](?:-[O0])+)"
        r"(?![a-z0-9])",
        text.translate(FIGURINES),
    ):
        with suppress(IllegalMove):
            found.add(san_of(board, read_move(board, _tidy(word).strip(), [])))
    return found


def numbered(board: chess.Board, san: str) -> str:
    """Return a move with its number before it, as in "3... Nf6"."""
    return f"{board.fullmove_number}{'.' if board.turn else '...'} {san}"


@dataclass
class _Line:
    """A line is the main line or a variation, as far as it has been read."""

    #: The plies begin with the root of the tree.
    plies: list[Ply]
    #: This holds what is said before the first move, and is None once the line has begun.
    preface: Ply | None = None
    #: The plies from a null or illegal move on cannot be played, and are kept as text.
    rest: list[Ply] | None = None

    @property
    def latest(self) -> Ply:
        """Return the ply to which a comment or a mark at this point belongs."""
        return self.preface or (self.rest or self.plies)[-1]

    def close(self) -> None:
        """Keep the unplayable rest of the line as an aside, if the author comments on it."""
        rest = [*(self.rest or ()), *filter(None, [self.preface])]
        if any(ply.said for ply in rest):
            self.plies[-1].asides.append(" ".join(ply.annotated for ply in rest))


class _TreeBuilder(BaseVisitor[None]):
    """This visitor builds the tree of plies as the library parses a game."""

    def __init__(self, game: ParsedGame) -> None:
        self._game = game
        self._lines = [_Line([game.root])]

    def begin_variation(self) -> None:
        line = self._lines[-1]
        if line.rest is None:
            self._lines.append(_Line(line.plies[:-1] or line.plies, Ply()))
        else:
            self._lines.append(_Line(line.plies, Ply(), rest=[]))

    def end_variation(self) -> None:
        self._lines.pop().close()

    def visit_comment(self, comment: str | list[str]) -> None:
        self._lines[-1].latest.add_comment("".join(comment))

    def visit_nag(self, nag: int) -> None:
        self._lines[-1].latest.add_sign(nag)

    def begin_parse_san(self, board: chess.Board, san: str) -> SkipType:
        line = self._lines[-1]
        ply = line.preface or Ply()
        line.preface = None
        ply.preface = ply.comment
        ply.comment = ""
        if line.rest is None and san != "--":
            try:
                ply.move = read_move(board, san, [p.san for p in line.plies[1:]])
            except IllegalMove as fault:
                if len(self._lines) == 1:
                    raise
                self._game.faults.append(f"a variation is cut short: {fault!s:.100}")
        if ply.move:
            san = board.san(ply.move)
            line.plies[-1].variations.append(ply)
            line.plies.append(ply)
        else:
            line.rest = [*(line.rest or ()), ply]
        ply.san = san.rstrip("+#")
        ply.numbered = numbered(board, san)
        board.push(ply.move)
        return SKIP

    def result(self) -> None:
        self._lines[0].close()


def _take_apart(text: str) -> tuple[dict[str, str], list[str], str]:
    """Return a game's tags, its comments, and its moves with {} in place of each comment."""
    tags: dict[str, str] = {}
    comments: list[str] = []

    def take(found: re.Match[str]) -> str:
        name = (found[1] or "").lower()
        if name:
            if name in tags and name in ("event", "fen"):
                raise IfprintError(
                    "that holds several games; give one, or a file of them as --game"
                )
            tags[name] = re.sub(r"\\(.)", r"\1", found[2])
        elif not found[0].startswith("%"):
            comments.append(re.sub(r"[{}\s]+", " ", found[0].removeprefix(";")))
            return " {} "
        return " "

    if not re.search(r"\d\.|\[|\s;|;\s", text):
        text = text.replace(";", " ")  # Here it parts moves, and starts no comment.
    moves = re.sub(f"{TAG}|{COMMENT}", take, text, flags=re.M).translate(FIGURINES)
    return tags, comments, moves


def read_game(text: str, start: chess.Board | None = None) -> ParsedGame:
    """Parse one game, which begins at its FEN tag, or else at `start`, or at the opening."""
    tags, comments, moves = _take_apart(text)
    if tags.get("variant", "").lower() not in STANDARD:
        raise IfprintError(
            f"the game is of {tags['variant']!r:.40}, and not of standard chess"
        )
    start = read_fen(tags["fen"]) if "fen" in tags else start or chess.Board()
    if moves.count("(") != moves.count(")"):
        raise IllegalMove("a variation in brackets is not closed")
    moves = re.sub(r"(?<=\d)[.…]+|e\.p\.", " ", moves)
    words = re.findall(r"[()]|\$\d+|[^\s,()$]+|\$", moves)
    said = iter(comments)
    tidy = [f"{{{next(said, '')}}}" if word == "{}" else _tidy(word) for word in words]
    last_word = next((word for word in reversed(words) if word != "*"), "")
    if last_word in RESULTS and tags.get("result", "*") not in RESULTS[1:]:
        tags["result"] = last_word
    game = ParsedGame(tags, start, Ply(), [])
    if any(tidy):
        line = f'[FEN "{start.fen()}"]\n\n{" ".join(tidy)}'
        chess.pgn.read_game(io.StringIO(line), Visitor=partial(_TreeBuilder, game))
    return game


def read_position(text: str) -> chess.Board:
    """Return the board for a FEN, an EPD line, a web address, or the end of a PGN game."""
    bare = text.strip().strip(QUOTES)
    return read_game(bare).board if re.match(TAG, bare) else read_fen(text)
