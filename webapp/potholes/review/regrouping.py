"""Merge and split potholes. Entries and repairs stay with the sightings that they describe."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import replace

from django.utils import timezone
lazy from scipy.spatial.distance import pdist

from inspection.errors import InputError
from inspection.geometry.geodesy import lat_lon_to_east_north_m
from inspection.tracking.reidentification import get_coordinates, get_lat_lons
from webapp.accounts.models import User
from webapp.potholes.aggregation import aggregate_sightings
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
from webapp.potholes.review.audit import ChangeSet, open_change_set
from webapp.potholes.review.decisions import check_not_ordered, load_listed_pothole
from webapp.potholes.review.records import (
    RECORD_MODELS,
    get_current_sightings,
    get_record_ids,
    list_superseded_ids,
    move_all_evidence,
    move_sightings,
    select_dependent_records,
)

MAX_MERGE_DISTANCE_M = 100.0
"""Exceeds the GPS error of two passes, and the effect of a clock that is a few seconds off."""
DECISION_CODES = (ActionCode.CONFIRM, ActionCode.REJECT, ActionCode.REPAIR)
MERGE_STATUS_ORDER = (
    *(Status.ORDERED, Status.MADE_SAFE, Status.CONFIRMED, Status.CANDIDATE),
    *(Status.REPAIRED, Status.REJECTED),
)
"""The first status gives the merge target, so an open pothole never merges into a closed one."""


def compute_max_distance_m(potholes: Sequence[Pothole]) -> float:
    """Return the greatest distance between two located `potholes`, or 0 without two."""
    if not (located := [pothole for pothole in potholes if pothole.latitude is not None]):
        return 0.0
    positions_m = lat_lon_to_east_north_m(get_lat_lons(located), get_coordinates(located[0]))
    return float(pdist(positions_m).max(initial=0))


def _select_merge_target(potholes: Sequence[Pothole]) -> tuple[Pothole, list[Pothole]]:
    """Return the pothole with the most advanced open status and lowest id, and the others."""
    if len(potholes) < 2:
        raise InputError("Choose at least two potholes to merge.")
    target, *sources = sorted(
        potholes, key=lambda pothole: (MERGE_STATUS_ORDER.index(pothole.status), pothole.pk)
    )
    for source in sources:
        check_not_ordered(source)
    return target, sources


def _check_merge_distance(potholes: Sequence[Pothole]) -> None:
    if (distance_m := compute_max_distance_m(potholes)) > MAX_MERGE_DISTANCE_M:
        raise InputError(
            f"These potholes are {distance_m:,.0f} m apart, and the limit for a merge is "
            f"{MAX_MERGE_DISTANCE_M:.0f} m. If a pin is wrong, move it first."
        )


def _build_merge_entry(source: Pothole) -> EvidenceEntry:
    """Build the entry that records what `source` consists of, so that a split can restore it."""
    return EvidenceEntry(
        pothole=source,
        kind=EntryKind.MERGE,
        sighting_ids=[sighting.pk for sighting in get_current_sightings(source)],
        values={
            "source": source.pk,
            "status": source.status,
            "reason": source.reason,
            "records": get_record_ids(Records.load(source)),
        },
    )


def preview_merge(potholes: Sequence[Pothole], alpha: float) -> Pothole:
    """Return an unsaved copy of the pothole that merging the listed `potholes` would give."""
    target, sources = _select_merge_target(potholes)
    _check_merge_distance(potholes)
    records = Records.load(*potholes)
    merged = copy(target)
    merged.reviewed = True
    aggregate_sightings(
        merged,
        list(Sighting.objects.filter(pothole__in=potholes)),
        alpha,
        replace(records, entries=[*records.entries, *map(_build_merge_entry, sources)]),
    )
    return merged


def merge_potholes(user: User | None, versions: Mapping[int, int | None]) -> ChangeSet:
    """Merge the potholes in `versions`. `user` is None for duplicates that matching found."""
    with open_change_set(ActionCode.MERGE, "Merged", user) as change_set:
        potholes = [
            load_listed_pothole(change_set, pk, version) for pk, version in versions.items()
        ]
        target, sources = _select_merge_target(potholes)
        if user:
            _check_merge_distance(potholes)
        for source in sources:
            change_set.save_entry(_build_merge_entry(source))
            move_all_evidence(source, target)
            source.status, source.merged_into = Status.HIDDEN, target
        change_set.comment = f"{', '.join(str(source.pk) for source in sources)} into {target.pk}."
    return change_set


def split_pothole(user: User, pk: int, version: int, sighting_ids: Sequence[int]) -> ChangeSet:
    """Separate `sighting_ids` from the other sightings of pothole `pk`.

    The side that leaves returns to the pothole that it was merged from, or becomes a candidate.
    """
    with open_change_set(ActionCode.SPLIT, "Split", user) as change_set:
        pothole = load_listed_pothole(change_set, pk, version)
        current_ids = {sighting.pk for sighting in get_current_sightings(pothole)}
        has_remainder = set(sighting_ids) != current_ids or pothole.reported_on is not None
        if not (set() < set(sighting_ids) <= current_ids and has_remainder):
            raise InputError(f"Choose some of the sightings of {pothole}, but not all of them.")
        if _holds_identity(pothole, sighting_ids, current_ids - set(sighting_ids)):
            sighting_ids = sorted(current_ids - set(sighting_ids))
        target = split_off_sightings(change_set, pothole, sighting_ids)
        change_set.comment = f"{target.pk} from {pothole.pk}."
    return change_set


def _select_merge_entries(pothole: Pothole, sighting_ids: Collection[int]) -> list[EvidenceEntry]:
    """Return the merges whose source had no sightings other than those in `sighting_ids`."""
    return [
        record
        for record in select_dependent_records(pothole, sighting_ids)
        if isinstance(record, EvidenceEntry) and record.kind == EntryKind.MERGE
    ]


def _holds_identity(pothole: Pothole, selected_ids: Collection[int], other_ids: set[int]) -> bool:
    """Return whether the id and status of `pothole` belong with `selected_ids` in a split.

    They do if the other sightings were all merged in, or all arrived after the last decision.
    """
    if pothole.reported_on is not None:
        return False
    merged_ids = {
        pk for entry in _select_merge_entries(pothole, other_ids) for pk in entry.sighting_ids
    }
    decisions = pothole.changes.filter(action_code__in=DECISION_CODES, undone=False)
    unmerged = pothole.sightings.filter(pk__in=other_ids - merged_ids)
    if decision := decisions.first():
        unmerged = unmerged.filter(stored_at__lte=decision.at)
    return not unmerged.exists() and not _select_merge_entries(pothole, selected_ids)


def split_off_sightings(
    change_set: ChangeSet, pothole: Pothole, sighting_ids: Sequence[int]
) -> Pothole:
    """Move `sighting_ids` and their records off `pothole`, and return their new pothole."""
    sighting_ids = [*sighting_ids, *list_superseded_ids(pothole, sighting_ids)]
    merge_entries = _select_merge_entries(pothole, sighting_ids)
    if merge_entries:
        target = _restore_merged_pothole(change_set, merge_entries.pop())
    else:
        sighting = Sighting.objects.get(pk=sighting_ids[0])
        size_values = {name: getattr(sighting, name) for name in SIZE_FIELDS}
        target = change_set.add_pothole(Pothole(**size_values))
    for entry in merge_entries:
        change_set.load_pothole(entry.values["source"]).merged_into = target
    move_sightings(pothole, target, sighting_ids)
    if pothole.judged_id in sighting_ids:
        pothole.judged = pothole.sightings.exclude(state=Sighting.State.REPLACED).last()
    if target.judged_id and target.judged_id not in sighting_ids:
        target.judged = get_current_sightings(target)[-1]
    _match_status_to_repairs(pothole)
    _match_status_to_repairs(target)
    return target


def _restore_merged_pothole(change_set: ChangeSet, merge_entry: EvidenceEntry) -> Pothole:
    """List the source of `merge_entry` again, with its status and records from before it."""
    pothole = change_set.load_pothole(merge_entry.values["source"])
    pothole.status, pothole.reason = merge_entry.values["status"], merge_entry.values["reason"]
    pothole.merged_into = None
    for key, ids in merge_entry.values["records"].items():
        own_records = RECORD_MODELS[key].objects.filter(pk__in=ids, pothole=merge_entry.pothole_id)
        own_records.update(pothole=pothole)
    merge_entry.withdrawn_at = timezone.now()
    merge_entry.save(update_fields=["withdrawn_at"])
    return pothole


def _match_status_to_repairs(pothole: Pothole) -> None:
    """Close `pothole` if a repair follows all of its evidence, and reopen it if it lost its own."""
    records = Records.load(pothole)
    episode = Episode.select(get_current_sightings(pothole), records)
    is_repaired = any(not episode.start or repair.at > episode.start for repair in records.repairs)
    if is_repaired and pothole.status != Status.ORDERED:
        pothole.status, pothole.reason = Status.REPAIRED, ""
    elif not is_repaired and pothole.status == Status.REPAIRED:
        pothole.status = Status.CANDIDATE
