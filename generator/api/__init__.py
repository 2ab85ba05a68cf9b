"""One module for each command, named after the function that it gives."""
