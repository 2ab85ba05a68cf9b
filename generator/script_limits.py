"""How big a plan's script may be, and the refusal of one that is bigger."""

from __future__ import annotations

from generator.plan import Plan
from generator.solvers.analysis import UNSEARCHABLE
from generator.solvers.graph import PART_OF_IT, too_many_states
from generator.solvers.solver import Solver
from generator.support.errors import TooLong, amount
from generator.support.limits import LINES, PLAIN_MEGABYTES, PLAIN_STATES
from generator.support.memory import MemoryGuard

#: No disk holds this many lines, so no --max-lines is suggested.
HOPELESS_LINES = 10**10
#: A proof is worked out to a script of this many branches, just to learn one of its moves.
PROVED_BRANCHES = 5_000


def most_branches(plan: Plan) -> float:
    """Return the most branches that a plan's tree may have.

    This bound only saves memory. The limit on lines is what holds the exact length.
    """
    if plan.live and plan.strategy.needs == "proofs":
        return PROVED_BRANCHES
    if plan.is_hurried:
        return Solver.collapsible
    return max(plan.max_lines, LINES) // plan.language.branch_lines


def require_hope(plan: Plan) -> None:
    """Refuse at once what is sure to be refused later."""
    rules = plan.game.rules
    needs = plan.strategy.needs
    is_bounded = plan.analysis.horizon or plan.analysis.max_states
    if not plan.computer:
        if rules.extent().exceeds(int(min(most_branches(plan), HOPELESS_LINES)) // 2):
            raise too_long(plan, None)
    elif needs == "values":
        room = most_branches(plan)
        if plan.strategy.perfect and rules.extent().least_branches > room:
            raise too_long(plan, None)
        plan.analysis.solver.require_script(plan.computer, plan.max_lines)
    elif needs == "rules" and not is_bounded and rules.extent().exceeds(UNSEARCHABLE):
        raise too_many_states(rules, PLAIN_STATES)


def memory_guard(plan: Plan) -> MemoryGuard | None:
    """Return a guard on memory if nothing has shown the game to be finite, and else None."""
    analysis = plan.analysis
    rules = plan.game.rules
    is_solved = plan.computer and plan.strategy.perfect and not plan.recipe.lookahead
    if (
        is_solved
        or analysis.horizon
        or analysis.max_states
        or rules.extent().most_states
    ):
        return None
    advice = "a short --horizon takes a part of it, and --max-states lifts this limit"
    return MemoryGuard(f"the script of {rules.spec}", advice, PLAIN_MEGABYTES)


def too_long(plan: Plan, lines: int | None) -> TooLong:
    """Return the refusal of a script of so many lines, or of too many if `lines` is None."""
    recipe = plan.recipe
    limit = f"the limit of {plan.max_lines:,}"
    if lines is None:
        size = f"more lines than {limit}"
        advice = [PART_OF_IT, "--max-lines lifts it"]
    else:
        size = f"{amount(lines)} lines, past {limit}"
        if recipe.template:
            # A user's template may give a step any number of lines.
            size = f"about {size}"
        advice = [f"--max-lines {lines} fits"] if lines < HOPELESS_LINES else []
    if recipe.strategy in ("averaged", "most-wins", "shortest") and plan.computer:
        if not plan.shares:
            advice.append("--strategy shortest --layout shared is the shortest form")
    elif recipe.layout == "nested":
        advice.append("--layout shared is shorter")
    if not plan.language.packs:
        advice.append("-o FILE.pyz has a higher limit, and starts at once")
    return TooLong("; ".join([f"the script would have {size}", *advice]))
