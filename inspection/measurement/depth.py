"""Monocular metric depth, from the shadow length in sunlight or the far wall when overcast."""

__lazy_modules__ = ["scipy.special"]

import math
from collections.abc import Sequence

import cv2
import numpy as np
from scipy.special import logsumexp, softmax

from inspection.image_ops import rasterize_polygon
from inspection.measurement.depth_likelihood import (
    DEPTH_GRID_M,
    WALL_RUN_PER_DEPTH,
    DepthLikelihoodModel,
)
from inspection.measurement.sun_position import SunPosition, compute_sun_position
from inspection.measurement.top_view import TopView, build_top_view
from inspection.measurement.types import DepthEstimate, DepthMethod, PotholeCrop

# Limits for a usable view.
MAX_RANGE_M = 10.0
MAX_WALL_PIXEL_SIZE_MM = 12.0
MIN_LENGTH_PX = 10
MIN_ROAD_INTENSITY = 25
MIN_SOLIDITY = 0.83

# Priors.
MIN_SUN_ELEVATION_DEG = 2.0
FALLBACK_SUN_POSITIONS = (
    SunPosition(40, 0),
    SunPosition(40, 75),
    SunPosition(40, -75),
    SunPosition(45, 180),
)
"""Hypotheses that are used when the sun position is unknown."""
PRIOR_DEPTH_M = 0.045
PRIOR_LOG_STD = 0.9
LIGHTING_EVIDENCE_WEIGHT = 0.15
"""Tempers the overconfident lighting evidence, so that both hypotheses affect the range."""

# Conversion of the posterior to a range. Standard deviations are of log depth.
MAX_TO_EDGE_DEPTH_RATIO = 1.22
"""The floor is concave: its deepest point is below the wall's base, which is what is measured."""
MODEL_LOG_STD = 0.26
UNCALIBRATED_LOG_STD = 0.25
PITCH_ERROR_DEG = 1.5
RANGE_QUANTILES = (0.06, 0.5, 0.94)

# Rejection limits. Intensities are logarithmic, and fractions are of the pothole's length.
MIN_LOG_EVIDENCE = 8.0
MAX_RANGE_RATIO = 4.5
MAX_WATER_TEXTURE_RATIO = 0.75
WATER_TEXTURE_PERCENTILE = 25
MAX_PUDDLE_TEXTURE_RATIO = 0.3
"""Of the floor's lower to its upper quartile. Simulated dry floors have at least 0.37."""
MAX_PUDDLE_TO_ROAD_TEXTURE_RATIO = 0.65
"""Against the road's median. A dry floor below a sharp wall is about as rough as the road."""
MIN_PUDDLE_INTENSITY_RATIO = 0.6
MIN_SKY_BLUE_RATIO = 1.08
MIN_SKY_INTENSITY_RATIO = 0.9
MIN_SKY_FRACTION = 0.15
MAX_TEXTURE_IMAGE_PX = 1920
MIN_WALL_WIDTH_PX = 2.5
MAX_WALL_FRACTION = 0.75
DARK_LOG_INTENSITY = -0.5
MIN_DARK_WALL_FRACTION = 0.09
SHADED_LOG_INTENSITY = -0.25
SHADED_LENGTH_FRACTION = 0.65


def estimate_depth(crops: Sequence[PotholeCrop]) -> DepthEstimate | None:
    """Estimate depth from crops of one pothole; None if flooded, fully shaded, distant or flat."""
    usable = [
        (crop, DepthLikelihoodModel(view, crop.plane.camera.height_m))
        for crop in crops
        if (view := build_top_view(crop)) and _is_view_usable(view, crop)
    ]
    if not usable:
        return None
    nearest_crop, nearest_model = min(usable, key=lambda pair: pair[1].view.pixel_size_m)
    if is_water_filled(nearest_crop):
        return None
    sun = compute_sun_position(nearest_crop.frame_info)
    log_evidence = _compute_joint_log_evidence([model for _, model in usable], sun)
    if logsumexp(log_evidence) < MIN_LOG_EVIDENCE:
        return None

    lighting_weights = softmax(LIGHTING_EVIDENCE_WEIGHT * logsumexp(log_evidence, axis=1))
    posterior = lighting_weights @ softmax(log_evidence, axis=1)
    low, median, high = _compute_depth_quantiles_m(
        posterior, _compute_log_depth_std(nearest_crop, nearest_model)
    )
    if high > MAX_RANGE_RATIO * low or median > DEPTH_GRID_M[-3]:
        return None
    if not _has_visible_wall_and_floor(nearest_model, median):
        return None
    if _is_fully_shaded(nearest_model.view, sun, max(median, PRIOR_DEPTH_M)):
        return None
    method = DepthMethod.SHADOW if sun and lighting_weights[0] < 0.5 else DepthMethod.WALL
    to_mm = 1000 * MAX_TO_EDGE_DEPTH_RATIO
    return DepthEstimate(low * to_mm, median * to_mm, high * to_mm, method)


