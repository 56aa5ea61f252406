"""A vector map for a PDF. It needs no tile server."""

import numpy as np
import shapely
from reportlab.graphics.shapes import Circle, Drawing, Path, Rect, String
from reportlab.lib.colors import HexColor, white

from inspection.exports.pdf import BODY_STYLE, load_fonts
from inspection.formatting import UnitFormatter
from inspection.geometry.crs import LocalProjection
from inspection.geometry.geodesy import Coordinates, LonLatArray
from inspection.wgs84 import compute_offsets_deg

INK_COLOR = HexColor("#1d2733")
FONT_SIZE_PT = 7.5


class MapDrawing:
    """A north-up map of `size_pt` around `center`, whose height spans `height_m`."""

    def __init__(self, center: Coordinates, height_m: float, size_pt: tuple[float, float]) -> None:
        load_fonts()
        self.projection = LocalProjection(center)
        self.size_pt = size_pt
        self.pt_per_m = size_pt[1] / height_m
        self.drawing = Drawing(*size_pt)
        self.drawing.add(Rect(0, 0, *size_pt, fillColor=HexColor("#f5f6f8"), strokeWidth=0.5))

    def to_points(self, lon_lats: np.ndarray) -> np.ndarray:
        offsets_m = self.projection.to_meters(LonLatArray(lon_lats))
        return np.asarray(offsets_m * self.pt_per_m + np.divide(self.size_pt, 2))

    def query_visible(self, lon_lat_index: shapely.STRtree) -> np.ndarray:
        """Return the indices of the geometries in `lon_lat_index` whose bounds are in view."""
        half_size_m = np.divide(self.size_pt, 2 * self.pt_per_m)
        center = self.projection.center.to_lon_lat()
        half_size_deg = np.array(compute_offsets_deg(center, tuple(half_size_m)))
        return lon_lat_index.query(
            shapely.box(*(center - half_size_deg), *(center + half_size_deg))
        )

    def add_lines(self, lon_lat_lines: np.ndarray, color: str, width_pt: float) -> np.ndarray:
        """Draw `lon_lat_lines`, and return them in points, clipped to the map."""
        lines = shapely.clip_by_rect(
            shapely.transform(lon_lat_lines, self.to_points), 0, 0, *self.size_pt
        )
        path = Path(strokeColor=HexColor(color), strokeWidth=width_pt, strokeLineJoin=1)
        path.fillColor = None
        for line in shapely.get_parts(shapely.simplify(lines, 0.2)):
            for index, point in enumerate(shapely.get_coordinates(line).tolist()):
                (path.lineTo if index else path.moveTo)(*point)
        self.drawing.add(path)
        return np.asarray(lines)

    def add_circle(
        self, x_pt: float, y_pt: float, radius_pt: float, color: str, fill_color: str | None = None
    ) -> None:
        fill = HexColor(fill_color) if fill_color else None
        self.drawing.add(Circle(x_pt, y_pt, radius_pt, strokeColor=HexColor(color), fillColor=fill))

    def add_label(self, x_pt: float, y_pt: float, text: str, has_border: bool = False) -> None:
        """Draw `text` on a white box, centered as near to the point as the map's edges allow."""
        label = String(0, 0, text, fontName=BODY_STYLE.fontName, fontSize=FONT_SIZE_PT)
        width_pt, height_pt = label.getEast() + 5, FONT_SIZE_PT + 4
        left = max(1, min(x_pt - width_pt / 2, self.size_pt[0] - width_pt - 1))
        bottom = max(1, min(y_pt - height_pt / 2, self.size_pt[1] - height_pt - 1))
        border_color = INK_COLOR if has_border else None
        self.drawing.add(
            Rect(left, bottom, width_pt, height_pt, 3, 3, fillColor=white, strokeColor=border_color)
        )
        label.x, label.y = left + 2.5, bottom + 3
        self.drawing.add(label)

    def add_scale_bar(self, units: UnitFormatter) -> None:
        """Draw a scale bar of a round length in display units, and the north arrow."""
        max_length_m = self.size_pt[0] / 5 / self.pt_per_m
        unit, m_per_unit = ("km", 1000) if max_length_m > 2000 else ("m", 1)
        display_units_per_m = units.get_conversion_factor(unit) / m_per_unit
        max_length = max_length_m * display_units_per_m
        magnitude = 10 ** np.floor(np.log10(max_length))
        length = max(step * magnitude for step in (1, 2, 5) if step * magnitude <= max_length)
        length_pt = length / display_units_per_m * self.pt_per_m
        self.drawing.add(Rect(8, 7, length_pt, 2, fillColor=INK_COLOR, strokeColor=None))
        self.add_label(8 + length_pt / 2, 17, f"{length:,g} {units.get_unit_name(unit)}")
        self.add_label(self.size_pt[0] - 18, self.size_pt[1] - 12, "↑ N")
