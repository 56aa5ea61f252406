"""Sparse optical flow between two frames, and the models that are fitted to it."""

from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

MIN_POINT_COUNT = 25
MIN_LEVEL_CHANGE = 1.0
"""Minimum local mean difference, in gray levels, of a region that is not fixed in the image."""
MIN_CORNER_QUALITY = 0.0005
"""Relative to the strongest corner. Asphalt has far less contrast than trees or captions."""
CORNERS_PER_IMAGE_WIDTH = 90
MAX_BACKTRACK_ERROR_PX = 0.5
MAX_REPROJECTION_ERROR_PX = 1.5
MAX_DIRECTION_ERROR_DEG = 2.5
FLOW_NOISE_PX = 0.25


@dataclass(frozen=True, eq=False)
class OpticalFlow:
    """The (points, 2) pixel positions of the same points in two images."""

    start: np.ndarray
    end: np.ndarray

    def __len__(self) -> int:
        return len(self.start)

    @property
    def lengths_px(self) -> np.ndarray:
        return np.hypot(*(self.end - self.start).T)

    def select_points(self, mask: np.ndarray) -> "OpticalFlow":
        return OpticalFlow(self.start[mask], self.end[mask])


def detect_moving_corners(before: np.ndarray, after: np.ndarray, max_count: int) -> np.ndarray:
    """Return the (points, 2) corners of grayscale `before`, in regions that differ in `after`."""
    mask = cv2.blur(cv2.absdiff(before, after).astype(np.float32), (9, 9)) > MIN_LEVEL_CHANGE
    spacing_px = max(before.shape) / CORNERS_PER_IMAGE_WIDTH
    corners = cv2.goodFeaturesToTrack(
        before, max_count, MIN_CORNER_QUALITY, spacing_px, mask=mask.astype(np.uint8)
    )
    return np.empty((0, 2), np.float32) if corners is None else corners[:, 0]


def compute_optical_flow(before: np.ndarray, after: np.ndarray, start: np.ndarray) -> OpticalFlow:
    """Track `start` between two grayscale images; keep the points that track back to it."""
    if not len(start):
        return OpticalFlow(start, start)
    track_points = partial(
        cv2.calcOpticalFlowPyrLK, winSize=(13, 13), maxLevel=4, minEigThreshold=1e-5
    )
    end, status, _ = track_points(before, after, start, start.copy())
    backtracked, _, _ = track_points(after, before, end, end.copy())
    valid = (status[:, 0] > 0) & (np.hypot(*(backtracked - start).T) < MAX_BACKTRACK_ERROR_PX)
    return OpticalFlow(start + 0.5, end + 0.5).select_points(valid)


def select_planar_flow(flow: OpticalFlow, min_point_count: float) -> OpticalFlow | None:
    """Return the RANSAC inliers of a homography; None if fewer than `min_point_count`."""
    if len(flow) < min_point_count:
        return None
    _, inliers = cv2.findHomography(
        flow.start, flow.end, cv2.RANSAC, MAX_REPROJECTION_ERROR_PX, maxIters=200
    )
    return flow.select_points(inliers[:, 0] > 0) if inliers.sum() >= min_point_count else None


def estimate_focus_of_expansion(flow: OpticalFlow) -> np.ndarray | None:
    """Estimate the focus of expansion of `flow` with RANSAC; return None without consensus."""
    if len(flow) < MIN_POINT_COUNT:
        return None
    directions = (flow.end - flow.start) / flow.lengths_px[:, None]
    normals = directions[:, ::-1] * (1, -1)
    offsets = (normals * flow.start).sum(1)
    pairs = np.random.default_rng(0).integers(len(flow), size=(100, 2))
    hypotheses = (np.linalg.pinv(normals[pairs]) @ offsets[pairs][..., None])[..., 0]
    outward = flow.start - hypotheses[:, None]
    tolerances_rad = np.maximum(
        np.radians(MAX_DIRECTION_ERROR_DEG), FLOW_NOISE_PX / flow.lengths_px
    )
    radii_px = np.linalg.norm(outward, axis=-1)
    inlier_masks = (outward * directions).sum(-1) > np.cos(tolerances_rad) * radii_px
    best_index = inlier_masks.sum(1).argmax()
    inliers = inlier_masks[best_index]
    if inliers.sum() < max(MIN_POINT_COUNT, 0.4 * len(flow)):
        return None
    weights = 1 / (tolerances_rad * radii_px[best_index])[inliers]
    return np.linalg.lstsq(normals[inliers] * weights[:, None], offsets[inliers] * weights)[0]
