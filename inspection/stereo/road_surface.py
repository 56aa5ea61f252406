"""The disparity transformation: fit the road surface's disparity, and subtract it."""

import math
from dataclasses import dataclass

import numpy as np

from inspection.geometry.camera import Camera

MAX_SAMPLES = 6000
MIN_SAMPLES = 200
FIT_TRIAL_COUNT = 200
TUKEY_CONSTANT = 4.0
MIN_STD_PX = 0.01
CAMERA_HEIGHT_RANGE_M = (0.15, 6.0)
MAX_DEPTH_STEP_M_PER_PX = 0.1
"""Road is excluded where one pixel of disparity corresponds to more depth than this."""
MAX_RANGE_TO_HEIGHT_RATIO = 4.0
"""Road is excluded beyond this many camera heights, where a pothole's rim occludes its floor."""

# The datasets' encoding of transformed disparity, clipped so that a deep pothole masks no other.
ROAD_LEVEL = 220
LEVELS_PER_MM = 3
ENCODED_DEPTH_RANGE_MM = (-10, 30)


def build_quadratic_terms(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the six terms of a quadratic surface; the first three are the planar terms."""
    return np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], -1)


def fit_robust_surface(terms: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, float]:
    """Fit a surface robustly; return its coefficients and the residuals' standard deviation.

    A least-quantile plane from random triples initializes Tukey's biweight iteration.
    """
    triples = np.random.default_rng(0).integers(len(values), size=(FIT_TRIAL_COUNT, 3))
    planes = (np.linalg.pinv(terms[triples, :3]) @ values[triples, None])[..., 0]
    subsample = np.s_[:: max(1, len(values) // 500)]
    residual_quantiles = np.quantile(
        abs(planes @ terms[subsample, :3].T - values[subsample]), 0.4, axis=1
    )
    residuals = values - terms[:, :3] @ planes[residual_quantiles.argmin()]
    std = 1.9 * residual_quantiles.min()  # Converts a normal distribution's 40th percentile.
    for _ in range(6):
        std = max(std, MIN_STD_PX)
        sqrt_weights = (1 - (residuals / (TUKEY_CONSTANT * std)) ** 2).clip(0)
        coefficients = np.linalg.lstsq(terms * sqrt_weights[:, None], values * sqrt_weights)[0]
        residuals = values - terms @ coefficients
        std = 1.48 * np.median(abs(residuals[sqrt_weights > 0]))
    return coefficients, float(std)


def sample_mask_pixels(mask: np.ndarray) -> tuple[np.ndarray, ...]:
    """Return the rows and columns of at most `MAX_SAMPLES` pixels of `mask`."""
    indices = np.flatnonzero(mask)
    return np.unravel_index(indices[:: len(indices) // MAX_SAMPLES + 1], mask.shape)


@dataclass(frozen=True, eq=False)
class RoadSurface:
    camera: Camera
    """The rig's height, pitch and roll, estimated from the road's disparity."""
    disparity: np.ndarray
    """The measured disparity; NaN where it is unknown or too coarse."""
    fitted_disparity: np.ndarray
    """The disparity of the fitted, undamaged road surface."""

    def compute_depth_map_m(self) -> np.ndarray:
        """Return the transformed disparity (fitted minus measured), as meters below the road."""
        return np.asarray(
            self.camera.height_m * (self.fitted_disparity - self.disparity) / self.disparity
        )

    def to_grayscale(self, source: str) -> np.ndarray:
        """Encode the segmenter's input image: farther is darker, and 0 is unknown."""
        if source == "disp":
            return np.nan_to_num(255 * self.disparity / np.nanmax(self.disparity))
        return np.nan_to_num(
            ROAD_LEVEL
            - LEVELS_PER_MM * (1000 * self.compute_depth_map_m()).clip(*ENCODED_DEPTH_RANGE_MM)
        )


def _estimate_camera(
    plane: np.ndarray, half_width_px: float, focal_px: float, baseline_m: float
) -> Camera:
    """Estimate the camera from the road plane's disparity coefficients.

    A plane at height h with normal n has the disparity (baseline / h) · n · (x, y, focal).
    """
    center, across, down = plane / (focal_px, half_width_px, half_width_px)
    pitch_deg = math.degrees(math.atan2(center, math.hypot(across, down)))
    roll_deg = math.degrees(math.atan2(-across, down))
    height_m = baseline_m / max(math.hypot(across, down, center), 1e-9)
    hfov_deg = 2 * math.degrees(math.atan(half_width_px / focal_px))
    # Near nadir, a small tilt gives a large roll; this yaw keeps the image's top pointing ahead.
    yaw_deg = roll_deg if pitch_deg > 75 else 0.0
    return Camera(height_m, pitch_deg, hfov_deg, roll_deg, yaw_deg, calibrated=True)


def fit_road_surface(
    disparity: np.ndarray, focal_px: float, baseline_m: float
) -> RoadSurface | None:
    """Fit the road surface; return None if no plane is found within `CAMERA_HEIGHT_RANGE_M`."""
    height, width = disparity.shape
    y = (np.arange(height, dtype=np.float32) - (height - 1) / 2) / (width / 2)
    x = (np.arange(width, dtype=np.float32) - (width - 1) / 2) / (width / 2)
    valid_mask = disparity > 1
    rows, columns = sample_mask_pixels(valid_mask & (y[:, None] > y[height // 4]))
    if len(rows) < MIN_SAMPLES:
        return None
    terms = build_quadratic_terms(x[columns], y[rows]).astype(float)
    plane, _ = fit_robust_surface(terms[:, :3], disparity[rows, columns])
    camera = _estimate_camera(plane, width / 2, focal_px, baseline_m)
    if not CAMERA_HEIGHT_RANGE_M[0] <= camera.height_m <= CAMERA_HEIGHT_RANGE_M[1]:
        return None
    max_range_disparity_px = focal_px * baseline_m / (MAX_RANGE_TO_HEIGHT_RATIO * camera.height_m)
    min_disparity_px = max(camera.height_m / MAX_DEPTH_STEP_M_PER_PX, max_range_disparity_px)
    valid_mask &= plane[0] + plane[1] * x + plane[2] * y[:, None] > min_disparity_px
    rows, columns = sample_mask_pixels(valid_mask)
    if len(rows) < MIN_SAMPLES:
        return None
    # Quadratic terms model camber and dips. All three are kept, so the fit is roll-invariant.
    k, _ = fit_robust_surface(
        build_quadratic_terms(x[columns], y[rows]).astype(float), disparity[rows, columns]
    )
    k, y = k.astype(np.float32), y[:, None]
    fitted_disparity = k[0] + x * (k[1] + k[3] * x) + y * (k[2] + k[5] * y) + k[4] * x * y
    return RoadSurface(camera, np.where(valid_mask, disparity, np.nan), fitted_disparity)
