"""Simulated video of one pothole, with pitch jitter, rolling shutter, motion blur and H.264."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from inspection.capture.frame_types import FrameInfo
from inspection.geometry.camera import RoadPlane
from inspection.measurement.types import PotholeCrop, RoadImage
from inspection.simulation.crops import (
    MACROBLOCK_PX,
    Degradations,
    add_sensor_noise,
    apply_h264_compression,
    simulate_detected_polygon,
)
from inspection.simulation.rendering import Renderer, SimulatedPothole
from inspection.simulation.road import RoadTexture
from inspection.simulation.textures import sample_texture

ROAD_MARGIN_M = 0.4
"""Only this much road around the pothole is rendered."""
MAX_SAMPLE_LENGTH_M = 0.012
"""A frame is supersampled until a sample covers at most this length of road."""
MAX_SUPERSAMPLING = 3
BLUR_SAMPLE_COUNT = 6
BODY_FREQUENCY_HZ = 1.5
WHEEL_FREQUENCY_HZ = 11.0
WHEEL_AMPLITUDE_FRACTION = 0.15
BOUNCE_M_PER_DEG = 0.02
FLOW_INTERVAL_S = 1e-3


@dataclass(frozen=True)
class CameraMotion:
    """The vehicle's motion and the camera's timing. The defaults are a steady global shutter."""

    speed_m_per_s: float
    exposure_s: float = 0.0
    readout_s: float = 0.0
    """The rolling shutter's delay from the first row to the last."""
    pitch_amplitude_deg: float = 0.0
    """Of the body's oscillation. The wheels add a faster one, and the camera bounces with both."""
    phase_rad: float = 0.0

    def compute_plane(self, plane: RoadPlane, time_s: float) -> RoadPlane:
        """Return `plane` with the camera's true pitch and height at `time_s`."""
        body_rad, wheel_rad = (
            2 * math.pi * frequency_hz * time_s + self.phase_rad
            for frequency_hz in (BODY_FREQUENCY_HZ, WHEEL_FREQUENCY_HZ)
        )
        pitch = math.sin(body_rad) + WHEEL_AMPLITUDE_FRACTION * math.sin(wheel_rad)
        bounce_m = BOUNCE_M_PER_DEG * self.pitch_amplitude_deg * math.cos(body_rad)
        camera = replace(
            plane.camera,
            pitch_deg=plane.camera.pitch_deg + self.pitch_amplitude_deg * pitch,
            height_m=plane.camera.height_m + bounce_m,
        )
        return replace(plane, camera=camera)


def render_pothole_sequence(
    rng: np.random.Generator,
    road: RoadTexture,
    pothole: SimulatedPothole,
    plane: RoadPlane,
    frame_infos: Sequence[FrameInfo],
    motion: CameraMotion,
    degradations: Degradations,
) -> list[PotholeCrop]:
    """Render `pothole` at each frame's `video_s`, from a camera that is at the origin at 0 s.

    The pothole must be at least partly in view. `motion` replaces `degradations.motion_blur_m`.
    """
    images, windows, rims = zip(
        *(
            _render_window(road, pothole, plane, motion, frame_info.video_s or 0.0)
            for frame_info in frame_infos
        ),
        strict=True,
    )
    if degradations.quantizer is not None:
        noisy_images = [add_sensor_noise(rng, image) for image in images]
        images = _compress_windows(noisy_images, np.array(windows), degradations.quantizer)
    assumed_pitch_deg = plane.camera.pitch_deg + degradations.pitch_error_deg
    assumed_plane = replace(plane, camera=replace(plane.camera, pitch_deg=assumed_pitch_deg))
    return [
        PotholeCrop(
            image=image,
            origin_px=(int(window[0]), int(window[1])),
            polygon=simulate_detected_polygon(rng, rim, degradations),
            plane=assumed_plane,
            frame_info=frame_info,
        )
        for image, window, rim, frame_info in zip(images, windows, rims, frame_infos, strict=True)
    ]


def build_road_image(crop: PotholeCrop) -> RoadImage:
    gray = cv2.cvtColor(crop.image, cv2.COLOR_RGB2GRAY)
    return RoadImage(gray, crop.origin_px, crop.plane, crop.frame_info.video_s or 0.0)


