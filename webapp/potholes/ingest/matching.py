"""Match new sightings to existing potholes."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from operator import attrgetter

import numpy as np
from django.db.models import OuterRef, Subquery
lazy from scipy.spatial import KDTree

from inspection.geometry.geodesy import LatLonArray, lat_lon_to_east_north_m
from inspection.tracking.reidentification import (
    SEARCH_RADIUS_M,
    KnownPothole,
    ReidObservation,
    get_coordinates,
    get_lat_lons,
    match_pass,
)
from inspection.wgs84 import compute_offsets_deg
from webapp.potholes.aggregation import iter_batches
from webapp.potholes.models import PERSISTENT_REASONS, Pothole, Sighting, Status

BOX_PADDING_FACTOR = 1.01
"""Ensures that a bounding box is never too small."""
LARGE_DISPLACEMENT_M = 10.0
REFERENCE_FIELDS = (
    *("pothole", "survey", "state", "file", "seen_at", "drive_s", "odometer_m"),
    *("latitude", "longitude", "heading_deg", "offset_m", "area_m2", "look"),
)
"""The fields of a known pothole's sightings that matching reads."""


def compute_distance_m(first: Sighting | Pothole, second: Sighting | Pothole) -> float:
    return float(
        np.hypot(*lat_lon_to_east_north_m(get_lat_lons([first]), get_coordinates(second))[0])
    )


def compute_bounding_box(lat_lons: LatLonArray, radius_m: float) -> np.ndarray:
    """Return the latitude and longitude ranges within `radius_m` of the (n, 2) `lat_lons`."""
    (south, west), (north, east) = lat_lons.min(0), lat_lons.max(0)
    margin_m = BOX_PADDING_FACTOR * radius_m
    # A degree of latitude is shortest at the equator, and one of longitude nearest a pole.
    _, latitude_margin = compute_offsets_deg((0, 0), (0, margin_m))
    longitude_margin, _ = compute_offsets_deg((0, max(abs(south), abs(north))), (margin_m, 0))
    return np.array(
        [
            (south - latitude_margin, north + latitude_margin),
            (west - longitude_margin, east + longitude_margin),
        ]
    )


def find_nearby_pothole_ids(
    located_rows: Sequence[Sighting | Pothole], radius_m: float
) -> list[int]:
    """Return the sorted ids of the potholes within `radius_m` of any of `located_rows`."""
    lat_lons = get_lat_lons(located_rows)
    latitude_range, longitude_range = compute_bounding_box(lat_lons, radius_m).tolist()
    potholes_in_box = Pothole.objects.filter(
        latitude__range=latitude_range, longitude__range=longitude_range
    )
    rows = np.array(potholes_in_box.values_list("pk", "latitude", "longitude")).reshape(-1, 3)
    origin = get_coordinates(located_rows[0])
    tree = KDTree(lat_lon_to_east_north_m(lat_lons, origin))
    distances, _ = tree.query(lat_lon_to_east_north_m(LatLonArray(rows[:, 1:]), origin))
    return sorted(int(pk) for pk in rows[distances <= radius_m, 0])


def _build_observation(sighting: Sighting, rejected: bool = False) -> ReidObservation:
    assert sighting.latitude is not None
    assert sighting.longitude is not None
    return ReidObservation(
        latitude=sighting.latitude,
        longitude=sighting.longitude,
        area_m2=sighting.area_m2,
        appearance_descriptor=tuple(sighting.look),
        taken_at=sighting.seen_at,
        heading_deg=sighting.heading_deg,
        offset_m=sighting.offset_m,
        rejected=rejected,
    )


def _load_reference_sightings(
    pothole_ids: Sequence[int], survey_id: int | None, ignored_ids: Collection[int]
) -> dict[int | None, list[Sighting]]:
    """Return each pothole's located sightings in `survey_id` and its latest other one, by time.

    The cost does not depend on how many passes a pothole has.
    """
    located = Sighting.objects.filter(latitude__isnull=False).exclude(state=Sighting.State.REPLACED)
    others = located.filter(pothole=OuterRef("pk")).exclude(survey=survey_id)
    latest_ids = Pothole.objects.filter(pk__in=pothole_ids).values(
        latest_id=Subquery(others.order_by("-seen_at", "-pk").values("pk")[:1])
    )
    sightings = [
        *Sighting.objects.filter(pk__in=latest_ids).only(*REFERENCE_FIELDS).order_by(),
        *located.filter(pothole__in=pothole_ids, survey=survey_id)
        .only(*REFERENCE_FIELDS)
        .order_by(),
    ]
    sightings_by_pothole = defaultdict(list)
    for sighting in sorted(sightings, key=attrgetter("seen_at", "pk")):
        if sighting.pk not in ignored_ids:
            sightings_by_pothole[sighting.pothole_id].append(sighting)
    return sightings_by_pothole


def _build_known_pothole(
    pothole: Pothole, located_sightings: Sequence[Sighting], survey_id: int | None
) -> KnownPothole | None:
    """Build the match candidate for `pothole`; return None if no sighting can match it."""
    rejected = pothole.status == Status.REJECTED
    if rejected and pothole.reason not in PERSISTENT_REASONS:
        return None
    if pothole.status == Status.HIDDEN and pothole.reviewed:
        return None
    if not located_sightings and not pothole.pinned:
        return None
    if not located_sightings or (
        pothole.pinned and compute_distance_m(located_sightings[-1], pothole) > LARGE_DISPLACEMENT_M
    ):
        assert pothole.latitude is not None
        assert pothole.longitude is not None
        observation = ReidObservation(
            pothole.latitude, pothole.longitude, pothole.area_m2, rejected=rejected
        )
    else:
        observation = _build_observation(located_sightings[-1], rejected)
    survey_sightings = [
        sighting
        for sighting in located_sightings
        if sighting.state == Sighting.State.CURRENT and sighting.survey_id == survey_id
    ]
    return KnownPothole(observation, survey_sightings)


def match_sightings(
    pass_sightings: Sequence[Sighting], ignored_ids: Collection[int] = ()
) -> list[Pothole | None]:
    """Return the matching pothole, or None, for each of `pass_sightings`.

    The sightings in `ignored_ids` do not count as evidence of their potholes' locations.
    """
    if not pass_sightings:
        return []
    survey_id = pass_sightings[0].survey_id
    candidate_by_pothole = {}
    for batch in iter_batches(find_nearby_pothole_ids(pass_sightings, SEARCH_RADIUS_M)):
        sightings_by_pothole = _load_reference_sightings(batch, survey_id, ignored_ids)
        for pothole in Pothole.objects.filter(pk__in=batch):
            if candidate := _build_known_pothole(
                pothole, sightings_by_pothole[pothole.pk], survey_id
            ):
                candidate_by_pothole[pothole] = candidate
    potholes = list(candidate_by_pothole)
    matches = match_pass(
        pass_sightings,
        [_build_observation(sighting) for sighting in pass_sightings],
        list(candidate_by_pothole.values()),
    )
    return [None if index is None else potholes[index] for index in matches]
