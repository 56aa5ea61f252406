"""GeoJSON features for the map: one pin per visible pothole, or clusters above `MAX_PINS`."""

from typing import Any

import numpy as np

from inspection.measurement.severity import SEVERITY_CLASSES
from inspection.roads.features import BoundingBox
from webapp.potholes.assessment import STATUSES
from webapp.potholes.ranked.table import RankedTable

MAX_PINS = 600
CLUSTER_GRID_SIZE = 12


def compute_extent(ranked_table: RankedTable, row_indices: np.ndarray) -> BoundingBox | None:
    lon_lats = np.array(
        [ranked_table["longitude"][row_indices], ranked_table["latitude"][row_indices]]
    )
    lon_lats = lon_lats[:, ~np.isnan(lon_lats[0])]
    return (*lon_lats.min(1).tolist(), *lon_lats.max(1).tolist()) if lon_lats.size else None


def _build_point_feature(longitude: float, latitude: float, **properties: Any) -> dict[str, Any]:
    geometry = {"type": "Point", "coordinates": [round(longitude, 7), round(latitude, 7)]}
    return {"type": "Feature", "geometry": geometry, "properties": properties}


def _build_pins(ranked_table: RankedTable, row_indices: np.ndarray) -> list[dict[str, Any]]:
    keys = ("longitude", "latitude", "id", "rank", "severity_class", "status", "overdue")
    rows = zip(
        *(np.nan_to_num(ranked_table[key][row_indices]).tolist() for key in keys), strict=True
    )
    return [
        _build_point_feature(
            longitude,
            latitude,
            id=pk,
            rank=int(rank) or None,
            severity=SEVERITY_CLASSES[severity],
            status=STATUSES[status],
            overdue=overdue,
        )
        for longitude, latitude, pk, rank, severity, status, overdue in rows
    ]


def _build_clusters(
    ranked_table: RankedTable, row_indices: np.ndarray, box: BoundingBox
) -> list[dict[str, Any]]:
    """Cluster the rows on a geographically fixed grid, so that panning does not move clusters."""
    longitudes, latitudes = (
        ranked_table["longitude"][row_indices],
        ranked_table["latitude"][row_indices],
    )
    latitude_scale = 1 / np.cos(np.radians(min(80, abs(round(latitudes.mean())))))
    cell_size = 2 ** np.round(
        np.log2(max(box[2] - box[0], (box[3] - box[1]) * latitude_scale) / CLUSTER_GRID_SIZE)
    )
    columns, rows = (
        np.floor(longitudes / cell_size).astype(int),
        np.floor(latitudes * latitude_scale / cell_size).astype(int),
    )
    cells = (columns - columns.min()) * (np.ptp(rows) + 1) + rows - rows.min()
    counts = np.bincount(cells)
    longitude_sums, latitude_sums = (np.bincount(cells, axis) for axis in (longitudes, latitudes))
    high_priority_counts = np.bincount(
        cells, (ranked_table.urgent | ranked_table.overdue)[row_indices]
    )
    return _build_pins(ranked_table, row_indices[counts[cells] == 1]) + [
        _build_point_feature(
            longitude_sums[cell_index] / count,
            latitude_sums[cell_index] / count,
            count=count,
            pressing=int(high_priority_counts[cell_index]),
        )
        for cell_index, count in enumerate(counts.tolist())
        if count > 1
    ]


def build_map_features(
    ranked_table: RankedTable, row_indices: np.ndarray, box: BoundingBox
) -> dict[str, Any]:
    west, south, east, north = box
    longitudes, latitudes = (
        ranked_table["longitude"][row_indices],
        ranked_table["latitude"][row_indices],
    )
    visible_indices = row_indices[
        (west <= longitudes) & (longitudes <= east) & (south <= latitudes) & (latitudes <= north)
    ]
    needs_clustering = len(visible_indices) > MAX_PINS and east - west > 1e-5
    features = (
        _build_clusters(ranked_table, visible_indices, box)
        if needs_clustering
        else _build_pins(ranked_table, visible_indices[:MAX_PINS])
    )
    return {"type": "FeatureCollection", "features": features}
