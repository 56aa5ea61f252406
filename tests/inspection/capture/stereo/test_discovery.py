import io
import re

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL.ExifTags import GPS

from inspection.capture.file_reports import FileStatus
from inspection.capture.stereo.calibration import build_calibration, read_calibration_entries
from inspection.errors import InputError
from tests.support import stereo_files
from tests.support.camera_files import build_photo, get_file_report, load_test_footage

OPENCV_YAML = stereo_files.RIG.to_opencv_yaml()


def parse_calibration(text):
    return build_calibration(
        read_calibration_entries(io.BytesIO(text if isinstance(text, bytes) else text.encode()))
    )


@pytest.fixture
def files():
    return dict(stereo_files.build_pair_files())


@pytest.mark.parametrize(
    "names",
    [
        ("Hole 1 LEFT.PNG", "Hole 1 RIGHT.PNG"),
        ("left01.png", "right01.png"),
        ("0001L.png", "0001R.png"),
        ("imgLeft_7.png", "imgRight_7.png"),
        ("run/left/000.png", "run/right/000.png"),
        ("run/left/left_0.png", "run/right/right_0.png"),
        (r"run\cam0\5.png", r"run\cam1\5.png"),
        ("image_2/5.png", "image_3/5.png"),
        ("turn left/a_left.png", "turn left/a_right.png"),
    ],
)
def test_discovery_pairs_images_by_common_naming_conventions(files, names):
    left, right = names
    footage = load_test_footage(
        {
            right: files["right.png"],
            "rig.txt": stereo_files.CALIBRATION_TEXT,
            left: files["left.png"],
        }
    )
    [frame_info] = footage.photos
    assert (frame_info.file, frame_info.depth_source.file, frame_info.depth_source.kind) == (
        left,
        right,
        "right",
    )
    assert {report.status for report in footage.file_reports} == {FileStatus.USED}


def test_stereo_pair_uses_left_image_gps_and_is_deduplicated(files):
    gps_tags = {GPS.GPSLatitude: (60.0, 30.0, 0.0), GPS.GPSLongitude: (26.0, 0.0, 0.0)}
    files["left.png"] = stereo_files.encode_png(stereo_files.get_stereo_pair()[0], gps=gps_tags)
    files |= {f"copy/{name}": files[name] for name in ("left.png", "right.png")}
    footage = load_test_footage(files | {"ordinary.jpg": build_photo()})
    pair, ordinary = footage.photos
    assert (pair.pose.latitude, pair.depth_source.file, ordinary.depth_source) == (
        60.5,
        "right.png",
        None,
    )
    assert get_file_report(footage, "copy/right.png").status is FileStatus.DUPLICATE


@pytest.mark.parametrize(
    ("transform", "message"),
    [
        (lambda left, right: (right, left), "Swapped"),
        (lambda left, right: (left, left), "Mismatched: both pictures were taken from the same"),
        (lambda left, right: (left, right[:300]), "Mismatched: the pictures are 640 × 400 and 640"),
        (lambda left, right: (left, right[:, ::-1]), "Mismatched: the pictures show different"),
        (lambda left, right: (left, np.roll(right, 9, 0)), "Mismatched: the rows are 9 pixels"),
        (lambda left, right: (left * 0, right * 0), "too little detail"),
    ],
)
def test_discovery_rejects_invalid_pair_with_reason(files, transform, message):
    files["left.png"], files["right.png"] = map(
        stereo_files.encode_png, transform(*stereo_files.get_stereo_pair())
    )
    footage = load_test_footage(files)
    assert not footage.photos
    for name in ("left.png", "right.png"):
        assert get_file_report(footage, name).status is FileStatus.REJECTED
        assert message in get_file_report(footage, name).message


@pytest.mark.parametrize(
    ("calibration", "message"),
    [
        (None, "Uncalibrated: stereo pictures need"),
        (b"focal_px: 457", "Uncalibrated: the stereo baseline is not given"),
        (b"baseline: 120", "Uncalibrated, as rig.txt can't be used. The stereo focal length"),
        (
            stereo_files.CALIBRATION_TEXT + b"width: 640\nheight: 480",
            "the calibration is for 640 × 480",
        ),
        (stereo_files.CALIBRATION_TEXT + b"cx: 640\ncy: 400", "pictures of another size"),
    ],
)
def test_discovery_reports_missing_or_mismatched_calibration(files, calibration, message):
    files.pop("rig.txt")
    footage = load_test_footage(files | ({"rig.txt": calibration} if calibration else {}))
    assert not footage.photos
    assert message in get_file_report(footage, "left.png").message


