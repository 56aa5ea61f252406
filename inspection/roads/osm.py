"""Read roads and boundaries from OpenStreetMap extracts in PBF or XML."""

import math
import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

import osmium
import shapely
from shapely.ops import substring

from inspection.errors import InputError, check_limit
from inspection.geometry.crs import WGS84
from inspection.roads.access import BARRIER_FIELD, Access, parse_barrier_access
from inspection.roads.layers import (
    MAX_FEATURES,
    MAX_POINTS,
    Layer,
    LayerKind,
    LayerReaders,
    build_layer,
)

ROAD_TYPES = (
    *("motorway", "trunk", "primary", "secondary", "tertiary", "unclassified", "residential"),
    *("motorway_link", "trunk_link", "primary_link", "secondary_link", "tertiary_link"),
    *("living_street", "service", "road", "busway", "track", "pedestrian"),
)
BARRIER_HALF_LENGTH_DEG = 1e-5
"""Half the length of the road segment that a barrier closes: at most 1.1 m."""
type Feature = tuple[str, shapely.Geometry, dict[str, Any]]
"""A tuple of (layer name, geometry, fields)."""


def _split_at_barriers(
    nodes: list[Any], barriers: dict[int, Access], tags: dict[str, Any]
) -> Iterator[Feature]:
    """Yield the line through `nodes`, with a separate short segment around each barrier."""
    line = shapely.LineString([(node.lon, node.lat) for node in nodes])
    access_by_distance = {
        line.project(shapely.Point(node.lon, node.lat)): barriers[node.ref]
        for node in nodes
        if node.ref in barriers
    }
    if not access_by_distance:
        yield "Roads", line, tags
        return
    start = 0.0
    for distance, next_distance in pairwise([*sorted(access_by_distance), math.inf]):
        if start < distance - BARRIER_HALF_LENGTH_DEG:
            yield "Roads", substring(line, start, distance - BARRIER_HALF_LENGTH_DEG), tags
            start = distance - BARRIER_HALF_LENGTH_DEG
        end = min(distance + BARRIER_HALF_LENGTH_DEG, (distance + next_distance) / 2, line.length)
        barrier_tags = tags | {BARRIER_FIELD: access_by_distance[distance].name}
        yield "Roads", substring(line, start, end), barrier_tags
        start = end
    if start < line.length:
        yield "Roads", substring(line, start, line.length), tags


def _iter_roads(file: osmium.io.File) -> Iterator[Feature]:
    tag_filter = osmium.filter.TagFilter(*(("highway", name) for name in ROAD_TYPES))
    # Read the nodes in a separate pass, since Overpass writes them after the ways.
    locations = osmium.NodeLocationsForWays(osmium.index.create_map("flex_mem"))
    locations.ignore_errors()
    nodes: Any = osmium.FileProcessor(file, osmium.osm.NODE).with_filter(locations)
    barriers: dict[int, Access] = {
        node.id: access
        for node in nodes.with_filter(osmium.filter.KeyFilter("barrier"))
        if (access := parse_barrier_access(dict(node.tags))) is not Access.OPEN
    }
    way: Any
    for way in (
        osmium.FileProcessor(file, osmium.osm.WAY).with_filter(tag_filter).with_filter(locations)
    ):
        tags = {"osm_id": way.id, "access": None, **dict(way.tags)}
        if tags.get("area") == "yes":
            continue
        if tags.get("junction") in ("roundabout", "circular") or tags["highway"] == "motorway":
            tags.setdefault("oneway", "yes")
        tags["name"] = tags.get("name") or tags.get("ref")
        # Nodes outside the extract's bounds have no location, which splits their way.
        for is_valid, run in groupby(way.nodes, lambda node: node.location.valid()):
            if is_valid and len(run_nodes := list(run)) > 1:
                yield from _split_at_barriers(run_nodes, barriers, tags)


def _iter_boundaries(file: osmium.io.File) -> Iterator[Feature]:
    tag_filter = osmium.filter.TagFilter(("boundary", "administrative"), ("boundary", "political"))
    areas = osmium.FileProcessor(file).with_areas(tag_filter)
    wkb_factory = osmium.geom.WKBFactory()
    area: Any
    for area in areas.with_filter(osmium.filter.EntityFilter(osmium.osm.AREA)).with_filter(
        tag_filter
    ):
        if area.num_rings()[0]:
            tags = {"osm_id": area.orig_id(), **dict(area.tags)}
            level = tags.get("admin_level") or tags.get("political_division", "not given")
            geometry = shapely.from_wkb(wkb_factory.create_multipolygon(area))
            yield f"Boundaries, level {level}", geometry, tags


def _build_osm_layer(path: Path, geometries: list, records: list) -> Layer:
    layer = build_layer(geometries, records, WGS84)
    with path.open("rb") as file:
        # After a timeout, Overpass ends a well-formed but partial response with a remark.
        file.seek(-min(path.stat().st_size, 1024), os.SEEK_END)
        if b"<remark> runtime error" in file.read():
            layer.truncation_cause = "Overpass reported a runtime error"
    return layer


def read_osm_layers(
    path: Path, encoding: str, kind: LayerKind, on_feature: Callable[[], object]
) -> LayerReaders:
    """Read `path` into one road layer, or into one boundary layer per administrative level."""
    features_by_layer: dict[str, tuple[list, list]] = defaultdict(lambda: ([], []))
    iter_features = _iter_roads if kind is LayerKind.ROADS else _iter_boundaries
    point_count = 0
    try:
        for feature_count, (layer, geometry, tags) in enumerate(
            iter_features(osmium.io.File(str(path), encoding)), 1
        ):
            point_count += int(shapely.get_num_coordinates(geometry))
            check_limit(feature_count, MAX_FEATURES, "features")
            check_limit(point_count, MAX_POINTS, "points")
            features_by_layer[layer][0].append(geometry)
            features_by_layer[layer][1].append(tags)
            on_feature()
    except (RuntimeError, UnicodeError, osmium.InvalidLocationError) as error:
        raise InputError("The OpenStreetMap file is damaged, cut short or out of order.") from error
    return {
        name: partial(_build_osm_layer, path, *features_by_layer[name])
        for name in sorted(features_by_layer)
    }
