"""The solver for games with dice, which runs expectiminimax over a listing.

Only a game with dice loads this package, and numpy with it.
"""
