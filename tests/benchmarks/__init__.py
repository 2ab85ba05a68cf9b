"""`make bench`: each speed as a ratio to a yardstick that is timed in the same run."""
