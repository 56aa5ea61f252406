"""Convert between arrays of POSIX seconds and of local dates, which are ordinals."""

from datetime import date, datetime, time, tzinfo
from functools import lru_cache

import numpy as np
from django.utils.timezone import get_default_timezone

UNIX_EPOCH_ORDINAL = date(1970, 1, 1).toordinal()
SECONDS_PER_DAY = 86400
BLOCK_DAYS = 512
"""Midnights are cached in blocks of this many days."""


@lru_cache(maxsize=256)
def _compute_block_midnights_s(block_index: int, zone: tzinfo) -> np.ndarray:
    ordinals = range(block_index * BLOCK_DAYS, (block_index + 1) * BLOCK_DAYS)
    midnights = (datetime.combine(date.fromordinal(day), time.min, zone) for day in ordinals)
    return np.array([midnight.timestamp() for midnight in midnights])


def _build_midnight_table(ordinals: np.ndarray) -> tuple[int, np.ndarray]:
    """Return a first ordinal, and the midnights from it to two days beyond `ordinals`."""
    first_block = int(ordinals.min() - 1) // BLOCK_DAYS
    blocks = range(first_block, int(ordinals.max() + 2) // BLOCK_DAYS + 1)
    zone = get_default_timezone()
    midnights_s = np.concatenate([_compute_block_midnights_s(block, zone) for block in blocks])
    return first_block * BLOCK_DAYS, midnights_s


def compute_day_starts_s(ordinals: np.ndarray) -> np.ndarray:
    """Return the local midnight that starts each of `ordinals`; NaN stays NaN."""
    starts_s, is_known = np.full(len(ordinals), np.nan), ~np.isnan(ordinals)
    if is_known.any():
        days = ordinals[is_known].astype(int)
        first_ordinal, midnights_s = _build_midnight_table(days)
        starts_s[is_known] = midnights_s[days - first_ordinal]
    return starts_s


def compute_day_ends_s(ordinals: np.ndarray) -> np.ndarray:
    """Return the last microsecond of each of `ordinals`; NaN stays NaN."""
    return compute_day_starts_s(ordinals + 1) - 1e-6


def compute_local_ordinals(times_s: np.ndarray) -> np.ndarray:
    """Return the local date of each of `times_s`; NaN stays NaN."""
    utc_ordinals = np.floor(times_s / SECONDS_PER_DAY) + UNIX_EPOCH_ORDINAL
    is_day_before = times_s < compute_day_starts_s(utc_ordinals)
    is_day_after = times_s >= compute_day_starts_s(utc_ordinals + 1)
    return np.asarray(utc_ordinals - is_day_before + is_day_after)


def clip_to_days(times_s: np.ndarray, ordinals: np.ndarray) -> np.ndarray:
    """Return the time in each of `ordinals` nearest to `times_s`; its start for a NaN time."""
    return np.fmin(np.fmax(times_s, compute_day_starts_s(ordinals)), compute_day_ends_s(ordinals))
