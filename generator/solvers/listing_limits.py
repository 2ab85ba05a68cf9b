"""The limits on a listing, which refuse a game that is too big as early as they can."""

from __future__ import annotations

from generator.game.rules import Rules, State
from generator.game.sizes import count_at_least, count_by_long_walks, shows_dice
from generator.solvers.graph import PART_OF_IT, too_big_for_dice, too_many_states
from generator.support import limits, progress
from generator.support.errors import TooMany
from generator.support.memory import MemoryGuard, StateWeigher

#: One state in this many is weighed, and stands for the others.
SAMPLE = 64
#: After this many states have been listed, the number of the rest is estimated.
GLANCE = 20_000
#: An estimate of this many times the limit ends the listing.
HOPELESS = 2
#: A listing that is estimated at more states than this is announced.
LONG_LISTING = 100_000
#: The size of a game with dice is estimated from this many steps of random play.
DICE_STEPS = 100_000
#: The size of a solitaire is estimated from this many steps of random play.
SOLITAIRE_STEPS = 30_000

NO_LISTING = (
    "--max-states lifts this limit, and a game with no dice needs no listing under --quick or"
    " --strategy proof"
)


def flags_for_a_search(rules: Rules) -> str:
    """Name the flags that skip the listing. The script of a score always needs it."""
    if rules.goal.is_alone and not rules.goal.has_solutions:
        return "solve --quick"
    return "solve --quick, or --strategy proof,"


class ListingLimits:
    """The limits on one listing's states, moves and memory. Each check raises TooMany."""

    def __init__(self, rules: Rules, max_states: int | None) -> None:
        self._rules = rules
        self.most_states = max_states or limits.PLAIN_STATES
        #: A user who gives --max-states lifts every other limit.
        self.are_default = not max_states
        self.has_dice = False
        self._weight = 0
        self._states_weighed = 0
        self._scales = StateWeigher()
        self._scales.weigh(rules.start)
        self._guard = MemoryGuard(
            f"listing {rules.spec}", NO_LISTING, limits.PLAIN_MEGABYTES
        )

    def note_dice(self) -> None:
        """Switch to the limit for a game with dice."""
        self.has_dice = True
        if self.are_default:
            self.most_states = limits.DICE_STATES // self._rules.price

    def too_many(self) -> TooMany:
        """Return the refusal of a game that has more states than the limit."""
        if self.has_dice:
            return too_big_for_dice(self._rules, self.most_states)
        return too_many_states(self._rules, self.most_states)

    def check_known_size(self) -> None:
        """Refuse a game that is known to be too big before any of it is listed."""
        rules = self._rules
        if rules.extent().exceeds(self.most_states) and shows_dice(rules):
            self.note_dice()
        if rules.extent().exceeds(self.most_states):
            raise self.too_many()
        if self.are_default and rules.extent().least_moves > limits.PLAIN_MOVES:
            raise TooMany(
                f"{rules.spec} has over {limits.PLAIN_MOVES:,} moves to list; {PART_OF_IT}"
            )

    def check_estimate(self) -> None:
        """Refuse a game that random play shows to be too big, and announce a long listing."""
        rules = self._rules
        if self.has_dice:
            if count_by_long_walks(rules, DICE_STEPS) > self.most_states:
                raise too_big_for_dice(rules, self.most_states, is_sure=False)
            return
        if rules.goal.has_solutions:
            count = count_by_long_walks(rules, SOLITAIRE_STEPS)
        else:
            count = count_at_least(rules)
        if count > HOPELESS * self.most_states:
            raise too_many_states(rules, self.most_states)
        if count > LONG_LISTING:
            progress.note(
                f"listing up to {self.most_states:,} states of {rules.spec}, which may take"
                f" a while; {flags_for_a_search(rules)} skips that"
            )

    def check_memory(self, sample: State, moves: int, listed: int, found: int) -> None:
        """Refuse a listing that grows too heavy, judging by one state and its moves."""
        # States are made long before they are listed, so all that are found count.
        new_states = found - self._states_weighed
        self._states_weighed = found
        self._weight += SAMPLE * moves + new_states * self._scales.weigh(sample)
        if self._weight > limits.PLAIN_WEIGHT:
            raise TooMany(
                f"the states of {self._rules.spec} and their moves have over"
                f" {limits.PLAIN_WEIGHT:,} parts to list; {PART_OF_IT}; {NO_LISTING}"
            )
        if not listed % (64 * SAMPLE):
            self._guard.check()
