"""Periodic maintenance, which every worker runs so that no scheduler is needed."""

import logging
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import close_old_connections
from django.utils import timezone
from django.utils.text import Truncator

from inspection.modeling.cuda import get_cuda_status
from webapp.core.exceptions import describe_outage
from webapp.jobs import leases
from webapp.jobs.broker import prune_broker, wake_workers
from webapp.jobs.file_deletion import sweep_files
from webapp.jobs.models import Queue, Worker
from webapp.jobs.queue import remove_old_jobs
from webapp.surveys.retention import apply_retention, expire_uploads

CLEANUP_INTERVAL_S = 3600

logger = logging.getLogger(__name__)


@contextmanager
def log_and_suppress_errors(operation: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        outage = describe_outage(error)
        logger.warning("%s will be retried. %s", operation, outage or error, exc_info=not outage)


def run_maintenance(worker_name: str, queue: str, process_count: int) -> None:
    heartbeat_fields = {
        "seen_at": timezone.now(),
        "free_bytes": shutil.disk_usage(settings.DATA_DIRECTORY).free,
    }
    if not Worker.objects.filter(name=worker_name).update(**heartbeat_fields):
        Worker.objects.create(
            name=worker_name, queue=queue, processes=process_count, **heartbeat_fields
        )
    leases.requeue_expired()
    # Only a pool process knows its device, and reports it when it receives a wake task.
    workers_without_device = Worker.objects.filter(
        name=worker_name, queue=Queue.INFERENCE, device=""
    )
    has_idle_process = Worker(name=worker_name).jobs.count() < process_count
    if has_idle_process and (
        leases.get_queued_jobs(queue).exists() or workers_without_device.exists()
    ):
        wake_workers(queue)


def run_maintenance_loop(worker_name: str, queue: str, process_count: int) -> None:
    next_cleanup_at = 0.0
    while True:
        with log_and_suppress_errors("Maintenance"):
            close_old_connections()
            run_maintenance(worker_name, queue, process_count)
            if queue == Queue.GENERAL and time.monotonic() >= next_cleanup_at:
                next_cleanup_at = time.monotonic() + CLEANUP_INTERVAL_S
                expire_uploads()
                apply_retention()
                remove_old_jobs()
                sweep_files()
                call_command("clearsessions")
                prune_broker()
        time.sleep(min(5, settings.LEASE_DURATION_S / 4))


def report_device(worker_name: str) -> None:
    status = get_cuda_status()
    device = status.device_name or (
        f"CPU, {os.cpu_count()} cores. CUDA is not used: {status.unavailable_reason}"
    )
    max_length = Worker._meta.get_field("device").max_length or len(device)
    Worker.objects.filter(name=worker_name).update(device=Truncator(device).chars(max_length))


def deregister_worker(worker_name: str) -> None:
    for job in Worker(name=worker_name).jobs:
        leases.JobAttempt(job).release_lease()
    Worker.objects.filter(name=worker_name).delete()
