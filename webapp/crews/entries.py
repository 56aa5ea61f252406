"""Receiving crew entries: each is stored, and then applied or left for the office to decide."""

import hashlib
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils import timezone
from django.utils.timezone import localdate

from inspection.errors import InputError
from webapp.accounts.models import User
from webapp.core.exceptions import ConflictError
from webapp.crews import outcomes
from webapp.crews.backlog import ORDERABLE_STATUSES
from webapp.crews.models import CrewEntry, Outcome, Plan, Task, WorkOrder
from webapp.crews.photos import store_photo
from webapp.potholes.ingest.location_checks import find_nearby_potholes
from webapp.potholes.models import OPEN_STATUSES, Pothole, Status
from webapp.potholes.review.decisions import compute_day_end
from webapp.potholes.revisions import lock_revision
from webapp.ranking.selectors import get_active_units


def _compute_done_time(plan: Plan, done_at: datetime | None, done_on: date | None) -> datetime:
    """Return the time of the work. The phone's clock may be wrong, so `done_at` is clamped."""
    now = timezone.now()
    done_at = min(now, max(done_at or now, plan.issued_at or now))
    if done_on is None or done_on == localdate(done_at):
        return done_at
    first_day = plan.first_work_day
    if not first_day <= done_on <= localdate(now):
        raise InputError(f"The date done is {done_on}; it must be from {first_day} to today.")
    return min(now, compute_day_end(done_on))


def _find_possible_duplicates(entry: CrewEntry) -> list[Pothole]:
    """Return the potholes near an extra one that its sender may not have known about.

    Those are open ones outside the order, and the extra ones that a crewmate has recorded.
    """
    extras = entry.order.entries.filter(task=None, pothole__isnull=False)
    known_ids = {
        *entry.order.tasks.values_list("pothole", flat=True),
        *extras.filter(sender=entry.sender).values_list("pothole", flat=True),
    }
    extra_ids = set(extras.values_list("pothole", flat=True))
    location = Pothole(latitude=entry.latitude, longitude=entry.longitude)
    repaired = find_nearby_potholes(location, [Status.REPAIRED], known_ids)
    return [
        *(pothole for pothole in repaired if pothole.pk in extra_ids),
        *find_nearby_potholes(location, OPEN_STATUSES, known_ids),
    ]


def _describe_task_conflict(entry: CrewEntry, task: Task, apply_if_late: bool) -> str:
    """Return why `entry` cannot be applied to `task` without a decision, or "" if it can."""
    status = task.pothole.status
    status_text = task.pothole.get_status_display().lower()
    if not task.outcome:
        return "" if status == Status.ORDERED else f"The pothole is now {status_text}."
    if task.outcome == Outcome.RETURNED:
        if status not in ORDERABLE_STATUSES:
            return f"The order was closed, and the pothole is now {status_text}."
        return "" if apply_if_late else "It arrived after the order was closed."
    if task.is_withdrawn:
        return "The office had withdrawn this repair."
    recorded_text = (
        f"{task.done_by or 'The crew'} already recorded this as {task.outcome_text.lower()}"
    )
    if not outcomes.is_same_outcome(entry, task):
        return f"{recorded_text}, on {localdate(task.done_at)}."
    if entry.tape_depth_mm and task.tape_depth_mm not in (None, entry.tape_depth_mm):
        depth_text = get_active_units().format_quantity(task.tape_depth_mm, "mm")
        return f"{recorded_text}, {depth_text} deep."
    if entry.tape_depth_mm and not task.tape_depth_mm and status == Status.HIDDEN:
        return "The pothole is no longer listed."
    return ""


def _describe_conflict(entry: CrewEntry, sender: User, apply_if_late: bool) -> str:
    if not WorkOrder.objects.filter_visible_to(sender).filter(pk=entry.order_id).exists():
        return f"{sender} is not in the crew of this order."
    if entry.task:
        return _describe_task_conflict(entry, entry.task, apply_if_late or sender.can_review)
    return "It may be a known pothole." if _find_possible_duplicates(entry) else ""


