"""Build the road sections that a survey's frames imaged, and match them to a road network."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, pairwise
from typing import Annotated, NamedTuple

import numpy as np
import shapely

from inspection.capture.frame_types import FrameQuality, Pose
from inspection.geometry.crs import LocalProjection
from inspection.geometry.geodesy import LonLatArray, offset_to_coordinates
from inspection.roads.network import RoadNetwork, build_points
from inspection.serialization import Key, serializable
from inspection.sightings import FrameResult
from inspection.wgs84 import WGS84_GEOD

NOT_IMAGED = "not pictured"
"""Quality of a section that lies between the footprints of two consecutive frames."""
JOIN_TOLERANCE_M = 0.5
# Beyond either limit, the vehicle's path between two frames is unknown.
MAX_GAP_M = 60.0
MAX_GAP_S = 30.0
DEFAULT_VIEW_RANGE_M = (3.0, 8.0)
MIN_HEADING_COSINE = 0.6
"""Minimum cosine between the heading and a road, so that a crossed road is not surveyed."""
MIN_UNMATCHED_LENGTH_M = 30.0

type TracePoint = tuple[float, float, float]
"""Longitude, latitude and POSIX time."""


@serializable
@dataclass(frozen=True)
class SurveyedSection:
    quality: Annotated[str, Key("condition")]
    """A `FrameQuality` value, or `NOT_IMAGED`."""
    points: Annotated[list[TracePoint], Key("points")]

    @property
    def is_usable(self) -> bool:
        return self.quality == FrameQuality.USABLE


@serializable
@dataclass(frozen=True)
class MatchedTrace:
    """Sections matched to a network. Each entry starts with (POSIX time, is_usable)."""

    spans: Annotated[list[tuple[float, bool, float, float]], Key("spans")]
    """Matched intervals, each ending with its start and end chainage."""
    unmatched: Annotated[list[tuple[float, bool, list[list[float]]]], Key("loose")]
    """Polylines of (longitude, latitude) that match no road."""


@dataclass(frozen=True)
class _FrameFootprint:
    frame_result: FrameResult
    near: TracePoint
    far: TracePoint
    length_m: float


def _compute_distance_m(start: TracePoint, end: TracePoint) -> float:
    return float(WGS84_GEOD.inv(*start[:2], *end[:2])[2])


def _build_trace_point(pose: Pose, ahead_m: float, time: float) -> TracePoint:
    coordinates = offset_to_coordinates(pose, 0, ahead_m)
    return round(coordinates.longitude, 7), round(coordinates.latitude, 7), time


def _iter_frame_footprints(
    frame_results: Sequence[FrameResult], fallback_datetime: datetime
) -> Iterator[_FrameFootprint]:
    """Yield each frame's footprint, skipping photos (no range) and frames without a heading."""
    for frame_result in frame_results:
        frame_info = frame_result.frame_info
        pose = frame_info.pose
        if pose is None or pose.heading_deg is None or frame_info.video_s is None:
            continue
        if frame_result.road_range_m is None and frame_result.quality == FrameQuality.USABLE:
            continue
        near_m, far_m = frame_result.road_range_m or DEFAULT_VIEW_RANGE_M
        time = round((frame_info.taken_at or fallback_datetime).timestamp(), 1)
        yield _FrameFootprint(
            frame_result=frame_result,
            near=_build_trace_point(pose, near_m, time),
            far=_build_trace_point(pose, far_m, time),
            length_m=far_m - near_m,
        )


def build_surveyed_sections(
    frame_results: Sequence[FrameResult], fallback_datetime: datetime
) -> list[SurveyedSection]:
    """Join the footprints of `frame_results`, which are in drive order, into sections.

    `fallback_datetime` is used for a frame that has no timestamp.
    """
    sections: list[SurveyedSection] = []
    previous: _FrameFootprint | None = None
    for footprint in _iter_frame_footprints(frame_results, fallback_datetime):
        quality = str(footprint.frame_result.quality)
        step_m = _compute_distance_m(previous.near, footprint.near) if previous else np.inf
        if (
            previous
            and step_m <= previous.length_m + JOIN_TOLERANCE_M
            and sections[-1].quality == quality
        ):
            sections[-1].points[-1:] = [footprint.near, footprint.far]
        else:
            is_consecutive = previous and 0 <= footprint.near[2] - previous.near[2] <= MAX_GAP_S
            if (
                previous
                and is_consecutive
                and previous.length_m + JOIN_TOLERANCE_M < step_m <= MAX_GAP_M
            ):
                sections.append(SurveyedSection(NOT_IMAGED, [previous.far, footprint.near]))
            sections.append(SurveyedSection(quality, [footprint.near, footprint.far]))
        previous = footprint
    return sections


