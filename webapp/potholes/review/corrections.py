"""Manual corrections of location, polygon, size and depth, and manual additions."""

import math
from contextlib import suppress
from datetime import datetime
from typing import Any

import numpy as np
import shapely

from inspection.errors import InputError
from inspection.geometry.camera import Camera, RoadPlane
from inspection.measurement.shape import MAX_RANGE_M, estimate_shape
from inspection.measurement.types import Shape
from inspection.serialization import from_dict, to_dict
from webapp.accounts.models import User
from webapp.core.exceptions import ConfirmationRequiredError
from webapp.potholes.models import (
    SIZE_FIELDS,
    ActionCode,
    EntryKind,
    EvidenceEntry,
    Picture,
    Pothole,
    Sighting,
    Status,
)
from webapp.potholes.review.audit import ChangeSet, open_change_set
from webapp.potholes.review.decisions import load_listed_pothole
from webapp.potholes.review.depth_calibration import build_depth_sample

PolygonPoints = list[list[float]]
MAX_SELF_INTERSECTIONS = 200
ACTION_TEXT_BY_FIELD = {
    "latitude": "moved the pin",
    "outline": "corrected the outline",
    "length_m": "corrected the size",
    "tape_depth_mm": "measured the depth",
    "severity": "set the severity",
    "note": "changed the note",
}


def check_self_intersections(polygon: PolygonPoints) -> None:
    """Reject a `polygon` that would be costly to repair. Call it outside the write lock."""
    ring = shapely.LinearRing(polygon)
    if ring.is_simple:
        return
    vertices = shapely.get_coordinates(ring)
    vertices = vertices[np.diff(vertices, axis=0, prepend=np.nan).any(axis=1)]  # No repeats.
    edges = np.asarray(shapely.linestrings(np.stack([vertices[:-1], vertices[1:]], axis=1)))
    edge_tree = shapely.STRtree(edges)
    intersection_count = 0
    for index, edge in enumerate(edges):
        # Count each pair once, and skip the next edge, which shares a vertex.
        intersection_count += int(np.sum(edge_tree.query(edge, "intersects") > index + 1))
        if intersection_count > MAX_SELF_INTERSECTIONS:
            raise InputError(
                f"The outline crosses itself more than {MAX_SELF_INTERSECTIONS} times. "
                "Draw it around the pothole’s edge."
            )


def check_polygon_on_road(polygon: PolygonPoints, plane: RoadPlane, is_confirmed: bool) -> None:
    """Refuse a `polygon` that reaches the horizon, or query it if the camera is not calibrated."""
    if (np.abs(plane.to_road(np.array(polygon, float))[:, 1]) <= MAX_RANGE_M).all():
        return
    message = f"The outline reaches above the horizon or more than {MAX_RANGE_M:.0f} m ahead."
    if plane.camera.calibrated:
        raise InputError(f"{message} Draw it on the road, in a frame where the pothole is near.")
    if not is_confirmed:
        raise ConfirmationRequiredError(
            f"{message} This camera is not calibrated, so check that the outline is on the road."
        )


def measure_polygon(polygon: PolygonPoints, plane: RoadPlane) -> Shape:
    points = np.array(polygon, float)
    if (points < 0).any() or (points > (plane.width, plane.height)).any():
        raise InputError("The outline must lie inside the picture.")
    if (shape := estimate_shape(points, plane)) is None:
        raise InputError("The outline must enclose some of the road.")
    return shape


def _build_size_values(
    length_m: float, width_m: float, area_m2: float | None = None
) -> dict[str, Any]:
    if area_m2 and area_m2 > length_m * width_m * 1.01:
        raise InputError(
            f"The area can't be more than the length times the width: {area_m2:g} m² exceeds "
            f"{length_m * width_m:g} m²."
        )
    area_m2 = area_m2 or math.pi / 4 * length_m * width_m
    return {"length_m": length_m, "width_m": width_m, "area_m2": area_m2, "rough": False}


def build_road_plane(sighting: Sighting, thumbnail: Picture) -> RoadPlane:
    camera = from_dict(Camera, sighting.camera).apply_exif_hfov(thumbnail.hfov_deg)
    return RoadPlane(camera, *thumbnail.frame_size)


def _build_outline_values(polygon: PolygonPoints, plane: RoadPlane) -> dict[str, Any]:
    shape = measure_polygon(polygon, plane)
    size_values = {name: to_dict(shape)[name] for name in SIZE_FIELDS}
    return size_values | {
        "offset_m": shape.right_m - plane.camera.road_center_m,
        "outline": polygon,
    }


