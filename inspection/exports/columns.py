"""The ranked list's columns, shared by the command line, the pages' exports and the API."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

import numpy as np

from inspection.formatting import UnitFormatter
from inspection.ranking.criteria import CRITERIA, Weighting


@dataclass(frozen=True)
class Column:
    key: str
    heading: str
    value_type: type
    decimals: int = 0
    unit: str = ""
    shapefile_name: str = ""
    """Field name in a Shapefile, if `key` exceeds the limit of 10 characters."""


COLUMNS = (
    Column("rank", "Rank", int),
    Column("id", "Pothole", int),
    Column("score", "Score", float, 4),
    Column("status", "Status", str),
    Column("reason", "Rejected as", str),
    Column("severity", "Severity", str),
    Column("severity_provisional", "Severity is provisional", bool, shapefile_name="sev_provis"),
    Column("due", "Due", date),
    Column("overdue", "Overdue", bool),
    Column("urgent", "Urgent", bool),
    Column("street", "Street", str),
    Column("side", "Side of the road", str),
    Column("heading_deg", "Heading", float, 0, "°", shapefile_name="heading"),
    Column("ward", "Ward", str),
    Column("road_class", "Road class", str),
    Column("traffic", "Traffic", float, 0, "vehicles a day"),
    Column("latitude", "Latitude", float, 7),
    Column("longitude", "Longitude", float, 7),
    Column("x", "X", float, 7),
    Column("y", "Y", float, 7),
    Column("area_m2", "Area", float, 4, "m²"),
    Column("length_m", "Length", float, 2, "m"),
    Column("width_m", "Width", float, 2, "m"),
    Column("circularity", "Circularity", float, 2, shapefile_name="circular"),
    Column("centre_offset_m", "From the road centre", float, 2, "m", shapefile_name="centre_m"),
    Column("rough", "Sizes are rough", bool),
    Column("depth_mm", "Depth estimate", float, 1, "mm"),
    Column("depth_low_mm", "Depth at least", float, 1, "mm", shapefile_name="depth_low"),
    Column("depth_high_mm", "Depth at most", float, 1, "mm", shapefile_name="depth_high"),
    Column("depth_method", "Depth from", str, shapefile_name="depth_from"),
    Column(
        "paper_depth_mm", "Depth by the paper's formula", float, 1, "mm", shapefile_name="paper_mm"
    ),
    Column("volume_litres", "Volume", float, 1, "litres", shapefile_name="volume_l"),
    Column("confidence", "Confidence", float, 4),
    Column("yolo_confidence", "YOLOv9 confidence", float, 4, shapefile_name="conf_yolo"),
    Column("mask_rcnn_confidence", "Mask R-CNN confidence", float, 4, shapefile_name="conf_mrcnn"),
    *(
        Column(
            f"score_{criterion.key}",
            f"Score: {criterion.label.lower()}",
            float,
            4,
            shapefile_name=short_name[:10],
        )
        for criterion in CRITERIA
        for short_name in [f"s_{criterion.key}"]
    ),
    Column("first_found", "First found", date, shapefile_name="found"),
    Column("last_seen", "Last seen", date),
    Column("passes", "Times seen", int),
    Column("file", "File", str),
    Column("video_s", "Video time", float, 2, "s"),
    Column("note", "Note", str),
    Column("version", "Version", int),
    Column("shadow_depth_mm", "Depth by shadow", float, 1, "mm", shapefile_name="shadow_mm"),
    Column("flat", "Looks flat", bool),
    Column("holds_water", "Holds water", bool, shapefile_name="water"),
    Column("due_time", "Due at", str),
)


@dataclass(frozen=True)
class RankedList:
    """Potholes in rank order, with the weighting and the export options."""

    values: Mapping[str, list[Any]]
    """Values by column key; None where unknown. Inapplicable columns are absent."""
    weighting: Weighting
    exported_at: datetime
    extra_metadata: Mapping[str, str] = field(default_factory=dict)
    """Additional metadata to write to the file, such as the filters."""
    get_thumbnail: Callable[[int], bytes | None] = lambda row: None
    on_progress: Callable[[int, int], None] = lambda completed, total: None
    """Called once per row, since the slow formats are written row by row."""
    units: UnitFormatter = field(default_factory=UnitFormatter)
    crs: str | None = None
    """The coordinate system of the columns x and y, if there are any."""

    @property
    def columns(self) -> list[Column]:
        return [column for column in COLUMNS if column.key in self.values]

    @property
    def metadata(self) -> dict[str, str]:
        timestamp = self.exported_at.isoformat(timespec="seconds")
        crs = {"coordinate_system": self.crs} if self.crs else {}
        return {
            "exported_at": timestamp,
            "weights": str(self.weighting),
            **self.extra_metadata,
            **crs,
        }

    @property
    def display_metadata(self) -> dict[str, str]:
        """The metadata in the display units, for the formats that people read."""
        return self.metadata | {"weights": self.units.convert_text(str(self.weighting))}

    @property
    def xy_coordinates(self) -> tuple[list[float | None], list[float | None]]:
        x, y = ("x", "y") if self.crs else ("longitude", "latitude")
        return self.values[x], self.values[y]

    def __len__(self) -> int:
        return len(self.values["rank"])

    def iter_rows(self) -> Iterator[dict[str, Any]]:
        keys = [column.key for column in self.columns]
        for row_number, row in enumerate(zip(*(self.values[key] for key in keys), strict=True), 1):
            self.on_progress(row_number, len(self))
            yield dict(zip(keys, row, strict=True))


def normalize_columns(values: Mapping[str, Any]) -> dict[str, list[Any]]:
    """Convert columns to lists of rounded values, with None for NaN and for empty text."""
    normalized = {}
    for column in COLUMNS:
        if column.key not in values:
            continue
        cells = values[column.key]
        if column.value_type in (int, float):
            numbers = np.round(np.asarray(cells, float), column.decimals)
            is_finite = np.isfinite(numbers)
            cells = np.where(
                is_finite, np.where(is_finite, numbers, 0).astype(column.value_type), None
            )  # type: ignore[call-overload]
        cells = cells.tolist() if isinstance(cells, np.ndarray) else list(cells)
        normalized[column.key] = (
            [cell or None for cell in cells] if column.value_type is str else cells
        )
    return normalized
