"""Signals that let higher-level apps react to changes of potholes."""

from django.dispatch import Signal

potholes_moved = Signal()
"""Sent with `pothole_ids` inside the transaction that created or moved them, after saving."""

survey_deleting = Signal()
"""Sent with `survey` inside the transaction that deletes it, before its sightings are deleted."""
