"""Advise the player of a guessing game, and review the game so far, for `explain`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from generator.game.positions import find_position
from generator.game.rules import Rules
from generator.game.values import Value
from generator.guessing.history import History, history_of
from generator.guessing.review import judge
from generator.guessing.rules import NAMED, Asked, GuessingRules
from generator.reports.explanation import Explanation, MoveFigures, PlayedMove
from generator.solvers.analysis import Analysis, analyse
from generator.solvers.solver import Solver
from generator.support.errors import amount, counted, listed
from generator.support.report import NOT_IN_JSON, Block, Table, if_known

NO_LINE = "for a guessing game, explain does not make the script"


@dataclass(frozen=True)
class RatedMove(MoveFigures):
    """These figures rate a question or, where one waits, an answer to it."""

    could_be_secret: bool = False
    #: An answer leaves so many secrets.
    left: int | None = None


@dataclass(frozen=True)
class ReviewedMove(PlayedMove):
    """This is a question or an answer of the game so far."""

    #: So many secrets were left after a question's answer.
    left: int | None = None
    answer: str | None = None


@dataclass(frozen=True)
class Advice(Explanation):
    """This is the result of `explain` for a guessing game."""

    moves: tuple[RatedMove, ...]
    played: tuple[ReviewedMove, ...] = ()
    #: These secrets fit the answers so far.
    secrets: tuple[str, ...] = ()
    #: This is true once no question is left to ask, not even one that names the secret.
    finished: bool = False
    #: This tells whether a question is a guess, which may be the secret itself.
    names_secrets: bool = field(default=False, metadata=NOT_IN_JSON)
    #: So many questions have been asked, with those of `--start`.
    asked: int = field(default=0, metadata=NOT_IN_JSON)
    #: The game itself allows so many, if it has a limit.
    tries: int | None = field(default=None, metadata=NOT_IN_JSON)

    @property
    def _noun(self) -> str:
        return "guess" if self.names_secrets else "question"

    def blocks(self) -> Iterator[Block]:
        yield from self._review()
        yield self._what_is_left()
        needed = self.asked if self.finished else self.asked + 1
        if self.tries and needed > self.tries:
            yield f"That is past the {self.tries} guesses that the game allows."
        if self.turn == "X":
            yield self._table_of_questions()
            yield f"* Best {self._noun}: {self.chosen}\n{self._what_a_mean_is()}"
        elif self.turn == "O":
            yield f"Your answer comes next: {self.board}"
            yield self._table_of_answers()
            yield f"It takes {self.verdict}. {self._what_a_mean_is()}"

    def _review(self) -> Iterator[Block]:
        """Yield the table of the questions so far, with what each of them cost."""
        questions = [played for played in self.played if played.side == "X"]
        rows = [
            (
                number,
                played.move,
                played.answer,
                if_known(amount, played.left),
                "?" if played.gives_away is None else _cost(played.gives_away),
                listed(played.best) if played.gives_away else None,
            )
            for number, played in enumerate(questions, self.asked - len(questions) + 1)
        ]
        yield Table((">", self._noun, "answer", ">left", ">cost", "better"), rows)
        notes = []
        if any(played.gives_away is not None for played in questions):
            notes.append(
                f"The cost is how much a {self._noun} added to the mean count, against"
                " the best that was found."
            )
        if any(played.gives_away is None for played in questions):
            notes.append(
                f"? A cost is left out where the best {self._noun} takes long to find."
            )
        yield "\n".join(notes)

    def _what_is_left(self) -> str:
        count = len(self.secrets)
        if self.turn is None:
            found = f"It is {' or '.join(self.secrets)}."
            if not self.finished:
                return f"{found} Naming it is guess {self.asked + 1}."
            if self.names_secrets:
                return f"{found} It was found with guess {self.asked}."
            return f"{found} That took {counted(self.asked, 'question')}."
        more = f", and {count - NAMED:,} more" if count > NAMED else ""
        verb = "is" if count == 1 else "are"
        return f"{count:,} {verb} left: {listed(self.secrets[:NAMED])}{more}"

    def _table_of_questions(self) -> Table:
        rows = [
            (
                "*" if move.chosen else "",
                move.move,
                if_known(_mean, move.worth),
                "yes" if move.could_be_secret else "no" if self.names_secrets else None,
            )
            for move in self.moves
        ]
        return Table(("", self._noun, ">mean", "could be the secret"), rows)

    def _table_of_answers(self) -> Table:
        rows = [
            (move.move, if_known(amount, move.left), if_known(_mean, move.worth))
            for move in self.moves
        ]
        return Table(("answer", ">left", ">mean"), rows)

    def _what_a_mean_is(self) -> str:
        so_far = f", with the {self.asked} so far" if self.asked else ""
        return f"A mean counts every {self._noun} of the game{so_far}."


def _usual_tries(rules: Rules) -> int | None:
    """Return the game's own limit on guesses, unless `--tries` has set another."""
    if isinstance(rules, GuessingRules) and not rules.tries:
        return rules.table.usual_tries
    return None


