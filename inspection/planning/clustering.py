"""Merge overlapping patches into cuts, and cluster neighboring cuts into stops."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
lazy from scipy.spatial import KDTree

from inspection.geometry.crs import LocalProjection
from inspection.planning.quantities import Patch, PatchBounds, RepairRates
from inspection.planning.types import (
    Cut,
    PlanConstraints,
    Repair,
    Stop,
    get_lon_lats_and_headings,
    sort_by_priority,
)
from inspection.roads.network import RoadNetwork

MAX_STOP_FRACTION = 0.5
"""Maximum fraction of a shift or a truck load that a stop of several cuts may use."""
UNIT_CORNERS = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])


def _project_repairs(repairs: Sequence[Repair]) -> np.ndarray:
    """Return the (n, 2) east and north positions of `repairs`, in meters."""
    lon_lats, _ = get_lon_lats_and_headings(repairs)
    return LocalProjection.from_lon_lats(lon_lats).to_meters(lon_lats)


def _compute_road_axes(repair: Repair) -> np.ndarray:
    """Return the unit vectors along and across the road, as rows. North is the default heading."""
    heading = np.radians(repair.heading_deg or 0)
    return np.array([(np.sin(heading), np.cos(heading)), (np.cos(heading), -np.sin(heading))])


def _compute_corners(patch: Patch, center_m: np.ndarray, axes: np.ndarray) -> np.ndarray:
    return np.asarray(center_m + UNIT_CORNERS * (patch.length_m, patch.width_m) @ axes)


def _build_shared_cut(
    repairs: Sequence[Repair], centers_m: np.ndarray, rates: RepairRates
) -> tuple[Cut, shapely.Polygon]:
    """Return the rectangle along the first repair's road that encloses every patch."""
    axes = _compute_road_axes(repairs[0])

    def enclose_patches(patches: Sequence[Patch]) -> tuple[Patch, np.ndarray]:
        corners = np.vstack(
            [
                _compute_corners(patch, center_m, _compute_road_axes(repair)) @ axes.T
                for patch, center_m, repair in zip(patches, centers_m, repairs, strict=True)
            ]
        )
        length_m, width_m = np.ptp(corners, axis=0).tolist()
        patch = rates.build_patch(length_m, width_m, max(patch.depth_mm for patch in patches))
        return patch, (corners.min(axis=0) + corners.max(axis=0)) / 2 @ axes

    patch, center_m = enclose_patches([repair.patch for repair in repairs])
    bounds = PatchBounds(
        low=enclose_patches([repair.cut.bounds.low for repair in repairs])[0],
        high=enclose_patches([repair.cut.bounds.high for repair in repairs])[0],
    )
    cut = Cut(tuple(repair.pothole for repair in repairs), patch, bounds)
    return cut, shapely.Polygon(_compute_corners(patch, center_m, axes))


def merge_overlapping_patches(
    repairs: Sequence[Repair], constraints: PlanConstraints
) -> list[tuple[Repair, ...]]:
    """Group `repairs` by cut, keeping their order. A cut grows only while one truck can fill it."""
    repairs = [replace(repair, shared_cut=None) for repair in repairs]
    centers_m = _project_repairs(repairs)
    rectangles = np.array(
        [
            shapely.Polygon(_compute_corners(repair.patch, center_m, _compute_road_axes(repair)))
            for repair, center_m in zip(repairs, centers_m, strict=True)
        ]
    )
    max_minutes = MAX_STOP_FRACTION * constraints.shift_minutes
    groups = {index: [index] for index in range(len(repairs))}
    cuts: dict[int, Cut] = {}
    # A merged rectangle can reach patches that none of its parts touched, so repeat until stable.
    has_merged = True
    while has_merged:
        has_merged = False
        pairs = shapely.STRtree(rectangles).query(rectangles, "intersects").T.tolist()
        for first, second in sorted(pairs):
            if first >= second or first not in groups or second not in groups:
                continue
            indices = sorted(groups[first] + groups[second])
            cut, rectangle = _build_shared_cut(
                [repairs[index] for index in indices], centers_m[indices], constraints.rates
            )
            if cut.patch.asphalt_kg <= constraints.load_kg and cut.patch.minutes <= max_minutes:
                groups[first], cuts[first], rectangles[first] = indices, cut, rectangle
                del groups[second]
                rectangles[second] = None
                has_merged = True
    return [
        tuple(replace(repairs[index], shared_cut=cuts.get(first)) for index in indices)
        for first, indices in groups.items()
    ]


def merge_into_stop(repairs: Sequence[Repair], constraints: PlanConstraints) -> Stop:
    groups = merge_overlapping_patches(repairs, constraints)
    return Stop(tuple(repair for group in groups for repair in group))


def _get_carriageway_keys(repairs: Sequence[Repair], network: RoadNetwork | None) -> list[object]:
    """Return a key per repair that is equal on one street but differs across carriageways."""
    if network is None:
        return [None] * len(repairs)
    return [
        None if road < 0 else road if network.one_way[road] else network.name[road]
        for road in network.match_points(*get_lon_lats_and_headings(repairs)).road_index.tolist()
    ]


def find_neighbors(
    repairs: Sequence[Repair],
    targets: Sequence[Repair],
    radius_m: float,
    network: RoadNetwork | None,
) -> list[list[int]]:
    """Return, for each repair, the indices of the `targets` in `radius_m` on its carriageway."""
    if not (repairs and targets):
        return [[] for _ in repairs]
    all_repairs = [*targets, *repairs]
    positions_m = _project_repairs(all_repairs)
    carriageways = _get_carriageway_keys(all_repairs, network)
    nearby_indices = KDTree(positions_m[: len(targets)]).query_ball_point(
        positions_m[len(targets) :], radius_m, return_sorted=True
    )
    return [
        [index for index in indices if carriageways[index] == carriageway]
        for indices, carriageway in zip(nearby_indices, carriageways[len(targets) :], strict=True)
    ]


def cluster_stops(
    repairs: Sequence[Repair], constraints: PlanConstraints, network: RoadNetwork | None
) -> list[Stop]:
    """Cluster `repairs` greedily: in priority order, each cut takes its unassigned neighbors."""
    if not repairs:
        return []
    groups = merge_overlapping_patches(sort_by_priority(repairs), constraints)
    seeds = [group[0] for group in groups]
    neighbors = find_neighbors(seeds, seeds, constraints.rates.stop_radius_m, network)
    assigned_indices = set()
    stops = []
    for seed_index, group in enumerate(groups):
        if seed_index in assigned_indices:
            continue
        stop = Stop(group)
        for index in neighbors[seed_index]:
            if index > seed_index and index not in assigned_indices:
                extended_stop = Stop(stop.repairs + groups[index])
                fraction = max(
                    extended_stop.asphalt_kg / constraints.load_kg,
                    extended_stop.minutes / constraints.shift_minutes,
                )
                if fraction <= MAX_STOP_FRACTION:
                    stop = extended_stop
                    assigned_indices.add(index)
        stops.append(stop)
    return stops
