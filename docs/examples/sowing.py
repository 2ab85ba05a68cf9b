from typing import NamedTuple


class Sown(NamedTuple):
    own: tuple[int, ...]
    other: tuple[int, ...]
    #: The last seed fell in the store, so the side moves again.
    again: bool
    #: A capture put this many seeds in the store.
    captured: int


def sow(own, other, pit):
    """Sow the seeds of a pit. Each side is its pits and then its store."""
    store = len(own) - 1
    ring = [*own, *other[:-1]]
    seeds, ring[pit] = ring[pit], 0
    for _ in range(seeds):
        pit = (pit + 1) % len(ring)
        ring[pit] += 1
    facing = 2 * store - pit
    captured = 0
    if pit < store and ring[pit] == 1 and ring[facing]:
        captured = ring[pit] + ring[facing]
        ring[store] += captured
        ring[pit] = ring[facing] = 0
    own = tuple(ring[: store + 1])
    other = (*ring[store + 1 :], other[-1])
    return Sown(own, other, pit == store, captured)
