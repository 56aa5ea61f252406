"""Parse the GPSData text log of 70mai dashcams, in which each row names its video."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from statistics import median_low
from typing import BinaryIO, NamedTuple

from inspection.capture import file_io
from inspection.capture.gps.fixes import Fix
from inspection.capture.text import iter_lines
from inspection.capture.timestamps import (
    parse_file_name_time_s,
    remove_timezone_offset,
    to_utc_datetime,
)

FIRMWARE_UTC_OFFSET_S = 8 * 3600
"""The firmware converts UTC to Unix time as if it were China Standard Time."""
MAX_TIME_S = 2**32
MAX_SOLAR_DIFFERENCE_H = 3.1
"""Maximum difference between a time zone and solar time."""


class _Row(NamedTuple):
    time_s: float
    latitude: float
    longitude: float
    video_name: str


def read_log(stream: BinaryIO) -> tuple[list[Fix], dict[str, float]]:
    """Return the fixes, and each video's start time on their clock, by lowercase file name.

    If the video names contradict `FIRMWARE_UTC_OFFSET_S`, the times are naive camera times.
    """
    rows = list(islice(_iter_rows(stream), file_io.MAX_FIXES + 1))
    starts_s, clock_leads_s = {}, []
    for name, row in {row.video_name: row for row in reversed(rows)}.items():
        if name_time_s := parse_file_name_time_s(name):
            starts_s[name] = row.time_s + remove_timezone_offset(name_time_s - row.time_s)
            clock_leads_s.append(name_time_s - starts_s[name])
    clock_lead_s = median_low(clock_leads_s or [0.0])
    is_utc = not clock_lead_s or (
        abs((clock_lead_s / 3600 - rows[0].longitude / 15 + 12) % 24 - 12) <= MAX_SOLAR_DIFFERENCE_H
    )
    shift_s = 0.0 if is_utc else clock_lead_s
    times = (to_utc_datetime(row.time_s + shift_s) for row in rows)
    fixes = [
        Fix(row.latitude, row.longitude, time if is_utc else time.replace(tzinfo=None))
        for row, time in zip(rows, times, strict=True)
    ]
    return fixes, {name: start_s + shift_s for name, start_s in starts_s.items()}


def _iter_rows(stream: BinaryIO) -> Iterator[_Row]:
    for line in iter_lines(stream):
        with suppress(ValueError):
            time_text, status, latitude, longitude, *fields = map(str.strip, line.split(","))
            video_name = next((field for field in fields if field.lower().endswith(".mp4")), "")
            if status == "A" and 0 < int(time_text) < MAX_TIME_S:
                time_s = int(time_text) + FIRMWARE_UTC_OFFSET_S
                yield _Row(time_s, float(latitude), float(longitude), video_name.lower())
