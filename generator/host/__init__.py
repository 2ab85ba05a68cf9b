"""The inside of a player's process. It needs games alone, and so starts quickly."""
