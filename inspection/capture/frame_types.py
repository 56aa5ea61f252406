"""Types that capture passes to the pipeline: frame metadata, calibration and pixels."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Annotated, BinaryIO, Protocol

import numpy as np

from inspection.serialization import Key, serializable

type OpenFile = Callable[[str], AbstractContextManager[BinaryIO]]
"""Function that opens a survey's file, by name, as a seekable binary stream."""


@serializable
@dataclass(frozen=True)
class Pose:
    """Position and heading of the camera."""

    latitude: Annotated[float, Key("latitude")]
    longitude: Annotated[float, Key("longitude")]
    heading_deg: Annotated[float | None, Key("heading_deg")] = None
    """Clockwise from north; None for a single fix with no direction."""
    odometer_m: Annotated[float | None, Key("odometer_m")] = None
    """Distance along the track, constant during stops; None for a single fix."""


@serializable
@dataclass(frozen=True)
class StereoCalibration:
    """A stereo or depth camera's calibration."""

    focal_px: Annotated[float, Key("focal_px")]
    baseline_m: Annotated[float | None, Key("baseline_m")] = None
    principal_point_px: Annotated[tuple[float, float] | None, Key("centre_px")] = None
    """Principal point of the rectified images; None for the image center."""
    size_px: Annotated[tuple[int, int] | None, Key("size_px")] = None
    """Size of the images used for calibration; None if unspecified."""
    matrices: Annotated[tuple[tuple[float, ...], ...], Key("matrices")] = ()
    """OpenCV's M1, D1, M2, D2, R and T, flattened; empty for rectified images."""
    disparity_scale: Annotated[float | None, Key("disparity_scale")] = None
    """Disparity image units per pixel of disparity."""
    depth_unit_m: Annotated[float | None, Key("depth_unit_m")] = None


class DepthSourceKind(StrEnum):
    RIGHT = "right"
    DISPARITY = "disparity"
    DEPTH = "depth"


@serializable
@dataclass(frozen=True)
class DepthSource:
    """The right, disparity or depth image that provides a photo's depth."""

    file: Annotated[str, Key("partner")]
    kind: Annotated[DepthSourceKind, Key("partner_is")]
    calibration: Annotated[StereoCalibration, Key("rig")]


@serializable
@dataclass(frozen=True)
class FrameInfo:
    """Metadata of a photo or video frame that is sampled for processing."""

    file: Annotated[str, Key("file")]
    video_s: Annotated[float | None, Key("video_s")] = None
    """Playback time from the start of the file; None for a photo."""
    drive_s: Annotated[float | None, Key("drive_s")] = None
    """Real time from the start of the drive, across its files; None for a photo."""
    taken_at: Annotated[datetime | None, Key("taken_at")] = None
    """Timezone-aware capture time; None if unknown."""
    pose: Annotated[Pose | None, Key("pose")] = None
    hfov_deg: Annotated[float | None, Key("hfov_deg")] = None
    """Horizontal field of view, from the EXIF focal length."""
    depth_source: Annotated[DepthSource | None, Key("stereo")] = None


class Frame(Protocol):
    """Upright pixels of a frame. RGB conversion costs more than decoding, so it is lazy."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    def to_rgb(self, width: int | None = None) -> np.ndarray:
        """Return a (height, width, 3) uint8 image, downscaled to `width` if that is given."""
        ...


class FrameQuality(StrEnum):
    USABLE = "usable"
    DARK = "too dark"
    GLARE = "glare"
    BLURRED = "blurred"
    MOTION_BLURRED = "motion blur"
    NO_NEAR_ROAD = "too little near road in view: aim the camera lower, or mount it higher"
    COVERED = "lens covered"
    CORRUPT = "damaged"
    SWAPPED = "left and right swapped"
    MISMATCHED = "stereo pictures mismatched"
    NO_ROAD = "no road at a likely distance: check the stereo calibration"
