"""`diff`: a script against another."""
