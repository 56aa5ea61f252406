"""Datasets, training, export and evaluation of the networks."""
