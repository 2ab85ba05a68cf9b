"""Is a script right, and is it the same on every run?"""
