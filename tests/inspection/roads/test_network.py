"""Map matching, coverage and routing on synthetic networks with known results."""

from itertools import pairwise

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from inspection.capture.frame_types import FrameQuality
from inspection.geometry.geodesy import Coordinates
from inspection.roads.coverage import CoverageState, compute_coverage
from inspection.roads.map_matching import (
    build_surveyed_sections,
    match_to_network,
)
from inspection.roads.routing import RoutingNetwork, TravelTimeMatrix
from inspection.roads.schedule import compute_inspection_schedule
from inspection.roads.unmatched import SAMPLE_SPACING_M, build_unmatched_network
from inspection.roads.vehicle_passes import find_vehicle_passes
from tests.support.factories import START
from tests.support.road_factories import (
    build_crossroads,
    build_frame_results,
    build_road,
    build_test_network,
    offset_to_lon_lat,
    offsets_to_lon_lats,
)

TOWN = build_test_network(build_crossroads())
DAY_S = 86400


def match_street_name(network, point, heading):
    road_index = network.match_points(
        offsets_to_lon_lats(point), np.array([heading], float)
    ).road_index[0]
    return network.name[road_index] if road_index >= 0 else None


def test_match_points_uses_heading_at_junction():
    point_near_lane = (6, 101)
    assert match_street_name(TOWN, point_near_lane, None) == "Cross Lane"
    for heading, street in {0: "High Street", 175: "High Street", 270: "Cross Lane"}.items():
        assert match_street_name(TOWN, point_near_lane, heading) == street
    assert match_street_name(TOWN, (40, 400), 0) is None


def test_match_points_selects_carriageway_by_direction():
    north = build_road("North", (0, 0), (0, 200), oneway="yes")
    dual = build_test_network([north, build_road("South", (10, 0), (10, 200), oneway="-1")])
    assert match_street_name(dual, (7, 100), 0) == "North"
    assert match_street_name(dual, (3, 100), 180) == "South"


def build_coverage(*drives, potholes=(), network=TOWN):
    spans = [
        span
        for frame_results in drives
        for span in match_to_network(build_surveyed_sections(frame_results, START), network).spans
    ]
    chainage_m = (
        network.match_points(offsets_to_lon_lats(*potholes)).chainage_m if potholes else np.empty(0)
    )
    return compute_coverage(network, np.array(spans, float).reshape(-1, 4), chainage_m)


def get_state_lengths_m(coverage):
    return [coverage.compute_length_m(state) for state in CoverageState]


def test_coverage_assigns_all_states_and_excludes_crossed_road():
    frame_results = build_frame_results(0, 300, east_m=4) + build_frame_results(
        300, 400, FrameQuality.GLARE, east_m=4
    )
    coverage = build_coverage(frame_results, potholes=[(1, 200), (1, 205), (1, 800)])
    assert get_state_lengths_m(coverage) == pytest.approx([600 + 400, 100, 275, 25], abs=0.2)
    high, lane = coverage.streets
    assert (high.name, high.pothole_count, lane.name, lane.surveyed_m) == (
        "High Street",
        3,
        "Cross Lane",
        0,
    )
    assert high.potholes_per_km == pytest.approx(2 / 0.3, abs=0.01)
    assert (lane.potholes_per_km, lane.surveyed_at, high.surveyed_at.date()) == (
        None,
        None,
        START.date(),
    )


def test_coverage_counts_only_imaged_road():
    _, unusable, clear, _ = get_state_lengths_m(
        build_coverage(build_frame_results(0, 208, step_m=20))
    )
    assert (unusable, clear) == pytest.approx((10 * 12, 11 * 8), abs=0.3)
    coverage_with_gap = build_coverage(build_frame_results(0, 100) + build_frame_results(600, 700))
    assert get_state_lengths_m(coverage_with_gap)[1:3] == pytest.approx([0, 200], abs=0.2)


