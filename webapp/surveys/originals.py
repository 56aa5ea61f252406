"""Storage of original uploads. Identical uploads share one stored copy."""

from datetime import datetime
from pathlib import Path

from django.core.files import File
from django.core.files.storage import default_storage

from webapp.core.isolation import StorageFileOpener
from webapp.jobs.models import Job
from webapp.jobs.queue import invalidate_job_files
from webapp.jobs.registry import JobName
from webapp.surveys.models import Survey


def build_file_opener(survey: Survey) -> StorageFileOpener:
    return StorageFileOpener(
        dict(survey.files.exclude(original="").values_list("name", "original"))
    )


class _MovableFile(File):
    """A file that FileSystemStorage moves instead of copying, given `temporary_file_path`."""

    def temporary_file_path(self) -> str:
        return str(self.name)


def store_original(partial_path: Path, key: str) -> None:
    with partial_path.open("rb") as content:
        default_storage.save(key, _MovableFile(content))


def invalidate_datasets(uploaded_at: datetime) -> None:
    """Delete the dataset exports that may hold frames of footage uploaded at `uploaded_at`."""
    dataset_jobs = Job.objects.filter(function=JobName.EXPORT_DATASET)
    invalidate_job_files(
        dataset_jobs.exclude(state=Job.State.DONE, finished_at__lt=uploaded_at),
        "This dataset was deleted, because footage that it may contain was deleted.",
    )
