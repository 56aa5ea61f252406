"""A pothole's size, shape, depth and severity."""
