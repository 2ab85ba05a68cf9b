"""Compose the words on a picture, and make them safe to draw."""

from __future__ import annotations

import os
from textwrap import wrap

from generator.catalog import with_paths
from generator.game import Game
from generator.game.rules import State
from generator.game.view import Drawn
from generator.reports.odds import Rating
from generator.reports.pictures.branches import Branch, Branches, Card
from generator.strategies.minimax_player import Visit, in_short
from generator.support.errors import listed
from generator.support.report import exactly

LONGEST_LINE = 40
#: A board of one over-long line is taken for a sentence, and folded at this width.
SENTENCE = 28
MOST_LINES = 12
LONGEST_LABEL = 24
#: XML forbids control characters, so each is drawn as its Unicode picture.
VISIBLE = {
    **{code: 0x2400 + code for code in range(32) if code != 10},
    **dict.fromkeys([*range(127, 160), 0xFFFE, 0xFFFF], 0xFFFD),
}


def clip(text: str, length: int) -> str:
    """Make text safe to draw, and cut it to `length` characters with an ellipsis."""
    text = text.translate(VISIBLE)
    return text if len(text) <= length else text[: length - 1] + "…"


def board_lines(game: Game, node: Card) -> list[str]:
    """Return the lines of a card's board, for a game that is shown as text."""
    lines = game.show(node.branch.state).expandtabs().split("\n")
    if len(lines) == 1:
        lines = wrap(lines[0], SENTENCE) if len(lines[0]) > LONGEST_LINE else lines
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = ["…"]
    return [clip(line, LONGEST_LINE) for line in lines]


def edge_label(branch: Branch, branches: Branches) -> list[str]:
    """Return the lines beside an edge: the move, its odds, and the computer's answer."""
    moves = branch.moves
    label = listed(moves, ",") if len(moves) > 1 else "".join(moves)
    odds = f" ({exactly(branch.odds)})" if branch.odds else ""
    lines = [label + odds]
    if branch.played:
        if len(moves) > 1:
            # The reply is right only for the first of the symmetric moves.
            lines = [f"{moves[0]} (like {listed(moves[1:], ',')})", odds.strip()]
        played = (
            listed(branch.played, ",") if len(branch.played) > 1 else branch.played[0]
        )
        lines.append(f"{branches.computers_name} plays {played}")
    return [
        clip(line, LONGEST_LABEL) + (" ✓" if branch.chosen else "")
        for line in lines
        if line
    ]


def search_lines(game: Game, visit: Visit | None) -> list[str]:
    """Return the order, the rating and the alpha-beta bounds of a search's visit."""
    if visit is None:
        return ["cut off"]
    rating, *window = (
        in_short(n, visit.depth, game.rules.goal.has_points)
        for n in (visit.rating, visit.alpha, visit.beta)
    )
    order = f"#{visit.number}" if visit.number else "known"
    return [
        order,
        f"{'≈' if visit.stopped else visit.bound} {rating}",
        f"[{', '.join(window)}]",
    ]


def footer(branches: Branches, node: Card) -> list[str]:
    """Return the lines under a card's board, of which the first is the verdict."""
    if branches.searched:
        return search_lines(branches.game, node.visit)
    rating = node.rating
    state = node.branch.state
    if rating.value is None:
        return []
    length = rating.moves_to_end if rating.score is None else None
    lines = [verdict(branches.game, state, rating, length)]
    if rating.score is not None:
        lines.append(f"{rating.score:+.3f}")
    if node.loss:
        lines.append(f"gives away {node.loss}")
    if node.slip:
        before = node.slip.in_words(branches.game, node.branch.asked, None)
        lines.append(f"{branches.computers_name} slips from: {before}")
    # A figure is never cut short, though a long name is.
    return [
        row
        for line in lines
        for row in wrap(clip(line, 3 * LONGEST_LINE), LONGEST_LINE)
    ]


def verdict(game: Game, state: State, rating: Rating, length: int | None) -> str:
    """Describe how a game has ended, or else the result of best play."""
    if rating.basis == "ending":
        return game.ended(state)
    return rating.in_words(game, state, length) or ""


def players(branches: Branches) -> str:
    """Return the sentence that says who plays."""
    if not branches.computer:
        return "You play alone." if branches.rules.goal.is_alone else "Two people play."
    recipe = branches.pipeline.recipe
    strategy = clip(str(recipe.strategy).rpartition("/")[2], LONGEST_LABEL)
    ahead = f", {recipe.lookahead} ahead" if recipe.lookahead else ""
    if any(recipe.beatable or ()):
        ahead += ", with slips"
    name = clip(branches.computers_name, LONGEST_LABEL)
    return f"The computer is {name} and plays {strategy}{ahead}."


def title(branches: Branches) -> str:
    kind = "Full tree" if branches.full or not branches.computer else "Collapsed tree"
    return f"{kind} of {clip(short_name(branches.rules.spec), 2 * LONGEST_LINE)}"


def short_name(spec: str) -> str:
    """Return a game's spec with the folders left off its files' names."""
    return with_paths(spec, os.path.basename)


def cell_texts(game: Game, drawn: Drawn) -> list[list[str]]:
    """Return each cell's text, without the free cells' numbers that would hide the marks."""

    def shown(text: str) -> str:
        return "" if game.view.size and text.isdecimal() else text.translate(VISIBLE)

    return [[shown(cell.text) if cell else "" for cell in row] for row in drawn.rows]
