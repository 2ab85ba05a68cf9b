"""Check a user's game, and give it the same parts as any other game."""
