"""Read a video, photo or GPS log, and list its valid GPS fixes."""

__lazy_modules__ = ["inspection.capture.photos", "inspection.capture.video.metadata"]

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import BinaryIO

import numpy as np

from inspection.capture import file_io
from inspection.capture.file_io import get_stream_size
from inspection.capture.file_reports import FileKind
from inspection.capture.file_types import FileType, detect_file_type
from inspection.capture.gps.fixes import (
    MAX_ACCURACY_M,
    Fix,
    Fixes,
    filter_valid_fixes,
    sort_and_clean_fixes,
)
from inspection.capture.gps.vehicles import format_vehicle_names, group_fixes_by_vehicle
from inspection.capture.photos import PhotoMetadata, read_photo_metadata
from inspection.capture.video.metadata import VideoMetadata, read_video_metadata
from inspection.errors import InputError, check_limit

LOG_READERS = {
    FileType.GPX: "gpx",
    FileType.NMEA: "nmea",
    FileType.FIT: "fit",
    FileType.SRT: "dji_srt",
    FileType.CSV: "csv_log",
    FileType.MAI70: "mai70",
}
"""Modules of `gps`, by file type. They are imported lazily, so `roadmend track` starts quickly."""


@dataclass(frozen=True)
class GpsLog:
    fixes: Fixes
    """Never empty. Each fix has a timestamp or a video time."""
    untimed_count: int = 0
    """Number of points dropped because they have no timestamp."""
    logs_by_vehicle: dict[str, "GpsLog"] = field(default_factory=dict)
    """Empty unless the file has several vehicles, in which case `fixes` is the first one's."""
    vehicle_heading: str = ""
    video_starts_s: dict[str, float] = field(default_factory=dict)
    """Start time of each video that the log names, by lowercase file name."""

    def describe_vehicles(self) -> str:
        column = f" in its '{self.vehicle_heading}' column" if self.vehicle_heading else ""
        return (
            f"The log has several vehicles{column}: {format_vehicle_names(self.logs_by_vehicle)}."
        )


def detect_file_kind(stream: BinaryIO) -> FileKind | None:
    file_type = detect_file_type(stream)
    if file_type is FileType.UNKNOWN:
        return None
    if file_type is FileType.STEREO_CALIBRATION:
        return FileKind.CALIBRATION
    if file_type in LOG_READERS:
        return FileKind.TRACK
    return FileKind.PHOTO if file_type is FileType.PHOTO else FileKind.VIDEO


def read_file(
    name: str, stream: BinaryIO, time_scale: float | None = None
) -> VideoMetadata | PhotoMetadata | GpsLog:
    size, kind = get_stream_size(stream), detect_file_kind(stream)
    if not size:
        raise InputError("The file is empty.")
    if kind == FileKind.VIDEO:
        check_limit(size / 2**30, file_io.MAX_FILE_BYTES / 2**30, "GiB for a video")
        return read_video_metadata(name, stream, time_scale)
    if kind == FileKind.PHOTO:
        check_limit(size / 2**20, file_io.MAX_PHOTO_BYTES / 2**20, "MiB for a photo")
        return read_photo_metadata(stream)
    if kind == FileKind.TRACK:
        check_limit(size / 2**20, file_io.MAX_LOG_BYTES / 2**20, "MiB for a GPS log")
        return _read_log(stream)
    if kind == FileKind.CALIBRATION:
        raise InputError("The file is a stereo calibration, with no images or GPS fixes.")
    raise InputError(
        "The file is not a video (MP4, MOV, MKV, AVI, TS), a photo (JPEG, PNG, HEIC, AVIF) or a "
        "GPS log (GPX, NMEA, FIT, SRT, or CSV with latitude and longitude columns)."
    )


def _read_log(stream: BinaryIO) -> GpsLog:
    reader = import_module(f"inspection.capture.gps.{LOG_READERS[detect_file_type(stream)]}")
    if detect_file_type(stream) is FileType.MAI70:
        raw_fixes, video_starts_s = reader.read_log(stream)
        return replace(_build_log(raw_fixes), video_starts_s=video_starts_s)
    groups = group_fixes_by_vehicle(reader.read_fixes(stream))
    if len(groups) < 2:
        return _build_log(next(iter(groups.values()), []))
    logs, errors = {}, []
    for vehicle, raw_fixes in sorted(groups.items()):
        try:
            logs[vehicle or "(unnamed)"] = _build_log(raw_fixes)
        except InputError as error:
            errors.append(error)
    if not logs:
        raise errors[0]
    return GpsLog(next(iter(logs.values())).fixes, 0, logs, raw_fixes[0].vehicle_heading)


def _build_log(raw_fixes: list[Fix]) -> GpsLog:
    fixes = filter_valid_fixes(raw_fixes)
    if not fixes and any(fix.accuracy_m > MAX_ACCURACY_M for fix in raw_fixes):
        raise InputError(
            "The file has no usable GPS fixes: its positions come from a phone network, or their "
            f"stated accuracy is worse than {MAX_ACCURACY_M:.0f} m."
        )
    if not fixes:
        raise InputError("The file has no usable GPS fixes.")
    if fixes.has_video_times:
        return GpsLog(fixes)
    if not (timestamped_fixes := fixes.timestamped_fixes):
        raise InputError(
            "The track has no times (a date and a time of day for each point), so it can't be "
            "matched to footage. Export the recording itself, not a route."
        )
    return GpsLog(sort_and_clean_fixes(timestamped_fixes), len(fixes) - len(timestamped_fixes))


def read_gps_log(name: str, stream: BinaryIO) -> GpsLog:
    content = read_file(name, stream)
    if isinstance(content, GpsLog):
        return content
    fixes, error_message = content.fixes, ""
    if not fixes:
        from inspection.capture.video.metadata import (
            VideoMetadata,  # Imported late, since PyAV loads slowly.
        )

        if isinstance(content, VideoMetadata):
            fixes = content.location_fixes
            error_message = content.gps_error_message or "The video has no GPS stream."
    if not fixes:
        raise InputError(f"The file has no usable GPS fixes. {error_message}".strip())
    return GpsLog(fixes)


def iter_csv_lines(fixes: Fixes) -> Iterator[str]:
    """Yield `fixes` as CSV lines. A time ends in Z if it is UTC, and is empty if unknown."""
    yield "time,latitude,longitude,video_s\n"
    has_time = np.isfinite(fixes.time_s)
    milliseconds = np.where(has_time, fixes.time_s * 1000, 0).round().astype("datetime64[ms]")
    times = np.datetime_as_string(milliseconds, timezone="UTC" if fixes.has_timezone else "naive")
    columns = np.where(has_time, times, ""), fixes.latitude, fixes.longitude, fixes.video_s
    for time, latitude, longitude, video_s in zip(
        *(column.tolist() for column in columns), strict=True
    ):
        video_time_text = "" if math.isnan(video_s) else f"{video_s:.3f}"
        yield f"{time},{latitude:z.7f},{longitude:z.7f},{video_time_text}\n"
