"""Build roads or wards from a layer, and merge them with those of earlier imports."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from inspection.errors import InputError, check_limit
from inspection.geometry.crs import normalize_crs_code, transform_to_lon_lat
from inspection.geometry.geodesy import LonLatArray
from inspection.roads.access import ACCESS_FIELDS, Access, parse_road_access
from inspection.roads.attributes import (
    NON_DRIVABLE_CLASSES,
    parse_one_way_flags,
    parse_text,
    parse_traffic_count,
)
from inspection.roads.features import Wards
from inspection.roads.layers import MAX_FEATURES, Layer, LayerKind
from inspection.roads.network import RoadNetwork
from inspection.serialization import replace_values, to_dict

MAX_CLASSES = 200
MAX_MATCH_DISTANCE_M = 8.0
"""Maximum distance between two geometries of one road."""
MAX_SAME_REF_DISTANCE_M = 100.0
"""Maximum distance between two geometries of one road that share an id and a name."""
MIN_PARALLEL_COSINE = 0.85

FieldMapping = Mapping[str, str]
"""Source field of name, road_class, ref, traffic and one_way; "" or absent if there is none."""


def _extract_lon_lat_geometries(
    layer: Layer, kind: LayerKind, crs: str
) -> tuple[np.ndarray, np.ndarray]:
    """Return the single-part geometries in WGS 84, and the feature index of each."""
    parts = layer.explode_geometries(kind)
    if parts.empty:
        raise InputError(f"This layer has no {kind.geometry_label}, so it can't hold {kind}.")
    check_limit(len(parts), MAX_FEATURES, kind.geometry_label)
    if crs:
        parts = parts.set_crs(normalize_crs_code(crs), allow_override=True)
    return transform_to_lon_lat(parts), parts.index.to_numpy()


def _get_field_values(layer: Layer, field: str | None) -> Sequence[Any]:
    if field and field not in layer.fields:
        raise InputError(f"This layer has no field called {field}.")
    return layer.fields[field].tolist() if field else [None] * len(layer.geometries)


def _parse_access_column(layer: Layer, class_field: str | None) -> np.ndarray:
    """Return each feature's `Access`, from the fields that are named like OpenStreetMap's tags."""
    names_by_lowercase = {str(name).lower(): name for name in layer.fields}
    columns = [
        layer.fields[names_by_lowercase[name]].tolist()
        for name in ACCESS_FIELDS
        if name in names_by_lowercase
    ]
    rows = zip(_get_field_values(layer, class_field), *columns, strict=True)
    access = np.array([parse_road_access(parse_text(name), values) for name, *values in rows])
    return access if columns else np.where(access == Access.OPEN, Access.UNKNOWN, access)


def build_network(layer: Layer, fields: FieldMapping, crs: str = "") -> RoadNetwork:
    """Build the drivable roads of `layer`. A non-empty `crs` overrides the layer's CRS."""
    lines, feature_indices = _extract_lon_lat_geometries(layer, LayerKind.ROADS, crs)

    def parse_column(attribute: str, parse: Callable[[Any], Any], dtype: type) -> np.ndarray:
        values = _get_field_values(layer, fields.get(attribute))
        return np.array([parse(value) for value in values], dtype)[feature_indices]

    one_way_flags = parse_one_way_flags(_get_field_values(layer, fields.get("one_way")))

    roads = RoadNetwork(
        lines,
        name=parse_column("name", parse_text, object),
        road_class=parse_column("road_class", lambda value: parse_text(value, 100), object),
        ref=parse_column("ref", parse_text, object),
        traffic=parse_column("traffic", parse_traffic_count, float),
        one_way=np.array(one_way_flags)[feature_indices],
        access=_parse_access_column(layer, fields.get("road_class"))[feature_indices],
    )
    if (class_count := len(set(roads.road_class))) > MAX_CLASSES:
        raise InputError(
            f"The class field {fields['road_class']} has {class_count:,} distinct values, "
            f"which exceeds the limit of {MAX_CLASSES}."
        )
    is_drivable = np.array([name.lower() not in NON_DRIVABLE_CLASSES for name in roads.road_class])
    if not (mask := is_drivable & (shapely.length(lines) > 0)).any():
        raise InputError("This layer has only paths, and no road that a vehicle can use.")
    return roads.select_rows(mask)


