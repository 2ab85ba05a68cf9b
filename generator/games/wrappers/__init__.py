"""Games that wrap a game, so that every command has them."""
