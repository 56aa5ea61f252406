"""Applying a crew entry to its pothole and its task. The caller holds the revision lock."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils.timezone import localdate

from webapp.core.exceptions import ConflictError
from webapp.crews.models import CrewEntry, EntryOutcome, Task, WorkSettings
from webapp.crews.orders import return_tasks
from webapp.potholes.models import ActionCode, Pothole, Repair, Sighting, Status
from webapp.potholes.review.audit import open_change_set
from webapp.potholes.review.corrections import add_at_location, correct_pothole
from webapp.potholes.review.reopening import reopen_if_changed
from webapp.potholes.review.transitions import transition_status

TRANSITIONS: dict[str, tuple[Status, ActionCode, str]] = {
    EntryOutcome.REPAIRED: (Status.REPAIRED, ActionCode.REPAIR, "Repaired"),
    EntryOutcome.MADE_SAFE: (Status.MADE_SAFE, ActionCode.MAKE_SAFE, "Made safe"),
    EntryOutcome.NOT_FOUND: (
        Status.CANDIDATE,
        ActionCode.REPORT_NOT_FOUND,
        "Not found by the crew",
    ),
    EntryOutcome.FOUND: (Status.CONFIRMED, ActionCode.CONFIRM, "Found by the crew"),
}
"""The target status, action code and action text of each outcome."""


def get_merge_target(pothole: Pothole) -> Pothole:
    while pothole.status == Status.HIDDEN and pothole.merged_into:
        pothole = pothole.merged_into
    return pothole


def get_other_open_tasks(entry: CrewEntry, pothole: Pothole) -> QuerySet[Task]:
    open_tasks = pothole.tasks.filter(outcome="")
    return open_tasks.exclude(pk=entry.task_id) if entry.task_id else open_tasks


def is_same_outcome(entry: CrewEntry, task: Task) -> bool:
    """Return whether `entry` only adds to the outcome that `task` already has."""
    return (
        entry.outcome == task.outcome
        and not task.is_withdrawn
        and entry.done_on in (None, localdate(task.done_at))
    )


def _corrects_repair(entry: CrewEntry, pothole: Pothole) -> bool:
    """Return whether `entry` replaces the outcome that closed `pothole`."""
    repair = entry.task and entry.task.repair
    return bool(repair and pothole.status == Status.REPAIRED and repair.at == pothole.repaired_at)


def keeps_status(entry: CrewEntry, pothole: Pothole) -> bool:
    """Return whether the status of `pothole` is further advanced than the outcome of `entry`."""
    if entry.task and is_same_outcome(entry, entry.task):
        return True
    if pothole.status == Status.REPAIRED:
        return not _corrects_repair(entry, pothole)
    if entry.outcome == EntryOutcome.FOUND:
        return pothole.status in (Status.ORDERED, Status.MADE_SAFE)
    return entry.outcome == EntryOutcome.MADE_SAFE and get_other_open_tasks(entry, pothole).exists()


def _build_comment(entry: CrewEntry) -> str:
    sentences = [
        f"{entry.order}, {entry.order.crew}.",
        entry.author_unknown and f"Entered by {entry.author_text}.",
        entry.decided_by and f"Accepted by {entry.decided_by}.",
        entry.note,
    ]
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str)).strip()


def _prepare_pothole(entry: CrewEntry, pothole: Pothole) -> None:
    """Undo what contradicts `entry`: another order's task, or the repair that it corrects."""
    for task in get_other_open_tasks(entry, pothole):
        return_tasks(task.order, Task.objects.filter(pk=task.pk), entry.decided_by)
    if _corrects_repair(entry, pothole):
        with open_change_set(
            ActionCode.CONFIRM, "Confirmed", entry.decided_by, "Repair withdrawn.", undoable=False
        ) as change_set:
            transition_status(change_set.load_pothole(pothole.pk), Status.CONFIRMED)


def _record_outcome(entry: CrewEntry, pothole_id: int, updates_status: bool) -> None:
    """Add the outcome of `entry` to the pothole's audit log and, for a repair, to its repairs."""
    status, action_code, action_text = TRANSITIONS[entry.outcome]
    with open_change_set(
        action_code, action_text, entry.author, _build_comment(entry), undoable=False
    ) as change_set:
        pothole = change_set.load_pothole(pothole_id)
        if updates_status:
            if pothole.status in (Status.CANDIDATE, Status.REJECTED):
                transition_status(pothole, Status.CONFIRMED)
            transition_status(pothole, status, entry.done_at)
    entry.batch = change_set.batch
    entry.repair = Repair.objects.filter(pothole=pothole, batch=change_set.batch).first()
    sightings = pothole.sightings.exclude(state=Sighting.State.REPLACED)
    if entry.repair and (later_sighting := sightings.filter(seen_at__gt=entry.done_at).first()):
        reopen_if_changed(pothole, later_sighting)


def _update_task(task: Task, entry: CrewEntry, is_new_outcome: bool) -> None:
    if is_new_outcome:
        task.outcome, task.repair = entry.outcome, entry.repair
        task.done_by, task.done_at = entry.author, entry.done_at
        task.follow_up_due = None
        if entry.outcome == EntryOutcome.MADE_SAFE:
            follow_up_days = WorkSettings.get_current().follow_up_days
            task.follow_up_due = localdate(entry.done_at) + timedelta(follow_up_days)
            # If a later order holds the pothole, closing that order leaves it made safe.
            get_other_open_tasks(entry, task.pothole).update(
                status_before=Status.MADE_SAFE, follows=task
            )
    task.tape_depth_mm = entry.tape_depth_mm or task.tape_depth_mm
    task.note = task.note or entry.note
    task.photo = task.photo.name or entry.photo.name
    task.save()


def _add_extra_pothole(entry: CrewEntry) -> Pothole:
    assert entry.sender is not None
    change_set = add_at_location(
        entry.sender,
        *(entry.latitude, entry.longitude, entry.length_m, entry.width_m),  # type: ignore[arg-type]
        note=entry.note,
        observed_at=entry.done_at,
    )
    [pothole] = change_set.potholes.values()
    return pothole


def apply_entry(entry: CrewEntry) -> None:
    """Apply `entry`, overriding anything that conflicts with it. The caller saves `entry`."""
    task = entry.task
    entry.pothole = pothole = get_merge_target(entry.pothole or _add_extra_pothole(entry))
    is_new_outcome = not (task and is_same_outcome(entry, task))
    has_new_depth = entry.tape_depth_mm not in (None, task and task.tape_depth_mm)
    if pothole.status == Status.HIDDEN and (is_new_outcome or has_new_depth):
        raise ConflictError(f"{pothole} is no longer listed, so this entry can only be dismissed.")
    updates_status = not keeps_status(entry, pothole)
    if updates_status:
        _prepare_pothole(entry, pothole)
    if has_new_depth:
        # A depth that is added later was still measured before the pothole was filled.
        measured_at = task.done_at if task and not is_new_outcome else entry.done_at
        correct_pothole(
            entry.author,
            pothole.pk,
            None,
            tape_depth_mm=entry.tape_depth_mm,
            measured_at=measured_at,
        )
    if is_new_outcome:
        _record_outcome(entry, pothole.pk, updates_status)
    if task:
        _update_task(task, entry, is_new_outcome)