def build_wards(layer: Layer, fields: FieldMapping, crs: str = "") -> Wards:
    areas, feature_indices = _extract_lon_lat_geometries(layer, LayerKind.WARDS, crs)
    names = np.array(
        [parse_text(value) for value in _get_field_values(layer, fields.get("name"))], object
    )
    if not names[feature_indices].any():
        raise InputError("Choose the field that holds the wards' names.")
    valid_areas = shapely.make_valid(areas, method="structure", keep_collapsed=False)
    polygons, area_indices = shapely.get_parts(valid_areas, return_index=True)
    wards = Wards(polygons, names[feature_indices][area_indices])
    return wards.select_rows((wards.name != "") & ~shapely.is_empty(polygons))


def _match_roads(roads: RoadNetwork, others: RoadNetwork) -> tuple[np.ndarray, np.ndarray]:
    """Return each road's index in `others` (-1 if absent) and relative direction (1 or -1)."""
    samples_m = (roads.ends_m[0] + np.outer([0.5, 0.15, 0.85], roads.lengths_m)).ravel()
    lon_lats = roads.interpolate_lon_lats(samples_m)
    headings = roads.compute_headings(samples_m)
    # Ignore one-way flags, since the two files may digitize a road in opposite directions.
    two_way_network = replace(others, one_way=np.zeros(len(others), int))
    match = two_way_network.match_points(lon_lats, headings, MAX_MATCH_DISTANCE_M)
    is_parallel = (abs(match.heading_cosine) > MIN_PARALLEL_COSINE).reshape(3, -1).all(0)
    match_indices = np.where(is_parallel, match.road_index[: len(roads)], -1)
    cosines = match.heading_cosine[: len(roads)]

    unmatched_indices = np.flatnonzero(~is_parallel & (roads.ref != ""))
    indices_by_ref = {ref: index for index, ref in enumerate(others.ref)}
    ref_indices = np.array(
        [indices_by_ref.get(ref, -1) for ref in roads.ref[unmatched_indices]], int
    )
    points = shapely.points(
        two_way_network.projection.to_meters(LonLatArray(lon_lats[unmatched_indices]))
    )
    is_same_road = shapely.dwithin(
        two_way_network.projected_index.geometries[ref_indices], points, MAX_SAME_REF_DISTANCE_M
    )
    # Two files may both number their roads from 1, so the names must match as well.
    is_same_road &= (
        (ref_indices >= 0)
        & (others.name[ref_indices] == roads.name[unmatched_indices])
        & (roads.name[unmatched_indices] != "")
    )
    match_indices[unmatched_indices[is_same_road]] = ref_indices[is_same_road]
    cosines[unmatched_indices[is_same_road]] = 1
    return match_indices, np.where(cosines < 0, -1, 1)


def merge_roads(old: RoadNetwork, new: RoadNetwork, fields: FieldMapping) -> RoadNetwork:
    """Replace matching roads of `old` with `new`, inheriting attributes that `fields` omits."""
    old_indices, direction = _match_roads(new, old)
    inherited = {
        attribute: np.where(
            old_indices >= 0, to_dict(old)[attribute][old_indices], to_dict(new)[attribute]
        )
        for attribute in ("name", "road_class", "traffic", "one_way")
        if not fields.get(attribute)
    }
    if "one_way" in inherited:
        inherited["one_way"] *= direction
    # A barrier's short segment may match a long road, whose stops must remain reachable.
    old_access = np.minimum(old.access[old_indices], Access.RESTRICTED)
    inherits_access = (old_indices >= 0) & (new.access == Access.UNKNOWN)
    inherited["access"] = np.where(inherits_access, old_access, new.access)
    is_unmatched = _match_roads(old, new)[0] < 0
    return replace_values(new, inherited).concatenate_rows(old.select_rows(is_unmatched))


def merge_wards(old: Wards, new: Wards) -> Wards:
    """Add to `new` each old ward whose name and interior point are both absent from `new`."""
    interior_points = LonLatArray(shapely.get_coordinates(shapely.point_on_surface(old.geometries)))
    has_same_name = np.isin(old.name, new.name)
    return new.concatenate_rows(
        old.select_rows(~has_same_name & (new.find_ward_names(interior_points) == ""))
    )
