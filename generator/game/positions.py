"""Read a position as people type it: as a list of moves, or as a board."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from generator.game import Game
from generator.game.board_text import read_cells
from generator.game.dialogue import understood
from generator.game.rules import State
from generator.game.wrappers import horizon_of, starting_at, unwrapped
from generator.support.arguments import as_moves, require
from generator.support.errors import IfprintError, IllegalMove, after, listed
from generator.support.traversal import Reached, search

SEPARATORS = ",; \t\r\n"


def find_position(
    game: Game,
    moves: str | Sequence[str | int] | None,
    board: str | None,
    states: Iterable[State] | None = None,
) -> Reached:
    """Return the state that the moves or the board name, and the moves that reach it.

    If `states` is given, a board is looked for among those.
    """
    if moves is not None and board is not None:
        raise IfprintError("give --moves or --board, not both")
    if board is not None:
        require("board", board, str, "text, such as 'X...O...X'")
        if states is not None and unwrapped(game.rules) is game.rules:
            return _find_shown(game, board, "--moves", states)
        return _find_board(game, board)
    given = as_moves(moves) or ""
    text = given if isinstance(given, str) else " ".join(given)
    own = game.notation.read_moves(unwrapped(game.rules), text) if text else None
    if own is None and isinstance(given, str):
        return _read_moves(game, given)
    state = game.rules.start
    path: list[str] = []
    for move in given if own is None else own:
        state = _play(game, state, move, path)
    return state, path


def _find_board(game: Game, text: str) -> Reached:
    """Find a typed board, which must lie within the game's horizon or puzzle."""
    rules = unwrapped(game.rules)
    horizon = horizon_of(game.rules)
    reached = game.notation.read_position(rules, text)
    state, path = reached or _find_shown(game, text, "--moves")
    if rules is game.rules:
        return state, path
    is_too_deep = bool(horizon and len(path) > horizon)
    has_no_route = not path and state != rules.start
    if is_too_deep or has_no_route:
        bounds = f"horizon of {horizon} moves" if horizon else "puzzle"
        raise IfprintError(f"that position is not within the {bounds}")
    return find_position(game, path, None)


def _find_shown(
    game: Game, text: str, flag: str, states: Iterable[State] | None = None
) -> Reached:
    """Search the game, or `states`, for the one position that is shown as `text`.

    If several are, the message says to give moves with `flag` instead.
    """
    rules = unwrapped(game.rules)
    size = game.view.size
    wanted = read_cells(text, *size) if size else " ".join(text.split())

    def draw(position: State) -> str:
        marks = game.view.marks(position)
        return marks or " ".join(game.words.show(position, "X").split())

    lower = wanted.lower()
    if states is None:
        alike = list(
            search(rules.start, rules.moves, lambda s: draw(s).lower() == lower)
        )
    else:
        alike = [(state, []) for state in states if draw(state).lower() == lower]
    matches = [found for found in alike if draw(found[0]) == wanted] or alike
    if not matches:
        raise NoSuchPosition(
            f"no game of {rules.spec} reaches the position {text!r:.80}; its start is written"
            f" {draw(rules.start)!r:.120}"
        )
    if len(matches) > 1 and states is not None:
        raise IfprintError(
            f"{len(matches)} positions look like that; say which with {flag}"
        )
    if len(matches) > 1:
        routes = [f"{flag} {','.join(path)!r}" for _, path in matches[:2]]
        raise IfprintError(
            f"{len(matches)} positions look like that, such as with either side to"
            f" move; say which with {routes[0]} or {routes[1]}"
        )
    return matches[0]


def read_start(game: Game, given: str | Sequence[str | int]) -> tuple[State, str]:
    """Return the state that `--start` names, and the text that a header gives for it."""
    try:
        state, path = find_position(game, given, None)
    except IllegalMove as illegal:
        if not isinstance(given, str) or not game.notation.is_position(given):
            raise
        own = game.notation.read_start(game.rules, given)
        if own:
            return own
        try:
            state, path = _find_shown(game, given, "--start")
        except NoSuchPosition as error:
            # With no grid, any text might be a board, so the moves may be what is wrong.
            if game.view.size:
                raise
            raise IfprintError(f"{illegal}; as a board: {error}") from None
    return state, text_for_a_header(path, lambda text: _read_moves(game, text)[1])


def text_for_a_header(path: list[str], read: Callable[[str], list[str]]) -> str:
    """Join moves into a text that `read` takes apart into the same moves."""
    for text in ",".join(path), " ".join(path), ";".join(path):
        with suppress(IllegalMove):
            if read(text) == path:
                return text
    raise IfprintError(f"a header cannot tell the moves {listed(path):.200} apart")


class NoSuchPosition(IfprintError):
    """No play of the game reaches the board that was typed."""


def _play(game: Game, state: State, answer: str, path: list[str]) -> State:
    """Add the answer's move to `path`, and return the state after it."""
    legal = game.rules.moves(state)
    if not legal:
        raise IllegalMove(
            f"{answer!r:.60} is played after the end: the game is over {after(path)}"
        )
    move = understood(
        answer, legal, game.spellings(state), game.notation.trailing_marks
    )
    if move is None:
        noun = game.rules.goal.reports.noun(game.rules.turn(state))
        raise IllegalMove(
            f"illegal {noun} {answer!r:.60} {after(path)};"
            f" legal {noun}s: {listed(legal):.300}"
        )
    path.append(move)
    return legal[move]


def _read_moves(game: Game, text: str) -> Reached:
    """Play a typed list of moves, and return the state and the moves as they were read.

    A move may itself hold commas or spaces, so the legal moves guide the reading.
    """
    path: list[str] = []
    state = game.rules.start
    rest = text.strip()
    while rest.lstrip(SEPARATORS):
        answer, rest = first_move(rest, game.rules.moves(state), is_first=not path)
        state = _play(game, state, answer, path)
    return state, path


def first_move(text: str, legal: Iterable[str], is_first: bool) -> tuple[str, str]:
    """Split a text after the longest legal move that begins it, or else after one word.

    Unless the text `is_first`, it begins with the separator after an earlier move.
    """
    bare = text.lstrip(SEPARATORS)
    longest_first = sorted(legal, key=len, reverse=True)
    readings = (
        (source[: len(move)], source[len(move) :])
        for fold in (str, str.lower)
        for source in (bare, text if is_first else text[1:])
        for move in longest_first
        if fold(source[: len(move)]) == fold(move)
        and not source[len(move) : len(move) + 1].strip(SEPARATORS)
    )
    word = re.split(f"[{SEPARATORS}]", bare, maxsplit=1)[0]
    return next(readings, (word, bare[len(word) :]))


def with_start(game: Game, start: str | Sequence[str | int] | None) -> Game:
    """Return the game as begun from the position that `--start` names."""
    state, text = read_start(game, start) if start else (game.rules.start, None)
    if state == game.rules.start:
        return game
    return game._replace(rules=starting_at(game.rules, state), start_text=text)
