"""A pothole as a height field: broken rim, uneven walls, rubble, and cracks around it."""

import math
from dataclasses import dataclass
from enum import StrEnum

import cv2
import numpy as np

from inspection.simulation.textures import compute_linear_ramp, generate_noise

TEXEL_M = 0.005


class FillType(StrEnum):
    """The material on a pothole's floor."""

    GRAVEL = "gravel"
    DARK = "dark"
    WATER = "water"


class LookalikeType(StrEnum):
    """A flat road feature that a detector mistakes for a pothole."""

    PATCH = "patch"
    STAIN = "stain"
    SHADOW = "shadow"


@dataclass(frozen=True)
class HeightField:
    """A square of road centered on a pothole. Rows run ahead and columns to the right."""

    depth_map_m: np.ndarray
    """Each texel's depth below the road."""
    tint: np.ndarray
    """RGB, as a multiple of the road's color."""
    water_mask: np.ndarray
    """1 where there is water, else 0."""
    rim_m: np.ndarray
    """(points, 2), right of and ahead of the center, which is the pothole's centroid."""
    area_m2: float
    depth_mm: float
    """The maximum depth of the floor, equivalent to a tape measurement."""

    @property
    def half_size_m(self) -> float:
        return (len(self.depth_map_m) - 1) * TEXEL_M / 2


def generate_height_field(
    rng: np.random.Generator, diameter_m: float, depth_mm: float, fill: FillType = FillType.GRAVEL
) -> HeightField:
    """Generate a random pothole. `diameter_m` is nominal; the result has the exact area."""
    rim, texels, pothole_mask = _generate_footprint(rng, diameter_m)
    shape, depth_m = pothole_mask.shape, depth_mm / 1000
    inside_m = TEXEL_M * (cv2.distanceTransform(pothole_mask, cv2.DIST_L2, 5) - 0.5).clip(0)
    outside_m = TEXEL_M * cv2.distanceTransform(1 - pothole_mask, cv2.DIST_L2, 5)

    depth_map_m, wall = _generate_depression(rng, inside_m, depth_m)
    tint = _generate_floor_tint(rng, shape, fill)
    wall_tint = rng.uniform(0.65, 1.0) * (1 + 0.16 * generate_noise(rng, shape, 2.5))
    tint += wall[..., None] * (wall_tint[..., None] - tint)
    tint += (1 - pothole_mask[..., None]) * (1 - tint)

    proximity = 1 - compute_linear_ramp(outside_m, 0, 0.3 * diameter_m)
    wear = (
        rng.uniform(-0.08, 0.12)
        + 0.05 * generate_noise(rng, shape, 12)
        + 0.06 * generate_noise(rng, shape, 2)
    )
    tint *= (1 + proximity * wear)[..., None]
    tint *= (1 - 0.55 * _generate_cracks(rng, shape, texels, diameter_m) * (1 - pothole_mask))[
        ..., None
    ]
    heights_m, albedos = _generate_stones(
        rng, 0.12 * proximity**2 + pothole_mask * (1 - wall), depth_m
    )
    depth_map_m = (depth_map_m - heights_m).clip(0)
    tint *= albedos[..., None]

    level_m = depth_m * rng.uniform(0.05, 0.3) if fill == FillType.WATER else math.inf
    return HeightField(
        depth_map_m=np.minimum(depth_map_m, level_m).astype(np.float32),
        tint=tint.astype(np.float32),
        water_mask=(depth_map_m > level_m).astype(np.float32),
        rim_m=rim * TEXEL_M,
        area_m2=cv2.contourArea(rim) * TEXEL_M**2,
        depth_mm=depth_mm,
    )


def generate_lookalike(
    rng: np.random.Generator, diameter_m: float, lookalike_type: LookalikeType
) -> HeightField:
    """Generate a flat feature with a pothole's polygon. A patch has settled by up to 4 mm."""
    rim, _, mask = _generate_footprint(rng, diameter_m)
    opacity: np.ndarray = mask.astype(np.float32)
    shape, depth_mm = mask.shape, 0.0
    match lookalike_type:
        case LookalikeType.PATCH:
            depth_mm = rng.uniform(0, 4)
            mottle = 1 + rng.uniform(0, 0.08) * generate_noise(rng, shape, 2.5)
            # The bitumen seal along the edge resembles a far wall.
            seal = 1 - rng.uniform(0, 0.5) * (mask - cv2.erode(mask, np.ones((11, 11))))
            color = (rng.uniform(0.45, 1.1) * mottle * seal)[..., None] * np.ones(3)
        case LookalikeType.STAIN:
            opacity = cv2.GaussianBlur(opacity, (0, 0), rng.uniform(1, 6))
            opacity *= compute_linear_ramp(generate_noise(rng, shape, 25), -2.5, 0.5)
            color = rng.uniform(0.4, 0.75) * np.ones(3)
        case LookalikeType.SHADOW:
            opacity *= generate_noise(rng, shape, 20) > rng.uniform(-2, -0.3)
            opacity = cv2.GaussianBlur(opacity, (0, 0), rng.uniform(1, 4))
            color = rng.uniform(0.42, 0.65) * np.array([0.95, 1, 1.07])
    return HeightField(
        depth_map_m=(mask * depth_mm / 1000).astype(np.float32),
        tint=(1 + opacity[..., None] * (color - 1)).astype(np.float32),
        water_mask=np.zeros(shape, np.float32),
        rim_m=rim * TEXEL_M,
        area_m2=cv2.contourArea(rim) * TEXEL_M**2,
        depth_mm=depth_mm,
    )


