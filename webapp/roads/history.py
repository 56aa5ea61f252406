"""The passes, sightings, decisions and repairs at a location, as evidence for a damage claim."""

from datetime import date

import numpy as np

from inspection.geometry.geodesy import Coordinates, LonLatArray
from webapp.ranking.selectors import get_active_units
from webapp.roads.history_events import (
    iter_change_events,
    iter_deleted_sighting_events,
    iter_sighting_events,
)
from webapp.roads.history_passes import list_pass_events
from webapp.roads.history_search import find_nearby_deleted_sightings, find_nearby_potholes
from webapp.roads.history_types import EventKind, LocationHistory
from webapp.roads.selectors import get_map_data


def _find_street(coordinates: Coordinates) -> tuple[str, float]:
    """Return the nearest road's name and its distance in meters, or ("", 0) if none is near."""
    if network := get_map_data().network:
        match = network.match_points(LonLatArray(np.array([coordinates.to_lon_lat()])))
        if match.road_index[0] >= 0:
            return str(network.name[match.road_index[0]]), float(match.distance_m[0])
    return "", 0


def build_location_history(
    center: Coordinates,
    day: date,
    radius_m: float,
    since: date | None = None,
    until: date | None = None,
) -> LocationHistory:
    units = get_active_units()
    potholes = find_nearby_potholes(center, radius_m)
    deleted_sightings = find_nearby_deleted_sightings(center, radius_m)
    pothole_events = [
        *iter_sighting_events(potholes, units),
        *iter_deleted_sighting_events(deleted_sightings, potholes, units),
    ]
    sightings = [event for event in pothole_events if event.kind == EventKind.SIGHTING]
    events = [
        *list_pass_events(center, radius_m, sightings, units),
        *pothole_events,
        *iter_change_events(potholes, sightings, units),
    ]
    street, street_distance_m = _find_street(center)
    return LocationHistory(
        center=center,
        day=day,
        radius_m=radius_m,
        since=since,
        until=until,
        street=street,
        street_distance_m=street_distance_m,
        events=sorted(events, key=lambda event: event.at),
        potholes=potholes,
        deleted_sightings=deleted_sightings,
    )
