"""The type of a row of the ranked list."""

from datetime import date
from typing import NotRequired, TypedDict


class RankedRow(TypedDict):
    """One pothole, keyed as `inspection.exports.columns.COLUMNS`. None means unknown or empty.

    Only open potholes have a rank and scores. A criterion with zero weight has no score key.
    """

    rank: int | None
    id: int
    score: float | None
    status: str
    reason: str | None
    severity: str
    severity_provisional: bool
    due: date | None
    due_time: str | None
    """The local time on `due`, as HH:MM, if the response time is in hours."""
    overdue: bool
    urgent: bool
    street: str | None
    side: str | None
    heading_deg: float | None
    ward: str | None
    road_class: str | None
    traffic: float | None
    latitude: float | None
    longitude: float | None
    area_m2: float
    length_m: float
    width_m: float
    circularity: float | None
    centre_offset_m: float | None
    rough: bool
    depth_mm: float | None
    depth_low_mm: float | None
    depth_high_mm: float | None
    depth_method: str | None
    paper_depth_mm: float | None
    volume_litres: float | None
    confidence: float
    yolo_confidence: float | None
    mask_rcnn_confidence: float | None
    score_size: NotRequired[float | None]
    score_depth: NotRequired[float | None]
    score_centre: NotRequired[float | None]
    score_confidence: NotRequired[float | None]
    score_road_class: NotRequired[float | None]
    score_traffic: NotRequired[float | None]
    first_found: date
    last_seen: date | None
    passes: int
    file: str | None
    video_s: float | None
    note: str | None
    version: int
    shadow_depth_mm: float | None
    flat: bool
    holds_water: bool
    picture: NotRequired[int | None]
    """The id of the main thumbnail. It is not a column: `build_rows_with_thumbnails` adds it."""
