"""Judges the play of a page by the rules: its boards, taps, moves, odds, hints and results.

It is the same for every format and template, and passes over any text that it does not need.
The words, the style and the other links are left to `remake.py`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.checks.earlier.words import answer_in_emoji, without_verdict
from generator.checks.script.machine import Machine, Node
from generator.checks.script.read.edges import ReadEdge, ReadPosition
from generator.checks.script.read.page import TappedPage
from generator.checks.script.walk import By
from generator.checks.verify.judges import RulesJudge
from generator.checks.verify.transcript import Match, Mismatch, Transcript
from generator.checks.wording import NOT_SOLVED
from generator.game.rules import State
from generator.game.values import CHANCE
from generator.game.view import Drawn, Spot
from generator.support.errors import listed

#: The computer's moves in one turn, each with the states before and after it.
Turn = list[tuple[str, State, State]]


def _require(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise Mismatch(f"expected {what} {wanted!r:.160}, but got {found!r:.160}")


def _on_the_board(spots: Sequence[Spot], edge: ReadEdge) -> list[Spot]:
    """Return the distinct spots that are on the edge's board, which may have shrunk."""
    rows = edge.position.rows
    return [
        (row, column)
        for row, column in dict.fromkeys(spots)
        if row < len(rows) and column < len(rows[row])
    ]


def _cells_of(drawn: Drawn) -> list[list[list[str]]]:
    """Return the class and the text that a page should give each cell, row by row."""
    rows = [
        [[cell.style, cell.text] if cell else ["gap", ""] for cell in row]
        for row in drawn.rows
    ]
    for row, column in set(drawn.line):
        cell = drawn.rows[row][column]
        if cell:
            rows[row][column][0] = f"{cell.style} won".strip()
    return rows


def _board_of(edge: ReadEdge) -> tuple[object, ...]:
    """Return all that an edge shows of the board: its cells or its text, and the marks."""
    return edge.rows, edge.position.tagged("pre"), edge.own, edge.marks


