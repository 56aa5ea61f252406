"""Aggregate a pothole's location, size and depth from its evidence."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from django.db.models import prefetch_related_objects
from django.utils.timezone import localdate

from inspection.measurement.severity import SEVERITIES
from webapp.potholes.evidence import Episode, Records
from webapp.potholes.footprints import Footprint, combine_footprints, group_by_pass
from webapp.potholes.models import (
    DEPTH_FIELDS,
    SIZE_FIELDS,
    EntryKind,
    EvidenceEntry,
    Pothole,
    Sighting,
    Status,
)
from webapp.potholes.signals import potholes_moved

FIELDS = [field.attname for field in Pothole._meta.concrete_fields]
MEASUREMENT_VALIDITY = timedelta(days=30)
"""The period in which a more accurate measurement takes precedence over a newer one."""
ENTRY_SIZE_KEYS = (*SIZE_FIELDS, "offset_m")
"""The keys of an entry's values that replace fields of a `Footprint`."""
DEPTH_METHOD_PRIORITIES = {"stereo": 2, "parallax": 1}
REFRESH_BATCH_SIZE = 100
"""Limits memory, since each pothole can have hundreds of sightings."""
UNUSED_SIGHTING_FIELDS = ("camera", "camera_name", "found_by", "view_scores", "look", "depth_map")
"""Aggregation does not load these, since decoding them costs more than all other fields."""


def iter_batches[Item](items: Sequence[Item], batch_size: int = 900) -> Iterator[Sequence[Item]]:
    """Yield slices of `items`, since databases limit the number of query parameters."""
    return (items[start : start + batch_size] for start in range(0, len(items), batch_size))


def select_valid_sightings(
    pothole: Pothole, sightings: Iterable[Sighting], alpha: float
) -> list[Sighting]:
    """Return the sightings that describe `pothole`, oldest first.

    A reviewed pothole keeps its stale sightings and those with a confidence below `alpha`.
    """
    unreplaced = [sighting for sighting in sightings if sighting.state != Sighting.State.REPLACED]
    if pothole.reviewed:
        return unreplaced
    return [
        sighting
        for sighting in unreplaced
        if sighting.state == Sighting.State.CURRENT and sighting.confidence >= alpha
    ]


def aggregate_sightings(
    pothole: Pothole,
    all_sightings: Iterable[Sighting],
    alpha: float,
    records: Records | None = None,
) -> None:
    """Set the derived fields of `pothole` from `all_sightings` and `records`, without saving it.

    `records` defaults to the stored ones. A pothole that is not listed keeps its last values.
    """
    sightings = select_valid_sightings(pothole, all_sightings, alpha)
    if not pothole.reviewed:
        pothole.status = Status.CANDIDATE if sightings else Status.HIDDEN
    if pothole.status == Status.HIDDEN:
        return
    records = records or Records.load(pothole)
    episode = Episode.select(sightings, records, is_repaired=pothole.status == Status.REPAIRED)
    rejected_ids = records.get_rejected_sighting_ids()
    _aggregate_dates(pothole, sightings, records, episode)
    _aggregate_entries(pothole, records, episode)
    location_source = _aggregate_location(
        pothole, _exclude_rejected(sightings, rejected_ids) or sightings, records
    )
    measured_sightings = _exclude_rejected(episode.sightings, rejected_ids)
    if not measured_sightings and not episode.reports:
        measured_sightings = list(episode.sightings)
    recent_passes = group_by_pass(
        [
            sighting
            for sighting in measured_sightings
            if measured_sightings[-1].seen_at - sighting.seen_at <= MEASUREMENT_VALIDITY
        ]
    )
    _aggregate_depth(pothole, recent_passes)
    size_entries = episode.filter_entries(records.get_entries(EntryKind.SIZE, EntryKind.OUTLINE))
    footprint = _aggregate_size(pothole, recent_passes, episode.reports, size_entries)
    _aggregate_side(pothole, footprint, location_source)


def _exclude_rejected(sightings: Sequence[Sighting], rejected_ids: set[int]) -> list[Sighting]:
    return [sighting for sighting in sightings if sighting.pk not in rejected_ids]


