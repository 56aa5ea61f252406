"""Estimation of an uncalibrated camera's extrinsics from the road's optical flow.

Without it, the ROI of a camera that differs much from the default would miss most of the road.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

import numpy as np

from inspection.capture.frame_types import OpenFile
from inspection.capture.sync.clips import Clip
from inspection.geometry.camera import Camera
from inspection.geometry.motion_sampling import (
    MotionEstimate,
    MotionSample,
    estimate_motion_from_focus,
    estimate_motion_from_plane,
    iter_motion_samples,
)
from inspection.serialization import replace_values

FOCUS_FLOW_PX = 10.0
PLANE_FLOW_PX = 30.0
"""Flow lengths that the focus of expansion and the homography decomposition need."""
MIN_ESTIMATE_COUNT = 3
MIN_ESTIMATE_FRACTION = 1 / 3
MAX_ANGLE_DEVIATION_DEG = 3.0
MAX_HAND_HELD_DEVIATION_DEG = 12.0
MAX_WALKING_SPEED_HEIGHTS_PER_S = 2.0
HEIGHT_RANGE_M = (0.4, 4.0)
HAND_HELD_HEIGHT_RANGE_M = (0.7, 2.2)
MAX_SPEED_RATIO = 1.6
"""Maximum ratio between the GPS speed and the image speed, for a known camera height."""
GPS_SPEED_NOISE_M_PER_S = 0.7
HAND_HELD_PITCH_DEG = 45.0
MAX_HAND_HELD_DURATION_S = 20.0

CameraOverrides = Mapping[str, Any]
"""The values of `Camera` that the user gave, by key."""


class MountSource(StrEnum):
    """The origin of a video camera's pitch. The values are stored."""

    GIVEN = "given"
    ESTIMATED = "estimated"
    HAND_HELD = "hand-held"
    """The pitch varies, so the camera holds only a typical value."""
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class MountEstimate:
    camera: Camera
    source: MountSource
    has_gps_mismatch: bool = False
    """Whether the GPS speed contradicts the image motion."""
    is_slow: bool = False
    """Whether the image motion is at walking pace."""


def _compute_median_and_deviation(values: Iterable[float]) -> tuple[float, float]:
    """Return the median, rounded to one decimal, and the median absolute deviation."""
    array = np.fromiter(values, float)
    median = np.median(array)
    return round(float(median), 1), float(np.median(abs(array - median)))


def _collect_estimates(
    samples: Iterable[MotionSample],
    estimate_motion: Callable[[MotionSample, Camera], MotionEstimate | None],
    camera: Camera,
) -> list[MotionEstimate]:
    """Return the estimates of `samples`; none if so few succeed that they may be accidental."""
    results = [estimate_motion(sample, camera) for sample in samples]
    estimates = [estimate for estimate in results if estimate]
    min_count = max(MIN_ESTIMATE_COUNT, MIN_ESTIMATE_FRACTION * len(results))
    return estimates if len(estimates) >= min_count else []


def _is_walking_pace(estimates: list[MotionEstimate]) -> bool:
    slow_count = sum(
        estimate.speed_heights_per_s <= MAX_WALKING_SPEED_HEIGHTS_PER_S for estimate in estimates
    )
    return slow_count > len(estimates) / 2


def _fit_fixed_mount(estimates: list[MotionEstimate], camera: Camera) -> MountEstimate | None:
    """Return `camera` with the median pitch and yaw; None if the estimates disagree."""
    if not estimates:
        return None
    pitch_deg, pitch_deviation = _compute_median_and_deviation(
        estimate.pitch_deg for estimate in estimates
    )
    yaw_deg, yaw_deviation = _compute_median_and_deviation(
        estimate.yaw_deg for estimate in estimates
    )
    if pitch_deviation > MAX_ANGLE_DEVIATION_DEG or pitch_deg < -camera.hfov_deg / 6:
        return None
    # A bend in the road can cause either an inconsistent yaw or a small one.
    if not yaw_deviation <= MAX_ANGLE_DEVIATION_DEG <= abs(yaw_deg):
        yaw_deg = camera.yaw_deg
    return MountEstimate(
        replace(camera, pitch_deg=pitch_deg, yaw_deg=yaw_deg), MountSource.ESTIMATED
    )


def _fit_hand_held_mount(estimates: list[MotionEstimate], camera: Camera) -> MountEstimate | None:
    """Return `camera` with the median pitch; None unless it moves at walking pace."""
    if not _is_walking_pace(estimates):
        return None
    pitch_deg, deviation_deg = _compute_median_and_deviation(
        estimate.pitch_deg for estimate in estimates
    )
    if deviation_deg > MAX_HAND_HELD_DEVIATION_DEG or pitch_deg <= 0:
        return None
    return MountEstimate(replace(camera, pitch_deg=min(pitch_deg, 90)), MountSource.HAND_HELD)


