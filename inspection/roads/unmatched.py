"""Reduce the drives that match no imported road to one polyline per driven road."""

from collections.abc import Sequence

import numpy as np
import shapely
lazy from scipy.spatial import KDTree

from inspection.roads.network import RoadNetwork

SAMPLE_SPACING_M = 8.0
SAME_ROAD_DISTANCE_M = 12.0
"""Maximum distance between two drives of one road: both lanes plus the GPS error."""
ORIENTATION_WEIGHT_M = 10.0
"""Scale of the orientation features. At this value, a road that crosses at over 37° is distinct."""

type UnmatchedLine = tuple[float, bool, list[list[float]]]
"""POSIX time, whether it is usable, and its (longitude, latitude) points."""


def _sample_lines(lines: RoadNetwork) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Divide `lines` into short intervals; return their line indices, bounds and features."""
    counts = np.ceil(lines.lengths_m / SAMPLE_SPACING_M).astype(int)
    line_indices = np.repeat(np.arange(len(lines)), counts)
    ordinals = np.arange(len(line_indices)) - (counts.cumsum() - counts)[line_indices]
    spacings_m = lines.lengths_m[line_indices] / counts[line_indices]
    bounds_m = lines.ends_m[0, line_indices] + np.array([ordinals, ordinals + 1]) * spacings_m
    starts_m, ends_m = (lines.interpolate_points(ends, lines.vertices_m) for ends in bounds_m)
    # Doubling the angle gives both directions of travel the same features.
    angles = 2 * np.arctan2(*(ends_m - starts_m).T)
    orientations_m = ORIENTATION_WEIGHT_M * np.column_stack([np.cos(angles), np.sin(angles)])
    return line_indices, bounds_m, np.column_stack([(starts_m + ends_m) / 2, orientations_m])


def build_unmatched_network(
    lines_by_drive: Sequence[Sequence[UnmatchedLine]],
) -> tuple[RoadNetwork, np.ndarray] | None:
    """Return the parts of the lines that no better drive covers, and their (n, 4) spans.

    As on a network, a usable drive takes precedence, and then a recent one.
    """
    groups = [
        group
        for drive_lines in lines_by_drive
        for is_usable in (True, False)
        if (group := [line for line in drive_lines if line[1] == is_usable])
    ]
    if not groups:
        return None
    groups.sort(key=lambda group: max((line[1], line[0]) for line in group), reverse=True)
    all_lines = [line for group in groups for line in group]
    lines = RoadNetwork.from_lines(np.array([shapely.linestrings(line[2]) for line in all_lines]))
    line_indices, bounds_m, features = _sample_lines(lines)
    if not len(line_indices):
        return None

    is_kept = np.zeros(len(features), bool)
    tree = KDTree(features[:0])
    group_ends = np.searchsorted(line_indices, np.cumsum([len(group) for group in groups]))
    for indices in np.split(np.arange(len(features)), group_ends[:-1]):
        distances_m, _ = tree.query(features[indices], distance_upper_bound=SAME_ROAD_DISTANCE_M)
        is_kept[indices] = np.isinf(distances_m)
        if is_kept[indices].any():
            tree = KDTree(features[is_kept], balanced_tree=False)

    # Extend each kept run by one interval, which closes the gap to the drive that covers the rest.
    is_same_line = np.diff(line_indices) == 0
    is_kept |= np.append(is_kept[1:] & is_same_line, False) | np.append(
        False, is_kept[:-1] & is_same_line
    )
    is_joined = is_kept[1:] & is_kept[:-1] & is_same_line
    is_first = is_kept & ~np.append(False, is_joined)
    is_last = is_kept & ~np.append(is_joined, False)
    kept_line_indices = line_indices[is_first]
    to_m = np.minimum(bounds_m[1, is_last], lines.ends_m[1, kept_line_indices])
    network = RoadNetwork.from_lines(lines.extract_lines(bounds_m[0, is_first], to_m))
    attributes = [all_lines[index][:2] for index in kept_line_indices]
    return network, np.column_stack([attributes, *network.ends_m])