def _aggregate_dates(
    pothole: Pothole, sightings: Sequence[Sighting], records: Records, episode: Episode
) -> None:
    reports = records.get_entries(EntryKind.REPORT)
    pothole.passes = len(group_by_pass(sightings))
    pothole.reported_on = localdate(reports[0].at) if reports else None
    first_times = [sighting.seen_at for sighting in sightings[:1]]
    first_times += [report.at for report in reports]
    pothole.first_found = localdate(min(first_times)) if first_times else pothole.first_found
    pothole.last_seen = localdate(sightings[-1].seen_at) if sightings else None
    pothole.repaired_at = records.repairs[-1].at if records.repairs else None
    pothole.found_again = episode.reopened_at and localdate(episode.reopened_at)
    pothole.opened_at = episode.reopened_at or min(first_times, default=pothole.opened_at)


def _aggregate_entries(pothole: Pothole, records: Records, episode: Episode) -> None:
    """Set the fields that only staff enter. Merged potholes can each contribute an entry."""
    notes = (entry.values["note"] for entry in records.get_entries(EntryKind.NOTE))
    pothole.note = "\n".join(dict.fromkeys(filter(None, notes)))

    tapes = [tape for tape in records.get_entries(EntryKind.TAPE) if tape.values["tape_depth_mm"]]
    deepest_tape = max(
        episode.filter_entries(tapes), key=lambda tape: tape.values["tape_depth_mm"], default=None
    )
    pothole.tape_depth_mm = deepest_tape.values["tape_depth_mm"] if deepest_tape else None
    # A measurement from before a repair still calibrates the depth estimates.
    calibration_tape = deepest_tape or (tapes[-1] if tapes else None)
    pothole.taped_at = calibration_tape.at if calibration_tape else None
    pothole.tape_check = calibration_tape.values["tape_check"] if calibration_tape else {}

    severity_entries = episode.filter_entries(records.get_entries(EntryKind.SEVERITY))
    severities = filter(None, (entry.values["severity_override"] for entry in severity_entries))
    pothole.severity_override = max(severities, key=SEVERITIES.index, default="")

    outlines = [entry for entry in records.get_entries(EntryKind.OUTLINE) if entry.picture_id]
    pothole.outlined_id = outlines[-1].picture_id if outlines else None
    pothole.outline = outlines[-1].values["outline"] if outlines else []


def _aggregate_location(
    pothole: Pothole, sightings: Sequence[Sighting], records: Records
) -> Sighting | None:
    """Set the location and heading, and return the sighting that gives the heading.

    That is the first stored one, so that later GPS error does not move the pothole.
    """
    located = [sighting for sighting in sightings if sighting.latitude is not None]
    source = min(
        located or sightings,
        key=lambda sighting: (sighting.heading_deg is None, sighting.stored_at, sighting.pk),
        default=None,
    )
    pins = records.get_entries(EntryKind.LOCATION)[-1:] or records.get_entries(EntryKind.REPORT)
    pothole.pinned = bool(pins)
    if pins:
        pothole.latitude = pins[0].values["latitude"]
        pothole.longitude = pins[0].values["longitude"]
    elif source:
        pothole.latitude, pothole.longitude = source.latitude, source.longitude
    pothole.heading_deg = source.heading_deg if source else None
    return source


def _get_depth_priority(sighting: Sighting) -> tuple[int, bool, bool]:
    method_priority = DEPTH_METHOD_PRIORITIES.get(sighting.depth_method, 0)
    return method_priority, sighting.depth_mm is not None, not sighting.rough


def _aggregate_depth(pothole: Pothole, passes: Sequence[list[Sighting]]) -> None:
    """Set the depth from the deepest part in the pass with the most reliable, then latest, one."""
    if not passes:
        for name in DEPTH_FIELDS:
            setattr(pothole, name, getattr(Pothole(), name))
        return
    parts = max(reversed(passes), key=lambda parts: max(map(_get_depth_priority, parts)))
    # A flat part says nothing about the depth of the others.
    source = max(parts, key=lambda part: (not part.flat, part.depth_mm or 0, part.holds_water))
    for name in DEPTH_FIELDS:
        setattr(pothole, name, getattr(source, name))
    volumes = [part.volume_litres for part in parts if part.volume_litres is not None]
    pothole.volume_litres = sum(volumes) if len(volumes) == len(parts) else None


