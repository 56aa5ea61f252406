"""The REST API of the jobs app."""
