"""Dense disparity of a rectified pair, to a fraction of a pixel."""

import cv2
import numpy as np

from inspection.capture.stereo.loader import RectifiedPair
from inspection.capture.stereo.rectification import Rectifier
from inspection.image_ops import inpaint_missing

MAX_SEARCH_DEPTH_M = 0.3
MAX_SEARCH_HEIGHT_M = 0.08
"""The disparity search range below and above the road plane."""
BLOCK_PX = 5
REFINEMENT_WINDOW_PX = 9
MIN_CORRELATION = 0.35
"""Rejects the matches that SGBM returns for textureless regions, such as water or paint."""
CORRELATION_WINDOW_PX = 15


def _compute_search_range(
    road_disparity: np.ndarray, baseline_m: float, focal_px: float
) -> tuple[int, int]:
    """Return the minimum disparity relative to the road's, and the disparity count."""
    vertical_gradient, horizontal_gradient = (
        road_disparity[-1, 0] - road_disparity[-2, 0],
        road_disparity[0, 1] - road_disparity[0, 0],
    )
    center = road_disparity[len(road_disparity) // 2, road_disparity.shape[1] // 2]
    height_m = baseline_m / np.linalg.norm(
        [horizontal_gradient, vertical_gradient, center / focal_px]
    )
    below, above = (
        road_disparity.max() * distance_m / (height_m + distance_m)
        for distance_m in (MAX_SEARCH_DEPTH_M, MAX_SEARCH_HEIGHT_M)
    )
    return -int(min(below, 96) + 3), 16 * int(np.ceil((min(below, 96) + min(above, 24) + 6) / 16))


def _normalize_local_contrast(image: np.ndarray) -> np.ndarray:
    """Normalize local brightness and contrast, which differ between the two cameras."""
    smooth = cv2.GaussianBlur(image.astype(np.float32), (3, 3), 0.7)
    detail = smooth - cv2.blur(smooth, (9, 9))
    return np.asarray(detail / np.sqrt(cv2.blur(detail * detail, (15, 15)) + 1))


def _warp_by_disparity(right: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    grid = np.indices(right.shape, np.float32)
    return cv2.remap(right, grid[1] - offsets, grid[0], cv2.INTER_CUBIC)


def _refine_subpixel_disparity(
    left: np.ndarray, right: np.ndarray, offsets: np.ndarray
) -> np.ndarray:
    """Refine `offsets` by Lucas-Kanade along rows; SGBM's pixel locking biases depth."""
    gradient = cv2.Sobel(left, -1, 1, 0, ksize=1, scale=0.5)
    window, start = (REFINEMENT_WINDOW_PX, REFINEMENT_WINDOW_PX), offsets
    gradient_energy = cv2.blur(gradient * gradient, window) + 0.01
    for _ in range(2):
        offsets = cv2.medianBlur(offsets, 5)
        warped = _warp_by_disparity(right, offsets)
        offsets = offsets + (cv2.blur(gradient * (warped - left), window) / gradient_energy).clip(
            -0.5, 0.5
        )
    return np.asarray(offsets.clip(start - 1, start + 1))


def _compute_correlation(left: np.ndarray, right: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    warped = _warp_by_disparity(right, offsets)
    covariance, left_variance, right_variance = (
        cv2.blur(array, (CORRELATION_WINDOW_PX, CORRELATION_WINDOW_PX))
        for array in (left * warped, left**2, warped**2)
    )
    return np.asarray(covariance / np.sqrt(abs(left_variance * right_variance) + 1e-4))


def compute_disparity(pair: RectifiedPair, rectifier: Rectifier, baseline_m: float) -> np.ndarray:
    """Compute the left image's disparity, with NaN where no match is valid.

    The right image is first sheared so that the road's plane has no disparity. Blocks of road
    then have the same shape in both images, and the search range is small.
    """
    size, flags = rectifier.size, cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    rows, columns = np.indices(pair.left.shape, np.float32)
    a, b, c = pair.alignment[0].astype(np.float32)
    road_disparity = columns - (a * columns + b * rows + c)
    right = cv2.warpAffine(pair.right, pair.alignment, size, flags=flags)
    overlap_mask = cv2.warpAffine(
        rectifier.compute_valid_mask(1).astype(np.uint8), pair.alignment, size, flags=flags
    )
    overlap_mask = cv2.erode(
        overlap_mask * rectifier.compute_valid_mask(0), np.ones((9, 15), np.uint8)
    )

    min_disparity, disparity_count = _compute_search_range(
        road_disparity, baseline_m, rectifier.focal_px
    )
    matcher = cv2.StereoSGBM.create(
        min_disparity,
        disparity_count,
        BLOCK_PX,
        P1=8 * BLOCK_PX**2,
        P2=48 * BLOCK_PX**2,
        disp12MaxDiff=1,
        preFilterCap=31,
        uniquenessRatio=10,
        speckleWindowSize=150,
        speckleRange=1,
        mode=cv2.STEREO_SGBM_MODE_SGBM_3WAY,
    )
    # SGBM skips columns whose search range leaves the image, so pad both images.
    padded = (
        np.pad(array, ((0, 0), (min_disparity + disparity_count, -min_disparity)))
        for array in (pair.left, right)
    )
    fixed_point_disparity = matcher.compute(*padded)[
        :, min_disparity + disparity_count : min_disparity
    ]
    valid_mask = (fixed_point_disparity >= 16 * min_disparity) & (overlap_mask > 0)
    normalized_images = _normalize_local_contrast(pair.left), _normalize_local_contrast(right)
    offsets = _refine_subpixel_disparity(
        *normalized_images, inpaint_missing(fixed_point_disparity / np.float32(16), valid_mask)
    )
    valid_mask &= _compute_correlation(*normalized_images, offsets) >= MIN_CORRELATION
    return np.where(valid_mask, road_disparity + a * offsets, np.nan)
