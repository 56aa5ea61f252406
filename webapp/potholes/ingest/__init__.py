"""Storage of sightings, and their assignment to potholes."""
