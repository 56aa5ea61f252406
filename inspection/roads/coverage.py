"""Compute the survey coverage of a road network: the state and date of every section."""

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import IntEnum
from functools import cached_property
from typing import Any

import numpy as np
lazy import geopandas
lazy import pandas as pd

from inspection.roads.network import RoadNetwork

POTHOLE_BUFFER_M = 10.0
MIN_RATED_LENGTH_M = 50.0
"""Minimum surveyed length for which potholes per km is statistically meaningful."""


class CoverageState(IntEnum):
    NOT_SURVEYED = 0
    UNUSABLE = 1
    CLEAR = 2
    POTHOLES = 3


@dataclass(frozen=True)
class StreetCoverage:
    name: str
    """Empty for the group of all unnamed roads of one class."""
    road_class: str
    length_m: float
    surveyed_m: float
    pothole_count: int
    potholes_per_km: float | None
    """Open potholes on the surveyed sections, per surveyed kilometer."""
    surveyed_at: datetime | None
    """Time of the latest usable pass."""
    extent: list[float]
    """Bounding box as (west, south, east, north)."""

    @property
    def key(self) -> tuple[str, str]:
        """The street's identity: its name, or the road class of a group of unnamed roads."""
        return self.name, "" if self.name else self.road_class


@dataclass(frozen=True, eq=False)
class Coverage:
    """A network partitioned into sections of uniform state and date, as parallel arrays."""

    network: RoadNetwork
    from_m: np.ndarray
    to_m: np.ndarray
    state: np.ndarray
    time: np.ndarray
    """POSIX time of the latest usable pass, else of the latest pass; 0 if never driven."""
    pothole_chainages_m: np.ndarray

    @cached_property
    def road_indices(self) -> np.ndarray:
        return self.network.find_road_indices(self.from_m)

    def compute_length_m(self, state: CoverageState) -> float:
        return float((self.to_m - self.from_m)[self.state == state].sum())

    @cached_property
    def streets(self) -> list[StreetCoverage]:
        """Coverage per street, by descending potholes per km, with unrated streets last."""
        roads = self._build_road_table()
        # Unnamed roads are grouped by class.
        roads["group"] = roads["road_class"].where(roads["name"] == "", "")
        by_length = roads.sort_values("length_m", kind="stable")
        totals = by_length.groupby(["name", "group"]).agg(
            road_class=("road_class", "last"),
            length_m=("length_m", "sum"),
            surveyed_m=("surveyed_m", "sum"),
            surveyed_time=("surveyed_time", "max"),
            pothole_count=("pothole_count", "sum"),
            surveyed_pothole_count=("surveyed_pothole_count", "sum"),
            west=("minx", "min"),
            south=("miny", "min"),
            east=("maxx", "max"),
            north=("maxy", "max"),
            first_road_index=("road_index", "min"),
        )
        rows = totals.sort_values("first_road_index").reset_index().itertuples()
        return sorted(map(_build_street_coverage, rows), key=_get_street_sort_key)

    def _build_road_table(self) -> pd.DataFrame:
        """Return a row per road, with its bounds, surveyed length and pothole counts."""
        network, road_count = self.network, len(self.network)
        is_surveyed = self.state >= CoverageState.CLEAR
        surveyed_lengths_m = (self.to_m - self.from_m) * is_surveyed
        surveyed_times = np.zeros(road_count)
        np.maximum.at(surveyed_times, self.road_indices, self.time * is_surveyed)

        chainages_m, has_potholes = self.pothole_chainages_m, self.state == CoverageState.POTHOLES
        start_counts = np.searchsorted(self.from_m[has_potholes], chainages_m + POTHOLE_BUFFER_M)
        end_counts = np.searchsorted(
            self.to_m[has_potholes], chainages_m - POTHOLE_BUFFER_M, "right"
        )
        pothole_roads = network.find_road_indices(chainages_m)
        surveyed_pothole_roads = pothole_roads[start_counts > end_counts]

        return geopandas.GeoSeries(network.geometries).bounds.assign(
            road_index=np.arange(road_count),
            name=network.name,
            road_class=network.road_class,
            length_m=network.lengths_m,
            surveyed_m=np.bincount(self.road_indices, surveyed_lengths_m, road_count),
            surveyed_time=surveyed_times,
            pothole_count=np.bincount(pothole_roads, minlength=road_count),
            surveyed_pothole_count=np.bincount(surveyed_pothole_roads, minlength=road_count),
        )


def _build_street_coverage(row: Any) -> StreetCoverage:
    is_rated = row.surveyed_m >= MIN_RATED_LENGTH_M
    return StreetCoverage(
        name=row.name,
        road_class=row.road_class,
        length_m=row.length_m,
        surveyed_m=row.surveyed_m,
        pothole_count=row.pothole_count,
        potholes_per_km=1000 * row.surveyed_pothole_count / row.surveyed_m if is_rated else None,
        surveyed_at=datetime.fromtimestamp(row.surveyed_time, UTC) if row.surveyed_time else None,
        extent=[row.west, row.south, row.east, row.north],
    )


def _get_street_sort_key(street: StreetCoverage) -> tuple[bool, float, int, bool, str]:
    density = street.potholes_per_km
    return density is None, -(density or 0), -street.pothole_count, not street.name, street.name


def compute_coverage(
    network: RoadNetwork, spans: np.ndarray, pothole_chainages_m: np.ndarray
) -> Coverage:
    """Partition `network` by the (n, 4) `spans` of `MatchedTrace` and by the open potholes."""
    # Later rows overwrite earlier ones, so usable spans take precedence, then recent ones.
    spans = spans[np.lexsort((spans[:, 0], spans[:, 1]))]
    span_roads = network.find_road_indices(spans[:, 2])
    intervals_m = spans[:, 2:].clip(*network.ends_m[:, span_roads, None])
    pothole_roads = network.find_road_indices(pothole_chainages_m)
    buffers_m = pothole_chainages_m[:, None] + (-POTHOLE_BUFFER_M, POTHOLE_BUFFER_M)
    buffers_m = buffers_m.clip(*network.ends_m[:, pothole_roads, None])
    breakpoints_m = np.unique(np.concatenate([network.ends_m, intervals_m, buffers_m], axis=None))

    span_indices = np.full(len(breakpoints_m), -1)
    for index, (start, stop) in enumerate(np.searchsorted(breakpoints_m, intervals_m).tolist()):
        span_indices[start:stop] = index
    time = np.append(spans[:, 0], 0)[span_indices]
    span_states = np.where(spans[:, 1], CoverageState.CLEAR, CoverageState.UNUSABLE)
    state = np.append(span_states, CoverageState.NOT_SURVEYED)[span_indices]
    start_counts = np.searchsorted(np.sort(buffers_m[:, 0]), breakpoints_m, "right")
    end_counts = np.searchsorted(np.sort(buffers_m[:, 1]), breakpoints_m, "right")
    state[(start_counts > end_counts) & (state == CoverageState.CLEAR)] = CoverageState.POTHOLES

    is_gap = np.isin(breakpoints_m, network.ends_m[1])
    state[is_gap] = -1
    changes = np.flatnonzero(np.diff(state, prepend=-2) | (np.diff(time, prepend=-1) != 0))
    is_section = ~is_gap[changes[:-1]]
    starts, stops = changes[:-1][is_section], changes[1:][is_section]
    return Coverage(
        network=network,
        from_m=breakpoints_m[starts],
        to_m=breakpoints_m[stops],
        state=state[starts],
        time=time[starts],
        pothole_chainages_m=pothole_chainages_m,
    )
