"""Checks on a script as it is on disk. None shares code with what wrote it."""
