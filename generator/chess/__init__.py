"""This package holds chess: its rules, notation, mates, endings and books of puzzles."""
