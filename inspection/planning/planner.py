"""Plan a day's routes, and apply a supervisor's manual edits to them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from inspection.geometry.geodesy import LonLatArray
from inspection.planning.clustering import cluster_stops, find_neighbors, merge_into_stop
from inspection.planning.reloads import Visit, build_route, schedule_reloads
from inspection.planning.types import (
    PlanConstraints,
    Repair,
    Route,
    Stop,
    get_lon_lats_and_headings,
    sort_by_priority,
)
from inspection.roads.routing import RoutingNetwork, TravelTimeMatrix
lazy from inspection.planning import solver  # Only a worker needs it.

MAX_CANDIDATE_REPAIRS = 1000
"""Maximum number of repairs, in priority order, that may get a stop of their own."""
MIN_PRIZE = 0.02
"""Base prize, so that a repair whose min-max score is 0 is still planned if there is capacity."""
HIGH_PRIORITY_PRIZE = 0.5


def _compute_prize(repair: Repair) -> float:
    return MIN_PRIZE + repair.priority + HIGH_PRIORITY_PRIZE * (repair.urgent + repair.overdue)


def build_travel_time_matrix(
    stops: Sequence[Stop],
    constraints: PlanConstraints,
    roads: RoutingNetwork | None,
    on_progress: Callable[[float], object] = lambda fraction: None,
) -> TravelTimeMatrix:
    """Build the travel time matrix of the depot (index 0) followed by `stops`."""
    lon_lats, headings = get_lon_lats_and_headings([stop.repairs[0] for stop in stops])
    lon_lats = LonLatArray(np.vstack([constraints.depot.to_lon_lat(), lon_lats]))
    return TravelTimeMatrix(roads, lon_lats, np.append(np.nan, headings), on_progress)


def _build_problem(
    visits: Sequence[Visit], constraints: PlanConstraints, travel_matrix: TravelTimeMatrix
) -> solver.RoutingProblem:
    """Build the problem of `visits`, which start with the two empty visits to the depot."""
    stop_indices = np.array([stop_index for stop_index, _ in visits])
    stops = [stop for _, stop in visits]
    needs_setup = (stop_indices[:, None] != stop_indices) & (stop_indices > 0)
    service_times_s = np.array([60 * stop.minutes for stop in stops], float)
    service_times_s[solver.RELOAD] = 60 * constraints.rates.reload_minutes
    return solver.RoutingProblem(
        constraints,
        travel_times_s=travel_matrix.travel_times_s[np.ix_(stop_indices, stop_indices)]
        + 60 * constraints.rates.setup_minutes * needs_setup,
        service_times_s=service_times_s,
        asphalt_kg=np.array([stop.asphalt_kg for stop in stops]),
        prizes=np.array([sum(map(_compute_prize, stop.repairs)) for stop in stops], float),
        is_high_priority=np.array(
            [any(repair.is_high_priority for repair in stop.repairs) for stop in stops]
        ),
    )


def _split_by_priority(stop: Stop) -> list[Stop]:
    """Separate the high-priority cuts of `stop`, so that they can be planned without the rest."""
    high_priority_cuts = {repair.cut for repair in stop.repairs if repair.is_high_priority}
    parts = groupby(stop.repairs, lambda repair: repair.cut in high_priority_cuts)
    return [Stop(tuple(repairs)) for _, repairs in parts]


def _join_visits(visits: Sequence[Visit], tours: solver.Tours) -> tuple[list[Visit], solver.Tours]:
    """Join consecutive visits to one stop, and return the planned visits and their tours."""
    joined_visits = list(visits[: solver.RELOAD + 1])
    joined_tours: solver.Tours = [[] for _ in tours]
    for tour, joined_tour in zip(tours, joined_tours, strict=True):
        for stop_index, indices in groupby(tour, lambda index: visits[index][0]):
            repairs = [repair for index in sorted(indices) for repair in visits[index][1].repairs]
            joined_tour.append(len(joined_visits) if repairs else solver.RELOAD)
            if repairs:
                joined_visits.append((stop_index, Stop(tuple(repairs))))
    return joined_visits, joined_tours


def _add_neighbors(
    tours: list[list[Visit]],
    stops: Sequence[Stop],
    constraints: PlanConstraints,
    roads: RoutingNetwork | None,
    travel_matrix: TravelTimeMatrix,
) -> None:
    """Add each unplanned cut of `stops` to a nearby stop of `tours`, if it still fits.

    The solver takes or leaves a stop's cuts together, so it misses a single one that would fit.
    """
    rates = constraints.rates

    def compute_usage(tour: Sequence[Visit]) -> tuple[float, float]:
        """Return the minutes and the cost of `tour`. The minutes are infinite over the load."""
        scheduled_stops, minutes = schedule_reloads(tour, constraints, travel_matrix)
        route = Route(scheduled_stops)
        cost = rates.compute_cost(route.asphalt_kg, minutes)
        return (minutes if route.max_load_kg <= constraints.load_kg else np.inf), cost

    positions = [(crew, index) for crew, tour in enumerate(tours) for index in range(len(tour))]
    planned_stops = [stop for tour in tours for _, stop in tour]
    planned_cuts = {cut for stop in planned_stops for cut in stop.cuts}
    repairs_by_cut = defaultdict(list)
    for repair in sort_by_priority([repair for stop in stops for repair in stop.repairs]):
        if repair.cut not in planned_cuts:
            repairs_by_cut[repair.cut].append(repair)
    neighbors = find_neighbors(
        [repairs[0] for repairs in repairs_by_cut.values()],
        [stop.repairs[0] for stop in planned_stops],
        rates.stop_radius_m,
        roads.network if roads else None,
    )
    costs = [compute_usage(tour)[1] for tour in tours]
    for repairs, stop_numbers in zip(repairs_by_cut.values(), neighbors, strict=True):
        for crew, index in (positions[number] for number in stop_numbers):
            tour = list(tours[crew])
            stop_index, stop = tour[index]
            tour[index] = (stop_index, Stop((*stop.repairs, *repairs)))
            minutes, cost = compute_usage(tour)
            total_cost = sum(costs) - costs[crew] + cost
            if minutes <= constraints.shift_minutes and total_cost <= (
                constraints.budget or np.inf
            ):
                tours[crew], costs[crew] = tour, cost
                break


def plan_day(
    repairs: Sequence[Repair],
    constraints: PlanConstraints,
    roads: RoutingNetwork | None,
    on_progress: Callable[[float], object] = lambda fraction: None,
) -> list[Route]:
    """Plan a route per crew: urgent and overdue repairs first, then the highest total prize."""
    stops = cluster_stops(repairs, constraints, roads.network if roads else None)
    travel_matrix = build_travel_time_matrix(
        stops, constraints, roads, lambda fraction: on_progress(0.3 * fraction)
    )
    visits = [(0, Stop(()))] * 2 + [
        (stop_index, part)
        for stop_index, stop in enumerate(stops, 1)
        for part in _split_by_priority(stop)
    ]
    tours = solver.solve_routing_problem(
        _build_problem(visits, constraints, travel_matrix),
        lambda fraction: on_progress(0.3 + 0.6 * fraction),
    )
    # Balancing moves whole stops, so that it never sends two crews to one.
    visits, tours = _join_visits(visits, tours)
    problem = _build_problem(visits, constraints, travel_matrix)
    problem = replace(problem, is_high_priority=problem.prizes > 0)
    visits, tours = _join_visits(visits, solver.balance_tours(problem, tours))
    crew_visits = [
        [visits[index] for index in tour if index != solver.RELOAD]
        for tour in sorted(tours, key=len, reverse=True)
    ]
    _add_neighbors(crew_visits, stops, constraints, roads, travel_matrix)
    return [build_route(tour, constraints, travel_matrix) for tour in crew_visits]


def get_exclusion_reason(repair: Repair, constraints: PlanConstraints) -> str:
    """Return the constraint that `repair` alone violates, or "" if it violates none."""
    patch, rates = repair.patch, constraints.rates
    if patch.asphalt_kg > constraints.load_kg:
        return "Needs more than one load"
    if patch.minutes + rates.setup_minutes > constraints.shift_minutes:
        return "Takes more than one shift"
    if (
        constraints.budget
        and rates.compute_cost(patch.asphalt_kg, patch.minutes) > constraints.budget
    ):
        return "Costs more than the budget"
    return ""


def build_ordered_route(
    stops: Sequence[Stop], constraints: PlanConstraints, roads: RoutingNetwork | None
) -> Route:
    """Build a route through `stops` in their order, without checking the shift length."""
    travel_matrix = build_travel_time_matrix(stops, constraints, roads)
    return build_route(list(enumerate(stops, 1)), constraints, travel_matrix)


def remove_repairs(
    route: Route,
    pothole_ids: Collection[int],
    constraints: PlanConstraints,
    roads: RoutingNetwork | None,
) -> Route:
    if not any(repair.pothole in pothole_ids for repair in route.repairs):
        return route
    remaining_repairs = (
        tuple(repair for repair in stop.repairs if repair.pothole not in pothole_ids)
        for stop in route.stops
    )
    return build_ordered_route(
        [merge_into_stop(repairs, constraints) for repairs in remaining_repairs if repairs],
        constraints,
        roads,
    )


def insert_stop(
    route: Route, new_stop: Stop, constraints: PlanConstraints, roads: RoutingNetwork | None
) -> Route:
    """Merge `new_stop` into an adjacent stop, or insert it where it adds the least travel time."""
    stops = list(route.stops)
    for index, stop in enumerate(stops):
        first_repairs = [stop.repairs[0], new_stop.repairs[0]]
        if len(cluster_stops(first_repairs, constraints, roads.network if roads else None)) == 1:
            stops[index] = merge_into_stop(stop.repairs + new_stop.repairs, constraints)
            return build_ordered_route(stops, constraints, roads)
    travel_matrix = build_travel_time_matrix([*stops, new_stop], constraints, roads)
    new_index = len(stops) + 1
    order = list(range(1, new_index))
    predecessors, successors = [0, *order], [*order, 0]
    times_s = travel_matrix.travel_times_s
    index = int(
        np.argmin(
            times_s[predecessors, new_index]
            + times_s[new_index, successors]
            - times_s[predecessors, successors]
        )
    )
    stops.insert(index, new_stop)
    order.insert(index, new_index)
    return build_route(list(zip(order, stops, strict=True)), constraints, travel_matrix)
