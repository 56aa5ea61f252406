"""Compute travel times by shortest path on the network, or by straight line as a fallback."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Annotated

import numpy as np
import shapely
lazy from scipy.sparse import csr_array
lazy from scipy.sparse.csgraph import connected_components, dijkstra

from inspection.geometry.crs import LocalProjection
from inspection.geometry.geodesy import LonLatArray
from inspection.roads.access import Access
from inspection.roads.network import RoadNetwork, build_points
from inspection.serialization import Key, serializable

DETOUR_FACTOR = 1.35
STRAIGHT_LINE_KMH = 30.0
SNAP_TOLERANCE_M = 2.0
"""An endpoint within this distance of a road connects to it, since center lines often have gaps."""
MAX_STOP_DISTANCE_M = 50.0
MAX_DEPOT_DISTANCE_M = 500.0
MIN_COMPONENT_NODE_COUNT = 20
SOURCE_BATCH_SIZE = 32


@serializable
@dataclass(frozen=True)
class Leg:
    duration_s: Annotated[float, Key("seconds")]
    distance_m: Annotated[float, Key("metres")]
    estimated: Annotated[bool, Key("estimated")]
    """Whether the leg is a straight-line estimate because the network has no path."""
    path: Annotated[list[tuple[float, float]], Key("path")]
    """GeoJSON line coordinates, as (longitude, latitude)."""


type _SparseMatrix = csr_array  # `dataclass` evaluates annotations, which would import SciPy.


@dataclass(frozen=True, eq=False)
class _RoadGraph:
    travel_times_s: _SparseMatrix
    from_m: np.ndarray
    to_m: np.ndarray
    """The chainage at the two ends of each edge, in the order of `travel_times_s.data`."""
    departure_nodes: np.ndarray
    arrival_nodes: np.ndarray
    """The graph node at which a leg starts or ends, for each input node."""

    def find_edge_index(self, tail: int, head: int) -> int:
        first, last = self.travel_times_s.indptr[tail : tail + 2]
        return int(first + np.searchsorted(self.travel_times_s.indices[first:last], head))


def _build_graph(
    network: RoadNetwork, speeds_kmh: np.ndarray, chainages_m: np.ndarray, nodes: np.ndarray
) -> _RoadGraph:
    """Connect consecutive nodes of each road with edges in the permitted directions.

    Restricted roads connect two copies of their nodes. A leg can only move from the departure copy
    to the open roads, and from those to the arrival copy, so it never passes through such a road.
    """
    order = np.argsort(chainages_m, kind="stable")
    chainages_m, nodes = chainages_m[order], nodes[order]
    roads = network.find_road_indices(chainages_m)
    pairs = np.flatnonzero(
        (roads[:-1] == roads[1:]) & (network.access[roads[1:]] != Access.BLOCKED)
    )
    one_way = np.where(
        chainages_m[pairs + 1] - chainages_m[pairs] < 0.5, 0, network.one_way[roads[pairs]]
    )
    tails = np.append(pairs[one_way >= 0], pairs[one_way <= 0] + 1)
    heads = np.append(pairs[one_way >= 0] + 1, pairs[one_way <= 0])
    is_restricted = network.access[roads] == Access.RESTRICTED
    copied_nodes, first_indices = np.unique(nodes[is_restricted], return_index=True)
    open_nodes = np.arange(nodes.max() + 1)
    departure_nodes, arrival_nodes = open_nodes.copy(), open_nodes.copy()
    departure_nodes[copied_nodes] = len(open_nodes) + np.arange(len(copied_nodes))
    arrival_nodes[copied_nodes] = departure_nodes[copied_nodes] + len(copied_nodes)
    node_count = len(open_nodes) + 2 * len(copied_nodes)

    edges = np.array([tails, heads])
    open_edges, restricted_edges = edges[:, ~is_restricted[tails]], edges[:, is_restricted[tails]]
    transitions = np.tile(np.flatnonzero(is_restricted)[first_indices], (2, 1))
    edge_groups = [
        (open_edges, open_nodes, open_nodes),
        (restricted_edges, departure_nodes, departure_nodes),
        (restricted_edges, arrival_nodes, arrival_nodes),
        (transitions, departure_nodes, open_nodes),
        (transitions, open_nodes, arrival_nodes),
    ]
    tails, heads, tail_nodes, head_nodes = np.hstack(
        [
            (*group, tail_copies[nodes[group[0]]], head_copies[nodes[group[1]]])
            for group, tail_copies, head_copies in edge_groups
        ]
    )
    durations_s = (
        3.6 * abs(chainages_m[heads] - chainages_m[tails]) / speeds_kmh[roads[tails]] + 1e-6
    )
    keys = tail_nodes * node_count + head_nodes
    order = np.lexsort((durations_s, keys))
    # Keep the fastest of parallel edges.
    edge_indices = order[np.unique(keys[order], return_index=True)[1]]
    tails, heads = tails[edge_indices], heads[edge_indices]
    row_offsets = np.searchsorted(tail_nodes[edge_indices], np.arange(node_count + 1))
    matrix = csr_array(
        (durations_s[edge_indices], head_nodes[edge_indices], row_offsets),
        shape=(node_count, node_count),
    )
    return _RoadGraph(
        matrix, chainages_m[tails], chainages_m[heads], departure_nodes, arrival_nodes
    )


@lru_cache(maxsize=1)
def _find_junctions(network: RoadNetwork) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each junction's chainage and node, and a mask of the well-connected roads.

    Roads connect at a shared vertex or where one ends on another, so a bridge is not a junction.
    """
    rounded_vertices = network.vertices_m.round(1) @ (1, 1j)
    _, nodes, use_counts = np.unique(rounded_vertices, return_inverse=True, return_counts=True)
    ends = network.end_vertices.ravel()
    junction_vertices = np.union1d(ends, np.flatnonzero(use_counts[nodes] > 1))
    dangling_ends = ends[use_counts[nodes[ends]] == 1]
    points = build_points(network.vertices_m[dangling_ends])
    end_indices, road_indices = network.projected_index.query(points, "dwithin", SNAP_TOLERANCE_M)
    end_indices, road_indices = (
        indices[road_indices != network.vertices[1][dangling_ends[end_indices]]]
        for indices in (end_indices, road_indices)
    )
    chainages_m = np.append(
        network.chainage_m[junction_vertices],
        network.compute_chainage(road_indices, points[end_indices]),
    )
    nodes = np.unique(
        np.append(nodes[junction_vertices], nodes[dangling_ends[end_indices]]), return_inverse=True
    )[1]

    adjacency = _build_graph(network, np.ones(len(network)), chainages_m, nodes).travel_times_s
    component_labels = connected_components(adjacency, connection="strong")[1]
    component_sizes = np.bincount(component_labels)[component_labels[nodes]]
    is_isolated = component_sizes < min(MIN_COMPONENT_NODE_COUNT, int(component_sizes.max()))
    return (
        chainages_m,
        nodes,
        ~np.isin(np.arange(len(network)), network.find_road_indices(chainages_m[is_isolated])),
    )


