"""Values without lengths, for a game too big to list: a search for a proof."""
