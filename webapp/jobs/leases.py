"""Job leases. Each transition is one conditional UPDATE, so only one worker can hold a lease."""

import logging
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from webapp.jobs.file_deletion import track_uncommitted_file
from webapp.jobs.models import Job, Worker
from webapp.jobs.registry import HANDLERS

RETRY_PRIORITY_PENALTY = 50
"""Added to `Job.turn` on a retry, so that a job that may hang or fail again runs after others."""

logger = logging.getLogger(__name__)


class LeaseLostError(Exception):
    """The job was cancelled, deleted or claimed by another worker."""


class JobAttempt:
    """One worker's lease on one job."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.is_lease_lost = False

    @property
    def _leased_job_queryset(self) -> QuerySet[Job]:
        return Job.objects.filter(pk=self.job.pk, token=self.job.token, state=Job.State.RUNNING)

    def report_progress(self, done: int, total: int) -> None:
        """Record progress in memory; the next lease renewal stores it."""
        self.job.done, self.job.total = done, total
        if self.is_lease_lost:
            raise LeaseLostError

    def renew_lease(self) -> None:
        self.is_lease_lost = not self._leased_job_queryset.update(
            lease_until=_compute_lease_expiry(), done=self.job.done, total=self.job.total
        )

    @contextmanager
    def commit_result(self, message: str = "", file: File | None = None) -> Iterator[None]:
        """Finish the job and commit the block's writes atomically, if the lease is still held."""
        name = ""
        if file:
            track_uncommitted_file(key := f"jobs/{self.job.token}/{file.name}")
            name = default_storage.save(key, file)
        try:
            with transaction.atomic():
                total = self.job.total
                if not self._finish_job(
                    Job.State.DONE, message, file=name, done=total, total=total
                ):
                    raise LeaseLostError
                yield
        except BaseException:
            if name:
                default_storage.delete(name)
            raise

    @contextmanager
    def track_open_file(self, name: str) -> Iterator[None]:
        """Store the open file's `name` during the last attempt, to identify a crash's cause."""
        if self.job.attempts < settings.MAX_ATTEMPTS:
            yield
            return
        previous_name = self.job.reading
        self.job.reading = name
        self._leased_job_queryset.update(reading=name)
        yield
        self.job.reading = previous_name
        self._leased_job_queryset.update(reading=previous_name)

    def mark_failed(self, reason: str, failed_file_name: str = "") -> None:
        """Fail the job inside its `on_failure` hook, so that the hook takes its locks first."""
        hook = self.job.on_failure and HANDLERS[self.job.on_failure].load_function()
        hook_context = hook(self.job, failed_file_name) if hook else nullcontext()
        with suppress(LeaseLostError, ObjectDoesNotExist), hook_context:
            if not self._finish_job(Job.State.FAILED, reason):
                raise LeaseLostError
            logger.warning("%s failed: %s", self.job, reason)

    def retry_or_fail(self, reason: str) -> None:
        """Requeue the job, or fail it after `MAX_ATTEMPTS` attempts."""
        if self.job.attempts < settings.MAX_ATTEMPTS:
            self._requeue_job(message="", turn=F("turn") + RETRY_PRIORITY_PENALTY)
            return
        file_suffix = f" while reading {self.job.reading}" if self.job.reading else ""
        self.mark_failed(
            f"{reason}{file_suffix}. It was tried {self.job.attempts} times.", self.job.reading
        )

    @transaction.atomic
    def release_lease(self, outage: str = "") -> None:
        """Requeue the job without counting this attempt, since the job did not cause the stop."""
        Job.objects.filter(pk=self.job.pk, attempts__gt=0).update(attempts=F("attempts") - 1)
        self._requeue_job(
            message=outage, turn=F("turn") + (RETRY_PRIORITY_PENALTY if outage else 0)
        )

    def _requeue_job(self, **fields: Any) -> None:
        self._leased_job_queryset.update(state=Job.State.QUEUED, token=None, done=0, **fields)

    def _finish_job(self, state: str, message: str, **fields: Any) -> int:
        return int(
            self._leased_job_queryset.update(
                state=state, message=message, finished_at=timezone.now(), **fields
            )
        )


def _compute_lease_expiry() -> datetime:
    return timezone.now() + timedelta(seconds=settings.LEASE_DURATION_S)


def get_queued_jobs(queue: str) -> QuerySet[Job]:
    return Job.objects.filter(state=Job.State.QUEUED, queue=queue).order_by("turn", "id")


def _get_claimable_jobs(queue: str, worker_name: str) -> QuerySet[Job]:
    """Return the jobs that the worker may claim. The row lock serializes its processes."""
    worker = Worker.objects.select_for_update().filter(name=worker_name).first() or Worker(
        name=worker_name
    )
    is_full = worker.jobs.filter(leaves_room=True).count() >= max(1, worker.processes - 1)
    return get_queued_jobs(queue).filter(leaves_room=False) if is_full else get_queued_jobs(queue)


@transaction.atomic
def claim_next_job(queue: str, worker_name: str) -> JobAttempt | None:
    while pk := _get_claimable_jobs(queue, worker_name).values_list("pk", flat=True).first():
        token = uuid.uuid4()
        Job.objects.filter(pk=pk, state=Job.State.QUEUED).update(
            state=Job.State.RUNNING,
            token=token,
            lease_until=_compute_lease_expiry(),
            attempts=F("attempts") + 1,
            worker=worker_name,
            reading="",
            started_at=timezone.now(),
        )
        if job := Job.objects.filter(pk=pk, token=token).first():
            return JobAttempt(job)
    return None


def requeue_expired() -> None:
    for job in Job.objects.filter(state=Job.State.RUNNING, lease_until__lt=timezone.now()):
        logger.warning("%s: the lease of %s ran out.", job, job.worker)
        JobAttempt(job).retry_or_fail("The worker crashed or hung")
