"""Liar's dice, with no wild face.

`liars_dice.py:4,2,1` has dice with four faces, of which X has two and O has one.
"""

from collections import Counter
from itertools import product
from typing import NamedTuple

OTHER = {"X": "O", "O": "X"}


class Table(NamedTuple):
    hands: tuple = ()  # X's dice are thrown first, and then O's.
    bid: int = -1  # This is the place of the last bid among all bids.
    mover: str = "X"
    doubted: bool = False


class LiarsDice:
    name = "Liar's dice"
    intro = (
        "Each side throws in secret. The bid 2x3 claims that at least two of all the dice\n"
        "show a 3. Raise the bid, by its count or else by its face, or say liar.\n"
        "Then the dice are shown, and the bidder wins if the bid is true."
    )
    hidden = True  # A side knows only what it is shown and told.
    list_moves = True
    start = Table()

    def __init__(self, faces=6, x_dice=1, o_dice=1):
        pips = range(1, faces + 1)
        counts = range(1, x_dice + o_dice + 1)
        self.throws = [ways_to_throw(x_dice, pips), ways_to_throw(o_dice, pips)]
        self.bids = [f"{count}x{face}" for count in counts for face in pips]

    def turn(self, table):
        return table.mover if len(table.hands) == 2 else "chance"

    def odds(self, table):
        return self.throws[len(table.hands)]

    def moves(self, table):
        if self.turn(table) == "chance":
            return {hand: Table((*table.hands, hand)) for hand in self.odds(table)}
        if table.doubted:
            return {}
        other = OTHER[table.mover]
        higher = range(table.bid + 1, len(self.bids))
        moves = {self.bids[bid]: Table(table.hands, bid, other) for bid in higher}
        if table.bid >= 0:
            moves["liar"] = Table(table.hands, table.bid, other, doubted=True)
        return moves

    def winner(self, table):
        bidder = table.mover  # The turn has passed back from the side that doubted.
        count, face = self.bids[table.bid].split("x")
        dice = "-".join(table.hands).split("-")
        return bidder if dice.count(face) >= int(count) else OTHER[bidder]

    def says(self, table, move):
        """Announce each bid to both sides, and keep quiet about the throws."""
        side = self.turn(table)
        return None if side == "chance" else f"{side} says {move}."

    def show(self, table):
        if self.turn(table) == "chance":
            return "The dice are shaken."
        x, o = table.hands
        return f"X threw {x}, and O threw {o}."

    def show_to(self, table, side):
        """Show a side its own dice, and all the dice once a bid is doubted."""
        if self.turn(table) == "chance" or table.doubted:
            return self.show(table)
        x, o = table.hands
        return f"You threw {x if side == 'X' else o}."


def ways_to_throw(dice, pips):
    """Count the ways to throw each hand, such as 1-3."""
    throws = product(pips, repeat=dice)
    return Counter("-".join(map(str, sorted(throw))) for throw in throws)


game = LiarsDice
