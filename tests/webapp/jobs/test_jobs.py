import os
import subprocess
import sys
from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

import tests.support.jobs  # noqa: F401 (registers the handlers)
from tests.support.processes import ROOT
from webapp.jobs import leases
from webapp.jobs import queue as job_queue
from webapp.jobs.file_deletion import sweep_files
from webapp.jobs.models import Job, Worker
from webapp.jobs.registry import JobName
from webapp.surveys import lifecycle
from webapp.surveys.models import Survey

pytestmark = pytest.mark.django_db


def enqueue_test_job(function="write_text_file", owner=None, turn=0, queue="general", **arguments):
    fields = {"owner": owner, "turn": turn, "queue": queue, "arguments": arguments}
    return job_queue.enqueue_job(function, "A job", **fields)


def claim_job(worker="first"):
    return leases.claim_next_job("general", worker)


def expire_leases():
    Job.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    leases.requeue_expired()


def test_claim_next_job_returns_each_job_once_in_priority_order():
    low_priority_job, high_priority_job = enqueue_test_job(turn=5), enqueue_test_job(turn=0)
    assert leases.claim_next_job("inference", "first") is None
    assert [claim_job().job, claim_job().job, claim_job()] == [
        high_priority_job,
        low_priority_job,
        None,
    ]


@pytest.mark.parametrize(("process_count", "planning_job_count"), [(2, 1), (3, 2)])
def test_claim_next_job_reserves_one_process_from_planning_jobs(process_count, planning_job_count):
    Worker.objects.create(name="first", processes=process_count, seen_at=timezone.now())
    for name in "ABC":
        survey = Survey.objects.create(name=name)
        survey.files.create(name="a.gpx", size=1, state="received")
        lifecycle.start_survey(survey)
    assert [attempt.job.function for attempt in iter(claim_job, None)] == [
        JobName.PLAN_SURVEY
    ] * planning_job_count
    assert enqueue_test_job() == claim_job().job
    assert claim_job("second").job.function == JobName.PLAN_SURVEY


def test_requeue_expired_skips_job_with_valid_lease():
    enqueue_test_job()
    claim_job().renew_lease()
    leases.requeue_expired()
    assert claim_job("second") is None


def test_commit_result_stores_nothing_after_lease_expiry():
    enqueue_test_job()
    expired_attempt = claim_job()
    expire_leases()
    current_attempt = claim_job("second")
    with (
        pytest.raises(leases.LeaseLostError),
        expired_attempt.commit_result(file=ContentFile(b"x", "late.txt")),
    ):
        pytest.fail("commit_result entered its block without a lease.")
    assert not default_storage.exists(f"jobs/{expired_attempt.job.token}/late.txt")
    expired_attempt.mark_failed("Too late to matter.")
    expired_attempt.release_lease()
    with current_attempt.commit_result("Mine."):
        pass
    assert Job.objects.values_list("state", "message").get() == ("done", "Mine.")


def test_report_progress_raises_after_cancellation():
    enqueue_test_job()
    attempt = claim_job()
    job_queue.cancel_jobs(Job.objects.all())
    attempt.renew_lease()
    with pytest.raises(leases.LeaseLostError):
        attempt.report_progress(1, 2)


def test_job_fails_after_max_attempts_and_can_be_retried():
    enqueue_test_job()
    for _ in range(3):
        assert claim_job()
        expire_leases()
    assert claim_job() is None
    assert Job.objects.get().message == "The worker crashed or hung. It was tried 3 times."
    job_queue.retry_jobs(Job.objects.all())
    assert claim_job().job.attempts == 1


@pytest.mark.parametrize(
    ("error_kind", "expected"),
    [
        ("input", ("failed", 1, "no good")),
        ("bug", ("failed", 3, "KeyError: 'no good'. It was tried 3 times.")),
        ("outage", ("queued", 0, "no good")),
    ],
)
def test_drain_queue_counts_attempts_except_during_outage(run_jobs, error_kind, expected):
    enqueue_test_job("raise_error", error_kind=error_kind)
    for _ in range(4):
        run_jobs()
    assert Job.objects.values_list("state", "attempts", "message").get() == expected


