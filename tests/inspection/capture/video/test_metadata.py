"""Video metadata that is repeated or is not valid UTF-8."""

import io
import struct

import pytest

from inspection.capture.video.metadata import read_video_metadata
from tests.support.camera_files import START, build_video, to_datetime

METADATA_KEYS = {"movflags": "use_metadata_tags"}


def append_user_data(data, box_type, text):
    """Append a QuickTime text box to the `udta` box, which ends the `moov` box and the file."""
    box = struct.pack(">I4sHH", 12 + len(text), box_type, len(text), 0x55C4) + text
    result = bytearray(data + box)
    for parent_type in (b"moov", b"udta"):
        offset = data.rindex(parent_type) - 4
        struct.pack_into(">I", result, offset, len(result) - offset)
    return bytes(result)


def test_read_video_metadata_prefers_metadata_key_to_header_creation_time():
    data = build_video(1, muxing=METADATA_KEYS)
    data = data.replace(START.isoformat().encode(), to_datetime(60).isoformat().encode())
    assert (
        read_video_metadata("a.mp4", io.BytesIO(data)).timestamp.time_s
        == to_datetime(60).timestamp()
    )


def test_read_video_metadata_uses_last_value_of_repeated_location():
    data = build_video(1, kind="mov")
    for location in (b"+10.0000+020.0000/", b"+60.5200+026.9400/"):
        data = append_user_data(data, b"\xa9xyz", location)
    location_fixes = read_video_metadata("a.mov", io.BytesIO(data)).location_fixes
    assert (location_fixes.latitude[0], location_fixes.longitude[0]) == pytest.approx(
        (60.52, 26.94)
    )


def test_read_video_metadata_replaces_invalid_utf8_in_camera_name():
    data = build_video(1, muxing=METADATA_KEYS, tags={"com.apple.quicktime.model": "Caméra XX"})
    result = read_video_metadata("a.mp4", io.BytesIO(data.replace(b"ra XX", b"ra \xff\xfe")))
    assert result.camera.encode().endswith("Caméra ??".encode())
    assert result.timestamp.time_s == START.timestamp()
