"""The figures of the report for councillors."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple

import numpy as np
lazy import pandas as pd

from webapp.crews.models import WorkSettings
from webapp.crews.templatetags.crews import format_money_range
from webapp.potholes.templatetags.office import format_percent
from webapp.reports.costs import COST_COLUMNS, compute_cost_ranges, compute_spend_ranges
from webapp.reports.episodes import get_episodes

MAX_CHART_INTERVALS = 16
MAP_GRID_SIZE = 18
CHART_INTERVALS = (
    ("day", "D", "%d %b"),
    ("week", "W-MON", "%d %b"),
    ("month", "MS", "%b %Y"),
    ("quarter", "QS", "%b %Y"),
    ("year", "YS", "%Y"),
)
"""Name, pandas frequency and label format, from short to long."""
DEFINITIONS = {
    "Found": "Potholes that staff have confirmed, by the day they were first seen or reported. "
    "One that came back after a repair counts again.",
    "On time": "The share of the repairs with a deadline that met it.",
    "Failed again": "Repairs of this period whose pothole has been confirmed again since.",
    "Spend": "An estimate, not invoices: asphalt and crew time on site for each permanent repair, "
    "at the rates of its work order, or else today’s. Driving and making safe are not included. "
    "Rough sizes and uncertain depths give a range.",
    "Backlog": "Confirmed potholes not yet repaired at the end of the period, costed in the same "
    "way at today’s rates.",
}


@dataclass(frozen=True, kw_only=True)
class Figures:
    found_count: int
    repaired_count: int
    deadline_count: int
    on_time_count: int
    failed_count: int
    backlog_count: int
    spend_range: tuple[float, float]
    backlog_cost_range: tuple[float, float]

    def format_values(self, currency: str) -> dict[str, str]:
        """Return the text of each figure by its label."""
        on_time_fraction = self.on_time_count / self.deadline_count if self.deadline_count else None
        return {
            "Found": f"{self.found_count:,}",
            "Repaired": f"{self.repaired_count:,}",
            "On time": format_percent(on_time_fraction),
            "Failed again": f"{self.failed_count:,}",
            "Spend": format_money_range(self.spend_range, currency),
            "Backlog": f"{self.backlog_count:,}",
            "Backlog cost": format_money_range(self.backlog_cost_range, currency),
        }


class ChartPoint(NamedTuple):
    label: str
    found_count: int
    repaired_count: int
    backlog_count: int
    """At the end of the interval."""


class MapCell(NamedTuple):
    longitude: float
    latitude: float
    repaired_count: int
    backlog_count: int


@dataclass(frozen=True, kw_only=True)
class CouncilReport:
    since: date
    until: date
    ward: str
    currency: str
    totals: Figures
    figures_by_ward: dict[str, Figures]
    unreviewed_count: int
    interval_name: str
    chart_points: list[ChartPoint]
    map_cells: list[MapCell]

    @property
    def subtitle(self) -> str:
        since, until = (f"{day.day} {day:%B %Y}" for day in (self.since, self.until))
        return f"{self.ward or 'All wards'}, {since} to {until}"

    @property
    def total_texts(self) -> dict[str, str]:
        return self.totals.format_values(self.currency)

    @property
    def ward_texts(self) -> dict[str, dict[str, str]]:
        """The texts of each ward's figures; empty if the report has no wards to compare."""
        if self.ward or not any(self.figures_by_ward):
            return {}
        return {
            name or "Outside any ward": figures.format_values(self.currency)
            for name, figures in self.figures_by_ward.items()
        }

    @property
    def backlog_text(self) -> str:
        totals = self.totals
        start_count = totals.backlog_count - totals.found_count + totals.repaired_count
        text = (
            f"The backlog was {start_count:,} at the start and {totals.backlog_count:,} at the end."
        )
        if self.unreviewed_count:
            text += f" Detections still awaiting review, not counted: {self.unreviewed_count:,}."
        return text


def _build_figures(sums: Any) -> Figures:
    return Figures(
        found_count=int(sums["found"]),
        repaired_count=int(sums["repaired"]),
        deadline_count=int(sums["has_deadline"]),
        on_time_count=int(sums["is_on_time"]),
        failed_count=int(sums["has_failed"]),
        backlog_count=int(sums["backlog"]),
        spend_range=(sums["spend_low"], sums["spend_high"]),
        backlog_cost_range=(sums["cost_low"], sums["cost_high"]),
    )


