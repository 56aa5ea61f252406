"""Operations that enqueue, cancel, retry and delete jobs."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from inspection.errors import InputError
from webapp.accounts.models import User
from webapp.jobs.broker import wake_workers
from webapp.jobs.file_deletion import delete_files_on_commit
from webapp.jobs.models import Job, Worker
from webapp.jobs.registry import JobName

MAX_WORKERS_WOKEN = 16
"""Maximum wake messages per commit. Other idle workers find the jobs by polling."""
MAX_JOBS_PER_USER = 50
JOB_RETENTION = timedelta(days=7)


def enqueue_job(name: JobName, title: str, **fields: Any) -> Job:
    """Queue a job. A worker calls the handler of `name` once this transaction has committed."""
    return enqueue_jobs([Job(function=name, title=title[:300], **fields)])[0]


@transaction.atomic
def enqueue_user_job(name: JobName, title: str, owner: User, **fields: Any) -> Job:
    """Queue a job for `owner`; raise InputError if they have `MAX_JOBS_PER_USER` unfinished."""
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)  # Serializes the count.
    if Job.objects.filter(owner=owner, state__in=Job.UNFINISHED).count() >= MAX_JOBS_PER_USER:
        raise InputError(
            f"You have {MAX_JOBS_PER_USER} unfinished jobs, which is the limit. "
            "Wait until one finishes."
        )
    return enqueue_job(name, title, owner=owner, **fields)


def enqueue_jobs(jobs: Sequence[Job]) -> Sequence[Job]:
    Job.objects.bulk_create(jobs)
    _wake_workers_on_commit([job.queue for job in jobs])
    return jobs


def cancel_jobs(jobs: QuerySet[Job]) -> None:
    """Cancel unfinished `jobs`. Clearing the token prevents a running job from committing."""
    jobs.filter(state__in=Job.UNFINISHED).update(
        state=Job.State.CANCELLED, token=None, done=0, finished_at=timezone.now()
    )


def retry_jobs(jobs: QuerySet[Job]) -> None:
    """Requeue the failed or cancelled `jobs`, and reset their attempt counts."""
    retryable_jobs = jobs.filter(state__in=(Job.State.FAILED, Job.State.CANCELLED))
    queues = list(retryable_jobs.values_list("queue", flat=True))
    retryable_jobs.update(
        state=Job.State.QUEUED, attempts=0, done=0, message="", started_at=None, finished_at=None
    )
    _wake_workers_on_commit(queues)


@transaction.atomic
def invalidate_job_files(jobs: QuerySet[Job], reason: str) -> None:
    """Delete the output files of `jobs`, and restart those that may be reading the old input."""
    unfinished_ids = list(jobs.filter(state__in=Job.UNFINISHED).values_list("pk", flat=True))
    cancel_jobs(jobs)
    retry_jobs(jobs.filter(pk__in=unfinished_ids))
    jobs_with_files = jobs.exclude(file="")
    delete_files_on_commit(jobs_with_files.values_list("file", flat=True))
    jobs_with_files.update(state=Job.State.CANCELLED, file="", message=reason)


def _wake_workers_on_commit(queues: list[str]) -> None:
    for queue, count in Counter(queues).items():
        transaction.on_commit(partial(wake_workers, queue, min(count, MAX_WORKERS_WOKEN)))


def get_live_workers() -> QuerySet[Worker]:
    return Worker.objects.filter(
        seen_at__gt=timezone.now() - timedelta(seconds=settings.LEASE_DURATION_S)
    )


def remove_old_jobs() -> None:
    """Delete expired user-owned jobs, such as exports, with their files, and stale workers.

    A survey's jobs are deleted with the survey instead.
    """
    cutoff = timezone.now() - JOB_RETENTION
    # A job that release 0.1.0 requeued still has its earlier `finished_at`, so check the state.
    expired_jobs = Job.objects.filter(owner__isnull=False, finished_at__lt=cutoff).exclude(
        state__in=Job.UNFINISHED
    )
    for job_id in expired_jobs.order_by("pk").values_list("pk", flat=True):
        with transaction.atomic():
            # Check again under the row lock, since the owner may have just retried the job.
            if job := expired_jobs.select_for_update().filter(pk=job_id).first():
                delete_files_on_commit([job.file.name or ""])
                job.delete()
    Worker.objects.filter(seen_at__lt=cutoff).delete()
