"""Memory cards with secondary cameras, previews, 360° media and Live Photos."""

import io
from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import GPS, Base

from inspection.capture.camera_names import find_redundant_files
from inspection.capture.file_reports import FileStatus
from inspection.capture.frame_reader import read_frame
from tests.support.camera_files import (
    START,
    build_gpx,
    build_numbered_image,
    build_opener,
    build_photo,
    build_video,
    get_file_report,
    load_test_footage,
    to_datetime,
)

TRACK = build_gpx(range(-5, 20))
TEXTURE = cv2.resize(
    np.random.default_rng(0).integers(0, 256, (128, 128), np.uint8),
    (512, 512),
    interpolation=cv2.INTER_CUBIC,
)


def sample_ground(east_m, north_m):
    columns, rows = ((40 * values % 511).astype(np.float32) for values in (east_m, north_m))
    return np.dstack([cv2.remap(TEXTURE, columns, rows, cv2.INTER_LINEAR)] * 3)


@cache
def build_road_video(step_m, *, width=320, height=180, start_s=0):
    """Render 3 s of textured road, advancing `step_m` a frame: negative for a rear camera."""
    rows, columns = np.mgrid[:height, :width] / width
    ahead_m = 1.5 / (rows + 0.2)
    return build_video(
        3,
        created=to_datetime(start_s),
        image=lambda index: sample_ground((columns - 0.5) * ahead_m, ahead_m + step_m * index),
    )


def get_clip_names(files):
    return [clip.name for clip in load_test_footage(files).clips]


@pytest.mark.parametrize(
    ("front_name", "other_names"),
    [
        (
            "2025-03-02_08-01-07-front.mp4",
            "2025-03-02_08-01-07-back.mp4 2025-03-02_08-02-07-left_repeater.mp4 thumb.png "
            "2025-03-02_08-01-07-right_pillar.mp4 event.mp4",
        ),
        ("250302_080107_014_FH.MP4", "250302_080107_014_FL.MP4 250302_080107_014_RL.MP4"),
        (
            "Normal/Front/NO20250302-080107-000031F.MP4",
            "Normal/Back/NO20250302-080110-000031B.MP4 "
            "Normal/.s_Front/NO20250302-080107-000031F.MP4",
        ),
        ("20250302_080107_00031_N_A.MP4", "20250302_080107_00031_N_C.MP4"),
        ("2025_0302_080107_031A.MP4", "2025_0302_080108_032B.MP4"),
        ("20250302_080107_NF.mp4", "20250302_080107_NI.mp4 20250302_080207_ER.mp4"),
        ("DCIM/GRMN0031.MP4", "DCIM/GRMN0031.GLV"),
        ("REC_2025_03_02_08_01_07_F.MP4", "REC_2025_03_02_08_01_07_R.MP4"),
        ("card\\Front\\0031.mp4", "card\\Rear\\0031.mp4 card\\Inside\\0031.mp4"),
        ("front_20250302_080107.ts", "rear_20250302_080107.ts"),
    ],
)
def test_find_redundant_files_keeps_only_front_file(front_name, other_names):
    assert set(find_redundant_files([front_name, *other_names.split()])) == {*other_names.split()}


@pytest.mark.parametrize(
    "names",
    [
        "20250302_080107_A.mp4 20250302_091500_B.mp4",
        "front_street.mp4 back_street.mp4",
        "back/0031.mp4 out/0031.mp4",
        "250302_080107_014_FL.MP4 GRMN0031.GLV",
    ],
)
def test_find_redundant_files_keeps_similar_names_without_counterpart(names):
    assert not find_redundant_files(names.split())


@pytest.mark.parametrize("names", [("a.mp4", "b.mp4"), ("b.mp4", "a.mp4"), ("c1.mp4", "c2.mp4")])
@pytest.mark.parametrize("logs", [{}, {"log.gpx": TRACK}], ids=["unlocated", "located"])
def test_load_footage_skips_rear_camera_with_unknown_name(names, logs):
    files = dict(zip(names, [build_road_video(0.15), build_road_video(-0.15)], strict=True))
    assert get_clip_names(files | logs) == [names[0]]


@pytest.mark.parametrize("logs", [{}, {"log.gpx": TRACK}], ids=["unlocated", "located"])
def test_load_footage_skips_cabin_camera_and_preview_with_unknown_names(logs):
    files = {
        "cabin.mp4": build_road_video(0, width=480, height=270),
        "copy.mp4": build_road_video(0.15, width=256, height=144),
        "road.mp4": build_road_video(0.15),
    }
    footage = load_test_footage(files | logs)
    assert [(clip.name, clip.drive_s) for clip in footage.clips] == [("road.mp4", 0)]
    assert "same time as road.mp4" in get_file_report(footage, "cabin.mp4").message


def test_load_footage_skips_single_rear_video_only_at_driving_speed():
    files = {"a.mp4": build_road_video(-0.15), "log.gpx": TRACK}
    assert "rear camera" in get_file_report(load_test_footage(files), "a.mp4").message
    walking_track = build_gpx(range(-5, 20), lambda second: (0, second))
    assert get_clip_names(files | {"log.gpx": walking_track}) == ["a.mp4"]