def _aggregate_size(
    pothole: Pothole,
    passes: Sequence[list[Sighting]],
    reports: Sequence[EvidenceEntry],
    size_entries: Sequence[EvidenceEntry],
) -> Footprint | None:
    """Set the size from the best pass, or else the last report, corrected by `size_entries`."""
    best_pass = max(
        reversed(passes), key=lambda parts: not any(part.rough for part in parts), default=[]
    )
    best = pothole.best = max(best_pass, key=lambda part: part.area_m2, default=None)
    pothole.confidence = max((part.confidence for part in best_pass), default=1)
    pothole.paper_depth_mm = best.paper_depth_mm if best else None
    pothole.corrected_at = None
    parts = Footprint.from_pass(best_pass) if best else []
    for entry in size_entries if best else [*reports[-1:], *size_entries]:
        covered = [part for part in parts if part.sighting_ids.intersection(entry.sighting_ids)]
        if not covered and best and _is_superseded(entry, best):
            continue
        covered = covered or parts
        parts = [part for part in parts if part not in covered] + [_apply_size(entry, covered)]
        pothole.corrected_at = entry.at
    if not parts:
        return None
    footprint = combine_footprints(parts)
    for name, value in footprint.get_size_values().items():
        setattr(pothole, name, value)
    return footprint


def _is_superseded(size_entry: EvidenceEntry, sighting: Sighting) -> bool:
    grace_period = MEASUREMENT_VALIDITY if sighting.rough else timedelta(0)
    return sighting.observed_at > size_entry.at + grace_period


def _apply_size(entry: EvidenceEntry, parts: Sequence[Footprint]) -> Footprint:
    """Return the footprint of `parts` with the size in `entry`."""
    size_values = {name: entry.values[name] for name in ENTRY_SIZE_KEYS if name in entry.values}
    if not parts:
        return Footprint(**size_values)
    return replace(combine_footprints(parts), **size_values)


def _aggregate_side(
    pothole: Pothole, footprint: Footprint | None, location_source: Sighting | None
) -> None:
    """Set the side of the road from the same evidence as the distance from its center."""
    best = pothole.best
    if location_source is None or location_source.heading_deg is None:
        pothole.side = ""
        return
    if footprint and best and best.heading_deg is not None:
        heading_cosine = math.cos(math.radians(best.heading_deg - location_source.heading_deg))
        offset_m = math.copysign(1, heading_cosine) * footprint.offset_m
    else:
        offset_m = location_source.offset_m
        pothole.centre_offset_m = location_source.centre_offset_m
    pothole.side = "right" if offset_m > 0 else "left"


def compute_refresh(pothole_ids: Sequence[int], alpha: float) -> dict[Pothole, set[str]]:
    """Aggregate one batch of potholes in memory, and return each one's changed fields."""
    potholes = list(Pothole.objects.filter(pk__in=pothole_ids))
    reviewed_potholes = [pothole for pothole in potholes if pothole.reviewed]
    prefetch_related_objects(reviewed_potholes, "entries", "repairs")
    sightings_by_pothole = defaultdict(list)
    for sighting in Sighting.objects.filter(pothole__in=pothole_ids).defer(*UNUSED_SIGHTING_FIELDS):
        sightings_by_pothole[sighting.pothole_id].append(sighting)
    changed_fields = {}
    for pothole in potholes:
        old_values = {name: getattr(pothole, name) for name in FIELDS}
        aggregate_sightings(pothole, sightings_by_pothole[pothole.pk], alpha)
        if names := {name for name in FIELDS if getattr(pothole, name) != old_values[name]}:
            changed_fields[pothole] = names
    return changed_fields


def save_refresh(changed_fields: Mapping[Pothole, set[str]]) -> None:
    for pothole, names in changed_fields.items():
        if names - {"confidence", "opened_at"}:
            pothole.version += 1
        pothole.save(update_fields=[*names, "version"])
    if moved_ids := [
        pothole.pk for pothole, names in changed_fields.items() if names & {"latitude", "longitude"}
    ]:
        potholes_moved.send(Pothole, pothole_ids=moved_ids)


def refresh_potholes(pothole_ids: Iterable[int], alpha: float) -> None:
    """Aggregate and save the potholes in `pothole_ids` after their sightings have changed."""
    for batch in iter_batches(sorted(set(pothole_ids)), REFRESH_BATCH_SIZE):
        save_refresh(compute_refresh(batch, alpha))
