"""The passes of survey vehicles by a location, as history events."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby
from operator import attrgetter

from django.db.models import F

from inspection.capture.frame_types import FrameQuality
from inspection.formatting import UnitFormatter
from inspection.geometry.geodesy import Coordinates
from inspection.geometry.road_roi import MAX_HALF_WIDTH_M
from inspection.roads.vehicle_passes import MAX_ON_ROAD_DISTANCE_M, VehiclePass, find_vehicle_passes
from webapp.potholes.templatetags.office import format_compass_point
from webapp.roads.geojson import to_local_datetime
from webapp.roads.history_search import select_nearby_traces
from webapp.roads.history_types import EventKind, HistoryEvent, format_day, format_distance
from webapp.roads.models import Drive
from webapp.roads.selectors import get_map_data
from webapp.roads.traces import load_surveyed_sections

MAX_SIGHTING_DELAY = timedelta(minutes=5)
"""Maximum time between a pass and a sighting that is known to be its own only by its time."""


def _iter_passes(
    center: Coordinates, radius_m: float
) -> Iterator[tuple[Drive, datetime | None, VehiclePass]]:
    """Yield each pass with its drive and the time when it was superseded, if it was.

    Of a survey that was processed again, only the latest run that passed `center` is yielded.
    """
    network = get_map_data().network
    traces = (
        select_nearby_traces(center, max(radius_m, MAX_ON_ROAD_DISTANCE_M))
        .select_related("drive__survey")
        .defer("laid", "drive__survey__track", "drive__survey__unusable")
        .order_by("drive", F("superseded_at").desc(nulls_first=True), "segment_index")
    )
    for drive, drive_traces in groupby(traces, attrgetter("drive")):
        for superseded_at, run_traces in groupby(drive_traces, attrgetter("superseded_at")):
            sections = [part for trace in run_traces for part in load_surveyed_sections(trace)]
            if passes := find_vehicle_passes(sections, center, radius_m, network):
                yield from ((drive, superseded_at, vehicle_pass) for vehicle_pass in passes)
                break


def _build_pass_event(
    drive: Drive, superseded_at: datetime | None, vehicle_pass: VehiclePass, units: UnitFormatter
) -> HistoryEvent:
    detail = f"Going {format_compass_point(vehicle_pass.heading_deg)}"
    if vehicle_pass.distance_m > MAX_HALF_WIDTH_M or not vehicle_pass.covers_location:
        detail += f", {format_distance(vehicle_pass.distance_m, units)} from the place"
    event = HistoryEvent(
        at=to_local_datetime(vehicle_pass.time),
        kind=EventKind.PASS,
        title="Surveyed",
        street=vehicle_pass.street,
        detail=detail,
        source=str(drive),
        survey=drive.survey_id,
        usable=False,
    )
    if drive.withdrawn_at:
        withdrawal = f"Withdrawn by {drive.withdrawn_by} on {format_day(drive.withdrawn_at)}"
        finding = f"{withdrawal}: {drive.withdrawal_reason}"
        return replace(event, title="Pass withdrawn", finding=finding)
    if superseded_at:
        finding = f"Processing again on {format_day(superseded_at)} put this drive elsewhere."
        return replace(event, title="Pass superseded", finding=finding)
    event = replace(event, vehicle_pass=vehicle_pass, withdrawable_drive_id=drive.pk)
    if vehicle_pass.quality != FrameQuality.USABLE:
        return replace(event, title=f"Driven, but not surveyed: {vehicle_pass.quality}")
    if not vehicle_pass.covers_location:
        return replace(event, title="Surveyed nearby, but not at this place")
    return replace(event, usable=True)


def _describe_finding(
    vehicle_pass: VehiclePass, pothole_ids: set[int], units: UnitFormatter
) -> str:
    side = f"the {format_compass_point(vehicle_pass.heading_deg)}bound side"
    if pothole_ids:
        numbers = ", ".join(f"No. {pothole_id}" for pothole_id in sorted(pothole_ids))
        finding = f"Seen from {side}: {numbers}."
    else:
        finding = f"No pothole was detected on {side}."
    if vehicle_pass.distance_m > MAX_HALF_WIDTH_M:
        finding += (
            f" The search reaches at most {format_distance(MAX_HALF_WIDTH_M, units)} from the "
            "vehicle’s path, so it may not have included the place itself."
        )
    return finding


def list_pass_events(
    center: Coordinates, radius_m: float, sightings: Sequence[HistoryEvent], units: UnitFormatter
) -> list[HistoryEvent]:
    """List the passes near `center`. Each usable one names those of `sightings` that it made."""
    events = [_build_pass_event(*values, units) for values in _iter_passes(center, radius_m)]
    pothole_ids: list[set[int]] = [set() for _ in events]
    for sighting in sightings:
        # The sightings of a deleted survey have no survey id.
        delays = [
            (abs(event.at - sighting.at), index)
            for index, event in enumerate(events)
            if event.survey == sighting.survey
        ]
        min_delay = min(delays)[0] if delays else timedelta.max
        if sighting.pothole and (sighting.survey or min_delay <= MAX_SIGHTING_DELAY):
            # Footage that was deleted and uploaded again gives two passes with the same time.
            for index in (index for delay, index in delays if delay == min_delay):
                pothole_ids[index].add(sighting.pothole)
    return [
        replace(event, finding=_describe_finding(event.vehicle_pass, ids, units))
        if event.usable and event.vehicle_pass
        else event
        for event, ids in zip(events, pothole_ids, strict=True)
    ]