def test_load_footage_keeps_consecutive_clips():
    files = {"a.mp4": build_road_video(0.15), "b.mp4": build_road_video(0, start_s=3)}
    assert get_clip_names(files | {"log.gpx": TRACK}) == ["a.mp4", "b.mp4"]


def test_load_footage_keeps_simultaneous_clips_of_two_vehicles():
    files = {
        "a.mp4": build_road_video(0.15),
        "a.gpx": TRACK,
        "b.mp4": build_road_video(0.1, width=256, height=144),
        "b.gpx": build_gpx(range(-5, 20), lambda second: (900, 10 * second)),
    }
    assert sorted(get_clip_names(files)) == ["a.mp4", "b.mp4"]


def build_equirectangular_image(_index):
    rows, columns = np.mgrid[:256, :512] + 0.5
    radius_m = 1.5 * np.tan(np.pi * (1 - rows / 256)).clip(0, 20)
    azimuth = 2 * np.pi * columns / 512
    image = sample_ground(radius_m * np.sin(azimuth) + 3, radius_m * np.cos(azimuth) + 3)
    image[:128] = 200
    return image


def build_tagged_spherical_video():
    """Append a Spherical Video V1 box to the track of a video that is not 2:1."""
    xml = (
        b"<GSpherical:Spherical>true</GSpherical:Spherical><GSpherical:Stitched>true"
        b"</GSpherical:Stitched><GSpherical:StitchingSoftware>x</GSpherical:StitchingSoftware>"
        b"<GSpherical:ProjectionType>equirectangular</GSpherical:ProjectionType>"
    )
    payload = b"uuid" + bytes.fromhex("ffcc8263f8554a938814587a02521fdd") + xml
    box, data = (len(payload) + 4).to_bytes(4) + payload, bytearray(build_video(1))
    for box_type in (b"moov", b"trak"):
        start = data.rindex(box_type) - 4
        size = int.from_bytes(data[start : start + 4])
        data[start : start + 4] = (size + len(box)).to_bytes(4)
    return bytes(data[: start + size] + box + data[start + size :])


def build_spherical_photo():
    file = io.BytesIO()
    image = Image.fromarray(build_numbered_image(0))
    image.save(file, "JPEG", xmp=b'<x GPano:ProjectionType="equirectangular"/>')
    return file.getvalue()


def test_load_footage_rejects_360_media_but_not_flat_video_at_2_to_1():
    files = {
        "tagged.mp4": build_tagged_spherical_video(),
        "untagged.mp4": build_video(0.2, image=build_equirectangular_image),
        "VID_00_001.insv": build_video(1),
        "sphere.jpg": build_spherical_photo(),
    }
    for report in load_test_footage(files).file_reports:
        assert (report.status, "360°" in report.message) == (FileStatus.REJECTED, True), report
    assert get_clip_names({"flat.mp4": build_road_video(0.15, height=160)}) == ["flat.mp4"]


@pytest.mark.parametrize(
    ("video_name", "tags", "duration_s", "is_used"),
    [
        ("IMG_7.MOV", {}, 3, False),
        ("renamed.mov", {"com.apple.quicktime.content.identifier": "1"}, 3, False),
        ("IMG_8.MOV", {}, 3, True),
        ("IMG_7.MOV", {}, 20, True),
    ],
)
def test_load_footage_counts_live_photo_as_one_photo(video_name, tags, duration_s, is_used):
    video = build_video(duration_s, kind="mov", tags=tags, muxing={"movflags": "use_metadata_tags"})
    footage = load_test_footage({"IMG_7.JPG": build_photo(), video_name: video})
    assert (len(footage.photos), bool(footage.clips)) == (1, is_used)


def test_load_footage_reads_avif_upright_with_position():
    gps_tags = {GPS.GPSLatitude: (60.0, 30.0, 0.0), GPS.GPSLongitude: (26.0, 0.0, 0.0)}
    files = {"a.avif": build_photo(kind="AVIF", main={Base.Orientation: 6}, gps=gps_tags)}
    [photo] = load_test_footage(files).photos
    frame = read_frame("a.avif", build_opener(files), None)
    assert (photo.pose.latitude, frame.width, frame.height) == (60.5, 64, 96)


@pytest.mark.parametrize("firmware_offset_h", [8, -2])
def test_load_footage_aligns_70mai_log_by_video_name(firmware_offset_h):
    name = "NO20260615-120000-000007F.MP4"
    # The log is long enough for the camera's clock to fit it in several time zones.
    rows = [
        f"{int(START.timestamp()) + second - firmware_offset_h * 3600},A,"
        f"{60.5 + second * 1e-5:.6f},26.94,0,111,0,98,0,{name if 0 <= second < 4 else ''},0,0,0"
        for second in [*range(-9, 9), *range(10790, 10810)]
    ]
    files = {
        f"Normal/Front/{name}": build_video(4, created=to_datetime(3 * 3600)),
        "GPSData000001.txt": "\r\n".join(["$V02", *rows]).encode(),
    }
    frame_info = load_test_footage(files).get_frame_info(f"Normal/Front/{name}", 2)
    assert frame_info.taken_at == to_datetime(2)
    assert frame_info.pose.latitude == pytest.approx(60.50002, abs=2e-6)
