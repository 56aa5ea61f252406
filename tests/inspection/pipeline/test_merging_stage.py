"""The stages after proposal generation, on real frames with scripted detections."""

from dataclasses import replace

import numpy as np
import pytest

from inspection.capture.file_io import collect_local_files
from inspection.capture.footage import load_footage
from inspection.capture.frame_sampling import sample_frames
from inspection.detection.detections import Candidate, Detection
from inspection.detection.ensemble import EnsembleConfig, EnsembleScores
from inspection.image_ops import compute_bounding_box, get_box_corners
from inspection.pipeline import runner
from inspection.pipeline.proposal_stage import _build_observation, generate_proposals
from inspection.pipeline.segments import Segment

FRAME_COUNT = 5
LEFT_HALF, RIGHT_HALF, WHOLE = (-0.6, -0.02), (0.02, 0.6), (-0.6, 0.6)


class ScriptedDetector:
    """A detector with no proposals of its own, whose Mask R-CNN agrees with every proposal."""

    name = "scripted"

    @property
    def yolo(self):
        return self

    def detect_batch(self, images, *_):
        return [[] for _ in images]

    def is_accepted_by_classifier(self, image):
        return True

    def verify_proposals(self, image_detections, use_tta):
        return [
            Candidate(detection, detection, EnsembleScores(*[detection.confidence] * 2, 1, 0, 0))
            for _, detection in image_detections
        ]


@pytest.fixture
def run_script(simulated_drive, monkeypatch):
    """Process detections, given as (left and right in meters, confidence, frame indices)."""
    names, open_file = collect_local_files([simulated_drive.video, simulated_drive.track])
    frame_infos = sample_frames(load_footage(names, open_file), open_file, spacing_m=1, spacing_s=1)
    segment = Segment(simulated_drive.camera, frame_infos=tuple(frame_infos[:FRAME_COUNT]))
    empty_proposals = list(generate_proposals(segment, open_file, ScriptedDetector()))

    def build_observation(frame, sides_m, confidence):
        near_m = 7 - (frame.frame_info.pose.odometer_m - frame_infos[0].pose.odometer_m)
        road_box = np.array([sides_m[0], near_m, sides_m[1], near_m + 0.5])
        polygon = frame.plane.to_pixels(get_box_corners(road_box))
        detection = Detection(confidence, compute_bounding_box(polygon), polygon)
        return _build_observation(frame, detection, False)

    def process_script(script, boundary_index=0):
        proposals = [
            replace(
                empty,
                observations=tuple(
                    build_observation(empty.frame, sides_m, confidence)
                    for sides_m, confidence, indices in script
                    if index in indices
                ),
            )
            for index, empty in enumerate(empty_proposals)
        ]
        monkeypatch.setattr(runner, "generate_proposals", lambda *_: proposals)
        return [
            sighting
            for start, end in [(0, boundary_index), (boundary_index, FRAME_COUNT)]
            for sighting in runner.process_segment(
                replace(segment, owned_start_index=start, owned_end_index=end),
                open_file,
                ScriptedDetector(),
                EnsembleConfig(),
            ).sightings
        ]

    return process_script


def test_process_segment_lowers_confidence_of_detection_that_does_not_recur(run_script):
    [persistent] = run_script([(WHOLE, 0.5, range(FRAME_COUNT))])
    [transient] = run_script([(WHOLE, 0.5, [1])])
    assert persistent.compute_confidence(EnsembleConfig()) == pytest.approx(0.5)
    assert transient.compute_confidence(EnsembleConfig()) < 0.3
    assert transient.ensemble_scores.yolo_confidence == 0.5


def test_process_segment_reports_overlapping_tracklets_once_for_any_boundary(run_script):
    script = [(WHOLE, 0.8, [0, 1, 2]), ((-0.6, -0.3), 0.5, [0, 1])]
    for boundary_index in range(FRAME_COUNT):
        [sighting] = run_script(script, boundary_index)
        assert sighting.shape.area_m2 == pytest.approx(0.6, rel=0.1)


def test_process_segment_measures_union_of_adjacent_parts_for_any_boundary(run_script):
    script = [(LEFT_HALF, 0.8, [0, 1, 2]), (RIGHT_HALF, 0.6, [0, 1])]
    for boundary_index in range(FRAME_COUNT):
        [sighting] = run_script(script, boundary_index)
        assert sighting.shape.area_m2 == pytest.approx(0.6, rel=0.1)
        assert sighting.shape.right_m == pytest.approx(0, abs=0.05)
