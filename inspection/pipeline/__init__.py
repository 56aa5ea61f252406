"""The pipeline's stages, and the runner that applies them to a segment."""
