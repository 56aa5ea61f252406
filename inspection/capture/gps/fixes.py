"""GPS fix types, with validation and outlier removal."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import NamedTuple, Self

import numpy as np

from inspection.capture import file_io
from inspection.capture.gps.outliers import find_displaced_runs, find_stationary_runs
from inspection.capture.timestamps import VALID_GPS_YEARS, to_posix_seconds
from inspection.errors import check_limit
from inspection.wgs84 import compute_path_steps_m

MAX_SPEED_M_S = 100.0
MAX_POSITION_ERROR_M = 100.0
"""Upper bound on the position error of a receiver with a lock."""
MAX_DOP = 10.0
MAX_ACCURACY_M = 50.0
"""A fix whose stated accuracy is worse is dropped."""
GOOD_ACCURACY_M = 20.0
MAX_ACCURACY_RATIO = 4.0
"""Above `GOOD_ACCURACY_M`, the maximum stated accuracy as a multiple of the log's median."""
NETWORK_PROVIDER_PATTERN = re.compile(r"(?i)\b(network|cell|lbs|gsm|wi-?fi|wlan)")


class Fix(NamedTuple):
    latitude: float
    longitude: float
    time: datetime | None = None
    video_s: float = math.nan
    """Playback time, if the camera synchronized the fix with its video; otherwise NaN."""
    accuracy_m: float = math.nan
    """Stated horizontal accuracy: NaN if unknown, infinite if it is not a satellite fix."""
    vehicle: str = ""
    vehicle_heading: str = ""
    """Heading of the column that has `vehicle`."""
    label: str = ""
    """A name that may or may not identify a vehicle, such as a track's or a driver's."""


@dataclass(frozen=True, eq=False)
class Fixes:
    """GPS fixes as arrays of equal length, with NaN for unknown values."""

    latitude: np.ndarray
    longitude: np.ndarray
    time_s: np.ndarray
    """POSIX time."""
    video_s: np.ndarray
    has_timezone: bool = True
    """False if the source times are naive, in which case they are interpreted as UTC."""

    def __len__(self) -> int:
        return len(self.latitude)

    def __getitem__(self, rows: np.ndarray | slice) -> Self:
        latitude = self.latitude[rows]
        if len(latitude) == len(self) and (np.diff(np.arange(len(self))[rows]) == 1).all():
            return self  # Most filters drop nothing, so the cached geodesics stay valid.
        return replace(
            self,
            latitude=latitude,
            longitude=self.longitude[rows],
            time_s=self.time_s[rows],
            video_s=self.video_s[rows],
        )

    @property
    def has_video_times(self) -> bool:
        return bool(np.isfinite(self.video_s).any())

    @property
    def timestamped_fixes(self) -> Self:
        return self[np.isfinite(self.time_s)]

    @cached_property
    def displacements_m(self) -> np.ndarray:
        """The (n - 1, 2) east and north displacements between consecutive fixes."""
        return compute_path_steps_m(np.column_stack([self.longitude, self.latitude]))


def estimate_accuracy_m(accuracy: str, hdop: str, provider: str) -> float:
    """Return `Fix.accuracy_m` from the text of a log's fields, any of which may be empty."""
    if NETWORK_PROVIDER_PATTERN.search(provider) or _parse_number(hdop) > 5 * MAX_DOP:
        return math.inf
    return _parse_number(accuracy)


def _parse_number(text: str) -> float:
    match = re.search(r"-?\d*[.,]?\d+(?:[eE][-+]?\d+)?", text[:40]) if text else None
    return float(match[0].replace(",", ".")) if match else math.nan


def build_fixes(raw_fixes: Iterable[Fix]) -> Fixes:
    """Return the fixes of `raw_fixes` that are in range and accurate enough, in input order."""
    rows, has_timezone = [], True
    for fix in islice(raw_fixes, file_io.MAX_FIXES + 1):
        time_s = math.nan
        if fix.time and fix.time.year in VALID_GPS_YEARS:
            time_s, has_timezone = (
                to_posix_seconds(fix.time),
                has_timezone and fix.time.tzinfo is not None,
            )
        rows.append((fix.latitude, fix.longitude, time_s, fix.video_s, fix.accuracy_m))
    check_limit(len(rows), file_io.MAX_FIXES, "GPS fixes")
    latitude, longitude, times_s, video_s, accuracy_m = np.array(rows, float).reshape(-1, 5).T
    is_in_range = (abs(latitude) <= 90) & (abs(longitude) <= 180)
    is_at_origin = (abs(latitude) < 1e-3) & (abs(longitude) < 1e-3)
    is_valid = is_in_range & ~is_at_origin & ~_find_inaccurate_fixes(accuracy_m)
    return Fixes(latitude, longitude, times_s, video_s, has_timezone)[is_valid]


