"""The job and worker models. The database, not the broker, holds the job queue."""

from django.conf import settings
from django.db import models
from django.urls import reverse


class Queue(models.TextChoices):
    GENERAL = "general"
    INFERENCE = "inference"


class Job(models.Model):
    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    UNFINISHED = (State.QUEUED, State.RUNNING)

    title = models.CharField(max_length=300)
    function = models.CharField(max_length=200, help_text="Dotted; called with the attempt.")
    arguments = models.JSONField(default=dict)
    on_failure = models.CharField(max_length=200, blank=True, help_text="Dotted; wraps failing.")
    queue = models.CharField(max_length=10, choices=Queue, default=Queue.GENERAL)
    turn = models.PositiveIntegerField(default=0, help_text="Lower turns run first.")
    leaves_room = models.BooleanField(default=False, help_text="Such jobs never fill a worker.")
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    attempts = models.PositiveSmallIntegerField(default=0)
    token = models.UUIDField(null=True)
    lease_until = models.DateTimeField(null=True)
    worker = models.CharField(max_length=200, blank=True)
    reading = models.CharField(max_length=400, blank=True, help_text="The file that it has open.")
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    done = models.PositiveBigIntegerField(default=0)
    total = models.PositiveBigIntegerField(default=0)
    message = models.TextField(blank=True, help_text="The outcome, or why it failed or waits.")
    file = models.FileField(max_length=400, blank=True, help_text="What it made, to download.")

    class Meta:
        indexes = [models.Index(fields=["state", "queue", "turn", "id"])]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return str(reverse("jobs:detail", args=[self.pk]))

    @property
    def is_unfinished(self) -> bool:
        return self.state in self.UNFINISHED


class Worker(models.Model):
    """A worker's heartbeat, which each maintenance run updates."""

    name = models.CharField(max_length=200, unique=True)
    queue = models.CharField(max_length=10, choices=Queue)
    started_at = models.DateTimeField(auto_now_add=True)
    seen_at = models.DateTimeField()
    processes = models.PositiveSmallIntegerField(default=1)
    device = models.CharField(max_length=200, blank=True, help_text="What its models run on.")
    free_bytes = models.PositiveBigIntegerField(default=0, help_text="In its data folder.")

    def __str__(self) -> str:
        return self.name

    @property
    def jobs(self) -> models.QuerySet[Job]:
        return Job.objects.filter(state=Job.State.RUNNING, worker=self.name)


class FileDeletion(models.Model):
    """A storage key to delete, committed together with the removal of its reference."""

    key = models.CharField(max_length=400)
    due_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
