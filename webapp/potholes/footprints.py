"""Combine the parts of a pothole that one pass detected separately."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, Self

import shapely

from inspection.geometry.geodesy import lat_lon_to_east_north_m
from inspection.tracking.reidentification import get_coordinates, get_lat_lons, is_same_pass
from webapp.potholes.models import SIZE_FIELDS, Sighting

MAX_PASS_DURATION = timedelta(minutes=15)


def group_by_pass(sightings: Sequence[Sighting]) -> list[list[Sighting]]:
    """Group one pothole's `sightings`, which are sorted by time, by the pass that made them."""
    passes: list[list[Sighting]] = []
    latest_pass_by_survey: dict[int | None, list[Sighting]] = {}
    for sighting in sightings:
        latest_pass = latest_pass_by_survey.get(sighting.survey_id)
        if (
            latest_pass
            # The sightings of all deleted surveys share the survey id None.
            and sighting.seen_at - latest_pass[0].seen_at < MAX_PASS_DURATION
            and is_same_pass(latest_pass[0], sighting)
        ):
            latest_pass.append(sighting)
        else:
            passes.append([sighting])
            latest_pass_by_survey[sighting.survey_id] = passes[-1]
    return passes


@dataclass(frozen=True, kw_only=True)
class Footprint:
    """The size and position of a pothole or one of its parts. The fields include `SIZE_FIELDS`."""

    area_m2: float
    length_m: float
    width_m: float
    rough: bool = False
    circularity: float | None = None
    centre_offset_m: float | None = None
    offset_m: float = 0
    """The center's distance to the right of the road's center."""
    ahead_m: float = 0
    """The center's distance along the road from the pass's first part."""
    sighting_ids: frozenset[int] = frozenset()

    @classmethod
    def from_pass(cls, sightings: Sequence[Sighting]) -> list[Self]:
        """Return the footprint of each of one pass's `sightings`."""
        return [
            cls(
                **{name: getattr(sighting, name) for name in SIZE_FIELDS},
                offset_m=sighting.offset_m,
                ahead_m=ahead_m,
                sighting_ids=frozenset([sighting.pk]),
            )
            for sighting, ahead_m in zip(sightings, _compute_positions_m(sightings), strict=True)
        ]

    def get_size_values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SIZE_FIELDS}

    def build_rectangle(self, scale: float = 1) -> shapely.Polygon:
        half_width_m, half_length_m = scale * self.width_m / 2, scale * self.length_m / 2
        return shapely.box(
            self.offset_m - half_width_m,
            self.ahead_m - half_length_m,
            self.offset_m + half_width_m,
            self.ahead_m + half_length_m,
        )


def _compute_positions_m(sightings: Sequence[Sighting]) -> list[float]:
    """Return each sighting's position along the road. Unlocated ones are laid end to end."""
    first = sightings[0]
    if len(sightings) == 1:
        return [0.0]
    if first.heading_deg is None or any(sighting.latitude is None for sighting in sightings):
        lengths_m = [sighting.length_m for sighting in sightings]
        return [sum(lengths_m[:index]) + length_m / 2 for index, length_m in enumerate(lengths_m)]
    heading = math.radians(first.heading_deg)
    offsets_m = lat_lon_to_east_north_m(get_lat_lons(sightings), get_coordinates(first))
    return list((offsets_m @ (math.sin(heading), math.cos(heading))).tolist())


def combine_footprints(parts: Sequence[Footprint]) -> Footprint:
    """Return the union of `parts`. An area that two parts share counts once, and a gap never."""
    if len(parts) == 1:
        return parts[0]
    largest = max(parts, key=lambda part: part.area_m2)
    equal_area_rectangles = [
        part.build_rectangle(math.sqrt(part.area_m2 / (part.length_m * part.width_m)))
        for part in parts
    ]
    union = shapely.union_all(equal_area_rectangles)
    left, near, right, far = shapely.union_all([part.build_rectangle() for part in parts]).bounds
    return replace(
        largest,
        area_m2=union.area,
        length_m=min(far - near, sum(part.length_m for part in parts)),
        width_m=min(right - left, sum(part.width_m for part in parts)),
        rough=any(part.rough for part in parts),
        circularity=None,
        centre_offset_m=abs(union.centroid.x),
        offset_m=union.centroid.x,
        ahead_m=union.centroid.y,
        sighting_ids=frozenset().union(*(part.sighting_ids for part in parts)),
    )
