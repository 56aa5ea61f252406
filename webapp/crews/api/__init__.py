"""The REST API of the crews app."""
