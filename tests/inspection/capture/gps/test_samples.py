"""Compare real camera and logger files with an independent parser's output."""

import csv
import io
import json
import shutil
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from inspection.capture.file_io import collect_local_files
from inspection.capture.footage import load_footage
from inspection.capture.frame_reader import read_frames
from inspection.capture.frame_sampling import sample_frames
from roadmend.__main__ import main
from tests.support.camera_files import build_gpx, get_file_report, load_test_footage

SAMPLE_DIRECTORIES = "csv dashcam derived dji_srt fit gopro gpx nmea phone_video photo"


def run_track_command(*arguments):
    return CliRunner().invoke(main, ["track", *map(str, arguments)])


def parse_posix_time(text):
    time = datetime.fromisoformat(text)
    return time.replace(tzinfo=time.tzinfo or UTC).timestamp()


@pytest.mark.parametrize("directory", SAMPLE_DIRECTORIES.split())
def test_track_command_matches_reference_parser(samples_directory, directory):
    root = samples_directory / "data/capture"
    expected = json.loads((root / "expected.json").read_text())["samples"]
    names = [name for name in expected if name.startswith(f"{directory}/")]
    assert names
    if any("novatek" in name for name in names) and not shutil.which("exiftool"):
        pytest.skip("Install ExifTool 13.05 or newer.")
    for name in names:
        expected_sample, result = expected[name], run_track_command(root / name)
        expected_count = expected_sample.get(
            "usable_count", expected_sample.get("timed_count", expected_sample["count"])
        )
        rows = list(csv.DictReader(io.StringIO(result.stdout)))
        assert (name, len(rows), result.exit_code) == (
            name,
            expected_count,
            0 if expected_count else 1,
        )
        if not expected_count:
            assert len(result.stderr.splitlines()) == 1
            continue
        endpoint_rows = {"first": rows[0], "last": rows[-1]}
        # The reference output includes unusable fixes.
        if expected_count < expected_sample["count"]:
            del endpoint_rows["first" if "timed_count" in expected_sample else "last"]
        for endpoint, row in endpoint_rows.items():
            lat_lon = float(row["latitude"]), float(row["longitude"])
            assert lat_lon == pytest.approx(
                (expected_sample[endpoint]["lat"], expected_sample[endpoint]["lon"]), abs=2e-7
            ), name
            time = expected_sample[endpoint]["time"]
            if directory == "dji_srt":
                _, minutes, seconds = time.replace(",", ".").split(":")
                assert float(row["video_s"]) == pytest.approx(int(minutes) * 60 + float(seconds))
            elif time:
                # The reference parser omits the UTC offset of HEIC photos.
                zone = "-05:00" if name.endswith(".heic") else ""
                assert parse_posix_time(row["time"]) == pytest.approx(
                    parse_posix_time(time + zone), abs=0.5
                ), name


def test_read_frames_returns_upright_frames_for_all_samples(samples_directory):
    names, open_file = collect_local_files([samples_directory / "data/capture"])
    footage = load_footage(names, open_file)
    frame_infos = sample_frames(footage, open_file, spacing_m=50, spacing_s=5)
    frames = {frame_info.file: frame for frame_info, frame in read_frames(frame_infos, open_file)}
    assert len(frames) == 15
    # This photo is from a Samsung Gear 360.
    spherical_name = next(name for name in names if name.endswith("adobe_coords.jpg"))
    assert "360° photo" in get_file_report(footage, spherical_name).message
    portrait_names = [name for name, frame in frames.items() if frame.to_rgb(64).shape[0] > 64]
    assert sorted(name[-11:] for name in portrait_names) == ["ion-hdr.MOV", "reflect.mp4"]


def test_load_footage_uses_gopro_video_without_pose_when_gps_has_no_lock(samples_directory):
    footage = load_test_footage(
        {"v": (samples_directory / "data/capture/gopro/hero8-trimmed.mp4").read_bytes()}
    )
    assert "never had a lock" in footage.file_reports[0].message
    assert (footage.get_frame_info("v", 1).drive_s, footage.get_frame_info("v", 1).pose) == (
        1,
        None,
    )


@pytest.mark.parametrize(
    ("last_s", "north_m", "expected_status", "expected_message"),
    [
        (5, 15, "used", "GPS fixes"),
        (0, 15, "skipped", "has its own GPS"),
        (5, 24_000, "skipped", "from the camera's own GPS"),
    ],
)
def test_load_footage_prefers_log_to_embedded_gps_only_if_it_agrees_and_covers_video(
    samples_directory, last_s, north_m, expected_status, expected_message
):
    files = {"v": (samples_directory / "data/capture/gopro/hero5-trimmed.mp4").read_bytes()}
    camera_pose = load_test_footage(files).get_frame_info("v", 1).pose
    log_latitude = camera_pose.latitude + north_m / 111_000
    start_s = parse_posix_time("2017-04-17T17:31:03")
    rows = (
        f"{start_s + second},{log_latitude},{camera_pose.longitude}\n"
        for second in range(-5, last_s + 1)
    )
    footage = load_test_footage(files | {"t": "".join(["time,lat,lon\n", *rows]).encode()})
    assert footage.file_reports[1].status == expected_status
    assert expected_message in footage.file_reports[1].message
    expected_latitude = log_latitude if expected_status == "used" else camera_pose.latitude
    assert footage.get_frame_info("v", 1).pose.latitude == pytest.approx(
        expected_latitude, abs=1e-6
    )


def test_error_message_names_exiftool_when_not_installed(samples_directory, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    path = samples_directory / "data/capture/dashcam/novatek-ts.TS"
    assert "needs ExifTool 13.05" in run_track_command(path).stderr
    [report] = load_test_footage({"v": path.read_bytes()}).file_reports
    assert (report.status, "needs ExifTool" in report.message) == ("used", True)


@pytest.mark.skipif(not shutil.which("exiftool"), reason="Install ExifTool 13.05 or newer.")
def test_novatek_stream_keeps_video_times_after_cold_start(samples_directory):
    [path] = samples_directory.glob("data/capture/derived/novatek*")
    footage = load_test_footage({"v": path.read_bytes()})
    assert footage.get_frame_info("v", 5).pose is None
    assert footage.get_frame_info("v", 26).pose.latitude == pytest.approx(50, abs=1e-6)


def test_track_command_writes_output_file_without_overwriting_input(tmp_path):
    (tmp_path / "t.gpx").write_bytes(build_gpx([0]))
    assert run_track_command(tmp_path / "t.gpx", "--out", tmp_path / "t.gpx").exit_code == 1
    assert run_track_command(tmp_path / "t.gpx", "--out", tmp_path / "t.csv").exit_code == 0
    assert (tmp_path / "t.csv").read_text().splitlines() == [
        "time,latitude,longitude,video_s",
        "2026-06-15T09:00:00.000Z,60.5200000,26.9400000,",
    ]


def test_track_command_imports_no_heavy_library(samples_directory):
    video = samples_directory / "data/capture/gopro/hero5-trimmed.mp4"
    command = [sys.executable, "-X", "importtime", "-m", "roadmend", "track", video]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "av" in imports
    assert not {"scipy", "cv2", "torch", "django"} & set(imports)
