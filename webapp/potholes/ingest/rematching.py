"""Match sightings to potholes again after a new clock, GPS track or camera has moved them.

A pothole's id, status and history stay with the sighting that its reviewer saw.
"""

from collections.abc import Collection, Sequence

from inspection.tracking.reidentification import (
    MAX_MATCH_DISTANCE_M,
    SEARCH_RADIUS_M,
    find_neighbors,
    is_same_pass,
    split_into_passes,
)
from webapp.potholes.aggregation import iter_batches, refresh_potholes
from webapp.potholes.evidence import Episode, Records
from webapp.potholes.ingest.matching import compute_distance_m, match_sightings
from webapp.potholes.ingest.storage import delete_sightings
from webapp.potholes.models import (
    OPEN_STATUSES,
    PERSISTENT_REASONS,
    ActionCode,
    Pothole,
    Sighting,
    Status,
)
from webapp.potholes.review.audit import open_change_set
from webapp.potholes.review.records import (
    get_current_sightings,
    list_superseded_ids,
    select_dependent_records,
)
from webapp.potholes.review.regrouping import merge_potholes, split_off_sightings
from webapp.potholes.review.reopening import revert_reopening

MIN_DISPLACEMENT_M = 3.0


def has_moved(sighting: Sighting, previous: Sighting) -> bool:
    """Return whether `sighting` is so far from `previous` that its match may be wrong."""
    return sighting.latitude is not None and (
        previous.latitude is None or compute_distance_m(sighting, previous) > MIN_DISPLACEMENT_M
    )


def rematch_sightings(moved_sightings: Sequence[Sighting], alpha: float) -> list[int]:
    """Check the matches of one survey's `moved_sightings`, and merge reviewed duplicates.

    Return the ids of the sightings, of any survey, that are left without a pothole.
    """
    unchecked_ids = {sighting.pk for sighting in moved_sightings}
    separated_ids: list[int] = []
    for pass_sightings in split_into_passes(moved_sightings):
        matches = match_sightings(pass_sightings, unchecked_ids)
        conflicting_ids = [
            pk
            for sighting, match in zip(pass_sightings, matches, strict=True)
            if not _is_attached(sighting, match)
            for pk in _separate_conflicting_sightings(sighting, match, unchecked_ids, alpha)
        ]
        if conflicting_ids:
            matches = match_sightings(pass_sightings, unchecked_ids)
        for sighting, match in zip(pass_sightings, matches, strict=True):
            if match and not _is_attached(sighting, match):
                _merge_duplicate(sighting, match, unchecked_ids)
        separated_ids += conflicting_ids
        unchecked_ids -= {sighting.pk for sighting in pass_sightings}
    return list(Sighting.objects.filter(pothole=None).only("pk").in_bulk(separated_ids))


def merge_coincident_sightings(
    sightings: Sequence[Sighting], undetected_ids: Collection[int], alpha: float
) -> None:
    """Join each undetected sighting's pothole with one that its pass shows at the same location.

    A wrong clock makes the tracker report one pothole several times, at different locations.
    """
    if not (located := [sighting for sighting in sightings if sighting.latitude is not None]):
        return
    for sighting, neighbor_indices in zip(located, find_neighbors(located), strict=True):
        if sighting.pk not in undetected_ids:
            continue
        for other in (located[index] for index in neighbor_indices):
            if other != sighting and _is_coincident(sighting, other):
                _join_potholes(sighting, other, alpha)


def _is_coincident(first: Sighting, second: Sighting) -> bool:
    radius_m = min(first.length_m, first.width_m, second.length_m, second.width_m) / 2
    return is_same_pass(first, second) and compute_distance_m(first, second) < radius_m


def _join_potholes(sighting: Sighting, other: Sighting, alpha: float) -> None:
    pothole, other_pothole = _load_pothole(sighting), _load_pothole(other)
    if pothole is None or other_pothole is None or pothole == other_pothole:
        return
    if _is_grouping_fixed(other_pothole):
        return
    for source, target in ((pothole, other_pothole), (other_pothole, pothole)):
        if not source.reviewed and source.sightings.count() == 1:
            source.sightings.update(pothole=target)
            source.delete()
            refresh_potholes([target.pk], alpha)
            return
    _merge_duplicate(sighting, other_pothole, [sighting.pk])


def _is_attached(sighting: Sighting, match: Pothole | None) -> bool:
    return match is not None and match.pk == sighting.pothole_id


def _load_pothole(sighting: Sighting) -> Pothole | None:
    """Return the present pothole of `sighting`, which an earlier merge may have changed."""
    return Pothole.objects.filter(sightings=sighting).select_related("judged").first()


def _list_checked_sighting_ids(pothole: Pothole, unchecked_ids: Collection[int]) -> list[int]:
    sightings = pothole.sightings.exclude(state=Sighting.State.REPLACED)
    return [pk for pk in sightings.values_list("pk", flat=True) if pk not in unchecked_ids]


