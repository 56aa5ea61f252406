"""Measure the camera's orientation and speed from optical flow, at a few times in a clip."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from inspection.capture.frame_reader import read_frames
from inspection.capture.frame_types import FrameInfo, OpenFile
from inspection.capture.sync.clips import Clip
from inspection.capture.video.frame_index import read_frame_index
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.ego_motion import compute_distance_traveled_m
from inspection.geometry.optical_flow import (
    MIN_POINT_COUNT,
    OpticalFlow,
    compute_optical_flow,
    detect_moving_corners,
    estimate_focus_of_expansion,
    select_planar_flow,
)

SAMPLE_COUNT = 12
MAX_FRAME_INTERVAL_S = 0.26
LONGER_INTERVALS_S = (0.12, 0.3)
"""Intervals that are tried in turn while the flow is shorter than `target_flow_px`."""
WORKING_SIZE_PX = 640
MAX_CORNER_COUNT = 700
MIN_FLOW_PX = 2.0
MIN_NEAR_POINT_COUNT = 12
MAX_DISTANCE_DEVIATION = 0.2
"""Points on one road plane move equally far; verges and traffic do not."""
MIN_PLANAR_POINT_COUNT = 100
MIN_PLANAR_TRANSLATION = 0.04
"""In camera heights. A shorter translation does not determine the road's normal."""
MAX_ROLL_DEG = 20.0


@dataclass(frozen=True, eq=False)
class MotionSample:
    """The moving points of one frame pair."""

    flow: OpticalFlow
    image_size: tuple[int, int]
    elapsed_s: float
    gps_speed_m_per_s: float
    """NaN without a GPS track."""

    def build_level_plane(self, camera: Camera) -> RoadPlane:
        return RoadPlane(replace(camera, pitch_deg=0, yaw_deg=0), *self.image_size)


@dataclass(frozen=True)
class MotionEstimate:
    """The orientation and speed in one sample. A value that was not measured is NaN."""

    pitch_deg: float
    yaw_deg: float
    speed_heights_per_s: float
    """One camera gives no scale, so the unit of length is its height above the road."""
    gps_speed_m_per_s: float


def _iter_gray_frames(
    frame_infos: list[FrameInfo], open_file: OpenFile
) -> Iterator[tuple[FrameInfo, np.ndarray]]:
    for frame_info, frame in read_frames(frame_infos, open_file):
        if frame:
            scale = WORKING_SIZE_PX / max(frame.width, frame.height, WORKING_SIZE_PX)
            rgb = frame.to_rgb(round(frame.width * scale))
            yield frame_info, cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)


def _read_motion_sample(
    frame_infos: list[FrameInfo], open_file: OpenFile, target_flow_px: float
) -> MotionSample | None:
    """Pair the first frame with the earliest later frame whose flow reaches `target_flow_px`."""
    frames = _iter_gray_frames(frame_infos, open_file)
    if (first_frame := next(frames, None)) is None:
        return None
    first_info, before = first_frame
    sample = None
    for frame_info, after in frames:
        if after.shape != before.shape:
            break
        corners = detect_moving_corners(before, after, MAX_CORNER_COUNT)
        flow = compute_optical_flow(before, after, corners)
        flow = flow.select_points(flow.lengths_px > MIN_FLOW_PX)
        if len(flow) < max(MIN_POINT_COUNT, len(sample.flow) / 2 if sample else 0):
            continue
        elapsed_s = (frame_info.drive_s or 0) - (first_info.drive_s or 0)
        distance_m = compute_distance_traveled_m(first_info, frame_info)
        gps_speed_m_per_s = math.nan if distance_m is None else distance_m / elapsed_s
        sample = MotionSample(flow, before.shape[::-1], elapsed_s, gps_speed_m_per_s)
        if np.percentile(flow.lengths_px, 90) >= target_flow_px:
            break
    return sample


