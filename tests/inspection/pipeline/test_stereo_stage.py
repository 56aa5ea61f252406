"""Tests of the stereo stage, from input files to measured potholes, with the bundled models."""

import csv
import io
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from inspection.capture.file_io import collect_local_files
from inspection.capture.footage import load_footage
from inspection.capture.frame_types import FrameQuality
from inspection.capture.stereo.calibration import build_rectified_calibration
from inspection.geometry.camera import Camera, RoadPlane
from inspection.pipeline.stereo_stage import process_stereo_frames
from inspection.simulation.stereo import CAMERA_POSITION_M, compute_volume_liters
from inspection.stereo.segmentation import load_segmenter
from tests.support import stereo_files
from tests.support.camera_files import build_opener, load_test_footage


def process_files(files, model=None):
    return process_stereo_frames(
        load_test_footage(files).photos, build_opener(files), Camera(), load_segmenter(model)
    )


def encode_pair_files(images, calibration=stereo_files.CALIBRATION_TEXT):
    return {
        "left.png": stereo_files.encode_png(images[0]),
        "right.png": stereo_files.encode_png(images[1]),
        "c": calibration,
    }


def assert_matches_ground_truth(sighting):
    assert sighting.depth.method == "stereo"
    assert sighting.depth.estimate_mm == pytest.approx(50, abs=3)
    assert sighting.depth.low_mm < 50 < sighting.depth.high_mm
    assert sighting.depth.volume_liters == pytest.approx(
        compute_volume_liters(stereo_files.build_height_field()), rel=0.1
    )
    assert sighting.shape.area_m2 == pytest.approx(
        stereo_files.build_height_field().area_m2, rel=0.1
    )
    assert sighting.shape.right_m == pytest.approx(stereo_files.POSITION_M[0], abs=0.02)
    assert not sighting.shape.approximate


@pytest.mark.parametrize("model", ["gal-deeplab", "fafmnet", "threshold"])
def test_stereo_stage_returns_depth_area_volume_and_depth_map(model):
    [sighting] = process_files(stereo_files.build_pair_files(), model).sightings
    assert_matches_ground_truth(sighting)
    assert sighting.model_names.startswith(model)
    assert sighting.ensemble_scores.stereo_confidence > 0.8
    assert (sighting.camera.height_m, sighting.camera.pitch_deg) == pytest.approx(
        (0.8, 55), rel=0.01
    )
    assert Image.open(io.BytesIO(sighting.depth_map_png)).format == "PNG"


def test_stereo_stage_rectifies_distorted_rotated_pair_with_opencv_calibration():
    focal_px, (width, height) = stereo_files.RIG.focal_px, stereo_files.RIG.size
    ideal = np.array([[focal_px, 0, width / 2 - 0.5], [0, focal_px, height / 2 - 0.5], [0, 0, 1]])
    intrinsics = ideal * [[1.1], [1.1], [1]] - [[0, 0, 45], [0, 0, 10], [0, 0, 0]]
    distortion = np.array([[-0.12, 0.02, 0, 0, 0]])
    rotation = cv2.Rodrigues(np.radians([1.5, -2.0, 1.0]))[0]
    pixels = np.dstack(np.meshgrid(np.arange(width), np.arange(height))).astype(np.float32)
    images, sources = [], []
    for image, inverse_rotation in zip(
        stereo_files.get_stereo_pair(), (np.eye(3), rotation.T), strict=True
    ):
        source = cv2.undistortPoints(
            pixels.reshape(-1, 1, 2), intrinsics, distortion, R=inverse_rotation, P=ideal
        )
        sources.append(source.reshape(height, width, 2))
        images.append(cv2.remap(image, sources[-1], None, cv2.INTER_CUBIC))
    storage = cv2.FileStorage(".yml", cv2.FILE_STORAGE_WRITE | cv2.FILE_STORAGE_MEMORY)
    matrices = (
        intrinsics,
        distortion,
        intrinsics,
        distortion,
        rotation,
        rotation @ [[-0.12], [0], [0]],
    )
    for name, matrix in zip(("M1", "D1", "M2", "D2", "R", "T"), matrices, strict=True):
        storage.write(name, matrix)
    [sighting] = process_files(
        encode_pair_files(images, storage.releaseAndGetString().encode())
    ).sightings
    assert_matches_ground_truth(sighting)
    # The polygon is in the unrectified image's coordinates.
    columns, rows = np.array(sighting.views[0].polygon, int).T
    polygon = sources[0][rows, columns]
    rim_m = (
        stereo_files.build_height_field().rim_m + stereo_files.POSITION_M - (0, CAMERA_POSITION_M)
    )
    rim = RoadPlane(stereo_files.RIG.camera, width, height).to_pixels(rim_m)
    assert polygon.min(0) + polygon.max(0) == pytest.approx(rim.min(0) + rim.max(0), abs=8)


