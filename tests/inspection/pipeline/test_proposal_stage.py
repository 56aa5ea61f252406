from types import SimpleNamespace

import numpy as np
import pytest

from inspection.capture.frame_types import FrameInfo, FrameQuality
from inspection.geometry.camera import Camera
from inspection.geometry.self_calibration import MountSource
from inspection.pipeline.proposal_stage import _preprocess_frame
from inspection.pipeline.segments import Segment


@pytest.mark.parametrize(
    ("mount_source", "hood_line", "expected_occluded"),
    [
        (MountSource.UNKNOWN, 0.5, True),
        (MountSource.UNKNOWN, 0.65, True),
        (MountSource.UNKNOWN, 0.85, False),
        (MountSource.GIVEN, 0.65, False),
    ],
)
def test_preprocess_frame_tests_near_road_at_zero_pitch_if_mount_unknown(
    mount_source, hood_line, expected_occluded
):
    rgb = np.zeros((720, 1280, 3), np.uint8)
    frame = SimpleNamespace(width=1280, height=720, to_rgb=lambda _width: rgb)
    segment = Segment(Camera(hood_line=hood_line), mount_source=mount_source)
    quality = _preprocess_frame(FrameInfo("v", 0, 0), frame, segment).frame_result.quality
    assert (quality is FrameQuality.NO_NEAR_ROAD) == expected_occluded