def _apply_gps_speeds(
    mount: MountEstimate, estimates: list[MotionEstimate], known_height_m: float | None
) -> MountEstimate:
    """Derive the camera height from the GPS speed, unless that contradicts the image motion."""
    speeds = np.reshape(
        [(estimate.gps_speed_m_per_s, estimate.speed_heights_per_s) for estimate in estimates],
        (-1, 2),
    )
    gps_speeds, image_speeds = speeds[np.isfinite(speeds).all(1)].T
    if known_height_m:
        min_height_m, max_height_m = (
            known_height_m / MAX_SPEED_RATIO,
            known_height_m * MAX_SPEED_RATIO,
        )
    elif mount.source is MountSource.HAND_HELD:
        min_height_m, max_height_m = HAND_HELD_HEIGHT_RANGE_M
    else:
        min_height_m, max_height_m = HEIGHT_RANGE_M
    feasible_speeds = gps_speeds.clip(min_height_m * image_speeds, max_height_m * image_speeds)
    errors_m_per_s = abs(gps_speeds - feasible_speeds)
    mismatch_count = (errors_m_per_s > GPS_SPEED_NOISE_M_PER_S).sum()
    if mismatch_count >= max(MIN_ESTIMATE_COUNT, MIN_ESTIMATE_FRACTION * len(gps_speeds)):
        return replace(mount, has_gps_mismatch=True)
    heights_m = (gps_speeds / image_speeds)[errors_m_per_s == 0]
    if known_height_m or len(heights_m) < MIN_ESTIMATE_COUNT:
        return mount
    height_m = round(float(np.median(heights_m)), 2)
    return replace(mount, camera=replace(mount.camera, height_m=height_m))


def _estimate_mount_from_motion(
    clip: Clip, open_file: OpenFile, camera: Camera, known_height_m: float | None
) -> MountEstimate | None:
    samples = iter_motion_samples(clip, open_file, FOCUS_FLOW_PX)
    estimates = _collect_estimates(samples, estimate_motion_from_focus, camera)
    mount = _fit_fixed_mount(estimates, camera)
    if mount is None:  # Rotation between two frames displaces the focus of expansion.
        samples = iter_motion_samples(clip, open_file, PLANE_FLOW_PX)
        estimates = _collect_estimates(samples, estimate_motion_from_plane, camera)
        mount = _fit_hand_held_mount(estimates, camera) or _fit_fixed_mount(estimates, camera)
    if mount is None:
        return None
    mount = replace(mount, is_slow=_is_walking_pace(estimates))
    return _apply_gps_speeds(mount, estimates, known_height_m)


def apply_hand_held_pitch(camera: Camera, camera_overrides: CameraOverrides) -> Camera:
    """Set the downward pitch of a hand-held photo, unless `camera` is calibrated or overridden."""
    values: CameraOverrides = {"pitch_deg": HAND_HELD_PITCH_DEG, **camera_overrides}
    return camera if camera.calibrated else replace_values(camera, values)


def estimate_mount(
    clip: Clip, open_file: OpenFile, camera: Camera, camera_overrides: CameraOverrides
) -> MountEstimate:
    """Estimate the mount from `clip`. For a calibrated `camera`, check only the speed."""
    if camera.calibrated:
        given_mount = MountEstimate(camera, MountSource.GIVEN)
        estimate = _estimate_mount_from_motion(clip, open_file, camera, camera.height_m)
        return replace(estimate or given_mount, camera=camera, source=MountSource.GIVEN)
    aspect_ratio = clip.video.width / clip.video.height
    if aspect_ratio < 1 and "hfov_deg" not in camera_overrides:
        half_angle = np.arctan(np.tan(np.radians(camera.hfov_deg / 2)) * aspect_ratio)
        camera = replace(camera, hfov_deg=round(2 * float(np.degrees(half_angle)), 1))
    # With an assumed field of view, a given height does not determine the image speed.
    mount = _estimate_mount_from_motion(clip, open_file, camera, known_height_m=None)
    if mount is None:
        is_short = clip.track is None and clip.video.real_duration_s <= MAX_HAND_HELD_DURATION_S
        mount = (
            MountEstimate(apply_hand_held_pitch(camera, {}), MountSource.HAND_HELD)
            if is_short
            else MountEstimate(camera, MountSource.UNKNOWN)
        )
    is_given = "pitch_deg" in camera_overrides and mount.source is not MountSource.HAND_HELD
    return replace(
        mount,
        camera=replace_values(mount.camera, camera_overrides),
        source=MountSource.GIVEN if is_given else mount.source,
    )
