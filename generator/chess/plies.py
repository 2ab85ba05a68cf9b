"""Hold an annotated game as a tree of moves, with its marks, comments and arrows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import chess

from generator.game.view import Arrow

#: PGN gives each mark a number, its numeric annotation glyph.
MARKS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 9: "??"}
GOOD = ("!", "!!")
BAD = ("?", "??", "?!")
#: These numeric annotation glyphs ask for a diagram.
DIAGRAM_SIGNS = (201, 220, 221)
DIAGRAM = r"\[#\]|^\s*#\s*$"
#: This matches the commands in a comment, such as arrows and clocks.
COMMANDS = r"\[%[^]]*\]"
COLOURS = {"G": "green", "R": "red", "Y": "yellow", "B": "blue"}


@dataclass(eq=False)
class Ply:
    """A ply is a move of one side, with what the author says of it and what may follow.

    The root of a tree has no move, and holds what is said first.
    """

    move: chess.Move = field(default_factory=chess.Move.null)
    #: The game names the move as in "Nc7", and a book numbers it as in "1. Nc7+".
    san: str = ""
    numbered: str = ""
    mark: str = ""
    #: The preface stands before the first move of a variation, and the comment after a move.
    preface: str = ""
    comment: str = ""
    #: Arrows are as PGN gives them: Ge2 is a green square, and Ge2e4 a green arrow.
    arrows: tuple[str, ...] = ()
    #: This says whether the author asks for a picture of the board after the move.
    has_diagram: bool = False
    #: These moves may follow, and the main line is first.
    variations: list[Ply] = field(default_factory=list)
    #: An aside tells of a line from here that cannot be played, as after a null move.
    asides: list[str] = field(default_factory=list)
    #: In a gamebook the main move alone is right, whatever the marks say.
    is_gamebook: bool = False

    def add_comment(self, text: str) -> None:
        """Add a comment's words, and take its arrows and any request for a diagram from it."""
        for listed in re.findall(r"\[%(?:csl|cal)\s([^]]*)\]", text):
            self.arrows += tuple(re.findall(r"\b[GRYB](?:[a-h][1-8]){1,2}\b", listed))
        text, diagrams = re.subn(DIAGRAM, " ", re.sub(COMMANDS, " ", text))
        self.has_diagram |= bool(diagrams)
        self.comment = one_line(f"{self.comment} {text}")

    def add_sign(self, number: int) -> None:
        """Apply a numeric annotation glyph, which is a mark or a request for a diagram."""
        self.mark = MARKS.get(number, self.mark)
        self.has_diagram |= number in DIAGRAM_SIGNS

    @property
    def main(self) -> Ply | None:
        """Return the next move of the main line, if there is one."""
        return self.variations[0] if self.variations else None

    def main_line(self) -> list[Ply]:
        """Return the moves of the main line that follow this one."""
        line = []
        ply = self
        while ply.main:
            ply = ply.main
            line.append(ply)
        return line

    def right_moves(self) -> list[Ply]:
        """Return the first move that is not marked bad, and the variations marked good.

        A bad main move stands if no variation takes its place, as a gambit does.
        """
        if self.is_gamebook:
            return self.variations[:1]
        sound = [
            ply for ply in self.variations if ply.mark not in BAD
        ] or self.variations[:1]
        return [ply for ply in sound if ply is sound[0] or ply.mark in GOOD]

    def solution(self) -> list[Ply]:
        """Return both sides' moves in the author's solution, with the solver to move here."""
        line: list[Ply] = []
        ply: Ply | None = self
        while ply and ply.right_moves():
            own = ply.right_moves()[0]
            ply = own.main
            line += [own, ply] if ply else [own]
        return line

    @property
    def annotated(self) -> str:
        """Return the numbered move with its preface, mark and comment."""
        parts = self.preface, self.numbered + self.mark, self.comment
        return " ".join(filter(None, parts))

    @property
    def said(self) -> str:
        """Return the annotated move if the author has words for it, and else nothing."""
        return self.annotated if self.preface or self.comment else ""

    @property
    def has_words(self) -> bool:
        """Return whether the author comments on this move, or on any that follows it."""
        plies = [self]
        for ply in plies:
            plies += ply.variations
        return any(ply.said or ply.asides for ply in plies)

    def retold(self) -> str:
        """Return this move and all that follows it, as a book prints them."""
        parts = self.annotated, name_arrows(self.arrows), self.sequel()
        return " ".join(filter(None, parts))

    def sequel(self, is_played: bool = False) -> str:
        """Return all that follows this move, as a book prints it.

        If the reply `is_played`, its arrows are drawn on the board, so they are left out.
        """
        parts: list[str] = []
        for ply in [self, *self.main_line()]:
            if ply.main:
                arrows = () if is_played and ply is self else ply.main.arrows
                parts += [ply.main.annotated, name_arrows(arrows)]
            parts += [f"({text})" for text in ply.all_but(ply.variations[:1])]
        return " ".join(filter(None, parts))

    def kept_for_the_end(self, played: Sequence[Ply]) -> list[str]:
        """Return a sentence for each line from here that is not played."""
        return [f"The book also has: {text}" for text in self.all_but(played)]

    def all_but(self, played: Sequence[Ply]) -> list[str]:
        """Retell each line from here that does not begin with one of the played moves."""
        others = [ply.retold() for ply in self.variations if ply not in played]
        return others + self.asides


def one_line(text: str) -> str:
    """Return the text on one line, with slashes for bars.

    A reader of the dialogue would take a bar for part of a board.
    """
    return " ".join(re.sub("[\0-\x1f]", " ", text).replace("|", "/").split())


def name_arrows(arrows: Iterable[str]) -> str:
    """Put arrows and coloured squares into words, for a script that cannot draw them."""
    kinds: dict[str, list[str]] = {}
    for arrow in dict.fromkeys(arrows):
        tail = arrow[1:3]
        head = arrow[-2:]
        kind = f"{COLOURS[arrow[0]].title()} {'square' if tail == head else 'arrow'}"
        kinds.setdefault(kind, []).append(tail if tail == head else f"{tail} to {head}")
    return " ".join(
        f"{kind}{'s' if len(places) > 1 else ''}: {', '.join(places)}."
        for kind, places in kinds.items()
    )


def drawn_arrows(arrows: Iterable[str], side: str) -> tuple[Arrow, ...]:
    """Return the arrows by row and column, on the board as `side` sees it."""

    def spot(square: str) -> tuple[int, int]:
        rank, file = divmod(chess.parse_square(square), 8)
        return (7 - rank, file) if side == "X" else (rank, 7 - file)

    return tuple(
        Arrow(COLOURS[arrow[0]], spot(arrow[1:3]), spot(arrow[-2:]))
        for arrow in dict.fromkeys(arrows)
    )


def after_plies(board: chess.Board, plies: Iterable[Ply]) -> chess.Board:
    """Return a copy of the board on which the plies have been played."""
    board = board.copy(stack=False)
    for ply in plies:
        board.push(ply.move)
    return board
