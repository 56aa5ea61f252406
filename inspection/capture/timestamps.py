"""Parse camera timestamps, with their time zone and start-or-end ambiguity."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import PureWindowsPath


class TimestampAnchor(StrEnum):
    """The end of a file that its timestamp marks."""

    START = "start"
    END = "end"


ANCHORS = tuple(TimestampAnchor)
UTC_OFFSET_STEP_S = 900
TIMESTAMP_TOLERANCE_S = 3.0
"""Tolerance for whole-second timestamps and a camera's latency in opening and closing files."""
FILE_NAME_TIME_PATTERN = re.compile(
    r"(?<!\d)(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)[-_ T]?(\d\d)[-_.]?(\d\d)[-_.]?(\d\d)"
)

VALID_GPS_YEARS = range(1990, 2100)


@dataclass(frozen=True)
class CameraTimestamp:
    time_s: float
    has_timezone: bool = False
    """False if the timestamp may be local time, even when it is labeled UTC."""
    anchors: tuple[TimestampAnchor, ...] = ANCHORS
    """The ends of the file that the timestamp may mark."""

    @property
    def recorded_datetime(self) -> datetime:
        return (
            to_utc_datetime(self.time_s)
            if self.has_timezone
            else to_utc_datetime(self.time_s).replace(tzinfo=None)
        )


def parse_path(name: str) -> PureWindowsPath:
    """Parse `name` as a path with either forward slashes or backslashes."""
    return PureWindowsPath(name)


def remove_timezone_offset(difference_s: float) -> float:
    """Return the remainder of `difference_s` after subtracting the nearest UTC offset."""
    return (difference_s + UTC_OFFSET_STEP_S / 2) % UTC_OFFSET_STEP_S - UTC_OFFSET_STEP_S / 2


def parse_file_name_time_s(name: str) -> float | None:
    """Parse the local start time that dashcams and phones put in a file name."""
    if match := FILE_NAME_TIME_PATTERN.search(parse_path(name).stem):
        with suppress(ValueError):
            return to_posix_seconds(datetime.strptime("".join(match.groups()), "%Y%m%d%H%M%S"))
    return None


def parse_video_timestamp(
    name: str, metadata: dict[str, str], real_duration_s: float
) -> CameraTimestamp | None:
    """Parse a video's timestamp from its `name` and `metadata`, whose keys are lowercase."""
    if apple_creation_time := _parse_iso_datetime(
        metadata.get("com.apple.quicktime.creationdate", "")
    ):
        return CameraTimestamp(
            to_posix_seconds(apple_creation_time),
            apple_creation_time.tzinfo is not None,
            (TimestampAnchor.START,),
        )
    file_name_time_s = parse_file_name_time_s(name)
    creation_time = _parse_iso_datetime(metadata.get("creation_time", ""))
    if creation_time is None:
        return (
            None
            if file_name_time_s is None
            else CameraTimestamp(file_name_time_s, anchors=(TimestampAnchor.START,))
        )
    creation_time_s = to_posix_seconds(creation_time)
    # Android writes true UTC, at the time that it closes the file.
    is_android = "com.android.version" in metadata
    anchors: tuple[TimestampAnchor, ...] = (TimestampAnchor.END,) if is_android else ANCHORS
    if file_name_time_s is not None:
        errors_s = [
            abs(remove_timezone_offset(creation_time_s - file_name_time_s - lead_s))
            for lead_s in (0, real_duration_s)
        ]
        anchors = (
            tuple(
                anchor
                for anchor, error_s in zip(ANCHORS, errors_s, strict=True)
                if error_s <= TIMESTAMP_TOLERANCE_S
            )
            or anchors
        )
    return CameraTimestamp(creation_time_s, is_android, anchors)


def _parse_iso_datetime(text: str) -> datetime | None:
    """Parse `text`; return None if it is invalid or from an unset clock (1904 or 1970)."""
    with suppress(ValueError):
        time = datetime.fromisoformat(text.strip())
        return time if time.year in VALID_GPS_YEARS else None
    return None


def to_posix_seconds(time: datetime) -> float:
    """Convert `time` to POSIX seconds, interpreting a naive value as UTC."""
    return (time if time.tzinfo else time.replace(tzinfo=UTC)).timestamp()


def to_utc_datetime(time_s: float) -> datetime:
    return datetime.fromtimestamp(time_s, UTC)
