"""For each pothole of a history: what was known on the day, and what it turned out to be."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils import timezone

from inspection.formatting import UnitFormatter
from inspection.geometry.geodesy import Coordinates
from inspection.wgs84 import WGS84_GEOD
from webapp.accounts.models import User
from webapp.potholes.models import Picture, Pothole, RejectionReason, Status
from webapp.potholes.ranked.thumbnails import can_view_thumbnails
from webapp.roads.history_types import (
    EventKind,
    HistoryEvent,
    LocationHistory,
    format_day,
    format_distance,
)

STATUS_TEXTS: dict[str | None, str] = {
    None: "not yet seen or reported",
    Status.CANDIDATE: "a detection awaiting review",
    Status.CONFIRMED: "a confirmed pothole, not repaired",
    Status.ORDERED: "a confirmed pothole, on a work order",
    Status.MADE_SAFE: "made safe, awaiting a permanent repair",
    Status.REPAIRED: "repaired",
    Status.REJECTED: "rejected as not a pothole",
    Status.HIDDEN: "no longer listed under this number",
}


@dataclass(frozen=True, kw_only=True)
class RecordedPothole:
    number: int
    street: str
    coordinates: Coordinates | None
    is_stored: bool
    """False if it was deleted with its survey."""
    known_text: str
    outcome_text: str
    details: dict[str, str]
    thumbnail: Picture | None

    @property
    def title(self) -> str:
        return ", ".join(filter(None, [f"No. {self.number}", self.street]))


def _describe_known_state(history: LocationHistory, number: int, events: list[HistoryEvent]) -> str:
    status = history.prior_statuses.get(number)
    entry_times = [
        event.entered_at
        for event in events
        if event.entered_at and timezone.localdate(event.at) < history.day
    ]
    is_unprocessed = entry_times and timezone.localdate(min(entry_times)) >= history.day
    if status == Status.CANDIDATE and is_unprocessed:
        return f"filmed, but not detected until processing on {format_day(min(entry_times))}"
    if status and history.is_delisted(number):
        return "an unreviewed detection, which may or may not have been listed then"
    return STATUS_TEXTS[status]


def _describe_closing(event: HistoryEvent) -> str:
    text = STATUS_TEXTS[event.status]
    if event.status == Status.REJECTED and event.rejection_reason != RejectionReason.OTHER:
        text = f"not a pothole: rejected as a {event.rejection_reason}"
    return f"{text} on {format_day(event.at)}"


def _describe_outcome(
    history: LocationHistory, number: int, events_by_number: dict[int, list[HistoryEvent]]
) -> str:
    """Describe the first repair or rejection from the day on, and the present status."""
    events = events_by_number[number]
    if (pothole := history.potholes.get(number)) is None:
        return f"never reviewed, and deleted with its survey on {format_day(events[-1].at)}"
    if history.is_delisted(number):
        return "never reviewed, and no longer listed after a change of settings or a deletion"
    closings = [event for event in events if event.status in (Status.REPAIRED, Status.REJECTED)]
    later_closings = [event for event in closings if timezone.localdate(event.at) >= history.day]
    texts = [_describe_closing(event) for event in later_closings[:1]]
    if pothole.merged_into_id in history.potholes:
        target_outcome = _describe_outcome(history, pothole.merged_into_id, events_by_number)
        texts.append(f"the same as No. {pothole.merged_into_id} ({target_outcome})")
    elif closings and closings[-1].status == pothole.status:
        texts.append(_describe_closing(closings[-1]))
    else:
        is_unchanged = pothole.status == history.prior_statuses.get(number) and not texts
        prefix = "still " if is_unchanged else "now "
        texts.append(prefix + STATUS_TEXTS[pothole.status])
    return "; ".join(dict.fromkeys(texts))


def _select_sighting(history: LocationHistory, events: list[HistoryEvent]) -> HistoryEvent | None:
    """Return the last sighting up to the day, or else the first one after it."""
    sightings = [event for event in events if event.kind == EventKind.SIGHTING]
    earlier = [event for event in sightings if timezone.localdate(event.at) <= history.day]
    return next(iter(earlier[-1:] or sightings), None)


def _describe_measurements(
    pothole: Pothole | None, sighting: HistoryEvent | None, units: UnitFormatter
) -> dict[str, str]:
    details = {f"Seen on {format_day(sighting.at)}": sighting.detail} if sighting else {}
    if pothole and pothole.tape_depth_mm and pothole.taped_at:
        depth_text = units.format_depth(pothole.tape_depth_mm, pothole.tape_depth_mm, "tape")
        details[f"Measured on {format_day(pothole.taped_at)}"] = f"Depth {depth_text}"
    return details


def _capitalize(text: str) -> str:
    return text[:1].upper() + text[1:]


def list_recorded_potholes(
    history: LocationHistory, user: User | None, units: UnitFormatter
) -> list[RecordedPothole]:
    """List the potholes of `history`, with the thumbnails that `user` may view."""
    events_by_number: dict[int, list[HistoryEvent]] = defaultdict(list)
    for event in history.events:
        if event.pothole:
            events_by_number[event.pothole].append(event)
    deleted_sightings = {row.pothole_number: row for row in history.deleted_sightings}
    recorded_potholes = []
    for number, events in sorted(events_by_number.items()):
        pothole = history.potholes.get(number)
        source = pothole or deleted_sightings[number]
        sighting = _select_sighting(history, events)
        known_text = _describe_known_state(history, number, events)
        outcome_text = _describe_outcome(history, number, events_by_number)
        details = {
            "When the day began": _capitalize(known_text),
            "Outcome": _capitalize(outcome_text),
            **_describe_measurements(pothole, sighting, units),
        }
        coordinates = thumbnail = None
        if source.latitude is not None and source.longitude is not None:
            coordinates = Coordinates(latitude=source.latitude, longitude=source.longitude)
            distance_m = WGS84_GEOD.inv(*coordinates.to_lon_lat(), *history.center.to_lon_lat())[2]
            details["From the place"] = format_distance(distance_m, units)
        if user and sighting and can_view_thumbnails(user, pothole):
            thumbnail = Picture.objects.filter(sighting=sighting.sighting_id).first()
        recorded_potholes.append(
            RecordedPothole(
                number=number,
                street=source.street,
                coordinates=coordinates,
                is_stored=pothole is not None,
                known_text=known_text,
                outcome_text=outcome_text,
                details=details,
                thumbnail=thumbnail,
            )
        )
    return recorded_potholes
