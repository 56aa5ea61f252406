"""Render the report for councillors as a PDF."""

from typing import Any

import numpy as np
import shapely
from django.http import FileResponse
from reportlab.graphics.charts.barcharts import VerticalBarChart
from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, KeepTogether, Paragraph, Spacer, Table

from inspection.exports.pdf import BODY_STYLE, HEADING_STYLE, load_fonts
from inspection.exports.pdf_map import MapDrawing
from inspection.formatting import UnitFormatter, escape_markup
from inspection.geometry.crs import LocalProjection
from inspection.geometry.geodesy import Coordinates, LonLatArray
from webapp.potholes.templatetags.office import abbreviate_count
from webapp.reports.council import DEFINITIONS, CouncilReport
from webapp.roads.pdf_response import build_pdf_response
from webapp.roads.selectors import get_map_data

WIDTH_PT = 174 * mm
MAP_SIZE_PT = (WIDTH_PT, 105 * mm)
MIN_MAP_HEIGHT_M = 500
MAX_MAP_ROADS = 12_000
MAX_CIRCLE_RADIUS_PT = 7
FOUND_COLOR, REPAIRED_COLOR, BACKLOG_COLOR = "#41566e", "#8fd1aa", "#b3261e"
NUMBER_STYLE = ParagraphStyle("number", BODY_STYLE, fontSize=7.5, alignment=TA_RIGHT)
TABLE_STYLE: list[Any] = [
    ("VALIGN", (0, 0), (-1, -1), "TOP"),
    ("LINEBELOW", (0, 0), (-1, -1), 0.5, "#999999"),
    ("LEFTPADDING", (0, 0), (-1, -1), 0),
    ("RIGHTPADDING", (0, 0), (-1, -1), 0),
]


def _build_section(title: str, *flowables: Flowable) -> Flowable:
    return KeepTogether([Spacer(0, 4 * mm), Paragraph(title, HEADING_STYLE), *flowables])


def _build_totals_table(report: CouncilReport) -> Table:
    cells = [
        [Paragraph(label, BODY_STYLE), Paragraph(escape_markup(text), HEADING_STYLE)]
        for label, text in report.total_texts.items()
    ]
    found, repaired, on_time, failed, spend, backlog, backlog_cost = cells
    rows: list[list[object]] = [
        [found, repaired, on_time, spend],
        [failed, backlog, "", backlog_cost],
    ]
    widths_pt = [WIDTH_PT * fraction for fraction in (0.2, 0.2, 0.2, 0.4)]
    return Table(rows, widths_pt, style=TABLE_STYLE)


def _build_ward_table(report: CouncilReport) -> Table:
    header = ("<b>Ward</b>", [f"<b>{label}</b>" for label in report.total_texts])
    rows = [
        (escape_markup(name), [escape_markup(text) for text in texts.values()])
        for name, texts in (*report.ward_texts.items(), ("All wards", report.total_texts))
    ]
    cells = [
        [Paragraph(name, BODY_STYLE), *(Paragraph(text, NUMBER_STYLE) for text in texts)]
        for name, texts in (header, *rows)
    ]
    widths_pt = [width * mm for width in (34, 13, 17, 14, 14, 33, 16, 33)]
    return Table(cells, widths_pt, style=TABLE_STYLE, repeatRows=1)


def _build_bar_chart(labels: list[str], counts_by_color: dict[str, list[int]]) -> Drawing:
    chart: Any = VerticalBarChart()
    chart.x, chart.y, chart.width, chart.height = 0, 24, WIDTH_PT, 42 * mm
    chart.data = list(counts_by_color.values())
    chart.valueAxis.visible = False
    chart.valueAxis.valueMin, chart.valueAxis.valueMax = 0, max(1, *map(max, chart.data))
    chart.categoryAxis.categoryNames = [label.replace(" ", "\n") for label in labels]
    chart.barLabelFormat, chart.barLabels.nudge = abbreviate_count, 5
    for text_style in (chart.categoryAxis.labels, chart.barLabels):
        text_style.fontName, text_style.fontSize = BODY_STYLE.fontName, 6.5
    chart.bars.strokeColor = None
    for index, color in enumerate(counts_by_color):
        chart.bars[index].fillColor = HexColor(color)
    drawing = Drawing(WIDTH_PT, chart.y + chart.height + 14)
    drawing.add(chart)
    return drawing


