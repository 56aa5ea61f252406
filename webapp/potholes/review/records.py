"""Create, move and withdraw a pothole's evidence entries and repairs."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

from django.utils import timezone

from webapp.potholes.evidence import Episode, Records
from webapp.potholes.models import EvidenceEntry, Pothole, Record, Repair, Sighting

RECORD_MODELS: dict[str, Any] = {"entries": EvidenceEntry, "repairs": Repair}
RecordIds = Mapping[str, list[int]]
"""Primary keys by the keys of `RECORD_MODELS`."""


def get_record_ids(records: Records) -> RecordIds:
    return {
        "entries": [entry.pk for entry in records.entries],
        "repairs": [repair.pk for repair in records.repairs],
    }


def get_current_sightings(pothole: Pothole) -> list[Sighting]:
    return list(pothole.sightings.exclude(state=Sighting.State.REPLACED))


def list_superseded_ids(pothole: Pothole, sighting_ids: Collection[int]) -> list[int]:
    """Return the ids of the sightings of `pothole` that those in `sighting_ids` superseded."""
    sightings = pothole.sightings.in_bulk()
    # A sighting inherits `stored_at` from the one that it supersedes.
    keys = {(sightings[pk].survey_id, sightings[pk].stored_at) for pk in sighting_ids}
    return [
        prior.pk
        for prior in sightings.values()
        if prior.state == Sighting.State.REPLACED and (prior.survey_id, prior.stored_at) in keys
    ]


def build_subject(pothole: Pothole, at: datetime) -> dict[str, Any]:
    """Return the fields of a `Record` that identify what `pothole` consisted of at time `at`."""
    sightings = get_current_sightings(pothole)
    earlier_sightings = [sighting for sighting in sightings if sighting.observed_at <= at]
    episode = Episode.select(earlier_sightings or sightings, Records.load(pothole))
    return {
        "pothole": pothole,
        "at": at,
        "sighting_ids": [sighting.pk for sighting in episode.sightings],
        "includes_report": bool(episode.reports),
    }


def select_dependent_records(
    pothole: Pothole, sighting_ids: Collection[int]
) -> list[EvidenceEntry | Repair]:
    """Return the records of `pothole` that describe nothing but sightings in `sighting_ids`."""
    current_ids = {sighting.pk for sighting in get_current_sightings(pothole)}
    records = Records.load(pothole)

    def is_dependent(record: Record) -> bool:
        if isinstance(record, EvidenceEntry) and record.picture:
            return record.picture.sighting_id in sighting_ids
        subject_ids = current_ids.intersection(record.sighting_ids)
        return bool(subject_ids) and subject_ids <= set(sighting_ids) and not record.includes_report

    all_records: list[EvidenceEntry | Repair] = [*records.entries, *records.repairs]
    return [record for record in all_records if is_dependent(record)]


def move_sightings(source: Pothole, target: Pothole, sighting_ids: Collection[int]) -> None:
    """Move `sighting_ids` from `source` to `target`, with the records that describe only them."""
    for record in select_dependent_records(source, sighting_ids):
        record.pothole = target
        record.save(update_fields=["pothole"])
    source.sightings.filter(pk__in=sighting_ids).update(pothole=target)


def move_all_evidence(source: Pothole, target: Pothole) -> None:
    source.sightings.update(pothole=target)
    for model in RECORD_MODELS.values():
        model.objects.filter(pothole=source, withdrawn_at=None).update(pothole=target)


def carry_over_records(prior: Sighting, sighting: Sighting) -> None:
    """Make the records that describe `prior` also describe `sighting`, which replaces it."""
    for model in RECORD_MODELS.values():
        for record in model.objects.filter(pothole=prior.pothole_id):
            if prior.pk in record.sighting_ids:
                record.sighting_ids.append(sighting.pk)
                record.save(update_fields=["sighting_ids"])


def withdraw_added_records(before: RecordIds, after: RecordIds) -> None:
    for key, ids in after.items():
        added_records = RECORD_MODELS[key].objects.filter(pk__in=set(ids) - set(before[key]))
        added_records.update(withdrawn_at=timezone.now())


def restore_records(pothole: Pothole, record_ids: RecordIds) -> None:
    for key, ids in record_ids.items():
        RECORD_MODELS[key].objects.filter(pk__in=ids).update(pothole=pothole, withdrawn_at=None)
