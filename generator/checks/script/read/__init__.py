"""Reading a script into an outline, without running it."""
