"""Weight a tracklet's views, including the misses: frames that show its location but not it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from inspection.geometry.camera import Camera
from inspection.geometry.ego_motion import EgoMotion
from inspection.geometry.road_roi import RoadRoi
from inspection.tracking.tracker import (
    Footprint,
    compute_lateral_uncertainty_m,
    compute_range_uncertainty_m,
)

MAX_MISS_DEPTH_M = 6.0
"""A miss counts only within this distance of the ROI's near edge, where detection is reliable."""
MIN_MISS_SIZE_PX = 8
"""A miss counts only if the object would span this many frame rows and columns."""
MIN_EDGE_MARGIN_M = 0.1
TYPICAL_ERROR_FRACTION = 0.5
"""The typical prediction error, as a fraction of the maximum error that the tracker allows."""
DEGRADED_VIEW_FACTOR = 0.25
"""Reduces the weight of a detection that is truncated, or is in an unusable frame."""


@dataclass(frozen=True, eq=False)
class SearchedFrame:
    """The region that was searched in one frame, and the detections in it."""

    motion: EgoMotion | None
    """The motion since the previous frame."""
    roi: RoadRoi | None
    """None if the search was not limited to a road ROI; such a frame is never a miss."""
    is_usable: bool
    footprints: Sequence[Footprint]


def _is_inside_roi(roi: RoadRoi, footprint: Footprint, margin_m: np.ndarray | float) -> bool:
    half_size_m = footprint.size_m / 2 + margin_m
    (left_m, near_m), (right_m, far_m) = footprint.position_m + np.outer((-1, 1), half_size_m)
    roi_left_m, roi_right_m = (
        np.interp(near_m, roi.ahead_m[::-1], side_m[::-1]) for side_m in (roi.left_m, roi.right_m)
    )
    roi_near_m, roi_far_m = roi.range_m
    return bool(
        roi_near_m < near_m and far_m < roi_far_m and roi_left_m < left_m and right_m < roi_right_m
    )


def _is_miss(frame: SearchedFrame, expected: Footprint, uncertainty_m: float) -> bool:
    """Return whether `frame` shows `expected` clearly, and has no detection near it."""
    if frame.roi is None or not frame.is_usable:
        return False
    range_m = expected.position_m[1]
    max_error_m = np.array([compute_lateral_uncertainty_m(range_m), uncertainty_m])
    if range_m > frame.roi.range_m[0] + MAX_MISS_DEPTH_M or not _is_inside_roi(
        frame.roi, expected, TYPICAL_ERROR_FRACTION * max_error_m
    ):
        return False
    corners_m = expected.position_m + np.array([(-1, -1), (1, -1), (0, 1)]) * expected.size_m / 2
    size_px = np.ptp(frame.roi.plane.to_pixels(corners_m), axis=0)
    # Another tracklet may hold the detection, as when one pothole is detected in two parts.
    return bool(size_px.min() >= MIN_MISS_SIZE_PX) and not any(
        np.all(
            abs(other.position_m - expected.position_m)
            < max_error_m + (other.size_m + expected.size_m) / 2
        )
        for other in frame.footprints
    )


def _invert_motion(motion: EgoMotion, position_m: np.ndarray) -> np.ndarray:
    """Return the road point that `motion` moves to `position_m`; exact for a rigid motion."""
    moved_m = motion.transform_points(position_m + np.array([(0, 0), (1, 0), (0, 1)]))
    jacobian = (moved_m[1:] - moved_m[0]).T
    return np.asarray(position_m + np.linalg.solve(jacobian, position_m - moved_m[0]))


def _predict_footprints(
    frames: Sequence[SearchedFrame], start_index: int, footprint: Footprint, step: int
) -> Iterator[tuple[int, Footprint, float, bool]]:
    """Yield the index, footprint, uncertainty and `is_stationary` of each frame along `step` (±1).

    Stop where the motion is unmeasured, or the footprint is past the range in which misses count.
    """
    position_m, uncertainty_m = footprint.position_m, 0.0
    for index in range(start_index + step, len(frames) if step > 0 else -1, step):
        motion, roi = frames[max(index, index - step)].motion, frames[index].roi
        if motion is None or not motion.is_measured or roi is None:
            return
        position_m = (
            motion.transform_points(position_m) if step > 0 else _invert_motion(motion, position_m)
        )
        if not 0 < position_m[1] < roi.range_m[1]:
            return
        uncertainty_m = math.hypot(uncertainty_m, motion.uncertainty_m)
        yield index, Footprint(position_m, footprint.size_m), uncertainty_m, motion.is_stationary


def _compute_proximity_weight(footprint: Footprint, camera: Camera) -> float:
    """Return the inverse distance from the lens, to which the apparent width is proportional."""
    return 1 / math.hypot(*footprint.position_m, camera.height_m)


def compute_view_weights(
    footprints: Mapping[int, Footprint], frames: Sequence[SearchedFrame], camera: Camera
) -> tuple[dict[int, float], float]:
    """Return the weight of each detection by frame index, and the total weight of the misses.

    `footprints` holds a tracklet's detections, by ascending index into `frames`.
    """
    weights, miss_weight = {}, 0.0
    for index, footprint in footprints.items():
        roi = frames[index].roi
        is_clear = frames[index].is_usable and (
            roi is None or _is_inside_roi(roi, footprint, MIN_EDGE_MARGIN_M)
        )
        weights[index] = _compute_proximity_weight(footprint, camera) * (
            1 if is_clear else DEGRADED_VIEW_FACTOR
        )
    for start_index, step in [(min(footprints), -1), *((index, 1) for index in footprints)]:
        start = footprints[start_index]
        for index, expected, motion_uncertainty_m, is_stationary in _predict_footprints(
            frames, start_index, start, step
        ):
            if index in footprints:
                break
            if is_stationary:  # A repeated view is not independent evidence.
                continue
            range_m = max(start.position_m[1], expected.position_m[1])
            uncertainty_m = math.hypot(
                motion_uncertainty_m, compute_range_uncertainty_m(camera, range_m)
            )
            if _is_miss(frames[index], expected, uncertainty_m):
                miss_weight += _compute_proximity_weight(expected, camera)
    return weights, miss_weight
