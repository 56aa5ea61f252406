"""Response times by severity and road class, and the deadlines that follow from them."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypedDict

import numpy as np
from django.db import models

from inspection.measurement.severity import SEVERITY_CLASSES
from webapp.ranking.local_dates import compute_day_ends_s, compute_local_ordinals
from webapp.ranking.working_calendar import WorkingCalendar

ALL_ROADS = ""
"""The road class whose response times apply wherever another class has none."""


class TimeUnit(models.TextChoices):
    HOURS = "hours", "hours"
    WORKING_DAYS = "working_days", "working days"
    DAYS = "days", "days"


class ResponseTime(TypedDict):
    amount: int
    unit: str


def encode_road_class(name: str) -> int:
    """Return a number that stands for `name` in a numeric column, the same in every process."""
    return zlib.crc32(name.encode())


@dataclass(frozen=True)
class DeadlineRules:
    response_times: Mapping[str, Mapping[str, ResponseTime]]
    """By road class, then by deadline class. Without an entry, there is no deadline."""
    calendar: WorkingCalendar

    def _select_response_times(
        self, class_indices: np.ndarray, road_class_codes: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return each pothole's amount (NaN for none) and the index of its `TimeUnit`."""
        road_classes = list(dict.fromkeys([ALL_ROADS, *self.response_times]))
        amounts = np.full((len(road_classes), len(SEVERITY_CLASSES)), np.nan)
        unit_indices = np.full(amounts.shape, -1)
        rows = np.zeros(len(class_indices), int)
        for row, name in enumerate(road_classes):
            rows[road_class_codes == encode_road_class(name)] = row
            times = {**self.response_times.get(ALL_ROADS, {}), **self.response_times.get(name, {})}
            for key, response_time in times.items():
                cell = row, SEVERITY_CLASSES.index(key)
                amounts[cell] = response_time["amount"]
                unit_indices[cell] = TimeUnit.values.index(response_time["unit"])
        return amounts[rows, class_indices], unit_indices[rows, class_indices]

    def compute_deadlines_s(
        self, opened_s: np.ndarray, class_indices: np.ndarray, road_class_codes: np.ndarray
    ) -> np.ndarray:
        """Return each pothole's deadline in POSIX seconds, or NaN if it has none.

        `class_indices` index `SEVERITY_CLASSES`. Hours are elapsed time from the minute of
        `opened_s`; days run to the end of the local day.
        """
        amounts, unit_indices = self._select_response_times(class_indices, road_class_codes)
        opened_ordinals = compute_local_ordinals(opened_s)
        due_ordinals = opened_ordinals + amounts
        is_hours = unit_indices == TimeUnit.values.index(TimeUnit.HOURS)
        is_working_days = unit_indices == TimeUnit.values.index(TimeUnit.WORKING_DAYS)
        if is_working_days.any():
            due_ordinals[is_working_days] = self.calendar.add_working_days(
                opened_ordinals[is_working_days], amounts[is_working_days]
            )
        deadlines_s = compute_day_ends_s(due_ordinals)
        deadlines_s[is_hours] = opened_s[is_hours] // 60 * 60 + 3600 * amounts[is_hours]
        return deadlines_s
