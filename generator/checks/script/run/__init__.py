"""Building and running a script."""
