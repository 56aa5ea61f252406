"""Simulated pothole crops, with the camera and detector errors of the real pipeline."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

import av
import cv2
import numpy as np

from inspection.capture.frame_types import FrameInfo, Pose
from inspection.geometry.camera import RoadPlane
from inspection.measurement.sun_position import compute_sun_position
from inspection.measurement.types import PotholeCrop
from inspection.simulation.lighting import LitHeightField
from inspection.simulation.rendering import Renderer, SimulatedPothole
from inspection.simulation.road import RoadTexture

MACROBLOCK_PX = 16


@dataclass(frozen=True)
class Degradations:
    """Simulated error sources. The defaults are an ideal camera and detector."""

    pitch_error_deg: float = 0.0
    polygon_dilation: float = 0.0
    """The fraction by which the polygon is oversized."""
    polygon_error_px: float = 0.0
    """The standard deviation of the polygon's translation and deformation."""
    motion_blur_m: float = 0.0
    """How far the vehicle moves while the shutter is open."""
    quantizer: int | None = None
    """The H.264 quantization parameter, from 0 to 51; None disables compression."""


def sample_sunlit_frame_info(
    rng: np.random.Generator, min_elevation_deg: float, max_elevation_deg: float
) -> FrameInfo:
    """Sample a random time, position and heading with a sun elevation in the given range."""
    while True:
        pose = Pose(rng.uniform(-60, 60), rng.uniform(-180, 180), rng.uniform(0, 360))
        taken_at = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=rng.uniform(0, 365))
        frame_info = FrameInfo("simulated", taken_at=taken_at, pose=pose)
        sun = compute_sun_position(frame_info)
        if sun and min_elevation_deg <= sun.elevation_deg <= max_elevation_deg:
            return frame_info


def render_pothole_crop(
    rng: np.random.Generator,
    road: RoadTexture,
    lit_height_field: LitHeightField,
    plane: RoadPlane,
    position_m: tuple[float, float],
    frame_info: FrameInfo,
    degradations: Degradations,
) -> PotholeCrop:
    """Render a pothole at `position_m` (right, ahead) from the true camera `plane.camera`."""
    rim = plane.to_pixels(lit_height_field.height_field.rim_m + position_m)
    polygon = simulate_detected_polygon(rng, rim, degradations)
    margin = np.ptp(polygon, axis=0) / 2 + 4
    corner = (polygon.min(0) - margin).clip(0).astype(int)
    end = np.minimum(polygon.max(0) + margin, (plane.width, plane.height))
    size = np.ceil((end - corner) / MACROBLOCK_PX).astype(int) * MACROBLOCK_PX
    left, top, right, bottom = np.concatenate([corner, corner + size]).tolist()

    # Supersample by 2 for anti-aliasing, as a real lens would blur edges.
    supersampled_plane = RoadPlane(plane.camera, 2 * plane.width, 2 * plane.height)
    renderer = Renderer(supersampled_plane, (2 * left, 2 * top, 2 * right, 2 * bottom))
    image = renderer.render_image(
        road,
        [SimulatedPothole(lit_height_field, (0.0, 10.0))],
        (-position_m[0], 10 - position_m[1]),
    )
    blur_px = (
        2
        * degradations.motion_blur_m
        * np.ptp(rim[:, 1])
        / np.ptp(lit_height_field.height_field.rim_m[:, 1])
    )
    image = cv2.blur(image, (1, 2 * round(blur_px / 2) + 1))
    image = cv2.resize(image, tuple(size), interpolation=cv2.INTER_AREA)
    if degradations.quantizer is not None:
        [image] = apply_h264_compression([add_sensor_noise(rng, image)], degradations.quantizer)
    perturbed_camera = replace(
        plane.camera, pitch_deg=plane.camera.pitch_deg + degradations.pitch_error_deg
    )
    return PotholeCrop(
        image, (left, top), polygon, replace(plane, camera=perturbed_camera), frame_info
    )


def simulate_detected_polygon(
    rng: np.random.Generator, rim: np.ndarray, degradations: Degradations
) -> np.ndarray:
    """Simulate a detector's polygon: `rim` smoothed, dilated, translated and deformed."""
    smoothed = sum(np.roll(rim, shift, 0) for shift in range(-2, 3)) / 5
    center, angles = rim.mean(0), np.linspace(0, 2 * np.pi, len(rim), endpoint=False)[:, None]
    deformation = sum(np.cos(order * angles + rng.uniform(0, 7, 2)) for order in (2, 3)) * 0.7
    errors = degradations.polygon_error_px * (rng.normal(size=2) + deformation)
    return np.asarray(center + (smoothed - center) * (1 + degradations.polygon_dilation) + errors)


def add_sensor_noise(rng: np.random.Generator, image: np.ndarray) -> np.ndarray:
    return cv2.convertScaleAbs(image + 2 * rng.standard_normal((*image.shape[:2], 1), np.float32))


def apply_h264_compression(images: Sequence[np.ndarray], quantizer: int) -> list[np.ndarray]:
    """Encode RGB `images` as one keyframe and its predicted frames, and decode them again."""
    buffer = io.BytesIO()
    with av.open(buffer, "w", format="h264") as video:
        x264_params = "ipratio=1:threads=1:bframes=0:scenecut=0"
        options = {"preset": "veryfast", "qp": str(quantizer), "x264-params": x264_params}
        stream = video.add_stream("libx264", options=options)
        stream.cctx.height, stream.cctx.width = images[0].shape[:2]
        for image in images:
            video.mux(stream.encode(av.VideoFrame.from_ndarray(image, format="rgb24")))
        video.mux(stream.encode())
    buffer.seek(0)
    with av.open(buffer, "r", format="h264") as video:
        return [frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)]
