"""A per-process table of episodes, refreshed incrementally by pothole revision.

An episode lasts from the day when a pothole was found, or found again, until its repair.
"""

import threading
import uuid
from dataclasses import dataclass
from typing import Any

import numpy as np
from django.db import connection
from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
lazy import pandas as pd

from webapp.crews.models import CrewEntry
from webapp.potholes.models import OPEN_STATUSES, Pothole, Repair, Status
from webapp.potholes.revisions import Ledger

COLUMN_TYPES: dict[str, Any] = {
    "pothole": int,
    "ward": "str",
    "longitude": float,
    "latitude": float,
    "rough": bool,
    "length_m": float,
    "width_m": float,
    "opened": int,  # A day's ordinal.
    "is_unreviewed": bool,
    "repaired": float,  # A day's ordinal, or infinity while the episode is open.
    "depth_mm": float,  # At the repair. An open episode's is in the ranked table.
    "has_deadline": bool,
    "is_on_time": bool,
    "has_failed": bool,
    "plan": int,  # The plan under which a crew made the repair, or 0.
}
POTHOLE_FIELDS = ("id", "ward", "longitude", "latitude", "rough")


def _read_open_rows(potholes: QuerySet[Pothole]) -> list[tuple[Any, ...]]:
    rows = potholes.filter(status__in=OPEN_STATUSES).values_list(
        *POTHOLE_FIELDS, "length_m", "width_m", Coalesce("found_again", "first_found"), "status"
    )
    repair_values = (np.inf, None, False, False, False, 0)
    return [
        (*values, opened_on.toordinal(), status == Status.CANDIDATE, *repair_values)
        for *values, opened_on, status in rows.iterator(5000)
    ]


def _read_repair_rows(potholes: QuerySet[Pothole]) -> list[tuple[Any, ...]]:
    repairs = Repair.objects.filter_valid().filter(pothole__in=potholes).order_by()
    failed_ids = set(repairs.filter_failed().values_list("pk", flat=True))
    plan_ids = dict(
        CrewEntry.objects.filter(repair__in=repairs).values_list("repair", "order__plan")
    )
    rows = repairs.values_list(
        *(f"pothole__{name}" for name in POTHOLE_FIELDS),
        *("length_m", "width_m", "opened_on", "at", "due_at", "depth_mm", "pk"),
    )
    time_zone = timezone.get_default_timezone()
    episodes = []
    for *values, opened_on, repaired_at, due_at, depth_mm, pk in rows.iterator(5000):
        repaired = repaired_at.astimezone(time_zone).toordinal()
        deadline_values = (due_at is not None, due_at is not None and repaired_at <= due_at)
        episodes.append(
            (
                *(*values, min(opened_on.toordinal(), repaired), False, repaired, depth_mm),
                *(*deadline_values, pk in failed_ids, plan_ids.get(pk, 0)),
            )
        )
    return episodes


def _read_episodes(potholes: QuerySet[Pothole]) -> pd.DataFrame:
    rows = _read_open_rows(potholes) + _read_repair_rows(potholes)
    return pd.DataFrame(rows, columns=list(COLUMN_TYPES)).astype(COLUMN_TYPES)


type _Episodes = pd.DataFrame  # A dataclass evaluates annotations, which would import pandas.


@dataclass(frozen=True, eq=False)
class _Snapshot:
    epoch: uuid.UUID
    revision: int
    episodes: _Episodes


class _SnapshotCache:
    lock = threading.Lock()
    snapshot: _Snapshot | None = None


def _refresh_episodes(previous: _Snapshot | None, counter: Ledger) -> pd.DataFrame:
    if previous is None or previous.epoch != counter.epoch or previous.revision > counter.revision:
        return _read_episodes(Pothole.objects.all())
    if previous.revision == counter.revision:
        return previous.episodes
    changed_potholes = Pothole.objects.filter(revision__gt=previous.revision)
    changed_ids = np.array(changed_potholes.values_list("pk", flat=True), int)
    changed_episodes = _read_episodes(changed_potholes)
    # Another writer may have changed more potholes between the two queries.
    is_stale = previous.episodes["pothole"].isin(
        np.append(changed_ids, changed_episodes["pothole"])
    )
    return pd.concat([previous.episodes[~is_stale], changed_episodes], ignore_index=True)


def get_episodes() -> pd.DataFrame:
    """Return a row of `COLUMN_TYPES` per valid repair and open pothole. Do not mutate it."""
    with _SnapshotCache.lock:
        counter = Ledger.get_current()
        episodes = _refresh_episodes(_SnapshotCache.snapshot, counter)
        if not connection.in_atomic_block:  # Uncommitted data may still be rolled back.
            _SnapshotCache.snapshot = _Snapshot(counter.epoch, counter.revision, episodes)
        return episodes
