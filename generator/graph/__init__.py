"""Every state of a game, once."""
