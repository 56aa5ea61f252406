"""Choose where a truck returns to the depot to reload, for a fixed order of stops."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from inspection.planning.types import PlanConstraints, Route, Stop
from inspection.roads.routing import Leg, TravelTimeMatrix

type Visit = tuple[int, Stop]
"""An index of the travel time matrix, and the repairs that are done there."""


def _find_reload_indices(
    masses_kg: Sequence[float], detours_s: np.ndarray, load_kg: float
) -> set[int]:
    """Return the stops to reload before, with the least total detour (Beasley's optimal split).

    `detours_s` is the added time of a reload before each stop. A stop that exceeds `load_kg`
    gets a trip of its own.
    """
    best_splits: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    for end in range(1, len(masses_kg) + 1):
        options: list[tuple[float, tuple[int, ...]]] = []
        trip_kg = 0.0
        for start in reversed(range(end)):
            trip_kg += masses_kg[start]
            if options and trip_kg > load_kg:
                break
            total_s, starts = best_splits[start]
            options.append((total_s + detours_s[start], (*starts, start)))
        best_splits.append(min(options, key=lambda option: (option[0], len(option[1]))))
    return set(best_splits[-1][1]) - {0}


def schedule_reloads(
    visits: Sequence[Visit], constraints: PlanConstraints, travel_matrix: TravelTimeMatrix
) -> tuple[tuple[Stop, ...], float]:
    """Return the stops of `visits` with their reloads marked, and the route's minutes."""
    rates, times_s = constraints.rates, travel_matrix.travel_times_s
    indices = [0, *(index for index, _ in visits), 0]
    origins, destinations = indices[:-1], indices[1:]
    direct_s = times_s[origins, destinations]
    detours_s = (
        times_s[origins, 0] + times_s[0, destinations] - direct_s + 60 * rates.reload_minutes
    )
    masses_kg = [stop.asphalt_kg for _, stop in visits]
    reload_indices = (
        _find_reload_indices(masses_kg, detours_s, constraints.load_kg)
        if constraints.allows_reloads
        else set()
    )
    stops = tuple(
        Stop(stop.repairs, follows_reload=index in reload_indices)
        for index, (_, stop) in enumerate(visits)
    )
    travel_minutes = (direct_s.sum() + detours_s[list(reload_indices)].sum()) / 60
    return stops, travel_minutes + sum(rates.setup_minutes + stop.minutes for _, stop in visits)


def _join_legs(legs: Sequence[Leg]) -> Leg:
    return Leg(
        duration_s=sum(leg.duration_s for leg in legs),
        distance_m=sum(leg.distance_m for leg in legs),
        estimated=any(leg.estimated for leg in legs),
        path=[point for leg in legs for point in leg.path],
    )


def build_route(
    visits: Sequence[Visit], constraints: PlanConstraints, travel_matrix: TravelTimeMatrix
) -> Route:
    """Build the route through `visits` in their order, with the reloads that it needs."""
    if not visits:
        return Route()
    stops, _ = schedule_reloads(visits, constraints, travel_matrix)
    edges = pairwise([0, *(index for index, _ in visits), 0])
    reloads = [*(stop.follows_reload for stop in stops), False]
    legs = [
        _join_legs(travel_matrix.build_legs([start, 0, end] if has_reload else [start, end]))
        for (start, end), has_reload in zip(edges, reloads, strict=True)
    ]
    return Route(stops, tuple(legs))
