"""Video containers, metadata and decoding."""
