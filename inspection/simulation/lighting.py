"""Direct and ambient lighting of a height field."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from inspection.measurement.sun_position import SunPosition
from inspection.simulation.height_field import TEXEL_M, HeightField
from inspection.simulation.textures import compute_linear_ramp, sample_texture, shift_texture

GAMMA = 2.2
INDIRECT_LIGHT_FRACTION = 0.12
"""The fraction of light that is reflected by the surfaces which occlude the sky."""
SKY_COLOR = np.array([0.9, 1.0, 1.15], np.float32)
PENUMBRA_M = 0.002


@dataclass(frozen=True)
class Lighting:
    sun: SunPosition
    direct_fraction: float = 0.78
    """The fraction of the flat road's illumination that is direct sunlight; 0 when overcast."""


@dataclass(frozen=True)
class LitHeightField:
    height_field: HeightField
    lighting: Lighting

    def compute_shading(self, texels: np.ndarray, depth_map_m: np.ndarray) -> np.ndarray:
        """Compute the RGB shading at surface points, as a multiple of the flat road's values."""
        sky, incidence, shadow_m = cv2.split(sample_texture(self._light_maps, texels))
        sunlit = incidence * (
            1 - compute_linear_ramp(depth_map_m - shadow_m, PENUMBRA_M, 3 * PENUMBRA_M)
        )
        direct_fraction = self.lighting.direct_fraction
        from_sky = (1 - direct_fraction) * SKY_COLOR if direct_fraction else np.ones(3, np.float32)
        light = sky[..., None] * from_sky + sunlit[..., None] * (1 - from_sky)
        return np.asarray((light + INDIRECT_LIGHT_FRACTION * (1 - sky[..., None])) ** (1 / GAMMA))

    @cached_property
    def _light_maps(self) -> np.ndarray:
        depth_map_m = self.height_field.depth_map_m
        slope_ahead, slope_right = np.gradient(-depth_map_m, TEXEL_M)
        normal_z = 1 / np.sqrt(1 + slope_right**2 + slope_ahead**2)
        bearing = math.radians(self.lighting.sun.bearing_deg)
        direction = np.array([math.sin(bearing), math.cos(bearing)], np.float32)
        elevation_tangent = math.tan(math.radians(max(self.lighting.sun.elevation_deg, 3)))
        incidence = normal_z * (
            1 - (slope_right * direction[0] + slope_ahead * direction[1]) / elevation_tangent
        )
        sky = np.minimum(_compute_sky_visibility(depth_map_m), (1 + normal_z) / 2)
        return np.dstack(
            [
                sky,
                incidence.clip(0),
                _compute_shadow_depth(depth_map_m, direction, elevation_tangent),
            ]
        )


def _compute_shadow_depth(
    depth_map_m: np.ndarray, direction: np.ndarray, elevation_tangent: float
) -> np.ndarray:
    """Compute, for each texel, the depth below which the surface occludes the sun."""
    shadow_m, distance_texels = depth_map_m, 1.0
    # Each iteration doubles the distance that has been searched toward the sun.
    while distance_texels * TEXEL_M * elevation_tangent < 2 * depth_map_m.max():
        shadow_m = np.minimum(
            shadow_m,
            shift_texture(shadow_m, distance_texels * direction)
            + distance_texels * TEXEL_M * elevation_tangent,
        )
        distance_texels *= 2
    return shadow_m


def _compute_sky_visibility(depth_map_m: np.ndarray) -> np.ndarray:
    """Compute each texel's ambient occlusion factor from its horizon in eight directions."""
    fractions = []
    for angle in np.linspace(0, 2 * math.pi, 8, endpoint=False):
        direction = np.array([math.cos(angle), math.sin(angle)])
        slopes = [
            (depth_map_m - shift_texture(depth_map_m, distance_texels * direction))
            / (distance_texels * TEXEL_M)
            for distance_texels in (2, 5, 11, 22, 45)
        ]
        fractions.append(1 / (1 + np.max(slopes, 0).clip(0) ** 2))
    return np.asarray(np.mean(fractions, 0))
