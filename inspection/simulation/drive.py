"""A short simulated survey: video, GPS track, camera and ground truth."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

import av
import cv2
import numpy as np
from gpxpy.gpx import GPX, GPXTrack, GPXTrackPoint, GPXTrackSegment

from inspection.capture.frame_types import FrameInfo, Pose
from inspection.geometry.calibration import LaneLayout, apply_lane_layout
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.geodesy import offset_to_coordinates
from inspection.measurement.sun_position import compute_sun_position
from inspection.serialization import Key, serializable, to_dict
from inspection.simulation.height_field import FillType, generate_height_field
from inspection.simulation.lighting import Lighting, LitHeightField
from inspection.simulation.rendering import Renderer, SimulatedPothole
from inspection.simulation.road import LANE_WIDTH_M, generate_road

START_POSE = Pose(60.5342, 26.9411, heading_deg=110)
STARTED_AT = datetime(2026, 5, 12, 7, 30, tzinfo=UTC)
CAMERA = apply_lane_layout(Camera(1.5, 16, 75, calibrated=True), LaneLayout(LANE_WIDTH_M))
SPEED_M_S = 7.0
POTHOLE_GAP_RANGE_M = (9.0, 14.0)
WATERMARK_TEXT = "SIMULATED DRIVE"


@serializable
@dataclass(frozen=True)
class GroundTruthPothole:
    latitude: Annotated[float, Key("latitude")]
    longitude: Annotated[float, Key("longitude")]
    area_m2: Annotated[float, Key("area_m2")]
    depth_mm: Annotated[float, Key("depth_mm")]


@dataclass(frozen=True)
class SimulatedDrive:
    video: Path
    track: Path
    camera: Camera
    potholes: tuple[GroundTruthPothole, ...]


def render_drive(
    output_directory: Path, *, seed: int = 1, duration_s: int = 12, width: int = 1280, fps: int = 15
) -> SimulatedDrive:
    """Write simulated-drive.mp4, .gpx and .json (camera and ground truth) to `output_directory`."""
    rng = np.random.default_rng(seed)
    road = generate_road(rng)
    simulated_potholes = list(_generate_potholes(rng, duration_s * SPEED_M_S))
    potholes = tuple(
        GroundTruthPothole(
            latitude=coordinates.latitude,
            longitude=coordinates.longitude,
            area_m2=pothole.lit_height_field.height_field.area_m2,
            depth_mm=pothole.lit_height_field.height_field.depth_mm,
        )
        for pothole in simulated_potholes
        for coordinates in [offset_to_coordinates(START_POSE, *pothole.position_m)]
    )
    output_directory.mkdir(parents=True, exist_ok=True)
    stem = output_directory / "simulated-drive"
    drive = SimulatedDrive(stem.with_suffix(".mp4"), stem.with_suffix(".gpx"), CAMERA, potholes)

    height = width * 9 // 32 * 2
    renderer = Renderer(RoadPlane(CAMERA, width, height), (0, 0, width, height))
    with av.open(drive.video, "w", options={"movflags": "faststart"}) as video:
        video.metadata.update(creation_time=STARTED_AT.isoformat(), title=WATERMARK_TEXT)
        options = {"preset": "superfast", "crf": "22", "g": str(fps)}
        stream = video.add_stream("libx264", rate=fps, options=options)
        stream.cctx.width, stream.cctx.height = width, height
        for index in range(duration_s * fps):
            image = renderer.render_image(road, simulated_potholes, (0.0, SPEED_M_S * index / fps))
            corner, font = (width // 60, width // 30), cv2.FONT_HERSHEY_SIMPLEX
            cv2.putText(
                image, WATERMARK_TEXT, corner, font, width / 1400, (40, 40, 40), 2, cv2.LINE_AA
            )
            video.mux(stream.encode(av.VideoFrame.from_ndarray(image, format="rgb24")))
        video.mux(stream.encode())

    drive.track.write_text(_build_gpx(duration_s), encoding="utf-8")
    ground_truth = {
        "simulated": True,
        "camera": to_dict(CAMERA),
        "potholes": list(map(to_dict, potholes)),
    }
    stem.with_suffix(".json").write_text(json.dumps(ground_truth, indent=1), encoding="utf-8")
    return drive


def _generate_potholes(rng: np.random.Generator, length_m: float) -> Iterator[SimulatedPothole]:
    sun = compute_sun_position(FrameInfo("", taken_at=STARTED_AT, pose=START_POSE))
    assert sun is not None
    along_m = POTHOLE_GAP_RANGE_M[0]
    while along_m < length_m:
        fill = FillType.DARK if rng.random() < 0.3 else FillType.GRAVEL
        height_field = generate_height_field(
            rng, rng.uniform(0.45, 0.95), rng.uniform(25, 90), fill
        )
        yield SimulatedPothole(
            LitHeightField(height_field, Lighting(sun)), (rng.uniform(-1.2, 1.0), along_m)
        )
        along_m += rng.uniform(*POTHOLE_GAP_RANGE_M)


def _build_gpx(duration_s: int) -> str:
    points = [
        GPXTrackPoint(
            *offset_to_coordinates(START_POSE, 0, SPEED_M_S * time_s).to_lat_lon(),
            time=STARTED_AT + timedelta(seconds=time_s),
        )
        for time_s in range(-2, duration_s + 3)
    ]
    gpx, track = GPX(), GPXTrack(name=WATERMARK_TEXT)
    gpx.creator = "Roadmend"
    track.segments.append(GPXTrackSegment(points))
    gpx.tracks.append(track)
    return gpx.to_xml()
