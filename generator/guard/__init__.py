"""Fresh Python processes, which the system can limit and stop. Users' files run in them."""
