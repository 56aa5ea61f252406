"""The sightings, decisions and repairs of a location's potholes, as history events."""

from collections.abc import Collection, Iterator
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from inspection.formatting import UnitFormatter
from webapp.potholes.models import ActionCode, Change, EvidenceEntry, Pothole, Sighting, Status
from webapp.roads.history_search import select_real_sightings
from webapp.roads.history_types import EventKind, HistoryEvent, format_day
from webapp.roads.models import DeletedSighting

REPAIR_ACTIONS = (ActionCode.REPAIR, ActionCode.MAKE_SAFE)


def _get_repaired_pothole_ids(pothole_ids: Collection[int]) -> dict[int, int]:
    """Map each sighting id to the repaired pothole that owned it before a merge.

    A merge moves the sightings to an open pothole, but the repair still applies to them.
    """
    merges = Change.objects.filter(
        pothole__in=pothole_ids, pothole__merged_into__isnull=False, before__status=Status.REPAIRED
    ).filter(after__has_key="merged_into_id")
    return {pk: merge.pothole_id for merge in merges for pk in merge.before.get("sightings", ())}


def _describe_measurement(sighting: Sighting | DeletedSighting, units: UnitFormatter) -> str:
    area = units.format_quantity(sighting.area_m2, "m²", sighting.rough)
    depth = units.format_depth(sighting.depth_low_mm, sighting.depth_high_mm, sighting.depth_method)
    return f"Area {area}, depth {depth}"


def iter_sighting_events(
    potholes: dict[int, Pothole], units: UnitFormatter
) -> Iterator[HistoryEvent]:
    owners = _get_repaired_pothole_ids(potholes.keys())
    sightings = select_real_sightings().filter(pothole__in=potholes.keys())
    for sighting in sightings.select_related("survey").defer("survey__track", "survey__unusable"):
        assert sighting.pothole_id
        pothole = potholes[owners.get(sighting.pk, sighting.pothole_id)]
        yield HistoryEvent(
            at=sighting.seen_at,
            entered_at=sighting.stored_at,
            kind=EventKind.SIGHTING,
            title=f"Pothole {pothole.pk} seen",
            street=pothole.street,
            detail=_describe_measurement(sighting, units),
            source=sighting.survey.name if sighting.survey else "A survey since deleted",
            pothole=pothole.pk,
            survey=sighting.survey_id,
            sighting_id=sighting.pk,
        )


def iter_deleted_sighting_events(
    sightings: list[DeletedSighting], potholes: dict[int, Pothole], units: UnitFormatter
) -> Iterator[HistoryEvent]:
    """Yield an event per sighting, and one for the deletion of each that is not in `potholes`."""
    deletions = {}
    for sighting in sorted(sightings, key=lambda sighting: sighting.pk):
        number = sighting.pothole_number
        yield HistoryEvent(
            at=sighting.seen_at,
            entered_at=sighting.stored_at,
            kind=EventKind.SIGHTING,
            title=f"Pothole {number} seen",
            street=sighting.street,
            detail=_describe_measurement(sighting, units),
            source=str(sighting.drive),
            pothole=number,
        )
        if number not in potholes and sighting.drive.survey_deleted_at:
            deletions[number] = HistoryEvent(
                at=sighting.drive.survey_deleted_at,
                kind=EventKind.DECISION,
                title=f"Pothole {number}: deleted with its survey",
                street=sighting.street,
                detail="It was never reviewed.",
                source=str(sighting.drive),
                pothole=number,
                status=Status.HIDDEN,
            )
    yield from deletions.values()


def _iter_reverted_changes(changes: list[Change]) -> Iterator[Change]:
    """Yield the changes that were undone and the repairs that were withdrawn as errors."""
    withdrawn: set[int] = set()
    for change in reversed(changes):
        status = change.after.get("status")
        if change.undone:
            if change.undoable or status != Status.HIDDEN:  # Undoing an addition closes it.
                yield change
        elif status == Status.REPAIRED and change.pothole_id in withdrawn:
            yield change
            if "repaired_at" in change.after:
                withdrawn.remove(change.pothole_id)
        elif change.before.get("status") == Status.REPAIRED and "repaired_at" in change.after:
            withdrawn.add(change.pothole_id)


def _get_work_times(pothole_ids: Collection[int]) -> dict[UUID | None, datetime | None]:
    """Map the batch of each change that a crew entry caused to the time of the work."""
    potholes = Pothole.objects.filter(pk__in=pothole_ids)
    times: dict[UUID | None, datetime | None] = {}
    times.update(potholes.values_list("crew_entries__batch", "crew_entries__done_at"))
    # The addition of an extra pothole and a tape depth have batches of their own.
    evidence = EvidenceEntry.objects.filter(
        pothole__in=pothole_ids, at__in=potholes.values("crew_entries__done_at")
    )
    times.update(evidence.values_list("batch", "at"))
    return times


def iter_change_events(
    potholes: dict[int, Pothole], sightings: list[HistoryEvent], units: UnitFormatter
) -> Iterator[HistoryEvent]:
    """Yield an event per change. Crew work and reopenings have their actual, not entry, time."""
    changes = list(
        Change.objects.filter(pothole__in=potholes.keys())
        .exclude(action_code=ActionCode.REMOVE_SIMULATED)
        .select_related("user")
        .order_by("pk")
    )
    reverted_changes = set(_iter_reverted_changes(changes))
    work_times = _get_work_times(potholes.keys())
    seen_at = {(event.pothole, str(timezone.localdate(event.at))): event.at for event in sightings}
    for change in changes:
        # A corrected reason for a rejection changes no status.
        status = change.after.get("status", Status.REJECTED if change.after.get("reason") else "")
        at = work_times.get(change.batch) or change.at
        detail = change.comment
        if change in reverted_changes:
            status = ""
            if change.undoable or not change.undone:
                detail = f"{detail} Later taken back.".strip()
        elif status == Status.REPAIRED and change.after.get("repaired_at"):
            at = datetime.fromisoformat(change.after["repaired_at"])
        elif change.user is None and status == Status.CANDIDATE:
            at = seen_at.get((change.pothole_id, change.after.get("found_again")), at)
        if timezone.localdate(at) != timezone.localdate(change.at):
            detail = f"{detail} Entered on {format_day(change.at)}.".strip()
        is_repair = change.action_code in REPAIR_ACTIONS and change not in reverted_changes
        tape_mm = change.action_code == ActionCode.CORRECT and change.after.get("tape_depth_mm")
        yield HistoryEvent(
            at=at,
            kind=EventKind.REPAIR if is_repair else EventKind.DECISION,
            title=f"Pothole {change.pothole_id}: {change.action[:1].lower()}{change.action[1:]}",
            street=potholes[change.pothole_id].street,
            detail=detail,
            finding=f"Depth {units.format_depth(tape_mm, tape_mm, 'tape')}." if tape_mm else "",
            source=str(change.user or "Roadmend"),
            pothole=change.pothole_id,
            status=status,
            rejection_reason=change.after.get("reason", ""),
            change_id=change.pk,
        )
