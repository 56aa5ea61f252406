"""Initialization and health checks of the database, storage, broker and workers."""

import logging
import shutil
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, cast

from botocore.exceptions import ClientError
from django.conf import settings
from django.core.files.storage import FileSystemStorage, default_storage
from django.core.management import call_command

from webapp.core.exceptions import is_not_found_error
from webapp.jobs.broker import app
from webapp.jobs.models import Job, Queue
from webapp.jobs.queue import get_live_workers
from webapp.operations.sequences import advance_sequences, read_sequences

if TYPE_CHECKING:
    from storages.backends.s3 import S3Storage

logger = logging.getLogger(__name__)


def prepare_services() -> None:
    last_ids = read_sequences()  # On SQLite, a migration that rebuilds a table resets its sequence.
    call_command("migrate", verbosity=0, skip_checks=True)
    advance_sequences(last_ids)
    prepare_storage()


def prepare_storage() -> None:
    try:
        _is_storage_reachable()
    except ClientError as error:
        if not is_not_found_error(error):
            raise
        storage = cast("S3Storage", default_storage)
        region = storage.region_name
        location_options = {"CreateBucketConfiguration": {"LocationConstraint": region}}
        storage.bucket.create(**({} if region in (None, "us-east-1") else location_options))


def _is_database_reachable() -> bool:
    Job.objects.exists()
    return True


def _is_storage_reachable() -> bool:
    if not isinstance(default_storage, FileSystemStorage):
        storage = cast("S3Storage", default_storage)
        storage.connection.meta.client.head_bucket(Bucket=storage.bucket_name)
    return True


def _is_broker_reachable() -> bool:
    with app.connection_for_write() as broker:
        broker.ensure_connection(max_retries=0)
    return True


def _has_worker(queue: str) -> bool:
    return bool(get_live_workers().filter(queue=queue).exists())


def _has_free_disk_space() -> bool:
    return shutil.disk_usage(settings.UPLOAD_DIRECTORY).free > settings.MIN_FREE_BYTES


HEALTH_CHECKS: dict[str, Callable[[], bool]] = {
    "database": _is_database_reachable,
    "storage": _is_storage_reachable,
    "broker": _is_broker_reachable,
    "disk": _has_free_disk_space,
    **{f"{queue}_worker": partial(_has_worker, queue) for queue in Queue.values},
}


def run_health_checks(names: Iterable[str] = HEALTH_CHECKS) -> dict[str, bool]:
    """Run the checks in `names`. Failure details are only logged, since the endpoint is public."""
    results = {}
    for name in names:
        try:
            results[name] = HEALTH_CHECKS[name]()
        except Exception as error:  # Each client library raises its own exception types.
            logger.warning("Health check %s failed: %s", name, error)
            results[name] = False
    return results
