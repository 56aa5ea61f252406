"""Models of potholes, their evidence, their repairs and their audit log."""

from datetime import datetime
from enum import StrEnum
from typing import Self

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models.functions import TruncDate
from django.urls import reverse
from django.utils import timezone

from webapp.potholes.revisions import RevisionedModel

SIZE_FIELDS = ("area_m2", "length_m", "width_m", "circularity", "centre_offset_m", "rough")
DEPTH_FIELDS = (
    *("depth_low_mm", "depth_mm", "depth_high_mm", "depth_method", "volume_litres"),
    *("shadow_depth_mm", "flat", "holds_water"),
)


class Status(models.TextChoices):
    CANDIDATE = "candidate", "Awaiting review"
    CONFIRMED = "confirmed", "Confirmed"
    ORDERED = "ordered", "Ordered"
    MADE_SAFE = "made_safe", "Made safe"
    REPAIRED = "repaired", "Repaired"
    REJECTED = "rejected", "Rejected"
    HIDDEN = "hidden", "Not listed"
    """Merged, or without a sighting of confidence ≥ α. It can be relisted under the same id."""


OPEN_STATUSES: tuple[Status, ...] = (
    Status.CANDIDATE,
    Status.CONFIRMED,
    Status.ORDERED,
    Status.MADE_SAFE,
)
LISTED_STATUSES: tuple[Status, ...] = (*OPEN_STATUSES, Status.REPAIRED, Status.REJECTED)


class RejectionReason(models.TextChoices):
    COVER = "cover", "Cover"
    PATCH = "patch", "Patch"
    SHADOW = "shadow", "Shadow"
    PUDDLE = "puddle", "Puddle"
    OTHER = "other", "Other"


PERSISTENT_REASONS = (RejectionReason.COVER, RejectionReason.PATCH)
"""Reasons that denote permanent road features: the rejection also applies to later surveys."""


class MeasuredModel(models.Model):
    """Location and measurement fields.

    Null means unknown. Depths are raw estimates, before calibration against tape measurements.
    """

    latitude = models.FloatField(null=True)
    longitude = models.FloatField(null=True)
    heading_deg = models.FloatField(null=True, help_text="The way that the vehicle was going.")
    area_m2 = models.FloatField()
    length_m = models.FloatField()
    width_m = models.FloatField()
    circularity = models.FloatField(null=True)
    centre_offset_m = models.FloatField(null=True)
    rough = models.BooleanField(default=False)
    depth_low_mm = models.FloatField(null=True)
    depth_mm = models.FloatField(null=True)
    depth_high_mm = models.FloatField(null=True)
    depth_method = models.CharField(max_length=10, blank=True)
    volume_litres = models.FloatField(null=True)
    paper_depth_mm = models.FloatField(null=True)
    shadow_depth_mm = models.FloatField(null=True, help_text="From the shadow or far wall alone.")
    flat = models.BooleanField(default=False, help_text="Parallax shows it level with the road.")
    holds_water = models.BooleanField(default=False, help_text="If so, no method gives a depth.")
    confidence = models.FloatField(default=1, help_text="C_E under the settings in force.")

    class Meta:
        abstract = True


class Pothole(RevisionedModel, MeasuredModel):
    """A road defect. `aggregation` derives its facts from its sightings, entries and repairs.

    Rank, severity, due date and effective depth are computed in `ranked.table`.
    """

    status = models.CharField(max_length=10, choices=Status, default=Status.CANDIDATE)
    reason = models.CharField(max_length=10, choices=RejectionReason, blank=True)
    note = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=1, help_text="Shows that a page is out of date.")
    reviewed = models.BooleanField(default=False, help_text="A person has acted on it.")
    merged_into = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    best = models.ForeignKey("Sighting", models.SET_NULL, null=True, related_name="+")
    judged = models.ForeignKey(
        "Sighting", models.SET_NULL, null=True, related_name="+", help_text="What a reviewer saw."
    )
    passes = models.PositiveIntegerField(default=0)
    first_found = models.DateField(default=timezone.localdate)
    reported_on = models.DateField(null=True, help_text="When staff put it on the map.")
    last_seen = models.DateField(null=True)
    repaired_at = models.DateTimeField(null=True, db_index=True)
    found_again = models.DateField(null=True, help_text="Its deadline counts from here, if set.")
    opened_at = models.DateTimeField(null=True, help_text="A deadline in hours counts from here.")

    pinned = models.BooleanField(default=False, help_text="A person placed it.")
    corrected_at = models.DateTimeField(null=True, help_text="Only later footage changes its size.")
    outlined = models.ForeignKey("Picture", models.SET_NULL, null=True, related_name="+")
    outline = models.JSONField(default=list, help_text="As a person drew it on that picture.")
    tape_depth_mm = models.FloatField(null=True)
    taped_at = models.DateTimeField(null=True, db_index=True)
    tape_check = models.JSONField(default=dict, help_text="The measurement beside its estimate.")

    severity_override = models.CharField(max_length=5, blank=True, help_text="Set by a reviewer.")
    keeps_class_deadline = models.BooleanField(
        default=False, help_text="It was a candidate before “inspect first” had its own deadline."
    )

    side = models.CharField(max_length=5, blank=True, help_text="Facing along the heading.")
    street = models.CharField(max_length=200, blank=True, db_index=True)
    ward = models.CharField(max_length=200, blank=True, db_index=True)
    road_class = models.CharField(max_length=100, blank=True, db_index=True)
    road_importance = models.FloatField(
        null=True, help_text="Its class as a number; high is major."
    )
    traffic = models.FloatField(null=True, help_text="Vehicles a day.")

    class Meta(RevisionedModel.Meta):
        indexes = [models.Index(fields=["latitude", "longitude"])]

    def __str__(self) -> str:
        return f"Pothole {self.pk}"

    def get_absolute_url(self) -> str:
        return str(reverse("potholes:detail", args=[self.pk]))


