"""Judges a page by the rules: its boards, its taps and its words.

The words are spelt out again here, so that a fault in what writes them cannot hide itself.
"""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from hashlib import blake2s

from generator.checks.judges import RulesJudge
from generator.checks.machine import Node
from generator.checks.read.frames import Shape
from generator.checks.read.page import ENDLESS, TappedPage
from generator.checks.read.plain_page import Retold
from generator.checks.read.ways import Link, Position, Way
from generator.checks.transcript import (
    HINT,
    PROMPT,
    Mismatch,
    Transcript,
    without_blank_lines,
)
from generator.checks.walk import By
from generator.game.rules import State
from generator.game.view import Drawn, Spot
from generator.game.wrappers import position_of


def gist(text: str) -> str:
    """A page holds this digest of what a program would print, so that `diff` can match them."""
    tidy = without_blank_lines(text)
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


def _shape_of(drawn: Drawn | None) -> Shape:
    if not drawn:
        return Shape(0, 0, (), (), 1)
    texts = [cell.text.rstrip("\ufe0e") for row in drawn.rows for cell in row if cell]
    names = tuple(drawn.column_names), tuple(drawn.row_names)
    return Shape(*drawn.size, *names, max([1, *map(len, texts)]))


class PageJudge(RulesJudge):
    """For a page with taps."""

    machine: TappedPage

    def _way(self, name: str) -> Way:
        if not isinstance(way := self.machine.function(name), Way):
            raise Mismatch(f"{name:.80} is a section of another kind")
        return way

    def check(self, text: Transcript, node: Node, by: By) -> Node | None:
        if by is By.BRANCH:
            return node
        opening = by is By.START
        way, game, rules = self._way(node.call), self.game, self.game.rules
        welcome = self._opening(node.text) if opening else ""
        # The first line is the person's own move. The prompt before has judged that.
        said, printed = way.said if opening else way.said[1:], ""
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
        self._require_board(text.state, way)
        printed += self._require_texts(text.state, way.position)
        self._require_taps(text.state, way.position)
        _require("the digest", way.says, gist(welcome + printed))
        return way

    def _opening(self, told: str) -> str:
        greeting, _, intro = told.partition("\n")
        self.match.require_greeting(greeting)
        words = self.game.words
        wanted = self.game.captions.goal or words.intro
        _require(
            "the introduction", intro.removesuffix(ENDLESS), wanted and f"{wanted}\n"
        )
        if frame := self.machine.frame:
            view = self.game.view
            _require("the look", frame.look, view.look)
            _require("taps on columns", bool(frame.click), view.click == "column")
        return f"{greeting}\n{words.intro}\n"

    def _require_board(self, state: State, way: Way) -> None:
        drawn, shown = self.game.drawn(state, self.match.viewer), way.position
        _require(
            "cells laid on",
            list(way.changed),
            _still_there([s for s in way.changed if s], way),
        )
        if way.changed and (shown.links or self.game.view.look != "chequered"):
            raise Mismatch("cells are laid over a board that has no style for them")
        rows = drawn.rows if drawn else []
        _require("a count of rows of", len(shown.rows), len(rows))
        for number, (row, found) in enumerate(zip(rows, way.rows)):
            assert drawn
            wanted = [[cell.style, cell.text] if cell else ["gap", ""] for cell in row]
            for n, cell in enumerate(row):
                if cell and (number, n) in drawn.line:
                    wanted[n][0] = f"{cell.style} won".strip()
            _require("the board's row", found, wanted)
        if shown.shape:
            _require("the layout", shown.shape, _shape_of(drawn))

    def _require_texts(self, state: State, shown: Position) -> str:
        """Gives what a program would print."""
        game, rules, words = self.game, self.game.rules, self.game.words
        position, board = position_of(rules, state), game.show(state, self.match.viewer)
        notes, results, lines = [game.captions.task(position)], list[str](), [board]
        if mover := rules.mover(state):
            turn = "" if self.computer else f"{game.name_of(mover, state)} to move."
            remark = "" if self.match.is_former else game.captions.remark(position)
            notes += [turn, remark, game.countdown(state)]
            hint = HINT + ", ".join(rules.moves(state)) if words.list_moves else ""
            lines += [turn, hint, PROMPT]
        else:
            result = self.match.result(state)
            notes += [game.ending(state), game.reason(state)]
            results = result
            lines = [board, game.ending(state), *result]
        own = [] if shown.rows or game.menu(state) else [("pre", board)]
        wanted = [*own, *[("p", note) for note in notes if note]]
        *found, (tag, last) = shown.texts or [("", "")]
        _require("the texts", found, wanted)
        if not mover:
            _require("the result", last if tag == "h2" else "", " ".join(results))
        elif tag != "p" or not self._is_prompt(state, shown, last):
            raise Mismatch(f"expected a prompt, but got {last!r:.160}")
        return "\n".join(lines)

    def _is_prompt(self, state: State, shown: Position, text: str) -> bool:
        view = self.game.view
        if not self.machine.frame:
            return text.startswith(("Your move", "Pick a "))
        if menu := self.game.menu(state):
            return text == menu.question
        most_taps = max([len(link.taps) for link in shown.links.values()], default=0)
        if not most_taps:
            return text == PROMPT
        how = [f"tap a {view.click or 'cell'}.", "tap a man, then where it goes."]
        allowed = [view.prompt] if view.prompt else how[most_taps - 1 :]
        asks = [PROMPT + words for words in allowed]
        is_known = (
            self.match.is_former or self._way("#start").position.last_words in asks
        )
        return text in asks or (is_known and text == "Your move.")

    def _require_access(self, state: State, links: dict[str, Link]) -> None:
        """What must be opened to get at each link, and what that is called."""
        game, viewer = self.game, self.match.viewer
        drawn = game.drawn(state, viewer)
        by_taps: dict[tuple[Spot, ...], list[str]] = {}
        for move in game.rules.moves(state):
            by_taps.setdefault(tuple(game.taps(state, move, viewer)), []).append(move)
        buttons = [move for move, link in links.items() if not link.taps]
        _require("the buttons", buttons, by_taps.pop((), []))
        men = {taps[0] for taps in by_taps if len(taps) > 1}
        for taps, moves in by_taps.items():
            behind = [drawn.name(taps[0])] if drawn and taps[0] in men else []
            if len(moves) > 1:
                behind.append(f"{moves[0]} or another")
                choices = [links[move].text for move in moves]
                _require("the choices", choices, list(map(game.view.choice, moves)))
            if not (behind or self.match.is_former):
                link = links[moves[0]]
                spoken = "" if link.text in ("", moves[0]) else moves[0]
                _require("the spoken name", link.spoken, spoken)
            for move in moves:
                _require(f"before {move} the titles", list(links[move].behind), behind)

    def _require_taps(self, state: State, shown: Position) -> None:
        game, rules, moves = self.game, self.game.rules, self.game.rules.moves(state)
        _require("the legal moves", sorted(shown.links), sorted(moves))
        if self.machine.frame:
            self._require_access(state, shown.links)
        menu = game.menu(state)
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
                [
                    spot
                    for spot in _still_there(taps[-1:], way)
                    if spot not in way.marks
                ],
            )
            if not taps:
                _require("the button", link.text, menu.buttons[move] if menu else move)
            side = rules.turn(state)
            who, s = ("You", "") if self.computer else (game.name_of(side, state), "s")
            wanted = [f"You pick {move}." if menu else f"{who} play{s} {move}."]
            if (
                game.is_puzzle
                and way.position.links
                and not (menu or self.match.is_former)
            ):
                wanted[0] += " That is right."
            if rules.mover(moves[move]) == side and not menu:
                wanted.append(f"{who} move{s} again.")
            answered = rules.mover(moves[move]) == (self.computer or "")
            _require("the lines", way.said[:1] if answered else way.said, wanted)


class PlainPageJudge(RulesJudge):
    """For a page of format 1 or 2, which reads as a program does but for its marks."""

    def check(self, text: Transcript, node: Node, by: By) -> Node | None:
        start, stop = text.state, super().check(text, node, by)
        if not isinstance(stop, Retold) or stop.marked is None:
            return stop
        if text.played or by is By.START:
            before = text.played[-1][1] if text.played else start
            _require("marks on", stop.marked, self._changed(before, text.state))
        # Where the computer does not answer, the person's move is the one that is marked.
        for move, child in self.game.rules.moves(text.state).items():
            link = self.machine.branches(stop).get(move)
            if link and self.game.rules.mover(child) != (self.computer or ""):
                marked = getattr(self.machine.function(link.call), "marked", None)
                _require("marks on", marked, self._changed(text.state, child))
        return stop

    def _changed(self, before: State, after: State) -> set[Spot]:
        step = 1 if self.match.viewer == "X" else -1
        old, new = (self.game.marks(state)[::step] for state in (before, after))
        return {divmod(cell, 8) for cell in range(len(new)) if old[cell] != new[cell]}
