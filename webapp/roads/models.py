"""Models for imported roads and wards, and for their links to surveys and potholes."""

import uuid
from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from inspection.roads.layers import LayerKind
from webapp.accounts.models import User
from webapp.jobs.models import Job
from webapp.potholes.models import Pothole
from webapp.surveys.models import Segment, Survey

OSM_CREDIT = "© OpenStreetMap contributors"
OSM_COPYRIGHT_URL = "https://www.openstreetmap.org/copyright"
LAYER_KIND_CHOICES = {LayerKind.ROADS.value: "Roads", LayerKind.WARDS.value: "Wards or districts"}


class MapLayer(models.Model):
    """All roads or all wards as one binary value, since they are always loaded together."""

    kind = models.CharField(max_length=5, choices=LAYER_KIND_CHOICES, primary_key=True)
    version = models.UUIDField(default=uuid.uuid4)
    packed = models.BinaryField()
    credit = models.CharField(max_length=100, blank=True, help_text="Shown on the map.")

    def __str__(self) -> str:
        return self.kind


class RoadClass(models.Model):
    name = models.CharField(max_length=100, unique=True)
    importance = models.FloatField(
        null=True, blank=True, validators=[MinValueValidator(0), MaxValueValidator(100)]
    )
    speed_kmh = models.FloatField(validators=[MinValueValidator(1), MaxValueValidator(130)])
    inspection_interval_days = models.PositiveSmallIntegerField(
        "inspect every (days)",
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(3650)],
    )

    class Meta:
        ordering = [models.F("importance").desc(nulls_last=True), "name"]

    def __str__(self) -> str:
        return self.name


class Import(models.Model):
    """An uploaded file. A worker reads it once to list its fields, and again to import it."""

    class State(models.TextChoices):
        READING = "reading", "Reading the file"
        CHOOSING = "choosing", "Waiting for its fields to be chosen"
        IMPORTING = "importing", "Importing"
        DONE = "done", "Imported"
        FAILED = "failed", "Failed"

    kind = models.CharField(max_length=5, choices=LAYER_KIND_CHOICES)
    name = models.CharField(max_length=200)
    file = models.FileField(blank=True, help_text="Only the latest few are kept.")
    created_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    job = models.OneToOneField(Job, models.PROTECT, null=True, related_name="+")
    layers = models.JSONField(default=list, help_text="What the file holds.")
    choices = models.JSONField(default=dict, help_text="The layer and fields that were chosen.")

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return str(reverse("roads:import", args=[self.pk]))

    @property
    def current_job(self) -> Job:
        """The latest job. `job` is null only inside the transaction that creates the import."""
        assert self.job is not None
        return self.job

    @property
    def state(self) -> Import.State:
        if self.current_job.is_unfinished:
            return Import.State.IMPORTING if self.choices else Import.State.READING
        if self.current_job.state != Job.State.DONE:
            return Import.State.FAILED
        return Import.State.DONE if self.choices else Import.State.CHOOSING


class Placement(models.Model):
    """A pothole's chainage on the current network. An unmatched pothole has no row."""

    pothole = models.OneToOneField(Pothole, models.CASCADE, primary_key=True, related_name="+")
    chainage_m = models.FloatField()

    def __str__(self) -> str:
        return f"Pothole {self.pk} at {self.chainage_m:.0f} m"


class Drive(models.Model):
    """The passes of one survey. The row outlives the survey and its footage."""

    survey = models.OneToOneField(Survey, models.SET_NULL, null=True, related_name="+")
    survey_number = models.BigIntegerField(help_text="The survey's id, also after its deletion.")
    name = models.CharField(max_length=200, help_text="Applies once `survey` is deleted.")
    simulated = models.BooleanField(default=False)
    survey_deleted_at = models.DateTimeField(null=True)

    withdrawn_at = models.DateTimeField(null=True)
    withdrawn_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    withdrawal_reason = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.survey.name if self.survey else f"{self.name} (footage deleted)"


class DeletedSighting(models.Model):
    """An unreviewed sighting of a deleted survey, without which its pass would appear clear."""

    drive = models.ForeignKey(Drive, models.CASCADE, related_name="deleted_sightings")
    pothole_number = models.BigIntegerField(help_text="The pothole may have been deleted too.")
    street = models.CharField(max_length=200, blank=True)
    latitude = models.FloatField()
    longitude = models.FloatField()
    seen_at = models.DateTimeField()
    stored_at = models.DateTimeField()
    area_m2 = models.FloatField()
    rough = models.BooleanField()
    depth_low_mm = models.FloatField(null=True)
    depth_high_mm = models.FloatField(null=True)
    depth_method = models.CharField(max_length=10, blank=True)

    class Meta:
        indexes = [models.Index(fields=["latitude", "longitude"], name="deleted_sighting_location")]

    def __str__(self) -> str:
        return f"Deleted sighting of pothole {self.pothole_number}"


class TraceQuerySet(models.QuerySet["Trace"]):
    def filter_valid(self) -> Self:
        """Return the traces that count as passes: neither superseded nor withdrawn."""
        return self.filter(superseded_at=None, drive__withdrawn_at=None)


class Trace(models.Model):
    """The road sections that one segment imaged. An import changes only their match, `laid`."""

    drive = models.ForeignKey(Drive, models.CASCADE, related_name="traces")
    segment = models.OneToOneField(Segment, models.SET_NULL, null=True, related_name="+")
    segment_index = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    superseded_at = models.DateTimeField(null=True, help_text="By processing the survey again.")
    stretches = models.JSONField()
    west = models.FloatField()
    south = models.FloatField()
    east = models.FloatField()
    north = models.FloatField()

    laid_on = models.UUIDField(null=True, help_text="A version of the network.")
    laid = models.JSONField()

    objects = TraceQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Trace of drive {self.drive_id}, segment {self.segment_index}"