def _draw_base_map(map_drawing: MapDrawing) -> dict[str, shapely.Point]:
    """Draw the roads and the ward boundaries, and return a label position for each ward in view."""
    map_data = get_map_data()
    if network := map_data.network:
        indices = map_drawing.query_visible(network.spatial_index)
        longest_indices = indices[np.argsort(network.lengths_m[indices])[-MAX_MAP_ROADS:]]
        map_drawing.add_lines(network.geometries[longest_indices], "#b4bdc7", 0.6)
    if not (wards := map_data.wards):
        return {}
    map_drawing.add_lines(shapely.boundary(wards.geometries), "#7b5fa8", 0.8)
    areas = shapely.clip_by_rect(
        shapely.transform(wards.geometries, map_drawing.to_points), 0, 0, *MAP_SIZE_PT
    )
    return {
        wards.name[index]: areas[index].centroid
        for index in np.argsort(shapely.area(areas))
        if areas[index].area > 0
    }


def _build_map(report: CouncilReport, units: UnitFormatter) -> Drawing:
    cells = np.array(report.map_cells, float)
    lon_lats = LonLatArray(cells[:, :2])
    center = Coordinates.from_lon_lat(((lon_lats.min(0) + lon_lats.max(0)) / 2).tolist())
    width_m, height_m = np.ptp(LocalProjection(center).to_meters(lon_lats), axis=0)
    height_m = max(height_m, width_m * MAP_SIZE_PT[1] / MAP_SIZE_PT[0], MIN_MAP_HEIGHT_M)
    map_drawing = MapDrawing(center, 1.2 * height_m, MAP_SIZE_PT)
    label_points = _draw_base_map(map_drawing)
    # The outer circle's area is the total, so the ring around the inner one is the repairs.
    counts = np.column_stack([cells[:, 2] + cells[:, 3], cells[:, 3]])
    radii_pt = MAX_CIRCLE_RADIUS_PT * np.sqrt(counts / counts.max())
    for (x_pt, y_pt), radii in zip(map_drawing.to_points(lon_lats), radii_pt, strict=True):
        for radius_pt, color in zip(radii, (REPAIRED_COLOR, BACKLOG_COLOR), strict=True):
            if radius_pt:
                map_drawing.add_circle(x_pt, y_pt, radius_pt, color, color)
    for name, point in label_points.items():
        map_drawing.add_label(point.x, point.y, name)
    map_drawing.add_scale_bar(units)
    return map_drawing.drawing


def build_council_pdf_response(report: CouncilReport, units: UnitFormatter) -> FileResponse:
    load_fonts()
    labels, found_counts, repaired_counts, backlog_counts = map(
        list, zip(*report.chart_points, strict=True)
    )
    flowables = [
        Paragraph(escape_markup(report.subtitle), HEADING_STYLE),
        _build_totals_table(report),
        Spacer(0, 2 * mm),
        Paragraph(report.backlog_text, BODY_STYLE),
        _build_section(
            f"Found (dark) and repaired (light), by {report.interval_name}",
            _build_bar_chart(labels, {FOUND_COLOR: found_counts, REPAIRED_COLOR: repaired_counts}),
        ),
        _build_section(
            f"Backlog at the end of each {report.interval_name}",
            _build_bar_chart(labels, {BACKLOG_COLOR: backlog_counts}),
        ),
    ]
    if report.ward_texts:
        flowables.append(_build_section("By ward", _build_ward_table(report)))
    if report.map_cells:
        title = "Backlog (dark) and repairs (light); a larger circle is more potholes"
        flowables.append(_build_section(title, _build_map(report, units)))
    definitions = (
        Paragraph(f"<b>{term}</b> {text}", BODY_STYLE) for term, text in DEFINITIONS.items()
    )
    flowables.append(_build_section("How it is counted", *definitions))
    file_name = f"pothole-report-{report.since}-{report.until}.pdf"
    return build_pdf_response(file_name, "Pothole report", flowables, units)
