"""Reading and running a script, and the walk through it that every check shares."""
