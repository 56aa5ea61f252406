import csv
import json
import subprocess
import sys

import pytest
from PIL import Image

from inspection.detection.ensemble import EnsembleConfig
from tests.support.camera_files import build_gpx, build_video


@pytest.fixture
def photos(pothole_photo, tmp_path):
    directory = tmp_path / "photos"
    directory.mkdir()
    Image.fromarray(pothole_photo[0]).save(directory / "HOLE.JPG", quality=95)
    Image.new("RGB", (640, 480), "grey").save(directory / "sound.png")
    (directory / "notes.txt").write_text("not a photo")
    return directory


def build_inspect_arguments(drive):
    camera = drive.camera
    return [
        *("inspect", drive.video, "--track", drive.track, "--camera-height", camera.height_m),
        *("--camera-pitch", camera.pitch_deg, "--camera-hfov", camera.hfov_deg),
    ]


def test_inspect_requires_start_time_for_video_without_timestamp(run_roadmend, tmp_path):
    (tmp_path / "a.mp4").write_bytes(build_video(2, created=None, fps=2))
    (tmp_path / "a.gpx").write_bytes(build_gpx(range(25)))
    arguments = ["inspect", tmp_path, "--out", tmp_path / "out.csv"]
    result = run_roadmend(*arguments)
    assert result.exit_code == 1
    assert "TIME: 2026-06-15T09:00:00Z if the video and the track began" in result.stderr
    result = run_roadmend(*arguments, "--start-time", tmp_path / "a.mp4", "2026-06-15T09:00:10Z")
    assert result.exit_code == 0
    assert "Located." in result.stderr


def test_inspect_writes_ranked_points_without_loading_torch_or_django(simulated_drive, tmp_path):
    output_path = tmp_path / "repairs.geojson"
    arguments = [*build_inspect_arguments(simulated_drive), "--out", output_path]
    command = [sys.executable, "-X", "importtime", "-m", "roadmend", *map(str, arguments)]
    result = subprocess.run(
        command, capture_output=True, text=True, check=True, env={"CUDA_VISIBLE_DEVICES": ""}
    )
    assert result.stdout == ""
    assert " openvino\n" in result.stderr
    assert " django\n" not in result.stderr
    assert " torch\n" not in result.stderr
    features = json.loads(output_path.read_text())["features"]
    assert [record["properties"]["rank"] for record in features] == [
        *range(1, len(simulated_drive.potholes) + 1)
    ]
    for feature in features:
        assert feature["geometry"]["type"] == "Point"
        assert {"score", "confidence", "area_m2", "depth_mm", "centre_offset_m"} < {
            *feature["properties"]
        }


def test_inspect_ranks_photos(run_roadmend, photos, tmp_path):
    assert run_roadmend("inspect", photos, "--out", tmp_path / "list.geojson").exit_code == 0
    features = json.loads((tmp_path / "list.geojson").read_text())["features"]
    assert features
    assert all(record["geometry"] is None for record in features)


@pytest.mark.parametrize(("threshold", "keeps_potholes"), [(0.1, True), (1, False)])
def test_inspect_skips_frames_below_screen_threshold(
    run_roadmend, simulated_drive, tmp_path, threshold, keeps_potholes
):
    run_roadmend(
        *build_inspect_arguments(simulated_drive),
        "--screen",
        threshold,
        "--out",
        tmp_path / "a.geojson",
    )
    assert bool(json.loads((tmp_path / "a.geojson").read_text())["features"]) == keeps_potholes


def test_detect_reports_only_confirmed_detections(run_roadmend, photos, pothole_photo, tmp_path):
    assert run_roadmend("detect", photos, "--out", tmp_path / "found.json").exit_code == 0
    records = json.loads((tmp_path / "found.json").read_text())
    assert {record["file"] for record in records} == {str(photos / "HOLE.JPG")}
    assert min(record["score"] for record in records) >= EnsembleConfig().alpha
    left, top, width, height = records[0]["bbox"]
    x, y = pothole_photo[1]
    assert left < x < left + width
    assert top < y < top + height
    assert len(records[0]["segmentation"][0]) >= 12


def test_screen_classifies_photos(run_roadmend, photos):
    rows = csv.DictReader(run_roadmend("screen", photos).stdout.splitlines())
    assert [row["class"] for row in rows] == ["pothole", "normal"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("inspect missing.mp4 --out a.csv", "does not exist"),
        ("inspect photos/notes.txt --out a.csv", "notes.txt|no video"),
        ("inspect photos --out a.docx", "docx"),
        ("inspect photos --out nowhere/a.csv", "nowhere"),
        ("inspect photos --camera-height -1 --out a.csv", "height"),
        ("inspect photos --camera-pitch nan --out a.csv", "not a number"),
        ("inspect photos --track photos/notes.txt --out a.csv", "notes.txt"),
        ("inspect photos --yolo photos --out a.csv", "not a model folder"),
        ("detect photos/notes.txt --out a.json", "notes.txt"),
        ("detect photos --min-confidence 2 --out a.json", "range"),
        ("detect photos --out photos/HOLE.JPG", ".json"),
        ("train yolo photos --out model", "no 'train' split"),
        ("adopt photos/notes.txt --out model", "not an Ultralytics checkpoint"),
    ],
)
def test_command_prints_one_error_line_for_invalid_input(
    run_roadmend, photos, monkeypatch, arguments, message
):
    if arguments.startswith(("train", "adopt")):
        pytest.importorskip("torch", reason="Run scripts/setup --train.")
    monkeypatch.chdir(photos.parent)
    result = run_roadmend(*arguments.split())
    assert result.exit_code != 0
    (line,) = result.stderr.splitlines()
    assert any(part in line for part in message.split("|"))
    assert not list(photos.parent.glob("a.*"))


@pytest.mark.parametrize(("command", "output_name"), [("detect", "a.json"), ("screen", "a.csv")])
def test_command_skips_unreadable_photo(run_roadmend, photos, tmp_path, command, output_name):
    (photos / "DAMAGED.JPG").write_bytes((photos / "HOLE.JPG").read_bytes()[:100])
    result = run_roadmend(command, photos, "--out", tmp_path / output_name)
    assert result.exit_code == 0
    assert "DAMAGED.JPG cannot be decoded" in result.stderr
    assert "HOLE.JPG" in (tmp_path / output_name).read_text()
