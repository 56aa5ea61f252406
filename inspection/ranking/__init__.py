"""Rank potholes by multi-criteria decision making (MCDM), and explain the scores."""
