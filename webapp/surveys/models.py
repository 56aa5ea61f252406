"""Models for surveys, their files and segments, camera profiles and processing settings."""

import uuid
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models, transaction
from django.urls import reverse
from pydantic import TypeAdapter

from inspection.geometry.camera import Camera, find_camera_errors
from inspection.pipeline import segments as planning
from inspection.serialization import from_dict, get_keys, to_dict
from inspection.sightings import FrameResult
from webapp.accounts.models import User
from webapp.jobs.models import Job

FRAME_RESULTS_ADAPTER = TypeAdapter(tuple[FrameResult, ...])
SEGMENT_PLAN_ADAPTER = TypeAdapter(planning.Segment)


class CameraProfile(models.Model):
    """One camera on one vehicle. The fields are those of `Camera`."""

    name = models.CharField("vehicle or camera", max_length=100, unique=True)
    height_m = models.FloatField("height above the road (m)", default=Camera.height_m)
    pitch_deg = models.FloatField("tilt below the horizon (°)", default=Camera.pitch_deg)
    hfov_deg = models.FloatField("horizontal field of view (°)", default=Camera.hfov_deg)
    roll_deg = models.FloatField("sideways tilt (°)", default=0)
    yaw_deg = models.FloatField("turn to the right (°)", default=0)
    barrel = models.FloatField("lens distortion (0 for none)", default=0)
    bonnet_line = models.FloatField("share of the picture above the bonnet", default=1)
    road_centre_m = models.FloatField("road centre (m to the right)", default=0)
    left_edge_m = models.FloatField("left edge (m to the right)", null=True, blank=True)
    right_edge_m = models.FloatField("right edge (m to the right)", null=True, blank=True)
    calibrated = models.BooleanField(
        "these figures are measured", default=False, help_text="If not, sizes are marked as rough."
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @property
    def camera(self) -> Camera:
        return from_dict(Camera, {key: getattr(self, key) for key in get_keys(Camera)})

    @transaction.atomic
    def delete(self, *args: Any, **options: Any) -> Any:
        """Delete the profile, and copy its parameters to its surveys for their later runs."""
        self.surveys.update(kept_camera=to_dict(self.camera), kept_camera_name=self.name)
        return super().delete(*args, **options)

    def clean(self) -> None:
        if errors := find_camera_errors(self.camera):
            raise ValidationError(errors)


class Survey(models.Model):
    class State(models.TextChoices):
        UPLOADING = "uploading", "Uploading"
        READING = "reading", "Reading the files"
        RUNNING = "running", "Finding potholes"
        DONE = "done", "Done"
        FAILED = "failed", "Failed"
        CANCELLED = "cancelled", "Cancelled"

    BUSY = (State.READING, State.RUNNING)

    name = models.CharField(max_length=200)
    created_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    simulated = models.BooleanField(default=False)

    camera_profile = models.ForeignKey(
        CameraProfile, models.SET_NULL, null=True, blank=True, related_name="surveys"
    )
    thorough = models.BooleanField(
        default=False, help_text="Both models on a frame every metre. Several times slower."
    )
    clock_offset_s = models.FloatField(
        "clock offset (s)",
        default=0,
        validators=[MinValueValidator(-2 * 86400), MaxValueValidator(2 * 86400)],
        help_text="Added to the camera’s clock. If pins fall short of their potholes, raise it.",
    )
    time_scale = models.FloatField(
        "time-lapse factor",
        null=True,
        blank=True,
        validators=[MinValueValidator(0.001), MaxValueValidator(1000)],
        help_text="Real seconds for each second played, if the video does not say.",
    )
    stereo_focal_px = models.FloatField(
        "stereo focal length (px)",
        null=True,
        blank=True,
        validators=[MinValueValidator(50), MaxValueValidator(50_000)],
        help_text="For rectified stereo pictures that have no calibration file.",
    )
    stereo_baseline_mm = models.FloatField(
        "stereo baseline (mm)",
        null=True,
        blank=True,
        validators=[MinValueValidator(10), MaxValueValidator(3000)],
        help_text="Between the two cameras.",
    )
    vehicle = models.CharField(
        max_length=400, blank=True, help_text="One of a file’s `vehicles`, if it lists any."
    )
    mount = models.JSONField(default=dict, help_text="The Camera that it was processed with.")
    kept_camera = models.JSONField(default=dict, help_text="The Camera of a deleted profile.")
    kept_camera_name = models.CharField(max_length=100, blank=True)

    state = models.CharField(max_length=10, choices=State, default=State.UPLOADING)
    message = models.TextField(blank=True, help_text="Why it failed.")
    planning = models.OneToOneField(Job, models.SET_NULL, null=True, related_name="+")
    models_used = models.JSONField(default=dict, help_text="Folder names; none for the shipped.")
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    recorded_at = models.DateTimeField(null=True, help_text="The time of its first picture.")
    has_unverified_time = models.BooleanField(
        default=False, help_text="Release 0.1.0 may have stored its local time as UTC."
    )
    distance_m = models.FloatField(default=0)
    track = models.JSONField(default=list, help_text="Lines of [longitude, latitude].")
    unusable = models.JSONField(default=list, help_text="Stretches that could not be examined.")
    result_changes = models.JSONField(default=dict, help_text="What its last repeated run changed.")

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return str(reverse("surveys:detail", args=[self.pk]))

    @property
    def camera(self) -> Camera:
        return from_dict(Camera, self.mount)

    @property
    def next_camera(self) -> Camera:
        """The camera that the next run starts from."""
        if self.camera_profile:
            return self.camera_profile.camera
        return from_dict(Camera, self.kept_camera)

    @property
    def has_new_camera(self) -> bool:
        """Whether the next run would measure with another calibration than the results have."""
        if not (self.mount and (self.camera.calibrated or self.next_camera.calibrated)):
            return False
        # Planning detects the hood line, so it may differ from the profile's.
        return replace(self.camera, hood_line=1) != replace(self.next_camera, hood_line=1)

    @property
    def camera_name(self) -> str:
        return self.camera_profile.name if self.camera_profile else self.kept_camera_name

    @property
    def pending_run(self) -> Replacement | None:
        """The run that will replace the present results. It is queried on each access."""
        return Replacement.objects.filter(survey=self).first()

    @property
    def run_segments(self) -> models.QuerySet[Any]:
        """The segments of the latest run, whether or not its results are published."""
        return (self.pending_run or self).segments.all()

    @property
    def run_jobs(self) -> models.QuerySet[Job]:
        """The jobs of the latest run."""
        return Job.objects.filter(
            models.Q(pk__in=self.run_segments.values("job"))
            | models.Q(pk__in=Replacement.objects.filter(survey=self).values("job"))
            | models.Q(pk=self.planning_id or 0)
        )

    @property
    def jobs(self) -> models.QuerySet[Job]:
        return self.run_jobs | Job.objects.filter(pk__in=self.segments.values("job"))

    def can_be_deleted_by(self, user: User) -> bool:
        return user.can_review or (user.can_survey and user.pk == self.created_by_id)

    @property
    def is_busy(self) -> bool:
        return self.state in self.BUSY


class SurveyFileQuerySet(models.QuerySet):
    def filter_processed_media(self) -> SurveyFileQuerySet:
        """Return the videos and photos that were accepted for processing."""
        return self.filter(
            kind__in=("video", "photo"),
            state__in=(SurveyFile.State.USED, SurveyFile.State.NEEDS_ANSWER),
        )

    def filter_playable_videos(self) -> SurveyFileQuerySet:
        """Return the processed videos whose originals are still stored."""
        return self.filter_processed_media().filter(kind="video").exclude(original="")


class SurveyFile(models.Model):
    """An uploaded or partially uploaded file. `name` matches `FrameInfo.file`."""

    class State(models.TextChoices):
        UPLOADING = "uploading", "Uploading"
        RECEIVED = "received", "Received"
        USED = "used", "Used"
        DUPLICATE = "duplicate", "Duplicate"
        SKIPPED = "skipped", "Not needed"
        REFUSED = "refused", "Not used"
        NEEDS_ANSWER = "needs an answer", "Needs an answer"

    class Examination(models.TextChoices):
        """How processing fell short for a video or photo that planning accepted."""

        UNEXAMINED = "unexamined", "Not examined"
        PARTIAL = "partial", "Partly examined"
        UNUSABLE = "unusable", "Unusable"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    survey = models.ForeignKey(Survey, models.CASCADE, related_name="files")
    name = models.CharField(max_length=400)
    size = models.PositiveBigIntegerField()
    received = models.PositiveBigIntegerField(default=0)
    source = models.CharField(max_length=600, blank=True, help_text="The sender's key, to resume.")
    upload_metadata = models.TextField(blank=True, help_text="The tus Upload-Metadata header.")
    digest = models.CharField(max_length=64, blank=True, db_index=True)
    original = models.FileField(blank=True, db_index=True, help_text="Empty once removed.")
    touched_at = models.DateTimeField(auto_now=True)

    state = models.CharField(max_length=20, choices=State, default=State.UPLOADING)
    message = models.TextField(blank=True)
    examination = models.CharField(
        max_length=10, choices=Examination, blank=True, help_text="Set if processing fell short."
    )
    examination_message = models.TextField(blank=True)
    kind = models.CharField(max_length=10, blank=True, help_text="video, photo or track.")
    unreadable = models.BooleanField(default=False, help_text="Reading it crashes or hangs.")
    duration_s = models.FloatField(null=True)
    choices = models.JSONField(default=list, help_text="When it may have started: label and start.")
    starts_at = models.DateTimeField(null=True, help_text="The answer to that question.")
    vehicles = models.JSONField(default=list, help_text="The vehicles that a GPS log offers.")

    objects = SurveyFileQuerySet.as_manager()

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["survey", "name"], name="one_file_a_name")]
        indexes = [models.Index(fields=["state", "touched_at"])]

    def __str__(self) -> str:
        return self.name

    @property
    def outcome(self) -> State | Examination:
        """The examination if it fell short, otherwise the state."""
        is_short = self.examination and self.state == self.State.USED
        return self.Examination(self.examination) if is_short else self.State(self.state)

    @property
    def is_removable(self) -> bool:
        """Whether the file can be deleted alone. Processed media cannot: sightings refer to it."""
        is_processed = self.state in (self.State.USED, self.State.NEEDS_ANSWER)
        return self.kind == "track" or not is_processed

    @property
    def has_naive_choices(self) -> bool:
        """Whether `choices` and `starts_at` are readings of a log's clock that has no time zone."""
        return not all(choice.get("has_timezone", True) for choice in self.choices)


