"""Simulated repeated passes along a street, as positions with GPS error and without images."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import numpy as np

from inspection.capture.frame_types import Pose
from inspection.geometry.geodesy import offset_to_coordinates
from inspection.tracking.reidentification import ReidObservation

START_DATETIME = datetime(2026, 5, 4, 10, tzinfo=UTC)
LANE_CENTER_M = 1.75


@dataclass(frozen=True)
class SimulatedStreet:
    start: Pose
    along_m: np.ndarray
    right_m: np.ndarray
    area_m2: np.ndarray
    appearance_descriptors: np.ndarray


def generate_street(rng: np.random.Generator, gaps_m: np.ndarray) -> SimulatedStreet:
    """Generate a straight street with a pothole after each gap in `gaps_m`."""
    count = len(gaps_m)
    return SimulatedStreet(
        Pose(rng.uniform(-60, 60), rng.uniform(-180, 180), rng.uniform(0, 360)),
        along_m=np.cumsum(gaps_m),
        right_m=rng.uniform(-1.5, 1.5, count),
        area_m2=rng.lognormal(np.log(0.25), 0.55, count),
        appearance_descriptors=rng.normal(0, (0.25, 0.17, 0.17, 0.06), (count, 4)),
    )


def simulate_gps_drift_m(rng: np.random.Generator, seconds: int, error_m: float) -> np.ndarray:
    """Simulate (seconds, 2) GPS errors as an AR(1) process with coefficient 0.98."""
    drift_m = rng.normal(0, error_m, (seconds, 2))
    for second in range(1, seconds):
        drift_m[second] = 0.98 * drift_m[second - 1] + np.sqrt(1 - 0.98**2) * drift_m[second]
    return drift_m


def simulate_pass(
    rng: np.random.Generator,
    street: SimulatedStreet,
    day: int,
    *,
    gps_error_m: float = 3.0,
    reverse: bool = False,
    lane_known: bool = True,
) -> list[ReidObservation]:
    """Simulate one sighting of every pothole, in the street's order.

    Without `lane_known`, offsets count from the vehicle's own lane, as with no calibration.
    """
    count, direction_sign = len(street.along_m), -1 if reverse else 1
    seconds = direction_sign * street.along_m / rng.uniform(6, 14)
    seconds -= seconds.min()
    drift_m = simulate_gps_drift_m(rng, int(seconds.max()) + 2, gps_error_m)
    errors = [np.interp(seconds, np.arange(len(drift_m)), axis) for axis in drift_m.T]
    right, along = np.array([street.right_m, street.along_m]) + rng.normal(errors, 0.25)
    offsets = direction_sign * street.right_m + rng.normal(rng.normal(0, 0.2), 0.2, count)
    areas = street.area_m2 * rng.lognormal(0.05 * day, 0.18, count)
    descriptors = street.appearance_descriptors + rng.normal(
        0, (0.12, 0.08, 0.08, 0.03), (count, 4)
    )
    return [
        ReidObservation(
            *offset_to_coordinates(street.start, right[index], along[index]).to_lat_lon(),
            area_m2=areas[index],
            appearance_descriptor=tuple(descriptors[index]),
            taken_at=START_DATETIME + timedelta(days=day, seconds=seconds[index]),
            heading_deg=(street.start.heading_deg or 0) + 180 * reverse + rng.normal(0, 3),
            offset_m=offsets[index] - (0 if lane_known else LANE_CENTER_M),
        )
        for index in range(count)
    ]