class PageJudge(RulesJudge):
    """A judge of a page that is played by tapping."""

    machine: TappedPage

    def __init__(self, match: Match, machine: Machine) -> None:
        super().__init__(match, machine)
        #: Many edges may lead to one section, and its links are judged only once.
        self._with_right_links: set[tuple[ReadPosition, State]] = set()

    def check(self, text: Transcript, node: Node, by: By) -> Node | None:
        """Judge the section that a link leads to, and move `text` to the state it shows."""
        if by is By.BRANCH:
            return node
        edge = self._edge(node.call)
        self._take_computers_turn(text, edge, is_start=by is By.START)
        state = text.state
        self.match = self.match.with_hint(state, edge.position.best)
        is_a_pick = self.take_pick(state, list(edge.position.links), edge.odds)
        self._require_position(state, edge)
        _require("marks on", edge.marks, self._marks(text.played, edge))
        if (edge.position, state) not in self._with_right_links:
            self._require_moves(state, edge.position)
            if self.game.words.hides_throws:
                self._require_secrecy(state, edge.position)
            self._with_right_links.add((edge.position, state))
        if not is_a_pick:
            _require("the odds", edge.odds, self.match.odds(state) if edge.menu else "")
        if self.game.words.hides_throws and by is By.START:
            _require("at the start the sentences", edge.said, [])
        _require("the hint", edge.position.best, self.match.best(state))
        self._require_solution(state, edge.position)
        self._require_targets(edge)
        return edge

    def _require_targets(self, edge: ReadEdge) -> None:
        """Require that each link which is no move leads somewhere."""
        for target in edge.back, *edge.position.onward:
            if target and target not in self.machine.anchors:
                raise Mismatch(f"a link leads nowhere: there is no {target:.80}")

    def _edge(self, name: str) -> ReadEdge:
        edge = self.machine.function(name)
        if not isinstance(edge, ReadEdge):
            raise Mismatch(f"{name:.80} is a section of another kind")
        return edge

    def _is_computers_turn(self, state: State) -> bool:
        return bool(self.computer) and self.game.rules.mover(state) == self.computer

    def _take_computers_turn(
        self, text: Transcript, edge: ReadEdge, is_start: bool
    ) -> None:
        """Move `text` past the computer's moves that the edge tells of."""
        if not self.game.words.announces:
            # In a guessing game, the computer's move is the question that is shown.
            text.output = "".join(edge.position.tagged("pre"))
            while self._is_computers_turn(text.state):
                text.take_computers_move()
            return
        lines = edge.said
        if self.game.words.has_says and not is_start:
            # The first line is about the person's move, and may read like a reply.
            lines = lines[1:]
        turns = list(self._turns_told(text.state, lines))
        if not turns:
            moves = listed(self.game.rules.moves(text.state))
            raise Mismatch(
                f"expected a legal reply ({moves:.80}), but got {edge.said!r:.160}"
            )
        if len(turns) > 1:
            # Several moves have one sentence, so the board must tell which it was.
            turns = [turn for turn in turns if self._is_shown(turn, edge)] or turns
        for move, before, after in turns[0]:
            text.add_computers_move(move, before, after)

    def _turns_told(self, start: State, lines: list[str]) -> Iterator[Turn]:
        """Yield each whole turn of the computer's whose sentences are among the lines."""
        stack: list[tuple[State, Turn, list[str]]] = [(start, [], lines)]
        while stack:
            state, turn, unread = stack.pop()
            if not self._is_computers_turn(state):
                yield turn
                continue
            name = self.game.name_of(str(self.computer), state)
            steps = []
            for move, after in self.game.rules.moves(state).items():
                sentences = self.match.sentences(state, move, f"{name} plays {move}.")
                for number, line in enumerate(unread):
                    if line in sentences:
                        steps.append((number, move, after))
                        break
            steps.sort(key=lambda step: step[0])
            for number, move, after in reversed(steps):
                stack.append(
                    (after, [*turn, (move, state, after)], unread[number + 1 :])
                )

    def _marks(self, turn: Turn, edge: ReadEdge) -> list[Spot]:
        """Return the cells that should be marked for the computer's moves."""
        spots: list[Spot] = []
        for move, before, _ in turn:
            spots += self.game.taps(before, move, self.match.viewer)
        return _on_the_board(spots, edge)

    def _is_shown(self, turn: Turn, edge: ReadEdge) -> bool:
        """Tell whether the edge shows the marks of this turn, and the state after it."""
        _, _, state = turn[-1]
        try:
            self._require_position(state, edge)
        except Mismatch:
            return False
        return edge.marks == self._marks(turn, edge)

    def _require_position(self, state: State, edge: ReadEdge) -> None:
        self._require_board(state, edge)
        self._require_result(state, edge.position)

    def _require_board(self, state: State, edge: ReadEdge) -> None:
        """Require the state's board, whether it is drawn in cells or is only text."""
        self._require_cells(state, edge)
        if not edge.position.rows and not self.game.menu(state):
            boards = self.match.boards(state)
            found = edge.position.tagged("pre") or [""]
            if not any(found == [board] for board in boards):
                _require("the board", found, boards[:1])

    def _require_cells(self, state: State, edge: ReadEdge) -> None:
        laid_over = [spot for spot in edge.changed if spot]
        _require("cells laid on", list(edge.changed), _on_the_board(laid_over, edge))
        drawn = self.game.drawn(state, self.match.viewer)
        rows = _cells_of(drawn) if drawn else []
        _require("a count of rows of", len(edge.position.rows), len(rows))
        for found, wanted in zip(edge.rows, rows):
            _require("the board's row", found, wanted)

    def _require_result(self, state: State, shown: ReadPosition) -> None:
        found = "\n".join(shown.tagged("h2"))
        if self.game.rules.mover(state):
            _require("the result", found, "")
            return
        if not self.match.is_judged(state):
            found = without_verdict(found)
        _require("the result", found, " ".join(self.match.result(state)))

    def _require_moves(self, state: State, shown: ReadPosition) -> None:
        """Require a link for each legal move, on the right cells or the right button."""
        game = self.game
        _require(
            "the legal moves", sorted(shown.links), sorted(game.rules.moves(state))
        )
        is_menu = bool(game.menu(state))
        is_named = game.words.announces and not (is_menu or game.words.has_says)
        for move, link in shown.links.items():
            taps = game.taps(state, move, self.match.viewer)
            # Where another move goes on from the same cell, that cell is tapped twice.
            found = tuple(dict.fromkeys(link.taps))
            _require(f"for {move} the taps", found, tuple(dict.fromkeys(taps)))
            if not taps and not is_menu:
                self._require_button(move, link.text)

            edge = self._edge(link.target)
            last_tap = [] if game.words.hides_throws else _on_the_board(taps[-1:], edge)
            unmarked = [spot for spot in last_tap if spot not in edge.marks]
            _require("a mark on", [edge.own] if edge.own else [], unmarked)
            if is_named and not any(move in line for line in edge.said):
                raise Mismatch(f"expected a line about {move:.80}")
            is_mistake = bool(self.match.mistake(state, move))
            _require(f"after {move} a link back", bool(edge.back), is_mistake)
            if edge.back:
                moves_then = self._edge(edge.back).position.links
                _require("a link back to the moves", moves_then, shown.links)

    def _require_button(self, move: str, text: str) -> None:
        view = self.game.view
        former = "" if self.match.knows_words else answer_in_emoji(view.look, move)
        if not former or text != former:
            _require("the button", text, view.choice(move))

    def _require_secrecy(self, state: State, shown: ReadPosition) -> None:
        """Require that the links of a hidden game say only what the person may know."""
        game = self.game
        _require("besides the moves, links to", shown.onward, [])
        is_a_throw = game.rules.mover(state) == CHANCE
        for move, link in shown.links.items():
            sentence = game.says(state, move)
            wanted = [sentence] if sentence else []
            own_move = game.rules.goal.dialogue.played(None, move)
            said = self._edge(link.target).said
            if is_a_throw or said != [own_move, *wanted]:
                _require(f"after {move:.80} the sentences", said, wanted)

    def _require_solution(self, state: State, shown: ReadPosition) -> None:
        """Require that a solution offered from here shows what a right move leads to.

        From the section "ID", the move is shown in "s-ID" and any reply in "r-ID". If the
        solution starts here, "s0-ID" first shows the position itself.
        """
        first = f"#s0-{shown.name[1:]}"
        if first in self.machine.functions:
            self._require_board(state, self._edge(first))
            self._require_targets(self._edge(first))
        names = [f"#{step}-{shown.name[1:]}" for step in ("s", "r")]
        steps = [self._edge(name) for name in names if name in self.machine.functions]
        if not steps:
            return
        for move, after in self.game.rules.moves(state).items():
            played = self._edge(shown.links[move].target)
            is_named = any(move in line for line in steps[0].said)
            has_failed = "".join(played.position.tagged("h2")).endswith(NOT_SOLVED)
            if (
                is_named
                and not has_failed
                and _board_of(steps[-1]) == _board_of(played)
            ):
                if len(steps) > 1:
                    self._require_board(after, steps[0])
                return
        raise Mismatch("the solution does not show what a right move leads to")
