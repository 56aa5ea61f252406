"""Rendering of drives with the sample tools, and scoring of `roadmend inspect` on them."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

DRIVES_DIRECTORY = Path(tempfile.gettempdir()) / "roadmend-drives"
"""A cache of rendered drives, since rendering takes longer than inspection."""


def get_samples_directory() -> Path:
    if "ROADMEND_SAMPLES" not in os.environ:
        sys.exit("Set ROADMEND_SAMPLES to the sample data directory.")
    return Path(os.environ["ROADMEND_SAMPLES"])


def run_tool(name: str, *arguments: object) -> str:
    command = [sys.executable, get_samples_directory() / "tools" / name, *arguments]
    return subprocess.check_output(list(map(str, command)), text=True)


def render_cached_drive(options: str) -> Path:
    directory = DRIVES_DIRECTORY / options.replace("--", "").replace(" ", "-")
    if not (directory / "truth.json").exists():
        photos = get_samples_directory() / "data/potholes/handheld/test"
        run_tool("render_drive.py", photos, directory, *options.split())
    return directory


def load_ground_truth(drive: Path) -> dict[str, Any]:
    return json.loads((drive / "truth.json").read_text())


def build_inspect_command(drive: Path, *options: str) -> list[str]:
    camera = load_ground_truth(drive)["camera"]
    arguments = [
        *(Path(sys.executable).with_name("roadmend"), "inspect", drive / "drive.mp4"),
        *("--track", drive / "drive.gpx", "--camera-height", camera["height_m"]),
        *("--camera-pitch", camera["pitch_deg"], "--camera-hfov", camera["hfov_deg"]),
        *("--out", drive / "found.geojson", *options),
    ]
    return list(map(str, arguments))


def score_drive(drive: Path, radius_m: float = 2) -> dict[str, float]:
    """Score the output of the latest `roadmend inspect` run on `drive`."""
    arguments = drive / "truth.json", drive / "found.geojson", "--radius", radius_m
    return json.loads(run_tool("score_drive.py", *arguments))
