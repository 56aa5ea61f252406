"""The measurement stage: the size, depth and coordinates of each verified tracklet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from inspection.detection.ensemble import EnsembleConfig, EnsembleScores, ViewScores
from inspection.geometry.camera import RoadPlane
from inspection.image_ops import compute_bounding_box, crop_image
from inspection.measurement.depth import estimate_depth
from inspection.measurement.parallax import ParallaxResult, measure_parallax
from inspection.measurement.shape import estimate_shape
from inspection.measurement.types import PotholeCrop, RoadImage
from inspection.pipeline.deduplication import PolygonsByFrame
from inspection.pipeline.proposal_stage import LoadedFrame
from inspection.pipeline.road_images import GapDecoder
from inspection.pipeline.sighting_builder import build_sighting
from inspection.pipeline.tracking_stage import VIEW_COUNT
from inspection.pipeline.verification_stage import VerifiedTracklet
from inspection.sightings import Sighting, View
from inspection.thumbnails import build_view
from inspection.tracking.tracker import StaticBox

MIN_STORED_CONFIDENCE = 0.1
"""Sightings below α are kept down to this value, so that α can be lowered without reprocessing."""
MIN_RELATIVE_CONFIDENCE = 0.6
"""A view is measured only if it has this fraction of its tracklet's highest confidence."""

type MeasureParallax = Callable[[Sequence[PotholeCrop], Sequence[RoadImage]], ParallaxResult | None]


@dataclass(frozen=True, eq=False)
class MeasuredTracklet:
    sighting: Sighting
    confidence: float
    last_frame_index: int
    static_box: StaticBox | None
    plane: RoadPlane
    """The road plane in the pixel coordinates of `polygons`."""
    polygons: PolygonsByFrame
    """Includes low-confidence views, which may be the only frames in common with a duplicate."""


def _crop_pothole(frame: LoadedFrame, polygon: np.ndarray) -> PotholeCrop:
    box = compute_bounding_box(polygon)
    margin = (box[2:] - box[:2]) / 2 + 4
    window = np.concatenate([box[:2] - margin, box[2:] + margin]).clip(0).astype(int)
    return PotholeCrop(
        image=crop_image(frame.rgb, window),
        origin_px=(int(window[0]), int(window[1])),
        polygon=polygon,
        plane=frame.plane,
        frame_info=frame.frame_info,
    )


def _build_full_resolution_view(frame: LoadedFrame, polygon: np.ndarray) -> View:
    """Build a view in the original frame's pixels, in which users see and correct polygons."""
    view = build_view(frame.rgb, polygon, frame.frame_info)
    scale = frame.frame_size[0] / frame.plane.width
    left, top, right, bottom = (round(side * scale) for side in view.window)
    return replace(
        view,
        frame_size=frame.frame_size,
        polygon=tuple((round(x * scale, 1), round(y * scale, 1)) for x, y in view.polygon),
        window=(left, top, right, bottom),
    )


def measure_polygons(
    frame_polygons: Sequence[tuple[LoadedFrame, np.ndarray]],
    ensemble_scores: EnsembleScores,
    view_scores: tuple[ViewScores, ...],
    model_names: str,
    measure: MeasureParallax = measure_parallax,
) -> Sighting | None:
    """Measure one pothole's `frame_polygons`, best first; return None if it has no area."""
    crops = [_crop_pothole(frame, polygon) for frame, polygon in frame_polygons]
    shape = estimate_shape(crops[0].polygon, crops[0].plane)
    if shape is None:
        return None
    file = crops[0].frame_info.file
    images_by_time = {
        image.video_s: image
        for frame, _ in frame_polygons
        if frame.frame_info.file == file
        for image in frame.road_images
    }
    parallax = measure(
        [crop for crop in crops if crop.frame_info.file == file],
        [images_by_time[video_s] for video_s in sorted(images_by_time)],
    )
    sighting = build_sighting(
        crops[0],
        shape=shape,
        depth=estimate_depth(crops),
        parallax=parallax,
        views=[_build_full_resolution_view(frame, polygon) for frame, polygon in frame_polygons],
        ensemble_scores=ensemble_scores,
        model_names=model_names,
    )
    return replace(sighting, view_scores=view_scores)


def _measure_tracklet(
    tracklet: VerifiedTracklet,
    ensemble_config: EnsembleConfig,
    model_names: str,
    gap_decoder: GapDecoder,
) -> MeasuredTracklet | None:
    """Take the confidence from all views, and measure on the best-quality views."""
    confidence = ensemble_config.combine_views(tracklet.view_scores)
    if confidence < min(MIN_STORED_CONFIDENCE, ensemble_config.alpha):
        return None
    best_scores = max(
        (view.scores for view in tracklet.view_scores), key=ensemble_config.compute_confidence
    )
    min_confidence = MIN_RELATIVE_CONFIDENCE * ensemble_config.compute_confidence(best_scores)
    detections = [
        (view.frame, view.candidate.fuse_detections(ensemble_config)) for view in tracklet.views
    ]
    selected = [
        (frame, detection.polygon)
        for frame, detection in detections
        if detection.confidence >= min_confidence
    ][:VIEW_COUNT]
    is_confirmed = confidence >= ensemble_config.alpha
    measure = gap_decoder.measure_parallax if is_confirmed else measure_parallax
    sighting = measure_polygons(selected, best_scores, tracklet.view_scores, model_names, measure)
    if sighting is None:
        return None
    return MeasuredTracklet(
        sighting=sighting,
        confidence=confidence,
        last_frame_index=tracklet.last_frame_index,
        static_box=tracklet.static_box,
        plane=tracklet.views[0].frame.plane,
        polygons={frame.frame_info: detection.polygon for frame, detection in detections},
    )


def measure_tracklets(
    tracklets: Iterable[VerifiedTracklet],
    ensemble_config: EnsembleConfig,
    model_names: str,
    gap_decoder: GapDecoder,
) -> Iterator[MeasuredTracklet]:
    """Measure each tracklet; skip those with too low a confidence or with no area."""
    for tracklet in tracklets:
        if measured := _measure_tracklet(tracklet, ensemble_config, model_names, gap_decoder):
            yield measured
