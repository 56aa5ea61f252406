"""Match sightings to known potholes despite GPS drift, and split a survey into passes.

GPS error is several meters, more than the gap between neighbors, but it changes slowly. So the
sightings of one road section fraction a displacement, and their spatial pattern identifies them. A
beam search tries assignments in drive order. In each, the last few matches predict the next
displacement (a Gaussian process over time); size, lane position and appearance add to the score.
"""

__lazy_modules__ = ["scipy.spatial"]

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

import numpy as np
from scipy.spatial import KDTree

from inspection.geometry.geodesy import Coordinates, LatLonArray, lat_lon_to_east_north_m
from inspection.measurement.appearance import compute_appearance_distance

MAX_MATCH_DISTANCE_M = 22.0
"""The maximum distance between a sighting and its matching pothole."""
GPS_STD_PRIORS_M = {0.7: 0.15, 3.0: 0.75, 6.0: 0.1}
"""Prior probability by per-axis standard deviation, for good, typical and poor receivers."""
GPS_CORRELATION_TIME_S = 50.0
LOCALIZATION_STD_M = 0.3
"""The standard deviation of a pothole's position relative to the vehicle."""
NO_HEADING_LOCALIZATION_STD_M = 2.5
NEW_POTHOLE_DENSITY_PER_M2 = 1 / 1000
REDETECTION_ODDS = 5.0
REJECTED_ODDS = 0.4
"""Lower, since a false match to a rejected object hides a pothole; a miss only costs a review."""
REJECTED_GATE_SIGMAS = 2.8
BEAM_WIDTH = 64
MATCH_HISTORY_LENGTH = 6
MAX_CANDIDATES = 16

SEARCH_RADIUS_M = MAX_MATCH_DISTANCE_M + 15
"""Includes a margin, since a pothole's position can differ from its reference sighting's."""


@dataclass(frozen=True)
class ReidObservation:
    """A sighting, or a known pothole represented by one of its sightings (never an average)."""

    latitude: float
    longitude: float
    area_m2: float | None = None
    appearance_descriptor: tuple[float, ...] = ()
    taken_at: datetime | None = None
    """Observations close in time have correlated GPS error. None for a manually set position."""
    heading_deg: float | None = None
    offset_m: float | None = None
    """To the right of the road's center, facing along the heading."""
    rejected: bool = False


def reidentify_potholes(
    sightings: Sequence[ReidObservation], known: Sequence[ReidObservation]
) -> list[int | None]:
    """Return each sighting's index in `known`, or None if it is new. Matches are one-to-one."""
    matches: list[int | None] = [None] * len(sightings)
    if sightings and known:
        pairs = _find_candidate_pairs(sightings, known)
        path, gps_variance_m2 = _run_beam_search(pairs)
        for path_index, pair in enumerate(path):
            if not known[pairs.known_indices[pair]].rejected or _is_consistent_with_neighbors(
                pairs, path, path_index, gps_variance_m2
            ):
                matches[pairs.sighting_indices[pair]] = int(pairs.known_indices[pair])
    return matches