def _merge_spans(
    spans: list[tuple[float, bool, float, float]],
) -> list[tuple[float, bool, float, float]]:
    merged: list[tuple[float, bool, float, float]] = []
    for time, is_usable, from_m, to_m in sorted(spans, key=lambda span: span[1:]):
        if merged and merged[-1][1] == is_usable and from_m <= merged[-1][3] + JOIN_TOLERANCE_M:
            previous = merged.pop()
            time, from_m, to_m = max(time, previous[0]), previous[2], max(to_m, previous[3])
        merged.append((time, is_usable, from_m, to_m))
    return merged


class Step(NamedTuple):
    """The line segment between two consecutive points of a section."""

    section: SurveyedSection
    start: TracePoint
    end: TracePoint


def list_steps(sections: Sequence[SurveyedSection]) -> list[Step]:
    """List the steps of `sections`, except those of zero length, which have no heading."""
    steps = (Step(section, *pair) for section in sections for pair in pairwise(section.points))
    return [step for step in steps if step.start[:2] != step.end[:2]]


def get_endpoints(steps: Sequence[Step]) -> tuple[LonLatArray, LonLatArray]:
    starts = np.array([step.start[:2] for step in steps])
    ends = np.array([step.end[:2] for step in steps])
    return LonLatArray(starts), LonLatArray(ends)


def _build_unmatched_line(steps: Sequence[Step]) -> tuple[float, bool, list[list[float]]]:
    line = shapely.LineString([steps[0].start[:2], *(step.end[:2] for step in steps)])
    points = shapely.get_coordinates(line.simplify(5e-6)).tolist()
    return steps[-1].end[2], steps[0].section.is_usable, points


def match_to_network(
    sections: Sequence[SurveyedSection], network: RoadNetwork | None
) -> MatchedTrace:
    """Split `sections` into chainage spans on `network` and polylines that match no road."""
    if not (steps := list_steps(sections)):
        return MatchedTrace([], [])
    starts, ends = get_endpoints(steps)
    projection = network.projection if network else LocalProjection.from_lon_lats(starts)
    starts_m, ends_m = projection.to_meters(starts), projection.to_meters(ends)
    lengths_m = np.hypot(*(ends_m - starts_m).T)
    spans = []
    is_matched = np.zeros(len(steps), bool)
    if network:
        headings = np.degrees(np.arctan2(*(ends_m - starts_m).T))
        # A step may span two roads, so match both endpoints and the midpoint.
        for lon_lats in (starts, LonLatArray((starts + ends) / 2), ends):
            match = network.match_points(lon_lats, headings)
            indices = np.flatnonzero(abs(match.heading_cosine) >= MIN_HEADING_COSINE)
            chainages_m = [
                network.compute_chainage(match.road_index[indices], build_points(points_m[indices]))
                for points_m in (starts_m, ends_m)
            ]
            is_matched[indices] = True
            intervals_m = np.sort(chainages_m, 0).round(2).T.tolist()
            spans += [
                (steps[index].end[2], steps[index].section.is_usable, from_m, to_m)
                for index, (from_m, to_m) in zip(indices, intervals_m, strict=True)
                # A longer interval has wrapped around the endpoints of a closed road.
                if 0 < to_m - from_m <= 2 * lengths_m[index]
            ]
    unmatched = []
    for is_run_matched, run in groupby(range(len(steps)), is_matched.__getitem__):
        run_indices = list(run)
        if is_run_matched or (network and lengths_m[run_indices].sum() < MIN_UNMATCHED_LENGTH_M):
            continue
        run_steps = (steps[index] for index in run_indices)
        for _, section_steps in groupby(run_steps, lambda step: id(step.section)):
            unmatched.append(_build_unmatched_line(list(section_steps)))
    return MatchedTrace(_merge_spans(spans), unmatched)