def remeasure_outlines(survey_id: int) -> None:
    """Measure the outlines that users drew on the frames of a survey, with its present cameras."""
    entries = EvidenceEntry.objects.filter(picture__sighting__survey=survey_id)
    for entry in entries.select_related("picture__sighting"):
        assert entry.picture is not None
        with suppress(InputError):  # An outline that is now off the road keeps its size.
            plane = build_road_plane(entry.picture.sighting, entry.picture)
            entry.values |= _build_outline_values(entry.values["outline"], plane)
            entry.save(update_fields=["values"])


def _add_outline(
    change_set: ChangeSet,
    pothole: Pothole,
    thumbnail_id: int,
    polygon: PolygonPoints,
    is_confirmed: bool,
) -> None:
    thumbnail = Picture.objects.filter(pk=thumbnail_id, sighting__pothole=pothole).first()
    if thumbnail is None:
        raise InputError(f"That picture is not one of {pothole}.")
    plane = build_road_plane(thumbnail.sighting, thumbnail)
    values = _build_outline_values(polygon, plane)
    check_polygon_on_road(polygon, plane, is_confirmed)
    change_set.add_entry(pothole, EntryKind.OUTLINE, values, picture=thumbnail)


def _add_tape_depth(
    change_set: ChangeSet, pothole: Pothole, depth_mm: float | None, at: datetime | None = None
) -> None:
    tape_check = build_depth_sample(pothole, depth_mm) if depth_mm else {}
    values = {"tape_depth_mm": depth_mm, "tape_check": tape_check}
    change_set.add_entry(pothole, EntryKind.TAPE, values, at)


def correct_pothole(
    user: User | None,
    pk: int,
    version: int | None,
    *,
    measured_at: datetime | None = None,
    is_confirmed: bool = False,
    **changes: Any,
) -> ChangeSet:
    """Record the manual `changes` as evidence about pothole `pk`.

    The keys are `latitude` with `longitude`, `picture` with `outline`, `length_m` with `width_m`
    and optionally `area_m2`, `tape_depth_mm`, `severity` and `note`. None removes a tape depth or
    a severity. `measured_at` is the time of the tape measurement, by default now.
    """
    actions = [action_text for name, action_text in ACTION_TEXT_BY_FIELD.items() if name in changes]
    if not actions:
        raise InputError("There is nothing to change.")
    if "outline" in changes:
        check_self_intersections(changes["outline"])
    with open_change_set(ActionCode.CORRECT, ", ".join(actions).capitalize(), user) as change_set:
        pothole = load_listed_pothole(change_set, pk, version)
        if "latitude" in changes:
            location = {name: changes[name] for name in ("latitude", "longitude")}
            change_set.add_entry(pothole, EntryKind.LOCATION, location)
        if "outline" in changes:
            _add_outline(change_set, pothole, changes["picture"], changes["outline"], is_confirmed)
        if "length_m" in changes:
            size = _build_size_values(
                changes["length_m"], changes["width_m"], changes.get("area_m2")
            )
            change_set.add_entry(pothole, EntryKind.SIZE, size)
        if "tape_depth_mm" in changes:
            _add_tape_depth(change_set, pothole, changes["tape_depth_mm"], measured_at)
        if "severity" in changes:
            severity = {"severity_override": changes["severity"] or ""}
            change_set.add_entry(pothole, EntryKind.SEVERITY, severity)
        if "note" in changes:
            change_set.add_entry(pothole, EntryKind.NOTE, {"note": changes["note"]})
    return change_set


def add_at_location(
    user: User,
    latitude: float,
    longitude: float,
    length_m: float,
    width_m: float,
    tape_depth_mm: float | None = None,
    note: str = "",
    observed_at: datetime | None = None,
) -> ChangeSet:
    values = {"latitude": latitude, "longitude": longitude} | _build_size_values(length_m, width_m)
    with open_change_set(ActionCode.ADD_ON_MAP, "Added on the map", user) as change_set:
        pothole = change_set.add_pothole(Pothole(status=Status.CONFIRMED, **values))
        change_set.add_entry(pothole, EntryKind.REPORT, values, observed_at)
        if tape_depth_mm:
            _add_tape_depth(change_set, pothole, tape_depth_mm)
        if note:
            change_set.add_entry(pothole, EntryKind.NOTE, {"note": note})
    return change_set
