"""Parse Google's Camera Motion Metadata (CAMM), as Street View and Mapillary write it."""

import struct
from collections.abc import Iterable, Iterator
from datetime import datetime

from inspection.capture.gps.fixes import Fix
from inspection.capture.timestamps import to_utc_datetime

POSITION_STRUCT = struct.Struct("<2xHdd")
FULL_FIX_STRUCT = struct.Struct("<2xHdidd")
POSITION_TYPE, FULL_FIX_TYPE = 5, 6
RECORD_SIZES = (16, 12, 16, 16, 16, 28, 60, 16)
"""Size in bytes, including the header, by record type."""
GPS_EPOCH_S = 315_964_800
GPS_UTC_OFFSET_S = 18


def read_fixes(
    samples: Iterable[tuple[float, float, bytes]], reference_time_s: float
) -> list[Fix] | None:
    """Return the fixes in (start_s, duration_s, payload) `samples`; None without GPS records.

    CAMM specifies GPS time, but many cameras write Unix time. The epochs are ten years apart, so
    the one nearer to `reference_time_s`, the approximate recording time, is used.
    """
    fixes, has_gps_records = [], False
    for video_s, duration_s, payload in samples:
        positions, full_fixes = [], []
        for record_type, record in _iter_records(payload):
            if record_type == POSITION_TYPE and len(record) >= POSITION_STRUCT.size:
                positions.append(POSITION_STRUCT.unpack_from(record)[1:])
            elif record_type == FULL_FIX_TYPE and len(record) >= FULL_FIX_STRUCT.size:
                full_fixes.append(FULL_FIX_STRUCT.unpack_from(record)[1:])
        has_gps_records |= bool(positions or full_fixes)
        for index, (latitude, longitude) in enumerate([] if full_fixes else positions):
            offset_s = duration_s * index / len(positions)
            fixes.append(Fix(latitude, longitude, None, video_s + offset_s))
        for index, (raw_time_s, fix_type, latitude, longitude) in enumerate(full_fixes):
            offset_s = raw_time_s - full_fixes[0][0]
            if index and not 0 < offset_s <= duration_s:
                offset_s = duration_s * index / len(full_fixes)
            if fix_type >= 2:
                time = _parse_time(raw_time_s, reference_time_s)
                fixes.append(Fix(latitude, longitude, time, video_s + offset_s))
    return fixes if has_gps_records else None


def _iter_records(payload: bytes) -> Iterator[tuple[int, bytes]]:
    offset = 0
    while offset + 4 <= len(payload):
        record_type = int.from_bytes(payload[offset + 2 : offset + 4], "little")
        if record_type >= len(RECORD_SIZES):
            return
        yield record_type, payload[offset : offset + RECORD_SIZES[record_type]]
        offset += RECORD_SIZES[record_type]


def _parse_time(raw_time_s: float, reference_time_s: float) -> datetime | None:
    time_s = min(
        raw_time_s,
        raw_time_s + GPS_EPOCH_S - GPS_UTC_OFFSET_S,
        key=lambda candidate_s: abs(candidate_s - reference_time_s),
    )
    return to_utc_datetime(time_s) if 1e8 < raw_time_s < 3e9 else None
