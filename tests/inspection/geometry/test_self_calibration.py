from dataclasses import replace
from datetime import UTC, datetime, timedelta

import av
import cv2
import numpy as np
import pytest

from inspection.capture.file_io import collect_local_files
from inspection.capture.footage import load_footage
from inspection.capture.frame_types import FrameInfo
from inspection.detection.detections import Detection
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.ego_motion import build_flow_image, estimate_image_motion
from inspection.geometry.self_calibration import MountSource
from inspection.image_ops import get_box_corners
from inspection.pipeline.mount_reports import add_mount_reports
from inspection.pipeline.proposal_stage import generate_proposals
from inspection.pipeline.segments import plan_segments
from inspection.pipeline.tracking_stage import SegmentTracker

FPS = 15
DURATION_S = 3
STARTED_AT = datetime(2026, 6, 1, 10, tzinfo=UTC)
TEXELS_PER_M = 50
MARKER_M = np.array([0.2, 4.0])


@pytest.fixture(scope="module")
def road_texture():
    """Return a 20 m by 40 m random road, with a black marker at `MARKER_M`."""
    noise = np.random.default_rng(0).normal(size=(2000, 1000)).astype(np.float32)
    levels = 140 + sum(cv2.GaussianBlur(noise, (0, 0), sigma) * 35 * sigma for sigma in (1.5, 6))
    texture = levels.clip(60, 255).astype(np.uint8)
    center = ((MARKER_M + np.array([10, 0])) * TEXELS_PER_M).astype(int)
    return cv2.circle(texture, center.tolist(), 12, 0, cv2.FILLED)


def render_frame(road_texture, plane, distance_m):
    pixels = np.indices((plane.height, plane.width))[::-1].transpose(1, 2, 0) + 0.5
    texels = (plane.to_road(pixels) + np.array([10, distance_m])) * TEXELS_PER_M
    texels = np.nan_to_num(texels, nan=-9).astype(np.float32)
    gray = cv2.remap(road_texture, texels, None, cv2.INTER_LINEAR, borderValue=200)
    gray[round(plane.height * plane.camera.hood_line) :] = 70
    return cv2.cvtColor(gray, cv2.COLOR_GRAY2RGB)


def render_frames(road_texture, plane, speed_m_per_s, sway_deg=0.0):
    for time_s in np.arange(DURATION_S * FPS) / FPS:
        camera = replace(
            plane.camera,
            pitch_deg=plane.camera.pitch_deg + sway_deg * np.sin(5 * time_s),
            yaw_deg=sway_deg * np.cos(3 * time_s),
        )
        yield render_frame(road_texture, replace(plane, camera=camera), speed_m_per_s * time_s)


def plan_video(directory, frames, gps_speed_m_per_s=None, camera=Camera()):  # noqa: B008
    """Encode and plan `frames`; return the segment, the video's report and the file opener."""
    frames, paths = list(frames), [directory / "video.mp4"]
    with av.open(paths[0], "w") as output:
        output.metadata["creation_time"] = STARTED_AT.isoformat()
        stream = output.add_stream("libx264", FPS, options={"preset": "ultrafast", "crf": "18"})
        stream.cctx.height, stream.cctx.width = frames[0].shape[:2]
        for frame in frames:
            output.mux(stream.encode(av.VideoFrame.from_ndarray(frame)))
        output.mux(stream.encode())
    if gps_speed_m_per_s is not None:
        paths.append(directory / "track.csv")
        rows = [
            f"{(STARTED_AT + timedelta(seconds=time_s)).isoformat()},"
            f"{60.5 + time_s * gps_speed_m_per_s / 111_400:.8f},26.9\n"
            for time_s in range(-5, DURATION_S + 6)
        ]
        paths[1].write_text("time,latitude,longitude\n" + "".join(rows))
    names, open_file = collect_local_files(paths)
    footage = load_footage(names, open_file, assume_most_likely=True)
    (segment,) = plan_segments(footage, open_file, camera)
    return segment, add_mount_reports(footage, [segment]).file_reports[0].message, open_file


class MarkerDetector:
    """A detector of the black marker, so that tracking is tested apart from the weights."""

    def __init__(self):
        self.yolo = self

    def is_accepted_by_classifier(self, image):
        return True

    def detect_potholes(self, image, min_confidence):
        x, y, width, height = cv2.boundingRect((image[..., 1] < 25).astype(np.uint8))
        box = np.array([x, y, x + width, y + height], float)
        return [Detection(0.9, box, get_box_corners(box))] if width else []

    def detect_batch(self, images, min_confidence):
        return [self.detect_potholes(image, min_confidence) for image in images]


