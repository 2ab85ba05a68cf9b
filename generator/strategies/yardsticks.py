"""Players to measure others by. Each picks evenly among the moves that it gives."""

from __future__ import annotations

from generator.game.rules import OTHER, Moves, Rules, State


def wins_at_once(rules: Rules, side: str, child: State) -> bool:
    return not rules.mover(child) and rules.winner(child) == side


def casual_moves(rules: Rules, state: State) -> Moves:
    """A move that wins at once. Else one that does not lose at once, and after which the
    other side cannot win at once. Else any."""
    moves, side = rules.moves(state), rules.turn(state)
    other = OTHER[side]

    def is_safe(child: State) -> bool:
        mover = rules.mover(child)
        if mover == other:
            return not any(
                wins_at_once(rules, other, reply) for reply in rules.children(child)
            )
        return bool(mover) or rules.winner(child) != other

    wins = {move: to for move, to in moves.items() if wins_at_once(rules, side, to)}
    return wins or {move: to for move, to in moves.items() if is_safe(to)} or moves
