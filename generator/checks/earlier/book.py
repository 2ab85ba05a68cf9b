"""A book as any release may have played it, so that its stored scripts can be verified.

Releases differ in who solves, in where a puzzle stops, and in what it says. So those are left
to the script, and only this is required. A puzzle begins in a position of the book. Every move
is legal. It is solved by a mate or by the end of a right line, and by nothing else.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import chess

from generator.checks.earlier.pgn_games import earlier_games_of
from generator.chess.book_text import CODE_PAGES, UnknownEncoding
from generator.chess.entries import Entry, GameCutter, Unread
from generator.chess.game import chess_game, chess_rules
from generator.chess.pgn_games import games_of
from generator.chess.plies import BAD, GOOD, Ply, after_plies
from generator.chess.posing import double_step
from generator.chess.rules import TABLE_MEN, Chess
from generator.chess.seeking import USUAL_MATE, MateProver, table_value
from generator.chess.selection import read_selection
from generator.game import Game
from generator.game.rules import Moves, State
from generator.game.values import OTHER, Ending
from generator.game.words import PUZZLES
from generator.game.wrappers import Wrapper
from generator.presenting.menu import At, MenuEntry, MenuRules, menu_of
from generator.support.errors import IfprintError
from generator.support.limits import SEARCH_VISITS
from generator.support.user_file import Source

#: The place of a puzzle that has been picked, and whose position is still to be found.
UNPLACED = -1


class StoredState(NamedTuple):
    """A position in a stored puzzle, with how the script has chosen to end it."""

    board: State
    #: Just after a move of the person's, this holds the board before it and the move.
    last: tuple[State, str] | None = None
    #: The side at whose turn the puzzle stops, and how it then ends.
    stops_at: str | None = None
    solved: bool | None = None
    out_of_moves: bool = False


class FreePlay(Wrapper):
    """Chess in which any move may be played, and which stops where the state says."""

    def __init__(self, rules: Chess, person: str) -> None:
        super().__init__(rules, StoredState(rules.start))
        self._person = person

    def wrap(self, state: StoredState, moves: Moves) -> Moves:
        """Wrap the state after each move, remembering a move of the person's."""
        if self.turn(state) == self._person:
            return {
                move: StoredState(to, (state.board, move)) for move, to in moves.items()
            }
        return {move: state._replace(board=to, last=None) for move, to in moves.items()}

    def stops(self, state: StoredState) -> bool:
        """Tell whether the puzzle ends here."""
        return self.turn(state) == state.stops_at

    def ending(self, state: StoredState) -> Ending:
        """Return the ending, with the verdict that the state holds."""
        end = super().ending(state)
        return end._replace(solved=state.solved, out_of_moves=state.out_of_moves)


