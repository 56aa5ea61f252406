"""Describe a pothole's manual measurements and repairs for its detail page."""

from dataclasses import dataclass

from django.db.models import prefetch_related_objects

from inspection.formatting import UnitFormatter
from webapp.potholes.evidence import Episode, Records
from webapp.potholes.models import EntryKind, EvidenceEntry, Pothole, Record, Repair, Status
from webapp.potholes.review.records import get_current_sightings

MEASUREMENT_KINDS = (EntryKind.TAPE, EntryKind.SIZE, EntryKind.OUTLINE, EntryKind.REPORT)


@dataclass(frozen=True)
class EvidenceItem:
    record: Record
    text: str
    remark: str


def _describe_measurement(entry: EvidenceEntry, units: UnitFormatter) -> str:
    if entry.kind != EntryKind.TAPE:
        amount = units.format_quantity(entry.values["area_m2"], "m²", entry.values["rough"])
    elif depth_mm := entry.values["tape_depth_mm"]:
        amount = units.format_quantity(depth_mm, "mm")
    else:
        amount = "removed"
    return f"{entry.get_kind_display()}: {amount}"


def _describe_repair_result(repair: Repair, episode: Episode) -> str:
    if repair.withdrawn_at:
        return "Withdrawn."
    return "Found again afterwards." if episode.start and repair.at <= episode.start else ""


def build_evidence_items(pothole: Pothole, units: UnitFormatter) -> list[EvidenceItem]:
    """Return the measurements and repairs of `pothole`, newest first, with why any is not used."""
    prefetch_related_objects([pothole], "entries__user", "repairs__user")
    records = Records.load(pothole)
    is_repaired = pothole.status == Status.REPAIRED
    episode = Episode.select(get_current_sightings(pothole), records, is_repaired)
    unreplaced_entries = records.get_entries(*MEASUREMENT_KINDS)
    current_entries = episode.filter_entries(unreplaced_entries)
    remarks = dict.fromkeys(unreplaced_entries, "From before it was found again.")
    remarks |= dict.fromkeys(current_entries, "")
    items = [
        EvidenceItem(entry, _describe_measurement(entry, units), remarks.get(entry, "Replaced."))
        for entry in records.entries
        if entry.kind in MEASUREMENT_KINDS
    ]
    items += [
        EvidenceItem(repair, "Repaired", _describe_repair_result(repair, episode))
        for repair in pothole.repairs.all()
    ]
    return sorted(items, key=lambda item: item.record.at, reverse=True)
