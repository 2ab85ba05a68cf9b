"""An annotated game as a tree of moves, with the author's marks, comments and arrows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import chess

from generator.game.view import Arrow

#: By their numbers in PGN.
MARKS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 9: "??"}
GOOD, BAD = ("!", "!!"), ("?", "??", "?!")
DIAGRAM_SIGNS = (201, 220, 221)
DIAGRAM = r"\[#\]|^\s*#\s*$"
#: Arrows, clocks and the like, which are for a program.
COMMANDS = r"\[%[^]]*\]"
COLOURS = {"G": "green", "R": "red", "Y": "yellow", "B": "blue"}


@dataclass(eq=False)
class Ply:
    """A move of one side. The root of a tree has none, and holds what is said first."""

    move: chess.Move = field(default_factory=chess.Move.null)
    #: As the game names it, and as a book prints it: "Nc7" and "1. Nc7+".
    san: str = ""
    numbered: str = ""
    mark: str = ""
    #: What a variation says before its first move, and what is said after the move.
    preface: str = ""
    comment: str = ""
    #: As PGN gives them: Ge2 is a green square, and Ge2e4 a green arrow.
    arrows: tuple[str, ...] = ()
    #: Whether the author asks for a picture of the board after it.
    has_diagram: bool = False
    #: The moves that may follow. The main line is first.
    variations: list[Ply] = field(default_factory=list)
    #: What is said of lines from here that cannot be played, such as after a null move.
    asides: list[str] = field(default_factory=list)
    #: Whether the main move alone is right here, whatever the marks say.
    is_gamebook: bool = False

    def add_comment(self, text: str) -> None:
        for listed in re.findall(r"\[%(?:csl|cal)\s([^]]*)\]", text):
            self.arrows += tuple(re.findall(r"\b[GRYB](?:[a-h][1-8]){1,2}\b", listed))
        text, diagrams = re.subn(DIAGRAM, " ", re.sub(COMMANDS, " ", text))
        self.has_diagram |= bool(diagrams)
        self.comment = one_line(f"{self.comment} {text}")

    def add_sign(self, number: int) -> None:
        self.mark = MARKS.get(number, self.mark)
        self.has_diagram |= number in DIAGRAM_SIGNS

    @property
    def main(self) -> Ply | None:
        return self.variations[0] if self.variations else None

    def main_line(self) -> list[Ply]:
        line, ply = [], self
        while ply.main:
            ply = ply.main
            line.append(ply)
        return line

    def right_moves(self) -> list[Ply]:
        """The first move that is not marked bad, and the variations that are marked good. A
        bad main move stands if no variation takes its place, as a gambit does."""
        if self.is_gamebook:
            return self.variations[:1]
        sound = [
            ply for ply in self.variations if ply.mark not in BAD
        ] or self.variations[:1]
        return [ply for ply in sound if ply is sound[0] or ply.mark in GOOD]

    def solution(self) -> list[Ply]:
        """Both sides' moves from here, where the solver is to move."""
        line: list[Ply] = []
        ply: Ply | None = self
        while ply and ply.right_moves():
            own = ply.right_moves()[0]
            ply = own.main
            line += [own, ply] if ply else [own]
        return line

    @property
    def annotated(self) -> str:
        parts = self.preface, self.numbered + self.mark, self.comment
        return " ".join(filter(None, parts))

    @property
    def said(self) -> str:
        """Nothing, unless the author has words for it."""
        return self.annotated if self.preface or self.comment else ""

    @property
    def has_words(self) -> bool:
        """Return whether the author comments on this move, or on any that follows it."""
        plies = [self]
        for ply in plies:
            plies += ply.variations
        return any(ply.said or ply.asides for ply in plies)

    def retold(self) -> str:
        """It and all that follows it, as a book prints them."""
        parts = self.annotated, name_arrows(self.arrows), self.sequel()
        return " ".join(filter(None, parts))

    def sequel(self, is_played: bool = False) -> str:
        """The same without the move itself. A reply that is played has its arrows drawn."""
        parts: list[str] = []
        for ply in [self, *self.main_line()]:
            if ply.main:
                arrows = () if is_played and ply is self else ply.main.arrows
                parts += [ply.main.annotated, name_arrows(arrows)]
            parts += [f"({text})" for text in ply.all_but(ply.variations[:1])]
        return " ".join(filter(None, parts))

    def kept_for_the_end(self, played: Sequence[Ply]) -> list[str]:
        return [f"The book also has: {text}" for text in self.all_but(played)]

    def all_but(self, played: Sequence[Ply]) -> list[str]:
        """The other lines from here, retold."""
        others = [ply.retold() for ply in self.variations if ply not in played]
        return others + self.asides


def one_line(text: str) -> str:
    """With no bar, which a reader of the dialogue would take for part of a board."""
    return " ".join(re.sub("[\0-\x1f]", " ", text).replace("|", "/").split())


def name_arrows(arrows: Iterable[str]) -> str:
    """For a program, which cannot draw them."""
    kinds: dict[str, list[str]] = {}
    for arrow in dict.fromkeys(arrows):
        tail, head = arrow[1:3], arrow[-2:]
        kind = f"{COLOURS[arrow[0]].title()} {'square' if tail == head else 'arrow'}"
        kinds.setdefault(kind, []).append(tail if tail == head else f"{tail} to {head}")
    return " ".join(
        f"{kind}{'s' if len(places) > 1 else ''}: {', '.join(places)}."
        for kind, places in kinds.items()
    )


def drawn_arrows(arrows: Iterable[str], side: str) -> tuple[Arrow, ...]:
    """On the board as `side` sees it."""

    def spot(square: str) -> tuple[int, int]:
        rank, file = divmod(chess.parse_square(square), 8)
        return (7 - rank, file) if side == "X" else (rank, 7 - file)

    return tuple(
        Arrow(COLOURS[arrow[0]], spot(arrow[1:3]), spot(arrow[-2:]))
        for arrow in dict.fromkeys(arrows)
    )


def after_plies(board: chess.Board, plies: Iterable[Ply]) -> chess.Board:
    board = board.copy(stack=False)
    for ply in plies:
        board.push(ply.move)
    return board
