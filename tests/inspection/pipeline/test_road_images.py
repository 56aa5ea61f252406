from dataclasses import replace

import av
import numpy as np
import pytest

from inspection.capture.frame_reader import read_frames
from inspection.capture.frame_types import FrameInfo
from inspection.detection.ensemble import EnsembleScores
from inspection.geometry.camera import Camera, RoadPlane
from inspection.measurement.sun_position import SunPosition
from inspection.pipeline.measurement_stage import measure_polygons
from inspection.pipeline.proposal_stage import load_frame
from inspection.pipeline.road_images import GapDecoder
from inspection.pipeline.segments import Segment
from inspection.simulation.height_field import generate_height_field
from inspection.simulation.lighting import Lighting, LitHeightField
from inspection.simulation.rendering import Renderer, SimulatedPothole
from inspection.simulation.road import generate_road

PLANE = RoadPlane(Camera(1.4, 30, 60, calibrated=True), 640, 360)
STEP_M = 0.4
FRAME_INFOS = (FrameInfo("drive.mp4", 0.0), FrameInfo("drive.mp4", 0.2))
SEGMENT = Segment(PLANE.camera, frame_infos=FRAME_INFOS)


@pytest.fixture(scope="module")
def drive():
    """Return seven frames that approach a pothole 50 mm deep, and its polygon in the last."""
    rng = np.random.default_rng(0)
    road, height_field = generate_road(rng), generate_height_field(rng, 0.5, 50)
    pothole = SimulatedPothole(
        LitHeightField(height_field, Lighting(SunPosition(50, 90))), (0, 4.8)
    )
    renderer = Renderer(PLANE, (0, 0, PLANE.width, PLANE.height))
    images = [renderer.render_image(road, [pothole], (0, STEP_M * index)) for index in range(7)]
    return images, PLANE.to_pixels(height_field.rim_m + np.array([0, 4.8 - 6 * STEP_M]))


def load_last_frame(directory, images, gop_length, pixel_format="yuv420p"):
    with av.open(directory / "drive.mp4", "w") as video:
        options = {"qp": "18", "g": str(gop_length), "bf": "0", "sc_threshold": "0"}
        stream = video.add_stream("libx264", rate=30, options=options | {"preset": "veryfast"})
        stream.cctx.width, stream.cctx.height = PLANE.width, PLANE.height
        stream.cctx.pix_fmt = pixel_format
        for image in images:
            video.mux(stream.encode(av.VideoFrame.from_ndarray(image, format="rgb24")))
        video.mux(stream.encode())

    def open_file(name):
        return (directory / name).open("rb")

    _, (frame_info, frame) = read_frames(FRAME_INFOS, open_file, keep_preceding=True)
    return load_frame(frame_info, frame, SEGMENT), open_file


def measure_frame(frame, polygon, *measure):
    return measure_polygons([(frame, polygon)], EnsembleScores(1, 1, 1, 0, 0), (), "", *measure)


@pytest.mark.parametrize("pixel_format", ["yuv420p", "yuv420p10le"])
def test_measure_polygons_uses_frames_that_are_already_decoded(tmp_path, drive, pixel_format):
    images, polygon = drive
    frame, _ = load_last_frame(tmp_path, images, 30, pixel_format)
    assert [round(30 * image.video_s) for image in frame.road_images] == [1, 2, 3, 4, 5, 6]
    sighting = measure_frame(frame, polygon)
    assert sighting.depth.method == "parallax"
    assert sighting.depth.estimate_mm == pytest.approx(50, abs=8)
    assert (
        sighting.shadow_depth_mm
        == measure_frame(replace(frame, road_images=()), polygon).depth.estimate_mm
    )


def test_gap_decoder_decodes_skipped_frames_until_budget_is_spent(tmp_path, drive):
    images, polygon = drive
    frame, open_file = load_last_frame(tmp_path, images, 6)
    assert len(frame.road_images) == 1
    measure = GapDecoder(SEGMENT, open_file).measure_parallax
    first, second = (measure_frame(frame, polygon, measure).depth for _ in range(2))
    assert first.method == "parallax"
    assert first.estimate_mm == pytest.approx(50, abs=8)
    assert second.method != "parallax"
