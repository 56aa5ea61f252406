"""Convert decoded video frames to upright, standard dynamic range RGB images."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

import cv2
import numpy as np
from av import VideoFrame
from av.sidedata.sidedata import SideDataContainer, Type
from av.video.reformatter import ColorTrc, VideoReformatter

from inspection.image_ops import Orientation, compute_scaled_size

BT2020_TO_BT709 = np.array(
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]]
)
REFERENCE_WHITE_NITS = 203
"""Diffuse white in HDR video (ITU-R BT.2408)."""
LINEAR_WHITE_LEVEL = 8192
"""Linear value of reference white, which leaves 8x headroom for highlights in 16 bits."""


def read_orientation(frame: VideoFrame) -> Orientation:
    """Return the orientation that the display matrix of `frame` specifies."""
    # `frame.side_data` creates a reference cycle that keeps the frame until garbage collection.
    matrix = SideDataContainer(frame).get(Type.DISPLAYMATRIX)  # type: ignore[call-arg]
    if matrix is None:
        return Orientation()
    a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
    if abs(b) > abs(a):
        return Orientation(swap_axes=True, flip_x=c < 0, flip_y=b < 0)
    return Orientation(flip_x=a < 0, flip_y=d < 0)


class ColorConverter:
    """RGB converter shared by a video's frames, since scaler setup costs more than scaling."""

    def __init__(self, orientation: Orientation, pixel_aspect_ratio: float) -> None:
        self.orientation = orientation
        self.pixel_aspect_ratio = pixel_aspect_ratio
        self._scalers: dict[tuple[int, int], VideoReformatter] = {}
        self._gray_converter = VideoReformatter()
        self._lock = threading.Lock()

    def to_rgb(self, frame: VideoFrame, width: int, height: int) -> np.ndarray:
        size = (height, width) if self.orientation.swap_axes else (width, height)
        transfer = frame.color_trc
        is_hdr = transfer in (ColorTrc.ARIB_STD_B67, ColorTrc.SMPTE2084)
        with self._lock:
            scaler = self._scalers.setdefault(size, VideoReformatter())
            scaled = scaler.reformat(frame, *size, "rgb24", interpolation="AREA", threads=1)
        image = scaled.to_ndarray()
        return self.orientation.orient_image(
            _apply_tone_mapping(image, transfer) if is_hdr else image
        )

    def to_gray(self, frame: VideoFrame, width: int, height: int) -> np.ndarray:
        """Return the upright luma, which may share its memory with `frame`."""
        luma = frame.format.components[0]
        if not (frame.format.is_planar and luma.is_luma and luma.bits == 8):
            with self._lock:
                frame = self._gray_converter.reformat(frame, format="gray", threads=1)
        plane = frame.planes[0]
        rows = np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)
        gray = self.orientation.orient_image(rows[: frame.height, : frame.width])
        return gray if gray.shape == (height, width) else cv2.resize(gray, (width, height))


@dataclass(frozen=True)
class DecodedFrame:
    frame: VideoFrame
    converter: ColorConverter
    preceding_frames: Mapping[float, "DecodedFrame"] = field(default_factory=dict)
    """Frames that were decoded since the previous requested one, by ascending `video_s`."""

    @property
    def width(self) -> int:
        return self._size[0]

    @property
    def height(self) -> int:
        return self._size[1]

    @property
    def _size(self) -> tuple[int, int]:
        size = round(self.frame.width * self.converter.pixel_aspect_ratio), self.frame.height
        return size[::-1] if self.converter.orientation.swap_axes else size

    def to_rgb(self, width: int | None = None) -> np.ndarray:
        return self.converter.to_rgb(
            self.frame, *compute_scaled_size(self.width, self.height, width)
        )

    def to_gray(self, width: int | None = None) -> np.ndarray:
        return self.converter.to_gray(
            self.frame, *compute_scaled_size(self.width, self.height, width)
        )


def _apply_tone_mapping(image: np.ndarray, transfer: int) -> np.ndarray:
    """Tone-map an HDR `image`, which otherwise has low contrast, especially in shadows."""
    linear: np.ndarray = cv2.transform(
        cv2.LUT(image, _build_linearization_lut(transfer)), BT2020_TO_BT709
    )
    return _build_display_lut().take(linear)


@cache
def _build_linearization_lut(transfer: int) -> np.ndarray:
    """Build the lookup table that linearizes the PQ or HLG curve of ITU-R BT.2100."""
    signal = np.arange(256) / 255
    if transfer == ColorTrc.SMPTE2084:
        power = signal ** (1 / 78.84375)
        nits = 1e4 * ((power - 0.8359375).clip(0) / (18.8515625 - 18.6875 * power)) ** 6.277395
    else:
        upper_segment = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        nits = 1e3 * np.where(signal <= 0.5, signal**2 / 3, upper_segment) ** 1.2
    return (nits / REFERENCE_WHITE_NITS * LINEAR_WHITE_LEVEL).clip(0, 65535).astype(np.uint16)


@cache
def _build_display_lut() -> np.ndarray:
    """Build the lookup table that preserves road tones and compresses those above half white."""
    luminance = np.arange(65536) / LINEAR_WHITE_LEVEL
    luminance = np.where(luminance < 0.5, luminance, 1 - 0.25 / luminance.clip(0.5))
    return (255 * luminance ** (1 / 2.4)).round().astype(np.uint8)
