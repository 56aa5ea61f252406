"""The REST API of the roads app."""