def _separate_conflicting_sightings(
    sighting: Sighting, match: Pothole | None, unchecked_ids: Collection[int], alpha: float
) -> list[int]:
    """Separate `sighting` from the evidence that it no longer matches; return the ids that left."""
    pothole = _load_pothole(sighting)
    if pothole is None or pothole == match or _is_grouping_fixed(pothole):
        return []
    other_ids = _list_checked_sighting_ids(pothole, unchecked_ids)
    if pothole.reported_on is not None:
        leaving_ids = [sighting.pk]
    elif not other_ids:
        leaving_ids = [sighting.pk] if match and not pothole.reviewed else []
    elif _has_transient_rejection(pothole) and _is_near(sighting, other_ids[-1]):
        leaving_ids = []  # Matching ignores such a pothole, so `match` is no evidence against it.
    elif pothole.judged and _is_same_observation(pothole.judged, sighting):
        leaving_ids = other_ids
    else:
        leaving_ids = [sighting.pk]
    if leaving_ids:
        _remove_sightings(pothole, leaving_ids, alpha)
    return leaving_ids


def _remove_sightings(pothole: Pothole, sighting_ids: list[int], alpha: float) -> None:
    """Detach `sighting_ids` from `pothole`, or split them off if they have their own history."""
    superseded_ids = list_superseded_ids(pothole, sighting_ids)
    is_reopened = _is_reopened_by(pothole, sighting_ids)
    if is_reopened or select_dependent_records(pothole, sighting_ids + superseded_ids):
        with open_change_set(ActionCode.SPLIT, "Split", None, undoable=False) as change_set:
            pothole = change_set.load_pothole(pothole.pk)
            target = revert_reopening(change_set, pothole) if is_reopened else None
            target = target or split_off_sightings(change_set, pothole, sighting_ids)
            change_set.comment = f"{target.pk} from {pothole.pk}: a survey’s positions changed."
        return
    superseded = Sighting.objects.filter(pk__in=superseded_ids)
    delete_sightings(superseded.exclude(pk=pothole.judged_id or 0))
    for batch in iter_batches(sighting_ids):
        Sighting.objects.filter(pk__in=batch).update(pothole=None)
    if pothole.reviewed or pothole.sightings.exists():
        refresh_potholes([pothole.pk], alpha)
    else:
        pothole.delete()


def _is_reopened_by(pothole: Pothole, sighting_ids: Collection[int]) -> bool:
    """Return whether `pothole` is back in review only because of `sighting_ids`."""
    if pothole.status != Status.CANDIDATE or pothole.found_again is None:
        return False
    episode = Episode.select(get_current_sightings(pothole), Records.load(pothole))
    return {sighting.pk for sighting in episode.sightings} == set(sighting_ids)


def _is_near(sighting: Sighting, other_id: int) -> bool:
    other = Sighting.objects.get(pk=other_id)
    return other.latitude is None or compute_distance_m(sighting, other) <= MAX_MATCH_DISTANCE_M


def _is_same_observation(first: Sighting, second: Sighting) -> bool:
    """Return whether two sightings of one pothole are equal, or one superseded the other."""
    return first.survey_id == second.survey_id and is_same_pass(first, second)


def _has_transient_rejection(pothole: Pothole) -> bool:
    return pothole.status == Status.REJECTED and pothole.reason not in PERSISTENT_REASONS


def _is_grouping_fixed(pothole: Pothole) -> bool:
    """Return whether a user has chosen the sightings of `pothole`, or has withdrawn it."""
    return pothole.reviewed and (
        pothole.status == Status.HIDDEN or pothole.changes.filter_manual_regroupings().exists()
    )


def _merge_duplicate(sighting: Sighting, match: Pothole, unchecked_ids: Collection[int]) -> None:
    """Merge `match` with the pothole of `sighting`, if that has no other evidence."""
    pothole = _load_pothole(sighting)
    matched_pothole = Pothole.objects.filter(pk=match.pk).first()
    if (
        pothole is not None
        and matched_pothole is not None
        and pothole != matched_pothole
        and not _is_grouping_fixed(pothole)
        and not _list_checked_sighting_ids(pothole, unchecked_ids)
        and _can_merge_automatically(pothole, matched_pothole, sighting)
    ):
        merge_potholes(None, {pothole.pk: None, matched_pothole.pk: None})


def _can_merge_automatically(pothole: Pothole, matched: Pothole, sighting: Sighting) -> bool:
    """Return whether a merge would override no user's decision.

    Otherwise both potholes stay listed for manual review.
    """
    if pothole.pinned and compute_distance_m(pothole, sighting) > SEARCH_RADIUS_M:
        return False
    if pothole.status not in OPEN_STATUSES:
        return bool(
            pothole.status == matched.status == Status.REJECTED and pothole.reason == matched.reason
        )
    if matched.status == Status.REPAIRED:
        return matched.repaired_at is not None and sighting.seen_at > matched.repaired_at
    return (
        matched.status in OPEN_STATUSES and not pothole.status == matched.status == Status.ORDERED
    )
