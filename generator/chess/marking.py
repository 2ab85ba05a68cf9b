"""Decide which of the pupil's moves are right, and what is played and said after each.

The author's line is always right. A proof only adds moves. A move is called wrong only where
that is proved, or marked.
"""

from __future__ import annotations

from collections.abc import Sequence

import chess

from generator.chess.lesson import LessonState
from generator.chess.pgn import numbered
from generator.chess.plies import BAD, GOOD, Ply, after_plies
from generator.chess.posing import Posed
from generator.chess.rules import TABLE_MEN, Chess
from generator.chess.seeking import MateProver, table_value
from generator.game.rules import Moves, State
from generator.game.values import OTHER, SIGN
from generator.support.errors import TooMany
from generator.support.limits import SEARCH_VISITS

NOT_THE_BOOKS = "That may be good, but it is not the book's move."
NO_MATE_FOUND = "That may be good, but no mate in time was found after it."
ALLOWS_MATE = "That allows mate in one."
GIVEN_AWAY = "By the tables, that gives the result away."


def mate_length(board: chess.Board, line: Sequence[Ply]) -> int | None:
    """Return the N of "mate in N" if the side to move mates at the end of the line."""
    is_mate = len(line) % 2 and after_plies(board, line).is_checkmate()
    return (len(line) + 1) // 2 if is_mate else None


