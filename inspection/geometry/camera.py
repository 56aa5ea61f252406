"""The camera model, its presets and limits, and the mapping between pixels and the road plane."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

import numpy as np

from inspection.errors import InputError
from inspection.serialization import Key, serializable, to_dict

CAMERA_FIELD_LIMITS = {
    "height_m": ("The camera's height", 0.2, 30, " m"),
    "pitch_deg": ("The camera's pitch below the horizon", -20, 90, "°"),
    "hfov_deg": ("The field of view", 10, 170, "°"),
    "roll_deg": ("The camera's sideways tilt", -45, 45, "°"),
    "yaw_deg": ("The camera's turn from straight ahead", -60, 60, "°"),
    "barrel": ("The lens distortion", 0, 0.9, ""),
    "bonnet_line": ("The bonnet line, as a share of the picture's height,", 0.2, 1, ""),
    "road_centre_m": ("The road centre's distance from the camera", -30, 30, " m"),
    "left_edge_m": ("The road's left edge", -50, 0, " m"),
    "right_edge_m": ("The road's right edge", 0, 50, " m"),
}


@serializable
@dataclass(frozen=True)
class Camera:
    """Camera intrinsics and extrinsics. The defaults describe a dashcam in a car."""

    height_m: Annotated[float, Key("height_m")] = 1.4
    pitch_deg: Annotated[float, Key("pitch_deg")] = 12.0
    """Angle of the optical axis below the horizon."""
    hfov_deg: Annotated[float, Key("hfov_deg")] = 80.0
    roll_deg: Annotated[float, Key("roll_deg")] = 0.0
    """Positive when the horizon falls towards the image's right."""
    yaw_deg: Annotated[float, Key("yaw_deg")] = 0.0
    """Positive when the camera points right of the direction of travel."""
    barrel: Annotated[float, Key("barrel")] = 0.0
    """Lens distortion: at r half-widths from the center, the true radius is r / (1 - barrel·r²)."""
    hood_line: Annotated[float, Key("bonnet_line")] = 1.0
    """The vehicle hides the image below this fraction of its height."""
    road_center_m: Annotated[float, Key("road_centre_m")] = 0.0
    """The middle of the carriageway, to the right of the camera."""
    left_edge_m: Annotated[float | None, Key("left_edge_m")] = None
    right_edge_m: Annotated[float | None, Key("right_edge_m")] = None
    """The carriageway's edges, to the right of the camera; None when not known."""
    calibrated: Annotated[bool, Key("calibrated")] = False
    """False if the extrinsics are estimated, which makes every size approximate."""

    def apply_exif_hfov(self, hfov_deg: float | None) -> "Camera":
        """Return the camera with a photo's EXIF `hfov_deg`, unless the camera is calibrated."""
        return replace(self, hfov_deg=hfov_deg) if hfov_deg and not self.calibrated else self


