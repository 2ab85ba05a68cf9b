"""A user's player: running it, playing it as a strategy, and grading it or a whole class."""
