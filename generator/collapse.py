"""Collapse the computer's turns, so that only the human's choices are left.

The result knows no language, and holds each prompt once however many lines of play
reach it. It holds no text either: a giant's would not fit in memory.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, TypeVar

from generator.game import Game, dialogue
from generator.game.dialogue import Dialogue, Scene
from generator.game.rules import Rules, State, most_moves
from generator.game.values import CHANCE
from generator.game.wrappers import moves_left, position_of
from generator.presenting.coach import Advice
from generator.strategies.player import Choice, Choose
from generator.support import progress
from generator.support.errors import IfprintError, TooLong, listed
from generator.support.memory import MemoryGuard
from generator.support.traversal import DepthFirst

T = TypeVar("T")

BATCH_BRANCHES = 400_000
LARGE_BRANCHES = 250_000
# Past this many branches, a prompt keeps only what is needed to make its replies again.
KEPT_BRANCHES = 1_600_000


# These are many, and not frozen because frozen classes are slow to make.
@dataclass(eq=False, repr=False, slots=True)
class Stop:
    """A position that a script shows: a prompt, or with no moves, an ending."""

    state: State
    moves: tuple[str, ...] = ()
    #: After each move: what the computer plays, and the next prompt if there is one.
    played: tuple[tuple[str, ...], ...] = ()
    below: tuple[Stop | None, ...] = ()
    #: Its replies, in a tree that is small enough to keep them.
    kept: Sequence[Reply] | None = None
    #: The weight of each move, where the dice answer and not the person.
    odds: tuple[int, ...] | None = None


@dataclass(eq=False, repr=False, slots=True)
class Reply:
    """All that happens from `state`, just after the human's move, to the next stop."""

    state: State
    played: tuple[str, ...]
    stop: Stop


#: Marks a stop as an ending. A prompt whose replies are not made yet has None instead.
ENDED: Sequence[Reply] = ()


class Outgrown(TooLong):
    """The tree has more branches than it was allowed."""


class Tree:
    """The collapsed tree of a game. With two people, nothing collapses."""

    def __init__(
        self,
        game: Game,
        computer: str | None,
        choose: Choose | None,
        most_branches: float,
    ) -> None:
        self.game, self.computer, self.choose = game, computer, choose
        self.dialogue = Dialogue(game, computer)
        self.rules = game.rules
        self.has_throws = False
        self.prompts: dict[State, Stop] = {}
        self.branches, self._most_branches = 0, most_branches
        #: Each list of moves that a prompt offers.
        self.menus: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._tuples: dict[Any, Any] = {}
        self._recent: dict[State, Reply] = {}
        self._choices: dict[State, Choice] = {}
        self._waiting: list[Stop] = []
        #: Called once, when the tree passes LARGE_BRANCHES.
        self.when_large: Callable[[], None] = lambda: None
        #: With a coach, its advice in a prompt's state.
        self.advice: Callable[[State], Advice] | None = None

    def grow(
        self, starts: Sequence[State], guard: MemoryGuard | None = None
    ) -> list[Reply]:
        """Collapse everything below `starts`, and give the reply to each.

        It goes a round at a time, so that the player can choose many moves at once.
        """
        self._reply_to(starts)
        replies = [self._recent[state] for state in starts]
        rounds: set[frozenset[State]] = set()
        while prompts := self._waiting:
            # If the same positions come up in two rounds, they will until the horizon. Each
            # round adds a branch, so a horizon that is far enough off is sure not to fit.
            if (
                moves_left(self.rules, prompts[0].state) or 0
            ) > 2 * self._most_branches:
                positions = frozenset(
                    position_of(self.rules, prompt.state) for prompt in prompts
                )
                if positions in rounds:
                    raise Outgrown
                rounds.add(positions)
            self._waiting = []
            self._require_room(prompts)
            for batch in self._batches(prompts, guard):
                self._reply_to(s for _, states in batch for s in states)
                for stop, states in batch:
                    self._attach(stop, [self._recent[state] for state in states])
                if len(self._recent) > KEPT_BRANCHES:
                    self._recent, self._choices = {}, {}
        self._recent, self._choices = {}, {}
        if self.has_throws:
            _require_a_stop(self.rules, self.prompts.values())
        return replies

    def _require_room(self, prompts: list[Stop]) -> None:
        """Counting a round's moves is much quicker than making them."""
        width, room = self.rules.width, self._most_branches - self.branches
        if len(prompts) * width(prompts[0].state) > room:
            widths = (width(prompt.state) for prompt in prompts)
            if any(total > room for total in accumulate(widths)):
                raise Outgrown

    def _batches(
        self, prompts: list[Stop], guard: MemoryGuard | None
    ) -> Iterator[list[tuple[Stop, list[State]]]]:
        batch, first = [], self.branches
        for done, stop in enumerate(prompts):
            # The last move of all needs no reply.
            last = most_moves(self.rules, stop.state) == 1
            options = {} if last else self.rules.moves(stop.state)
            moves = self.rules.move_names(stop.state) if last else tuple(options)
            stop.moves = self.menus.setdefault(moves, moves)
            if stop.odds is not None:
                stop.odds = self._once(self.rules.odds(stop.state) or (1,) * len(moves))
                self.has_throws = True
            self.branches += len(moves)
            if self.branches > self._most_branches:
                raise Outgrown
            if self.branches - len(moves) <= LARGE_BRANCHES < self.branches:
                self.when_large()
            if guard and self.branches // 64 > (self.branches - len(moves)) // 64:
                guard.check()
            if last:
                stop.played = self._once(((),) * len(moves))
                stop.below = self._once((None,) * len(moves))
            else:
                batch.append((stop, list(options.values())))
            if self.branches - first > BATCH_BRANCHES:
                yield batch
                batch, first = [], self.branches
            if not done % 1024:
                progress.report("collapsing", self.branches, "branches")
        yield batch

    def _once(self, value: T) -> T:
        """One object for equal tuples, of which a giant has millions."""
        shared: T = self._tuples.setdefault(value, value)
        return shared

    def _attach(self, stop: Stop, replies: list[Reply]) -> None:
        stop.played = self._once(tuple([reply.played for reply in replies]))
        stop.below = tuple(
            [r.stop if r.stop.kept is not ENDED else None for r in replies]
        )
        if self.branches <= KEPT_BRANCHES:
            stop.kept = replies

    def _reply_to(self, states: Iterable[State]) -> None:
        """Make the replies that are new, and queue the prompts that are."""
        rules, recent = self.rules, self._recent
        new = [state for state in dict.fromkeys(states) if state not in recent]
        turns = computers_turns(rules, self.computer, self.choose, new, self._choices)
        for start, (moves, state) in zip(new, turns):
            stop = self.prompts.get(state)
            if stop is None:
                mover = rules.mover(state)
                stop = Stop(state, odds=() if mover == CHANCE else None)
                if mover:
                    self.prompts[state] = stop
                    self._waiting.append(stop)
                else:
                    stop.kept = ENDED
            recent[start] = Reply(start, self._once(moves), stop)

    def said(self, reply: Reply) -> str:
        return self.dialogue.announce(reply.state, reply.played)

    @property
    def is_talkative(self) -> bool:
        """Whether `told` can give anything."""
        return bool(self.advice or self.game.words.has_says)

    def told(self, prompt: Stop, move: str) -> str:
        """What comes between an answer and the computer's moves."""
        return dialogue.as_lines(
            [self.game.says(prompt.state, move), self.mistake(prompt, move)]
        )

    def mistake(self, prompt: Stop, move: str) -> str:
        if not self.advice:
            return ""
        best, losses = self.advice(prompt.state)
        return dialogue.mistake(losses.get(move), best)

    def best(self, prompt: Stop) -> str:
        return dialogue.best(self.advice(prompt.state).best) if self.advice else ""

    def replies(self, prompt: Stop) -> Sequence[Reply]:
        """The reply to each of `prompt.moves`."""
        if prompt.kept is not None:
            return prompt.kept
        moves, replies = self.rules.moves, []
        starts = moves(prompt.state).values()
        for start, played, stop in zip(starts, prompt.played, prompt.below):
            if stop is None:
                state = start
                for move in played:
                    state = moves(state)[move]
                stop = Stop(state, kept=ENDED)
            replies.append(Reply(start, played, stop))
        return replies

    def branches_of(self, prompt: Stop) -> Iterator[tuple[str, Reply]]:
        return zip(prompt.moves, self.replies(prompt))

    def scene(self, stop: Stop) -> Scene:
        return self.dialogue.scene(stop.state, stop.moves)

    def states_passed(self, reply: Reply) -> list[State]:
        """From the reply's own state to its stop's, with the computer's moves between."""
        states = [reply.state]
        for move in reply.played:
            states.append(self.rules.moves(states[-1])[move])
        return states

    def choices(self, opening: Reply) -> Mapping[State, Choice]:
        """The computer's choice wherever it moves below `opening`."""
        found: dict[State, Choice] = {}
        prompts = walk_prompts([opening]).order
        for reply in opening, *(r for p in reversed(prompts) for r in self.replies(p)):
            states = self.states_passed(reply)
            found.update(zip(states, zip(reply.played, states[1:])))
        return found


