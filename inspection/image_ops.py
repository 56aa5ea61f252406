"""Operations on images, boxes, polygons and masks.

Coordinates are measured from the top-left corner of the first pixel.
"""

from dataclasses import dataclass

import cv2
import numpy as np

SUBPIXEL_BITS = 4
CONTOUR_GRID_PX = 96
MASK_THRESHOLD = 0.7
"""Dataset polygons are oversized, so a threshold of 0.5 gives masks a sixth too large."""


def compute_bounding_box(polygon: np.ndarray) -> np.ndarray:
    return np.concatenate([polygon.min(0), polygon.max(0)])


def rasterize_polygon(polygon: np.ndarray, width: int, height: int) -> np.ndarray:
    """Rasterize `polygon` to a (height, width) mask of 0 and 1 with the same area."""
    # Supersample: OpenCV fills every pixel that an edge touches, which dilates small polygons.
    supersampled = np.zeros((height * 3, width * 3), np.uint8)
    points = ((polygon * 3 - 0.5) * 2**SUBPIXEL_BITS).round().astype(np.int32)
    cv2.fillPoly(supersampled, [points], (1,), shift=SUBPIXEL_BITS)
    return cv2.resize(supersampled, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)


def compute_box_ious(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the (n, m) IoU matrix of (n, 4) and (m, 4) boxes (section 3.4, step 3)."""
    first, second = np.reshape(first, (-1, 1, 4)), np.reshape(second, (1, -1, 4))
    overlap = np.minimum(first[..., 2:], second[..., 2:]) - np.maximum(
        first[..., :2], second[..., :2]
    )
    intersection = overlap.clip(0).prod(-1)
    areas = [(boxes[..., 2:] - boxes[..., :2]).prod(-1) for boxes in (first, second)]
    ious: np.ndarray = intersection / np.maximum(areas[0] + areas[1] - intersection, 1e-9)
    return ious


def get_box_corners(box: np.ndarray) -> np.ndarray:
    return box[[[0, 1], [2, 1], [2, 3], [0, 3]]]


def mask_to_polygon(mask: np.ndarray, box: np.ndarray) -> np.ndarray:
    """Return the polygon of the largest region of `mask`, scaled so that the mask covers `box`.

    An empty mask gives the diamond inside the box, so that every detection has an polygon.
    """
    contours = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    largest = max(contours, key=cv2.contourArea, default=np.zeros((1, 1, 2), np.int32))
    points = cv2.approxPolyDP(largest, 0.7, closed=True)[:, 0].astype(float)
    if len(points) < 3:
        corners = get_box_corners(box)
        return (corners + np.roll(corners, 1, axis=0)) / 2
    # Contours run through the centers of the edge pixels; the region ends half a pixel out.
    start, extent = points.min(0), np.ptp(points, axis=0)
    points = start + (points - start) * (extent + 1) / np.maximum(extent, 1)
    return box[:2] + points / mask.shape[::-1] * (box[2:] - box[:2])


def blend_polygons(first: np.ndarray, second: np.ndarray, first_weight: float) -> np.ndarray:
    """Compute the fused mask M_E as the weighted mean of the polygons' signed distance fields."""
    box = compute_bounding_box(np.concatenate([first, second]))
    margin = np.maximum(box[2:] - box[:2], 1) / 30
    box = box + np.concatenate([-margin, margin])

    def compute_signed_distance(polygon: np.ndarray) -> np.ndarray:
        grid_polygon = (polygon - box[:2]) / (box[2:] - box[:2]) * CONTOUR_GRID_PX
        mask = rasterize_polygon(grid_polygon, CONTOUR_GRID_PX, CONTOUR_GRID_PX)
        inward, outward = (
            cv2.distanceTransform(region, cv2.DIST_L2, 3) for region in (mask, 1 - mask)
        )
        return inward - outward

    fused = (
        first_weight * compute_signed_distance(first)
        + (1 - first_weight) * compute_signed_distance(second)
        > 0
    )
    if not fused.any():
        return first if first_weight > 0.5 else second
    return mask_to_polygon(fused, box)


@dataclass(frozen=True)
class Orientation:
    """The transform from a stored image to an upright one: an axis swap, then flips."""

    swap_axes: bool = False
    flip_x: bool = False
    flip_y: bool = False

    def orient_image(self, image: np.ndarray) -> np.ndarray:
        if self.swap_axes:
            image = cv2.transpose(image)
        if self.flip_x or self.flip_y:
            return cv2.flip(image, -1 if self.flip_x and self.flip_y else int(self.flip_x))
        return np.ascontiguousarray(image)


def compute_scaled_size(width: int, height: int, target_width: int | None) -> tuple[int, int]:
    return (
        (target_width, max(1, round(height * target_width / width)))
        if target_width
        else (width, height)
    )


def resize_image(image: np.ndarray, width: int, height: int) -> np.ndarray:
    """Resize each axis with its own filter: area to downsample, bilinear to upsample.

    One filter for both axes would cause aliasing or blocking artifacts.
    """
    downsampled_size = min(width, image.shape[1]), min(height, image.shape[0])
    return cv2.resize(
        cv2.resize(image, downsampled_size, interpolation=cv2.INTER_AREA), (width, height)
    )


def crop_image(image: np.ndarray, window: np.ndarray) -> np.ndarray:
    left, top, right, bottom = window
    return image[top:bottom, left:right]


def inpaint_missing(values: np.ndarray, valid_mask: np.ndarray) -> np.ndarray:
    """Fill `values` outside `valid_mask` with the local mean, using an image pyramid."""
    values = np.where(valid_mask, values, 0).astype(np.float32)
    if valid_mask.all() or not valid_mask.any():
        return values
    half_size = tuple((side + 1) // 2 for side in values.shape[::-1])
    weighted_sum, valid_fraction = (
        cv2.resize(array, half_size, interpolation=cv2.INTER_AREA)
        for array in (values, valid_mask.astype(np.float32))
    )
    coarse = inpaint_missing(weighted_sum / valid_fraction.clip(1e-6), valid_fraction > 1e-3)
    return np.where(valid_mask, values, cv2.resize(coarse, values.shape[::-1]))
