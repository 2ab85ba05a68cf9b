"""Chess, with the rules of the optional package `cozy-chess-py`."""
