"""Detect stops, and interpolate position, heading and distance along a gapless run of fixes.

Stop detection distinguishes receiver drift from slow driving. Smoothing moves a value only as far
as the measured noise allows, so a clean track is followed exactly through bends and braking, and a
noisy one is smoothed.
"""

__lazy_modules__ = ["scipy.interpolate", "scipy.ndimage"]

from itertools import pairwise

import numpy as np
from scipy.interpolate import CubicHermiteSpline, CubicSpline
from scipy.ndimage import maximum_filter1d, median_filter, uniform_filter1d

from inspection.capture.gps.fixes import Fixes
from inspection.wgs84 import compute_offsets_deg

MAX_DRIFT_SPEED_M_S = 1.0
"""Maximum speed of a single drift step on a noise-free track."""
MAX_NET_DRIFT_SPEED_M_S = 0.5
"""Maximum net speed of drift over the stop detection window."""
MIN_STOP_DURATION_S = 2.9
STOP_WINDOW_S = 10.0
NOISE_WINDOW_SIZE = 31
STOP_EDGE_STEP_COUNT = 5

HALF_CHORDS_M = (4, 8, 16, 32)
SPEED_WINDOW_SIZES = (1, 3, 5, 9)
POSITION_WINDOW_SIZE = 7
SMOOTHING_TOLERANCE_STD = 2.5
"""Maximum deviation of a smoothed value from its measurement, in standard deviations of noise."""


def estimate_noise_m(time_s: np.ndarray, steps_m: np.ndarray) -> np.ndarray:
    """Estimate, for each step, the per-axis change in position error over one second.

    Vehicle motion is smooth, so the third difference of velocity is mostly noise. Braking adds
    only to its along-track component and steering only to its cross-track component, so the
    smaller component is used.
    """
    if len(steps_m) < 6:
        return np.zeros(len(steps_m))
    elapsed_s = np.diff(time_s)
    velocity = steps_m @ np.array([1, 1j]) / elapsed_s
    third_difference = np.diff(velocity, 3) * np.exp(
        -1j * np.angle(velocity[1:-2] + velocity[2:-1])
    )
    along, across = (
        median_filter(abs(part), min(NOISE_WINDOW_SIZE, len(part)), mode="mirror")
        for part in (third_difference.real, third_difference.imag)
    )
    # For a random walk of unit steps, each of those medians is 0.674·√20.
    noise_m = np.pad(
        maximum_filter1d(np.minimum(along, across) / 3.02, NOISE_WINDOW_SIZE), (1, 2), "edge"
    )
    # With sparse fixes, real turns are indistinguishable from noise.
    return noise_m / max(1.0, float(np.median(elapsed_s))) ** 2


