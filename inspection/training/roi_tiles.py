"""Training tiles with the scale and stretch of the road ROI, for mounts around a camera's."""

from dataclasses import dataclass, replace
from functools import lru_cache

import cv2
import numpy as np
from numpy.random import Generator

from inspection.errors import InputError
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.road_roi import (
    DEFAULT_ROI_LENGTH_M,
    MAX_ROI_LENGTH_M,
    ROI_HEIGHT_PX,
    ROI_WIDTH_PX,
    build_road_roi,
)
from inspection.training.augmentation import TrainingSample, sample_log_uniform

TILE_PX = ROI_HEIGHT_PX
MOUNT_COUNT = 48
MAX_MOUNT_ATTEMPTS = 4
EXTRAPOLATED_ROW_COUNT = 2000


@dataclass(frozen=True)
class RoiRows:
    """The y, left end and width of each row boundary of a road ROI, in frame pixels."""

    y: np.ndarray
    left: np.ndarray
    width: np.ndarray

    def to_roi_pixels(self, points: np.ndarray, roi_width_px: float) -> np.ndarray:
        x, y = points.T
        across = (x - np.interp(y, self.y, self.left)) / np.interp(y, self.y, self.width)
        # Extrapolate past both ends, so that a truncated object keeps its true extent.
        margin = EXTRAPOLATED_ROW_COUNT
        top, bottom = self.y[[0, -1]] + margin * (self.y[[0, -1]] - self.y[[1, -2]])
        rows = np.r_[-margin, : TILE_PX + 1, TILE_PX + margin]
        return np.stack([across * roi_width_px, np.interp(y, np.r_[top, self.y, bottom], rows)], 1)


@lru_cache(maxsize=16 * MOUNT_COUNT)
def _build_varied_rows(plane: RoadPlane, seed: int) -> RoiRows | None:
    """Return the ROI with a random calibration error and hood, or None if it contains no road."""
    camera, rng = plane.camera, np.random.default_rng(seed)
    max_hfov_factor = 1.5 if camera.hfov_deg < 70 else min(1.15, 170 / camera.hfov_deg)
    varied_camera = replace(
        camera,
        height_m=camera.height_m * sample_log_uniform(rng, 0.75, 1.35),
        pitch_deg=min(90, camera.pitch_deg + rng.uniform(-3, 5)),
        hfov_deg=camera.hfov_deg * sample_log_uniform(rng, 0.85, max_hfov_factor),
        hood_line=min(1.0, rng.uniform(0.8, 1.2)),
    )
    length_m = max(DEFAULT_ROI_LENGTH_M, rng.uniform(3, MAX_ROI_LENGTH_M))
    try:
        roi = build_road_roi(replace(plane, camera=varied_camera), length_m)
    except InputError:
        return None
    rows = np.arange(TILE_PX + 1.0)
    left, right = (
        roi.to_frame_pixels(np.stack([np.full_like(rows, x), rows], 1)) for x in (0, ROI_WIDTH_PX)
    )
    return RoiRows(left[:, 1], left[:, 0], right[:, 0] - left[:, 0])


def _warp_tile(
    sample: TrainingSample, rows: RoiRows, center: np.ndarray, rng: Generator
) -> TrainingSample:
    roi_width_px = ROI_WIDTH_PX * sample_log_uniform(rng, 0.8, 1.3)
    center_x = rows.to_roi_pixels(center[None], roi_width_px)[0, 0]
    start_x = np.clip(center_x - rng.uniform(0.08, 0.92) * TILE_PX, 0, roi_width_px - TILE_PX)
    across = (start_x + np.arange(TILE_PX) + 0.5) / roi_width_px
    polygons = [
        rows.to_roi_pixels(polygon, roi_width_px) - (start_x, 0) for polygon in sample.polygons
    ]
    if rng.random() < 0.5:
        across = across[::-1]
        polygons = [polygon * (-1, 1) + (TILE_PX, 0) for polygon in polygons]
    y, left, width = (
        (ends[1:] + ends[:-1])[:, None] / 2 for ends in (rows.y, rows.left, rows.width)
    )
    image = cv2.remap(
        sample.image,
        (left + width * across - 0.5).astype(np.float32),
        np.repeat(y - 0.5, TILE_PX, 1).astype(np.float32),
        cv2.INTER_LINEAR,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return TrainingSample(image, polygons)


def sample_roi_tile(
    sample: TrainingSample, camera: Camera, center: np.ndarray, rng: Generator
) -> TrainingSample | None:
    """Return a full-height ROI tile around the frame point `center`, or None if it is outside."""
    plane = RoadPlane(camera, sample.image.shape[1], sample.image.shape[0])
    for seed in rng.integers(MOUNT_COUNT, size=MAX_MOUNT_ATTEMPTS).tolist():
        rows = _build_varied_rows(plane, seed)
        if rows and rows.y[0] < center[1] < rows.y[-1]:
            return _warp_tile(sample, rows, center, rng)
    return None
