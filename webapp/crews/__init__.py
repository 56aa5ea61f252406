"""Crews, route plans, work orders and task outcomes."""
