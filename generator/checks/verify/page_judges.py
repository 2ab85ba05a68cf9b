"""Judges a page by the rules: its boards, its taps and its words.

The words are spelt out again here, so that a fault in what writes them cannot hide itself.
"""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2s

from generator.checks.script.machine import Machine, Node
from generator.checks.script.read.edges import START, ReadEdge, ReadLink, ReadPosition
from generator.checks.script.read.frames import BoardShape
from generator.checks.script.read.page import TappedPage
from generator.checks.script.walk import By
from generator.checks.verify.judges import RulesJudge
from generator.checks.verify.page_links import ENDLESS, PageLinks, reply_of, solution_of
from generator.checks.verify.transcript import Match, Mismatch, Transcript
from generator.checks.wording import (
    DICE_NEXT,
    FORMER_VERDICTS,
    HINT,
    PROMPT,
    TAKEN_BACK,
    THROW_PROMPT,
    without_blank_lines,
)
from generator.game.rules import State
from generator.game.values import CHANCE
from generator.game.view import Drawn, Spot
from generator.game.wrappers import position_of

#: A page says these between the sentences for moves.
REMARK = re.compile(r"Mistake: .*|.+ moves? again\.")


def gist(text: str) -> str:
    """A page holds this digest of what a program would print, so that `diff` can match them."""
    tidy = without_blank_lines(text)
    digest = blake2s(tidy.encode(errors="surrogatepass")).digest()
    return b64encode(digest, b"__").decode()[:5]


