"""Values and lengths, by listing, by search, from tables or from an outside solver."""
