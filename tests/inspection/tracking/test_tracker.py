from dataclasses import replace

import numpy as np
import pytest

from inspection.capture.frame_types import FrameInfo, Pose
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.ego_motion import (
    EgoMotion,
    compute_texture_descriptor,
    estimate_ego_motion,
    is_texture_unchanged,
)
from inspection.tracking.tracker import Observation, Tracker
from inspection.training.copy_paste import generate_asphalt_sample

CAMERA = Camera(calibrated=True)
PLANE = RoadPlane(CAMERA, 1920, 1080)


def build_observation(name, right_m, ahead_m):
    road_m = np.array([right_m, ahead_m])
    box = PLANE.to_pixels(road_m + np.array([(-0.2, 0.2), (0.2, -0.2)])).ravel()
    return Observation(box, road_m, np.array([0.4, 0.4]), 1 / ahead_m, name)


def build_frame_info(seconds, odometer_m=None, heading_deg=0.0):
    pose = None if odometer_m is None else Pose(60, 25, heading_deg, odometer_m)
    return FrameInfo("drive.mp4", seconds, seconds, pose=pose)


def run_tracker(
    potholes, positions_m, *, step_s=0.4, tracked=True, extra=lambda index: [], missed=(), drift=0
):
    """Track `potholes` ({name: (right, along)}); return the names in each tracklet."""
    tracker, tracklets, previous = Tracker(CAMERA, max_observations=99), [], None
    for index, position_m in enumerate(positions_m):
        current = build_frame_info(index * step_s, position_m + drift * index if tracked else None)
        motion = previous and estimate_ego_motion(
            previous, current, is_stationary=position_m == positions_m[index - 1]
        )
        observations = [
            build_observation(name, right, along - position_m)
            for name, (right, along) in potholes.items()
            if 2 < along - position_m < 9.4 and index not in missed
        ]
        tracklets += tracker.update_tracklets(index, motion, observations + extra(index))
        previous = current
    return sorted(
        "".join(sorted({observation.payload for observation in tracklet.best_observations}))
        for tracklet in tracklets + tracker.flush_tracklets()
    )


@pytest.mark.parametrize("spacing_m", [1, 2.5, 4.5])
def test_tracker_separates_closely_spaced_potholes(spacing_m):
    potholes = {"a": (0.8, 12), "b": (0.8, 13.5), "c": (0.8, 15)}
    assert run_tracker(potholes, np.arange(0, 30, spacing_m)) == ["a", "b", "c"]


def test_tracker_starts_new_tracklet_for_more_distant_pothole_with_uncalibrated_camera():
    tracker = Tracker(Camera(), max_observations=99)
    tracker.update_tracklets(0, None, [build_observation("a", 0.8, 8)])
    motion = estimate_ego_motion(build_frame_info(0, 0), build_frame_info(0.2, 2.5), False)
    tracker.update_tracklets(1, motion, [build_observation("b", 0.8, 12)])
    assert len(tracker.flush_tracklets()) == 2


def test_tracker_prefers_recently_detected_tracklet_for_truncated_view():
    def build_fragments(index):
        if index not in (0, 10):
            return []
        fragment = build_observation("a" if index else "b", 0.1, 9 - 0.7 * index)
        return [replace(fragment, size_m=np.array([0.15, 0.15]))]

    assert run_tracker({"a": (0, 9)}, np.arange(11) * 0.7, extra=build_fragments) == ["a", "b"]


def test_tracker_keeps_one_tracklet_across_missed_frames():
    assert run_tracker({"a": (0, 9)}, np.arange(0, 20, 2.0), missed={1, 2}) == ["a"]


def test_tracker_keeps_one_tracklet_with_gps_drift_at_stop():
    assert run_tracker({"a": (0, 9)}, [0, 3, *[4] * 30, 6, 9, 12], drift=0.5) == ["a"]


@pytest.mark.parametrize("speed", [2, 10, 20])
def test_tracker_associates_at_any_speed_without_gps(speed):
    potholes = {"a": (0.8, 12), "b": (-0.8, 13), "c": (0.8, 30)}
    positions_m = np.arange(0, 40, speed * 0.2)
    assert run_tracker(potholes, positions_m, step_s=0.2, tracked=False) == ["a", "b", "c"]


