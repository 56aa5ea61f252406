import io
import struct

import pytest

from inspection.capture.gps import blackvue, camm, gopro
from inspection.capture.gps.fixes import Fix, filter_valid_fixes
from tests.support.camera_files import START, to_datetime


def build_klv_entry(key, data):
    return key + struct.pack(">cBH", b"?", 1, len(data)) + data + bytes(-len(data) % 4)


def build_gps5_stream(second, lock=3, dop=150):
    return build_klv_entry(
        b"STRM",
        build_klv_entry(b"GPSF", struct.pack(">I", lock))
        + build_klv_entry(b"GPSU", f"{to_datetime(second):%y%m%d%H%M%S}.000".encode())
        + build_klv_entry(b"GPSP", struct.pack(">H", dop))
        + build_klv_entry(b"SCAL", struct.pack(">5i", 10**7, 10**7, 1, 1, 1))
        + build_klv_entry(b"GPS5", struct.pack(">5i", 605200000, 269400000, 0, 0, 0) * 2),
    )


def build_gps9_stream(second):
    values = 605200000, 269400000, 0, 0, 0, 9662, (9 * 3600 + second) * 1000, 150, 3
    scales = struct.pack(">9i", 10**7, 10**7, 1, 1, 1, 1, 1000, 100, 1)
    return build_klv_entry(
        b"STRM",
        build_klv_entry(b"SCAL", scales) + build_klv_entry(b"GPS9", struct.pack(">7i2H", *values)),
    )


def read_gopro_fixes(*payloads):
    return gopro.read_fixes(
        (index, 1, build_klv_entry(b"DEVC", data)) for index, data in enumerate(payloads)
    )


def test_gopro_drops_fixes_without_lock_and_keeps_video_times():
    fixes = read_gopro_fixes(
        build_gps5_stream(0, lock=0), build_gps5_stream(1, dop=9999), build_gps5_stream(2)
    )
    assert fixes == [Fix(60.52, 26.94, to_datetime(2), 2), Fix(60.52, 26.94, to_datetime(2.5), 2.5)]


def test_gopro_returns_each_fix_once_with_gps5_and_gps9():
    fixes = read_gopro_fixes(
        build_gps5_stream(0) + build_gps9_stream(0), build_gps5_stream(1) + build_gps9_stream(1)
    )
    assert fixes == [Fix(60.52, 26.94, to_datetime(0), 0), Fix(60.52, 26.94, to_datetime(1), 1)]


@pytest.mark.parametrize("raw_time_s", [START.timestamp(), START.timestamp() - 315964800 + 18])
def test_camm_parses_unix_time_and_gps_time(raw_time_s):
    samples = [(lock, 1, struct.pack("<2xHdidd", 6, raw_time_s, lock, 60, 26)) for lock in (0, 3)]
    assert list(camm.read_fixes(samples, reference_time_s=to_datetime(9999).timestamp())) == [
        Fix(60, 26, START, 3)
    ]


def test_blackvue_keeps_video_times_after_cold_start():
    text = b"[1000]$GPRMC,,V,,,,,,,,,\n[8000]$GPRMC,090000,A,6030.0,N,02630.0,E,0,0,150626,,\n"
    inner_box = struct.pack(">I4s", len(text) + 8, b"gps ") + text
    box = struct.pack(">I4s", len(inner_box) + 8, b"free") + inner_box
    fixes = filter_valid_fixes(blackvue.read_fixes(io.BytesIO(box)))
    assert (*fixes.video_s, *fixes.latitude, *fixes.time_s) == (7, 60.5, START.timestamp())
