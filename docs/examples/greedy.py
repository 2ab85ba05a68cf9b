def choose(position):
    for move in position.moves:
        if position.after(move).winner == position.turn:
            return move
    return position.moves
