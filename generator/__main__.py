"""`python -m generator` runs the command line."""

from generator.cli.main import run

run()
