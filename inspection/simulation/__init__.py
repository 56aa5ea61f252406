"""Simulated roads, potholes and drives with ground truth, for the demo, tests and benchmarks."""
