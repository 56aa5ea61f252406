"""Depth from the parallax that is left between video frames once their road is aligned."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from inspection.measurement.frame_registration import (
    RegisteredFrames,
    TrackedPolygon,
    register_frames,
)
from inspection.measurement.plane_sweep import DepthMap, sweep_planes
from inspection.measurement.road_alignment import is_visible
from inspection.measurement.shape import MAX_POTHOLE_LENGTH_M
from inspection.measurement.types import PotholeCrop, RoadImage

MAX_RANGE_HEIGHTS = 8.0
"""Parallax is measured up to this many camera heights away."""
MAX_ATTEMPT_COUNT = 2
SMOOTHING_WINDOWS = ((7, 5), (13, 9), (21, 15))
"""In cells. The larger ones test whether a shallow peak is only noise on a level surface."""
MAX_SHALLOW_PEAK_MM = 25.0
MAX_LEVEL_PEAK_MM = 11.0
CORE_SCALE = 0.55
"""The core is the polygon, scaled by this factor. It excludes most of the rim and the walls."""

# The gate.
MIN_BASELINE_HEIGHTS = 0.08
MIN_POLYGON_CELLS = 12
"""The matching window would average a narrower pothole with the road, and find it flat."""
NOISE_RING_FRACTION = 0.67
"""Noise is measured within this fraction of the margin."""
MIN_RING_MATCH_FRACTION = 0.25
MIN_CORE_MATCH_FRACTION = 0.5
MIN_CELL_COUNT = 12
MAX_NOISE_MM = 10.0
MAX_CONCLUSIVE_NOISE_MM = 4.5
MAD_TO_STD = 1.48

# Reflections do not move with the road, so they match at no depth although the road matches well.
MIN_WATER_RING_MATCH_FRACTION = 0.5
MAX_WATER_CORE_MATCH_FRACTION = 0.25
MIN_REFLECTION_VARIANCE = 0.15

# Conversion of the depth map to the maximum depth.
PEAK_PERCENTILE = 96
PEAK_NOISE_FACTOR = 1.0
"""Noise raises the percentile by about this many of its standard deviations."""
MAX_TO_PEAK_DEPTH_RATIO = 1.08
"""Smoothing and loose stones make the measured peak shallower than the deepest point."""
RELATIVE_STD = 0.09
UNCALIBRATED_RELATIVE_STD = 0.25
MIN_STD_MM = 1.5
OCCLUSION_DEPTH_RATIO = 0.3
OCCLUSION_RELATIVE_STD = 0.3
"""Both multiply the fraction of the floor that the near rim hides."""


@dataclass(frozen=True)
class ParallaxDepth:
    depth_mm: float
    std_mm: float


@dataclass(frozen=True, eq=False)
class ParallaxResult:
    """The result of a sweep whose ring of sound road passed the gate."""

    frames: RegisteredFrames
    depth_map: DepthMap
    noise_mm: float
    """The standard deviation of the depth that was measured on sound road."""
    depth: ParallaxDepth | None
    """None if too little of the floor could be matched."""
    is_reflecting: bool


def measure_parallax(
    crops: Sequence[PotholeCrop], images: Sequence[RoadImage]
) -> ParallaxResult | None:
    """Measure the pothole in `crops`, best first; return None if the road is too noisy.

    `images` are frames of one video in time order, which include the frames of `crops`.
    """
    images_by_time = {image.video_s: image for image in images}
    for crop in crops[:MAX_ATTEMPT_COUNT]:
        image = images_by_time.get(crop.frame_info.video_s or 0.0)
        polygon_m = crop.plane.to_road(crop.polygon)
        if image is None or len(images) < 2 or not _is_measurable(image, polygon_m):
            continue
        if frames := register_frames(images, TrackedPolygon(image, polygon_m)):
            return evaluate_frames(frames)
    return None


def _is_measurable(image: RoadImage, polygon_m: np.ndarray) -> bool:
    return bool(
        len(polygon_m) >= 3
        and np.isfinite(polygon_m).all()
        and np.ptp(polygon_m, axis=0).max() <= MAX_POTHOLE_LENGTH_M
        and is_visible(image, polygon_m.mean(0))
    )


def evaluate_frames(frames: RegisteredFrames) -> ParallaxResult | None:
    """Sweep `frames` and read the maximum depth; return None if the ring fails the gate."""
    camera, grid = frames.alignments[0].image.plane.camera, frames.reference.grid
    if np.linalg.norm(frames.alignments[-1].baseline_m) < MIN_BASELINE_HEIGHTS * camera.height_m:
        return None
    if (np.ptp(frames.polygon_m, axis=0) / grid.cell_m).min() < MIN_POLYGON_CELLS:
        return None
    depth_map = sweep_planes(frames.reference, frames.alignments, camera.height_m)
    is_matched, polygon_m = depth_map.is_matched, frames.polygon_m
    interior = grid.build_mask(polygon_m)
    core = grid.build_mask(grid.center_m + CORE_SCALE * (polygon_m - grid.center_m))
    ring = frames.ring_mask & grid.build_mask(polygon_m, NOISE_RING_FRACTION * frames.margin_m)
    if min((ring & is_matched).sum(), core.sum()) < MIN_CELL_COUNT:
        return None

    noise_mm = _compute_noise_mm(depth_map, ring, SMOOTHING_WINDOWS[0])
    ring_fraction, core_fraction = is_matched[ring].mean(), is_matched[core].mean()
    if noise_mm > MAX_NOISE_MM or ring_fraction < MIN_RING_MATCH_FRACTION:
        return None
    is_reflecting = bool(
        ring_fraction >= MIN_WATER_RING_MATCH_FRACTION
        and core_fraction <= MAX_WATER_CORE_MATCH_FRACTION
        and frames.reference.texture[core].var() >= MIN_REFLECTION_VARIANCE
    )
    depth = None
    # The core of a concave polygon can lie outside its interior.
    if core_fraction >= MIN_CORE_MATCH_FRACTION and is_matched[interior].any():
        depth = _estimate_max_depth(*_measure_peak_mm(depth_map, interior, ring), frames)
    return ParallaxResult(frames, depth_map, noise_mm, depth, is_reflecting)


def needs_more_frames(result: ParallaxResult | None) -> bool:
    """Return whether `result` is inconclusive, so that decoding more frames may be worthwhile."""
    if result is None or result.depth is None:
        return not (result and result.is_reflecting)
    return result.noise_mm > MAX_CONCLUSIVE_NOISE_MM


def _smooth_depths_mm(depth_map: DepthMap, mask: np.ndarray, window: tuple[int, int]) -> np.ndarray:
    """Return the depths of the matched cells of `mask`, each averaged with those in `window`."""
    mask = mask & depth_map.is_matched
    total = cv2.blur(1000 * depth_map.depth_m * mask, window)
    return np.asarray(total[mask] / cv2.blur(mask.astype(float), window)[mask])


def _compute_noise_mm(depth_map: DepthMap, ring: np.ndarray, window: tuple[int, int]) -> float:
    return MAD_TO_STD * float(np.median(abs(_smooth_depths_mm(depth_map, ring, window))))


def _measure_peak_mm(
    depth_map: DepthMap, interior: np.ndarray, ring: np.ndarray
) -> tuple[float, float]:
    """Return the depth of the deepest part of `interior`, and the noise at that resolution."""
    results = []
    for window in SMOOTHING_WINDOWS:
        noise_mm = _compute_noise_mm(depth_map, ring, window)
        peak_mm = np.percentile(_smooth_depths_mm(depth_map, interior, window), PEAK_PERCENTILE)
        results.append((max(float(peak_mm) - PEAK_NOISE_FACTOR * noise_mm, 0), noise_mm))
        if peak_mm > MAX_SHALLOW_PEAK_MM:
            break
    # If the relief is real, a larger window flattens it.
    return results[-1] if peak_mm < MAX_LEVEL_PEAK_MM else results[0]


def _estimate_max_depth(peak_mm: float, noise_mm: float, frames: RegisteredFrames) -> ParallaxDepth:
    camera = frames.alignments[0].image.plane.camera
    view_cotangent = np.linalg.norm(frames.reference.grid.center_m) / camera.height_m
    hidden_fraction = min(peak_mm / 1000 * view_cotangent / np.ptp(frames.polygon_m[:, 1]), 1)
    depth_mm = float(peak_mm * (MAX_TO_PEAK_DEPTH_RATIO + OCCLUSION_DEPTH_RATIO * hidden_fraction))
    relative_std = math.hypot(
        RELATIVE_STD,
        OCCLUSION_RELATIVE_STD * hidden_fraction,
        0 if camera.calibrated else UNCALIBRATED_RELATIVE_STD,
    )
    return ParallaxDepth(depth_mm, math.hypot(noise_mm, MIN_STD_MM, relative_std * depth_mm))
