"""Store a survey's file reports and route, and list the intervals that could not be processed.

An unusable interval gives no evidence about its road.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, TypedDict

import shapely

from inspection.capture.footage import Footage
from inspection.capture.frame_types import FrameQuality
from inspection.serialization import Key, serializable
from inspection.sightings import FrameResult
from inspection.wgs84 import WGS84_GEOD
from webapp.surveys.examination import clear_examination
from webapp.surveys.models import Survey, SurveyFile

ROUTE_TOLERANCE_DEG = 5e-6
"""The route simplification tolerance, about 0.5 m."""
FILE_REPORT_FIELDS = ["state", "message", "kind", "duration_s", "choices", "vehicles"]

# The functional syntax keeps the stored keys as strings, apart from Python names.
UnusableInterval = TypedDict(  # noqa: UP013
    "UnusableInterval",
    {"file": str, "condition": str, "from_s": float | None, "to_s": float | None, "pictures": int},
)
"""Consecutive unusable frames. `from_s` and `to_s` are video times, or None for a photo."""


@serializable
@dataclass(frozen=True)
class ResultChanges:
    """How a repeated run changed a survey's listed potholes."""

    count_before: Annotated[int, Key("before")]
    count_after: Annotated[int, Key("after")]
    new_count: Annotated[int, Key("new")]
    rematched_count: Annotated[int, Key("rematched")]
    """Potholes whose sightings from this survey now belong to another pothole."""
    located_count: Annotated[int, Key("located")]
    moved_count: Annotated[int, Key("moved")]
    max_move_m: Annotated[float, Key("max_move_m")]
    resized_count: Annotated[int, Key("resized")]
    calibrated_count: Annotated[int, Key("no_longer_rough")]
    rough_count: Annotated[int, Key("now_rough")]
    undetected_count: Annotated[int, Key("not_detected_again")]
    unlocated_count: Annotated[int, Key("without_gps")]
    """Potholes that keep an earlier location, since their frames now have no GPS position."""


def record_file_reports(survey: Survey, footage: Footage, duplicates: dict[str, str]) -> None:
    clear_examination(survey)
    files = {file.name: file for file in survey.files.all()}
    durations_s = {clip.name: clip.video.duration_s for clip in footage.clips}
    for report in footage.file_reports:
        file = files[report.file]
        file.state = str(report.status)
        file.message = report.message
        file.kind = report.kind or ""
        file.duration_s = durations_s.get(file.name)
        file.vehicles = list(report.vehicles)
        if file.starts_at is None:  # An answered file keeps its choices, so the answer can change.
            file.choices = [
                {
                    "label": choice.label,
                    "start": choice.start.isoformat(),
                    "has_timezone": choice.has_timezone,
                }
                for choice in report.choices
            ]
    for name, survey_name in duplicates.items():
        files[name].state = SurveyFile.State.DUPLICATE
        files[name].message = f"Already in the survey “{survey_name}”, so it is not counted again."
    # This is an upsert, because bulk_update takes seconds for thousands of photos.
    SurveyFile.objects.bulk_create(
        files.values(),
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=FILE_REPORT_FIELDS,
    )


def set_route(survey: Survey, footage: Footage) -> None:
    """Set the route and the recording time of `survey`. The caller must save it."""
    lines = [
        shapely.LineString(line).simplify(ROUTE_TOLERANCE_DEG)
        for line in footage.build_route_lines()
    ]
    survey.track = [shapely.get_coordinates(line).round(6).tolist() for line in lines]
    survey.distance_m = sum(map(WGS84_GEOD.geometry_length, lines))
    video_start_times = [
        start for clip in footage.clips if (start := footage.get_frame_info(clip.name, 0).taken_at)
    ]
    photo_times = [frame_info.taken_at for frame_info in footage.photos if frame_info.taken_at]
    # Videos take precedence, because a memory card may also contain old photos.
    survey.recorded_at = min(video_start_times or photo_times, default=None)
    survey.has_unverified_time = False


def find_unusable_intervals(frame_results: Iterable[FrameResult]) -> list[UnusableInterval]:
    intervals: list[UnusableInterval] = []
    for (file, quality), group in groupby(
        frame_results, lambda result: (result.frame_info.file, result.quality)
    ):
        if quality != FrameQuality.USABLE:
            times_s = [result.frame_info.video_s for result in group]
            intervals.append(
                {
                    "file": file,
                    "condition": str(quality),
                    "from_s": times_s[0],
                    "to_s": times_s[-1],
                    "pictures": len(times_s),
                }
            )
    return intervals