def _mean(worth: float) -> str:
    return f"{-worth:.3f}"


def _cost(questions: float) -> str:
    return "<0.001" if 0 < questions < 0.001 else f"{questions:.3f}"


def advise(
    analysis: Analysis, moves: str | Sequence[str] | None, board: str | None
) -> Advice:
    """Rate the questions after a game so far, and review that game."""
    if board is not None:
        find_position(analysis.game, moves, board)  # It says why there is no board.
    history = history_of(analysis.game, moves)
    game = history.game
    goal = game.rules.goal
    solver = analyse(game, analysis.max_states, analysis.quick).solver
    # The review comes first, so that of equal questions the script's own is chosen.
    played = tuple(_reviewed(history, solver))
    state = history.state
    turn = None if history.has_named_the_secret() else game.rules.mover(state)
    rated = _rated(history, solver, turn)
    chosen = next((move for move in rated if move.chosen), None)
    [value] = solver.values([state])
    if chosen and chosen.worth is not None:
        value = Value(chosen.worth)
    return Advice(
        board=game.show(state),
        turn=turn,
        computer="X",
        value=goal.leader(value.worth),
        score=None,
        moves=rated,
        chosen=chosen.move if chosen else None,
        rule=goal.reports.reason("X", value) if chosen else None,
        line=None,
        no_line=NO_LINE,
        tries=_usual_tries(game.rules),
        verdict=goal.reports.value(value, game.words) if turn else game.ended(state),
        sides=game.words.sides,
        worth=value.worth,
        played=played,
        goal=goal,
        secrets=history.secrets_left(state),
        finished=not rated,
        names_secrets=history.names_secrets,
        asked=len(state.answers) + (0 if state.question is None else 1),
    )


def _reviewed(history: History, solver: Solver) -> Iterator[ReviewedMove]:
    """Yield each move so far. An answer is nobody's choice, so it gives nothing away."""
    answers = {step.before: step for step in history.steps}
    for step in history.steps:
        if step.before.question is not None:
            yield ReviewedMove(step.move, "O", gives_away=0.0)
            continue
        answer = answers.get(step.after)
        count = len(history.secrets_left((answer or step).after))
        # While a question waits, its answer is known only if one secret is left.
        left = count if answer or count == 1 else None
        gives_away, best = judge(history, step, solver) or (None, ())
        mistake = f"costs {_cost(gives_away)} on average" if gives_away else None
        yield ReviewedMove(
            move=step.move,
            side="X",
            gives_away=gives_away,
            best=best,
            mistake=mistake,
            left=left,
            answer=answer.move if answer else None,
        )


def _rated(history: History, solver: Solver, turn: str | None) -> tuple[RatedMove, ...]:
    """Return the best few questions, the answers to a waiting one, or the last guess."""
    state = history.state
    secrets = history.secrets_left(state)
    moves: dict[str, Asked] = {}
    if turn:
        moves = dict(solver.moves_to_explain(state))
    elif history.names_secrets and not history.has_named_the_secret():
        moves = dict.fromkeys(secrets, state)
    values = dict(zip(moves, solver.values(list(moves.values()))))
    game = history.game
    goal = game.rules.goal
    order = list(moves)
    chosen = None
    if turn == "X" and goal.is_for_the_worst:
        [chosen] = solver.moves_to_rate(state, quick=True)
    elif turn != "O" and moves:
        order.sort(key=lambda move: -values[move].worth)
        chosen = order[0]
    could_be_secret = history.names_secrets and turn != "O"
    return tuple(
        RatedMove(
            move=move,
            value=goal.leader(values[move].worth),
            moves_to_end=None,
            score=None,
            basis=None,
            win_chance=None,
            lines=None,
            chosen=move == chosen,
            verdict=goal.reports.value(values[move], game.words),
            worth=values[move].worth,
            could_be_secret=could_be_secret and move in secrets,
            left=len(history.secrets_left(moves[move])) if turn == "O" else None,
        )
        for move in order
    )
