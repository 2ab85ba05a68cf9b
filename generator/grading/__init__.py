"""This package grades a player, or a whole class, against perfect play or a reference."""
