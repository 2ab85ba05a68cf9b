def sow(own, other, pit):
    """Each side is its pits and then its store. Gives both, and whether to go again."""
    store = len(own) - 1
    ring = [*own, *other[:-1]]
    seeds, ring[pit] = ring[pit], 0
    for _ in range(seeds):
        pit = (pit + 1) % len(ring)
        ring[pit] += 1
    facing = 2 * store - pit
    if pit < store and ring[pit] == 1 and ring[facing]:
        ring[store] += ring[pit] + ring[facing]
        ring[pit] = ring[facing] = 0
    return tuple(ring[: store + 1]), (*ring[store + 1 :], other[-1]), pit == store
