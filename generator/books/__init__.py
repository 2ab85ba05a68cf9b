"""A file of chess puzzles, as one game whose first move picks the puzzle."""
