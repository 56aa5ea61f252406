"""A road network with linear referencing and point-to-road matching.

All roads are concatenated, with gaps, on one chainage axis, so one number identifies a point on any
road and two numbers identify a section.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import numpy as np
import shapely

from inspection.geometry.crs import LocalProjection
from inspection.geometry.geodesy import LonLatArray
from inspection.roads.access import Access
from inspection.roads.features import FeatureTable
from inspection.serialization import Key, serializable

CHAINAGE_GAP_M = 100.0
MAX_MATCH_DISTANCE_M = 25.0
"""Half the width of a wide road plus the error of a poor GPS fix."""
PERPENDICULAR_PENALTY_M = 25.0
"""Distance added to a road that is perpendicular to the heading."""
WRONG_WAY_PENALTY_M = 10.0
"""Distance added to a one-way road that opposes the heading."""
TANGENT_HALF_LENGTH_M = 3.0


def build_points(xy_m: np.ndarray) -> np.ndarray:
    """Convert an (n, 2) array to an array of shapely points."""
    return np.asarray(shapely.points(xy_m))


@dataclass(frozen=True)
class RoadMatch:
    """Match results per point. With no road in range, `road_index` is -1 and the rest are NaN."""

    road_index: np.ndarray
    chainage_m: np.ndarray
    distance_m: np.ndarray
    heading_cosine: np.ndarray
    """Cosine between the heading and the digitized direction; NaN without a heading."""


@serializable
@dataclass(frozen=True, eq=False)
class RoadNetwork(FeatureTable):
    """Road center lines and their attributes. Unknown text attributes are ""."""

    road_class: Annotated[np.ndarray, Key("road_class")]
    ref: Annotated[np.ndarray, Key("ref")]
    traffic: Annotated[np.ndarray, Key("traffic")]
    """Vehicles a day; NaN where unknown."""
    one_way: Annotated[np.ndarray, Key("one_way")]
    """1 for the digitized direction, -1 for the opposite direction, 0 for two-way."""
    access: Annotated[np.ndarray, Key("access")]
    """`Access` values."""

    @staticmethod
    def _build_default_columns(row_count: int) -> dict[str, np.ndarray]:
        return {"access": np.full(row_count, Access.UNKNOWN)}

    @classmethod
    def from_lines(cls, lines: np.ndarray) -> RoadNetwork:
        """Build a network of two-way roads whose attributes are unknown."""
        empty_strings = np.full(len(lines), "", object)
        return cls(
            geometries=lines,
            name=empty_strings,
            road_class=empty_strings,
            ref=empty_strings,
            traffic=np.full(len(lines), np.nan),
            one_way=np.zeros(len(lines), int),
            access=np.full(len(lines), Access.UNKNOWN),
        )

    @cached_property
    def vertices(self) -> tuple[LonLatArray, np.ndarray]:
        """The coordinates of all vertices, and the road index of each."""
        lon_lats, road_indices = shapely.get_coordinates(self.geometries, return_index=True)
        return LonLatArray(lon_lats), road_indices

    @cached_property
    def projection(self) -> LocalProjection:
        return LocalProjection.from_lon_lats(self.vertices[0])

    @cached_property
    def vertices_m(self) -> np.ndarray:
        return np.asfortranarray(self.projection.to_meters(self.vertices[0]))

    @cached_property
    def chainage_m(self) -> np.ndarray:
        """The chainage of each vertex."""
        steps = np.hypot(*np.diff(self.vertices_m, axis=0).T)
        return np.append(0, np.where(np.diff(self.vertices[1]), CHAINAGE_GAP_M, steps).cumsum())

    @cached_property
    def end_vertices(self) -> np.ndarray:
        """The indices of each road's first and last vertex, with shape (2, road_count)."""
        start_indices = np.searchsorted(self.vertices[1], np.arange(len(self) + 1))
        return np.array([start_indices[:-1], start_indices[1:] - 1])

    @cached_property
    def ends_m(self) -> np.ndarray:
        return self.chainage_m[self.end_vertices]

    @cached_property
    def lengths_m(self) -> np.ndarray:
        return self.ends_m[1] - self.ends_m[0]

    @cached_property
    def projected_index(self) -> shapely.STRtree:
        lines = shapely.linestrings(self.vertices_m, indices=self.vertices[1])
        return shapely.STRtree(np.asarray(lines))

    @cached_property
    def _vertex_lon_lats(self) -> np.ndarray:
        return np.asfortranarray(self.vertices[0])

    def find_road_indices(self, chainage_m: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.ends_m[0], chainage_m + CHAINAGE_GAP_M / 2) - 1

    def interpolate_points(self, chainage_m: np.ndarray, points: np.ndarray) -> np.ndarray:
        return np.column_stack([np.interp(chainage_m, self.chainage_m, axis) for axis in points.T])

    def interpolate_lon_lats(self, chainage_m: np.ndarray) -> LonLatArray:
        return LonLatArray(self.interpolate_points(chainage_m, self._vertex_lon_lats))

    def compute_headings(self, chainage_m: np.ndarray) -> np.ndarray:
        """Return the digitized direction at each `chainage_m`, in degrees from north."""
        ends = self.ends_m[:, self.find_road_indices(chainage_m)]
        behind, ahead = (
            self.interpolate_points((chainage_m + step).clip(*ends), self.vertices_m)
            for step in (-TANGENT_HALF_LENGTH_M, TANGENT_HALF_LENGTH_M)
        )
        return np.degrees(np.arctan2(*(ahead - behind).T))

    def extract_lines(self, from_m: np.ndarray, to_m: np.ndarray) -> np.ndarray:
        """Return a line per chainage interval. Each must be ascending and within one road."""
        start_indices = np.searchsorted(self.chainage_m, from_m, "right") - 1
        counts = (np.searchsorted(self.chainage_m, to_m) - start_indices + 1).clip(2)
        line_indices = np.repeat(np.arange(len(counts)), counts)
        vertex_indices = (
            start_indices[line_indices]
            + np.arange(len(line_indices))
            - (counts.cumsum() - counts)[line_indices]
        )
        chainage_m = self.chainage_m.take(vertex_indices, mode="clip").clip(
            from_m[line_indices], to_m[line_indices]
        )
        return np.asarray(
            shapely.linestrings(self.interpolate_lon_lats(chainage_m), indices=line_indices)
        )

    def compute_chainage(self, road_indices: np.ndarray, points_m: np.ndarray) -> np.ndarray:
        """Project each shapely point in `points_m` onto its road, and return the chainage."""
        lines = self.projected_index.geometries[road_indices]
        return self.ends_m[0, road_indices] + shapely.line_locate_point(lines, points_m)

    def match_points(
        self,
        lon_lats: LonLatArray,
        headings_deg: np.ndarray | None = None,
        max_distance_m: float = MAX_MATCH_DISTANCE_M,
        road_mask: np.ndarray | None = None,
    ) -> RoadMatch:
        """Match each point to the road that best fits its position and heading (NaN if none)."""
        point_count = len(lon_lats)
        headings_deg = np.full(point_count, np.nan) if headings_deg is None else headings_deg
        points = build_points(self.projection.to_meters(lon_lats))
        point_indices, road_indices = self.projected_index.query(points, "dwithin", max_distance_m)
        if road_mask is not None:
            point_indices, road_indices = (
                point_indices[road_mask[road_indices]],
                road_indices[road_mask[road_indices]],
            )
        chainage_m = self.compute_chainage(road_indices, points[point_indices])
        distance_m = shapely.distance(
            self.projected_index.geometries[road_indices], points[point_indices]
        )
        cosines = np.cos(
            np.radians(self.compute_headings(chainage_m) - headings_deg[point_indices])
        )
        cost_m = distance_m + PERPENDICULAR_PENALTY_M * np.nan_to_num(1 - cosines**2)
        cost_m += WRONG_WAY_PENALTY_M * (cosines * self.one_way[road_indices] < -0.5)
        order = np.lexsort((cost_m, point_indices))
        matched_indices, first_indices = np.unique(point_indices[order], return_index=True)
        best = np.full((4, point_count), np.nan)
        best[:, matched_indices] = np.array([road_indices, chainage_m, distance_m, cosines])[
            :, order[first_indices]
        ]
        return RoadMatch(
            road_index=np.nan_to_num(best[0], nan=-1).astype(int),
            chainage_m=best[1],
            distance_m=best[2],
            heading_cosine=best[3],
        )