@dataclass(frozen=True, eq=False)
class RoutingNetwork:
    """A road network with a truck speed per road."""

    network: RoadNetwork
    speeds_kmh: np.ndarray


class TravelTimeMatrix:
    """Travel times between all pairs of `lon_lats`. Index 0 is the depot."""

    def __init__(
        self,
        roads: RoutingNetwork | None,
        lon_lats: LonLatArray,
        headings_deg: np.ndarray,
        on_progress: Callable[[float], object] = lambda fraction: None,
    ) -> None:
        self.lon_lats = lon_lats
        self._roads = roads
        self._on_progress = on_progress
        positions_m = LocalProjection.from_lon_lats(lon_lats).to_meters(lon_lats) @ (1, 1j)
        self._estimated_distances_m = DETOUR_FACTOR * abs(positions_m[:, None] - positions_m)
        self._nodes = np.full(len(lon_lats), -1)
        self._access_distances_m = np.zeros(len(lon_lats))
        if roads:
            chainages_m, nodes, is_connected = _find_junctions(roads.network)
            is_passable = roads.network.access != Access.BLOCKED
            stops = roads.network.match_points(
                LonLatArray(lon_lats[1:]), headings_deg[1:], MAX_STOP_DISTANCE_M, is_passable
            )
            depot = roads.network.match_points(
                LonLatArray(lon_lats[:1]),
                max_distance_m=MAX_DEPOT_DISTANCE_M,
                road_mask=is_connected & is_passable,
            )
            point_chainages_m = np.append(depot.chainage_m, stops.chainage_m)
            matched_indices = np.flatnonzero(~np.isnan(point_chainages_m))
            self._nodes[matched_indices] = nodes.max() + 1 + np.arange(len(matched_indices))
            self._access_distances_m[0] = np.nan_to_num(depot.distance_m[0])
            chainages_m, nodes = (
                np.append(chainages_m, point_chainages_m[matched_indices]),
                np.append(nodes, self._nodes[matched_indices]),
            )
            self._graph = _build_graph(roads.network, roads.speeds_kmh, chainages_m, nodes)

    @cached_property
    def _network_times_s(self) -> np.ndarray:
        """Shortest-path times in seconds; infinite where the network has no path."""
        times_s = np.full(self._estimated_distances_m.shape, np.inf)
        matched_indices = np.flatnonzero(self._nodes >= 0)
        for batch_start in range(0, len(matched_indices), SOURCE_BATCH_SIZE):
            rows = matched_indices[batch_start : batch_start + SOURCE_BATCH_SIZE]
            sources = self._graph.departure_nodes[self._nodes[rows]]
            targets = self._graph.arrival_nodes[self._nodes[matched_indices]]
            node_times_s = dijkstra(self._graph.travel_times_s, indices=sources)
            times_s[np.ix_(rows, matched_indices)] = node_times_s[:, targets]
            self._on_progress((batch_start + len(rows)) / len(matched_indices))
        return times_s

    @cached_property
    def travel_times_s(self) -> np.ndarray:
        """The (n, n) travel times in seconds, indexed by [origin, destination]."""
        access_s = (
            3.6 * (self._access_distances_m[:, None] + self._access_distances_m) / STRAIGHT_LINE_KMH
        )
        estimates_s = 3.6 * self._estimated_distances_m / STRAIGHT_LINE_KMH
        times_s = np.where(
            np.isinf(self._network_times_s), estimates_s, self._network_times_s + access_s
        )
        np.fill_diagonal(times_s, 0)
        return times_s

    def build_legs(self, order: Sequence[int]) -> list[Leg]:
        return [self._build_leg(start, end) for start, end in pairwise(order)]

    def _build_leg(self, start: int, end: int) -> Leg:
        duration_s = float(self.travel_times_s[start, end])
        origin, destination = self.lon_lats[[start, end]].tolist()
        if not self._roads or np.isinf(self._network_times_s[start, end]):
            distance_m = float(self._estimated_distances_m[start, end])
            return Leg(
                duration_s, distance_m, estimated=True, path=[tuple(origin), tuple(destination)]
            )
        graph = self._graph
        source = graph.departure_nodes[self._nodes[start]]
        node = graph.arrival_nodes[self._nodes[end]]
        _, predecessors = dijkstra(
            graph.travel_times_s, indices=source, return_predecessors=True, limit=duration_s + 1
        )
        edges = []
        while node != source:
            edges.append(graph.find_edge_index(predecessors[node], node))
            node = predecessors[node]
        from_m, to_m = graph.from_m[edges[::-1]], graph.to_m[edges[::-1]]
        lines = self._roads.network.extract_lines(*np.sort([from_m, to_m], axis=0))
        lines = np.where(from_m > to_m, shapely.reverse(lines), lines)
        path = shapely.LineString([origin, *shapely.get_coordinates(lines), destination]).simplify(
            3e-6
        )
        distance_m = float(abs(to_m - from_m).sum() + self._access_distances_m[[start, end]].sum())
        points = shapely.get_coordinates(path).round(6).tolist()
        return Leg(duration_s, distance_m, estimated=False, path=[(x, y) for x, y in points])
