"""Read the proprietary GPS formats of dashcams with ExifTool."""

import io
import json
import math
import os
import shutil
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import IO, Any, BinaryIO

from inspection.capture.file_types import FileType, detect_file_type
from inspection.capture.gps.fixes import Fix
from inspection.capture.mp4_boxes import read_box
from inspection.capture.timestamps import VALID_GPS_YEARS
from inspection.errors import InputError

MIN_VERSION = 13.05
TIMEOUT_S = 900
EXIFTOOL_ARGUMENTS = (
    *("-config", "", "-api", "LargeFileSupport=1", "-n", "-json", "-G3"),
    *("-ExifToolVersion", "-GPSDateTime", "-GPSLatitude", "-GPSLongitude", "-GPSStatus"),
    "-SampleTime",
)
MISSING_EXIFTOOL_MESSAGE = (
    f"Reading this video's GPS needs ExifTool {MIN_VERSION} or newer (exiftool.org) on the "
    "computer that runs Roadmend."
)
NOVATEK_TS_PACKET_HEADER = b"\x47\x43\x00"
"""Header of an MPEG-TS packet with PID 0x300."""
MARKER_SCAN_BYTES = 32 * 2**20
"""Novatek writes a GPS block every second, and this is over 2 s of video at 120 Mbit/s."""
SCAN_BLOCK_BYTES = 2**22
NOVATEK_MARKER = b"freeGPS "


def has_novatek_gps(stream: BinaryIO) -> bool:
    """Return whether `stream` has a Novatek GPS marker, to avoid a full ExifTool scan."""
    if detect_file_type(stream) is FileType.TS:
        head = stream.read(2**23)
        return any(
            head.startswith(NOVATEK_TS_PACKET_HEADER, offset) for offset in range(0, len(head), 188)
        )
    if read_box(stream, "moov/gps "):
        return True
    for offset in range(0, MARKER_SCAN_BYTES, SCAN_BLOCK_BYTES):
        stream.seek(offset)
        if NOVATEK_MARKER in stream.read(SCAN_BLOCK_BYTES + len(NOVATEK_MARKER)):
            return True
    return False


def read_novatek_fixes(stream: BinaryIO) -> list[Fix]:
    """Scan all of `stream`. The times are naive, because these cameras label local time as UTC."""
    return [
        Fix(fix.latitude, fix.longitude, fix.time.replace(tzinfo=None))
        for fix in _iter_gps_records(stream, "-ee3")
        if fix.time
    ]


def read_track_fixes(stream: BinaryIO) -> list[Fix]:
    """Return the fixes in the data and text tracks, with their sample times as `video_s`."""
    return list(_iter_gps_records(stream, "-ee"))


def has_sample_times(fixes: Sequence[Fix]) -> bool:
    return all(math.isfinite(fix.video_s) for fix in fixes)


def assign_elapsed_times(fixes: Sequence[Fix]) -> Iterator[Fix]:
    """Yield the timestamped `fixes`, with `video_s` relative to the first one."""
    previous_fix = None
    for fix in (fix for fix in fixes if fix.time):
        if previous_fix is None:
            previous_fix = fix._replace(video_s=0.0)
        elif fix[:3] != previous_fix[:3] and fix.time and previous_fix.time:
            # Records are written at 1 Hz, even while the receiver's clock stalls after lock.
            elapsed_s = max(1.0, (fix.time - previous_fix.time).total_seconds())
            previous_fix = fix._replace(video_s=previous_fix.video_s + elapsed_s)
        yield previous_fix


def _iter_gps_records(stream: BinaryIO, extract_option: str) -> Iterator[Fix]:
    records: dict[str, dict[str, Any]] = defaultdict(dict)
    for key, value in _read_tags(stream, extract_option).items():
        record, _, tag = key.rpartition(":")
        records[record][tag] = value
    if not any(float(tags.get("ExifToolVersion", 0)) >= MIN_VERSION for tags in records.values()):
        raise InputError(MISSING_EXIFTOOL_MESSAGE)
    previous_fix = None
    for record, tags in records.items():
        # The main record has the file's single location tag, which is not part of a track.
        if record == "Main" or tags.get("GPSStatus") == "V":
            continue
        with suppress(KeyError, ValueError, TypeError):
            fix = Fix(
                float(tags["GPSLatitude"]),
                float(tags["GPSLongitude"]),
                _parse_time(str(tags.get("GPSDateTime"))),
                float(tags.get("SampleTime", math.nan)),
            )
            # A fix repeats in each sample until the receiver has a new one.
            if not (fix.time and previous_fix and fix[:3] == previous_fix[:3]):
                yield fix
            previous_fix = fix


def _parse_time(text: str) -> datetime | None:
    with suppress(ValueError):
        time = datetime.fromisoformat(text.replace(":", "-", 2))
        return time if time.year in VALID_GPS_YEARS else None
    return None


def _read_tags(stream: BinaryIO, extract_option: str) -> dict[str, Any]:
    executable = shutil.which("exiftool")
    if executable is None:
        raise InputError(MISSING_EXIFTOOL_MESSAGE)
    command = [executable, *EXIFTOOL_ARGUMENTS, extract_option, "-"]
    stream.seek(0)
    if isinstance(getattr(stream, "raw", stream), io.FileIO):
        return _run_exiftool(command, stream)
    with tempfile.TemporaryFile() as temporary_file:
        shutil.copyfileobj(stream, temporary_file, 2**22)
        temporary_file.flush()
        return _run_exiftool(command, temporary_file)


def _run_exiftool(command: list[str], file: IO[bytes]) -> dict[str, Any]:
    """Run ExifTool with `file` as stdin, so that no user-supplied name reaches the command."""
    position = os.lseek(file.fileno(), 0, os.SEEK_CUR)
    os.lseek(file.fileno(), 0, os.SEEK_SET)
    try:
        result = subprocess.run(command, stdin=file, capture_output=True, timeout=TIMEOUT_S)
        return dict(json.loads(result.stdout)[0])
    except (OSError, subprocess.TimeoutExpired, ValueError, IndexError) as error:
        raise InputError("ExifTool could not read this dashcam's GPS.") from error
    finally:
        # Restore the offset that Python's buffered reader expects.
        os.lseek(file.fileno(), position, os.SEEK_SET)
