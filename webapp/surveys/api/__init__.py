"""The REST API of the surveys app."""
