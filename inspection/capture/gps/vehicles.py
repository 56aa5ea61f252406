"""Separate the vehicles in a fleet log, and detect logs that come from different vehicles."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice, pairwise

import numpy as np

from inspection.capture import file_io
from inspection.capture.gps.fixes import (
    Fix,
    Fixes,
    build_fixes,
    compute_plausible_step_mask,
)
from inspection.errors import InputError, check_limit
from inspection.wgs84 import WGS84_GEOD

MAX_VEHICLES = 5000
MAX_NAME_LENGTH = 200
MAX_SEPARATION_M = 50.0
"""Maximum distance between simultaneous fixes of two receivers in one vehicle."""
MIN_INTERLEAVED_STEP_COUNT = 8


def group_fixes_by_vehicle(raw_fixes: Iterable[Fix]) -> dict[str, list[Fix]]:
    """Group `raw_fixes` by vehicle name, which is empty if the log names none."""
    fixes = list(islice(raw_fixes, file_io.MAX_FIXES + 1))
    check_limit(len(fixes), file_io.MAX_FIXES, "GPS fixes")
    by_vehicle: dict[str, list[Fix]] = defaultdict(list)
    by_label: dict[str, list[Fix]] = defaultdict(list)
    for fix in fixes:
        by_vehicle[fix.vehicle[:MAX_NAME_LENGTH]].append(fix)
        by_label[fix.label[:MAX_NAME_LENGTH]].append(fix)
    check_limit(len(by_vehicle), MAX_VEHICLES, "vehicles")
    if len(by_vehicle) > 1:
        return by_vehicle
    if 1 < len(by_label) <= min(MAX_VEHICLES, len(fixes) / 2):
        tracks = sorted(
            filter(None, map(_sort_by_time, by_label.values())), key=lambda track: track.time_s[0]
        )
        if any(compute_separation_m(*pair) > MAX_SEPARATION_M for pair in pairwise(tracks)):
            return by_label
    is_impossible = ~compute_plausible_step_mask(_sort_by_time(fixes))
    if is_impossible.sum() >= max(MIN_INTERLEAVED_STEP_COUNT, 0.4 * len(is_impossible)):
        raise InputError(
            "The log alternates between distant positions, as if it had several vehicles, but "
            "names none. Export one vehicle, or add a 'Vehicle' column."
        )
    return by_vehicle


def compute_separation_m(reference: Fixes, other: Fixes) -> float:
    """Return the distance between two time-sorted logs while both record; 0 if they never do.

    It is the 90th percentile, so that a shared start does not hide a different route.
    """
    if len(reference) < 2:
        return 0.0
    intervals_s = np.diff(reference.time_s)
    step_indices = np.searchsorted(reference.time_s, other.time_s).clip(1, len(intervals_s)) - 1
    is_simultaneous = (
        (reference.time_s[0] <= other.time_s)
        & (other.time_s <= reference.time_s[-1])
        & (intervals_s[step_indices] <= max(5, 3 * np.median(intervals_s)))
    )
    if not is_simultaneous.any():
        return 0.0
    other, step_indices = other[is_simultaneous], step_indices[is_simultaneous]
    # A vehicle is within about one step's length of both ends of that step, whatever its route.
    start_m, end_m = (
        _compute_distances_m(reference[indices], other)
        for indices in (step_indices, step_indices + 1)
    )
    step_lengths_m = _compute_distances_m(reference[step_indices], reference[step_indices + 1])
    return float(np.percentile((start_m + end_m - step_lengths_m) / 2, 90))


def format_vehicle_names(names: Iterable[str]) -> str:
    quoted_names = [f"'{name}'" for name in names]
    return ", ".join(quoted_names[:50]) + (", …" if len(quoted_names) > 50 else "")


def _sort_by_time(raw_fixes: list[Fix]) -> Fixes:
    fixes = build_fixes(raw_fixes).timestamped_fixes
    return fixes[np.argsort(fixes.time_s, kind="stable")]


def _compute_distances_m(first: Fixes, second: Fixes) -> np.ndarray:
    _, _, distances_m = WGS84_GEOD.inv(
        first.longitude, first.latitude, second.longitude, second.latitude
    )
    return np.asarray(distances_m)