def count_tracklets(segment, open_file):
    proposals = generate_proposals(segment, open_file, MarkerDetector())
    return sum(map(len, SegmentTracker(segment).track_proposals(proposals, lambda: None)))


@pytest.mark.parametrize(
    ("plane", "speed_m_per_s"),
    [
        pytest.param(RoadPlane(Camera(1.2, 25), 320, 180), 1.2, id="slow-low-resolution"),
        pytest.param(RoadPlane(Camera(1.6, 40, 50.5), 180, 320), 1.5, id="upright"),
        pytest.param(RoadPlane(Camera(2.0, 65), 320, 180), 2.0, id="steep"),
        pytest.param(RoadPlane(Camera(1.3, 1, hood_line=0.8), 640, 360), 5.0, id="level-hood"),
    ],
)
def test_plan_segments_estimates_fixed_mount(road_texture, tmp_path, plane, speed_m_per_s):
    frames = render_frames(road_texture, plane, speed_m_per_s)
    segment, message, _ = plan_video(tmp_path, frames, speed_m_per_s)
    assert segment.mount_source is MountSource.ESTIMATED
    assert segment.camera.pitch_deg == pytest.approx(plane.camera.pitch_deg, abs=1.5)
    assert segment.camera.height_m == pytest.approx(plane.camera.height_m, rel=0.1)
    assert "estimated from the video" in message
    assert "Warning" not in message


@pytest.mark.parametrize("gps_speed_m_per_s", [None, 8.0])
def test_tracker_counts_marker_once_in_hand_held_video(road_texture, tmp_path, gps_speed_m_per_s):
    frames = render_frames(road_texture, RoadPlane(Camera(1.4, 35), 400, 224), 1.0, sway_deg=5)
    segment, message, open_file = plan_video(tmp_path, frames, gps_speed_m_per_s)
    assert segment.mount_source is MountSource.HAND_HELD
    assert segment.camera.pitch_deg == pytest.approx(35, abs=4)
    assert "whole frame is searched" in message
    assert ("GPS speed disagrees" in message) == bool(gps_speed_m_per_s)
    assert count_tracklets(segment, open_file) == 1


@pytest.mark.parametrize(("gps_speed_m_per_s", "calibrated"), [(9, False), (9, True), (0, True)])
def test_tracker_counts_marker_once_with_wrong_gps_speed(
    road_texture, tmp_path, gps_speed_m_per_s, calibrated
):
    camera = Camera(1.4, 25, calibrated=calibrated)
    frames = render_frames(road_texture, RoadPlane(camera, 320, 180), 1.5)
    segment, message, open_file = plan_video(tmp_path, frames, gps_speed_m_per_s, camera)
    assert "GPS speed disagrees" in message
    assert segment.camera.height_m == 1.4
    assert count_tracklets(segment, open_file) == 1


def test_generate_proposals_searches_full_frame_for_unknown_mount(tmp_path):
    frame = np.full((180, 320, 3), 128, np.uint8)
    frame[10:30, 100:160] = 0  # Above the horizon of the default mount.
    segment, message, open_file = plan_video(tmp_path, [frame] * DURATION_S * FPS, 5.0)
    assert segment.mount_source is MountSource.UNKNOWN
    assert "could not be estimated" in message
    assert "12° down" in message
    (observation,) = next(generate_proposals(segment, open_file, MarkerDetector())).observations
    assert observation.box == pytest.approx([100, 10, 160, 30], abs=1)
    assert 0 < observation.position_m[1] < 15


@pytest.mark.parametrize("assumed_pitch_deg", [30, 45])
def test_estimate_image_motion_predicts_pixels_for_any_pitch(road_texture, assumed_pitch_deg):
    planes = [RoadPlane(Camera(1.4, 30, yaw_deg=yaw_deg), 320, 180) for yaw_deg in (0, 4)]
    assumed_plane = RoadPlane(Camera(1.4, assumed_pitch_deg), 320, 180)
    images = [
        build_flow_image(
            FrameInfo("", time_s, time_s), render_frame(road_texture, plane, time_s), assumed_plane
        )
        for plane, time_s in zip(planes, (0, 0.25), strict=True)
    ]
    position_m = assumed_plane.to_road(planes[0].to_pixels(MARKER_M))
    actual = assumed_plane.to_pixels(estimate_image_motion(*images).transform_points(position_m))
    assert actual == pytest.approx(planes[1].to_pixels(MARKER_M - (0, 0.25)), abs=1)


def test_estimate_image_motion_returns_none_for_unrelated_frames(road_texture):
    plane = RoadPlane(Camera(1.4, 30), 320, 180)
    images = [
        build_flow_image(FrameInfo("", 0, 0), render_frame(road_texture, plane, distance_m), plane)
        for distance_m in (0, 15)
    ]
    assert estimate_image_motion(*images) is None
