"""Statistics for the dashboard."""

from datetime import date, timedelta
from typing import Any

import numpy as np

from inspection.measurement.severity import SEVERITIES, SEVERITY_CLASS_NAMES, SEVERITY_CLASSES
from webapp.potholes.models import OPEN_STATUSES
from webapp.potholes.ranked.table import RankedTable
from webapp.reports.episodes import get_episodes

PERIOD_COUNT = 12


def count_by_severity_and_status(ranked_table: RankedTable) -> list[dict[str, Any]]:
    counts = {
        status.value: np.bincount(
            ranked_table["severity_class"][ranked_table.has_status(status)],
            minlength=len(SEVERITY_CLASSES),
        )
        for status in OPEN_STATUSES
    }
    return [
        {
            "key": key,
            "severity": SEVERITY_CLASS_NAMES[key],
            "counts": {status: int(row[level]) for status, row in counts.items()},
            "total": int(sum(row[level] for row in counts.values())),
        }
        for key in (*reversed(SEVERITIES), "inspect")
        for level in [SEVERITY_CLASSES.index(key)]
    ]


def get_high_priority_indices(ranked_table: RankedTable, count: int) -> np.ndarray:
    """Return the first `count` overdue or urgent rows by due date, independent of the weights."""
    row_indices = ranked_table.order[
        (ranked_table.overdue | ranked_table.urgent)[ranked_table.order]
    ]
    return row_indices[np.argsort(ranked_table.due_s[row_indices], kind="stable")[:count]]


def _compute_period_starts(today: date, weekly: bool) -> list[date]:
    """Return the start dates of the last `PERIOD_COUNT` periods and of the next one."""
    offsets = range(1 - PERIOD_COUNT, 2)
    if weekly:
        return [today + timedelta(7 * offset - today.weekday()) for offset in offsets]
    months = (divmod(today.year * 12 + today.month - 1 + offset, 12) for offset in offsets)
    return [date(year, month + 1, 1) for year, month in months]


def count_found_and_repaired(today: date) -> dict[str, Any]:
    """Count found and repaired potholes by week, or by month beyond `PERIOD_COUNT` weeks."""
    episodes = get_episodes()
    weekly = not (episodes["opened"] < _compute_period_starts(today, True)[0].toordinal()).any()
    starts = _compute_period_starts(today, weekly)
    bin_edges = [start.toordinal() - 0.5 for start in starts]
    found_counts, repaired_counts = (
        np.histogram(episodes[column], bin_edges)[0].tolist() for column in ("opened", "repaired")
    )
    return {
        "weekly": weekly,
        "periods": list(zip(starts[:-1], found_counts, repaired_counts, strict=True)),
        "max_count": max(1, *found_counts, *repaired_counts),
    }
