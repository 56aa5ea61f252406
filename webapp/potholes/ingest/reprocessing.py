"""Find the prior sighting that shows the same pothole in the same footage, and supersede it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import timedelta
from itertools import product
from operator import itemgetter

import numpy as np
import shapely
from django.db.models import Q, prefetch_related_objects

from inspection.geometry.camera import Camera, RoadPlane
from inspection.serialization import from_dict
from inspection.tracking.reidentification import (
    MAX_MATCH_DISTANCE_M,
)
from webapp.potholes.aggregation import iter_batches
from webapp.potholes.ingest.matching import compute_distance_m
from webapp.potholes.ingest.storage import delete_sightings
from webapp.potholes.models import (
    Pothole,
    Sighting,
    Status,
)
from webapp.potholes.review.records import carry_over_records

MAX_TIME_DIFFERENCE = timedelta(seconds=30)
MAX_DISTANCE_M = 1.0
MAX_LATERAL_OFFSET_M = 0.6
MAX_APPROACH_S = 2.0
ADJACENT_FRAMES_S = 0.5


def _compute_box_overlap(sighting: Sighting, prior: Sighting) -> float | None:
    """Return the IoU of the two bounding boxes in a common frame, or None if there is none."""
    for thumbnail in sighting.pictures.all():
        for prior_thumbnail in prior.pictures.all():
            if (thumbnail.file, thumbnail.video_s) == (
                prior_thumbnail.file,
                prior_thumbnail.video_s,
            ):
                box, prior_box = (
                    shapely.MultiPoint(view.outline).envelope
                    for view in (thumbnail, prior_thumbnail)
                )
                return float(box.intersection(prior_box).area / (box.union(prior_box).area or 1))
    return None


def _compute_approach_path(sighting: Sighting, file: str, camera: Camera) -> np.ndarray:
    """Return the pothole's camera-relative trajectory, sorted by time.

    The shape is (views, 3): video time, meters to the right and meters ahead.
    """
    rows = [
        (
            thumbnail.video_s,
            *RoadPlane(camera, *thumbnail.frame_size).to_road(np.mean(thumbnail.outline, 0)),
        )
        for thumbnail in sighting.pictures.all()
        if thumbnail.file == file and thumbnail.video_s is not None
    ]
    views = np.array(sorted(rows)).reshape(-1, 3)
    return views[np.isfinite(views).all(1)]


def _compute_approach_cost(sighting: Sighting, prior: Sighting) -> float:
    """Return a cost that is below 1 if the views of both sightings fit one trajectory."""
    path, prior_path = (
        _compute_approach_path(item, sighting.file, from_dict(Camera, sighting.camera))
        for item in (sighting, prior)
    )
    if not len(path) or not len(prior_path):
        return math.inf
    differences = (path[:, None] - prior_path).reshape(-1, 3)
    time_difference_s, right_m, ahead_m = differences[np.argmin(abs(differences[:, 0]))]
    span_s, _, span_m = max(
        (views[-1] - views[0] for views in (path, prior_path)), key=lambda span: span[0]
    )
    if abs(time_difference_s) > MAX_APPROACH_S:
        return math.inf
    longitudinal_cost = (
        (ahead_m - span_m / span_s * time_difference_s) / MAX_DISTANCE_M
        if span_s
        else time_difference_s / ADJACENT_FRAMES_S
    )
    return float(max(abs(right_m) / MAX_LATERAL_OFFSET_M, abs(longitudinal_cost)))


def _compute_match_cost(sighting: Sighting, prior: Sighting) -> float:
    """Return a cost that is below 1 if both sightings show one pothole in the same footage.

    A lower cost means a more confident match.
    """
    are_located = sighting.latitude is not None and prior.latitude is not None
    are_simultaneous = abs(sighting.seen_at - prior.seen_at) < MAX_TIME_DIFFERENCE
    distance_m = (
        compute_distance_m(sighting, prior) if are_located and are_simultaneous else math.inf
    )
    if prior.survey_id != sighting.survey_id:
        # Files from two cameras can have the same name and timestamp.
        if not (
            distance_m < MAX_MATCH_DISTANCE_M
            or (not are_located and sighting.seen_at == prior.seen_at)
        ):
            return math.inf
    elif sighting.video_s is None and sighting.file != prior.file:
        return math.inf
    elif (
        sighting.file != prior.file
        or abs((sighting.video_s or 0) - (prior.video_s or 0)) > 2 * MAX_APPROACH_S
    ):
        return 0.5 + distance_m / MAX_DISTANCE_M / 2
    if (iou := _compute_box_overlap(sighting, prior)) is not None:
        return (1 - iou) / 2 if iou > 0.2 else math.inf
    return 0.5 + min(distance_m / MAX_DISTANCE_M, _compute_approach_cost(sighting, prior)) / 2


def match_prior_sightings(sightings: Sequence[Sighting]) -> dict[Sighting, Sighting]:
    """Map each sighting to the prior one, detected or manual, from the same footage."""
    survey_id = sightings[0].survey_id
    # Query by hour, since one segment's photos can span years.
    hours = {sighting.seen_at.replace(minute=0, second=0, microsecond=0) for sighting in sightings}
    time_ranges = [
        (hour - MAX_TIME_DIFFERENCE, hour + timedelta(hours=1) + MAX_TIME_DIFFERENCE)
        for hour in hours
    ]
    time_filter = Q(*(Q(seen_at__range=time_range) for time_range in time_ranges), _connector=Q.OR)
    stale_or_manual_filter = Q(state=Sighting.State.STALE) | Q(segment_index=None)
    candidates = (
        Sighting.objects.filter(pothole__isnull=False)
        .exclude(state=Sighting.State.REPLACED)
        .exclude(pothole__status=Status.HIDDEN, pothole__reviewed=True)
    )
    same_survey = candidates.filter(stale_or_manual_filter, survey=survey_id)
    other_surveys = candidates.filter(time_filter).exclude(survey=survey_id)
    if not (same_survey.exists() or other_surveys.exists()):
        return {}
    prefetch_related_objects(sightings, "pictures")
    files = {thumbnail.file for sighting in sightings for thumbnail in sighting.pictures.all()}
    prior_sightings = [*same_survey.filter(file__in=files), *other_surveys]
    prefetch_related_objects(prior_sightings, "pictures")
    return _select_best_pairs(product(sightings, prior_sightings))


def match_redetections(
    sightings: Sequence[Sighting], priors: Sequence[Sighting]
) -> dict[Sighting, Sighting]:
    """Map each of one survey's `sightings` to the one in `priors` that it detects again."""
    priors_by_key = defaultdict(list)
    for prior in priors:
        for offset in (0,) if prior.drive_s is None else (-1, 0, 1):
            priors_by_key[_get_footage_key(prior, offset)].append(prior)
    return _select_best_pairs(
        (sighting, prior)
        for sighting in sightings
        for prior in priors_by_key[_get_footage_key(sighting)]
    )