class Sighting(MeasuredModel):
    class State(models.TextChoices):
        CURRENT = "current", "Current"
        PENDING = "pending", "Found by a run that is not complete"
        STALE = "stale", "From before its survey was processed again"
        REPLACED = "replaced", "Found again in the same footage"

    pothole = models.ForeignKey(
        Pothole, models.CASCADE, null=True, related_name="sightings", help_text="Null below α."
    )
    survey = models.ForeignKey(
        "surveys.Survey", models.SET_NULL, null=True, related_name="sightings"
    )
    segment_index = models.PositiveIntegerField(null=True, help_text="Null if staff added it.")
    state = models.CharField(max_length=10, choices=State, default=State.CURRENT)
    camera = models.JSONField(default=dict)
    camera_name = models.CharField(max_length=100, blank=True)
    found_by = models.CharField(max_length=600, blank=True)

    file = models.CharField(max_length=400)
    video_s = models.FloatField(null=True)
    drive_s = models.FloatField(null=True)
    odometer_m = models.FloatField(null=True)
    seen_at = models.DateTimeField(db_index=True, help_text="The upload's time if none is known.")
    stored_at = models.DateTimeField(default=timezone.now, help_text="Kept when found again.")
    offset_m = models.FloatField(default=0, help_text="To the right of the road's centre.")

    yolo_confidence = models.FloatField(default=0)
    mask_rcnn_confidence = models.FloatField(default=0)
    iou = models.FloatField(default=0)
    yolo_shadow_ratio = models.FloatField(default=0)
    mask_rcnn_shadow_ratio = models.FloatField(default=0)
    stereo_confidence = models.FloatField(default=0)
    view_scores = models.JSONField(
        default=list, help_text="Each view's scores and weight. Empty if the above is the only one."
    )
    look = models.JSONField(default=list)
    depth_map = models.FileField(blank=True, db_index=True)

    class Meta:
        ordering = ["seen_at", "id"]
        indexes = [
            models.Index(fields=["pothole", "seen_at"]),
            models.Index(fields=["survey", "pothole"]),
        ]

    def __str__(self) -> str:
        return f"Sighting {self.pk}"

    @property
    def is_manual(self) -> bool:
        return self.segment_index is None

    @property
    def observed_at(self) -> datetime:
        """`seen_at`, limited to the time of storage in case the camera's clock was ahead."""
        return min(self.seen_at, self.stored_at)


