"""Judging what a script says and does."""