def _get_footage_key(sighting: Sighting, offset: int = 0) -> str | int:
    """Return a photo's name, or the index of a video frame's time window plus `offset`."""
    if sighting.drive_s is None:
        return sighting.file
    return int(sighting.drive_s // MAX_TIME_DIFFERENCE.total_seconds()) + offset


def _select_best_pairs(pairs: Iterable[tuple[Sighting, Sighting]]) -> dict[Sighting, Sighting]:
    """Select one-to-one (sighting, prior) `pairs` greedily, by ascending cost."""
    matches = [(cost, *pair) for pair in pairs if (cost := _compute_match_cost(*pair)) < 1]
    prior_by_sighting: dict[Sighting, Sighting] = {}
    matched_priors = set()
    for _, sighting, prior in sorted(matches, key=itemgetter(0)):
        if sighting not in prior_by_sighting and prior not in matched_priors:
            prior_by_sighting[sighting] = prior
            matched_priors.add(prior)
    return prior_by_sighting


def supersede_sightings(prior_by_sighting: Mapping[Sighting, Sighting]) -> None:
    """Attach each sighting to its prior's pothole. The caller must refresh those potholes.

    A superseded sighting is deleted, unless its pothole is reviewed.
    """
    pothole_ids = [pk for prior in prior_by_sighting.values() if (pk := prior.pothole_id)]
    reviewed_ids = Pothole.objects.filter(reviewed=True).only("pk").in_bulk(pothole_ids)
    superseded_ids = []
    for sighting, prior in prior_by_sighting.items():
        sighting.pothole_id = prior.pothole_id
        if can_replace(sighting, prior):
            sighting.stored_at = prior.stored_at
            if prior.pothole_id in reviewed_ids:
                carry_over_records(prior, sighting)
            superseded_ids.append(prior.pk)
        elif prior.is_manual:
            sighting.state = Sighting.State.REPLACED
        sighting.save(update_fields=["pothole", "stored_at", "state"])
    for batch in iter_batches(superseded_ids):
        superseded = Sighting.objects.filter(pk__in=batch)
        superseded.update(state=Sighting.State.REPLACED)
        delete_sightings(superseded.exclude(pothole__reviewed=True))


def can_replace(sighting: Sighting, prior: Sighting) -> bool:
    """Return whether `sighting` may replace `prior`. A detection never replaces a manual one."""
    return not prior.is_manual and prior.survey_id in (None, sighting.survey_id)
