"""The merging stage: one sighting for each pothole that a segment owns."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import shapely

from inspection.capture.frame_reader import read_frames
from inspection.capture.frame_types import OpenFile
from inspection.measurement.shape import extract_largest_polygon
from inspection.pipeline.deduplication import group_tracklets
from inspection.pipeline.measurement_stage import MeasuredTracklet, measure_polygons
from inspection.pipeline.proposal_stage import load_frame
from inspection.pipeline.segments import Segment
from inspection.pipeline.tracking_stage import VIEW_COUNT
from inspection.sightings import Sighting


def join_polygons(polygons: Sequence[np.ndarray]) -> np.ndarray:
    """Return the vertices of the union of `polygons`, with the gaps between them filled."""
    parts = [part for vertices in polygons if (part := extract_largest_polygon(vertices))]
    if not parts:
        return polygons[0]
    bridges = []
    for first, second in combinations(parts, 2):
        if not first.intersects(second):
            radius_px = 1.5 * first.distance(second) + 1
            facing_edges = (first & second.buffer(radius_px)) | (second & first.buffer(radius_px))
            bridges.append(facing_edges.convex_hull)
    union = shapely.union_all(parts + bridges)
    largest = max(shapely.get_parts(union), key=lambda polygon: polygon.area)
    return shapely.get_coordinates(largest.exterior)[:-1]


def _merge_parts(
    parts: Sequence[MeasuredTracklet], segment: Segment, open_file: OpenFile
) -> Sighting:
    """Measure the union of `parts` in the frames that show the most; keep the first's scores.

    The frames are decoded again, which is rare, so that the earlier stages need not keep them.
    """
    first = parts[0].sighting
    polygons_by_frame = {
        frame_info: [part.polygons[frame_info] for part in parts if frame_info in part.polygons]
        for frame_info in parts[0].polygons
    }
    max_part_count = max(map(len, polygons_by_frame.values()))
    best_frame_infos = [
        frame_info
        for frame_info, polygons in polygons_by_frame.items()
        if len(polygons) == max_part_count
    ][:VIEW_COUNT]
    ordered_frame_infos = sorted(best_frame_infos, key=segment.frame_infos.index)
    frames = dict(read_frames(ordered_frame_infos, open_file, keep_preceding=True))
    frame_polygons = [
        (load_frame(frame_info, frame, segment), join_polygons(polygons_by_frame[frame_info]))
        for frame_info in best_frame_infos
        if (frame := frames[frame_info])
    ]
    if not frame_polygons:
        return first
    merged = measure_polygons(
        frame_polygons, first.ensemble_scores, first.view_scores, first.model_names
    )
    return merged or first


def merge_tracklets(
    tracklets: Sequence[MeasuredTracklet], segment: Segment, open_file: OpenFile
) -> Iterator[Sighting]:
    """Yield a sighting for each group of `tracklets` whose last frame `segment` owns.

    Adjacent segments both see a group at their boundary, so exactly one of them reports it.
    """
    groups = group_tracklets(
        [tracklet.polygons for tracklet in tracklets],
        [tracklet.confidence for tracklet in tracklets],
        [tracklet.plane for tracklet in tracklets],
    )
    for group in groups:
        indices = group.part_indices + group.duplicate_indices
        if segment.is_owned_index(max(tracklets[index].last_frame_index for index in indices)):
            parts = [tracklets[index] for index in group.part_indices]
            yield _merge_parts(parts, segment, open_file) if parts[1:] else parts[0].sighting
