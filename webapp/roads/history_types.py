"""The history of a location and its events."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from typing import ClassVar

from django.utils import timezone

from inspection.formatting import UnitFormatter
from inspection.geometry.geodesy import Coordinates
from inspection.roads.vehicle_passes import VehiclePass
from webapp.potholes.models import OPEN_STATUSES, Pothole, Status
from webapp.roads.models import DeletedSighting


def format_day(day: date | datetime) -> str:
    return f"{timezone.localdate(day) if isinstance(day, datetime) else day:%d %B %Y}"


def format_distance(distance_m: float, units: UnitFormatter) -> str:
    return f"{distance_m * units.get_conversion_factor('m'):.0f} {units.get_unit_name('m')}"


class EventKind(StrEnum):
    PASS = "pass"
    SIGHTING = "sighting"
    DECISION = "decision"
    REPAIR = "repair"


@dataclass(frozen=True, kw_only=True)
class HistoryEvent:
    at: datetime
    kind: EventKind
    title: str
    street: str = ""
    detail: str = ""
    finding: str = ""
    """What a pass detected, or a tape measured."""
    source: str = ""
    """Name of the user or the survey."""
    pothole: int | None = None
    survey: int | None = None

    vehicle_pass: VehiclePass | None = None
    """The geometry of a pass, unless it is withdrawn or superseded."""
    usable: bool | None = None
    """For a pass, whether it counts as a survey of this location."""
    withdrawable_drive_id: int | None = None

    sighting_id: int | None = None
    entered_at: datetime | None = None
    """For a sighting, when its footage was processed."""

    status: str = ""
    """The pothole's new status, if this event changed it."""
    rejection_reason: str = ""
    change_id: int = 0
    """Primary key of the change, which gives the order of entry."""

    @property
    def heading(self) -> str:
        return " · ".join(filter(None, [self.street, self.title]))

    @property
    def description(self) -> str:
        return ". ".join(filter(None, [self.detail.removesuffix("."), self.finding]))


@dataclass(frozen=True, kw_only=True)
class LocationHistory:
    METHOD_NOTE: ClassVar[str] = (
        "Surveys are filmed from a vehicle and searched automatically, on the side of the road "
        "that was driven. A detector can miss a pothole, and GPS positions can be some metres out. "
        "A depth is an estimate unless it says “by tape”. Simulated surveys are never listed."
    )

    center: Coordinates
    day: date
    radius_m: float
    since: date | None
    until: date | None
    street: str
    street_distance_m: float
    events: list[HistoryEvent]
    """All events in chronological order, also those outside `since` and `until`."""
    potholes: dict[int, Pothole]
    deleted_sightings: list[DeletedSighting]

    @cached_property
    def listed_events(self) -> list[HistoryEvent]:
        since, until = self.since or date.min, self.until or date.max
        return [event for event in self.events if since <= timezone.localdate(event.at) <= until]

    @cached_property
    def prior_events(self) -> list[HistoryEvent]:
        return [event for event in self.events if timezone.localdate(event.at) < self.day]

    def group_by_period(self) -> list[tuple[str, list[HistoryEvent]]]:
        def get_period(event: HistoryEvent) -> str:
            day = timezone.localdate(event.at)
            return "Before" if day < self.day else "On" if day == self.day else "After"

        return [(name, list(events)) for name, events in groupby(self.listed_events, get_period)]

    @property
    def last_surveyed(self) -> datetime | None:
        """The time of the last usable pass before `day`."""
        return max((event.at for event in self.prior_events if event.usable), default=None)

    @cached_property
    def prior_statuses(self) -> dict[int, str]:
        """The status of each pothole that had been seen or reported when the day began."""
        # Sort by order of entry, since a repair can be dated before the decisions that led to it.
        events = sorted(self.prior_events, key=lambda event: event.change_id)
        return {
            event.pothole: event.status or Status.CANDIDATE
            for event in events
            if event.pothole and (event.status or event.kind == EventKind.SIGHTING)
        }

    def is_delisted(self, pothole_id: int) -> bool:
        """Return whether rescoring or reprocessing hid the pothole, which is never dated."""
        pothole = self.potholes.get(pothole_id)
        return pothole is not None and pothole.status == Status.HIDDEN and not pothole.reviewed

    @property
    def open_pothole_ids(self) -> list[int]:
        """The potholes that had been seen or reported, and not closed, when the day began."""
        return sorted(
            pothole_id
            for pothole_id, status in self.prior_statuses.items()
            if status in OPEN_STATUSES and not self.is_delisted(pothole_id)
        )
