"""A player from a user's file, which runs in processes of its own."""
