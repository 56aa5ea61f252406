"""The sun's position at a frame's capture time."""

from dataclasses import dataclass
from datetime import UTC

from astral import Observer
from astral.sun import zenith_and_azimuth

from inspection.capture.frame_types import FrameInfo


@dataclass(frozen=True)
class SunPosition:
    elevation_deg: float
    bearing_deg: float
    """Clockwise from the direction of travel."""


def compute_sun_position(frame_info: FrameInfo) -> SunPosition | None:
    """Return the sun's position; None if the timestamp, position or heading is missing."""
    pose = frame_info.pose
    if frame_info.taken_at is None or pose is None or pose.heading_deg is None:
        return None
    observer = Observer(pose.latitude, pose.longitude)
    zenith, azimuth = zenith_and_azimuth(observer, frame_info.taken_at.astimezone(UTC))
    return SunPosition(90 - zenith, (azimuth - pose.heading_deg) % 360)
