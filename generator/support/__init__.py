"""What every stage may use. Nothing here knows a game."""
