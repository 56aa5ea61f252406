"""Measurement of one pothole's rim, depth and volume against the surrounding road surface."""

from dataclasses import dataclass

import cv2
import numpy as np

from inspection.geometry.camera import RoadPlane
from inspection.image_ops import inpaint_missing
from inspection.measurement.types import DepthEstimate, DepthMethod
from inspection.stereo.road_surface import (
    MIN_SAMPLES,
    RoadSurface,
    build_quadratic_terms,
    fit_robust_surface,
    sample_mask_pixels,
)

RIM_DEPTH_FRACTION = 0.1
"""The rim is the contour at this fraction of the pothole's depth."""
MIN_RIM_DEPTH_M = 0.003
MIN_CELL_SIZE_M = 0.004
MAX_GRID_CELLS = 400
MIN_FLOOR_WINDOW_M = 0.02
"""Depth is the maximum over windows of this width, which approximates a tape measurement."""
WINDOW_TO_NOISE_RATIO = 14
MIN_MATCHED_FRACTION = 0.6
"""With a lower fraction of matched pixels, as under water, the depth is unknown."""
# A depression below these limits is road texture or matching noise.
MIN_DEPTH_MM = 10.0
MIN_PEAK_SNR = 4.0
MIN_MEAN_SNR = 2.5

MIN_MARGIN_MM = 2.0
MARGIN_FRACTION = 0.04


@dataclass(frozen=True, eq=False)
class Depression:
    polygon: np.ndarray
    """(points, 2), in rectified pixels."""
    is_truncated: bool
    """Whether the depression extends beyond the region that both cameras cover."""
    noise_mm: float
    depth: DepthEstimate | None
    depth_map_m: np.ndarray
    """A top view with the driving direction up; NaN outside the rim."""
    cell_size_m: float

    @property
    def is_pothole(self) -> bool:
        if self.depth is None:
            return not self.is_truncated
        min_depth_mm = max(MIN_DEPTH_MM, MIN_PEAK_SNR * self.noise_mm)
        mean_mm = 1000 * float(np.nanmean(self.depth_map_m))
        return self.depth.estimate_mm >= min_depth_mm and mean_mm >= MIN_MEAN_SNR * self.noise_mm


def add_enclosed_gaps(pothole_mask: np.ndarray, missing_mask: np.ndarray) -> np.ndarray:
    """Add the enclosed disparity gaps that touch `pothole_mask`, since water has no matches."""
    count, labels = cv2.connectedComponents(missing_mask.astype(np.uint8))
    gaps = np.asarray(labels, np.int32)
    is_enclosed_gap = np.zeros(count, bool)
    is_enclosed_gap[gaps[pothole_mask]] = True
    is_enclosed_gap[[0, *gaps[[0, -1]].ravel(), *gaps[:, [0, -1]].ravel()]] = False
    return np.asarray(pothole_mask | is_enclosed_gap[gaps])


def _compute_distance_transform(mask: np.ndarray) -> np.ndarray:
    return cv2.distanceTransform((~mask).astype(np.uint8), cv2.DIST_L2, 3)


def _compute_local_depth_map(
    disparity: np.ndarray, ring: np.ndarray, height_m: float
) -> tuple[np.ndarray, float] | None:
    """Return the depth below the surface fitted to `ring`, and the fit's standard deviation."""
    rows, columns = sample_mask_pixels(ring & np.isfinite(disparity))
    if len(rows) < MIN_SAMPLES:
        return None
    y, x = np.indices(disparity.shape, np.float32) / max(disparity.shape) - 0.5
    # Fit a quadratic only if road surrounds the pothole; otherwise it is underconstrained.
    count = 6 if np.isfinite(disparity[ring]).mean() > 0.8 and not _is_touching_border(ring) else 3
    terms = build_quadratic_terms(x, y)[..., :count]
    surface, std_px = fit_robust_surface(
        terms[rows, columns].astype(float), disparity[rows, columns]
    )
    depth_map_m = height_m * (terms @ surface.astype(np.float32) / disparity - 1)
    return depth_map_m, height_m * std_px / float(np.median(disparity[rows, columns]))


def _is_touching_border(mask: np.ndarray) -> bool:
    return bool(mask[[0, -1]].any() or mask[:, [0, -1]].any())


