"""The day planner against greedy rank-order baselines, for synthetic potholes on real roads.

    python -m benchmarks.planning [ROADS_FILE] [--seeds 5]

With no file, the roads are a synthetic grid of 50,000 segments.
"""

import argparse
import shutil
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import shapely

from inspection.geometry.geodesy import Coordinates
from inspection.measurement.severity import SEVERITIES, SeverityTable
from inspection.measurement.shape import compute_mean_diameter_mm
from inspection.planning.clustering import cluster_stops
from inspection.planning.planner import build_travel_time_matrix, plan_day
from inspection.planning.quantities import RepairRates
from inspection.planning.types import PlanConstraints, Repair, Stop, sort_by_priority
from inspection.ranking.criteria import Weighting
from inspection.ranking.mcdm import rank_potholes
from inspection.roads.attributes import get_road_class_defaults, infer_field_mapping
from inspection.roads.files import open_layers
from inspection.roads.importing import build_network
from inspection.roads.layers import Layer, LayerKind
from inspection.roads.routing import RoutingNetwork
from inspection.wgs84 import WGS84_GEOD

CANDIDATE_COUNT, CREW_COUNT, SHIFT_MINUTES = 500, 5, 450


def build_grid_network(segment_count: int = 50_000, block_m: float = 100) -> Layer:
    """Build a grid of curved streets: every tenth is a main road, and every fourth is one-way."""
    grid_size = int(np.ceil((1 + np.sqrt(1 + 2 * segment_count)) / 2))
    street, block, is_vertical = (
        indices.ravel()[:segment_count] for indices in np.indices((grid_size, grid_size - 1, 2))
    )
    along = block[:, None] + np.linspace(0, 1, 6)
    points = np.stack([along, street[:, None] + 0.04 * np.sin(np.pi * along).round(9)], -1)
    points = np.where(is_vertical[:, None, None], points[..., ::-1], points)
    fields = {
        "name": [
            f"{'Avenue' if is_avenue else 'Street'} {street_index}"
            for street_index, is_avenue in zip(street, is_vertical, strict=True)
        ],
        "class": np.where(street % 10, "residential", "primary").tolist(),
        "oneway": np.select([street % 8 == 1, street % 8 == 5], ["yes", "-1"], "no").tolist(),
        "aadt": np.where(street % 10, np.nan, 9000.0).tolist(),
        "id": list(range(segment_count)),
    }
    return Layer(
        shapely.linestrings(points * block_m + (380_000, 6_670_000)),
        pd.DataFrame(fields),
        "EPSG:3067",
    )


def read_roads(path: Path | None) -> RoutingNetwork:
    with TemporaryDirectory() as directory:
        layers = (
            open_layers(Path(shutil.copyfile(path, f"{directory}/copy")), LayerKind.ROADS)
            if path
            else {}
        )
        layer = next(iter(layers.values()), build_grid_network)()
    network = build_network(layer, infer_field_mapping(layer.fields))
    return RoutingNetwork(
        network, np.array([get_road_class_defaults(name)[1] for name in network.road_class], float)
    )


def generate_repairs(roads: RoutingNetwork, rng: np.random.Generator) -> list[Repair]:
    """Generate clustered repairs, with the default ranking weights and severity table."""
    network, cluster_count = roads.network, CANDIDATE_COUNT // 2
    road = rng.choice(len(network), cluster_count, p=network.lengths_m / network.lengths_m.sum())
    centers_m = network.ends_m[0, road] + rng.random(cluster_count) * network.lengths_m[road]
    cluster = rng.integers(cluster_count, size=CANDIDATE_COUNT)
    positions_m = (centers_m[cluster] + rng.normal(0, 15, CANDIDATE_COUNT)).clip(
        *network.ends_m[:, road[cluster]]
    )
    headings = network.compute_headings(positions_m) + 180 * (network.one_way[road[cluster]] < 0)
    length_m, depth_mm = rng.lognormal(np.log([[0.35], [25]]), 0.45, (2, CANDIDATE_COUNT))
    width_m, offset_m = (
        length_m * rng.uniform(0.6, 1, CANDIDATE_COUNT),
        rng.uniform(0, 3, CANDIDATE_COUNT),
    )
    area_m2, missing_values = np.pi / 4 * length_m * width_m, np.full(CANDIDATE_COUNT, np.nan)
    values = {"area_m2": area_m2, "depth_mm": depth_mm, "centre_offset_m": offset_m}
    values |= {
        "confidence": np.ones(CANDIDATE_COUNT),
        "road_importance": missing_values,
        "traffic": missing_values,
    }
    scores = rank_potholes(values, Weighting(), {}).scores
    urgent = SeverityTable().compute_levels(compute_mean_diameter_mm(area_m2), depth_mm)[
        0
    ] == SEVERITIES.index("H")
    lon_lats = np.column_stack(
        WGS84_GEOD.fwd(*network.interpolate_lon_lats(positions_m).T, headings + 90, offset_m)[:2]
    )
    return [
        Repair(
            index,
            Coordinates.from_lon_lat(lon_lats[index]),
            headings[index],
            scores[index],
            RepairRates().compute_patch(length_m[index], width_m[index], depth_mm[index]),
            urgent=bool(urgent[index]),
        )
        for index in range(CANDIDATE_COUNT)
    ]


