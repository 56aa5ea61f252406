"""Serialize the roads, wards and coverage in a map viewport as GeoJSON."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime

import numpy as np
import shapely
from django.utils import timezone
lazy import geopandas

from inspection.roads.coverage import Coverage, CoverageState
from inspection.roads.features import BoundingBox
from webapp.roads.coverage import SurveyCoverage
from webapp.roads.inspections import Inspections, InspectionState
from webapp.roads.selectors import MapData, get_road_class_values

MAX_LINES = 12_000
MAX_LABELED_LINES = 3000
MAX_COVERAGE_SECTIONS = 40_000
VIEWPORT_WIDTH_PX = 1500
STATE_KEYS = {
    CoverageState.NOT_SURVEYED: "never",
    CoverageState.UNUSABLE: "unusable",
    CoverageState.CLEAR: "clear",
    CoverageState.POTHOLES: "potholes",
}


def _serialize_features(features: geopandas.GeoDataFrame, box: BoundingBox) -> Iterator[str]:
    """Yield each row as a GeoJSON feature, simplified to half a pixel of the viewport `box`."""
    west, _, east, _ = box
    simplified = features.simplify((east - west) / VIEWPORT_WIDTH_PX / 2, preserve_topology=False)
    rounded = simplified.transform(lambda lon_lats: lon_lats.round(6))
    # GEOS encodes geometries several times faster than GeoDataFrame.to_json does.
    geometries = shapely.to_geojson(rounded.to_numpy())
    records = features.drop(columns="geometry").to_dict("records")
    for geometry, properties in zip(geometries, records, strict=True):
        yield f'{{"type":"Feature","geometry":{geometry},"properties":{json.dumps(properties)}}}'


def _serialize_grouped_lines(
    lines: np.ndarray, columns: dict[str, np.ndarray], box: BoundingBox
) -> Iterator[str]:
    """Yield one MultiLineString per distinct set of properties, which renders faster."""
    if not len(lines):
        return
    features = geopandas.GeoDataFrame(columns, geometry=lines)
    # GeoDataFrame.dissolve would compute a union, which is slow and splits crossing lines.
    group_ids = features.groupby(list(columns), sort=False).ngroup().sort_values(kind="stable")
    collected = shapely.multilinestrings(lines[group_ids.index], indices=group_ids.to_numpy())
    first_rows = features.loc[group_ids.drop_duplicates().index]
    yield from _serialize_features(first_rows.set_geometry(np.asarray(collected)), box)


def _serialize_collection(features: Iterable[str], credit: str = "") -> str:
    header = f'"type":"FeatureCollection","credit":{json.dumps(credit)}'
    return f'{{{header},"features":[{",".join(features)}]}}'


def build_roads_geojson(map_data: MapData, box: BoundingBox) -> str:
    """Serialize the wards and roads in `box`. A large box gets only major roads, unnamed."""
    features: list[str] = []
    if wards := map_data.wards:
        visible_indices = wards.query_box(box)
        areas = geopandas.GeoDataFrame(
            {"ward": wards.name[visible_indices]}, geometry=wards.geometries[visible_indices]
        )
        features += _serialize_features(areas.set_geometry(areas.boundary), box)
        features += _serialize_features(areas.set_geometry(areas.representative_point()), box)
    if network := map_data.network:
        road_indices = network.query_box(box)
        importance = np.nan_to_num(
            get_road_class_values(network.road_class[road_indices], "importance", 2), nan=2
        )
        major_indices = np.lexsort((network.lengths_m[road_indices], importance))[-MAX_LINES:]
        road_indices = road_indices[major_indices]
        columns = {"importance": importance[major_indices]}
        if len(road_indices) <= MAX_LABELED_LINES:
            columns["name"] = network.name[road_indices]
        features += _serialize_grouped_lines(network.geometries[road_indices], columns, box)
    return _serialize_collection(features, map_data.credit)


def to_local_datetime(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, timezone.get_current_timezone())


def _serialize_coverage(
    coverage: Coverage, box: BoundingBox, min_state: CoverageState
) -> Iterator[str]:
    network = coverage.network
    in_view = np.isin(coverage.road_indices, network.query_box(box), kind="table")
    visible_indices = np.flatnonzero(in_view & (coverage.state >= min_state))
    order = np.lexsort((coverage.time[visible_indices], coverage.state[visible_indices]))
    visible_indices = visible_indices[order[-MAX_COVERAGE_SECTIONS:]]
    times, time_indices = np.unique(coverage.time[visible_indices], return_inverse=True)
    days = np.array(
        [f"{to_local_datetime(time):%Y-%m-%d}" if time else "" for time in times], object
    )
    columns = {
        "state": np.array([STATE_KEYS[state] for state in CoverageState])[
            coverage.state[visible_indices]
        ],
        "date": days[time_indices],
    }
    if len(visible_indices) <= MAX_LABELED_LINES:
        columns["name"] = network.name[coverage.road_indices[visible_indices]]
    lines = network.extract_lines(coverage.from_m[visible_indices], coverage.to_m[visible_indices])
    return _serialize_grouped_lines(lines, columns, box)


def build_inspections_geojson(map_data: MapData, inspections: Inspections, box: BoundingBox) -> str:
    """Serialize the roads in `box` whose street is due or overdue for inspection."""
    network, states = map_data.network, inspections.road_states
    if network is None or states is None:
        return _serialize_collection([])
    indices = network.query_box(box)
    indices = indices[np.isin(states[indices], [InspectionState.DUE, InspectionState.OVERDUE])]
    return _serialize_collection(
        _serialize_grouped_lines(network.geometries[indices], {"state": states[indices]}, box)
    )


def build_coverage_geojson(survey_coverage: SurveyCoverage, box: BoundingBox) -> str:
    layers = [
        (survey_coverage.on_network, CoverageState.NOT_SURVEYED),
        (survey_coverage.off_network, CoverageState.UNUSABLE),
    ]
    return _serialize_collection(
        feature
        for coverage, min_state in layers
        if coverage
        for feature in _serialize_coverage(coverage, box, min_state)
    )