def test_coverage_ignores_later_unusable_pass():
    coverage = build_coverage(
        build_frame_results(0, 200),
        build_frame_results(0, 200, FrameQuality.DARK, day=9),
        build_frame_results(100, 200, day=3),
    )
    clear = coverage.state == CoverageState.CLEAR
    assert ((coverage.time[clear] - START.timestamp()) // DAY_S).tolist() == [0, 3]
    assert coverage.compute_length_m(CoverageState.UNUSABLE) == 0


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 399), max_size=12, unique=True), st.randoms(use_true_random=False))
def test_coverage_is_invariant_to_street_segmentation(cuts, random):
    ends = [-50, *sorted(8 * (cut // 8) + 4 for cut in cuts), 450]
    pieces = [
        [(0, start_m), (0, end_m)][:: random.choice([1, -1])]
        for start_m, end_m in pairwise(ends)
        if start_m < end_m
    ]
    network = build_test_network([build_road("High Street", *piece) for piece in pieces])
    coverage = build_coverage(build_frame_results(0, 400), network=network)
    assert get_state_lengths_m(coverage) == pytest.approx([100, 0, 400, 0], abs=1)
    lines = network.extract_lines(coverage.from_m, coverage.to_m)
    assert shapely.length(lines).sum() == pytest.approx(shapely.length(network.geometries).sum())


def test_find_vehicle_passes_returns_one_pass_per_traversal():
    sections = build_surveyed_sections(
        build_frame_results(0, 200) + build_frame_results(0, 200, FrameQuality.BLURRED, day=1),
        START,
    )
    first, second = find_vehicle_passes(
        sections, Coordinates.from_lon_lat(offset_to_lon_lat(5, 100)), radius_m=25
    )
    assert (first.quality, second.quality) == ("usable", "blurred")
    assert first.distance_m == pytest.approx(5, abs=0.05)
    assert first.time - START.timestamp() == pytest.approx(10, abs=1)
    assert not find_vehicle_passes(
        sections, Coordinates.from_lon_lat(offset_to_lon_lat(30, 100)), radius_m=25
    )


@pytest.mark.parametrize(
    ("point", "network", "expected"),
    [
        ((3, 50), TOWN, ("High Street", True)),
        ((9, 50), TOWN, ("High Street", True)),
        ((20, 50), TOWN, ("High Street", False)),
        ((8, 101), TOWN, ("High Street", False)),  # On Cross Lane.
        ((0, 210), TOWN, ("High Street", False)),  # Beyond the end of the footage.
        ((3, 50), None, ("", True)),
        ((9, 50), None, ("", False)),
        ((0, 204), None, ("", False)),
    ],
)
def test_find_vehicle_passes_covers_only_imaged_location_on_driven_street(point, network, expected):
    sections = build_surveyed_sections(build_frame_results(0, 200), START)
    center = Coordinates.from_lon_lat(offset_to_lon_lat(*point))
    [vehicle_pass] = find_vehicle_passes(sections, center, 25, network)
    assert (vehicle_pass.street, vehicle_pass.covers_location) == expected


def test_find_vehicle_passes_does_not_cover_opposite_carriageway():
    north = build_road("Ring Road", (0, 0), (0, 200), oneway="yes")
    dual = build_test_network([north, build_road("Ring Road", (10, 0), (10, 200), oneway="-1")])
    sections = build_surveyed_sections(build_frame_results(0, 200), START)
    center = Coordinates.from_lon_lat(offset_to_lon_lat(9, 100))
    assert not find_vehicle_passes(sections, center, 25, dual)[0].covers_location


def test_build_unmatched_network_keeps_latest_usable_drive_of_each_road():
    def build_drive(time, is_usable, *points):
        return [(time, is_usable, offsets_to_lon_lats(*points).tolist())]

    network, spans = build_unmatched_network(
        [
            build_drive(1, True, (4, 400), (4, 0)),
            build_drive(2, True, (-100, 100), (100, 100)),
            build_drive(3, True, (0, 0), (0, 200)),
            build_drive(4, False, (2, 0), (2, 200)),
        ]
    )
    assert spans[:, :2].tolist() == [[3, True], [2, True], [1, True]]
    assert network.lengths_m == pytest.approx([200, 200, 200], abs=SAMPLE_SPACING_M)


@pytest.mark.parametrize(
    ("recent_m", "quality", "expected_day"),
    [(780, FrameQuality.USABLE, 30), (820, FrameQuality.USABLE, 50), (900, FrameQuality.DARK, 30)],
)
def test_schedule_deadline_moves_only_if_most_of_street_is_surveyed(
    recent_m, quality, expected_day
):
    coverage = build_coverage(
        build_frame_results(-100, 900), build_frame_results(-100, recent_m - 100, quality, day=20)
    )
    schedule = compute_inspection_schedule(coverage, np.array([30.0, 90.0]) * DAY_S)
    assert schedule.street_keys == [("High Street", ""), ("Cross Lane", "")]
    days = (schedule.deadline_times - START.timestamp()) / DAY_S
    assert days == pytest.approx([expected_day, -np.inf], abs=0.01)


def build_round_trip(roads, *points):
    """Build the outbound and return legs between two points, at 10 m/s."""
    network = roads and build_test_network(roads)
    routing_network = network and RoutingNetwork(network, np.full(len(network), 36.0))
    return TravelTimeMatrix(
        routing_network, offsets_to_lon_lats(*points), np.full(len(points), np.nan)
    ).build_legs([0, 1, 0])


@pytest.mark.parametrize(
    ("flag", "expected_m"), [("no", [60, 60]), ("yes", [60, 340]), ("-1", [340, 60])]
)
def test_build_legs_respects_one_way_roads(flag, expected_m):
    block = [
        build_road("A", (0, 0), (0, 100), oneway=flag),
        build_road("B", (0, 100), (100, 100), (100, 0), (0, 0)),
    ]
    legs = build_round_trip(block, (0, 20), (0, 80))
    assert [leg.distance_m for leg in legs] == pytest.approx(expected_m, abs=0.1)
    assert [10 * leg.duration_s for leg in legs] == pytest.approx(expected_m, abs=0.1)
    for leg in legs:
        path_m = build_test_network(block).projection.to_meters(np.array(leg.path))
        assert shapely.LineString(path_m).length == pytest.approx(leg.distance_m, abs=0.5)
        assert not leg.estimated


def test_build_legs_connects_side_road_but_not_bridge():
    main = build_road("Main", (0, 0), (0, 200))
    outbound_leg, _ = build_round_trip(
        [main, build_road("Side", (1, 100), (100, 100))], (0, 0), (100, 100)
    )
    assert (outbound_leg.estimated, outbound_leg.distance_m) == (False, pytest.approx(199, abs=0.1))
    outbound_leg, _ = build_round_trip(
        [main, build_road("Bridge", (-100, 100), (100, 100))], (0, 0), (100, 100)
    )
    assert outbound_leg.estimated


def test_build_legs_returns_estimates_off_network():
    for roads in (None, build_crossroads()):
        outbound_leg, return_leg = build_round_trip(roads, (0, 0), (3000, 4000))
        assert outbound_leg.estimated
        assert outbound_leg.distance_m == return_leg.distance_m == pytest.approx(1.35 * 5000, abs=1)