def _find_inaccurate_fixes(accuracy_m: np.ndarray) -> np.ndarray:
    usable_m = accuracy_m[(accuracy_m > 0) & (accuracy_m <= MAX_ACCURACY_M)]
    if not usable_m.size:
        return accuracy_m > MAX_ACCURACY_M
    limit_m = np.clip(MAX_ACCURACY_RATIO * np.median(usable_m), GOOD_ACCURACY_M, MAX_ACCURACY_M)
    # Among stated accuracies, a negative one is how iOS marks an invalid position.
    return (accuracy_m > limit_m) | (accuracy_m < 0)


def filter_valid_fixes(raw_fixes: Iterable[Fix]) -> Fixes:
    """Return the valid fixes of `raw_fixes`, deduplicated and sorted by time."""
    fixes = build_fixes(raw_fixes)
    if np.isnan(fixes.time_s).any() and not fixes.has_video_times:
        # Without timestamps, file order is the only order.
        return fixes
    return sort_and_clean_fixes(fixes)


def sort_and_clean_fixes(fixes: Fixes) -> Fixes:
    """Sort, deduplicate and remove outliers. All fixes need a timestamp or a video time."""
    sort_keys = fixes.video_s if fixes.has_video_times else fixes.time_s
    fixes = fixes[np.unique(sort_keys, return_index=True)[1]]
    for find_outliers in (find_stationary_runs, find_displaced_runs):
        if len(fixes) > 3 and np.isfinite(fixes.time_s).all():
            fixes = fixes[~find_outliers(fixes.displacements_m, _compute_elapsed_s(fixes))]
    jump_indices = np.flatnonzero(~compute_plausible_step_mask(fixes)) + 1
    if not jump_indices.size:
        return fixes
    # A receiver that loses its lock often repeats its last position until it has a new one.
    has_moved = np.r_[True, fixes.displacements_m.any(1)]
    last_move_indices = np.maximum.accumulate(np.where(has_moved, np.arange(len(fixes)), 0))
    keep_mask = np.ones(len(fixes), bool)
    for jump_index in jump_indices:
        keep_mask[last_move_indices[jump_index - 1] + 1 : jump_index] = False
    return _remove_outliers(fixes[keep_mask])


def _compute_elapsed_s(fixes: Fixes) -> np.ndarray:
    """Return each step's GPS or video time, whichever is longer: a time-lapse compresses video."""
    return np.fmax(abs(np.diff(fixes.time_s)), abs(np.diff(fixes.video_s)))


def compute_plausible_step_mask(fixes: Fixes) -> np.ndarray:
    """Return whether each step's speed is feasible for a vehicle."""
    max_distances_m = MAX_POSITION_ERROR_M + MAX_SPEED_M_S * _compute_elapsed_s(fixes)
    return np.hypot(*fixes.displacements_m.T) <= max_distances_m


def _remove_outliers(fixes: Fixes) -> Fixes:
    """Keep the longest plausible run, and the runs on each side that are reachable from it."""
    runs = np.split(np.arange(len(fixes)), np.flatnonzero(~compute_plausible_step_mask(fixes)) + 1)
    longest_index = max(range(len(runs)), key=lambda index: (len(runs[index]), index))
    kept_runs = [runs[longest_index]]
    for outward_runs in (
        runs[longest_index + 1 :],
        [run[::-1] for run in reversed(runs[:longest_index])],
    ):
        edge_index = runs[longest_index][
            -1 if outward_runs and outward_runs[0][0] > runs[longest_index][0] else 0
        ]
        for run in outward_runs:
            if compute_plausible_step_mask(fixes[np.array([edge_index, run[0]])])[0]:
                kept_runs.append(run)
                edge_index = run[-1]
    return fixes[np.sort(np.concatenate(kept_runs))]