def plan_greedily(
    stops: list[Stop], constraints: PlanConstraints, roads: RoutingNetwork, reorder: bool
) -> list[Repair]:
    """Assign each stop to the trip with the lowest insertion cost; skip it if none has capacity.

    A crew's last trip is always an empty one, which costs a reload.
    """
    times_s = build_travel_time_matrix(stops, constraints, roads).travel_times_s
    crew_trips = [[[0, 0]] for _ in range(constraints.crew_count)]
    masses_kg = np.array([0, *(stop.asphalt_kg for stop in stops)])
    used_s, planned_repairs = np.zeros(constraints.crew_count), []
    for node, stop in enumerate(stops, 1):
        options = []
        for crew, trips in enumerate(crew_trips):
            for trip in trips if reorder else trips[-2:]:
                needs_reload = len(trip) == 2 and len(trips) > 1
                if masses_kg[[node, *trip]].sum() > constraints.load_kg:
                    continue
                rates = constraints.rates
                minutes = rates.setup_minutes + stop.minutes + needs_reload * rates.reload_minutes
                for index in range(1 if reorder else len(trip) - 1, len(trip)):
                    before, after = trip[index - 1 : index + 1]
                    detour_s = times_s[before, node] + times_s[node, after] - times_s[before, after]
                    added_s = 60 * minutes + detour_s
                    if used_s[crew] + added_s <= 60 * constraints.shift_minutes:
                        options.append((added_s, crew, index, trip))
        if options:
            added_s, crew, index, trip = min(options)
            if len(trip) == 2:
                crew_trips[crew].append([0, 0])
            trip.insert(index, node)
            used_s[crew] += added_s
            planned_repairs += stop.repairs
    return planned_repairs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("roads", type=Path, nargs="?")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--load", type=float, default=3000, help="kg a crew")
    parser.add_argument("--none-urgent", action="store_true", help="plan for priority alone")
    args = parser.parse_args()
    roads, results, durations_s = read_roads(args.roads), {}, []
    depot = roads.network.projection.center
    constraints = PlanConstraints(depot, CREW_COUNT, SHIFT_MINUTES, args.load)
    for seed in range(args.first_seed, args.first_seed + args.seeds):
        repairs = generate_repairs(roads, np.random.default_rng(seed))
        if args.none_urgent:
            repairs = [replace(repair, urgent=False) for repair in repairs]
        start_times = np.array([time.perf_counter(), time.process_time()])
        routes = plan_day(repairs, constraints, roads)
        durations_s.append([time.perf_counter(), time.process_time()] - start_times)
        hours = [route.compute_duration_minutes(constraints.rates) / 60 for route in routes]
        reload_count = sum(len(route.trips) - 1 for route in routes)
        print(
            f"Day {seed}: shifts of {min(hours):.2f} to {max(hours):.2f} h, {reload_count} reloads"
        )
        by_rank = sort_by_priority([replace(repair, urgent=False) for repair in repairs])
        single_stops = [Stop((repairs[repair.pothole],)) for repair in by_rank]
        clustered_stops = cluster_stops(repairs, constraints, roads.network)
        for method, planned_repairs in {
            "Planned": [repair for route in routes for repair in route.repairs],
            "Rank order": plan_greedily(single_stops, constraints, roads, reorder=False),
            "Urgent first, with neighbours, routed": plan_greedily(
                clustered_stops, constraints, roads, True
            ),
        }.items():
            urgent = sum(repair.urgent for repair in planned_repairs) / max(
                1, sum(repair.urgent for repair in repairs)
            )
            priority = sum(repair.priority for repair in planned_repairs) / CREW_COUNT
            results.setdefault(method, []).append((priority, len(planned_repairs), urgent))
    print(
        f"{len(roads.network):,} segments; {CANDIDATE_COUNT} potholes; "
        f"{CREW_COUNT} crews; {args.seeds} days"
    )
    print("Slowest plan: {:.1f} s, {:.1f} s of CPU".format(*np.max(durations_s, axis=0)))
    for method, rows in results.items():
        priority, count, urgent = np.mean(rows, axis=0)
        margins = np.array(results["Planned"])[:, 0] / np.array(rows)[:, 0] - 1
        print(
            f"{method:38} priority a shift {priority:.2f}, {count:.0f} potholes, {urgent:.0%} of "
            f"urgent; plan {margins.mean():+.0%} ({margins.min():+.0%} to {margins.max():+.0%})"
        )


if __name__ == "__main__":
    main()
