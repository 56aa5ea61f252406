"""Return a repaired or rejected pothole to review when later footage contradicts its status."""

from inspection.measurement.appearance import has_similar_appearance
from webapp.potholes.evidence import Episode, Records
from webapp.potholes.models import (
    SIZE_FIELDS,
    ActionCode,
    EntryKind,
    EvidenceEntry,
    Pothole,
    Sighting,
    Status,
)
from webapp.potholes.review.audit import ChangeSet, open_change_set, restore_fields
from webapp.potholes.review.records import (
    get_current_sightings,
    list_superseded_ids,
    move_sightings,
)

MAX_AREA_RATIO = 1.6
MAX_APPROXIMATE_AREA_RATIO = 3.0
"""Area ratios above these limits exceed the error of repeated measurements of one object."""


def _has_changed(reviewed_sighting: Sighting, sighting: Sighting) -> bool:
    max_ratio = (
        MAX_APPROXIMATE_AREA_RATIO if reviewed_sighting.rough or sighting.rough else MAX_AREA_RATIO
    )
    min_area_m2, max_area_m2 = sorted([reviewed_sighting.area_m2, sighting.area_m2])
    return max_area_m2 > max_ratio * min_area_m2 or not has_similar_appearance(
        reviewed_sighting.look, sighting.look
    )


def reopen_if_changed(matched_pothole: Pothole, sighting: Sighting) -> None:
    reviewed_sighting = (
        matched_pothole.judged if matched_pothole.status == Status.REJECTED else None
    )
    if reviewed_sighting and reviewed_sighting.survey_id == sighting.survey_id:
        return
    repaired_at = matched_pothole.repaired_at if matched_pothole.status == Status.REPAIRED else None
    if repaired_at and sighting.seen_at > repaired_at:
        comment = "Seen again after its repair."
    elif (
        reviewed_sighting
        and sighting.seen_at > reviewed_sighting.seen_at
        and _has_changed(reviewed_sighting, sighting)
    ):
        comment = f"Rejected as a {matched_pothole.reason}, but its size or look has changed."
    else:
        return
    with open_change_set(
        ActionCode.RETURN_TO_REVIEW, "Returned to review", None, comment, undoable=False
    ) as change_set:
        pothole = change_set.load_pothole(matched_pothole.pk)
        pothole.status, pothole.reason = Status.CANDIDATE, ""
        if reviewed_sighting:
            change_set.save_entry(
                EvidenceEntry(pothole=pothole, kind=EntryKind.REOPENING, sighting_ids=[sighting.pk])
            )


def undo_unsupported_reopening(candidate: Pothole) -> None:
    """Close `candidate` again if the footage that reopened it now precedes its repair."""
    if candidate.repaired_at is None or candidate.found_again is not None:
        return
    reopening = candidate.changes.filter(undone=False, after__has_key="status").first()
    if not reopening or reopening.user_id or reopening.before["status"] != Status.REPAIRED:
        return
    comment = "The footage’s corrected time precedes the repair."
    with open_change_set(
        ActionCode.UNDO, f"Undid: {reopening.action}", None, comment, undoable=False
    ) as change_set:
        change_set.load_pothole(candidate.pk).status = Status.REPAIRED
        candidate.changes.filter(pk=reopening.pk).update(undone=True)
        change_set.is_undoing = True


def revert_reopening(change_set: ChangeSet, pothole: Pothole) -> Pothole | None:
    """Revert an automatic reopening, and move the sightings that caused it to a new pothole.

    Return the new pothole, or None if there is nothing to revert.
    """
    closed_statuses = (Status.REPAIRED, Status.REJECTED)
    reopening = pothole.changes.filter(undone=False, before__status__in=closed_statuses).first()
    if reopening is None or reopening.user_id or pothole.status == Status.REPAIRED:
        return None
    episode = Episode.select(get_current_sightings(pothole), Records.load(pothole))
    if episode.start is None or not episode.sightings:
        return None
    latest_sighting = episode.sightings[-1]
    new_pothole = change_set.add_pothole(
        Pothole(
            best=latest_sighting, **{name: getattr(latest_sighting, name) for name in SIZE_FIELDS}
        )
    )
    sighting_ids = [sighting.pk for sighting in episode.sightings]
    move_sightings(pothole, new_pothole, sighting_ids + list_superseded_ids(pothole, sighting_ids))
    restore_fields(pothole, reopening.before)
    if pothole.judged_id is None or not pothole.sightings.filter(pk=pothole.judged_id).exists():
        pothole.judged = pothole.sightings.last()
    if pothole.best not in pothole.sightings.all():
        pothole.best = None
    return new_pothole
