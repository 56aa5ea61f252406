"""Correct the dates of GPS receivers that missed a rollover of the week number."""

import time
from dataclasses import replace

import numpy as np

from inspection.capture.gps.fixes import Fixes

ROLLOVER_PERIOD_S = 1024 * 7 * 86400
"""The GPS week number has 10 bits, so an old receiver reports dates 19.6 years early."""
DATE_TOLERANCE_S = 2 * 86400


def compute_rollover_correction_s(time_s: float) -> float:
    """Return the whole rollover periods by which the GPS time `time_s` precedes the present."""
    period_count = (time.time() + DATE_TOLERANCE_S - time_s) // ROLLOVER_PERIOD_S
    return max(period_count, 0) * ROLLOVER_PERIOD_S


def correct_week_rollover(fixes: Fixes, camera_times_s: list[float]) -> Fixes:
    """Shift each of `fixes` by whole rollover periods to the date of `camera_times_s`.

    If the camera's date is the early one, `compute_rollover_correction_s` then corrects both.
    """
    if not camera_times_s:
        return fixes
    lag_s = np.median(camera_times_s) - fixes.time_s
    corrections_s = np.round(lag_s / ROLLOVER_PERIOD_S) * ROLLOVER_PERIOD_S
    # A long log, or an old card, spans more than the day of the footage.
    is_rolled_over = abs(lag_s - corrections_s) < 366 * 86400
    return replace(fixes, time_s=fixes.time_s + np.where(is_rolled_over, corrections_s, 0))
