"""The road region of interest (ROI), warped so that distant road gets more YOLOv9 input pixels."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import cv2
import numpy as np

from inspection.capture.frame_types import FrameQuality
from inspection.capture.image_quality import assess_image_quality, has_motion_blur
from inspection.errors import InputError
from inspection.geometry.camera import RoadPlane

ROI_WIDTH_PX = 640
ROI_HEIGHT_PX = 320
DEFAULT_ROI_LENGTH_M = 7.5
MAX_ROI_LENGTH_M = 15.0
"""Limit for low frame rates. Beyond it, a pothole spans too few pixel rows to detect."""
MAX_HALF_WIDTH_M = 5.0
"""Maximum extent to each side, unless the carriageway is narrower."""
EDGE_MARGIN_M = 1.0
"""Uncertainty of the carriageway's edges, due to the vehicle's lateral movement in its lane."""
MAX_START_DISTANCE_M = 25.0
MIN_NEAR_ROWS_PER_M = 20.0
"""Below this, a 0.3 m pothole spans under 6 pixel rows even in its nearest view."""
NEAR_PATCH_SIZE_M = 2.4
NEAR_PATCH_SIZE_PX = 192


@dataclass(frozen=True, eq=False)
class RoadRoi:
    plane: RoadPlane
    ahead_m: np.ndarray
    left_m: np.ndarray
    right_m: np.ndarray
    """Distance, left end and right end of each row boundary, from far to near."""

    @property
    def range_m(self) -> tuple[float, float]:
        return float(self.ahead_m[-1]), float(self.ahead_m[0])

    @cached_property
    def near_rows_per_m(self) -> float:
        """The frame's pixel rows per meter of road at the near end, where it is highest."""
        ends_px = self.to_frame_pixels(
            np.array([(ROI_WIDTH_PX / 2, ROI_HEIGHT_PX - 1), (ROI_WIDTH_PX / 2, ROI_HEIGHT_PX)])
        )
        return float((ends_px[1, 1] - ends_px[0, 1]) / (self.ahead_m[-2] - self.ahead_m[-1]))

    @cached_property
    def _near_patch_tables(self) -> tuple[np.ndarray, np.ndarray]:
        near_m, far_m = self.range_m
        size_m = min(NEAR_PATCH_SIZE_M, far_m - near_m, self.right_m[-1] - self.left_m[-1])
        offsets_m = np.linspace(0, size_m, NEAR_PATCH_SIZE_PX)
        across_m = offsets_m + np.clip(-size_m / 2, self.left_m[-1], self.right_m[-1] - size_m)
        rows, left_m, right_m = (
            np.interp(near_m + offsets_m[::-1], self.ahead_m[::-1], values[::-1])[:, None]
            for values in (np.arange(ROI_HEIGHT_PX + 1), self.left_m, self.right_m)
        )
        columns = (across_m - left_m) / (right_m - left_m) * ROI_WIDTH_PX
        return columns.astype(np.float32), rows.repeat(NEAR_PATCH_SIZE_PX, 1).astype(np.float32)

    def _warp_near_patch(self, warped_image: np.ndarray) -> np.ndarray:
        """Return a top view of the nearest square of road, at one scale along and across it."""
        return cv2.remap(
            warped_image,
            *self._near_patch_tables,
            cv2.INTER_LINEAR,
            borderMode=cv2.BORDER_REPLICATE,
        )

    def assess_quality(self, warped_image: np.ndarray) -> FrameQuality:
        """Classify whether potholes can be detected in `warped_image`, from `warp_image`."""
        if self.near_rows_per_m < MIN_NEAR_ROWS_PER_M:
            return FrameQuality.NO_NEAR_ROAD
        quality = assess_image_quality(warped_image)
        if quality is FrameQuality.USABLE and has_motion_blur(self._warp_near_patch(warped_image)):
            return FrameQuality.MOTION_BLURRED
        return quality

    def compute_frame_polygon(self) -> np.ndarray:
        """Return the ROI's boundary in frame pixel coordinates."""
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * (ROI_WIDTH_PX, ROI_HEIGHT_PX)
        sides = np.linspace(corners, np.roll(corners, -1, axis=0), 16, endpoint=False, axis=1)
        return self.to_frame_pixels(sides.reshape(-1, 2))

    def to_frame_pixels(self, roi_px: np.ndarray) -> np.ndarray:
        """Convert (..., 2) ROI pixel coordinates to frame pixel coordinates."""
        rows = np.arange(ROI_HEIGHT_PX + 1)
        ahead, left, right = (
            np.interp(roi_px[..., 1], rows, boundary_m)
            for boundary_m in (self.ahead_m, self.left_m, self.right_m)
        )
        across = left + (right - left) * roi_px[..., 0] / ROI_WIDTH_PX
        return self.plane.to_pixels(np.stack([across, ahead], axis=-1))

    def warp_image(self, image: np.ndarray) -> np.ndarray:
        """Warp the ROI out of `image`, which is the full frame at any scale."""
        rows, resized_size, remap_tables = _build_remap_tables(self, *image.shape[:2])
        road = cv2.resize(image[rows], resized_size)  # At half width, this averages pixel pairs.
        return cv2.remap(road, *remap_tables, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


@lru_cache(maxsize=4)
def _build_remap_tables(
    roi: RoadRoi, height: int, width: int
) -> tuple[slice, tuple[int, int], tuple[np.ndarray, np.ndarray]]:
    """Return the source rows, the pre-resize size and the `cv2.remap` tables for `roi`.

    Distant road is oversampled horizontally but not vertically, so only the width is halved.
    """
    centers = np.indices((ROI_HEIGHT_PX, ROI_WIDTH_PX))[::-1].transpose(1, 2, 0) + 0.5
    resized_width = width // 2 if width > 2 * ROI_WIDTH_PX else width
    scale = resized_width / roi.plane.width, height / roi.plane.height
    source = np.nan_to_num(roi.to_frame_pixels(centers) * scale - 0.5)
    top = int(np.clip(source[..., 1].min(), 0, height - 1))
    remap_tables = cv2.convertMaps((source - (0, top)).astype(np.float32), None, cv2.CV_16SC2)  # type: ignore[call-overload]
    return slice(top, height), (resized_width, height - top), remap_tables


def _compute_visibility_mask(
    plane: RoadPlane, across_m: np.ndarray, ahead_m: np.ndarray
) -> np.ndarray:
    """Return the (len(ahead_m), len(across_m)) mask of road points that are in the frame."""
    pixels = plane.to_pixels(np.stack(np.meshgrid(across_m, ahead_m), axis=-1))
    corner = plane.width, plane.height * plane.camera.hood_line
    return np.all((pixels >= 0) & (pixels <= corner), axis=-1)


@lru_cache(maxsize=4)
def build_road_roi(plane: RoadPlane, length_m: float = DEFAULT_ROI_LENGTH_M) -> RoadRoi:
    camera = plane.camera
    left = (
        -MAX_HALF_WIDTH_M
        if camera.left_edge_m is None
        else max(-MAX_HALF_WIDTH_M, camera.left_edge_m - EDGE_MARGIN_M)
    )
    right = (
        MAX_HALF_WIDTH_M
        if camera.right_edge_m is None
        else min(MAX_HALF_WIDTH_M, camera.right_edge_m + EDGE_MARGIN_M)
    )
    across_m = np.linspace(left, right, 201)
    distances_m = np.arange(-2, MAX_START_DISTANCE_M + length_m, 0.04)
    visible = _compute_visibility_mask(plane, across_m, distances_m)
    usable = np.flatnonzero(visible.sum(1) >= min(20, 0.5 * visible.sum(1).max() + 1))
    if len(usable) < 5 or distances_m[usable[0]] > MAX_START_DISTANCE_M:
        raise InputError(
            f"A camera {camera.height_m:g} m high and pitched {camera.pitch_deg:g}° down shows no "
            f"road within {MAX_START_DISTANCE_M:g} m. Pitch is in degrees below the horizon."
        )
    near_m, far_m = distances_m[usable[[0, -1]]]
    # Row spacing is proportional to range, which approximately preserves aspect ratios.
    ends = np.arcsinh(np.array([min(far_m, near_m + length_m), near_m]) / camera.height_m)
    ahead_m = camera.height_m * np.sinh(np.linspace(ends[0], ends[1], ROI_HEIGHT_PX + 1))
    first, last = visible[usable].argmax(1), -1 - visible[usable, ::-1].argmax(1)
    sides = (np.interp(ahead_m, distances_m[usable], across_m[end]) for end in (first, last))
    # Smooth the edges, since the quantization of the search above would shear the image.
    padded = (np.pad(side, 15, mode="reflect", reflect_type="odd") for side in sides)
    return RoadRoi(
        plane, ahead_m, *(np.convolve(side, np.ones(31) / 31, "valid") for side in padded)
    )


@lru_cache(maxsize=4)
def has_near_road_at_zero_pitch(plane: RoadPlane) -> bool:
    """Return whether `plane` would show near road above its hood line if `pitch_deg` were 0."""
    try:
        roi = build_road_roi(replace(plane, camera=replace(plane.camera, pitch_deg=0)))
    except InputError:
        return False
    return roi.near_rows_per_m >= MIN_NEAR_ROWS_PER_M
