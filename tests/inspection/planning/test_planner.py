from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inspection.geometry.geodesy import Coordinates
from inspection.planning import solver
from inspection.planning.clustering import cluster_stops
from inspection.planning.planner import (
    build_ordered_route,
    get_exclusion_reason,
    insert_stop,
    plan_day,
    remove_repairs,
)
from inspection.planning.quantities import RepairRates
from inspection.planning.types import PlanConstraints, Repair, Stop
from inspection.roads.routing import RoutingNetwork
from tests.support.road_factories import build_road, build_test_network, offset_to_lon_lat

DEPOT = Coordinates.from_lon_lat(offset_to_lon_lat(0, 0))


@pytest.fixture(autouse=True, scope="module")
def _limit_solver_iterations():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "MAX_ITERATIONS", 300)
        yield


def build_repair(pothole_id, east_m, north_m, priority=0.5, side_m=0.4, heading=None, **flags):
    patch = RepairRates().compute_patch(side_m, side_m, None)
    coordinates = Coordinates.from_lon_lat(offset_to_lon_lat(east_m, north_m))
    return Repair(pothole_id, coordinates, heading, priority, patch, **flags)


def get_planned_ids(routes):
    return [repair.pothole for route in routes for repair in route.repairs]


def test_compute_patch_matches_worked_example():
    rates = RepairRates(margin_m=0.3, cut_depth_mm=50, density_kg_m3=2322, waste_percent=0)
    assert round(rates.compute_patch(0.4, 0.3, None).asphalt_kg, 1) == 104.5
    assert round(rates.compute_patch(0.4, 0.3, 20).asphalt_kg, 1) == 104.5
    assert round(rates.compute_patch(0.4, 0.3, 100).asphalt_kg, 1) == 209.0
    assert round(RepairRates(waste_percent=10).compute_patch(0.4, 0.3, None).asphalt_kg, 1) == 114.9
    assert RepairRates(price_per_tonne=100, crew_cost_per_hour=60).compute_cost(500, 30) == 80


def test_cluster_stops_separates_carriageways():
    constraints = PlanConstraints(DEPOT, 1, 480, 3000)
    repairs = [build_repair(1, 0, 100, heading=0), build_repair(2, 0, 115, heading=0)]
    repairs += [build_repair(3, 12, 100, heading=180), build_repair(4, 0, 300, heading=0)]
    ways = [[(0, 0), (0, 400)], [(12, 400), (12, 0)]]
    dual = build_test_network([build_road("Bypass", *way, oneway="yes") for way in ways])
    assert [len(stop.repairs) for stop in cluster_stops(repairs, constraints, None)] == [3, 1]
    assert [len(stop.repairs) for stop in cluster_stops(repairs, constraints, dual)] == [2, 1, 1]


@pytest.mark.parametrize("flag", ["urgent", "overdue"])
def test_plan_day_schedules_high_priority_repair_first(flag):
    far = build_repair(0, 0, 20_000, priority=0, **{flag: True})
    near = [build_repair(pothole_id, 30 * pothole_id, 0, priority=1) for pothole_id in range(1, 12)]
    assert get_planned_ids(plan_day([far, *near], PlanConstraints(DEPOT, 1, 140, 3000), None)) == [
        0
    ]


def test_plan_day_reserves_load_for_urgent_repairs():
    urgent = [build_repair(pothole_id, 500 * pothole_id, 0, urgent=True) for pothole_id in range(4)]
    adjacent = [
        build_repair(10 + pothole_id, 500 * pothole_id, 5, priority=1) for pothole_id in range(4)
    ]
    load_kg = 4.5 * urgent[0].patch.asphalt_kg
    assert sorted(
        get_planned_ids(
            plan_day(
                urgent + adjacent,
                PlanConstraints(DEPOT, 1, 480, load_kg, allows_reloads=False),
                None,
            )
        )
    ) == [
        0,
        1,
        2,
        3,
    ]
    [route] = plan_day(urgent + adjacent, PlanConstraints(DEPOT, 1, 480, 3000), None)
    assert [len(stop.repairs) for stop in route.stops] == [2, 2, 2, 2]


