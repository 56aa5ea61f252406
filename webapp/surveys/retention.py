"""Deletion of abandoned uploads, and of originals older than the retention period."""

import logging
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from webapp.jobs.file_deletion import delete_files_on_commit
from webapp.surveys import originals, uploads
from webapp.surveys.models import Processing, Survey, SurveyFile

logger = logging.getLogger(__name__)


def expire_uploads() -> None:
    """Delete expired incomplete uploads. Complete files remain until their survey is deleted."""
    cutoff = timezone.now() - timedelta(days=settings.UPLOAD_EXPIRY_DAYS)
    uploads.discard_uploads(
        SurveyFile.objects.filter(state=SurveyFile.State.UPLOADING, touched_at__lt=cutoff)
    )
    Survey.objects.filter(state=Survey.State.UPLOADING, created_at__lt=cutoff, files=None).delete()
    # A worker on another host can delete the row, but not the partial file on this host.
    for partial_path in settings.UPLOAD_DIRECTORY.glob("*"):
        with suppress(FileNotFoundError):
            if partial_path.stat().st_mtime < cutoff.timestamp():
                partial_path.unlink()


@transaction.atomic
def apply_retention() -> None:
    if (days := Processing.get_current().keep_originals_days) is None:
        return
    cutoff = timezone.now() - timedelta(days=days)
    stored_files = SurveyFile.objects.exclude(original="")
    expired_files = stored_files.filter(survey__finished_at__lt=cutoff, touched_at__lt=cutoff)
    if oldest_file := expired_files.order_by("survey__created_at").first():
        originals.invalidate_datasets(oldest_file.survey.created_at)
    delete_files_on_commit(expired_files.values_list("original", flat=True))
    if removed_count := expired_files.update(original=""):
        logger.info("Removed %d original files, kept for %d days.", removed_count, days)
