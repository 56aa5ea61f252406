"""Camera input: video frames, photos, GPS tracks and their clock synchronization."""
