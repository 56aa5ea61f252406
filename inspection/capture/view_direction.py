"""Estimate whether a moving camera faces forward or backward, from its optical flow."""

__lazy_modules__ = ["scipy.spatial.distance"]

from collections import Counter
from contextlib import closing
from enum import Enum, auto

import cv2
import numpy as np
from scipy.spatial.distance import pdist

from inspection.capture.frame_reader import read_frame_pairs
from inspection.capture.frame_types import Frame, OpenFile

FRAME_WIDTH_PX = 480
FRAME_INTERVAL_S = 0.04
MAX_PAIR_COUNT = 12
MIN_FORWARD_VOTES = 2
MIN_BACKWARD_VOTES = 4
"""A backward view excludes the video, so it needs more votes, and no forward vote."""
MIN_POINT_COUNT = 15
MIN_DISPLACEMENT_PX = 0.5
"""Points that move less are on the vehicle, in an overlay or far away."""
MAX_ROUND_TRIP_ERROR_PX = 1.0
MIN_SCALE_CHANGE = 0.002
MIN_AGREEMENT = 0.7


class ViewDirection(Enum):
    FORWARD = auto()
    BACKWARD = auto()
    UNKNOWN = auto()
    """The camera is stationary, or faces sideways, straight down or into the cabin."""


def estimate_view_direction(name: str, open_file: OpenFile, times_s: np.ndarray) -> ViewDirection:
    """Estimate the direction of the video `name` from frame pairs at some of `times_s`."""
    indices = np.unique(np.linspace(0, len(times_s) - 1, MAX_PAIR_COUNT).astype(int))
    votes: Counter[ViewDirection] = Counter()
    pairs = read_frame_pairs(name, open_file, times_s[indices].tolist(), FRAME_INTERVAL_S)
    with closing(pairs):
        for pair in pairs:
            votes[_classify_flow(*map(_to_grayscale, pair))] += 1
            if votes[ViewDirection.FORWARD] - votes[ViewDirection.BACKWARD] >= MIN_FORWARD_VOTES:
                return ViewDirection.FORWARD
    if votes[ViewDirection.BACKWARD] >= MIN_BACKWARD_VOTES and not votes[ViewDirection.FORWARD]:
        return ViewDirection.BACKWARD
    return ViewDirection.UNKNOWN


def _to_grayscale(frame: Frame) -> np.ndarray:
    return cv2.cvtColor(frame.to_rgb(FRAME_WIDTH_PX), cv2.COLOR_RGB2GRAY)


def _classify_flow(first_image: np.ndarray, second_image: np.ndarray) -> ViewDirection:
    """Classify by the distances between tracked points, which camera shake does not change."""
    points = cv2.goodFeaturesToTrack(first_image, 300, 0.003, 8)
    if points is None or first_image.shape != second_image.shape:
        return ViewDirection.UNKNOWN
    moved_points, is_found, _ = cv2.calcOpticalFlowPyrLK(
        first_image, second_image, points, points.copy()
    )
    returned_points, *_ = cv2.calcOpticalFlowPyrLK(
        second_image, first_image, moved_points, points.copy()
    )
    points, moved_points = points.reshape(-1, 2), moved_points.reshape(-1, 2)
    is_valid = (
        is_found.ravel().astype(bool)
        & (np.hypot(*(returned_points.reshape(-1, 2) - points).T) < MAX_ROUND_TRIP_ERROR_PX)
        & (np.hypot(*(moved_points - points).T) > MIN_DISPLACEMENT_PX)
    )
    if is_valid.sum() < MIN_POINT_COUNT:
        return ViewDirection.UNKNOWN
    scale_changes = pdist(moved_points[is_valid]) / pdist(points[is_valid]) - 1
    if np.mean(scale_changes > MIN_SCALE_CHANGE) >= MIN_AGREEMENT:
        return ViewDirection.FORWARD
    if np.mean(scale_changes < -MIN_SCALE_CHANGE) >= MIN_AGREEMENT:
        return ViewDirection.BACKWARD
    return ViewDirection.UNKNOWN
