"""GPS track with pose interpolation between fixes."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from inspection.capture.frame_types import Pose
from inspection.capture.gps.fixes import Fixes, sort_and_clean_fixes
from inspection.capture.gps.smoothing import SmoothedTrackSection

MAX_EXTRAPOLATION_S = 1.5
"""Maximum extrapolation past a section's ends. A video can end one second after its last fix."""
MIN_POWER_OFF_GAP_S = 600.0
SPIKE_THRESHOLD_M = 20.0


class Track:
    """Trajectory built from timestamped fixes in ascending order."""

    def __init__(self, fixes: Fixes) -> None:
        self.fixes = fixes
        gap_indices = np.flatnonzero(np.diff(fixes.time_s) > MIN_POWER_OFF_GAP_S)
        self._interval_bounds_s = fixes.time_s[
            np.sort(np.r_[0, gap_indices, gap_indices + 1, len(fixes) - 1])
        ]
        self._interval_bounds_s += np.resize([-0.5, 0.5], len(self._interval_bounds_s))
        uptime_s = np.diff(self._interval_bounds_s) * np.resize(
            [1, 0], len(self._interval_bounds_s) - 1
        )
        self._cumulative_uptime_s = np.r_[0, uptime_s.cumsum()]

    @classmethod
    def from_logs(cls, logs: Sequence[Fixes]) -> "Track":
        """Merge `logs`. Where they overlap the first is used, since receivers differ slightly."""
        parts: list[Fixes] = []
        spans: list[tuple[float, float]] = []
        for log in logs:
            first_s, last_s = log.time_s[0], log.time_s[-1]
            for earlier_log, (start_s, end_s) in zip(parts, spans, strict=True):
                if start_s <= last_s and first_s <= end_s and len(earlier_log):
                    window_ends = np.searchsorted(earlier_log.time_s, log.time_s + 5)
                    log = log[window_ends == np.searchsorted(earlier_log.time_s, log.time_s - 0.5)]
            parts.append(log)
            spans.append((first_s, last_s))
        latitude, longitude, time_s = np.hstack(
            [[part.latitude, part.longitude, part.time_s] for part in parts]
        )
        has_timezone = all(log.has_timezone for log in logs)
        return cls(
            sort_and_clean_fixes(Fixes(latitude, longitude, time_s, time_s * np.nan, has_timezone))
        )

    @property
    def span_s(self) -> tuple[float, float]:
        return float(self.fixes.time_s[0]), float(self.fixes.time_s[-1])

    @property
    def duration_s(self) -> float:
        return float(self._cumulative_uptime_s[-1])

    def compute_overlap_s(self, start_s: ArrayLike, end_s: ArrayLike) -> float:
        """Return the logger's total uptime within the intervals, including GPS outages."""
        start_uptime_s, end_uptime_s = np.interp(
            np.array([start_s, end_s]), self._interval_bounds_s, self._cumulative_uptime_s
        )
        return float(np.sum(end_uptime_s - start_uptime_s))

    def interpolate_poses(self, time_s: np.ndarray) -> np.ndarray:
        """Return (n, 4) rows of latitude, longitude, heading and odometer; NaN in gaps.

        `time_s` must be ascending.
        """
        poses = np.full((len(time_s), 4), np.nan)
        for section, odometer_m in self._sections:
            start_index = np.searchsorted(time_s, section.time_s[0] - MAX_EXTRAPOLATION_S)
            end_index = np.searchsorted(time_s, section.time_s[-1] + MAX_EXTRAPOLATION_S, "right")
            if start_index < end_index:
                rows = slice(start_index, end_index)
                poses[rows] = section.interpolate_poses(time_s[rows])
                poses[rows, 3] += odometer_m
        return poses

    @cached_property
    def _sections(self) -> list[tuple[SmoothedTrackSection, float]]:
        """The gapless sections, each with the odometer value at its start."""
        seconds = np.floor(self.fixes.time_s - self.fixes.time_s[0] + 0.02)
        rows = np.unique(np.r_[np.unique(seconds, return_index=True)[1], len(seconds) - 1])
        fixes = self.fixes[rows]
        fixes = _remove_spikes(fixes[np.diff(fixes.time_s, prepend=-np.inf) > 0.3])
        if len(fixes) < 2:
            return []
        elapsed_s, lengths_m = np.diff(fixes.time_s), np.hypot(*fixes.displacements_m.T)
        max_interval_s = np.clip(2.5 * np.median(elapsed_s), 8, 35)
        # Loggers pause when stationary, so an interval without displacement is a stop, not a gap.
        max_stop_distance_m = np.select([elapsed_s < 20, elapsed_s < 180], [50, 15], -1)
        gaps = (elapsed_s > max_interval_s) & (lengths_m > max_stop_distance_m)
        sections: list[tuple[SmoothedTrackSection, float]] = []
        odometer_m = previous_end_m = 0.0
        for rows in np.split(np.arange(len(fixes)), np.flatnonzero(gaps) + 1):
            odometer_m += lengths_m[rows[0] - 1] if rows[0] else 0
            if len(rows) > 1:
                section = SmoothedTrackSection(fixes[rows])
                start_odometer_m, end_odometer_m = section.interpolate_poses(
                    section.time_s[[0, -1]] + (-MAX_EXTRAPOLATION_S, MAX_EXTRAPOLATION_S)
                )[:, 3]
                odometer_m = max(odometer_m, previous_end_m - start_odometer_m)
                sections.append((section, odometer_m))
                odometer_m, previous_end_m = (
                    odometer_m + section.length_m,
                    odometer_m + end_odometer_m,
                )
        return sections


def row_to_pose(row: np.ndarray) -> Pose | None:
    """Convert a row of `Track.interpolate_poses` to a `Pose`, or to None in a gap."""
    latitude, longitude, heading_deg, odometer_m = row.tolist()
    if np.isnan(latitude):
        return None
    return Pose(latitude, longitude, None if np.isnan(heading_deg) else heading_deg, odometer_m)


def _remove_spikes(fixes: Fixes) -> Fixes:
    """Remove isolated multipath outliers that deviate more than braking or turning allows."""
    if len(fixes) < 3:
        return fixes
    elapsed_s = np.diff(fixes.time_s)
    velocity = fixes.displacements_m / elapsed_s[:, None]
    before_s, after_s = elapsed_s[:-1], elapsed_s[1:]
    deviation_m = np.hypot(*np.diff(velocity, axis=0).T) * before_s * after_s / (before_s + after_s)
    padded_deviation_m = np.pad(deviation_m, 1)
    is_local_maximum = (deviation_m > padded_deviation_m[:-2]) & (
        deviation_m > padded_deviation_m[2:]
    )
    return fixes[
        np.pad(
            ~(is_local_maximum & (deviation_m > SPIKE_THRESHOLD_M * before_s * after_s)),
            1,
            constant_values=True,
        )
    ]
