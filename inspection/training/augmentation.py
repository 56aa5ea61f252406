"""Augmentation: square crops with their polygons, and simulated light, weather and cameras."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from inspection.image_ops import resize_image

PADDING_COLOR = (114, 114, 114)


def generate_smooth_noise(rng: Generator, shape: tuple[int, ...], grid_size: int) -> np.ndarray:
    """Return (height, width, 1) unit Gaussian noise, upsampled from a square of `grid_size`."""
    coarse = rng.standard_normal((grid_size, grid_size), np.float32)
    return cv2.resize(coarse, shape[1::-1], interpolation=cv2.INTER_CUBIC)[..., None]


def _to_uint8(image: np.ndarray) -> np.ndarray:
    return image.clip(0, 255).astype(np.uint8)


def add_shadows(image: np.ndarray, rng: Generator) -> np.ndarray:
    """Add synthetic shadows, from a single hard edge to the patchy shadow of foliage."""
    occlusion = generate_smooth_noise(rng, image.shape, int(rng.integers(2, 7)))
    occlusion += rng.uniform(0, 0.6) * generate_smooth_noise(
        rng, image.shape, int(rng.integers(8, 30))
    )
    shadow_mask = ((occlusion - rng.uniform(0, 1.4)) * rng.uniform(3, 20)).clip(0, 1)
    return _to_uint8(image * (1 - shadow_mask * np.float32(rng.uniform(0.3, 0.65))))


def add_sun_glare(image: np.ndarray, rng: Generator) -> np.ndarray:
    glare_opacity = (generate_smooth_noise(rng, image.shape, 2) * 0.15 + 0.2).clip(0, 0.5)
    return _to_uint8(
        image * (1 - glare_opacity) + glare_opacity * np.array((255, 235, 200), np.float32)
    )


def simulate_wet_road(image: np.ndarray, rng: Generator) -> np.ndarray:
    reflection = generate_smooth_noise(rng, image.shape, 4).clip(0, 2) * np.float32(
        rng.uniform(10, 35)
    )
    return _to_uint8(image * np.float32(rng.uniform(0.55, 0.8)) + reflection)


def apply_color_jitter(image: np.ndarray, rng: Generator) -> np.ndarray:
    gray = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    saturation = rng.uniform(0.3, 1.4)
    image = cv2.addWeighted(image, saturation, gray, 1 - saturation, 0)
    levels = np.linspace(0, 1, 256)[:, None, None] ** np.exp(rng.uniform(-0.35, 0.35))
    levels = (levels - 0.45) * rng.uniform(0.7, 1.35) + rng.uniform(0.37, 0.53)
    return cv2.LUT(image, _to_uint8(255 * levels * rng.uniform(0.94, 1.06, 3)))


def apply_sharpening(image: np.ndarray, rng: Generator) -> np.ndarray:
    amount, blurred = rng.uniform(0.4, 1.6), cv2.GaussianBlur(image, (5, 5), rng.uniform(0.7, 1.5))
    return cv2.addWeighted(image, 1 + amount, blurred, -amount, 0)


def shift_exposure_and_white_balance(image: np.ndarray, rng: Generator) -> np.ndarray:
    gains = sample_log_uniform(rng, 0.6, 1.3) * rng.uniform(0.88, 1.12, 3)
    return cv2.LUT(image, _to_uint8(np.arange(256)[:, None, None] * gains))


def apply_motion_blur(image: np.ndarray, rng: Generator) -> np.ndarray:
    return cv2.blur(image, (int(rng.choice([1, 1, 3])), int(rng.choice([3, 3, 5]))))


def reduce_resolution(image: np.ndarray, rng: Generator) -> np.ndarray:
    """Downsample and upsample, to simulate the low vertical resolution of distant road."""
    height, width = image.shape[:2]
    reduced_size = round(width * rng.uniform(0.5, 1)), round(height * rng.uniform(0.3, 0.8))
    return resize_image(resize_image(image, *reduced_size), width, height)


def add_sensor_noise(image: np.ndarray, rng: Generator) -> np.ndarray:
    noise = rng.standard_normal((*image.shape[:2], 1), np.float32)
    return _to_uint8(image + noise * np.float32(rng.uniform(2, 8)))


def apply_jpeg_compression(image: np.ndarray, rng: Generator) -> np.ndarray:
    encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 80))])
    return np.asarray(cv2.imdecode(encoded[1], cv2.IMREAD_COLOR))


AUGMENTATION_PROBABILITIES: dict[Callable[[np.ndarray, Generator], np.ndarray], float] = {
    apply_sharpening: 0.15,
    shift_exposure_and_white_balance: 0.3,
    add_shadows: 0.18,
    simulate_wet_road: 0.06,
    add_sun_glare: 0.06,
    apply_color_jitter: 0.85,
    apply_motion_blur: 0.1,
    reduce_resolution: 0.15,
    add_sensor_noise: 0.1,
    apply_jpeg_compression: 0.2,
}


def apply_photometric_augmentation(image: np.ndarray, rng: Generator) -> np.ndarray:
    for augment, probability in AUGMENTATION_PROBABILITIES.items():
        if rng.random() < probability:
            image = augment(image, rng)
    return image


@dataclass(frozen=True)
class TrainingSample:
    image: np.ndarray
    polygons: list[np.ndarray]


def sample_log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(low * (high / low) ** rng.random())


def apply_geometric_augmentation(
    sample: TrainingSample, window: np.ndarray, size_px: int, rng: Generator
) -> TrainingSample:
    """Crop `window` (left, top, right, bottom) with random rotation, perspective and flips."""
    center, half_extent = (window[:2] + window[2:]) / 2, (window[2:] - window[:2]) / 2
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)
    corners = square.copy()
    if rng.random() < 0.5:
        angle = rng.normal(0, 0.1)
        corners[:, 0] *= 1 + rng.uniform(-0.15, 0.2) * corners[:, 1]
        corners = corners @ [[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]
    corners = center + corners * half_extent * np.where(rng.random(2) < (0.5, 0.1), -1, 1)

    image_size = np.array(sample.image.shape[1::-1])
    start = np.floor(corners.min(0)).clip(0, image_size - 2).astype(int)
    end = np.ceil(corners.max(0)).clip(start + 2, image_size).astype(int)
    # warpPerspective aliases when it reduces, so downsample first.
    downsampled_size = np.ceil((end - start) * np.minimum(1, size_px / (2 * half_extent))).astype(
        int
    )
    region = resize_image(sample.image[start[1] : end[1], start[0] : end[0]], *downsampled_size)
    scale = downsampled_size / (end - start)
    source = ((corners - start) * scale).astype(np.float32)
    target = (square + 1) * size_px / 2
    # OpenCV's origin is the center of a pixel, whereas the polygons' origin is its corner.
    image = cv2.warpPerspective(
        region,
        cv2.getPerspectiveTransform(source - 0.5, target - 0.5),
        (size_px, size_px),
        borderValue=PADDING_COLOR,
    )
    matrix = cv2.getPerspectiveTransform(source, target)
    # Beyond these bounds, the homography can map points back into the crop.
    clip_bounds = center - 3 * half_extent, center + 3 * half_extent
    polygons = [
        cv2.perspectiveTransform((polygon.clip(*clip_bounds) - start)[None] * scale, matrix)[0]
        for polygon in sample.polygons
    ]
    return TrainingSample(image, polygons)
