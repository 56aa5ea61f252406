"""Render a location history as a PDF for an insurer."""

from textwrap import shorten
from typing import Any

import numpy as np
import shapely
from django.http import FileResponse
from django.utils import timezone
from reportlab.lib.units import mm
from reportlab.platypus import CondPageBreak, Flowable, Paragraph, Spacer, Table

from inspection.exports.pdf import BODY_STYLE, HEADING_STYLE, build_pdf_entry, load_fonts
from inspection.exports.pdf_map import MapDrawing
from inspection.formatting import UnitFormatter, escape_markup
from inspection.roads.network import RoadNetwork
from inspection.thumbnails import annotate_thumbnail
from webapp.roads.history_potholes import RecordedPothole
from webapp.roads.history_search import select_nearby_traces
from webapp.roads.history_summary import build_summary
from webapp.roads.history_types import HistoryEvent, LocationHistory
from webapp.roads.pdf_response import build_pdf_response
from webapp.roads.selectors import get_map_data
from webapp.roads.traces import load_surveyed_sections

MAP_SIZE_PT = (174 * mm, 80 * mm)
MIN_MAP_RADIUS_M = 25
MAX_MAP_TRACES = 20
MAP_CAPTION = (
    "The blue dot is the place, and the circle is the radius. Numbers are potholes. "
    "Green lines are the latest usable passes before the day."
)
TABLE_STYLE: list[Any] = [
    ("VALIGN", (0, 0), (-1, -1), "TOP"),
    ("LINEABOVE", (0, 0), (-1, -1), 0.5, "#999999"),
    ("LEFTPADDING", (0, 0), (0, -1), 0),
]


def _build_table(rows: list[list[str]], widths_mm: list[float]) -> Table:
    """Build a table from cells of escaped markup."""
    cells = [[Paragraph(cell, BODY_STYLE) for cell in row] for row in rows]
    return Table(cells, [width * mm for width in widths_mm], style=TABLE_STYLE)


def _build_summary_table(summary: dict[str, str]) -> Table:
    # A row cannot span pages, so each line has its own.
    rows = [
        ["" if index else f"<b>{name}</b>", escape_markup(line)]
        for name, text in summary.items()
        for index, line in enumerate(text.splitlines())
    ]
    return _build_table(rows, [48, 126])


def _build_event_row(event: HistoryEvent) -> list[str]:
    description = escape_markup(shorten(event.description, 2500))
    return [
        f"{timezone.localtime(event.at):%d %b %Y, %H:%M}",
        f"<b>{escape_markup(event.heading)}</b><br/>{description}",
        escape_markup(event.source),
    ]


def _list_pass_lines(history: LocationHistory) -> np.ndarray:
    traces = select_nearby_traces(history.center, history.radius_m).filter_valid()
    drive_ids = [
        event.withdrawable_drive_id for event in history.prior_events if event.vehicle_pass
    ]
    return np.array(
        [
            shapely.LineString([point[:2] for point in section.points])
            for trace in traces.filter(drive__in=drive_ids[-MAX_MAP_TRACES:]).only("stretches")
            for section in load_surveyed_sections(trace)
            if section.is_usable
        ]
    )


def _draw_streets(map_drawing: MapDrawing, network: RoadNetwork) -> dict[str, shapely.Point]:
    """Draw the roads in view, and return a label position for each street, away from the center."""
    indices = map_drawing.query_visible(network.spatial_index)
    lines = map_drawing.add_lines(network.geometries[indices], "#c5ccd4", 7)
    outer_lines = shapely.difference(lines, shapely.Point(np.divide(MAP_SIZE_PT, 2)).buffer(60))
    return {
        network.name[indices[index]]: outer_lines[index].interpolate(0.3, normalized=True)
        for index in np.argsort(shapely.length(outer_lines))
        if network.name[indices[index]] and outer_lines[index].length > 0
    }


def _build_map(
    history: LocationHistory, potholes: list[RecordedPothole], units: UnitFormatter
) -> Flowable:
    height_m = 2.8 * max(history.radius_m, MIN_MAP_RADIUS_M)
    map_drawing = MapDrawing(history.center, height_m, MAP_SIZE_PT)
    network = get_map_data().network
    label_points = _draw_streets(map_drawing, network) if network else {}
    map_drawing.add_lines(_list_pass_lines(history), "#1f8a70", 1.5)
    x_pt, y_pt = np.divide(MAP_SIZE_PT, 2).tolist()
    map_drawing.add_circle(x_pt, y_pt, history.radius_m * map_drawing.pt_per_m, "#17599c")
    map_drawing.add_circle(x_pt, y_pt, 4, "#ffffff", "#17599c")
    for name, point in label_points.items():
        map_drawing.add_label(point.x, point.y, name)
    for pothole in potholes:
        if pothole.coordinates:
            [(x_pt, y_pt)] = map_drawing.to_points(np.array([pothole.coordinates.to_lon_lat()]))
            if 0 <= x_pt <= MAP_SIZE_PT[0] and 0 <= y_pt <= MAP_SIZE_PT[1]:
                map_drawing.add_circle(x_pt, y_pt, 2, "#b3261e", "#b3261e")
                map_drawing.add_label(x_pt + 14, y_pt, str(pothole.number), has_border=True)
    map_drawing.add_scale_bar(units)
    return map_drawing.drawing


def _render_thumbnail(pothole: RecordedPothole) -> bytes | None:
    if (thumbnail := pothole.thumbnail) is None:
        return None
    try:
        with thumbnail.image.open("rb") as image:
            caption = f"No. {pothole.number}"
            return annotate_thumbnail(image.read(), thumbnail.window, thumbnail.outline, caption)
    except FileNotFoundError:  # The record is valid without its pictures.
        return None


def build_history_pdf_response(
    history: LocationHistory, potholes: list[RecordedPothole], units: UnitFormatter
) -> FileResponse:
    load_fonts()

    flowables: list[Flowable] = [
        _build_summary_table(build_summary(history, potholes, units)),
        Spacer(0, 4 * mm),
        _build_map(history, potholes, units),
        Paragraph(MAP_CAPTION, BODY_STYLE),
        Spacer(0, 4 * mm),
    ]
    flowables += [
        build_pdf_entry(pothole.title, pothole.details, _render_thumbnail(pothole))
        for pothole in potholes
    ]
    for period, events in history.group_by_period():
        table = _build_table([_build_event_row(event) for event in events], [36, 98, 40])
        heading = Paragraph(f"{period} the day", HEADING_STYLE)
        flowables += [CondPageBreak(30 * mm), heading, table, Spacer(0, 4 * mm)]
    flowables.append(Paragraph(history.METHOD_NOTE, BODY_STYLE))
    return build_pdf_response(
        f"record-{history.day}.pdf", "Inspection and repair record", flowables, units
    )
