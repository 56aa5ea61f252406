"""Closed roads and barriers keep their names, and carry no through route."""

from io import BytesIO

import numpy as np
import pytest

from inspection.roads.access import Access
from inspection.roads.attributes import infer_field_mapping
from inspection.roads.files import open_layers
from inspection.roads.importing import build_network, merge_roads
from inspection.roads.layers import MAX_FIELDS, LayerKind
from inspection.roads.network import RoadNetwork
from inspection.roads.routing import RoutingNetwork, TravelTimeMatrix
from tests.support.road_factories import (
    build_road,
    build_test_network,
    offset_to_lon_lat,
    offsets_to_lon_lats,
)

NODE_OFFSETS_M = {1: (0, 0), 2: (100, 0), 3: (200, 0), 4: (0, 500), 5: (200, 500)}
SHORTCUT_M, DETOUR_M = 300, 1100
"""The distances between the stops (0, 50) and (200, 50)."""


def format_tags(tags):
    return "".join('<tag k="{}" v="{}"/>'.format(*tag.split("=")) for tag in tags.split())


@pytest.fixture
def read_network(tmp_path):
    """Return a reader of a loop road whose ends a shortcut joins, with the given tags."""

    def read_extract(way_tags="", node_tags="", shortcut_ways=((1, 2, 3),)):
        nodes = "".join(
            '<node id="{}" lon="{:.7f}" lat="{:.7f}">{}</node>'.format(
                node_id, *offset_to_lon_lat(*offset), format_tags(node_tags * (node_id == 2))
            )
            for node_id, offset in NODE_OFFSETS_M.items()
        )
        way_tags += " highway=residential" * ("highway" not in way_tags)
        ways = [((1, 4, 5, 3), "name=Loop highway=residential")]
        ways += [(node_ids, f"name=Shortcut {way_tags}") for node_ids in shortcut_ways]
        elements = "".join(
            f'<way id="{way_id}">'
            + "".join(f'<nd ref="{node_id}"/>' for node_id in node_ids)
            + f"{format_tags(tags)}</way>"
            for way_id, (node_ids, tags) in enumerate(ways, 1)
        )
        (path := tmp_path / "upload").write_text(f'<osm version="0.6">{nodes}{elements}</osm>')
        layer = open_layers(path, LayerKind.ROADS)["Roads"]()
        return build_network(layer, infer_field_mapping(layer.fields))

    return read_extract


def compute_leg_distances_m(network, *stops):
    """Return the road distances between consecutive `stops`, the first of which is the depot."""
    roads = RoutingNetwork(network, np.full(len(network), 36.0))
    matrix = TravelTimeMatrix(roads, offsets_to_lon_lats(*stops), np.full(len(stops), np.nan))
    legs = matrix.build_legs(range(len(stops)))
    assert not any(leg.estimated for leg in legs)
    distances_m = [leg.distance_m for leg in legs]
    assert [10 * leg.duration_s for leg in legs] == pytest.approx(distances_m, abs=0.1)
    return pytest.approx(distances_m, abs=2)


@pytest.mark.parametrize(
    ("way_tags", "node_tags", "expected_m"),
    [
        ("", "", SHORTCUT_M),
        ("access=no", "", DETOUR_M),
        ("access=private", "", DETOUR_M),
        ("access=yes motor_vehicle=destination", "", DETOUR_M),
        ("access=no motor_vehicle=yes", "", SHORTCUT_M),
        ("highway=pedestrian", "", DETOUR_M),
        ("", "barrier=bollard", DETOUR_M),
        ("", "barrier=bollard motorcar=yes", SHORTCUT_M),
        ("", "barrier=gate", SHORTCUT_M),
        ("", "barrier=lift_gate access=private", DETOUR_M),
        ("", "barrier=cattle_grid", SHORTCUT_M),
    ],
)
def test_route_avoids_closed_road(read_network, way_tags, node_tags, expected_m):
    network = read_network(way_tags, node_tags)
    assert compute_leg_distances_m(network, (0, 50), (200, 50), (0, 50)) == [expected_m] * 2
    assert network.lengths_m[network.name == "Shortcut"].sum() == pytest.approx(200, abs=0.1)


def test_route_reaches_and_leaves_stops_on_closed_road(read_network):
    stops = [(0, 50), (60, 0), (160, 0), (200, 50)]
    assert compute_leg_distances_m(read_network("access=no"), *stops) == [110, 100, 90]


@pytest.mark.parametrize("shortcut_ways", [((1, 2, 3),), ((1, 2), (2, 3))])
def test_route_reaches_each_side_of_bollard_from_its_own_end(read_network, shortcut_ways):
    network = read_network("", "barrier=bollard", shortcut_ways)
    assert compute_leg_distances_m(network, (0, 50), (90, 0), (110, 0)) == [140, 1380]


def test_build_network_reads_rare_access_field():
    frequent_fields = {f"field{index}": 1 for index in range(MAX_FIELDS)}
    roads = [
        build_road("Open", (0, 0), (0, 100), **frequent_fields),
        build_road("Closed", (0, 100), (0, 200), **frequent_fields, access="no"),
    ]
    assert list(build_test_network(roads).access) == [Access.OPEN, Access.RESTRICTED]


def test_merge_roads_keeps_closure_only_when_new_file_has_no_access_fields(read_network):
    closed_network = read_network("access=no")
    center_lines = build_test_network([build_road("Shortcut", (0, 0), (200, 0))])
    assert Access.RESTRICTED in merge_roads(closed_network, center_lines, {}).access
    assert Access.RESTRICTED not in merge_roads(closed_network, read_network(), {}).access


def test_from_bytes_routes_network_stored_without_access(read_network):
    arrays = dict(np.load(BytesIO(read_network().to_bytes())))
    del arrays["access"]
    np.savez(buffer := BytesIO(), **arrays)
    network = RoadNetwork.from_bytes(buffer.getvalue())
    assert compute_leg_distances_m(network, (0, 50), (200, 50)) == [SHORTCUT_M]
