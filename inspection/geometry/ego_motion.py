"""Estimation of the vehicle's motion between two frames."""

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from inspection.capture.frame_types import FrameInfo
from inspection.geometry.camera import RoadPlane
from inspection.geometry.optical_flow import (
    compute_optical_flow,
    detect_moving_corners,
    select_planar_flow,
)
from inspection.image_ops import resize_image

MIN_STATIONARY_CORRELATION = 0.8
MAX_SPEED_M_PER_S = 36.0
MAX_WALKING_SPEED_M_PER_S = 3.0
SPEED_ERROR_FRACTION = 0.1
DRIFT_M_PER_SQRT_S = 0.8
MAX_UNMEASURED_INTERVAL_S = 1.0
"""Without a GPS track, frames with a longer interval are assumed not to overlap."""
FLOW_IMAGE_SIZE_PX = 320
"""Small, so that motion blur and compression do not prevent matching."""
MAX_FLOW_CORNER_COUNT = 200
MIN_FLOW_INLIER_COUNT = 15
MIN_FLOW_INLIER_FRACTION = 0.3
"""For a vehicle, where traffic can give a small false consensus."""
MAX_FLOW_RANGE_HEIGHTS = 10.0
"""Corners beyond this many camera heights are mostly scenery and traffic."""
MIN_FLOW_PX = 1.0
FLOW_ERROR_M = 0.05


@dataclass(frozen=True)
class EgoMotion:
    distance_m: float
    uncertainty_m: float
    """Maximum error of `distance_m`."""
    turn_deg: float = 0.0
    """Heading change; positive to the right."""
    is_measured: bool = True
    """False if the only constraint is that the vehicle did not reverse."""
    elapsed_s: float = 0.0
    homography: np.ndarray | None = field(default=None, compare=False)
    """The road's measured transform, which replaces `distance_m` and `turn_deg` if present.

    Unlike those, it stays exact if the camera rotates, or if its assumed pitch is wrong.
    """

    @property
    def is_stationary(self) -> bool:
        return self.is_measured and self.distance_m < 0.2

    def transform_points(self, road_m: np.ndarray) -> np.ndarray:
        """Transform (right, ahead) road points into the vehicle's coordinates after this motion."""
        if self.homography is not None:
            points = road_m @ self.homography[:, :2].T + self.homography[:, 2]
            return points[..., :2] / points[..., 2:]
        turn = math.radians(self.turn_deg)
        moved = road_m - self.distance_m * np.array([math.sin(turn / 2), math.cos(turn / 2)])
        return moved @ [[math.cos(turn), math.sin(turn)], [-math.sin(turn), math.cos(turn)]]


def compute_texture_descriptor(roi_image: np.ndarray) -> np.ndarray:
    """Compute a descriptor from vertical gradients only, since lane lines do not show motion."""
    gray = cv2.resize(roi_image[..., 1], None, fx=0.125, fy=0.125, interpolation=cv2.INTER_AREA)
    gradients = np.diff(gray.astype(np.float32), axis=0)
    # Clip, so that one strong edge (the hood, a caption) cannot dominate the correlation.
    gradients = (gradients - np.median(gradients, axis=1, keepdims=True)).clip(-2, 2).ravel()
    return gradients / (np.linalg.norm(gradients) + 1e-6)


def is_texture_unchanged(before: np.ndarray | None, after: np.ndarray | None) -> bool:
    if before is None or after is None:
        return False
    return float((before * after).sum()) > MIN_STATIONARY_CORRELATION


def _compute_elapsed_s(before: FrameInfo, after: FrameInfo) -> float:
    if before.drive_s is not None and after.drive_s is not None:
        return after.drive_s - before.drive_s
    if before.video_s is None and after.video_s is None and before.taken_at and after.taken_at:
        return (after.taken_at - before.taken_at).total_seconds()
    return math.inf


def compute_distance_traveled_m(before: FrameInfo, after: FrameInfo) -> float | None:
    """Return the distance along the GPS track; None without a track or across drives."""
    motion = estimate_ego_motion(before, after, is_stationary=False)
    return motion.distance_m if motion and motion.is_measured else None