def iter_motion_samples(
    clip: Clip, open_file: OpenFile, target_flow_px: float
) -> Iterator[MotionSample]:
    """Yield up to `SAMPLE_COUNT` samples, evenly spaced over `clip`."""
    with open_file(clip.name) as stream:
        index = read_frame_index(stream)
    times_s = clip.video.to_real_time_s(index.video_s)
    intervals_s = np.diff(times_s)
    close_indices = np.flatnonzero((intervals_s > 0) & (intervals_s < MAX_FRAME_INTERVAL_S))
    keyframes = close_indices[index.decode_depth[close_indices] == 1]  # The cheapest to decode.
    candidates = keyframes if len(keyframes) >= SAMPLE_COUNT * 2 / 3 else close_indices
    positions = np.linspace(0, len(candidates) - 1, min(SAMPLE_COUNT, len(candidates)))
    for first_index in candidates[positions.astype(int)]:
        later_indices = np.searchsorted(times_s, times_s[first_index] + LONGER_INTERVALS_S, "right")
        indices = np.unique([first_index, first_index + 1, *(later_indices - 1)])
        frame_infos = clip.build_frame_infos(index.video_s[indices])
        if sample := _read_motion_sample(frame_infos, open_file, target_flow_px):
            yield sample


def _measure_road_displacement(flow: OpticalFlow, plane: RoadPlane) -> float:
    """Return how far the nearest road moved, for a `plane` of unit height; NaN if unclear."""
    start, end = plane.to_road(flow.start), plane.to_road(flow.end)
    right, ahead = start.T
    distances = ahead - end[:, 1]
    is_road = (abs(right) < np.maximum(1.5, ahead / 2)) & (distances > 0)
    # A hood can hide all the road within 5 camera heights.
    is_near = is_road & (ahead < max(5, 1.6 * ahead[is_road].min(initial=np.inf)))
    if is_near.sum() < MIN_NEAR_POINT_COUNT:
        return math.nan
    distance = float(np.median(distances[is_near]))
    deviation = np.median(abs(distances[is_near] - distance))
    return distance if deviation <= MAX_DISTANCE_DEVIATION * distance else math.nan


def estimate_motion_from_focus(sample: MotionSample, camera: Camera) -> MotionEstimate | None:
    """Estimate the motion from the focus of expansion, which assumes no camera rotation."""
    if (focus := estimate_focus_of_expansion(sample.flow)) is None:
        return None
    right, forward, up = sample.build_level_plane(camera).compute_rays(focus)
    pitch_deg, yaw_deg = np.degrees(np.arctan2([up, -right], [forward, np.hypot(forward, up)]))
    oriented_camera = replace(camera, pitch_deg=pitch_deg, yaw_deg=yaw_deg, height_m=1)
    distance = _measure_road_displacement(
        sample.flow, RoadPlane(oriented_camera, *sample.image_size)
    )
    return MotionEstimate(pitch_deg, yaw_deg, distance / sample.elapsed_s, sample.gps_speed_m_per_s)


def estimate_motion_from_plane(sample: MotionSample, camera: Camera) -> MotionEstimate | None:
    """Estimate the motion by decomposing the road's homography, which allows camera rotation."""
    if not (flow := select_planar_flow(sample.flow, MIN_PLANAR_POINT_COUNT)):
        return None
    rays = sample.build_level_plane(camera).compute_rays(np.array([flow.start, flow.end]))
    start, end = rays[..., [0, 2]] * (1, -1) / rays[..., 1:2]
    homography, _ = cv2.findHomography(start, end)
    if homography is None:
        return None
    _, _, translations, normal_vectors = cv2.decomposeHomographyMat(homography, np.eye(3))
    normals = np.array(normal_vectors).reshape(-1, 3)
    # Two solutions have the road in front of the camera. The false one's normal is the direction
    # of travel, which points higher in the image.
    is_in_front = normals @ (*start.mean(0), 1) > 0
    solution_index = int(np.where(is_in_front, normals[:, 1], -np.inf).argmax())
    right, down, forward = normals[solution_index]
    distance = float(np.linalg.norm(translations[solution_index]))
    if not distance >= MIN_PLANAR_TRANSLATION or abs(right) > math.sin(math.radians(MAX_ROLL_DEG)):
        return None
    pitch_deg = math.degrees(math.atan2(forward, down))
    return MotionEstimate(
        pitch_deg, math.nan, distance / sample.elapsed_s, sample.gps_speed_m_per_s
    )
