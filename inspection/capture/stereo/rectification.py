"""Rectify a stereo pair, and estimate the road's alignment from matched corners.

A rectified image has no distortion, row-aligned epipolar lines and a centered principal point.
"""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from inspection.capture.frame_types import StereoCalibration
from inspection.errors import InputError

MAX_FEATURE_COUNT = 1200
MIN_MATCH_COUNT = 25
INLIER_THRESHOLD_PX = 2.0

WORKING_WIDTH_PX = 1280
"""Larger images are downscaled to this size before matching."""


def estimate_road_alignment(left: np.ndarray, right: np.ndarray) -> np.ndarray | None:
    """Estimate the 2x3 transform from left to right road pixels; return None if none fits.

    For a plane in a rectified pair, the transform is exactly affine and changes only the column.
    """
    if min(left.shape) < 64:
        return None
    detector = cv2.ORB.create(MAX_FEATURE_COUNT, nlevels=1, edgeThreshold=16, fastThreshold=5)
    # Detection is masked to the road, because trees and buildings have stronger corners.
    road_mask = np.zeros_like(left)
    road_mask[len(left) // 3 :] = 255
    (left_keypoints, left_descriptors), (right_keypoints, right_descriptors) = (
        detector.detectAndCompute(cv2.GaussianBlur(image, (3, 3), 0), road_mask)
        for image in (left, right)
    )
    if min(len(left_keypoints), len(right_keypoints)) < MIN_MATCH_COUNT:
        return None
    matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(
        left_descriptors, right_descriptors
    )
    if len(matches) < MIN_MATCH_COUNT:
        return None
    left_points = np.array([left_keypoints[match.queryIdx].pt for match in matches])
    right_points = np.array([right_keypoints[match.trainIdx].pt for match in matches])
    affine, inliers = cv2.estimateAffine2D(
        left_points, right_points, ransacReprojThreshold=INLIER_THRESHOLD_PX
    )
    return affine if affine is not None and inliers.sum() >= MIN_MATCH_COUNT else None


def compute_alignment_offsets_px(
    affine: np.ndarray, width: int, height: int
) -> tuple[float, float]:
    """Return the road's disparity in the lower image, and the maximum row misalignment."""
    relative_points = np.array([[0.5, 0.7], [0.3, 0.5], [0.7, 0.5], [0.3, 0.9], [0.7, 0.9]])
    sample_points = relative_points * (width, height)
    offsets = sample_points - (sample_points @ affine[:, :2].T + affine[:, 2])
    return float(offsets[0, 0]), float(abs(offsets[:, 1]).max())


@dataclass(frozen=True, eq=False)
class Rectifier:
    focal_px: float
    """Focal length of the rectified images."""
    source_maps: tuple[np.ndarray, ...]
    """Per camera, (height, width, 2) coordinates of each rectified pixel in the resized image."""
    scale: float

    @property
    def size(self) -> tuple[int, int]:
        return self.source_maps[0].shape[1], self.source_maps[0].shape[0]

    def rectify_image(self, image: np.ndarray, camera_index: int = 0) -> np.ndarray:
        """Rectify `image`, which must already have the dimensions `size`."""
        source = self.source_maps[camera_index]
        return cv2.remap(image, source, None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)

    def compute_valid_mask(self, camera_index: int = 0) -> np.ndarray:
        """Return the mask of rectified pixels that are inside the camera's source image."""
        return cv2.inRange(self.source_maps[camera_index], (-0.5, -0.5), self.size) > 0

    def to_frame_pixels(self, left_keypoints: np.ndarray) -> np.ndarray:
        """Convert (n, 2) rectified pixel coordinates to those of the original left image."""
        columns, rows = left_keypoints.astype(int).clip(0, np.subtract(self.size, 1)).T
        return np.asarray((self.source_maps[0][rows, columns] + 0.5) / self.scale)


def _compute_calibration_scale(calibration: StereoCalibration, width: int, height: int) -> float:
    """Return the scale factor from calibration pixels to image pixels."""
    if (
        calibration.size_px
        and abs(calibration.size_px[1] * width / calibration.size_px[0] - height) > 1.5
    ):
        raise InputError(
            f"Mismatched: the picture is {width} × {height}, but the calibration is for "
            f"{calibration.size_px[0]} × {calibration.size_px[1]}."
        )
    scale = width / calibration.size_px[0] if calibration.size_px else 1.0
    if (
        calibration.principal_point_px
        and abs(np.multiply(calibration.principal_point_px, scale) / (width, height) - 0.5).max()
        > 0.15
    ):
        raise InputError(
            f"Mismatched: the calibration is for pictures of another size than {width} × {height}. "
            "Add its image_width and image_height."
        )
    return scale


@lru_cache(maxsize=4)
def build_rectifier(calibration: StereoCalibration, width: int, height: int) -> Rectifier:
    downscale = min(1.0, WORKING_WIDTH_PX / max(width, height))
    size = max(1, round(width * downscale)), max(1, round(height * downscale))
    scale = downscale * _compute_calibration_scale(calibration, width, height)
    resize_matrix = np.array([[scale, 0, (scale - 1) / 2], [0, scale, (scale - 1) / 2], [0, 0, 1]])

    def build_intrinsic_matrix(
        focal_px: float, center_px: tuple[float, float] | np.ndarray
    ) -> np.ndarray:
        return np.array([[focal_px, 0, center_px[0]], [0, focal_px, center_px[1]], [0, 0, 1]])

    rectified_intrinsics = build_intrinsic_matrix(
        calibration.focal_px * scale, (np.array(size) - 1) / 2
    )
    source_intrinsics = (
        resize_matrix @ build_intrinsic_matrix(calibration.focal_px, calibration.principal_point_px)
        if calibration.principal_point_px
        else rectified_intrinsics
    )
    cameras: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = [
        (source_intrinsics, np.zeros(4), np.eye(3))
    ] * 2
    if calibration.matrices:
        m1, d1, m2, d2, r, t = map(np.array, calibration.matrices)
        m1, m2 = resize_matrix @ m1.reshape(3, 3), resize_matrix @ m2.reshape(3, 3)
        r1, r2 = cv2.stereoRectify(m1, d1, m2, d2, size, r.reshape(3, -1), t.reshape(3, 1))[:2]
        cameras = [(m1, d1, r1), (m2, d2, r2)]
    maps = (
        cv2.initUndistortRectifyMap(*camera, rectified_intrinsics, size, cv2.CV_32FC2)[0]
        for camera in cameras
    )
    return Rectifier(calibration.focal_px * scale, tuple(maps), downscale)