def computers_turns(
    rules: Rules,
    computer: str | None,
    choose: Choose | None,
    starts: Sequence[State],
    choices: dict[State, Choice],
) -> Iterator[tuple[tuple[str, ...], State]]:
    """From each of `starts`: all that the computer plays, and the state that it leaves.

    `choices` holds the moves that are known, and gains the new ones.
    """
    turns = starts
    while choose and (
        turns := [s for s in turns if s not in choices and rules.mover(s) == computer]
    ):
        chosen = choose(turns)
        choices.update(zip(turns, chosen))
        turns = list(dict.fromkeys([state for _, state in chosen]))
    for state in starts:
        moves = []
        while choice := choices.get(state):
            moves.append(choice[0])
            state = choice[1]
            if len(moves) > len(choices):
                raise IfprintError(
                    f"{rules.spec}: the computer would move for ever"
                    f" ({listed(moves[:6]):.100}, ...), which no script can print; give"
                    " a --horizon"
                )
        yield tuple(moves), state


def _require_a_stop(rules: Rules, prompts: Iterable[Stop]) -> None:
    """Refuse a throw that can lead neither to an ending nor to the person's turn."""
    throws = [prompt for prompt in prompts if prompt.odds]
    inner = {
        throw for throw in throws if all(stop and stop.odds for stop in throw.below)
    }
    parents: dict[Stop | None, list[Stop]] = {}
    for throw in inner:
        for stop in throw.below:
            parents.setdefault(stop, []).append(throw)
    ways_out = [stop for stop in parents if stop not in inner]
    inner.difference_update(DepthFirst(ways_out, lambda s: parents.get(s, ())).order)
    if inner:
        raise IfprintError(
            f"{rules.spec}: the computer would go on throwing for ever, which no script"
            " can print; give a --horizon"
        )


def walk_prompts(replies: Iterable[Reply]) -> DepthFirst[Stop]:
    """The prompts that `replies` lead to."""
    roots = [reply.stop for reply in replies if reply.stop.moves]
    return DepthFirst(roots, lambda prompt: filter(None, prompt.below))
