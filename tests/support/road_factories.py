"""Factories of roads and drives, in meters east and north of `ORIGIN`."""

import json
from datetime import timedelta

import numpy as np
import shapely

from inspection.capture.frame_types import FrameInfo, FrameQuality, Pose
from inspection.geometry.geodesy import offset_to_coordinates
from inspection.roads.attributes import infer_field_mapping
from inspection.roads.importing import build_network
from inspection.roads.layers import build_layer
from inspection.sightings import FrameResult
from tests.support.factories import ORIGIN, START


def offset_to_lon_lat(east_m, north_m):
    return offset_to_coordinates(ORIGIN, east_m, north_m).to_lon_lat()


def offsets_to_lon_lats(*points):
    return np.array([offset_to_lon_lat(*point) for point in points])


def build_road(name, *points, **fields):
    return shapely.LineString(offsets_to_lon_lats(*points)), {"name": name, **fields}


def build_ward(name, west, south, east, north):
    polygon = shapely.box(*offset_to_lon_lat(west, south), *offset_to_lon_lat(east, north))
    return polygon, {"name": name}


def build_crossroads():
    """Build High Street, 1 km northbound, and Cross Lane, which crosses it at 100 m north."""
    return [
        build_road("High Street", (0, -100), (0, 100), (0, 900), highway="primary", aadt=12000),
        build_road("Cross Lane", (-200, 100), (0, 100), (200, 100), highway="residential"),
    ]


def build_test_network(roads):
    layer = build_layer(*zip(*roads, strict=True), "EPSG:4326")
    return build_network(layer, infer_field_mapping(layer.fields))


def encode_geojson(features, **members):
    geojson_features = [
        {"type": "Feature", "geometry": shapely.geometry.mapping(geometry), "properties": fields}
        for geometry, fields in features
    ]
    return json.dumps(
        {"type": "FeatureCollection", **members, "features": geojson_features}
    ).encode()


def build_frame_results(from_m, to_m, quality=FrameQuality.USABLE, *, day=0, east_m=0, step_m=5):
    """Build frame results that cover High Street from `from_m` to `to_m`, 8 m per frame."""
    frame_results = []
    for near_m in [*range(from_m, to_m - 8, step_m), to_m - 8]:
        pose = Pose(*offset_to_coordinates(ORIGIN, east_m, near_m - 3).to_lat_lon(), 0)
        seconds = near_m / 10
        frame_info = FrameInfo("drive.mp4", seconds, seconds, START + timedelta(day, seconds), pose)
        frame_results.append(FrameResult(frame_info, quality, (3, 11)))
    return frame_results


def create_driven_survey(frame_results, *sightings, name="Drive"):
    """Create a finished survey with a trace of `frame_results`, as a worker stores it."""
    from tests.support.factories import create_survey
    from webapp.roads.traces import record_trace

    survey = create_survey(*sightings, name=name)
    record_trace(survey.segments.create(index=0), frame_results)
    return survey


def import_features(features, kind="roads", members=None, **choices):
    from django.core.files.uploadedfile import SimpleUploadedFile

    from webapp.jobs.runner import drain_queue
    from webapp.roads import imports

    map_import = imports.create_import(
        None, kind, [SimpleUploadedFile("town.geojson", encode_geojson(features, **members or {}))]
    )
    drain_queue("general", "tests")
    imports.start_import(map_import, choices)
    drain_queue("general", "tests")
    map_import.refresh_from_db()
    return map_import
