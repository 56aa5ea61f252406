"""The stereo stages in order: rectify, match, transform, segment, measure."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import cv2
import numpy as np

from inspection.capture.frame_types import DepthSource, FrameInfo, FrameQuality, OpenFile
from inspection.capture.stereo.loader import (
    CorruptImageError,
    RectifiedPair,
    StereoView,
    SwappedPairError,
    load_stereo_view,
)
from inspection.detection.ensemble import EnsembleScores
from inspection.errors import InputError
from inspection.geometry.camera import Camera, RoadPlane
from inspection.measurement.shape import measure_shape
from inspection.measurement.types import PotholeCrop
from inspection.pipeline.sighting_builder import build_sighting
from inspection.sightings import FrameResult, SegmentResult, Sighting
from inspection.stereo.depth_map_rendering import render_depth_map
from inspection.stereo.matching import compute_disparity
from inspection.stereo.measurement import Depression, add_enclosed_gaps, measure_depression
from inspection.stereo.road_surface import RoadSurface, fit_road_surface
from inspection.stereo.segmentation import Segmenter, extract_contours, rasterize_contours
from inspection.thumbnails import build_view

MIN_AREA_M2 = 0.002
MAX_PAPER_DEPTH_PITCH_DEG = 75
"""The paper's depth formula contains tan(pitch), which diverges for a downward-facing rig."""


def process_stereo_frames(
    frame_infos: Iterable[FrameInfo],
    open_file: OpenFile,
    camera: Camera,
    segmenter: Segmenter,
    on_frame: Callable[[], object] = lambda: None,
) -> SegmentResult:
    """Detect and measure the potholes in stereo frames.

    Only `camera.road_center_m` is used: height and angles are estimated from each pair.
    """
    sightings: list[Sighting] = []
    frame_results = []
    for frame_info in frame_infos:
        assert frame_info.depth_source
        quality, frame_sightings = _process_stereo_frame(
            frame_info, frame_info.depth_source, open_file, camera, segmenter
        )
        sightings += frame_sightings
        frame_results.append(FrameResult(frame_info, quality))
        on_frame()
    return SegmentResult(tuple(sightings), tuple(frame_results))


def _process_stereo_frame(
    frame_info: FrameInfo,
    depth_source: DepthSource,
    open_file: OpenFile,
    camera: Camera,
    segmenter: Segmenter,
) -> tuple[FrameQuality, list[Sighting]]:
    try:
        view = load_stereo_view(frame_info.file, depth_source, open_file)
    except InputError as error:
        quality_by_error = {
            SwappedPairError: FrameQuality.SWAPPED,
            CorruptImageError: FrameQuality.CORRUPT,
        }
        return quality_by_error.get(type(error), FrameQuality.MISMATCHED), []
    source, rectifier = view.source, view.rectifier
    disparity = (
        compute_disparity(source, rectifier, view.baseline_m)
        if isinstance(source, RectifiedPair)
        else source
    )
    road = fit_road_surface(disparity, rectifier.focal_px, view.baseline_m)
    if road is None:
        return FrameQuality.NO_ROAD, []
    plane = RoadPlane(replace(road.camera, road_center_m=camera.road_center_m), *rectifier.size)
    probability = segmenter(view.rgb, road.to_grayscale(segmenter.source))
    sightings = (
        _build_stereo_sighting(frame_info, view, plane, depression, confidence, segmenter.name)
        for depression, confidence in _iter_depressions(road, plane, probability)
    )
    return FrameQuality.USABLE, [sighting for sighting in sightings if sighting]


def _iter_depressions(
    road: RoadSurface, plane: RoadPlane, probability: np.ndarray
) -> Iterator[tuple[Depression, float]]:
    predicted_mask = rasterize_contours(extract_contours(probability), probability.shape)
    contours = extract_contours(add_enclosed_gaps(predicted_mask, np.isnan(road.disparity)))
    all_potholes_mask = rasterize_contours(contours, predicted_mask.shape)
    for contour in contours:
        seed_mask = rasterize_contours([contour], predicted_mask.shape)
        depression = measure_depression(road, plane, seed_mask, all_potholes_mask)
        if depression and depression.is_pothole:
            yield depression, float(probability[seed_mask & predicted_mask].mean())


def _build_stereo_sighting(
    frame_info: FrameInfo,
    view: StereoView,
    plane: RoadPlane,
    depression: Depression,
    confidence: float,
    model_name: str,
) -> Sighting | None:
    polygon = cv2.approxPolyDP(depression.polygon.astype(np.float32), 0.7, True)[:, 0].astype(float)
    shape, depth = measure_shape(polygon, plane), depression.depth
    if shape is None or shape.area_m2 < MIN_AREA_M2:
        return None
    sighting = build_sighting(
        PotholeCrop(view.rgb, (0, 0), polygon, plane, frame_info),
        shape=replace(shape, approximate=depression.is_truncated),
        depth=depth,
        views=[
            build_view(view.photo.to_rgb(), view.rectifier.to_frame_pixels(polygon), frame_info)
        ],
        ensemble_scores=EnsembleScores(0, 0, 0, 0, 0, stereo_confidence=confidence),
        model_names=model_name,
        depth_map_png=(
            render_depth_map(depression.depth_map_m, depression.cell_size_m, depth.estimate_mm)
            if depth
            else None
        ),
    )
    if plane.camera.pitch_deg >= MAX_PAPER_DEPTH_PITCH_DEG:
        return replace(sighting, paper_depth_mm=0.0)
    return sighting
