"""Guessing games: the person thinks of a secret, and the computer asks. It needs numpy."""
