"""Collapse the computer's turns, so that only the person's choices are left.

The computer's moves are known in advance, so a script never branches on them. It stops only
to ask for a move or to end the game, and a reply leads from one stop to the next. The tree
knows no language, and holds each prompt once however many lines of play reach it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from generator.game import Game
from generator.game.dialogue import Dialogue, Scene
from generator.game.rules import Rules, State
from generator.strategies.player import Choice, Choose
from generator.support.errors import IfprintError, listed
from generator.support.traversal import DepthFirst


# These two classes are not frozen, because frozen classes are slow to make.
@dataclass(eq=False, repr=False, slots=True)
class Stop:
    """A position that a script shows: a prompt, or with no moves, an ending."""

    state: State
    moves: tuple[str, ...] = ()
    #: For each move, this holds the computer's moves that follow it.
    played: tuple[tuple[str, ...], ...] = ()
    #: For each move, this holds the next prompt, or None if the game ends.
    below: tuple[Stop | None, ...] = ()
    #: For each move, this holds the whole reply. Read it with `Tree.replies`.
    kept: Sequence[Reply] | None = None
    #: This says who answers the prompt.
    mover: str | None = None


@dataclass(eq=False, repr=False, slots=True)
class Reply:
    """All that happens from `state`, just after the person's move, to the next stop."""

    state: State
    played: tuple[str, ...]
    stop: Stop


#: An ending has these replies. A prompt that is still to be expanded has None instead.
ENDED: Sequence[Reply] = ()


class Tree:
    """The collapsed tree of a game. With two people, nothing collapses."""

    def __init__(self, game: Game, computer: str | None, choose: Choose | None) -> None:
        self.game = game
        self.rules = game.rules
        self.computer = computer
        self.choose = choose
        self.dialogue = Dialogue(game, computer)
        self.prompts: dict[State, Stop] = {}
        self._waiting: list[Stop] = []
        self._reply_at: dict[State, Reply] = {}
        self._choices: dict[State, Choice] = {}
        self._played: dict[tuple[str, ...], tuple[str, ...]] = {}

    def grow(self, starts: Sequence[State]) -> list[Reply]:
        """Collapse everything below `starts`, and return the reply at each of them.

        It goes a round at a time, so that the player can choose many moves at once.
        """
        self._make_replies(starts)
        replies = [self._reply_at[state] for state in starts]
        while self._waiting:
            prompts = self._waiting
            self._waiting = []
            self._expand(prompts)
        return replies

    def _expand(self, prompts: list[Stop]) -> None:
        """Make every move at these prompts, and attach the reply to each move."""
        after = [self._make_moves(prompt) for prompt in prompts]
        self._make_replies(state for states in after for state in states)
        for prompt, states in zip(prompts, after):
            self._attach(prompt, [self._reply_at[state] for state in states])

    def _make_moves(self, prompt: Stop) -> list[State]:
        """Give the prompt its moves, and return the state after each."""
        moves = self.rules.moves(prompt.state)
        prompt.moves = tuple(moves)
        return list(moves.values())

    def _make_replies(self, states: Iterable[State]) -> None:
        """Let the computer play on from each state that has no reply yet."""
        new = [state for state in dict.fromkeys(states) if state not in self._reply_at]
        turns = computers_turns(
            self.rules, self.computer, self.choose, new, self._choices
        )
        for start, (played, end) in zip(new, turns):
            stop = self.prompts.get(end) or self._new_stop(end)
            played = self._played.setdefault(played, played)  # Equal tuples are shared.
            self._reply_at[start] = Reply(start, played, stop)

    def _new_stop(self, state: State) -> Stop:
        """Return an ending, or a prompt that the next round will expand."""
        mover = self.rules.mover(state)
        if not mover:
            return Stop(state, kept=ENDED)
        prompt = Stop(state, mover=mover)
        self.prompts[state] = prompt
        self._waiting.append(prompt)
        return prompt

    def _attach(self, prompt: Stop, replies: list[Reply]) -> None:
        prompt.kept = replies
        prompt.played = tuple([reply.played for reply in replies])
        prompt.below = tuple(
            [None if reply.stop.kept is ENDED else reply.stop for reply in replies]
        )

    def replies(self, prompt: Stop) -> Sequence[Reply]:
        """Return the reply to each of the prompt's moves."""
        return prompt.kept or ()

    def branches_of(self, prompt: Stop) -> Iterator[tuple[str, Reply]]:
        """Pair each of the prompt's moves with the reply to it."""
        return zip(prompt.moves, self.replies(prompt))

    def scene(self, stop: Stop) -> Scene:
        """Return what the person sees at a stop."""
        return self.dialogue.scene(stop.state, stop.moves)

    def states_passed(self, reply: Reply) -> list[State]:
        """Return the reply's own state, and the state after each of the computer's moves."""
        states = [reply.state]
        for move in reply.played:
            states.append(self.rules.moves(states[-1])[move])
        return states

    def choices(self, opening: Reply) -> Mapping[State, Choice]:
        """Return the computer's choice wherever it moves below `opening`."""
        replies = [opening]
        for prompt in reversed(walk_prompts([opening]).order):
            replies += self.replies(prompt)
        found: dict[State, Choice] = {}
        for reply in replies:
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
    """Yield, for each start, all that the computer plays and the state that it leaves.

    `choices` holds the moves that are known, and gains the new ones.
    """
    states = starts
    while choose:
        turns = [s for s in states if s not in choices and rules.mover(s) == computer]
        if not turns:
            break
        chosen = choose(turns)
        choices.update(zip(turns, chosen))
        states = list(dict.fromkeys([state for _, state in chosen]))
    for state in starts:
        moves = []
        while choice := choices.get(state):
            move, state = choice
            moves.append(move)
            if len(moves) > len(choices):
                raise IfprintError(
                    f"{rules.spec}: the computer would move for ever"
                    f" ({listed(moves[:6]):.100}, ...), which no script can print; give"
                    " a --horizon"
                )
        yield tuple(moves), state


def walk_prompts(replies: Iterable[Reply]) -> DepthFirst[Stop]:
    """Walk, depth first, through all the prompts that `replies` lead to."""
    roots = [reply.stop for reply in replies if reply.stop.moves]
    return DepthFirst(roots, lambda prompt: filter(None, prompt.below))