class Marker:
    """A marker builds a puzzle's graph by judging every move that the pupil can make."""

    def __init__(
        self,
        rules: Chess,
        posed: Posed,
        prover: MateProver,
        reach: int,
        is_a_mate: bool,
    ) -> None:
        """Prepare to mark a puzzle, seeking no mate that is longer than `reach`.

        `is_a_mate` says whether the puzzle asks for a mate.
        """
        self._chess = rules
        self._board = posed.board
        self._root = posed.root
        self._prover = prover
        self._reach = reach
        self._is_a_mate = is_a_mate
        self._pupil = rules.turn(rules.start)
        self._opponent = MateProver(rules, OTHER[self._pupil], SEARCH_VISITS)
        self.graph: dict[LessonState, Moves] = {}
        #: The keys are notes for the author, such as where a proof disagrees with the file.
        self.notes: dict[str, None] = {}

    def mark_all(self, start: LessonState, most_prompts: float) -> None:
        """Mark every prompt that right moves reach, or raise TooMany past `most_prompts`."""
        prompts = [start]
        seen = {start}
        for prompt in prompts:
            self._mark(prompt)
            for step in self.graph[prompt].values():
                for after in self.graph.get(step, {}).values():
                    if after.solved is None and after not in seen:
                        seen.add(after)
                        prompts.append(after)
            if len(prompts) > most_prompts:
                raise TooMany("too many mates are as quick as the file's")

    def _line(self, path: tuple[int, ...]) -> list[Ply]:
        """Return the author's plies along a path of variations, beginning with the root."""
        line = [self._root]
        for place in path:
            line.append(line[-1].variations[place])
        return line

    def books_move(self, step: LessonState) -> str:
        """Return the author's move at this step, or nothing if the author gives none."""
        right = [] if step.path is None else self._line(step.path)[-1].right_moves()
        return right[0].san if right else ""

    def _mark(self, step: LessonState) -> None:
        """Judge each legal move at one prompt, and add the steps that follow to the graph."""
        rules = self._chess
        left = step.left or 0
        ply = Ply() if step.path is None else self._line(step.path)[-1]
        boards = rules.moves(step.board)
        count = left - 1 if 0 < left <= self._reach else 0
        mates = {m for m, board in boards.items() if self._prover.mates(board, count)}
        is_proved = self._is_a_mate and bool(mates) and 0 < left <= self._reach
        # These are the moves that keep the result, where the endgame tables can tell.
        keeping = None if is_proved else self._by_the_tables(step.board, boards)
        right = {written.san: written for written in reversed(ply.right_moves())}
        known = {written.san: written for written in reversed(ply.variations)} | right
        # No move leads to a second variation that begins with the same one.
        later = (*step.later, *ply.kept_for_the_end(list(known.values())))
        marked = {}
        for move, board in boards.items():
            # This is the move as the author wrote it, if the file has it.
            written = known.get(move)
            after = LessonState(board, None, count or None, later=later)
            if written and move in right:
                if is_proved and move not in mates:
                    self._note(
                        f"the file's move {written.numbered} does not mate in {left}"
                    )
                elif keeping is not None and move not in keeping:
                    self._note(
                        f"by the tables, {written.numbered} gives the result away"
                    )
                path = (*(step.path or ()), ply.variations.index(written))
                marked[move] = self._follow(after._replace(path=path), move in mates)
            elif move in mates:
                marked[move] = self._play_the_mate(self._overrule(after, written))
            elif keeping and move in keeping and not ply.is_gamebook:
                words = (
                    f"That keeps the result. The book plays {self.books_move(step)}."
                )
                marked[move] = _solved(self._overrule(after, written), words)
            elif is_proved and not self._prover.checks_only:
                marked[move] = self._refute(after, written, "", is_proved=True)
            else:
                verdict = NOT_THE_BOOKS if right else NO_MATE_FOUND
                if keeping is not None and move not in keeping:
                    verdict = GIVEN_AWAY
                marked[move] = self._refute(after, written, verdict, is_proved=False)
            if written and marked[move].solved is False:
                self._note_if_it_may_be_praised(written, ply.is_gamebook)
        self.graph[step] = marked

    def _note_if_it_may_be_praised(self, wrong: Ply, is_gamebook: bool) -> None:
        """Tell the author of a variation that fails, though it may be meant to solve."""
        if is_gamebook:
            if wrong.mark in GOOD:
                self._note(
                    f'{wrong.numbered}{wrong.mark} ends in "Not solved.", since only'
                    " the main line of a gamebook is right"
                )
        elif wrong.has_words and wrong.mark not in BAD:
            self._note(
                f"the variation {wrong.numbered} has a comment and no mark of right or"
                ' wrong, so it ends in "Not solved."; mark it ! to accept it, or ? if'
                " it is wrong"
            )

    def _note(self, text: str) -> None:
        self.notes[text] = None

    def _by_the_tables(self, board: State, boards: Moves) -> set[str] | None:
        """Return the moves that keep a win or a draw, if the tables hold this ending."""
        if self._chess.men(board) > TABLE_MEN:
            return None
        value = table_value(self._chess, board)
        if value == -SIGN[self._pupil]:
            return None
        return {m for m, to in boards.items() if table_value(self._chess, to) == value}

    def _reply(self, step: LessonState, move: str, after: LessonState) -> LessonState:
        """Record the computer's one move from `step`, and return that step.

        The move leads to `after`, which is given the new board.
        """
        board = self._chess.moves(step.board)[move]
        self.graph[step] = {move: after._replace(board=board)}
        return step

    def _follow(self, step: LessonState, is_a_mate: bool) -> LessonState:
        """Return the step after a right move of the author's, and record the reply to it."""
        path = step.path or ()
        _, *line = self._line(path)
        written = line[-1]
        reply = line[-1].main
        step = step._replace(words=(written.said,), arrows=written.arrows)
        later = (*step.later, *written.kept_for_the_end(written.variations[:1]))
        left = step.left if is_a_mate else None
        board = after_plies(self._board, [*line, *written.variations[:1]])
        if not reply:
            return _solved(step._replace(later=later), self._how_it_mates(board, left))
        after = step._replace(
            path=(*path, 0),
            left=max(left or 0, mate_length(board, reply.solution()) or 0) or None,
            words=(written.said, reply.said),
            arrows=written.arrows + reply.arrows,
            later=later,
        )
        if not reply.right_moves() or board.is_insufficient_material():
            after = _solved(after, reply.sequel(), self._how_it_mates(board, left))
        if not self._chess.mover(step.board):
            return _solved(step, written.sequel())
        return self._reply(step, reply.san, after)

    def _how_it_mates(self, board: chess.Board, left: int | None) -> str:
        """Spell out a proved mate that the author's line stops short of, if there is one."""
        rules = self._chess
        moves = []
        board = board.copy()
        state = rules.state_of(board.epd())
        while left and rules.mover(state):
            options = rules.moves(state)
            if rules.turn(state) == self._pupil:
                left = (self._prover.length(state, left) or 1) - 1
                move = next(m for m in options if self._prover.mates(options[m], left))
            else:
                move = self._defence(state, left)
            state = options[move]
            played = board.parse_san(move)
            moves.append(numbered(board, board.san(played)))
            board.push(played)
        return f"A mate follows: {' '.join(moves)}" if moves else ""

    def _overrule(self, step: LessonState, written: Ply | None) -> LessonState:
        """Keep for the end what the author says of a move that only a proof accepts."""
        if not written:
            return step
        text = f"The book has: {written.retold()}"
        if written.mark in BAD:
            self._note(
                f"the file marks {written.numbered} as bad, but it is proved right"
            )
            text = f"The book marks that as bad, but it is proved right: {written.retold()}"
        return step._replace(later=(*step.later, text))

    def _play_the_mate(self, step: LessonState) -> LessonState:
        """Return the step after a move that forces mate, and record the best defence."""
        if not step.left or not self._chess.mover(step.board):
            return _solved(step)
        return self._reply(step, self._defence(step.board, step.left), step)

    def _by_appeal(self, board: State) -> dict[str, State]:
        """Return the moves from a board, with the most appealing first."""
        moves = self._chess.moves(board)
        appeals = dict(zip(moves, self._chess.appeals(board)))
        return {
            m: moves[m] for m in sorted(moves, key=appeals.__getitem__, reverse=True)
        }

    def _defence(self, board: State, left: int) -> str:
        """Return the defence that holds out longest.

        Of several, it is the one that makes the point, such as a capture.
        """
        moves = self._by_appeal(board)
        return max(moves, key=lambda m: self._prover.length(moves[m], left - 1) or left)

    def _refute(
        self, step: LessonState, written: Ply | None, verdict: str, is_proved: bool
    ) -> LessonState:
        """Return the step after a wrong move, and record a reply that refutes it, if any.

        Only one reply is played. The rest of the author's refutation is told in words.
        """
        if written and (
            written.mark in BAD or (written.said and verdict != GIVEN_AWAY)
        ):
            verdict = ""
        elif verdict and self._opponent.mates(step.board, 1):
            verdict = ALLOWS_MATE
        written = written or Ply()
        left = step.left
        words = (
            verdict,
            written.annotated if written.main else written.said,
        )
        step = LessonState(
            step.board, None, left, False, words=words, arrows=written.arrows
        )
        if written.main and self._chess.mover(step.board):
            told = written.sequel(is_played=True)
            arrows = written.arrows + written.main.arrows
            after = step._replace(words=(*words, told), arrows=arrows)
            return self._reply(step, written.main.san, after)
        step = step._replace(words=(*words, written.sequel()))
        if is_proved and left and self._chess.mover(step.board):
            moves = self._by_appeal(step.board)
            holds = next(m for m in moves if not self._prover.mates(moves[m], left))
            return self._reply(step, holds, step)
        return step._replace(out_of_moves=is_proved)


def _solved(step: LessonState, *words: str) -> LessonState:
    """Return the step as solved, with these words and those that were kept for the end."""
    return step._replace(
        solved=True, words=(*step.words, *words, *step.later), later=()
    )