def estimate_ego_motion(
    before: FrameInfo,
    after: FrameInfo,
    is_stationary: bool,
    use_gps: bool = True,
    hand_held: bool = False,
) -> EgoMotion | None:
    """Estimate the motion between two frames; return None if the frames are unrelated.

    `is_stationary`, which is derived from the images, overrides the GPS, which drifts.
    """
    elapsed_s, start, end = _compute_elapsed_s(before, after), before.pose, after.pose
    if not 0 <= elapsed_s < math.inf:
        return None
    if is_stationary:
        return EgoMotion(0.0, 0.1)
    if use_gps and start and end and start.odometer_m is not None and end.odometer_m is not None:
        distance_m = end.odometer_m - start.odometer_m
        if not -1 < distance_m < MAX_SPEED_M_PER_S * 2 * elapsed_s + 1:
            return None
        uncertainty_m = SPEED_ERROR_FRACTION * distance_m + DRIFT_M_PER_SQRT_S * math.sqrt(
            min(elapsed_s, 9)
        )
        turn_deg = ((end.heading_deg or 0) - (start.heading_deg or 0) + 180) % 360 - 180
        return EgoMotion(distance_m, uncertainty_m, turn_deg, elapsed_s=elapsed_s)
    if after.video_s is None or elapsed_s > MAX_UNMEASURED_INTERVAL_S:
        return None
    half_range_m = (MAX_WALKING_SPEED_M_PER_S if hand_held else MAX_SPEED_M_PER_S) * elapsed_s / 2
    return EgoMotion(half_range_m, half_range_m, is_measured=False, elapsed_s=elapsed_s)


@dataclass(frozen=True, eq=False)
class FlowImage:
    """A small grayscale copy of a frame, down to its hood line."""

    frame_info: FrameInfo
    gray: np.ndarray
    plane: RoadPlane


def build_flow_image(frame_info: FrameInfo, rgb: np.ndarray, plane: RoadPlane) -> FlowImage:
    scale = FLOW_IMAGE_SIZE_PX / max(plane.width, plane.height, FLOW_IMAGE_SIZE_PX)
    size = round(plane.width * scale), round(plane.height * scale)
    gray = resize_image(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), *size)
    bottom = math.ceil(size[1] * plane.camera.hood_line)
    return FlowImage(frame_info, gray[:bottom], RoadPlane(plane.camera, *size))


def estimate_image_motion(
    before: FlowImage, after: FlowImage, hand_held: bool = False
) -> EgoMotion | None:
    """Measure the motion from the road's optical flow; return None without a clear consensus."""
    plane, elapsed_s = before.plane, _compute_elapsed_s(before.frame_info, after.frame_info)
    if plane != after.plane or not 0 <= elapsed_s <= MAX_UNMEASURED_INTERVAL_S:
        return None
    far_point_m = np.array([0, MAX_FLOW_RANGE_HEIGHTS * plane.camera.height_m])
    top = int(np.clip(plane.to_pixels(far_point_m)[1], 0, len(before.gray) - 1))
    corners = detect_moving_corners(before.gray[top:], after.gray[top:], MAX_FLOW_CORNER_COUNT)
    flow = compute_optical_flow(before.gray, after.gray, corners + np.array((0, top), "f"))
    # Reflections, captions and streaks along the road would give a false consensus on no motion.
    road_flow = select_planar_flow(
        flow.select_points(flow.lengths_px > MIN_FLOW_PX),
        max(MIN_FLOW_INLIER_COUNT, 0 if hand_held else MIN_FLOW_INLIER_FRACTION * len(corners)),
    )
    if road_flow is None:
        return None
    points_m = plane.to_road(np.array([road_flow.start, road_flow.end]))
    start_m, end_m = points_m[:, np.isfinite(points_m).all((0, 2))]
    if (
        len(start_m) < MIN_FLOW_INLIER_COUNT
        or (homography := cv2.findHomography(start_m, end_m)[0]) is None
    ):
        return None
    distance_m = float(np.median((start_m - end_m)[:, 1]))
    uncertainty_m = FLOW_ERROR_M + SPEED_ERROR_FRACTION * abs(distance_m)
    return EgoMotion(distance_m, uncertainty_m, elapsed_s=elapsed_s, homography=homography)
