"""The REST API of the operations app."""
