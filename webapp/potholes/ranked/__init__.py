"""The ranked table of potholes, and the data derived from it."""
