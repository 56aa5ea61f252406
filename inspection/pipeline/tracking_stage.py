"""The tracking stage: associate a segment's proposals across frames, using ego-motion."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from inspection.capture.frame_types import FrameQuality
from inspection.geometry.ego_motion import (
    EgoMotion,
    estimate_ego_motion,
    estimate_image_motion,
    is_texture_unchanged,
)
from inspection.pipeline.proposal_stage import FrameDetection, FrameProposals
from inspection.pipeline.segments import Segment
from inspection.sightings import FrameResult
from inspection.tracking.tracker import StaticBox, Tracker, Tracklet
from inspection.tracking.view_weighting import SearchedFrame, compute_view_weights

VIEW_COUNT = 3
THOROUGH_VIEW_COUNT = 10


@dataclass(frozen=True, eq=False)
class WeightedTracklet:
    """A finished tracklet's best views, and their weights in its confidence."""

    detections: list[FrameDetection]
    """Sorted by descending quality score."""
    weights: list[float]
    detected_fraction: float
    """The weight of all its detections, as a fraction of that of its detections and misses."""
    last_frame_index: int
    static_box: StaticBox | None


type TrackletBatch = list[WeightedTracklet]


def _estimate_motion(
    previous: FrameProposals, current: FrameProposals, segment: Segment
) -> EgoMotion | None:
    # Test the texture first: during a stop, the only optical flow is that of other traffic.
    is_stationary = is_texture_unchanged(previous.texture, current.texture)
    if (
        not is_stationary
        and previous.flow_image
        and current.flow_image
        and (
            motion := estimate_image_motion(
                previous.flow_image, current.flow_image, segment.hand_held
            )
        )
    ):
        return motion
    return estimate_ego_motion(
        previous.frame_result.frame_info,
        current.frame_result.frame_info,
        is_stationary=is_stationary,
        use_gps=segment.tracks_by_gps,
        hand_held=segment.hand_held,
    )


class SegmentTracker:
    """A tracker that reports its segment's tracklets, and the frame results that it owns."""

    def __init__(self, segment: Segment) -> None:
        view_count = THOROUGH_VIEW_COUNT if segment.thorough else VIEW_COUNT
        self.frame_results: list[FrameResult] = []
        self._segment = segment
        self._searched_frames: list[SearchedFrame] = []
        self._tracker = Tracker[FrameDetection](segment.camera, view_count, segment.hand_held)

    def track_proposals(
        self, proposals: Iterable[FrameProposals], on_frame: Callable[[], object]
    ) -> Iterator[TrackletBatch]:
        """Yield the tracklets that finish at each frame, then those still active at the end.

        Tracklets in the context frames are included, since they may duplicate an owned one.
        """
        previous = None
        for index, current in enumerate(proposals):
            motion = _estimate_motion(previous, current, self._segment) if previous else None
            self._searched_frames.append(
                SearchedFrame(
                    motion=motion,
                    roi=None if self._segment.searches_full_frame else current.roi,
                    is_usable=current.frame_result.quality == FrameQuality.USABLE,
                    footprints=[observation.footprint for observation in current.observations],
                )
            )
            finished = self._tracker.update_tracklets(index, motion, current.observations)
            yield list(map(self._weight_tracklet, finished))
            if self._segment.is_owned_index(index):
                self.frame_results.append(current.frame_result)
            previous = current
            on_frame()
        yield list(map(self._weight_tracklet, self._tracker.flush_tracklets()))

    def is_static(self, box: StaticBox | None) -> bool:
        """Return whether `box` is a camera-fixed artifact. Call this after the last frame."""
        return self._tracker.is_static_artifact(box)

    def _weight_tracklet(self, tracklet: Tracklet[FrameDetection]) -> WeightedTracklet:
        weights, miss_weight = compute_view_weights(
            tracklet.footprints_by_frame, self._searched_frames, self._segment.camera
        )
        detected_weight = sum(weights.values())
        return WeightedTracklet(
            detections=[observation.payload for observation in tracklet.best_observations],
            weights=[weights[index] for index in tracklet.best_observations_by_frame],
            detected_fraction=detected_weight / (detected_weight + miss_weight),
            last_frame_index=tracklet.last_frame_index,
            static_box=tracklet.static_box,
        )