@pytest.mark.parametrize(
    ("name", "encode_values", "calibration"),
    [
        ("a_depth.png", lambda z, d: (1000 * z).round().astype(np.uint16), b"fx: 457"),
        ("a_depth.png", lambda z, d: (4000 * z).astype(np.uint16), b"fx=457\ndepth_unit_mm=0.25"),
        ("a_depth.tiff", lambda z, d: z.astype(np.float32), b"fx: 457"),
        ("a_disp.png", lambda z, d: (256 * d).astype(np.uint16), stereo_files.CALIBRATION_TEXT),
        (
            "a_disp.png",
            lambda z, d: (16 * d).astype(np.uint16),
            stereo_files.CALIBRATION_TEXT + b"disparity_scale: 16",
        ),
        ("a_disparity.pfm", lambda z, d: d.astype(np.float32), stereo_files.CALIBRATION_TEXT),
    ],
)
def test_stereo_stage_measures_same_pothole_from_depth_or_disparity_image(
    name, encode_values, calibration
):
    distance_m = stereo_files.compute_depth_image_m()
    image = encode_values(
        distance_m, stereo_files.RIG.focal_px * stereo_files.RIG.baseline_m / distance_m
    )
    image[::9, ::9] = 0
    files = {"a_rgb.png": stereo_files.build_pair_files()["left.png"], "rig.txt": calibration}
    files[name] = cv2.imencode(name[name.index(".") :], image)[1].tobytes()
    [sighting] = process_files(files).sightings
    assert_matches_ground_truth(sighting)


def test_stereo_stage_returns_no_sightings_for_undamaged_road():
    result = process_files(encode_pair_files(stereo_files.render_stereo_pair([])))
    assert (result.sightings, result.frame_results[0].quality) == ((), FrameQuality.USABLE)


def test_stereo_stage_returns_unknown_depth_for_flooded_pothole():
    [sighting] = process_files(
        encode_pair_files(
            stereo_files.render_stereo_pair([stereo_files.build_pothole(80, fill="water")])
        )
    ).sightings
    assert (sighting.depth, sighting.depth_map_png) == (None, None)
    assert sighting.shape.area_m2 == pytest.approx(
        stereo_files.build_height_field().area_m2, rel=0.25
    )


def test_stereo_stage_has_no_false_positives_on_distant_road_and_sky():
    rig = replace(stereo_files.RIG, camera=Camera(0.7, 20, 70))
    images = stereo_files.render_stereo_pair(
        [stereo_files.build_pothole(50, rig.to_road_position_m(0.56, 0.8))], rig
    )
    [sighting] = process_files(encode_pair_files(images)).sightings
    assert sighting.depth.estimate_mm == pytest.approx(50, abs=4)


def test_stereo_stage_detects_shallow_pothole_beside_deep_pothole():
    potholes = [
        stereo_files.build_pothole(120, stereo_files.RIG.to_road_position_m(0.4, 0.3)),
        stereo_files.build_pothole(25, stereo_files.RIG.to_road_position_m(0.75, 0.7)),
    ]
    depths_mm = [
        sighting.depth.estimate_mm
        for sighting in process_files(
            encode_pair_files(stereo_files.render_stereo_pair(potholes))
        ).sightings
    ]
    assert sorted(depths_mm) == pytest.approx([25, 120], abs=5)