class Picture(models.Model):
    """A thumbnail of a sighting, ordered best first. It is blurred except around the pothole."""

    sighting = models.ForeignKey(Sighting, models.CASCADE, related_name="pictures")
    file = models.CharField(max_length=400)
    video_s = models.FloatField(null=True)
    hfov_deg = models.FloatField(null=True)
    frame_size = models.JSONField()
    window = models.JSONField(help_text="The part of the frame that the image shows.")
    outline = models.JSONField(help_text="In the frame's pixels.")
    image = models.FileField(db_index=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Picture {self.pk}"


class Record(models.Model):
    """A statement about a pothole. It is never deleted, and it follows merges and splits."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now, help_text="When it was observed or done.")
    recorded_at = models.DateTimeField(default=timezone.now)
    batch = models.UUIDField(help_text="That of the change that recorded it.")
    withdrawn_at = models.DateTimeField(null=True)
    sighting_ids = models.JSONField(default=list, help_text="The sightings that it describes.")
    includes_report = models.BooleanField(
        default=False, help_text="It also describes a report, so a split never moves it."
    )

    class Meta:
        abstract = True
        ordering = ["at", "id"]


class EntryKind(models.TextChoices):
    REPORT = "report", "Added on the map"
    """The values are a location and a size, which is an estimate that any survey supersedes."""
    LOCATION = "location", "Pin"
    SIZE = "size", "Size"
    OUTLINE = "outline", "Outline"
    TAPE = "tape", "Tape depth"
    SEVERITY = "severity", "Severity"
    NOTE = "note", "Note"
    MERGE = "merge", "Merge"
    """The values are the id, status and records of the pothole that its sightings came from."""
    REOPENING = "reopening", "Changed after its rejection"


class EvidenceEntry(Record):
    """Evidence other than a sighting: a measurement, a correction, a note or a regrouping."""

    pothole = models.ForeignKey(Pothole, models.CASCADE, related_name="entries")
    kind = models.CharField(max_length=10, choices=EntryKind)
    values = models.JSONField(default=dict, help_text="By the name of the pothole's field.")
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    replaced_ids = models.JSONField(
        default=list, help_text="Entries that it overrides while they share its pothole."
    )

    def __str__(self) -> str:
        return f"{self.get_kind_display()} of pothole {self.pothole_id}"


class RepairQuerySet(models.QuerySet["Repair"]):
    def filter_valid(self) -> Self:
        """Return the repairs of listed potholes that have not been withdrawn."""
        return self.filter(withdrawn_at=None).exclude(pothole__status=Status.HIDDEN)

    def filter_on_time(self) -> Self:
        """Return the repairs that met their deadline or had none."""
        return self.filter(models.Q(due_at=None) | models.Q(at__lte=models.F("due_at")))

    def filter_failed(self) -> Self:
        """Return the repairs after which the pothole recurred, as confirmed by a person."""
        later_repairs = Repair.objects.filter(
            pothole=models.OuterRef("pothole"),
            withdrawn_at=None,
            at__gt=models.OuterRef("at"),
            opened_on__gte=models.OuterRef("repaired_on"),
        )
        is_open_again = models.Q(
            pothole__status__in=(Status.CONFIRMED, Status.ORDERED, Status.MADE_SAFE),
            pothole__found_again__gte=models.F("repaired_on"),
        )
        repairs = self.annotate(repaired_on=TruncDate("at"))
        return repairs.filter(is_open_again | models.Exists(later_repairs))


class Repair(Record):
    """One permanent repair, with the pothole's size, severity and deadline at that time."""

    pothole = models.ForeignKey(Pothole, models.CASCADE, related_name="repairs")
    opened_on = models.DateField(help_text="The day that its deadline counted from.")
    due_at = models.DateTimeField(null=True, help_text="Null if it had no deadline.")
    severity = models.CharField(max_length=5)
    area_m2 = models.FloatField()
    length_m = models.FloatField()
    width_m = models.FloatField()
    depth_mm = models.FloatField(null=True)

    objects = RepairQuerySet.as_manager()

    class Meta(Record.Meta):
        indexes = [models.Index(fields=["at"])]

    def __str__(self) -> str:
        return f"Repair of pothole {self.pothole_id}"


class ActionCode(StrEnum):
    """The kind of a `Change`. Logic compares these codes; `Change.action` is display text."""

    CONFIRM = "confirm"
    REJECT = "reject"
    RETURN_TO_REVIEW = "return_to_review"
    ORDER = "order"
    REMOVE_FROM_ORDER = "remove_from_order"
    MAKE_SAFE = "make_safe"
    REPAIR = "repair"
    REPORT_NOT_FOUND = "report_not_found"
    MERGE = "merge"
    SPLIT = "split"
    CORRECT = "correct"
    ADD_ON_MAP = "add_on_map"
    ADD_FROM_FRAME = "add_from_frame"
    REMOVE_SIMULATED = "remove_simulated"
    UNDO = "undo"


class ChangeQuerySet(models.QuerySet["Change"]):
    def filter_manual_regroupings(self) -> Self:
        """Return the merges and splits that a user made and that are not undone."""
        action_codes = (ActionCode.MERGE, ActionCode.SPLIT)
        return self.filter(action_code__in=action_codes, undone=False, user__isnull=False)


class Change(models.Model):
    """An audit log entry for one pothole. It is immutable except for `undone`."""

    pothole = models.ForeignKey(Pothole, models.CASCADE, related_name="changes")
    batch = models.UUIDField(db_index=True, help_text="Shared by all that one action changed.")
    action = models.CharField(max_length=100)
    action_code = models.CharField(max_length=20)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    version = models.PositiveIntegerField(help_text="The pothole's, after this change.")
    before = models.JSONField(encoder=DjangoJSONEncoder)
    after = models.JSONField(encoder=DjangoJSONEncoder)
    records_before = models.JSONField(default=dict, help_text="Entry and repair ids, if changed.")
    records_after = models.JSONField(default=dict)
    comment = models.TextField(blank=True)
    undoable = models.BooleanField(default=False)
    undone = models.BooleanField(default=False, help_text="Also set on the undoing itself.")

    objects = ChangeQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.action} by {self.user or 'Roadmend'}"


class Claim(models.Model):
    """A temporary reservation of a candidate, so that concurrent reviewers get different ones."""

    pothole = models.OneToOneField(Pothole, models.CASCADE, primary_key=True, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"Pothole {self.pk}, claimed by {self.user}"
