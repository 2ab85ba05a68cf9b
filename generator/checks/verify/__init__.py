"""`verify`: a script against the rules of its game."""
