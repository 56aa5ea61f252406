"""The statements that open the record of a location."""

from django.utils import timezone

from inspection.formatting import UnitFormatter
from inspection.roads.vehicle_passes import MAX_ON_ROAD_DISTANCE_M
from webapp.potholes.models import Status
from webapp.roads.history_potholes import RecordedPothole
from webapp.roads.history_types import LocationHistory, format_day, format_distance


def _describe_location(history: LocationHistory, units: UnitFormatter) -> str:
    location = f"{history.center.latitude:.6f}, {history.center.longitude:.6f}"
    if not history.street:
        return location
    if history.street_distance_m > MAX_ON_ROAD_DISTANCE_M:
        distance = format_distance(history.street_distance_m, units)
        return f"{distance} from {history.street} ({location})"
    return f"{history.street} ({location})"


def _describe_last_survey(history: LocationHistory) -> str:
    passes = [event for event in history.prior_events if event.usable]
    if not passes:
        return f"No survey of {history.street or 'the road'} at this place is on record."
    last_pass = passes[-1]
    days = (history.day - timezone.localdate(last_pass.at)).days
    text = f"{format_day(last_pass.at)}, {days} day{'s' * (days != 1)} earlier. {last_pass.finding}"
    return f"{last_pass.street}, {text}" if last_pass.street else text


def _describe_period(history: LocationHistory) -> str:
    bounds = {"from": history.since, "to": history.until}
    period = " ".join(f"{word} {format_day(day)}" for word, day in bounds.items() if day)
    omitted_count = len(history.events) - len(history.listed_events)
    return f"Those {period}. Not listed: {omitted_count}." if period else "All"


def build_summary(
    history: LocationHistory, potholes: list[RecordedPothole], units: UnitFormatter
) -> dict[str, str]:
    """Summarize all of `history`, also the events outside its listed period."""
    open_ids = history.open_pothole_ids
    confirmed_texts, unreviewed_texts = [], []
    for pothole in (pothole for pothole in potholes if pothole.number in open_ids):
        text = f"{pothole.title}: {pothole.known_text}. Outcome: {pothole.outcome_text}."
        if history.prior_statuses[pothole.number] == Status.CANDIDATE:
            unreviewed_texts.append(text)
        else:
            confirmed_texts.append(text)
    return {
        "Place": _describe_location(history, units),
        "Within": format_distance(history.radius_m, units),
        "Day of the damage": format_day(history.day),
        "Last surveyed before it": _describe_last_survey(history),
        "Confirmed potholes open as it began": "\n".join(confirmed_texts) or "None",
        "Detections not yet reviewed then": "\n".join(unreviewed_texts) or "None",
        "Entries listed": _describe_period(history),
    }
