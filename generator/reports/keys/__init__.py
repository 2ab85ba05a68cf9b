"""A guessing game is printed as a key: in couplets, as a page or as a picture."""
