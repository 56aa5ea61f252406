"""The REST API of the potholes app."""