def _find_rim_contour(
    depth_map_m: np.ndarray, seed_mask: np.ndarray, search_mask: np.ndarray, noise_m: float
) -> np.ndarray:
    """Return the largest contour of the depressed region near the seed; empty if there is none."""
    smooth = cv2.medianBlur(inpaint_missing(depth_map_m, np.isfinite(depth_map_m)), 5)
    threshold_m = max(
        MIN_RIM_DEPTH_M,
        1.5 * noise_m,
        RIM_DEPTH_FRACTION * float(np.percentile(smooth[seed_mask], 90)),
    )
    depressed_mask = (
        (smooth > threshold_m) & search_mask | np.isnan(depth_map_m) & seed_mask
    ).astype(np.uint8)
    depressed_mask = cv2.morphologyEx(depressed_mask, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    contours = cv2.findContours(depressed_mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    return max(contours, key=cv2.contourArea, default=np.empty((0, 1, 2), np.int32))


def _project_to_top_view(
    plane: RoadPlane, pixels: np.ndarray, depth_map_m: np.ndarray, rim_m: np.ndarray
) -> tuple[np.ndarray, float]:
    """Back-project `pixels` to a top-view depth grid; return it, inpainted, and its cell size."""
    positions_m = plane.to_road(pixels) * (1 + depth_map_m / plane.camera.height_m)[:, None]
    cell_size_m = max(MIN_CELL_SIZE_M, float(np.ptp(rim_m, axis=0).max()) / MAX_GRID_CELLS)
    corner = rim_m.min(0) - 4 * cell_size_m
    edges = [np.arange(corner[i], rim_m[:, i].max() + 5 * cell_size_m, cell_size_m) for i in (1, 0)]
    counts, totals = (
        np.histogram2d(positions_m[:, 1], positions_m[:, 0], edges, weights=weights)[0]
        for weights in (None, depth_map_m)
    )
    inside = np.zeros(counts.shape, np.uint8)
    cv2.fillPoly(
        inside, [(16 * ((rim_m - corner) / cell_size_m - 0.5)).astype(np.int32)], (1,), shift=4
    )
    grid = inpaint_missing(totals / counts.clip(1), counts > 0)
    return np.where(inside, grid, np.nan)[::-1], cell_size_m


def _estimate_depth(grid: np.ndarray, cell_size_m: float, noise_m: float) -> DepthEstimate:
    depths_m = np.nan_to_num(grid).astype(np.float32)
    # The maximum of noisy windows is biased upward, so the window grows with the noise.
    patch_m = max(MIN_FLOOR_WINDOW_M, WINDOW_TO_NOISE_RATIO * noise_m)
    patch = cv2.GaussianBlur(cv2.medianBlur(depths_m, 5), (0, 0), patch_m / cell_size_m / 3.5)
    depth_mm = 1000 * float(patch.max())
    margin_mm = max(MIN_MARGIN_MM, 2000 * noise_m) + MARGIN_FRACTION * depth_mm
    return DepthEstimate(
        low_mm=max(0, depth_mm - margin_mm),
        estimate_mm=depth_mm,
        high_mm=depth_mm + margin_mm,
        method=DepthMethod.STEREO,
        volume_liters=1000 * float(depths_m.sum()) * cell_size_m**2,
    )


def measure_depression(
    road: RoadSurface, plane: RoadPlane, seed_mask: np.ndarray, all_potholes_mask: np.ndarray
) -> Depression | None:
    """Measure the depression at `seed_mask`; return None if the surface is not depressed."""
    left, top, width, height = cv2.boundingRect(seed_mask.astype(np.uint8))
    radius_px = np.sqrt(seed_mask.sum() / np.pi)
    dilation_px, ring_px = 0.3 * radius_px + 5, 0.5 * radius_px + 12
    margin = int(dilation_px + ring_px) + 3
    corner = max(0, left - margin), max(0, top - margin)
    window = np.s_[corner[1] : top + height + margin, corner[0] : left + width + margin]
    seed_mask = seed_mask[window]
    seed_distance = _compute_distance_transform(seed_mask)
    pothole_distance = _compute_distance_transform(all_potholes_mask[window])
    ring = (pothole_distance > dilation_px) & (seed_distance < dilation_px + ring_px)
    if not (fitted := _compute_local_depth_map(road.disparity[window], ring, road.camera.height_m)):
        return None
    depth_map_m, noise_m = fitted
    contour = _find_rim_contour(
        depth_map_m,
        seed_mask,
        (seed_distance <= dilation_px) & (seed_distance <= pothole_distance + 0.5),
        noise_m,
    )
    polygon = contour[:, 0] + corner + 0.5
    rim_m = plane.to_road(polygon)
    if len(contour) < 12 or not np.isfinite(rim_m).all():
        return None
    inside = (
        cv2.drawContours(np.zeros(seed_mask.shape, np.uint8), [contour], -1, (1,), cv2.FILLED) > 0
    )
    valid_mask = np.isfinite(depth_map_m)
    rows, columns = np.nonzero(inside & valid_mask)
    pixels = np.column_stack([columns, rows]) + corner + 0.5
    grid, cell_size_m = _project_to_top_view(plane, pixels, depth_map_m[rows, columns], rim_m)
    depth = (
        _estimate_depth(grid, cell_size_m, noise_m)
        if valid_mask[inside].mean() >= MIN_MATCHED_FRACTION
        else None
    )
    border_mask = ~inside & (_compute_distance_transform(inside) < 12)
    is_truncated = _is_touching_border(inside) or bool(valid_mask[border_mask].mean() < 0.7)
    return Depression(
        polygon=polygon,
        is_truncated=is_truncated,
        noise_mm=1000 * noise_m,
        depth=depth,
        depth_map_m=grid,
        cell_size_m=cell_size_m,
    )
