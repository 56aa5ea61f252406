"""Compute when each street is next due for inspection."""

from dataclasses import dataclass

import numpy as np
lazy import pandas as pd

from inspection.roads.coverage import Coverage, CoverageState

MIN_INSPECTED_FRACTION = 0.8
"""Fraction of a street's length that must be within its interval. Drives miss short stubs."""
WARNING_FRACTION = 0.8
"""Fraction of the interval after which an inspection is due."""


@dataclass(frozen=True, eq=False)
class InspectionSchedule:
    """Arrays by street. Times are POSIX seconds, or -inf for a street that was never inspected."""

    street_keys: list[tuple[str, str]]
    """The `StreetCoverage.key` of each street that has an interval."""
    warning_times: np.ndarray
    deadline_times: np.ndarray
    street_indices: np.ndarray
    """Each road's index in the other arrays; -1 if the road has no interval."""


def _compute_expiry_times(
    street_indices: np.ndarray, lengths_m: np.ndarray, times: np.ndarray
) -> np.ndarray:
    """Return each street's first time at which too much of its length has passed its `times`."""
    order = np.lexsort((times, street_indices))
    street_lengths_m = np.bincount(street_indices, lengths_m)
    limits_m = street_lengths_m.cumsum() - MIN_INSPECTED_FRACTION * street_lengths_m
    return np.asarray(times[order][np.searchsorted(lengths_m[order].cumsum(), limits_m)])


def compute_inspection_schedule(coverage: Coverage, intervals_s: np.ndarray) -> InspectionSchedule:
    """Compute the schedule from `intervals_s`, which holds each road's interval, or NaN if none."""
    network = coverage.network
    has_interval = ~np.isnan(intervals_s)
    groups = np.where(network.name == "", network.road_class, "")
    keys = pd.MultiIndex.from_arrays([network.name[has_interval], groups[has_interval]])
    street_indices = np.full(len(network), -1)
    street_indices[has_interval], street_keys = keys.factorize()

    is_scheduled = has_interval[coverage.road_indices]
    road_indices = coverage.road_indices[is_scheduled]
    lengths_m = (coverage.to_m - coverage.from_m)[is_scheduled]
    times = np.where(coverage.state >= CoverageState.CLEAR, coverage.time, -np.inf)[is_scheduled]
    warning_times, deadline_times = (
        _compute_expiry_times(
            street_indices[road_indices], lengths_m, times + fraction * intervals_s[road_indices]
        )
        for fraction in (WARNING_FRACTION, 1)
    )
    return InspectionSchedule(list(street_keys), warning_times, deadline_times, street_indices)
