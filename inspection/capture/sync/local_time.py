"""Convert times that name no time zone to UTC, by the time zone of their position."""

__lazy_modules__ = ["tzfpy"]

from dataclasses import dataclass
from datetime import tzinfo
from zoneinfo import ZoneInfo

from tzfpy import get_tz

from inspection.capture.timestamps import remove_timezone_offset, to_utc_datetime

MAX_UTC_OFFSET_S = 14 * 3600
DAYLIGHT_SAVING_S = 3600


@dataclass(frozen=True)
class CameraClock:
    """A file's start time, as the camera recorded it."""

    start_s: float | None = None
    has_timezone: bool = False
    file_name_time_s: float | None = None


def find_utc_offset_s(
    local_time_s: float, lat_lon: tuple[float, float] | None, default_zone: tzinfo
) -> float:
    """Return the UTC offset at `lat_lon`, or that of `default_zone` if `lat_lon` is None."""
    zone_name = lat_lon and get_tz(lat_lon[1], lat_lon[0])
    zone = ZoneInfo(zone_name) if zone_name else default_zone
    utc_offset = to_utc_datetime(local_time_s).replace(tzinfo=zone).utcoffset()
    return utc_offset.total_seconds() if utc_offset else 0.0


def compute_utc_correction_s(start_s: float, camera: CameraClock, utc_offset_s: float) -> float:
    """Return the seconds to add to the naive time `start_s` to convert it to UTC.

    `start_s` is local time, at `utc_offset_s`, unless `camera` shows that it is already UTC.
    """
    camera_lead_s, file_name_lead_s = (
        0.0 if time_s is None else time_s - start_s - remove_timezone_offset(time_s - start_s)
        for time_s in (camera.start_s, camera.file_name_time_s)
    )
    if camera.has_timezone and abs(camera_lead_s) <= MAX_UTC_OFFSET_S:
        return round(camera_lead_s)
    # A camera whose clock leads by the UTC offset is on local time, so `start_s` is not.
    is_utc = any(
        abs(lead_s - utc_offset_s) <= min(DAYLIGHT_SAVING_S, abs(utc_offset_s) / 2)
        for lead_s in (camera_lead_s, file_name_lead_s)
    )
    return 0.0 if is_utc else -utc_offset_s
