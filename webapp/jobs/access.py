"""Checks of a job's owner against their current role, which may have changed since enqueueing."""

from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404

from inspection.errors import InputError
from webapp.accounts.models import User
from webapp.jobs.models import Job
from webapp.jobs.registry import HANDLERS


def _is_permitted(job: Job, user: User) -> bool:
    return user.is_active and user.role in HANDLERS[job.function].owner_roles


def check_job_access(job: Job, user: User) -> None:
    if not _is_permitted(job, user):
        raise PermissionDenied("Your role does not allow this.")


def get_owned_job(user: User, pk: int) -> Job:
    job = get_object_or_404(Job, pk=pk, owner=user)
    check_job_access(job, user)
    return job


def check_job_owner(job: Job) -> None:
    """Raise InputError if `job` must not run for its owner."""
    if job.owner and HANDLERS[job.function].requires_owner and not _is_permitted(job, job.owner):
        raise InputError("The job’s owner is deactivated, or their role no longer allows it.")
