"""Conflict detection, audit logging and undo for changes to potholes."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Field
from django.utils import timezone
from django.utils.timezone import localtime

from webapp.accounts.models import User
from webapp.core.exceptions import ConflictError
from webapp.potholes.aggregation import aggregate_sightings
from webapp.potholes.evidence import Records
from webapp.potholes.models import (
    SIZE_FIELDS,
    ActionCode,
    Change,
    EvidenceEntry,
    Pothole,
    Sighting,
    Status,
)
from webapp.potholes.review.depth_calibration import update_depth_corrections
from webapp.potholes.review.records import (
    RecordIds,
    build_subject,
    get_record_ids,
    restore_records,
    withdraw_added_records,
)
from webapp.potholes.review.repairs import record_repair, withdraw_latest_repairs
from webapp.potholes.revisions import lock_revision
from webapp.potholes.signals import potholes_moved
from webapp.ranking.selectors import get_active_ensemble_config

MAX_BATCH_SIZE = 500
AUDITED_FIELDS = (
    *("status", "reason", "note", "merged_into_id", "judged_id", "repaired_at", "found_again"),
    *("reported_on", "latitude", "longitude", "pinned", *SIZE_FIELDS, "corrected_at"),
    *("outlined_id", "outline", "tape_depth_mm", "taped_at", "tape_check", "reviewed"),
    "severity_override",
)


def _get_sighting_ids(pothole: Pothole) -> list[int]:
    return list(pothole.sightings.values_list("pk", flat=True))


class ChangeSet:
    """The potholes that one action modifies.

    `save` writes every pothole that `load_pothole` or `add_pothole` returned.
    """

    def __init__(
        self, action_code: ActionCode, action: str, user: User | None, comment: str, undoable: bool
    ) -> None:
        self.action = action
        self.user = user
        self.comment = comment
        self.undoable = undoable
        self.action_code = action_code
        self.batch = uuid.uuid4()
        self.is_undoing = False
        self.potholes: dict[int, Pothole] = {}
        self._before: dict[int, dict[str, Any]] = {}
        self._records_before: dict[int, RecordIds] = {}

    def load_pothole(self, pk: int, version: int | None = None) -> Pothole:
        """Load pothole `pk`; raise ConflictError if it is missing or not at `version`."""
        if pk not in self.potholes:
            pothole = Pothole.objects.filter(pk=pk).first()
            if pothole is None:
                raise ConflictError(f"There is no pothole {pk}; its survey may have been deleted.")
            if version is not None and version != pothole.version:
                raise ConflictError(
                    f"{pothole} changed while you had it open: {_describe_last_change(pothole)}."
                )
            self._record_initial_state(pothole)
        return self.potholes[pk]

    def add_pothole(self, pothole: Pothole) -> Pothole:
        """Save a new `pothole`. Undo hides it instead of deleting it, to keep its audit log."""
        status = pothole.status
        pothole.status = Status.HIDDEN
        pothole.reviewed = True
        pothole.save()
        self._record_initial_state(pothole)
        self._before[pothole.pk] |= {"latitude": None, "longitude": None}
        pothole.status = status
        return pothole

    def _record_initial_state(self, pothole: Pothole) -> None:
        self.potholes[pothole.pk] = pothole
        self._before[pothole.pk] = {name: getattr(pothole, name) for name in AUDITED_FIELDS}
        self._before[pothole.pk]["sightings"] = _get_sighting_ids(pothole)
        self._records_before[pothole.pk] = get_record_ids(Records.load(pothole))

    def add_entry(
        self,
        pothole: Pothole,
        kind: Any,
        values: dict[str, Any],
        at: datetime | None = None,
        **fields: Any,
    ) -> None:
        """Record `values` about `pothole` at time `at`, replacing earlier entries of `kind`."""
        at = at or timezone.now()
        earlier_entries = Records.load(pothole).get_entries(kind)
        replaced_ids = [entry.pk for entry in earlier_entries if entry.at <= at]
        fields = build_subject(pothole, at) | {"replaced_ids": replaced_ids} | fields
        self.save_entry(EvidenceEntry(kind=kind, values=values, **fields))

    def save_entry(self, entry: EvidenceEntry) -> None:
        entry.user, entry.batch = self.user, self.batch
        entry.save()

    def save(self) -> None:
        alpha = get_active_ensemble_config().alpha
        changes = [self._save_pothole(pothole, alpha) for pothole in self.potholes.values()]
        Change.objects.bulk_create(changes)
        if any("tape_check" in change.after for change in changes):
            update_depth_corrections()
        if moved_ids := [
            change.pothole_id
            for change in changes
            if {"latitude", "longitude"} & change.after.keys()
        ]:
            potholes_moved.send(Pothole, pothole_ids=moved_ids)

    def _update_repairs(self, pothole: Pothole) -> None:
        """Record or withdraw the repair that `transition_status` applied to `pothole`."""
        before = self._before[pothole.pk]
        if self.action_code == ActionCode.REPAIR and pothole.status == Status.REPAIRED:
            if before["status"] != Status.REPAIRED:
                record_repair(pothole, before["status"], self.user, self.batch)
        elif before["status"] == Status.REPAIRED and pothole.repaired_at is None:
            withdraw_latest_repairs(pothole)

    def _save_pothole(self, pothole: Pothole, alpha: float) -> Change:
        sightings = list(pothole.sightings.all())
        if not self.is_undoing:
            pothole.reviewed = True
            self._update_repairs(pothole)
        if sightings and pothole.judged_id not in (None, *(sighting.pk for sighting in sightings)):
            pothole.judged = sightings[-1]  # The judged one has since moved to another pothole.
        pothole.version += 1
        records = Records.load(pothole)
        aggregate_sightings(pothole, sightings, alpha, records)
        pothole.save()
        before = self._before[pothole.pk]
        after = {name: getattr(pothole, name) for name in AUDITED_FIELDS}
        after["sightings"] = [sighting.pk for sighting in sightings]
        changed_fields = [name for name in after if after[name] != before[name]]
        records_before, records_after = self._records_before[pothole.pk], get_record_ids(records)
        if records_before == records_after:
            records_before = records_after = {}
        return Change(
            pothole=pothole,
            batch=self.batch,
            action=self.action,
            action_code=self.action_code,
            user=self.user,
            before={name: before[name] for name in changed_fields},
            after={name: after[name] for name in changed_fields},
            records_before=records_before,
            records_after=records_after,
            comment=self.comment,
            undoable=self.undoable,
            undone=self.is_undoing,
            version=pothole.version,
        )


@contextmanager
def open_change_set(
    action_code: ActionCode,
    action: str,
    user: User | None,
    comment: str = "",
    undoable: bool = True,
) -> Iterator[ChangeSet]:
    """Yield a change set, and save it atomically on exit."""
    with transaction.atomic(), lock_revision():
        change_set = ChangeSet(action_code, action, user, comment, undoable)
        yield change_set
        change_set.save()


def _describe_last_change(pothole: Pothole) -> str:
    last_change = pothole.changes.first()
    if last_change is None or last_change.version != pothole.version:
        return "a survey updated it"
    author = last_change.user or "Roadmend"
    return f"“{last_change.action}” by {author} at {localtime(last_change.at):%H:%M}"


def undo_batch(batch: uuid.UUID, user: User) -> ChangeSet:
    """Revert the changes of `batch`, unless a later change depends on them."""
    with open_change_set(ActionCode.UNDO, "Undid", user, undoable=False) as change_set:
        changes = list(Change.objects.filter(batch=batch, undoable=True, undone=False))
        if not changes:
            raise ConflictError("That was already undone, or can't be undone here.")
        change_set.action = f"Undid: {changes[0].action}"
        for change in changes:
            pothole = change_set.load_pothole(change.pothole_id)
            if later_change := pothole.changes.filter(pk__gt=change.pk, undone=False).first():
                raise ConflictError(
                    f"{pothole} has changed since ({later_change}), so that can't be undone."
                )
            if _has_sightings_since_regrouping(pothole, change) or _has_recurred(pothole, change):
                raise ConflictError(
                    f"A survey has seen {pothole} since, so that can't be undone. "
                    "Split, merge or reject it instead."
                )
        for change in changes:
            withdraw_added_records(change.records_before, change.records_after)
        for change in changes:
            restore_fields(change_set.potholes[change.pothole_id], change.before)
            restore_records(change_set.potholes[change.pothole_id], change.records_before)
        Change.objects.filter(batch=batch).update(undone=True)
        change_set.is_undoing = True
    return change_set


def _has_sightings_since_regrouping(pothole: Pothole, change: Change) -> bool:
    """Return whether `change` is an addition, split or merge that precedes a new sighting.

    Undo could not determine which pothole such a sighting belongs to.
    """
    is_regrouping = "sightings" in change.after or change.before.get("status") == Status.HIDDEN
    return is_regrouping and not set(_get_sighting_ids(pothole)) <= set(
        change.after.get("sightings", ())
    )


def _has_recurred(pothole: Pothole, change: Change) -> bool:
    """Return whether `change` withdrew a repair that a sighting stored since then contradicts."""
    if change.before.get("status") != Status.REPAIRED or not change.before.get("repaired_at"):
        return False
    new_sightings = pothole.sightings.filter(stored_at__gt=change.at)
    return new_sightings.filter(seen_at__gt=change.before["repaired_at"]).exists()


def restore_fields(pothole: Pothole, before: dict[str, Any]) -> None:
    for name, value in before.items():
        if name == "sightings":
            Sighting.objects.filter(pk__in=value).update(pothole=pothole)
        else:
            field = Pothole._meta.get_field(name)
            assert isinstance(field, Field)
            setattr(pothole, name, field.to_python(value))