@pytest.mark.parametrize("budget", [None, 200])
def test_plan_day_matches_exhaustive_search(budget):
    rng, constraints = np.random.default_rng(3), PlanConstraints(DEPOT, 1, 100, 3000, budget)
    repairs = [
        build_repair(pothole_id, *rng.uniform(-3000, 3000, 2), priority=rng.random())
        for pothole_id in range(6)
    ]
    best_priority = 0
    for order in (order for count in (2, 3, 4) for order in permutations(repairs, count)):
        if (total_priority := sum(repair.priority for repair in order)) > best_priority:
            route = build_ordered_route([Stop((repair,)) for repair in order], constraints, None)
            if route.compute_duration_minutes(constraints.rates) <= 100 and route.compute_cost(
                constraints.rates
            ) <= (budget or np.inf):
                best_priority = total_priority
    [route] = plan_day(repairs, constraints, None)
    assert sum(repair.priority for repair in route.repairs) == pytest.approx(best_priority)
    assert best_priority > 0


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    seed=st.integers(0, 1000),
    count=st.integers(0, 30),
    crew_count=st.integers(1, 3),
    shift_minutes=st.floats(15, 400),
    load_kg=st.floats(50, 2000),
    budget=st.none() | st.floats(10, 1500),
    allows_reloads=st.booleans(),
)
def test_plan_day_satisfies_constraints_without_duplicates(seed, count, **limits):
    rng, constraints = np.random.default_rng(seed), PlanConstraints(DEPOT, **limits)
    repairs = [
        build_repair(
            pothole_id,
            *rng.normal(0, rng.choice([1, 20, 2000]), 2),
            *rng.random(2),
            urgent=pothole_id % 5 == 0,
        )
        for pothole_id in range(count)
    ]
    routes = plan_day(repairs, constraints, None)
    assert len(routes) == constraints.crew_count
    assert len(get_planned_ids(routes)) == len(set(get_planned_ids(routes)))
    assert sum(route.compute_cost(constraints.rates) for route in routes) <= (
        constraints.budget or np.inf
    )
    for route in routes:
        for stop in route.stops:
            covered_ids = [pk for cut in stop.cuts for pk in cut.pothole_ids]
            assert sorted(covered_ids) == sorted(get_planned_ids([stop]))
        assert route.compute_duration_minutes(constraints.rates) <= constraints.shift_minutes
        assert route.max_load_kg <= constraints.load_kg
        assert constraints.allows_reloads or len(route.trips) == 1


def test_plan_day_schedules_one_repair_when_two_exceed_load():
    repairs = [
        build_repair(pothole_id, 0, 100 * pothole_id, priority=1, urgent=True, overdue=True)
        for pothole_id in (1, 2)
    ]
    constraints = PlanConstraints(
        DEPOT, 1, 480, 2 * repairs[0].patch.asphalt_kg - 0.1, allows_reloads=False
    )
    assert len(get_planned_ids(plan_day(repairs, constraints, None))) == 1


def test_plan_day_follows_one_way_loop():
    loop = build_test_network(
        [build_road("Ring", (0, 0), (0, 900), (900, 900), (900, 0), (0, 0), oneway="-1")]
    )
    repairs = [build_repair(1, 0, 500), build_repair(2, 500, 900), build_repair(3, 900, 400)]
    [route] = plan_day(
        repairs, PlanConstraints(DEPOT, 1, 480, 3000), RoutingNetwork(loop, np.array([30.0]))
    )
    assert (get_planned_ids([route]), route.distance_m) == ([3, 2, 1], pytest.approx(3600, abs=1))


def test_route_edits_insert_and_remove_stops():
    constraints = PlanConstraints(DEPOT, 1, 480, 800)
    route = build_ordered_route(
        [Stop((build_repair(1, 0, 500),)), Stop((build_repair(2, 500, 500),))], constraints, None
    )
    route = insert_stop(route, Stop((build_repair(3, 250, 520),)), constraints, None)
    route = insert_stop(route, Stop((build_repair(4, 5, 500),)), constraints, None)
    assert (get_planned_ids([route]), len(route.legs)) == ([1, 4, 3, 2], 4)
    assert get_planned_ids([remove_repairs(route, {1, 3}, constraints, None)]) == [4, 2]
    assert (
        remove_repairs(route, {1, 2, 3, 4}, constraints, None).compute_duration_minutes(
            constraints.rates
        )
        == 0
    )
    assert (
        get_exclusion_reason(build_repair(5, 0, 0, side_m=2), constraints)
        == "Needs more than one load"
    )