def find_true_runs(mask: np.ndarray) -> np.ndarray:
    """Return the (n, 2) start and exclusive end indices of the runs of True in `mask`."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)


def detect_stops(time_s: np.ndarray, steps_m: np.ndarray, noise_m: np.ndarray) -> np.ndarray:
    """Return whether each step is drift, which unlike slow driving has no net displacement."""
    path_m = np.vstack([[0, 0], steps_m.cumsum(0)])
    is_stationary = _compute_stationary_mask(time_s, path_m, noise_m)
    for start_index, end_index in find_true_runs(~is_stationary):
        # A few outlier steps do not end a stop.
        is_short_interruption = (
            start_index > 0
            and end_index < len(is_stationary)
            and end_index - start_index <= STOP_EDGE_STEP_COUNT
        )
        if (
            is_short_interruption
            and np.hypot(*(path_m[end_index] - path_m[start_index])) < 7 * noise_m[start_index]
        ):
            is_stationary[start_index:end_index] = True
    for start_index, end_index in find_true_runs(is_stationary):
        net_m = np.hypot(*(path_m[end_index] - path_m[start_index]))
        span_s = time_s[end_index] - time_s[start_index]
        if span_s < MIN_STOP_DURATION_S or net_m > max(6 + 10 * noise_m[start_index], 0.1 * span_s):
            is_stationary[start_index:end_index] = False
            continue
        # Refine the end of the stop as the start of the time-reversed track.
        _refine_stop_start(is_stationary, path_m, noise_m, start_index, end_index)
        _refine_stop_start(
            is_stationary[::-1],
            path_m[::-1],
            noise_m[::-1],
            len(is_stationary) - end_index,
            len(is_stationary) - start_index,
        )
    return is_stationary


def _compute_stationary_mask(
    time_s: np.ndarray, path_m: np.ndarray, noise_m: np.ndarray
) -> np.ndarray:
    speed = np.hypot(*np.diff(path_m, axis=0).T) / np.diff(time_s)
    is_stationary = np.zeros(len(speed), bool)
    for start_index, end_index in find_true_runs(speed < MAX_DRIFT_SPEED_M_S + 2.5 * noise_m):
        steps = np.arange(start_index, end_index)
        window_start_s = np.minimum(
            time_s[steps] - STOP_WINDOW_S / 2, time_s[end_index] - STOP_WINDOW_S
        )
        window_start_s = np.maximum(window_start_s, time_s[start_index])
        window_starts = np.searchsorted(time_s, window_start_s).clip(start_index, steps)
        window_ends = np.searchsorted(time_s, window_start_s + STOP_WINDOW_S).clip(
            steps + 1, end_index
        )
        span_s = time_s[window_ends] - time_s[window_starts]
        max_net_speed_m_s = np.clip(
            2.7 * noise_m[steps] / np.sqrt(span_s), MAX_NET_DRIFT_SPEED_M_S, 0.85
        )
        is_stationary[steps] = (
            np.hypot(*(path_m[window_ends] - path_m[window_starts]).T) < max_net_speed_m_s * span_s
        )
    return is_stationary


def _refine_stop_start(
    is_stationary: np.ndarray,
    path_m: np.ndarray,
    noise_m: np.ndarray,
    start_index: int,
    end_index: int,
) -> None:
    """Correct, in place, the start of a stop, which the detection window blurs.

    Fixes near the stop's center are added to it. Steps that exceed the noise and continue in the
    approach direction are removed from it.
    """
    center = path_m[start_index : end_index + 1][:STOP_EDGE_STEP_COUNT].mean(0)
    for step in range(start_index - 1, -1, -1)[:STOP_EDGE_STEP_COUNT]:
        if np.hypot(*(path_m[step : step + 2] - center).T).max() >= 2 * noise_m[step]:
            break
        is_stationary[step] = True
    for step in range(start_index, end_index)[:STOP_EDGE_STEP_COUNT]:
        if step == 0 or is_stationary[step - 1]:
            break
        previous_step, current_step = np.diff(path_m[step - 1 : step + 2], axis=0)
        length_m = np.hypot(*current_step)
        if length_m < 0.03 + 3 * noise_m[
            step
        ] or previous_step @ current_step < 0.95 * length_m * np.hypot(*previous_step):
            break
        is_stationary[step] = False


class SmoothedTrackSection:
    """Smoothed trajectory of two or more fixes that are about one second or more apart."""

    def __init__(self, fixes: Fixes) -> None:
        self.time_s = fixes.time_s
        steps = fixes.displacements_m
        noise_m = estimate_noise_m(self.time_s, steps)
        is_stationary = detect_stops(self.time_s, steps, noise_m) | (np.hypot(*steps.T) < 0.01)
        self._lon_lats = np.stack([np.unwrap(fixes.longitude, period=360), fixes.latitude], -1)
        self._has_motion = not is_stationary.all()
        self.length_m = 0.0
        if not self._has_motion:
            return
        driven_steps_m = np.where(is_stationary[:, None], 0, steps)
        self._path_m = _accumulate_steps(driven_steps_m)
        along_m = _accumulate_steps(np.hypot(*driven_steps_m.T))
        knots = np.r_[True, ~is_stationary]
        self._path_spline = CubicSpline(along_m[knots], self._path_m[knots])
        self._arc_length_spline = _fit_monotonic_spline(self.time_s, along_m)

        # Headings are also computed between fixes, which tight bends require.
        self._heading_positions_m = np.interp(
            np.arange(0, knots.sum() - 0.9, 0.25), np.arange(knots.sum()), along_m[knots]
        )
        variance = _accumulate_steps((noise_m**2 * np.diff(self.time_s))[~is_stationary])
        self._headings_rad = self._smooth_headings(along_m[knots], variance)

        heading = np.interp(
            (along_m[1:] + along_m[:-1]) / 2, self._heading_positions_m, self._headings_rad
        )
        forward_vectors = np.stack([np.sin(heading), np.cos(heading)], -1)
        lengths = self._smooth_step_lengths(driven_steps_m, forward_vectors, is_stationary, noise_m)
        self._odometer_spline = _fit_monotonic_spline(self.time_s, _accumulate_steps(lengths))
        self.length_m = float(lengths.sum())
        corrections_m = _compute_position_corrections_m(
            steps, lengths[:, None] * forward_vectors, is_stationary, noise_m
        )
        self._lon_lats += compute_offsets_deg(self._lon_lats, corrections_m)

    def interpolate_poses(self, time_s: np.ndarray) -> np.ndarray:
        """Return (n, 4) rows of latitude, longitude, heading and odometer at `time_s`.

        The heading is NaN if the section has no motion. Outside the section's time range, poses
        are extrapolated at constant speed and heading.
        """
        if not self._has_motion:
            longitude, latitude = np.median(self._lon_lats, 0)
            return np.tile([latitude, (longitude + 180) % 360 - 180, np.nan, 0], (len(time_s), 1))
        clipped_time_s = time_s.clip(self.time_s[0], self.time_s[-1])
        along_m = self._arc_length_spline(clipped_time_s)
        heading = np.interp(along_m, self._heading_positions_m, self._headings_rad)
        extrapolated_m = self._odometer_spline(clipped_time_s, 1) * (time_s - clipped_time_s)
        offset_m = self._path_spline(along_m) - self._interpolate_linearly(
            self._path_m, clipped_time_s
        )
        offset_m += extrapolated_m[:, None] * np.stack([np.sin(heading), np.cos(heading)], -1)
        degrees = self._interpolate_linearly(self._lon_lats, clipped_time_s)
        longitude, latitude = (degrees + compute_offsets_deg(degrees, offset_m)).T
        odometer_m = self._odometer_spline(clipped_time_s) + extrapolated_m
        return np.stack(
            [latitude, (longitude + 180) % 360 - 180, np.degrees(heading) % 360, odometer_m], -1
        )

    def _interpolate_linearly(self, points: np.ndarray, time_s: np.ndarray) -> np.ndarray:
        return np.stack([np.interp(time_s, self.time_s, column) for column in points.T], -1)

    def _smooth_headings(self, knots_m: np.ndarray, variance: np.ndarray) -> np.ndarray:
        """Return the heading of the longest chord that is consistent with the shorter chords.

        `variance` is the cumulative position error variance at each knot.
        """
        positions_m = self._heading_positions_m
        heading = np.arctan2(*self._path_spline(positions_m, 1).T)
        step = (np.searchsorted(knots_m, positions_m, "right") - 1).clip(0, len(knots_m) - 2)
        uncertainty = (
            1.5
            * maximum_filter1d(
                _compute_heading_uncertainty(np.diff(variance), np.diff(knots_m)), 3
            )[step]
        )
        low, high = heading - uncertainty, heading + uncertainty
        for half_chord_m in HALF_CHORDS_M:
            chord_start_m, chord_end_m = (
                (positions_m - half_chord_m).clip(0),
                (positions_m + half_chord_m).clip(max=knots_m[-1]),
            )
            chord = self._path_spline(chord_end_m) - self._path_spline(chord_start_m)
            heading_change = (np.arctan2(*chord.T) - heading + np.pi) % (2 * np.pi) - np.pi
            heading = np.clip(heading + heading_change, low, high)
            chord_variance = np.interp(chord_end_m, knots_m, variance) - np.interp(
                chord_start_m, knots_m, variance
            )
            uncertainty = _compute_heading_uncertainty(chord_variance, np.hypot(*chord.T))
            low, high = (
                np.maximum(low, heading - uncertainty),
                np.minimum(high, heading + uncertainty),
            )
        return np.unwrap(heading)

    def _smooth_step_lengths(
        self,
        driven_steps_m: np.ndarray,
        forward_vectors: np.ndarray,
        is_stationary: np.ndarray,
        noise_m: np.ndarray,
    ) -> np.ndarray:
        """Return the step lengths with cross-track error removed and speed smoothed."""
        elapsed_s = np.diff(self.time_s)
        forward_m = np.maximum(
            (driven_steps_m * forward_vectors).sum(1), np.hypot(*driven_steps_m.T) - 5 * noise_m
        )
        measured = forward_m / elapsed_s
        speed, is_steady = measured, ~is_stationary
        for narrow_size, wide_size in pairwise(SPEED_WINDOW_SIZES):
            # A change that exceeds the noise is real braking, so averaging stops there.
            average = uniform_filter1d(measured, wide_size)
            is_steady &= abs(average - speed) <= SMOOTHING_TOLERANCE_STD * noise_m * np.sqrt(
                1 / narrow_size - 1 / wide_size
            )
            is_steady &= ~maximum_filter1d(is_stationary, wide_size)
            speed = np.where(is_steady, average, speed)
        return speed.clip(0) * elapsed_s


def _compute_heading_uncertainty(variance: np.ndarray, length_m: np.ndarray) -> np.ndarray:
    """Return a chord's heading uncertainty in radians; unbounded if noise dominates."""
    sine = SMOOTHING_TOLERANCE_STD * np.sqrt(variance.clip(0)) / length_m.clip(0.01)
    return np.where(sine < 0.5, np.arcsin(sine.clip(max=1)), 4 * np.pi)


