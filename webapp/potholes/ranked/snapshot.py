"""A per-process, in-memory copy of the pothole columns that ranking and filtering use."""

import uuid
from dataclasses import dataclass

import numpy as np
from django.db.models import Case, QuerySet, Value, When
from django.db.models.functions import Coalesce

from webapp.potholes.assessment import CODED_COLUMNS
from webapp.potholes.models import Pothole
from webapp.potholes.revisions import Ledger
from webapp.ranking.deadlines import encode_road_class

NUMERIC_COLUMNS = (
    *("id", "latitude", "longitude", "area_m2", "centre_offset_m", "rough", "confidence"),
    *("depth_low_mm", "depth_mm", "depth_high_mm", "paper_depth_mm", "tape_depth_mm"),
    *("road_importance", "traffic", "flat", "holds_water", "keeps_class_deadline"),
)
COLUMN_KEYS = (
    *NUMERIC_COLUMNS,
    *CODED_COLUMNS,
    "first_found",
    "opened",
    "opened_s",
    "road_class_code",
)


@dataclass(frozen=True)
class Snapshot:
    epoch: uuid.UUID
    revision: int
    table: np.ndarray
    """Shape (len(COLUMN_KEYS), potholes), sorted by id.

    NaN means unknown, dates are ordinals, and the values of `CODED_COLUMNS` are indices.
    """

    def get_columns(self) -> dict[str, np.ndarray]:
        return dict(zip(COLUMN_KEYS, self.table, strict=True))


def _read_table(potholes: QuerySet) -> np.ndarray:
    codes = [
        Case(*(When(**{key: name}, then=Value(code)) for code, name in enumerate(names)), default=0)
        for key, names in CODED_COLUMNS.items()
    ]
    opened_on = Coalesce("found_again", "first_found")
    rows = potholes.values_list(
        *NUMERIC_COLUMNS, *codes, "first_found", opened_on, "opened_at", "road_class"
    ).iterator(5000)
    cells = [
        (
            *numbers,
            first_found.toordinal(),
            opened.toordinal(),
            opened_at and opened_at.timestamp(),
            encode_road_class(road_class),
        )
        for *numbers, first_found, opened, opened_at, road_class in rows
    ]
    table = np.array(cells, float).reshape(-1, len(COLUMN_KEYS))
    return np.ascontiguousarray(table[np.argsort(table[:, 0])].T)


def refresh_snapshot(previous: Snapshot | None, revision_counter: Ledger) -> Snapshot:
    """Update `previous` with the rows written since; reload all rows after a deletion."""
    if (
        previous is None
        or previous.epoch != revision_counter.epoch
        or previous.revision > revision_counter.revision
    ):
        return Snapshot(
            revision_counter.epoch, revision_counter.revision, _read_table(Pothole.objects.all())
        )
    if previous.revision == revision_counter.revision:
        return previous
    changed_table = _read_table(Pothole.objects.filter(revision__gt=previous.revision))
    row_indices = np.searchsorted(previous.table[0], changed_table[0])
    exists = np.append(previous.table[0], -1)[row_indices] == changed_table[0]
    table = previous.table.copy()
    table[:, row_indices[exists]] = changed_table[:, exists]
    if not exists.all():
        table = np.insert(table, row_indices[~exists], changed_table[:, ~exists], axis=1)
    return Snapshot(revision_counter.epoch, revision_counter.revision, table)