@dataclass(frozen=True)
class RoadPlane:
    """Mapping between (..., 2) pixels and (..., 2) meters right of and ahead of the camera."""

    camera: Camera
    width: int
    height: int

    @cached_property
    def _focal_length(self) -> float:
        """The focal length, in units of half the frame width."""
        return 1 / (1 - self.camera.barrel) / math.tan(math.radians(self.camera.hfov_deg) / 2)

    @cached_property
    def _rotation_matrix(self) -> np.ndarray:
        """The rotation from (right, ahead, up) to the camera's (x, y, optical axis)."""
        camera = self.camera
        pitch, roll, yaw = np.radians([camera.pitch_deg, camera.roll_deg, camera.yaw_deg])
        right = np.array([np.cos(yaw), -np.sin(yaw), 0])
        forward = np.array([np.sin(yaw), np.cos(yaw), -np.tan(pitch)]) * np.cos(pitch)
        down = np.cross(forward, right)
        cos, sin = np.cos(roll), np.sin(roll)
        return np.array([cos * right - sin * down, sin * right + cos * down, forward])

    def compute_rays(self, pixels: np.ndarray) -> np.ndarray:
        """Return each pixel's unnormalized ray direction, as (..., 3) right, ahead and up."""
        distorted = (np.asarray(pixels, float) - (self.width / 2, self.height / 2)) / (
            self.width / 2
        )
        depth = self._focal_length * (
            1 - self.camera.barrel * (distorted**2).sum(-1, keepdims=True)
        )
        return np.concatenate([distorted, depth], -1) @ self._rotation_matrix

    def to_road(self, pixels: np.ndarray) -> np.ndarray:
        """Project `pixels` onto the road plane; return NaN at and above the horizon."""
        rays = self.compute_rays(pixels)
        descent = np.where(rays[..., 2:] < -1e-6, -rays[..., 2:], np.nan)
        return rays[..., :2] * self.camera.height_m / descent

    def to_pixels(self, road_m: np.ndarray) -> np.ndarray:
        """Project `road_m` into the frame; return NaN for points behind the camera."""
        camera_points = (
            road_m @ self._rotation_matrix[:, :2].T
            - self.camera.height_m * self._rotation_matrix[:, 2]
        )
        undistorted = (
            self._focal_length
            * camera_points[..., :2]
            / np.where(camera_points[..., 2:] > 0, camera_points[..., 2:], np.nan)
        )
        distorted = (
            2
            * undistorted
            / (1 + np.sqrt(1 + 4 * self.camera.barrel * (undistorted**2).sum(-1)[..., None]))
        )
        return distorted * self.width / 2 + (self.width / 2, self.height / 2)


@dataclass(frozen=True)
class CameraPreset:
    """Nominal lens parameters for 16:9 video with typical extrinsics; not a calibration."""

    name: str
    camera: Camera


def _build_fisheye_camera(hfov_deg: float) -> Camera:
    """Build a camera that approximates the equidistant projection of most wide-angle lenses."""
    half_angle = math.radians(hfov_deg / 2)
    return Camera(hfov_deg=hfov_deg, barrel=round(1 - half_angle / math.tan(half_angle), 2))


CAMERA_PRESETS = {
    "dashcam": CameraPreset("Dashcam, straight lines look straight", Camera()),
    "dashcam-wide": CameraPreset("Dashcam, wide (sold as about 140°)", _build_fisheye_camera(116)),
    "dashcam-very-wide": CameraPreset(
        "Dashcam, very wide (sold as 160° or more)", _build_fisheye_camera(136)
    ),
    "gopro-wide": CameraPreset("GoPro or other action camera, Wide", _build_fisheye_camera(118)),
    "gopro-linear": CameraPreset("GoPro or other action camera, Linear", Camera(hfov_deg=87)),
    "phone": CameraPreset("Phone held sideways, main camera", Camera(hfov_deg=67)),
    "phone-ultrawide": CameraPreset("Phone held sideways, ultra-wide", Camera(hfov_deg=104)),
    "survey-van": CameraPreset(
        "Survey van, roof camera pointing down", replace(Camera(), height_m=1.9, pitch_deg=35)
    ),
}


def find_camera_errors(camera: Camera) -> dict[str, str]:
    """Return an error message for each invalid field of `camera`, by key."""
    errors, values = {}, to_dict(camera)
    for field, (name, minimum, maximum, unit) in CAMERA_FIELD_LIMITS.items():
        value = values[field]
        if value is not None and not minimum <= value <= maximum:
            errors[field] = (
                f"{name} must be from {minimum} to {maximum}{unit}, not {value:g}{unit}."
            )
    left = -math.inf if camera.left_edge_m is None else camera.left_edge_m
    right = math.inf if camera.right_edge_m is None else camera.right_edge_m
    if not errors and not left < camera.road_center_m < right:
        errors["road_centre_m"] = "The road centre must lie between the road's two edges."
    return errors


def validate_camera(camera: Camera) -> Camera:
    if errors := find_camera_errors(camera):
        raise InputError(" ".join(errors.values()))
    return camera