def _render_window(
    road: RoadTexture,
    pothole: SimulatedPothole,
    plane: RoadPlane,
    motion: CameraMotion,
    video_s: float,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the image around `pothole`, its window in the frame, and the rim's pixels."""
    rim_m = pothole.lit_height_field.height_field.rim_m + pothole.position_m
    center_m = np.subtract(pothole.position_m, (0, motion.speed_m_per_s * video_s))
    center_row = plane.to_pixels(center_m)[1]
    # Rays are traced at the time at which the rolling shutter reads the pothole's center.
    time_s = video_s + motion.readout_s * (center_row / plane.height - 0.5)
    position_m = (0.0, motion.speed_m_per_s * time_s)
    true_plane = motion.compute_plane(plane, time_s)
    rim_m = rim_m - position_m
    rim = true_plane.to_pixels(rim_m)
    bounds = np.concatenate(
        [
            true_plane.to_pixels(rim_m + ROAD_MARGIN_M * np.array(corner))
            for corner in ((-1, -1), (-1, 1), (1, -1), (1, 1))
        ]
    )
    window = np.array([np.nanmin(bounds, 0), np.nanmax(bounds, 0)])
    window = window.clip(0, (plane.width, plane.height)).astype(int).ravel()
    size = tuple((window[2:] - window[:2]).tolist())

    row_length_m = np.ptp(rim_m[:, 1]) / np.ptp(rim[:, 1])
    scale = min(math.ceil(row_length_m / MAX_SAMPLE_LENGTH_M), MAX_SUPERSAMPLING)
    renderer = Renderer(
        RoadPlane(true_plane.camera, scale * plane.width, scale * plane.height),
        tuple((scale * window).tolist()),
    )
    image = renderer.render_image(road, [pothole], position_m)

    def compute_velocity_px_per_s(pixels: np.ndarray) -> np.ndarray:
        moved_m = true_plane.to_road(pixels) - (0, motion.speed_m_per_s * FLOW_INTERVAL_S)
        moved = motion.compute_plane(plane, time_s + FLOW_INTERVAL_S).to_pixels(moved_m)
        return np.nan_to_num(moved - pixels) / FLOW_INTERVAL_S

    def compute_delay_s(pixels: np.ndarray) -> np.ndarray:
        return motion.readout_s * (pixels[..., 1:] - center_row) / plane.height

    # The road's image motion is smooth, so a coarse grid of it is sufficient.
    fractions = (np.dstack(np.meshgrid(np.arange(48), np.arange(48))) + 0.5) / 48
    grid = window[:2] + fractions * size
    velocity = scale * compute_velocity_px_per_s(grid)
    skew, streak = (
        cv2.resize(field.astype(np.float32), image.shape[1::-1], interpolation=cv2.INTER_LINEAR)
        for field in (velocity * compute_delay_s(grid), velocity * motion.exposure_s)
    )
    image = cv2.resize(_integrate_exposure(image, skew, streak), size, interpolation=cv2.INTER_AREA)
    return image, window, rim + compute_velocity_px_per_s(rim) * compute_delay_s(rim)


def _integrate_exposure(
    image: np.ndarray, skew_px: np.ndarray, streak_px: np.ndarray
) -> np.ndarray:
    """Displace `image` by `skew_px`, and average it along `streak_px`. Both are flow fields."""
    sources = np.indices(image.shape[:2], np.float32)[::-1].transpose(1, 2, 0) - skew_px
    total = np.zeros(image.shape, np.float32)
    for index in range(BLUR_SAMPLE_COUNT):
        points = sources + ((index + 0.5) / BLUR_SAMPLE_COUNT - 0.5) * streak_px
        total += sample_texture(image, points)
    return cv2.convertScaleAbs(total, alpha=1 / BLUR_SAMPLE_COUNT)


def _compress_windows(
    images: Sequence[np.ndarray], windows: np.ndarray, quantizer: int
) -> tuple[np.ndarray, ...]:
    """Compress `images` at their positions in the frame, so that the codec sees the true motion."""
    windows = windows - np.tile(windows[:, :2].min(0), 2)
    width, height = -(-windows[:, 2:].max(0) // MACROBLOCK_PX) * MACROBLOCK_PX
    canvases = [
        cv2.copyMakeBorder(
            image, top, height - bottom, left, width - right, cv2.BORDER_CONSTANT, value=(128,) * 3
        )
        for image, (left, top, right, bottom) in zip(images, windows, strict=True)
    ]
    return tuple(
        canvas[top:bottom, left:right].copy()
        for canvas, (left, top, right, bottom) in zip(
            apply_h264_compression(canvases, quantizer), windows, strict=True
        )
    )
