"""Crash-safe deletion of stored files.

Only recorded keys are deleted. Listing the storage for unreferenced files instead would delete
everything when the database is empty, misconfigured or being restored.
"""

import logging
from collections.abc import Iterable
from datetime import timedelta
from itertools import batched

from botocore.exceptions import ClientError
from django.apps import apps
from django.core.files.storage import default_storage
from django.db import models, transaction
from django.utils import timezone

from webapp.jobs.models import FileDeletion

BATCH_SIZE = 10_000
"""Large, because the reference check scans file columns that have no index."""
UNCOMMITTED_FILE_LIFETIME = timedelta(days=1)

logger = logging.getLogger(__name__)


def delete_files_on_commit(keys: Iterable[str]) -> None:
    """Delete the files among `keys` that are unreferenced once the transaction commits.

    If the process is killed first, `sweep_files` deletes them.
    """
    now = timezone.now()
    deletions = FileDeletion.objects.bulk_create(
        FileDeletion(key=key, due_at=now) for key in set(keys) - {""}
    )
    transaction.on_commit(lambda: _apply_deletions(deletions), robust=True)


def track_uncommitted_file(key: str) -> None:
    """Delete `key` after `UNCOMMITTED_FILE_LIFETIME`, unless a row references it by then."""
    FileDeletion.objects.create(key=key, due_at=timezone.now() + UNCOMMITTED_FILE_LIFETIME)


def sweep_files() -> None:
    """Finish the deletions that a crash or a storage outage interrupted."""
    _apply_deletions(FileDeletion.objects.filter(due_at__lte=timezone.now()))


def _apply_deletions(deletions: Iterable[FileDeletion]) -> None:
    for batch in batched(deletions, BATCH_SIZE, strict=False):
        referenced_keys = _find_referenced_keys([deletion.key for deletion in batch])
        finished_ids = []
        for deletion in batch:
            try:
                if deletion.key not in referenced_keys:
                    default_storage.delete(deletion.key)
            except (OSError, ClientError) as error:
                logger.warning("Deleting %s will be retried: %s", deletion.key, error)
            else:
                finished_ids.append(deletion.pk)
        FileDeletion.objects.filter(pk__in=finished_ids).delete()


def _find_referenced_keys(keys: list[str]) -> set[str]:
    return {
        key
        for model in apps.get_models()
        for field in model._meta.fields
        if isinstance(field, models.FileField)
        for key in model._base_manager.filter(**{f"{field.name}__in": keys})
        .order_by()
        .values_list(field.name, flat=True)
    }
