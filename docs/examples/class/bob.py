def choose(position):
    return position.moves[position.moves.index("5")]
