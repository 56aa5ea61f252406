"""Parse GoPro GPMF telemetry: GPS5 up to the HERO11, and GPS9 from the HERO11 on."""

import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import numpy as np

from inspection.capture.gps.fixes import MAX_DOP, Fix

GPS9_DTYPE = np.dtype([("values", ">i4", 7), ("dop", ">u2"), ("lock", ">u2")])
GPS9_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
GPS5_HZ = 18.18


def read_fixes(samples: Iterable[tuple[float, float, bytes]]) -> list[Fix] | None:
    """Return the fixes in (start_s, duration_s, payload) `samples`, preferring GPS9 to GPS5.

    Return None if the telemetry has no GPS stream, as from a camera without a receiver.
    """
    gps5_fixes: list[Fix] = []
    gps9_fixes: list[Fix] = []
    has_gps9 = has_gps_stream = False
    for video_s, duration_s, payload in samples:
        for fields in _iter_gps_streams(payload):
            has_gps_stream = True
            has_gps9 |= b"GPS9" in fields
            with suppress(KeyError, ValueError, IndexError, OverflowError):
                if b"GPS9" in fields:
                    gps9_fixes += _parse_gps9(fields, video_s, duration_s)
                elif b"GPS5" in fields and not has_gps9:
                    gps5_fixes += _parse_gps5(fields, video_s, duration_s)
    if not has_gps_stream:
        return None
    return gps9_fixes if has_gps9 else gps5_fixes


def _iter_klv_entries(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    position = 0
    while position + 8 <= len(data):
        key, size, repeat = struct.unpack_from(">4sxBH", data, position)
        yield key, data[position + 8 : position + 8 + size * repeat]
        position += 8 + (size * repeat + 3) // 4 * 4


def _iter_gps_streams(payload: bytes) -> Iterator[dict[bytes, bytes]]:
    for key, device in _iter_klv_entries(payload):
        for inner_key, stream in _iter_klv_entries(device) if key == b"DEVC" else ():
            if inner_key == b"STRM" and (b"GPS5" in stream or b"GPS9" in stream):
                fields: dict[bytes, bytes] = {}
                for name, value in _iter_klv_entries(stream):
                    # A time-lapse repeats the fixes' entry within one stream.
                    is_repeatable = name in (b"GPS5", b"GPS9")
                    fields[name] = fields.get(name, b"") + value if is_repeatable else value
                yield fields


def _parse_scales(fields: dict[bytes, bytes]) -> np.ndarray:
    return np.frombuffer(fields[b"SCAL"], ">i4").clip(1)


def _parse_gps5(fields: dict[bytes, bytes], video_s: float, duration_s: float) -> Iterator[Fix]:
    fix_type, dop = int.from_bytes(fields[b"GPSF"]), int.from_bytes(fields.get(b"GPSP", b"")) / 100
    if fix_type < 2 or dop > MAX_DOP:
        return
    start = datetime.strptime(fields[b"GPSU"].decode(), "%y%m%d%H%M%S.%f").replace(tzinfo=UTC)
    rows = np.frombuffer(fields[b"GPS5"], ">i4").reshape(-1, 5) / _parse_scales(fields)
    for index, (latitude, longitude, *_) in enumerate(rows.tolist()):
        sample_offset_s = duration_s * index / len(rows)
        # In a time-lapse, a sample spans more real time than playback time.
        real_time_s = sample_offset_s if len(rows) < 1.5 * GPS5_HZ * duration_s else index / GPS5_HZ
        yield Fix(
            latitude, longitude, start + timedelta(seconds=real_time_s), video_s + sample_offset_s
        )


def _parse_gps9(fields: dict[bytes, bytes], video_s: float, duration_s: float) -> Iterator[Fix]:
    rows, scales = np.frombuffer(fields[b"GPS9"], GPS9_DTYPE), _parse_scales(fields)
    has_lock = (rows["lock"] >= 2) & (rows["dop"] / scales[7] <= MAX_DOP)
    values = (rows["values"] / scales[:7]).tolist()
    for index in np.flatnonzero(has_lock).tolist():
        latitude, longitude, *_, days, seconds = values[index]
        time = GPS9_EPOCH + timedelta(days, seconds)
        yield Fix(latitude, longitude, time, video_s + duration_s * index / len(rows))
