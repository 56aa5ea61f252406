"""Re-identification accuracy of potholes on a later pass, on simulated streets.

python -m benchmarks.reidentification [--seed N] [--streets N]
"""

import argparse
import time
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from inspection.geometry.geodesy import Coordinates, LatLonArray, lat_lon_to_east_north_m
from inspection.measurement.appearance import has_similar_appearance
from inspection.simulation.passes import generate_street, simulate_pass
from inspection.tracking.reidentification import (
    MAX_MATCH_DISTANCE_M,
    ReidObservation,
    reidentify_potholes,
)


@dataclass(frozen=True)
class Scenario:
    name: str
    pothole_count: int = 12
    mean_gap_m: float = 25.0
    """The mean of the exponential gap that is added to the minimum gap of 1.5 m."""
    gps_error_m: float = 3.0
    lane_known: bool = True
    earlier_passes: int = 1


SCENARIOS = (
    Scenario("A hole every 26 m"),
    Scenario("A hole every 150 m", pothole_count=3, mean_gap_m=150),
    Scenario("A hole every 5 m", pothole_count=30, mean_gap_m=3.5),
    Scenario("Every 26 m, lane position not set", lane_known=False),
    Scenario("Every 26 m, known from three passes", earlier_passes=3),
    Scenario("Every 26 m, exact GPS", gps_error_m=0),
    Scenario("Every 26 m, 5 m GPS error", gps_error_m=5),
)
DETECTION_PROBABILITY = 0.85
"""The probability per pass. Other potholes are missed, not yet formed or repaired."""


def match_nearest_neighbors(
    observations: list[ReidObservation], known_observations: list[ReidObservation]
) -> list[int | None]:
    lat_lons = np.array(
        [
            (observation.latitude, observation.longitude)
            for observation in observations + known_observations
        ]
    )
    positions_m = lat_lon_to_east_north_m(
        LatLonArray(lat_lons), Coordinates.from_lat_lon(lat_lons[0])
    )
    distances, nearest = KDTree(positions_m[len(observations) :]).query(
        positions_m[: len(observations)]
    )
    return [
        int(index) if distance_m <= MAX_MATCH_DISTANCE_M else None
        for distance_m, index in zip(distances, nearest, strict=True)
    ]


def score_street(rng: np.random.Generator, scenario: Scenario) -> Counter[str]:
    street = generate_street(
        rng, 1.5 + rng.exponential(scenario.mean_gap_m, scenario.pothole_count)
    )
    *earlier_passes, last_pass = (
        simulate_pass(
            rng,
            street,
            day,
            gps_error_m=scenario.gps_error_m,
            reverse=rng.random() < 0.5,
            lane_known=scenario.lane_known,
        )
        for day in range(scenario.earlier_passes + 1)
    )
    known_ids, observed_ids = (
        np.flatnonzero(rng.random(scenario.pothole_count) < DETECTION_PROBABILITY).tolist()
        for _ in range(2)
    )
    observations = [last_pass[pothole] for pothole in observed_ids]
    known_observations = [
        earlier_passes[rng.integers(len(earlier_passes))][pothole] for pothole in known_ids
    ]
    counts: Counter[str] = Counter()
    if observations and known_observations:
        results = zip(
            observed_ids,
            reidentify_potholes(observations, known_observations),
            match_nearest_neighbors(observations, known_observations),
            strict=True,
        )
        for pothole, match, nearest in results:
            if pothole in known_ids:
                counts.update(both=1, same=int(match == known_ids.index(pothole)))
                counts.update(nearest=int(nearest == known_ids.index(pothole)))
            else:
                counts.update(new=1, kept_new=int(match is None))
    return counts


def score_manhole_cover(
    rng: np.random.Generator, neighbor_count: int, is_cover_detected: bool
) -> Counter[str]:
    """Count matches when a pothole forms 2 to 5 m from a rejected, similar manhole cover."""
    gaps = 1.5 + rng.exponential(25, neighbor_count + 2)
    cover_index = neighbor_count // 2
    gaps[cover_index + 1] = rng.uniform(2, 5)
    street = generate_street(rng, gaps)
    known_observations = simulate_pass(rng, street, 0)
    known_observations[cover_index] = replace(known_observations[cover_index], rejected=True)
    del known_observations[cover_index + 1]
    observations = simulate_pass(rng, street, 1, reverse=rng.random() < 0.5)
    if not is_cover_detected:
        del observations[cover_index]
    matches = reidentify_potholes(observations, known_observations)
    pothole, rejected = (
        observations[cover_index + is_cover_detected],
        known_observations[cover_index],
    )
    # A match with a different appearance, or an area ratio above 1.6, is reopened for review.
    assert pothole.area_m2
    assert rejected.area_m2
    has_area_changed = abs(np.log(pothole.area_m2 / rejected.area_m2)) > np.log(1.6)
    is_unchanged = (
        has_similar_appearance(pothole.appearance_descriptor, rejected.appearance_descriptor)
        and not has_area_changed
    )
    is_suppressed = matches[cover_index + is_cover_detected] == cover_index and is_unchanged
    return Counter(
        suppressed=int(is_suppressed),
        kept=int(is_cover_detected and matches[cover_index] == cover_index),
    )


def time_reidentification(rng: np.random.Generator, pothole_count: int, known_count: int) -> float:
    street = generate_street(rng, 1.5 + rng.exponential(10, known_count))
    known_observations, observations = (
        simulate_pass(rng, street, 0),
        simulate_pass(rng, street, 1)[:pothole_count],
    )
    start = time.process_time()
    reidentify_potholes(observations, known_observations)
    return 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--streets", type=int, default=200)
    args = parser.parse_args()
    rng, street_indices = np.random.default_rng(args.seed), range(args.streets)
    print("| Street | Same id | By nearest neighbour | New holes kept new |\n|---|---|---|---|")
    for scenario in SCENARIOS:
        counts = sum((score_street(rng, scenario) for _ in street_indices), Counter[str]())
        fractions = (
            counts["same"] / counts["both"],
            counts["nearest"] / counts["both"],
            counts["kept_new"] / max(counts["new"], 1),
        )
        print(
            f"| {scenario.name} | " + " | ".join(f"{fraction:.1%}" for fraction in fractions) + " |"
        )
    print("\n| Beside a rejected cover | New hole hidden by it | Cover kept |\n|---|---|---|")
    for neighbor_count, is_cover_detected in ((8, True), (8, False), (0, True), (0, False)):
        counts = sum(
            (score_manhole_cover(rng, neighbor_count, is_cover_detected) for _ in street_indices),
            Counter[str](),
        )
        cover_state = "found again" if is_cover_detected else "missed"
        name = f"{neighbor_count} other holes, cover {cover_state}"
        cover_match_rate = f"{counts['kept'] / args.streets:.1%}" if is_cover_detected else ""
        print(f"| {name} | {counts['suppressed'] / args.streets:.1%} | {cover_match_rate} |")
    for pothole_count, known_count in ((20, 40), (1000, 1000), (20, 20_000)):
        milliseconds = time_reidentification(rng, pothole_count, known_count)
        print(
            f"\n{pothole_count} sightings against {known_count} known: {milliseconds:.0f} ms of CPU"
        )


if __name__ == "__main__":
    main()
