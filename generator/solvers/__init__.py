"""The solvers, which find values and lengths by listing, by search or by iteration."""
