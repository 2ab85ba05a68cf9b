"""This package runs a player from a user's file, in a process of its own."""
