"""This is the command line. Nothing else in the package prints or exits."""
