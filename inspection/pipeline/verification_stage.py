"""The verification stage: Mask R-CNN on the best views of each tracklet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from inspection.detection.detections import Candidate
from inspection.detection.detector import Detector
from inspection.detection.ensemble import EnsembleConfig, ViewScores
from inspection.pipeline.proposal_stage import FrameDetection, LoadedFrame
from inspection.pipeline.tracking_stage import TrackletBatch, WeightedTracklet
from inspection.tracking.tracker import StaticBox

MIN_CONFIDENCE_FOR_EXTRA_VIEWS = 0.1


@dataclass(frozen=True, eq=False)
class VerifiedView:
    """Both models' detections in one frame."""

    frame: LoadedFrame
    candidate: Candidate


@dataclass(frozen=True, eq=False)
class VerifiedTracklet:
    views: list[VerifiedView]
    """Sorted by descending quality score."""
    view_scores: tuple[ViewScores, ...]
    last_frame_index: int
    static_box: StaticBox | None


def _build_verified_tracklet(
    tracklet: WeightedTracklet, views: list[VerifiedView]
) -> VerifiedTracklet:
    """Scale the weights of `views`, so that they also represent the unverified detections."""
    weights = tracklet.weights[: len(views)]
    view_scores = tuple(
        ViewScores(
            view.candidate.ensemble_scores, weight / sum(weights) * tracklet.detected_fraction
        )
        for view, weight in zip(views, weights, strict=True)
    )
    return VerifiedTracklet(views, view_scores, tracklet.last_frame_index, tracklet.static_box)


def _verify_proposal_groups(
    groups: Sequence[Sequence[FrameDetection]], detector: Detector
) -> list[list[VerifiedView]]:
    """Verify all proposals in one batch, and return the results in the same groups."""
    image_detections = [(frame.rgb, detection) for group in groups for frame, detection in group]
    has_photos = any(frame.frame_info.video_s is None for group in groups for frame, _ in group)
    candidates = iter(detector.verify_proposals(image_detections, use_tta=has_photos))
    return [[VerifiedView(frame, next(candidates)) for frame, _ in group] for group in groups]


def verify_tracklets(
    batches: Iterable[TrackletBatch],
    detector: Detector,
    ensemble_config: EnsembleConfig,
    thorough: bool,
) -> Iterator[VerifiedTracklet]:
    """Verify each tracklet's best view, then its other views unless the confidence is too low.

    Most tracklets are rejected on their best view, and cost one inference.
    """
    min_confidence = 0 if thorough else MIN_CONFIDENCE_FOR_EXTRA_VIEWS
    for tracklets in batches:
        groups = [tracklet.detections for tracklet in tracklets]
        best_views = _verify_proposal_groups([group[:1] for group in groups], detector)
        extra_groups = []
        for group, (view,) in zip(groups, best_views, strict=True):
            confidence = ensemble_config.compute_confidence(view.candidate.ensemble_scores)
            extra_groups.append(group[1:] if confidence >= min_confidence else [])
        extra_views = _verify_proposal_groups(extra_groups, detector)
        for tracklet, best, extra in zip(tracklets, best_views, extra_views, strict=True):
            yield _build_verified_tracklet(tracklet, best + extra)
