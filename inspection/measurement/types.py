"""The input and result types of pothole measurement."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

import numpy as np

from inspection.capture.frame_types import FrameInfo
from inspection.geometry.camera import RoadPlane
from inspection.serialization import Key, serializable


@dataclass(frozen=True)
class PotholeCrop:
    """The part of a frame around one pothole, at the frame's own resolution."""

    image: np.ndarray
    """RGB, with a margin of about half the pothole's size on each side."""
    origin_px: tuple[int, int]
    """The image's left and top in the frame."""
    polygon: np.ndarray
    """(points, 2) in the frame's pixels."""
    plane: RoadPlane
    frame_info: FrameInfo


@dataclass(frozen=True, eq=False)
class RoadImage:
    """The part of a video frame that shows the near road, for measuring parallax."""

    gray: np.ndarray
    origin_px: tuple[int, int]
    """The image's left and top in the frame."""
    plane: RoadPlane
    video_s: float


@serializable
@dataclass(frozen=True)
class Shape:
    area_m2: Annotated[float, Key("area_m2")]
    length_m: Annotated[float, Key("length_m")]
    """The extent along the road."""
    width_m: Annotated[float, Key("width_m")]
    circularity: Annotated[float, Key("circularity")]
    center_offset_m: Annotated[float, Key("centre_offset_m")]
    """Distance from the middle of the carriageway; never negative."""
    right_m: Annotated[float, Key("right_m")]
    """The centroid, to the right of the camera's path."""
    approximate: Annotated[bool, Key("rough")]
    """True when the camera was not calibrated."""


class DepthMethod(StrEnum):
    SHADOW = "shadow"
    WALL = "wall"
    PAPER = "paper"
    STEREO = "stereo"
    PARALLAX = "parallax"
    """From the camera's motion, combined with the shadow or wall estimate where both agree."""


@serializable
@dataclass(frozen=True)
class DepthEstimate:
    low_mm: Annotated[float, Key("low_mm")]
    estimate_mm: Annotated[float, Key("estimate_mm")]
    high_mm: Annotated[float, Key("high_mm")]
    method: Annotated[DepthMethod, Key("method")]
    volume_liters: Annotated[float | None, Key("volume_litres")] = None
