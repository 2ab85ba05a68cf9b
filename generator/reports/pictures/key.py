"""Write the key of a picture, with a sentence for each mark that its cards have."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from textwrap import wrap

from generator.game.values import CHANCE
from generator.reports.pictures.branches import Branches, Card
from generator.reports.pictures.captions import LONGEST_LABEL, clip, players, title
from generator.strategies.minimax import BEST_GUESS
from generator.strategies.minimax_player import Visit

#: The heading is folded at this many characters.
WIDTH = 64
#: These are the sentences for each mark, in the order of the key.
WORDS = {
    "chosen": "✓ marks its choice.",
    "best": "✓ marks the move that it plays there. For each move it searches afresh.",
    "collapsed": "Only your moves branch.",
    "folded": "Symmetric moves share a branch, which shows the first.",
    "odds": "Beside each throw are its odds.",
    "throw": (
        "A round, yellow card is a throw. Its value is the mean of those below it, by their"
        " odds."
    ),
    "slip": "Where the computer slips, a card also gives the value before its move.",
    "numbered": "Cells are numbered from 1, row by row.",
    "last": "The last move is boxed.",
    "won": "Green cells: the line that has ended the game.",
    "oldest": "A pale mark is its side's oldest, and goes next.",
    "ending": "A grey card: play is over.",
    "value": "With each board is the result of best play from there.",
    "score": (
        "The signed number is the averaged score, from +1 for {x} to -1 for {o}. It says who"
        " is likelier to win if the other side errs."
    ),
    "loss": "What a move gives away is counted in points, against the best move.",
    "X": "",  # The style has the words for these two.
    "O": "",
    "visit": (
        "#n: the order of the search, which goes down a line before it tries the next."
        " Then the rating, and the bounds [α, β]. {x} maximises, and {o} minimises."
        " α: what {x} can already force. β: what {o} can."
    ),
    "reordered": "At the top it tries the best-looking moves first, not those to the left.",
    "win": (
        "X3: {x} wins on move 3 from the top. O2: {o} wins on move 2."
        " From low to high: O1, O2, …, 0, …, X2, X1."
    ),
    "margin": "X+3: {x} wins by 3 points. O+2: {o} wins by 2.",
    "level": "0: a draw.",
    "guess": "A number is the evaluation's guess; a draw rates 0.",
    "unseen": "0: nobody wins within the lookahead.",
    "stopped": "≈: the lookahead stops here, with the game not over.",
    "bound": "≤ or ≥: only a bound, since it is not strictly between α and β.",
    "cut": "Grey: cut off, so never visited.",
    "known": "known: remembered from an earlier visit; --no-memory searches it again.",
}


def marks_of(branches: Branches, node: Card) -> set[str]:
    """Return the names of the marks that a card has, as keys of `WORDS`."""
    game = branches.game
    branch = node.branch
    rating = node.rating
    has = {
        "best" if branches.searched else "chosen": branch.chosen,
        "collapsed": branch.played and not branches.full,
        "folded": len(branch.moves) > 1,
        "odds": branch.odds,
        "throw": game.rules.mover(branch.state) == CHANCE,
        "slip": node.slip,
        "ending": rating.basis == "ending",
        "value": rating.value,
        "dice": rating.chances,
        "score": rating.score is not None,
        "loss": node.loss,
        "X": rating.value == "X",
        "O": rating.value == "O",
        "cut": node.cut,
    }
    drawn = game.drawn(branch.state)
    if drawn:
        has["numbered"] = bool(game.view.size) and not drawn.column_names
        has["last"] = bool(branch.last)
        has["won"] = bool(drawn.line)
        has["oldest"] = any(c.side.islower() for row in drawn.rows for c in row if c)
    marks = {mark for mark, is_there in has.items() if is_there}
    return marks.union(_marks_of_visit(branches, node.visit)) if node.visit else marks


def _marks_of_visit(branches: Branches, visit: Visit) -> Iterator[str]:
    yield "visit"
    looks_ahead = branches.pipeline.recipe.lookahead
    if looks_ahead and visit.depth == 1:
        yield "reordered"
    if abs(visit.rating) > BEST_GUESS:
        yield "margin" if branches.rules.goal.has_points else "win"
    elif looks_ahead:
        yield "guess" if branches.is_evaluated else "unseen"
    else:
        yield "level"
    has = {
        "stopped": visit.stopped,
        "bound": visit.bound != "=",
        "known": not visit.number,
    }
    yield from filter(has.get, has)


def sentences(
    branches: Branches, marks: Collection[str], own: Mapping[str, str]
) -> list[str]:
    """Return the key's sentences for the given marks.

    `own` has the words for the marks that a format draws otherwise, or not at all.
    """
    style = branches.style
    words = {**WORDS, **(style.legend_with_dice if "dice" in marks else style.legend)}
    x, o = (clip(name, LONGEST_LABEL) for name in branches.game.words.sides)
    found = [
        text.format(x=x, o=o) for m, text in {**words, **own}.items() if m in marks
    ]
    return [players(branches), *filter(None, found)]


def heading(branches: Branches, nodes: list[Card], own: Mapping[str, str]) -> list[str]:
    """Return the lines above a picture: its title, and then its key."""
    marks = {mark for node in nodes for mark in marks_of(branches, node)}
    lines = [title(branches), *sentences(branches, marks, own)]
    return [row for line in lines for row in wrap(line, WIDTH)]