def _compute_contributions(
    episodes: pd.DataFrame, since: date, until: date, settings: WorkSettings
) -> pd.DataFrame:
    """Return each episode's term in each sum of `Figures`. All must be open during the period."""
    is_repaired = episodes["repaired"].to_numpy() <= until.toordinal()
    spends, costs = np.zeros((2, 2, len(episodes)))
    cost_inputs = episodes[COST_COLUMNS]
    spends[:, is_repaired] = compute_spend_ranges(cost_inputs[is_repaired], settings)
    costs[:, ~is_repaired] = compute_cost_ranges(cost_inputs[~is_repaired], settings.rates)
    columns = {
        "found": episodes["opened"] >= since.toordinal(),
        "repaired": is_repaired,
        "backlog": ~is_repaired,
        **{
            key: episodes[key] & is_repaired for key in ("has_deadline", "is_on_time", "has_failed")
        },
        **dict(zip(("spend_low", "spend_high"), spends, strict=True)),
        **dict(zip(("cost_low", "cost_high"), costs, strict=True)),
    }
    return pd.DataFrame(columns)


def _build_chart(episodes: pd.DataFrame, since: date, until: date) -> tuple[str, list[ChartPoint]]:
    """Count by the shortest calendar interval that gives at most `MAX_CHART_INTERVALS` points."""
    for name, frequency, label_format in CHART_INTERVALS:
        later_starts = pd.date_range(
            since + timedelta(1), periods=10 * MAX_CHART_INTERVALS, freq=frequency
        )
        starts = [since, *(start for start in later_starts.date if start <= until)]
        if len(starts) <= MAX_CHART_INTERVALS or name == "year":
            labels = [start.strftime(label_format) for start in starts]
            break
    edges = [*(start.toordinal() for start in starts), until.toordinal() + 1]
    opened, repaired = (
        np.searchsorted(np.sort(episodes[key].to_numpy()), edges) for key in ("opened", "repaired")
    )
    counts = np.column_stack([np.diff(opened), np.diff(repaired), (opened - repaired)[1:]])
    return name, [
        ChartPoint(label, *row) for label, row in zip(labels, counts.tolist(), strict=True)
    ]


def _build_map_cells(episodes: pd.DataFrame, contributions: pd.DataFrame) -> list[MapCell]:
    """Sum the located episodes on a square grid, each cell at the mean position of its potholes."""
    points = episodes[["longitude", "latitude"]].join(contributions[["repaired", "backlog"]])
    if (points := points.dropna()).empty:
        return []
    x = points["longitude"].to_numpy() * np.cos(np.radians(points["latitude"].mean()))
    y = points["latitude"].to_numpy()
    cell_size = max(np.ptp(x), np.ptp(y), 1e-3) / MAP_GRID_SIZE
    columns, rows = (((axis - axis.min()) / cell_size).astype(int) for axis in (x, y))
    cells = points.groupby(columns * (MAP_GRID_SIZE + 1) + rows).agg(
        {"longitude": "mean", "latitude": "mean", "repaired": "sum", "backlog": "sum"}
    )
    return list(map(MapCell._make, cells.round(6).itertuples(index=False)))


def list_wards() -> list[str]:
    return sorted(filter(None, get_episodes()["ward"].unique()))


def build_council_report(since: date, until: date, ward: str = "") -> CouncilReport:
    """Build the report from `since` to `until`, both inclusive, for `ward` or for all wards."""
    settings, episodes = WorkSettings.get_current(), get_episodes()
    mask = (episodes["opened"] <= until.toordinal()) & (episodes["repaired"] >= since.toordinal())
    if ward:
        mask &= episodes["ward"] == ward
    unreviewed_count = int((mask & episodes["is_unreviewed"]).sum())
    episodes = episodes[mask & ~episodes["is_unreviewed"]].reset_index(drop=True)
    contributions = _compute_contributions(episodes, since, until, settings)
    sums_by_ward = contributions.groupby(episodes["ward"]).sum()
    interval_name, chart_points = _build_chart(episodes, since, until)
    return CouncilReport(
        since=since,
        until=until,
        ward=ward,
        currency=settings.currency,
        totals=_build_figures(sums_by_ward.sum()),
        figures_by_ward={
            str(name): _build_figures(sums) for name, sums in sums_by_ward.to_dict("index").items()
        },
        unreviewed_count=unreviewed_count,
        interval_name=interval_name,
        chart_points=chart_points,
        map_cells=_build_map_cells(episodes, contributions),
    )
