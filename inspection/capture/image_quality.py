"""Assess whether a road image is usable for pothole detection.

A false "unusable" result causes missed potholes, so each threshold is well outside the range of
normal footage, including shade and smooth new asphalt.
"""

import cv2
import numpy as np

from inspection.capture.frame_types import FrameQuality

WORKING_WIDTH_PX = 320
DARK_LEVEL = 32
"""An image is dark if its 90th percentile gray level is below this."""
SATURATION_LEVEL = 247
"""An image has glare if its median is above this, or its 10th percentile is above the next
level.
"""
VEILING_GLARE_LEVEL = 215
MIN_DETAIL_CONTRAST = 0.25
"""Detail contrast, in gray levels, below which nothing in the image is in focus."""
SHARP_DETAIL_CONTRAST = 1.5
MIN_FINE_TO_COARSE_RATIO = 0.12
"""Minimum ratio of fine to coarse detail. Blur lowers the ratio; shade does not change it."""
MIN_DYNAMIC_RANGE = 12
MOTION_BLUR_SIZE_PX = 32
"""Resolution of the motion blur test: about 8 cm per pixel, so that a shorter smear passes."""
MAX_ANISOTROPY = 4.0
"""Maximum ratio between the detail in two directions. A smear of about 0.3 m exceeds it."""
MIN_TEXTURE_CONTRAST = 2.0


def assess_image_quality(road_image: np.ndarray) -> FrameQuality:
    """Classify the quality of `road_image`, a small RGB crop of a frame's road region."""
    gray = cv2.cvtColor(road_image, cv2.COLOR_RGB2GRAY)
    height, width = gray.shape
    if width > WORKING_WIDTH_PX:
        gray = cv2.resize(gray, (WORKING_WIDTH_PX, max(1, height * WORKING_WIDTH_PX // width)))
    cumulative_histogram = (
        cv2.calcHist([gray], [0], None, [256], [0, 256]).ravel().cumsum() / gray.size
    )
    low_level, median_level, high_level = np.searchsorted(cumulative_histogram, [0.1, 0.5, 0.9])
    if high_level < DARK_LEVEL:
        return FrameQuality.DARK
    if median_level > SATURATION_LEVEL or low_level > VEILING_GLARE_LEVEL:
        return FrameQuality.GLARE
    detail_contrast = _compute_detail_contrast(gray)
    if detail_contrast < MIN_DETAIL_CONTRAST:
        return (
            FrameQuality.COVERED
            if high_level - low_level < MIN_DYNAMIC_RANGE
            else FrameQuality.BLURRED
        )
    if detail_contrast < SHARP_DETAIL_CONTRAST:
        coarse_size = [max(1, side // 8) for side in gray.shape[::-1]]
        if detail_contrast < MIN_FINE_TO_COARSE_RATIO * _compute_detail_contrast(
            cv2.resize(gray, coarse_size, interpolation=cv2.INTER_AREA)
        ):
            return FrameQuality.BLURRED
    return FrameQuality.USABLE


def has_motion_blur(top_view: np.ndarray) -> bool:
    """Return whether the road texture in the square RGB `top_view` is smeared along either axis."""
    full_size = cv2.cvtColor(top_view, cv2.COLOR_RGB2GRAY).astype(np.float32)
    gray = cv2.resize(full_size, (MOTION_BLUR_SIZE_PX,) * 2, interpolation=cv2.INTER_AREA)
    along, across = (
        cv2.resize(abs(cv2.Sobel(gray, -1, dx, dy)), (4, 4), interpolation=cv2.INTER_AREA)
        for dx, dy in ((0, 2), (2, 0))
    )
    # Most of the tiles must agree, since a lane line or a shadow also has one direction.
    return any(
        np.mean(sharp > np.maximum(MAX_ANISOTROPY * smeared, MIN_TEXTURE_CONTRAST)) > 0.5
        for sharp, smeared in ((across, along), (along, across))
    )


def _compute_detail_contrast(gray: np.ndarray) -> float:
    """Return the band-pass contrast of fine detail in the sharpest region of `gray`."""
    levels = gray.astype(np.float32)
    band_pass = cv2.absdiff(
        cv2.GaussianBlur(levels, (3, 3), 0), cv2.GaussianBlur(levels, (5, 5), 0)
    )
    return float(cv2.resize(band_pass, (16, 8), interpolation=cv2.INTER_AREA).max())
