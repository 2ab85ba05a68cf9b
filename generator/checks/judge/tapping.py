"""Judges a page by the rules: its boards, its taps and its words.

The words are spelt out again here, so that a fault in what writes them cannot hide itself.
"""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from hashlib import blake2s

from generator.checks.judge.reading import Reading
from generator.checks.judge.transcript import HINT, PROMPT, Mismatch, Transcript
from generator.checks.read.outline import Node
from generator.checks.read.page import START, Position, Way
from generator.games.rules import State
from generator.games.view import Spot

ENDLESS = "Endless play is a draw.\n"


def gist(text: str) -> str:
    """A page holds this digest of what a program would print, so that `diff` can match them."""
    tidy = "\n".join(filter(None, text.split("\n")))
    digest = blake2s(tidy.encode(errors="surrogatepass")).digest()
    return b64encode(digest, b"__").decode()[:5]


def _require(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise Mismatch(f"expected {what} {wanted!r:.160}, but got {found!r:.160}")


def _still_there(spots: Sequence[Spot], way: Way) -> list[Spot]:
    rows = way.position.rows
    return [
        (r, c) for r, c in dict.fromkeys(spots) if r < len(rows) and c < len(rows[r])
    ]


class Tapping(Reading):
    def _way(self, name: str) -> Way:
        if not isinstance(way := self.outline.function(name), Way):
            raise Mismatch(f"{name:.80} is a section of another kind")
        return way

    def _read(self, text: Transcript, node: Node, top: bool, opening: bool) -> Node:
        if not top:
            return node
        way, game, rules = self._way(node.call), self.game, self.game.rules
        welcome = self._opening(node.text) if opening else ""
        # The first line is the person's own move. The prompt before has judged that.
        said, printed = way.said[not opening :], ""
        marks: list[Spot] = []
        mover = rules.mover(text.state)
        while mover and mover == self.computer:
            before, text.output, text.at = text.state, "".join(said[:1]) + "\n", 0
            text.take_computers_move()
            printed, said = printed + text.output, said[1:]
            marks += game.taps(before, text.moves[-1], self.match.viewer)
            if (mover := rules.mover(text.state)) == self.computer:
                _require(
                    "the line",
                    said[:1],
                    [f"{game.name_of(mover or '', before)} moves again."],
                )
                said = said[1:]
        _require("the lines", said if printed or opening else [], [])
        _require("marks on", way.marks, _still_there(marks, way))
        self._require_board(text.state, way.position)
        printed += self._require_texts(text.state, way.position)
        self._require_taps(text.state, way.position)
        self._require_onward(text.state, way)
        _require("the digest", way.says, gist(welcome + printed))
        return way

    def _opening(self, told: str) -> str:
        greeting, _, intro = told.partition("\n")
        self.match.require_greeting(greeting)
        words = self.game.words
        wanted = words.goal or words.intro
        _require(
            "the introduction", intro.removesuffix(ENDLESS), wanted and f"{wanted}\n"
        )
        return f"{greeting}\n{words.intro}\n"

    def _require_board(self, state: State, shown: Position) -> None:
        drawn = self.game.drawn(state, self.match.viewer)
        rows = drawn.rows if drawn else []
        _require("a count of rows of", len(shown.rows), len(rows))
        for number, (row, found) in enumerate(zip(rows, shown.rows)):
            assert drawn
            wanted = [[it.style, it.text] if it else ["gap", ""] for it in row]
            for n, it in enumerate(row):
                if it and (number, n) in drawn.line:
                    wanted[n][0] = f"{it.style} won".strip()
            _require("the board's row", found, wanted)

    def _require_texts(self, state: State, shown: Position) -> str:
        """Gives what a program would print."""
        game, rules, words = self.game, self.game.rules, self.game.words
        position, board = rules.position(state), game.show(state, self.match.viewer)
        notes, results, lines = [words.task(position)], list[str](), [board]
        if mover := rules.mover(state):
            turn = "" if self.computer else f"{game.name_of(mover, state)} to move."
            notes += [turn, game.countdown(state)]
            lines += [
                turn,
                (HINT + ", ".join(rules.moves(state))) * words.list_moves,
                PROMPT,
            ]
        else:
            result = self.match.result(state)
            notes += [game.ending(state), game.reason(state)]
            results = result
            lines = [board, game.ending(state), *result]
        own = [("pre", board)] * (not shown.rows and not words.is_menu(position))
        wanted = [*own, *[("p", it) for it in notes if it]]
        *found, (tag, last) = shown.texts or [("", "")]
        _require("the texts", found, wanted)
        if not mover:
            _require("the result", last * (tag == "h2"), " ".join(results))
        elif not last.startswith(("Your move", "Pick a puzzle")):
            raise Mismatch(f"expected a prompt, but got {last!r:.160}")
        return "\n".join(lines)

    def _require_taps(self, state: State, shown: Position) -> None:
        game, rules, moves = self.game, self.game.rules, self.game.rules.moves(state)
        _require("the legal moves", sorted(shown.links), sorted(moves))
        position = rules.position(state)
        for move, link in shown.links.items():
            taps = tuple(game.taps(state, move, self.match.viewer))
            way = self._way(link.target)
            # Where another move goes on from the same cell, that cell is tapped twice.
            _require(
                f"for {move} the taps",
                tuple(dict.fromkeys(link.taps)),
                tuple(dict.fromkeys(taps)),
            )
            _require(
                "a mark on",
                [way.own] if way.own else [],
                [it for it in _still_there(taps[-1:], way) if it not in way.marks],
            )
            if not taps:
                _require("the button", link.text, game.words.button(position, move))
            side = rules.turn(state)
            who, s = ("You", "") if self.computer else (game.name_of(side, state), "s")
            is_menu = game.words.is_menu(position)
            wanted = [f"You pick {move}." if is_menu else f"{who} play{s} {move}."]
            if rules.mover(moves[move]) == side and not is_menu:
                wanted.append(f"{who} move{s} again.")
            answered = rules.mover(moves[move]) == (self.computer or "")
            _require("the lines", way.said[:1] if answered else way.said, wanted)

    def _require_onward(self, state: State, way: Way) -> None:
        """After a puzzle, its links lead back one move, on from there, or to another."""
        onward = dict(way.position.onward)
        if (
            not self.game.rules.mover(state)
            and self.game.rules.ending(state).solved is False
        ):
            links = self._way(onward.pop("Try again", "")).position.links.values()
            below = {it.target: self._way(it.target).position for it in links}
            if (
                way.position not in below.values()
                or onward.pop("Solution", "") not in below
            ):
                raise Mismatch("the links after a wrong move lead elsewhere")
        firsts = self._way(START).position.links.values() if onward else ()
        for text, target in onward.items():
            if text != "Next puzzle" or target not in [it.target for it in firsts]:
                raise Mismatch(f"the link {text!r:.80} leads to no puzzle")
