from dataclasses import replace

import numpy as np
import pytest

from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.ego_motion import EgoMotion
from inspection.geometry.road_roi import build_road_roi
from inspection.tracking.tracker import Footprint
from inspection.tracking.view_weighting import SearchedFrame, compute_view_weights

CAMERA = Camera(calibrated=True)
ROI = build_road_roi(RoadPlane(CAMERA, 1920, 1080))
FRAME = SearchedFrame(EgoMotion(3, 0.7), ROI, is_usable=True, footprints=[])


def build_footprint(ahead_m, right_m=0.0, size_m=0.4):
    return Footprint(np.array([right_m, ahead_m]), np.array([size_m, size_m]))


def compute_miss_weight(footprint, frame=FRAME):
    """Return the miss weight of a tracklet that is detected only in the middle of five frames."""
    return compute_view_weights({2: footprint}, [frame] * 5, CAMERA)[1]


@pytest.mark.parametrize(("detected_m", "missed_m"), [(7, 4), (4, 7)])
def test_compute_view_weights_counts_later_and_earlier_miss(detected_m, missed_m):
    expected = 1 / np.hypot(missed_m, CAMERA.height_m)
    assert compute_miss_weight(build_footprint(detected_m)) == pytest.approx(expected)


def test_compute_view_weights_counts_gap_between_detections_once():
    frames = [replace(FRAME, motion=EgoMotion(2, 0.5))] * 3
    footprints = {0: build_footprint(8), 2: build_footprint(4)}
    weights, miss_weight = compute_view_weights(footprints, frames, CAMERA)
    assert weights[0] < miss_weight < weights[2]


def test_compute_view_weights_reverses_turn_for_earlier_miss():
    motion = EgoMotion(3, 0.7, turn_deg=15)
    detected = Footprint(motion.transform_points(np.array([1.0, 7])), np.array([0.4, 0.4]))
    frames = [FRAME, replace(FRAME, motion=motion)]
    _, miss_weight = compute_view_weights({1: detected}, frames, CAMERA)
    assert miss_weight == pytest.approx(1 / np.linalg.norm([1, 7, CAMERA.height_m]))


@pytest.mark.parametrize(
    "changes",
    [
        {"is_usable": False},
        {"roi": None},
        {"motion": None},
        {"motion": EgoMotion(3, 0.7, is_measured=False)},
        {"motion": EgoMotion(3, 5)},
        {"footprints": [build_footprint(4.3, 0.3)]},
    ],
)
def test_compute_view_weights_ignores_frame_without_evidence(changes):
    assert compute_miss_weight(build_footprint(7), replace(FRAME, **changes)) == 0


@pytest.mark.parametrize("footprint", [build_footprint(7, 4), build_footprint(4, size_m=0.1)])
def test_compute_view_weights_ignores_miss_outside_roi_or_below_min_size(footprint):
    assert compute_miss_weight(footprint) == 0


def test_compute_view_weights_counts_no_miss_when_frames_barely_overlap():
    frame = replace(FRAME, motion=EgoMotion(6.5, 1.2))
    near_m = ROI.range_m[0]
    for ahead_m in np.linspace(near_m, near_m + 7, 50):
        assert compute_miss_weight(build_footprint(ahead_m), frame) == 0


def test_compute_view_weights_reduces_weight_of_truncated_detection():
    footprints = {0: build_footprint(ROI.range_m[0] + 3), 1: build_footprint(ROI.range_m[0])}
    weights, _ = compute_view_weights(footprints, [FRAME] * 2, CAMERA)
    assert weights[1] < weights[0]


@pytest.mark.parametrize("detected_index", [0, 5, 9])
def test_compute_view_weights_counts_no_miss_when_stationary(detected_index):
    frames = [FRAME, *[replace(FRAME, motion=EgoMotion(0, 0.1))] * 9]
    assert compute_view_weights({detected_index: build_footprint(4)}, frames, CAMERA)[1] == 0
