from datetime import timedelta
from io import BytesIO

import pytest
from botocore.exceptions import ClientError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from tests.support.factories import build_sighting, create_survey
from webapp.jobs import file_deletion
from webapp.jobs.models import FileDeletion, Job
from webapp.jobs.queue import enqueue_job, remove_old_jobs
from webapp.jobs.registry import JobName
from webapp.potholes.ingest.service import delete_survey
from webapp.potholes.models import Picture
from webapp.surveys import originals, uploads
from webapp.surveys.models import Processing, Survey, SurveyFile
from webapp.surveys.retention import apply_retention

# The test's transaction never commits, so no on_commit callback runs, as after a crash.
pytestmark = pytest.mark.django_db


def upload_original(survey, content):
    return uploads.upload_file(survey, "a.mp4", len(content), BytesIO(content).read).original.name


def test_sweep_files_finishes_interrupted_survey_deletion_and_keeps_shared_original():
    survey, other_survey = create_survey(build_sighting()), create_survey()
    keys = [upload_original(survey, b"private"), Picture.objects.get().image.name]
    shared_key = upload_original(survey, b"shared")
    assert upload_original(other_survey, b"shared") == shared_key
    delete_survey(survey)
    assert all(map(default_storage.exists, keys))

    file_deletion.sweep_files()
    assert not any(map(default_storage.exists, keys))
    assert default_storage.exists(shared_key)
    assert not FileDeletion.objects.exists()


def test_sweep_files_finishes_interrupted_retention():
    key = upload_original(create_survey(), b"private")
    Processing.objects.create(keep_originals_days=1)
    Survey.objects.update(finished_at=timezone.now() - timedelta(days=2))
    SurveyFile.objects.update(touched_at=timezone.now() - timedelta(days=2))
    apply_retention()
    assert default_storage.exists(key)
    file_deletion.sweep_files()
    assert not default_storage.exists(key)


def test_sweep_files_keeps_original_that_is_being_stored(monkeypatch):
    store_original = originals.store_original

    def store_and_sweep(partial_path, key):
        store_original(partial_path, key)
        file_deletion.sweep_files()

    monkeypatch.setattr(originals, "store_original", store_and_sweep)
    assert default_storage.exists(upload_original(create_survey(), b"new"))


def test_sweep_files_deletes_uncommitted_file_only_after_its_lifetime():
    file_deletion.track_uncommitted_file(key := default_storage.save("a.zip", ContentFile(b"a")))
    file_deletion.sweep_files()
    assert default_storage.exists(key)
    FileDeletion.objects.update(due_at=timezone.now())
    file_deletion.sweep_files()
    assert not default_storage.exists(key)


def test_sweep_files_continues_after_client_error(monkeypatch):
    def delete_file(key):
        if key == "denied":
            raise ClientError({"Error": {"Code": "AccessDenied"}}, "DeleteObject")

    monkeypatch.setattr(default_storage, "delete", delete_file)
    file_deletion.delete_files_on_commit(["denied", "allowed"])
    file_deletion.sweep_files()
    assert FileDeletion.objects.get().key == "denied"


def create_dataset_job(**fields):
    key = default_storage.save("dataset.zip", ContentFile(b"a"))
    return enqueue_job(JobName.EXPORT_DATASET, "Dataset", state=Job.State.DONE, file=key, **fields)


def test_remove_old_jobs_defers_file_deletion_until_commit(make_user):
    job = create_dataset_job(owner=make_user("admin"), finished_at=timezone.now() - timedelta(8))
    remove_old_jobs()
    assert default_storage.exists(job.file.name)
    file_deletion.sweep_files()
    assert not default_storage.exists(job.file.name)


def test_delete_survey_invalidates_datasets_only_if_it_has_sightings():
    empty_survey, survey = create_survey(), create_survey(build_sighting())
    create_dataset_job(finished_at=timezone.now())
    delete_survey(empty_survey)
    assert Job.objects.get().file
    delete_survey(survey)
    assert not Job.objects.get().file
