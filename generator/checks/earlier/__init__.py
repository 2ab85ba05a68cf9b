"""What the checks need in order to read the scripts of earlier formats."""