class StoredBook(MenuRules):
    """A menu whose two entries are chess with the person as White, and as Black."""

    def __init__(
        self, entries: Sequence[Entry], horizon: int | None, numbers: Sequence[str]
    ) -> None:
        self._chess = chess_rules()
        self._numbers = numbers
        self._book = entries
        game = chess_game("chess")
        sides = [
            MenuEntry(game._replace(rules=FreePlay(self._chess, s)), s, "", 0)
            for s in "XO"
        ]
        super().__init__("a book", sides, person="X")
        self._has_a_gamebook = any(entry.is_gamebook for entry in entries)
        stated = [entry.stated or 0 for entry in entries]
        self._longest = max(USUAL_MATE, ((horizon or 0) + 1) // 2, *stated)
        #: Each position of the book, with the moves that lead to it wherever it stands.
        self._plies: dict[State, list[Ply]] = {}
        waiting = [(entry.board, entry.root) for entry in entries]
        for board, ply in waiting:
            self._plies.setdefault(self._state(board), []).append(ply)
            waiting += [(after_plies(board, [to]), to) for to in ply.variations]

    def _state(self, board: chess.Board) -> State:
        return self._chess.state_of(board.epd())

    def moves(self, state: At | None) -> Moves:
        """Return the legal moves, or at the menu the script's own numbers of puzzles."""
        if state:
            return super().moves(state)
        return {number: At(n, UNPLACED) for n, number in enumerate(self._numbers)}

    def readings(self, state: At) -> Iterator[At]:
        """Yield the states that may follow an answer, the likeliest first."""
        if state.place == UNPLACED:
            # Entries may have been left out, so a puzzle is no earlier than its place.
            for entry in self._book[min(state.inside, len(self._book) - 1) :]:
                yield from self._starts(entry)
            return
        yield state
        step = state.inside
        person = self.entries[state.place].person
        for solved in self._verdicts(step):
            for side in OTHER[person], person:
                yield At(step._replace(stops_at=side, solved=solved), state.place)
            if not solved:
                late = step._replace(stops_at=OTHER[person], out_of_moves=True)
                yield At(late._replace(solved=False), state.place)

    def _starts(self, entry: Entry) -> Iterator[At]:
        """Yield every position of the main line, with either side as the solver."""
        board = entry.board
        line = entry.root.main_line()
        boards = [after_plies(board, line[:count]) for count in range(len(line) + 1)]
        lead = double_step(board)
        if lead:
            boards.append(lead[0])
        for start in map(self._state, boards):
            yield from (At(StoredState(start), place) for place in (0, 1))

    def _verdicts(self, step: StoredState) -> Iterator[bool]:
        """Yield each verdict that a puzzle ending with this move may get. True is solved."""
        assert step.last
        rules = self._chess
        before, move = step.last
        if rules.winner(step.board):
            yield True
            return
        ends = {
            end
            for ply in self._plies.get(before, [Ply()])
            for end in _ends_a_line(ply, move)
        }
        if self._has_a_gamebook and any(
            other.san == move
            for ply in self._plies.get(before, [])
            for other in ply.variations[1:]
        ):
            ends.add(False)
        yield from sorted(ends)
        # A table or a proof may have overruled the file.
        if rules.men(before) <= TABLE_MEN:
            yield table_value(rules, before) == table_value(rules, step.board)
        if ends == {True} and self._has_a_mate(before):
            yield False

    def _has_a_mate(self, board: State) -> bool:
        prover = MateProver(self._chess, self._chess.turn(board), SEARCH_VISITS)
        return bool(prover.length(board, self._longest))


def _ends_a_line(ply: Ply, move: str) -> set[bool]:
    """Return whether the move ends a right line: True, False, or both if releases differ.

    They differ on whether a variation with no mark stands in for a bad main move.
    """
    ends = set()
    for played in ply.variations:
        if played.san == move:
            answers = played.main.variations if played.main else []
            if played is ply.main or played in ply.right_moves():
                ends.add(not answers or answers[0].mark in BAD)
            if played is not ply.main and played.mark not in GOOD:
                ends.add(False)
            if any(answer.mark not in BAD for answer in answers):
                ends.add(False)
    return ends or {False}


def _entries(source: Source, part: str, cut: GameCutter) -> list[Unread]:
    """Return a book's entries, guessing its code page as format 4 and earlier did."""
    selection = read_selection(part)
    for encoding in selection.encoding, *CODE_PAGES:
        with suppress(UnknownEncoding):
            return selection._replace(encoding=encoding).of(source, cut)
    return selection._replace(encoding="latin-1").of(source, cut)


def _entries_of_any_format(source: Source, part: str) -> list[Unread]:
    """Return the entries as today's format finds them, and as earlier ones did."""
    if not source.path.lower().removesuffix(".zst").endswith(".pgn"):
        return _entries(source, part, games_of)
    entries = _entries(source, part, earlier_games_of)
    with suppress(IfprintError):
        entries += _entries(source, part, games_of)
    return entries


def stored_book(
    source: Source, part: str, horizon: int | None, numbers: Sequence[str]
) -> tuple[Game, Callable[[State], Iterable[State]]]:
    """Return a book's game, and a function that gives what may follow each answer.

    `numbers` are those that the script's menu gives its puzzles.
    """
    entries = []
    for unread in _entries_of_any_format(source, part):
        with suppress(IfprintError):
            entries.append(unread.read())
    if not entries:
        raise IfprintError(f"{source.shown} holds no puzzle that can be used")
    rules = StoredBook(entries, horizon, numbers)
    game = menu_of(rules, PUZZLES)._replace(is_puzzle=True)
    game.words.sides = "the solver", "the defender"
    return game, rules.readings
