"""The dashboard, exports and local accuracy."""
