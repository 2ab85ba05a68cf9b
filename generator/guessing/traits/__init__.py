"""Make identification keys from tables of traits."""
