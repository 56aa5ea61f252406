"""Stereo inspection: from a pair or a depth image to measured depth, area and volume."""
