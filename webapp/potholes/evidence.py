"""Select the evidence that describes a pothole's present state."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from webapp.potholes.models import EntryKind, EvidenceEntry, Pothole, Repair, Sighting, Status


@dataclass(frozen=True)
class Records:
    """The entries and repairs of a pothole that are not withdrawn, oldest first."""

    entries: Sequence[EvidenceEntry] = ()
    repairs: Sequence[Repair] = ()

    @classmethod
    def load(cls, *potholes: Pothole) -> Self:
        """Read the combined records of `potholes`. An unreviewed pothole has none."""
        reviewed = [pothole for pothole in potholes if pothole.reviewed]
        return cls(
            _sort_valid(entry for pothole in reviewed for entry in pothole.entries.all()),
            _sort_valid(repair for pothole in reviewed for repair in pothole.repairs.all()),
        )

    def get_entries(self, *kinds: str) -> list[EvidenceEntry]:
        """Return the entries of `kinds` that no other entry of this pothole replaces."""
        replaced_ids = {pk for entry in self.entries for pk in entry.replaced_ids}
        return [
            entry for entry in self.entries if entry.kind in kinds and entry.pk not in replaced_ids
        ]

    def get_rejected_sighting_ids(self) -> set[int]:
        """Return the ids of the sightings whose pothole was rejected when it was merged in."""
        return {
            pk
            for entry in self.get_entries(EntryKind.MERGE)
            if entry.values["status"] == Status.REJECTED
            for pk in entry.sighting_ids
        }


def _sort_valid[RecordT: (EvidenceEntry, Repair)](records: Iterable[RecordT]) -> list[RecordT]:
    valid_records = (record for record in records if record.withdrawn_at is None)
    return sorted(valid_records, key=lambda record: (record.at, record.pk))


@dataclass(frozen=True)
class Episode:
    """The evidence since a pothole last recurred, or all of it if it never did.

    A pothole recurs when it is seen or reported after a repair, or changes after a rejection.
    Earlier measurements describe a defect that no longer exists.
    """

    start: datetime | None
    sightings: Sequence[Sighting]
    reports: Sequence[EvidenceEntry]

    @classmethod
    def select(
        cls, sightings: Sequence[Sighting], records: Records, is_repaired: bool = False
    ) -> Self:
        """Select the latest episode from `sightings`, which are sorted by time."""
        reports = records.get_entries(EntryKind.REPORT)
        # The last repair of a repaired pothole ends the episode, even if a camera clock is ahead.
        past_repairs = records.repairs[:-1] if is_repaired else records.repairs
        changed_ids = {
            pk for entry in records.get_entries(EntryKind.REOPENING) for pk in entry.sighting_ids
        }
        boundaries = [repair.at for repair in past_repairs] + [
            sighting.seen_at - timedelta(milliseconds=1)
            for sighting in sightings[1:]
            if sighting.pk in changed_ids
        ]
        for start in sorted(boundaries, reverse=True):
            later_sightings = [sighting for sighting in sightings if sighting.seen_at > start]
            later_reports = [report for report in reports if report.at > start]
            if later_sightings or later_reports:
                return cls(start, later_sightings, later_reports)
        return cls(None, sightings, reports)

    @property
    def reopened_at(self) -> datetime | None:
        if self.start is None:
            return None
        sighting_times = [sighting.seen_at for sighting in self.sightings[:1]]
        return min(sighting_times + [report.at for report in self.reports])

    def filter_entries(self, entries: Iterable[EvidenceEntry]) -> list[EvidenceEntry]:
        """Return the `entries` that describe this episode, and not an earlier one."""
        if self.start is None:
            return list(entries)
        sighting_ids = {sighting.pk for sighting in self.sightings}
        # A repair can be backdated, so a later entry may still describe the earlier defect.
        return [
            entry
            for entry in entries
            if entry.at > self.start
            and (self.reports or sighting_ids.intersection(entry.sighting_ids))
        ]