@dataclass(frozen=True)
class _CandidatePairs:
    """All (sighting, nearby known pothole) pairs, grouped by sighting in drive order."""

    sighting_indices: np.ndarray
    known_indices: np.ndarray
    displacement_m: np.ndarray
    timestamps_s: np.ndarray
    """(pairs, 2): when the sighting and the known pothole were seen."""
    localization_variance_m2: np.ndarray
    log_odds: np.ndarray
    """The log odds of a match, from all features except the displacement."""

    def compute_correlation(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """Return the correlation of two pairs' displacements: the sum of up to 1 per pass."""
        interval_s = np.abs(self.timestamps_s[first] - self.timestamps_s[second])
        return np.asarray(np.exp(-interval_s / GPS_CORRELATION_TIME_S).sum(-1))


def _find_candidate_pairs(
    sightings: Sequence[ReidObservation], known: Sequence[ReidObservation]
) -> _CandidatePairs:
    sightings_m, known_m = (
        _project_observations(sightings, sightings[0]),
        _project_observations(known, sightings[0]),
    )
    sightings_s, known_s = _get_timestamps_s(sightings), _get_timestamps_s(known)
    order = np.argsort(sightings_s, kind="stable")
    distances, nearest = KDTree(known_m).query(
        sightings_m[order], MAX_CANDIDATES, distance_upper_bound=MAX_MATCH_DISTANCE_M
    )
    in_range = np.isfinite(distances)
    sighting_indices, known_indices = order[np.nonzero(in_range)[0]], nearest[in_range]
    observation_pairs = [
        (sightings[first], known[second])
        for first, second in zip(sighting_indices, known_indices, strict=True)
    ]
    return _CandidatePairs(
        sighting_indices=sighting_indices,
        known_indices=known_indices,
        displacement_m=sightings_m[sighting_indices] - known_m[known_indices],
        timestamps_s=np.column_stack([sightings_s[sighting_indices], known_s[known_indices]]),
        localization_variance_m2=np.array(
            [
                _get_localization_std_m(first) ** 2 + _get_localization_std_m(second) ** 2
                for first, second in observation_pairs
            ]
        ),
        log_odds=np.log(
            [_compute_match_odds(first, second) for first, second in observation_pairs]
        ),
    )


def _run_beam_search(pairs: _CandidatePairs) -> tuple[list[int], float]:
    """Return the best assignment's pairs and GPS variance. Each array row is one hypothesis."""
    if not len(pairs.sighting_indices):
        return [], 0.0
    gps_variance_m2 = np.array(list(GPS_STD_PRIORS_M)) ** 2
    scores = np.log(list(GPS_STD_PRIORS_M.values()))
    recent_matches = np.full((len(scores), MATCH_HISTORY_LENGTH), -1)
    _, slots = np.unique(pairs.known_indices, return_inverse=True)
    assigned = np.zeros((len(scores), slots.max() + 1), bool)
    steps = []
    for group in np.split(
        np.arange(len(slots)), np.flatnonzero(np.diff(pairs.sighting_indices)) + 1
    ):
        squared_residual_m2, variance = _compute_residuals(
            pairs, group, recent_matches, gps_variance_m2
        )
        # Student's t with 10 degrees of freedom, since GPS error has outliers.
        negative_log_likelihood = 6 * np.log1p(squared_residual_m2 / variance / 10) + np.log(
            2 * math.pi * variance
        )
        gains = pairs.log_odds[group] - negative_log_likelihood
        gains[assigned[:, slots[group]]] = -np.inf
        totals = scores[:, None] + np.pad(gains, ((0, 0), (0, 1)))
        best = np.argsort(-totals, axis=None, kind="stable")[: 4 * BEAM_WIDTH]
        parents, options = np.unravel_index(best[np.isfinite(totals.flat[best])], totals.shape)
        chosen = np.append(group, -1)[options]
        extended = np.column_stack([recent_matches[parents, 1:], chosen])
        recent_matches = np.where(chosen[:, None] >= 0, extended, recent_matches[parents])
        # Hypotheses with the same recent matches score equally from here on: keep the best one.
        hypotheses = np.column_stack([recent_matches, gps_variance_m2[parents]])
        kept_indices = _find_first_unique_rows(hypotheses)[:BEAM_WIDTH]
        parents, chosen, recent_matches = (
            parents[kept_indices],
            chosen[kept_indices],
            recent_matches[kept_indices],
        )
        scores, gps_variance_m2, assigned = (
            totals[parents, options[kept_indices]],
            gps_variance_m2[parents],
            assigned[parents],
        )
        assigned[chosen >= 0, slots[chosen[chosen >= 0]]] = True
        steps.append((parents, chosen))
    path, row = [], 0
    for parents, chosen in reversed(steps):
        path.append(int(chosen[row]))
        row = parents[row]
    return [pair for pair in reversed(path) if pair >= 0], float(gps_variance_m2[0])


def _find_first_unique_rows(rows: np.ndarray) -> np.ndarray:
    """Return the sorted index of each distinct row's first occurrence, faster than `np.unique`."""
    keys = rows.view(f"V{rows[0].nbytes}").ravel().tolist()
    return np.sort(list(dict(zip(keys[::-1], range(len(keys))[::-1], strict=True)).values()))


def _is_consistent_with_neighbors(
    pairs: _CandidatePairs, path: list[int], path_index: int, gps_variance_m2: float
) -> bool:
    """Return whether a match's displacement agrees with that of the adjacent matches."""
    half_window = MATCH_HISTORY_LENGTH // 2
    neighbors = [
        *path[max(0, path_index - half_window) : path_index],
        *path[path_index + 1 : path_index + 1 + half_window],
    ]
    history = np.array([neighbors + [-1] * (MATCH_HISTORY_LENGTH - len(neighbors))])
    squared_residual_m2, variance = _compute_residuals(
        pairs, np.array([path[path_index]]), history, np.array([gps_variance_m2])
    )
    return bool(squared_residual_m2.item() <= REJECTED_GATE_SIGMAS**2 * variance.item())


def _compute_residuals(
    pairs: _CandidatePairs,
    group: np.ndarray,
    recent_matches: np.ndarray,
    gps_variance_m2: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Return the (hypotheses, group) squared residuals and variances, given other matches.

    `recent_matches` holds those matches, padded with -1.
    """
    scale = gps_variance_m2[:, None, None] * (recent_matches >= 0)[:, :, None]
    history_covariance = (
        scale
        * pairs.compute_correlation(recent_matches[:, :, None], recent_matches[:, None])
        * (recent_matches >= 0)[:, None]
    )
    history_covariance += pairs.localization_variance_m2[recent_matches][:, None] * np.eye(
        MATCH_HISTORY_LENGTH
    )
    cross_covariance = scale * pairs.compute_correlation(recent_matches[:, :, None], group)
    weights = np.linalg.solve(history_covariance, cross_covariance)
    residual_m = (
        pairs.displacement_m[group]
        - weights.transpose(0, 2, 1) @ pairs.displacement_m[recent_matches]
    )
    variance = (
        2 * gps_variance_m2[:, None]
        + pairs.localization_variance_m2[group]
        - (weights * cross_covariance).sum(1)
    )
    return (residual_m**2).sum(-1), variance


def _compute_match_odds(sighting: ReidObservation, known: ReidObservation) -> float:
    odds = (REJECTED_ODDS if known.rejected else REDETECTION_ODDS) / NEW_POTHOLE_DENSITY_PER_M2
    if sighting.area_m2 and known.area_m2:
        odds *= _compute_likelihood_ratio(
            math.log(sighting.area_m2 / known.area_m2), match_std=0.3, nonmatch_std=0.9
        )
    alignment = _compute_heading_cosine(sighting, known)
    if sighting.offset_m is not None and known.offset_m is not None and abs(alignment) > 0.8:
        offset_difference_m = sighting.offset_m - math.copysign(1, alignment) * known.offset_m
        odds *= _compute_likelihood_ratio(offset_difference_m, match_std=0.45, nonmatch_std=1.8)
    if sighting.appearance_descriptor and known.appearance_descriptor:
        odds *= _compute_likelihood_ratio(
            compute_appearance_distance(
                sighting.appearance_descriptor, known.appearance_descriptor
            ),
            match_std=0.6,
            nonmatch_std=1.2,
        )
    return odds


def _compute_likelihood_ratio(difference: float, match_std: float, nonmatch_std: float) -> float:
    """Return the likelihood ratio of `difference` for a match against a non-match.

    The ratio has a lower bound, since potholes grow, vehicles change lane and lighting varies.
    """
    ratio = (
        nonmatch_std / match_std * math.exp(difference**2 * (nonmatch_std**-2 - match_std**-2) / 2)
    )
    return 0.85 * ratio + 0.15


def _compute_heading_cosine(first: ReidObservation, second: ReidObservation) -> float:
    """Return the cosine of the heading difference, or 0 if either heading is unknown."""
    if first.heading_deg is None or second.heading_deg is None:
        return 0.0
    return math.cos(math.radians(first.heading_deg - second.heading_deg))


def _get_localization_std_m(observation: ReidObservation) -> float:
    return NO_HEADING_LOCALIZATION_STD_M if observation.heading_deg is None else LOCALIZATION_STD_M


def _project_observations(
    observations: Sequence[ReidObservation], origin: ReidObservation
) -> np.ndarray:
    return lat_lon_to_east_north_m(get_lat_lons(observations), get_coordinates(origin))


def _get_timestamps_s(observations: Sequence[ReidObservation]) -> np.ndarray:
    """Return POSIX timestamps; a missing one gets a unique value, distant from all others."""
    return np.array(
        [
            observation.taken_at.timestamp() if observation.taken_at else 1e12 + 1e4 * index
            for index, observation in enumerate(observations)
        ]
    )


class Geolocated(Protocol):
    """An object with coordinates. Database rows may have None: callers must filter those out."""

    @property
    def latitude(self) -> float | None: ...

    @property
    def longitude(self) -> float | None: ...


class PassObservation(Geolocated, Protocol):
    """A located sighting's position within its survey."""

    file: str
    seen_at: datetime
    drive_s: float | None
    odometer_m: float | None
    heading_deg: float | None


def get_lat_lons(items: Sequence[Geolocated]) -> LatLonArray:
    return LatLonArray(np.array([(item.latitude, item.longitude) for item in items]))


def get_coordinates(item: Geolocated) -> Coordinates:
    """Return the coordinates of `item`, which must be located."""
    return Coordinates.from_lat_lon(get_lat_lons([item])[0])


def is_same_pass(first: PassObservation, second: PassObservation) -> bool:
    """Return whether two nearby sightings are from one pass, and so are distinct potholes."""
    if first.drive_s is None or second.drive_s is None:
        return first.file == second.file
    elapsed_s = abs(first.drive_s - second.drive_s)
    if first.odometer_m is None or second.odometer_m is None:
        return elapsed_s < 10
    heading_change_deg = (first.heading_deg or 0) - (second.heading_deg or 0)
    is_reversed = math.cos(math.radians(heading_change_deg)) < -0.5
    distance_m = abs(first.odometer_m - second.odometer_m)
    return not is_reversed and distance_m < 2 * SEARCH_RADIUS_M and elapsed_s < 900


def find_neighbors(items: Sequence[Geolocated]) -> np.ndarray:
    """Return, for each item, the indices within `MAX_MATCH_DISTANCE_M`, including its own."""
    lat_lons = get_lat_lons(items)
    positions_m = lat_lon_to_east_north_m(lat_lons, get_coordinates(items[0]))
    return np.asarray(KDTree(positions_m).query_ball_point(positions_m, MAX_MATCH_DISTANCE_M))


def split_into_passes[SightingT: PassObservation](
    sightings: Sequence[SightingT],
) -> Iterator[list[SightingT]]:
    """Yield `sightings` in drive order, starting a new pass wherever a location is revisited."""
    if not sightings:
        return
    ordered = sorted(sightings, key=lambda item: (item.seen_at, item.drive_s or 0, item.file))
    start = 0
    for index, neighbor_indices in enumerate(find_neighbors(ordered)):
        earlier = [ordered[other] for other in neighbor_indices if start <= other < index]
        if not all(is_same_pass(ordered[index], neighbor) for neighbor in earlier):
            yield ordered[start:index]
            start = index
    yield ordered[start:]


@dataclass(frozen=True)
class KnownPothole:
    """A pothole that the sightings of a pass can match."""

    observation: ReidObservation
    survey_sightings: Sequence[PassObservation] = ()
    """The pothole's sightings in the survey that is being matched."""


def _find_detected_indices(
    known: Sequence[KnownPothole], sightings: Sequence[PassObservation]
) -> set[int]:
    """Return the indices in `known` of the potholes that the pass of `sightings` has detected."""
    earlier = [
        (index, sighting)
        for index, pothole in enumerate(known)
        for sighting in pothole.survey_sightings
    ]
    if not (earlier and sightings):
        return set()
    positions_m, earlier_positions_m = (
        lat_lon_to_east_north_m(get_lat_lons(items), get_coordinates(sightings[0]))
        for items in (sightings, [sighting for _, sighting in earlier])
    )
    neighbors = KDTree(positions_m).query_ball_point(earlier_positions_m, SEARCH_RADIUS_M)
    return {
        index
        for (index, sighting), neighbor_indices in zip(earlier, neighbors, strict=True)
        if any(is_same_pass(sighting, sightings[neighbor]) for neighbor in neighbor_indices)
    }


def match_pass(
    sightings: Sequence[PassObservation],
    observations: Sequence[ReidObservation],
    known: Sequence[KnownPothole],
) -> list[int | None]:
    """Return, for each of one pass's `sightings`, its index in `known`, or None if it is new.

    `observations` holds the features of `sightings`, in the same order. A pothole that already
    has a sighting in this pass is excluded, since one pass detects each pothole only once.
    """
    detected_indices = _find_detected_indices(known, sightings)
    eligible_indices = [index for index in range(len(known)) if index not in detected_indices]
    eligible = [known[index].observation for index in eligible_indices]
    matches = reidentify_potholes(observations, eligible)
    return [None if match is None else eligible_indices[match] for match in matches]
