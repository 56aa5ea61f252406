"""Tracking across frames, and re-identification across passes."""