@pytest.mark.parametrize("tracked", [True, False])
def test_tracker_drops_camera_fixed_detections(tracked):
    actual = run_tracker(
        {"a": (1, 20)}, np.arange(0, 60, 4.0), step_s=0.2, tracked=tracked,
        extra=lambda index: [build_observation("dirt", -1, 4)],
    )  # fmt: skip
    assert actual == ["a"]


def test_tracker_flags_intermittent_camera_fixed_detections():
    tracker, tracklets = Tracker(CAMERA, max_observations=3), []
    for index in range(60):
        observations = [build_observation("dirt", -1, 4)] * (index % 4 == 0) + [
            build_observation("hole", 1, 5)
        ] * (index in (9, 30))
        tracklets += tracker.update_tracklets(index, EgoMotion(4.5, 0.9), observations)
    kept = [
        tracklet
        for tracklet in tracklets + tracker.flush_tracklets()
        if not tracker.is_static_artifact(tracklet.static_box)
    ]
    assert [tracklet.last_observation.payload for tracklet in kept] == ["hole", "hole"]


def test_tracker_keeps_one_tracklet_in_tight_bend_without_gps():
    tracker = Tracker(CAMERA, max_observations=3)
    step = EgoMotion(2, 0, turn_deg=7.6)
    road_m = np.array([-1.0, 9])
    for index in range(4):
        tracker.update_tracklets(
            index,
            estimate_ego_motion(build_frame_info(0), build_frame_info(0.225), is_stationary=False),
            [build_observation("a", *road_m)],
        )
        road_m = step.transform_points(road_m)
    assert len(tracker.flush_tracklets()) == 1


def test_tracker_keeps_slowly_approached_pothole():
    positions_m = [0, 2, 4, *np.arange(5, 5.2, 0.02)]
    assert run_tracker({"a": (0, 9)}, positions_m, step_s=0.2, tracked=False) == ["a"]


def test_tracker_counts_each_random_pothole_once():
    for seed in range(20):
        rng = np.random.default_rng(seed)
        along_m = 10 + np.cumsum(1.5 + rng.exponential(3, 20))
        potholes = {
            chr(97 + index): (rng.uniform(-1.5, 1.5), position_m)
            for index, position_m in enumerate(along_m)
        }
        positions_m = np.cumsum(rng.uniform(2, 4.5, 90))
        assert run_tracker(potholes, positions_m, drift=rng.uniform(-0.3, 0.3)) == list(potholes)


def test_transform_points_applies_right_angle_turn():
    # After a chord of 10·√2 the vehicle stands at (10, 10), facing along the old x axis.
    transformed = EgoMotion(10 * np.sqrt(2), 0, turn_deg=90).transform_points(
        np.array([13.0, 11.0])
    )
    assert transformed == pytest.approx([-1, 3])


def test_estimate_ego_motion_wraps_heading_at_north():
    assert (
        estimate_ego_motion(
            build_frame_info(0, 0, 358), build_frame_info(1, 5, 3), is_stationary=False
        ).turn_deg
        == 5
    )


@pytest.mark.parametrize(
    "after", [build_frame_info(5), build_frame_info(0.4, 900), FrameInfo("photo.jpg")]
)
def test_estimate_ego_motion_returns_none_across_gap(after):
    assert estimate_ego_motion(build_frame_info(0, 0), after, is_stationary=False) is None


def test_is_texture_unchanged_detects_motion_along_lane_line():
    road = generate_asphalt_sample(640, np.random.default_rng(4)).image
    road[:, 300:320] = 240
    grain = np.random.default_rng(0).integers(0, 3, (320, 640, 3), np.uint8)
    assert is_texture_unchanged(
        compute_texture_descriptor(road[:320]), compute_texture_descriptor(road[:320] + grain)
    )
    assert not is_texture_unchanged(
        compute_texture_descriptor(road[:320]), compute_texture_descriptor(road[100:420])
    )
