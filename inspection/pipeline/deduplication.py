"""Remove duplicate sightings of one pothole within a survey.

YOLOv9 sometimes detects a pothole twice, as a whole and in part, or as two adjacent parts. A
survey can also revisit a street, and the command line has no database to match the passes in.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from statistics import mean

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from inspection.capture.frame_types import FrameInfo
from inspection.geometry.camera import RoadPlane
from inspection.sightings import Sighting
from inspection.tracking.reidentification import (
    KnownPothole,
    ReidObservation,
    find_neighbors,
    match_pass,
    split_into_passes,
)

MAX_OVERLAP_RATIO = 0.5
"""Maximum intersection area of two distinct hulls, as a fraction of the smaller hull's area."""
MAX_PART_GAP_M = 0.1
"""Maximum distance on the road between two parts of one pothole."""
MIN_PART_RATIO = 0.3
"""Minimum confidence of a part, as a fraction of the first part's. It keeps out nearby cracks."""

PolygonsByFrame = Mapping[FrameInfo, np.ndarray]
"""One tracklet's polygon in each frame in which it was verified."""

FALLBACK_DATETIME = datetime.fromtimestamp(0, UTC)


@dataclass
class TrackletGroup:
    """The indices of the tracklets that show one pothole, by descending confidence."""

    part_indices: list[int]
    """The tracklets whose polygons together form the pothole's polygon."""
    duplicate_indices: list[int] = field(default_factory=list)


def _is_overlapping(first: BaseGeometry, second: BaseGeometry) -> bool:
    return bool((first & second).area > MAX_OVERLAP_RATIO * min(first.area, second.area))


def _is_adjacent(first: BaseGeometry, second: BaseGeometry, plane: RoadPlane) -> bool:
    if first.intersects(second):
        return True
    ends_m = plane.to_road(shapely.get_coordinates(shapely.shortest_line(first, second)))
    return math.dist(*ends_m) <= MAX_PART_GAP_M


def group_tracklets(
    tracklet_polygons: Sequence[PolygonsByFrame],
    confidences: Sequence[float],
    planes: Sequence[RoadPlane],
) -> list[TrackletGroup]:
    """Group the tracklets by pothole, in the input order of each group's first part.

    A tracklet is a duplicate of a more confident one that it overlaps, or else another part of
    one that it adjoins. Either must hold in over half of their common frames, so that one
    detection around two separate potholes does not merge them.
    """
    part_hulls_by_frame: dict[FrameInfo, dict[int, BaseGeometry]] = defaultdict(dict)
    groups_by_part: dict[int, TrackletGroup] = {}
    for index in sorted(range(len(tracklet_polygons)), key=lambda i: -confidences[i]):
        hulls = {
            frame_info: shapely.MultiPoint(polygon).convex_hull
            for frame_info, polygon in tracklet_polygons[index].items()
        }
        overlaps, adjacencies = defaultdict(list), defaultdict(list)
        for frame_info, hull in hulls.items():
            for part_index, part_hull in part_hulls_by_frame[frame_info].items():
                overlaps[part_index].append(_is_overlapping(hull, part_hull))
                adjacencies[part_index].append(_is_adjacent(hull, part_hull, planes[index]))
        overlapped, adjoined = (
            [groups_by_part[part] for part, flags in flags_by_part.items() if mean(flags) > 0.5]
            for flags_by_part in (overlaps, adjacencies)
        )
        if overlapped:
            overlapped[0].duplicate_indices.append(index)
            continue
        group = next(
            (
                group
                for group in adjoined
                if confidences[index] >= MIN_PART_RATIO * confidences[group.part_indices[0]]
            ),
            TrackletGroup([]),
        )
        group.part_indices.append(index)
        groups_by_part[index] = group
        for frame_info, hull in hulls.items():
            part_hulls_by_frame[frame_info][index] = hull
    return [
        group for index, group in sorted(groups_by_part.items()) if index == group.part_indices[0]
    ]


@dataclass(eq=False)
class _LocatedSighting:
    index: int
    observation: ReidObservation
    latitude: float
    longitude: float
    file: str
    seen_at: datetime
    drive_s: float | None
    odometer_m: float | None
    heading_deg: float | None


def _build_located_sighting(index: int, sighting: Sighting) -> _LocatedSighting | None:
    frame_info = sighting.views[0].frame_info
    if sighting.latitude is None or sighting.longitude is None or frame_info.pose is None:
        return None
    observation = ReidObservation(
        latitude=sighting.latitude,
        longitude=sighting.longitude,
        area_m2=sighting.shape.area_m2,
        appearance_descriptor=sighting.appearance_descriptor,
        taken_at=frame_info.taken_at,
        heading_deg=frame_info.pose.heading_deg,
        offset_m=sighting.shape.right_m,
    )
    return _LocatedSighting(
        index=index,
        observation=observation,
        latitude=sighting.latitude,
        longitude=sighting.longitude,
        file=frame_info.file,
        seen_at=frame_info.taken_at or FALLBACK_DATETIME,
        drive_s=frame_info.drive_s,
        odometer_m=frame_info.pose.odometer_m,
        heading_deg=frame_info.pose.heading_deg,
    )


def deduplicate_revisits(sightings: list[Sighting]) -> list[Sighting]:
    """Return the first sighting of each pothole, in input order."""
    located = [
        located_sighting
        for index, sighting in enumerate(sightings)
        if (located_sighting := _build_located_sighting(index, sighting))
    ]
    if not located:
        return sightings
    neighbor_indices = dict(zip(located, find_neighbors(located), strict=True))
    potholes: dict[_LocatedSighting, KnownPothole] = {}
    duplicate_indices = set()
    for pass_sightings in split_into_passes(located):
        neighbors = dict.fromkeys(
            located[index] for sighting in pass_sightings for index in neighbor_indices[sighting]
        )
        known = [potholes[neighbor] for neighbor in neighbors if neighbor in potholes]
        observations = [sighting.observation for sighting in pass_sightings]
        matches = match_pass(pass_sightings, observations, known)
        for new_sighting, match in zip(pass_sightings, matches, strict=True):
            if match is None:
                potholes[new_sighting] = KnownPothole(new_sighting.observation, [new_sighting])
            else:
                duplicate_indices.add(new_sighting.index)
    return [sighting for index, sighting in enumerate(sightings) if index not in duplicate_indices]
