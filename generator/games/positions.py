"""Reading a position as people type it: a list of moves, or a board."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from generator.games.dialogue import understood
from generator.games.lookalikes import Ambiguous
from generator.games.routes import Reached
from generator.games.rules import Game, State
from generator.support.arguments import require
from generator.support.errors import IfprintError, after, listed

SEPARATORS = ",; \t\r\n"


def find_position(
    game: Game, moves: str | Sequence[str | int] | None, board: str | None
) -> Reached:
    if moves is not None and board is not None:
        raise IfprintError("give --moves or --board, not both")
    if board is not None:
        require("board", board, str, "text, such as 'X...O...X'")
        return game.find_board(board)
    if moves is None or isinstance(moves, str):
        return _read_moves(game, moves or "")
    require("moves", moves, Iterable, "text such as '1,5,9', or a list of moves")
    state, path = game.start, list[str]()
    for move in moves:
        state = _play(game, state, str(move), path)
    return state, path


def read_start(game: Game, given: str | Sequence[str | int]) -> tuple[State, str]:
    """The position that `--start` names, and the text that a header gives for it."""
    try:
        state, path = find_position(game, given, None)
    except IllegalMove as illegal:
        if not isinstance(given, str) or not game.looks_like_board(given):
            raise
        try:
            return game.read_start(given)
        except IfprintError as error:
            # With no grid, any text might be a board, so the moves may be what is wrong.
            if game.grid or isinstance(error, Ambiguous):
                raise
            raise IfprintError(f"{illegal}; as a board: {error}") from None
    for text in ",".join(path), " ".join(path), ";".join(path):
        with suppress(IllegalMove):
            if _read_moves(game, text)[1] == path:
                return state, text
    raise IfprintError(f"a header cannot tell the moves {listed(path):.200} apart")


class IllegalMove(IfprintError):
    pass


def _play(game: Game, state: State, answer: str, path: list[str]) -> State:
    """Add the move to `path`, and give the state after it."""
    legal = game.moves(state)
    if not legal:
        raise IllegalMove(
            f"{answer!r:.60} is played after the end: the game is over {after(path)}"
        )
    move = understood(answer, legal, game.spellings(state), game.trailing_marks)
    if move is None:
        raise IllegalMove(
            f"illegal move {answer!r:.60} {after(path)};"
            f" legal moves: {listed(legal):.300}"
        )
    path.append(move)
    return legal[move]


def _read_moves(game: Game, text: str) -> Reached:
    """A move may itself hold commas or spaces, so the legal moves guide the reading."""
    path: list[str] = []
    state, rest = game.start, game.tidy_moves(text).strip()
    while bare := rest.lstrip(SEPARATORS):
        legal = sorted(game.moves(state), key=len, reverse=True)
        readings = (
            (source[: len(move)], source[len(move) :])
            for fold in (str, str.lower)
            for source in (bare, rest[1:] if path else rest)
            for move in legal
            if fold(source[: len(move)]) == fold(move)
            and not source[len(move) : len(move) + 1].strip(SEPARATORS)
        )
        word = re.split(f"[{SEPARATORS}]", bare, maxsplit=1)[0]
        answer, rest = next(readings, (word, bare[len(word) :]))
        state = _play(game, state, answer, path)
    return state, path
