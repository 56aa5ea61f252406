"""Stereo pairs of a road with potholes of known depth and volume."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from inspection.geometry.camera import Camera, RoadPlane
from inspection.simulation.height_field import TEXEL_M, HeightField
from inspection.simulation.rendering import Renderer, SimulatedPothole
from inspection.simulation.road import RoadTexture

CAMERA_POSITION_M = 10.0
"""The left camera's position along the road."""
SENSOR_NOISE_STD = 2.0


@dataclass(frozen=True)
class StereoRig:
    """Two identical cameras, the second `baseline_m` to the right of the first."""

    camera: Camera
    size: tuple[int, int] = (1040, 520)
    baseline_m: float = 0.12

    @property
    def focal_px(self) -> float:
        return self.size[0] / 2 / math.tan(math.radians(self.camera.hfov_deg) / 2)

    def to_road_position_m(self, across: float, down: float) -> tuple[float, float]:
        """Return the road position at the fractional coordinates (`across`, `down`) of the left
        image.
        """
        right_m, ahead_m = RoadPlane(self.camera, *self.size).to_road(
            np.multiply(self.size, (across, down))
        )
        return float(right_m), CAMERA_POSITION_M + float(ahead_m)

    def render_pair(
        self, rng: np.random.Generator, road: RoadTexture, potholes: list[SimulatedPothole]
    ) -> list[np.ndarray]:
        """Render the left and right RGB images, with independent exposure and noise."""
        renderer = Renderer(RoadPlane(self.camera, *self.size), (0, 0, *self.size))
        images = []
        for across_m in (0.0, self.baseline_m):
            image = renderer.render_image(
                road, potholes, (across_m, CAMERA_POSITION_M)
            ) * np.float32(rng.uniform(0.9, 1.1))
            noise = SENSOR_NOISE_STD * rng.standard_normal((*image.shape[:2], 1), np.float32)
            images.append(cv2.convertScaleAbs(cv2.GaussianBlur(image, (3, 3), 0.6) + noise))
        return images

    def to_opencv_yaml(self) -> str:
        """Serialize the calibration in `cv2.stereoCalibrate` form; a rolled rig needs
        rectification.
        """
        roll = math.radians(self.camera.roll_deg)
        center = (np.array(self.size) - 1) / 2
        intrinsics = np.array(
            [[self.focal_px, 0, center[0]], [0, self.focal_px, center[1]], [0, 0, 1]]
        )
        shift_mm = -1000 * self.baseline_m * np.array([[math.cos(roll)], [math.sin(roll)], [0]])
        storage = cv2.FileStorage(".yml", cv2.FILE_STORAGE_WRITE | cv2.FILE_STORAGE_MEMORY)
        zero_distortion = np.zeros((1, 5))
        matrices = {
            "M1": intrinsics,
            "D1": zero_distortion,
            "M2": intrinsics,
            "D2": zero_distortion,
            "R": np.eye(3),
            "T": shift_mm,
        }
        for name, matrix in matrices.items():
            storage.write(name, matrix)
        return storage.releaseAndGetString()


def compute_volume_liters(height_field: HeightField) -> float:
    return 1000 * float(height_field.depth_map_m.sum()) * TEXEL_M**2