def is_water_filled(crop: PotholeCrop) -> bool:
    """Return whether the floor, or a part of it, is as smooth as water or mirrors the sky."""
    step = 1 + max(crop.image.shape) // MAX_TEXTURE_IMAGE_PX
    polygon = (crop.polygon - crop.origin_px) / step
    image = crop.image[::step, ::step]
    if not image.size or len(polygon) < 3:
        return False
    gray = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY).astype(np.float32)
    texture: np.ndarray = np.abs(cv2.blur(gray, (3, 1)) - cv2.blur(gray, (9, 3))) / (gray + 20)
    texture = cv2.blur(texture, (7, 3))
    center = (polygon.min(0) + polygon.max(0)) / 2
    core_mask, pothole_mask = (
        rasterize_polygon(center + scale * (polygon - center), *gray.shape[::-1]) > 0
        for scale in (0.75, 1.1)
    )
    if pothole_mask.all() or not core_mask.any():
        return False
    floor_texture, road_texture = (
        np.percentile(texture[mask], WATER_TEXTURE_PERCENTILE)
        for mask in (core_mask, ~pothole_mask)
    )
    if floor_texture < MAX_WATER_TEXTURE_RATIO * road_texture:
        return True
    smooth_texture, rough_texture = np.percentile(texture[core_mask], [25, 75])
    # A puddle covers only part of the floor. A deep shadow is as smooth, but it is dark.
    if smooth_texture < min(
        MAX_PUDDLE_TEXTURE_RATIO * rough_texture,
        MAX_PUDDLE_TO_ROAD_TEXTURE_RATIO * float(np.median(texture[~pothole_mask])),
    ):
        puddle_intensity = np.median(gray[core_mask & (texture <= smooth_texture)])
        if puddle_intensity > MIN_PUDDLE_INTENSITY_RATIO * np.median(gray[~pothole_mask]):
            return True
    # A shadow is also bluer than the road, but it is much darker.
    red, green, blue = cv2.split(cv2.blur(image, (5, 3)) + np.float32(8))
    blueness, road_mask = blue / red, ~pothole_mask
    is_sky = blueness > MIN_SKY_BLUE_RATIO * np.median(blueness[road_mask][::7])
    is_sky &= green > MIN_SKY_INTENSITY_RATIO * np.median(green[road_mask][::7])
    is_sky &= texture < np.median(texture[core_mask])
    return bool(is_sky[core_mask].mean() > MIN_SKY_FRACTION + 2 * is_sky[road_mask].mean())


def _compute_joint_log_evidence(
    models: list[DepthLikelihoodModel], sun: SunPosition | None
) -> np.ndarray:
    """Return the (lightings, depths) log odds against a flat patch; row 0 is overcast."""
    suns = (
        FALLBACK_SUN_POSITIONS
        if sun is None
        else (sun,)
        if sun.elevation_deg > MIN_SUN_ELEVATION_DEG
        else ()
    )
    log_evidence = np.sum(
        [
            np.array(
                [
                    model.compute_overcast_log_evidence(),
                    *map(model.compute_sunlit_log_evidence, suns),
                ]
            )
            - model.compute_flat_log_evidence()
            for model in models
        ],
        0,
    )
    # Views of one pothole are correlated, since they share its texture, so discount their sum.
    log_evidence /= math.sqrt(len(models))
    log_evidence[1:] -= math.log(max(len(suns), 1))
    log_prior = -((np.log(DEPTH_GRID_M / PRIOR_DEPTH_M) / PRIOR_LOG_STD) ** 2) / 2
    return np.asarray(log_evidence + log_prior - logsumexp(log_prior))


def _is_view_usable(view: TopView, crop: PotholeCrop) -> bool:
    pixel_mm = 1000 * view.pixel_size_m * crop.plane.camera.height_m / max(view.range_m, 1e-3)
    has_resolution = (
        view.length_m / view.pixel_size_m >= MIN_LENGTH_PX and pixel_mm <= MAX_WALL_PIXEL_SIZE_MM
    )
    rim = view.rim_m.astype(np.float32)
    is_convex = cv2.contourArea(rim) >= MIN_SOLIDITY * cv2.contourArea(cv2.convexHull(rim))
    return (
        has_resolution
        and is_convex
        and view.range_m <= MAX_RANGE_M
        and view.road_intensity >= MIN_ROAD_INTENSITY
    )


def _has_visible_wall_and_floor(model: DepthLikelihoodModel, depth_m: float) -> bool:
    """Return whether the wall is wider than edge blur, and narrow enough to leave floor visible.

    Without visible floor, the depth has no upper bound.
    """
    view, wall_m = model.view, depth_m * (model.view_cotangent + WALL_RUN_PER_DEPTH)
    is_dark = np.median(view.color_features[view.near_side_mask, 0]) < DARK_LOG_INTENSITY
    min_wall_m = max(
        MIN_WALL_WIDTH_PX * view.pixel_size_m, MIN_DARK_WALL_FRACTION * view.length_m * is_dark
    )
    return bool(min_wall_m <= wall_m <= MAX_WALL_FRACTION * view.length_m)


def _is_fully_shaded(view: TopView, sun: SunPosition | None, depth_m: float) -> bool:
    """Return whether the floor is dark and the sun is too low to illuminate it."""
    if sun is None or np.median(view.color_features[view.near_side_mask, 0]) > SHADED_LOG_INTENSITY:
        return False
    elevation_tangent = math.tan(math.radians(sun.elevation_deg))
    return depth_m > SHADED_LENGTH_FRACTION * view.length_m * elevation_tangent


def _compute_log_depth_std(crop: PotholeCrop, model: DepthLikelihoodModel) -> float:
    """Return the log-depth error that the image cannot show: uneven floors and vehicle pitch."""
    calibration_std = 0.0 if crop.plane.camera.calibrated else UNCALIBRATED_LOG_STD
    return math.hypot(
        MODEL_LOG_STD, calibration_std, math.radians(PITCH_ERROR_DEG) * model.view_cotangent
    )


def _compute_depth_quantiles_m(posterior: np.ndarray, log_std: float) -> list[float]:
    log_depths = np.log(DEPTH_GRID_M)
    fine_grid = np.linspace(log_depths[0] - 1, log_depths[-1] + 1, 200)
    cumulative = (
        np.exp(-(((fine_grid[:, None] - log_depths) / log_std) ** 2) / 2) @ posterior
    ).cumsum()
    return np.exp(np.interp(RANGE_QUANTILES, cumulative / cumulative[-1], fine_grid)).tolist()
