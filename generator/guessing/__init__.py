"""In a guessing game, a person thinks of a secret and the computer asks. It needs numpy."""
