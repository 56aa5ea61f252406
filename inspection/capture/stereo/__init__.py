"""Stereo input: file grouping, calibration, loading and rectification."""
