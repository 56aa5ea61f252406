"""Find the passes of a survey vehicle by a location, and whether each one imaged that location."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from inspection.geometry.crs import LocalProjection
from inspection.geometry.geodesy import Coordinates, LonLatArray
from inspection.geometry.road_roi import MAX_HALF_WIDTH_M
from inspection.roads.map_matching import (
    MAX_GAP_S,
    MIN_HEADING_COSINE,
    SurveyedSection,
    get_endpoints,
    list_steps,
)
from inspection.roads.network import RoadNetwork

MAX_ON_ROAD_DISTANCE_M = 12.0
"""Maximum distance between two points across one road: its width plus the GPS error."""
MAX_ALONG_ROAD_DISTANCE_M = 2.5
"""Maximum distance along the road between a location and a section that covers it."""


@dataclass(frozen=True, kw_only=True)
class VehiclePass:
    """One pass of a survey vehicle by a location, described by its nearest section."""

    time: float
    quality: str
    distance_m: float
    heading_deg: float
    street: str
    """Name of the road that was driven; empty if it is unnamed or not in the network."""
    covers_location: bool
    """False if the vehicle drove another road, or its footage ends before the location."""


def _match_streets(
    network: RoadNetwork, center: Coordinates, lon_lats: LonLatArray, headings_deg: np.ndarray
) -> tuple[np.ndarray, np.ndarray, float]:
    """Match the vehicle positions `lon_lats`, and `center`, to `network`.

    Return each position's street name; its distance from `center` along the same street (infinite
    on another street, NaN off the network); and the distance from `center` to its nearest road.
    """
    match = network.match_points(lon_lats, headings_deg)
    is_matched = abs(match.heading_cosine) >= MIN_HEADING_COSINE
    streets = np.where(is_matched, network.name[match.road_index], "")
    center_match = network.match_points(LonLatArray(np.array([center.to_lon_lat()])))
    if center_match.road_index[0] < 0:
        return streets, np.where(is_matched, np.inf, np.nan), np.inf
    points_m = network.projection.to_meters(
        network.interpolate_lon_lats(np.append(center_match.chainage_m, match.chainage_m))
    )
    along_m = np.hypot(*(points_m[1:] - points_m[0]).T)
    along_m[streets != network.name[center_match.road_index[0]]] = np.inf
    return streets, np.where(is_matched, along_m, np.nan), float(center_match.distance_m[0])


def find_vehicle_passes(
    sections: Sequence[SurveyedSection],
    center: Coordinates,
    radius_m: float,
    network: RoadNetwork | None = None,
) -> list[VehiclePass]:
    """Return a pass for each time that one survey's `sections` cover `center` or come near it."""
    if not (steps := list_steps(sections)):
        return []
    starts, ends = get_endpoints(steps)
    starts_m, ends_m = map(LocalProjection(center).to_meters, (starts, ends))
    lines = np.asarray(shapely.linestrings(np.stack([starts_m, ends_m], 1)))
    distances_m = shapely.distance(lines, shapely.Point(0, 0))
    step_indices = np.flatnonzero(distances_m <= max(radius_m, MAX_ON_ROAD_DISTANCE_M))
    if not len(step_indices):
        return []
    steps = [steps[index] for index in step_indices]
    distances_m = distances_m[step_indices]
    vectors_m = (ends_m - starts_m)[step_indices]
    headings_deg = np.degrees(np.arctan2(*vectors_m.T)) % 360
    lengths_m = np.hypot(*vectors_m.T)
    fractions = -(starts_m[step_indices] * vectors_m).sum(1) / lengths_m**2
    overshoots_m = abs(fractions - fractions.clip(0, 1)) * lengths_m

    # Off the network, only the strip that was searched is known to be the same road.
    is_covering = (distances_m <= MAX_HALF_WIDTH_M) & (overshoots_m <= MAX_ALONG_ROAD_DISTANCE_M)
    streets = np.full(len(steps), "")
    if network:
        vectors_deg = (ends - starts)[step_indices]
        nearest_points = starts[step_indices] + fractions.clip(0, 1)[:, None] * vectors_deg
        streets, along_m, road_distance_m = _match_streets(
            network, center, LonLatArray(nearest_points), headings_deg
        )
        is_covering = np.where(
            np.isnan(along_m) | (road_distance_m > MAX_ON_ROAD_DISTANCE_M),
            is_covering & (distances_m < road_distance_m),
            (along_m <= MAX_ALONG_ROAD_DISTANCE_M) & (distances_m <= MAX_ON_ROAD_DISTANCE_M),
        )

    times = np.array([step.start[2] for step in steps])
    is_new_pass = (np.diff(step_indices) > 3) | (abs(np.diff(times)) > 10 * MAX_GAP_S)
    # Footprints overlap and one usable frame suffices, so a usable step wins a near tie.
    costs_m = distances_m - 0.05 * np.array([step.section.is_usable for step in steps])
    best_indices = (
        min(indices, key=lambda index: (not is_covering[index], costs_m[index]))
        for indices in np.split(np.arange(len(steps)), np.flatnonzero(is_new_pass) + 1)
    )
    return [
        VehiclePass(
            time=steps[index].start[2],
            quality=steps[index].section.quality,
            distance_m=float(distances_m[index]),
            heading_deg=float(headings_deg[index]),
            street=str(streets[index]),
            covers_location=bool(is_covering[index]),
        )
        for index in best_indices
        if is_covering[index] or distances_m[index] <= radius_m
    ]
