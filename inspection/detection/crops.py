"""Crop and tile windows, shared by training and inference."""

from itertools import product

import numpy as np

CONTEXT_FACTOR = 1.9
CONTEXT_PX = 32
MAX_ASPECT_RATIO = 2.5
MIN_TILE_PX = 150


def compute_crop_window(box: np.ndarray, width: int, height: int) -> np.ndarray:
    """Return the (left, top, right, bottom) window that contains `box` and a context margin.

    The window follows the box's shape, so that a foreshortened pothole fills the square crop.
    """
    size = (box[2:] - box[:2]) * CONTEXT_FACTOR + CONTEXT_PX
    size = np.minimum(np.maximum(size, size.max() / MAX_ASPECT_RATIO), (width, height)).round()
    corner = np.clip((box[:2] + box[2:] - size) / 2, 0, (width, height) - size).round()
    return np.concatenate([corner, corner + size]).astype(int)


def compute_tile_windows(width: int, height: int, level_count: int) -> list[np.ndarray]:
    """Return the full-image window, then square tiles with 50% overlap that halve per level."""
    tiles = [np.array([0, 0, width, height])]
    for level in range(1, level_count):
        side = min(width, height) // 2**level
        if side >= MIN_TILE_PX:
            starts = [
                np.linspace(0, extent - side, round(2 * extent / side) - 1).astype(int)
                for extent in (width, height)
            ]
            tiles += [np.array([x, y, x + side, y + side]) for x, y in product(*starts)]
    return tiles
