"""Assign each pothole its street, road class, traffic count and ward."""

from collections.abc import Sequence

import numpy as np
from django.db import connection
from django.db.models import QuerySet

from inspection.geometry.geodesy import LonLatArray
from inspection.roads.features import Wards
from inspection.roads.network import RoadNetwork
from webapp.potholes.models import Pothole
from webapp.potholes.revisions import lock_revision
from webapp.roads.models import Placement
from webapp.roads.selectors import get_map_data, get_road_class_values

ROAD_ATTRIBUTE_FIELDS = ("street", "road_class", "road_importance", "traffic", "ward")
BATCH_SIZE = 5000


def assign_road_attributes(pothole_ids: Sequence[int]) -> None:
    """Assign road attributes to the potholes in `pothole_ids`, after a creation or a move."""
    map_data = get_map_data()
    if map_data.network or map_data.wards:
        for batch_start in range(0, len(pothole_ids), BATCH_SIZE):
            potholes = Pothole.objects.filter(
                pk__in=pothole_ids[batch_start : batch_start + BATCH_SIZE]
            )
            _update_road_attributes(potholes, map_data.network, map_data.wards)


def reassign_all_road_attributes() -> None:
    """Reassign the road attributes of all potholes, after roads, wards or classes change."""
    map_data = get_map_data()
    _update_road_attributes(Pothole.objects.all(), map_data.network, map_data.wards)


def _replace_nan_with_none(numbers: np.ndarray) -> np.ndarray:
    return np.where(np.isnan(numbers), None, numbers)  # type: ignore[call-overload]


def _update_road_attributes(
    potholes: QuerySet[Pothole], network: RoadNetwork | None, wards: Wards | None
) -> None:
    with lock_revision() as revision:
        Placement.objects.filter(pothole__in=potholes).delete()
        rows = list(
            potholes.values_list(
                "pk", "longitude", "latitude", "heading_deg", *ROAD_ATTRIBUTE_FIELDS
            )
        )
        numbers = np.array([row[:4] for row in rows], float).reshape(-1, 4)
        located_rows = np.flatnonzero(~np.isnan(numbers[:, 1]))
        lon_lats = LonLatArray(numbers[located_rows, 1:3])
        headings = numbers[located_rows, 3]
        values = np.tile(np.array(["", "", None, None, ""], object), (len(rows), 1))
        if wards:
            values[located_rows, 4] = wards.find_ward_names(lon_lats)
        if network:
            match = network.match_points(lon_lats, headings)
            is_matched = match.road_index >= 0
            matched_rows = located_rows[is_matched]
            road_indices = match.road_index[is_matched]
            values[matched_rows, 0] = network.name[road_indices]
            values[matched_rows, 1] = network.road_class[road_indices]
            values[matched_rows, 2] = _replace_nan_with_none(
                get_road_class_values(network.road_class[road_indices], "importance", np.nan)
            )
            values[matched_rows, 3] = _replace_nan_with_none(network.traffic[road_indices])
            Placement.objects.bulk_create(
                Placement(pothole_id=rows[index][0], chainage_m=chainage_m)
                for index, chainage_m in zip(
                    matched_rows, match.chainage_m[is_matched].tolist(), strict=True
                )
            )
        update_params = [
            (*new_values, revision, row[0])
            for row, new_values in zip(rows, values.tolist(), strict=True)
            if tuple(new_values) != row[4:]
        ]
        # bulk_update takes minutes over a city's potholes, and the write lock is held meanwhile.
        columns = ", ".join(f"{name} = %s" for name in (*ROAD_ATTRIBUTE_FIELDS, "revision"))
        with connection.cursor() as cursor:
            cursor.executemany(
                f"UPDATE {Pothole._meta.db_table} SET {columns} WHERE id = %s", update_params
            )
