"""Ray-traced rendering of a road and its height fields from any camera position.

Everything is traced to its true point in space, so two viewpoints a baseline apart make a
stereo pair.
"""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from inspection.geometry.camera import RoadPlane
from inspection.simulation.height_field import TEXEL_M, HeightField
from inspection.simulation.lighting import LitHeightField
from inspection.simulation.road import RoadTexture
from inspection.simulation.textures import compute_linear_ramp, sample_texture

type Window = tuple[int, int, int, int]
"""Left, top, right and bottom, in a frame's pixels."""

SKY_COLOR = np.array([196, 210, 228], np.float32)
MUD_COLOR = np.array([104, 94, 78], np.float32)
HAZE_RANGE_M = (25.0, 120.0)
MAX_POTHOLE_RANGE_M = 30.0
RAY_MARCH_STEPS = 24
REFLECTION_TEXELS_PER_DEG = 4


@dataclass(frozen=True)
class SimulatedPothole:
    """A height field and the position of its center on the road, in meters across and along."""

    lit_height_field: LitHeightField
    position_m: tuple[float, float]
    reflection: np.ndarray | None = None
    """The distant scenery that water mirrors, as multiples of the sky's brightness; None is sky.

    Its rows and columns are degrees of elevation and azimuth, times `REFLECTION_TEXELS_PER_DEG`.
    """


@dataclass(frozen=True)
class Renderer:
    """A renderer for one window of a frame, whose rays are cached for all camera positions."""

    plane: RoadPlane
    window: Window

    def render_image(
        self, road: RoadTexture, potholes: list[SimulatedPothole], position_m: tuple[float, float]
    ) -> np.ndarray:
        """Render 8-bit RGB from a camera above `position_m`, facing along the road."""
        position = np.array(position_m, np.float32)
        image = np.empty((*self._ground_m.shape[:2], 3), np.float32)
        rows = np.s_[self._horizon_row :]
        points_m = cv2.add(self._ground_m[rows], (*position_m, 0, 0))
        image[: self._horizon_row] = SKY_COLOR
        image[rows] = road.sample_colors(points_m, self._sharpness[rows])
        for pothole in potholes:
            self._draw_pothole(image, road, pothole, position)
        hazy = np.flatnonzero(self._haze[rows].any(1)) + self._horizon_row
        image[hazy] += self._haze[hazy, :, None] * (SKY_COLOR - image[hazy])
        return cv2.convertScaleAbs(image)

    def trace_rays(
        self, height_field: HeightField, center_m: np.ndarray, region: tuple[slice, ...] = ()
    ) -> tuple[np.ndarray, np.ndarray]:
        """Intersect each pixel's ray with `height_field`, centered at `center_m` (right, ahead).

        Return meters right of and ahead of the camera, and meters below the road.
        """
        ground_m = self._ground_m[region]
        ray_slope = ground_m / np.float32(self.plane.camera.height_m)
        start, stride = (
            _meters_to_texels(height_field, ground_m - center_m),
            ray_slope / np.float32(TEXEL_M),
        )
        step_m = float(height_field.depth_map_m.max()) / RAY_MARCH_STEPS
        depth_map_m = np.zeros(ground_m.shape[:2], np.float32)
        clearance = sample_texture(height_field.depth_map_m, start)
        # Only the rays that pass through the road plane need marching.
        left, top, width, height = cv2.boundingRect((clearance > 0).astype(np.uint8))
        inside = np.s_[top : top + height, left : left + width]
        start, stride, clearance = start[inside], stride[inside], clearance[inside]
        for step in range(1, RAY_MARCH_STEPS + 1 if width else 0):
            next_clearance = (
                sample_texture(height_field.depth_map_m, start + step * step_m * stride)
                - step * step_m
            )
            next_clearance[clearance <= 0] = 0
            depth_map_m[inside] += step_m * (
                clearance / np.maximum(clearance - next_clearance.clip(max=0), 1e-9)
            )
            clearance = next_clearance.clip(0)
        return ground_m + ray_slope * depth_map_m[..., None], depth_map_m

    def _draw_pothole(
        self, image: np.ndarray, road: RoadTexture, pothole: SimulatedPothole, position: np.ndarray
    ) -> None:
        height_field = pothole.lit_height_field.height_field
        center_m = np.array(pothole.position_m, np.float32) - position
        if not -height_field.half_size_m < center_m[1] < MAX_POTHOLE_RANGE_M:
            return
        lower_bound, upper_bound = (
            tuple((center_m + side * height_field.half_size_m).tolist()) for side in (-1, 1)
        )
        covered = cv2.inRange(self._ground_m, lower_bound, upper_bound)
        left, top, width, height = cv2.boundingRect(covered)
        if not width:
            return
        region = np.s_[top : top + height, left : left + width]
        points_m, depth_map_m = self.trace_rays(height_field, center_m, region)
        texels = _meters_to_texels(height_field, points_m - center_m)
        colors = road.sample_colors(points_m + position, self._sharpness[region])
        colors *= sample_texture(height_field.tint, texels)
        colors += sample_texture(height_field.water_mask, texels)[..., None] * (MUD_COLOR - colors)
        colors *= pothole.lit_height_field.compute_shading(texels, depth_map_m)
        # Water's reflectance increases toward grazing angles (Schlick's approximation).
        sine = self.plane.camera.height_m / np.hypot(
            self._range_m[region], self.plane.camera.height_m
        )
        reflectance = (
            sample_texture(height_field.water_mask, texels) * (0.02 + 0.98 * (1 - sine) ** 5) ** 0.5
        )
        mirrored = SKY_COLOR
        if pothole.reflection is not None:
            angles = np.dstack([np.arctan2(points_m[..., 0], points_m[..., 1]), np.arcsin(sine)])
            directions = REFLECTION_TEXELS_PER_DEG * np.degrees(angles)
            scenery = sample_texture(pothole.reflection, directions, cv2.BORDER_WRAP)
            mirrored = scenery[..., None] * SKY_COLOR
        image[region] = colors + reflectance[..., None] * (mirrored - colors)

    @cached_property
    def _ground_m(self) -> np.ndarray:
        """Each pixel's road point. Sky pixels map to the far distance, where haze is opaque."""
        left, top, right, bottom = self.window
        pixels = np.dstack(np.meshgrid(np.arange(left, right), np.arange(top, bottom))) + 0.5
        ground_m = np.nan_to_num(self.plane.to_road(pixels), nan=HAZE_RANGE_M[1])
        return ground_m.clip(-HAZE_RANGE_M[1], HAZE_RANGE_M[1]).astype(np.float32)

    @cached_property
    def _range_m(self) -> np.ndarray:
        return np.asarray(np.hypot(self._ground_m[..., 0], self._ground_m[..., 1]))

    @cached_property
    def _haze(self) -> np.ndarray:
        return compute_linear_ramp(self._range_m, *HAZE_RANGE_M)

    @cached_property
    def _horizon_row(self) -> int:
        """The index of the first row that contains road."""
        return int((self._haze < 1).any(1).argmax())

    @cached_property
    def _sharpness(self) -> np.ndarray:
        rows, columns = (np.gradient(self._ground_m[..., 1 - axis], axis=axis) for axis in (0, 1))
        return np.asarray(0.006 / np.sqrt(np.abs(rows * columns)).clip(0.006))


def _meters_to_texels(height_field: HeightField, offset_m: np.ndarray) -> np.ndarray:
    return np.asarray((offset_m + height_field.half_size_m) / TEXEL_M, np.float32)
