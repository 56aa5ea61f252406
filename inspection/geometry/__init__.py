"""Geometry: from pixels to the road plane to geographic coordinates."""
