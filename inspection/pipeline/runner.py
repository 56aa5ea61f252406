"""The pipeline's stages in order. The command line and the workers both call `process_segment`."""

from collections.abc import Callable
from pathlib import Path

from inspection.capture.frame_types import OpenFile
from inspection.detection.detector import Detector
from inspection.detection.ensemble import EnsembleConfig
from inspection.pipeline.measurement_stage import measure_tracklets
from inspection.pipeline.merging_stage import merge_tracklets
from inspection.pipeline.proposal_stage import generate_proposals
from inspection.pipeline.road_images import GapDecoder
from inspection.pipeline.segments import Segment
from inspection.pipeline.stereo_stage import process_stereo_frames
from inspection.pipeline.tracking_stage import SegmentTracker
from inspection.pipeline.verification_stage import verify_tracklets
from inspection.sightings import SegmentResult
from inspection.stereo.segmentation import load_segmenter


def process_segment(
    segment: Segment,
    open_file: OpenFile,
    detector: Detector,
    ensemble_config: EnsembleConfig,
    on_frame: Callable[[], object] = lambda: None,
    stereo_model: str | Path | None = None,
) -> SegmentResult:
    """Detect, track, verify, measure and deduplicate the potholes in `segment`.

    `on_frame` is called after each frame, and may raise to cancel. The stages up to measurement
    are lazy, so a decoded frame stays in memory only while a tracklet refers to it.
    """
    if segment.frame_infos[0].depth_source:
        segmenter = load_segmenter(stereo_model)
        return process_stereo_frames(
            segment.frame_infos, open_file, segment.camera, segmenter, on_frame
        )

    tracker = SegmentTracker(segment)
    proposals = generate_proposals(segment, open_file, detector)
    tracklet_batches = tracker.track_proposals(proposals, on_frame)
    verified = verify_tracklets(tracklet_batches, detector, ensemble_config, segment.thorough)
    gap_decoder = GapDecoder(segment, open_file)
    measured = list(measure_tracklets(verified, ensemble_config, detector.name, gap_decoder))
    on_road = [tracklet for tracklet in measured if not tracker.is_static(tracklet.static_box)]
    sightings = tuple(merge_tracklets(on_road, segment, open_file))
    return SegmentResult(sightings, tuple(tracker.frame_results))
