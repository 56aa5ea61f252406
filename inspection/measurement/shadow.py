"""The paper's shadow depth (section 3.4, step 7)."""

import math

import cv2
import numpy as np

from inspection.geometry.camera import Camera
from inspection.image_ops import rasterize_polygon
from inspection.measurement.types import DepthEstimate, DepthMethod

SHADOW_INTENSITY_FRACTION = 0.75
"""The paper gives no threshold. This one is relative to the road, and so exposure-invariant."""
CONTEXT_MARGIN_FRACTION = 0.25
WORKING_PX = 160
PAPER_RANGE_FACTOR = 3.0
"""The formula has no metric scale, so even this range often excludes the true depth."""


def fill_largest_contour(mask: np.ndarray) -> np.ndarray:
    """Return a mask of the largest contour of `mask`, filled (step 7a)."""
    contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    largest = sorted(contours, key=cv2.contourArea)[-1:]
    return cv2.drawContours(np.zeros_like(mask), largest, -1, (1,), cv2.FILLED) > 0


def compute_shadow_threshold(gray: np.ndarray, pothole_mask: np.ndarray) -> float:
    """Return the intensity below which a pothole pixel counts as shadow (step 7b)."""
    return SHADOW_INTENSITY_FRACTION * float(
        np.median(gray if pothole_mask.all() else gray[~pothole_mask])
    )


def compute_shadow_ratio(image: np.ndarray, polygon: np.ndarray) -> float:
    """Return R, the shadowed fraction of `polygon`, given in RGB `image` pixels (step 7b)."""
    polygon = np.asarray(polygon, float)
    if len(polygon) < 3:
        return 0.0
    margin = CONTEXT_MARGIN_FRACTION * np.ptp(polygon, axis=0) + 2
    left, top = (polygon.min(0) - margin).clip(0).astype(int)
    right, bottom = np.ceil(polygon.max(0) + margin).clip(0).astype(int)
    step = max(1, max(right - left, bottom - top) // WORKING_PX)
    window = image[top:bottom:step, left:right:step]
    if not window.size:
        return 0.0
    gray = cv2.cvtColor(np.ascontiguousarray(window), cv2.COLOR_RGB2GRAY)
    mask = rasterize_polygon((polygon - (left, top)) / step, gray.shape[1], gray.shape[0])
    pothole_mask = fill_largest_contour(mask)
    return (
        float((gray[pothole_mask] < compute_shadow_threshold(gray, pothole_mask)).mean())
        if pothole_mask.any()
        else 0.0
    )


def compute_paper_depth_mm(camera: Camera, shadow_ratio: float) -> float:
    """Compute H·tan θ·R (step 7c); return 0 for a camera that points above the horizon."""
    return 1000 * camera.height_m * math.tan(math.radians(max(camera.pitch_deg, 0))) * shadow_ratio


def compute_paper_depth_ranges(depths_mm: np.ndarray) -> np.ndarray:
    """Return the (3, n) low, central and high estimates of `depths_mm`; NaN if not positive."""
    factors = [1 / PAPER_RANGE_FACTOR, 1, PAPER_RANGE_FACTOR]
    return np.outer(factors, np.where(depths_mm > 0, depths_mm, np.nan))


def build_paper_depth_estimate(depth_mm: float) -> DepthEstimate | None:
    """Convert the paper's `depth_mm` to a range; return None if there is no shadow."""
    low_mm, estimate_mm, high_mm = compute_paper_depth_ranges(np.array([depth_mm]))[:, 0].tolist()
    if math.isnan(estimate_mm):
        return None
    return DepthEstimate(low_mm, estimate_mm, high_mm, DepthMethod.PAPER)
