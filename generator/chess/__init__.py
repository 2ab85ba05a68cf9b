"""Chess: its rules on two libraries, its notation, mates, endings and books of puzzles."""
