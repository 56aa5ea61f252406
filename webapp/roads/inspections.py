"""The streets that are due or overdue for inspection, under each road class's interval."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from functools import lru_cache

import numpy as np
from django.utils import timezone

from inspection.roads.coverage import compute_coverage
from inspection.roads.schedule import compute_inspection_schedule
from webapp.roads.coverage import Passes, get_passes
from webapp.roads.models import RoadClass
from webapp.roads.selectors import MapData, get_map_data

DAY_S = 86_400


class InspectionState(StrEnum):
    CURRENT = "current"
    DUE = "due"
    OVERDUE = "overdue"


@dataclass(frozen=True, kw_only=True)
class StreetInspection:
    key: tuple[str, str]
    """See `StreetCoverage.key`."""
    state: InspectionState
    deadline: date | None
    """The last day of the interval; None if the street was never inspected, which is overdue."""

    @property
    def name(self) -> str:
        return self.key[0] or f"Unnamed {self.key[1]} roads"


@dataclass(frozen=True, eq=False)
class Inspections:
    by_street: dict[tuple[str, str], StreetInspection] = field(default_factory=dict)
    pending: list[StreetInspection] = field(default_factory=list)
    """The due and overdue streets by deadline. Those never inspected follow the other overdue."""
    counts: dict[str, int] = field(default_factory=dict)
    """Street counts by `InspectionState`."""
    road_states: np.ndarray | None = None
    """Each road's `InspectionState`, or "" if it has no interval."""


def _build_street_inspection(
    key: tuple[str, str], warning_time: float, deadline_time: float, today: date
) -> StreetInspection:
    if np.isinf(deadline_time):
        return StreetInspection(key=key, state=InspectionState.OVERDUE, deadline=None)
    time_zone = timezone.get_default_timezone()
    warning_day, deadline = (
        datetime.fromtimestamp(time, time_zone).date() for time in (warning_time, deadline_time)
    )
    state = InspectionState.DUE if warning_day <= today else InspectionState.CURRENT
    return StreetInspection(
        key=key, state=InspectionState.OVERDUE if deadline < today else state, deadline=deadline
    )


@lru_cache(maxsize=1)
def _compute_inspections(
    map_data: MapData, passes: Passes, intervals: tuple[tuple[str, int], ...], today: date
) -> Inspections:
    network, days_by_class = map_data.network, dict(intervals)
    assert network
    interval_days = np.array([days_by_class.get(name) for name in network.road_class], float)
    if np.isnan(interval_days).all():
        return Inspections()
    coverage = compute_coverage(network, passes.spans, np.empty(0))
    schedule = compute_inspection_schedule(coverage, interval_days * DAY_S)
    rows = zip(schedule.street_keys, schedule.warning_times, schedule.deadline_times, strict=True)
    streets = [_build_street_inspection(*row, today) for row in rows]
    pending = [street for street in streets if street.state != InspectionState.CURRENT]
    pending.sort(key=lambda street: (street.deadline or today, bool(street.deadline), street.key))
    states = [street.state.value for street in streets]
    return Inspections(
        by_street={street.key: street for street in streets},
        pending=pending,
        counts={state.value: 0 for state in InspectionState} | Counter(states),
        road_states=np.array([*states, ""], object)[schedule.street_indices],
    )


def get_inspections() -> Inspections:
    """Return today's inspection states, cached until passes, roads or intervals change."""
    road_classes = RoadClass.objects.exclude(inspection_interval_days=None)
    intervals = tuple(road_classes.values_list("name", "inspection_interval_days"))
    if not intervals or not (map_data := get_map_data()).network:
        return Inspections()
    return _compute_inspections(map_data, get_passes(map_data), intervals, timezone.localdate())
