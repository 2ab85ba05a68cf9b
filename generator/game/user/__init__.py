"""A user's game, checked and given the same three parts as any other."""
