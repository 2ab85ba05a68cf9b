"""A search for a proof, which gives values without lengths in a game too big to list."""
