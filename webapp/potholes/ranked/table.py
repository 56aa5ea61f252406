"""Compute the effective depth, severity, due date, score and rank of every pothole.

These values are not stored. One review can change every min-max score, so they are computed for all
potholes together, and new weights or a new severity table rewrite no row.
"""

import threading
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

import numpy as np
from django.db import connection
from django.utils import timezone

from inspection.measurement.severity import SEVERITY_CLASSES
from inspection.ranking.criteria import Weighting
from inspection.ranking.mcdm import Ranking, rank_potholes
from webapp.potholes.assessment import (
    DEPTH_METHODS,
    STATUSES,
    Columns,
    assess_columns,
)
from webapp.potholes.models import OPEN_STATUSES, Status
from webapp.potholes.ranked.snapshot import Snapshot, refresh_snapshot
from webapp.potholes.revisions import Ledger
from webapp.ranking.local_dates import clip_to_days, compute_local_ordinals
from webapp.ranking.models import Policy, WeightVersion
from webapp.ranking.selectors import get_active_policy, get_active_weights

RANKING_COLUMNS = (
    "area_m2",
    "depth_mm",
    "centre_offset_m",
    "confidence",
    "road_importance",
    "traffic",
)


@dataclass(frozen=True, eq=False)
class RankedTable:
    """Column arrays over all potholes, sorted by id and accessed by key. NaN means no value."""

    columns: Columns
    weights: WeightVersion
    policy: Policy
    today: date

    def __getitem__(self, key: str) -> np.ndarray:
        match key:
            case "is_open":
                return self.is_open
            case "waiting":
                return self.waiting
            case "rank":
                return self.rank
            case "score":
                return self.score
            case "due":
                return self.due
            case "due_s":
                return self.due_s
            case "overdue":
                return self.overdue
            case "urgent":
                return self.urgent
        return self.columns[key]

    def get_row_indices(self, ids: list[int] | np.ndarray) -> np.ndarray:
        """Return the row indices of the existing `ids`, in the order of `ids`."""
        ids = np.asarray(ids, int)
        row_indices = np.searchsorted(self["id"], ids)
        return row_indices[np.append(self["id"], -1)[row_indices] == ids]

    def has_status(self, *statuses: Any) -> np.ndarray:
        return np.isin(STATUSES, statuses)[self["status"]]

    @cached_property
    def is_open(self) -> np.ndarray:
        return self.has_status(*OPEN_STATUSES)

    @cached_property
    def waiting(self) -> np.ndarray:
        return self.has_status(Status.CANDIDATE)

    def compute_ranking(self, weighting: Weighting) -> Ranking:
        """Rank the open potholes with `weighting`."""
        is_approximate = self["rough"][self.is_open]
        is_tape_measured = self["depth_method"][self.is_open] == DEPTH_METHODS.index("tape")
        values = {key: self[key][self.is_open] for key in RANKING_COLUMNS}
        approximate_masks = {
            "area_m2": is_approximate,
            "centre_offset_m": is_approximate,
            "depth_mm": is_approximate & ~is_tape_measured,
        }
        return rank_potholes(
            values,
            weighting,
            approximate_masks,
            is_flat=self["is_ranked_as_flat"][self.is_open],
            holds_water=self["holds_water"][self.is_open],
        )

    @cached_property
    def ranking(self) -> Ranking:
        return self.compute_ranking(self.weights.weighting)

    def expand_to_all_rows(self, open_values: np.ndarray) -> np.ndarray:
        """Expand an array over the open potholes to all rows, filling the others with NaN."""
        all_values = np.full(len(self.is_open), np.nan)
        all_values[self.is_open] = open_values
        return all_values

    @cached_property
    def rank(self) -> np.ndarray:
        return self.expand_to_all_rows(self.ranking.ranks)

    @cached_property
    def score(self) -> np.ndarray:
        return self.expand_to_all_rows(self.ranking.scores)

    @cached_property
    def order(self) -> np.ndarray:
        """All row indices: open potholes by rank, then the others, newest first."""
        ranked_indices = np.flatnonzero(self.is_open)[self.ranking.order]
        return np.concatenate([ranked_indices, np.flatnonzero(~self.is_open)[::-1]])

    @cached_property
    def deadline_s(self) -> np.ndarray:
        """Every pothole's deadline in POSIX seconds, counted from its last opening."""
        return self.policy.deadline_rules.compute_deadlines_s(
            clip_to_days(self["opened_s"], self["opened"]),
            self["deadline_class"],
            self["road_class_code"],
        )

    @cached_property
    def due_s(self) -> np.ndarray:
        """The deadlines of the open potholes."""
        return np.where(self.is_open, self.deadline_s, np.nan)

    @cached_property
    def due(self) -> np.ndarray:
        """The due dates as ordinals."""
        return compute_local_ordinals(self.due_s)

    @property
    def overdue(self) -> np.ndarray:
        """This is not cached, since a deadline in hours can pass while the table is."""
        return np.asarray(self.due_s < timezone.now().timestamp())

    @cached_property
    def urgent(self) -> np.ndarray:
        return np.asarray(self.is_open & (self["severity_class"] == SEVERITY_CLASSES.index("H")))


def _compute_derived_columns(
    snapshot: Snapshot, revision_counter: Ledger, policy: Policy
) -> Columns:
    columns = snapshot.get_columns()
    columns |= assess_columns(columns, revision_counter, policy)
    columns |= {key: columns[key].astype(int) for key in ("id", "status")}
    columns |= {key: columns[key].astype(bool) for key in ("rough", "holds_water")}
    confirmed = ~np.isin(STATUSES, [Status.CANDIDATE, Status.REJECTED, Status.HIDDEN])
    columns["confidence"] = np.where(confirmed[columns["status"]], 1, columns["confidence"])
    return columns


class _RankedTableCache:
    lock = threading.Lock()
    snapshot: Snapshot | None = None
    key: tuple = ()
    ranked_table: RankedTable


def get_ranked_table() -> RankedTable:
    """Return the current ranked table, in three small queries on a cache hit.

    Its arrays are shared between threads and must not be mutated.
    """
    with _RankedTableCache.lock:
        revision_counter = Ledger.get_current()
        weights = get_active_weights()
        policy = get_active_policy()
        today = timezone.localdate()
        cache_key = (
            revision_counter.epoch,
            revision_counter.revision,
            weights.pk,
            policy.pk,
            today,
        )
        if cache_key == _RankedTableCache.key:
            return _RankedTableCache.ranked_table
        snapshot = refresh_snapshot(_RankedTableCache.snapshot, revision_counter)
        ranked_table = RankedTable(
            _compute_derived_columns(snapshot, revision_counter, policy), weights, policy, today
        )
        if not connection.in_atomic_block:  # Uncommitted data may still be rolled back.
            _RankedTableCache.snapshot = snapshot
            _RankedTableCache.key = cache_key
            _RankedTableCache.ranked_table = ranked_table
        return ranked_table
