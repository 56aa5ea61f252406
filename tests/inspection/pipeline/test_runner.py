from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from inspection.capture.file_io import collect_local_files
from inspection.capture.footage import load_footage
from inspection.capture.frame_types import FrameQuality
from inspection.detection.detector import load_detector
from inspection.detection.ensemble import EnsembleConfig
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.geodesy import Coordinates, lat_lon_to_east_north_m
from inspection.pipeline import segments
from inspection.pipeline.deduplication import deduplicate_revisits
from inspection.pipeline.runner import process_segment


def plan_file_segments(files, camera, **options):
    names, open_file = collect_local_files(files)
    return segments.plan_segments(load_footage(names, open_file), open_file, camera, **options)


def run_survey(files, camera, thorough=False):
    plan, open_file = (
        plan_file_segments(files, camera, thorough=thorough),
        collect_local_files(files)[1],
    )
    results = [
        process_segment(segment, open_file, load_detector(), EnsembleConfig()) for segment in plan
    ]
    confirmed = [
        sighting
        for result in results
        for sighting in result.sightings
        if sighting.is_confirmed(EnsembleConfig())
    ]
    return confirmed, [frame_result for result in results for frame_result in result.frame_results]


def assert_one_sighting_per_pothole(sightings, drive, tolerance_m=0.25):
    lat_lons = np.array([(sighting.latitude, sighting.longitude) for sighting in sightings])
    assert len(lat_lons) == len(drive.potholes) >= 3
    for pothole in drive.potholes:
        assert (
            np.hypot(
                *lat_lon_to_east_north_m(
                    lat_lons, Coordinates(latitude=pothole.latitude, longitude=pothole.longitude)
                ).T
            ).min()
            < tolerance_m
        )


def reencode_video(drive, path, frames=slice(None), transform=lambda image: image):
    """Re-encode a slice of the drive's frames to `path`, with the matching creation time."""
    with av.open(drive.video) as source, av.open(path, "w") as output:
        images = [frame.to_ndarray(format="rgb24") for frame in source.decode(video=0)]
        start = np.datetime64(source.metadata["creation_time"].removesuffix("Z"))
        output.metadata["creation_time"] = (
            f"{start + np.timedelta64(100 * (frames.start or 0), 'ms')}Z"
        )
        stream = output.add_stream(
            "libx264", Fraction(10, frames.step or 1), options={"preset": "ultrafast", "crf": "17"}
        )
        stream.cctx.height, stream.cctx.width = transform(images[0]).shape[:2]
        for image in images[frames]:
            output.mux(stream.encode(av.VideoFrame.from_ndarray(transform(image))))
        output.mux(stream.encode())
    return path


@pytest.fixture(scope="module")
def sightings(simulated_drive):
    return run_survey([simulated_drive.video, simulated_drive.track], simulated_drive.camera)[0]


def test_process_segment_locates_and_measures_each_pothole_once(simulated_drive, sightings):
    assert_one_sighting_per_pothole(sightings, simulated_drive)
    areas = [pothole.area_m2 for pothole in simulated_drive.potholes]
    assert [sighting.shape.area_m2 for sighting in sightings] == pytest.approx(areas, rel=0.3)
    assert not any(sighting.shape.approximate for sighting in sightings)
    assert {sighting.model_names for sighting in sightings} == {load_detector().name}


def test_process_segment_finds_each_pothole_in_thorough_mode(simulated_drive):
    files = [simulated_drive.video, simulated_drive.track]
    assert_one_sighting_per_pothole(
        run_survey(files, simulated_drive.camera, thorough=True)[0], simulated_drive
    )


@pytest.mark.parametrize("max_owned_frames", [1, 3])
def test_process_segment_returns_same_sightings_for_any_segment_size(
    simulated_drive, sightings, monkeypatch, max_owned_frames
):
    monkeypatch.setattr(segments, "MAX_OWNED_FRAMES", max_owned_frames)
    actual, frame_results = run_survey(
        [simulated_drive.video, simulated_drive.track], simulated_drive.camera
    )
    assert actual == sightings
    assert len({result.frame_info for result in frame_results}) == len(frame_results)


def test_process_segment_counts_pothole_once_across_file_boundary(simulated_drive, tmp_path):
    files = [
        reencode_video(simulated_drive, tmp_path / "0001.mp4", slice(0, 20)),
        reencode_video(simulated_drive, tmp_path / "0002.mp4", slice(20, 40)),
        reencode_video(simulated_drive, tmp_path / "0003.mp4", slice(40, None)),
    ]
    actual, _ = run_survey([*files, simulated_drive.track], simulated_drive.camera)
    assert_one_sighting_per_pothole(actual, simulated_drive)
    assert any(len({view.frame_info.file for view in sighting.views}) == 2 for sighting in actual)


def test_process_segment_returns_video_time_and_no_coordinates_without_gps(simulated_drive):
    actual, _ = run_survey([simulated_drive.video], simulated_drive.camera)
    assert [sighting.latitude for sighting in actual] == [None] * len(simulated_drive.potholes)
    assert all(sighting.views[0].frame_info.video_s > 0 for sighting in actual)


def test_process_segment_estimates_extrinsics_for_uncalibrated_camera(simulated_drive):
    true_camera = simulated_drive.camera
    files, incorrect_camera = (
        [simulated_drive.video, simulated_drive.track],
        Camera(2.5, 35, true_camera.hfov_deg),
    )
    actual, _ = run_survey(files, incorrect_camera)
    estimated_camera = actual[0].camera
    assert estimated_camera.pitch_deg == pytest.approx(true_camera.pitch_deg, abs=0.7)
    assert estimated_camera.height_m == pytest.approx(true_camera.height_m, abs=0.1)
    assert estimated_camera.yaw_deg == 0
    assert_one_sighting_per_pothole(actual, simulated_drive, tolerance_m=0.5)
    assert all(sighting.shape.approximate for sighting in actual)


