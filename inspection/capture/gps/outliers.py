"""Detect short runs of fixes that a vehicle could reach only by an impossible acceleration.

A phone without a satellite lock reports a cell tower's position. That can be near enough to pass
a speed limit, but the steps into and out of the run fit neither adjacent step's velocity.
"""

import numpy as np

MIN_JUMP_M = 20.0
MAX_ACCELERATION_M_S2 = 8.0
MAX_STATIONARY_SPEED_M_S = 0.5
MAX_STATIONARY_RUN_S = 300.0
MAX_DISPLACED_RUN_S = 60.0
MAX_RETURN_COSINE = -0.5
"""Maximum cosine of the angle between a jump and the jump that reverses it."""


def find_jumps(steps_m: np.ndarray, elapsed_s: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices of the steps that are jumps, and their (n, 2) residuals in meters."""
    is_moving = steps_m.any(1)
    # A log that repeats each position until its next update consists of apparent jumps.
    if 2 * np.sum(is_moving[1:] & is_moving[:-1]) <= is_moving.sum() - 1 and is_moving.sum() > 2:
        return np.empty(0, int), np.empty((0, 2))
    indices = np.arange(len(steps_m))
    neighbors = np.pad(indices, 1, "reflect")[[indices, indices + 2],]
    residuals_m = steps_m - steps_m[neighbors] * (elapsed_s / elapsed_s[neighbors])[..., None]
    tolerance_m = MIN_JUMP_M + MAX_ACCELERATION_M_S2 / 2 * elapsed_s * (
        elapsed_s + elapsed_s[neighbors]
    )
    is_jump = (np.linalg.norm(residuals_m, axis=-1) > tolerance_m).all(0)
    # An ordinary step between two jumps also differs from both of its neighbors.
    speeds_m_s = np.hypot(*steps_m.T) / elapsed_s
    is_jump &= speeds_m_s > speeds_m_s[neighbors].min(0)
    return indices[is_jump], residuals_m.mean(0)[is_jump]


def find_stationary_runs(steps_m: np.ndarray, elapsed_s: np.ndarray) -> np.ndarray:
    """Return a mask of the fixes in runs that are delimited by jumps and have no motion."""
    jump_indices, _ = find_jumps(steps_m, elapsed_s)
    first_indices, last_indices = np.r_[0, jump_indices + 1], np.r_[jump_indices, len(steps_m)]
    time_s, odometer_m = np.r_[0, elapsed_s.cumsum()], np.r_[0, np.hypot(*steps_m.T).cumsum()]
    durations_s = time_s[last_indices] - time_s[first_indices]
    lengths_m = odometer_m[last_indices] - odometer_m[first_indices]
    is_outlier = (lengths_m <= MAX_STATIONARY_SPEED_M_S * durations_s) & (
        durations_s <= MAX_STATIONARY_RUN_S
    )
    if is_outlier.all():
        is_outlier[durations_s.argmax()] = False
    return np.repeat(is_outlier, last_indices - first_indices + 1)


def find_displaced_runs(steps_m: np.ndarray, elapsed_s: np.ndarray) -> np.ndarray:
    """Return a mask of the fixes between a jump and a later jump that reverses it."""
    jump_indices, residuals_m = find_jumps(steps_m, elapsed_s)
    time_s = np.r_[0, elapsed_s.cumsum()]
    is_outlier = np.zeros(len(time_s), bool)
    for start_index, end_index, entry_m, exit_m in zip(
        jump_indices, jump_indices[1:], residuals_m, residuals_m[1:], strict=False
    ):
        if (
            not is_outlier[start_index]
            and time_s[end_index] - time_s[start_index] <= MAX_DISPLACED_RUN_S
            and entry_m @ exit_m < MAX_RETURN_COSINE * np.hypot(*entry_m) * np.hypot(*exit_m)
        ):
            is_outlier[start_index + 1 : end_index + 1] = True
    return is_outlier
