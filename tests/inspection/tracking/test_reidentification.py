from dataclasses import replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import numpy as np
import pytest

from inspection.capture.frame_types import Pose
from inspection.geometry.geodesy import offset_to_coordinates
from inspection.simulation.passes import generate_street, simulate_pass
from inspection.tracking.reidentification import (
    KnownPothole,
    ReidObservation,
    match_pass,
    reidentify_potholes,
)


def build_observations(along_m, day=0, drift_m=(0, 0)):
    """Build observations that differ only in position, so only their pattern identifies them."""
    start = datetime(2026, 5, 1 + day, tzinfo=UTC)
    return [
        ReidObservation(
            *offset_to_coordinates(Pose(60, 25, 0), drift_m[0], along + drift_m[1]).to_lat_lon(),
            area_m2=0.2,
            taken_at=start + timedelta(seconds=along / 10),
            heading_deg=0,
            offset_m=0,
        )
        for along in along_m
    ]


def test_reidentify_potholes_matches_when_drift_exceeds_spacing():
    along = [0, 1.5, 6, 14, 15.5, 23]
    assert reidentify_potholes(
        build_observations(along, 1, (2, 4.5)), build_observations(along)
    ) == [0, 1, 2, 3, 4, 5]


def test_reidentify_potholes_matches_despite_new_and_missed_potholes():
    sightings = build_observations([0, 7, 13, 21, 30], 1, (-3, -4))
    assert reidentify_potholes(sightings, build_observations([0, 7, 18, 21, 30])) == [
        0,
        1,
        None,
        3,
        4,
    ]


def test_reidentify_potholes_is_independent_of_input_order():
    along = [14, 0, 23, 1.5, 6]
    assert reidentify_potholes(
        build_observations(along, 1, (2, 4.5)), build_observations(sorted(along))
    ) == [3, 0, 4, 1, 2]


@pytest.mark.parametrize(
    ("along", "expected"), [([0, 12, 15, 27], [0, 1, None, 2]), ([0, 15, 27], [0, None, 2])]
)
def test_reidentify_potholes_does_not_match_new_pothole_to_rejected_one(along, expected):
    known = build_observations([0, 12, 27])
    known[1] = replace(known[1], rejected=True)
    assert reidentify_potholes(build_observations(along, 1, (0, -3)), known) == expected


@pytest.mark.parametrize("rejected", [False, True])
def test_reidentify_potholes_matches_single_pothole_only_within_radius(rejected):
    known = [replace(build_observations([0])[0], rejected=rejected)]
    assert reidentify_potholes(build_observations([0], 1, (3, 4)), known) == [0]
    assert reidentify_potholes(build_observations([0], 1, (0, 30)), known) == [None]


def test_reidentify_potholes_uses_area_when_position_is_ambiguous():
    small, large = build_observations([-3, 3])
    known = [replace(small, area_m2=0.04), large]
    assert reidentify_potholes(build_observations([-0.5], 1), known) == [1]


def test_reidentify_potholes_matches_manually_positioned_pothole():
    assert reidentify_potholes(build_observations([0], 1, (2, 2)), [ReidObservation(60, 25)]) == [0]


def test_reidentify_potholes_returns_no_matches_for_empty_input():
    assert reidentify_potholes([], build_observations([0])) == []
    assert reidentify_potholes(build_observations([0]), []) == [None]


@pytest.mark.parametrize("reverse", [False, True])
def test_reidentify_potholes_matches_dense_street_with_gps_error(reverse):
    rng = np.random.default_rng(7)
    street = generate_street(rng, 1.5 + rng.exponential(5, 150))
    known, sightings = simulate_pass(rng, street, 0), simulate_pass(rng, street, 1, reverse=reverse)
    matches = reidentify_potholes(sightings, known)
    assert np.mean([match == index for index, match in enumerate(matches)]) >= 0.95
    matched = [match for match in matches if match is not None]
    assert len(set(matched)) == len(matched)


@pytest.mark.parametrize(("elapsed_s", "odometer_m", "expected"), [(1, 2, None), (600, 5000, 1)])
def test_match_pass_excludes_pothole_detected_in_same_pass(elapsed_s, odometer_m, expected):
    def build_sighting(observation, drive_s, odometer_m):
        return SimpleNamespace(**vars(observation), drive_s=drive_s, odometer_m=odometer_m)

    distant, earlier, later = build_observations([-500, 0, 0.2])
    known = [
        KnownPothole(distant, [build_sighting(distant, 0, 0)]),
        KnownPothole(earlier, [build_sighting(earlier, 0, 0)]),
    ]
    assert match_pass([build_sighting(later, elapsed_s, odometer_m)], [later], known) == [expected]
