import numpy as np
import pytest

from inspection.capture.frame_types import FrameInfo, FrameQuality
from inspection.geometry.camera import Camera
from inspection.geometry.ego_motion import EgoMotion
from inspection.pipeline import tracking_stage
from inspection.pipeline.proposal_stage import FrameProposals
from inspection.pipeline.segments import Segment
from inspection.sightings import FrameResult


@pytest.mark.parametrize(("next_texture", "expected_distance_m"), [((1, 0), 0), ((0, 1), 3)])
def test_estimate_motion_uses_image_motion_only_if_texture_changed(
    monkeypatch, next_texture, expected_distance_m
):
    monkeypatch.setattr(tracking_stage, "estimate_image_motion", lambda *_: EgoMotion(3, 0.3))
    previous, current = (
        FrameProposals(
            FrameResult(FrameInfo("v", time_s, time_s), FrameQuality.USABLE),
            texture=np.array(texture),
            flow_image=object(),
        )
        for time_s, texture in [(0, (1, 0)), (0.2, next_texture)]
    )
    motion = tracking_stage._estimate_motion(previous, current, Segment(Camera()))
    assert motion.distance_m == expected_distance_m
