"""The `verify` command, which judges a script by the rules of its game."""