def test_drain_queue_runs_other_jobs_after_outage_in_one_job(run_jobs):
    enqueue_test_job("raise_error", error_kind="outage")
    enqueue_test_job(text="ranked")
    for _ in range(2):
        run_jobs()
    assert list(Job.objects.order_by("pk").values_list("state", flat=True)) == ["queued", "done"]


def test_job_file_is_private_to_owner_and_deleted_after_retention(run_jobs, make_user, make_client):
    job = enqueue_test_job(owner=make_user("viewer"), text="ranked")
    owner = make_client("viewer")
    assert "No worker is running" in owner.get(job.get_absolute_url()).text
    run_jobs()
    for url in (f"/jobs/{job.pk}/file/", f"/api/v1/jobs/{job.pk}/file/"):
        assert owner.get(url).getvalue() == b"ranked"
        assert make_client("admin").get(url).status_code == 404

    storage_key = Job.objects.get().file.name
    job_queue.remove_old_jobs()
    assert default_storage.exists(storage_key)
    Job.objects.update(finished_at=timezone.now() - timedelta(days=8))
    job_queue.remove_old_jobs()
    sweep_files()
    assert not default_storage.exists(storage_key)


def test_remove_old_jobs_keeps_retried_job(run_jobs, make_user, make_client):
    job = enqueue_test_job(owner=make_user("viewer"), text="ranked")
    owner = make_client("viewer")
    owner.post(job.get_absolute_url(), {"cancel": ""})
    Job.objects.update(finished_at=timezone.now() - timedelta(days=8))
    owner.post(job.get_absolute_url())
    assert Job.objects.values_list("state", "finished_at").get() == ("queued", None)

    job_queue.remove_old_jobs()
    run_jobs()
    assert owner.get(f"/jobs/{job.pk}/file/").getvalue() == b"ranked"


@pytest.mark.parametrize("state", ["queued", "running"])
def test_remove_old_jobs_keeps_unfinished_job_with_stale_finished_at(make_user, state):
    job = enqueue_test_job(owner=make_user("viewer"))
    Job.objects.update(state=state, finished_at=timezone.now() - timedelta(days=8))
    job_queue.remove_old_jobs()
    assert Job.objects.get() == job


def test_remove_old_jobs_keeps_job_retried_during_cleanup(run_jobs, make_user, monkeypatch):
    enqueue_test_job(owner=make_user("viewer"), text="ranked")
    run_jobs()
    retried_job = enqueue_test_job(owner=make_user("viewer"))
    job_queue.cancel_jobs(Job.objects.all())
    Job.objects.update(finished_at=timezone.now() - timedelta(days=8))
    # The retry arrives while the first job is being deleted.
    monkeypatch.setattr(
        job_queue, "delete_files_on_commit", lambda keys: job_queue.retry_jobs(Job.objects.all())
    )
    job_queue.remove_old_jobs()
    assert Job.objects.get() == retried_job


@pytest.mark.django_db(transaction=True)
def test_watchdog_terminates_blocked_job_but_not_slow_job():
    # A dedicated queue keeps workers started by other tests from claiming these jobs.
    slow_job = enqueue_test_job("run_slow_job", queue="own", seconds=6)
    blocked_job = enqueue_test_job("block_with_gil", queue="own", turn=1)
    script = (
        "import tests.support.jobs; "
        "from webapp.jobs.runner import drain_queue; drain_queue('own', 'watched')"
    )
    environment = {"ROADMEND_STALL_S": "4", "DJANGO_SETTINGS_MODULE": "webapp.settings"}
    command = [sys.executable, "manage.py", "shell", "-c", script]
    result = subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, timeout=180
    )
    assert result.returncode == 1
    assert b"in block_with_gil" in result.stderr
    assert dict(Job.objects.values_list("pk", "state")) == {
        slow_job.pk: "done",
        blocked_job.pk: "running",
    }
