"""The backlog: potholes that can be added to a work order, and their repair quantities."""

import numpy as np
from django.db.models import Exists, OuterRef, QuerySet
lazy from scipy.spatial import KDTree

from inspection.geometry.crs import LocalProjection
from inspection.geometry.geodesy import Coordinates, LonLatArray
from inspection.planning.planner import MAX_CANDIDATE_REPAIRS
from inspection.planning.quantities import Patch, PatchBounds, RepairRates
from inspection.planning.types import Repair
from webapp.crews.models import Outcome, Task
from webapp.potholes.models import Pothole, Status
from webapp.potholes.ranked.rows import build_rows
from webapp.potholes.ranked.table import RankedTable
from webapp.potholes.ranked.types import RankedRow

ORDERABLE_STATUSES = (Status.CONFIRMED, Status.MADE_SAFE)


def get_follow_up_tasks() -> QuerySet[Task]:
    """Return the latest made-safe task of each pothole that awaits a permanent repair."""
    made_safe_tasks = Task.objects.filter(outcome=Outcome.MADE_SAFE)
    later_tasks = made_safe_tasks.filter(pothole=OuterRef("pothole"), pk__gt=OuterRef("pk"))
    pending_tasks = made_safe_tasks.filter(~Exists(later_tasks), pothole__status=Status.MADE_SAFE)
    return pending_tasks.order_by("follow_up_due", "pk")


def _compute_overdue_mask(table: RankedTable) -> np.ndarray:
    late_pothole_ids = (
        get_follow_up_tasks()
        .filter(follow_up_due__lt=table.today)
        .values_list("pothole", flat=True)
    )
    return np.asarray(table.overdue | np.isin(table["id"], list(late_pothole_ids)))


def compute_high_priority_mask(table: RankedTable) -> np.ndarray:
    return np.asarray(table.urgent | _compute_overdue_mask(table))


def get_backlog_indices(table: RankedTable, ward: str = "") -> np.ndarray:
    """Return the backlog's row indices in `table`, high priority first and then by rank."""
    mask = table.has_status(*ORDERABLE_STATUSES)
    if ward:
        ward_pothole_ids = Pothole.objects.filter(ward=ward).values_list("pk", flat=True)
        mask &= np.isin(table["id"], list(ward_pothole_ids))
    ranked_indices = table.order[mask[table.order]]
    return ranked_indices[
        np.argsort(~compute_high_priority_mask(table)[ranked_indices], kind="stable")
    ]


def filter_located(table: RankedTable, indices: np.ndarray) -> np.ndarray:
    return indices[~np.isnan(table["latitude"][indices])]


def build_backlog_rows(table: RankedTable, indices: np.ndarray) -> list[RankedRow]:
    """Build the ranked rows at `indices`, marking those with a late follow-up as overdue."""
    rows = zip(
        build_rows(table, indices),
        _compute_overdue_mask(table)[indices].tolist(),
        strict=True,
    )
    return [row | {"overdue": overdue} for row, overdue in rows]


def compute_row_patch(row: RankedRow, rates: RepairRates) -> Patch:
    return rates.compute_patch(row["length_m"], row["width_m"], row["depth_mm"])


def compute_row_bounds(row: RankedRow, rates: RepairRates) -> PatchBounds:
    return rates.compute_bounds(
        row["length_m"], row["width_m"], row["rough"], row["depth_low_mm"], row["depth_high_mm"]
    )


def select_candidates(table: RankedTable, ward: str, radius_m: float) -> np.ndarray:
    """Return the rows that a plan considers: the most needed, and those that could share a stop."""
    indices = filter_located(table, get_backlog_indices(table, ward))
    if len(indices) <= MAX_CANDIDATE_REPAIRS:
        return indices
    lon_lats = LonLatArray(np.column_stack([table["longitude"], table["latitude"]])[indices])
    positions_m = LocalProjection.from_lon_lats(lon_lats).to_meters(lon_lats)
    # The first rows are at distance 0 from themselves, so they are always selected.
    distances_m, _ = KDTree(positions_m[:MAX_CANDIDATE_REPAIRS]).query(positions_m)
    return indices[distances_m <= radius_m][: 2 * MAX_CANDIDATE_REPAIRS]


def build_repair(row: RankedRow, rates: RepairRates) -> Repair:
    """Build the repair of `row`, which must be an open, located pothole."""
    assert row["latitude"] is not None
    assert row["longitude"] is not None
    assert row["score"] is not None
    return Repair(
        pothole=row["id"],
        coordinates=Coordinates(latitude=row["latitude"], longitude=row["longitude"]),
        heading_deg=row["heading_deg"],
        priority=row["score"],
        patch=compute_row_patch(row, rates),
        bounds=compute_row_bounds(row, rates),
        urgent=row["urgent"],
        overdue=row["overdue"],
    )
