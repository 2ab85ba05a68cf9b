"""Ways to present a game: with a coach, as a puzzle, at levels, or in a book."""