def _accumulate_steps(steps: np.ndarray) -> np.ndarray:
    return np.concatenate([np.zeros_like(steps[:1]), steps.cumsum(0)])


def _fit_monotonic_spline(time_s: np.ndarray, distance_m: np.ndarray) -> CubicHermiteSpline:
    """Fit a cubic spline with slopes limited to keep it monotonic (Hyman's filter)."""
    speeds = np.pad(np.diff(distance_m) / np.diff(time_s), 1, "edge")
    slopes = CubicSpline(time_s, distance_m)(time_s, 1)
    return CubicHermiteSpline(
        time_s, distance_m, slopes.clip(0, 3 * np.minimum(speeds[1:], speeds[:-1]))
    )


def _compute_position_corrections_m(
    measured: np.ndarray, dead_reckoned: np.ndarray, is_stationary: np.ndarray, noise_m: np.ndarray
) -> np.ndarray:
    """Return each fix's correction toward dead reckoning, bounded by the noise."""
    error = _accumulate_steps(measured - dead_reckoned)
    smoothed_error = uniform_filter1d(error, POSITION_WINDOW_SIZE, axis=0)
    max_correction_m = SMOOTHING_TOLERANCE_STD * np.r_[noise_m, noise_m[-1]]
    for start_index, end_index in find_true_runs(is_stationary):
        smoothed_error[start_index : end_index + 1] = error[start_index : end_index + 1].mean(0)
        max_correction_m[start_index : end_index + 1] *= np.sqrt(end_index - start_index)
    return np.clip(smoothed_error - error, -max_correction_m[:, None], max_correction_m[:, None])