def _require(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise Mismatch(f"expected {what} {wanted!r:.160}, but got {found!r:.160}")


def _still_there(spots: Sequence[Spot], way: ReadEdge) -> list[Spot]:
    rows = way.position.rows
    return [
        (r, c) for r, c in dict.fromkeys(spots) if r < len(rows) and c < len(rows[r])
    ]


def _shape_of(drawn: Drawn | None, board: str) -> BoardShape:
    if not drawn:
        widest = max(map(len, board.split("\n")))
        return BoardShape(0, 0, (), (), 1 if widest <= 24 else -(-widest // 8) * 8)
    texts = [cell.text.rstrip("\ufe0e") for row in drawn.rows for cell in row if cell]
    names = tuple(drawn.column_names), tuple(drawn.row_names)
    return BoardShape(*drawn.size, *names, max([1, *map(len, texts)]))


def _arrows_of(drawn: Drawn) -> list[tuple[str, str, str]]:
    found = []
    for colour, (row, column), head in drawn.arrows:
        place = f"--i:{row * drawn.size.columns + column}"
        if head == (row, column):
            found.append(("mark", colour, place))
        else:
            way = f"--right:{head[1] - column};--down:{head[0] - row}"
            found.append(("s", colour, f"{place};{way}"))
    return found


class PageJudge(RulesJudge):
    """For a page with taps."""

    machine: TappedPage

    def __init__(self, match: Match, machine: Machine) -> None:
        super().__init__(match, machine)
        #: By a way's id: how many of its lines are about the answer, and what a program says.
        self._of_answers: dict[str, tuple[int, str]] = {}

    def _way(self, name: str) -> ReadEdge:
        if not isinstance(way := self.machine.function(name), ReadEdge):
            raise Mismatch(f"{name:.80} is a section of another kind")
        return way

    def check(self, text: Transcript, node: Node, by: By) -> Node | None:
        if by is By.BRANCH:
            return node
        opening, way = by is By.START, self._way(node.call)
        knows_words = self.match.knows_words
        welcome = self._opening(node.text) if opening and knows_words else ""
        count, printed = (
            (0, "") if opening else self._of_answers.get(node.call, (1, ""))
        )
        printed += self._take_computers_moves(text, way, way.said[count:])
        self._require_board(text.state, way)
        self._require_result(text.state, way.position)
        self._require_taps(text.state, way.position)
        _require("the odds", way.odds, self.match.odds(text.state) if way.menu else "")
        _require("the hint", way.position.best, self.match.best(text.state))
        if way.odds and self.machine.frame and not self.machine.frame.throws:
            raise Mismatch("the page lacks the script that throws")
        if knows_words:
            printed += self._require_texts(text.state, way.position)
            _require("the digest", way.says, gist(welcome + printed))
        if opening:
            PageLinks(self.machine, self.game).require_all()
        if solution_of(way.position) in self.machine.functions:
            self._require_solution(text.state, way.position)
        return way

    def _take_computers_moves(
        self, text: Transcript, way: ReadEdge, said: list[str]
    ) -> str:
        """`said` follows what is said of the answer. Gives what a program would print."""
        game, rules, start = self.game, self.game.rules, text.state
        name = game.name_of(self.computer, start) if self.computer else ""
        if self.match.knows_words:
            _require(
                "the lines", said[1::2], [f"{name} moves again."] * (len(said) // 2)
            )
            said = said[::2]
        elif game.words.has_says:
            said = [line for line in said if not REMARK.fullmatch(line)]
        else:
            said = [line for line in way.said if line.startswith(f"{name} plays ")]
        # The board tells apart the moves that share a sentence.
        text.output, text.at = "".join(f"{line}\n" for line in said), 0
        if not game.words.announces:
            text.output = "".join(way.position.tagged("pre"))
        text.is_shown = lambda state: self._shows(state, way)
        marks: list[Spot] = []
        while self.computer and rules.mover(text.state) == self.computer:
            before = text.state
            text.take_computers_move()
            marks += game.taps(before, text.moves[-1], self.match.viewer)
        if not game.words.announces:
            text.output = "".join(said)
        text.take_end()
        _require("marks on", way.marks, _still_there(marks, way))
        return text.output

    def _shows(self, state: State, way: ReadEdge) -> bool:
        with suppress(Mismatch):
            self._require_board(state, way)
            self._require_result(state, way.position)
            return True
        return False

    def _require_solution(self, state: State, prompt: ReadPosition) -> None:
        """A step must show just what playing its move shows."""
        step = self._way(solution_of(prompt))
        move = step.move_among(prompt.links)
        played = self._way(prompt.links[move].target if move else "a solution's move")
        if reply_of(prompt) in self.machine.functions:
            self._require_the_move_alone(state, move, step)
            step = self._way(reply_of(prompt))
        elif self.match.knows_words:
            mover = self.game.rules.mover(self.game.rules.moves(state)[move])
            if mover and mover == self.computer:
                raise Mismatch(f"the solution has no step for the reply to {move}")
        shown, wanted = step.position, played.position
        _require("in the solution the links", list(shown.links), [])
        _require("in the solution the lines", step.said[1:], played.said[1:])
        _require("marks on", (step.own, step.marks), (played.own, played.marks))
        _require("the solution's board", step.rows, played.rows)
        _require("the solution's board", shown.tagged("pre"), wanted.tagged("pre"))
        if self.match.knows_words:
            texts = [*wanted.texts[:-1], ("h2", "This is the solution.")]
            _require("the line", step.said[0], f"The solution: {move}.")
            _require("the texts", (shown.shape, shown.texts), (wanted.shape, texts))
            _require("the arrows", shown.arrows, wanted.arrows)

    def _require_the_move_alone(self, state: State, move: str, step: ReadEdge) -> None:
        game, shown = self.game, step.position
        after, viewer = game.rules.moves(state)[move], self.match.viewer
        taps = game.taps(state, move, viewer)
        self._require_board(after, step)
        _require("in the solution the links", list(shown.links), [])
        _require("marks on", (step.own, step.marks), (taps[-1] if taps else None, []))
        board = [] if shown.rows else [game.show(after, viewer)]
        _require("the solution's board", shown.tagged("pre"), board)
        if self.match.knows_words:
            task = game.captions.task(game.position(after))
            _require("the lines", step.said, [f"The solution: {move}."])
            _require("the texts", shown.tagged("p"), [task] if task else [])
            _require("the result", shown.tagged("h2"), ["This is the solution."])

    def _opening(self, told: str) -> str:
        greeting, _, intro = told.partition("\n")
        self.match.require_greeting(greeting)
        words = self.game.words
        wanted = self.game.captions.goal or words.intro
        _require(
            "the introduction", intro.removesuffix(ENDLESS), wanted and f"{wanted}\n"
        )
        frame = self.machine.frame
        if frame:
            view = self.game.view
            _require("the look", frame.look, view.look)
            _require("taps on", frame.click, view.click)
        return f"{greeting}\n{words.intro}\n"

    def _require_board(self, state: State, way: ReadEdge) -> None:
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
            board = "".join(shown.tagged("pre"))
            _require("the layout", shown.shape, _shape_of(drawn, board))
            _require("the arrows", shown.arrows, _arrows_of(drawn) if drawn else [])

    def _require_result(self, state: State, shown: ReadPosition) -> None:
        """And the board, where it is only text."""
        game = self.game
        is_over = not game.rules.mover(state)
        result = " ".join(self.match.result(state)) if is_over else ""
        found = "\n".join(shown.tagged("h2"))
        if is_over and not (self.match.knows_words or self.match.is_judged(state)):
            for verdict in FORMER_VERDICTS:
                found = found.removesuffix(f" {verdict}")
        _require("the result", found, result)
        if not shown.rows and not game.menu(state):
            boards, texts = self.match.boards(state), shown.tagged("pre")
            _require(
                "the board",
                texts,
                boards[1:] if texts == boards[1:] != [] else boards[:1],
            )

    def _require_texts(self, state: State, shown: ReadPosition) -> str:
        """Gives what a program would print."""
        game, rules, words = self.game, self.game.rules, self.game.words
        position, board = position_of(rules, state), game.show(state, self.match.viewer)
        notes, lines = [game.captions.task(position)], [board]
        mover = rules.mover(state)
        if mover:
            turn = self.match.whose_turn(state)
            notes += [turn, game.captions.remark(position), game.countdown(state)]
            hint = HINT + ", ".join(rules.moves(state)) if words.list_moves else ""
            lines += (
                [THROW_PROMPT]
                if mover == CHANCE
                else [turn, hint, self.match.wording.prompt]
            )
        else:
            notes += [game.ending(state), game.reason(state)]
            lines = [board, game.ending(state), *self.match.result(state)]
        own = [] if shown.rows or game.menu(state) else [("pre", board)]
        wanted = [*own, *[("p", note) for note in notes if note]]
        *found, (tag, last) = shown.texts or [("", "")]
        _require("the texts", found, wanted)
        if mover and (tag != "p" or not self._is_prompt(state, shown, last)):
            raise Mismatch(f"expected a prompt, but got {last!r:.160}")
        return "\n".join(lines)

    def _is_prompt(self, state: State, shown: ReadPosition, text: str) -> bool:
        view = self.game.view
        if self.game.rules.turn(state) == CHANCE:
            return text == DICE_NEXT
        if not self.machine.frame:
            return text.startswith(("Your move", "Your answer", "Pick a "))
        menu = self.game.menu(state)
        if menu:
            return text == menu.question
        most_taps = max([len(link.taps) for link in shown.links.values()], default=0)
        if not most_taps:
            return text == self.match.wording.prompt
        how = [f"tap a {view.click or 'cell'}.", "tap a man, then where it goes."]
        allowed = [view.prompt] if view.prompt else how[most_taps - 1 :]
        asks = [PROMPT + words for words in allowed]
        is_known = self._way("#start").position.last_words in asks
        return text in asks or (is_known and text == "Your move.")

    def _require_access(self, state: State, links: dict[str, ReadLink]) -> None:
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
            if not behind:
                link = links[moves[0]]
                spoken = "" if link.text in ("", moves[0]) else moves[0]
                _require("the spoken name", link.spoken, spoken)
            for move in moves:
                _require(f"before {move} the titles", list(links[move].behind), behind)

    def _require_taps(self, state: State, shown: ReadPosition) -> None:
        game, moves = self.game, self.game.rules.moves(state)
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
            if self.match.knows_words:
                self._require_said(state, move, moves[move], link.target)
                self._require_way_back(state, move, shown, way)
            elif game.words.announces and not (menu or game.words.has_says):
                _require("a line about", way.move_among([move]), move)
            if not taps and not menu:
                _require("the button", link.text, game.view.choice(move))
            elif menu and self.match.knows_words:
                _require("the button", link.text, menu.buttons[move])

    def _require_said(self, state: State, move: str, after: State, target: str) -> None:
        """What a way says about the person's own move."""
        game, rules, menu = self.game, self.game.rules, self.game.menu(state)
        side, following, way = rules.turn(state), rules.mover(after), self._way(target)
        is_you = self.computer or rules.goal.is_alone
        who, s = ("You", "") if is_you else (game.name_of(side, state), "s")
        own, mistake = game.says(state, move), self.match.mistake(state, move)
        usual = (
            self.match.wording.played.format(move) if is_you else f"{who} plays {move}."
        )
        usual = f"The throw is {move}." if side == CHANCE else usual
        wanted = [menu.opens if menu else own or usual]
        if mistake:
            wanted.append(mistake)
        elif game.is_puzzle and way.position.links and self.computer and not menu:
            wanted[0] += " That is right."
        if following == side and not (menu or side == CHANCE or rules.goal.is_alone):
            wanted.append(f"{who} move{s} again.")
        _require("the lines", way.said[: len(wanted)], wanted)
        self._of_answers[target] = len(wanted), f"{own or ''}\n{mistake}\n"

    def _require_way_back(
        self, state: State, move: str, shown: ReadPosition, way: ReadEdge
    ) -> None:
        _require("a link back", bool(way.back), bool(self.match.mistake(state, move)))
        if way.back:
            back = self._way(way.back)
            _require("a link back to the moves", back.position.links, shown.links)
            _require("a link back to the board", back.rows, shown.rows)
            if way.back != START:
                _require("the lines", back.said, [TAKEN_BACK])