def test_stereo_stage_marks_truncated_pothole_as_approximate():
    images = stereo_files.render_stereo_pair(
        [stereo_files.build_pothole(50, stereo_files.RIG.to_road_position_m(0.56, 0.93))]
    )
    [sighting] = process_files(encode_pair_files(images)).sightings
    assert sighting.shape.approximate
    assert sighting.depth.estimate_mm == pytest.approx(50, abs=5)


def test_stereo_stage_measures_same_pothole_above_working_size():
    large = [cv2.resize(image, None, fx=2.5, fy=2.5) for image in stereo_files.get_stereo_pair()]
    calibration = stereo_files.CALIBRATION_TEXT + b"image_width: 640\nimage_height: 400"
    [sighting] = process_files(encode_pair_files(large, calibration)).sightings
    assert_matches_ground_truth(sighting)
    assert sighting.views[0].frame_size == (1600, 1000)
    assert np.mean(sighting.views[0].polygon, 0) == pytest.approx((896, 550), abs=25)


def test_stereo_stage_reports_frame_quality_of_invalid_pairs():
    files = dict(stereo_files.build_pair_files())
    left, right = files["left.png"], files["right.png"]
    files |= {"2_left.png": right, "2_right.png": left}
    files |= {
        "3_left.png": left + b"3",
        "3_right.png": stereo_files.encode_png(stereo_files.get_stereo_pair()[1][::-1]),
    }
    files |= {"4_left.png": left + b"4", "4_right.png": right[:5000]}
    assert [result.quality for result in process_files(files).frame_results] == [
        *(FrameQuality.USABLE, FrameQuality.SWAPPED, FrameQuality.MISMATCHED, FrameQuality.CORRUPT)
    ]


def test_stereo_stage_reports_no_road_for_baseline_in_wrong_unit():
    [frame_info] = load_test_footage(stereo_files.build_pair_files()).photos
    miscalibrated = replace(
        frame_info,
        depth_source=replace(
            frame_info.depth_source, calibration=build_rectified_calibration(457, 12)
        ),
    )
    result = process_stereo_frames(
        [miscalibrated], build_opener(stereo_files.build_pair_files()), Camera(), load_segmenter()
    )
    assert (result.sightings, result.frame_results[0].quality) == ((), FrameQuality.NO_ROAD)


def test_stereo_stage_measures_consistent_depths_on_real_pairs(samples_directory):
    names, open_file = collect_local_files([samples_directory / "data/stereo/pairs"])
    frame_infos = load_footage(
        names, open_file, calibration=build_rectified_calibration(692, 119.4)
    ).photos
    sightings = process_stereo_frames(frame_infos, open_file, Camera(), load_segmenter()).sightings
    assert [sighting.views[0].frame_info for sighting in sightings] == list(frame_infos)
    first, second, third, fourth, shallow = (sighting.depth.estimate_mm for sighting in sightings)
    assert (first, third) == pytest.approx((second, fourth), abs=2)
    assert (first, third, shallow) == pytest.approx(
        (39, 38, 24), abs=10
    )  # The heights of the molds.


def test_inspect_ranks_stereo_pair_and_reports_missing_calibration(run_roadmend, tmp_path):
    for side in ("left", "right"):
        (tmp_path / f"{side}.png").write_bytes(stereo_files.build_pair_files()[f"{side}.png"])
    arguments = ["inspect", *tmp_path.iterdir(), "--out", tmp_path / "out.csv"]
    failure = run_roadmend(*arguments)
    assert (failure.exit_code, len(failure.stderr.splitlines())) == (1, 1)
    assert "Uncalibrated" in failure.stderr

    assert run_roadmend(*arguments, "--stereo-focal", 457, "--stereo-baseline", 120).exit_code == 0
    [row] = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["rank"], row["depth_method"]) == ("1", "stereo")
    assert float(row["depth_mm"]) == pytest.approx(50, abs=3)
    assert float(row["volume_litres"]) == pytest.approx(
        compute_volume_liters(stereo_files.build_height_field()), rel=0.15
    )
