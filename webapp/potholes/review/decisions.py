"""Review decisions. `versions` maps each pothole id to the version that the reviewer loaded."""

from collections.abc import Mapping
from datetime import date, datetime, time

from django.utils import timezone

from inspection.errors import InputError
from webapp.accounts.models import User
from webapp.core.exceptions import ConflictError
from webapp.potholes.models import (
    PERSISTENT_REASONS,
    Pothole,
    Status,
)
from webapp.potholes.review.audit import ChangeSet, open_change_set
from webapp.potholes.review.reopening import revert_reopening
from webapp.potholes.review.transitions import ACTION_CODES, get_action_text, transition_status

DECISION_STATUSES = (Status.CONFIRMED, Status.REJECTED, Status.REPAIRED, Status.CANDIDATE)


def load_listed_pothole(change_set: ChangeSet, pk: int, version: int | None) -> Pothole:
    pothole = change_set.load_pothole(pk, version)
    if pothole.status == Status.HIDDEN:
        raise ConflictError(f"{pothole} is no longer on the list.")
    return pothole


def check_not_ordered(pothole: Pothole) -> None:
    if pothole.status == Status.ORDERED:
        raise InputError(f"{pothole} is on a work order: record the outcome there, or cancel it.")


def compute_day_end(day: date) -> datetime:
    """Return the time of backdated work: late enough that no footage of `day` reopens a repair."""
    return timezone.make_aware(datetime.combine(day, time(23, 59, 59)))


def _compute_repair_time(pothole: Pothole, repaired_on: date | None) -> datetime:
    now = timezone.now()
    if repaired_on is None or repaired_on == timezone.localdate():
        return now
    if repaired_on > timezone.localdate():
        raise InputError("A repair can't be recorded for a day that has not come.")
    if repaired_on < (last_seen_on := pothole.last_seen or pothole.first_found):
        raise InputError(f"{pothole} was still there on {last_seen_on}, after that repair.")
    return compute_day_end(repaired_on)


def apply_decision(
    user: User,
    versions: Mapping[int, int],
    status: str,
    reason: str = "",
    comment: str = "",
    repaired_on: date | None = None,
) -> ChangeSet:
    if (status == Status.REJECTED) != bool(reason):
        raise InputError("A rejection needs a reason, and nothing else takes one.")
    action = f"Rejected as {reason}" if reason else get_action_text(status)
    with open_change_set(ACTION_CODES[status], action, user, comment) as change_set:
        for pk, version in versions.items():
            pothole = load_listed_pothole(change_set, pk, version)
            if status == Status.CONFIRMED and pothole.status in (Status.ORDERED, Status.MADE_SAFE):
                continue  # These statuses already imply confirmation.
            check_not_ordered(pothole)
            if reason and reason not in PERSISTENT_REASONS:
                pothole = revert_reopening(change_set, pothole) or pothole
            repaired_at = (
                _compute_repair_time(pothole, repaired_on) if status == Status.REPAIRED else None
            )
            transition_status(pothole, status, repaired_at)
            pothole.reason = reason
            if status != Status.REPAIRED or pothole.judged_id is None:
                pothole.judged_id = pothole.best_id
    return change_set