def test_plan_segments_estimates_each_source_camera_separately(
    simulated_drive, pothole_photo, tmp_path
):
    drive, true_camera = simulated_drive, simulated_drive.camera
    # It starts later, since a smaller video with the same timestamp is skipped as a copy.
    portrait_video = reencode_video(
        drive, tmp_path / "phone.mp4", slice(30, None), lambda image: image[:, 328:632].copy()
    )
    Image.fromarray(pothole_photo[0]).save(tmp_path / "photo.jpg")
    plan = plan_file_segments(
        [drive.video, portrait_video, tmp_path / "photo.jpg"], Camera(hfov_deg=75)
    )
    cameras = {segment.frame_infos[0].file.rsplit("/")[-1]: segment.camera for segment in plan}
    assert cameras[drive.video.name].hfov_deg == true_camera.hfov_deg == 75
    assert cameras[drive.video.name].pitch_deg == pytest.approx(true_camera.pitch_deg, abs=1.5)
    assert cameras["phone.mp4"].hfov_deg == pytest.approx(46.7, abs=0.1)
    assert cameras["photo.jpg"].pitch_deg == 45


def test_plan_segments_keeps_pitch_override_and_estimates_height(simulated_drive):
    true_camera, files = simulated_drive.camera, [simulated_drive.video, simulated_drive.track]
    (segment,) = plan_file_segments(
        files, Camera(3, 20, true_camera.hfov_deg), camera_overrides={"pitch_deg": 20}
    )
    assert segment.camera.pitch_deg == 20
    assert segment.camera.height_m == pytest.approx(true_camera.height_m, abs=0.1)


def test_plan_segments_estimates_yaw_of_rotated_camera(simulated_drive, tmp_path):
    true_plane = RoadPlane(simulated_drive.camera, 960, 540)
    yawed_plane = replace(true_plane, camera=replace(true_plane.camera, yaw_deg=10))
    road_m = np.array([(-1.0, 3), (1, 3), (1, 9), (-1, 9)])
    homography = cv2.getPerspectiveTransform(
        *(plane.to_pixels(road_m).astype("f") for plane in (true_plane, yawed_plane))
    )
    video = reencode_video(
        simulated_drive,
        tmp_path / "a.mp4",
        transform=lambda image: cv2.warpPerspective(image, homography, (960, 540)),
    )
    (segment,) = plan_file_segments(
        [video, simulated_drive.track], Camera(hfov_deg=true_plane.camera.hfov_deg)
    )
    assert segment.camera.yaw_deg == pytest.approx(10, abs=1)


def test_plan_segments_extends_roi_at_low_frame_rate(simulated_drive, tmp_path):
    video = reencode_video(simulated_drive, tmp_path / "lapse.mp4", slice(0, None, 15))
    _, frame_results = run_survey([video, simulated_drive.track], simulated_drive.camera)
    steps_m = np.diff([result.frame_info.pose.odometer_m for result in frame_results])
    near_m, far_m = frame_results[0].road_range_m
    assert 7.5 < steps_m.max() < far_m - near_m


def test_process_segment_keeps_static_pothole_in_hand_held_clip(
    simulated_drive, pothole_photo, tmp_path
):
    image, (x, y), rng = pothole_photo[0], pothole_photo[1].astype(int), np.random.default_rng(0)

    def apply_jitter(_):
        center = np.array([x, y]) + rng.normal(0, 3, 2)
        return cv2.resize(cv2.getRectSubPix(image, (400, 220), center), (800, 440))

    video = reencode_video(simulated_drive, tmp_path / "clip.mp4", slice(0, 20), apply_jitter)
    assert len(run_survey([video], Camera())[0]) == 1


def test_deduplicate_revisits_keeps_first_sighting_of_repeated_pass(sightings):
    def shift_by_ten_minutes(sighting):
        view, frame_info = sighting.views[0], sighting.views[0].frame_info
        pose = replace(frame_info.pose, odometer_m=frame_info.pose.odometer_m + 5000)
        taken_at = frame_info.taken_at + timedelta(minutes=10)
        views = (
            replace(
                view,
                frame_info=replace(
                    frame_info, drive_s=frame_info.drive_s + 600, taken_at=taken_at, pose=pose
                ),
            ),
        )
        return replace(sighting, latitude=sighting.latitude + 2e-5, views=views)

    revisits = [shift_by_ten_minutes(sighting) for sighting in sightings]
    assert deduplicate_revisits(sightings) == sightings
    assert deduplicate_revisits(sightings[1:] + revisits) == [*sightings[1:], revisits[0]]


def test_process_segment_drops_camera_fixed_detection(simulated_drive, pothole_photo, tmp_path):
    image, center = pothole_photo
    x, y = center.astype(int)
    patch = image[y - 45 : y + 45, x - 110 : x + 110]

    def overlay_patch(frame):
        frame[330:420, 10:230] = patch
        return frame

    video = reencode_video(simulated_drive, tmp_path / "dirty.mp4", transform=overlay_patch)
    actual, _ = run_survey([video, simulated_drive.track], simulated_drive.camera)
    assert_one_sighting_per_pothole(actual, simulated_drive)


def test_process_segment_marks_night_frames_as_dark(simulated_drive, tmp_path):
    video = reencode_video(
        simulated_drive, tmp_path / "night.mp4", transform=lambda image: image // 12
    )
    _, frame_results = run_survey([video], simulated_drive.camera)
    assert {result.quality for result in frame_results} == {FrameQuality.DARK}