def submit_entry(
    sender: User,
    order: WorkOrder,
    task: Task | None,
    *,
    key: str = "",
    photo: UploadedFile | None = None,
    done_at: datetime | None = None,
    apply_if_late: bool = False,
    **fields: Any,
) -> CrewEntry:
    """Store an entry with `fields`, and apply it unless it is late or conflicts.

    A repeated `key` returns the stored entry. By default the key is a digest of the content.
    With `apply_if_late`, an entry for a closed order is applied if the pothole is still waiting.
    """
    entry = CrewEntry(sender=sender, order=order, **fields)
    if entry.outcome == Outcome.NOT_FOUND and entry.tape_depth_mm:
        raise InputError("A pothole that was not found can't have a depth. Clear one or the other.")
    photo_bytes = photo.read() if photo else b""
    content = repr((task and task.pk, sorted(fields.items()))).encode() + photo_bytes
    entry.key = key or hashlib.sha256(content).hexdigest()
    stored_entries = CrewEntry.objects.filter(sender=sender, key=entry.key)
    if stored_entry := stored_entries.first():
        return stored_entry
    entry.done_at = _compute_done_time(order.plan, done_at, entry.done_on)
    entry.photo = photo_key = store_photo(photo_bytes) if photo else ""
    try:
        with transaction.atomic(), lock_revision():
            if stored_entry := stored_entries.first():  # A concurrent retry stored it.
                return stored_entry
            if task:
                entry.task = Task.objects.get(pk=task.pk)
                entry.pothole_id = task.pothole_id
            entry.conflict = _describe_conflict(entry, sender, apply_if_late)
            if entry.conflict:
                entry.state = CrewEntry.State.PENDING
            else:
                outcomes.apply_entry(entry)
            entry.save()
    finally:
        if photo_key and not stored_entries.filter(photo=photo_key).exists():
            default_storage.delete(photo_key)
    return entry


@dataclass(frozen=True)
class DecisionPreview:
    """A pending entry, and the current state that accepting it would change."""

    entry: CrewEntry
    pothole: Pothole | None
    """None for an extra pothole."""
    displaced_task: Task | None
    keeps_status: bool
    possible_duplicates: list[Pothole]


def build_decision_preview(entry: CrewEntry) -> DecisionPreview:
    pothole = entry.pothole and outcomes.get_merge_target(entry.pothole)
    keeps_status = bool(pothole and outcomes.keeps_status(entry, pothole))
    return DecisionPreview(
        entry=entry,
        pothole=pothole,
        displaced_task=(
            outcomes.get_other_open_tasks(entry, pothole).first()
            if pothole and not keeps_status
            else None
        ),
        keeps_status=keeps_status,
        possible_duplicates=[] if pothole else _find_possible_duplicates(entry),
    )


def decide_entry(
    entry: CrewEntry, user: User, is_accepted: bool, pothole_id: int | None = None
) -> None:
    """Apply or dismiss the pending `entry`. `pothole_id` identifies an extra pothole as known."""
    with transaction.atomic(), lock_revision():
        entry.refresh_from_db()
        if entry.state != CrewEntry.State.PENDING:
            state_text = "accepted" if entry.state == CrewEntry.State.APPLIED else "dismissed"
            raise ConflictError(f"{entry.decided_by or 'Roadmend'} has {state_text} this entry.")
        entry.decided_by, entry.decided_at = user, timezone.now()
        entry.state = CrewEntry.State.APPLIED if is_accepted else CrewEntry.State.DISMISSED
        if is_accepted:
            if pothole_id and entry.task is None:
                entry.pothole = Pothole.objects.filter(pk=pothole_id).first()
                if entry.pothole is None:
                    raise InputError(f"There is no pothole {pothole_id}.")
            outcomes.apply_entry(entry)
        entry.save()
