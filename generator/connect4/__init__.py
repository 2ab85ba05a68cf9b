"""`shortest` for 7x6 Connect Four, which is too big for sums over every state."""
