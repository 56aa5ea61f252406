"""Build the rows of the ranked list for pages, the API and exports."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, cast

import numpy as np
from django.http import Http404
from django.utils import timezone

from inspection.exports.columns import RankedList, normalize_columns
from inspection.measurement.severity import SEVERITY_CLASS_NAMES
from webapp.potholes.assessment import DEPTH_COLUMNS, DEPTH_METHODS, STATUSES
from webapp.potholes.models import Pothole
from webapp.potholes.ranked.table import RankedTable
from webapp.potholes.ranked.thumbnails import get_main_thumbnail_ids
from webapp.potholes.ranked.types import RankedRow
from webapp.ranking.local_dates import compute_day_ends_s

MAX_FILTER_IDS = 10_000
"""Above this number of ids, a full table scan is faster than an IN filter."""
RANKED_TABLE_COLUMNS = (
    *("rank", "id", "score", "severity_provisional", "overdue", "urgent", "traffic"),
    *("latitude", "longitude", "area_m2", "centre_offset_m", "rough", "confidence"),
    *(*DEPTH_COLUMNS, "paper_depth_mm", "flat"),
)
CODE_LABELS = {
    "status": STATUSES,
    "severity_class": list(SEVERITY_CLASS_NAMES.values()),
    "depth_method": DEPTH_METHODS,
}
POTHOLE_COLUMNS = (
    *("street", "side", "heading_deg", "ward", "road_class", "length_m", "width_m", "circularity"),
    *("volume_litres", "last_seen", "passes", "note", "reason", "version"),
    *("shadow_depth_mm", "holds_water"),
)
BEST_SIGHTING_COLUMNS = ("yolo_confidence", "mask_rcnn_confidence", "file", "video_s")


def _read_stored_columns(ids: list[int]) -> dict[str, Sequence[Any]]:
    fields = [*POTHOLE_COLUMNS, *(f"best__{key}" for key in BEST_SIGHTING_COLUMNS)]
    potholes = Pothole.objects.filter(pk__in=ids) if len(ids) <= MAX_FILTER_IDS else Pothole.objects
    requested_ids = set(ids)
    rows = potholes.values_list("pk", *fields).iterator()
    values_by_id = {row[0]: row[1:] for row in rows if row[0] in requested_ids}
    deleted_row_values = (None,) * len(fields)
    columns = list(zip(*(values_by_id.get(pk, deleted_row_values) for pk in ids), strict=True))
    return dict(
        zip((*POTHOLE_COLUMNS, *BEST_SIGHTING_COLUMNS), columns or [()] * len(fields), strict=True)
    )


def _convert_ordinals_to_dates(ordinals: np.ndarray) -> list[date | None]:
    return [date.fromordinal(day) if day else None for day in np.nan_to_num(ordinals).astype(int)]


def _format_due_times(due_s: np.ndarray, due_ordinals: np.ndarray) -> list[str | None]:
    """Return each deadline's local time, or None if it is the end of its day."""
    has_time = due_s < compute_day_ends_s(due_ordinals)
    zone = timezone.get_default_timezone()
    return [
        f"{datetime.fromtimestamp(time_s, zone):%H:%M}" if is_shown else None
        for time_s, is_shown in zip(due_s.tolist(), has_time.tolist(), strict=True)
    ]


def build_ranked_list(ranked_table: RankedTable, row_indices: np.ndarray) -> RankedList:
    row_indices = np.asarray(row_indices, int)
    values: dict[str, Any] = {key: ranked_table[key][row_indices] for key in RANKED_TABLE_COLUMNS}
    values |= {
        key: np.array(CODE_LABELS[key], object)[ranked_table[key][row_indices]]
        for key in CODE_LABELS
    }
    values["severity"] = values.pop("severity_class")
    values |= {
        key: _convert_ordinals_to_dates(ranked_table[key][row_indices])
        for key in ("due", "first_found")
    }
    values["due_time"] = _format_due_times(
        ranked_table.due_s[row_indices], ranked_table.due[row_indices]
    )
    values |= _read_stored_columns(values["id"].tolist())
    weighting = ranked_table.weights.weighting
    for key, contributions in ranked_table.ranking.compute_contributions().items():
        if weighting.normalized_weights[key]:
            values[f"score_{key}"] = ranked_table.expand_to_all_rows(contributions)[row_indices]
    now = timezone.localtime()
    return RankedList(normalize_columns(values), weighting, now, units=ranked_table.policy.units)


def build_rows(ranked_table: RankedTable, row_indices: np.ndarray) -> list[RankedRow]:
    rows = build_ranked_list(ranked_table, row_indices).iter_rows()
    return cast(list[RankedRow], list(rows))


def build_rows_by_ids(ranked_table: RankedTable, ids: list[int]) -> list[RankedRow]:
    return build_rows(ranked_table, ranked_table.get_row_indices(ids))


def build_row_by_id(ranked_table: RankedTable, pk: int) -> RankedRow:
    if not (rows := build_rows_by_ids(ranked_table, [min(pk, 2**62)])):
        raise Http404("There is no such pothole.")
    return rows[0]


def explain_rank(ranked_table: RankedTable, pk: int) -> dict[str, Any] | None:
    """Return the score contributions and rank sensitivity of pothole `pk`, or None if not open."""
    row_index = ranked_table.get_row_indices([pk])[0]
    if not ranked_table.is_open[row_index]:
        return None
    open_index = int(ranked_table.is_open[:row_index].sum())
    best_rank, worst_rank = ranked_table.ranking.compute_rank_sensitivity(open_index)
    return {
        "parts": ranked_table.ranking.explain_score(open_index),
        "best_rank": best_rank,
        "worst_rank": worst_rank,
        "out_of": len(ranked_table.ranking.scores),
    }


def build_rows_with_thumbnails(ranked_table: RankedTable, row_indices: Any) -> list[RankedRow]:
    rows = build_rows(ranked_table, row_indices)
    thumbnail_ids = get_main_thumbnail_ids([row["id"] for row in rows])
    return [row | {"picture": thumbnail_ids.get(row["id"])} for row in rows]
