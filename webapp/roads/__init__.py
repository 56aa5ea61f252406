"""Road network and ward imports, survey coverage, and location history."""