class BaseSegment(models.Model):
    """A contiguous range of a survey's frames, which one job processes."""

    index = models.PositiveIntegerField()
    plan = models.JSONField(default=dict, help_text="The pipeline's own Segment.")
    examined = models.JSONField(default=list, help_text="Empty until it is done.")

    class Meta:
        abstract = True

    def load_plan(self) -> planning.Segment:
        return SEGMENT_PLAN_ADAPTER.validate_python(self.plan)

    def load_frame_results(self) -> tuple[FrameResult, ...]:
        return FRAME_RESULTS_ADAPTER.validate_python(self.examined)


class Segment(BaseSegment):
    """A segment of the run whose results a survey shows."""

    survey = models.ForeignKey(Survey, models.CASCADE, related_name="segments")
    job = models.OneToOneField(Job, models.CASCADE, null=True, related_name="segment")

    class Meta:
        ordering = ["survey_id", "index"]
        constraints = [models.UniqueConstraint(fields=["survey", "index"], name="one_segment_each")]

    def __str__(self) -> str:
        return f"Survey {self.survey_id}, segment {self.index}"


class Replacement(models.Model):
    """A run of a survey that already has results. Those stand until `job` has replaced them."""

    survey = models.OneToOneField(Survey, models.CASCADE, related_name="+")
    input_digest = models.CharField(max_length=64, help_text="Of the planned files and settings.")
    job = models.OneToOneField(Job, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Replacement of survey {self.survey_id}"


class PendingSegment(BaseSegment):
    """A segment of a `Replacement`. It becomes a `Segment` when the run is published."""

    replacement = models.ForeignKey(Replacement, models.CASCADE, related_name="segments")
    job = models.OneToOneField(Job, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["replacement_id", "index"]

    def __str__(self) -> str:
        return f"Replacement {self.replacement_id}, segment {self.index}"


class Processing(models.Model):
    """The admin's processing settings, stored as a singleton row."""

    yolo_model = models.CharField("YOLOv9 model", max_length=255, blank=True)
    mask_rcnn_model = models.CharField("Mask R-CNN model", max_length=255, blank=True)
    stereo_model = models.CharField(max_length=255, blank=True)
    keep_originals_days = models.PositiveSmallIntegerField(
        "keep original footage for (days)",
        null=True,
        blank=True,
        validators=[MinValueValidator(1)],
        help_text="Counted from the end of processing. Empty keeps it for good. "
        "Potholes keep their pictures either way.",
    )

    def __str__(self) -> str:
        return "Processing settings"

    @classmethod
    def get_current(cls) -> Processing:
        return cls.objects.first() or cls(pk=1)
