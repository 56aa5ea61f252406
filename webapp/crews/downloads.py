"""The PDF sheet and the GPX route of a work order."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.http import FileResponse
from gpxpy import gpx

from inspection.formatting import UnitFormatter
from webapp.accounts.models import User
from webapp.crews.models import CREW_OUTCOMES, Outcome
from webapp.crews.route_sheets import RouteSheet, RouteSheetStop
from webapp.crews.templatetags.crews import (
    format_duration,
    format_load,
    format_mass_range,
    format_patch_size,
)
from webapp.potholes.ranked.thumbnails import can_view_thumbnails, render_annotated_thumbnail
from webapp.ranking.selectors import get_active_units
from webapp.roads.selectors import get_export_credit

OUTCOME_CHECKBOXES = "   ".join(f"☐ {Outcome(outcome).label}" for outcome in CREW_OUTCOMES)


def _build_file_response(
    sheet: RouteSheet, content: bytes, extension: str, content_type: str
) -> FileResponse:
    name = f"work-order-{sheet.order and sheet.order.pk}.{extension}"
    return FileResponse(
        BytesIO(content), as_attachment=True, filename=name, content_type=content_type
    )


def _iter_pdf_entries(
    stop: RouteSheetStop, units: UnitFormatter, user: User
) -> Iterator[tuple[str, dict[str, Any], bytes | None]]:
    for number, entry in enumerate(stop.entries, 1):
        row = entry.row
        task = entry.task
        repair = entry.repair
        assert row
        assert task
        flags = {"URGENT": repair.urgent, "OVERDUE": repair.overdue, "FOLLOW-UP": task.follows}
        fields = {
            "First": number == 1
            and stop.reload
            and f"Reload at the depot: {format_load(stop.reload, units)}",
            "Pothole": " · ".join([str(row["id"]), *filter(flags.get, flags)]),
            "Where": entry.side,
            "Place": f"{entry.coordinates.latitude:.6f}, {entry.coordinates.longitude:.6f}",
            "Depth": units.format_depth(
                row["depth_low_mm"], row["depth_high_mm"], row["depth_method"]
            ),
            "One patch with": ", ".join(f"No. {pk}" for pk in entry.other_pothole_ids),
            "Cut": format_patch_size(repair.cut.bounds, units),
            "Asphalt": entry.is_first_of_cut
            and format_mass_range(repair.cut.asphalt_range_kg, units),
            "Note": row["note"],
            "Outcome": task.outcome_text or OUTCOME_CHECKBOXES,
            "Tape depth": "" if task.outcome else f"__________ {units.get_unit_name('mm')}",
            "Date done": "" if task.outcome else "__________",
        }
        ordinal_suffix = f" ({number} of {len(stop.entries)})" if len(stop.entries) > 1 else ""
        title = f"Stop {stop.number}: {stop.street}{ordinal_suffix}"
        yield (
            title,
            {name: text for name, text in fields.items() if text},
            render_annotated_thumbnail(row, units)
            if can_view_thumbnails(user, task.pothole)
            else None,
        )


def build_pdf_response(sheet: RouteSheet, user: User) -> FileResponse:
    from inspection.exports.pdf import build_pdf_entry, write_pdf_document

    units = get_active_units()
    route = sheet.route
    distance_text = units.format_quantity(route.distance_m / 1000, "km")
    summary_fields = {
        "Crew": sheet.crew.name,
        "Day": f"{sheet.plan.day:%A %d %B %Y}",
        "Stops": str(len(route.stops)),
        "Potholes": str(len(route.repairs)),
        "Load": ", then ".join(format_load(trip, units) for trip in route.trips)
        + " of asphalt, with waste",
        "Time": format_duration(sheet.minutes),
        "Driving": f"{distance_text}, {sheet.travel_time_source}",
        **get_export_credit("Map data"),
    }
    entries = [
        build_pdf_entry(title, fields, thumbnail)
        for stop in sheet.stops
        for title, fields, thumbnail in _iter_pdf_entries(stop, units, user)
    ]
    with TemporaryDirectory() as directory:
        output_path = Path(directory, "sheet.pdf")
        write_pdf_document(output_path, str(sheet.order), summary_fields, entries, units.imperial)
        return _build_file_response(sheet, output_path.read_bytes(), "pdf", "application/pdf")


def build_gpx_response(sheet: RouteSheet) -> FileResponse:
    """Build a GPX file with the stops as waypoints and a route, and road legs as a track."""
    name = f"{sheet.order}, {sheet.plan.day}"
    document = gpx.GPX()
    document.creator = "Roadmend"
    document.name = name
    document.description = get_export_credit("description").get("description")
    stops = [(stop.coordinates, f"{stop.number}. {stop.street}") for stop in sheet.stops]
    document.waypoints = [
        gpx.GPXWaypoint(latitude=point.latitude, longitude=point.longitude, name=label)
        for point, label in stops
    ]
    depot = (sheet.plan.constraints.depot, "Depot")
    route_points = [depot]
    for stop, point in zip(sheet.stops, stops, strict=True):
        route_points += [(depot[0], "Reload"), point] if stop.reload else [point]
    document.routes = [gpx.GPXRoute(name)]
    document.routes[0].points = [
        gpx.GPXRoutePoint(latitude=point.latitude, longitude=point.longitude, name=label)
        for point, label in [*route_points, depot]
    ]
    if road_paths := [leg.path for leg in sheet.route.legs if not leg.estimated]:
        document.tracks = [gpx.GPXTrack(name)]
        document.tracks[0].segments = [
            gpx.GPXTrackSegment(
                [gpx.GPXTrackPoint(latitude, longitude) for longitude, latitude in path]
            )
            for path in road_paths
        ]
    return _build_file_response(sheet, document.to_xml().encode(), "gpx", "application/gpx+xml")
