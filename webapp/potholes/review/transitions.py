"""The state machine of a pothole's status."""

from datetime import datetime
from typing import Any

from django.utils import timezone

from inspection.errors import InputError
from webapp.potholes.models import LISTED_STATUSES, OPEN_STATUSES, ActionCode, Pothole, Status

ALLOWED_SOURCE_STATUSES = {
    Status.CANDIDATE: LISTED_STATUSES,
    Status.CONFIRMED: LISTED_STATUSES,
    Status.ORDERED: (Status.CONFIRMED, Status.MADE_SAFE),
    Status.MADE_SAFE: (Status.CONFIRMED, Status.ORDERED, Status.MADE_SAFE),
    Status.REPAIRED: OPEN_STATUSES,
    Status.REJECTED: (Status.CANDIDATE, Status.CONFIRMED, Status.MADE_SAFE, Status.REJECTED),
}
ACTION_CODES: dict[Any, ActionCode] = {
    Status.CANDIDATE: ActionCode.RETURN_TO_REVIEW,
    Status.CONFIRMED: ActionCode.CONFIRM,
    Status.ORDERED: ActionCode.ORDER,
    Status.MADE_SAFE: ActionCode.MAKE_SAFE,
    Status.REPAIRED: ActionCode.REPAIR,
    Status.REJECTED: ActionCode.REJECT,
}
"""The code of a transition, by its target status."""


def get_action_text(status: str) -> str:
    return "Returned to review" if status == Status.CANDIDATE else str(Status(status).label)


def transition_status(pothole: Pothole, status: str, repaired_at: datetime | None = None) -> None:
    """Set the status of `pothole`, which must belong to an open change set."""
    if pothole.status not in ALLOWED_SOURCE_STATUSES[Status(status)]:
        current_label = pothole.get_status_display().lower()
        target_label = Status(status).label.lower()
        raise InputError(f"{pothole} is {current_label}, so it can't be marked as {target_label}.")
    if status == Status.REPAIRED:
        pothole.repaired_at = repaired_at or timezone.now()
    elif pothole.status == Status.REPAIRED:  # The repair was recorded by mistake.
        pothole.repaired_at = None
    pothole.status, pothole.reason = status, ""
