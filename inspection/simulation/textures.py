"""Noise fields and texture sampling."""

import cv2
import numpy as np


def generate_noise(rng: np.random.Generator, shape: tuple[int, ...], grain: float) -> np.ndarray:
    """Generate smooth noise with a standard deviation of about 1 and `grain`-texel features."""
    rows, columns = shape
    coarse = rng.standard_normal((int(rows / grain) + 2, int(columns / grain) + 2), np.float32)
    return 1.15 * cv2.resize(coarse, (columns, rows), interpolation=cv2.INTER_CUBIC)


def compute_linear_ramp(values: np.ndarray, start: float, end: float) -> np.ndarray:
    """Return 0 up to `start`, 1 from `end`, and a linear ramp between."""
    return np.asarray(((values - start) / (end - start)).clip(0, 1), np.float32)


def sample_texture(
    texture: np.ndarray, texels: np.ndarray, border: int = cv2.BORDER_REPLICATE
) -> np.ndarray:
    """Sample `texture` bilinearly at (rows, columns, 2) points, each a column and a row."""
    points = np.ascontiguousarray(texels, np.float32)
    return cv2.remap(texture, points, None, cv2.INTER_LINEAR, borderMode=border)


def shift_texture(texture: np.ndarray, texels: np.ndarray) -> np.ndarray:
    """Return `texture` sampled at an offset of `texels` (columns, rows)."""
    translation = np.array([[1, 0, -texels[0]], [0, 1, -texels[1]]], np.float32)
    return cv2.warpAffine(
        texture, translation, texture.shape[1::-1], borderMode=cv2.BORDER_REPLICATE
    )
