"""A straight, flat two-lane road. The right lane's middle is 0 m across."""

from dataclasses import dataclass

import cv2
import numpy as np

from inspection.simulation.textures import compute_linear_ramp, generate_noise, sample_texture

LANE_WIDTH_M = 3.5
LAYOUT_TEXEL_M = 0.025
HALF_WIDTH_M = 8.0
TEXTURE_PERIOD_M = 24.0
GRAIN_TEXEL_M = 0.004
GRAIN_TEXELS = 512


@dataclass(frozen=True)
class RoadTexture:
    layout: np.ndarray
    """RGB: wear, markings and verges."""
    grain: np.ndarray
    """The zero-mean aggregate texture."""

    def sample_colors(self, points_m: np.ndarray, sharpness: np.ndarray) -> np.ndarray:
        """Sample float RGB at (rows, columns, 2) points, attenuating subpixel grain."""
        texels = points_m / np.float32(LAYOUT_TEXEL_M)
        across = texels[..., 0]
        across[:] = (across + HALF_WIDTH_M / LAYOUT_TEXEL_M).clip(0, self.layout.shape[1] - 1)
        within_tile = points_m / np.float32(GRAIN_TEXEL_M * GRAIN_TEXELS)
        within_tile -= np.floor(within_tile)
        grain = 1 + sharpness * sample_texture(
            self.grain, within_tile * GRAIN_TEXELS, cv2.BORDER_WRAP
        )
        return sample_texture(self.layout, texels, cv2.BORDER_WRAP) * cv2.merge([grain] * 3)


def generate_road(rng: np.random.Generator) -> RoadTexture:
    shape = (round(TEXTURE_PERIOD_M / LAYOUT_TEXEL_M), round(2 * HALF_WIDTH_M / LAYOUT_TEXEL_M))
    along, across = np.indices(shape) * LAYOUT_TEXEL_M
    across -= HALF_WIDTH_M
    wheel_tracks = np.cos(2 * np.pi * across / (LANE_WIDTH_M / 2))
    wear = 0.02 * (
        generate_noise(rng, shape, 60)
        + generate_noise(rng, shape, 8)
        + generate_noise(rng, shape, 1.5)
    )
    asphalt = rng.uniform(110, 140) * (1 + wear - 0.025 * wheel_tracks)
    layout = asphalt[..., None] * (1.02, 1.0, 0.97)

    center_distance = np.abs(across + LANE_WIDTH_M / 2)
    lines = (np.abs(center_distance - LANE_WIDTH_M) < 0.06) | (
        (center_distance < 0.06) & (along % 8 < 3)
    )
    paint = lines * (0.8 + 0.1 * generate_noise(rng, shape, 3))
    layout += paint[..., None] * (225 - layout)
    verge = compute_linear_ramp(
        center_distance + 0.04 * generate_noise(rng, shape, 8),
        LANE_WIDTH_M + 0.4,
        LANE_WIDTH_M + 0.55,
    )
    grass = (
        0.1 * generate_noise(rng, shape, 3) + 0.08 * generate_noise(rng, shape, 20)
    ) * compute_linear_ramp(-abs(across), -8, -7)
    layout += verge[..., None] * ((1 + grass)[..., None] * (92, 112, 62) - layout)

    tile = (GRAIN_TEXELS, GRAIN_TEXELS)
    aggregate = compute_linear_ramp(generate_noise(rng, tile, 2.5), 1.2, 1.8)
    grain = (
        0.06 * generate_noise(rng, tile, 1.5)
        + 0.04 * generate_noise(rng, tile, 4)
        + 0.2 * (aggregate - aggregate.mean())
    )
    return RoadTexture(layout.astype(np.float32), grain.astype(np.float32))
