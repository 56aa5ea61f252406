"""Potholes, their sightings and their review."""
