"""The current survey coverage, cached until surveys, potholes or roads change."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import lru_cache
from typing import Any

import numpy as np
from django.db.models import Count, Max
from django.utils import timezone

from inspection.geometry.geodesy import LonLatArray
from inspection.roads.coverage import Coverage, StreetCoverage, compute_coverage
from inspection.roads.network import RoadNetwork, build_points
from inspection.roads.unmatched import UnmatchedLine, build_unmatched_network
from webapp.potholes.models import OPEN_STATUSES
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.revisions import Ledger
from webapp.roads.models import Placement, Trace
from webapp.roads.selectors import MapData, get_map_data
from webapp.roads.traces import match_trace

MAX_TRACE_DISTANCE_M = 12.0


@dataclass(frozen=True)
class SurveyCoverage:
    on_network: Coverage | None
    off_network: Coverage | None
    """Coverage of the trace polylines that match no imported road."""


@dataclass(frozen=True, eq=False)
class Passes:
    spans: np.ndarray
    unmatched_lines_by_drive: list[list[UnmatchedLine]]


@lru_cache(maxsize=1)
def _load_passes(map_data: MapData, traces_version: Any) -> Passes:
    """Load the matched spans of all traces. `traces_version` serves only as a cache key."""
    spans: list[Any] = []
    lines_by_drive: dict[int, list[UnmatchedLine]] = defaultdict(list)
    for trace in Trace.objects.filter_valid().only("drive", "laid", "laid_on").iterator():
        # A trace that was stored during an import is still matched to the previous network.
        is_stale = trace.laid_on != map_data.network_version
        matched_trace = match_trace(trace, map_data.network) if is_stale else trace.laid
        spans += matched_trace["spans"]
        lines_by_drive[trace.drive_id] += matched_trace["loose"]
    return Passes(np.array(spans, float).reshape(-1, 4), list(lines_by_drive.values()))


def get_passes(map_data: MapData) -> Passes:
    traces = Trace.objects.filter_valid()
    traces_version = tuple(traces.aggregate(Count("pk"), Max("created_at")).values())
    return _load_passes(map_data, traces_version)


@lru_cache(maxsize=3)
def _build_unmatched_network(passes: Passes, since: float) -> tuple[RoadNetwork, np.ndarray] | None:
    return build_unmatched_network(
        [[line for line in lines if line[0] >= since] for lines in passes.unmatched_lines_by_drive]
    )


@lru_cache(maxsize=3)
def _compute_survey_coverage(
    map_data: MapData, passes: Passes, since: float, potholes_version: Any
) -> SurveyCoverage:
    on_network = off_network = None
    if map_data.network:
        placements = Placement.objects.filter(pothole__status__in=OPEN_STATUSES)
        chainage_m = np.array(placements.values_list("chainage_m", flat=True), float)
        on_network = compute_coverage(
            map_data.network, passes.spans[passes.spans[:, 0] >= since], chainage_m
        )
    if unmatched := _build_unmatched_network(passes, since):
        lines, line_spans = unmatched
        ranked_table = get_ranked_table()
        is_located = ranked_table.is_open & ~np.isnan(ranked_table["latitude"])
        lon_lats = LonLatArray(
            np.column_stack([ranked_table["longitude"], ranked_table["latitude"]])[is_located]
        )
        # The polylines of two drives may overlap, and a pothole marks all of those within range.
        points = build_points(lines.projection.to_meters(lon_lats))
        point_indices, line_indices = lines.projected_index.query(
            points, "dwithin", MAX_TRACE_DISTANCE_M
        )
        off_network = compute_coverage(
            lines, line_spans, lines.compute_chainage(line_indices, points[point_indices])
        )
    return SurveyCoverage(on_network, off_network)


def get_survey_coverage(since: date | None = None) -> SurveyCoverage:
    """Return the coverage, ignoring passes before `since`."""
    map_data, counter = get_map_data(), Ledger.get_current()
    since_timestamp = (
        timezone.make_aware(datetime.combine(since, time.min)).timestamp() if since else 0
    )
    return _compute_survey_coverage(
        map_data,
        get_passes(map_data),
        since_timestamp,
        (counter.epoch, counter.revision),
    )


def list_streets(since: date | None = None, name_query: str = "") -> list[StreetCoverage]:
    """List the streets whose name contains `name_query`, by descending potholes per km.

    `since` limits the surveyed length and the rate, but not the date of the last survey.
    """
    coverage, full_coverage = (get_survey_coverage(day).on_network for day in (since, None))
    if not coverage or not full_coverage:
        return []
    folded_query = name_query.casefold()
    streets = [street for street in coverage.streets if folded_query in street.name.casefold()]
    if since is None:
        return streets
    dates = {street.key: street.surveyed_at for street in full_coverage.streets}
    return [replace(street, surveyed_at=dates[street.key]) for street in streets]
