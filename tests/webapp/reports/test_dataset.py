import io
import zipfile
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import numpy as np
import pytest
from django.core.files.storage import default_storage
from django.utils import timezone

from inspection.training.datasets import read_dataset
from tests.support.camera_files import decode_frame_number
from tests.support.factories import (
    build_sighting,
    create_survey,
    create_survey_with_footage,
    get_versions,
)
from webapp.accounts.models import User
from webapp.jobs.file_deletion import sweep_files
from webapp.jobs.leases import LeaseLostError, claim_next_job
from webapp.jobs.models import Job
from webapp.potholes.ingest.service import delete_survey
from webapp.potholes.models import Pothole
from webapp.surveys.models import Processing, Survey, SurveyFile
from webapp.surveys.retention import apply_retention

SQUARE = ((40, 20), (60, 20), (60, 40), (40, 40))


def build_small_frame_sighting(north_m):
    sighting = build_sighting(north_m)
    view = replace(sighting.views[0], frame_size=(96, 64), polygon=SQUARE, window=(24, 8, 72, 56))
    return replace(sighting, views=(view,))


def run_dataset_export(client, run_jobs):
    client.post("/accuracy/dataset/")
    run_jobs()
    return Job.objects.get()


def test_dataset_export_is_readable_by_training_loader(
    make_client, make_api_client, run_jobs, tmp_path
):
    survey = create_survey_with_footage(
        *map(build_small_frame_sighting, (10, 60, 110, 125, 170, 171.5))
    )
    first, cover, before_unreviewed, _, beside_unreviewed, _ = Pothole.objects.order_by("pk")
    api = make_api_client("reviewer")
    confirmed = get_versions(first, before_unreviewed, beside_unreviewed)
    api.post("/api/v1/review/decide/", {"potholes": confirmed, "status": "confirmed"})
    rejection = {"potholes": get_versions(cover), "status": "rejected", "reason": "cover"}
    api.post("/api/v1/review/decide/", rejection)
    triangle = [[30, 20], [70, 20], [50, 50]]
    correction = {"picture": first.best.pictures.get().pk, "outline": triangle}
    api.patch(f"/api/v1/potholes/{first.pk}/", get_versions(first)[0] | correction)
    manual_addition = {"survey": survey.pk, "file": "drive.mp4", "video_s": 25, "outline": SQUARE}
    assert api.post("/api/v1/potholes/from-frame/", manual_addition).status_code == 201

    job = run_dataset_export(make_client("admin"), run_jobs)
    zipfile.ZipFile(io.BytesIO(job.file.read())).extractall(tmp_path)
    corrected, negative, cropped = (
        sample.load_sample() for sample in read_dataset(tmp_path, "train")
    )
    [added] = (sample.load_sample() for sample in read_dataset(tmp_path, "val"))
    frames = [
        SimpleNamespace(to_rgb=lambda sample=sample: sample[0])
        for sample in (corrected, negative, added)
    ]
    assert list(map(decode_frame_number, frames)) == [10, 60, 250]
    assert corrected[1][0] == pytest.approx(np.array(triangle), abs=0.01)
    assert negative[1] == []
    assert cropped[0].shape == (48, 48, 3)
    assert cropped[1][0] == pytest.approx(np.subtract(SQUARE, (24, 8)), abs=0.01)


def test_dataset_export_reports_too_few_confirmed_potholes(make_client, run_jobs):
    assert "at least two confirmed" in run_dataset_export(make_client("admin"), run_jobs).message


@pytest.fixture
def dataset_job(make_client, make_api_client, run_jobs):
    create_survey_with_footage(*map(build_small_frame_sighting, (10, 60)))
    decision = {"potholes": get_versions(*Pothole.objects.all()), "status": "confirmed"}
    make_api_client("reviewer").post("/api/v1/review/decide/", decision)
    return run_dataset_export(make_client("admin"), run_jobs)


def test_dataset_job_denies_download_and_retry_after_demotion(dataset_job, make_client):
    client, url = make_client("admin"), dataset_job.get_absolute_url()
    assert client.get(f"{url}file/").status_code == 200
    User.objects.filter(username="admin").update(role="crew")
    for path in (url, f"{url}file/", f"/api/v1{url}", f"/api/v1{url}file/"):
        assert client.get(path).status_code == 403
    Job.objects.update(state=Job.State.FAILED)
    assert client.post(url).status_code == 403
    assert Job.objects.get().state == Job.State.FAILED


def test_dataset_job_fails_when_owner_is_demoted_while_queued(make_client, run_jobs):
    make_client("admin").post("/accuracy/dataset/")
    User.objects.update(role="crew")
    run_jobs()
    assert "role no longer allows it" in Job.objects.get(state=Job.State.FAILED).message


@pytest.mark.parametrize("cause", ["deletion", "retention"])
def test_dataset_file_is_deleted_with_its_footage(dataset_job, make_client, cause):
    delete_survey(create_survey(build_sighting(900), name="Created after the export"))
    assert Job.objects.get().file == dataset_job.file
    if cause == "deletion":
        delete_survey(Survey.objects.get())
    else:
        Processing.objects.create(keep_originals_days=1)
        Survey.objects.update(finished_at=timezone.now() - timedelta(days=2))
        SurveyFile.objects.update(touched_at=timezone.now() - timedelta(days=2))
        apply_retention()
    sweep_files()
    assert not default_storage.exists(dataset_job.file.name)
    assert "dataset was deleted" in make_client("admin").get(dataset_job.get_absolute_url()).text


def test_running_dataset_job_restarts_when_survey_is_deleted(make_client):
    survey = create_survey_with_footage(build_small_frame_sighting(0))
    make_client("admin").post("/accuracy/dataset/")
    attempt = claim_next_job("general", "tests")
    delete_survey(survey)
    with pytest.raises(LeaseLostError), attempt.commit_result():
        pass
    assert Job.objects.get().state == Job.State.QUEUED
