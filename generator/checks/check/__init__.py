"""The `check` command, which compares a recipe's script with itself in other surroundings."""