@pytest.mark.parametrize("is_urgent", [True, False])
def test_plan_day_reloads_until_shift_is_full(is_urgent):
    repairs = [build_repair(pk, 0, 500 + 40 * pk, side_m=1.2, urgent=is_urgent) for pk in range(20)]
    constraints = PlanConstraints(DEPOT, 1, 450, 3000)
    [route] = plan_day(repairs, constraints, None)
    # A stop takes 35.4 minutes and 414 kg, so a load serves 7, and 11 fit with one reload.
    assert (len(route.stops), len(route.trips), len(route.legs)) == (11, 2, 12)
    assert 415 < route.compute_duration_minutes(constraints.rates) <= 450
    reload_leg = route.legs[len(route.trips[0].stops)]
    assert DEPOT.to_lon_lat() in reload_leg.path


@pytest.mark.parametrize("crew_count", [2, 3])
def test_plan_day_balances_crews_when_one_could_do_all(crew_count):
    rng, constraints = np.random.default_rng(1), PlanConstraints(DEPOT, crew_count, 450, 3000)
    repairs = [build_repair(pk, *rng.normal(0, 400, 2)) for pk in range(17)]
    routes = plan_day(repairs, constraints, None)
    minutes = [route.compute_duration_minutes(constraints.rates) for route in routes]
    assert len(get_planned_ids(routes)) == 17
    assert max(minutes) - min(minutes) < 35


def test_plan_day_adds_single_neighbor_when_its_group_does_not_fit():
    repairs = [build_repair(pk, 0, 6000 + 4 * pk, pk / 10, urgent=pk == 0) for pk in range(3)]
    # 32 minutes of driving, 10 to set up and 12 a pothole.
    [route] = plan_day(repairs, PlanConstraints(DEPOT, 1, 74, 3000), None)
    assert (get_planned_ids([route]), len(route.stops)) == ([0, 2], 1)


def test_overlapping_patches_are_one_patch_until_one_is_removed():
    constraints = PlanConstraints(DEPOT, 1, 480, 3000)
    # Each patch is 1 m square. The first three form a chain, and the fourth is clear of it.
    offsets_m = (100, 100.6, 101.2, 102.5)
    repairs = [
        build_repair(pk, east_m, 0, heading=90, urgent=pk == 2)
        for pk, east_m in enumerate(offsets_m)
    ]
    [route] = plan_day(repairs, constraints, None)
    shared_cut, single_cut = route.stops[0].cuts
    assert (sorted(shared_cut.pothole_ids), single_cut.pothole_ids) == ([0, 1, 2], (3,))
    patch = shared_cut.patch
    assert (patch.length_m, patch.width_m) == pytest.approx((2.2, 1), abs=0.01)
    assert route.asphalt_kg == pytest.approx(3.2 * 0.05 * 2322 * 1.1, rel=0.01)
    route = remove_repairs(route, {1}, constraints, None)
    assert len(route.stops[0].cuts) == 3
    route = insert_stop(route, Stop((repairs[1],)), constraints, None)
    assert len(route.stops[0].cuts) == 2
    small_truck = PlanConstraints(DEPOT, 1, 480, 150)
    assert len(get_planned_ids(plan_day(repairs, small_truck, None))) == 4


def test_compute_bounds_matches_worked_example():
    rates = RepairRates(waste_percent=0)
    exact = rates.compute_bounds(0.4, 0.3, False, 20, 45)
    assert exact.low == exact.high == rates.compute_patch(0.4, 0.3, None)
    bounds = rates.compute_bounds(0.6, 0.3, True, None, None)
    assert bounds.low.asphalt_kg == pytest.approx(1.0 * 0.8 * 0.05 * 2322)
    assert bounds.high.asphalt_kg == pytest.approx(1.5 * 1.05 * 0.1 * 2322)
