"""`check`: a recipe against itself, in other surroundings."""
