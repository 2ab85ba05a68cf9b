"""Games with something hidden: what each side knows, an equilibrium, and its script."""