@pytest.mark.parametrize("side", ["left.png", "right.png"])
def test_discovery_rejects_unpaired_image(files, side):
    footage = load_test_footage({side: files[side], "rig.txt": stereo_files.CALIBRATION_TEXT})
    assert "other picture of its stereo pair is missing" in get_file_report(footage, side).message


def test_discovery_ignores_non_stereo_photos_named_left_right_or_depth():
    names = ["kerb_left.jpg", "kerb_right.jpg", "hole.jpg", "hole_depth.jpg"]
    footage = load_test_footage({name: build_photo(number) for number, name in enumerate(names)})
    assert [(frame_info.file, frame_info.depth_source) for frame_info in footage.photos] == [
        (name, None) for name in names
    ]


@pytest.mark.parametrize(
    ("image", "message"),
    [
        (np.full((400, 640), 90, np.uint8), "8-bit"),
        (np.full((400, 640, 3), 90, np.uint8), "coloured for viewing"),
        (np.zeros((400, 640), np.uint16), "holds no values"),
        (np.ones((200, 320), np.uint16), "Mismatched"),
    ],
)
def test_discovery_rejects_depth_image_without_valid_values(files, image, message):
    files.pop("right.png")
    footage = load_test_footage(files | {"depth.png": cv2.imencode(".png", image)[1].tobytes()})
    assert message in get_file_report(footage, "depth.png").message


def test_discovery_merges_calibration_files_per_directory(files):
    intrinsics, extrinsics = OPENCV_YAML.split("R:")
    footage = load_test_footage(
        {f"a/{name}": content for name, content in files.items()}
        | {"b/left/1.png": files["left.png"] + b"b", "b/right/1.png": files["right.png"]}
        | {"b/intrinsics.yml": intrinsics.encode(), "b/extrinsics.yml": f"R:{extrinsics}".encode()}
    )
    assert [len(frame_info.depth_source.calibration.matrices) for frame_info in footage.photos] == [
        0,
        6,
    ]
    assert (
        "disagree"
        in get_file_report(load_test_footage(files | {"x": b"focal_px: 900"}), "left.png").message
    )


@pytest.mark.parametrize(
    "text",
    [
        "focal_px: 692.5\nbaseline_mm: 119.4",
        "Van 3's rig\r\n\r\nFocal length = 692,5 px\r\n  Baseline = 11,94 cm\r\n",
        "\ufeffFOCAL LENGTH (px): 692.5 # from 2026\rBASELINE (m): .1194\r",
        "fx:\t6.925e2\nbaseline: 0.1194".encode("utf-16"),
    ],
)
def test_calibration_parser_accepts_handwritten_variants(files, text):
    footage = load_test_footage(
        files | {"rig.txt": text if isinstance(text, bytes) else text.encode()}
    )
    calibration = footage.photos[0].depth_source.calibration
    assert (calibration.focal_px, calibration.baseline_m) == pytest.approx((692.5, 0.1194))


def test_calibration_parser_accepts_matrix_name_aliases():
    renamed = OPENCV_YAML.replace("M1:", "cameraMatrixL:").replace("M2:", "K_right:")
    assert parse_calibration(
        renamed.replace("D1:", "distCoeffs1:").replace("\n", "\r\n")
    ) == parse_calibration(OPENCV_YAML)
    assert parse_calibration(OPENCV_YAML).baseline_m == pytest.approx(0.12)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("focal length: 2.8 mm\nbaseline: 120", "in pixels"),
        ("focal_px: 692\nbaseline: 12", "no clear unit"),
        ("focal_px: wide", "not a number"),
        (OPENCV_YAML.replace("-120", "120"), "cameras are swapped"),
        (OPENCV_YAML.split("R:")[0], "lacks a whole R, T"),
        ("baseline: 120\n" + " " * 2**20, "over the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_calibration_parser_raises_with_reason_for_invalid_input(text, message):
    with pytest.raises(InputError, match=message):
        parse_calibration(text)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.data())
def test_load_footage_rejects_pair_without_crashing_for_fuzzed_calibration(data):
    number = data.draw(st.sampled_from(list(re.finditer(r"-?\d[\d.e+]*", OPENCV_YAML))))
    replacement = data.draw(st.sampled_from(["0", "-1", "1e300", "1e999", "", "[[", "1, 2"]))
    text = OPENCV_YAML[: number.start()] + replacement + OPENCV_YAML[number.end() :]
    files = {"left.png": build_photo(1), "right.png": build_photo(2), "rig.yml": text.encode()}
    assert get_file_report(load_test_footage(files), "left.png").status is FileStatus.REJECTED
