"""Rebuild evidence entries and repairs by replaying the audit log. No pothole is modified."""

import math
from bisect import bisect_left
from collections import defaultdict
from datetime import datetime, time, timedelta

from django.db import migrations
from django.utils.timezone import localdate, make_aware

SIZE_KEYS = ("length_m", "width_m", "area_m2", "rough")
VALUE_KEYS_BY_KIND = {
    "report": ("latitude", "longitude", *SIZE_KEYS),
    "location": ("latitude", "longitude"),
    "outline": (*SIZE_KEYS, "circularity", "outline"),
    "size": SIZE_KEYS,
    "tape": ("tape_depth_mm", "tape_check"),
    "note": ("note",),
}
KIND_BY_ACTION_TEXT = {
    "moved the pin": "location",
    "corrected the outline": "outline",
    "corrected the size": "size",
    "measured the depth": "tape",
    "changed the note": "note",
}
DEFAULT_RESPONSE_DAYS = {"H": 7, "M": 28, "L": 90}
DEFAULT_SEVERITY_TABLE = {
    "diameters_mm": (100, 200, 450, 750),
    "depths_mm": (13, 25, 50),
    "classes": ("LLMM", "LMHH", "MMHH"),
}


def classify_severity(table, area_m2, depth_mm):
    """Apply the rule of release 0.1.0, in which a band included its upper limit."""
    diameter_mm = 2000 * math.sqrt(area_m2 / math.pi)
    if diameter_mm < table["diameters_mm"][0] or (depth_mm or math.inf) < table["depths_mm"][0]:
        return "below"
    column = [row[bisect_left(table["diameters_mm"][1:], diameter_mm)] for row in table["classes"]]
    if depth_mm is None:
        return max(column, key=("below", "L", "M", "H").index)
    return column[bisect_left(table["depths_mm"][1:], depth_mm)]