def _generate_footprint(
    rng: np.random.Generator, diameter_m: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Generate a rim relative to its centroid, the rim's texel indices, and its mask."""
    size = round(2 * diameter_m / TEXEL_M)
    rim = _generate_rim(rng, diameter_m / 2 / TEXEL_M)
    texels = (rim + (size - 1) / 2).round().astype(np.int32)
    return rim, texels, cv2.fillPoly(np.zeros((size, size), np.uint8), [texels], (1,))


def _generate_rim(rng: np.random.Generator, radius: float) -> np.ndarray:
    """Generate a lobed, jagged oval, in texels relative to its centroid."""
    angles = np.linspace(0, 2 * math.pi, 56, endpoint=False) + rng.uniform(-0.04, 0.04, 56)
    orders = np.arange(2, 10)[:, None]
    lobes = (
        rng.normal(0, 0.17, (8, 1)) / orders * np.cos(orders * angles + rng.uniform(0, 7, (8, 1)))
    )
    radii = radius * (1 + lobes.sum(0) + rng.normal(0, 0.025, 56)).clip(0.6, 1.3)
    rim = (radii * np.array([np.cos(angles), np.sin(angles)])).T.astype(np.float32)
    moments = cv2.moments(rim)
    return rim - np.array([moments["m10"], moments["m01"]], np.float32) / moments["m00"]


def _generate_depression(
    rng: np.random.Generator, inside_m: np.ndarray, depth_m: float
) -> tuple[np.ndarray, np.ndarray]:
    """Generate the depth map and each texel's wall weight; the wall slope varies along the rim."""
    shape = inside_m.shape
    slope_deg = (rng.uniform(55, 80) + 12 * generate_noise(rng, shape, 25)).clip(35, 86)
    wall_m = (
        inside_m
        * np.tan(np.radians(slope_deg))
        * (1 + 0.2 * generate_noise(rng, shape, 4)).clip(0.3)
    )
    concavity = rng.uniform(0.05, 0.35) * (1 - inside_m / inside_m.max()) ** 2
    floor_m = 1 - concavity + 0.05 * generate_noise(rng, shape, 30)
    floor_m *= depth_m / floor_m[inside_m > 0.5 * inside_m.max()].max()
    floor_m = np.minimum(floor_m, depth_m)
    return np.minimum(wall_m, floor_m), 1 - compute_linear_ramp(wall_m / floor_m, 0.9, 1.3)


def _generate_floor_tint(
    rng: np.random.Generator, shape: tuple[int, int], fill: FillType
) -> np.ndarray:
    albedo = rng.uniform(0.5, 0.75) if fill == FillType.DARK else rng.uniform(0.85, 1.2)
    damp = rng.uniform(0, 0.25) * compute_linear_ramp(generate_noise(rng, shape, 35), 0.2, 1.0)
    mottle = 0.05 * generate_noise(rng, shape, 10) + 0.1 * generate_noise(rng, shape, 2.5)
    earth = 1 + rng.uniform(0, 0.7) * np.array([0.12, 0.01, -0.14], np.float32)
    return np.asarray((albedo * (1 - damp + mottle))[..., None] * earth)


def _generate_stones(
    rng: np.random.Generator, density: np.ndarray, depth_m: float
) -> tuple[np.ndarray, np.ndarray]:
    """Generate the heights and albedos of loose aggregate, with a few larger fragments."""
    heights, albedos = np.zeros(density.shape, np.float32), np.ones(density.shape, np.float32)
    positions = np.argwhere(rng.random(density.shape) < density * rng.uniform(0.008, 0.03))
    radii = rng.lognormal(0.45, 0.45, len(positions)).clip(1, 7)
    corners = np.linspace(0, 2 * math.pi, 6, endpoint=False)
    pebbles = np.column_stack([np.cos(corners), np.sin(corners)])
    pebbles = pebbles * radii[:, None, None] * rng.uniform(0.6, 1.3, (len(positions), 6, 1))
    polygons = (positions[:, None, ::-1] + pebbles).round().astype(np.int32)
    for polygon, radius, albedo in zip(
        polygons, radii, rng.normal(1.1, 0.2, len(positions)), strict=True
    ):
        cv2.fillConvexPoly(heights, polygon, (min(0.7 * radius * TEXEL_M, depth_m / 3),))
        cv2.fillConvexPoly(albedos, polygon, (albedo,))
    return cv2.GaussianBlur(heights, (3, 3), 0.6), albedos


def _generate_cracks(
    rng: np.random.Generator, shape: tuple[int, int], rim: np.ndarray, diameter_m: float
) -> np.ndarray:
    """Generate a mask of radial and concentric cracks around `rim`."""
    cracks, center = np.zeros(shape, np.uint8), rim.mean(0)
    lines = []
    for start in rng.choice(rim, rng.integers(4, 12)):
        angles = math.atan2(*(start - center)[::-1]) + np.cumsum(rng.normal(0, 0.45, 8))
        stride = rng.uniform(0.015, 0.04) * diameter_m / TEXEL_M
        strides = stride * np.column_stack([np.cos(angles), np.sin(angles)])
        lines.append(np.vstack([start, start + np.cumsum(strides, 0)]))
    for start_index in rng.integers(len(rim), size=rng.integers(2, 7)):
        arc = np.roll(rim, -start_index, 0)[: rng.integers(5, 13)]
        bulge = rng.uniform(0.1, 0.3) * np.abs(np.sin(np.linspace(0, math.pi, len(arc)))) ** 0.5
        lines.append(arc + (arc - center) * bulge[:, None] + rng.normal(0, 1, arc.shape))
    for line in lines:
        points = [line.round().astype(np.int32)]
        cv2.polylines(cracks, points, False, (255,), int(rng.integers(1, 3)), cv2.LINE_AA)
    return cracks / np.float32(255) * compute_linear_ramp(generate_noise(rng, shape, 10), -1.5, 1)