class AuditLogReplay:
    def __init__(self, apps):
        self.entry_model = apps.get_model("potholes", "EvidenceEntry")
        self.repair_model = apps.get_model("potholes", "Repair")
        self.pothole_model = apps.get_model("potholes", "Pothole")
        self.change_model = apps.get_model("potholes", "Change")
        self.policies = list(apps.get_model("ranking", "Policy").objects.order_by("-pk"))
        self.picture_ids = set(
            apps.get_model("potholes", "Picture").objects.values_list("pk", flat=True)
        )
        sightings = apps.get_model("potholes", "Sighting").objects.filter(pothole__reviewed=True)
        self.sightings = sightings.only("pothole", "survey", "seen_at", "stored_at").in_bulk()
        self.sighting_ids_by_pothole = defaultdict(list)
        self.sighting_versions = defaultdict(list)  # Reprocessing keeps `stored_at`.
        for sighting in self.sightings.values():
            self.sighting_ids_by_pothole[sighting.pothole_id].append(sighting.pk)
            self.sighting_versions[sighting.survey_id, sighting.stored_at].append(sighting)
        self.entries, self.repairs = defaultdict(list), defaultdict(list)

    def load_batches(self):
        """Return the changes by batch, each with the `state` of its pothole after it."""
        changes = list(self.change_model.objects.filter(undone=False).order_by("pk"))
        states = {
            row["id"]: row | {"sightings": self.sighting_ids_by_pothole[row["id"]]}
            for row in self.pothole_model.objects.filter(reviewed=True).values().iterator()
        }
        changes = [change for change in changes if change.pothole_id in states]
        for change in reversed(changes):
            # Later footage replaces a size without a change, so the logged size takes precedence.
            logged_size = {key: change.after[key] for key in SIZE_KEYS if key in change.after}
            change.state = states[change.pothole_id] | logged_size
            states[change.pothole_id] = change.state | change.before
        batches = defaultdict(list)
        for change in changes:
            batches[change.batch].append(change)
        return batches.values()

    def get_field_value(self, change, name):
        return self.pothole_model._meta.get_field(name).to_python(change.state[name])

    def get_record_ids(self, pothole_id):
        return {
            "entries": [entry.pk for entry in self.entries[pothole_id]],
            "repairs": [repair.pk for repair in self.repairs[pothole_id]],
        }

    def get_sighting_versions(self, sighting_ids):
        sightings = [self.sightings[pk] for pk in sighting_ids if pk in self.sightings]
        keys = {(sighting.survey_id, sighting.stored_at) for sighting in sightings}
        versions = [sighting for key in keys for sighting in self.sighting_versions[key]]
        return sorted(versions, key=lambda sighting: (sighting.seen_at, sighting.pk))

    def build_record_fields(self, change):
        sightings = self.get_sighting_versions(change.state["sightings"])
        sightings = [sighting for sighting in sightings if sighting.stored_at <= change.at]
        if repairs := self.repairs[change.pothole_id]:
            repaired_at = max(repair.at for repair in repairs)
            sightings = [item for item in sightings if item.seen_at > repaired_at] or sightings
        return {
            "pothole_id": change.pothole_id,
            "user_id": change.user_id,
            "at": change.at,
            "recorded_at": change.at,
            "batch": change.batch,
            "sighting_ids": [sighting.pk for sighting in sightings],
            "includes_report": change.state["reported_on"] is not None,
        }

    def add_entry(self, change, kind, **fields):
        entries = self.entries[change.pothole_id]
        if kind in VALUE_KEYS_BY_KIND:
            fields["values"] = {key: change.state[key] for key in VALUE_KEYS_BY_KIND[kind]}
            fields["replaced_ids"] = [entry.pk for entry in entries if entry.kind == kind]
        if kind == "outline" and change.state["outlined_id"] in self.picture_ids:
            fields["picture_id"] = change.state["outlined_id"]
        fields = self.build_record_fields(change) | fields
        entries.append(self.entry_model.objects.create(kind=kind, **fields))

    def add_repair(self, change):
        state = change.state
        repaired_at = self.get_field_value(change, "repaired_at") or change.at
        opened_on = self.get_field_value(change, "found_again") or state["first_found"]
        policy = next((policy for policy in self.policies if policy.created_at <= change.at), None)
        severity = classify_severity(
            DEFAULT_SEVERITY_TABLE | (policy.severity if policy else {}),
            state["area_m2"],
            state["tape_depth_mm"] or state["depth_high_mm"],
        )
        days = (policy.response_days if policy else DEFAULT_RESPONSE_DAYS).get(severity)
        due_on = None if days is None else opened_on + timedelta(days)
        repair = self.repair_model.objects.create(
            **self.build_record_fields(change) | {"at": repaired_at},
            **{key: state[key] for key in ("area_m2", "length_m", "width_m")},
            depth_mm=state["tape_depth_mm"] or state["depth_mm"],
            opened_on=min(opened_on, localdate(repaired_at)),
            due_at=due_on and make_aware(datetime.combine(due_on, time.max)),
            severity=severity,
        )
        self.repairs[change.pothole_id].append(repair)

    def add_reopening(self, change):
        found_again = self.get_field_value(change, "found_again")
        sighting_ids = [
            sighting.pk
            for sighting in self.get_sighting_versions(change.state["sightings"])
            if localdate(sighting.seen_at) == found_again and sighting.stored_at <= change.at
        ]
        self.add_entry(change, "reopening", sighting_ids=sighting_ids[-1:], includes_report=False)

    def merge_records(self, change, target_id):
        source_id = change.pothole_id
        sightings = self.get_sighting_versions(change.before.get("sightings", ()))
        values = {
            "source": source_id,
            "status": change.before["status"],
            "reason": change.state["reason"],
            "records": self.get_record_ids(source_id),
        }
        sighting_ids = [sighting.pk for sighting in sightings]
        self.add_entry(
            change, "merge", values=values, sighting_ids=sighting_ids, includes_report=False
        )
        self.entries[target_id] += self.entries.pop(source_id)
        self.repairs[target_id] += self.repairs.pop(source_id)

    def move_outline(self, source_id, target_id):
        outlines = [entry for entry in self.entries[source_id] if entry.kind == "outline"]
        self.entries[source_id] = [item for item in self.entries[source_id] if item not in outlines]
        self.entries[target_id] += outlines

    def replay_change(self, change, batch):
        code, before, after = change.action_code, change.before, change.after
        if code == "correct":
            for text, kind in KIND_BY_ACTION_TEXT.items():
                if text in change.action.lower():
                    self.add_entry(change, kind)
        elif code in ("add_on_map", "add_from_frame"):
            if code == "add_on_map":
                self.add_entry(change, "report")
            for kind, key in (("tape", "tape_depth_mm"), ("note", "note")):
                if change.state[key]:
                    self.add_entry(change, kind)
        elif code == "repair" and after.get("status") == "repaired":
            self.add_repair(change)
        elif code == "merge" and after.get("merged_into_id"):
            self.merge_records(change, after["merged_into_id"])
        elif code == "split" and after.get("outlined_id"):
            self.move_outline(batch[0].pothole_id, change.pothole_id)
        elif before.get("status") == "rejected" and code == "return_to_review":
            if change.user_id is None:
                self.add_reopening(change)
        elif before.get("status") == "repaired" and "repaired_at" in after:
            for repair in self.repairs[change.pothole_id][-1:]:
                self.repairs[change.pothole_id].remove(repair)
                repair.withdrawn_at = change.at
                repair.save(update_fields=["withdrawn_at"])

    def run(self):
        for batch in self.load_batches():
            initial_ids = [self.get_record_ids(change.pothole_id) for change in batch]
            for change in batch:
                self.replay_change(change, batch)
            for change, before in zip(batch, initial_ids, strict=True):
                if (after := self.get_record_ids(change.pothole_id)) != before:
                    change.records_before, change.records_after = before, after
                    change.save(update_fields=["records_before", "records_after"])
        for pothole_id, records in (*self.entries.items(), *self.repairs.items()):
            for record in records:
                if record.pothole_id != pothole_id:
                    record.pothole_id = pothole_id
                    record.save(update_fields=["pothole"])


def replay_audit_log(apps, schema_editor):
    AuditLogReplay(apps).run()


class Migration(migrations.Migration):
    dependencies = [("potholes", "0006_evidence_and_repairs"), ("ranking", "0001_initial")]

    operations = [migrations.RunPython(replay_audit_log, migrations.RunPython.noop)]
